/* When a go began, and when it is due. */
#include "match/state/deadlines.h"

#include "hexmoot/referee.h"
#include "store/values.h"

enum { HOUR = 3600 };

void hm_deadlines_next_go(HmDeadlines *deadlines) { deadlines->began = deadlines->due = deadlines->paused_for = 0; }

/* A decision without a deadline of its own has that of the phase in which it is asked. */
static bool ask_rules(HmState *state, int64_t *seconds, HmError *error) {
    const HmRules *rules = state->rules;
    HmCall call = {.hook = hm_current_phase(state)->deadline, .state = state, .seat = HM_REFEREE};
    if (!call.hook) call.hook = rules->phases[hm_scalar(state, HM_PHASE)].deadline;
    double hours = 0;
    hm_rules_begin_step(rules);
    if (call.hook && !rules->script->number(rules->script_self, &call, &hours, error)) return false;
    *seconds = hours > 0 && hours < (double)HM_LATEST_TIME / HOUR ? (int64_t)(hours * HOUR) : HM_NO_DEADLINE;
    return true;
}

/* As if the present pause, if any, had taken no time. */
static bool find_due(const HmDeadlines *deadlines, HmState *state, int64_t *due, HmError *error) {
    int64_t seconds = deadlines->allowance;
    *due = HM_NO_DEADLINE;
    if (hm_scalar(state, HM_OVER)) return true;
    if (deadlines->due != HM_USUAL_DEADLINE) *due = deadlines->due;
    if (deadlines->due != HM_USUAL_DEADLINE || deadlines->began <= 0) return true;
    if (seconds == HM_USUAL_DEADLINE && !ask_rules(state, &seconds, error)) return false;
    int64_t start = deadlines->began + deadlines->paused_for;
    if (seconds != HM_NO_DEADLINE && seconds <= HM_LATEST_TIME - start) *due = start + seconds;
    return true;
}

bool hm_deadlines_due(const HmDeadlines *deadlines, HmState *state, int64_t *due, HmError *error) {
    *due = HM_NO_DEADLINE;
    return deadlines->paused_at || find_due(deadlines, state, due, error);
}

/* A go that began during a pause has been paused from its start. */
static int64_t pause_start(const HmDeadlines *deadlines) {
    return deadlines->paused_at > deadlines->began ? deadlines->paused_at : deadlines->began;
}

bool hm_deadlines_paused_time_left(const HmDeadlines *deadlines, HmState *state, int64_t *seconds, HmError *error) {
    int64_t due = HM_NO_DEADLINE;
    *seconds = HM_NO_DEADLINE;
    if (deadlines->paused_at && !find_due(deadlines, state, &due, error)) return false;
    if (due != HM_NO_DEADLINE) *seconds = due > pause_start(deadlines) ? due - pause_start(deadlines) : 0;
    return true;
}

static bool read_time(const json_t *object, const char *key, int64_t *time, HmError *error) {
    const json_t *json = json_object_get(object, key);
    json_int_t value = json_integer_value(json);
    if (!json_is_integer(json) || value < HM_NO_DEADLINE || value > HM_LATEST_TIME)
        return hm_refuse(error, "%s: expected a time between the years 1970 and 9999", key);
    *time = value;
    return true;
}

bool hm_deadlines_set_began(HmDeadlines *deadlines, const json_t *line, HmError *error) {
    return read_time(line, "began", &deadlines->began, error);
}

bool hm_deadlines_set_due(HmDeadlines *deadlines, const json_t *line, HmError *error) {
    if (!json_object_get(line, "allowance")) return read_time(line, "due", &deadlines->due, error);
    if (!read_time(line, "allowance", &deadlines->allowance, error)) return false;
    deadlines->due = HM_USUAL_DEADLINE;
    return true;
}

static int64_t later_by(int64_t time, int64_t seconds) {
    return time + seconds < HM_LATEST_TIME ? time + seconds : HM_LATEST_TIME;
}

bool hm_deadlines_set_paused(HmDeadlines *deadlines, const json_t *line, HmError *error) {
    int64_t now = 0;
    if (!read_time(line, "at", &now, error)) return false;
    if (deadlines->paused_at && deadlines->began > 0 && now > pause_start(deadlines)) {
        int64_t seconds = now - pause_start(deadlines);
        deadlines->paused_for = later_by(deadlines->paused_for, seconds);
        if (deadlines->due > 0) deadlines->due = later_by(deadlines->due, seconds);
    }
    deadlines->paused_at = json_is_true(json_object_get(line, "paused")) ? now : 0;
    return true;
}

void hm_deadlines_put(const HmDeadlines *deadlines, json_t **object) {
    hm_json_put(object, "began", json_integer(deadlines->began));
    hm_json_put(object, "due", json_integer(deadlines->due));
    hm_json_put(object, "allowance", json_integer(deadlines->allowance));
    if (!deadlines->paused_at && !deadlines->paused_for) return;
    hm_json_put(object, "paused_at", json_integer(deadlines->paused_at));
    hm_json_put(object, "paused_for", json_integer(deadlines->paused_for));
}

bool hm_deadlines_read(HmDeadlines *deadlines, const json_t *object, HmError *error) {
    return read_time(object, "began", &deadlines->began, error) && read_time(object, "due", &deadlines->due, error) &&
           read_time(object, "allowance", &deadlines->allowance, error) &&
           (!json_object_get(object, "paused_at") || (read_time(object, "paused_at", &deadlines->paused_at, error) &&
                                                      read_time(object, "paused_for", &deadlines->paused_for, error)));
}
