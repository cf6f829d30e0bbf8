/* astar.Grid: making one, and what it says of itself. Other files add its other methods. */
#include "binding.h"

/* About what a grid takes once it has served a search. */
#define BYTES_PER_CELL 16

Size lastar_size(lua_State *L, int index) {
    Size size;
    size.width = (int32_t)lastar_integer(L, index, ARGUMENT(index, "width"), 1, MAX_SIDE);
    size.height = (int32_t)lastar_integer(L, index + 1, ARGUMENT(index + 1, "height"), 1, MAX_SIDE);
    return size;
}

Object *lastar_push_grid(lua_State *L, Size size, uint32_t layout) {
    Object *grid = lastar_new_object(L, &lastar_grid_class, size);
    lastar_adopt(L, grid,
                 layout ? astar_grid_new_hex(size.width, size.height, layout)
                        : astar_grid_new(size.width, size.height));
    lastar_charge(L, lastar_cell_count(size), BYTES_PER_CELL);
    return grid;
}

int lastar_new_grid(lua_State *L) {
    lastar_push_grid(L, lastar_size(L, 1), 0);
    return 1;
}

int lastar_new_hex_grid(lua_State *L) {
    lua_settop(L, 3);
    Size size = lastar_size(L, 1);
    lastar_push_grid(L, size, lastar_choice(L, 3, ARGUMENT(3, "layout"), lastar_hex_layouts));
    return 1;
}

static int clone(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 1);
    Object *copy = lastar_new_object(L, &lastar_grid_class, self->grid);
    lastar_adopt(L, copy, astar_grid_clone(lastar_handle(L, self)));
    lastar_charge(L, lastar_cell_count(self->grid), BYTES_PER_CELL);
    return 1;
}

static int sync_from(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    const Object *source = lastar_object(L, 2, "source", &lastar_grid_class);
    lastar_check(L, astar_grid_sync(lastar_handle(L, self), lastar_handle(L, source)));
    return 0;
}

static int set_cache_limit(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    uint64_t bytes = (uint64_t)lastar_integer(L, 2, ARGUMENT(2, "bytes"), 0, MAX_WHOLE);
    size_t limit = (size_t)bytes == bytes ? (size_t)bytes : SIZE_MAX;
    lastar_check(L, astar_set_cache_limit(lastar_handle(L, self), limit));
    return 0;
}

static const AstarGrid *self_grid(lua_State *L) {
    return lastar_self(L, &lastar_grid_class, 1)->handle;
}

static int width(lua_State *L) {
    lua_pushinteger(L, astar_grid_width(self_grid(L)));
    return 1;
}

static int height(lua_State *L) {
    lua_pushinteger(L, astar_grid_height(self_grid(L)));
    return 1;
}

static int layout(lua_State *L) {
    lastar_push_choice(L, lastar_hex_layouts, astar_grid_layout(self_grid(L)));
    return 1;
}

static int revision(lua_State *L) {
    lastar_push_cost(L, astar_grid_revision(self_grid(L)));
    return 1;
}

static int hash(lua_State *L) {
    lastar_push_hash(L, astar_grid_hash(self_grid(L)));
    return 1;
}

static void free_grid(void *grid) { astar_grid_free(grid); }

static const luaL_Reg own_methods[] = {
    {"clone", clone},   {"sync_from", sync_from}, {"set_cache_limit", set_cache_limit},
    {"width", width},   {"height", height},       {"layout", layout},
    {"hash", hash},     {"revision", revision},   {NULL, NULL},
};
static const luaL_Reg *const methods[] = {
    own_methods,          lastar_cell_methods,     lastar_crossing_methods,
    lastar_mover_methods, lastar_find_methods,     lastar_search_methods,
    lastar_field_methods, lastar_question_methods, lastar_crowd_methods,
    NULL,
};
const Class lastar_grid_class = {"astar.Grid", free_grid, methods, NULL, NULL};
