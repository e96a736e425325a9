/* Hill climbing on a whole plan. What is new in a trial comes from the rules' suggestions or the learnt prior where
 * there are any, which is what lets it cope with a hundred units. */
#include "bot/planner.h"

enum {
    CHANGES_IN_VAIN = 120,    /* and as many again for every few orders, before a plan counts as finished */
    ORDERS_FOR_AN_ENDING = 6, /* a longer plan tries more endings for each replay of the rest */
    MOST_ENDINGS = 8,
    NONE = -1,
};

/* The learnt judgement is never quite level, so a change has to gain this much in each sample. */
static const double LEARNT_MARGIN = 0.002;

bool hm_weigh_trial(HmPlanner *planner, int played, bool favoured) {
    HmPlan *trial = &planner->trial, *best = &planner->best;
    if (planner->mind->failed) {
        hm_mind_count_evaluation(planner->mind);
        return false;
    }
    double gain = 0, margin = hm_mind_judges_by_weights(planner->mind) && !favoured ? LEARNT_MARGIN : 0, value = 0;
    bool has_value = false;
    for (int count = 1; count <= planner->samples; count++) {
        int sample = (played + count - 1) % planner->samples;
        if (count == 1) value = hm_line_conclude(planner, sample, hm_orders_count(&trial->orders));
        if (count > 1 && planner->by_chance) value = hm_plan_value(planner, trial, sample);
        trial->values[sample] = value;
        gain += value - best->values[sample] - margin;
        has_value |= value != HM_DROPPED;
        planner->told_apart |= gain != 0;
        bool is_checkpoint = count >= 2 && (count & (count - 1)) == 0;
        if (is_checkpoint && gain < 0 && !planner->plays_out) return false;
    }
    favoured |= hm_orders_count(&trial->orders) < hm_orders_count(&best->orders);
    if (!has_value || gain < 0 || (gain == 0 && !favoured)) return false;
    HmPlan beaten = *best;
    *best = *trial;
    *trial = beaten;
    return true;
}

static bool take_idea(HmPlanner *planner, HmOrder *order) {
    HmMind *mind = planner->mind;
    const HmOrders *ideas = &planner->ideas;
    if (!planner->sealed && hm_orders_count(&planner->trial.orders) && hm_chance(mind, 30)) {
        hm_propose_ask(planner, &planner->asked);
        if (hm_orders_count(&planner->asked)) ideas = &planner->asked;
    }
    hm_orders_get(ideas, hm_random_below(mind->random, hm_orders_count(ideas)), order);
    return true;
}

/* An order to put into the trial at this point: a suggestion, a variation on the `dropped` one, or any. */
static bool invent(HmPlanner *planner, const HmOrder *dropped, HmOrder *order) {
    HmMind *mind = planner->mind;
    if (hm_orders_count(&planner->ideas) && hm_chance(mind, mind->learnt ? 25 : 50)) return take_idea(planner, order);
    if (!dropped || hm_chance(mind, 25)) return hm_mind_draw_order(mind, planner->seat, order);
    hm_order_copy(order, dropped);
    order->count = order->count > 1 ? 1 + hm_random_below(mind->random, order->count - 1) : 0;
    return hm_mind_draw_rest(mind, order);
}

/* Plays the best plan's orders from `first` to before `end` as the trial's, less one, and less some share by chance. */
static void copy_orders(HmPlanner *planner, int first, int end, int dropped, int percent_dropped) {
    HmOrder order;
    for (int i = first; i < end; i++) {
        if (i == dropped || (percent_dropped && hm_chance(planner->mind, percent_dropped))) continue;
        hm_orders_get(&planner->best.orders, i, &order);
        hm_line_extend(planner, &planner->trial.orders, &order);
    }
}

static void add_invention(HmPlanner *planner, const HmOrder *dropped) {
    HmOrder order;
    if (hm_line_is_open(planner, hm_orders_count(&planner->trial.orders)) && invent(planner, dropped, &order))
        hm_line_extend(planner, &planner->trial.orders, &order);
}

static bool try_trial(HmPlanner *planner, int sample) {
    hm_line_complete(planner, &planner->trial);
    if (!hm_orders_equal(&planner->trial.orders, &planner->best.orders)) return hm_weigh_trial(planner, sample, false);
    hm_mind_count_evaluation(planner->mind);
    return false;
}

/* Tries a few last orders after the trial as it stands, which is played only once for them all. */
static bool try_endings(HmPlanner *planner, int sample, const HmOrder *dropped) {
    HmMind *mind = planner->mind;
    HmOrders kept = {0};
    int endings = planner->sealed || planner->by_chance || hm_scalar(mind->state, HM_DRAWS_LOW)
                      ? 1
                      : 1 + hm_orders_count(&planner->trial.orders) / ORDERS_FOR_AN_ENDING;
    bool has_gained = false;
    if (endings > 1) {
        hm_orders_copy(&kept, &planner->trial.orders);
        if (!hm_mind_save(mind, &planner->midway)) endings = 1;
    }
    for (int i = 0; i < endings && i < MOST_ENDINGS && (i == 0 || hm_mind_has_time(mind)); i++) {
        if (i > 0) {
            hm_mind_load(mind, planner->midway, planner->dice[sample]);
            hm_orders_copy(&planner->trial.orders, &kept);
        }
        add_invention(planner, dropped);
        if (mind->learnt && hm_chance(mind, 15)) hm_propose_learnt(planner, &planner->trial.orders, HM_CAREFUL);
        has_gained |= try_trial(planner, sample);
    }
    hm_orders_free(&kept);
    return has_gained;
}

/* Drops an order, adds one, does both, or has the prior redo a part of the plan. */
static bool vary(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    int count = hm_orders_count(&planner->best.orders), sample = hm_random_below(mind->random, planner->samples);
    int dropped = count && hm_chance(mind, 60) ? hm_random_below(mind->random, count) : NONE;
    HmOrder order;
    if (dropped != NONE) hm_orders_get(&planner->best.orders, dropped, &order);
    hm_line_load(planner, sample);
    hm_orders_clear(&planner->trial.orders);
    if (mind->learnt && hm_chance(mind, 15)) {
        copy_orders(planner, 0, count, dropped, hm_random_below(mind->random, 1 + 400 / (count + 4)));
        hm_propose_learnt(planner, &planner->trial.orders, hm_chance(mind, 70) ? HM_USUAL : HM_EAGER);
        return try_trial(planner, sample);
    }
    bool only_drops = dropped != NONE && hm_chance(mind, 15);
    int middle = hm_chance(mind, count > ORDERS_FOR_AN_ENDING ? 75 : 50) ? count
                 : dropped != NONE                                       ? dropped
                                                                         : hm_random_below(mind->random, count + 1);
    copy_orders(planner, 0, middle, dropped, 0);
    if (middle == count && !only_drops) return try_endings(planner, sample, dropped == NONE ? NULL : &order);
    if (!only_drops) add_invention(planner, dropped == NONE ? NULL : &order);
    copy_orders(planner, middle, count, dropped, 0);
    return try_trial(planner, sample);
}

void hm_improve(HmPlanner *planner, int percent) {
    HmMind *mind = planner->mind;
    int64_t spared = mind->effort > 0 ? mind->effort * (100 - percent) / 100 : 0;
    mind->effort -= spared;
    for (int in_vain = 0;
         hm_mind_has_time(mind) && in_vain < CHANGES_IN_VAIN * (1 + hm_orders_count(&planner->best.orders) / 2);)
        in_vain = vary(planner) ? 0 : in_vain + 1;
    mind->effort += spared;
}

void hm_keep_finalist(HmPlanner *planner, const HmPlan *plan) {
    for (int i = 0; i < planner->finalist_count; i++)
        if (hm_orders_equal(&planner->finalists[i].orders, &plan->orders)) return;
    if (planner->finalist_count < HM_MOST_FINALISTS) planner->finalist_count++;
    HmPlan *finalist = &planner->finalists[planner->finalist_count - 1];
    HmOrders orders = finalist->orders;
    hm_orders_copy(&orders, &plan->orders);
    *finalist = *plan;
    finalist->orders = orders;
    if (hm_orders_failed(&orders)) hm_mind_check(planner->mind, hm_out_of_memory(planner->mind->error));
}
