/* astar.Crowd: making, saving and loading one. The files crowd_*.c add its other methods. */
#include "crowd.h"

#include <stdlib.h>

#define DEFAULT_TICK_RATE 30
#define MAX_TICK_RATE 1000
/* About what a crowd takes once it has planned for a group. */
#define BYTES_PER_CELL 16

static const char *const keys[] = {"kind", "tick_rate", "budget", "cell_size", "hexes", NULL};

static const Choice kinds[] = {{"free", ASTAR_CROWD_FREE}, {"cells", ASTAR_CROWD_CELLS}, {NULL, 0}};

Crowd *lastar_crowd(lua_State *L, const Object *object) { return lastar_handle(L, object); }

AstarCrowd *lastar_raw_crowd(lua_State *L, const Object *object) {
    return lastar_crowd(L, object)->raw;
}

static World read_world(lua_State *L, int index, const Name *name, uint32_t layout) {
    double size = 1;
    if (lastar_push_member(L, index, "cell_size")) {
        const Name *member = MEMBER(name, "cell_size");
        if (layout != 0) lastar_fail(L, member, "is for squares; give settings.hexes");
        size = lastar_positive(L, -1, member);
    }
    if (!lastar_push_member(L, index, "hexes"))
        return (World){.scale = {size, size}, .step = size, .layout = layout, .reach = 0.5};
    const Name *member = MEMBER(name, "hexes");
    World world = lastar_hexes(L, lua_gettop(L), member);
    if (world.layout != layout) lastar_fail(L, MEMBER(member, "layout"), "is not the grid's");
    return world;
}

static int new_crowd(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    if (lua_isnil(L, 2)) {
        lua_newtable(L);
        lua_replace(L, 2);
    }
    const Name *name = ARGUMENT(2, "settings");
    lastar_record(L, 2, name, keys);
    uint32_t kind = lastar_choice_member(L, 2, MEMBER(name, "kind"), kinds);
    Settings settings = {.tick_rate = DEFAULT_TICK_RATE};
    settings.budget = lastar_optional_member(L, 2, MEMBER(name, "budget"), 0, UINT32_MAX);
    if (lastar_push_member(L, 2, "tick_rate"))
        settings.tick_rate =
            (uint32_t)lastar_integer(L, -1, MEMBER(name, "tick_rate"), 1, MAX_TICK_RATE);
    settings.world = read_world(L, 2, name, astar_grid_layout(lastar_handle(L, self)));

    Object *object = lastar_new_object(L, &lastar_crowd_class, self->grid);
    Crowd *crowd = malloc(sizeof *crowd);
    if (!crowd) return luaL_error(L, "not enough memory");
    *crowd = (Crowd){.settings = settings};
    object->handle = crowd;
    crowd->raw = astar_crowd_new(lastar_handle(L, self), kind);
    if (!crowd->raw) lastar_raise_last_error(L, "");
    lastar_charge(L, lastar_cell_count(self->grid), BYTES_PER_CELL);
    return 1;
}

static int hash(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_crowd_class, 1);
    lastar_push_hash(L, astar_crowd_hash(lastar_raw_crowd(L, self)));
    return 1;
}

static AstarStatus list_bytes(const void *crowd, const void *unused, void *bytes, size_t capacity,
                              size_t *count) {
    (void)unused;
    return astar_crowd_save(((const Crowd *)crowd)->raw, bytes, capacity, count);
}

static int save(lua_State *L) {
    Listing bytes;
    lastar_list(L, lastar_self(L, &lastar_crowd_class, 1), list_bytes, NULL, 1, &bytes);
    lua_pushlstring(L, bytes.items, bytes.count);
    return 1;
}

static int load(lua_State *L) {
    Crowd *crowd = lastar_self(L, &lastar_crowd_class, 2)->handle;
    if (lua_type(L, 2) != LUA_TSTRING) lastar_expected(L, 2, ARGUMENT(2, "save"), "a string");
    size_t count;
    const char *bytes = lua_tolstring(L, 2, &count);
    lastar_check(L, astar_crowd_load(crowd->raw, (const uint8_t *)bytes, count));
    crowd->taken_below = 0;
    crowd->changes.count = 0;
    return 0;
}

static void free_crowd(void *handle) {
    Crowd *crowd = handle;
    if (!crowd) return;
    astar_crowd_free(crowd->raw);
    free(crowd->changes.items);
    free(crowd->changes.removals);
    free(crowd);
}

static const luaL_Reg own_methods[] = {
    {"hash", hash}, {"save", save}, {"load", load}, {NULL, NULL},
};
static const luaL_Reg *const methods[] = {
    own_methods,         lastar_unit_methods, lastar_order_methods,
    lastar_pose_methods, lastar_tick_methods, NULL,
};
const Class lastar_crowd_class = {"astar.Crowd", free_crowd, methods, NULL, NULL};

const luaL_Reg lastar_crowd_methods[] = {{"new_crowd", new_crowd}, {NULL, NULL}};
