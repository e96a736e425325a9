/* The search for a whole go: samples, first plans, and then the way of improving them that suits the phase. */
#include "bot/planner.h"
#include "learn/answers.h"

enum {
    SCOUTING = 4, /* times the effort of a plan: a scout's step is a single order */
    EVALUATIONS_A_SAMPLE = 16,
};

static const int SAMPLES[HM_PLAYER_KINDS] = {[HM_BOT_EASY] = 2, [HM_BOT_NORMAL] = 6, [HM_BOT_HARD] = 14};

/* Adds one seat's orders to every sample. */
static void guess_orders(HmPlanner *planner, int seat) {
    HmMind *mind = planner->mind;
    HmPlanner other = hm_planner_for(mind, mind->guess, seat);
    for (int sample = 0; sample < planner->samples && !mind->aborted; sample++) {
        hm_line_load(planner, sample);
        other.variety = sample;
        if (sample == 0 || sample % 2) hm_propose_ask(&other, &other.ideas);
        hm_orders_clear(&other.best.orders);
        hm_propose_guess(&other, &other.best.orders, sample);
        hm_mind_save(mind, &planner->starts[sample]);
    }
    hm_planner_free(&other);
}

/* With many seats or long goes, guessing could take all the effort, so it is charged no more than half. */
static void draw_samples(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    HmSeats others = planner->sealed ? hm_can_act(mind->guess) & ~hm_seat_bit(planner->seat) : 0;
    int64_t spared = mind->effort / 2;
    planner->samples = mind->effort < EVALUATIONS_A_SAMPLE * mind->evaluation_cost ? 1 : SAMPLES[planner->level];
    if (!planner->sealed || __builtin_popcount(others) > 2) planner->samples -= planner->samples * 2 / 5;
    for (int sample = 0; sample < planner->samples; sample++) planner->dice[sample] = hm_random_next(mind->random);
    for (; others && !mind->aborted && !mind->hit_limit; others &= others - 1)
        guess_orders(planner, __builtin_ctz(others));
    if (mind->effort < spared) mind->effort = spared;
}

/* Plays the best plan's orders in sample 0, as the trial. */
static void replay_best(HmPlanner *planner) {
    hm_line_load(planner, 0);
    hm_orders_clear(&planner->trial.orders);
    hm_propose_follow(planner, &planner->best.orders, &planner->trial.orders, 0);
}

/* Any search would rather play on, so a bot resigns when its rules say so. */
static bool resigns(const HmPlanner *planner) {
    const HmOrders *orders = &planner->best.orders;
    HmOrder order;
    for (int i = 0; i < hm_orders_count(orders); i++) {
        hm_orders_get(orders, i, &order);
        if (planner->mind->rules->orders[order.kind].resigns) return true;
    }
    return false;
}

/* The rules' own plan, or else the prior's. Says whether it is to be played as it stands. */
static bool begin_plan(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    bool is_easy = mind->task->level == HM_BOT_EASY;
    hm_line_load(planner, 0);
    bool is_whole = hm_propose_suggested(planner, &planner->best.orders);
    if (mind->learnt && !is_whole && !hm_orders_count(&planner->ideas)) {
        hm_propose_learnt(planner, &planner->best.orders, is_easy ? HM_CARELESS : HM_CAREFUL);
        is_whole = is_easy || (hm_mind_judges_by_weights(mind) && hm_offer_is_open(mind->guess));
    }
    if (!mind->learnt && !mind->suggest && !mind->score && !hm_mind_has_time(mind) && planner->sealed)
        hm_propose_guess(planner, &planner->best.orders, 2); /* too large a game to try anything in */
    if (mind->failed && !mind->hit_limit) {                  /* keeps the orders before the one that failed */
        replay_best(planner);
        hm_orders_swap(&planner->best.orders, &planner->trial.orders);
        is_whole = false;
    }
    hm_line_complete(planner, &planner->best);
    return is_whole;
}

/* Adds an order to the best plan, unless that does harm at once. */
static bool adopt(HmPlanner *planner, const HmOrder *order) {
    HmPlan *trial = &planner->trial;
    replay_best(planner);
    if (planner->sealed && hm_orders_replaced(&trial->orders, planner->mind->rules, order) >= 0) return false;
    if (!hm_line_extend(planner, &trial->orders, order)) return false;
    hm_line_complete(planner, trial);
    return hm_weigh_trial(planner, 0, true);
}

/* Puts what the plan leaves idle to work on something further off. Says whether there was anything. */
static bool follow_leads(HmPlanner *planner) {
    replay_best(planner);
    if (!hm_line_is_open(planner, hm_orders_count(&planner->trial.orders))) return false;
    HmOrders leads = {0};
    HmOrder order;
    bool followed = false;
    hm_scout(planner->mind, &leads);
    for (int i = 0; i < hm_orders_count(&leads); i++) {
        hm_orders_get(&leads, i, &order);
        followed |= adopt(planner, &order);
    }
    hm_orders_free(&leads);
    return followed;
}

/* Counting sees only what a plan gains at once. */
static void search_unaided(HmPlanner *planner, int64_t effort) {
    HmMind *mind = planner->mind;
    hm_improve(planner, 100);
    mind->effort = SCOUTING * effort;
    if (planner->best.values[0] == HM_WIN || follow_leads(planner) || planner->told_apart) return;
    planner->plays_out = true;
    mind->effort = effort;
    hm_plan_weigh(planner, &planner->best, 0);
    hm_improve(planner, 100);
}

/* Under fog, the changes that the weights like best mostly suit the few worlds that were dealt, and no others. */
static bool trusts_prior(const HmPlanner *planner) {
    const HmMind *mind = planner->mind;
    return mind->steps_to_news && !mind->impatience && !planner->sealed && hm_mind_judges_by_weights(mind) &&
           !mind->suggest;
}

static void search(HmPlanner *planner, int64_t effort) {
    HmMind *mind = planner->mind;
    bool looks_ahead = mind->task->level != HM_BOT_EASY && planner->phase->mode != HM_MODE_DECISION;
    hm_plan_weigh(planner, &planner->best, 0);
    hm_keep_finalist(planner, &planner->best);
    if (looks_ahead && trusts_prior(planner)) {
        hm_try_offers(planner);
        hm_keep_finalist(planner, &planner->best);
        hm_compare_draws(planner);
        return;
    }
    if (looks_ahead || mind->learnt) hm_try_portfolio(planner, 25);
    hm_try_offers(planner);
    hm_keep_finalist(planner, &planner->best);
    if (!mind->score && !mind->learnt)
        search_unaided(planner, effort);
    else if (looks_ahead && planner->sealed)
        hm_outguess(planner);
    else if (looks_ahead && (mind->learnt || mind->suggest))
        hm_allow_for_reply(planner);
    else
        hm_improve(planner, 100);
}

void hm_planner_search(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    int64_t effort = mind->effort;
    draw_samples(planner);
    bool is_whole = begin_plan(planner), goes_on = !resigns(planner) && hm_mind_has_time(mind);
    if (goes_on && !is_whole) search(planner, effort);
    if (goes_on && is_whole && planner->level == HM_BOT_HARD && planner->phase->mode == HM_MODE_IN_TURN)
        hm_compare_whims(planner);
}

void hm_plan_search(HmMind *mind, HmOrders *orders, bool *ends) {
    HmPlanner planner = hm_planner_for(mind, mind->guess, mind->seat);
    hm_planner_search(&planner);
    hm_orders_swap(orders, &planner.best.orders);
    *ends = planner.best.ends;
    hm_planner_free(&planner);
}
