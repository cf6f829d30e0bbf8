#include "game.h"

int32_t roll(int32_t sides) {
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1;
    return (int32_t)((state >> 32) * (uint64_t)sides >> 32);
}

AstarPoint roll_point(const AstarGrid *grid) {
    AstarPoint point;
    point.x = roll(astar_grid_width(grid));
    point.y = roll(astar_grid_height(grid));
    return point;
}

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

AstarRect roll_rect(const AstarGrid *grid, int32_t longest_side) {
    AstarPoint corner = roll_point(grid);
    int32_t width = 1 + roll(least(longest_side, astar_grid_width(grid) - corner.x));
    int32_t height = 1 + roll(least(longest_side, astar_grid_height(grid) - corner.y));
    return (AstarRect){corner.x, corner.y, width, height};
}

/* Each option is rare enough that many queries are plain, and take the fastest route inside. */
void roll_query(Query *query, const AstarGrid *grid, unsigned allowed) {
    query->start = roll_point(grid);
    int is_point = roll(3) != 0;
    query->goal_count = is_point ? 1 : 1 + (size_t)roll(MAX_RECTS);
    for (size_t i = 0; i < MAX_RECTS; i++) {
        query->goals[i] = roll_rect(grid, is_point ? 1 : 4);
        query->avoid[i] = roll_rect(grid, 9);
        query->zones[i].area = roll_rect(grid, 25);
        query->zones[i].flags = (uint32_t)roll(4);
        query->zones[i].extra_cost = roll(2) ? 0 : (uint32_t)roll(5000);
        query->goal_costs[i] = (uint64_t)roll(40000);
        query->goal_costs[i] <<= roll(8) ? 0 : 30;
    }

    AstarOptions options = {.struct_size = sizeof options, .avoid = query->avoid};
    options.mover = (uint32_t)roll(MOVERS);
    options.shape = (uint32_t)roll(4);
    if (roll(5) == 0)
        options.avoid_count = 1 + (size_t)roll(MAX_RECTS);
    if ((allowed & WITH_RANGE) && roll(5) == 0) {
        options.min_range = (uint32_t)roll(4);
        options.max_range = options.min_range + (uint32_t)roll(6);
        options.metric = world_layout ? 0 : (uint32_t)roll(3);
        options.max_range *= roll(4) ? 1 : 9;
        if ((allowed & WITH_SIGHT) && options.max_range > 0 && roll(2))
            options.flags |= ASTAR_IN_SIGHT;
        if ((allowed & WITH_SIGHT) && options.max_range > 0 && roll(3) == 0)
            options.flags |= ASTAR_IN_REACH;
    }
    if ((allowed & WITH_LIMIT) && roll(6) == 0) {
        options.flags |= ASTAR_LIMIT_COST;
        options.max_cost = (uint64_t)roll(100000);
    }
    if ((allowed & WITH_CLOSEST) && roll(5) == 0)
        options.flags |= ASTAR_CLOSEST;
    if ((allowed & WITH_STYLE) && roll(4) == 0)
        options.flags |= roll(2) ? ASTAR_DIRECT : ASTAR_FEWEST_TURNS;
    if ((allowed & WITH_ZONES) && roll(5) == 0) {
        options.zones = query->zones;
        options.zone_count = 1 + (size_t)roll(MAX_RECTS);
    }
    if ((allowed & WITH_GOAL_COSTS) && roll(5) == 0) {
        options.goal_costs = query->goal_costs;
        options.goal_cost_count = query->goal_count;
    }
    query->options = options;
}
