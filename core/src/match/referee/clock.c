/* The referee's clock and deadlines. */
#include "match/step.h"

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

bool hm_match_set_deadline(HmMatch *match, int64_t due, HmError *error) {
    return hm_match_take_step(match, hm_time_line("deadline", "due", due), error);
}

bool hm_match_set_allowance(HmMatch *match, int64_t seconds, HmError *error) {
    return hm_match_take_step(match, hm_time_line("deadline", "allowance", seconds), error);
}
