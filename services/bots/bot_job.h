/* A bot's task with all that it needs, so that it can be done away from the match; and its answer. */
#ifndef HEXMOOT_BOT_JOB_H
#define HEXMOOT_BOT_JOB_H

#include <jansson.h>

#include "hexmoot/match.h"

/* It holds a reference to each. */
typedef struct {
    HmPackageSet *packages;
    json_t *snapshot; /* NULL: there is no job */
    HmBotTask task;
} HmBotJob;

typedef struct {
    bool given, planned;
    HmBotPlan plan;
    HmError error; /* unless it is planned */
} HmBotAnswer;

/* Both leave it zeroed. */
void hm_bot_job_free(HmBotJob *job);
void hm_bot_answer_free(HmBotAnswer *answer);

/* Thinks. `*rules` starts as NULL, and keeps the rules for the next job with the same packages. */
HmBotAnswer hm_bot_job_run(const HmBotJob *job, HmLoader loader, HmRules **rules);

#endif
