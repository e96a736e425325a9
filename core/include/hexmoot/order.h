/* Orders as values and as text, the sealed orders that wait in a state, and decisions handed to a seat. */
#ifndef HEXMOOT_ORDER_H
#define HEXMOOT_ORDER_H

#include "hexmoot/state.h"

/* Whole, or the start of one. A value is a hex, unit, number, choice index, seat or bundle, by its argument's type.
 * It is large: start one with hm_order_start rather than zeroing it. */
struct HmOrder {
    int kind;
    int seat;
    int count;
    int32_t values[HM_MAX_ORDER_VALUES];
};

static inline void hm_order_start(HmOrder *order, int kind, int seat) {
    order->kind = kind;
    order->seat = seat;
    order->count = 0;
}

void hm_order_copy(HmOrder *to, const HmOrder *from);

/* The argument that takes the value at `position`, or NULL if there is no such place. */
static inline const HmArg *hm_order_arg(const HmOrderKind *kind, int position) {
    if (position < kind->arg_count) return &kind->args[position];
    bool goes_on = kind->arg_count > 0 && hm_arg_takes_many(&kind->args[kind->arg_count - 1]);
    return goes_on && position < HM_MAX_ORDER_VALUES ? &kind->args[kind->arg_count - 1] : NULL;
}

/* Reads the canonical text, whole or in part, in any letter case and spacing. Checks that each word names
 * something, not that the order is legal. `view` is the seat's draft. */
bool hm_order_parse(HmState *view, int seat, const char *text, HmOrder *order, HmError *error);

/* Append the canonical text of an order, the word for one value, or a kind's syntax: "move FROM PATH...".
 * `seat` is whose order the word is for; with HM_NOBODY, a unit's word never says whose the unit is. */
void hm_order_format(const HmState *state, const HmOrder *order, HmText *text);
void hm_order_format_value(const HmState *state, int seat, const HmArg *arg, int32_t value, HmText *text);
void hm_order_format_syntax(const HmOrderKind *kind, HmText *text);

/* A waiting order, in place: it lasts until the state changes. */
typedef struct {
    int id; /* 0 before the first */
    int kind, seat, count;
    const int32_t *values;
} HmWaiting;

/* Steps through the waiting orders that the state's viewer may see, in the order given. Start from a zeroed one. */
bool hm_waiting_next(const HmState *state, HmWaiting *waiting);
void hm_waiting_order(const HmWaiting *waiting, HmOrder *order);

/* No more orders than this are waiting. */
int hm_waiting_bound(const HmState *state);

/* A question that a seat has to answer, with one order of `phase`, before play goes on. */
typedef struct {
    int32_t phase, seat, subject;
    int32_t begun;   /* its phase's `enter` has run */
    int32_t others;  /* HmSeats: the higher seats that are asked together with `seat`, and have yet to answer */
    int32_t details; /* the engine's own: where a subject that is a table is kept; or 0 */
} HmDecision;

static inline HmSeats hm_decision_seats(HmDecision decision) {
    return hm_seat_bit(decision.seat) | (HmSeats)decision.others;
}

bool hm_decision_push(HmState *state, HmDecision decision, HmError *error);

/* From 0, the oldest, to HM_DECISION_COUNT - 1, the one that is being asked. */
HmDecision hm_decision_at(const HmState *state, int index);
void hm_decision_remove(HmState *state, int index);

/* The phase whose orders are taken now: that of the newest decision, or else the game's. */
static inline const HmPhase *hm_current_phase(const HmState *state) {
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    return &state->rules->phases[decisions ? hm_decision_at(state, decisions - 1).phase : hm_scalar(state, HM_PHASE)];
}

/* The seats that the game is waiting for. */
static inline HmSeats hm_to_act(const HmState *state) {
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    if (hm_scalar(state, HM_OVER)) return 0;
    if (decisions) return hm_decision_seats(hm_decision_at(state, decisions - 1));
    return (HmSeats)(hm_scalar(state, HM_MUST_ACT) & ~hm_scalar(state, HM_ENDED));
}

/* Those, and the ones that may act but need not. */
static inline HmSeats hm_can_act(const HmState *state) {
    if (hm_scalar(state, HM_OVER) || hm_scalar(state, HM_DECISION_COUNT)) return hm_to_act(state);
    return (HmSeats)((hm_scalar(state, HM_MUST_ACT) | hm_scalar(state, HM_MAY_ACT)) & ~hm_scalar(state, HM_ENDED));
}

#endif
