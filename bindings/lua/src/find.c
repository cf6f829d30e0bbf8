/* Searches that answer at once. */
#include "binding.h"

static int find_into(lua_State *L, const Object *grid, AstarPoint start, const AstarRect *goals,
                     size_t goal_count, const Options *options, int into) {
    const Object *path = lastar_output_path(L, into);
    AstarStatus status = astar_find_into(lastar_handle(L, grid), start.x, start.y, goals,
                                         goal_count, &options->raw, lastar_handle(L, path));
    return lastar_return_path(L, path, status, !lua_isnil(L, into));
}

static int find(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 7);
    AstarTrip trip = lastar_trip(L, 2, self->grid);
    Options options;
    lastar_options(L, 6, self->grid, &options);
    if (!lua_isnil(L, 7)) {
        AstarRect goal = {trip.goal.x, trip.goal.y, 1, 1};
        return find_into(L, self, trip.start, &goal, 1, &options, 7);
    }
    Object *path = lastar_new_object(L, &lastar_path_class, ANYWHERE);
    AstarPath *found = NULL;
    AstarStatus status = astar_find(lastar_handle(L, self), trip.start.x, trip.start.y,
                                    trip.goal.x, trip.goal.y, &options.raw, &found);
    path->handle = found;
    return lastar_return_path(L, path, status, false);
}

static int find_any(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 6);
    AstarPoint start = lastar_start(L, 2, self->grid);
    Query query;
    lastar_query(L, 4, self->grid, &query);
    return find_into(L, self, start, query.goals.items, query.goals.count, &query.options, 6);
}

static int find_costs(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 5);
    AstarPoint start = lastar_start(L, 2, self->grid);
    Query query;
    lastar_query(L, 4, self->grid, &query);
    Scratch scratch;
    uint64_t *costs = lastar_array(L, &scratch, query.goals.count, sizeof *costs);
    lastar_check(L, astar_find_costs(lastar_handle(L, self), start.x, start.y, query.goals.items,
                                     query.goals.count, &query.options.raw, costs));
    lua_createtable(L, (int)query.goals.count, 0);
    for (size_t i = 0; i < query.goals.count; i++) {
        if (costs[i] == ASTAR_UNREACHABLE)
            lua_pushboolean(L, false);
        else
            lastar_push_cost(L, costs[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static void read_trips(lua_State *L, int index, Size grid, AstarTrip *trips, size_t count) {
    const Name *list = ARGUMENT(index, "trips");
    int trip = lua_gettop(L) + 1;
    for (size_t i = 0; i < count; i++) {
        const Name *name = ELEMENT(list, i + 1);
        lua_rawgeti(L, index, (int)i + 1);
        lastar_table(L, trip, name);
        lua_getfield(L, trip, "start");
        trips[i].start = lastar_point(L, trip + 1, MEMBER(name, "start"), grid);
        lua_getfield(L, trip, "goal");
        trips[i].goal = lastar_point(L, trip + 2, MEMBER(name, "goal"), grid);
        lua_pop(L, 3);
    }
}

/* Pushes a list of new paths. No script can reach them yet, so their handles stay valid. */
static void push_paths(lua_State *L, AstarPath **handles, size_t count) {
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        handles[i] = lastar_push_path(L)->handle;
        lua_rawseti(L, -2, (int)i + 1);
    }
}

static int find_many(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    size_t count = lastar_list_length(L, 2, ARGUMENT(2, "trips"));
    Scratch scratch[3];
    AstarTrip *trips = lastar_array(L, &scratch[0], count, sizeof *trips);
    AstarPath **paths = lastar_array(L, &scratch[1], count, sizeof *paths);
    AstarStatus *statuses = lastar_array(L, &scratch[2], count, sizeof *statuses);
    read_trips(L, 2, self->grid, trips, count);
    Options options;
    lastar_options(L, 3, self->grid, &options);
    int64_t threads =
        lua_isnil(L, 4) ? 1 : lastar_integer(L, 4, ARGUMENT(4, "threads"), 0, UINT32_MAX);

    push_paths(L, paths, count);
    lastar_check(L, astar_find_many(lastar_handle(L, self), trips, count, &options.raw,
                                    (uint32_t)threads, paths, statuses));
    lua_newtable(L);
    size_t points = 0;
    for (size_t i = 0; i < count; i++) {
        /* A worker's message stays on its own thread, so only the status can be told. */
        if (statuses[i] < ASTAR_OK)
            luaL_error(L, "trips[%d] failed: %s", (int)i + 1, astar_status_name(statuses[i]));
        if (lastar_push_reason(L, statuses[i])) lua_rawseti(L, -2, (int)i + 1);
        points += astar_path_len(paths[i]);
        if (statuses[i] == ASTAR_NO_PATH) {
            lua_pushboolean(L, false);
            lua_rawseti(L, -3, (int)i + 1);
        }
    }
    lastar_charge(L, points, sizeof(AstarPoint));
    return 2;
}

const luaL_Reg lastar_find_methods[] = {
    {"find", find}, {"find_any", find_any}, {"find_costs", find_costs}, {"find_many", find_many},
    {NULL, NULL},
};
