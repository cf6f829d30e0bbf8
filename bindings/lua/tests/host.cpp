// Runs a script with the module compiled in, and lets the script make Lua's allocations fail.
#include <cstdio>
#include <cstdlib>
#include <lua.hpp>

#include "astar_lua.h"

namespace {

lua_Integer allocations_left = -1;  // negative: no limit

void *allocate(void *, void *block, size_t old_size, size_t new_size) {
    if (new_size == 0) {
        std::free(block);
        return nullptr;
    }
    if (!block || new_size > old_size) {
        if (allocations_left == 0) return nullptr;
        if (allocations_left > 0) allocations_left--;
    }
    return std::realloc(block, new_size);
}

// pcall_with_limit(allocations, f, ...). The script cannot set the limit round a pcall of its own,
// since calling pcall may itself need a larger stack.
int pcall_with_limit(lua_State *L) {
    allocations_left = luaL_checkinteger(L, 1);
    const bool failed = lua_pcall(L, lua_gettop(L) - 2, 1, 0) != 0;
    allocations_left = -1;
    lua_pushboolean(L, !failed);
    lua_insert(L, -2);
    return 2;
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 2) {
        std::fputs("Usage: host SCRIPT\n", stderr);
        return 2;
    }
#if LUA_VERSION_NUM >= 505
    lua_State *L = lua_newstate(allocate, nullptr, 0);
#else
    lua_State *L = lua_newstate(allocate, nullptr);
#endif
    luaL_openlibs(L);
    astar_lua_preload(L);
    lua_register(L, "pcall_with_limit", pcall_with_limit);
    const bool failed = luaL_dofile(L, argv[1]);
    if (failed) std::fprintf(stderr, "%s\n", lua_tostring(L, -1));
    lua_close(L);
    return failed ? 1 : 0;
}
