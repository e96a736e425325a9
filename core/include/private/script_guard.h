/* What holds scripts to their limits outside the script layer: memory that they make the engine take, the time of the
 * many looks of one picture, and errors in looks, which fall back to a default and so are easily lost. */
#ifndef HEXMOOT_SCRIPT_GUARD_H
#define HEXMOOT_SCRIPT_GUARD_H

#include "hexmoot/state.h"

/* The script layer's part. Each function gets the rules' `script_self`. */
typedef struct {
    /* The engine holds `bytes` for the step. False, and the running script is stopped, if that is past the limit. */
    bool (*may_hold)(void *self, size_t bytes);
    size_t (*memory_limit)(void *self);

    /* Once another thread or a signal sets `*stop`, a script that keeps running fails soon. */
    void (*stop_on)(void *self, const _Atomic bool *stop);

    /* True before many calls from this thread, and false after them. */
    void (*hold)(void *self, bool holds);
} HmScriptLimits;

enum { HM_MOST_FAILED_LOOKS = 256 };

typedef struct {
    const HmScriptLimits *limits; /* or NULL, for none */

    /* Hears the first error of each look, on the rules' thread; or NULL. */
    void (*on_look_error)(void *listener, const HmError *error);
    void *listener;

    /* The rest is the guard's own. */
    int journal_mark;   /* as the step began */
    size_t event_bytes; /* since then */
    int pictures;       /* that are open, one inside another */
    int looks_running, looks_timed;
    bool is_spent; /* the open picture has passed a limit, with this error: */
    HmError breach;
    HmHook failed_looks[HM_MOST_FAILED_LOOKS];
    int failed_look_count;
} HmScriptGuard;

/* Around a stretch of play, such as a whole game, to spare each call of a script some setting up. They nest. */
void hm_scripts_hold(HmRules *rules);
void hm_scripts_release(HmRules *rules);

static inline void hm_guard_begin_step(HmScriptGuard *guard, const HmState *state) {
    guard->journal_mark = state->journal.count;
    guard->event_bytes = 0;
}

/* Ask before taking more memory for a script. It counts the state's units, names and decisions, the step's journal and
 * events, the scratch arena, and `extra`. Outside any script the answer is always yes. */
bool hm_guard_allows_memory(const HmState *state, size_t extra);

/* The same for an event of that size, cheaply. */
bool hm_guard_allows_event(const HmState *state, size_t bytes);

/* Whether `extra` would fit, for what can be done without. It stops no script. */
bool hm_guard_has_room(const HmState *state, size_t extra);

/* The bytes that have been taken from an arena and not given back. */
size_t hm_arena_bytes(const HmArena *arena);

/* Between these two, all looks share one time limit, and once one has passed a limit the rest fail at once. For
 * whatever is shown as a whole: a picture, a report, a frame. They nest. */
void hm_looks_begin(HmRules *rules);
void hm_looks_end(HmRules *rules);

/* Around the call of a look's hook. The second follows only if the first succeeds, and returns `ok`. */
bool hm_guard_begin_look(HmRules *rules, HmError *error);
bool hm_guard_end_look(HmRules *rules, HmHook hook, bool ok, HmError *error);

#endif
