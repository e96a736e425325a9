/* The prelude's `native`: the game's methods, and the few helpers that Lua cannot write. See prelude/main.lua. */
#include "bind/filters.h"
#include "bind/places.h"
#include "prelude/prelude.h"

static const luaL_Reg *const METHODS[] = {
    hm_board_methods,    hm_region_methods, hm_query_methods, hm_unit_methods, hm_flow_methods,
    hm_dice_methods,     hm_event_methods,  hm_march_methods, hm_path_methods, hm_near_methods,
    hm_decision_methods, hm_place_methods,  hm_view_methods,
};

static int where(lua_State *lua) {
    hm_sandbox_push_where(lua);
    return 1;
}

static int holds(lua_State *lua) {
    lua_pushboolean(lua, lua_rawget(lua, 1) != LUA_TNIL);
    return 1;
}

static int roomy(lua_State *lua) {
    lua_createtable(lua, 0, (int)lua_tointeger(lua, 1));
    return 1;
}

static int list(lua_State *lua) {
    hm_make_walkable(lua);
    return 1;
}

static int blame(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, hm_vm(lua)->blame_ref);
    lua_insert(lua, 1);
    lua_rawset(lua, 1);
    return 0;
}

static int colour(lua_State *lua) {
    HmColour read;
    if (lua_type(lua, 1) != LUA_TSTRING || !hm_read_colour(lua_tostring(lua, 1), &read)) return 0;
    lua_pushinteger(lua, read);
    return 1;
}

static int compile(lua_State *lua) {
    size_t size = 0;
    const char *source = luaL_checklstring(lua, 1, &size);
    if (luaL_loadbufferx(lua, source, size, "=[engine] line", "t") != LUA_OK) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    lua_pushvalue(lua, 2);
    lua_setupvalue(lua, -2, 1);
    return 1;
}

void hm_push_native(lua_State *lua) {
    static const luaL_Reg helpers[] = {
        {"where", where},
        {"hint", hm_prelude_hint},
        {"holds", holds},
        {"list", list},
        {"blame", blame},
        {"colour", colour},
        {"compile", compile},
        {"roomy", roomy},
        {"sort_by_keys", hm_sandbox_sort_by_keys},
        {0},
    };
    hm_open_lists(lua);
    lua_newtable(lua);
    hm_vm(lua)->blame_ref = luaL_ref(lua, LUA_REGISTRYINDEX);

    luaL_newlib(lua, helpers);
    luaL_setfuncs(lua, hm_field_natives, 0);
    hm_open_properties(lua);
    lua_newtable(lua);
    for (int i = 0; i < HM_COUNT(METHODS); i++) luaL_setfuncs(lua, METHODS[i], 0);
    lua_setfield(lua, -2, "methods");
}
