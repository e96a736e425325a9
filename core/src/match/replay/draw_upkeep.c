/* What becomes of the offer of a draw as other lines are run. */
#include <string.h>

#include "match/replay/runners.h"

static void tell(HmMatchState *current, const char *text) {
    HmEvent event = hm_event("draw");
    event.text = text;
    hm_emit(hm_game_state(current->game), event);
}

void hm_lapse_draw_offer(HmMatchState *current) {
    current->draw.agreed = 0;
    if (!hm_scalar(hm_game_state(current->game), HM_OVER)) tell(current, "The offer of a draw has lapsed");
}

void hm_review_draw_offer(HmMatchState *current) {
    const HmState *state = hm_game_state(current->game);
    if (current->draw.agreed && (hm_scalar(state, HM_OVER) || hm_draw_offer_is_stale(&current->draw, state)))
        hm_lapse_draw_offer(current);
}

void hm_repeat_draw_offer(HmMatchState *current) {
    for (int i = current->log.count - 1; current->draw.agreed && i >= 0; i--) {
        if (strcmp(current->log.events[i].kind, "draw") != 0) continue;
        if (current->log.events[i].undone) tell(current, "A draw is still on offer");
        return;
    }
}
