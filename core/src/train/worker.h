/* The inside of a training: what all its threads share, and what each has to itself. */
#ifndef HEXMOOT_TRAIN_WORKER_H
#define HEXMOOT_TRAIN_WORKER_H

#include "bot/orders.h"
#include "learn/answers.h"
#include "learn/army.h"
#include "learn/policy.h"
#include "platform/thread.h"
#include "private/training.h"
#include "train/constants.h"
#include "train/experience.h"
#include "train/forecast.h"
#include "train/league.h"

struct HmTraining {
    HmTrainingPlan plan;
    HmModel *model;
    char rules_id[128];

    HmMutex lock; /* over the rest */
    HmParameters parameters;
    float *average; /* of the recent weights: steadier than the latest, and what is written out */
    HmLeague league;
    HmForecast forecast;
    HmTrainingProgress progress;
    int64_t games_begun, rounds, next_past_self;
    int workers;
};

enum { HM_GAME_SLOTS = 6, HM_MOMENTS_A_SEGMENT = 32, HM_LEADS_KEPT = 8 };

/* The start of a go, or of an order where goes are short. The arrays go by seat. */
typedef struct {
    int turn;
    float values[HM_MAX_SEATS + 1], forecasts[HM_MAX_SEATS + 1];
    int positions[HM_MAX_SEATS + 1]; /* in the experience, or -1 */
    HmSeats settled;                 /* whose value is their result */
} HmMomentOfPlay;

/* A game in progress. A thread plays several by turns, so that no one game sways a round. */
typedef struct {
    HmGame *game; /* or NULL */
    HmChallenger other;
    HmSeats others; /* the seats in its role; the rest are the learner's */
    int16_t *past_weights;
    double past_rating;
    int64_t orders, orders_before_turn;
    int turn;
    int moments, moments_decided;                 /* the second: in a row, at which one side was sure to win */
    int16_t leads[HM_LEADS_KEPT][HM_PLAIN_LEADS]; /* seat 1's, at random moments */
} HmGameSlot;

/* A drawing by the policy that is learnt from: an order, or declining one. */
typedef struct {
    int order; /* among those of the go, or -1 */
    int first_choice, choice_count;
    HmArmy army_without; /* the seat's, after the go without the order */
} HmTrial;

typedef struct {
    HmOrders orders;
    HmTrial *trials;
    int trial_count, trial_capacity;
} HmGoRecord;

typedef struct {
    float size, mean;
} HmSpread;

typedef struct {
    HmTraining *training;
    HmRules *rules;
    const HmModel *model;
    const _Atomic bool *stop;
    HmRandom random;
    HmError *error;

    int16_t *weights;
    HmForecast forecast;
    HmScan scan;
    HmPolicy policy;
    HmAnswerer answerer;
    const HmRole *role; /* in which it is playing */
    bool imitates;      /* that role */
    HmGradient gradient;
    HmExperience experience;
    HmSpread *differences; /* for each network */

    HmGameSlot slots[HM_GAME_SLOTS];
    HmGoRecord goes[HM_MAX_SEATS + 1];
    HmGame *replays[HM_MAX_SEATS + 1][2]; /* scratch games, by number of seats */
    float usual_draws, usual_turns;       /* of a go, and of a game */
    bool ran_out;                         /* of memory, while noting a choice */
} HmWorker;

/* segment.c: plays some moments of the slot's game, starting one if need be, and works out what to learn from them.
 * `is_idle` says that the slot has no game, and there are no more to start. */
bool hm_play_segment(HmWorker *worker, HmGameSlot *slot, bool *is_idle);

/* goes.c: plays from one moment to the next. */
bool hm_play_moment(HmWorker *worker, HmGameSlot *slot, int moment);

/* differences.c: gives the choices of the seat's go what each order was worth, against the same go without it. `start`
 * is the state before its first order, with the other seats' sealed orders waiting or its own too. `was_cut` says
 * that a decision interrupted the go. */
bool hm_replay_begin(HmWorker *worker, const HmState *start);
bool hm_weigh_differences(HmWorker *worker, int seats, int seat, bool was_cut);

/* update.c: learns from the round's experience. */
bool hm_learn_round(HmWorker *worker);

#endif
