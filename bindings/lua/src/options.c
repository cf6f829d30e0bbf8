/* Reads the table of options that every query takes. */
#include "binding.h"

#define MAX_EXTRA_COST (INT64_C(1) << 24)
#define MAX_GOAL_COST (INT64_C(1) << 50)

static const char *const keys[] = {
    "mover",  "closest",  "max_cost", "shape", "style", "min_range",  "max_range",
    "metric", "in_sight", "in_reach", "avoid", "zones", "goal_costs", NULL,
};

static const Choice shapes[] = {
    {"cells", ASTAR_SHAPE_CELLS},
    {"corners", ASTAR_SHAPE_CORNERS},
    {"smooth", ASTAR_SHAPE_SMOOTH},
    {"taut", ASTAR_SHAPE_TAUT},
    {NULL, 0},
};

static const Choice styles[] = {
    {"any", 0},
    {"direct", ASTAR_DIRECT},
    {"fewest_turns", ASTAR_FEWEST_TURNS},
    {NULL, 0},
};

static const Choice metrics[] = {
    {"chebyshev", ASTAR_METRIC_CHEBYSHEV},
    {"manhattan", ASTAR_METRIC_MANHATTAN},
    {"euclidean", ASTAR_METRIC_EUCLIDEAN},
    {NULL, 0},
};

static void read_zone(lua_State *L, int index, const Name *name, Size grid, void *item) {
    AstarZone zone = {.area = lastar_rect(L, index, name, grid)};
    /* A zone may be a game's own table, so a misspelt key shows only in that all are missing. */
    int top = lua_gettop(L);
    if (!lastar_push_member(L, index, "extra_cost") && !lastar_push_member(L, index, "pass_only") &&
        !lastar_push_member(L, index, "halt"))
        lastar_fail(L, name, "needs extra_cost, pass_only or halt");
    lua_settop(L, top);

    zone.extra_cost =
        lastar_optional_member(L, index, MEMBER(name, "extra_cost"), 0, MAX_EXTRA_COST);
    if (lastar_boolean_member(L, index, MEMBER(name, "pass_only")))
        zone.flags |= ASTAR_ZONE_PASS_ONLY;
    if (lastar_boolean_member(L, index, MEMBER(name, "halt"))) zone.flags |= ASTAR_ZONE_HALT;
    *(AstarZone *)item = zone;
}

static void read_goal_costs(lua_State *L, int index, const Name *name, Options *options) {
    size_t count = lastar_list_length(L, index, name);
    uint64_t *costs = lastar_array(L, &options->goal_costs, count, sizeof *costs);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, index, (int)i + 1);
        costs[i] = (uint64_t)lastar_integer(L, -1, ELEMENT(name, i + 1), 0, MAX_GOAL_COST);
        lua_pop(L, 1);
    }
    AstarOptions *raw = &options->raw;
    raw->goal_costs = costs;
    raw->goal_cost_count = count;
}

void lastar_options(lua_State *L, int index, Size grid, Options *options) {
    AstarOptions *raw = &options->raw;
    *raw = (AstarOptions){.struct_size = sizeof *raw};
    if (lua_isnil(L, index)) return;

    const Name *name = ARGUMENT(index, "options");
    lastar_record(L, index, name, keys);
    raw->mover = lastar_optional_member(L, index, MEMBER(name, "mover"), 0, LAST_MOVER);
    raw->shape = lastar_choice_member(L, index, MEMBER(name, "shape"), shapes);
    raw->min_range = lastar_optional_member(L, index, MEMBER(name, "min_range"), 0, UINT32_MAX);
    raw->max_range = lastar_optional_member(L, index, MEMBER(name, "max_range"), 0, UINT32_MAX);
    raw->metric = lastar_choice_member(L, index, MEMBER(name, "metric"), metrics);
    raw->flags = lastar_choice_member(L, index, MEMBER(name, "style"), styles);
    if (lastar_boolean_member(L, index, MEMBER(name, "closest"))) raw->flags |= ASTAR_CLOSEST;
    if (lastar_boolean_member(L, index, MEMBER(name, "in_sight"))) raw->flags |= ASTAR_IN_SIGHT;
    if (lastar_boolean_member(L, index, MEMBER(name, "in_reach"))) raw->flags |= ASTAR_IN_REACH;
    if (lastar_push_member(L, index, "max_cost")) {
        raw->flags |= ASTAR_LIMIT_COST;
        raw->max_cost = (uint64_t)lastar_integer(L, -1, MEMBER(name, "max_cost"), 0, MAX_WHOLE);
        lua_pop(L, 1);
    }
    if (lastar_push_member(L, index, "avoid")) {
        lastar_rects(L, lua_gettop(L), MEMBER(name, "avoid"), grid, &options->avoid);
        raw->avoid = options->avoid.items;
        raw->avoid_count = options->avoid.count;
    }
    if (lastar_push_member(L, index, "zones"))
        raw->zones = lastar_items(L, lua_gettop(L), MEMBER(name, "zones"), grid, read_zone,
                                  sizeof(AstarZone), &options->zones, &raw->zone_count);
    if (lastar_push_member(L, index, "goal_costs"))
        read_goal_costs(L, lua_gettop(L), MEMBER(name, "goal_costs"), options);
}

void lastar_query(lua_State *L, int index, Size grid, Query *query) {
    const Name *name = ARGUMENT(index, "goals");
    lastar_rects(L, index, name, grid, &query->goals);
    if (query->goals.count == 0) lastar_fail(L, name, "is empty");
    lastar_options(L, index + 1, grid, &query->options);
}
