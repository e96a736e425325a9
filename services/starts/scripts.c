/* Plays the seats that a lesson or a challenge has scripted. It keeps nothing, so undo needs nothing from it. */
#include "hexmoot/legal.h"
#include "private/canonical.h"
#include "private/strings.h"
#include "starts/run.h"

int hm_scripted_seat(const HmStartRun *run) {
    const HmState *state = hm_start_run_state(run);
    HmSeats seats = hm_first_to_act(state) & run->start->scripted;
    return seats && run->goal == HM_GOAL_OPEN && !hm_start_run_is_spent(run) ? __builtin_ctz(seats) : HM_NOBODY;
}

bool hm_start_run_pass(HmStartRun *run, int seat, HmError *error) {
    HmGame *game = hm_match_game(run->match);
    HmError why_not;
    if (hm_game_can_finish(game, seat, &why_not)) return hm_match_finish(run->match, seat, error);
    HmRandom random = {(uint64_t)hm_start_run_turn(run) << 8 | (uint64_t)seat};
    HmOrder order;
    HmPick pick = HM_PICK_NOTHING;
    if (!hm_sample_step(game, &random, seat, &order, &pick, error)) return false;
    if (pick == HM_PICK_ORDER) return hm_match_submit(run->match, &order, error);
    return hm_refuse(error, "seat %d has no order to give, and cannot end its phase: %s", seat, why_not.message);
}

static bool is_awaited(const HmStartRun *run, int seat, int turn) {
    return (hm_to_act(hm_start_run_state(run)) & hm_seat_bit(seat)) && hm_start_run_turn(run) == turn;
}

bool hm_scripted_seat_play(HmStartRun *run, int seat, HmError *error) {
    int turn = hm_start_run_turn(run);
    const HmPhase *phase = hm_current_phase(hm_start_run_state(run));
    HmText orders = {0};
    bool ok = hm_start_script(run->starts, run->start, seat, turn, hm_match_game(run->match), &orders, error);
    char *rest = orders.chars;
    for (const char *text; ok && rest && is_awaited(run, seat, turn) && (text = hm_next_token(&rest, "\n"));)
        ok = hm_match_submit_canonical(run->match, seat, text, error) || error->kind == HM_ERROR_INPUT;
    hm_text_free(&orders);
    bool is_same_go = is_awaited(run, seat, turn) && hm_current_phase(hm_start_run_state(run)) == phase;
    return ok && (!is_same_go || hm_start_run_pass(run, seat, error));
}
