/* The bots' thread. The two threads share nothing but a job and an answer, each handed over under the lock. */
#include "bots/bot_runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/thread.h"

struct HmBotRunner {
    HmLoader loader;
    void (*wake)(void *listener);
    void *listener;
    HmThread thread;

    HmMutex lock; /* for the rest */
    HmConditionVariable roused;
    HmBotJob job;
    HmBotAnswer answer;
    bool closing;
    _Atomic bool unwanted; /* the job that the thread has taken */
};

/* Sleeps until there is a job. False if it is time to close. */
static bool take_job(HmBotRunner *runner, HmBotJob *job) {
    hm_mutex_lock(&runner->lock);
    while (!runner->job.snapshot && !runner->closing) hm_condition_wait(&runner->roused, &runner->lock);
    *job = runner->job;
    runner->job = (HmBotJob){0};
    runner->unwanted = false;
    hm_mutex_unlock(&runner->lock);
    return job->snapshot != NULL;
}

static void give_answer(HmBotRunner *runner, HmBotAnswer *answer) {
    hm_mutex_lock(&runner->lock);
    bool wanted = !runner->unwanted;
    if (wanted) runner->answer = *answer;
    hm_mutex_unlock(&runner->lock);
    if (wanted) {
        runner->wake(runner->listener);
    } else {
        hm_bot_answer_free(answer);
    }
}

static void work(void *argument) {
    HmBotRunner *runner = argument;
    HmRules *rules = NULL;
    for (HmBotJob job; take_job(runner, &job); hm_bot_job_free(&job)) {
        HmBotAnswer answer = hm_bot_job_run(&job, runner->loader, &rules);
        give_answer(runner, &answer);
    }
    if (rules) hm_rules_free(rules);
}

static void release(HmBotRunner *runner) {
    hm_condition_destroy(&runner->roused);
    hm_mutex_destroy(&runner->lock);
    free(runner);
}

HmBotRunner *hm_bot_runner_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error) {
    HmBotRunner *runner = calloc(1, sizeof *runner);
    if (!runner) {
        hm_out_of_memory(error);
        return NULL;
    }
    runner->loader = loader;
    runner->wake = wake;
    runner->listener = listener;
    hm_mutex_init(&runner->lock);
    hm_condition_init(&runner->roused);
    if (hm_thread_start(&runner->thread, work, runner)) return runner;
    hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread for the bots: %s", strerror(errno));
    release(runner);
    return NULL;
}

void hm_bot_runner_free(HmBotRunner *runner) {
    hm_mutex_lock(&runner->lock);
    runner->closing = true;
    hm_condition_signal(&runner->roused);
    hm_mutex_unlock(&runner->lock);
    hm_thread_join(&runner->thread);
    release(runner);
}

void hm_bot_runner_start(HmBotRunner *runner, HmBotJob job) {
    job.task.stop = &runner->unwanted;
    hm_mutex_lock(&runner->lock);
    runner->job = job;
    hm_condition_signal(&runner->roused);
    hm_mutex_unlock(&runner->lock);
}

void hm_bot_runner_cancel(HmBotRunner *runner) {
    hm_mutex_lock(&runner->lock);
    runner->unwanted = true;
    hm_bot_job_free(&runner->job);
    hm_bot_answer_free(&runner->answer);
    hm_mutex_unlock(&runner->lock);
}

HmBotAnswer hm_bot_runner_take(HmBotRunner *runner) {
    hm_mutex_lock(&runner->lock);
    HmBotAnswer answer = runner->answer;
    runner->answer = (HmBotAnswer){0};
    hm_mutex_unlock(&runner->lock);
    return answer;
}
