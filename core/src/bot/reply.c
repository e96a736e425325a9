/* Long goes in turn. A judgement at the end of the go can miss what the others do next, so the plans met on the way up
 * are each played on, with the same dice and the same whims, until the seat's next go. */
#include "bot/planner.h"

enum { MOST_GOES = 32, FEWEST_ROUNDS_A_CUT = 3, MOST_ROUNDS_A_CUT = 12, CUTS_IN_A_RACE = 16 };
enum { PERCENT_FOR_DRAWING = 25 };

/* The plain judgement counts as this many playings. */
static const double FIRST_JUDGEMENT = 2;

/* A whole go from the rules holds only up to its first roll of the dice. */
static void follow_rules(HmPlanner *planner, HmOrders *orders) {
    const HmState *state = planner->mind->state;
    for (int32_t draws = -1; draws != hm_scalar(state, HM_DRAWS_LOW) && hm_line_is_open(planner, 0);) {
        draws = hm_scalar(state, HM_DRAWS_LOW);
        if (!hm_propose_suggested(planner, orders) || planner->phase->mode != HM_MODE_IN_TURN) return;
    }
}

/* Plays the go of each seat that the scratch game is waiting for, or of the first if they do not act together. */
static void play_go(HmMind *mind, HmPlan *plan, int variety) {
    bool is_sealed = hm_current_phase(mind->state)->mode == HM_MODE_SEALED;
    for (HmSeats seats = hm_first_to_act(mind->state); seats && !mind->failed;
         seats = is_sealed ? seats & (seats - 1) : 0) {
        HmPlanner other = hm_planner_for(mind, mind->state, __builtin_ctz(seats));
        hm_orders_clear(&plan->orders);
        other.variety = variety;
        if (mind->suggest) follow_rules(&other, &plan->orders);
        if (mind->learnt && !hm_orders_count(&other.ideas)) hm_propose_learnt(&other, &plan->orders, HM_CAREFUL);
        hm_line_complete(&other, plan);
        other.dice[0] = hm_random_next(mind->random);
        if (!is_sealed || !(seats & (seats - 1))) hm_line_end(&other, 0, hm_orders_count(&plan->orders));
        hm_planner_free(&other);
    }
}

static bool is_back(const HmPlanner *planner) {
    const HmState *state = planner->mind->state;
    int turns = hm_scalar(state, HM_TURN) - planner->go.turn;
    return turns > 1 || (turns == 1 && (hm_to_act(state) & hm_seat_bit(planner->seat)));
}

static double play_on(HmPlanner *planner, const HmPlan *plan, int round, uint64_t seed) {
    HmMind *mind = planner->mind;
    HmRandom random = *mind->random;
    double share;
    mind->random->state = seed;
    hm_mind_load(mind, hm_mind_world(mind, round), seed);
    hm_line_end(planner, 0, hm_line_replay(planner, &plan->orders));
    mind->random->state = seed;
    for (int goes = 0;
         goes < MOST_GOES && !mind->failed && !hm_mind_outcome(mind, planner->seat, &share) && !is_back(planner);
         goes++)
        play_go(mind, &planner->trial, round);
    *mind->random = random;
    return hm_line_value(mind, planner->seat);
}

/* The index in `running` of the plan with the highest or the lowest total. Of equals, the later is the more refined. */
static int extreme(const double *totals, const int *running, int count, bool highest) {
    int found = 0;
    for (int i = 1; i < count; i++)
        if ((totals[running[i]] >= totals[running[found]]) == highest) found = i;
    return found;
}

/* Plays each plan that is still running once more. Says what that cost. */
static int64_t play_round(HmPlanner *planner, int round, const int *running, int count, double *totals) {
    HmMind *mind = planner->mind;
    uint64_t seed = hm_random_next(mind->random);
    int64_t before = mind->effort;
    for (int i = 0; i < count; i++)
        totals[running[i]] += play_on(planner, &planner->finalists[running[i]], round, seed);
    return before - mind->effort;
}

/* As many as let the effort last until two plans are left, and a little longer. */
static int rounds_a_cut(const HmMind *mind, int count, int64_t cost_of_round) {
    int64_t rounds = 3 * mind->effort / (2 * count * cost_of_round + 1);
    return rounds < FEWEST_ROUNDS_A_CUT ? FEWEST_ROUNDS_A_CUT
           : rounds > MOST_ROUNDS_A_CUT ? MOST_ROUNDS_A_CUT
                                        : (int)rounds;
}

/* Every few rounds the worst plan drops out, until two are left. */
static void race(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    double totals[HM_MOST_FINALISTS] = {0};
    int count = planner->finalist_count, running[HM_MOST_FINALISTS] = {0}, period = 1;
    for (int i = 0; i < count; i++) {
        running[i] = i;
        for (int sample = 0; sample < planner->samples; sample++)
            totals[i] += FIRST_JUDGEMENT * planner->finalists[i].values[sample] / planner->samples;
    }
    int64_t cost = 0;
    for (int round = 1; round <= CUTS_IN_A_RACE * period && count > 1 && hm_mind_has_time(mind) && mind->effort > cost;
         round++) {
        cost = play_round(planner, round, running, count, totals);
        if (round == 1) period = rounds_a_cut(mind, count, cost);
        if (round % period || count == 2) continue;
        for (int i = extreme(totals, running, count--, false); i < count; i++) running[i] = running[i + 1];
    }
    HmPlan *winner = &planner->finalists[running[extreme(totals, running, count, true)]];
    hm_orders_swap(&planner->best.orders, &winner->orders);
    planner->best.ends = winner->ends;
}

void hm_compare_whims(HmPlanner *planner) {
    hm_keep_finalist(planner, &planner->best);
    for (planner->variety = 1; planner->variety < HM_MOST_FINALISTS && hm_mind_has_time(planner->mind);
         planner->variety++) {
        hm_line_load(planner, 0);
        hm_orders_clear(&planner->trial.orders);
        hm_propose_suggested(planner, &planner->trial.orders);
        hm_line_complete(planner, &planner->trial);
        if (!planner->mind->failed) hm_keep_finalist(planner, &planner->trial);
    }
    race(planner);
}

void hm_compare_draws(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    int64_t spared = mind->effort * (100 - PERCENT_FOR_DRAWING) / 100;
    for (int i = 1; i < HM_MOST_FINALISTS && mind->effort > spared && hm_mind_has_time(mind); i++) {
        hm_line_load(planner, 0);
        hm_orders_clear(&planner->trial.orders);
        hm_propose_learnt(planner, &planner->trial.orders, i % 3 ? HM_CAREFUL : HM_USUAL);
        hm_line_complete(planner, &planner->trial);
        hm_plan_weigh(planner, &planner->trial, 0);
        if (!mind->failed) hm_keep_finalist(planner, &planner->trial);
    }
    race(planner);
}

void hm_allow_for_reply(HmPlanner *planner) {
    static const int STAGES[] = {15, 25, 40}; /* each a share of the effort that is left */
    for (int stage = 0; stage < HM_COUNT(STAGES); stage++) {
        hm_improve(planner, STAGES[stage]);
        hm_keep_finalist(planner, &planner->best);
    }
    race(planner);
}
