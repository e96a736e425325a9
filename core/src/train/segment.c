/* A segment is a few dozen moments of one game. Looking back from its end, each position gets the value that it should
 * have had, by TD(lambda), and each choice the surprise that followed it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "train/worker.h"

/* Games that drag teach little, so they are given up: after a random number of turns, at these limits, and mostly when
 * one side has long been sure to win. */
enum { OPENING_TURNS = 20, USUAL_LATER_TURNS = 50, MOST_ORDERS = 5000, MOST_MOMENTS = 2000, MOMENTS_DECIDED = 12 };

/* Where bases are built, pieces pile up and late turns would take nearly all of the time. So each order by which a
 * turn is longer than a cheap one adds a chance, at these odds, that the game is given up. */
enum { ORDERS_OF_A_CHEAP_TURN = 40, ODDS_OF_A_DEAR_ORDER = 250 };

enum { DROPS_FORGIVEN = 8 };

static bool start_game(HmWorker *worker, HmGameSlot *slot, bool *is_idle) {
    HmTraining *training = worker->training;
    const HmTrainingPlan *plan = &training->plan;
    hm_mutex_lock(&training->lock);
    *is_idle = plan->games && training->games_begun >= plan->games;
    training->games_begun += !*is_idle;
    int past = hm_random_below(&worker->random, training->league.count);
    memcpy(slot->past_weights, training->league.weights[past], (size_t)worker->model->weight_count * sizeof(int16_t));
    *slot = (HmGameSlot){.past_weights = slot->past_weights, .past_rating = training->league.ratings[past]};
    slot->other.role = hm_role_draw(worker->rules, worker->model, (int)worker->usual_turns, &worker->random);
    if (slot->other.role.style != HM_STYLE_PAST) hm_league_recall(&training->league, &slot->other, &worker->random);
    hm_mutex_unlock(&training->lock);
    if (*is_idle) return true;

    HmSetup setup = plan->setups[hm_random_below(&worker->random, plan->setup_count)];
    setup.seed = hm_random_next(&worker->random) & INT64_MAX;
    slot->game = hm_game_start(worker->rules, &setup, NULL, worker->error);
    if (!slot->game) return false;
    hm_game_play_recklessly(slot->game);
    for (int seat = 1 + hm_random_below(&worker->random, 2);
         seat <= slot->game->state->seats && slot->game->state->seats > 1; seat += 2)
        slot->others |= hm_seat_bit(seat);
    return true;
}

static void keep_leads(HmWorker *worker, HmGameSlot *slot, const int16_t *leads, int sign) {
    int kept = slot->moments < HM_LEADS_KEPT ? slot->moments : hm_random_below(&worker->random, slot->moments + 1);
    for (int i = 0; i < HM_PLAIN_LEADS && kept < HM_LEADS_KEPT; i++) slot->leads[kept][i] = (int16_t)(sign * leads[i]);
}

/* Judges the position from one seat's viewpoint, for every seat that shares it. */
static bool judge_from(HmWorker *worker, HmGameSlot *slot, int viewpoint, bool keeps, HmMomentOfPlay *moment) {
    HmState *state = slot->game->state;
    HmValuation valuation;
    if (!hm_value(&worker->scan, worker->weights, state, viewpoint, &valuation, worker->error)) return false;
    for (int seat = 1; seat <= state->seats; seat++) {
        if ((moment->settled & hm_seat_bit(seat)) || hm_value_viewpoint(state, seat) != viewpoint) continue;
        int sign = hm_allied(state, seat, viewpoint) ? 1 : -1;
        moment->values[seat] = (float)(sign * hm_expected_result(valuation.value));
        moment->forecasts[seat] = (float)sign * hm_forecast(&worker->forecast, valuation.leads);
        if (seat == 1) keep_leads(worker, slot, valuation.leads, sign);
    }
    if (keeps)
        moment->positions[viewpoint] = hm_experience_add_position(&worker->experience, state, viewpoint, worker->error);
    return !keeps || moment->positions[viewpoint] >= 0;
}

static bool add_margin(HmWorker *worker, HmGameSlot *slot, int seat, HmMomentOfPlay *moment) {
    HmValuation valuation;
    if (!hm_value_describe(&worker->scan, slot->game->state, seat, &valuation, worker->error)) return false;
    moment->values[seat] += HM_MARGIN_SHARE * (hm_forecast(&worker->forecast, valuation.leads) - moment->values[seat]);
    return true;
}

static bool judge_moment(HmWorker *worker, HmGameSlot *slot, bool keeps, HmMomentOfPlay *moment) {
    const HmState *state = slot->game->state;
    HmSeats viewpoints = 0;
    *moment = (HmMomentOfPlay){.turn = hm_scalar(state, HM_TURN)};
    for (int seat = 1, result; seat <= state->seats; seat++) {
        moment->positions[seat] = -1;
        if (hm_result_for(state, seat, &result))
            moment->settled |= hm_seat_bit(seat);
        else
            viewpoints |= hm_seat_bit(hm_value_viewpoint(state, seat));
        moment->values[seat] = moment->forecasts[seat] = (float)result;
    }
    for (int seat = 1; seat <= state->seats && hm_scalar(state, HM_OVER); seat++)
        if (!add_margin(worker, slot, seat, moment)) return false;
    for (; viewpoints; viewpoints &= viewpoints - 1)
        if (!judge_from(worker, slot, __builtin_ctz(viewpoints), keeps, moment)) return false;
    return true;
}

/* Turns each moment's values into how far they fell short. */
static void look_back(HmWorker *worker, HmMomentOfPlay *moments, int count, int seat) {
    float next_value = moments[count].values[seat], target = next_value;
    for (HmMomentOfPlay *moment = moments + count - 1; moment >= moments; moment--) {
        float patience = moment[1].turn == moment->turn ? 1 : HM_PATIENCE;
        target =
            (1 - patience) * moment[1].forecasts[seat] + patience * (next_value + HM_LAMBDA * (target - next_value));
        next_value = moment->values[seat];
        moment->values[seat] = target - next_value;
        if (moment->positions[seat] < 0) continue;
        worker->experience.positions[moment->positions[seat]].target = target;
        worker->experience.positions[moment->positions[seat]].has_target = true;
    }
}

/* Of a game that has ended, or been given up. */
static float result_of(const HmMomentOfPlay *last, int seat) {
    if (last->settled & hm_seat_bit(seat)) return last->forecasts[seat];
    return (float)((last->values[seat] > 0.4F) - (last->values[seat] < -0.4F));
}

static void rate(HmLeague *league, const HmGameSlot *slot, const HmMomentOfPlay *last) {
    float best[2] = {-1, -1};
    for (int seat = 1; seat <= slot->game->state->seats; seat++) {
        bool is_other = (slot->others & hm_seat_bit(seat)) != 0;
        best[is_other] = fmaxf(best[is_other], result_of(last, seat));
    }
    HmStyle style = slot->others ? slot->other.role.style : HM_STYLE_LEARNER;
    if (style == HM_STYLE_PAST) hm_league_rate(league, slot->past_rating, (best[false] - best[true]) / 2);
    if (style >= HM_STYLE_HOARDER && (last->settled || slot->other.serial))
        hm_league_credit(league, &slot->other, best[true] > best[false]);
}

static void close_game(HmWorker *worker, HmGameSlot *slot, const HmMomentOfPlay *last) {
    HmTraining *training = worker->training;
    hm_mutex_lock(&training->lock);
    training->progress.games++;
    training->progress.orders += slot->orders;
    if (last) rate(&training->league, slot, last);
    for (int i = 0;
         last && (last->settled & hm_seat_bit(1)) && result_of(last, 1) != 0 && i < HM_LEADS_KEPT && i < slot->moments;
         i++)
        hm_forecast_fit(&training->forecast, slot->leads[i], result_of(last, 1),
                        training->progress.earlier_games + training->progress.games);
    hm_mutex_unlock(&training->lock);
    if (last) worker->usual_turns += 0.1F * ((float)last->turn - worker->usual_turns);
    hm_game_free(slot->game);
    slot->game = NULL;
}

/* As a turn begins. */
static bool has_grown_dear(HmWorker *worker, HmGameSlot *slot) {
    int64_t orders = slot->orders - slot->orders_before_turn;
    slot->orders_before_turn = slot->orders;
    int64_t excess = orders - ORDERS_OF_A_CHEAP_TURN;
    return worker->model->fixed_kinds && excess > 0 && hm_random_below(&worker->random, ODDS_OF_A_DEAR_ORDER) < excess;
}

static bool is_finished(HmWorker *worker, HmGameSlot *slot, const HmMomentOfPlay *moment) {
    const HmState *state = slot->game->state;
    float best = -1;
    for (int seat = 1; seat <= state->seats; seat++) best = fmaxf(best, moment->values[seat]);
    slot->moments_decided = best > 0.8F ? slot->moments_decided + 1 : 0;
    bool is_new_turn = slot->turn != moment->turn;
    slot->turn = moment->turn;
    if (is_new_turn && has_grown_dear(worker, slot)) return true;
    if (is_new_turn && moment->turn > OPENING_TURNS && hm_random_below(&worker->random, USUAL_LATER_TURNS) == 0)
        return true;
    return hm_scalar(state, HM_OVER) || slot->orders > MOST_ORDERS || slot->moments > MOST_MOMENTS ||
           (slot->moments_decided > MOMENTS_DECIDED && hm_random_below(&worker->random, MOMENTS_DECIDED) == 0);
}

static bool play_moments(HmWorker *worker, HmGameSlot *slot) {
    HmExperience *experience = &worker->experience;
    HmMomentOfPlay moments[HM_MOMENTS_A_SEGMENT + 1];
    int count = 0, first_choice = experience->choice_count;
    bool is_over = false;
    for (;; count++, slot->moments++) {
        if (!judge_moment(worker, slot, count < HM_MOMENTS_A_SEGMENT, &moments[count])) return false;
        is_over = is_finished(worker, slot, &moments[count]);
        if (is_over || count == HM_MOMENTS_A_SEGMENT || *worker->stop) break;
        if (!hm_play_moment(worker, slot, count)) return false;
    }
    for (int seat = 1; seat <= slot->game->state->seats; seat++) look_back(worker, moments, count, seat);
    for (HmChoice *choice = experience->choices + first_choice; choice < experience->choices + experience->choice_count;
         choice++)
        choice->surprise = moments[choice->moment].values[choice->seat];
    if (is_over) close_game(worker, slot, &moments[count]);
    return true;
}

/* Says whether to go on. */
static bool drop(HmWorker *worker, HmGameSlot *slot) {
    HmTraining *training = worker->training;
    close_game(worker, slot, NULL);
    hm_mutex_lock(&training->lock);
    HmTrainingProgress *progress = &training->progress;
    if (!progress->dropped_games++) progress->first_failure = *worker->error;
    bool is_rare = progress->dropped_games < DROPS_FORGIVEN || 2 * progress->dropped_games < progress->games;
    hm_mutex_unlock(&training->lock);
    return is_rare && worker->error->kind != HM_ERROR_SYSTEM;
}

bool hm_play_segment(HmWorker *worker, HmGameSlot *slot, bool *is_idle) {
    int first_choice = worker->experience.choice_count;
    *is_idle = false;
    if ((slot->game || start_game(worker, slot, is_idle)) && (*is_idle || play_moments(worker, slot))) return true;
    worker->experience.choice_count = first_choice;
    return *worker->stop || drop(worker, slot);
}
