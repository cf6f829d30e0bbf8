/* Checks single Lua values, and words the error for a bad one. */
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "binding.h"

static void push_name(lua_State *L, const Name *name) {
    if (!name->parent) {
        lua_pushstring(L, name->key);
        return;
    }
    push_name(L, name->parent);
    if (name->key)
        lua_pushfstring(L, ".%s", name->key);
    else
        lua_pushfstring(L, "[%d]", (int)name->number);
    lua_concat(L, 2);
}

int lastar_fail(lua_State *L, const Name *name, const char *format, ...) {
    luaL_checkstack(L, 8, NULL);
    push_name(L, name);
    lua_pushliteral(L, " ");
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(L, format, arguments);
    va_end(arguments);
    lua_concat(L, 3);

    while (name->parent) name = name->parent;
    if (name->number == 0) return luaL_error(L, "%s", lua_tostring(L, -1));
    return luaL_argerror(L, (int)name->number, lua_tostring(L, -1));
}

int lastar_expected(lua_State *L, int index, const Name *name, const char *expected) {
    const char *got = luaL_typename(L, index);
    if (lua_type(L, index) == LUA_TNUMBER) {
        lua_pushvalue(L, index);
        got = lua_tostring(L, -1);
    } else if (lua_type(L, index) == LUA_TSTRING) {
        got = lua_pushfstring(L, "'%s'", lua_tostring(L, index));
    }
    return lastar_fail(L, name, "must be %s, got %s", expected, got);
}

int64_t lastar_integer(lua_State *L, int index, const Name *name, int64_t low, int64_t high) {
    if (lua_type(L, index) == LUA_TNUMBER) {
        lua_Number number = lua_tonumber(L, index);
        /* NaN fails the comparisons, which must come before the cast. */
        if (number >= (lua_Number)low && number <= (lua_Number)high &&
            number == (lua_Number)(int64_t)number)
            return (int64_t)number;
    }
    char expected[80];
    snprintf(expected, sizeof expected, "a whole number from %lld to %lld", (long long)low,
             (long long)high);
    return lastar_expected(L, index, name, expected);
}

double lastar_number(lua_State *L, int index, const Name *name) {
    if (lua_type(L, index) != LUA_TNUMBER || !isfinite(lua_tonumber(L, index)))
        lastar_expected(L, index, name, "a finite number");
    return lua_tonumber(L, index);
}

double lastar_positive(lua_State *L, int index, const Name *name) {
    double number = lastar_number(L, index, name);
    if (number <= 0) lastar_expected(L, index, name, "more than 0");
    return number;
}

bool lastar_boolean(lua_State *L, int index, const Name *name) {
    if (!lua_isboolean(L, index)) lastar_expected(L, index, name, "true or false");
    return lua_toboolean(L, index);
}

bool lastar_is_text(lua_State *L, int index, const char *text) {
    return lua_type(L, index) == LUA_TSTRING && lua_rawlen(L, index) == strlen(text) &&
           strcmp(lua_tostring(L, index), text) == 0;
}

uint32_t lastar_choice(lua_State *L, int index, const Name *name, const Choice *choices) {
    for (const Choice *choice = choices; choice->name; choice++)
        if (lastar_is_text(L, index, choice->name)) return choice->value;

    lua_pushvalue(L, index);
    lua_pushfstring(L, "'%s'", choices->name);
    for (const Choice *choice = choices + 1; choice->name; choice++) {
        lua_pushfstring(L, "%s '%s'", choice[1].name ? "," : " or", choice->name);
        lua_concat(L, 2);
    }
    return (uint32_t)lastar_expected(L, -2, name, lua_tostring(L, -1));
}

void lastar_push_choice(lua_State *L, const Choice *choices, uint32_t value) {
    while (choices->name && choices->value != value) choices++;
    lua_pushstring(L, choices->name);
}

void lastar_table(lua_State *L, int index, const Name *name) {
    if (!lua_istable(L, index)) lastar_expected(L, index, name, "a table");
}
