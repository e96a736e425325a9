/* A few random games show what there is to learn about. */
#ifndef HEXMOOT_TRAIN_SURVEY_H
#define HEXMOOT_TRAIN_SURVEY_H

#include "hexmoot/random.h"
#include "learn/model.h"
#include "private/training.h"

/* Puts the planes that turn up to use, and notes the fixed kinds of a game in which bases are built and razed. */
bool hm_survey(HmModel *model, HmRules *rules, const HmTrainingPlan *plan, HmRandom *random, HmError *error);

/* False if the game cannot go on. Whatever went wrong will do so again in the training, and be told of then. */
bool hm_take_random_step(HmGame *game, HmRandom *random, int seat);

/* What players have been seen to do with units of the fixed kinds: add to their own, and take away an enemy's. */
typedef struct {
    bool builds, razes;
} HmSiege;

/* siege.c: it spoils the game. */
void hm_try_siege(HmGame *game, HmKinds fixed, HmRandom *random, HmSiege *siege);

#endif
