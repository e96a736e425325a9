/* Partners who have no go of their own, and give their orders in another seat's. */
#include "play/announce.h"
#include "play/play.h"

/* Who gives orders in the leader's go of that phase; nobody, if it has none just now. */
static bool find_actors(HmState *state, const HmPhase *phase, int leader, HmSeats *actors, HmError *error) {
    const HmRules *rules = state->rules;
    HmCall call = {.hook = phase->when, .state = state, .seat = leader};
    HmSeats must = 0, may = 0;
    bool has_go = false;
    if (!rules->script->test(rules->script_self, &call, &has_go, error)) return false;
    call.hook = phase->seats;
    if (has_go && !rules->script->seats(rules->script_self, &call, &must, &may, error)) return false;
    if (has_go) *actors |= must | may | hm_seat_bit(leader);
    return true;
}

/* The same for several leaders, in all the phases whose goes may be shared. */
static bool find_all_actors(HmState *state, HmSeats leaders, HmSeats *actors, HmError *error) {
    const HmRules *rules = state->rules;
    for (const HmPhase *phase = rules->phases; phase < rules->phases + rules->phase_count; phase++) {
        if (phase->mode != HM_MODE_IN_TURN || !phase->when || !phase->seats) continue;
        for (HmSeats left = leaders; left; left &= left - 1)
            if (!find_actors(state, phase, __builtin_ctz(left), actors, error)) return false;
    }
    return true;
}

bool hm_put_out_with_followers(HmState *state, int seat, HmError *error) {
    HmSeats followers = 0, still_acting = 0;
    if (!find_all_actors(state, hm_seat_bit(seat), &followers, error)) return false;
    hm_set(state, state->rules->player_out, seat, 1);
    if (!find_all_actors(state, hm_seats_in_play(state), &still_acting, error)) return false;
    for (HmSeats left = followers & ~still_acting & hm_seats_in_play(state); left; left &= left - 1) {
        int follower = __builtin_ctz(left);
        if (!hm_allied(state, seat, follower)) continue;
        hm_set(state, state->rules->player_out, follower, 1);
        hm_announce_seat(state, "out", follower, "has no go without their partner, and is out", HM_EVERYBODY);
    }
    return true;
}
