#include "game.h"

#include <stdlib.h>

enum { UNITS = 24, TICKS = 160, SIDE = 24, MOST_IN_GROUP = 8 };
/* Slots and ids that edit_world leaves alone, so that every unit goes on suiting its mover. */
enum { LARGE_MOVER = MOVERS, FIRST_LINK = 1, LINKS = 3 };

/* The units keep to one part of the grid, so that they meet. */
typedef struct {
    AstarGrid *grid;
    AstarCrowd *crowd;
    uint32_t kind;
    AstarRect area;
} Scene;

static unsigned states_met[ASTAR_CROWD_CELLS + 1];

static AstarPoint roll_cell(const Scene *scene) {
    AstarPoint cell;
    cell.x = scene->area.x + roll(scene->area.width);
    cell.y = scene->area.y + roll(scene->area.height);
    return cell;
}

static AstarUnit roll_unit(const Scene *scene, int may_be_large) {
    AstarUnit unit = {.struct_size = sizeof unit};
    unit.mover = may_be_large && roll(6) == 0 ? LARGE_MOVER : (uint32_t)roll(MOVERS - 1);
    unit.speed = (uint32_t)roll(roll(6) ? ASTAR_CELL / 2 : 2 * ASTAR_CELL + 1);
    unit.radius = roll(2) ? 0 : ASTAR_CELL / 8 + (uint32_t)roll(3 * ASTAR_CELL / 8 + 1);
    unit.team = roll(4) == 0;
    for (uint32_t flag = ASTAR_UNIT_GHOST; flag <= ASTAR_UNIT_WAITS_AT_LINKS; flag *= 2)
        unit.flags |= roll(flag == ASTAR_UNIT_GHOST ? 12 : 4) ? 0 : flag;

    AstarMover mover = {.struct_size = sizeof mover};
    record_status(astar_read_mover(scene->grid, unit.mover, &mover, NULL, NULL));
    if (scene->kind == ASTAR_CROWD_FREE && mover.moves >= ASTAR_MOVES_EIGHT_ONE_CORNER)
        unit.flags |= ASTAR_UNIT_GHOST;
    return unit;
}

static void add_unit(const Scene *scene, uint32_t id) {
    AstarUnit unit = roll_unit(scene, 1);
    AstarPoint at = roll_cell(scene);
    record_status(astar_crowd_add(scene->crowd, id, &unit, at.x, at.y));
}

/* What a crowd takes of a search's options. */
static void roll_order(Query *query, const Scene *scene, unsigned allowed) {
    roll_query(query, scene->grid, allowed | WITH_RANGE | WITH_SIGHT | WITH_CLOSEST | WITH_ZONES);
    for (size_t i = 0; i < MAX_RECTS; i++) {
        AstarPoint goal = roll_cell(scene);
        query->goals[i] = (AstarRect){goal.x, goal.y, 1 + (int32_t)i % 2, 1 + (int32_t)i / 2};
        query->zones[i].flags = 0;
    }
}

static void give_order(const Scene *scene) {
    uint32_t ids[MOST_IN_GROUP], first = (uint32_t)roll(UNITS);
    size_t count = 1 + (size_t)roll(MOST_IN_GROUP);
    for (uint32_t i = 0; i < count; i++)
        ids[i] = (first + i) % UNITS;
    AstarCrowd *crowd = scene->crowd;
    AstarPoint at = roll_cell(scene);
    Query q;
    int32_t kind = roll(10);
    if (kind < 4) {
        roll_order(&q, scene, WITH_GOAL_COSTS);
        record_status(astar_crowd_send(crowd, ids, count, q.goals, q.goal_count, &q.options));
    } else if (kind < 7) {
        record_status(astar_crowd_gather(crowd, ids, count, at.x, at.y));
    } else if (kind == 7) {
        roll_order(&q, scene, 0);
        uint32_t target = (first + MOST_IN_GROUP) % UNITS;
        record_status(astar_crowd_chase(crowd, ids, count, target, &q.options));
    } else if (kind == 8) {
        int32_t dx = roll(2 * ASTAR_CELL) - ASTAR_CELL;
        record_status(astar_crowd_steer(crowd, ids, count, dx, roll(ASTAR_CELL) - ASTAR_CELL / 2));
    } else {
        record_status(astar_crowd_stop(crowd, ids, count));
    }
}

static void disturb(const Scene *scene) {
    uint32_t id = (uint32_t)roll(UNITS);
    AstarPoint at = roll_cell(scene);
    AstarUnit unit = roll_unit(scene, 0);
    switch (roll(6)) {
    case 0:
        record_status(astar_crowd_change(scene->crowd, id, &unit));
        break;
    case 1:
        at.x = (at.x + 1) * ASTAR_CELL + roll(ASTAR_CELL / 4);
        at.y = (at.y + 1) * ASTAR_CELL + roll(ASTAR_CELL / 4);
        record_status(astar_crowd_set_place(scene->crowd, id, at.x, at.y));
        break;
    case 2:
        record_status(astar_crowd_remove(scene->crowd, id));
        add_unit(scene, id);
        break;
    case 3:
        edit_world(scene->grid);
        break;
    default:
        record_status(astar_fill_blocked(scene->grid, &(AstarRect){at.x, at.y, 2, 2}, roll(3) > 0));
    }
}

static void record_tick(const Scene *scene) {
    size_t count;
    const AstarPose *poses = astar_crowd_poses(scene->crowd, &count);
    require(count >= UNITS, "a pose for each unit");
    for (size_t id = 0; id < UNITS; id++) {
        record_point(poses[id].place);
        record_point(poses[id].velocity);
        record_point(poses[id].position);
        record(poses[id].state);
        record(poses[id].detail);
        states_met[scene->kind] |= 1u << poses[id].state;
    }
    const uint32_t *changed = astar_crowd_changed(scene->crowd, &count);
    for (size_t i = 0; i < count; i++)
        record(changed[i]);
    record(astar_crowd_hash(scene->crowd));
}

static void ask_about_units(const Scene *scene, AstarPath *path) {
    uint32_t ids[MOST_IN_GROUP];
    size_t count;
    AstarPoint at = roll_cell(scene);
    record_status(astar_crowd_within(scene->crowd, &(AstarRect){at.x, at.y, 3, 3}, ids,
                                     MOST_IN_GROUP, &count));
    record(count);
    for (size_t i = 0; i < count && i < MOST_IN_GROUP; i++)
        record(ids[i]);
    record_status(astar_crowd_path(scene->crowd, (uint32_t)roll(UNITS), path));
    record_path(path);
}

/* The bytes are hashed, so each platform loads the very save that every other one wrote. */
static void go_on_from_a_save(Scene *scene) {
    size_t count;
    record_status(astar_crowd_save(scene->crowd, NULL, 0, &count));
    uint8_t *bytes = malloc(count);
    AstarCrowd *loaded = astar_crowd_new(scene->grid, scene->kind);
    require(bytes && loaded, "room for a save");
    record_status(astar_crowd_save(scene->crowd, bytes, count, &count));
    record_bytes(bytes, count);

    require(astar_crowd_load(loaded, bytes, count - 1) == ASTAR_ERROR_ARGUMENT,
            "a save that is cut short to be refused");
    record_status(astar_crowd_load(loaded, bytes, count));
    record_status(astar_crowd_step(loaded, 0));
    record_status(astar_crowd_step(scene->crowd, 0));
    require(astar_crowd_hash(loaded) == astar_crowd_hash(scene->crowd),
            "a loaded crowd to go on as the saved one");
    astar_crowd_free(scene->crowd);
    scene->crowd = loaded;
    free(bytes);
}

static void furnish(const Scene *scene) {
    AstarMover large = {.struct_size = sizeof large, .size = world_layout ? 1 : 2};
    record_status(astar_set_mover(scene->grid, LARGE_MOVER, &large));
    for (uint32_t id = FIRST_LINK; id < FIRST_LINK + LINKS; id++) {
        AstarLink link = {.struct_size = sizeof link, .cost = 1000};
        link.from = roll_cell(scene);
        link.to = roll_cell(scene);
        if (link.from.x != link.to.x && roll(2))
            record_status(astar_set_link(scene->grid, id, &link));
    }
    for (uint32_t id = 0; id < UNITS; id++)
        add_unit(scene, id);
}

void play_crowd(AstarGrid *grid, uint32_t kind) {
    /* The area leaves room for three cells from any of its own. */
    int32_t width = astar_grid_width(grid) - 2, height = astar_grid_height(grid) - 2;
    if (width < 1 || height < 1 || (kind == ASTAR_CROWD_FREE && world_layout))
        return;
    Scene scene = {.grid = grid, .crowd = astar_crowd_new(grid, kind), .kind = kind};
    scene.area.width = width < SIDE ? width : SIDE;
    scene.area.height = height < SIDE ? height : SIDE;
    scene.area.x = roll(width - scene.area.width + 1);
    scene.area.y = roll(height - scene.area.height + 1);
    AstarPath *path = astar_path_new();
    require(scene.crowd && path, "a crowd and a path");
    furnish(&scene);

    uint32_t budget = roll(3) ? 0 : 1 + (uint32_t)roll(200);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick < 4 || roll(10) == 0)
            give_order(&scene);
        if (roll(8) == 0)
            disturb(&scene);
        record_status(astar_crowd_step(scene.crowd, budget));
        record_tick(&scene);
        ask_about_units(&scene, path);
        if (tick % 50 == 25)
            go_on_from_a_save(&scene);
    }
    astar_path_free(path);
    astar_crowd_free(scene.crowd);
}

void require_every_state_of_units(void) {
    for (uint32_t kind = ASTAR_CROWD_FREE; kind <= ASTAR_CROWD_CELLS; kind++)
        for (uint32_t state = ASTAR_STATE_IDLE; state <= ASTAR_STATE_BLOCKED; state++)
            require(states_met[kind] >> state & 1, "a unit of each kind in each state");
}
