/* The lines of a seat that resigns, or that offers, accepts or declines a draw. */
#include <string.h>

#include "hexmoot/utf8.h"
#include "match/replay/runners.h"
#include "play/announce.h"
#include "private/leaving.h"
#include "store/values.h"

const char *const hm_leaving_names[HM_LEAVING_KINDS] = {"resign", "offer", "accept", "decline"};

bool hm_draw_action_parse(const char *name, HmLeaving *leaving, HmError *error) {
    for (*leaving = HM_OFFER_DRAW; *leaving < HM_LEAVING_KINDS; ++*leaving)
        if (hm_word_is(name, strlen(name), hm_leaving_names[*leaving])) return true;
    return hm_refuse(error, "a seat can offer, accept or decline a draw, not '%.40s' one", name);
}

/* It is a move even in a sealed phase, so that a rewind can take it back. But the last turn that was played stays the
 * same until that phase resolves: its report may yet be wanted. */
bool hm_run_resign_line(HmMatchState *current, const json_t *line, HmError *error) {
    const HmState *state = hm_game_state(current->game);
    HmGoId go = hm_current_go(state);
    bool was_sealed = hm_is_sealed(state);
    int first_event = current->log.count;
    int32_t seat = 0;
    if (!hm_line_seat(current, line, &seat, error) ||
        !hm_game_resign(current->game, seat, json_is_true(json_object_get(line, "held")), error))
        return false;
    if (was_sealed && hm_same_go(go, hm_current_go(state)))
        hm_move_history_add(&current->moves, current->moves.last_turn, first_event);
    return true;
}

static void announce(HmMatchState *current, int seat, const char *news) {
    hm_announce_seat(hm_game_state(current->game), "draw", seat, news, HM_EVERYBODY);
}

/* The last seat to accept ends the game, which is a move. */
static bool accept(HmMatchState *current, int seat, HmError *error) {
    const HmState *state = hm_game_state(current->game);
    int first_event = current->log.count;
    HmSeats agreed = current->draw.agreed | hm_seat_bit(seat);
    if (!hm_move_history_reserve(&current->moves, error)) return false;
    announce(current, seat, "accepts the draw");
    if (agreed == hm_seats_in_play(state)) {
        if (!hm_game_agree_draw(current->game, error)) {
            current->log.count = first_event;
            return false;
        }
        hm_deadlines_next_go(&current->deadlines);
        hm_move_history_add(&current->moves, hm_scalar(state, HM_TURN), first_event);
    }
    current->draw.agreed = agreed;
    return true;
}

bool hm_run_draw_line(HmMatchState *current, const json_t *line, HmError *error) {
    const HmState *state = hm_game_state(current->game);
    const char *name = hm_json_text(json_object_get(line, "action"));
    HmDrawOffer *offer = &current->draw;
    HmLeaving action = HM_OFFER_DRAW;
    int32_t seat = 0;
    if (!hm_line_seat(current, line, &seat, error) || !hm_draw_action_parse(name ? name : "", &action, error) ||
        !hm_check_can_leave(state, seat, error))
        return false;
    if (offer->agreed && action != HM_DECLINE_DRAW) return accept(current, seat, error);
    if (offer->agreed) {
        announce(current, seat, offer->agreed & hm_seat_bit(seat) ? "withdraws from the draw" : "declines the draw");
        offer->agreed = 0;
        return true;
    }
    if (action != HM_OFFER_DRAW) return hm_refuse(error, "no draw is on offer");
    if (!hm_draw_offer_make(offer, state, seat, error)) return false;
    announce(current, seat, "offers a draw");
    return true;
}
