/* Gives orders to one unit of a crowd, or to a list of them. */
#include "crowd.h"

typedef struct Group {
    uint32_t *ids;
    size_t count;
    Scratch scratch;
} Group;

/* Checks the crowd and reads its units, which are the first two arguments of every order. */
static const Object *read_group(lua_State *L, int arguments, Group *group) {
    const Object *self = lastar_self(L, &lastar_crowd_class, arguments);
    const Name *name = ARGUMENT(2, "ids");
    bool alone = !lua_istable(L, 2);
    group->count = alone ? 1 : lastar_list_length(L, 2, name);
    group->ids = lastar_array(L, &group->scratch, group->count, sizeof *group->ids);
    if (alone) {
        group->ids[0] = lastar_unit_id(L, 2, name);
        return self;
    }
    for (size_t i = 0; i < group->count; i++) {
        lua_rawgeti(L, 2, (int)i + 1);
        group->ids[i] = lastar_unit_id(L, -1, ELEMENT(name, i + 1));
        lua_pop(L, 1);
    }
    return self;
}

static int send_to(lua_State *L) {
    Group group;
    const Object *self = read_group(L, 4, &group);
    Query query;
    lastar_query(L, 3, self->grid, &query);
    lastar_check(L, astar_crowd_send(lastar_raw_crowd(L, self), group.ids, group.count,
                                     query.goals.items, query.goals.count, &query.options.raw));
    return 0;
}

static int gather(lua_State *L) {
    Group group;
    const Object *self = read_group(L, 4, &group);
    AstarPoint at = lastar_xy(L, 3, "x", "y", self->grid);
    lastar_check(L,
                 astar_crowd_gather(lastar_raw_crowd(L, self), group.ids, group.count, at.x, at.y));
    return 0;
}

static int chase(lua_State *L) {
    Group group;
    const Object *self = read_group(L, 4, &group);
    uint32_t target = lastar_unit_id(L, 3, ARGUMENT(3, "target"));
    Options options;
    lastar_options(L, 4, self->grid, &options);
    lastar_check(L, astar_crowd_chase(lastar_raw_crowd(L, self), group.ids, group.count, target,
                                      &options.raw));
    return 0;
}

static int32_t read_velocity(lua_State *L, int index, const char *key, double cell_a_tick) {
    const Name *name = ARGUMENT(index, key);
    return lastar_places(L, lastar_number(L, index, name) / cell_a_tick, name);
}

static int steer(lua_State *L) {
    Group group;
    const Crowd *crowd = lastar_crowd(L, read_group(L, 4, &group));
    const Settings *settings = &crowd->settings;
    int32_t dx = read_velocity(L, 3, "dx", settings->world.scale.x * settings->tick_rate);
    int32_t dy = read_velocity(L, 4, "dy", settings->world.scale.y * settings->tick_rate);
    lastar_check(L, astar_crowd_steer(crowd->raw, group.ids, group.count, dx, dy));
    return 0;
}

static int stop(lua_State *L) {
    Group group;
    const Object *self = read_group(L, 2, &group);
    lastar_check(L, astar_crowd_stop(lastar_raw_crowd(L, self), group.ids, group.count));
    return 0;
}

const luaL_Reg lastar_order_methods[] = {
    {"send", send_to}, {"gather", gather}, {"chase", chase},
    {"steer", steer},  {"stop", stop},     {NULL, NULL},
};
