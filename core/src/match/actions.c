/* The steps that people and bots take in a match. */
#include "match/actions.h"

#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/legal.h"
#include "hexmoot/utf8.h"
#include "private/canonical.h"
#include "private/strings.h"
#include "private/stuck.h"
#include "private/weights_check.h"
#include "store/values.h"

bool hm_match_is_command(const HmMatch *match, const char *typed, const char *command) {
    const char *word;
    size_t length = hm_next_word(&typed, &word);
    return hm_word_is(word, length, command) && !hm_next_word(&typed, &word) &&
           hm_rules_order(hm_match_rules(match), command, NULL) < 0;
}

/* The record gets the canonical text, whatever shorthand was typed. */
bool hm_match_step_give(HmMatchStep *step, const HmOrder *order, HmError *error) {
    const HmState *draft = hm_game_draft(step->current->game, order->seat, error);
    if (!draft) return false;
    HmText text = {0};
    hm_order_format(draft, order, &text);
    json_t *line = hm_seat_line("order", order->seat);
    hm_json_put(&line, "text", text.failed ? NULL : json_string(hm_text_string(&text)));
    if (draft->rules->parse) hm_json_put(&line, "parsed", json_true());
    hm_text_free(&text);
    return hm_match_step_do_order(step, line, order, error);
}

bool hm_match_step_order(HmMatchStep *step, int seat, const char *typed, HmError *error) {
    HmOrder order;
    if (hm_match_is_command(step->match, typed, "undo"))
        return hm_match_step_do(step, hm_seat_line("undo", seat), error);
    return hm_match_check_seat(step->match, seat, error) &&
           hm_game_parse(step->current->game, seat, typed, &order, error) && hm_match_step_give(step, &order, error);
}

bool hm_match_order(HmMatch *match, int seat, const char *text, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && hm_match_step_order(&step, seat, text, error);
    return hm_match_step_finish(&step, ok, error);
}

bool hm_match_step_order_canonical(HmMatchStep *step, int seat, const char *text, HmError *error) {
    HmOrder order;
    return hm_match_check_seat(step->match, seat, error) &&
           hm_game_parse_canonical(step->current->game, seat, text, &order, error) &&
           hm_match_step_give(step, &order, error);
}

bool hm_match_submit_canonical(HmMatch *match, int seat, const char *text, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && hm_match_step_order_canonical(&step, seat, text, error);
    return hm_match_step_finish(&step, ok, error);
}

/* Values mean something only under the rules and on the board that they were chosen for, and beginning a step reads
 * what other programs have done to the game. */
static bool begin_for_order(HmMatchStep *step, HmMatch *match, const HmOrder *order, HmError *error) {
    HmPackageSet *packages = hm_package_set_retain(hm_match_rules(match)->packages);
    int cols = hm_game_state(hm_match_game(match))->board->cols;
    int64_t version = hm_match_version(match);
    bool ok = hm_match_step_begin(step, match, error) && hm_match_check_seat(match, order->seat, error);
    bool is_same =
        hm_match_rules(match)->packages == packages && hm_game_state(hm_match_game(match))->board->cols == cols;
    hm_package_set_release(packages);
    if (!ok || version == hm_match_version(match)) return ok;
    return is_same ? hm_legal_explain(hm_match_game(match), order, error)
                   : hm_refuse(error, "another program has changed the rules or the map: give the order again");
}

bool hm_match_submit(HmMatch *match, const HmOrder *order, HmError *error) {
    HmMatchStep step;
    bool ok = begin_for_order(&step, match, order, error) && hm_match_step_give(&step, order, error);
    return hm_match_step_finish(&step, ok, error);
}

/* A partner's "end" line only finishes its own part, so it is refused here. */
bool hm_match_end(HmMatch *match, int seat, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && hm_match_check_seat(match, seat, error) &&
              (!hm_is_partner(hm_game_state(hm_match_game(match)), seat) ||
               hm_game_can_end(hm_match_game(match), seat, error)) &&
              hm_match_step_do(&step, hm_seat_line("end", seat), error);
    return hm_match_step_finish(&step, ok, error);
}

bool hm_match_finish(HmMatch *match, int seat, HmError *error) {
    return hm_match_take_step(match, hm_seat_line("end", seat), error);
}

bool hm_match_reopen(HmMatch *match, int seat, HmError *error) {
    return hm_match_take_step(match, hm_seat_line("reopen", seat), error);
}

bool hm_match_can_undo(HmMatch *match, int seat, HmError *error) {
    return hm_match_check_playable(match, error) && hm_match_check_seat(match, seat, error) &&
           hm_game_can_undo(hm_match_game(match), seat, hm_match_bots(match) & ~hm_seat_bit(seat), error);
}

bool hm_match_undo(HmMatch *match, int seat, HmError *error) {
    return hm_match_take_step(match, hm_seat_line("undo", seat), error);
}

bool hm_match_dice(HmMatch *match, const int32_t *rolls, int count, HmError *error) {
    if (count > HM_MAX_GIVEN_DICE) return hm_refuse(error, "%d rolls are past the limit of 65,536", count);
    return hm_match_take_step(match, hm_numbers_line("dice", "rolls", rolls, count), error);
}

bool hm_match_set_player(HmMatch *match, int seat, HmPlayerKind kind, HmError *error) {
    if (!hm_check_weights(hm_match_rules(match), &kind, 1, error)) return false;
    json_t *line = hm_seat_line("player", seat);
    hm_json_put(&line, "player", json_string(hm_player_kind_names[kind]));
    return hm_match_take_step(match, line, error);
}

/* Every bot of a match asks for this before it thinks. */
bool hm_match_bot_seed(HmMatch *match, int seat, uint64_t *seed, HmError *error) {
    if (!hm_match_check_seat(match, seat, error) || !hm_match_recall(match, error)) return false;
    *seed = hm_dice_derive(hm_game_state(hm_match_game(match)),
                           (uint64_t)match->replay.current.roster.actions[seat] << 8 | (uint64_t)seat);
    return true;
}

static bool follow_plan(HmMatchStep *step, int seat, const HmBotPlan *plan, HmError *error) {
    HmText orders = {0};
    hm_text_add(&orders, hm_text_string(&plan->orders));
    bool ok = !(orders.failed || plan->orders.failed) || hm_out_of_memory(error);
    for (char *rest = orders.chars; ok && rest;) {
        const char *text = hm_split(&rest, "\n");
        HmOrder order;
        ok = !*text || (hm_match_check_seat(step->match, seat, error) &&
                        hm_game_parse_either(step->current->game, seat, text, &order, error) &&
                        hm_match_step_give(step, &order, error));
    }
    hm_text_free(&orders);
    bool holds = step->holds_sealed && hm_is_sealed(hm_game_state(step->current->game));
    return ok && (!plan->ends || hm_match_step_do(step, hm_seat_line(holds ? "ready" : "end", seat), error));
}

bool hm_match_follow_plan(HmMatch *match, int seat, const HmBotPlan *plan, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && follow_plan(&step, seat, plan, error);
    return hm_match_step_finish(&step, ok, error);
}

/* A decision does not part one go from the next. */
static bool can_go_on(const HmState *state, int seat, const HmGoId *go) {
    HmGoId now = hm_current_go(state);
    now.decider = go->decider;
    return (hm_can_act(state) & hm_seat_bit(seat)) && hm_same_go(*go, now);
}

bool hm_match_step_play_bot(HmMatchStep *step, int seat, HmPlayerKind level, HmError *error) {
    HmMatch *match = step->match;
    if (level == HM_HUMAN) return hm_refuse(error, "'human' is not a level of bot (try random, easy, bot, hard)");
    if (!hm_match_check_seat(match, seat, error)) return false;
    const HmState *state = hm_game_state(hm_match_game(match));
    HmGoId go = hm_current_go(state);
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    if (!can_go_on(state, seat, &go)) return hm_refuse(error, "the game is not waiting for player %d", seat);

    bool ok = true;
    HmStuckWatch stuck = {0};
    for (bool done = false; ok && !done && can_go_on(state, seat, &go);) {
        HmBotTask task = {.level = level, .seat = seat};
        HmBotPlan plan = {0};
        ok = hm_stuck_watch_count(&stuck, hm_match_game(match), seat, HM_STEPS_IN_A_THOUGHT, error) &&
             hm_match_bot_seed(match, seat, &task.seed, error) &&
             hm_bot_plan(hm_match_game(match), &task, &plan, error) && follow_plan(step, seat, &plan, error);
        done = plan.ends || !plan.orders.length;
        hm_text_free(&plan.orders);
    }
    return ok;
}

bool hm_match_play_bot(HmMatch *match, int seat, HmPlayerKind level, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin(&step, match, error) && hm_match_step_play_bot(&step, seat, level, error);
    return hm_match_step_finish(&step, ok, error);
}
