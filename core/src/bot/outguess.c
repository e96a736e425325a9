/* Sealed orders. The plan is improved against plausible plans of the others, which for `hard` include those that they
 * would find by searching. Then the bot takes a rival's part and finds the most dangerous answer, adds that to the
 * samples, and improves again. In the end it draws one of its plans at random, with the chances that do best if the
 * rival is sometimes that clever. */
#include "bot/planner.h"

enum { ANSWERS = 2, ROUNDS_OF_MIXING = 300, PERCENT_FOR_A_RIVAL = 8, MOST_SEATS_TO_FORESEE = 3 };

/* How often the rival is taken to find the most dangerous answer. */
static const double WARINESS = 0.3;

static void withdraw(HmMind *mind, int seat) {
    if (!mind->failed) hm_mind_check(mind, hm_game_withdraw(mind->game, seat, mind->error));
}

/* The enemy without whose orders the best plan would do best; or 0 if none has any say. */
static int most_dangerous_rival(HmPlanner *planner, int sample) {
    HmMind *mind = planner->mind;
    HmSeats rivals = 0;
    for (int seat = 1; seat <= mind->guess->seats; seat++)
        if (!hm_allied(mind->guess, seat, planner->seat)) rivals |= hm_can_act(mind->guess) & hm_seat_bit(seat);
    int worst = rivals ? __builtin_ctz(rivals) : 0, equals = 0;
    double most = HM_DROPPED;
    for (HmSeats left = rivals & (rivals - 1) ? rivals : 0; left; left &= left - 1) {
        hm_line_load(planner, sample);
        withdraw(mind, __builtin_ctz(left));
        double value = hm_line_conclude(planner, sample, hm_line_replay(planner, &planner->best.orders));
        equals = value > most ? 1 : equals + (value == most);
        if (value < most || hm_random_below(mind->random, equals) > 0) continue;
        most = value;
        worst = __builtin_ctz(left);
    }
    return worst;
}

/* Leaves the scratch game in the sample, with the rival's best plan in place of its orders. */
static void load_with_orders(HmPlanner *planner, int sample, HmPlanner *rival) {
    hm_line_load(planner, sample);
    withdraw(planner->mind, rival->seat);
    hm_line_replay(rival, &rival->best.orders);
}

/* The samples from `first` on have changed. */
static void weigh_again(HmPlanner *planner, int first) {
    hm_plan_weigh(planner, &planner->best, first);
    for (int i = 0; i < planner->finalist_count; i++) hm_plan_weigh(planner, &planner->finalists[i], first);
}

/* Leaves the scratch game in the sample, with the rival's best answer to the best plan. */
static void find_answer(HmPlanner *planner, int sample, int seat, int percent) {
    HmMind *mind = planner->mind;
    HmPlanner rival = hm_planner_for(mind, mind->guess, seat);
    rival.samples = 1;
    rival.dice[0] = planner->dice[sample];
    hm_line_load(planner, sample);
    withdraw(mind, seat);
    hm_line_replay(planner, &planner->best.orders);
    if (hm_mind_save(mind, &rival.starts[0])) {
        hm_propose_ask(&rival, &rival.ideas);
        hm_propose_guess(&rival, &rival.best.orders, 0);
        hm_line_complete(&rival, &rival.best);
        hm_plan_weigh(&rival, &rival.best, 0);
        hm_try_portfolio(&rival, percent / 2);
        hm_improve(&rival, percent / 2);
        load_with_orders(planner, sample, &rival);
    }
    hm_planner_free(&rival);
}

static void add_answer(HmPlanner *planner, int sample, int percent) {
    int rival = most_dangerous_rival(planner, sample), added = planner->samples;
    if (!rival) return;
    find_answer(planner, sample, rival, percent);
    if (!hm_mind_save(planner->mind, &planner->starts[added])) return;
    planner->dice[planner->samples++] = planner->dice[sample];
    weigh_again(planner, added);
}

/* Puts into the sample what the rival would do after a search of its own. */
static void foresee(HmPlanner *planner, int sample) {
    HmMind *mind = planner->mind;
    int seat = most_dangerous_rival(planner, sample);
    if (!seat) return;
    HmPlanner rival = hm_planner_for(mind, mind->guess, seat);
    int64_t spared = mind->effort * (100 - PERCENT_FOR_A_RIVAL) / 100;
    rival.level = HM_BOT_NORMAL;
    mind->effort -= spared;
    hm_planner_search(&rival);
    mind->effort += spared;
    load_with_orders(planner, sample, &rival);
    hm_mind_save(mind, &planner->starts[sample]);
    hm_planner_free(&rival);
}

/* Half of the samples stay as they are, for a rival who plays by rote. */
static void expect_thought(HmPlanner *planner) {
    for (int sample = 0; sample < planner->samples && hm_mind_has_time(planner->mind); sample += 2)
        foresee(planner, sample);
    weigh_again(planner, 0);
    hm_try_portfolio(planner, 25);
}

/* Of equals, the last: it is the most refined. */
static int highest(const double *values, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        if (values[i] >= values[best]) best = i;
    return best;
}

/* By fictitious play: each side keeps giving its best reply to all that the other has done. One of the bot's replies,
 * taken at random, is a draw from the mixed strategy. */
static int draw_finalist(const HmPlanner *planner, int plausible) {
    double totals[HM_MOST_FINALISTS] = {0}, usual[HM_MOST_FINALISTS] = {0}, harm[ANSWERS] = {0};
    int count = planner->finalist_count, answers = planner->samples - plausible;
    for (int i = 0; i < count; i++)
        for (int sample = 0; sample < plausible; sample++) usual[i] += planner->finalists[i].values[sample] / plausible;
    int chosen = highest(usual, count);
    for (int rounds = ROUNDS_OF_MIXING + hm_random_below(planner->mind->random, ROUNDS_OF_MIXING);
         answers && rounds > 0; rounds--) {
        for (int i = 0; i < answers; i++) harm[i] -= planner->finalists[chosen].values[plausible + i];
        int answer = plausible + highest(harm, answers);
        for (int i = 0; i < count; i++)
            totals[i] += (1 - WARINESS) * usual[i] + WARINESS * planner->finalists[i].values[answer];
        chosen = highest(totals, count);
    }
    return chosen;
}

void hm_outguess(HmPlanner *planner) {
    HmMind *mind = planner->mind;
    int plausible = planner->samples;
    bool has_few_rivals = __builtin_popcount(hm_can_act(mind->guess)) <= MOST_SEATS_TO_FORESEE;
    if (planner->level == HM_BOT_HARD && has_few_rivals) expect_thought(planner);
    hm_improve(planner, 35);
    hm_keep_finalist(planner, &planner->best);
    for (int left = ANSWERS; left > 0 && hm_mind_has_time(mind); left--) {
        add_answer(planner, left % plausible, 30 / left);
        hm_improve(planner, 100 / left);
        hm_keep_finalist(planner, &planner->best);
    }
    HmPlan *drawn = &planner->finalists[draw_finalist(planner, plausible)];
    hm_orders_swap(&planner->best.orders, &drawn->orders);
    planner->best.ends = drawn->ends;
}
