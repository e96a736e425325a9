/* A game's life, and the step of giving an order. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/look.h"
#include "hexmoot/utf8.h"
#include "play/judge.h"
#include "private/canonical.h"
#include "private/decisions.h"
#include "private/rules.h"
#include "private/voice.h"

HmGame *hm_game_new(HmState *state, HmError *error) {
    HmGame *game = calloc(1, sizeof *game);
    if (!game) {
        hm_state_free(state);
        hm_out_of_memory(error);
        return NULL;
    }
    game->state = state;
    state->journal.on = true;
    return game;
}

void hm_game_free(HmGame *game) {
    if (!game) return;
    for (int seat = 0; seat <= HM_MAX_SEATS; seat++) hm_state_free(game->drafts[seat]);
    hm_state_free(game->spare);
    hm_state_free(game->state);
    hm_ints_free(&game->stack);
    hm_ints_free(&game->witnesses);
    hm_memories_clear(&game->memories);
    free(game->undo_points);
    free(game);
}

HmState *hm_game_state(const HmGame *game) { return game->state; }

void hm_game_forget(HmGame *game) {
    hm_drafts_expire(game);
    hm_undo_bar(game, NULL);
}

void hm_game_play_recklessly(HmGame *game) {
    hm_game_forget(game);
    game->state->journal.on = false;
}

static bool set_up(HmGame *game, HmError *error) {
    HmState *state = game->state;
    hm_set_scalar(state, HM_STAGE, HM_STAGE_SET_UP);
    state->setting_up = true;
    bool ok = hm_flow_run(state, state->rules->handlers[HM_ON_SETUP], HM_REFEREE, NULL, error);
    state->setting_up = false;
    if (!ok || state->board) return ok;
    return hm_fail(error, HM_ERROR_SCRIPT, "%s has no board: call game:use_board in a \"setup\" handler",
                   state->rules->id);
}

/* The first step needs no journal, since there is nothing to go back to. `phase` is -1 for the rules' own set-up. */
static bool start(HmGame *game, int phase, int active, const HmAfterSetUp *after, HmError *error) {
    HmStep step;
    bool journalled = game->state->journal.on;
    hm_game_play_recklessly(game);
    if (game->state->rules->has_secrets) hm_memories_clear(&game->memories);
    game->memories.began_as_usual = phase < 0 && !game->state->has_map;
    bool ok = hm_step_start(game, &step, HM_STEP_BLIND, error) &&
              (phase < 0 ? set_up(game, error) : hm_flow_jump(game, phase, active, error));
    if (ok && after) ok = after->run(game->state, after->data, error);
    if (ok && hm_private_rules(game->state->rules)->fog.remembers) hm_fog_begin(game->state);
    ok = hm_step_finish(game, &step, ok && hm_flow_settle(game, error), error);
    hm_game_forget(game);
    game->state->journal.on = journalled;
    return ok;
}

bool hm_game_begin(HmGame *game, HmError *error) { return start(game, -1, 0, NULL, error); }

bool hm_game_begin_with(HmGame *game, HmAfterSetUp after, HmError *error) { return start(game, -1, 0, &after, error); }

bool hm_game_resume(HmGame *game, int phase, int active, HmError *error) {
    return start(game, phase, active, NULL, error);
}

/* `canonical` gets the text that was read. */
static bool parse_by_hook(HmState *view, int seat, const char *text, HmText *canonical, HmOrder *order,
                          HmError *error) {
    const HmRules *rules = view->rules;
    HmText words = {0};
    hm_tidy_words(&words, text);
    HmCall call = {.hook = rules->parse, .state = view, .seat = seat, .text = hm_text_string(&words)};
    HmVoice voice = hm_voice_set(view->rules, HM_VOICE_ALOUD);
    bool ok = rules->script->text(rules->script_self, &call, canonical, error);
    hm_voice_set(view->rules, voice);
    hm_text_free(&words);
    if (!canonical->length) hm_text_add(canonical, text);
    return ok && (canonical->failed ? hm_out_of_memory(error)
                                    : hm_order_parse(view, seat, hm_text_string(canonical), order, error));
}

static bool parse_typed(HmState *view, int seat, const char *text, HmOrder *order, HmError *error) {
    if (!view->rules->parse) return hm_order_parse(view, seat, text, order, error);
    HmText canonical = {0};
    bool ok = parse_by_hook(view, seat, text, &canonical, order, error);
    hm_text_free(&canonical);
    return ok;
}

typedef bool Parser(HmState *view, int seat, const char *text, HmOrder *order, HmError *error);

static bool parse_with(Parser *parse, HmGame *game, int seat, const char *text, HmOrder *order, HmError *error) {
    HmJudge judge;
    hm_rules_begin_step(game->state->rules);
    if (!hm_check_seat(game->state, seat, error) || !hm_judge_open(&judge, game, seat, error)) return false;
    bool ok = parse(judge.view, seat, text, order, error);
    hm_judge_close(&judge);
    return ok;
}

static bool take_tried(const HmGame *game, int seat, const char *text) {
    HmPrivateRules *rules = hm_private_rules(game->state->rules);
    bool is_same = seat && rules->tried.turn == hm_scalar(game->state, HM_TURN) &&
                   rules->tried.phase == hm_scalar(game->state, HM_PHASE) && rules->tried.seat == seat &&
                   strcmp(hm_text_string(&rules->tried.typed), text) == 0;
    if (is_same) rules->tried.seat = 0;
    return is_same;
}

bool hm_game_parse(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error) {
    if (!take_tried(game, seat, text)) return parse_with(parse_typed, game, seat, text, order, error);
    const HmText *canonical = &hm_private_rules(game->state->rules)->tried.canonical;
    return parse_with(hm_order_parse, game, seat, hm_text_string(canonical), order, error);
}

static bool parse_and_note(HmState *view, int seat, const char *text, HmOrder *order, HmError *error) {
    HmText canonical = {0}, *noted = &hm_private_rules(view->rules)->tried.canonical;
    bool ok = parse_by_hook(view, seat, text, &canonical, order, error);
    hm_text_free(ok ? noted : &canonical);
    if (ok) *noted = canonical;
    return ok;
}

bool hm_game_try_parse(HmGame *game, int seat, const char *text, HmError *error) {
    HmPrivateRules *rules = hm_private_rules(game->state->rules);
    HmOrder order;
    if (!rules->rules.parse) return hm_game_parse(game, seat, text, &order, error);
    if (!parse_with(parse_and_note, game, seat, text, &order, error)) return false;
    hm_text_clear(&rules->tried.typed);
    hm_text_add(&rules->tried.typed, text);
    rules->tried.turn = hm_scalar(game->state, HM_TURN);
    rules->tried.phase = hm_scalar(game->state, HM_PHASE);
    rules->tried.seat = rules->tried.typed.failed ? 0 : seat;
    return true;
}

bool hm_game_parse_canonical(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error) {
    return parse_with(hm_order_parse, game, seat, text, order, error);
}

bool hm_game_parse_either(HmGame *game, int seat, const char *text, HmOrder *order, HmError *error) {
    if (hm_game_parse_canonical(game, seat, text, order, error)) return true;
    return game->state->rules->parse && error->kind == HM_ERROR_INPUT && hm_game_parse(game, seat, text, order, error);
}

/* Where there are secrets an order's own words could give one away, so only the seat's side hears them, unless it is
 * public. */
__attribute__((noinline)) static bool announce(HmGame *game, const HmOrder *order, HmError *error) {
    HmState *state = game->state;
    HmText text = {0};
    bool ok = hm_look_seat_name(state, order->seat, &text, error);
    hm_text_add(&text, ": ");
    hm_order_format(state->rules->has_secrets ? game->drafts[order->seat] : state, order, &text);
    HmEvent event = hm_event("order");
    event.seat = order->seat;
    event.amount = state->rules->orders[order->kind].narrated;
    event.text = hm_text_string(&text);
    bool is_secret = state->rules->has_secrets && !state->rules->orders[order->kind].is_public;
    for (int seat = HM_PUBLIC; seat <= HM_MAX_SEATS && is_secret; seat++)
        if (seat > state->seats || !hm_allied(state, order->seat, seat)) event.audience &= ~hm_seat_bit(seat);
    hm_emit(state, event);
    hm_text_free(&text);
    return ok;
}

__attribute__((always_inline)) static inline bool carry_out(HmGame *game, const HmOrder *order, HmError *error) {
    HmState *state = game->state;
    int decisions = hm_scalar(state, HM_DECISION_COUNT);
    if (state->log && !announce(game, order, error)) return false;
    if (!decisions) hm_set_scalar(state, HM_ORDERS_GIVEN, hm_scalar(state, HM_ORDERS_GIVEN) + 1);
    if (!hm_flow_run(state, state->rules->orders[order->kind].apply, order->seat, order, error)) return false;
    if (decisions) hm_decision_excuse(state, decisions - 1, hm_seat_bit(order->seat));
    return true;
}

static bool note_what_was_revealed(HmGame *game, int seat, HmError *error) {
    bool outgrown;
    if (!hm_draft_is_outgrown(game, seat, &outgrown, error)) return false;
    if (outgrown) hm_set_scalar(game->state, HM_REVEALED, 1);
    return true;
}

/* Who is asked, and who is not, tells of their cards. */
static bool has_probed_others(const HmGame *game, int seat) {
    for (HmSeats left = game->probed; left; left &= left - 1)
        if (!hm_allied(game->state, seat, __builtin_ctz(left))) return true;
    return false;
}

__attribute__((noinline)) static bool submit_at_once(HmGame *game, const HmOrder *order, HmError *error) {
    HmState *state = game->state;
    bool has_secrets = state->rules->has_secrets;
    HmStep step;
    game->probed = 0;
    bool ok = hm_step_start(game, &step, HM_STEP_OPEN, error) &&
              (!has_secrets || hm_draft_of(game, order->seat, error)) && carry_out(game, order, error) &&
              (!has_secrets || note_what_was_revealed(game, order->seat, error)) && hm_flow_settle(game, error);
    hm_drafts_expire(game);
    if (!hm_step_finish(game, &step, ok, error)) return false;
    if (!state->journal.on) return true;
    if (hm_scalar(state, HM_REVEALED) || (has_secrets && has_probed_others(game, order->seat)))
        hm_undo_bar(game, "an order that rolls dice or reveals something is final");
    else if (hm_current_phase(state)->mode == HM_MODE_SEALED)
        hm_undo_bar(game, NULL);
    else
        hm_undo_keep(game, &step, order->seat);
    return true;
}

/* Without a journal or a log, as in a simulation, a step has nothing to keep, tell or take back. */
static bool submit_unwatched(HmGame *game, const HmOrder *order, HmError *error) {
    hm_rules_begin_step(game->state->rules);
    bool ok = carry_out(game, order, error) && hm_flow_settle(game, error);
    hm_drafts_expire(game);
    return ok;
}

__attribute__((noinline)) static bool leave_waiting(HmGame *game, const HmOrder *order, HmError *error) {
    HmStep step;
    HmVoice voice = hm_voice_raise(game->state->rules);
    bool ok = hm_step_start(game, &step, HM_STEP_BLIND, error) && hm_draft_add_order(game, order, error);
    hm_voice_set(game->state->rules, voice);
    if (!hm_step_finish(game, &step, ok, error)) return false;
    hm_undo_bar(game, NULL);
    return true;
}

bool hm_game_submit_sampled(HmGame *game, const HmOrder *order, HmError *error) {
    const HmState *state = game->state;
    if (hm_current_phase(state)->mode == HM_MODE_SEALED) return leave_waiting(game, order, error);
    return state->journal.on || state->log ? submit_at_once(game, order, error) : submit_unwatched(game, order, error);
}

bool hm_game_submit(HmGame *game, const HmOrder *order, HmError *error) {
    hm_private_rules(game->state->rules)->tried.seat = 0;
    HmJudge judge;
    hm_rules_begin_step(game->state->rules);
    if (!hm_check_can_act(game->state, order->seat, error) || !hm_judge_open(&judge, game, order->seat, error))
        return false;
    judge.explains = true;
    HmVoice voice = hm_voice_raise(game->state->rules);
    bool legal = hm_judge_start(&judge, order) == HM_YES && hm_judge_whole(&judge, order) == HM_YES;
    hm_voice_set(game->state->rules, voice);
    hm_judge_close(&judge);
    return legal && hm_game_submit_sampled(game, order, error);
}

/* Kept out of the journal, so that undoing an earlier order leaves the rolls waiting. No such order has used any. */
bool hm_game_give_dice(HmGame *game, const int32_t *rolls, int count, HmError *error) {
    HmState *state = game->state;
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    bool journalled = state->journal.on;
    state->journal.on = false;
    bool ok = hm_dice_give(state, rolls, count, error);
    state->journal.on = journalled;
    return ok;
}
