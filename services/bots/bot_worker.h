/* A thread on which bots think, one at a time, so that the match's own thread never waits for them. In a browser it is
 * a Web Worker. A bot gets only a snapshot of its seat's view, and has rules of its own. Call all of these from the
 * match's thread:
 *
 *     after every step, reload or wake-up:   hm_bot_worker_drive(worker, match, &acted, &error)
 */
#ifndef HEXMOOT_BOT_WORKER_H
#define HEXMOOT_BOT_WORKER_H

#include "hexmoot/match.h"

typedef struct HmBotWorker HmBotWorker;

/* `wake` is called, on any thread, when a bot has finished thinking, and should only rouse the match's. */
HmBotWorker *hm_bot_worker_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error);

/* Stops the bot that is thinking. Once this returns, `wake` is not called again. Takes NULL. */
void hm_bot_worker_free(HmBotWorker *worker);

/* Starts thinking, in place of any earlier task. The game may be the referee's, or one restored from the seat's view.
 * The task's `stop` is not used. */
bool hm_bot_worker_start(HmBotWorker *worker, HmGame *game, const HmBotTask *task, HmError *error);

/* A hash of all that a plan for the seat rests on: its view, less which other seats have ended a sealed phase. */
bool hm_bot_fingerprint(HmGame *game, int seat, uint64_t *fingerprint, HmError *error);

/* Forgets the task, without waiting for the thread. */
void hm_bot_worker_cancel(HmBotWorker *worker);

/* The seat of the task that has been started and not yet collected, or HM_NOBODY. */
int hm_bot_worker_seat(const HmBotWorker *worker);

typedef enum {
    HM_THOUGHT_NONE,    /* there is no task */
    HM_THOUGHT_PENDING, /* `wake` will be called */
    HM_THOUGHT_READY,   /* `plan` is the caller's: give it to hm_match_follow_plan, and free its orders */
    HM_THOUGHT_STALE,   /* the rules or the seat's view have changed since the start, so the task is dropped */
    HM_THOUGHT_FAILED,  /* see `error` */
} HmThought;

/* Never waits. Another seat's sealed orders, or its ending of a sealed phase, do not make a plan stale. */
HmThought hm_bot_worker_collect(HmBotWorker *worker, HmGame *game, HmBotPlan *plan, HmError *error);

/* The first seat that the game is waiting for and that a bot plays, or HM_NOBODY. Partners go first. */
int hm_bot_to_act(const HmMatch *match);

/* All of the above in one call. If a plan is ready, follows it, sets `*acted` to its seat and returns, so that the
 * caller can show the step before calling again. Otherwise sets `*acted` to HM_NOBODY and, if it is a bot's go, sees
 * that it is thinking. After a failure nothing is running, and the next call tries again. */
bool hm_bot_worker_drive(HmBotWorker *worker, HmMatch *match, int *acted, HmError *error);

#endif
