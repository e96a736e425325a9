/* A lesson's steps: what each waits for, and a player who is kept to that. */
#include <string.h>

#include "player/source.h"
#include "private/canonical.h"
#include "starts/run.h"

const HmLessonStep *hm_lesson_step(const HmStartRun *run) {
    return run->place.step < run->start->step_count ? &run->start->steps[run->place.step] : NULL;
}

static void go_to_next_step(HmStartRun *run) { run->place = (HmLessonPlace){run->place.step + 1, 0}; }

void hm_lesson_next(HmStartRun *run) {
    const HmLessonStep *step = hm_lesson_step(run);
    if (!step || step->orders.count > 0) return;
    go_to_next_step(run);
    run->judged = -1;
}

static bool is_end(const HmLessonStep *step, int index) { return strcmp(step->orders.items[index], HM_END_ORDER) == 0; }

uint32_t hm_lesson_wanted(const HmStartRun *run) {
    const HmLessonStep *step = hm_lesson_step(run);
    uint32_t wanted = 0;
    for (int i = 0; step && !step->has_condition && i < step->orders.count; i++) {
        if (run->place.given >> i & 1) continue;
        if (is_end(step, i)) return wanted ? wanted : 1U << i;
        wanted |= 1U << i;
    }
    return wanted;
}

bool hm_lesson_wants_end(const HmStartRun *run) {
    uint32_t wanted = hm_lesson_wanted(run);
    return wanted && is_end(hm_lesson_step(run), __builtin_ctz(wanted));
}

static bool read_wanted(const HmStartRun *run, int index, HmOrder *order, HmError *error) {
    const char *text = hm_lesson_step(run)->orders.items[index];
    HmGame *game = hm_match_game(run->match);
    return (hm_game_parse_canonical(game, run->start->seat, text, order, error) &&
            hm_legal_explain(game, order, error)) ||
           hm_error_prefix(error, "step %d: '%s' was refused: ", run->place.step + 1, text);
}

static bool is_asked(const HmStartRun *run) { return hm_scalar(hm_start_run_state(run), HM_DECISION_COUNT) > 0; }

/* What the player has done in a free step can rule out what a later one wants. */
static bool wants_the_impossible(HmStartRun *run, HmError *why) {
    uint32_t wanted = hm_lesson_wanted(run);
    bool has_the_move = (hm_to_act(hm_start_run_state(run)) & hm_seat_bit(run->start->seat)) && !is_asked(run);
    if (!wanted || !has_the_move || hm_lesson_wants_end(run) || hm_start_run_is_spent(run)) return false;
    HmOrder order;
    for (; wanted; wanted &= wanted - 1)
        if (read_wanted(run, __builtin_ctz(wanted), &order, why)) return false;
    return true;
}

bool hm_lesson_move_on(HmStartRun *run, HmError *error) {
    for (const HmLessonStep *step; (step = hm_lesson_step(run)) && step->orders.count > 0; go_to_next_step(run)) {
        HmError why;
        if (wants_the_impossible(run, &why)) {
            run->place.given |= hm_lesson_wanted(run);
            if (!run->has_skipped) run->skipped = why;
            run->has_skipped = true;
        }
        bool is_done = !step->has_condition && !hm_lesson_wanted(run);
        if (step->has_condition &&
            !hm_start_is_done(run->starts, run->start, run->place.step + 1, hm_match_game(run->match), &is_done, error))
            return false;
        if (!is_done) break;
    }
    return true;
}

/* An argument that is left out is its default. */
static bool are_same(const HmRules *rules, const HmOrder *a, const HmOrder *b) {
    const HmOrder *longer = a->count > b->count ? a : b, *shorter = longer == a ? b : a;
    for (int i = 0; a->kind == b->kind && i < longer->count; i++) {
        const HmArg *arg = hm_order_arg(&rules->orders[a->kind], i);
        if (i < shorter->count ? shorter->values[i] != longer->values[i]
                               : !arg->has_default || arg->default_value != longer->values[i])
            return false;
    }
    return a->kind == b->kind;
}

/* The bit of the wanted order that this move is, or 0. A NULL order is the end of the phase. */
static uint32_t match_move(const HmStartRun *run, const HmOrder *order) {
    if (!order || hm_lesson_wants_end(run)) return !order && hm_lesson_wants_end(run) ? hm_lesson_wanted(run) : 0;
    for (uint32_t wanted = hm_lesson_wanted(run); wanted; wanted &= wanted - 1) {
        HmOrder candidate;
        HmError ignored;
        int index = __builtin_ctz(wanted);
        if (read_wanted(run, index, &candidate, &ignored) && are_same(hm_match_rules(run->match), &candidate, order))
            return 1U << index;
    }
    return 0;
}

/* Whether a step with orders allows a move that is none of them. */
static bool allows_other(const HmStartRun *run, const HmLessonStep *step, const HmOrder *order) {
    HmError ignored;
    if (is_asked(run)) return true;
    if (hm_lesson_wants_end(run)) return !hm_game_can_finish(hm_match_game(run->match), run->start->seat, &ignored);
    for (int i = 0; step->has_condition && i < step->orders.count; i++)
        if (order || is_end(step, i)) return true;
    return false;
}

static bool nudge(HmStartRun *run, const HmLessonStep *step, const HmOrder *order, HmError *error) {
    run->nudges++;
    if (step->orders.count == 0) return hm_refuse(error, "One moment: read this first, then press Continue");
    if (hm_lesson_wants_end(run)) return hm_refuse(error, "That is all for now: end your go to see what happens");
    if (step->nudge) return hm_refuse(error, "%s", step->nudge);
    return hm_refuse(error, order ? "Not that one, just yet: follow the lit hexes" : "Not yet: finish this step first");
}

static bool check_is_open(const HmStartRun *run, HmError *error) {
    return run->goal == HM_GOAL_OPEN || hm_refuse(error, "this %s is over", hm_start_sort_names[run->start->sort]);
}

static bool take_move(HmStartRun *run, const HmOrder *order, HmError *error) {
    if (!check_is_open(run, error)) return false;
    const HmLessonStep *step = hm_lesson_step(run);
    uint32_t wanted = match_move(run, order);
    if (step && !wanted && (step->orders.count == 0 || !allows_other(run, step, order)))
        return nudge(run, step, order, error);
    int turn = hm_start_run_turn(run);
    if (!hm_ints_reserve(&run->earlier, 2)) return hm_out_of_memory(error);
    if (!(order ? hm_match_submit(run->match, order, error) : hm_match_finish(run->match, run->start->seat, error)))
        return false;
    hm_ints_append(&run->earlier, (int32_t[]){run->place.step, (int32_t)run->place.given}, 2);
    run->place.given |= wanted;
    run->turns_used = turn;
    return hm_start_run_judge(run, error);
}

static HmMatch *match_of(void *run) { return ((HmStartRun *)run)->match; }
static HmGame *run_game(void *run) { return hm_match_game(match_of(run)); }
static const HmLog *run_log(void *run) { return hm_match_log(match_of(run)); }
static int64_t run_version(void *run) { return hm_match_version(match_of(run)); }
static bool run_submit(void *run, const HmOrder *order, HmError *error) { return take_move(run, order, error); }

static bool run_submit_typed(void *run, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_game_parse(run_game(run), seat, text, &order, error) && take_move(run, &order, error);
}

static bool run_submit_canonical(void *run, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_game_parse_canonical(run_game(run), seat, text, &order, error) && take_move(run, &order, error);
}

static bool run_end(void *run, int seat, HmError *error) {
    (void)seat;
    return take_move(run, NULL, error);
}

static bool run_can_undo(void *run, int seat, HmError *error) {
    return check_is_open(run, error) && hm_match_can_undo(match_of(run), seat, error);
}

static bool run_undo(void *table, int seat, HmError *error) {
    HmStartRun *run = table;
    if (!check_is_open(run, error) || !hm_match_undo(run->match, seat, error)) return false;
    if (run->earlier.count == 0) return true;
    const int32_t *place = &run->earlier.items[run->earlier.count -= 2];
    run->place = (HmLessonPlace){place[0], (uint32_t)place[1]};
    return true;
}

HmPlayer *hm_start_run_player(HmStartRun *run, HmError *error) {
    static const HmTableFunctions table = {run_game, run_log,      run_version, run_submit_typed,
                                           run_end,  run_can_undo, run_undo};
    static const HmOrderFunctions orders = {.submit = run_submit, .submit_canonical = run_submit_canonical};
    return hm_player_new((HmSeat){&table, run, run->start->seat}, &orders, error);
}
