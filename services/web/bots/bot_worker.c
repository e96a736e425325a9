/* A page has one thread, so a bot thinks on that, as soon as it is started. */
#include "bots/bot_worker.h"

#include <stdlib.h>

#include "hexmoot/json.h"
#include "hexmoot/view.h"

struct HmBotWorker {
    void (*wake)(void *listener);
    void *listener;
    struct {
        int seat; /* HM_NOBODY: there is no plan */
        HmPlayerKind level;
        uint64_t fingerprint;
    } premise;
    HmBotPlan plan;
};

HmBotWorker *hm_bot_worker_new(HmLoader loader, void (*wake)(void *listener), void *listener, HmError *error) {
    (void)loader;
    HmBotWorker *worker = malloc(sizeof *worker);
    if (worker) *worker = (HmBotWorker){.wake = wake, .listener = listener};
    if (!worker) hm_out_of_memory(error);
    return worker;
}

void hm_bot_worker_free(HmBotWorker *worker) {
    if (worker) hm_bot_worker_cancel(worker);
    free(worker);
}

void hm_bot_worker_cancel(HmBotWorker *worker) {
    hm_text_free(&worker->plan.orders);
    *worker = (HmBotWorker){.wake = worker->wake, .listener = worker->listener};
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
    HmState *view = hm_view_new(hm_game_state(game), task->seat, error);
    if (!view) return false;
    json_t *snapshot = hm_snapshot_take(view, error);
    HmGame *known = snapshot ? hm_snapshot_restore((HmRules *)view->rules, snapshot, NULL, error) : NULL;
    worker->premise.fingerprint = take_fingerprint(view);
    hm_state_free(view);
    json_decref(snapshot);
    if (!known) return false;
    bool planned = hm_bot_plan(known, task, &worker->plan, error);
    hm_game_free(known);
    if (!planned) return false;
    worker->premise.seat = task->seat;
    worker->premise.level = task->level;
    worker->wake(worker->listener);
    return true;
}

HmThought hm_bot_worker_collect(HmBotWorker *worker, HmGame *game, HmBotPlan *plan, HmError *error) {
    if (worker->premise.seat == HM_NOBODY) return HM_THOUGHT_NONE;
    uint64_t fingerprint;
    bool holds = worker->premise.seat <= hm_game_state(game)->seats &&
                 hm_bot_fingerprint(game, worker->premise.seat, &fingerprint, error) &&
                 fingerprint == worker->premise.fingerprint;
    if (holds) {
        *plan = worker->plan;
        worker->plan = (HmBotPlan){0};
    }
    hm_bot_worker_cancel(worker);
    return holds ? HM_THOUGHT_READY : HM_THOUGHT_STALE;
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
