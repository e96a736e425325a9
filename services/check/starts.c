#include "check/starts.h"

#include <stdio.h>
#include <string.h>

#include "new_game/from_start.h"
#include "private/carried.h"
#include "private/strings.h"
#include "starts/campaign.h"

enum { MOST_MOVES = 20000, SPARE_IDLE_TURNS = 10 };

typedef struct {
    HmStartRun *run;
    HmPlayer *player;
    int moves;
    HmError *error;
} Tester;

static bool is_open(const Tester *tester) { return tester->run->goal == HM_GOAL_OPEN; }

static bool count_move(Tester *tester) {
    return ++tester->moves < MOST_MOVES || hm_refuse(tester->error, "it is still going after %d moves", MOST_MOVES);
}

static bool play_other(Tester *tester, int seat) {
    HmStartRun *run = tester->run;
    if (run->start->scripted & hm_seat_bit(seat)) return hm_scripted_seat_play(run, seat, tester->error);
    return hm_match_play_bot(run->match, seat, hm_match_player(run->match, seat), tester->error);
}

/* As in the window, the other seats act as soon as they can. */
static bool let_others_play(Tester *tester) {
    HmStartRun *run = tester->run;
    while (hm_start_run_judge(run, tester->error) && count_move(tester)) {
        HmSeats others = hm_first_to_act(hm_start_run_state(run)) & ~hm_seat_bit(run->start->seat);
        if (!others || !is_open(tester) || hm_start_run_is_spent(run)) return true;
        if (!play_other(tester, __builtin_ctz(others))) return false;
    }
    return false;
}

static bool give(Tester *tester, const char *order) {
    HmError *error = tester->error;
    bool is_end = strcmp(order, HM_END_ORDER) == 0;
    if (is_end ? hm_player_end(tester->player, error) : hm_player_submit_canonical(tester->player, order, error))
        return let_others_play(tester);
    return error->kind == HM_ERROR_INPUT && hm_error_prefix(error, "'%s' was refused: ", order);
}

static bool take_step(Tester *tester, int index) {
    HmStartRun *run = tester->run;
    HmWords orders = run->start->steps[index].orders;
    if (run->place.step > index) return hm_refuse(tester->error, "its 'done' holds before it begins");
    if (orders.count == 0) hm_lesson_next(run);
    for (int i = 0; i < orders.count && run->place.step == index && !run->has_skipped; i++)
        if (!give(tester, orders.items[i])) return false;
    if (!let_others_play(tester)) return false;
    return run->has_skipped || run->place.step > index ||
           hm_refuse(tester->error, "its 'done' does not hold after its orders");
}

static bool take_steps(Tester *tester) {
    const HmStartRun *run = tester->run;
    for (int index = 0; index < run->start->step_count && !run->has_skipped; index++)
        if (!take_step(tester, index)) return hm_error_prefix(tester->error, "step %d: ", index + 1);
    if (run->has_skipped) *tester->error = run->skipped;
    return !run->has_skipped;
}

static bool play_turn(Tester *tester, HmWords orders) {
    int turn = hm_start_run_turn(tester->run);
    for (int i = 0; i < orders.count && is_open(tester); i++) {
        if (hm_start_run_turn(tester->run) != turn)
            return hm_refuse(tester->error, "the turn is over before '%s'", orders.items[i]);
        if (!give(tester, orders.items[i])) return false;
    }
    while (is_open(tester) && hm_start_run_turn(tester->run) == turn)
        if (!give(tester, HM_END_ORDER)) return false;
    return true;
}

static bool solve(Tester *tester) {
    const HmStartRun *run = tester->run;
    if (!take_steps(tester)) return false;
    for (int turn = 0; turn < run->start->solution_turns && is_open(tester); turn++)
        if (!play_turn(tester, run->start->solution[turn]))
            return hm_error_prefix(tester->error, "turn %d of its solution: ", turn + 1);
    return run->goal == HM_GOAL_MET || hm_refuse(tester->error, "its %s not meet the goal '%s'%s",
                                                 run->start->solution_turns ? "solution does" : "steps do",
                                                 run->start->goal, is_open(tester) ? "" : ", which is lost");
}

static bool idle(Tester *tester, int turns) {
    HmStartRun *run = tester->run;
    while (is_open(tester) && hm_start_run_turn(run) <= turns)
        if (!hm_start_run_pass(run, run->start->seat, tester->error) || !let_others_play(tester))
            return hm_error_prefix(tester->error, "when the player does nothing: ");
    return run->goal != HM_GOAL_MET ||
           hm_refuse(tester->error, "its goal '%s' is met by doing nothing", run->start->goal);
}

/* With `*turns` at 0 it solves, and sets that to how many it took. Otherwise it does nothing, for rather longer. */
static bool play(const HmHost *host, HmStarts *starts, const HmStart *start, int *turns, HmError *error) {
    Tester tester = {.run = hm_start_run_new(host, starts, start, error), .error = error};
    if (!tester.run) return false;
    if (*turns) tester.run->place.step = start->step_count;
    tester.player = hm_start_run_player(tester.run, error);
    int idle_turns = start->turns ? start->turns : *turns + SPARE_IDLE_TURNS;
    bool ok = tester.player && let_others_play(&tester) && (*turns ? idle(&tester, idle_turns) : solve(&tester));
    *turns = tester.run->turns_used;
    hm_player_free(tester.player);
    hm_match_free(tester.run->match);
    hm_start_run_free(tester.run);
    return ok;
}

static bool preset_starts(const HmHost *host, HmStarts *starts, const HmStart *preset, HmError *error) {
    HmNewGame game = {.setup.seed = 1};
    HmMatch *match = hm_new_game_from_start(host, starts, preset, &game, error)
                         ? hm_match_new(host->loader, game.packages, &game.setup, NULL, 0, error)
                         : NULL;
    bool has_started = match != NULL;
    hm_match_free(match);
    hm_new_game_free(&game);
    return has_started;
}

static void end_run(HmStartRun *run) {
    if (run) hm_match_free(run->match);
    hm_start_run_free(run);
}

/* With all that the player has as the scenario before it begins. That one's own faults are left to its own test. */
static bool scenario_starts(const HmHost *host, HmStarts *starts, const HmStart *start, HmError *error) {
    const HmStart *before = hm_scenario_before(start);
    HmStartRun *run = before ? hm_scenario_run_new(host, starts, before, NULL, 1, error) : NULL;
    json_t *survivors = run ? hm_carried_take(hm_start_run_state(run), before->seat, error) : NULL;
    end_run(run);
    run = hm_scenario_run_new(host, starts, start, survivors, 1, error);
    json_decref(survivors);
    if (run) run->place.step = start->step_count;
    bool ok = run && hm_start_run_judge(run, error) &&
              (run->goal == HM_GOAL_OPEN || hm_refuse(error, "it is over as soon as it begins"));
    end_run(run);
    return ok;
}

static bool works(const HmHost *host, HmStarts *starts, const HmStart *start, HmError *error) {
    if (start->sort == HM_PRESET) return preset_starts(host, starts, start, error);
    if (start->sort == HM_SCENARIO) return scenario_starts(host, starts, start, error);
    int turns = 0;
    if (!play(host, starts, start, &turns, error)) return false;
    return play(host, starts, start, &turns, error);
}

static void test_start(const HmHost *host, const HmTestPlan *plan, HmStarts *starts, const HmStart *start) {
    char name[128];
    (void)snprintf(name, sizeof name, "the %s '%s'", hm_start_sort_names[start->sort], start->id);
    if (plan->filter && !hm_casestr(name, plan->filter) && !hm_casestr(start->where, plan->filter)) return;
    HmError failure = {0};
    bool passed = works(host, starts, start, &failure) || hm_start_blame(start, &failure);
    plan->report(plan->listener, &(HmTestResult){start->where, name, passed ? NULL : &failure});
}

void hm_test_starts(const HmHost *host, const HmTestPlan *plan) {
    if (!hm_package_has_starts(&plan->packages->packages[plan->subject])) return;
    const char *package = plan->packages->packages[plan->subject].id;
    HmError failure;
    HmStarts *starts = hm_starts_load(&host->lua, plan->packages, HM_ALL_START_SORTS, &failure);
    if (!starts) plan->report(plan->listener, &(HmTestResult){package, "the starts load", &failure});
    for (int i = 0; starts && i < starts->count; i++)
        if (strcmp(starts->items[i].package, package) == 0) test_start(host, plan, starts, &starts->items[i]);
    hm_starts_free(starts);
}
