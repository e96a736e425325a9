/* One thread's part in a training: rounds of playing and then learning. Threads meet only to move the shared weights.
 */
#include "train/worker.h"

#include <stdlib.h>

enum { CHOICES_A_ROUND = 1536, POSITIONS_A_ROUND = 768 };

static bool open_worker(HmWorker *worker) {
    HmTraining *training = worker->training;
    const HmModel *model = worker->model;
    size_t weights = (size_t)model->weight_count, nets = (size_t)model->net_count;
    hm_mutex_lock(&training->lock);
    worker->random.state =
        training->plan.seed + (uint64_t)(training->progress.earlier_games * 4096 + ++training->workers);
    hm_mutex_unlock(&training->lock);
    worker->random.state = hm_random_next(&worker->random);
    worker->usual_turns = 20;
    worker->scan.model = model;
    worker->policy = (HmPolicy){.scan = &worker->scan, .random = &worker->random};
    worker->weights = calloc(weights, sizeof *worker->weights);
    worker->answerer = (HmAnswerer){.scan = &worker->scan, .weights = worker->weights};
    worker->gradient = (HmGradient){model, worker->weights, calloc(weights, sizeof(float)), calloc(nets, sizeof(bool))};
    worker->differences = calloc(nets, sizeof *worker->differences);
    bool ok = worker->weights && worker->gradient.slopes && worker->gradient.is_moved && worker->differences;
    for (HmGameSlot *slot = worker->slots; ok && slot < worker->slots + HM_GAME_SLOTS; slot++) {
        slot->past_weights = calloc(weights, sizeof *slot->past_weights);
        ok = slot->past_weights != NULL;
    }
    return ok || hm_out_of_memory(worker->error);
}

static void close_worker(HmWorker *worker) {
    for (HmGameSlot *slot = worker->slots; slot < worker->slots + HM_GAME_SLOTS; slot++) {
        hm_game_free(slot->game);
        free(slot->past_weights);
    }
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) {
        hm_game_free(worker->replays[seat][0]);
        hm_game_free(worker->replays[seat][1]);
        hm_orders_free(&worker->goes[seat].orders);
        free(worker->goes[seat].trials);
    }
    hm_experience_free(&worker->experience);
    hm_scan_free(&worker->scan);
    hm_answerer_free(&worker->answerer);
    free(worker->weights);
    free(worker->gradient.slopes);
    free(worker->gradient.is_moved);
    free(worker->differences);
    free(worker);
}

static void catch_up(HmWorker *worker) {
    HmTraining *training = worker->training;
    hm_mutex_lock(&training->lock);
    for (int i = 0; i < HM_PLAIN_LEADS; i++)
        training->parameters.values[worker->model->first_lead + i] = HM_FORECAST_TRUST * training->forecast.weights[i];
    hm_parameters_round(worker->weights, training->parameters.values, worker->model->weight_count);
    worker->forecast = training->forecast;
    hm_mutex_unlock(&training->lock);
}

/* The average reaches back over about a twelfth of the training, and a past self is kept each time that it has grown by
 * a sixth. */
static bool count_round(HmWorker *worker) {
    HmTraining *training = worker->training;
    bool ok = true;
    hm_mutex_lock(&training->lock);
    hm_parameters_blend(training->average, training->parameters.values, worker->model->weight_count,
                        12 / (12 + (float)training->rounds++));
    if (training->rounds >= training->next_past_self) {
        training->next_past_self = training->rounds + 4 + training->rounds / 6;
        ok = hm_league_add(&training->league, worker->model, worker->weights, &worker->random);
    }
    hm_mutex_unlock(&training->lock);
    return ok || hm_out_of_memory(worker->error);
}

static bool work(HmWorker *worker) {
    const HmExperience *experience = &worker->experience;
    for (int next = 0, idle_slots = 0; idle_slots < HM_GAME_SLOTS && !*worker->stop;) {
        catch_up(worker);
        while (experience->choice_count < CHOICES_A_ROUND && experience->new_positions < POSITIONS_A_ROUND &&
               idle_slots < HM_GAME_SLOTS && !*worker->stop) {
            bool is_idle;
            if (!hm_play_segment(worker, &worker->slots[next], &is_idle)) return false;
            next = (next + 1) % HM_GAME_SLOTS;
            idle_slots = is_idle ? idle_slots + 1 : 0;
        }
        if (!*worker->stop && !(hm_learn_round(worker) && count_round(worker))) return false;
    }
    return true;
}

bool hm_training_work(HmTraining *training, HmRules *rules, const _Atomic bool *stop, HmError *error) {
    HmWorker *worker = calloc(1, sizeof *worker);
    if (!worker) return hm_out_of_memory(error);
    worker->training = training;
    worker->rules = rules;
    worker->model = training->model;
    worker->stop = stop;
    worker->error = error;
    bool ok = open_worker(worker) && work(worker);
    close_worker(worker);
    return ok;
}
