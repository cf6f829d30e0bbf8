/* Reads and edits a grid's three layers of cells: blocked flags, terrain and sides. */
#include "binding.h"

/* The layer of sides has wider cells, so its four calls are made by name. */
typedef struct Layer {
    const char *name;
    CellFormat format;
    AstarStatus (*set)(AstarGrid *, int32_t, int32_t, uint8_t);
    AstarStatus (*fill)(AstarGrid *, const AstarRect *, uint8_t);
    AstarStatus (*write)(AstarGrid *, const AstarRect *, const uint8_t *, size_t);
    AstarStatus (*read)(const AstarGrid *, const AstarRect *, uint8_t *, size_t);
} Layer;

static uint16_t blocked_from_lua(lua_State *L, const Name *name) {
    if (lua_isboolean(L, -1)) return (uint16_t)lua_toboolean(L, -1);
    if (lua_type(L, -1) != LUA_TNUMBER) lastar_expected(L, -1, name, "true, false or a number");
    /* Wide enough for a tile ID with its flip bits. */
    return lastar_integer(L, -1, name, INT32_MIN, UINT32_MAX) != 0;
}

static uint16_t terrain_from_lua(lua_State *L, const Name *name) {
    return (uint16_t)lastar_integer(L, -1, name, 0, UINT8_MAX);
}

static uint16_t sides_from_lua(lua_State *L, const Name *name) {
    return (uint16_t)lastar_integer(L, -1, name, 0, UINT16_MAX);
}

static void number_to_lua(lua_State *L, int number) { lua_pushinteger(L, number); }

static int terrain_letter(int letter) { return letter >= '0' && letter <= '9' ? letter - '0' : -1; }

static int blocked_letter(int letter) {
    if (letter == '#') return 1;
    if (letter == '.' || letter == ' ') return 0;
    return terrain_letter(letter) > 0 ? 1 : terrain_letter(letter);
}

static const Layer blocked = {
    .name = "blocked",
    .format = {1, blocked_from_lua, lua_pushboolean, blocked_letter, "'#', '.', a space, a digit"},
    .set = astar_set_blocked,
    .fill = astar_fill_blocked,
    .write = astar_write_blocked,
    .read = astar_read_blocked,
};
static const Layer terrain = {
    .name = "terrain",
    .format = {1, terrain_from_lua, number_to_lua, terrain_letter, "a digit"},
    .set = astar_set_terrain,
    .fill = astar_fill_terrain,
    .write = astar_write_terrain,
    .read = astar_read_terrain,
};
static const Layer sides = {
    .name = "sides",
    .format = {2, sides_from_lua, number_to_lua, NULL, NULL},
};

static void read_cells(lua_State *L, const Object *self, const Layer *layer, AstarRect area,
                       void *cells) {
    const AstarGrid *grid = lastar_handle(L, self);
    size_t count = lastar_cell_count((Size){area.width, area.height});
    lastar_check(L, layer == &sides ? astar_read_sides(grid, &area, cells, count)
                                    : layer->read(grid, &area, cells, count));
}

static int get_cell(lua_State *L, const Layer *layer) {
    const Object *self = lastar_self(L, &lastar_grid_class, 3);
    AstarPoint at = lastar_xy(L, 2, "x", "y", self->grid);
    uint16_t cell = 0;
    read_cells(L, self, layer, (AstarRect){at.x, at.y, 1, 1}, &cell);
    layer->format.push(L, lastar_cell(&layer->format, &cell, 0));
    return 1;
}

static int set_cell(lua_State *L, const Layer *layer) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    AstarPoint at = lastar_xy(L, 2, "x", "y", self->grid);
    uint16_t cell = layer->format.read(L, ARGUMENT(4, layer->name));
    AstarGrid *grid = lastar_handle(L, self);
    lastar_check(L, layer == &sides ? astar_set_sides(grid, at.x, at.y, cell)
                                    : layer->set(grid, at.x, at.y, (uint8_t)cell));
    return 0;
}

static int fill_area(lua_State *L, const Layer *layer) {
    const Object *self = lastar_self(L, &lastar_grid_class, 3);
    AstarRect area = lastar_area(L, 2, self->grid);
    uint16_t cell = layer->format.read(L, ARGUMENT(3, layer->name));
    AstarGrid *grid = lastar_handle(L, self);
    lastar_check(L, layer == &sides ? astar_fill_sides(grid, &area, cell)
                                    : layer->fill(grid, &area, (uint8_t)cell));
    return 0;
}

static Size measure_rows(lua_State *L, int index, const Layer *layer) {
    lastar_list_length(L, index, ARGUMENT(index, "rows"));
    return lastar_measure_rows(L, index, ARGUMENT(index, "rows"), &layer->format);
}

static void write_rows(lua_State *L, int index, const Object *self, const Layer *layer,
                       AstarRect area) {
    Size size = {area.width, area.height};
    size_t count = lastar_cell_count(size);
    Scratch scratch;
    void *cells = lastar_array(L, &scratch, count, layer->format.bytes);
    lastar_read_rows(L, index, ARGUMENT(index, "rows"), size, &layer->format, cells);
    AstarGrid *grid = lastar_handle(L, self);
    lastar_check(L, layer == &sides ? astar_write_sides(grid, &area, cells, count)
                                    : layer->write(grid, &area, cells, count));
}

static int write_area(lua_State *L, const Layer *layer) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    AstarRect area = lastar_area(L, 2, self->grid);
    Size size = measure_rows(L, 3, layer);
    if (size.width != area.width || size.height != area.height)
        lastar_fail(L, ARGUMENT(3, "rows"), "must be %d rows of %d cells, got %d of %d",
                    (int)area.height, (int)area.width, (int)size.height, (int)size.width);
    write_rows(L, 3, self, layer, area);
    return 0;
}

static int read_area(lua_State *L, const Layer *layer) {
    const Object *self = lastar_self(L, &lastar_grid_class, 2);
    AstarRect area = lastar_area(L, 2, self->grid);
    Size size = {area.width, area.height};
    Scratch scratch;
    void *cells = lastar_array(L, &scratch, lastar_cell_count(size), layer->format.bytes);
    read_cells(L, self, layer, area, cells);
    lastar_push_rows(L, size, &layer->format, cells);
    return 1;
}

int lastar_grid_from_rows(lua_State *L) {
    lua_settop(L, 2);
    Size size = measure_rows(L, 1, &blocked);
    const Object *grid = lastar_push_grid(L, size, 0);
    write_rows(L, 1, grid, &blocked, (AstarRect){0, 0, size.width, size.height});
    lua_settop(L, 3);
    return 1;
}

static int is_blocked(lua_State *L) { return get_cell(L, &blocked); }
static int set_blocked(lua_State *L) { return set_cell(L, &blocked); }
static int fill_blocked(lua_State *L) { return fill_area(L, &blocked); }
static int write_blocked(lua_State *L) { return write_area(L, &blocked); }
static int read_blocked(lua_State *L) { return read_area(L, &blocked); }
static int get_terrain(lua_State *L) { return get_cell(L, &terrain); }
static int set_terrain(lua_State *L) { return set_cell(L, &terrain); }
static int fill_terrain(lua_State *L) { return fill_area(L, &terrain); }
static int write_terrain(lua_State *L) { return write_area(L, &terrain); }
static int read_terrain(lua_State *L) { return read_area(L, &terrain); }
static int get_sides(lua_State *L) { return get_cell(L, &sides); }
static int set_sides(lua_State *L) { return set_cell(L, &sides); }
static int fill_sides(lua_State *L) { return fill_area(L, &sides); }
static int write_sides(lua_State *L) { return write_area(L, &sides); }
static int read_sides(lua_State *L) { return read_area(L, &sides); }

const luaL_Reg lastar_cell_methods[] = {
    {"is_blocked", is_blocked},       {"terrain", get_terrain},
    {"set_blocked", set_blocked},     {"set_terrain", set_terrain},
    {"fill_blocked", fill_blocked},   {"fill_terrain", fill_terrain},
    {"write_blocked", write_blocked}, {"write_terrain", write_terrain},
    {"read_blocked", read_blocked},   {"read_terrain", read_terrain},
    {"sides", get_sides},             {"set_sides", set_sides},
    {"fill_sides", fill_sides},       {"write_sides", write_sides},
    {"read_sides", read_sides},       {NULL, NULL},
};
