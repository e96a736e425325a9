/* Runs the prelude's files, each once. */
#include <string.h>

#include "hexmoot/embedded.h"
#include "prelude/prelude.h"
#include "sandbox/sandbox.h"

/* The prelude's `use`. Upvalues: the files that have run, and `native`. */
static int use(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    if (lua_getfield(lua, lua_upvalueindex(1), name) != LUA_TNIL) return 1;
    const char *wanted = lua_pushfstring(lua, "%s.lua", name);
    const HmEmbeddedFile *file = hm_prelude_files;
    while (file->name && strcmp(file->name, wanted) != 0) file++;
    if (!file->name) return luaL_error(lua, "the prelude has no file '%s'", name);
    hm_sandbox_load_internal(hm_sandbox_of(lua), name, file->text, strlen(file->text));
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushcclosure(lua, use, 2);
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_call(lua, 2, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, lua_upvalueindex(1), name);
    return 1;
}

void hm_prelude_run(lua_State *lua, const char *name) {
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_pushcclosure(lua, use, 2);
    lua_pushstring(lua, name);
    lua_call(lua, 1, 1);
}

int hm_prelude_hint(lua_State *lua) {
    HmHint names = {.wrong = luaL_checkstring(lua, 1)};
    for (lua_Integer i = 1; lua_geti(lua, 2, i) == LUA_TSTRING; i++, lua_pop(lua, 1))
        hm_hint_offer(&names, lua_tostring(lua, -1));
    HmError error = {0};
    hm_hint_append(&names, &error);
    lua_pushstring(lua, error.message);
    return 1;
}
