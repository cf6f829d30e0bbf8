/* astar.Field: one search that serves every unit. */
#include "binding.h"

/* About what a field takes for each position that it reaches. */
#define BYTES_PER_CELL 8

static int return_field(lua_State *L, Object *field, AstarField *handle, AstarStatus status,
                        const AstarOptions *options) {
    field->handle = handle;
    lastar_check(L, status);
    /* A movement range costs by its own size, and so must the collector's share of the work. */
    size_t cells = lastar_cell_count(field->grid);
    if (options->flags & ASTAR_LIMIT_COST)
        lastar_check(L, astar_field_cells(handle, NULL, 0, &cells));
    lastar_charge(L, cells, BYTES_PER_CELL);
    return 1;
}

static int field_to(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 3);
    Query query;
    lastar_query(L, 2, self->grid, &query);
    Object *field = lastar_new_object(L, &lastar_field_class, self->grid);
    AstarField *handle = NULL;
    AstarStatus status = astar_field_to(lastar_handle(L, self), query.goals.items,
                                        query.goals.count, &query.options.raw, &handle);
    return return_field(L, field, handle, status, &query.options.raw);
}

static int field_from(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    AstarPoint start = lastar_start(L, 2, self->grid);
    Options options;
    lastar_options(L, 4, self->grid, &options);
    Object *field = lastar_new_object(L, &lastar_field_class, self->grid);
    AstarField *handle = NULL;
    AstarStatus status =
        astar_field_from(lastar_handle(L, self), start.x, start.y, &options.raw, &handle);
    return return_field(L, field, handle, status, &options.raw);
}

static int update(lua_State *L) {
    lastar_check(L, astar_field_update(lastar_self(L, &lastar_field_class, 1)->handle));
    return 0;
}

static AstarStatus sample_one(lua_State *L, AstarSample *sample) {
    const Object *self = lastar_self(L, &lastar_field_class, 3);
    AstarPoint at = lastar_xy(L, 2, "x", "y", ANYWHERE);
    return lastar_check(L, astar_field_sample(lastar_handle(L, self), &at, 1, sample));
}

static int cost(lua_State *L) {
    AstarSample sample;
    AstarStatus status = sample_one(L, &sample);
    lastar_push_cost(L, sample.cost);
    return 1 + lastar_push_reason(L, status);
}

static int next(lua_State *L) {
    AstarSample sample;
    AstarStatus status = sample_one(L, &sample);
    lastar_push_xy(L, sample.next);
    return 2 + lastar_push_reason(L, status);
}

static int sample(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_field_class, 2);
    Points points;
    lastar_points(L, 2, ARGUMENT(2, "points"), ANYWHERE, &points);
    Scratch scratch;
    AstarSample *samples = lastar_array(L, &scratch, points.count, sizeof *samples);
    AstarStatus status = lastar_check(
        L, astar_field_sample(lastar_handle(L, self), points.items, points.count, samples));

    int keys = lastar_push_keys(L, "x", "y");
    lua_createtable(L, (int)points.count, 0);
    for (size_t i = 0; i < points.count; i++) {
        lua_createtable(L, 0, 2);
        lastar_push_point(L, samples[i].next, keys);
        lua_setfield(L, -2, "next");
        lastar_push_cost(L, samples[i].cost);
        lua_setfield(L, -2, "cost");
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1 + lastar_push_reason(L, status);
}

static int path(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_field_class, 4);
    AstarPoint at = lastar_xy(L, 2, "x", "y", self->grid);
    const Object *into = lastar_output_path(L, 4);
    AstarStatus status =
        astar_field_path(lastar_handle(L, self), at.x, at.y, lastar_handle(L, into));
    return lastar_return_path(L, into, status, !lua_isnil(L, 4));
}

static AstarStatus list_cells(const void *field, const void *unused, void *cells, size_t capacity,
                              size_t *count) {
    (void)unused;
    return astar_field_cells(field, cells, capacity, count);
}

static int cells(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_field_class, 1);
    Listing found;
    AstarStatus status = lastar_list(L, self, list_cells, NULL, sizeof(AstarPoint), &found);
    lastar_push_points(L, found.items, found.count);
    return 1 + lastar_push_reason(L, status);
}

static void free_field(void *field) { astar_field_free(field); }

static const luaL_Reg own_methods[] = {
    {"update", update}, {"cost", cost},   {"next", next}, {"sample", sample},
    {"path", path},     {"cells", cells}, {NULL, NULL},
};
static const luaL_Reg *const methods[] = {own_methods, NULL};
const Class lastar_field_class = {"astar.Field", free_field, methods, NULL, NULL};

const luaL_Reg lastar_field_methods[] = {
    {"field_to", field_to}, {"field_from", field_from}, {NULL, NULL},
};
