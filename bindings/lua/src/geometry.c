/* Points and rectangles. Bounds are checked here, as the library's messages count from 0. */
#include "binding.h"

static int32_t coordinate(lua_State *L, int index, const Name *name, int32_t side) {
    if (side == 0) return (int32_t)lastar_integer(L, index, name, -INT32_MAX, INT32_MAX) - 1;
    return (int32_t)lastar_integer(L, index, name, 1, side) - 1;
}

int32_t lastar_coordinate_member(lua_State *L, int index, const Name *member, int32_t side) {
    lua_getfield(L, index, member->key);
    int32_t value = coordinate(L, -1, member, side);
    lua_pop(L, 1);
    return value;
}

AstarPoint lastar_xy(lua_State *L, int index, const char *x, const char *y, Size grid) {
    AstarPoint point;
    point.x = coordinate(L, index, ARGUMENT(index, x), grid.width);
    point.y = coordinate(L, index + 1, ARGUMENT(index + 1, y), grid.height);
    return point;
}

AstarPoint lastar_start(lua_State *L, int index, Size grid) {
    return lastar_xy(L, index, "start_x", "start_y", grid);
}

AstarTrip lastar_trip(lua_State *L, int index, Size grid) {
    AstarTrip trip;
    trip.start = lastar_start(L, index, grid);
    trip.goal = lastar_xy(L, index + 2, "goal_x", "goal_y", grid);
    return trip;
}

AstarPoint lastar_point(lua_State *L, int index, const Name *name, Size grid) {
    lastar_table(L, index, name);
    AstarPoint point;
    point.x = lastar_coordinate_member(L, index, MEMBER(name, "x"), grid.width);
    point.y = lastar_coordinate_member(L, index, MEMBER(name, "y"), grid.height);
    return point;
}

static int32_t extent(lua_State *L, int index, const Name *member, int32_t room) {
    int top = lua_gettop(L);
    int32_t cells = 1;
    /* Much Lua code writes `w` and `h`, and such a building would shrink to one cell unseen. */
    const char initial[] = {member->key[0], '\0'};
    if (lastar_push_member(L, index, member->key))
        cells = (int32_t)lastar_integer(L, -1, member, 1, room);
    else if (lastar_push_member(L, index, initial) && lua_tonumber(L, -1) > 1)
        lastar_fail(L, member->parent, "has '%s', but a rectangle needs '%s'", initial,
                    member->key);
    lua_settop(L, top);
    return cells;
}

AstarRect lastar_rect(lua_State *L, int index, const Name *name, Size grid) {
    AstarPoint corner = lastar_point(L, index, name, grid);
    AstarRect rect = {.x = corner.x, .y = corner.y};
    rect.width = extent(L, index, MEMBER(name, "width"), grid.width - corner.x);
    rect.height = extent(L, index, MEMBER(name, "height"), grid.height - corner.y);
    return rect;
}

AstarRect lastar_area(lua_State *L, int index, Size grid) {
    if (lua_isnil(L, index)) return (AstarRect){0, 0, grid.width, grid.height};
    return lastar_rect(L, index, ARGUMENT(index, "area"), grid);
}

static bool is_alone(lua_State *L, int index, const Name *name) {
    lastar_table(L, index, name);
    if (!lastar_push_member(L, index, "x") && !lastar_push_member(L, index, "y")) return false;
    lua_pop(L, 1);
    return true;
}

void *lastar_items(lua_State *L, int index, const Name *name, Size grid, ReadItem read,
                   size_t item_size, Scratch *scratch, size_t *count) {
    bool alone = is_alone(L, index, name);
    *count = alone ? 1 : lastar_list_length(L, index, name);
    char *items = lastar_array(L, scratch, *count, item_size);
    if (alone) {
        read(L, index, name, grid, items);
        return items;
    }
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, index, (int)i + 1);
        read(L, lua_gettop(L), ELEMENT(name, i + 1), grid, items + i * item_size);
        lua_pop(L, 1);
    }
    return items;
}

static void read_point(lua_State *L, int index, const Name *name, Size grid, void *point) {
    *(AstarPoint *)point = lastar_point(L, index, name, grid);
}

static void read_rect(lua_State *L, int index, const Name *name, Size grid, void *rect) {
    *(AstarRect *)rect = lastar_rect(L, index, name, grid);
}

void lastar_points(lua_State *L, int index, const Name *name, Size grid, Points *points) {
    points->items = lastar_items(L, index, name, grid, read_point, sizeof(AstarPoint),
                                 &points->scratch, &points->count);
}

void lastar_rects(lua_State *L, int index, const Name *name, Size grid, Rects *rects) {
    rects->items = lastar_items(L, index, name, grid, read_rect, sizeof(AstarRect), &rects->scratch,
                                &rects->count);
}

int lastar_push_xy(lua_State *L, AstarPoint point) {
    lua_pushinteger(L, (lua_Integer)point.x + 1);
    lua_pushinteger(L, (lua_Integer)point.y + 1);
    return 2;
}

int lastar_push_keys(lua_State *L, const char *x, const char *y) {
    lua_pushstring(L, x);
    lua_pushstring(L, y);
    return lua_gettop(L) - 1;
}

void lastar_push_point(lua_State *L, AstarPoint point, int keys) {
    lua_createtable(L, 0, 2);
    lua_pushvalue(L, keys);
    lua_pushinteger(L, (lua_Integer)point.x + 1);
    lua_rawset(L, -3);
    lua_pushvalue(L, keys + 1);
    lua_pushinteger(L, (lua_Integer)point.y + 1);
    lua_rawset(L, -3);
}

void lastar_push_points(lua_State *L, const AstarPoint *points, size_t count) {
    int keys = lastar_push_keys(L, "x", "y");
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lastar_push_point(L, points[i], keys);
        lua_rawseti(L, -2, (int)i + 1);
    }
}
