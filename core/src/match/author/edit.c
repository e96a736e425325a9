/* Changes by hand: tried on a copy of the state (HmSketch), and then recorded as an `edit` line. */
#include "hexmoot/edit.h"

#include "match/step.h"
#include "store/change.h"

bool hm_match_edit(HmMatch *match, json_t *changes, HmText *notes, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_noting(&step, match, notes, error) &&
              hm_match_step_do(&step, json_pack("{ss sO}", "kind", "edit", "changes", changes), error);
    return hm_match_step_finish_noting(&step, ok, error);
}

void hm_sketch_free(HmSketch *sketch) {
    if (sketch->state) hm_state_free(sketch->state);
    json_decref(sketch->changes);
    hm_ints_free(&sketch->marks);
    *sketch = (HmSketch){.edition = sketch->edition + 1};
}

bool hm_sketch_follow(HmSketch *sketch, const HmMatch *match, HmError *error) {
    if (sketch->state && sketch->version == hm_match_version(match)) return true;
    HmSketch fresh = {.state = hm_state_clone(hm_game_state(hm_match_game(match)), error),
                      .changes = json_array(),
                      .version = hm_match_version(match),
                      .edition = sketch->edition + 1};
    if (!fresh.state || !fresh.changes) {
        hm_sketch_free(&fresh);
        return hm_out_of_memory(error);
    }
    fresh.state->journal.on = true;
    for (int i = 0; i < sketch->marks.count; i++) {
        HmError ignored;
        fresh.continues_stroke &= sketch->marks.items[i] < 0;
        hm_sketch_change(&fresh, json_incref(json_array_get(sketch->changes, (size_t)i)), &ignored);
    }
    hm_sketch_free(sketch);
    *sketch = fresh;
    return true;
}

bool hm_sketch_change(HmSketch *sketch, json_t *change, HmError *error) {
    HmState *state = sketch->state;
    int mark = state->journal.count;
    bool ok =
        change && hm_ints_reserve(&sketch->marks, 1) ? hm_change_make(state, change, error) : hm_out_of_memory(error);
    bool differs = ok && state->journal.count > mark;
    if (differs && json_array_append(sketch->changes, change) != 0) ok = hm_out_of_memory(error);
    json_decref(change);
    if (!ok) hm_state_rollback(state, mark);
    if (!ok || !differs) return ok;
    hm_ints_push(&sketch->marks, sketch->continues_stroke ? -1 : mark);
    sketch->continues_stroke = true;
    sketch->edition++;
    return true;
}

void hm_sketch_undo(HmSketch *sketch) {
    int mark = -1;
    while (mark < 0 && sketch->marks.count > 0) {
        mark = sketch->marks.items[--sketch->marks.count];
        json_array_remove(sketch->changes, (size_t)sketch->marks.count);
    }
    if (mark >= 0) hm_state_rollback(sketch->state, mark);
    sketch->continues_stroke = false;
    sketch->edition++;
}
