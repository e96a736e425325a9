/* The life of a match's state, and what its parts answer together. */
#include "match/state/match_state.h"

#include <string.h>

#include "play/play.h"

bool hm_match_state_init(HmMatchState *current, HmLoader loader, const HmText *record, HmError *error) {
    *current = (HmMatchState){.source.loader = loader};
    return hm_package_store_init(&current->source.store, record, error);
}

void hm_match_state_free(HmMatchState *current) {
    hm_game_free(current->game);
    hm_log_free(&current->log);
    hm_rules_free(current->rules);
    hm_package_store_free(&current->source.store);
    hm_stored_setup_free(&current->setup);
    hm_move_history_free(&current->moves);
    hm_memory_history_free(&current->memory);
    hm_standings_free(&current->standings);
}

void hm_match_state_reset(HmMatchState *current) {
    current->started = false;
    current->version++;
    hm_log_clear(&current->log);
    hm_package_store_clear(&current->source.store);
    hm_roster_clear_attendance(&current->roster);
    current->deadlines = (HmDeadlines){0};
    current->draw = (HmDrawOffer){0};
    hm_move_history_clear(&current->moves);
    hm_memory_history_free(&current->memory);
    current->receipts = (HmReceipts){0};
    hm_standings_clear(&current->standings);
}

bool hm_match_state_adopt(HmMatchState *current, HmRules *rules, HmGame *game) {
    HmRules *unwanted = game ? current->rules : rules;
    if (rules == current->rules) unwanted = NULL;
    hm_log_drop_frames(&current->log);
    if (game) {
        if (current->game) hm_memories_move(&game->memories, &current->game->memories);
        if (current->game && current->started) game->resigned = current->game->resigned;
        hm_game_free(current->game);
        hm_game_state(game)->log = &current->log;
        current->game = game;
        current->rules = rules;
        current->started = true;
    }
    if (unwanted) hm_rules_free(unwanted);
    return game;
}

bool hm_match_state_start(HmMatchState *current, HmRules *rules, HmError *error) {
    if (!rules) return false;
    HmGame *game = hm_stored_setup_start(&current->setup, rules, &current->setup.values, &current->log, error);
    if (!hm_match_state_adopt(current, rules, game)) return false;
    memset(current->roster.actions, 0, sizeof current->roster.actions);
    return hm_stored_setup_find_chosen(&current->setup, rules, error);
}

void hm_match_state_changed(HmMatchState *current) {
    current->version++;
    hm_standings_update(&current->standings, hm_game_state(current->game));
}

bool hm_match_state_check_seat(const HmMatchState *current, int seat, HmError *error) {
    int seats = hm_game_state(current->game)->seats;
    return (seat >= 1 && seat <= seats) ||
           hm_refuse(error, "there is no player %d: the seats are 1 to %d", seat, seats);
}

HmSeats hm_match_state_bots(const HmMatchState *current) {
    return hm_roster_bots(&current->roster, hm_game_state(current->game)->seats);
}

int hm_match_state_progress(const HmMatchState *current) { return hm_turn_progress(hm_game_state(current->game)); }

bool hm_match_state_has_begun(const HmMatchState *current) {
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++)
        if (current->roster.actions[seat]) return true;
    return current->moves.count > 0;
}
