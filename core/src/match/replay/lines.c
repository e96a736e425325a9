/* The kinds of line. A new kind is a runner in runners.h, and a row in the table here. */
#include "match/replay/lines.h"

#include <string.h>

#include "match/replay/runners.h"
#include "match/state/checkpoint.h"

static bool run_hash(HmMatchState *current, const json_t *line, HmError *error) {
    return current->source.substitute || hm_check_hash(current->game, line, error);
}

typedef struct {
    const char *name;
    HmLineRunner *run;
    bool starts;  /* it comes before all the others, and only once */
    bool changes; /* it is more than a check */
    bool plays;   /* it can change the position */
} LineKind;

static const LineKind kinds[] = {
    {"order", hm_run_order_line, .changes = true, .plays = true},
    {"end", hm_run_end_line, .changes = true, .plays = true},
    {"reopen", hm_run_reopen_line, .changes = true},
    {"undo", hm_run_undo_line, .changes = true, .plays = true},
    {"resign", hm_run_resign_line, .changes = true, .plays = true},
    {"draw", hm_run_draw_line, .changes = true},
    {"dice", hm_run_dice_line, .changes = true},
    {"player", hm_run_player_line, .changes = true},
    {"ready", hm_run_ready_line, .changes = true},
    {"withdraw", hm_run_withdraw_line, .changes = true},
    {"advance", hm_run_advance_line, .changes = true, .plays = true},
    {"shuffle", hm_run_shuffle_line, .changes = true},
    {"name", hm_run_name_line, .changes = true},
    {"away", hm_run_away_line, .changes = true},
    {"newcomer", hm_run_newcomer_line, .changes = true},
    {"time", hm_run_time_line, .changes = true},
    {"deadline", hm_run_deadline_line, .changes = true},
    {"pause", hm_run_pause_line, .changes = true},
    {"rewind", hm_run_rewind_line, .changes = true},
    {"reload", hm_run_reload_line, .changes = true},
    {"map", hm_run_map_line, .changes = true},
    {"console", hm_run_console_line, .changes = true},
    {"edit", hm_run_edit_line, .changes = true},
    {"setup", hm_run_setup_line, .starts = true, .changes = true},
    {"online", hm_run_online_line, .changes = true},
    {"receipt", hm_run_receipt_line, .changes = false},
    {"attempt", hm_run_attempt_line, .changes = false},
    {"hash", run_hash, .changes = false},
    {"snapshot", run_hash, .changes = false},
};

/* Where the game stood before a line of play. */
typedef struct {
    HmGoId go;
    bool sealed;
    int first_event;
} PlayStart;

static bool begin_play(HmMatchState *current, PlayStart *start, HmError *error) {
    const HmState *state = hm_game_state(current->game);
    *start = (PlayStart){hm_current_go(state), hm_is_sealed(state), current->log.count};
    return hm_move_history_reserve(&current->moves, error);
}

static void finish_play(HmMatchState *current, const PlayStart *start) {
    bool same_go = hm_same_go(start->go, hm_current_go(hm_game_state(current->game)));
    if (!same_go) hm_deadlines_next_go(&current->deadlines);
    if (!start->sealed || !same_go) hm_move_history_add(&current->moves, start->go.turn, start->first_event);
}

static bool end_line(HmMatchState *current, bool ran) {
    if (ran) hm_review_draw_offer(current);
    hm_memory_history_end_line(&current->memory, current->game, ran, current->moves.count);
    return ran;
}

/* Runs a line that can change the position, and notes whether it did. */
static bool run_play(HmMatchState *current, HmLineRunner *run, const json_t *line, HmError *error) {
    PlayStart start;
    if (!begin_play(current, &start, error) || !run(current, line, error)) return false;
    finish_play(current, &start);
    return true;
}

bool hm_run_order(HmMatchState *current, const HmOrder *order, HmError *error) {
    PlayStart start;
    if (!begin_play(current, &start, error) || !hm_apply_order(current, order, error)) return end_line(current, false);
    finish_play(current, &start);
    hm_match_state_changed(current);
    return end_line(current, true);
}

bool hm_run_line(HmMatchState *current, const json_t *line, HmError *error) {
    for (const LineKind *kind = kinds; kind < kinds + HM_COUNT(kinds); kind++) {
        if (strcmp(kind->name, hm_line_kind(line)) != 0) continue;
        if (kind->starts == current->started)
            return hm_refuse(error, "the game %s", current->started ? "is set up twice" : "has no set-up");
        bool ran = kind->plays ? run_play(current, kind->run, line, error) : kind->run(current, line, error);
        if (ran && kind->changes) hm_match_state_changed(current);
        return end_line(current, ran);
    }
    return hm_refuse(error, "there is no kind of line '%.40s': the file is damaged, or from a newer Hexmoot",
                     hm_line_kind(line));
}
