/* The natives with which tests start games and take steps. A step returns nothing, or the reason that it was refused;
 * a mistake in the rules is raised. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/json.h"
#include "prelude/json.h"
#include "private/leaving.h"
#include "testing/runner.h"

void hm_test_insist(lua_State *lua, bool ok) {
    if (!ok) luaL_error(lua, "%s", hm_test_runner(lua)->error.message);
}

json_t *hm_test_to_json(lua_State *lua, int index) { return hm_to_json(lua, index, &hm_test_runner(lua)->json); }

int hm_test_push_json(lua_State *lua, json_t *json) {
    HmTestRunner *runner = hm_test_runner(lua);
    json_decref(runner->json);
    runner->json = json;
    hm_test_insist(lua, json != NULL);
    hm_push_json(lua, json);
    return 1;
}

static HmPackageSet *gather_with(const HmTestPlan *plan, const json_t *mods, HmError *error) {
    const HmPackageSet *base = plan->packages;
    if (!mods) return hm_package_set_retain(plan->packages);
    const char **names = calloc((size_t)base->count + json_array_size(mods), sizeof *names);
    if (!names) {
        hm_out_of_memory(error);
        return NULL;
    }
    int count = 0;
    for (int i = 1; i < base->count; i++) names[count++] = base->packages[i].origin;
    for (size_t i = 0; i < json_array_size(mods); i++) {
        const char *name = json_string_value(json_array_get(mods, i));
        names[count++] = name ? name : "";
    }
    HmPackageSet *set = hm_library_gather(plan->library, base->packages[0].origin, names, count, error);
    free(names);
    return set;
}

HmTestRules *hm_test_rules(HmTestRunner *runner, json_t *mods, HmError *error) {
    for (HmTestRules *kept = runner->rules; kept; kept = kept->next)
        if (kept->mods == mods || json_equal(kept->mods, mods)) return kept;
    HmPackageSet *packages = gather_with(runner->plan, mods, error);
    HmRules *rules = packages ? hm_lua_load(runner->plan->lua, packages, error) : NULL;
    hm_package_set_release(packages);
    HmTestRules *kept = rules ? malloc(sizeof *kept) : NULL;
    if (!kept) {
        if (rules) hm_out_of_memory(error);
        hm_rules_free(rules);
        return NULL;
    }
    *kept = (HmTestRules){.next = runner->rules, .mods = json_incref(mods), .rules = rules};
    runner->rules = kept;
    return hm_lua_watch_hidden_state(rules, error) ? kept : NULL;
}

void hm_test_drop_rules(HmTestRunner *runner) {
    for (HmTestRules *kept; (kept = runner->rules); free(kept)) {
        runner->rules = kept->next;
        json_decref(kept->mods);
        hm_rules_free(kept->rules);
    }
}

void hm_test_drop_games(HmTestRunner *runner) {
    for (HmTestGame *game; (game = runner->games); free(game)) {
        runner->games = game->next;
        if (game->game) hm_game_free(game->game);
        hm_log_free(&game->log);
    }
}

HmTestGame *hm_test_game(lua_State *lua) {
    lua_Integer number = luaL_checkinteger(lua, 1);
    HmTestGame *game = hm_test_runner(lua)->games;
    while (game && game->number != number) game = game->next;
    if (!game) luaL_error(lua, "a game lasts only as long as the test that starts it");
    return game;
}

int hm_test_seat(lua_State *lua, int index, int lowest) {
    int seats = hm_game_state(hm_test_game(lua)->game)->seats;
    lua_Integer seat = lua_isinteger(lua, index) ? lua_tointeger(lua, index) : -1;
    if (seat < lowest || seat > seats)
        luaL_error(lua, "expected a seat from %d to %d, not '%s'", lowest, seats, hm_sandbox_to_text(lua, index, NULL));
    return (int)seat;
}

static json_t *given(const json_t *options, const char *name) {
    json_t *value = json_object_get(options, name);
    return json_is_null(value) ? NULL : value;
}

static HmRules *rules_for(lua_State *lua, const json_t *options) {
    HmTestRunner *runner = hm_test_runner(lua);
    const HmTestRules *kept = hm_test_rules(runner, given(options, "mods"), &runner->error);
    hm_test_insist(lua, kept != NULL);
    return kept ? kept->rules : NULL;
}

static int small_number(const json_t *options, const char *name) {
    json_int_t number = json_integer_value(given(options, name));
    return number < 0 || number > INT32_MAX ? INT32_MAX : (int)number;
}

/* Reads from the packages' folders, since a map that only a test names is no part of a game. */
static bool read_spare_map(const HmPackageSet *packages, const char *name, HmText *map) {
    bool found = false;
    hm_text_clear(map);
    for (int i = packages->count - 1; !found && i >= 0; i--) {
        HmError ignored;
        HmPackageSet *whole = hm_library_read_with_tests(&packages->packages[i], &ignored);
        const HmFile *file = whole ? hm_package_set_file(whole, name) : NULL;
        found = file;
        if (file) hm_text_append(map, file->bytes, file->size);
        hm_package_set_release(whole);
    }
    return found && !map->failed;
}

/* The option `map` is a map's text, or the name of a package's file. */
static void choose_map(lua_State *lua, const HmRules *rules, const json_t *options, HmSetup *setup) {
    setup->map = json_string_value(given(options, "map"));
    setup->map_name = "map";
    if (!setup->map || strpbrk(setup->map, "\n{")) return;
    HmText *spare = &hm_test_runner(lua)->text;
    const HmFile *file = hm_package_set_file(rules->packages, setup->map);
    if (!file && !read_spare_map(rules->packages, setup->map, spare))
        luaL_error(lua, "no package has the map '%s' (give a file, a map's text, or a size)", setup->map);
    setup->map_name = setup->map;
    setup->map = file ? file->bytes : hm_text_string(spare);
}

/* (options) -> the game's number */
static int start(lua_State *lua) {
    HmTestRunner *runner = hm_test_runner(lua);
    const json_t *options = hm_test_to_json(lua, 1);
    HmRules *rules = rules_for(lua, options);
    HmSetup setup = {
        .players = small_number(options, "players"),
        .seed = (uint64_t)json_integer_value(given(options, "seed")),
        .settings = given(options, "settings"),
        .cols = small_number(options, "cols"),
        .rows = small_number(options, "rows"),
        .position = given(options, "position"),
    };
    choose_map(lua, rules, options, &setup);
    HmTestGame *game = malloc(sizeof *game);
    if (!game) hm_sandbox_out_of_memory(lua);
    *game = (HmTestGame){.next = runner->games, .number = ++runner->games_ever, .bot_seeds = {setup.seed}};
    runner->games = game;
    game->game = hm_game_start(rules, &setup, &game->log, &runner->error);
    hm_test_insist(lua, game->game != NULL);
    lua_pushinteger(lua, game->number);
    return 1;
}

/* (options) -> a state that has only what the option `map` lays out */
static int lay_map(lua_State *lua) {
    HmError *error = &hm_test_runner(lua)->error;
    const json_t *options = hm_test_to_json(lua, 1);
    HmRules *rules = rules_for(lua, options);
    HmSetup setup = {.players = small_number(options, "players")};
    choose_map(lua, rules, options, &setup);
    if (setup.players < 1 || setup.players > rules->max_players) setup.players = rules->default_players;
    HmState *state = hm_state_new(rules, setup.players, error);
    bool laid = state && hm_map_lay(state, setup.map, strlen(setup.map), setup.map_name, error);
    json_t *json = laid ? hm_state_to_json(state, error) : NULL;
    if (state) hm_state_free(state);
    return hm_test_push_json(lua, json);
}

static int finish_step(lua_State *lua, bool done) {
    const HmError *error = &hm_test_runner(lua)->error;
    if (done) return 0;
    hm_test_insist(lua, error->kind == HM_ERROR_INPUT);
    lua_pushstring(lua, error->message);
    return 1;
}

static int order(lua_State *lua) {
    HmGame *game = hm_test_game(lua)->game;
    HmError *error = &hm_test_runner(lua)->error;
    int seat = hm_test_seat(lua, 2, 1);
    HmOrder parsed;
    bool done =
        hm_game_parse(game, seat, luaL_checkstring(lua, 3), &parsed, error) && hm_game_submit(game, &parsed, error);
    const HmTestPlan *plan = hm_test_runner(lua)->plan;
    if (done && plan->accepted) plan->accepted(plan->listener, hm_game_state(game)->rules->orders[parsed.kind].name);
    return finish_step(lua, done);
}

static int end_phase(lua_State *lua) {
    return finish_step(lua, hm_game_end(hm_test_game(lua)->game, hm_test_seat(lua, 2, 1), &hm_test_runner(lua)->error));
}

static int undo(lua_State *lua) {
    HmGame *game = hm_test_game(lua)->game;
    return finish_step(lua, hm_game_undo(game, hm_test_seat(lua, 2, 1), 0, &hm_test_runner(lua)->error));
}

static int resign(lua_State *lua) {
    HmGame *game = hm_test_game(lua)->game;
    return finish_step(lua, hm_game_resign(game, hm_test_seat(lua, 2, 1), false, &hm_test_runner(lua)->error));
}

static int time_out(lua_State *lua) {
    HmGame *game = hm_test_game(lua)->game;
    return finish_step(lua, hm_game_advance(game, hm_to_act(hm_game_state(game)), 0, &hm_test_runner(lua)->error));
}

static int dice(lua_State *lua) {
    HmTestRunner *runner = hm_test_runner(lua);
    HmGame *game = hm_test_game(lua)->game;
    HmInts *rolls = &runner->ints;
    rolls->count = 0;
    for (int i = 2; i <= lua_gettop(lua); i++) {
        lua_Integer roll = lua_isinteger(lua, i) ? lua_tointeger(lua, i) : 0;
        if (roll < 1 || roll > INT32_MAX) luaL_error(lua, "no die shows '%s'", hm_sandbox_to_text(lua, i, NULL));
        hm_ints_push(rolls, (int32_t)roll);
    }
    return finish_step(lua, hm_game_give_dice(game, rolls->items, rolls->count, &runner->error));
}

static int bot(lua_State *lua) {
    HmError *error = &hm_test_runner(lua)->error;
    HmTestGame *game = hm_test_game(lua);
    HmBotTask task = {.seat = hm_test_seat(lua, 2, 1), .seed = hm_random_next(&game->bot_seeds)};
    hm_test_insist(lua, hm_player_kind_parse(luaL_checkstring(lua, 3), &task.level, error));
    return finish_step(lua, hm_bot_play(game->game, &task, NULL, error));
}

const luaL_Reg hm_test_game_natives[] = {
    {"start", start},   {"lay_map", lay_map},
    {"order", order},   {"end_phase", end_phase},
    {"undo", undo},     {"time_out", time_out},
    {"resign", resign}, {"dice", dice},
    {"bot", bot},       {0},
};
