/* Turns the library's statuses into errors and reasons, and its numbers into Lua's. */
#include <stdio.h>

#include "binding.h"

void lastar_raise_last_error(lua_State *L, const char *note) {
    /* Copied before Lua allocates: a finalizer's own failure would overwrite the message. */
    char message[512];
    snprintf(message, sizeof message, "%s%s", astar_last_error(), note);
    luaL_error(L, "%s", message);
}

AstarStatus lastar_check(lua_State *L, AstarStatus status) {
    if (status < ASTAR_OK)
        lastar_raise_last_error(L, status == ASTAR_ERROR_BOUNDS ? " (counting from 0)" : "");
    return status;
}

static const char *reason(AstarStatus status) {
    switch (status) {
    case ASTAR_PARTIAL: return "partial";
    case ASTAR_NO_PATH: return "no path";
    case ASTAR_IN_PROGRESS: return "in progress";
    case ASTAR_STALE: return "stale";
    default: return astar_status_name(status);
    }
}

int lastar_push_reason(lua_State *L, AstarStatus status) {
    if (status == ASTAR_OK) return 0;
    lua_pushstring(L, reason(status));
    return 1;
}

void lastar_push_cost(lua_State *L, uint64_t cost) {
    /* A 32-bit lua_Integer cannot hold every cost; a double can. */
    if (cost == ASTAR_UNREACHABLE)
        lua_pushnil(L);
    else if (sizeof(lua_Integer) >= sizeof cost)
        lua_pushinteger(L, (lua_Integer)cost);
    else
        lua_pushnumber(L, (lua_Number)cost);
}

void lastar_push_hash(lua_State *L, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016llx", (unsigned long long)hash);
    lua_pushstring(L, digits);
}

AstarStatus lastar_list(lua_State *L, const Object *object, Lister lister, const void *question,
                        size_t item_size, Listing *listing) {
    int top = lua_gettop(L);
    size_t capacity = sizeof listing->scratch / item_size;
    /* More than twice only where a finalizer has changed the answer in between. */
    for (;; capacity = listing->count) {
        lua_settop(L, top);
        listing->items = lastar_array(L, &listing->scratch, capacity, item_size);
        AstarStatus status = lastar_check(L, lister(lastar_handle(L, object), question,
                                                    listing->items, capacity, &listing->count));
        if (listing->count <= capacity) return status;
    }
}
