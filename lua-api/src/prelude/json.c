#include "prelude/json.h"

#include "sandbox/sandbox.h"

enum { DEEPEST_TABLE = 140 };

static bool is_empty(lua_State *lua) {
    lua_pushnil(lua);
    if (!lua_next(lua, -2)) return true;
    lua_pop(lua, 2);
    return false;
}

/* The value on top of the stack; for a table, a container with nothing in it yet. */
static json_t *make_shell(lua_State *lua) {
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN: return json_boolean(lua_toboolean(lua, -1));
    case LUA_TSTRING: return json_stringn(lua_tostring(lua, -1), lua_rawlen(lua, -1));
    case LUA_TNUMBER:
        return lua_isinteger(lua, -1) ? json_integer(lua_tointeger(lua, -1)) : json_real(lua_tonumber(lua, -1));
    case LUA_TTABLE:
        if (is_empty(lua)) return json_null();
        return lua_rawlen(lua, -1) > 0 ? json_array() : json_object();
    case LUA_TFUNCTION: return NULL;
    default: return json_null();
    }
}

static void fill(lua_State *lua, json_t *container, int depth);

/* Pops a value into a list or, with a key, an object. It belongs to its container before anything can be raised. */
static void add(lua_State *lua, json_t *container, const char *key, int depth) {
    json_t *value = make_shell(lua);
    if ((key ? json_object_set_new(container, key, value) : json_array_append_new(container, value)) != 0)
        luaL_error(lua, "%s has to be a number, true or false, valid text, or a table", key ? key : "each item");
    fill(lua, value, depth + 1);
    lua_pop(lua, 1);
}

static void fill(lua_State *lua, json_t *container, int depth) {
    if (depth > DEEPEST_TABLE) luaL_error(lua, "tables are nested past the limit of %d deep", DEEPEST_TABLE);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    hm_sandbox_check_time(lua);
    int table = lua_gettop(lua);
    if (json_is_array(container)) {
        for (lua_Integer i = 1; lua_rawgeti(lua, table, i) != LUA_TNIL; i++) add(lua, container, NULL, depth);
    } else if (json_is_object(container)) {
        lua_Integer count = hm_sandbox_push_keys(lua, table);
        for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 1)) {
            lua_rawgeti(lua, table + 1, i);
            lua_pushvalue(lua, -1);
            lua_rawget(lua, table);
            add(lua, container, luaL_checkstring(lua, -2), depth);
        }
    }
    lua_settop(lua, table);
}

json_t *hm_to_json(lua_State *lua, int index, json_t **holder) {
    json_decref(*holder);
    *holder = json_array();
    lua_pushvalue(lua, index);
    add(lua, *holder, NULL, 0);
    return json_array_get(*holder, 0);
}

void hm_push_json(lua_State *lua, json_t *json) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const char *key;
    json_t *value;
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        lua_createtable(lua, 0, (int)json_object_size(json));
        json_object_foreach(json, key, value) {
            hm_push_json(lua, value);
            lua_setfield(lua, -2, key);
        }
        break;
    case JSON_ARRAY:
        lua_createtable(lua, (int)json_array_size(json), 0);
        for (size_t i = 0; i < json_array_size(json); i++) {
            hm_push_json(lua, json_array_get(json, i));
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        }
        break;
    case JSON_STRING: lua_pushlstring(lua, json_string_value(json), json_string_length(json)); break;
    case JSON_INTEGER: lua_pushinteger(lua, json_integer_value(json)); break;
    case JSON_REAL: lua_pushnumber(lua, json_real_value(json)); break;
    case JSON_NULL: lua_pushlightuserdata(lua, NULL); break;
    default: lua_pushboolean(lua, json_is_true(json));
    }
}
