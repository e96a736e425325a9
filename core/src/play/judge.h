/* Judging orders, a value at a time, on a seat's draft. Submitting, listing and sampling all go through here, so they
 * always agree. The values of an order's key are judged on the whole draft, and the rest on the draft without the
 * order that it would replace. */
#ifndef HEXMOOT_JUDGE_H
#define HEXMOOT_JUDGE_H

#include "hexmoot/random.h"
#include "play/filters.h"
#include "play/play.h"

typedef enum {
    HM_NO,
    HM_YES,
    HM_BROKEN, /* a script failed, or memory ran out: the judge's `error` says which */
} HmVerdict;

typedef struct {
    HmGame *game;
    int seat;
    const HmPhase *phase;
    HmState *draft;  /* the game's own state, where a draft would be no different */
    HmState *view;   /* the draft for the order in hand: see hm_judge_focus */
    int real_viewer; /* to put back */
    bool explains;   /* HM_NO comes with a reason in `error` */
    bool is_fixed;   /* `view` is given, and never swapped */
    int budget;      /* for a search among paths, or the sampler's first try at a list */

    /* Searches for a repeated argument. */
    int list_budget;              /* script calls, shared by those that give up */
    bool has_list;                /* one has succeeded: see the game's `last_list` */
    const HmOrderKind *list_kind; /* of the latest; or NULL */
    const HmOrderKind *given_up;  /* of the latest that gave up on the whole list; or NULL */

    HmError *error;
} HmJudge;

/* The values that one place in an order allows, before filters and checks. */
typedef struct {
    const HmArg *arg;
    int position;
    HmHex origin; /* of `from`, or the end of the path so far; or HM_NO_HEX */
    int32_t min, max;
    HmHook shortlist; /* gives the candidates, each of which has to be checked; or 0 */
} HmSlot;

/* Every open that succeeds needs a close, before anything else is asked of the game. */
bool hm_judge_open(HmJudge *judge, HmGame *game, int seat, HmError *error);
void hm_judge_close(HmJudge *judge);

/* Picks the `view` for the order as it stands. Needed after each change to the order, before the calls below. */
HmVerdict hm_judge_focus(HmJudge *judge, const HmOrder *order);

/* Describes the place after the order's values. HM_NO if nothing can follow. */
HmVerdict hm_judge_slot(HmJudge *judge, const HmOrder *order, HmSlot *slot);

/* The same for a search that needs only one way to complete the order, and so goes by the argument's shortlist. */
HmVerdict hm_judge_search_slot(HmJudge *judge, const HmOrder *order, HmSlot *slot);

/* Pushes onto the game's stack every value that might suit the slot. Not for a range of numbers. */
HmVerdict hm_judge_candidates(HmJudge *judge, const HmOrder *order, const HmSlot *slot);

/* Whether one of those candidates is legal there. Leaves `order->count` as it was. */
HmVerdict hm_judge_candidate(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value);

/* Adds any value to the order, if it is legal there. */
HmVerdict hm_judge_append(HmJudge *judge, HmOrder *order, int32_t value);

/* Whether an order whose values are each legal is complete, and passes its check. */
HmVerdict hm_judge_whole(HmJudge *judge, const HmOrder *order);

/* Judges the kind and each value in turn, and leaves the focus on the order. */
HmVerdict hm_judge_start(HmJudge *judge, const HmOrder *order);

static inline bool hm_slot_is_range(const HmSlot *slot) {
    return slot->arg->type == HM_ARG_NUMBER && !slot->arg->values && !slot->shortlist;
}

/* Whether its candidates are all the hexes that pass its filters, which can be tried without making a list. */
static inline bool hm_slot_is_any_hex(const HmSlot *slot) {
    return slot->arg->type == HM_ARG_HEX && !slot->arg->values && !slot->shortlist && slot->origin == HM_NO_HEX;
}

/* Pushes onto the game's stack the runs of numbers, first and last, from which the order can be completed. */
HmVerdict hm_search_numbers(HmJudge *judge, HmOrder *order, const HmSlot *slot);

/* Completes an order that has reached its repeated argument, with one more value at least. After HM_NO it is as it was.
 */
HmVerdict hm_search_list(HmJudge *judge, HmOrder *order, HmRandom *random);

/* Tells the author what would help a search that came to that outcome. */
void hm_list_advice(const HmOrderKind *kind, const char *outcome, HmError *advice);

/* A repeated unit or player: each comes once, and a search need not try them in every order. */
static inline bool hm_arg_is_set(const HmArg *arg) {
    return arg->repeated && (arg->type == HM_ARG_UNIT || arg->type == HM_ARG_PLAYER);
}

/* A decision, or a go of a fixed number of orders, cannot be passed while there is an order to give. */
static inline bool hm_phase_needs_order(const HmState *state, const HmPhase *phase) {
    if (phase->can_end) return false;
    return phase->mode == HM_MODE_DECISION ||
           (phase->mode == HM_MODE_IN_TURN && phase->order_limit && !hm_scalar(state, HM_ORDERS_GIVEN));
}

/* Whether the seat may end its phase. */
HmVerdict hm_judge_end(HmJudge *judge);

/* Whether any order at all can be completed. */
HmVerdict hm_search_any(HmJudge *judge);

enum { HM_SEARCH_BUDGET = 20000, HM_LIST_BUDGET = 200000 };

#endif
