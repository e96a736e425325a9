/* The lines that set a game up: at first, and again with the settings that its rules want online. */
#include "hexmoot/people.h"
#include "match/replay/runners.h"
#include "match/state/checkpoint.h"
#include "store/values.h"

bool hm_run_setup_line(HmMatchState *current, const json_t *line, HmError *error) {
    if (!hm_stored_setup_read(&current->setup, line, error)) return false;
    HmRules *rules = hm_rules_source_for_line(&current->source, current->rules, line, error);
    return hm_match_state_start(current, rules, error) &&
           hm_roster_read_players(&current->roster, hm_game_state(current->game)->seats, line, error) &&
           (current->source.substitute || hm_check_hash(current->game, line, error));
}

static bool keep_names(HmState *state, const HmState *before, HmError *error) {
    for (int seat = 1; seat <= state->seats; seat++) {
        const char *name = hm_person_name(before, seat);
        if (name[0] && !hm_person_set_name(state, seat, name, error)) return false;
    }
    return true;
}

static bool start_again(HmMatchState *current, const HmSetup *setup, HmError *error) {
    current->diverged = true;
    hm_log_clear(&current->log);
    hm_standings_clear(&current->standings);
    HmGame *game = hm_stored_setup_start(&current->setup, current->rules, setup, &current->log, error);
    if (!game || !keep_names(hm_game_state(game), hm_game_state(current->game), error)) {
        hm_game_free(game);
        return false;
    }
    hm_game_forget(game);
    current->diverged = false;
    return hm_match_state_adopt(current, current->rules, game);
}

bool hm_run_online_line(HmMatchState *current, const json_t *line, HmError *error) {
    json_t *changes = json_object_get(line, "settings");
    if (!json_is_object(changes)) return hm_json_unexpected(changes, "the settings", error);
    if (hm_match_state_has_begun(current)) return hm_refuse(error, "the game has begun, and cannot be set up again");
    HmSetup setup = current->setup.values;
    setup.players = hm_game_state(current->game)->seats;
    setup.settings = json_is_object(setup.settings) ? json_copy(setup.settings) : json_object();
    bool ok = (json_object_update(setup.settings, changes) == 0 || hm_out_of_memory(error)) &&
              start_again(current, &setup, error);
    json_decref(setup.settings);
    for (void *at = json_object_iter(changes); ok && at; at = json_object_iter_next(changes, at))
        ok = json_object_set(current->setup.chosen, json_object_iter_key(at), json_true()) == 0 ||
             hm_out_of_memory(error);
    return ok;
}
