#include "game.h"

enum { TERRAINS = 6, PLAIN_WORLDS = 24, LINKS = 40 };
enum { HAS_SIDES = 1, HAS_LINKS = 2 };

uint32_t world_layout;
static unsigned features;
static uint8_t cells[MAX_CELLS];
static uint16_t sides[MAX_CELLS];

static size_t cell_count(const AstarGrid *grid) {
    return (size_t)(astar_grid_width(grid) * astar_grid_height(grid));
}

static void set_mover(AstarGrid *grid, uint32_t slot, uint32_t moves) {
    AstarMover mover = {.struct_size = sizeof mover, .moves = world_layout ? 0 : moves};
    uint8_t weights[256] = {0}, opaque[256] = {0};
    if (slot > 0 && roll(2)) {
        opaque[roll(TERRAINS)] = 1;
        mover.opaque = opaque;
    }
    if (slot > 0 && roll(2)) {
        /* The heaviest make costs outgrow 32 bits. */
        int32_t heaviest = roll(3) ? 5 : 256;
        for (int terrain = 0; terrain < TERRAINS; terrain++)
            weights[terrain] = (uint8_t)roll(heaviest);
        weights[1] |= 1;
        mover.weights = weights;
    }
    if (slot > 0 && roll(2)) {
        int32_t straight = 1 + roll(roll(2) ? 10 : 32767);
        mover.straight_cost = (uint32_t)straight;
        mover.diagonal_cost = (uint32_t)(straight + roll(straight + 1));
    }
    if (slot == MOVERS - 1 && !world_layout)
        mover.size = 2 + (uint32_t)roll(2);
    record_status(astar_set_mover(grid, slot, &mover));
}

static void scatter_walls(AstarGrid *grid, int32_t percent) {
    for (size_t i = 0; i < cell_count(grid); i++)
        cells[i] = roll(100) < percent;
    record_status(astar_write_blocked(grid, NULL, cells, cell_count(grid)));
}

static void build_long_walls(AstarGrid *grid) {
    for (size_t i = 0; i < cell_count(grid) / 200; i++) {
        AstarRect wall = roll_rect(grid, 40);
        *(i % 2 ? &wall.width : &wall.height) = 1;
        record_status(astar_fill_blocked(grid, &wall, 1));
    }
}

static void paint_terrain(AstarGrid *grid) {
    AstarRect area = roll_rect(grid, 20);
    size_t count = (size_t)(area.width * area.height);
    switch (roll(3)) {
    case 0:
        record_status(astar_set_terrain(grid, area.x, area.y, (uint8_t)roll(TERRAINS)));
        break;
    case 1:
        record_status(astar_fill_terrain(grid, &area, (uint8_t)roll(TERRAINS)));
        break;
    default:
        for (size_t i = 0; i < count; i++)
            cells[i] = (uint8_t)roll(TERRAINS);
        record_status(astar_write_terrain(grid, &area, cells, count));
    }
}

static uint16_t roll_sides(void) {
    static const uint16_t kinds[] = {0, ASTAR_WALL, ASTAR_WALL, ASTAR_NO_EXIT, ASTAR_NO_ENTRY};
    uint16_t kind = kinds[roll(5)];
    return (uint16_t)(kind << roll(world_layout ? 6 : 4));
}

static void build_fence(AstarGrid *grid) {
    AstarRect area = roll_rect(grid, 12);
    size_t count = (size_t)(area.width * area.height);
    switch (roll(3)) {
    case 0:
        record_status(astar_set_sides(grid, area.x, area.y, roll_sides()));
        break;
    case 1:
        *(roll(2) ? &area.width : &area.height) = 1;
        record_status(astar_fill_sides(grid, &area, roll_sides()));
        break;
    default:
        for (size_t i = 0; i < count; i++)
            sides[i] = roll_sides();
        record_status(astar_write_sides(grid, &area, sides, count));
    }
}

static void set_link(AstarGrid *grid) {
    AstarLink link = {.struct_size = sizeof link};
    link.from = roll_point(grid);
    link.to = roll_point(grid);
    link.cost = 1 + (uint32_t)roll(30000);
    link.movers = roll(2) ? 0 : (uint32_t)roll(1 << MOVERS);
    int is_removed = roll(5) == 0 || (link.from.x == link.to.x && link.from.y == link.to.y);
    record_status(astar_set_link(grid, (uint32_t)roll(LINKS) * 1600, is_removed ? NULL : &link));
}

/* Any twelve plain worlds in a row meet each move rule with each kind of wall. After those, every
 * other world is of hexes, and each layout comes with and without sides and links. */
AstarGrid *new_world(unsigned number) {
    int32_t width = 1 + roll(MAX_SIDE);
    int32_t height = 1 + roll(MAX_SIDE);
    int is_plain = number < PLAIN_WORLDS;
    world_layout = is_plain || number % 2 ? 0 : 1 + number / 2 % 4;
    features = is_plain ? 0 : world_layout ? number / 8 % 2 * 3 : 1 + number / 2 % 3;
    AstarGrid *grid = world_layout ? astar_grid_new_hex(width, height, world_layout)
                                   : astar_grid_new(width, height);
    require(grid != NULL, "a grid");

    if (number % 3 != 0)
        scatter_walls(grid, number % 3 == 1 ? 2 : 25);
    if (number % 3 != 2)
        build_long_walls(grid);
    for (int patches = roll(2) * 30; patches > 0; patches--)
        paint_terrain(grid);
    for (int i = 0; i < LINKS; i++) {
        if (features & HAS_SIDES)
            build_fence(grid);
        if (features & HAS_LINKS)
            set_link(grid);
    }
    for (uint32_t slot = 0; slot < MOVERS; slot++)
        set_mover(grid, slot, (number + slot) % 4);
    return grid;
}

void edit_world(AstarGrid *grid) {
    AstarRect area = roll_rect(grid, 7);
    int32_t kind = roll(40);
    if (kind == 0)
        set_mover(grid, MOVERS - 1, (uint32_t)roll(4));
    else if (kind == 1)
        paint_terrain(grid);
    else if (kind < 6 && (features & HAS_SIDES))
        build_fence(grid);
    else if (kind < 10 && (features & HAS_LINKS))
        set_link(grid);
    else if (kind < 20)
        record_status(astar_fill_blocked(grid, &area, (uint8_t)roll(2)));
    else
        record_status(astar_set_blocked(grid, area.x, area.y, (uint8_t)roll(2)));
}

static void record_movers(const AstarGrid *grid) {
    for (uint32_t slot = 0; slot <= MOVERS; slot++) {
        AstarMover mover = {.struct_size = sizeof mover};
        uint8_t weights[256], opaque[256];
        if (record_status(astar_read_mover(grid, slot, &mover, weights, opaque)) != ASTAR_OK)
            continue;
        record(mover.moves);
        record(mover.size);
        record(mover.straight_cost);
        record(mover.diagonal_cost);
        record_bytes(mover.weights, sizeof weights);
        record_bytes(mover.opaque, sizeof opaque);
    }
}

static void record_links(const AstarGrid *grid) {
    uint32_t ids[LINKS];
    size_t count;
    record_status(astar_link_ids(grid, ids, LINKS, &count));
    for (size_t i = 0; i < count; i++) {
        AstarLink link = {.struct_size = sizeof link};
        record_status(astar_read_link(grid, ids[i], &link));
        record_point(link.from);
        record_point(link.to);
        record(link.cost);
        record(link.movers);
    }
}

void record_world(const AstarGrid *grid) {
    record_movers(grid);
    record_links(grid);
    record(astar_grid_layout(grid));
    record(astar_grid_revision(grid));
    record(astar_grid_hash(grid));
    record_status(astar_read_blocked(grid, NULL, cells, cell_count(grid)));
    record_bytes(cells, cell_count(grid));
    record_status(astar_read_terrain(grid, NULL, cells, cell_count(grid)));
    record_bytes(cells, cell_count(grid));
    record_status(astar_read_sides(grid, NULL, sides, cell_count(grid)));
    for (size_t i = 0; i < cell_count(grid); i++)
        record(sides[i]);
}
