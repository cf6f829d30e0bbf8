/* The layout of each struct, which the C# and Lua bindings rely on. Compiled for every platform. */
#include <astar.h>
#include <stddef.h>

#define WORD sizeof(void *)
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), "the size of " #type)
#define MEMBER(type, member, offset, size)                                                       \
    _Static_assert(offsetof(type, member) == (offset) && sizeof(((type *)0)->member) == (size),  \
                   #type "." #member)

SIZE(AstarStatus, 4);

SIZE(AstarPoint, 8);
MEMBER(AstarPoint, x, 0, 4);
MEMBER(AstarPoint, y, 4, 4);

SIZE(AstarRect, 16);
MEMBER(AstarRect, x, 0, 4);
MEMBER(AstarRect, y, 4, 4);
MEMBER(AstarRect, width, 8, 4);
MEMBER(AstarRect, height, 12, 4);

SIZE(AstarTrip, 16);
MEMBER(AstarTrip, start, 0, 8);
MEMBER(AstarTrip, goal, 8, 8);

SIZE(AstarSample, 16);
MEMBER(AstarSample, next, 0, 8);
MEMBER(AstarSample, cost, 8, 8);

SIZE(AstarLink, 32);
MEMBER(AstarLink, struct_size, 0, 4);
MEMBER(AstarLink, movers, 4, 4);
MEMBER(AstarLink, from, 8, 8);
MEMBER(AstarLink, to, 16, 8);
MEMBER(AstarLink, cost, 24, 4);
MEMBER(AstarLink, reserved, 28, 4);

SIZE(AstarZone, 24);
MEMBER(AstarZone, area, 0, 16);
MEMBER(AstarZone, flags, 16, 4);
MEMBER(AstarZone, extra_cost, 20, 4);

SIZE(AstarMover, 24 + 2 * WORD);
MEMBER(AstarMover, struct_size, 0, 4);
MEMBER(AstarMover, moves, 4, 4);
MEMBER(AstarMover, size, 8, 4);
MEMBER(AstarMover, straight_cost, 12, 4);
MEMBER(AstarMover, diagonal_cost, 16, 4);
MEMBER(AstarMover, reserved, 20, 4);
MEMBER(AstarMover, weights, 24, WORD);
MEMBER(AstarMover, opaque, 24 + WORD, WORD);

SIZE(AstarOptions, 40 + 6 * WORD);
MEMBER(AstarOptions, struct_size, 0, 4);
MEMBER(AstarOptions, mover, 4, 4);
MEMBER(AstarOptions, flags, 8, 4);
MEMBER(AstarOptions, shape, 12, 4);
MEMBER(AstarOptions, max_cost, 16, 8);
MEMBER(AstarOptions, min_range, 24, 4);
MEMBER(AstarOptions, max_range, 28, 4);
MEMBER(AstarOptions, metric, 32, 4);
MEMBER(AstarOptions, reserved, 36, 4);
MEMBER(AstarOptions, avoid, 40, WORD);
MEMBER(AstarOptions, avoid_count, 40 + WORD, WORD);
MEMBER(AstarOptions, zones, 40 + 2 * WORD, WORD);
MEMBER(AstarOptions, zone_count, 40 + 3 * WORD, WORD);
MEMBER(AstarOptions, goal_costs, 40 + 4 * WORD, WORD);
MEMBER(AstarOptions, goal_cost_count, 40 + 5 * WORD, WORD);

SIZE(AstarUnit, 24);
MEMBER(AstarUnit, struct_size, 0, 4);
MEMBER(AstarUnit, mover, 4, 4);
MEMBER(AstarUnit, speed, 8, 4);
MEMBER(AstarUnit, radius, 12, 4);
MEMBER(AstarUnit, team, 16, 4);
MEMBER(AstarUnit, flags, 20, 4);

SIZE(AstarPose, 32);
MEMBER(AstarPose, place, 0, 8);
MEMBER(AstarPose, velocity, 8, 8);
MEMBER(AstarPose, position, 16, 8);
MEMBER(AstarPose, state, 24, 4);
MEMBER(AstarPose, detail, 28, 4);
