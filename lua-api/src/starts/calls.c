/* Asks a start for its game options, and runs its conditions and scripts. */
#include <string.h>

#include "hexmoot/json.h"
#include "prelude/json.h"
#include "starts/module.h"

typedef struct {
    HmStarts *starts;
    const HmStart *start;
    const char *function; /* of the prelude */
    int first, second;    /* its last arguments */
    bool is_true;
    HmText *text; /* or NULL, for `is_true` */
} Call;

static HmVm *vm_of(const HmStarts *starts) { return starts->rules->script_self; }

bool hm_starts_run(const HmStarts *starts, lua_CFunction body, void *data, HmError *error) {
    HmVm *vm = vm_of(starts);
    HmArenaMark mark = hm_arena_mark(&vm->rules->scratch);
    hm_sandbox_begin_step(vm->sandbox);
    bool ok = hm_sandbox_protect(vm->sandbox, body, data, error);
    hm_arena_release(&vm->rules->scratch, mark);
    vm->refused = false;
    return ok;
}

bool hm_start_map_file(const HmStarts *starts, const char *map, const HmFile **file, HmError *error) {
    *file = NULL;
    if (strpbrk(map, "\n{")) return true;
    *file = hm_package_set_file(starts->packages, map);
    return *file || hm_refuse(error, "no package has the map '%.200s' (give a file, a map's text, or a size)", map);
}

/* A wrong count of players is left for the game's start to refuse. */
static json_t *lay_map(const HmStarts *starts, const char *map, int players, HmError *error) {
    const HmFile *file = NULL;
    if (!hm_start_map_file(starts, map, &file, error)) return NULL;
    HmRules *rules = starts->rules;
    if (players < rules->min_players || players > rules->max_players) players = rules->default_players;
    HmState *state = hm_state_new(rules, players, error);
    bool laid = state && (file ? hm_map_lay(state, file->bytes, file->size, file->name, error)
                               : hm_map_lay(state, map, strlen(map), "map", error));
    json_t *json = laid ? hm_state_to_json(state, error) : NULL;
    hm_state_free(state);
    return json;
}

int hm_starts_lay_map(lua_State *lua) {
    HmStarts *starts = lua_touserdata(lua, lua_upvalueindex(1));
    const char *map = luaL_checkstring(lua, 1);
    int players = (int)luaL_checkinteger(lua, 2);
    json_decref(starts->json);
    starts->json = lay_map(starts, map, players, &hm_vm(lua)->error);
    if (!starts->json) hm_raise(lua);
    hm_push_json(lua, starts->json);
    return 1;
}

static int ask_options(lua_State *lua) {
    const Call *call = lua_touserdata(lua, 1);
    hm_starts_push(lua, call->starts, "options");
    lua_pushinteger(lua, call->start - call->starts->items + 1);
    lua_call(lua, 1, 1);
    hm_to_json(lua, -1, &call->starts->json);
    return 0;
}

json_t *hm_start_options(HmStarts *starts, const HmStart *start, HmError *error) {
    if (hm_starts_run(starts, ask_options, &(Call){.starts = starts, .start = start}, error))
        return json_array_get(starts->json, 0);
    hm_start_blame(start, error);
    return NULL;
}

static int ask_about_game(lua_State *lua) {
    Call *call = lua_touserdata(lua, 1);
    hm_starts_push(lua, call->starts, call->function);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, hm_vm(lua)->game_ref);
    lua_pushinteger(lua, call->start - call->starts->items + 1);
    lua_pushinteger(lua, call->first);
    lua_pushinteger(lua, call->second);
    lua_call(lua, 4, 1);
    call->is_true = lua_toboolean(lua, -1);
    if (call->text) hm_text_add(call->text, lua_tostring(lua, -1));
    return 0;
}

/* `viewer` is a seat, or HM_REFEREE. */
static bool ask(Call *call, const HmGame *game, int viewer, HmError *error) {
    json_t *snapshot = hm_snapshot_take(hm_game_state(game), error);
    HmGame *copy = snapshot ? hm_snapshot_restore(call->starts->rules, snapshot, NULL, error) : NULL;
    json_decref(snapshot);
    if (!copy) return false;
    HmVm *vm = vm_of(call->starts);
    HmState *state = viewer == HM_REFEREE ? hm_game_state(copy) : hm_game_draft(copy, viewer, error);
    vm->state = state;
    vm->may = HM_MAY_READ;
    bool ok = state && hm_starts_run(call->starts, ask_about_game, call, error);
    vm->state = NULL;
    vm->may = HM_MAY_NOTHING;
    hm_game_free(copy);
    return ok || hm_start_blame(call->start, error);
}

bool hm_start_is_done(HmStarts *starts, const HmStart *start, int step, const HmGame *game, bool *done,
                      HmError *error) {
    Call call = {starts, start, "is_done", .first = step};
    bool ok = ask(&call, game, HM_REFEREE, error);
    *done = call.is_true;
    return ok;
}

bool hm_start_script(HmStarts *starts, const HmStart *start, int seat, int turn, const HmGame *game, HmText *orders,
                     HmError *error) {
    Call call = {starts, start, "script", seat, turn, .text = orders};
    return ask(&call, game, seat, error) && (!orders->failed || hm_out_of_memory(error));
}
