/* Resigning, and the draw by agreement. The flow knows nothing of either: a seat that has resigned is out like any
 * other, and whatever the rules still ask of it is passed over as each step ends. */
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/legal.h"
#include "play/announce.h"
#include "play/judge.h"
#include "private/canonical.h"
#include "private/decisions.h"
#include "private/leaving.h"
#include "private/rules.h"
#include "state/waiting.h"

enum { MOST_PASSED_OVER = 10000 };

static HmSeats seats_of(const HmState *state, HmScalar scalar) { return (HmSeats)hm_scalar(state, scalar); }

bool hm_check_can_leave(const HmState *state, int seat, HmError *error) {
    if (!hm_check_seat(state, seat, error)) return false;
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    return !hm_is_out(state, seat) || hm_refuse(error, "player %d is out of the game", seat);
}

static void put_out(HmState *state, HmSeats seats) {
    for (; seats; seats &= seats - 1) hm_set(state, state->rules->player_out, __builtin_ctz(seats), 1);
}

/* A team that has never had a rival plays on, as in a game of everybody against the board. */
static bool crown_last_side(HmState *state, const char *detail, HmError *error) {
    HmSeats left = hm_seats_in_play(state);
    HmSeats rivals = 0;
    if (!left) return hm_state_finish(state, 0, "nobody is left", error);
    for (int seat = 1; seat <= state->seats; seat++)
        if (!hm_allied(state, __builtin_ctz(left), seat)) rivals |= hm_seat_bit(seat);
    return !rivals || (rivals & left) || hm_state_finish(state, left, detail, error);
}

static void stop_waiting_for(HmState *state, HmSeats seats, bool held) {
    static const HmScalar actors[] = {HM_MUST_ACT, HM_MAY_ACT, HM_ENDED};
    HmSeats awaited = seats_of(state, HM_MUST_ACT) & ~seats_of(state, HM_ENDED);
    for (int i = 0; i < HM_COUNT(actors); i++)
        hm_set_scalar(state, actors[i], (int32_t)(seats_of(state, actors[i]) & ~seats));
    bool is_sealed = state->rules->phases[hm_scalar(state, HM_PHASE)].mode == HM_MODE_SEALED;
    if (is_sealed && awaited && !(awaited & ~seats) && !held) hm_set_scalar(state, HM_STAGE, HM_STAGE_CLOSING);
}

static bool answer_by_chance(HmGame *game, int seat, HmError *error) {
    HmState *state = game->state;
    HmRandom random = {hm_dice_derive(state, hm_state_hash(state))};
    HmOrder order;
    HmPick pick;
    if (!hm_sample_step(game, &random, seat, &order, &pick, error)) return false;
    return pick != HM_PICK_ORDER || hm_flow_run(state, state->rules->orders[order.kind].apply, seat, &order, error);
}

/* The newest decision is settled as for a seat that has run out of time. */
static bool settle_decision(HmGame *game, int seat, HmError *error) {
    HmState *state = game->state;
    int index = hm_scalar(state, HM_DECISION_COUNT) - 1;
    HmHook timeout = hm_current_phase(state)->timeout;
    hm_drafts_expire(game);
    hm_set_scalar(state, HM_REVEALED, 1);
    bool ok = timeout ? hm_flow_run(state, timeout, seat, NULL, error)
                      : hm_game_can_end(game, seat, error) ||
                            (error->kind == HM_ERROR_INPUT && answer_by_chance(game, seat, error));
    hm_decision_excuse(state, index, hm_seat_bit(seat));
    return ok;
}

static bool run_on(HmGame *game, HmError *error) {
    hm_drafts_expire(game);
    bool ok = hm_flow_settle(game, error);
    hm_drafts_expire(game);
    return ok;
}

bool hm_pass_over_resigned(HmGame *game, HmError *error) {
    HmState *state = game->state;
    for (int count = 0; count < MOST_PASSED_OVER; count++) {
        if (hm_scalar(state, HM_OVER)) return true;
        HmSeats revived = game->resigned & hm_seats_in_play(state);
        put_out(state, revived);
        if (!crown_last_side(state, "nobody else is left", error)) return false;
        HmSeats asked = hm_can_act(state) & game->resigned;
        if (!revived && !asked && !hm_scalar(state, HM_OVER)) return true;
        if (!hm_scalar(state, HM_DECISION_COUNT))
            stop_waiting_for(state, asked, false);
        else if (asked && !settle_decision(game, __builtin_ctz(asked), error))
            return false;
        if (!run_on(game, error)) return false;
    }
    return hm_fail(error, HM_ERROR_SCRIPT, "%s goes on and on asking a player who has resigned", state->rules->id);
}

/* Each waiting order as its seat's number in a byte, and its text with a NUL. Its values may not outlast the hook. */
static void list_waiting_orders(const HmState *state, HmText *list) {
    HmOrder order;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);) {
        hm_waiting_order(&waiting, &order);
        hm_text_append(list, &(char){(char)waiting.seat}, 1);
        hm_order_format(state, &order, list);
        hm_text_append(list, "", 1);
    }
}

static bool give_again(HmGame *game, int seat, const char *text, HmError *error) {
    HmOrder order;
    HmJudge judge;
    if (!hm_game_parse_canonical(game, seat, text, &order, error) || !hm_judge_open(&judge, game, seat, error))
        return false;
    judge.explains = true;
    bool is_legal = hm_judge_start(&judge, &order) == HM_YES && hm_judge_whole(&judge, &order) == HM_YES;
    hm_judge_close(&judge);
    return is_legal && hm_draft_add_order(game, &order, error);
}

static void tell_of_dropped_order(HmState *state, int seat, const char *text, HmError *refusal) {
    hm_error_prefix(refusal, "has to do without the order '%.100s': ", text);
    hm_announce_seat(state, "dropped", seat, refusal->message, hm_seat_bit(seat));
}

/* Drops the orders that have become impossible. If there are none, the list stays as it was, with what can be undone.
 */
static bool check_waiting_orders(HmGame *game, const HmText *list, HmError *error) {
    HmState *state = game->state;
    int mark = state->journal.count;
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    bool are_all_kept = true;
    if (list->failed) return hm_out_of_memory(error);
    hm_set_scalar(state, HM_DECISION_COUNT, 0);
    hm_waiting_clear(state);
    hm_drafts_expire(game);
    for (size_t at = 0; at < list->length; at += strlen(list->chars + at) + 1) {
        int seat = (unsigned char)list->chars[at];
        const char *text = list->chars + at + 1;
        bool is_gone = game->resigned & hm_seat_bit(seat);
        if (!is_gone && give_again(game, seat, text, error)) continue;
        if (!is_gone && error->kind != HM_ERROR_INPUT) return false;
        if (!is_gone) tell_of_dropped_order(state, seat, text, error);
        are_all_kept = false;
    }
    if (are_all_kept && state->journal.on && !state->failed) hm_state_rollback(state, mark);
    hm_set_scalar(state, HM_DECISION_COUNT, decisions);
    return true;
}

/* Whoever the hook puts out, such as a partner, leaves together with the seat. */
static bool leave(HmGame *game, int seat, HmError *error) {
    HmState *state = game->state;
    HmHook hook = hm_private_rules(state->rules)->resign;
    HmSeats before = hm_seats_in_play(state);
    hm_announce_seat(state, "resign", seat, "resigns", HM_EVERYBODY);
    bool ok = hook || hm_put_out_with_followers(state, seat, error);
    put_out(state, hm_seat_bit(seat));
    ok = ok && hm_flow_run(state, hook, seat, NULL, error);
    put_out(state, hm_seat_bit(seat));
    game->resigned |= before & ~hm_seats_in_play(state);
    return ok && crown_last_side(state, "by resignation", error);
}

static bool resign(HmGame *game, int seat, bool held, HmError *error) {
    HmState *state = game->state;
    HmText orders = {0};
    hm_waiting_undo_all(state, seat);
    list_waiting_orders(state, &orders);
    bool ok = leave(game, seat, error) && (hm_scalar(state, HM_OVER) || check_waiting_orders(game, &orders, error));
    hm_text_free(&orders);
    stop_waiting_for(state, game->resigned, held);
    return ok && run_on(game, error);
}

bool hm_game_resign(HmGame *game, int seat, bool held, HmError *error) {
    HmSeats earlier = game->resigned;
    HmStep step;
    if (!hm_check_can_leave(game->state, seat, error)) return false;
    bool ok = hm_step_start(game, &step, HM_STEP_OPEN, error) && resign(game, seat, held, error);
    ok = hm_step_finish(game, &step, ok, error);
    if (ok)
        hm_undo_bar(game, "a player has resigned since");
    else
        game->resigned = earlier;
    return ok;
}

bool hm_game_agree_draw(HmGame *game, HmError *error) {
    HmStep step;
    bool ok = hm_step_start(game, &step, HM_STEP_OPEN, error) &&
              hm_state_finish(game->state, 0, "by agreement", error) && run_on(game, error);
    if (!hm_step_finish(game, &step, ok, error)) return false;
    hm_undo_bar(game, "a draw has been agreed since");
    return true;
}
