/* Converts between cells and the game's own units, such as pixels. */
#include "binding.h"

Vector lastar_spot(lua_State *L, int index, const World *world) {
    double x = lastar_number(L, index, ARGUMENT(index, "world_x"));
    double y = lastar_number(L, index + 1, ARGUMENT(index + 1, "world_y"));
    return (Vector){(x - world->origin.x) / world->scale.x, (y - world->origin.y) / world->scale.y};
}

int lastar_push_spot(lua_State *L, const World *world, Vector cells) {
    lua_pushnumber(L, cells.x * world->scale.x + world->origin.x);
    lua_pushnumber(L, cells.y * world->scale.y + world->origin.y);
    return 2;
}
