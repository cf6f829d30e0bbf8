/* What the files of astar.Crowd share. The rules of binding.h hold for a Crowd pointer too. */
#ifndef ASTAR_LUA_CROWD_H
#define ASTAR_LUA_CROWD_H

#include "binding.h"

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(hidden)
#endif

#define LAST_UNIT ((1 << 20) - 1)

typedef struct Settings {
    World world;
    uint32_t tick_rate, budget;
} Settings;

typedef struct Change {
    uint32_t id, state, detail;
    uint32_t removals; /* of this id until then: any more, and the unit is gone */
} Change;

/* The changes of state over all the ticks of one frame. */
typedef struct Changes {
    Change *items;
    size_t count, capacity, next;
    uint32_t *removals; /* by id */
    size_t id_count;
} Changes;

/* The handle of an astar.Crowd. */
typedef struct Crowd {
    AstarCrowd *raw;
    Settings settings;
    double due; /* the part of the next tick that has passed */
    double lag; /* how many ticks behind their places the units are drawn */
    uint32_t taken_below; /* no lower id is free */
    Changes changes;
} Crowd;

extern const Class lastar_crowd_class;
extern const luaL_Reg lastar_unit_methods[], lastar_order_methods[], lastar_pose_methods[],
    lastar_tick_methods[];

Crowd *lastar_crowd(lua_State *L, const Object *object);
AstarCrowd *lastar_raw_crowd(lua_State *L, const Object *object);
uint32_t lastar_unit_id(lua_State *L, int index, const Name *name);
/* Rounds to whole places. The name is for a length that 32 bits do not hold. */
int32_t lastar_places(lua_State *L, double cells, const Name *name);
/* Pushes the state, and then the goal or the link where it has one, or else nil. */
int lastar_push_state(lua_State *L, uint32_t state, uint32_t detail);
void lastar_forget_changes_of(Changes *changes, uint32_t id);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#endif
