/* Notes of steps that failed. Running the record passes over them. */
#include "hexmoot/attempt.h"

#include <stdlib.h>

#include "match/replay/runners.h"
#include "match/step.h"
#include "store/progress.h"
#include "store/values.h"

bool hm_match_note_attempt(HmMatch *match, int seat, const char *order, HmError *error) {
    json_t *line = hm_seat_line("attempt", seat);
    if (order) hm_json_put(&line, "text", json_string(order));
    return hm_match_take_step(match, line, error);
}

bool hm_match_note_bot_attempt(HmMatch *match, const HmBotTask *task, HmError *error) {
    json_t *line = hm_seat_line("attempt", task->seat);
    hm_json_put(&line, "level", json_string(hm_player_kind_names[task->level]));
    hm_json_put(&line, "seed", json_string(hm_hash_text(task->seed).text));
    if (task->ignores_hooks) hm_json_put(&line, "no_hooks", json_true());
    if (task->ignores_weights) hm_json_put(&line, "no_weights", json_true());
    return hm_match_take_step(match, line, error);
}

static bool repeat(HmMatch *match, const json_t *line, HmError *error) {
    const char *text = hm_json_text(json_object_get(line, "text"));
    const char *level = hm_json_text(json_object_get(line, "level"));
    const char *seed = hm_json_text(json_object_get(line, "seed"));
    HmBotTask task = {.seed = seed ? strtoull(seed, NULL, 16) : 0,
                      .ignores_hooks = json_is_true(json_object_get(line, "no_hooks")),
                      .ignores_weights = json_is_true(json_object_get(line, "no_weights"))};
    if (!hm_line_seat(&match->replay.current, line, &task.seat, error)) return false;
    match->replay.current.diverged = true;
    if (text)
        return hm_game_submit_text(hm_match_game(match), task.seat, text, error) ||
               hm_error_prefix(error, "seat %d's order '%.80s' fails: ", task.seat, text);
    if (!level)
        return hm_game_finish(hm_match_game(match), task.seat, error) ||
               hm_error_prefix(error, "ending seat %d's phase fails: ", task.seat);
    return hm_player_kind_parse(level, &task.level, error) && hm_match_recall(match, error) &&
           (hm_bot_play(hm_match_game(match), &task, NULL, error) ||
            hm_error_prefix(error, "seat %d's bot fails as it thinks: ", task.seat));
}

bool hm_match_repeat_attempt(HmMatch *match, HmError *error) {
    HmLine last = {0};
    for (HmLine place = {0}; hm_record_next(&match->record, place.end, &place);) last = place;
    if (!hm_record_line_is(&match->record, last, "attempt")) return true;
    int turn = hm_match_progress(match);
    json_t *line = hm_record_parse(&match->record, last, error);
    bool ok = line && repeat(match, line, error);
    json_decref(line);
    return ok || hm_error_prefix(error, "in turn %d, ", turn);
}
