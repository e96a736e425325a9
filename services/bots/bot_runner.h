/* Runs one job at a time, away from the caller's thread. Each system has a file for it: a thread, or a Web Worker. */
#ifndef HEXMOOT_BOT_RUNNER_H
#define HEXMOOT_BOT_RUNNER_H

#include "bots/bot_job.h"

typedef struct HmBotRunner HmBotRunner;

/* `wake` is called, on any thread, when there is an answer to take. */
HmBotRunner *hm_bot_runner_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error);

/* Cancel before either of these. The second takes the job over, and does not use its task's `stop`. */
void hm_bot_runner_free(HmBotRunner *runner);
void hm_bot_runner_start(HmBotRunner *runner, HmBotJob job);

/* Drops the job and its answer, without waiting. */
void hm_bot_runner_cancel(HmBotRunner *runner);

/* The answer is the caller's. It is not `given` while the bot thinks. */
HmBotAnswer hm_bot_runner_take(HmBotRunner *runner);

#endif
