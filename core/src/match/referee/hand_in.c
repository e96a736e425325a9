/* A seat's list of orders, taken all at once. A go that is played in turn first has a dry run with other dice, and only
 * that can refuse it: so a refusal never tells what the real dice would have been. */
#include <string.h>

#include "bot/orders.h"
#include "hexmoot/dice.h"
#include "match/actions.h"
#include "match/referee/leaving_words.h"
#include "match/referee/supply.h"
#include "play/play.h"
#include "private/canonical.h"
#include "state/waiting.h"

enum { MOST_BAD_LINES = 100 };

typedef struct {
    HmMatchStep *step;
    const HmHandIn *list;
    const char *const *readings; /* or NULL */
    int bad;
    HmError *error;
    HmOrders tried; /* as the dry run read them: up to the first chance, the real game reads them no other way */
} Reading;

static void remark(const Reading *reading, int index, HmOrderRemark kind, const char *reason) {
    if (reading->list->remark) reading->list->remark(reading->list->listener, index, kind, reason);
}

/* Notes the refusal that is in `error`. Any other failure stops the reading, and so does one refusal too many. */
static bool note_bad(Reading *reading, int index) {
    if (reading->error->kind != HM_ERROR_INPUT) return false;
    if (reading->bad == MOST_BAD_LINES)
        return hm_refuse(reading->error,
                         "more than %d lines were refused, so the rest were not read and nothing was stored",
                         MOST_BAD_LINES);
    remark(reading, index, HM_ORDER_BAD, reading->error->message);
    reading->bad++;
    return true;
}

static bool check_none_bad(const Reading *reading) {
    return !reading->bad || hm_refuse(reading->error, "%d %s refused, so nothing was stored", reading->bad,
                                      reading->bad == 1 ? "line was" : "lines were");
}

static bool is_end(const Reading *reading, int index) {
    return hm_match_is_command(reading->step->match, reading->list->orders[index], "end");
}

static bool do_seat_line(const Reading *reading, const char *kind) {
    return hm_match_step_do(reading->step, hm_seat_line(kind, reading->list->seat), reading->error);
}

static bool parse_line(const Reading *reading, HmGame *game, int index, HmOrder *order) {
    const HmHandIn *list = reading->list;
    const char *text = reading->readings ? reading->readings[index] : NULL;
    if (!text) return hm_game_parse(game, list->seat, list->orders[index], order, reading->error);
    for (HmError error; *text; text += strlen(text) + 1) {
        if (hm_game_parse(game, list->seat, text, order, &error)) return true;
        if (error.kind != HM_ERROR_INPUT || strcmp(text, list->orders[index]) == 0) *reading->error = error;
        if (error.kind != HM_ERROR_INPUT) break;
    }
    return false;
}

static bool seal_order(const Reading *reading, int index) {
    const HmHandIn *list = reading->list;
    HmGame *game = reading->step->current->game;
    HmOrder order;
    if (is_end(reading, index))
        return index == list->count - 1 || hm_refuse(reading->error, "'end' can only come last in sealed orders");
    if (hm_match_is_command(reading->step->match, list->orders[index], "undo")) return do_seat_line(reading, "undo");
    if (!parse_line(reading, game, index, &order)) return false;
    bool replaces = hm_waiting_displaced(hm_game_state(game), &order);
    if (!hm_match_step_give(reading->step, &order, reading->error)) return false;
    if (replaces) remark(reading, index, HM_ORDER_REPLACES, "it takes the place of an earlier line");
    return true;
}

static bool hand_in_sealed(Reading *reading) {
    const HmHandIn *list = reading->list;
    if (list->supply.roll_count || list->supply.seat_count)
        return hm_refuse(reading->error, "sealed orders roll no dice: supply those as the game is advanced");
    if (!do_seat_line(reading, "withdraw")) return false;
    for (int i = 0; i < list->count; i++)
        if (!seal_order(reading, i) && !note_bad(reading, i)) return false;
    if (!reading->bad && !list->keeps_open && !do_seat_line(reading, "ready") && !note_bad(reading, list->count))
        return false;
    return check_none_bad(reading);
}

/* One run through a go, real or dry. */
typedef struct {
    HmGame *game;
    int turn;
    HmGoId open; /* the go to end after the last order */
    int given;   /* of the dry run's orders */
} Run;

static Run start_run(HmGame *game) {
    HmGoId go = hm_current_go(hm_game_state(game));
    return (Run){game, go.turn, go, 0};
}

static bool can_play(const Run *run, int seat) {
    const HmState *state = hm_game_state(run->game);
    return hm_scalar(state, HM_TURN) == run->turn && !hm_is_sealed(state) && (hm_can_act(state) & hm_seat_bit(seat));
}

static int other_decider(const Run *run, int seat) {
    const HmState *state = hm_game_state(run->game);
    HmSeats asked = hm_scalar(state, HM_DECISION_COUNT) ? hm_to_act(state) : 0;
    return !asked || (asked & hm_seat_bit(seat)) ? 0 : __builtin_ctz(asked);
}

static void note_order(Run *run) {
    HmGoId go = hm_current_go(hm_game_state(run->game));
    if (!go.decider) run->open = go;
}

/* An empty list passes, even on a decision. A partner leaves the go to the active seat. */
static bool has_go_to_end(const Run *run, const HmHandIn *list) {
    HmGoId go = hm_current_go(hm_game_state(run->game));
    if (list->keeps_open || !hm_same_go(go, run->open)) return false;
    return go.decider ? !list->count : go.active == list->seat;
}

static bool explain_stop(const Run *run, int seat, HmError *error) {
    if (hm_scalar(hm_game_state(run->game), HM_OVER)) return hm_refuse(error, "the game is over");
    if (!other_decider(run, seat)) return hm_refuse(error, "player %d's go is over before this line", seat);
    return hm_refuse(error, "player %d has a decision to make first", other_decider(run, seat));
}

/* After chance, an order is bad only if it cannot even be read, neither now nor as the go began. */
static bool check_readable(const Reading *reading, const Run *run, int index) {
    HmOrder order;
    return is_end(reading, index) || parse_line(reading, run->game, index, &order) ||
           parse_line(reading, reading->step->current->game, index, &order);
}

/* Whether the order belongs, not to the open phase, but to another that is played in turn. */
static bool is_for_another_phase(const HmState *state, int kind) {
    const HmPhase *open = hm_current_phase(state);
    if (open->mode != HM_MODE_IN_TURN || open->order_kinds >> kind & 1) return false;
    for (const HmPhase *phase = state->rules->phases; phase < state->rules->phases + state->rules->phase_count; phase++)
        if (phase->mode == HM_MODE_IN_TURN && phase->order_kinds >> kind & 1) return true;
    return false;
}

static bool suggest_end(const HmGame *game, int kind, HmError *error) {
    if (error->kind == HM_ERROR_INPUT && is_for_another_phase(hm_game_state(game), kind))
        hm_error_append(error, "; a line 'end' leads to the next phase");
    return false;
}

static bool try_order(Reading *reading, Run *run, int index) {
    const HmHandIn *list = reading->list;
    bool ends = is_end(reading, index);
    if (!can_play(run, list->seat))
        return (ends && index == list->count - 1) || explain_stop(run, list->seat, reading->error);
    if (ends) return hm_game_end(run->game, list->seat, reading->error);
    note_order(run);
    HmOrder order;
    if (!parse_line(reading, run->game, index, &order)) return false;
    hm_orders_add(&reading->tried, &order);
    return hm_game_submit(run->game, &order, reading->error) || suggest_end(run->game, order.kind, reading->error);
}

/* `*certain` becomes the number of orders whose legality depends on no roll, discovery or other seat. What
 * a `parse` hook makes of the others may depend on those too, so it sees them only in the real game. */
static bool dry_run_on(Reading *reading, HmGame *game, int *certain) {
    const HmHandIn *list = reading->list;
    const HmState *state = hm_game_state(game);
    Run run = start_run(game);
    *certain = list->count + 1;
    for (int i = 0; i < list->count && (i < *certain || !state->rules->parse); i++) {
        bool good = i < *certain ? try_order(reading, &run, i) : check_readable(reading, &run, i);
        if (!good && !note_bad(reading, i)) return false;
        if (good && i >= *certain) try_order(reading, &run, i);
        if (!good || i >= *certain) continue;
        bool discovered = state->rules->has_secrets && !hm_game_has_undo_history(game);
        if (hm_scalar(state, HM_DRAWS_LOW) || discovered || other_decider(&run, list->seat)) *certain = i + 1;
    }
    bool must_end = !reading->bad && *certain > list->count && has_go_to_end(&run, list);
    if (must_end && !hm_game_can_end(game, list->seat, reading->error) && !note_bad(reading, list->count)) return false;
    return check_none_bad(reading);
}

static bool dry_run(Reading *reading, int *certain) {
    HmState *copy = hm_state_clone(hm_game_state(reading->step->current->game), reading->error);
    if (!copy) return false;
    hm_dice_seed(copy, 0);
    hm_dice_give(copy, NULL, 0, reading->error);
    HmGame *game = hm_game_new(copy, reading->error);
    bool ok = game && dry_run_on(reading, game, certain);
    hm_game_free(game);
    return ok && (!hm_orders_failed(&reading->tried) || hm_out_of_memory(reading->error));
}

static bool play_order(const Reading *reading, Run *run, int index, int certain) {
    const HmHandIn *list = reading->list;
    if (index == list->count) return !has_go_to_end(run, list) || do_seat_line(reading, "end");
    bool ends = is_end(reading, index);
    if (!can_play(run, list->seat))
        return (ends && index == list->count - 1 && !other_decider(run, list->seat)) ||
               explain_stop(run, list->seat, reading->error);
    if (ends) return do_seat_line(reading, "end");
    note_order(run);
    HmOrder order;
    if (index < certain)
        hm_orders_get(&reading->tried, run->given++, &order);
    else if (!parse_line(reading, run->game, index, &order))
        return false;
    return hm_match_step_give(reading->step, &order, reading->error);
}

static bool play_go(const Reading *reading, int certain) {
    const HmHandIn *list = reading->list;
    Run run = start_run(reading->step->current->game);
    int index = 0;
    while (index <= list->count && play_order(reading, &run, index, certain)) index++;
    if (index > list->count) return true;
    if (index < certain || reading->error->kind != HM_ERROR_INPUT) return false;
    remark(reading, index, HM_ORDER_UNPLAYED, reading->error->message);
    while (++index < list->count) remark(reading, index, HM_ORDER_UNPLAYED, "the go stopped before it");
    return true;
}

static bool hand_in_go(Reading *reading) {
    const HmHandIn *list = reading->list;
    int certain = 0;
    return hm_check_can_act(hm_game_state(reading->step->current->game), list->seat, reading->error) &&
           dry_run(reading, &certain) && hm_match_step_supply(reading->step, &list->supply, reading->error) &&
           play_go(reading, certain) && hm_match_step_end_supply(reading->step, &list->supply, reading->error);
}

static bool hand_in_orders(HmMatchStep *step, const HmHandIn *list, const char *const *readings, HmError *error) {
    Reading reading = {.step = step, .list = list, .readings = readings, .error = error};
    bool ok = (hm_is_sealed(hm_game_state(step->current->game)) ? hand_in_sealed : hand_in_go)(&reading);
    hm_orders_free(&reading.tried);
    return ok;
}

bool hm_match_hand_in_readings(HmMatch *match, const HmHandIn *hand_in, const char *const *readings, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_unmoved(&step, match, error) && hm_match_check_seat(match, hand_in->seat, error) &&
              hm_hand_in_with_leaving_words(&step, hand_in, readings, hand_in_orders, error);
    return hm_match_step_finish(&step, ok, error);
}

bool hm_match_hand_in(HmMatch *match, const HmHandIn *hand_in, HmError *error) {
    return hm_match_hand_in_readings(match, hand_in, NULL, error);
}

bool hm_match_ready(HmMatch *match, int seat, HmError *error) {
    return hm_match_take_step(match, hm_seat_line("ready", seat), error);
}
