/* Playing plans in the scratch game, and judging what comes of them. */
#include "bot/planner.h"
#include "learn/answers.h"

enum { MOST_FORCED_ORDERS = 1000 }; /* to reach the point where a go can end */

const double HM_DROPPED = -2e10;

/* An offer takes up the others' time, so it has to gain this much by the learnt judgement. */
static const double OFFER_COST = 0.02;

HmPlanner hm_planner_for(HmMind *mind, const HmState *state, int seat) {
    const HmPhase *phase = hm_current_phase(state);
    return (HmPlanner){mind, seat, mind->task->level, hm_go_of(state), phase, .sealed = phase->mode == HM_MODE_SEALED};
}

void hm_planner_free(HmPlanner *planner) {
    for (int sample = 0; sample < HM_MOST_SAMPLES; sample++) hm_state_free(planner->starts[sample]);
    for (int i = 0; i < HM_MOST_FINALISTS; i++) hm_orders_free(&planner->finalists[i].orders);
    hm_state_free(planner->midway);
    hm_orders_free(&planner->ideas);
    hm_orders_free(&planner->asked);
    hm_orders_free(&planner->best.orders);
    hm_orders_free(&planner->trial.orders);
}

void hm_line_load(HmPlanner *planner, int sample) {
    HmMind *mind = planner->mind;
    hm_mind_load(mind, planner->starts[sample] ? planner->starts[sample] : hm_mind_world(mind, sample),
                 planner->dice[sample]);
    planner->offers = 0;
    planner->by_chance = planner->sealed || planner->plays_out || mind->world_count > 1;
}

static void answer_decisions(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    HmOrder order;
    planner->offers += hm_mind_judges_by_weights(mind) && hm_offer_is_open(mind->state);
    for (int i = 0; i < MOST_FORCED_ORDERS && hm_scalar(mind->state, HM_DECISION_COUNT); i++) {
        planner->by_chance = true;
        int seat = hm_mind_next_seat(mind);
        if (!seat || !hm_mind_take(mind, seat, hm_mind_draw(mind, seat, HM_CAREFUL, &order), &order)) return;
    }
}

bool hm_line_is_open(const HmPlanner *planner, int given) {
    const HmMind *mind = planner->mind;
    if (mind->failed || (planner->phase->mode == HM_MODE_DECISION && given > 0)) return false;
    return hm_go_continues(planner->go, mind->state);
}

bool hm_line_extend(HmPlanner *planner, HmOrders *orders, const HmOrder *order) {
    HmMind *mind = planner->mind;
    if (!hm_line_is_open(planner, hm_orders_count(orders))) return false;
    if (hm_mind_withholds(mind, order)) return true;
    if (!hm_mind_submit(mind, order)) return false;
    int replaced = planner->sealed ? hm_orders_replaced(orders, mind->rules, order) : -1;
    if (replaced >= 0 && !planner->phase->has_plans) hm_orders_remove(orders, replaced);
    hm_orders_add(orders, order);
    answer_decisions(planner);
    return true;
}

int hm_line_replay(HmPlanner *planner, const HmOrders *orders) {
    HmOrder order;
    int given = 0;
    for (int i = 0; i < hm_orders_count(orders) && hm_line_is_open(planner, given); i++) {
        hm_orders_get(orders, i, &order);
        given += hm_mind_submit(planner->mind, &order);
        answer_decisions(planner);
    }
    return given;
}

void hm_line_complete(HmPlanner *planner, HmPlan *plan) {
    HmMind *mind = planner->mind;
    HmOrder order;
    plan->ends = false;
    for (int forced = 0; forced < MOST_FORCED_ORDERS && hm_line_is_open(planner, hm_orders_count(&plan->orders));
         forced++) {
        plan->ends = hm_mind_can_end(mind, planner->seat);
        if (plan->ends || !hm_mind_draw_order(mind, planner->seat, &order) ||
            !hm_line_extend(planner, &plan->orders, &order))
            break;
    }
    if (hm_orders_failed(&plan->orders)) hm_mind_check(mind, hm_out_of_memory(mind->error));
}

void hm_line_end(HmPlanner *planner, int sample, int given) {
    HmMind *mind = planner->mind;
    if (planner->sealed && !mind->failed)
        hm_mind_check(mind, hm_game_advance(mind->game, 0, ~(HmSeats)0, mind->error));
    else if (hm_line_is_open(planner, given))
        hm_mind_end(mind, planner->seat);

    HmRandom random = *mind->random;
    mind->random->state = planner->dice[sample];
    answer_decisions(planner);
    if (planner->plays_out) hm_mind_play_out(mind, NULL, NULL);
    *mind->random = random;
    planner->by_chance |= hm_scalar(mind->state, HM_DRAWS_LOW) != 0;
}

/* The learnt judgement is a chance of winning, so a result is only a little beyond it, and a draw is midway. So it is
 * where the rules put a price on a win. Beside a score on any other scale, a result has to be vast, and a draw is
 * better only than a loss. */
double hm_line_value(HmMind *mind, int seat) {
    double share;
    hm_mind_count_evaluation(mind);
    bool is_over = hm_mind_outcome(mind, seat, &share);
    double score = is_over ? 0 : hm_mind_score(mind, seat);
    if (mind->failed) return HM_DROPPED;
    if (!is_over) return score;
    if (hm_mind_judges_by_weights(mind)) return HM_LEARNT_WIN * (2 * share - 1);
    if (mind->score && mind->rules->bot_win) return mind->rules->bot_win * (2 * share - 1);
    return share == 1 ? HM_WIN : (share - 1) * HM_WIN;
}

double hm_line_conclude(HmPlanner *planner, int sample, int given) {
    hm_line_end(planner, sample, given);
    double value = hm_line_value(planner->mind, planner->seat);
    return value == HM_DROPPED ? value : value - OFFER_COST * planner->offers;
}

double hm_plan_value(HmPlanner *planner, const HmPlan *plan, int sample) {
    hm_line_load(planner, sample);
    return hm_line_conclude(planner, sample, hm_line_replay(planner, &plan->orders));
}

/* A plan that leaves nothing to chance is played only once. */
void hm_plan_weigh(HmPlanner *planner, HmPlan *plan, int first) {
    for (int sample = first; sample < planner->samples; sample++)
        plan->values[sample] =
            sample > first && !planner->by_chance ? plan->values[sample - 1] : hm_plan_value(planner, plan, sample);
}
