/* Starting a game from a player's choices. */
#include "hexmoot/setup.h"

#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/map.h"
#include "play/play.h"
#include "private/carried.h"
#include "store/position.h"
#include "store/settings.h"
#include "store/values.h"

static bool in_position(HmError *error) { return error->kind == HM_ERROR_INPUT && hm_error_at(error, "position"); }

static bool count_players(const HmRules *rules, const HmSetup *setup, int *players, HmError *error) {
    *players = setup->players;
    if (!*players) *players = (int)json_array_size(hm_json_member(setup->position, "players"));
    if (!*players && setup->map && !setup->position) {
        int wanted = hm_map_players(setup->map);
        if (wanted >= rules->min_players && wanted <= rules->max_players) *players = wanted;
    }
    if (!*players) *players = rules->default_players;
    if (*players >= rules->min_players && *players <= rules->max_players) return true;
    if (rules->min_players == rules->max_players)
        hm_refuse(error, "%s is for %d players, not %d", rules->name, rules->min_players, *players);
    else
        hm_refuse(error, "%s is for %d to %d players, not %d", rules->name, rules->min_players, rules->max_players,
                  *players);
    return *players > HM_MAX_SEATS && hm_error_append(error, " (the engine's limit is %d seats)", HM_MAX_SEATS);
}

static bool check_setup(const HmSetup *setup, HmError *error) {
    int64_t cells = (int64_t)setup->cols * setup->rows;
    if (setup->seed > INT64_MAX) return hm_refuse(error, "a seed is a number from 0 to %lld", (long long)INT64_MAX);
    if ((setup->cols || setup->rows) && (setup->cols < 1 || setup->rows < 1))
        return hm_refuse(error, "a board needs at least 1 column and 1 row, not %dx%d", setup->cols, setup->rows);
    if (cells > HM_MAX_CELLS)
        return hm_refuse(error, "a board of %dx%d is past the limit of 1,048,576 cells", setup->cols, setup->rows);
    return !setup->position || hm_position_check(setup->position, error) || in_position(error);
}

static bool apply_settings(HmState *state, const HmSetup *setup, HmError *error) {
    HmInts chosen = {0};
    bool ok = hm_settings_read(state, hm_json_member(setup->position, "settings"), &chosen, error) ||
              hm_error_at(error, "settings") || in_position(error);
    ok = ok && (hm_settings_read(state, setup->settings, &chosen, error) || hm_error_at(error, "settings"));
    ok = ok && hm_settings_derive(state, &chosen, error);
    hm_ints_free(&chosen);
    return ok;
}

static bool lay_out(HmState *state, const HmSetup *setup, HmError *error) {
    hm_dice_seed(state, setup->seed);
    state->wanted_cols = setup->cols;
    state->wanted_rows = setup->rows;
    state->has_map = setup->map != NULL;
    if (!apply_settings(state, setup, error)) return false;
    if (setup->position) return hm_position_lay(state, setup->position, error) || in_position(error);
    return !setup->map ||
           hm_map_lay(state, setup->map, strlen(setup->map), setup->map_name ? setup->map_name : "map", error);
}

static bool set_up(HmGame *game, const HmSetup *setup, HmError *error);

/* Leaves the state with the board that the game would have without its position, and nothing on it. */
static bool take_usual_board(HmGame *game, const HmSetup *setup, HmError *error) {
    HmState *state = hm_game_state(game);
    HmSetup usual = *setup;
    json_t *settings = json_object();
    if (!settings) return hm_out_of_memory(error);
    json_object_update(settings, hm_json_member(setup->position, "settings"));
    json_object_update(settings, (json_t *)setup->settings);
    usual.settings = settings;
    usual.position = NULL;
    HmLog *log = state->log;
    state->log = NULL;
    bool ok = set_up(game, &usual, error);
    json_decref(settings);
    hm_state_reset(state);
    state->log = log;
    return ok;
}

static bool lay_carried(HmState *state, const void *carried, HmError *error) {
    return hm_carried_lay(state, carried, error);
}

/* The state has every default. */
static bool set_up(HmGame *game, const HmSetup *setup, HmError *error) {
    HmState *state = hm_game_state(game);
    bool lacks_board = setup->position && !hm_json_member(setup->position, "board") && !setup->cols;
    if (lacks_board && !take_usual_board(game, setup, error)) return false;
    bool journal_was_on = state->journal.on;
    state->journal.on = false;
    bool ok = lay_out(state, setup, error);
    state->journal.on = journal_was_on;
    hm_game_forget(game);
    if (!ok) return false;
    if (setup->position) return hm_position_resume(game, setup->position, error) || in_position(error);
    if (!setup->carried) return hm_game_begin(game, error);
    return hm_game_begin_with(game, (HmAfterSetUp){lay_carried, setup->carried}, error);
}

HmGame *hm_game_start(HmRules *rules, const HmSetup *setup, HmLog *log, HmError *error) {
    int players = 0;
    if (!check_setup(setup, error) || !count_players(rules, setup, &players, error)) return NULL;
    HmState *state = hm_state_new(rules, players, error);
    if (!state) return NULL;
    state->log = log;
    HmGame *game = hm_game_new(state, error);
    if (!game || set_up(game, setup, error)) return game;
    hm_game_free(game);
    return NULL;
}

bool hm_game_restart(HmGame *game, const HmSetup *setup, HmError *error) {
    if (!check_setup(setup, error)) return false;
    hm_state_reset(hm_game_state(game));
    return set_up(game, setup, error);
}
