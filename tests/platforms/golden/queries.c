#include "game.h"

enum { BATCH = 12, POINTS = 16 };

void find_paths(const AstarGrid *grid, AstarPath *path) {
    Query q;
    roll_query(&q, grid, WITH_ALL & ~WITH_GOAL_COSTS);
    AstarPath *found;
    record_status(
        astar_find(grid, q.start.x, q.start.y, q.goals[0].x, q.goals[0].y, &q.options, &found));
    record_path(found);
    astar_path_free(found);

    roll_query(&q, grid, WITH_ALL);
    record_status(
        astar_find_into(grid, q.start.x, q.start.y, q.goals, q.goal_count, &q.options, path));
    record_path(path);
}

void find_costs(const AstarGrid *grid) {
    Query q;
    roll_query(&q, grid, WITH_ALL & ~(WITH_CLOSEST | WITH_GOAL_COSTS));
    AstarRect goals[BATCH];
    uint64_t costs[BATCH];
    for (size_t i = 0; i < BATCH; i++)
        goals[i] = roll_rect(grid, 3);
    record_status(astar_find_costs(grid, q.start.x, q.start.y, goals, BATCH, &q.options, costs));
    for (size_t i = 0; i < BATCH; i++)
        record(costs[i]);
}

void find_batch(const AstarGrid *grid) {
    Query q;
    roll_query(&q, grid, WITH_ALL & ~WITH_GOAL_COSTS);
    AstarTrip trips[BATCH];
    AstarPath *paths[BATCH];
    AstarStatus statuses[BATCH];
    for (size_t i = 0; i < BATCH; i++) {
        trips[i].start = roll_point(grid);
        trips[i].goal = roll_point(grid);
        paths[i] = astar_path_new();
    }
    uint32_t threads = (uint32_t)roll(4);
    record_status(astar_find_many(grid, trips, BATCH, &q.options, threads, paths, statuses));
    for (size_t i = 0; i < BATCH; i++) {
        record_status(statuses[i]);
        record_path(paths[i]);
        astar_path_free(paths[i]);
    }
}

/* Every step's status is hashed, and so the number of steps is too. */
void search_in_slices(AstarGrid *grid, AstarSearch *search, AstarPath *path) {
    Query q;
    roll_query(&q, grid, WITH_ALL);
    record_status(
        astar_search_begin(search, q.start.x, q.start.y, q.goals, q.goal_count, &q.options));
    uint32_t budget = 1 + (uint32_t)roll(20);
    int32_t steps_to_edit = roll(4) ? -1 : roll(5);
    while (record_status(astar_search_step(search, budget, path)) == ASTAR_IN_PROGRESS) {
        if (steps_to_edit-- == 0)
            edit_world(grid);
    }
    record_path(path);
}

static void record_field(const AstarGrid *grid, const AstarField *field, AstarPath *path) {
    AstarPoint points[POINTS];
    AstarSample samples[POINTS];
    for (size_t i = 0; i < POINTS; i++)
        points[i] = roll_point(grid);
    record_status(astar_field_sample(field, points, POINTS, samples));
    for (size_t i = 0; i < POINTS; i++) {
        record_point(samples[i].next);
        record(samples[i].cost);
        record_status(astar_field_path(field, points[i].x, points[i].y, path));
        record_path(path);
    }

    size_t count;
    record_status(astar_field_cells(field, points, POINTS, &count));
    record(count);
    for (size_t i = 0; i < count && i < POINTS; i++)
        record_point(points[i]);
}

void use_fields(AstarGrid *grid, AstarPath *path) {
    Query q;
    AstarField *field;
    if (roll(2)) {
        roll_query(&q, grid, WITH_ALL & ~(WITH_CLOSEST | WITH_STYLE));
        record_status(astar_field_to(grid, q.goals, q.goal_count, &q.options, &field));
    } else {
        roll_query(&q, grid, WITH_LIMIT | WITH_ZONES);
        record_status(astar_field_from(grid, q.start.x, q.start.y, &q.options, &field));
    }
    for (int repairs = 0; repairs < 3; repairs++) {
        record_field(grid, field, path);
        edit_world(grid);
        record_field(grid, field, path);
        record_status(astar_field_update(field));
    }
    record_field(grid, field, path);
    astar_field_free(field);
}

void ask_questions(const AstarGrid *grid) {
    Query q;
    roll_query(&q, grid, WITH_RANGE | WITH_SIGHT | WITH_ZONES);
    record_status(
        astar_check_route(grid, q.start.x, q.start.y, q.goals[0].x, q.goals[0].y, &q.options));

    roll_query(&q, grid, WITH_ALL);
    AstarRect leg = roll_rect(grid, 12);
    record_status(astar_check_line(grid, leg.x, leg.y, leg.x + leg.width - 1,
                                   leg.y + leg.height - 1, &q.options));
    record_status(astar_check_sight(grid, leg.x + leg.width - 1, leg.y, leg.x,
                                    leg.y + leg.height - 1, &q.options));
    AstarPoint nearest;
    if (record_status(astar_nearest_walkable(grid, leg.x, leg.y, &q.options, &nearest)) == ASTAR_OK)
        record_point(nearest);
}

void look_around(const AstarGrid *grid) {
    static AstarPoint cells[MAX_CELLS];
    Query q;
    roll_query(&q, grid, WITH_RANGE);
    q.options.max_range += 1 + (uint32_t)roll(30);
    size_t count;
    record_status(
        astar_visible_cells(grid, q.start.x, q.start.y, &q.options, cells, MAX_CELLS, &count));
    for (size_t i = 0; i < count; i++)
        record_point(cells[i]);
}

/* The path's first points are saved, loaded into another, and measured. */
static void measure_saved(const AstarGrid *grid, const AstarPath *path,
                          const AstarOptions *options) {
    uint32_t links[POINTS];
    size_t count = astar_path_len(path) < POINTS ? astar_path_len(path) : POINTS;
    for (size_t i = 0; i < count; i++)
        links[i] = astar_path_link(path, i);
    AstarPath *loaded = astar_path_new();
    record_status(astar_path_assign(loaded, astar_path_points(path), links, count, 7));
    record_path(loaded);
    record_status(astar_path_restore(loaded, astar_path_points(path), links, count, 7,
                                     astar_path_goal(path), astar_path_status(path)));
    record_path(loaded);

    /* A leg at any angle is refused. */
    uint64_t cost = 0;
    AstarStatus status = astar_measure_path(grid, loaded, 0, options, &cost);
    record(status == ASTAR_ERROR_ARGUMENT ? 9 : (uint64_t)record_status(status));
    record(cost);
    astar_path_free(loaded);
}

void ask_about_path(const AstarGrid *grid, const AstarPath *earlier_path) {
    if (astar_path_len(earlier_path) == 0)
        return;
    Query q;
    roll_query(&q, grid, WITH_ALL);
    size_t from = (size_t)roll((int32_t)astar_path_len(earlier_path));
    size_t index;
    if (record_status(astar_check_path(grid, earlier_path, from, &q.options, &index)))
        record(index);
    measure_saved(grid, earlier_path, &q.options);
}

void ask_placement(const AstarGrid *grid) {
    static uint8_t mask[MAX_CELLS];
    Query q;
    roll_query(&q, grid, WITH_RANGE);
    AstarPoint starts[2] = {q.start, roll_point(grid)};
    size_t start_count = 1 + (size_t)roll(2);

    AstarRect building = roll_rect(grid, 30);
    size_t index;
    if (record_status(astar_check_placement(grid, &building, starts, start_count, q.goals,
                                            q.goal_count, &q.options, &index)))
        record(index);

    building = roll_rect(grid, 3);
    size_t count = (size_t)(astar_grid_width(grid) * astar_grid_height(grid));
    record_status(astar_placement_mask(grid, building.width, building.height, starts, start_count,
                                       q.goals, q.goal_count, &q.options, mask, count));
    record_bytes(mask, count);
}
