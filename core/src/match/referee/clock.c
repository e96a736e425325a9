/* The referee's clock and deadlines. */
#include "match/step.h"
#include "private/pause.h"
#include "store/values.h"

void hm_match_set_clock(HmMatch *match, HmClock clock) { match->clock = clock; }
int64_t hm_match_began(const HmMatch *match) { return match->replay.current.deadlines.began; }
int64_t hm_match_allowance(const HmMatch *match) { return match->replay.current.deadlines.allowance; }

bool hm_match_deadline(HmMatch *match, int64_t *due, HmError *error) {
    return hm_deadlines_due(&match->replay.current.deadlines, hm_game_state(hm_match_game(match)), due, error);
}

bool hm_match_start_clock(HmMatch *match, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error);
    return hm_match_step_finish(&step, ok, error);
}

bool hm_match_is_paused(const HmMatch *match) { return match->replay.current.deadlines.paused_at; }

bool hm_match_paused_time_left(HmMatch *match, int64_t *seconds, HmError *error) {
    return hm_deadlines_paused_time_left(&match->replay.current.deadlines, hm_game_state(hm_match_game(match)), seconds,
                                         error);
}

static bool do_pause_line(HmMatchStep *step, bool paused, HmError *error) {
    HmClock clock = step->match->clock;
    if (!clock.now) return hm_refuse(error, "this game has no clock");
    json_t *line = hm_time_line("pause", "at", clock.now(clock.self));
    hm_json_put(&line, "paused", json_boolean(paused));
    return hm_match_step_do(step, line, error);
}

static bool check_can_set_paused(const HmMatch *match, bool paused, HmError *error) {
    if (hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER)) return hm_refuse(error, "the game is over");
    return paused != hm_match_is_paused(match) ||
           hm_refuse(error, "the clock is %s", paused ? "paused already" : "not paused");
}

bool hm_match_set_paused(HmMatch *match, bool paused, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && check_can_set_paused(match, paused, error) &&
              do_pause_line(&step, paused, error);
    return hm_match_step_finish(&step, ok, error);
}

/* A pause is begun afresh, so that the time left is counted from now. */
bool hm_match_set_deadline(HmMatch *match, int64_t due, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) &&
              (!hm_match_is_paused(match) || !match->clock.now || do_pause_line(&step, true, error)) &&
              hm_match_step_do(&step, hm_time_line("deadline", "due", due), error);
    return hm_match_step_finish(&step, ok, error);
}

bool hm_match_set_allowance(HmMatch *match, int64_t seconds, HmError *error) {
    return hm_match_take_step(match, hm_time_line("deadline", "allowance", seconds), error);
}
