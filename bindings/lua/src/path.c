/* astar.Path */
#include "binding.h"

Object *lastar_push_path(lua_State *L) {
    Object *path = lastar_new_object(L, &lastar_path_class, ANYWHERE);
    lastar_adopt(L, path, astar_path_new());
    return path;
}

int lastar_new_path(lua_State *L) {
    lastar_push_path(L);
    return 1;
}

Object *lastar_output_path(lua_State *L, int index) {
    if (lua_isnil(L, index)) return lastar_push_path(L);
    lua_pushvalue(L, index);
    return lastar_object(L, index, "into", &lastar_path_class);
}

int lastar_return_path(lua_State *L, const Object *path, AstarStatus status, bool reused) {
    lastar_check(L, status);
    size_t length = astar_path_len(path->handle);
    if (length == 0) lua_pushnil(L);
    if (!reused) lastar_charge(L, length, sizeof(AstarPoint));
    return 1 + lastar_push_reason(L, status);
}

static const AstarPath *self_path(lua_State *L) {
    return lastar_self(L, &lastar_path_class, 2)->handle;
}

static int length(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)astar_path_len(self_path(L)));
    return 1;
}

static int cost(lua_State *L) {
    const AstarPath *path = self_path(L);
    lastar_push_cost(L, astar_path_len(path) ? astar_path_cost(path) : ASTAR_UNREACHABLE);
    return 1;
}

static int goal(lua_State *L) {
    const AstarPath *path = self_path(L);
    if (astar_path_len(path) == 0)
        lua_pushnil(L);
    else
        lua_pushinteger(L, (lua_Integer)astar_path_goal(path) + 1);
    return 1;
}

static int is_partial(lua_State *L) {
    lua_pushboolean(L, astar_path_status(self_path(L)) == ASTAR_PARTIAL);
    return 1;
}

static int point(lua_State *L) {
    const AstarPath *path = self_path(L);
    int64_t index = lastar_integer(L, 2, ARGUMENT(2, "index"), INT32_MIN, INT32_MAX);
    if (index >= 1 && (size_t)index <= astar_path_len(path))
        return lastar_push_xy(L, astar_path_points(path)[index - 1]);
    lua_pushnil(L);
    return 1;
}

static int element(lua_State *L) {
    const AstarPath *path = self_path(L);
    lua_Number index = lua_tonumber(L, 2);
    if (!(index >= 1 && index <= (lua_Number)astar_path_len(path)) ||
        index != (lua_Number)(size_t)index) {
        lua_pushnil(L);
        return 1;
    }
    AstarPoint at = astar_path_points(path)[(size_t)index - 1];
    lastar_push_point(L, at, lastar_push_keys(L, "x", "y"));
    return 1;
}

static int link_at(lua_State *L) {
    const AstarPath *path = self_path(L);
    int64_t index = lastar_integer(L, 2, ARGUMENT(2, "index"), INT32_MIN, INT32_MAX);
    uint32_t id = index >= 1 ? astar_path_link(path, (size_t)index - 1) : ASTAR_NO_LINK;
    if (id == ASTAR_NO_LINK)
        lua_pushnil(L);
    else
        lua_pushinteger(L, (lua_Integer)id);
    return 1;
}

/* With `false` rather than gaps, so that any serializer keeps it. */
static int links(lua_State *L) {
    const Object *path = lastar_self(L, &lastar_path_class, 1);
    lua_createtable(L, (int)astar_path_len(path->handle), 0);
    for (size_t i = 0; i < astar_path_len(lastar_handle(L, path)); i++) {
        uint32_t id = astar_path_link(path->handle, i);
        if (id == ASTAR_NO_LINK)
            lua_pushboolean(L, false);
        else
            lua_pushinteger(L, (lua_Integer)id);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static uint32_t *read_links(lua_State *L, int index, size_t count, Scratch *scratch) {
    const Name *name = ARGUMENT(index, "links");
    size_t given = lastar_list_length(L, index, name);
    if (given != count)
        lastar_fail(L, name, "must have %d entries, one a point, got %d", (int)count, (int)given);
    uint32_t *ids = lastar_array(L, scratch, count, sizeof *ids);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, index, (int)i + 1);
        ids[i] = lua_isboolean(L, -1) && !lua_toboolean(L, -1)
                     ? ASTAR_NO_LINK
                     : (uint32_t)lastar_integer(L, -1, ELEMENT(name, i + 1), 0, LAST_LINK);
        lua_pop(L, 1);
    }
    return ids;
}

static int assign(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_path_class, 6);
    Points saved;
    lastar_points(L, 2, ARGUMENT(2, "points"), (Size){MAX_SIDE, MAX_SIDE}, &saved);
    int64_t total = lua_isnil(L, 3) ? 0 : lastar_integer(L, 3, ARGUMENT(3, "cost"), 0, MAX_WHOLE);
    Scratch scratch;
    const uint32_t *ids = lua_isnil(L, 4) ? NULL : read_links(L, 4, saved.count, &scratch);
    int64_t index = lua_isnil(L, 5) ? 1 : lastar_integer(L, 5, ARGUMENT(5, "goal"), 1, INT32_MAX);
    bool partial = !lua_isnil(L, 6) && lastar_boolean(L, 6, ARGUMENT(6, "partial"));
    lastar_check(L, astar_path_restore(lastar_handle(L, self), saved.items, ids, saved.count,
                                       (uint64_t)total, (size_t)index - 1,
                                       partial ? ASTAR_PARTIAL : ASTAR_OK));
    lua_settop(L, 1);
    return 1;
}

static int points(lua_State *L) {
    const Object *path = lastar_self(L, &lastar_path_class, 1);
    int keys = lastar_push_keys(L, "x", "y");
    lua_createtable(L, (int)astar_path_len(lastar_handle(L, path)), 0);
    /* A finalizer may rewrite the path between any two points. */
    for (size_t i = 0; i < astar_path_len(lastar_handle(L, path)); i++) {
        lastar_push_point(L, astar_path_points(path->handle)[i], keys);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static void free_path(void *path) { astar_path_free(path); }

static const luaL_Reg own_methods[] = {
    {"cost", cost},     {"goal", goal},     {"is_partial", is_partial},
    {"point", point},   {"points", points}, {"link", link_at},
    {"links", links},   {"assign", assign}, {NULL, NULL},
};
static const luaL_Reg *const methods[] = {own_methods, NULL};
const Class lastar_path_class = {"astar.Path", free_path, methods, length, element};
