/* Measures the scripts of rules that are in use: a simulation's, or a live match's. While it runs it stands between the
 * core and the rules' HmScript, so other rules pay nothing for it. Games go exactly as they would without it.
 * Use it on the rules' thread, from outside any script, and one at a time for the same rules. */
#ifndef HEXMOOT_PRIVATE_PROFILER_H
#define HEXMOOT_PRIVATE_PROFILER_H

#include "hexmoot/rules.h"

enum { HM_PROFILE_TEXT_SIZE = 160 };

/* Of a hook, this leaves out the other hooks that it sets off. A line lasts until the next line of a package begins. */
typedef struct {
    int64_t calls;
    int64_t allocations, bytes; /* by Lua */
    double seconds;             /* of the processor, less the profiler's own */
} HmCost;

/* The line that has run most often within one call. */
typedef struct {
    int file, line;
    int64_t runs;
} HmBusiestLoop;

typedef struct {
    char name[HM_PROFILE_TEXT_SIZE];  /* "move.to.check" */
    char where[HM_PROFILE_TEXT_SIZE]; /* "package/file.lua:LINE", or empty if it is not one function of a package */
    int order;                        /* the kind that it belongs to, or -1 */
    HmCost cost;
    int64_t refusals; /* by a check */
    int64_t listed;   /* by a `values`, in all */
    int64_t lines;    /* that it has run */
    HmBusiestLoop loop;
} HmHookProfile;

typedef struct {
    char *name; /* "package/file.lua" */
    char *text;
    HmCost *lines; /* by number */
    int line_count;
} HmFileProfile;

typedef struct {
    HmHookProfile *hooks; /* by HmHook. Number 0 is all that happens outside the scripts */
    int hook_count;
    HmFileProfile *files;
    int file_count;
} HmProfile;

typedef struct {
    /* Scripts then run several times slower, and their times are rougher. So that this cannot make a step run out of
     * time, one that has used half its limit starts its clock again, and the rest of its lines go uncounted. */
    bool counts_lines;

    /* Either may be NULL, and neither may run a script. The first comes as a step begins and before each call. */
    void (*on_progress)(void *listener, bool is_new_step);
    void (*on_check)(void *listener, const HmCall *call, bool accepted);
    void *listener;
} HmProfilerOptions;

typedef struct HmProfiler HmProfiler;

/* For rules written in Lua. */
HmProfiler *hm_profiler_start(HmRules *rules, const HmProfilerOptions *options, HmError *error);

/* Gives what was measured, which lasts as long as the profiler, even if the rules go first. May be called again. */
const HmProfile *hm_profiler_stop(HmProfiler *profiler);
void hm_profiler_free(HmProfiler *profiler);

#endif
