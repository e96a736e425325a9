/* What `print` knows of the game: whether this run is a trial, and how to show the engine's own objects. */
#include "private/voice.h"
#include "rules/rules.h"

/* The view of game:as_seen_by is part of the run that asked for it. */
static bool is_trial(lua_State *lua) {
    const HmVm *vm = hm_vm(lua);
    return !hm_voice_is_heard(vm->rules, vm->state && vm->state->viewer != HM_REFEREE && vm->state != vm->view);
}

/* Upvalue: the prelude's function. It may only read, so that showing a pile does not count as looking at it. */
static int format(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    HmPermission may = vm->may;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    if (may == HM_MAY_NOTHING) {
        lua_pushnil(lua);
    } else {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, vm->game_ref);
        vm->may = HM_MAY_READ;
    }
    int status = lua_pcall(lua, 2, 1, 0);
    vm->may = may;
    return status == LUA_OK ? 1 : lua_error(lua);
}

void hm_set_up_printing(lua_State *lua) {
    lua_pushcclosure(lua, format, 1);
    hm_sandbox_set_printing(hm_vm(lua)->sandbox, is_trial);
}
