/* `game:as_seen_by`, which lets an effect ask what a seat knew. */
#include "bind/filters.h"
#include "private/unmarked_view.h"

/* The function's error is raised again once the game is back. */
static int call_on(lua_State *lua, HmState *view) {
    HmVm *vm = hm_vm(lua);
    HmState *state = vm->state;
    HmPermission may = vm->may;
    vm->state = view;
    vm->may = HM_MAY_READ;
    int status = lua_pcall(lua, lua_gettop(lua) - 3, LUA_MULTRET, 0);
    vm->state = state;
    vm->may = may;
    return status == LUA_OK ? lua_gettop(lua) - 2 : lua_error(lua);
}

static int as_seen_by(lua_State *lua) {
    HmVm *vm = hm_vm(lua);
    HmState *state = hm_check_board(lua, HM_MAY_READ);
    int seat = hm_check_seat_number(lua, 2, HM_PUBLIC);
    if (!lua_isfunction(lua, 3)) hm_raisef(lua, "write game:as_seen_by(seat, function() end)");
    if (state->viewer != HM_REFEREE) return call_on(lua, state);
    if (vm->is_making_view) hm_raisef(lua, "`sight` and `visible` make views, so they cannot use game:as_seen_by");
    if (vm->view && vm->view->seats != state->seats) {
        hm_state_free(vm->view);
        vm->view = NULL;
    }
    if (!vm->view) vm->view = hm_state_new(state->rules, state->seats, &vm->error);
    vm->is_making_view = true;
    bool ok = vm->view && hm_view_fill_unmarked(vm->view, state, seat, &vm->error);
    vm->is_making_view = false;
    if (!ok) hm_raise(lua);
    return call_on(lua, vm->view);
}

const luaL_Reg hm_view_methods[] = {{"as_seen_by", as_seen_by}, {0}};
