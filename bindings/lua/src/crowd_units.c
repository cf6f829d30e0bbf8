/* Adds, changes, moves and removes the units of a crowd. */
#include "crowd.h"

#define MAX_SPEED (2 * ASTAR_CELL)
#define MIN_RADIUS (ASTAR_CELL / 8)

static const char *const keys[] = {
    "speed", "radius", "mover", "team", "ghost", "holds", "slowed", "swaps", "waits_at_links", NULL,
};

static const Choice flags[] = {
    {"ghost", ASTAR_UNIT_GHOST},
    {"holds", ASTAR_UNIT_HOLDS},
    {"slowed", ASTAR_UNIT_SLOWED},
    {"swaps", ASTAR_UNIT_SWAPS},
    {"waits_at_links", ASTAR_UNIT_WAITS_AT_LINKS},
    {NULL, 0},
};

uint32_t lastar_unit_id(lua_State *L, int index, const Name *name) {
    return (uint32_t)lastar_integer(L, index, name, 0, LAST_UNIT);
}

int32_t lastar_places(lua_State *L, double cells, const Name *name) {
    /* Exact, since ASTAR_CELL is a power of two: a fused multiply-add rounds no differently. */
    double places = cells * ASTAR_CELL;
    if (!(places > -INT32_MAX && places < INT32_MAX)) lastar_fail(L, name, "is far too large");
    return (int32_t)(places < 0 ? places - 0.5 : places + 0.5);
}

static uint32_t read_speed(lua_State *L, const Name *name, const Settings *settings) {
    double cell_a_tick = settings->world.step * settings->tick_rate;
    double speed = lastar_number(L, -1, name);
    int32_t places = lastar_places(L, speed / cell_a_tick, name);
    if (speed != 0 && (places < 1 || places > MAX_SPEED))
        lastar_fail(L, name, "must be 0, or from %f to %f, which is two cells a tick; got %f",
                    cell_a_tick / ASTAR_CELL, 2 * cell_a_tick, speed);
    return (uint32_t)places;
}

static uint32_t read_radius(lua_State *L, const Name *name, const World *world) {
    double radius = lastar_number(L, -1, name);
    int32_t places = lastar_places(L, radius / world->step, name);
    if (places < MIN_RADIUS)
        lastar_fail(L, name, "must be at least %f, which is an eighth of a cell; got %f",
                    world->step / 8, radius);
    return (uint32_t)places;
}

static AstarUnit read_unit(lua_State *L, int index, const Object *self) {
    Settings settings = lastar_crowd(L, self)->settings;
    const Name *name = ARGUMENT(index, "unit");
    lastar_record(L, index, name, keys);
    AstarUnit unit = {.struct_size = sizeof unit};
    lua_getfield(L, index, "speed");
    unit.speed = read_speed(L, MEMBER(name, "speed"), &settings);
    if (lastar_push_member(L, index, "radius"))
        unit.radius = read_radius(L, MEMBER(name, "radius"), &settings.world);
    unit.mover = lastar_optional_member(L, index, MEMBER(name, "mover"), 0, LAST_MOVER);
    unit.team = lastar_optional_member(L, index, MEMBER(name, "team"), 0, UINT32_MAX);
    for (const Choice *flag = flags; flag->name; flag++)
        if (lastar_boolean_member(L, index, MEMBER(name, flag->name))) unit.flags |= flag->value;
    return unit;
}

static void check_unit(lua_State *L, AstarStatus status, const AstarUnit *unit) {
    if (status == ASTAR_ERROR_ARGUMENT && unit->radius != 0)
        lastar_raise_last_error(L, " (a cell counts as 65536)");
    lastar_check(L, status);
}

/* The lowest follows from the poses alone, so a loaded crowd hands out what the saved one does. */
static uint32_t lowest_free_id(Crowd *crowd) {
    size_t count;
    const AstarPose *poses = astar_crowd_poses(crowd->raw, &count);
    while (crowd->taken_below < count && poses[crowd->taken_below].state != ASTAR_STATE_ABSENT)
        crowd->taken_below++;
    return crowd->taken_below;
}

static int add(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_crowd_class, 4);
    AstarPoint at = lastar_xy(L, 2, "x", "y", self->grid);
    AstarUnit unit = read_unit(L, 4, self);
    Crowd *crowd = lastar_crowd(L, self);
    uint32_t id = lowest_free_id(crowd);
    check_unit(L, astar_crowd_add(crowd->raw, id, &unit, at.x, at.y), &unit);
    lua_pushinteger(L, (lua_Integer)id);
    return 1;
}

static int set_unit(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_crowd_class, 3);
    uint32_t id = lastar_unit_id(L, 2, ARGUMENT(2, "id"));
    AstarUnit unit = read_unit(L, 3, self);
    check_unit(L, astar_crowd_change(lastar_raw_crowd(L, self), id, &unit), &unit);
    return 0;
}

static int set_place(lua_State *L) {
    const Crowd *crowd = lastar_self(L, &lastar_crowd_class, 4)->handle;
    uint32_t id = lastar_unit_id(L, 2, ARGUMENT(2, "id"));
    Vector spot = lastar_spot(L, 3, &crowd->settings.world);
    int32_t x = lastar_places(L, spot.x, ARGUMENT(3, "world_x"));
    int32_t y = lastar_places(L, spot.y, ARGUMENT(4, "world_y"));
    lastar_check(L, astar_crowd_set_place(crowd->raw, id, x, y));
    return 0;
}

static int remove_unit(lua_State *L) {
    Crowd *crowd = lastar_self(L, &lastar_crowd_class, 2)->handle;
    uint32_t id = lastar_unit_id(L, 2, ARGUMENT(2, "id"));
    lastar_check(L, astar_crowd_remove(crowd->raw, id));
    if (id < crowd->taken_below) crowd->taken_below = id;
    lastar_forget_changes_of(&crowd->changes, id);
    return 0;
}

const luaL_Reg lastar_unit_methods[] = {
    {"add", add}, {"set_unit", set_unit}, {"set_place", set_place}, {"remove", remove_unit},
    {NULL, NULL},
};
