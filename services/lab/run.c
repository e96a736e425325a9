/* Each thread has a simulator and a tally for each variant. It takes the next number from a shared counter, and plays
 * that game in every variant. */
#include "lab/run.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "lab/results.h"
#include "lab/tally.h"
#include "platform/clock.h"
#include "platform/thread.h"

enum { CACHE_LINE = 64 };

typedef struct {
    const HmExperiment *experiment;
    _Atomic bool *stop;
    const HmProgressListener *listener;
    _Alignas(CACHE_LINE) _Atomic int64_t next; /* game number */
    HmProgress progress;
} Queue;

typedef struct {
    Queue *queue;
    HmThread thread;
    HmSimulator simulators[HM_MOST_VARIANTS];
    HmTally *tallies;
    json_t *variants; /* its part of the results */
    bool broke;       /* the run cannot go on */
    HmError error;
} Worker;

/* Variants that differ only in settings share their rules. */
static bool open_variant(Worker *worker, int variant) {
    const HmExperiment *experiment = worker->queue->experiment;
    HmSimulator *first = worker->simulators, *simulator = &worker->simulators[variant];
    bool shares = variant > 0 && experiment->variants[variant].packages == experiment->variants->packages;
    if (!hm_simulator_open(simulator, experiment, variant, shares ? first->rules : NULL, &worker->error)) return false;
    simulator->stop = worker->queue->stop;
    if (hm_game_state(simulator->game)->seats != hm_game_state(first->game)->seats)
        return hm_refuse(&worker->error, "it has another number of players than the first variant: give --players");
    return hm_tally_open(&worker->tallies[variant], simulator, &worker->error);
}

static bool open_worker(Worker *worker) {
    const HmExperiment *experiment = worker->queue->experiment;
    worker->tallies = calloc(experiment->variant_count, sizeof *worker->tallies);
    if (!worker->tallies) return hm_out_of_memory(&worker->error);
    for (int i = 0; i < experiment->variant_count; i++) {
        if (open_variant(worker, i)) continue;
        return (i > 0 || experiment->is_sweep) &&
               hm_error_prefix(&worker->error, "with %s: ", experiment->variants[i].label);
    }
    return true;
}

static void close_worker(Worker *worker) {
    for (int i = worker->queue->experiment->variant_count - 1; i >= 0 && worker->tallies; i--) {
        hm_tally_close(&worker->tallies[i]);
        hm_simulator_close(&worker->simulators[i]);
    }
    free(worker->tallies);
}

/* False only if the run cannot go on. */
static bool play_game(Worker *worker, int variant, int64_t number, HmOutcome *outcome) {
    HmSimulator *simulator = &worker->simulators[variant];
    HmTally *tally = &worker->tallies[variant];
    HmBotWatch watch = {0};
    *outcome = (HmOutcome){0};
    if (tally->heat) hm_heat_watch(tally->heat, hm_game_state(simulator->game), &watch);
    if (hm_simulator_play(simulator, number, &watch, &worker->error))
        return hm_tally_add(tally, simulator, number, &watch, outcome, &worker->error);
    if (*worker->queue->stop) return true;
    worker->queue->progress.failed++;
    if (simulator->has_broken_program) *worker->queue->stop = true; /* it would fail again, and perhaps slowly */
    return worker->error.kind != HM_ERROR_SYSTEM &&
           hm_tally_add_failure(tally, simulator, number, &worker->error, &worker->error);
}

static bool play_games(Worker *worker) {
    Queue *queue = worker->queue;
    const HmExperiment *experiment = queue->experiment;
    for (int64_t number;
         !*queue->stop && (number = atomic_fetch_add(&queue->next, experiment->shards)) <= experiment->games;) {
        HmOutcome outcomes[HM_MOST_VARIANTS];
        for (int i = 0; i < experiment->variant_count; i++) {
            if (!play_game(worker, i, number, &outcomes[i])) return false;
            if (i > 0) hm_tally_pair(&worker->tallies[i], outcomes[0], outcomes[i]);
            if (queue->listener) queue->progress.played++;
        }
    }
    return true;
}

static void work(Worker *worker) {
    if (play_games(worker)) {
        worker->variants = json_array();
        for (int i = 0; i < worker->queue->experiment->variant_count; i++)
            hm_push(&worker->variants, hm_tally_to_json(&worker->tallies[i], &worker->simulators[i]));
        if (worker->variants) return;
        hm_out_of_memory(&worker->error);
    }
    worker->broke = true;
    *worker->queue->stop = true;
}

/* The first worker has opened, so this one can fail to only for want of memory or time: the others then do its share.
 */
static void help(void *worker) {
    if (open_worker(worker)) work(worker);
    close_worker(worker);
}

static bool gather(Worker *workers, int count, HmError *error) {
    for (const Worker *worker = workers; worker < workers + count; worker++) {
        if (worker->broke) *error = worker->error;
        if (worker->broke) return false;
        if (worker > workers && worker->variants && !hm_results_add(workers->variants, worker->variants, error))
            return false;
    }
    return true;
}

static int64_t games_in_shard(const HmExperiment *experiment) {
    return (experiment->games + experiment->shards - experiment->shard) / experiment->shards;
}

static bool is_incomplete(const HmExperiment *experiment, const json_t *variants) {
    for (size_t i = 0; i < json_array_size(variants); i++) {
        const json_t *counts = json_object_get(json_array_get(variants, i), "counts");
        if (hm_count(counts, "games") + hm_count(counts, "failed") < games_in_shard(experiment)) return true;
    }
    return false;
}

/* The calling thread is the first worker. */
static json_t *share_out(Worker *workers, int threads, json_t *design, HmError *error) {
    Queue *queue = workers->queue;
    const HmExperiment *experiment = queue->experiment;
    const HmProgressListener *listener = queue->listener;
    queue->progress.games = games_in_shard(experiment) * experiment->variant_count;
    if (listener) listener->begin(listener->self, &queue->progress);
    double start = hm_clock_steady();
    int started = 1;
    while (started < threads && hm_thread_start(&workers[started].thread, help, &workers[started])) started++;
    work(workers);
    for (int i = 1; i < started; i++) hm_thread_join(&workers[i].thread);
    double seconds = hm_clock_steady() - start;
    if (listener) listener->end(listener->self);
    if (!gather(workers, started, error)) return NULL;

    json_t *results = json_pack("{sO sO so sb si sf}", "design", design, "variants", workers->variants, "shard",
                                json_sprintf("%d/%d", experiment->shard, experiment->shards), "interrupted",
                                is_incomplete(experiment, workers->variants), "threads", started, "seconds", seconds);
    if (!results) hm_out_of_memory(error);
    return results;
}

json_t *hm_run_experiment(const HmExperiment *experiment, int threads, _Atomic bool *stop,
                          const HmProgressListener *listener, HmError *error) {
    if (threads > games_in_shard(experiment)) threads = (int)games_in_shard(experiment);
    if (threads < 1) threads = 1;
    Worker *workers = calloc(threads, sizeof *workers);
    if (!workers) {
        hm_out_of_memory(error);
        return NULL;
    }
    Queue queue = {.experiment = experiment, .stop = stop, .listener = listener, .next = experiment->shard};
    for (int i = 0; i < threads; i++) workers[i].queue = &queue;

    bool opened = open_worker(workers);
    if (!opened) *error = workers->error;
    json_t *design = opened ? hm_design_of(workers->simulators, error) : NULL;
    json_t *results = design ? share_out(workers, threads, design, error) : NULL;
    json_decref(design);
    close_worker(workers);
    for (int i = 0; i < threads; i++) json_decref(workers[i].variants);
    free(workers);
    return results;
}
