/* Hex arithmetic, and where a game draws its hexes. Neither needs a grid. */
#include "binding.h"

#define MAX_PIXELS (1 << 28)

const Choice lastar_hex_layouts[] = {
    {"odd_rows", ASTAR_HEX_ODD_ROWS},
    {"even_rows", ASTAR_HEX_EVEN_ROWS},
    {"odd_columns", ASTAR_HEX_ODD_COLUMNS},
    {"even_columns", ASTAR_HEX_EVEN_COLUMNS},
    {NULL, 0},
};

static uint32_t first_layout(lua_State *L, int arguments) {
    lua_settop(L, arguments);
    return lastar_choice(L, 1, ARGUMENT(1, "layout"), lastar_hex_layouts);
}

static int hex_neighbour(lua_State *L) {
    uint32_t layout = first_layout(L, 4);
    AstarPoint cell = lastar_xy(L, 2, "x", "y", ANYWHERE);
    uint32_t side = (uint32_t)lastar_integer(L, 4, ARGUMENT(4, "side"), 0, 5);
    lastar_check(L, astar_hex_neighbour(layout, cell.x, cell.y, side, &cell));
    return lastar_push_xy(L, cell);
}

static int hex_distance(lua_State *L) {
    uint32_t layout = first_layout(L, 5);
    AstarTrip trip = lastar_trip(L, 2, ANYWHERE);
    uint64_t steps = 0;
    lastar_check(L, astar_hex_distance(layout, trip.start.x, trip.start.y, trip.goal.x, trip.goal.y,
                                       &steps));
    lastar_push_cost(L, steps);
    return 1;
}

static Vector centre_of(lua_State *L, uint32_t layout, AstarPoint cell) {
    Vector centre;
    lastar_check(L, astar_hex_centre(layout, cell.x, cell.y, &centre.x, &centre.y));
    return centre;
}

static bool in_columns(uint32_t layout) {
    return layout == ASTAR_HEX_ODD_COLUMNS || layout == ASTAR_HEX_EVEN_COLUMNS;
}

/* From sizes along a line of hexes and across it. */
static Vector oriented(uint32_t layout, double along, double across) {
    return in_columns(layout) ? (Vector){across, along} : (Vector){along, across};
}

/* Across its line, a hex is a `side` between two tips. */
static World hexes_of(uint32_t layout, double along, double side, double tip) {
    return (World){.layout = layout,
                   .step = along,
                   .scale = oriented(layout, along, side + tip),
                   .origin = oriented(layout, 0, tip / 2),
                   .reach = (side / 2 + tip) / (side + tip)};
}

static double hex_size(lua_State *L, int index, const Name *member, bool in_pixels) {
    lua_getfield(L, index, member->key);
    return in_pixels ? (double)lastar_integer(L, -1, member, 2, MAX_PIXELS)
                     : lastar_positive(L, -1, member);
}

World lastar_hexes(lua_State *L, int index, const Name *name) {
    enum { TILED, UNITY };
    static const Choice editors[] = {{"tiled", TILED}, {"unity", UNITY}, {NULL, 0}};
    static const char *const keys[] = {"layout", "width", "height", "side_length", "like", NULL};
    lastar_record(L, index, name, keys);
    lua_getfield(L, index, "layout");
    uint32_t layout = lastar_choice(L, -1, MEMBER(name, "layout"), lastar_hex_layouts);
    bool tiled = lastar_choice_member(L, index, MEMBER(name, "like"), editors) == TILED;
    double along = hex_size(L, index, MEMBER(name, in_columns(layout) ? "height" : "width"), tiled);
    double across =
        hex_size(L, index, MEMBER(name, in_columns(layout) ? "width" : "height"), tiled);

    const Name *side_name = MEMBER(name, "side_length");
    lua_getfield(L, index, side_name->key);
    if (!tiled) {
        if (!lua_isnil(L, -1)) lastar_fail(L, side_name, "is only for hexes like Tiled's");
        World world = hexes_of(layout, along, across / 2, across / 4);
        Vector first = centre_of(L, layout, (AstarPoint){0, 0});
        world.origin = (Vector){-first.x * world.scale.x, -first.y * world.scale.y};
        return world;
    }
    /* Tiled keeps the corners on whole pixels. */
    int64_t side = lastar_integer(L, -1, side_name, 0, (int64_t)across);
    int64_t half = (int64_t)along / 2, tip = ((int64_t)across - side) / 2;
    return hexes_of(layout, (double)(2 * half), (double)side, (double)tip);
}

static World first_hexes(lua_State *L) {
    lua_settop(L, 3);
    return lastar_hexes(L, 1, ARGUMENT(1, "hexes"));
}

static int hex_centre(lua_State *L) {
    World world = first_hexes(L);
    AstarPoint cell = lastar_xy(L, 2, "x", "y", ANYWHERE);
    return lastar_push_spot(L, &world, centre_of(L, world.layout, cell));
}

static int hex_at(lua_State *L) {
    World world = first_hexes(L);
    Vector spot = lastar_spot(L, 2, &world);
    AstarPoint cell;
    lastar_check(L, astar_hex_at(world.layout, world.reach, spot.x, spot.y, &cell));
    return lastar_push_xy(L, cell);
}

const luaL_Reg lastar_hex_functions[] = {
    {"hex_neighbour", hex_neighbour}, {"hex_distance", hex_distance}, {"hex_centre", hex_centre},
    {"hex_at", hex_at},               {NULL, NULL},
};
