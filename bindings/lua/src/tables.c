/* Checks tables that serve as records or lists, so that no misspelt or stray key goes unseen. */
#include "binding.h"

/* Describes the key that lua_next has just left under its value. */
static const char *describe_key(lua_State *L) {
    if (!lua_isstring(L, -2)) return lua_pushfstring(L, "of type %s", luaL_typename(L, -2));
    const char *format = lua_type(L, -2) == LUA_TSTRING ? "'%s'" : "[%s]";
    lua_pushvalue(L, -2);
    return lua_pushfstring(L, format, lua_tostring(L, -1));
}

static void fail_for_unknown_key(lua_State *L, const Name *name, const char *const *keys) {
    const char *unknown = describe_key(L);
    lua_pushstring(L, *keys);
    while (*++keys) {
        lua_pushfstring(L, ", %s", *keys);
        lua_concat(L, 2);
    }
    lastar_fail(L, name, "has the unknown key %s; it takes %s", unknown, lua_tostring(L, -1));
}

void lastar_record(lua_State *L, int index, const Name *name, const char *const *keys) {
    lastar_table(L, index, name);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const char *const *key = keys;
        while (*key && !lastar_is_text(L, -2, *key)) key++;
        if (!*key) fail_for_unknown_key(L, name, keys);
    }
}

bool lastar_push_member(lua_State *L, int index, const char *key) {
    lua_getfield(L, index, key);
    if (!lua_isnil(L, -1)) return true;
    lua_pop(L, 1);
    return false;
}

uint32_t lastar_optional_member(lua_State *L, int index, const Name *member, int64_t low,
                                int64_t high) {
    if (!lastar_push_member(L, index, member->key)) return (uint32_t)low;
    uint32_t value = (uint32_t)lastar_integer(L, -1, member, low, high);
    lua_pop(L, 1);
    return value;
}

uint32_t lastar_choice_member(lua_State *L, int index, const Name *member, const Choice *choices) {
    if (!lastar_push_member(L, index, member->key)) return 0;
    uint32_t value = lastar_choice(L, -1, member, choices);
    lua_pop(L, 1);
    return value;
}

bool lastar_boolean_member(lua_State *L, int index, const Name *member) {
    if (!lastar_push_member(L, index, member->key)) return false;
    bool value = lastar_boolean(L, -1, member);
    lua_pop(L, 1);
    return value;
}

size_t lastar_list_length(lua_State *L, int index, const Name *name) {
    lastar_table(L, index, name);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    size_t length = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) length++;
    /* With `length` keys in all, any stray key or gap leaves one of 1 to `length` out. */
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        lua_Number key = lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
        if (key < 1 || key > (lua_Number)length || key != (lua_Number)(size_t)key)
            lastar_fail(L, name, "must be a list from 1 without gaps, but has the key %s",
                        describe_key(L));
    }
    return length;
}

void lastar_set_integer(lua_State *L, const char *key, uint32_t value) {
    lastar_push_cost(L, value);
    lua_setfield(L, -2, key);
}

void lastar_push_ids(lua_State *L, const uint32_t *ids, size_t count) {
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(L, (lua_Integer)ids[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

void *lastar_array(lua_State *L, Scratch *scratch, size_t count, size_t element_size) {
    if (count <= sizeof *scratch / element_size) return scratch;
    if (count > SIZE_MAX / element_size) luaL_error(L, "not enough memory");
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return lua_newuserdata(L, count * element_size);
}
