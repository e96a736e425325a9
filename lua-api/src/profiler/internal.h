/* What the parts of the profiler share. At every moment one hook, and perhaps one line, is being charged. */
#ifndef HEXMOOT_PROFILER_INTERNAL_H
#define HEXMOOT_PROFILER_INTERNAL_H

#include "bind/bind.h"
#include "platform/clock.h"
#include "private/profiler.h"

typedef struct {
    HmHookProfile *hook;
    HmCost *line; /* or NULL */
} HmAccount;

/* A clock of the thread's processor time that is as cheap to read as the steady one. */
typedef struct {
    double reading;            /* of the steady clock */
    double steady_at, used_at; /* both clocks, when they were last compared */
} HmStopwatch;

void hm_stopwatch_start(HmStopwatch *watch);
double hm_stopwatch_lap(HmStopwatch *watch); /* the seconds since the last lap */

typedef struct {
    int64_t call, runs; /* the last call in which a line ran, and how often it did so there */
} HmRepeats;

typedef struct {
    const char *chunk_name; /* Lua's own string, once the file has run */
    HmRepeats *repeats;     /* by line */
} HmFollowedFile;

struct HmProfiler {
    HmScript script; /* comes first: the rules point at it, and that is how the profiler is found */
    const HmScript *inner;
    lua_Alloc inner_allocate;
    HmVm *vm; /* NULL once it has stopped */
    HmProfilerOptions options;
    HmProfile profile;

    HmAccount account;
    HmStopwatch stopwatch;
    double call_overhead, line_overhead; /* seconds that measuring adds to a lap */

    int64_t calls;
    HmFollowedFile *followed; /* one for each of the profile's files */
    int last_file;
    double step_seconds; /* for which scripts have run in this step */
    bool is_step_long;   /* so its lines are not being counted */
};

static inline HmProfiler *hm_profiler_of(const HmVm *vm) { return (HmProfiler *)vm->rules->script; }

/* Charges the time since the last charge, less `overhead`, to the open account. */
void hm_profiler_charge(HmProfiler *profiler, double overhead);

/* calls.c */
extern const HmScript hm_profiled_script;

/* hook_names.c. Makes the profile's hooks. */
bool hm_profiler_name_hooks(HmProfiler *profiler, HmError *error);

/* lines.c. The first makes the profile's files. The second comes before each call, since the limits take Lua's one
 * debug hook when they need it. */
bool hm_profiler_open_lines(HmProfiler *profiler, HmError *error);
void hm_profiler_follow_lines(HmProfiler *profiler);
void hm_profiler_leave_lines(HmProfiler *profiler);

#endif
