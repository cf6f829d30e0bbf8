/* Userdata that own one of the library's handles. */
#include "binding.h"

/* Lua 5.1 lacks this request and answers -1, though LuaJIT may be what loads its build. */
#ifndef LUA_GCISRUNNING
#define LUA_GCISRUNNING 9
#endif

/* lua_gc is variadic, and reads the size of a step as a size_t of bytes from Lua 5.5 on. */
#if LUA_VERSION_NUM >= 505
#define STEP_OF(kilobytes) ((size_t)(kilobytes) * 1024)
#else
#define STEP_OF(kilobytes) (kilobytes)
#endif

void lastar_set_functions(lua_State *L, const luaL_Reg *functions) {
    for (; functions->name; functions++) {
        lua_pushcfunction(L, functions->func);
        lua_setfield(L, -2, functions->name);
    }
}

static Object *to_object(lua_State *L, int index, const char *class_name) {
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) return NULL;
    luaL_getmetatable(L, class_name);
    bool matches = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return matches ? lua_touserdata(L, index) : NULL;
}

static Object *check_class(lua_State *L, int index, const char *name, const char *class_name) {
    Object *object = to_object(L, index, class_name);
    if (!object) {
        lua_pushvalue(L, index);
        lastar_expected(L, -2, ARGUMENT(index, name), lua_pushfstring(L, "an %s", class_name));
    }
    return object;
}

void lastar_close(Object *object) {
    object->type->free(object->handle);
    object->handle = NULL;
}

/* Its upvalue is the name of its class. */
static int close_method(lua_State *L) {
    lua_settop(L, 1);
    lastar_close(check_class(L, 1, "self", lua_tostring(L, lua_upvalueindex(1))));
    return 0;
}

static void set_close_method(lua_State *L, const Class *type, const char *key) {
    lua_pushstring(L, type->name);
    lua_pushcclosure(L, close_method, 1);
    lua_setfield(L, -2, key);
}

/* Its upvalues are the methods, and the class's `element`. */
static int index_method(lua_State *L) {
    if (lua_type(L, 2) == LUA_TNUMBER) return lua_tocfunction(L, lua_upvalueindex(2))(L);
    lua_settop(L, 2);
    lua_rawget(L, lua_upvalueindex(1));
    return 1;
}

static void push_metatable(lua_State *L, const Class *type) {
    if (lastar_push_member(L, LUA_REGISTRYINDEX, type->name)) return;

    lua_newtable(L);
    lua_newtable(L);
    for (const luaL_Reg *const *methods = type->methods; *methods; methods++)
        lastar_set_functions(L, *methods);
    set_close_method(L, type, "close");
    if (type->element) {
        lua_pushcfunction(L, type->element);
        lua_pushcclosure(L, index_method, 2);
    }
    lua_setfield(L, -2, "__index");
    set_close_method(L, type, "__gc");
    set_close_method(L, type, "__close");
    if (type->length) {
        lua_pushcfunction(L, type->length);
        lua_setfield(L, -2, "__len");
    }
    lua_pushstring(L, type->name);
    lua_setfield(L, -2, "__name");
    /* Out of a script's reach, the metatable cannot be put on a userdata of another kind. */
    lua_pushstring(L, type->name);
    lua_setfield(L, -2, "__metatable");

    /* Only a whole metatable is registered, and only one: a finalizer may have been quicker. */
    if (lastar_push_member(L, LUA_REGISTRYINDEX, type->name)) {
        lua_remove(L, -2);
        return;
    }
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, type->name);
}

Object *lastar_new_object(lua_State *L, const Class *type, Size grid) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    Object *object = lua_newuserdata(L, sizeof *object);
    *object = (Object){NULL, type, grid};
    push_metatable(L, type);
    lua_setmetatable(L, -2);
    return object;
}

void lastar_adopt(lua_State *L, Object *object, void *handle) {
    if (!handle) lastar_raise_last_error(L, "");
    object->handle = handle;
}

Object *lastar_object(lua_State *L, int index, const char *name, const Class *type) {
    Object *object = check_class(L, index, name, type->name);
    if (!object->handle) lastar_fail(L, ARGUMENT(index, name), "is a closed %s", type->name);
    return object;
}

Object *lastar_self(lua_State *L, const Class *type, int arguments) {
    lua_settop(L, arguments);
    return lastar_object(L, 1, "self", type);
}

void *lastar_handle(lua_State *L, const Object *object) {
    if (!object->handle) luaL_error(L, "the %s was closed during the call", object->type->name);
    return object->handle;
}

void lastar_charge(lua_State *L, size_t count, size_t element_size) {
    int kilobytes = (int)((uint64_t)count * element_size / 1024);
    if (kilobytes == 0 || lua_gc(L, LUA_GCISRUNNING, 0) == 0) return;
    /* More than the whole heap is worth a whole cycle. Lua 5.4's generational steps would never
     * come to one, and so never free a grid that had grown old. */
    if (kilobytes > lua_gc(L, LUA_GCCOUNT, 0))
        lua_gc(L, LUA_GCCOLLECT, 0);
    else
        lua_gc(L, LUA_GCSTEP, STEP_OF(kilobytes));
}
