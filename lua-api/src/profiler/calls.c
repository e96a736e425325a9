/* The table of functions that the core sees while rules are profiled. Each entry opens the hook's account, passes the
 * call on, and goes back to the caller's account. */
#include "profiler/internal.h"

typedef struct {
    HmProfiler *profiler;
    const HmScript *inner;
    HmAccount caller;
} Visit;

static void switch_to(HmProfiler *profiler, HmAccount account) {
    hm_profiler_charge(profiler, profiler->call_overhead);
    profiler->account = account;
}

static void report_progress(const HmProfiler *profiler, bool is_new_step) {
    if (profiler->options.on_progress) profiler->options.on_progress(profiler->options.listener, is_new_step);
}

static Visit enter(void *self, const HmCall *call) {
    HmProfiler *profiler = hm_profiler_of(self);
    Visit visit = {profiler, profiler->inner, profiler->account};
    HmHookProfile *hook = &profiler->profile.hooks[call->hook];
    hook->cost.calls++;
    profiler->calls++;
    report_progress(profiler, false);
    if (profiler->options.counts_lines) hm_profiler_follow_lines(profiler);
    switch_to(profiler, (HmAccount){hook, NULL});
    return visit;
}

/* Returns `ok`. */
static bool leave(const Visit *visit, bool ok) {
    switch_to(visit->profiler, visit->caller);
    return ok;
}

static void restart_step(HmProfiler *profiler) {
    profiler->step_seconds = 0;
    profiler->is_step_long = false;
}

static void begin_step(void *self) {
    HmProfiler *profiler = hm_profiler_of(self);
    if (profiler->account.hook == profiler->profile.hooks) {
        restart_step(profiler);
        report_progress(profiler, true);
    }
    profiler->inner->begin_step(self);
}

typedef struct {
    Visit visit;
    HmNextCall *next;
    void *data;
} Series;

/* What the core does between two calls of a series is not the hook's time. */
static bool next_call(void *data, int *seat, int32_t *value) {
    const Series *series = data;
    HmProfiler *profiler = series->visit.profiler;
    HmHookProfile *hook = profiler->account.hook;
    switch_to(profiler, series->visit.caller);
    restart_step(profiler);
    report_progress(profiler, true);
    bool has_next = series->next(series->data, seat, value);
    hook->cost.calls += has_next;
    profiler->calls++;
    switch_to(profiler, (HmAccount){hook, NULL});
    return has_next;
}

static bool run_each(void *self, const HmCall *call, HmNextCall *next, void *data, HmError *error) {
    Series series = {enter(self, call), next, data};
    series.visit.profiler->account.hook->cost.calls--; /* next_call counts them */
    return leave(&series.visit, series.visit.inner->run_each(self, call, next_call, &series, error));
}

static bool check(void *self, const HmCall *call, HmError *error) {
    Visit visit = enter(self, call);
    bool accepted = leave(&visit, visit.inner->check(self, call, error));
    if (!accepted && error->kind != HM_ERROR_INPUT) return false;
    const HmProfilerOptions *options = &visit.profiler->options;
    visit.profiler->profile.hooks[call->hook].refusals += !accepted;
    if (options->on_check) options->on_check(options->listener, call, accepted);
    return accepted;
}

static bool values(void *self, const HmCall *call, const HmArg *arg, HmInts *answer, HmError *error) {
    int before = answer->count;
    Visit visit = enter(self, call);
    bool ok = leave(&visit, visit.inner->values(self, call, arg, answer, error));
    visit.profiler->profile.hooks[call->hook].listed += answer->count - before;
    return ok;
}

static bool seats(void *self, const HmCall *call, HmSeats *must, HmSeats *may, HmError *error) {
    Visit visit = enter(self, call);
    return leave(&visit, visit.inner->seats(self, call, must, may, error));
}

static bool setting(void *self, const HmCall *call, int field, int32_t *answer, HmError *error) {
    Visit visit = enter(self, call);
    return leave(&visit, visit.inner->setting(self, call, field, answer, error));
}

static bool orders(void *self, const HmCall *call, HmInts *words, HmText *texts, HmError *error) {
    Visit visit = enter(self, call);
    return leave(&visit, visit.inner->orders(self, call, words, texts, error));
}

static bool run(void *self, const HmCall *call, HmError *error) {
    Visit visit = enter(self, call);
    return leave(&visit, visit.inner->run(self, call, error));
}

static bool plan(void *self, const HmCall *call, HmError *error) {
    Visit visit = enter(self, call);
    return leave(&visit, visit.inner->plan(self, call, error));
}

/* The entries that differ only in the type of their one answer. */
#define PASS_ON(entry, Answer)                                                                                         \
    static bool entry(void *self, const HmCall *call, Answer answer, HmError *error) {                                 \
        Visit visit = enter(self, call);                                                                               \
        return leave(&visit, visit.inner->entry(self, call, answer, error));                                           \
    }

PASS_ON(run_for_text, HmText *)
PASS_ON(test, bool *)
PASS_ON(number, double *)
PASS_ON(text, HmText *)
PASS_ON(lines, HmText *)
PASS_ON(sequence, HmInts *)
PASS_ON(cell_look, HmCellLook *)
PASS_ON(unit_look, HmUnitLook *)
PASS_ON(side_look, HmSideLook *)
PASS_ON(marks, HmMarks *)
PASS_ON(panels, HmPanels *)
PASS_ON(rows, HmPanels *)
PASS_ON(option, HmPanels *)

static void destroy(void *self) {
    HmProfiler *profiler = hm_profiler_of(self);
    hm_profiler_stop(profiler);
    profiler->inner->destroy(self);
}

const HmScript hm_profiled_script = {
    .begin_step = begin_step,
    .run = run,
    .plan = plan,
    .run_each = run_each,
    .run_for_text = run_for_text,
    .check = check,
    .test = test,
    .number = number,
    .text = text,
    .lines = lines,
    .values = values,
    .seats = seats,
    .sequence = sequence,
    .setting = setting,
    .cell_look = cell_look,
    .unit_look = unit_look,
    .side_look = side_look,
    .marks = marks,
    .panels = panels,
    .rows = rows,
    .option = option,
    .destroy = destroy,
    .orders = orders,
};
