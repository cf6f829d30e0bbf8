/* Reads where the units of a crowd are, and what they are doing. */
#include "crowd.h"

static const Choice states[] = {
    {"idle", ASTAR_STATE_IDLE},         {"walking", ASTAR_STATE_WALKING},
    {"crossing", ASTAR_STATE_CROSSING}, {"arrived", ASTAR_STATE_ARRIVED},
    {"blocked", ASTAR_STATE_BLOCKED},   {NULL, 0},
};

int lastar_push_state(lua_State *L, uint32_t state, uint32_t detail) {
    lastar_push_choice(L, states, state);
    if (state == ASTAR_STATE_ARRIVED)
        lua_pushinteger(L, (lua_Integer)detail + 1);
    else if (state == ASTAR_STATE_CROSSING)
        lua_pushinteger(L, (lua_Integer)detail);
    else
        lua_pushnil(L);
    return 2;
}

static const Crowd *self_crowd(lua_State *L) {
    return lastar_self(L, &lastar_crowd_class, 2)->handle;
}

static AstarPose any_pose(lua_State *L, const Crowd *crowd) {
    uint32_t id = lastar_unit_id(L, 2, ARGUMENT(2, "id"));
    size_t count;
    const AstarPose *poses = astar_crowd_poses(crowd->raw, &count);
    return id < count ? poses[id] : (AstarPose){.state = ASTAR_STATE_ABSENT};
}

static AstarPose present_pose(lua_State *L, const Crowd *crowd) {
    AstarPose pose = any_pose(L, crowd);
    if (pose.state == ASTAR_STATE_ABSENT)
        lastar_expected(L, 2, ARGUMENT(2, "id"), "that of a unit in the crowd");
    return pose;
}

static int state(lua_State *L) {
    AstarPose pose = any_pose(L, self_crowd(L));
    return lastar_push_state(L, pose.state, pose.detail);
}

static int place(lua_State *L) {
    const Crowd *crowd = self_crowd(L);
    AstarPose pose = present_pose(L, crowd);
    Vector cells = {(pose.place.x - pose.velocity.x * crowd->lag) / ASTAR_CELL,
                    (pose.place.y - pose.velocity.y * crowd->lag) / ASTAR_CELL};
    return lastar_push_spot(L, &crowd->settings.world, cells);
}

static int velocity(lua_State *L) {
    const Crowd *crowd = self_crowd(L);
    AstarPose pose = present_pose(L, crowd);
    const Settings *settings = &crowd->settings;
    lua_pushnumber(L, pose.velocity.x * settings->world.scale.x * settings->tick_rate / ASTAR_CELL);
    lua_pushnumber(L, pose.velocity.y * settings->world.scale.y * settings->tick_rate / ASTAR_CELL);
    return 2;
}

static int position(lua_State *L) {
    AstarPose pose = present_pose(L, self_crowd(L));
    return lastar_push_xy(L, pose.position);
}

static int path(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_crowd_class, 3);
    uint32_t id = lastar_unit_id(L, 2, ARGUMENT(2, "id"));
    const Object *into = lastar_output_path(L, 3);
    AstarStatus status = astar_crowd_path(lastar_raw_crowd(L, self), id, lastar_handle(L, into));
    return lastar_return_path(L, into, status, !lua_isnil(L, 3));
}

static AstarStatus list_within(const void *crowd, const void *area, void *ids, size_t capacity,
                               size_t *count) {
    return astar_crowd_within(((const Crowd *)crowd)->raw, area, ids, capacity, count);
}

static int within(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_crowd_class, 2);
    AstarRect area = lastar_area(L, 2, self->grid);
    Listing ids;
    lastar_list(L, self, list_within, &area, sizeof(uint32_t), &ids);
    lastar_push_ids(L, ids.items, ids.count);
    return 1;
}

static int32_t clamped(double cells, int32_t side) {
    return cells < 0 ? 0 : cells < side ? (int32_t)cells : side - 1;
}

static int nearest_cell(lua_State *L) {
    const Object *self = lastar_self(L, &lastar_crowd_class, 3);
    const World *world = &lastar_crowd(L, self)->settings.world;
    Vector spot = lastar_spot(L, 2, world);
    AstarPoint cell;
    if (world->layout != 0) {
        lastar_check(L, astar_hex_at(world->layout, world->reach, spot.x, spot.y, &cell));
        spot = (Vector){cell.x, cell.y};
    }
    cell = (AstarPoint){clamped(spot.x, self->grid.width), clamped(spot.y, self->grid.height)};
    return lastar_push_xy(L, cell);
}

const luaL_Reg lastar_pose_methods[] = {
    {"state", state}, {"place", place},   {"velocity", velocity},         {"position", position},
    {"path", path},   {"within", within}, {"nearest_cell", nearest_cell}, {NULL, NULL},
};
