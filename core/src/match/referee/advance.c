/* The referee moves the game on: bots act, late seats time out, and the go ends. */
#include "match/actions.h"
#include "match/referee/supply.h"
#include "store/values.h"

enum { MOST_FORCED_ORDERS = 10000 };

static bool refuse_missing(const HmMatch *match, HmError *error) {
    HmSeats missing = hm_match_missing(match);
    hm_refuse(error, "the game is still waiting for player%s", missing & (missing - 1) ? "s" : "");
    for (; missing; missing &= missing - 1)
        hm_error_append(error, " %d%s", __builtin_ctz(missing), missing & (missing - 1) ? "," : "");
    return hm_error_append(error, ": hand in their orders, mark them as away, or force the time-out");
}

/* In a go that several share, the active seat acts last, since it is the one that ends it. */
static bool play_bots(HmMatchStep *step, HmError *error) {
    HmMatch *match = step->match;
    const HmState *state = hm_game_state(hm_match_game(match));
    HmGoId go = hm_current_go(state);
    for (int i = 1; i <= state->seats && hm_same_go(go, hm_current_go(state)); i++) {
        int seat = (go.active + i - 1) % state->seats + 1;
        if (!(hm_can_act(state) & hm_match_bots(match) & hm_seat_bit(seat))) continue;
        if (!hm_match_step_play_bot(step, seat, hm_match_player(match, seat), error)) return false;
    }
    return true;
}

static bool is_before_deadline(HmMatch *match) {
    int64_t due = HM_NO_DEADLINE;
    HmError ignored; /* only a wording depends on it */
    return match->clock.now && hm_match_deadline(match, &due, &ignored) && due != HM_NO_DEADLINE &&
           match->clock.now(match->clock.self) < due;
}

/* Where a go cannot simply be ended, each line plays one order for the absent seat. */
static bool close_go(HmMatchStep *step, HmError *error) {
    HmMatch *match = step->match;
    const HmState *state = hm_game_state(hm_match_game(match));
    HmGoId go = hm_current_go(state);
    for (int lines = 0; lines < MOST_FORCED_ORDERS && hm_same_go(go, hm_current_go(state)); lines++) {
        HmSeats late = hm_match_missing(match);
        json_t *line = json_pack("{ss so so}", "kind", "advance", "late", hm_seats_write(late), "excused",
                                 hm_seats_write(hm_to_act(state) & ~late));
        if (lines) hm_json_put(&line, "again", json_true());
        if (!lines && late && is_before_deadline(match)) hm_json_put(&line, "early", json_true());
        if (!hm_match_step_do(step, line, error)) return false;
    }
    return true;
}

static bool advance_go(HmMatchStep *step, bool force, HmError *error) {
    HmMatch *match = step->match;
    const HmState *state = hm_game_state(hm_match_game(match));
    HmGoId go = hm_current_go(state);
    bool waits = hm_match_missing(match) && !force;
    int moves = hm_match_moves(match);
    if (waits && (hm_is_sealed(state) || (hm_match_bots(match) & hm_seat_bit(go.active) && !go.decider)))
        return refuse_missing(match, error);
    if (!play_bots(step, error)) return false;
    if (!hm_same_go(go, hm_current_go(state))) return true;
    if (waits) return moves != hm_match_moves(match) || refuse_missing(match, error);
    return close_go(step, error);
}

static bool awaits_only_bots(const HmMatch *match, int turn) {
    const HmState *state = hm_game_state(hm_match_game(match));
    return hm_match_progress(match) == turn && !(hm_to_act(state) & ~hm_match_bots(match));
}

static bool advance(HmMatchStep *step, bool force, const HmSupply *supply, HmError *error) {
    HmMatch *match = step->match;
    int turn = hm_match_progress(match);
    if (hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER)) return hm_refuse(error, "the game is over");
    step->holds_sealed = true;
    bool ok = hm_match_step_supply(step, supply, error) && advance_go(step, force, error);
    while (ok && awaits_only_bots(match, turn)) ok = advance_go(step, false, error);
    return ok && hm_match_step_end_supply(step, supply, error);
}

bool hm_match_advance(HmMatch *match, bool force, const HmSupply *supply, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_unmoved(&step, match, error) &&
              advance(&step, force, supply ? supply : &(HmSupply){0}, error);
    return hm_match_step_finish(&step, ok, error);
}
