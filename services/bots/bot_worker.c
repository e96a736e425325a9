/* The bots' thread. The two threads share nothing but a job and an answer, each handed over under the lock. */
#include "bots/bot_worker.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/json.h"
#include "hexmoot/view.h"
#include "platform/thread.h"
#include <errno.h>

typedef struct {
    HmPackageSet *packages;
    json_t *snapshot; /* NULL: there is no job */
    HmBotTask task;
} Job;

typedef struct {
    bool given, planned;
    HmBotPlan plan;
    HmError error;
} Answer;

/* What a plan was made for. */
typedef struct {
    int seat; /* HM_NOBODY: there is no task */
    HmPlayerKind level;
    HmPackageSet *packages;
    uint64_t fingerprint;
} Premise;

struct HmBotWorker {
    HmLoader loader;
    void (*wake)(void *listener);
    void *listener;
    HmThread thread;

    Premise premise; /* the match's thread's own */
    HmRules *rules;  /* the worker's own */

    HmMutex lock; /* for the rest */
    HmConditionVariable roused;
    Job job;
    Answer answer;
    bool closing;
    _Atomic bool unwanted; /* the job that the worker has taken */
};

static void drop_job(Job *job) {
    if (job->packages) hm_package_set_release(job->packages);
    json_decref(job->snapshot);
    *job = (Job){0};
}

static bool think(HmBotWorker *worker, const Job *job, HmBotPlan *plan, HmError *error) {
    if (worker->rules && worker->rules->packages != job->packages) {
        hm_rules_free(worker->rules);
        worker->rules = NULL;
    }
    if (!worker->rules) worker->rules = worker->loader.load(worker->loader.options, job->packages, error);
    if (!worker->rules) return false;
    HmGame *game = hm_snapshot_restore(worker->rules, job->snapshot, NULL, error);
    if (!game) return false;
    bool planned = hm_bot_plan(game, &job->task, plan, error);
    hm_game_free(game);
    return planned;
}

/* Sleeps until there is a job. False if it is time to close. */
static bool take_job(HmBotWorker *worker, Job *job) {
    hm_mutex_lock(&worker->lock);
    while (!worker->job.snapshot && !worker->closing) hm_condition_wait(&worker->roused, &worker->lock);
    *job = worker->job;
    worker->job = (Job){0};
    worker->unwanted = false;
    hm_mutex_unlock(&worker->lock);
    return job->snapshot != NULL;
}

static void give_answer(HmBotWorker *worker, Answer *answer) {
    hm_mutex_lock(&worker->lock);
    bool wanted = !worker->unwanted;
    if (wanted) worker->answer = *answer;
    hm_mutex_unlock(&worker->lock);
    if (wanted) {
        worker->wake(worker->listener);
    } else {
        hm_text_free(&answer->plan.orders);
    }
}

static void work(void *argument) {
    HmBotWorker *worker = argument;
    for (Job job; take_job(worker, &job); drop_job(&job)) {
        Answer answer = {.given = true};
        answer.planned = think(worker, &job, &answer.plan, &answer.error);
        give_answer(worker, &answer);
    }
    if (worker->rules) hm_rules_free(worker->rules);
}

static void release(HmBotWorker *worker) {
    hm_condition_destroy(&worker->roused);
    hm_mutex_destroy(&worker->lock);
    free(worker);
}

HmBotWorker *hm_bot_worker_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error) {
    HmBotWorker *worker = calloc(1, sizeof *worker);
    if (!worker) {
        hm_out_of_memory(error);
        return NULL;
    }
    worker->loader = loader;
    worker->wake = wake;
    worker->listener = listener;
    hm_mutex_init(&worker->lock);
    hm_condition_init(&worker->roused);
    int problem = hm_thread_start(&worker->thread, work, worker) ? 0 : errno;
    if (problem == 0) return worker;
    hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread for the bots: %s", strerror(problem));
    release(worker);
    return NULL;
}

void hm_bot_worker_free(HmBotWorker *worker) {
    if (!worker) return;
    hm_bot_worker_cancel(worker);
    hm_mutex_lock(&worker->lock);
    worker->closing = true;
    hm_condition_signal(&worker->roused);
    hm_mutex_unlock(&worker->lock);
    hm_thread_join(&worker->thread);
    release(worker);
}

void hm_bot_worker_cancel(HmBotWorker *worker) {
    hm_mutex_lock(&worker->lock);
    worker->unwanted = true;
    drop_job(&worker->job);
    hm_text_free(&worker->answer.plan.orders);
    worker->answer = (Answer){0};
    hm_mutex_unlock(&worker->lock);
    if (worker->premise.packages) hm_package_set_release(worker->premise.packages);
    worker->premise = (Premise){0};
}

int hm_bot_worker_seat(const HmBotWorker *worker) { return worker->premise.seat; }

/* It spoils the view. */
static uint64_t take_fingerprint(HmState *view) {
    hm_set_scalar(view, HM_ENDED, (int32_t)((HmSeats)hm_scalar(view, HM_ENDED) & hm_seat_bit(view->viewer)));
    return hm_state_hash(view);
}

bool hm_bot_fingerprint(HmGame *game, int seat, uint64_t *fingerprint, HmError *error) {
    HmState *view = hm_view_new(hm_game_state(game), seat, error);
    if (!view) return false;
    *fingerprint = take_fingerprint(view);
    hm_state_free(view);
    return true;
}

bool hm_bot_worker_start(HmBotWorker *worker, HmGame *game, const HmBotTask *task, HmError *error) {
    hm_bot_worker_cancel(worker);
    Job job = {.task = *task};
    job.task.stop = &worker->unwanted;
    HmState *view = hm_view_new(hm_game_state(game), task->seat, error);
    if (!view) return false;
    job.snapshot = hm_snapshot_take(view, error);
    uint64_t fingerprint = take_fingerprint(view);
    hm_state_free(view);
    if (!job.snapshot) return false;

    HmPackageSet *packages = hm_game_state(game)->rules->packages;
    job.packages = hm_package_set_retain(packages);
    worker->premise = (Premise){task->seat, task->level, hm_package_set_retain(packages), fingerprint};
    hm_mutex_lock(&worker->lock);
    worker->job = job;
    hm_condition_signal(&worker->roused);
    hm_mutex_unlock(&worker->lock);
    return true;
}

static bool still_holds(const Premise *premise, HmGame *game) {
    const HmState *state = hm_game_state(game);
    if (state->rules->packages != premise->packages || premise->seat > state->seats) return false;
    HmError ignored; /* starting again reports it */
    uint64_t fingerprint;
    return hm_bot_fingerprint(game, premise->seat, &fingerprint, &ignored) && fingerprint == premise->fingerprint;
}

HmThought hm_bot_worker_collect(HmBotWorker *worker, HmGame *game, HmBotPlan *plan, HmError *error) {
    if (worker->premise.seat == HM_NOBODY) return HM_THOUGHT_NONE;
    HmThought thought = HM_THOUGHT_PENDING;
    bool stale = !still_holds(&worker->premise, game);
    hm_mutex_lock(&worker->lock);
    if (stale) {
        thought = HM_THOUGHT_STALE;
    } else if (worker->answer.planned) {
        thought = HM_THOUGHT_READY;
        *plan = worker->answer.plan;
        worker->answer = (Answer){0};
    } else if (worker->answer.given) {
        thought = HM_THOUGHT_FAILED;
        *error = worker->answer.error;
    }
    hm_mutex_unlock(&worker->lock);
    if (thought != HM_THOUGHT_PENDING) hm_bot_worker_cancel(worker);
    return thought;
}

int hm_bot_to_act(const HmMatch *match) {
    const HmState *state = hm_game_state(hm_match_game(match));
    HmSeats awaited = hm_first_to_act(state);
    for (int seat = 1; seat <= state->seats; seat++) {
        if ((awaited & hm_seat_bit(seat)) && hm_match_player(match, seat) != HM_HUMAN) return seat;
    }
    return HM_NOBODY;
}

bool hm_bot_worker_drive(HmBotWorker *worker, HmMatch *match, int *acted, HmError *error) {
    *acted = HM_NOBODY;
    int seat = hm_bot_to_act(match);
    HmPlayerKind level = seat == HM_NOBODY ? HM_HUMAN : hm_match_player(match, seat);
    if (seat != worker->premise.seat || level != worker->premise.level) hm_bot_worker_cancel(worker);
    if (seat == HM_NOBODY) return true;

    HmBotPlan plan = {0};
    HmThought thought = hm_bot_worker_collect(worker, hm_match_game(match), &plan, error);
    if (thought == HM_THOUGHT_NONE || thought == HM_THOUGHT_STALE) {
        HmBotTask task = {.level = level, .seat = seat};
        return hm_match_bot_seed(match, seat, &task.seed, error) &&
               hm_bot_worker_start(worker, hm_match_game(match), &task, error);
    }
    if (thought != HM_THOUGHT_READY) return thought == HM_THOUGHT_PENDING;
    bool followed = hm_match_follow_plan(match, seat, &plan, error);
    hm_text_free(&plan.orders);
    if (followed) *acted = seat;
    return followed;
}
