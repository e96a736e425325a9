/* Who is playing, who has to act, and who has won. */
#include "hexmoot/order.h"

bool hm_allied(const HmState *state, int a, int b) {
    int field = state->rules->player_team;
    if (a <= 0 || b <= 0) return false;
    return a == b ||
           (field != HM_NO_FIELD && hm_get(state, field, a) && hm_get(state, field, a) == hm_get(state, field, b));
}

HmSeats hm_seats_in_play(const HmState *state) {
    HmSeats seats = 0;
    for (int seat = 1; seat <= state->seats; seat++)
        if (!hm_is_out(state, seat)) seats |= hm_seat_bit(seat);
    return seats;
}

bool hm_state_finish(HmState *state, HmSeats winners, const char *detail, HmError *error) {
    int32_t name;
    if (hm_scalar(state, HM_OVER)) return true;
    if (!hm_state_add_name(state, detail, &name, error)) return false;
    hm_set_scalar(state, HM_OVER, 1);
    hm_set_scalar(state, HM_WINNERS, (int32_t)winners);
    hm_set_scalar(state, HM_RESULT_DETAIL, name);
    return true;
}
