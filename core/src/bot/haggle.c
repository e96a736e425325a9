/* Offers to begin a go with. Of the many that can be made, few suit both parties, so chance seldom finds one: the small
 * ones are all tried. */
#include "bot/planner.h"
#include "learn/answers.h"
#include "private/bundles.h"

enum { MOST_CARDS = 3, MOST_OFFERS = 160 };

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

/* Adds the offers that begin so, have just so many more cards, and suit both parties. Bundles come smallest first. */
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

static void try_offer(HmPlanner *planner, const HmOrder *offer, const HmOrders *plan) {
    HmPlan *trial = &planner->trial;
    hm_line_load(planner, 0);
    hm_orders_clear(&trial->orders);
    if (!hm_line_extend(planner, &trial->orders, offer)) return;
    hm_propose_follow(planner, plan, &trial->orders, 0);
    hm_line_complete(planner, trial);
    hm_weigh_trial(planner, 0, false);
}

void hm_try_offers(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    if (!mind->rules->has_piles || !hm_mind_judges_by_weights(mind) || planner->phase->mode != HM_MODE_IN_TURN) return;
    int64_t effort = mind->effort;
    Haggle haggle = {planner, .left = MOST_OFFERS};
    HmOrders plan = {0};
    HmOrder order;
    hm_line_load(planner, 0);
    for (int cards = 1; cards <= MOST_CARDS; cards++)
        for (uint64_t kinds = planner->phase->order_kinds; kinds && !mind->failed; kinds &= kinds - 1) {
            hm_order_start(&order, __builtin_ctzll(kinds), planner->seat);
            if (hm_offered_cards(&mind->rules->orders[order.kind])) find_offers(&haggle, &order, cards);
        }
    hm_orders_copy(&plan, &planner->best.orders);
    mind->steps = 0;
    for (int i = 0; i < hm_orders_count(&haggle.offers) && hm_mind_has_time(mind); i++) {
        hm_orders_get(&haggle.offers, i, &order);
        try_offer(planner, &order, &plan);
    }
    if (hm_orders_failed(&haggle.offers) || hm_orders_failed(&plan)) hm_mind_check(mind, hm_out_of_memory(mind->error));
    hm_orders_free(&haggle.offers);
    hm_orders_free(&plan);
    mind->effort = (effort + mind->effort) / 2;
}
