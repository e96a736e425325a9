/* The profiler's lifetime, and the charging of time and memory. */
#include <math.h>
#include <stdlib.h>

#include "profiler/internal.h"

void hm_profiler_charge(HmProfiler *profiler, double overhead) {
    double lap = hm_stopwatch_lap(&profiler->stopwatch);
    HmAccount account = profiler->account;
    account.hook->cost.seconds += lap - overhead;
    if (account.line) account.line->seconds += lap - overhead;
    if (account.hook != profiler->profile.hooks) profiler->step_seconds += lap;
}

static void add_allocation(HmCost *cost, size_t bytes) {
    cost->allocations++;
    cost->bytes += (int64_t)bytes;
}

static void *allocate(void *sandbox, void *block, size_t old_size, size_t new_size) {
    HmProfiler *profiler = hm_profiler_of(hm_vm(hm_sandbox_lua(sandbox)));
    size_t held = block ? old_size : 0;
    if (new_size > held) {
        add_allocation(&profiler->account.hook->cost, new_size - held);
        if (profiler->account.line) add_allocation(profiler->account.line, new_size - held);
    }
    return profiler->inner_allocate(sandbox, block, old_size, new_size);
}

static double time_empty_lap(void) {
    enum { ROUNDS = 8, LAPS = 64 };
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        HmStopwatch watch;
        hm_stopwatch_start(&watch);
        double sum = 0;
        for (int lap = 0; lap < LAPS; lap++) sum += hm_stopwatch_lap(&watch);
        least = fmin(least, sum / LAPS);
    }
    return least;
}

static void attach(HmProfiler *profiler) {
    HmVm *vm = profiler->vm;
    profiler->inner = vm->rules->script;
    profiler->script = hm_profiled_script;
    vm->rules->script = &profiler->script;
    profiler->inner_allocate = lua_getallocf(vm->lua, NULL);
    lua_setallocf(vm->lua, allocate, vm->sandbox);
}

HmProfiler *hm_profiler_start(HmRules *rules, const HmProfilerOptions *options, HmError *error) {
    HmProfiler *profiler = calloc(1, sizeof *profiler);
    if (!profiler) {
        hm_out_of_memory(error);
        return NULL;
    }
    profiler->vm = rules->script_self;
    profiler->options = *options;
    if (!hm_profiler_name_hooks(profiler, error)) {
        free(profiler);
        return NULL;
    }
    profiler->account.hook = profiler->profile.hooks;
    profiler->call_overhead = time_empty_lap();
    attach(profiler);
    bool ok = !options->counts_lines || hm_profiler_open_lines(profiler, error);
    hm_stopwatch_start(&profiler->stopwatch);
    if (ok) return profiler;
    hm_profiler_free(profiler);
    return NULL;
}

/* Taking the overhead off can leave less than nothing. */
static void clamp_times(HmProfile *profile) {
    for (int i = 0; i < profile->hook_count; i++)
        profile->hooks[i].cost.seconds = fmax(profile->hooks[i].cost.seconds, 0);
    for (int i = 0; i < profile->file_count; i++) {
        HmFileProfile *file = &profile->files[i];
        for (int line = 0; line < file->line_count; line++)
            file->lines[line].seconds = fmax(file->lines[line].seconds, 0);
    }
}

const HmProfile *hm_profiler_stop(HmProfiler *profiler) {
    HmVm *vm = profiler->vm;
    if (!vm) return &profiler->profile;
    hm_profiler_charge(profiler, profiler->call_overhead);
    hm_profiler_leave_lines(profiler);
    lua_setallocf(vm->lua, profiler->inner_allocate, vm->sandbox);
    vm->rules->script = profiler->inner;
    profiler->vm = NULL;
    clamp_times(&profiler->profile);
    return &profiler->profile;
}

void hm_profiler_free(HmProfiler *profiler) {
    if (!profiler) return;
    const HmProfile *profile = hm_profiler_stop(profiler);
    for (int i = 0; i < profile->file_count; i++) {
        free(profile->files[i].name);
        free(profile->files[i].text);
        free(profile->files[i].lines);
        free(profiler->followed[i].repeats);
    }
    free(profile->files);
    free(profile->hooks);
    free(profiler->followed);
    free(profiler);
}
