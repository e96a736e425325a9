/* `print`. Whether it is heard makes no difference to a game: it cannot fail in showing a table, nor change anything.
 */
#include "hexmoot/utf8.h"
#include "sandbox/internal.h"

void hm_sandbox_set_printing(HmSandbox *sandbox, bool (*is_trial)(lua_State *lua)) {
    lua_setfield(sandbox->lua, LUA_REGISTRYINDEX, HM_FORMAT_FUNCTION);
    sandbox->is_trial = is_trial;
}

static bool is_heard(const HmSandbox *sandbox) {
    const HmLuaOptions *options = &sandbox->options;
    if (!options->print) return false;
    if (!sandbox->is_trial || !sandbox->is_trial(sandbox->lua)) return true;
    return options->hears_trials && options->hears_trials(options->listener);
}

static bool has_contents(lua_State *lua, int index) {
    if (!lua_istable(lua, index) && !lua_isuserdata(lua, index)) return false;
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) return true;
    lua_pop(lua, 1);
    return false;
}

/* Pushes the text, or else nothing. A passed limit goes on up. */
static bool try_format(lua_State *lua, int index) {
    if (lua_getfield(lua, LUA_REGISTRYINDEX, HM_FORMAT_FUNCTION) == LUA_TFUNCTION) {
        lua_pushvalue(lua, index);
        int status = lua_pcall(lua, 1, 1, 0);
        if (status == LUA_OK && lua_isstring(lua, -1)) return true;
        if (hm_sandbox_is_breached(hm_sandbox_of(lua), status)) lua_error(lua);
    }
    lua_pop(lua, 1);
    return false;
}

int hm_sandbox_print(lua_State *lua) {
    const HmSandbox *sandbox = hm_sandbox_of(lua);
    bool heard = is_heard(sandbox);
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) luaL_addchar(&line, '\t');
        if (!heard || !has_contents(lua, i) || !try_format(lua, i)) hm_sandbox_to_text(lua, i, NULL);
        luaL_addvalue(&line);
    }
    if (!heard) return 0;
    luaL_addchar(&line, '\0');
    hm_utf8_copy(luaL_buffaddr(&line), luaL_bufflen(&line), luaL_buffaddr(&line));
    sandbox->options.print(sandbox->options.listener, luaL_buffaddr(&line));
    return 0;
}
