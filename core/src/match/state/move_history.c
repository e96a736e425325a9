/* The moves of a game. */
#include "match/state/move_history.h"

#include "store/values.h"

void hm_move_history_clear(HmMoveHistory *moves) {
    moves->count = moves->last_turn = 0;
    moves->first_events.count = 0;
    moves->rewinds = 0;
}

void hm_move_history_free(HmMoveHistory *moves) { hm_ints_free(&moves->first_events); }

bool hm_move_history_reserve(HmMoveHistory *moves, HmError *error) {
    return hm_ints_reserve(&moves->first_events, 1) || hm_out_of_memory(error);
}

void hm_move_history_add(HmMoveHistory *moves, int turn, int first_event) {
    hm_ints_push(&moves->first_events, first_event);
    moves->count++;
    moves->last_turn = turn;
}

void hm_move_history_note_rewind(HmMoveHistory *moves, int count_before, HmLog *log) {
    HmInts *marks = &moves->first_events;
    int taken_back = count_before - moves->count;
    int kept = marks->count - taken_back;
    moves->rewinds++;
    if (taken_back < 1) return;
    for (int i = kept < 0 ? 0 : marks->items[kept]; i < log->count; i++) log->events[i].undone = true;
    marks->count = kept < 0 ? 0 : kept;
}

void hm_move_history_put(const HmMoveHistory *moves, json_t **object) {
    hm_json_put(object, "moves", json_integer(moves->count));
    hm_json_put(object, "last_played_turn", json_integer(moves->last_turn));
}

bool hm_move_history_read(HmMoveHistory *moves, const json_t *object, HmError *error) {
    return hm_json_read_int(json_object_get(object, "moves"), 0, INT32_MAX / 2, &moves->count, error) &&
           hm_json_read_int(json_object_get(object, "last_played_turn"), 0, INT32_MAX / 2, &moves->last_turn, error);
}
