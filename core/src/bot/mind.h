/* What a bot thinks with: its guess at the whole state, a scratch game to try things in, and an allowance of effort.
 * Only hm_mind_open touches the real game, and it takes nothing from it but the seat's view and memory.
 *
 * Failure is sticky, so the searches read straight through: while `failed` is set, nothing is done in the scratch game.
 * A guess may be a position that the rules could never reach, so a script that fails in one ends only that line of
 * play, until the next hm_mind_load. If memory runs out or the task is stopped, `aborted` is set too, for good. */
#ifndef HEXMOOT_BOT_MIND_H
#define HEXMOOT_BOT_MIND_H

#include "bot/go.h"
#include "bot/orders.h"
#include "hexmoot/bot.h"
#include "hexmoot/legal.h"

/* No go is longer than this: a bot ends it if it can, and fails if it cannot. */
enum { HM_LONGEST_GO = 100000 };

typedef struct HmLearnt HmLearnt;

typedef struct {
    const HmBotTask *task;
    HmRules *rules;
    HmHook score, suggest; /* the rules', unless the task ignores them */
    HmLearnt *learnt;      /* NULL without weights */
    HmRandom *random;
    int seat;
    const HmPhase *phase; /* in which the bot has to act */
    HmGo go;

    HmState *view;          /* the seat's, with what is hidden still marked */
    int32_t *steps_to_news; /* from each hex, for hm_mind_curiosity; NULL without fog */
    int impatience;         /* the turns by which such news is overdue */
    HmState *guess;         /* world 0 */
    HmState **worlds;       /* the others, by index; see hm_mind_world */
    int world_count;        /* 1 where the rules have no secrets */
    HmGame *game;           /* the scratch game, and its state */
    HmState *state;
    HmText text;

    int64_t effort;          /* what is left */
    int64_t evaluation_cost; /* the least that one takes */
    int64_t step_cost;
    int64_t steps; /* orders sampled or given since the last evaluation */

    bool failed, aborted;
    bool has_dropped; /* some line has failed */
    bool hit_limit;   /* a script has run past a limit: that is too slow to risk again, so the search is over */
    HmError *error;
} HmMind;

/* Close it even if this fails. */
bool hm_mind_open(HmMind *mind, HmGame *game, const HmBotTask *task, HmRandom *random, HmError *error);
void hm_mind_close(HmMind *mind);

/* One of the whole states that agree with the seat's view. Any index from 0 will do, since they wrap round. */
static inline const HmState *hm_mind_world(HmMind *mind, int index) {
    index %= mind->world_count;
    return index ? mind->worlds[index] : mind->guess;
}

/* Notes the failure of a call that was given `mind->error`. */
void hm_mind_fail(HmMind *mind);

/* Does so unless `ok`. Returns whether all is still well. */
static inline bool hm_mind_check(HmMind *mind, bool ok) {
    if (!ok) hm_mind_fail(mind);
    return !mind->failed;
}

/* Sets the allowance to so many evaluations of a game of ordinary size, scaled by the rules' `bot_effort`. A larger
 * game gets fewer. */
void hm_mind_allow(HmMind *mind, int evaluations, int step_cost);
void hm_mind_count_evaluation(HmMind *mind);
bool hm_mind_has_time(HmMind *mind);

/* Starts a line of play: puts the scratch game in that state, with those dice. */
void hm_mind_load(HmMind *mind, const HmState *state, uint64_t dice_seed);

/* Copies the scratch game's state to `*copy`, which is made if it is NULL. */
bool hm_mind_save(HmMind *mind, HmState **copy);

/* Steps in the scratch game. Each says whether it was taken: a refusal is no failure. */
bool hm_mind_submit(HmMind *mind, const HmOrder *order);
bool hm_mind_can_end(HmMind *mind, int seat);
bool hm_mind_end(HmMind *mind, int seat);

/* What `random` would do, not yet done; and doing it. */
HmPick hm_mind_sample(HmMind *mind, int seat, HmOrder *order);
bool hm_mind_take(HmMind *mind, int seat, HmPick pick, const HmOrder *order);

/* A random order that is possible now, not yet given. */
bool hm_mind_sample_order(HmMind *mind, int seat, HmOrder *order);

/* Appends what the rules suggest to the seat just now, less what cannot be read. Each `variety` gives them another
 * whim. Says whether they closed with "end", which makes them the seat's whole go. */
bool hm_mind_suggestions(HmMind *mind, int seat, int variety, HmOrders *orders);

/* The first seat that the scratch game is waiting for, or 0. */
static inline int hm_mind_next_seat(const HmMind *mind) {
    HmSeats seats = hm_first_to_act(mind->state);
    return seats ? __builtin_ctz(seats) : 0;
}

/* worlds.c: for hm_mind_open, where there are secrets. Fills in `guess`, and deals the other worlds. */
bool hm_mind_deal(HmMind *mind, const HmGame *game);

/* curiosity.c */

/* For the deal: sets `steps_to_news` and `impatience`. See deal.h for `open` and `leads`. */
bool hm_curiosity_survey(HmMind *mind, const int32_t *turns_seen, const uint8_t *open, const HmInts *leads);

/* How near the seat's units are, in that state, to the rivals or to hexes that are worth a look: up to 1 for
 * each. It is 0 without fog, and for the bot's rivals. A judgement adds a little of it, to break ties. */
double hm_mind_curiosity(const HmMind *mind, const HmState *state, int seat);

/* learnt.c: the prior over orders, which without weights is plain chance, and the learnt judgement. */

bool hm_mind_open_learnt(HmMind *mind);
void hm_mind_close_learnt(HmMind *mind);

typedef enum {
    HM_CAREFUL,  /* the likeliest, nearly always */
    HM_USUAL,    /* as in training */
    HM_EAGER,    /* it seldom leaves a piece idle, or saves */
    HM_CURIOUS,  /* it never does, and also tries the unlikely */
    HM_CARELESS, /* it sees only a few of its options */
} HmManner;

/* The seat's next step, not yet taken. What it has decided to leave alone stays so until a go begins. */
void hm_mind_begin_go(HmMind *mind);
HmPick hm_mind_draw(HmMind *mind, int seat, HmManner manner, HmOrder *order);

/* An order worth trying, not yet given; and the rest of one that has been started. */
bool hm_mind_draw_order(HmMind *mind, int seat, HmOrder *order);
bool hm_mind_draw_rest(HmMind *mind, HmOrder *order);

/* Whether the order is an offer that the bot, in the others' places, would turn down. If so, the prior makes no more of
 * its kind in this go. */
bool hm_mind_withholds(HmMind *mind, const HmOrder *order);

/* These two need weights. See hm_policy_list; the score is within HM_LEARNT_WIN of 0. */
void hm_mind_list_likely(HmMind *mind, int seat, double least, void (*heard)(void *, const HmOrder *, double),
                         void *listener);
double hm_mind_learnt_score(HmMind *mind, int seat);

/* judge.c: how the scratch game stands. */

/* What a win is worth beside the learnt judgement, and beside any other score. */
#define HM_LEARNT_WIN 1.3
#define HM_WIN 1e10

static inline bool hm_mind_judges_by_weights(const HmMind *mind) { return mind->learnt && !mind->score; }

/* The rules' `score`; or else the learnt judgement; or else a count of the lead in land, units and standing. */
double hm_mind_score(HmMind *mind, int seat);

/* Whether the game is over for the seat, and if so its share: 1 for a win, 0.5 for a draw, 0 for a loss. */
bool hm_mind_outcome(const HmMind *mind, int seat, double *share);

/* Everybody plays at random until the game is over, or has gone on too long. `heard`, unless NULL, gets each order. */
void hm_mind_play_out(HmMind *mind, void (*heard)(void *listener, const HmOrder *order), void *listener);

/* scout.c: from the scratch game as it stands, in the seat's go, appends orders that lead towards a win or a better
 * count some goes from now, the most promising first. It spoils the scratch game. */
void hm_scout(HmMind *mind, HmOrders *leads);

/* The searches. Each gives the orders that it likes best, and whether to end the phase after them. */

void hm_tree_search(HmMind *mind, HmOrders *orders, bool *ends); /* tree.c */
void hm_plan_search(HmMind *mind, HmOrders *orders, bool *ends); /* plan.c */

#endif
