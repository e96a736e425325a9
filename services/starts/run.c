/* Begins a lesson, a challenge or a scenario, and judges its goal. */
#include "starts/run.h"

#include <stdlib.h>
#include <string.h>

#include "new_game/from_start.h"

static bool check_hexes(const HmStart *start, const HmBoard *board, HmError *error) {
    for (int step = 0; step < start->step_count; step++) {
        HmWords names = start->steps[step].hexes;
        HmHex hex;
        for (int i = 0; i < names.count; i++)
            if (!hm_hex_parse(board, names.items[i], strlen(names.items[i]), &hex, error))
                return hm_error_prefix(error, "step %d: hexes: ", step + 1);
    }
    return true;
}

static bool check_board_and_seats(const HmStartRun *run, HmError *error) {
    const HmState *state = hm_start_run_state(run);
    if (run->start->seat > state->seats)
        return hm_refuse(error, "the human has seat %d, but the game has %d", run->start->seat, state->seats);
    return check_hexes(run->start, state->board, error);
}

static HmMatch *make_match(const HmHost *host, HmStarts *starts, const HmStart *start, HmSetup setup, HmError *error) {
    HmNewGame game = {.setup = setup};
    HmMatch *match = hm_new_game_from_start(host, starts, start, &game, error)
                         ? hm_match_new(host->loader, game.packages, &game.setup, game.kinds, HM_MAX_SEATS, error)
                         : NULL;
    hm_new_game_free(&game);
    return match;
}

static HmStartRun *run_of(HmStarts *starts, const HmStart *start, HmMatch *match) {
    HmStartRun *run = malloc(sizeof *run);
    if (run) *run = (HmStartRun){hm_starts_retain(starts), start, match, .first_turn = 1, .judged = -1};
    return run;
}

HmStartRun *hm_start_run_new_from(const HmHost *host, HmStarts *starts, const HmStart *start, HmSetup setup,
                                  HmError *error) {
    HmMatch *match = make_match(host, starts, start, setup, error);
    HmStartRun *run = match ? run_of(starts, start, match) : NULL;
    if (match && !run) hm_out_of_memory(error);
    if (run) run->first_turn = hm_scalar(hm_start_run_state(run), HM_TURN);
    if (run && check_board_and_seats(run, error)) return run;
    hm_start_blame(start, error);
    hm_match_free(match);
    hm_start_run_free(run);
    return NULL;
}

HmStartRun *hm_start_run_new(const HmHost *host, HmStarts *starts, const HmStart *start, HmError *error) {
    return hm_start_run_new_from(host, starts, start, (HmSetup){0}, error);
}

HmStartRun *hm_start_run_resume(HmStarts *starts, const HmStart *start, HmMatch *match) {
    HmStartRun *run = run_of(starts, start, match);
    if (!run) return NULL;
    run->place.step = start->step_count;
    run->turns_used = hm_start_run_turn(run);
    return run;
}

void hm_start_run_free(HmStartRun *run) {
    if (!run) return;
    hm_starts_free(run->starts);
    hm_ints_free(&run->earlier);
    free(run);
}

bool hm_start_run_is_spent(const HmStartRun *run) {
    const HmState *state = hm_start_run_state(run);
    return hm_scalar(state, HM_OVER) || hm_is_out(state, run->start->seat) ||
           (run->start->turns > 0 && hm_start_run_turn(run) > run->start->turns);
}

static bool is_goal_met(HmStartRun *run, bool *is_met, HmError *error) {
    if (run->start->has_condition)
        return hm_start_is_done(run->starts, run->start, 0, hm_match_game(run->match), is_met, error);
    *is_met = ((HmSeats)hm_scalar(hm_start_run_state(run), HM_WINNERS) & hm_seat_bit(run->start->seat)) != 0;
    return true;
}

/* A lesson's last words are read even if the game is over. */
bool hm_start_run_judge(HmStartRun *run, HmError *error) {
    if (run->goal != HM_GOAL_OPEN || run->judged == hm_match_version(run->match)) return true;
    run->judged = hm_match_version(run->match);
    if (!hm_lesson_move_on(run, error)) return false;
    const HmLessonStep *step = hm_lesson_step(run);
    bool is_spent = hm_start_run_is_spent(run), is_met = false;
    if (step && (step->orders.count == 0 || !is_spent)) return true;
    if (!is_goal_met(run, &is_met, error)) return false;
    run->goal = is_met ? HM_GOAL_MET : is_spent ? HM_GOAL_MISSED : HM_GOAL_OPEN;
    if (is_met && run->turns_used == 0) run->turns_used = 1;
    return true;
}
