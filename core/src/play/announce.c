/* The engine's own news of a seat. */
#include "play/announce.h"

#include "hexmoot/look.h"

void hm_announce_seat(HmState *state, const char *kind, int seat, const char *news, HmSeats audience) {
    HmText text = {0};
    HmError ignored; /* the default name will do */
    if (!state->log) return;
    hm_rules_begin_step(state->rules);
    hm_look_seat_name(state, seat, &text, &ignored);
    hm_text_format(&text, " %s", news);
    HmEvent event = hm_event(kind);
    event.seat = seat;
    event.text = hm_text_string(&text);
    event.audience = audience;
    hm_emit(state, event);
    hm_text_free(&text);
}
