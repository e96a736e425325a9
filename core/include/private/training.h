/* Learning to play by self-play. Any number of threads work on one training, each with rules of its own. */
#ifndef HEXMOOT_PRIVATE_TRAINING_H
#define HEXMOOT_PRIVATE_TRAINING_H

#include "hexmoot/setup.h"

/* In a package: what bots have learnt. That of the last package counts. */
#define HM_WEIGHTS_FILE "weights.json"

typedef struct HmTraining HmTraining;

typedef struct {
    const HmSetup *setups; /* each game takes one at random, with a seed of its own; they outlast the training */
    int setup_count;
    uint64_t seed;
    int64_t games;      /* to play; 0: until stopped */
    const HmFile *from; /* weights to go on from, whose name is for messages; or NULL */
} HmTrainingPlan;

HmTraining *hm_training_new(HmRules *rules, const HmTrainingPlan *plan, HmError *error);
void hm_training_free(HmTraining *training);

/* Plays and learns until the games are played or `stop` is set. A game in which a script fails is dropped; the work
 * fails if most do. With one thread, the same plan gives the same weights. */
bool hm_training_work(HmTraining *training, HmRules *rules, const _Atomic bool *stop, HmError *error);

typedef struct {
    int64_t games, orders; /* of this run */
    int64_t earlier_games; /* behind the weights that it went on from */
    double rating;         /* Elo over an untrained bot, without search, from games against its past selves */
    int64_t dropped_games;
    HmError first_failure; /* if any was dropped */
} HmTrainingProgress;

/* These may be called at any time, on any thread. */
HmTrainingProgress hm_training_progress(HmTraining *training);

/* The contents of a weights file, or NULL if memory has run out. */
json_t *hm_training_weights(HmTraining *training);

#endif
