/* Counting lines distorts time, so the games are played twice: first to count, and then, up to the very same call of a
 * script, to time the hooks. */
#include "lab/profile/profile.h"

#include <inttypes.h>

#include "lab/profile/findings.h"
#include "lab/simulator.h"
#include "platform/clock.h"

/* Bots stop between moves. If those are so slow that this many seconds pass, the scripts are stopped too. */
static const double LONGEST_OVERTIME = 1;

typedef struct {
    double deadline;    /* on the steady clock; 0: none */
    int64_t last_event; /* 0: none */
    _Atomic bool *stop;

    int64_t events; /* steps and calls, until it has had enough */
    _Atomic bool has_had_enough;
    int64_t games; /* that were played to their end */
    HmBotWatch watch;
    HmRefusals refusals;
    HmProfiler *profiler;
    const HmProfile *profile;
    HmError failure;
} Pass;

static void on_progress(void *listener, bool is_new_step) {
    Pass *pass = listener;
    pass->refusals.step += is_new_step;
    double overtime = pass->deadline > 0 ? hm_clock_steady() - pass->deadline : 0;
    if (overtime > LONGEST_OVERTIME) *pass->stop = true;
    if (pass->has_had_enough) return;
    if (++pass->events == pass->last_event || *pass->stop || overtime > 0) pass->has_had_enough = true;
}

static void on_check(void *listener, const HmCall *call, bool accepted) {
    hm_refusals_note(&((Pass *)listener)->refusals, call, accepted);
}

static void play_games(HmSimulator *simulator, Pass *pass) {
    simulator->stop = &pass->has_had_enough;
    while (pass->games < simulator->experiment->games && !pass->has_had_enough) {
        HmError error;
        if (hm_simulator_play(simulator, pass->games + 1, &pass->watch, &error)) {
            pass->games++;
            continue;
        }
        if (*pass->stop || (pass->has_had_enough && error.kind == HM_ERROR_INPUT)) break;
        pass->failure = error;
        hm_error_prefix(&pass->failure, "game %" PRId64 " failed: ", pass->games + 1);
        break;
    }
    simulator->stop = NULL;
}

static bool run_pass(HmSimulator *simulator, Pass *pass, bool counts, HmError *error) {
    HmProfilerOptions options = {counts, on_progress, counts ? on_check : NULL, pass};
    pass->profiler = hm_profiler_start(simulator->rules, &options, error);
    if (!pass->profiler) return false;
    play_games(simulator, pass);
    pass->profile = hm_profiler_stop(pass->profiler);
    return !pass->refusals.failed || hm_out_of_memory(error);
}

static json_t *describe_run(const HmSimulator *simulator, int seats, const Pass *pass) {
    json_t *kinds = json_array();
    for (int i = 0; i < seats; i++)
        json_array_append_new(kinds, json_string(hm_contestant_name(&simulator->experiment->players[i]).text));
    return json_pack("{ss so so sI ss*}", "rules", simulator->rules->id, "seed",
                     json_sprintf("%" PRIu64, (uint64_t)simulator->experiment->setup.seed), "seats", kinds, "games",
                     (json_int_t)pass->games, "error", pass->failure.kind ? pass->failure.message : NULL);
}

static json_t *profile(HmSimulator *simulator, Pass *counting, Pass *timing, HmError *error) {
    const HmState *start = hm_game_state(simulator->game);
    int seats = start->seats;
    HmFindings findings = {.rules = simulator->rules,
                           .refusals = &counting->refusals,
                           .orders = counting->watch.orders,
                           .board_size = start->board->size};
    for (int i = 0; i < seats; i++)
        findings.has_thinking_bots |= simulator->experiment->players[i].level != HM_BOT_RANDOM;

    if (!run_pass(simulator, counting, true, error)) return NULL;
    findings.counts = findings.times = counting->profile;
    if (!counting->failure.kind && !*counting->stop) {
        if (counting->has_had_enough) timing->last_event = counting->events;
        if (!run_pass(simulator, timing, false, error)) return NULL;
        if (!timing->failure.kind && !*timing->stop) findings.times = timing->profile;
    }
    json_t *report = describe_run(simulator, seats, counting);
    *error = counting->failure;
    if (json_object_update_new(report, hm_findings_report(&findings)) == 0) return report;
    json_decref(report);
    hm_out_of_memory(error);
    return NULL;
}

json_t *hm_profile_experiment(const HmExperiment *experiment, double seconds, _Atomic bool *stop, HmError *error) {
    HmSimulator simulator;
    Pass counting = {.stop = stop}, timing = {.stop = stop};
    json_t *report = NULL;
    if (hm_simulator_open(&simulator, experiment, 0, NULL, error)) {
        if (seconds > 0) counting.deadline = hm_clock_steady() + seconds;
        report = profile(&simulator, &counting, &timing, error);
    }
    hm_profiler_free(counting.profiler);
    hm_profiler_free(timing.profiler);
    hm_refusals_free(&counting.refusals);
    hm_simulator_close(&simulator);
    return report;
}
