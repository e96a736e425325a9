/* Hands a seat's view and memory to the runner, and judges whether the plan that comes back still holds. */
#include "bots/bot_worker.h"

#include <stdlib.h>

#include "bots/bot_runner.h"
#include "hexmoot/json.h"
#include "hexmoot/view.h"
#include "private/bot_memory.h"

/* What a plan was made for. */
typedef struct {
    int seat; /* HM_NOBODY: there is no task */
    HmPlayerKind level;
    HmPackageSet *packages;
    uint64_t fingerprint;
} Premise;

struct HmBotWorker {
    HmBotRunner *runner;
    Premise premise;
};

HmBotWorker *hm_bot_worker_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error) {
    HmBotWorker *worker = calloc(1, sizeof *worker);
    if (!worker) {
        hm_out_of_memory(error);
        return NULL;
    }
    worker->runner = hm_bot_runner_new(loader, wake, listener, error);
    if (worker->runner) return worker;
    free(worker);
    return NULL;
}

void hm_bot_worker_free(HmBotWorker *worker) {
    if (!worker) return;
    hm_bot_worker_cancel(worker);
    hm_bot_runner_free(worker->runner);
    free(worker);
}

void hm_bot_worker_cancel(HmBotWorker *worker) {
    hm_bot_runner_cancel(worker->runner);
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
    HmBotJob job = {.task = *task};
    HmState *view = hm_view_new(hm_game_state(game), task->seat, error);
    if (!view) return false;
    job.snapshot = hm_snapshot_take(view, error);
    uint64_t fingerprint = take_fingerprint(view);
    hm_state_free(view);
    if (!job.snapshot || !hm_bot_memory_put(game, task->seat, job.snapshot, error)) {
        hm_bot_job_free(&job);
        return false;
    }

    HmPackageSet *packages = hm_game_state(game)->rules->packages;
    job.packages = hm_package_set_retain(packages);
    worker->premise = (Premise){task->seat, task->level, hm_package_set_retain(packages), fingerprint};
    hm_bot_runner_start(worker->runner, job);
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
    if (!still_holds(&worker->premise, game)) {
        hm_bot_worker_cancel(worker);
        return HM_THOUGHT_STALE;
    }
    HmBotAnswer answer = hm_bot_runner_take(worker->runner);
    if (!answer.given) return HM_THOUGHT_PENDING;
    hm_bot_worker_cancel(worker);
    if (answer.planned)
        *plan = answer.plan;
    else
        *error = answer.error;
    return answer.planned ? HM_THOUGHT_READY : HM_THOUGHT_FAILED;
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
