/* Whole goes without search: by the rules' suggestions, by what has been learnt, or by chance. */
#include "bot/planner.h"

enum {
    FEWEST_ASKINGS = 2, /* of the rules, for one seat's go: all that `easy` makes, and others make anyway */
    MOST_ASKINGS = 8,
    MOST_RANDOM_ORDERS = 8, /* in a guess at a seat of which nothing is known */
    LOOSELY = 40,           /* per cent of suggestions overlooked */
    MOST_LEARNT_ORDERS = 2000,
};

bool hm_propose_ask(HmPlanner *planner, HmOrders *suggestions) {
    hm_orders_clear(suggestions);
    return hm_mind_suggestions(planner->mind, planner->seat, planner->variety, suggestions);
}

/* Of several suggestions for one purpose, the first is the best. */
bool hm_propose_follow(HmPlanner *planner, const HmOrders *suggestions, HmOrders *orders, int percent_overlooked) {
    HmOrder order;
    bool followed = false;
    for (int i = 0; i < hm_orders_count(suggestions); i++) {
        hm_orders_get(suggestions, i, &order);
        if (planner->sealed && hm_orders_replaced(orders, planner->mind->rules, &order) >= 0) continue;
        if (!hm_chance(planner->mind, percent_overlooked)) followed |= hm_line_extend(planner, orders, &order);
    }
    return followed;
}

/* Where orders take effect at once, the rules may have more to suggest afterwards. */
bool hm_propose_suggested(HmPlanner *planner, HmOrders *orders) {
    HmMind *mind = planner->mind;
    bool is_easy = mind->task->level == HM_BOT_EASY;
    int overlooked = is_easy ? LOOSELY : 0, askings = is_easy ? FEWEST_ASKINGS : MOST_ASKINGS;
    bool is_whole = hm_propose_ask(planner, &planner->ideas);
    bool followed = hm_propose_follow(planner, &planner->ideas, orders, is_whole ? 0 : overlooked) && !is_whole;
    for (int i = 1; i < askings && followed && !planner->sealed && hm_line_is_open(planner, hm_orders_count(orders));
         i++) {
        if (i >= FEWEST_ASKINGS && !hm_mind_has_time(mind)) break;
        hm_propose_ask(planner, &planner->asked);
        followed = hm_propose_follow(planner, &planner->asked, orders, overlooked);
    }
    return is_whole;
}

void hm_propose_learnt(HmPlanner *planner, HmOrders *orders, HmManner manner) {
    HmMind *mind = planner->mind;
    HmOrder order;
    hm_mind_begin_go(mind);
    for (int i = 0; i < MOST_LEARNT_ORDERS && hm_line_is_open(planner, hm_orders_count(orders)); i++)
        if (hm_mind_draw(mind, planner->seat, manner, &order) != HM_PICK_ORDER ||
            !hm_line_extend(planner, orders, &order))
            return;
}

void hm_propose_guess(HmPlanner *planner, HmOrders *orders, int variety) {
    static const HmManner MANNERS[] = {HM_CAREFUL, HM_USUAL, HM_USUAL, HM_EAGER, HM_USUAL};
    HmMind *mind = planner->mind;
    bool has_ideas = hm_orders_count(&planner->ideas) > 0;
    if (mind->learnt && !(has_ideas && variety % 2)) {
        hm_propose_learnt(planner, orders, MANNERS[variety % HM_COUNT(MANNERS)]);
        return;
    }
    HmOrder order;
    hm_propose_follow(planner, &planner->ideas, orders, variety && variety % 2 == 0 ? LOOSELY : 0);
    for (int left = has_ideas ? variety % 4 == 3 && !mind->learnt : 1 + variety * 3 % MOST_RANDOM_ORDERS;
         left > 0 && hm_mind_sample_order(mind, planner->seat, &order); left--)
        hm_line_extend(planner, orders, &order);
}
