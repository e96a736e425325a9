/* The steps that end a phase: a seat's own, and the referee's. */
#include "hexmoot/dice.h"
#include "hexmoot/legal.h"
#include "play/judge.h"
#include "private/decisions.h"
#include "private/voice.h"
#include "state/waiting.h"

static bool is_sealed(const HmState *state) { return hm_current_phase(state)->mode == HM_MODE_SEALED; }

bool hm_game_can_end(HmGame *game, int seat, HmError *error) {
    const HmState *state = game->state;
    if (!hm_check_can_act(state, seat, error)) return false;
    if (is_sealed(state) && !hm_current_phase(state)->can_end) return true;
    HmJudge judge;
    hm_rules_begin_step(state->rules);
    if (!hm_judge_open(&judge, game, seat, error)) return false;
    judge.explains = true;
    HmVoice voice = hm_voice_raise(state->rules);
    HmVerdict verdict = hm_judge_end(&judge);
    hm_voice_set(state->rules, voice);
    hm_judge_close(&judge);
    return verdict == HM_YES;
}

static void set_ended(HmState *state, int seat, bool ended) {
    HmSeats others = (HmSeats)hm_scalar(state, HM_ENDED) & ~hm_seat_bit(seat);
    hm_set_scalar(state, HM_ENDED, (int32_t)(ended ? others | hm_seat_bit(seat) : others));
}

static bool run_time_outs(HmState *state, HmSeats late, HmError *error) {
    HmHook timeout = hm_current_phase(state)->timeout;
    for (int seat = 1; seat <= state->seats; seat++)
        if ((late & hm_seat_bit(seat)) && !hm_flow_run(state, timeout, seat, NULL, error)) return false;
    return true;
}

/* Ends the newest decision for those seats, or else the phase, and runs on. */
static bool close_and_settle(HmGame *game, HmSeats seats, HmSeats late, HmError *error) {
    HmState *state = game->state;
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    HmStep step;
    bool ok = hm_step_start(game, &step, HM_STEP_OPEN, error) && run_time_outs(state, late, error);
    if (decisions)
        hm_decision_excuse(state, decisions - 1, seats);
    else
        hm_set_scalar(state, HM_STAGE, HM_STAGE_CLOSING);
    if (!hm_step_finish(game, &step, ok && hm_flow_settle(game, error), error)) return false;
    hm_drafts_expire(game);
    hm_undo_bar(game, "a phase that has been ended is final");
    return true;
}

/* A partner's finish stays in the journal, so undoing an earlier order takes it back too. */
static bool step_back(HmGame *game, int seat, HmError *error) {
    set_ended(game->state, seat, true);
    hm_drafts_expire(game);
    return !game->state->failed || hm_out_of_memory(error);
}

bool hm_game_end(HmGame *game, int seat, HmError *error) {
    HmState *state = game->state;
    if (!hm_game_can_end(game, seat, error)) return false;
    if (hm_is_partner(state, seat)) return step_back(game, seat, error);
    if (!is_sealed(state) || hm_to_act(state) == hm_seat_bit(seat))
        return close_and_settle(game, hm_seat_bit(seat), 0, error);
    set_ended(state, seat, true);
    hm_game_forget(game);
    return true;
}

bool hm_is_partner(const HmState *state, int seat) {
    return hm_current_phase(state)->mode == HM_MODE_IN_TURN && seat != hm_scalar(state, HM_ACTIVE);
}

bool hm_game_can_finish(HmGame *game, int seat, HmError *error) {
    if (hm_is_partner(game->state, seat)) return hm_check_can_act(game->state, seat, error);
    return hm_game_can_end(game, seat, error);
}

bool hm_game_finish(HmGame *game, int seat, HmError *error) {
    if (!hm_is_partner(game->state, seat)) return hm_game_end(game, seat, error);
    return hm_check_can_act(game->state, seat, error) && step_back(game, seat, error);
}

HmSeats hm_first_to_act(const HmState *state) {
    HmSeats awaited = hm_to_act(state);
    if (!(awaited & (awaited - 1)) || hm_current_phase(state)->mode != HM_MODE_IN_TURN) return awaited;
    return awaited & ~hm_seat_bit(hm_scalar(state, HM_ACTIVE));
}

static bool check_sealed(const HmState *state, int seat, HmError *error) {
    if (!hm_check_seat(state, seat, error)) return false;
    HmSeats actors = (HmSeats)(hm_scalar(state, HM_MUST_ACT) | hm_scalar(state, HM_MAY_ACT));
    if (!(actors & hm_seat_bit(seat))) return hm_check_can_act(state, seat, error);
    return is_sealed(state) || hm_refuse(error, "the phase '%s' has no sealed orders", hm_current_phase(state)->name);
}

bool hm_game_ready(HmGame *game, int seat, HmError *error) {
    if (!check_sealed(game->state, seat, error) || !hm_game_can_end(game, seat, error)) return false;
    set_ended(game->state, seat, true);
    hm_game_forget(game);
    return true;
}

bool hm_game_reopen(HmGame *game, int seat, HmError *error) {
    if (!check_sealed(game->state, seat, error)) return false;
    set_ended(game->state, seat, false);
    hm_game_forget(game);
    return true;
}

bool hm_game_withdraw(HmGame *game, int seat, HmError *error) {
    if (!hm_game_reopen(game, seat, error)) return false;
    hm_waiting_undo_all(game->state, seat);
    hm_game_forget(game);
    return true;
}

static bool refuse_missing(const HmState *state, HmSeats missing, HmError *error) {
    hm_refuse(error, "the game is still waiting for player%s", missing & (missing - 1) ? "s" : "");
    for (int seat = 1; seat <= state->seats; seat++)
        if (missing & hm_seat_bit(seat)) hm_error_append(error, " %d%s", seat, missing >> (seat + 1) ? "," : "");
    return false;
}

/* A go or decision that cannot just be ended, and has no time-out, gets one order by chance. */
static bool order_for_absent_seat(HmGame *game, int seat, HmError *error) {
    HmRandom random = {hm_dice_derive(game->state, hm_state_hash(game->state))};
    HmOrder order;
    HmPick pick;
    if (!hm_sample_step(game, &random, seat, &order, &pick, error)) return false;
    return pick == HM_PICK_ORDER ? hm_game_submit_sampled(game, &order, error)
                                 : close_and_settle(game, hm_seat_bit(seat), 0, error);
}

static bool pass_over(HmGame *game, int seat, HmError *error) {
    if (hm_game_can_end(game, seat, error)) return close_and_settle(game, hm_seat_bit(seat), 0, error);
    return error->kind == HM_ERROR_INPUT && order_for_absent_seat(game, seat, error);
}

/* Seat by seat, unless an answer leads to another question. */
static bool pass_over_decision(HmGame *game, HmError *error) {
    const HmState *state = game->state;
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    for (HmSeats left = hm_to_act(state);
         left && left == hm_to_act(state) && decisions == hm_scalar(state, HM_DECISION_COUNT); left &= left - 1)
        if (!pass_over(game, __builtin_ctz(left), error)) return false;
    return true;
}

bool hm_game_advance(HmGame *game, HmSeats late, HmSeats excused, HmError *error) {
    HmState *state = game->state;
    HmSeats waiting = hm_to_act(state);
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    if (waiting & ~(late | excused)) return refuse_missing(state, waiting & ~(late | excused), error);
    late &= waiting & ~excused;
    if (is_sealed(state) || (late && hm_current_phase(state)->timeout))
        return close_and_settle(game, waiting, late, error);

    return hm_scalar(state, HM_DECISION_COUNT) ? pass_over_decision(game, error)
                                               : pass_over(game, hm_scalar(state, HM_ACTIVE), error);
}
