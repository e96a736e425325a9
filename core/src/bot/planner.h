/* Planning one seat's whole go. Every plan is tried against the same few samples, each a guess at the secrets, the
 * other seats' sealed orders and the dice, so that a difference between two plans is never luck alone. */
#ifndef HEXMOOT_BOT_PLANNER_H
#define HEXMOOT_BOT_PLANNER_H

#include "bot/mind.h"

enum { HM_MOST_SAMPLES = 20, HM_MOST_FINALISTS = 12 };

typedef struct {
    HmOrders orders;
    double values[HM_MOST_SAMPLES];
    bool ends;
} HmPlan;

typedef struct {
    HmMind *mind;
    int seat;
    HmPlayerKind level; /* of the search: the bot's own, unless it is taking a rival's part */
    HmGo go;
    const HmPhase *phase;
    bool sealed;
    bool plays_out;  /* counting cannot tell plans apart, so random games have to */
    bool told_apart; /* some plan has had another value than the best */
    bool by_chance;  /* the plan that was last played met dice or decisions, so samples can differ */
    int offers;      /* that it made */

    int samples;
    HmState *starts[HM_MOST_SAMPLES]; /* in a sealed phase, a world with the others' orders waiting */
    uint64_t dice[HM_MOST_SAMPLES];
    HmState *midway; /* a trial's first orders have been given */

    int variety;    /* of the whim with which the rules are asked */
    HmOrders ideas; /* the rules' suggestions as the go stands */
    HmOrders asked; /* their latest */
    HmPlan best, trial;
    HmPlan finalists[HM_MOST_FINALISTS];
    int finalist_count;
} HmPlanner;

static inline bool hm_chance(const HmMind *mind, int percent) { return hm_random_below(mind->random, 100) < percent; }

/* line.c: playing a plan in the scratch game. */

/* For the seat's go in that state, with no samples yet. */
HmPlanner hm_planner_for(HmMind *mind, const HmState *state, int seat);
void hm_planner_free(HmPlanner *planner);

void hm_line_load(HmPlanner *planner, int sample);

/* Whether the go can take another order, given that it has so many. */
bool hm_line_is_open(const HmPlanner *planner, int given);

/* Gives an order and, if it is legal, adds it to `orders`. An offer that would be in vain is passed over. */
bool hm_line_extend(HmPlanner *planner, HmOrders *orders, const HmOrder *order);

/* Gives those of the orders that are legal, and says how many. */
int hm_line_replay(HmPlanner *planner, const HmOrders *orders);

/* Adds whatever orders it takes for the go to end. */
void hm_line_complete(HmPlanner *planner, HmPlan *plan);

/* Ends the go, in which so many orders have been given. The second also says what came of it. */
void hm_line_end(HmPlanner *planner, int sample, int given);
double hm_line_conclude(HmPlanner *planner, int sample, int given);

/* What the scratch game is worth to the seat: a result outweighs any score. */
double hm_line_value(HmMind *mind, int seat);
extern const double HM_DROPPED; /* the value of a line in which a script has failed */

double hm_plan_value(HmPlanner *planner, const HmPlan *plan, int sample);

/* Fills in its value in each sample from `first`. */
void hm_plan_weigh(HmPlanner *planner, HmPlan *plan, int first);

/* propose.c: whole goes without search, played in the scratch game and added to `orders`. */

bool hm_propose_ask(HmPlanner *planner, HmOrders *suggestions);

/* Follows suggestions, overlooking some. Says whether any was legal. */
bool hm_propose_follow(HmPlanner *planner, const HmOrders *suggestions, HmOrders *orders, int percent_overlooked);

/* The rules' own plan. Says whether they gave it as the whole go. */
bool hm_propose_suggested(HmPlanner *planner, HmOrders *orders);

void hm_propose_learnt(HmPlanner *planner, HmOrders *orders, HmManner manner);

/* What another seat might do, by whatever the bot has to go on. The higher `variety`, the less usual. The seat's
 * suggestions are in `ideas`. */
void hm_propose_guess(HmPlanner *planner, HmOrders *orders, int variety);

/* plan.c: the whole search, with the effort that is left. */
void hm_planner_search(HmPlanner *planner);

/* portfolio.c: tries other whole goes than the best, by other whims of the rules' and by the prior, with that share of
 * the effort that is left. */
void hm_try_portfolio(HmPlanner *planner, int percent);

/* haggle.c: tries the best plan after each small offer that would be taken. It is charged half of what that costs.
 */
void hm_try_offers(HmPlanner *planner);

/* improve.c */

/* Keeps the trial, which has just been played in sample `played`, if it is better than the best; or as good, and either
 * shorter or `favoured`. */
bool hm_weigh_trial(HmPlanner *planner, int played, bool favoured);

/* Changes the best plan, an order or a few at a time, with that share of the effort that is left. */
void hm_improve(HmPlanner *planner, int percent);

/* Adds a copy of a plan that has its values to the finalists, unless it is there. */
void hm_keep_finalist(HmPlanner *planner, const HmPlan *plan);

/* Each improves the best plan, and then makes one of the finalists the best. */
void hm_outguess(HmPlanner *planner);        /* outguess.c: in a sealed phase */
void hm_allow_for_reply(HmPlanner *planner); /* reply.c: in turn */

/* reply.c: where the rules give a whole go in turn, makes the best plan that of the whim which plays on best. */
void hm_compare_whims(HmPlanner *planner);

/* reply.c: the same among the finalists so far and some more goes by the prior. */
void hm_compare_draws(HmPlanner *planner);

#endif
