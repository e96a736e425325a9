/* A few random games show what there is to learn about. */
#ifndef HEXMOOT_TRAIN_SURVEY_H
#define HEXMOOT_TRAIN_SURVEY_H

#include "hexmoot/random.h"
#include "learn/model.h"
#include "private/training.h"

/* Puts the planes that turn up to use, and notes the kinds of unit that never move. */
bool hm_survey(HmModel *model, HmRules *rules, const HmTrainingPlan *plan, HmRandom *random, HmError *error);

#endif
