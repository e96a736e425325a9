/* Steps, and the lines that end one: the turn's hash, the time, and a snapshot. */
#include "match/step.h"

#include "match/replay/lines.h"
#include "match/state/checkpoint.h"
#include "match/sync.h"
#include "private/voice.h"
#include "store/values.h"

enum {
    STATE_BYTES_A_TURN = 256 << 10, /* a state N times as large gets a snapshot only every N + 1 turns */
    LONGEST_SNAPSHOT_GAP = 32,
};

json_t *hm_seat_line(const char *kind, int seat) { return json_pack("{ss si}", "kind", kind, "seat", seat); }

json_t *hm_time_line(const char *kind, const char *key, int64_t time) {
    return json_pack("{ss sI}", "kind", kind, key, (json_int_t)time);
}

json_t *hm_numbers_line(const char *kind, const char *key, const int32_t *numbers, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) hm_json_push(&list, json_integer(numbers[i]));
    return json_pack("{ss so}", "kind", kind, key, list);
}

bool hm_match_step_begin(HmMatchStep *step, HmMatch *match, HmError *error) {
    *step = (HmMatchStep){.match = match, .current = &match->replay.current};
    hm_log_drop_frames(&step->current->log);
    bool ok = hm_match_check_playable(match, error) && hm_match_recover(match, error);
    if (ok && match->attached)
        ok = hm_file_lock(&step->file, match->path, true, error) && hm_match_catch_up(match, &step->file, error);
    step->start = match->record.length;
    return ok;
}

bool hm_match_step_begin_unmoved(HmMatchStep *step, HmMatch *match, HmError *error) {
    int moves = hm_match_moves(match);
    return hm_match_step_begin(step, match, error) &&
           (moves == hm_match_moves(match) ||
            hm_refuse(error, "another program has just moved the game on: see how it stands now, and try again"));
}

bool hm_match_step_begin_noting(HmMatchStep *step, HmMatch *match, HmText *notes, HmError *error) {
    bool ok = hm_match_step_begin(step, match, error);
    step->current->notes = notes;
    step->noted = notes ? notes->length : 0;
    return ok;
}

bool hm_match_step_write(HmMatchStep *step, json_t *line, HmLine *place, HmError *error) {
    HmLine unwanted;
    step->current->diverged = true;
    return hm_record_add(&step->match->record, step->start, line, place ? place : &unwanted, error);
}

bool hm_match_step_write_packages(HmMatchStep *step, const HmPackageSet *packages, HmError *error) {
    HmPackageStore *store = &step->current->source.store;
    for (const HmPackage *package = packages->packages; package < packages->packages + packages->count; package++) {
        if (hm_package_store_has(store, package)) continue;
        HmLine place;
        if (!hm_match_step_write(step, hm_package_store_line(store, package), &place, error) ||
            !hm_package_store_add(store, place, error))
            return false;
    }
    return true;
}

/* `order` is what the line says, or NULL if it has to be read. */
static bool run_and_write(HmMatchStep *step, json_t *line, const HmOrder *order, HmError *error) {
    HmMatch *match = step->match;
    int turn = hm_match_progress(match);
    if (!line) return hm_out_of_memory(error);
    hm_voice_set(hm_match_rules(match), HM_VOICE_USUAL);
    bool ran = order ? hm_run_order(step->current, order, error) : hm_run_line(step->current, line, error);
    hm_voice_set(hm_match_rules(match), HM_VOICE_IDLE);
    if (!ran) {
        json_decref(line);
        return false;
    }
    if (!hm_match_step_write(step, line, NULL, error)) return false;
    if (hm_match_progress(match) <= turn) return true;
    step->ended_turn = true;
    return hm_match_step_write(
        step, json_pack("{ss si so}", "kind", "hash", "turn", turn, "hash", hm_hash_json(hm_match_game(match))), NULL,
        error);
}

bool hm_match_step_do(HmMatchStep *step, json_t *line, HmError *error) {
    return run_and_write(step, line, NULL, error);
}

bool hm_match_step_do_order(HmMatchStep *step, json_t *line, const HmOrder *order, HmError *error) {
    return run_and_write(step, line, order, error);
}

static bool note_time(HmMatchStep *step, HmError *error) {
    const HmMatch *match = step->match;
    if (!match->clock.now || step->current->deadlines.began || hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER))
        return true;
    return hm_match_step_do(step, hm_time_line("time", "began", match->clock.now(match->clock.self)), error);
}

/* A snapshot has to be the whole game, which it is not while something can be undone. */
static bool is_time_for_snapshot(const HmMatch *match) {
    const HmState *state = hm_game_state(hm_match_game(match));
    HmWaiting waiting = {0};
    if (hm_game_has_undo_history(hm_match_game(match)) || hm_waiting_next(state, &waiting)) return false;
    size_t gap = 1 + hm_state_bytes(state) / STATE_BYTES_A_TURN;
    return hm_scalar(state, HM_OVER) ||
           hm_scalar(state, HM_TURN) % (gap < LONGEST_SNAPSHOT_GAP ? (int)gap : LONGEST_SNAPSHOT_GAP) == 0;
}

static bool write_snapshot(HmMatchStep *step, HmError *error) {
    json_t *line = json_pack("{ss}", "kind", "snapshot");
    hm_checkpoint_put(step->current, &line, error);
    return hm_match_step_write(step, line, NULL, error) &&
           hm_record_add_checksum(&step->match->record, step->start, &step->match->checksum, error);
}

bool hm_match_step_finish(HmMatchStep *step, bool ok, HmError *error) {
    HmMatch *match = step->match;
    const HmText *record = &match->record;
    ok = ok && note_time(step, error);
    if (ok && (step->wants_snapshot || (step->ended_turn && is_time_for_snapshot(match))))
        ok = write_snapshot(step, error);
    if (ok && step->file.path && record->length > step->start)
        ok = hm_file_write_tail(&step->file, step->start, record->chars + step->start, record->length - step->start,
                                error);
    hm_file_unlock(&step->file);
    if (ok) {
        match->replay.read = record->length;
        step->current->diverged = false;
    } else if (step->current->diverged) {
        hm_match_take_back(match, step->start);
    }
    return ok;
}

bool hm_match_step_finish_noting(HmMatchStep *step, bool ok, HmError *error) {
    HmText *notes = step->current->notes;
    step->current->notes = NULL;
    ok = hm_match_step_finish(step, ok, error);
    if (!ok && notes) hm_record_cut(notes, step->noted);
    return ok;
}

bool hm_match_take_step(HmMatch *match, json_t *line, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && hm_match_step_do(&step, json_incref(line), error);
    json_decref(line);
    return hm_match_step_finish(&step, ok, error);
}
