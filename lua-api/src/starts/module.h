/* Between the files that read starts and run their functions. */
#ifndef HEXMOOT_STARTS_MODULE_H
#define HEXMOOT_STARTS_MODULE_H

#include "bind/bind.h"
#include "private/starts.h"

/* Pushes a member of what prelude/starts.lua returns. */
static inline void hm_starts_push(lua_State *lua, const HmStarts *starts, const char *member) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, starts->module);
    lua_getfield(lua, -1, member);
    lua_remove(lua, -2);
}

/* Runs `body` under protection, as a step of its own. */
bool hm_starts_run(const HmStarts *starts, lua_CFunction body, void *data, HmError *error);

/* `native.lay_map(map, players)`: a state with only what the map lays out. Its upvalue is the HmStarts. */
int hm_starts_lay_map(lua_State *lua);

#endif
