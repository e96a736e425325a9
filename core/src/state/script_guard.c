/* Memory is measured only as something grows, so a warm simulation never comes here. */
#include "private/script_guard.h"

#include "private/places.h"
#include "private/rules.h"

enum {
    EVENT_BYTES_UNMEASURED = 64 << 10,
    LOOKS_TO_A_LIMIT = 50000, /* so that the largest board can be drawn */
};

static size_t board_bytes(const HmState *state) {
    const HmRules *rules = state->rules;
    size_t values = 0;
    for (int field = 0; field < rules->field_count; field++)
        if (hm_scope_is_place(rules->fields[field].scope)) values += (size_t)hm_field_length(state, field);
    return values * sizeof(int32_t);
}

/* The board's fields count only while the rules' own set-up chooses its size. */
static size_t bytes_held(const HmState *state) {
    const HmScriptGuard *guard = hm_script_guard(state->rules);
    bool chooses_board = state->setting_up && !state->has_map && !state->wanted_cols;
    int writes = state->journal.count > guard->journal_mark ? state->journal.count - guard->journal_mark : 0;
    return hm_state_bytes(state) - (chooses_board ? 0 : board_bytes(state)) + (size_t)writes * sizeof(HmChange) +
           guard->event_bytes + hm_arena_bytes(&state->rules->scratch);
}

bool hm_guard_allows_memory(const HmState *state, size_t extra) {
    const HmScriptLimits *limits = hm_script_guard(state->rules)->limits;
    return !limits || limits->may_hold(state->rules->script_self, bytes_held(state) + extra);
}

bool hm_guard_allows_event(const HmState *state, size_t bytes) {
    HmScriptGuard *guard = hm_script_guard(state->rules);
    size_t before = guard->event_bytes;
    guard->event_bytes += bytes;
    return before / EVENT_BYTES_UNMEASURED == guard->event_bytes / EVENT_BYTES_UNMEASURED ||
           hm_guard_allows_memory(state, 0);
}

bool hm_guard_has_room(const HmState *state, size_t extra) {
    const HmScriptLimits *limits = hm_script_guard(state->rules)->limits;
    return !limits || bytes_held(state) + extra <= limits->memory_limit(state->rules->script_self);
}

void hm_looks_begin(HmRules *rules) {
    HmScriptGuard *guard = hm_script_guard(rules);
    if (guard->pictures++ == 0) guard->looks_timed = 0;
}

void hm_looks_end(HmRules *rules) {
    HmScriptGuard *guard = hm_script_guard(rules);
    if (--guard->pictures == 0) guard->is_spent = false;
}

bool hm_guard_begin_look(HmRules *rules, HmError *error) {
    HmScriptGuard *guard = hm_script_guard(rules);
    if (guard->is_spent) {
        *error = guard->breach;
        return false;
    }
    if (guard->looks_running++) return true;
    if (!guard->pictures || guard->looks_timed++ % LOOKS_TO_A_LIMIT == 0) hm_rules_begin_step(rules);
    return true;
}

static void tell_once(HmScriptGuard *guard, HmHook hook, const HmError *error) {
    for (int i = 0; i < guard->failed_look_count; i++)
        if (guard->failed_looks[i] == hook) return;
    if (guard->failed_look_count < HM_MOST_FAILED_LOOKS) guard->failed_looks[guard->failed_look_count++] = hook;
    if (guard->on_look_error) guard->on_look_error(guard->listener, error);
}

bool hm_guard_end_look(HmRules *rules, HmHook hook, bool ok, HmError *error) {
    HmScriptGuard *guard = hm_script_guard(rules);
    guard->looks_running--;
    if (ok) return true;
    bool passed_limit = hm_error_is_limit(error);
    if (passed_limit && guard->looks_running) return false; /* the look that called this one fails too */
    if (passed_limit && guard->pictures) {
        if (guard->looks_timed > 1) hm_error_append(error, "; the looks that are shown together share the limit");
        guard->is_spent = true;
        guard->breach = *error;
    }
    tell_once(guard, hook, error);
    return false;
}

static void hold(HmRules *rules, bool holds) {
    const HmScriptLimits *limits = hm_script_guard(rules)->limits;
    if (limits) limits->hold(rules->script_self, holds);
}

void hm_scripts_hold(HmRules *rules) { hold(rules, true); }
void hm_scripts_release(HmRules *rules) { hold(rules, false); }
