/* A match's life, and what can be read from it. */
#include <assert.h>
#include <stdlib.h>

#include "hexmoot/look.h"
#include "match/internal.h"
#include "store/values.h"

HmMatch *hm_match_empty(HmLoader loader, HmOpenMode mode, HmError *error) {
    HmMatch *match = malloc(sizeof *match);
    if (match) *match = (HmMatch){.loader = loader, .mode = mode, .shelf = json_object()};
    if (match && match->shelf) return match;
    free(match);
    hm_out_of_memory(error);
    return NULL;
}

void hm_match_free(HmMatch *match) {
    if (!match) return;
    if (match->game) hm_game_free(match->game);
    hm_log_free(&match->log);
    if (match->rules) hm_rules_free(match->rules);
    json_decref(match->chosen);
    json_decref(match->before_reload);
    json_decref(match->setup_line);
    json_decref(match->shelf);
    hm_text_free(&match->map);
    hm_text_free(&match->map_name);
    hm_text_free(&match->record);
    hm_checksum_free(&match->checksum);
    hm_ints_free(&match->move_events);
    free(match->standings.points);
    free(match->path);
    free(match);
}

HmRules *hm_match_load_rules(HmMatch *match, HmPackageSet *packages, HmError *error) {
    if (match->rules && hm_packages_equal(match->rules->packages, packages)) return match->rules;
    return match->loader.load(match->loader.options, packages, error);
}

bool hm_match_adopt(HmMatch *match, HmRules *rules, HmGame *game) {
    HmRules *unwanted = game ? match->rules : rules;
    if (rules == match->rules) unwanted = NULL;
    hm_log_drop_frames(&match->log);
    if (game) {
        if (match->game) hm_game_free(match->game);
        hm_game_state(game)->log = &match->log;
        match->game = game;
        match->rules = rules;
        match->started = true;
    }
    if (unwanted) hm_rules_free(unwanted);
    return game;
}

int hm_match_progress(const HmMatch *match) {
    const HmState *state = hm_game_state(match->game);
    return hm_scalar(state, HM_TURN) + (hm_scalar(state, HM_OVER) != 0);
}

/* Standings only feed a chart, so one that a script fails to give counts as 0 and stops nothing. */
static void count_standings(HmMatch *match) {
    HmStandings *standings = &match->standings;
    HmState *state = hm_game_state(match->game);
    if (!standings->count) standings->first_turn = hm_match_progress(match);
    int wanted = 1 + hm_match_progress(match) - standings->first_turn;
    if (wanted < 1 || !hm_grow(&standings->points, &standings->capacity, wanted, sizeof *standings->points)) return;
    for (int point = standings->count; point < wanted; point++) {
        for (int seat = 1; seat <= state->seats; seat++) {
            int64_t *standing = &standings->points[point][seat - 1];
            HmError error;
            if (!hm_look_standing(state, seat, standing, &error)) *standing = 0;
        }
    }
    standings->count = wanted;
}

void hm_match_changed(HmMatch *match) {
    match->version++;
    if (match->standings.kept) count_standings(match);
}

bool hm_match_check_seat(const HmMatch *match, int seat, HmError *error) {
    int seats = hm_game_state(match->game)->seats;
    return (seat >= 1 && seat <= seats) ||
           hm_refuse(error, "there is no player %d: the seats are 1 to %d", seat, seats);
}

HmSeats hm_match_bots(const HmMatch *match) {
    HmSeats bots = 0;
    for (int seat = 1; seat <= hm_game_state(match->game)->seats; seat++)
        if (match->players[seat] != HM_HUMAN) bots |= hm_seat_bit(seat);
    return bots;
}

json_t *hm_match_players_write(const HmMatch *match) {
    json_t *players = json_array();
    for (int seat = 1; seat <= hm_game_state(match->game)->seats; seat++)
        hm_json_push(&players, json_string(hm_player_kind_names[match->players[seat]]));
    return players;
}

bool hm_match_players_read(HmMatch *match, const json_t *players, HmError *error) {
    for (int seat = 1; seat <= hm_game_state(match->game)->seats; seat++) {
        const char *name = hm_json_text(json_array_get(players, (size_t)seat - 1));
        if (!hm_player_kind_parse(name ? name : "", &match->players[seat], error)) return hm_error_at(error, "seats");
    }
    return true;
}

HmGame *hm_match_game(const HmMatch *match) { return match->game; }
HmRules *hm_match_rules(const HmMatch *match) { return match->rules; }
HmLog *hm_match_log(HmMatch *match) { return &match->log; }
const char *hm_match_path(const HmMatch *match) { return match->attached ? match->path : NULL; }
int64_t hm_match_version(const HmMatch *match) { return match->version; }
const HmSetup *hm_match_setup(const HmMatch *match) { return &match->setup; }

HmPlayerKind hm_match_player(const HmMatch *match, int seat) {
    return seat >= 1 && seat <= HM_MAX_SEATS ? match->players[seat] : HM_HUMAN;
}

int hm_match_standing_points(const HmMatch *match) { return match->standings.count; }

int64_t hm_match_standing(const HmMatch *match, int point, int seat) {
    assert(point >= 0 && point < match->standings.count && seat >= 1 && seat <= HM_MAX_SEATS);
    return match->standings.points[point][seat - 1];
}
