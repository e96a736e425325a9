/* When a seat looks: before each step of its own, and after each order that takes effect at once. */
#include "play/play.h"
#include "state/waiting.h"

bool hm_game_remember(HmGame *game, int seat, HmLookTime time, HmError *error) {
    const HmState *state = game->state;
    if (!hm_memory_matters(state->rules) || hm_waiting_count(state, seat, -1)) return true;
    const HmState *view = hm_game_draft(game, seat, error); /* with no orders waiting, it is the view */
    return view && hm_memory_observe(&game->memories.seats[seat], view, time == HM_AFTER_ORDER, error);
}

void hm_memories_clear(HmMemories *memories) {
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++) hm_ints_free(&memories->seats[seat].words);
}

void hm_memories_move(HmMemories *to, HmMemories *from) {
    hm_memories_clear(to);
    *to = *from;
    *from = (HmMemories){0};
}
