/* Among a hundred orders, the result says almost nothing about any one. So the go is played again without it, with the
 * same dice and the same orders from the others, and the two positions are judged. */
#include <math.h>

#include "bot/go.h"
#include "train/worker.h"

/* A result counts as this value, and no other position as more than the second. */
static const float RESULT = 2.4F, SHORT_OF_RESULT = 1.8F;

static bool load(HmWorker *worker, HmGame **game, const HmState *state) {
    if (!*game) {
        HmState *copy = hm_state_new(worker->rules, state->seats, worker->error);
        *game = copy ? hm_game_new(copy, worker->error) : NULL;
    }
    if (!*game || !hm_state_copy(hm_game_state(*game), state, worker->error)) return false;
    (*game)->is_guess = true;
    hm_game_play_recklessly(*game);
    return true;
}

bool hm_replay_begin(HmWorker *worker, const HmState *start) {
    return load(worker, &worker->replays[start->seats][0], start);
}

typedef struct {
    HmWorker *worker;
    HmGo go;
    int seat;
    bool is_sealed, was_cut;
} Replay;

/* How a go has turned out for its seat. */
typedef struct {
    float value;
    HmArmy army;
} Outcome;

static bool is_open(const Replay *replay, const HmGame *game) {
    return hm_go_continues(replay->go, game->state) && !hm_scalar(game->state, HM_DECISION_COUNT);
}

static bool is_refusal(const HmError *error) { return error->kind == HM_ERROR_INPUT; }

/* Gives those of the go's orders, from `next` on, that are still legal; ends it; and judges. */
static bool conclude(const Replay *replay, HmGame *game, int next, Outcome *outcome) {
    HmWorker *worker = replay->worker;
    const HmOrders *orders = &worker->goes[replay->seat].orders;
    HmOrder order;
    for (; next < hm_orders_count(orders) && is_open(replay, game); next++) {
        hm_orders_get(orders, next, &order);
        if (!hm_game_submit(game, &order, worker->error) && !is_refusal(worker->error)) return false;
    }
    if (!hm_settle_offers(&worker->answerer, game, worker->error)) return false;
    bool ok = replay->is_sealed
                  ? hm_game_advance(game, 0, ~(HmSeats)0, worker->error)
                  : replay->was_cut || !is_open(replay, game) || hm_game_finish(game, replay->seat, worker->error);
    if (!ok && !is_refusal(worker->error)) return false;

    int result;
    HmValuation valuation;
    if (!hm_value(&worker->scan, worker->weights, game->state, replay->seat, &valuation, worker->error)) return false;
    HmArmy armies[HM_RELATIONS] = {0};
    if (worker->model->fixed_kinds) hm_count_armies(&worker->scan, armies);
    outcome->army = armies[worker->scan.relations.of[replay->seat]];
    if (hm_result_for(game->state, replay->seat, &result))
        outcome->value = RESULT * ((1 - HM_MARGIN_SHARE) * (float)result +
                                   HM_MARGIN_SHARE * hm_forecast(&worker->forecast, valuation.leads));
    else
        outcome->value = fmaxf(-SHORT_OF_RESULT, fminf(SHORT_OF_RESULT, (float)valuation.value / HM_WEIGHT_ONE));
    return true;
}

/* One step of one unit among many is lost in the judge's errors, and the army would never set out. */
static float reward_for_advance(HmArmy with, HmArmy without) {
    return with.units == without.units ? HM_STEP_REWARD * (float)(with.advance - without.advance) : 0;
}

static void add_difference(HmWorker *worker, const HmTrial *trial, float amount) {
    for (HmChoice *choice = worker->experience.choices + trial->first_choice, *end = choice + trial->choice_count;
         choice < end; choice++) {
        choice->has_difference = true;
        choice->difference += amount;
    }
}

bool hm_weigh_differences(HmWorker *worker, int seats, int seat, bool was_cut) {
    const HmGoRecord *go = &worker->goes[seat];
    HmGame *whole = worker->replays[seats][0], **without = &worker->replays[seats][1];
    Replay replay = {worker, hm_go_of(whole->state), seat, hm_current_phase(whole->state)->mode == HM_MODE_SEALED,
                     was_cut};
    HmOrder order;
    Outcome outcome;
    int given = 0;
    if (!go->trial_count) return true;
    if (replay.is_sealed && !hm_game_withdraw(whole, seat, worker->error)) return false;
    for (HmTrial *trial = go->trials; trial < go->trials + go->trial_count; trial++) {
        for (; given < trial->order; given++) {
            hm_orders_get(&go->orders, given, &order);
            if (!hm_game_submit_sampled(whole, &order, worker->error)) return false;
        }
        if (trial->order < 0) continue;
        bool is_futile = false;
        hm_orders_get(&go->orders, given, &order);
        if (!hm_offer_is_futile(&worker->answerer, whole->state, &order, &is_futile, worker->error)) return false;
        if (is_futile) add_difference(worker, trial, -HM_FUTILE_OFFER);
        if (!load(worker, without, whole->state) || !conclude(&replay, *without, given + 1, &outcome)) return false;
        add_difference(worker, trial, -outcome.value);
        trial->army_without = outcome.army;
    }
    if (!conclude(&replay, whole, given, &outcome)) return false;
    for (const HmTrial *trial = go->trials; trial < go->trials + go->trial_count; trial++)
        add_difference(worker, trial,
                       trial->order < 0 ? 0 : outcome.value + reward_for_advance(outcome.army, trial->army_without));
    return true;
}
