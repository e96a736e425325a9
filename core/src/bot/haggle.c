/* Offers to begin a go with. Of the many that can be made, few suit both parties, so chance seldom finds one: the small
 * ones are all tried. */
#include "bot/planner.h"
#include "learn/answers.h"
#include "private/bundles.h"

enum { MOST_CARDS = 3, MOST_OFFERS = 160, PERCENT_TO_IMPROVE = 60 };

typedef struct {
    HmPlanner *planner;
    HmOrders offers;
    int left; /* to be looked at */
} Haggle;

static int cards_in(const HmArg *arg, int32_t value) {
    HmBundle bundle = {0};
    if (arg->type == HM_ARG_BUNDLE) hm_bundle_of(arg, value, &bundle);
    return bundle.size;
}

/* Adds the offers that begin so, have just so many more cards, and would be taken. Bundles come smallest first. */
static void find_offers(Haggle *haggle, HmOrder *order, int cards) {
    HmMind *mind = haggle->planner->mind;
    const HmOrderKind *kind = &mind->rules->orders[order->kind];
    if (order->count == kind->arg_count) {
        haggle->left -= cards == 0;
        if (cards == 0 && !hm_mind_withholds(mind, order)) hm_orders_add(&haggle->offers, order);
        return;
    }
    if (kind->args[order->count].type == HM_ARG_NUMBER) return; /* those are left to chance */
    HmLegal next = {0};
    hm_mind_check(mind, hm_legal_next(mind->game, order, &next, mind->error));
    for (int i = 0; i < next.values.count && haggle->left > 0 && !mind->failed; i++) {
        int size = cards_in(next.arg, next.values.items[i]);
        if (size > cards) break;
        order->values[order->count++] = next.values.items[i];
        find_offers(haggle, order, cards - size);
        order->count--;
    }
    hm_ints_free(&next.values);
}

/* Without a plan, the prior goes on from the offer. */
static void try_offer(HmPlanner *planner, const HmOrder *offer, const HmOrders *plan) {
    HmPlan *trial = &planner->trial;
    hm_line_load(planner, 0);
    hm_orders_clear(&trial->orders);
    if (!hm_line_extend(planner, &trial->orders, offer)) return;
    if (plan)
        hm_propose_follow(planner, plan, &trial->orders, 0);
    else
        hm_propose_learnt(planner, &trial->orders, HM_CAREFUL);
    hm_line_complete(planner, trial);
    hm_weigh_trial(planner, 0, false);
}

static double total_of(const HmPlanner *planner, const HmPlan *plan) {
    double total = 0;
    for (int sample = 0; sample < planner->samples; sample++) total += plan->values[sample];
    return total;
}

/* New cards call for another plan, so the best offer's is improved before it is weighed against the old one. */
static void try_each(HmPlanner *planner, const HmOrders *offers) {
    HmPlan old = planner->best;
    HmOrder offer;
    planner->best.orders = (HmOrders){0};
    for (int sample = 0; sample < planner->samples; sample++) planner->best.values[sample] = HM_DROPPED;
    for (int i = 0; i < hm_orders_count(offers) && hm_mind_has_time(planner->mind); i++) {
        hm_orders_get(offers, i, &offer);
        try_offer(planner, &offer, &old.orders);
        try_offer(planner, &offer, NULL);
    }
    if (hm_orders_count(&planner->best.orders)) hm_improve(planner, PERCENT_TO_IMPROVE);
    if (total_of(planner, &planner->best) > total_of(planner, &old)) {
        hm_orders_free(&old.orders);
        return;
    }
    hm_orders_free(&planner->best.orders);
    planner->best = old;
}

void hm_try_offers(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    if (!mind->rules->has_piles || !hm_mind_judges_by_weights(mind) || planner->phase->mode != HM_MODE_IN_TURN) return;
    int64_t effort = mind->effort;
    Haggle haggle = {planner, .left = MOST_OFFERS};
    HmOrder order;
    hm_line_load(planner, 0);
    for (int cards = 1; cards <= MOST_CARDS; cards++)
        for (uint64_t kinds = planner->phase->order_kinds; kinds && !mind->failed; kinds &= kinds - 1) {
            hm_order_start(&order, __builtin_ctzll(kinds), planner->seat);
            if (hm_offered_cards(&mind->rules->orders[order.kind])) find_offers(&haggle, &order, cards);
        }
    mind->steps = 0;
    if (hm_mind_check(mind, !hm_orders_failed(&haggle.offers) || hm_out_of_memory(mind->error)))
        try_each(planner, &haggle.offers);
    hm_orders_free(&haggle.offers);
    mind->effort = (effort + mind->effort) / 2;
}
