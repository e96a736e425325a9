/* Judging orders, a value at a time, on a seat's draft. Submitting, listing and sampling all go through here, so they
 * always agree. The values of an order's key are judged on the whole draft, and the rest on the draft without the
 * order that it would replace. The usual case of each step is inline here, and its `_fully` function does the rest. */
#ifndef HEXMOOT_JUDGE_H
#define HEXMOOT_JUDGE_H

#include "hexmoot/random.h"
#include "play/filters.h"
#include "play/play.h"
#include "private/rules.h"

enum { HM_SEARCH_BUDGET = 20000, HM_LIST_BUDGET = 200000 };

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
static inline bool hm_judge_open(HmJudge *judge, HmGame *game, int seat, HmError *error) {
    HmState *state = game->state;
    judge->game = game; /* member by member: clearing the whole first takes longer than all of this */
    judge->seat = seat;
    judge->phase = hm_current_phase(state);
    judge->real_viewer = state->viewer;
    judge->explains = judge->is_fixed = judge->has_list = false;
    judge->budget = 0;
    judge->list_budget = HM_LIST_BUDGET;
    judge->list_kind = judge->given_up = NULL;
    judge->error = error;
    bool needs_draft = state->rules->has_secrets || judge->phase->has_plans;
    if (!needs_draft) state->viewer = seat;
    judge->view = judge->draft = needs_draft ? hm_draft_of(game, seat, error) : state;
    return judge->draft != NULL;
}

void hm_judge_warn_of_search(const HmJudge *judge);

static inline void hm_judge_close(HmJudge *judge) {
    if (judge->given_up) hm_judge_warn_of_search(judge);
    judge->draft->replacing = 0;
    judge->game->state->viewer = judge->real_viewer;
}

/* What it means that a check has not passed. */
HmVerdict hm_judge_failed_check(HmJudge *judge, const HmCall *call);

/* Runs a hook that gives a reason against something, if there is one. `order` may be NULL. */
static inline HmVerdict hm_judge_check(HmJudge *judge, HmHook hook, const HmOrder *order) {
    if (!hook) return HM_YES;
    const HmRules *rules = judge->view->rules;
    HmCall call;
    hm_call_start(&call, hook, judge->view, judge->seat, order);
    return rules->script->check(rules->script_self, &call, judge->error) ? HM_YES : hm_judge_failed_check(judge, &call);
}

HmVerdict hm_judge_focus_fully(HmJudge *judge, const HmOrder *order);

/* Picks the `view` for the order as it stands. Needed after each change to the order, before the calls below. */
static inline HmVerdict hm_judge_focus(HmJudge *judge, const HmOrder *order) {
    return judge->phase->mode != HM_MODE_SEALED || judge->is_fixed ? HM_YES : hm_judge_focus_fully(judge, order);
}

/* Fills in the slot's origin and bounds. */
HmVerdict hm_judge_slot_fully(HmJudge *judge, const HmOrder *order, HmSlot *slot);

/* Describes the place after the order's values. HM_NO if nothing can follow. */
static inline HmVerdict hm_judge_slot(HmJudge *judge, const HmOrder *order, HmSlot *slot) {
    const HmArg *arg = hm_order_arg(&judge->view->rules->orders[order->kind], order->count);
    *slot = (HmSlot){.arg = arg, .position = order->count, .origin = HM_NO_HEX};
    return arg && arg->from < 0 && arg->type != HM_ARG_NUMBER && arg->type != HM_ARG_BUNDLE
               ? HM_YES
               : hm_judge_slot_fully(judge, order, slot);
}

/* The same for a search that needs only one way to complete the order, and so goes by the argument's shortlist. */
static inline HmVerdict hm_judge_search_slot(HmJudge *judge, const HmOrder *order, HmSlot *slot) {
    HmVerdict verdict = hm_judge_slot(judge, order, slot);
    if (verdict == HM_YES && order->count < HM_MAX_ARGS)
        slot->shortlist = hm_private_rules(judge->view->rules)->shortlists[order->kind][order->count];
    return verdict;
}

/* Pushes onto the game's stack every value that might suit the slot. Not for a range of numbers. */
HmVerdict hm_judge_candidates(HmJudge *judge, const HmOrder *order, const HmSlot *slot);

HmVerdict hm_judge_candidate_fully(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value);

/* Whether its candidates are hexes that the judge has found, and so are within its bounds. */
static inline bool hm_slot_has_own_hexes(const HmSlot *slot) {
    const HmArg *arg = slot->arg;
    return arg->type == HM_ARG_HEX && !(arg->values | slot->shortlist) && !arg->repeated;
}

/* hm_judge_candidate for one of those that is on the board and has passed the filters. */
static inline HmVerdict hm_judge_own_hex(HmJudge *judge, HmOrder *order, const HmSlot *slot, HmHex hex) {
    order->values[order->count++] = hex;
    HmVerdict verdict = hm_judge_check(judge, slot->arg->is_exact ? 0 : slot->arg->check, order);
    order->count--;
    return verdict;
}

/* Whether one of those candidates is legal there. Leaves `order->count` as it was. */
static inline HmVerdict hm_judge_candidate(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value) {
    if (!hm_slot_has_own_hexes(slot) || judge->explains) return hm_judge_candidate_fully(judge, order, slot, value);
    bool passes = hm_hex_passes(judge->view, slot->arg, judge->seat, value) && hm_board_has(judge->view->board, value);
    return passes ? hm_judge_own_hex(judge, order, slot, value) : HM_NO;
}

/* Adds any value to the order, if it is legal there. */
HmVerdict hm_judge_append(HmJudge *judge, HmOrder *order, int32_t value);

HmVerdict hm_judge_whole_fully(HmJudge *judge, const HmOrder *order);

/* Whether an order whose values are each legal is complete, and passes its check. */
static inline HmVerdict hm_judge_whole(HmJudge *judge, const HmOrder *order) {
    const HmOrderKind *kind = &judge->view->rules->orders[order->kind];
    if (order->count < kind->arg_count && !kind->args[order->count].optional && !judge->explains) return HM_NO;
    return kind->is_plain && order->count == kind->arg_count ? hm_judge_check(judge, kind->check, order)
                                                             : hm_judge_whole_fully(judge, order);
}

HmVerdict hm_judge_start_fully(HmJudge *judge, const HmOrder *order);

/* Judges the kind and each value in turn, and leaves the focus on the order. Only sealed orders ever move it. */
static inline HmVerdict hm_judge_start(HmJudge *judge, const HmOrder *order) {
    if (order->count || judge->phase->mode == HM_MODE_SEALED || !(judge->phase->order_kinds >> order->kind & 1))
        return hm_judge_start_fully(judge, order);
    return hm_judge_check(judge, judge->view->rules->orders[order->kind].available, NULL);
}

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

/* Whether a bundle is of a size that the slot allows; and whether its cards, or a choice, are in the argument's pile.
 */
HmVerdict hm_judge_cards(HmJudge *judge, const HmOrder *order, const HmSlot *slot, int32_t value);

/* Pushes those bundles onto the game's stack, the smallest first, and no more than a few thousand. */
void hm_push_bundles(const HmJudge *judge, const HmOrder *order, const HmSlot *slot);

/* Draws one of them, if there is any. Each size is half as likely as the one below. */
bool hm_draw_bundle(const HmJudge *judge, const HmOrder *order, const HmSlot *slot, HmRandom *random, int32_t *value);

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

#endif
