/* The variables of the packages' functions that are running. The engine's own are left out, so that nothing comes
 * within reach that a script did not have. */
#include <string.h>

#include "sandbox/internal.h"

enum { DEEPEST_LEVEL = 500, MOST_FRAMES = 20 };

void hm_sandbox_on_error(HmSandbox *sandbox, lua_CFunction listener) { sandbox->on_error = listener; }

/* Whatever is kept stays alive, so nothing is where memory is short. */
void hm_sandbox_tell_of_error(HmSandbox *sandbox) {
    lua_State *lua = sandbox->lua;
    if (!sandbox->on_error || sandbox->memory_used > sandbox->memory_limit / 2 || !lua_checkstack(lua, 2)) return;
    lua_pushcfunction(lua, sandbox->on_error);
    lua_pushlightuserdata(lua, &sandbox->report);
    if (lua_pcall(lua, 1, 0, 0) != LUA_OK) lua_pop(lua, 1);
}

/* Pops a value, and appends it to the list under it. */
static void add_variable(lua_State *lua, const char *name) {
    lua_createtable(lua, 0, 2);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "value");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static void push_locals(lua_State *lua, const lua_Debug *frame) {
    lua_newtable(lua);
    const char *name = NULL;
    for (int i = 1; (name = lua_getlocal(lua, frame, i)); i++) {
        if (name[0] == '(') /* Lua's own */
            lua_pop(lua, 1);
        else
            add_variable(lua, name);
    }
}

static void push_upvalues(lua_State *lua, lua_Debug *frame) {
    lua_getinfo(lua, "f", frame);
    lua_newtable(lua);
    const char *name = NULL;
    for (int i = 1; (name = lua_getupvalue(lua, -2, i)); i++) add_variable(lua, name);
    lua_remove(lua, -2);
}

static void push_frame(lua_State *lua, lua_Debug *frame) {
    lua_createtable(lua, 0, 4);
    lua_pushfstring(lua, "%s:%d", frame->source + 1, frame->currentline);
    lua_setfield(lua, -2, "where");
    lua_pushstring(lua, frame->name && frame->name[0] != '?' ? frame->name : NULL);
    lua_setfield(lua, -2, "name");
    push_locals(lua, frame);
    lua_setfield(lua, -2, "locals");
    push_upvalues(lua, frame);
    lua_setfield(lua, -2, "upvalues");
}

int hm_sandbox_push_frames(lua_State *lua) {
    lua_Debug frame;
    int count = 0;
    lua_newtable(lua);
    for (int level = 0; level < DEEPEST_LEVEL && count < MOST_FRAMES && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sln", &frame);
        if (frame.source[0] != '@') continue;
        push_frame(lua, &frame);
        lua_rawseti(lua, -2, ++count);
    }
    return count;
}
