/* What the engine does between orders: a machine whose stage is in the state, so that it can stop at any decision. */
#include <stdio.h>

#include "hexmoot/look.h"
#include "play/filters.h"
#include "play/idle.h"
#include "play/play.h"
#include "private/decisions.h"
#include "private/rules.h"
#include "state/waiting.h"

enum { MOST_STAGES_UNATTENDED = 1000000, STAGES_IN_A_PHASE = 3 };

static inline void set_stage(HmState *state, HmStage stage) { hm_set_scalar(state, HM_STAGE, (int32_t)stage); }

static const HmPhase *phase_of(const HmState *state) { return &state->rules->phases[hm_scalar(state, HM_PHASE)]; }

static int active_seat(const HmState *state) {
    return hm_scalar(state, HM_ACTIVE) ? hm_scalar(state, HM_ACTIVE) : HM_REFEREE;
}

static bool run_hook(HmState *state, const HmCall *call, HmError *error) {
    return !call->hook || state->rules->script->run(state->rules->script_self, call, error);
}

/* Whether the hook that has just run asked to end the phase. */
static bool take_ending(HmState *state) {
    bool ends = hm_scalar(state, HM_ENDING);
    if (ends) hm_set_scalar(state, HM_ENDING, 0);
    return ends;
}

bool hm_flow_heed(HmState *state, HmError *error) {
    int stage = hm_scalar(state, HM_STAGE);
    if (take_ending(state) && (stage == HM_STAGE_OPEN || stage == HM_STAGE_ENTERED)) set_stage(state, HM_STAGE_CLOSING);
    return !state->failed || hm_out_of_memory(error);
}

static inline bool run_handlers(HmState *state, HmMoment moment, HmError *error) {
    return hm_flow_run(state, state->rules->handlers[moment], HM_REFEREE, NULL, error);
}

__attribute__((always_inline)) static inline void set_actors(HmState *state, HmSeats must, HmSeats may) {
    hm_set_scalar(state, HM_MUST_ACT, (int32_t)must);
    hm_set_scalar(state, HM_MAY_ACT, (int32_t)may);
    hm_set_scalar(state, HM_ENDED, 0);
}

__attribute__((noinline)) static void announce_turn(HmState *state) {
    char text[32];
    (void)snprintf(text, sizeof text, "%s %d", state->rules->looks.turn_label, hm_scalar(state, HM_TURN));
    HmEvent event = hm_event("turn");
    event.text = text;
    hm_emit(state, event);
}

static inline bool start_turn(HmState *state, HmError *error) {
    set_stage(state, HM_STAGE_NEW_TURN);
    if (state->rules->has_units) hm_units_compact(state);
    if (state->log) announce_turn(state);
    return run_handlers(state, HM_ON_TURN_START, error);
}

static bool start_next_turn(HmState *state, HmError *error) {
    if (hm_is_out(state, 1) && !hm_seats_in_play(state)) return hm_state_finish(state, 0, "nobody is left", error);
    if (hm_scalar(state, HM_TURN) == INT32_MAX) return hm_state_finish(state, 0, "there are no more turns", error);
    hm_set_scalar(state, HM_TURN, hm_scalar(state, HM_TURN) + 1);
    return start_turn(state, error);
}

__attribute__((always_inline)) static inline void move_to(HmState *state, const HmPlace *place) {
    hm_set_scalar(state, HM_PHASE, place->phase);
    hm_set_scalar(state, HM_ACTIVE, place->seat);
    hm_set_scalar(state, HM_STEP, place->step);
    hm_set_scalar(state, HM_ORDERS_GIVEN, 0);
}

static inline bool find_next_place(HmGame *game, HmPlace *place, HmError *error) {
    const HmState *state = game->state;
    HmPlace next = hm_place_after(state, *place);
    if (state->rules->sequence ||
        (next.phase >= 0 && (state->rules->phases[next.phase].when || hm_place_is_void(state, &next))))
        return hm_sequence_next(game, place, error);
    *place = next;
    return true;
}

static inline bool enter_next_phase(HmGame *game, HmPlace place, HmError *error) {
    HmState *state = game->state;
    if (!find_next_place(game, &place, error)) return false;
    if (place.phase < 0) {
        set_stage(state, HM_STAGE_TURN_ENDED);
        return run_handlers(state, HM_ON_TURN_END, error);
    }
    move_to(state, &place);
    set_stage(state, HM_STAGE_ENTERED);
    return hm_flow_run(state, phase_of(state)->enter, active_seat(state), NULL, error);
}

static inline bool find_actors(HmState *state, HmError *error) {
    const HmRules *rules = state->rules;
    const HmPhase *phase = phase_of(state);
    HmSeats active = phase->mode == HM_MODE_IN_TURN ? hm_seat_bit(hm_scalar(state, HM_ACTIVE)) : 0;
    HmSeats must = phase->mode == HM_MODE_SEALED ? hm_seats_in_play(state) : active;
    HmSeats may = 0;
    if (phase->seats && phase->mode != HM_MODE_AUTO) {
        HmCall call = {.hook = phase->seats, .state = state, .seat = active_seat(state)};
        if (!rules->script->seats(rules->script_self, &call, &must, &may, error)) return false;
    }
    must |= active;
    set_actors(state, must, may & ~must);
    set_stage(state, must ? HM_STAGE_OPEN : HM_STAGE_CLOSING);
    return true;
}

/* Another phase may yet have orders, so a go that is passed over is a stalemate only after a whole turn of them. */
static bool has_stalled(const HmGame *game) {
    const HmState *state = game->state;
    return hm_private_rules(state->rules)->stalemate && phase_of(state)->mode == HM_MODE_IN_TURN &&
           hm_scalar(state, HM_TURN) - game->waited_in_turn > 1;
}

static bool break_stall(HmGame *game, HmError *error) {
    HmState *state = game->state;
    game->waited_in_turn = hm_scalar(state, HM_TURN);
    set_stage(state, HM_STAGE_ENTERED); /* so the go opens again, on what the hook has changed */
    return hm_flow_run(state, hm_private_rules(state->rules)->stalemate, HM_REFEREE, NULL, error);
}

/* A seat with nothing to order is not waited for. */
__attribute__((noinline)) static bool pass_over_idle_seats(HmGame *game, HmError *error) {
    HmState *state = game->state;
    HmSeats must = (HmSeats)hm_scalar(state, HM_MUST_ACT);
    HmSeats busy = 0;
    for (int seat = 1; seat <= state->seats; seat++) {
        bool any = false;
        if ((must & hm_seat_bit(seat)) && !hm_legal_any(game, seat, &any, error)) return false;
        if (any) busy |= hm_seat_bit(seat);
    }
    if (!busy && has_stalled(game)) return break_stall(game, error);
    if (!busy) set_stage(state, HM_STAGE_CLOSING);
    if (phase_of(state)->mode == HM_MODE_SEALED) hm_set_scalar(state, HM_MUST_ACT, (int32_t)busy);
    return true;
}

static bool open_phase(HmGame *game, HmError *error) {
    if (!find_actors(game->state, error)) return false;
    if (!phase_of(game->state)->skip_idle) return true;
    game->owes_check = game->defers_checks && hm_go_may_be_idle(game->state);
    return game->owes_check || pass_over_idle_seats(game, error);
}

static bool has_orders_to_apply(const HmState *state) {
    for (int kind = 0; kind < state->rules->order_count; kind++)
        if ((phase_of(state)->order_kinds >> kind & 1) && state->rules->orders[kind].apply) return true;
    return false;
}

/* Seat by seat, so that who ordered first does not matter. */
__attribute__((noinline)) static bool apply_waiting_orders(HmState *state, HmError *error) {
    if (!has_orders_to_apply(state)) return true;
    HmOrder order;
    for (int seat = 1; seat <= state->seats; seat++) {
        for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting) && !hm_scalar(state, HM_OVER);) {
            HmHook apply = state->rules->orders[waiting.kind].apply;
            if (waiting.seat != seat || !apply) continue;
            hm_waiting_order(&waiting, &order);
            if (!hm_flow_run(state, apply, seat, &order, error)) return false;
        }
    }
    return true;
}

static bool close_phase(HmState *state, HmError *error) {
    const HmPhase *phase = phase_of(state);
    set_stage(state, HM_STAGE_CLOSED);
    set_actors(state, 0, 0);
    if (phase->mode != HM_MODE_SEALED) return hm_flow_run(state, phase->resolve, active_seat(state), NULL, error);

    hm_set_scalar(state, HM_REVEALED, 1);
    if (!apply_waiting_orders(state, error)) return false;
    if (!hm_scalar(state, HM_OVER) && !hm_flow_run(state, phase->resolve, HM_REFEREE, NULL, error)) return false;
    hm_waiting_clear(state);
    return true;
}

static bool go_is_over(const HmState *state) {
    const HmPhase *phase = phase_of(state);
    if (phase->mode != HM_MODE_IN_TURN) return false;
    if (phase->order_limit && hm_scalar(state, HM_ORDERS_GIVEN) >= phase->order_limit) return true;
    return hm_is_out(state, hm_scalar(state, HM_ACTIVE));
}

/* A decision's `enter` may settle it for the seat, and it lapses if the seat has no possible answer. */
static bool enter_decision(HmGame *game, int index, int seat, bool *is_asked, HmError *error) {
    HmState *state = game->state;
    HmHook enter = state->rules->phases[hm_decision_at(state, index).phase].enter;
    if (!run_hook(state, &(HmCall){.hook = enter, .state = state, .seat = seat}, error)) return false;
    *is_asked = !take_ending(state);
    if (state->failed) return hm_out_of_memory(error);
    bool is_newest = hm_scalar(state, HM_DECISION_COUNT) == index + 1;
    return !*is_asked || !is_newest || hm_legal_any(game, seat, is_asked, error);
}

static bool is_always_asked(const HmRules *rules, const HmPhase *phase) {
    for (int index = 0; !phase->enter && index < rules->order_count; index++) {
        const HmOrderKind *kind = &rules->orders[index];
        if ((phase->order_kinds >> index & 1) && !kind->arg_count && !kind->available && !kind->check) return true;
    }
    return false;
}

/* The newest decision is about to be asked. */
__attribute__((noinline)) static bool begin_decision(HmGame *game, int index, HmError *error) {
    HmDecision decision = hm_decision_at(game->state, index);
    const HmRules *rules = game->state->rules;
    if (rules->has_piles && !is_always_asked(rules, &rules->phases[decision.phase]))
        game->probed |= hm_decision_seats(decision);
    decision.begun = 1;
    hm_decision_put(game->state, index, decision);
    for (HmSeats left = hm_decision_seats(decision); left;) {
        HmSeats seat = hm_seat_bit(__builtin_ctz(left));
        bool is_asked;
        if (!enter_decision(game, index, __builtin_ctz(left), &is_asked, error)) return false;
        left &= ~seat & hm_decision_excuse(game->state, index, is_asked ? 0 : seat);
    }
    return true;
}

__attribute__((noinline)) static bool finish_game(HmState *state, HmError *error) {
    set_stage(state, HM_STAGE_OPEN);
    set_actors(state, 0, 0);
    hm_set_scalar(state, HM_DECISION_COUNT, 0);
    hm_waiting_clear(state);
    if (!run_handlers(state, HM_ON_GAME_END, error)) return false;
    if (!state->log) return true;

    HmText text = {0};
    bool ok = hm_look_result(state, &text, error);
    HmEvent event = hm_event("result");
    event.text = hm_text_string(&text);
    hm_emit(state, event);
    hm_text_free(&text);
    return ok;
}

static inline bool is_held_up(const HmState *state) {
    return state->failed | hm_scalar(state, HM_OVER) | hm_scalar(state, HM_DECISION_COUNT);
}

/* Runs stages in their usual order, to the next phase's opening at most, for as long as nothing holds the game up. */
static inline bool run_in_order(HmGame *game, HmError *error) {
    HmState *state = game->state;
    int stage = hm_scalar(state, HM_STAGE);
    if (stage == HM_STAGE_OPEN || stage == HM_STAGE_CLOSING) {
        if (!close_phase(state, error)) return false;
        if (is_held_up(state)) return true;
    }
    if (hm_scalar(state, HM_STAGE) == HM_STAGE_CLOSED) {
        HmPlace here = {hm_scalar(state, HM_PHASE), hm_scalar(state, HM_ACTIVE), hm_scalar(state, HM_STEP)};
        if (!enter_next_phase(game, here, error)) return false;
        if (is_held_up(state)) return true;
    }
    stage = hm_scalar(state, HM_STAGE);
    if (stage == HM_STAGE_TURN_ENDED || stage == HM_STAGE_SET_UP) {
        if (!(stage == HM_STAGE_SET_UP ? start_turn(state, error) : start_next_turn(state, error))) return false;
        if (is_held_up(state)) return true;
    }
    if (hm_scalar(state, HM_STAGE) == HM_STAGE_NEW_TURN) {
        if (!enter_next_phase(game, (HmPlace){.phase = -1}, error)) return false;
        if (is_held_up(state)) return true;
    }
    return hm_scalar(state, HM_STAGE) != HM_STAGE_ENTERED || open_phase(game, error);
}

__attribute__((noinline, flatten)) static bool run_stages(HmGame *game, HmError *error) {
    HmState *state = game->state;
    game->waited_in_turn = hm_scalar(state, HM_TURN);
    for (int stages = 0; stages < MOST_STAGES_UNATTENDED;) {
        int decisions = hm_scalar(state, HM_DECISION_COUNT);
        stages += decisions ? 1 : STAGES_IN_A_PHASE;
        if (state->failed) return hm_out_of_memory(error);
        if (hm_scalar(state, HM_OVER)) return finish_game(state, error);
        if (decisions && hm_decision_at(state, decisions - 1).begun) return true;
        if (!decisions && hm_scalar(state, HM_STAGE) == HM_STAGE_OPEN && !go_is_over(state)) return true;
        if (!(decisions ? begin_decision(game, decisions - 1, error) : run_in_order(game, error))) return false;
    }
    return hm_fail(error, HM_ERROR_SCRIPT,
                   "%s goes on and on without anybody having to act: the rules need to end the game", state->rules->id);
}

static bool has_order(HmGame *game, int seat, bool *any, HmError *error) {
    const HmState *state = game->state;
    const HmArg *arg = phase_of(state)->sole_hex;
    if (!arg) return hm_legal_any(game, seat, any, error);
    for (HmHex hex = 0; hex < state->board->size && !*any; hex++)
        *any = hm_hex_passes(state, arg, seat, hex) && hm_board_has(state->board, hex);
    return true;
}

__attribute__((noinline)) static bool search_for_stalemate(HmGame *game, HmError *error) {
    HmState *state = game->state;
    HmHook hook = hm_private_rules(state->rules)->stalemate;
    bool any = false;
    for (HmSeats left = hm_seats_in_play(state); left && !any; left &= left - 1)
        if (!has_order(game, __builtin_ctz(left), &any, error)) return false;
    return any || (hm_flow_run(state, hook, HM_REFEREE, NULL, error) && run_stages(game, error));
}

static inline bool check_stalemate(HmGame *game, HmError *error) {
    const HmState *state = game->state;
    if (!hm_private_rules(state->rules)->stalemate || hm_scalar(state, HM_OVER)) return true;
    const HmPhase *phase = hm_current_phase(state);
    if (phase->mode != HM_MODE_IN_TURN) return true;
    game->owes_check = game->defers_checks && !phase->sole_hex;
    return game->owes_check || search_for_stalemate(game, error);
}

bool hm_flow_check_stalemate(HmGame *game, HmError *error) { return check_stalemate(game, error); }

bool hm_flow_make_owed_check(HmGame *game, HmError *error) {
    if (!game->owes_check) return true;
    game->owes_check = false;
    hm_rules_begin_step(game->state->rules);
    bool ok = hm_private_rules(game->state->rules)->stalemate
                  ? search_for_stalemate(game, error)
                  : pass_over_idle_seats(game, error) && run_stages(game, error);
    hm_drafts_expire(game);
    return ok;
}

static inline bool is_last_go_of_turn(const HmState *state) {
    const HmPhase *phase = phase_of(state);
    return phase->has_bare_goes && hm_scalar(state, HM_PHASE) == state->rules->phase_count - 1 &&
           hm_scalar(state, HM_ACTIVE) == state->seats && hm_scalar(state, HM_ORDERS_GIVEN) >= phase->order_limit &&
           hm_scalar(state, HM_STAGE) == HM_STAGE_OPEN && !is_held_up(state);
}

/* Between two bare goes, only the stages that end and start the turn have anything to do. Whatever is unusual after
 * either is left to run_stages. */
__attribute__((noinline, flatten)) static bool pass_turn(HmGame *game, HmError *error) {
    HmState *state = game->state;
    set_actors(state, 0, 0);
    set_stage(state, HM_STAGE_TURN_ENDED);
    if (!run_handlers(state, HM_ON_TURN_END, error)) return false;
    if (!is_held_up(state) && !start_next_turn(state, error)) return false;
    if (is_held_up(state) || !state->rules->phases[0].has_bare_goes || hm_is_out(state, 1))
        return run_stages(game, error);
    move_to(state, &(HmPlace){.seat = 1});
    hm_set_scalar(state, HM_MUST_ACT, (int32_t)hm_seat_bit(1));
    set_stage(state, HM_STAGE_OPEN);
    return true;
}

__attribute__((noinline)) static bool check_and_observe(HmGame *game, HmError *error) {
    return check_stalemate(game, error) && hm_fog_observe(game->state, error);
}

static inline bool round_off(HmGame *game, HmError *error) {
    const HmPrivateRules *rules = hm_private_rules(game->state->rules);
    if (!rules->has_work_after_steps) return true;
    return rules->fog.remembers ? check_and_observe(game, error) : check_stalemate(game, error);
}

bool hm_flow_settle(HmGame *game, HmError *error) {
    HmState *state = game->state;
    return (hm_flow_pass_go(state, phase_of(state)) ||
            (is_last_go_of_turn(state) ? pass_turn(game, error) : run_stages(game, error))) &&
           round_off(game, error);
}

static bool choose_active(const HmState *state, HmPlace *place, HmError *error) {
    HmSeats in_play = hm_seats_in_play(state);
    if (!place->seat && in_play) place->seat = __builtin_ctz(in_play);
    if (!hm_check_seat(state, place->seat, error)) return hm_error_prefix(error, "active: ");
    return !hm_is_out(state, place->seat) || hm_refuse(error, "active: player %d is out of the game", place->seat);
}

bool hm_flow_jump(HmGame *game, int phase, int active, HmError *error) {
    HmState *state = game->state;
    const HmPhase *declared = &state->rules->phases[phase];
    HmPlace place = {phase, declared->mode == HM_MODE_IN_TURN ? active : 0, 0};
    if (declared->mode == HM_MODE_DECISION)
        return hm_refuse(error, "play cannot start in '%s', which is a decision within another phase", declared->name);
    if (declared->mode == HM_MODE_IN_TURN && !choose_active(state, &place, error)) return false;
    move_to(state, &place);
    if (!run_handlers(state, HM_ON_POSITION, error) || !hm_sequence_locate(game, &place, error)) return false;
    move_to(state, &place);
    return find_actors(state, error);
}
