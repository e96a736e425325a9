/* Plays the last turn again, under edited rules. */
#include "hexmoot/reload.h"
#include "match/record/search.h"
#include "match/referee/rewind.h"
#include "store/values.h"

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

static bool go_back(HmMatchStep *step, size_t to, HmError *error) {
    const HmText *record = &step->match->record;
    HmReplay past;
    HmMatchState *then = &past.current;
    bool ok = hm_replay_init(&past, step->current->source.loader, record, HM_OPEN_QUICK, error);
    past.origin = hm_record_find_snapshot(record, to);
    ok = ok && hm_replay_rerun(&past, to, error);
    HmRules *rules =
        ok ? hm_rules_source_load(&then->source, then->rules, step->current->rules->packages, error) : NULL;
    ok = hm_migrate(then, rules, NULL, error) && hm_match_step_rewind_to(step, then, error);
    hm_replay_free(&past);
    return ok;
}

static bool do_again(HmMatchStep *step, HmLine place, HmError *error) {
    json_t *line = hm_record_parse(&step->match->record, place, error);
    if (!line) return false;
    json_object_del(line, "more");
    bool done = hm_match_step_do(step, json_incref(line), error);
    bool ok = done || error->kind == HM_ERROR_INPUT;
    const char *text = hm_json_text(json_object_get(line, "text"));
    if (ok && !done && step->current->notes && text)
        hm_text_format(step->current->notes, "player %d's order '%s' is left out: %s\n",
                       (int)json_integer_value(json_object_get(line, "seat")), text, error->message);
    json_decref(line);
    return ok;
}

static bool do_all_again(HmMatchStep *step, HmLine stretch, const char *const *kinds, HmError *error) {
    const HmText *record = &step->match->record;
    for (HmLine place = {.end = stretch.start}; hm_record_next(record, place.end, &place) && place.start < stretch.end;)
        if (hm_record_line_is_any(record, place, kinds) && !do_again(step, place, error)) return false;
    return true;
}

/* Edits of the map belong with the new rules, so they come first. */
static bool redo_turn(HmMatchStep *step, HmError *error) {
    static const char *const edits[] = {"map", NULL};
    static const char *const play[] = {"order", "end",      "reopen",  "undo",    "dice", "shuffle",
                                       "ready", "withdraw", "advance", "console", "edit", NULL};
    HmLine turn = find_last_turn(step->match);
    if (!turn.end) return hm_refuse(error, "no turn has been finished yet, so there is none to redo");
    return go_back(step, turn.start, error) && do_all_again(step, (HmLine){turn.start, step->start}, edits, error) &&
           do_all_again(step, turn, play, error);
}

bool hm_match_redo_turn(HmMatch *match, HmText *notes, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_noting(&step, match, notes, error) && redo_turn(&step, error);
    return hm_match_step_finish_noting(&step, ok, error);
}
