/* One thread prepares the training, watches the clock, saves, and studies the result. The workers only play. Each of
 * them all has rules of its own. */
#include "lab/train/trainer.h"

#include <errno.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "lab/train/trained_mod.h"
#include "platform/clock.h"
#include "platform/thread.h"
#include "private/rules.h"
#include "private/training_findings.h"

static const double WATCH_SECONDS = 0.02;

typedef struct {
    HmTrainer *trainer;
    HmThread thread;
    bool failed;
    HmError error;
} Worker;

struct HmTrainer {
    HmTrainerPlan plan;
    HmArena memory; /* of the plan's copies */
    HmThread thread;
    _Atomic bool stops, is_interrupted, is_abandoned;

    HmEarlierWeights earlier;
    HmFile from;
    HmTrainedMod mod;
    HmTraining *training;
    Worker *workers;
    int worker_count;
    _Atomic int working;
    double start;

    HmMutex lock; /* over the status; and what follows it is not read until the stage is done */
    HmTrainerStatus status;
    json_t *report;
    HmError error;
};

static HmRules *load_rules(const HmTrainer *trainer, const _Atomic bool *stop, HmError *error) {
    const HmLoader *loader = &trainer->plan.host->bot_loader;
    HmRules *rules = loader->load(loader->options, trainer->plan.packages, error);
    if (rules) hm_script_guard(rules)->limits->stop_on(rules->script_self, stop);
    return rules;
}

/* Stopping makes scripts fail, so a failure after that is none. */
static void work(void *self) {
    Worker *worker = self;
    HmTrainer *trainer = worker->trainer;
    HmRules *rules = load_rules(trainer, &trainer->stops, &worker->error);
    if (!rules || !hm_training_work(trainer->training, rules, &trainer->stops, &worker->error))
        worker->failed = !atomic_exchange(&trainer->stops, true);
    hm_rules_free(rules);
    trainer->working--;
}

static void set_stage(HmTrainer *trainer, HmTrainerStage stage) {
    hm_mutex_lock(&trainer->lock);
    trainer->status.stage = stage;
    hm_mutex_unlock(&trainer->lock);
}

static void note_progress(HmTrainer *trainer) {
    const HmTrainerPlan *plan = &trainer->plan;
    HmTrainerStatus *status = &trainer->status;
    HmTrainingProgress progress = hm_training_progress(trainer->training);
    progress.rating = trunc(progress.rating); /* as the weights file keeps it */
    hm_mutex_lock(&trainer->lock);
    status->progress = progress;
    status->seconds = hm_clock_steady() - trainer->start;
    status->share =
        fmin(1, plan->games ? (double)progress.games / (double)plan->games : status->seconds / plan->seconds);
    hm_curve_add(&status->curve, (HmCurvePoint){progress.earlier_games + progress.games, (int)lround(progress.rating)});
    hm_mutex_unlock(&trainer->lock);
}

static bool save(HmTrainer *trainer, HmError *error) {
    json_t *weights = hm_training_weights(trainer->training);
    bool ok =
        weights ? hm_trained_mod_save(&trainer->mod, weights, &trainer->status.curve, error) : hm_out_of_memory(error);
    json_decref(weights);
    return ok;
}

static bool prepare(HmTrainer *trainer, HmRules *rules, HmError *error) {
    const HmTrainerPlan *plan = &trainer->plan;
    HmEarlierWeights *earlier = &trainer->earlier;
    trainer->mod =
        (HmTrainedMod){&plan->host->library, plan->folder, plan->packages, earlier, .displaces_weights = false};
    if (plan->from && !hm_earlier_weights_read(&plan->host->library, plan->from, earlier, error)) return false;
    if (!hm_trained_mod_open(&trainer->mod, error)) return false;
    trainer->from = (HmFile){earlier->path.chars, (char *)hm_text_string(&earlier->bytes), earlier->bytes.length};
    HmTrainingPlan training = {plan->setups, plan->setup_count, plan->seed, plan->games,
                               plan->from ? &trainer->from : NULL};
    trainer->training = hm_training_new(rules, &training, error);
    if (!trainer->training) return false;
    hm_mutex_lock(&trainer->lock);
    trainer->status.curve = earlier->curve;
    hm_mutex_unlock(&trainer->lock);
    return true;
}

/* It makes do with as many threads as the system gives. */
static bool start_workers(HmTrainer *trainer, HmError *error) {
    const HmTrainerPlan *plan = &trainer->plan;
    int wanted = plan->games && plan->games < plan->threads ? (int)plan->games : plan->threads;
    trainer->workers = hm_arena_take_zeroed(&trainer->memory, (size_t)wanted, sizeof *trainer->workers);
    if (!trainer->workers) return hm_out_of_memory(error);
    trainer->working = wanted;
    for (Worker *worker = trainer->workers; trainer->worker_count < wanted; worker++, trainer->worker_count++) {
        worker->trainer = trainer;
        if (!hm_thread_start(&worker->thread, work, worker)) break;
    }
    trainer->working -= wanted - trainer->worker_count;
    return trainer->worker_count > 0 || hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread: %s", strerror(errno));
}

/* A save that fails ends the training, which would otherwise go on for nothing. */
static bool watch(HmTrainer *trainer, HmError *error) {
    const HmTrainerPlan *plan = &trainer->plan;
    const HmTrainerStatus *status = &trainer->status;
    for (double saved_at = 0; trainer->working > 0 && !trainer->stops && (plan->games || status->share < 1);) {
        if (plan->save_seconds > 0 && status->seconds >= saved_at + plan->save_seconds) {
            if (!save(trainer, error)) return false;
            saved_at = status->seconds;
        }
        hm_clock_sleep(WATCH_SECONDS);
        note_progress(trainer);
    }
    return true;
}

static bool play(HmTrainer *trainer, HmError *error) {
    trainer->start = hm_clock_steady();
    note_progress(trainer);
    set_stage(trainer, HM_TRAINER_PLAYING);
    bool ok = start_workers(trainer, error) && watch(trainer, error);
    trainer->stops = true;
    for (Worker *worker = trainer->workers; worker < trainer->workers + trainer->worker_count; worker++) {
        hm_thread_join(&worker->thread);
        if (ok && worker->failed) *error = worker->error;
        ok = ok && !worker->failed;
    }
    note_progress(trainer);
    set_stage(trainer, HM_TRAINER_FINISHING);
    const HmTrainingProgress *progress = &trainer->status.progress;
    if (!ok || progress->dropped_games == 0 || progress->dropped_games < progress->games || trainer->is_interrupted)
        return ok;
    *error = progress->first_failure;
    return false;
}

static json_t *path_to_json(const char *path) {
    char text[HM_PATH_BYTES];
    hm_utf8_copy(text, sizeof text, path);
    return path[0] ? json_string(text) : json_null();
}

static json_t *make_report(HmTrainer *trainer, HmRules *rules) {
    const HmTrainerStatus *status = &trainer->status;
    const HmTrainingProgress *progress = &status->progress;
    bool is_interrupted = trainer->is_interrupted && status->share < 1;
    json_int_t total_games = progress->earlier_games + progress->games;
    return json_pack("{ss ss so so sI sI sI sI ss? si sf si sb so so}", "rules", rules->id, "mod", trainer->mod.id,
                     "folder", path_to_json(trainer->plan.folder), "kept", path_to_json(trainer->mod.kept), "games",
                     (json_int_t)progress->games, "total_games", total_games, "orders", (json_int_t)progress->orders,
                     "dropped", (json_int_t)progress->dropped_games, "first_failure",
                     progress->dropped_games ? progress->first_failure.message : NULL, "rating",
                     (int)lround(progress->rating), "seconds", status->seconds, "threads", trainer->worker_count,
                     "interrupted", is_interrupted, "curve", hm_curve_to_json(&status->curve), "findings",
                     hm_training_findings(trainer->training, rules, &trainer->is_abandoned));
}

static void train(void *self) {
    HmTrainer *trainer = self;
    HmError *error = &trainer->error;
    HmRules *rules = load_rules(trainer, &trainer->is_abandoned, error);
    bool is_ready = rules && prepare(trainer, rules, error) &&
                    (!trainer->stops || hm_refuse(error, "the training was stopped before it had begun"));
    if (is_ready && play(trainer, error) && save(trainer, error)) {
        trainer->report = make_report(trainer, rules);
        if (!trainer->report) hm_out_of_memory(error);
    }
    hm_training_free(trainer->training);
    hm_earlier_weights_free(&trainer->earlier);
    hm_rules_free(rules);
    set_stage(trainer, HM_TRAINER_DONE);
}

static bool copy_string(HmArena *memory, const char **string) {
    return !*string || (*string = hm_arena_copy_string(memory, *string));
}

/* The copy can be freed even if this fails. */
static bool copy_plan(HmTrainer *trainer, const HmTrainerPlan *plan) {
    HmArena *memory = &trainer->memory;
    HmSetup *setups = hm_arena_take(memory, (size_t)plan->setup_count, sizeof *setups);
    trainer->plan = *plan;
    trainer->plan.setups = setups;
    trainer->plan.setup_count = 0;
    hm_package_set_retain(plan->packages);
    bool ok = setups && copy_string(memory, &trainer->plan.folder) && copy_string(memory, &trainer->plan.from);
    for (int i = 0; ok && i < plan->setup_count; i++) {
        HmSetup *setup = &setups[trainer->plan.setup_count++];
        *setup = plan->setups[i];
        setup->settings = json_deep_copy(setup->settings);
        setup->position = json_deep_copy(setup->position);
        ok = copy_string(memory, &setup->map) && copy_string(memory, &setup->map_name) &&
             !setup->settings == !plan->setups[i].settings && !setup->position == !plan->setups[i].position;
    }
    return ok;
}

static void free_trainer(HmTrainer *trainer) {
    for (int i = 0; i < trainer->plan.setup_count; i++) {
        json_decref(trainer->plan.setups[i].settings);
        json_decref(trainer->plan.setups[i].position);
    }
    hm_package_set_release(trainer->plan.packages);
    json_decref(trainer->report);
    hm_arena_free(&trainer->memory);
    hm_mutex_destroy(&trainer->lock);
    free(trainer);
}

bool hm_trainer_is_available(void) { return true; }

HmTrainer *hm_trainer_start(const HmTrainerPlan *plan, HmError *error) {
    HmTrainer *trainer = calloc(1, sizeof *trainer);
    if (!trainer) {
        hm_out_of_memory(error);
        return NULL;
    }
    hm_mutex_init(&trainer->lock);
    if ((copy_plan(trainer, plan) || hm_out_of_memory(error)) &&
        (hm_thread_start(&trainer->thread, train, trainer) ||
         hm_fail(error, HM_ERROR_SYSTEM, "cannot start a thread: %s", strerror(errno))))
        return trainer;
    free_trainer(trainer);
    return NULL;
}

HmTrainerStatus hm_trainer_status(HmTrainer *trainer) {
    hm_mutex_lock(&trainer->lock);
    HmTrainerStatus status = trainer->status;
    hm_mutex_unlock(&trainer->lock);
    return status;
}

void hm_trainer_stop(HmTrainer *trainer) {
    trainer->is_interrupted = true;
    trainer->stops = true;
}

json_t *hm_trainer_report(HmTrainer *trainer, HmError *error) {
    if (!trainer->report) *error = trainer->error;
    return trainer->report;
}

void hm_trainer_free(HmTrainer *trainer) {
    if (!trainer) return;
    hm_trainer_stop(trainer);
    trainer->is_abandoned = true;
    hm_thread_join(&trainer->thread);
    free_trainer(trainer);
}
