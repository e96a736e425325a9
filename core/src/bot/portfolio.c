/* Whole goes to start from. Changing a plan an order at a time never finds one whose orders pay only together, such as
 * an attack with everything. */
#include "bot/planner.h"

static const int PLANS[HM_PLAYER_KINDS] = {[HM_BOT_EASY] = 1, [HM_BOT_NORMAL] = 6, [HM_BOT_HARD] = 24};

/* Rules that have given the same advice for so many whims are taken to have no other. */
enum { WHIMS_IN_VAIN = 4 };

static void begin_trial(HmPlanner *planner) {
    hm_line_load(planner, 0);
    hm_orders_clear(&planner->trial.orders);
}

static bool end_trial(HmPlanner *planner) {
    hm_line_complete(planner, &planner->trial);
    return hm_weigh_trial(planner, 0, false);
}

static void try_learnt(HmPlanner *planner, int number) {
    begin_trial(planner);
    hm_propose_learnt(planner, &planner->trial.orders, number % 2 ? HM_USUAL : number % 4 ? HM_EAGER : HM_CAREFUL);
    end_trial(planner);
}

/* Says whether the advice was new. The ideas stay those of the best plan. */
static bool try_whim(HmPlanner *planner, int variety) {
    HmOrders ideas = {0};
    int variety_before = planner->variety;
    hm_orders_swap(&ideas, &planner->ideas);
    planner->variety = variety;
    begin_trial(planner);
    hm_propose_suggested(planner, &planner->trial.orders);
    bool is_new = !hm_orders_equal(&ideas, &planner->ideas);
    if (!is_new || !end_trial(planner)) {
        hm_orders_swap(&ideas, &planner->ideas);
        planner->variety = variety_before;
    }
    hm_orders_free(&ideas);
    return is_new;
}

void hm_try_portfolio(HmPlanner *planner, int percent) {
    HmMind *mind = planner->mind;
    int64_t spared = mind->effort * (100 - percent) / 100;
    int in_vain = hm_orders_count(&planner->ideas) ? 0 : WHIMS_IN_VAIN;
    for (int i = 0; i < PLANS[planner->level] && mind->effort > spared && hm_mind_has_time(mind); i++) {
        if (in_vain < WHIMS_IN_VAIN) in_vain = try_whim(planner, 1 + i) ? 0 : in_vain + 1;
        if (mind->learnt) try_learnt(planner, i);
    }
}
