/* No search can prove that a go is endless. So it gets a number of steps, and more for as long as the reason why it
 * cannot end keeps changing, as "12 points are left to spend" does. */
#include "private/stuck.h"

#include <string.h>
#include <xxhash.h>

enum { STEPS_BETWEEN_QUESTIONS = 2500, STEPS_FOR_EACH_PIECE = 2, MOST_QUESTIONS = 40 };

bool hm_fail_stuck(HmGame *game, int seat, HmError *error) {
    const HmPhase *phase = hm_current_phase(hm_game_state(game));
    if ((phase->mode == HM_MODE_DECISION && !phase->can_end) || hm_game_can_finish(game, seat, error))
        return hm_fail(error, HM_ERROR_SCRIPT, "phase '%s' never ends: the rules ask seat %d to act again and again",
                       phase->name, seat);
    if (error->kind != HM_ERROR_INPUT) return false;
    error->kind = HM_ERROR_SCRIPT;
    return hm_error_prefix(error, "the rules leave seat %d no way to finish phase '%s': ", seat, phase->name);
}

bool hm_stuck_watch_count(HmStuckWatch *watch, HmGame *game, int seat, int steps, HmError *error) {
    const HmState *state = hm_game_state(game);
    HmStuckWatch fresh = {.go = {hm_scalar(state, HM_TURN), hm_scalar(state, HM_PHASE), hm_scalar(state, HM_STEP),
                                 hm_scalar(state, HM_ACTIVE), hm_scalar(state, HM_ENDED)}};
    if (memcmp(watch->go, fresh.go, sizeof fresh.go) != 0) *watch = fresh;
    watch->steps += steps;
    int64_t pieces = (int64_t)state->board->size + hm_scalar(state, HM_UNIT_COUNT);
    int64_t between = STEPS_BETWEEN_QUESTIONS + STEPS_FOR_EACH_PIECE * pieces;
    if (watch->steps - watch->asked_at < between) return true;

    bool can_finish = hm_game_can_finish(game, seat, error);
    if (!can_finish && error->kind != HM_ERROR_INPUT) return false;
    uint64_t reason = can_finish ? 0 : XXH3_64bits(error->message, strlen(error->message));
    if (watch->asked_at && (reason == watch->reason || watch->steps > MOST_QUESTIONS * between))
        return hm_fail_stuck(game, seat, error);
    watch->asked_at = watch->steps;
    watch->reason = reason;
    return true;
}
