/* Long goes in turn. A judgement at the end of the go can miss what the others do next, so the plans met on the way up
 * are each played on, with the same dice and the same whims, until the seat's next go. */
#include "bot/planner.h"

enum { MOST_GOES = 32, MOST_ROUNDS = 48 };

/* The plain judgement counts as this many playings. */
static const double FIRST_JUDGEMENT = 2;

/* Plays the go of each seat that the scratch game is waiting for, or of the first if they do not act together. */
static void play_go(HmMind *mind, HmPlan *plan) {
    bool is_sealed = hm_current_phase(mind->state)->mode == HM_MODE_SEALED;
    for (HmSeats seats = hm_first_to_act(mind->state); seats && !mind->failed;
         seats = is_sealed ? seats & (seats - 1) : 0) {
        HmPlanner other = hm_planner_for(mind, mind->state, __builtin_ctz(seats));
        hm_orders_clear(&plan->orders);
        if (mind->learnt)
            hm_propose_learnt(&other, &plan->orders, HM_CAREFUL);
        else
            hm_propose_suggested(&other, &plan->orders);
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
        play_go(mind, &planner->trial);
    *mind->random = random;
    return hm_line_value(mind, planner->seat);
}

static void race(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    double totals[HM_MOST_FINALISTS] = {0};
    int count = planner->finalist_count, best = 0;
    for (int i = 0; i < count; i++)
        for (int sample = 0; sample < planner->samples; sample++)
            totals[i] += FIRST_JUDGEMENT * planner->finalists[i].values[sample] / planner->samples;
    int64_t cost = 0;
    for (int round = 0; round < MOST_ROUNDS && count > 1 && hm_mind_has_time(mind) && mind->effort > cost; round++) {
        uint64_t seed = hm_random_next(mind->random);
        cost = mind->effort;
        for (int i = 0; i < count; i++) totals[i] += play_on(planner, &planner->finalists[i], round, seed);
        cost -= mind->effort;
    }
    for (int i = 1; i < count; i++)
        if (totals[i] >= totals[best]) best = i;
    hm_orders_swap(&planner->best.orders, &planner->finalists[best].orders);
    planner->best.ends = planner->finalists[best].ends;
}

void hm_allow_for_reply(HmPlanner *planner) {
    static const int STAGES[] = {15, 25, 40}; /* each a share of the effort that is left */
    for (int stage = 0; stage < HM_COUNT(STAGES); stage++) {
        hm_improve(planner, STAGES[stage]);
        hm_keep_finalist(planner, &planner->best);
    }
    race(planner);
}
