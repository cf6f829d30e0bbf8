/* Turns frame times into a crowd's ticks, and keeps the changes of state of all of them. */
#include <stdlib.h>
#include <string.h>

#include "crowd.h"

/* The rest of a longer frame is dropped, or one slow frame would make the next slower still. */
#define LONGEST_FRAME 0.25

#define ITERATOR "astar.Crowd:changes"

static void *resized(lua_State *L, void *items, size_t count, size_t item_size) {
    void *block = count <= SIZE_MAX / item_size ? realloc(items, count * item_size) : NULL;
    if (!block) luaL_error(L, "not enough memory");
    return block;
}

/* Before a tick, since nothing may fail between the tick and the noting of its changes. */
static void make_room(lua_State *L, Changes *changes, size_t ids) {
    if (changes->count + ids > changes->capacity) {
        size_t capacity = 2 * (changes->count + ids);
        changes->items = resized(L, changes->items, capacity, sizeof *changes->items);
        changes->capacity = capacity;
    }
    if (ids > changes->id_count) {
        size_t added = 2 * ids - changes->id_count;
        changes->removals = resized(L, changes->removals, 2 * ids, sizeof *changes->removals);
        memset(changes->removals + changes->id_count, 0, added * sizeof *changes->removals);
        changes->id_count += added;
    }
}

void lastar_forget_changes_of(Changes *changes, uint32_t id) {
    if (id < changes->id_count) changes->removals[id]++;
}

static void tick(lua_State *L, Crowd *crowd) {
    Changes *changes = &crowd->changes;
    size_t id_count, count;
    astar_crowd_poses(crowd->raw, &id_count);
    make_room(L, changes, id_count);
    lastar_check(L, astar_crowd_step(crowd->raw, crowd->settings.budget));
    const AstarPose *poses = astar_crowd_poses(crowd->raw, &id_count);
    const uint32_t *ids = astar_crowd_changed(crowd->raw, &count);
    for (size_t i = 0; i < count; i++) {
        AstarPose pose = poses[ids[i]];
        changes->items[changes->count++] =
            (Change){ids[i], pose.state, pose.detail, changes->removals[ids[i]]};
    }
}

static int step(lua_State *L) {
    Crowd *crowd = lastar_self(L, &lastar_crowd_class, 1)->handle;
    crowd->changes.count = 0;
    tick(L, crowd);
    crowd->lag = 0;
    return 0;
}

static int advance(lua_State *L) {
    Crowd *crowd = lastar_self(L, &lastar_crowd_class, 2)->handle;
    double seconds = lastar_number(L, 2, ARGUMENT(2, "seconds"));
    if (seconds < 0) lastar_expected(L, 2, ARGUMENT(2, "seconds"), "0 or more");
    double rate = crowd->settings.tick_rate;
    double longest = rate * LONGEST_FRAME > 1 ? rate * LONGEST_FRAME : 1;
    double due = crowd->due + (seconds * rate < longest ? seconds * rate : longest);
    int ticks = (int)due;

    crowd->changes.count = 0;
    for (int i = 0; i < ticks; i++) tick(L, crowd);
    crowd->due = due - ticks;
    crowd->lag = 1 - crowd->due;
    lua_pushinteger(L, ticks);
    return 1;
}

static int next_change(lua_State *L) {
    Crowd *crowd = lastar_self(L, &lastar_crowd_class, 1)->handle;
    Changes *changes = &crowd->changes;
    while (changes->next < changes->count) {
        Change change = changes->items[changes->next++];
        if (change.removals != changes->removals[change.id]) continue;
        lua_pushinteger(L, (lua_Integer)change.id);
        return 1 + lastar_push_state(L, change.state, change.detail);
    }
    return 0;
}

static int iterate_changes(lua_State *L) {
    Crowd *crowd = lastar_self(L, &lastar_crowd_class, 1)->handle;
    crowd->changes.next = 0;
    /* In Lua 5.1 each push of a C function is garbage. */
    if (!lastar_push_member(L, LUA_REGISTRYINDEX, ITERATOR)) {
        lua_pushcfunction(L, next_change);
        lua_pushvalue(L, -1);
        lua_setfield(L, LUA_REGISTRYINDEX, ITERATOR);
    }
    lua_pushvalue(L, 1);
    return 2;
}

const luaL_Reg lastar_tick_methods[] = {
    {"step", step}, {"advance", advance}, {"changes", iterate_changes}, {NULL, NULL},
};
