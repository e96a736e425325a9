/* A training's beginning and its results. */
#include <stdlib.h>

#include "hexmoot/utf8.h"
#include "learn/weights.h"
#include "train/survey.h"
#include "train/worker.h"

static void read_history(HmTraining *training, const json_t *file) {
    const json_t *history = json_object_get(file, "training"), *forecast = json_object_get(history, "forecast");
    const int64_t MOST = (int64_t)1 << 40;
    int64_t games = json_integer_value(json_object_get(history, "games"));
    int64_t rounds = json_integer_value(json_object_get(history, "rounds"));
    training->progress.earlier_games = games > 0 && games < MOST ? games : 0;
    training->rounds = rounds > 0 && rounds < MOST ? rounds : 0;
    training->league.rating = (int32_t)json_integer_value(json_object_get(history, "rating"));
    for (size_t i = 0; i < HM_PLAIN_LEADS && i < json_array_size(forecast); i++)
        training->forecast.weights[i] = (float)(int16_t)json_integer_value(json_array_get(forecast, i)) / HM_WEIGHT_ONE;
}

static bool start_weights(HmTraining *training, const json_t *file, HmRandom *random, HmError *error) {
    const HmModel *model = training->model;
    size_t count = (size_t)model->weight_count;
    int16_t *weights = calloc(count, sizeof *weights);
    float *floats = calloc(4 * count, sizeof *floats);
    training->average = floats;
    bool ok = (weights && floats) || hm_out_of_memory(error);
    if (ok) {
        training->parameters = (HmParameters){floats + count, floats + 2 * count, floats + 3 * count};
        hm_parameters_start(model, weights, random);
        read_history(training, file);
        ok = !file || hm_weights_read(file, training->plan.from->name, model, weights, error);
    }
    for (size_t i = 0; ok && i < count; i++)
        training->average[i] = training->parameters.values[i] = (float)weights[i] / HM_WEIGHT_ONE;
    ok = ok && (hm_league_add(&training->league, model, weights, random) || hm_out_of_memory(error));
    free(weights);
    return ok;
}

HmTraining *hm_training_new(HmRules *rules, const HmTrainingPlan *plan, HmError *error) {
    HmTraining *training = calloc(1, sizeof *training);
    if (!training) {
        hm_out_of_memory(error);
        return NULL;
    }
    *training = (HmTraining){*plan, hm_model_new(rules), .forecast = hm_forecast_start()};
    hm_mutex_init(&training->lock);
    hm_utf8_copy(training->rules_id, sizeof training->rules_id, rules->id);
    HmRandom random = {plan->seed};
    json_t *file = training->model && plan->from
                       ? hm_weights_parse(plan->from->bytes, plan->from->size, plan->from->name, error)
                       : NULL;
    if (file) hm_weights_use_planes(file, training->model, rules);
    bool ok = (training->model || hm_out_of_memory(error)) && (file || !plan->from) &&
              hm_survey(training->model, rules, plan, &random, error) &&
              (hm_model_lay_out(training->model, rules) || hm_out_of_memory(error)) &&
              start_weights(training, file, &random, error);
    json_decref(file);
    if (!ok) hm_training_free(training);
    return ok ? training : NULL;
}

void hm_training_free(HmTraining *training) {
    if (!training) return;
    hm_mutex_destroy(&training->lock);
    hm_league_free(&training->league);
    hm_model_free(training->model);
    free(training->average);
    free(training);
}

HmTrainingProgress hm_training_progress(HmTraining *training) {
    hm_mutex_lock(&training->lock);
    HmTrainingProgress progress = training->progress;
    progress.rating = training->league.rating;
    hm_mutex_unlock(&training->lock);
    return progress;
}

static json_t *write_history(const HmTraining *training) {
    const float *forecast = training->forecast.weights;
    return json_pack(
        "{s:I, s:I, s:i, s:[iii]}", "games", (json_int_t)training->progress.earlier_games + training->progress.games,
        "rounds", (json_int_t)training->rounds, "rating", (int)training->league.rating, "forecast",
        (int)(forecast[0] * HM_WEIGHT_ONE), (int)(forecast[1] * HM_WEIGHT_ONE), (int)(forecast[2] * HM_WEIGHT_ONE));
}

json_t *hm_training_weights(HmTraining *training) {
    const HmModel *model = training->model;
    int16_t *weights = calloc((size_t)model->weight_count, sizeof *weights);
    if (!weights) return NULL;
    hm_mutex_lock(&training->lock);
    hm_parameters_round(weights, training->average, model->weight_count);
    json_t *history = write_history(training);
    hm_mutex_unlock(&training->lock);
    json_t *file = hm_weights_to_json(model, weights, training->rules_id);
    free(weights);
    if (json_object_set_new(file, "training", history) == 0) return file;
    json_decref(file);
    return NULL;
}
