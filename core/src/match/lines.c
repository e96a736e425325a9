/* What each kind of line does to a match. A new kind of step is a runner here and a row in the table. A runner that
 * fails changes nothing. */
#include <string.h>

#include "match/authoring.h"
#include "private/canonical.h"
#include "store/progress.h"
#include "store/values.h"

bool hm_match_read_seat(const HmMatch *match, const json_t *line, int32_t *seat, HmError *error) {
    return hm_json_read_int(json_object_get(line, "seat"), INT32_MIN, INT32_MAX, seat, error) &&
           hm_match_check_seat(match, *seat, error);
}

static bool count_action(HmMatch *match, int seat) {
    match->actions[seat] = match->actions[seat] % INT32_MAX + 1;
    return true;
}

/* Release 0.1.0 wrote no "parsed", and played what the `parse` hook made of the line. Its games need the same. */
static bool read_order(HmMatch *match, const json_t *line, int seat, HmOrder *order, HmError *error) {
    const char *text = hm_json_text(json_object_get(line, "text"));
    if (json_is_true(json_object_get(line, "parsed")))
        return hm_game_parse_canonical(match->game, seat, text, order, error);
    if (hm_game_parse(match->game, seat, text, order, error)) return true;
    return match->rules->parse && error->kind == HM_ERROR_INPUT &&
           hm_game_parse_canonical(match->game, seat, text, order, error);
}

static bool run_order(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    const json_t *text = json_object_get(line, "text");
    if (!hm_json_text(text)) return hm_json_unexpected(text, "an order", error);
    HmOrder order;
    return hm_match_read_seat(match, line, &seat, error) && read_order(match, line, seat, &order, error) &&
           hm_game_submit(match->game, &order, error) && count_action(match, seat);
}

static bool run_end(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_match_read_seat(match, line, &seat, error) && hm_game_finish(match->game, seat, error) &&
           count_action(match, seat);
}

static bool run_reopen(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_match_read_seat(match, line, &seat, error) && hm_game_reopen(match->game, seat, error);
}

static bool run_ready(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_match_read_seat(match, line, &seat, error) && hm_game_ready(match->game, seat, error) &&
           count_action(match, seat);
}

static bool run_withdraw(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_match_read_seat(match, line, &seat, error) && hm_game_withdraw(match->game, seat, error);
}

static bool run_undo(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_match_read_seat(match, line, &seat, error) &&
           hm_game_undo(match->game, seat, hm_match_bots(match) & ~hm_seat_bit(seat), error);
}

static bool run_dice(HmMatch *match, const json_t *line, HmError *error) {
    const json_t *list = json_object_get(line, "rolls");
    HmInts rolls = {0};
    bool ok = json_is_array(list) || hm_json_unexpected(list, "a list of rolls", error);
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        int32_t roll = 0;
        ok = hm_json_read_int(json_array_get(list, i), INT32_MIN, INT32_MAX, &roll, error);
        hm_ints_push(&rolls, roll);
    }
    ok = ok &&
         (rolls.failed ? hm_out_of_memory(error) : hm_game_give_dice(match->game, rolls.items, rolls.count, error));
    hm_ints_free(&rolls);
    return ok;
}

static bool run_player(HmMatch *match, const json_t *line, HmError *error) {
    int32_t seat = 0;
    const char *name = hm_json_text(json_object_get(line, "player"));
    HmPlayerKind kind = HM_HUMAN;
    if (!hm_match_read_seat(match, line, &seat, error) || !hm_player_kind_parse(name ? name : "", &kind, error))
        return false;
    match->players[seat] = kind;
    return true;
}

json_t *hm_match_hash(const HmMatch *match) {
    return json_string(hm_hash_text(hm_state_hash(hm_game_state(match->game))).text);
}

bool hm_check_hash(const HmGame *game, const json_t *line, HmError *error) {
    const char *recorded = hm_json_text(json_object_get(line, "hash"));
    HmHashText hash = hm_hash_text(hm_state_hash(hm_game_state(game)));
    if (recorded && strcmp(recorded, hash.text) == 0) return true;
    return hm_refuse(error, "the state's hash is %s, not %.16s", hash.text, recorded ? recorded : "missing");
}

static bool run_hash(HmMatch *match, const json_t *line, HmError *error) {
    return match->substitute || hm_check_hash(match->game, line, error);
}

typedef struct {
    const char *name;
    HmLineRunner *run;
    bool starts;  /* it comes before all the others, and only once */
    bool changes; /* it is more than a check */
    bool plays;   /* it can change the position */
} LineKind;

static const LineKind kinds[] = {
    {"order", run_order, .changes = true, .plays = true},
    {"end", run_end, .changes = true, .plays = true},
    {"reopen", run_reopen, .changes = true},
    {"undo", run_undo, .changes = true, .plays = true},
    {"dice", run_dice, .changes = true},
    {"player", run_player, .changes = true},
    {"ready", run_ready, .changes = true},
    {"withdraw", run_withdraw, .changes = true},
    {"advance", hm_match_run_advance, .changes = true, .plays = true},
    {"shuffle", hm_match_run_shuffle, .changes = true},
    {"name", hm_match_run_name, .changes = true},
    {"away", hm_match_run_away, .changes = true},
    {"newcomer", hm_match_run_newcomer, .changes = true},
    {"time", hm_match_run_time, .changes = true},
    {"deadline", hm_match_run_deadline, .changes = true},
    {"rewind", hm_match_run_rewind, .changes = true},
    {"reload", hm_match_run_reload, .changes = true},
    {"map", hm_match_run_map, .changes = true},
    {"console", hm_match_run_console, .changes = true},
    {"edit", hm_match_run_edit, .changes = true},
    {"setup", hm_match_run_setup, .starts = true, .changes = true},
    {"online", hm_match_run_online, .changes = true},
    {"receipt", hm_match_run_receipt, .changes = false},
    {"attempt", hm_match_run_attempt, .changes = false},
    {"hash", run_hash, .changes = false},
    {"snapshot", hm_match_run_snapshot, .changes = false},
};

bool hm_match_run_line(HmMatch *match, const json_t *line, HmError *error) {
    for (const LineKind *kind = kinds; kind < kinds + HM_COUNT(kinds); kind++) {
        if (strcmp(kind->name, hm_line_kind(line)) != 0) continue;
        if (kind->starts == match->started)
            return hm_refuse(error, "the game %s", match->started ? "is set up twice" : "has no set-up");
        if (!(kind->plays ? hm_match_run_play(match, kind->run, line, error) : kind->run(match, line, error)))
            return false;
        if (kind->changes) hm_match_changed(match);
        return true;
    }
    return hm_refuse(error, "there is no kind of line '%.40s': the file is damaged, or from a newer Hexmoot",
                     hm_line_kind(line));
}
