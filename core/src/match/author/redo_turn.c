/* Plays the last turn again, under edited rules: in the match itself, or on the side. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/reload.h"
#include "match/record/search.h"
#include "match/referee/rewind.h"
#include "match/replay/lines.h"
#include "private/last_turn.h"
#include "private/voice.h"
#include "store/values.h"

/* Edits of the map belong with the new rules, so they come before the turn's play. */
static const char *const edits[] = {"map", NULL};
static const char *const play[] = {"order",    "end",     "reopen",  "undo", "dice",   "shuffle", "ready",
                                   "withdraw", "advance", "console", "edit", "resign", "draw",    NULL};

/* The lines of the last turn that was finished, since it last began; `end` is 0 if there is no such turn. */
static HmLine find_last_turn(const HmMatch *match) {
    static const char *const marks[] = {"setup", "online", "hash", "rewind", NULL};
    const HmText *record = &match->record;
    int last = hm_match_progress(match) - 1;
    size_t start = 0;
    HmLine found = {0};
    for (HmLine place = {0}; hm_record_next(record, place.end, &place);) {
        if (!hm_record_line_is_any(record, place, marks)) continue;
        bool ends_turn = hm_record_line_is(record, place, "hash");
        int turn = hm_record_line_is(record, place, "setup") ? 0 : hm_record_number(record, place, "turn");
        if (ends_turn && turn <= last && start) found = (HmLine){start, place.start};
        if (ends_turn ? turn < last : turn <= last) start = place.end;
    }
    return found;
}

bool hm_match_can_redo_turn(const HmMatch *match) {
    return match->replay.mode != HM_OPEN_START && find_last_turn(match).end;
}

/* The game as it stood at `to`, under the match's present packages. Free `past` whether or not this succeeds. */
static bool recall(HmReplay *past, const HmMatch *match, HmLoader loader, size_t to, HmError *error) {
    HmMatchState *then = &past->current;
    bool ok = hm_replay_init(past, loader, &match->record, HM_OPEN_QUICK, error);
    past->origin = hm_record_find_snapshot(&match->record, to);
    ok = ok && hm_replay_rerun(past, to, error);
    HmRules *rules =
        ok ? hm_rules_source_load(&then->source, then->rules, hm_match_rules(match)->packages, error) : NULL;
    return hm_migrate(then, rules, NULL, error);
}

static bool go_back(HmMatchStep *step, size_t to, HmError *error) {
    HmReplay past;
    bool ok = recall(&past, step->match, step->current->source.loader, to, error) &&
              hm_match_step_rewind_to(step, &past.current, error);
    hm_replay_free(&past);
    return ok;
}

typedef bool Redoer(void *context, json_t *line, HmError *error);

static bool do_all_again(const HmText *record, HmLine stretch, const char *const *kinds, Redoer *redo, void *context,
                         HmError *error) {
    for (HmLine place = {.end = stretch.start};
         hm_record_next(record, place.end, &place) && place.start < stretch.end;) {
        if (!hm_record_line_is_any(record, place, kinds)) continue;
        json_t *line = hm_record_parse(record, place, error);
        bool ok = line && redo(context, line, error);
        json_decref(line);
        if (!ok) return false;
    }
    return true;
}

static bool do_in_step(void *context, json_t *line, HmError *error) {
    HmMatchStep *step = context;
    json_object_del(line, "more");
    bool done = hm_match_step_do(step, json_incref(line), error);
    bool ok = done || error->kind == HM_ERROR_INPUT;
    const char *text = hm_json_text(json_object_get(line, "text"));
    if (ok && !done && step->current->notes && text)
        hm_text_format(step->current->notes, "player %d's order '%s' is left out: %s\n",
                       (int)json_integer_value(json_object_get(line, "seat")), text, error->message);
    return ok;
}

static bool redo_turn(HmMatchStep *step, HmError *error) {
    const HmText *record = &step->match->record;
    HmLine turn = find_last_turn(step->match);
    if (!turn.end) return hm_refuse(error, "no turn has been finished yet, so there is none to redo");
    return go_back(step, turn.start, error) &&
           do_all_again(record, (HmLine){turn.start, step->start}, edits, do_in_step, step, error) &&
           do_all_again(record, turn, play, do_in_step, step, error);
}

bool hm_match_redo_turn(HmMatch *match, HmText *notes, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_noting(&step, match, notes, error) && redo_turn(&step, error);
    return hm_match_step_finish_noting(&step, ok, error);
}

struct HmLastTurn {
    HmReplay past;
    HmLine lines;
    HmTurnOrders *orders; /* while it is played */
};

/* A recorded order starts with the name of its kind. */
static void count_order(HmLastTurn *turn, const char *text) {
    const HmRules *rules = turn->past.current.rules;
    size_t length = strcspn(text, " ");
    for (int kind = 0; kind < rules->order_count; kind++)
        if (strncmp(rules->orders[kind].name, text, length) == 0 && rules->orders[kind].name[length] == '\0')
            turn->orders->given[kind]++;
}

static bool do_on_the_side(void *context, json_t *line, HmError *error) {
    HmLastTurn *turn = context;
    hm_voice_set(turn->past.current.rules, HM_VOICE_USUAL);
    bool done = hm_run_line(&turn->past.current, line, error);
    hm_voice_set(turn->past.current.rules, HM_VOICE_IDLE);
    const char *order = strcmp(hm_line_kind(line), "order") == 0 ? hm_json_text(json_object_get(line, "text")) : NULL;
    if (order && done) count_order(turn, order);
    if (order && !done) turn->orders->left_out++;
    return done || error->kind == HM_ERROR_INPUT;
}

HmLastTurn *hm_last_turn_open(const HmMatch *match, HmLoader loader, HmError *error) {
    HmLine lines = find_last_turn(match);
    if (!lines.end) {
        hm_refuse(error, "no turn has been finished yet");
        return NULL;
    }
    HmLastTurn *turn = calloc(1, sizeof *turn);
    if (!turn) {
        hm_out_of_memory(error);
        return NULL;
    }
    turn->lines = lines;
    if (recall(&turn->past, match, loader, lines.start, error) &&
        do_all_again(&match->record, (HmLine){lines.start, match->record.length}, edits, do_on_the_side, turn, error))
        return turn;
    hm_last_turn_free(turn);
    return NULL;
}

void hm_last_turn_free(HmLastTurn *turn) {
    if (turn) hm_replay_free(&turn->past);
    free(turn);
}

const HmState *hm_last_turn_state(const HmLastTurn *turn) { return hm_game_state(turn->past.current.game); }

bool hm_last_turn_play(HmLastTurn *turn, HmTurnOrders *orders, HmError *error) {
    turn->orders = orders;
    return do_all_again(turn->past.record, turn->lines, play, do_on_the_side, turn, error);
}
