/* What a game asks of a grid, short of a path. */
#include "binding.h"

typedef AstarStatus (*TripCheck)(const AstarGrid *, int32_t, int32_t, int32_t, int32_t,
                                 const AstarOptions *);

static int check_trip(lua_State *L, TripCheck check) {
    const Object *self = lastar_self(L, &lastar_grid_class, 6);
    AstarTrip trip = lastar_trip(L, 2, self->grid);
    Options options;
    lastar_options(L, 6, self->grid, &options);
    AstarStatus status = check(lastar_handle(L, self), trip.start.x, trip.start.y, trip.goal.x,
                               trip.goal.y, &options.raw);
    lua_pushboolean(L, lastar_check(L, status) == ASTAR_OK);
    return 1;
}

static int check_route(lua_State *L) { return check_trip(L, astar_check_route); }
static int check_line(lua_State *L) { return check_trip(L, astar_check_line); }
static int check_sight(lua_State *L) { return check_trip(L, astar_check_sight); }

typedef struct Viewer {
    AstarPoint at;
    Options options;
} Viewer;

static AstarStatus list_visible(const void *grid, const void *question, void *cells,
                                size_t capacity, size_t *count) {
    const Viewer *viewer = question;
    return astar_visible_cells(grid, viewer->at.x, viewer->at.y, &viewer->options.raw, cells,
                               capacity, count);
}

static int visible_cells(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    Viewer viewer;
    viewer.at = lastar_xy(L, 2, "x", "y", self->grid);
    lastar_options(L, 4, self->grid, &viewer.options);
    Listing cells;
    lastar_list(L, self, list_visible, &viewer, sizeof(AstarPoint), &cells);
    lastar_push_points(L, cells.items, cells.count);
    return 1;
}

static int return_verdict(lua_State *L, AstarStatus status, size_t failed) {
    lua_pushboolean(L, lastar_check(L, status) == ASTAR_OK);
    if (status == ASTAR_OK) return 1;
    lua_pushinteger(L, (lua_Integer)failed + 1);
    return 2;
}

/* The arguments of a question about the rest of a path. */
typedef struct Rest {
    const AstarGrid *grid;
    const AstarPath *path;
    size_t from;
    Options options;
} Rest;

static void read_rest(lua_State *L, Rest *rest) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    const Object *path = lastar_object(L, 2, "path", &lastar_path_class);
    int64_t length = (int64_t)astar_path_len(path->handle);
    if (length == 0) lastar_fail(L, ARGUMENT(2, "path"), "is empty");
    int64_t from = lua_isnil(L, 3) ? 1 : lastar_integer(L, 3, ARGUMENT(3, "from"), 1, length);
    rest->from = (size_t)from - 1;
    lastar_options(L, 4, self->grid, &rest->options);
    rest->grid = lastar_handle(L, self);
    rest->path = lastar_handle(L, path);
}

static int check_path(lua_State *L) {
    Rest rest;
    read_rest(L, &rest);
    size_t failed = 0;
    AstarStatus status =
        astar_check_path(rest.grid, rest.path, rest.from, &rest.options.raw, &failed);
    return return_verdict(L, status, failed);
}

static int measure_path(lua_State *L) {
    Rest rest;
    read_rest(L, &rest);
    uint64_t cost = 0;
    lastar_check(L, astar_measure_path(rest.grid, rest.path, rest.from, &rest.options.raw, &cost));
    lastar_push_cost(L, cost);
    return 1;
}

static int check_placement(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 5);
    AstarRect building = lastar_rect(L, 2, ARGUMENT(2, "building"), self->grid);
    Points starts;
    lastar_points(L, 3, ARGUMENT(3, "starts"), self->grid, &starts);
    Query query;
    lastar_query(L, 4, self->grid, &query);
    size_t failed = 0;
    AstarStatus status =
        astar_check_placement(lastar_handle(L, self), &building, starts.items, starts.count,
                              query.goals.items, query.goals.count, &query.options.raw, &failed);
    return return_verdict(L, status, failed);
}

static int placement_mask(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 6);
    Size building = lastar_size(L, 2);
    Points starts;
    lastar_points(L, 4, ARGUMENT(4, "starts"), self->grid, &starts);
    Query query;
    lastar_query(L, 5, self->grid, &query);
    Scratch scratch;
    uint8_t *mask = lastar_cells(L, &scratch, self->grid);
    AstarStatus status = astar_placement_mask(
        lastar_handle(L, self), building.width, building.height, starts.items, starts.count,
        query.goals.items, query.goals.count, &query.options.raw, mask,
        lastar_cell_count(self->grid));
    lastar_check(L, status);
    static const CellFormat booleans = {.bytes = 1, .push = lua_pushboolean};
    lastar_push_rows(L, self->grid, &booleans, mask);
    return 1;
}

static int nearest_walkable(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_grid_class, 4);
    AstarPoint at = lastar_xy(L, 2, "x", "y", self->grid);
    Options options;
    lastar_options(L, 4, self->grid, &options);
    AstarPoint nearest;
    AstarStatus status =
        astar_nearest_walkable(lastar_handle(L, self), at.x, at.y, &options.raw, &nearest);
    if (lastar_check(L, status) == ASTAR_OK) return lastar_push_xy(L, nearest);
    lua_pushnil(L);
    return 1 + lastar_push_reason(L, status);
}

const luaL_Reg lastar_question_methods[] = {
    {"check_route", check_route},
    {"check_line", check_line},
    {"check_sight", check_sight},
    {"visible_cells", visible_cells},
    {"check_path", check_path},
    {"measure_path", measure_path},
    {"check_placement", check_placement},
    {"placement_mask", placement_mask},
    {"nearest_walkable", nearest_walkable},
    {NULL, NULL},
};
