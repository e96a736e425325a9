/* The lines of play: orders, ends of phases, and chance from outside. */
#include "hexmoot/dice.h"
#include "match/replay/runners.h"
#include "private/canonical.h"
#include "store/values.h"

bool hm_line_seat(const HmMatchState *current, const json_t *line, int32_t *seat, HmError *error) {
    return hm_json_read_int(json_object_get(line, "seat"), INT32_MIN, INT32_MAX, seat, error) &&
           hm_match_state_check_seat(current, *seat, error);
}

static bool count_action(HmMatchState *current, int seat) {
    hm_roster_count_action(&current->roster, seat);
    return true;
}

static bool look(HmMatchState *current, int seat, HmLookTime time) {
    hm_memory_history_look(&current->memory, current->game, seat, time);
    return true;
}

/* Release 0.1.0 wrote no "parsed", and played what the `parse` hook made of the line. Its games need the same. */
static bool read_order(HmMatchState *current, const json_t *line, int seat, HmOrder *order, HmError *error) {
    const char *text = hm_json_text(json_object_get(line, "text"));
    if (json_is_true(json_object_get(line, "parsed")))
        return hm_game_parse_canonical(current->game, seat, text, order, error);
    if (hm_game_parse(current->game, seat, text, order, error)) return true;
    return current->rules->parse && error->kind == HM_ERROR_INPUT &&
           hm_game_parse_canonical(current->game, seat, text, order, error);
}

bool hm_apply_order(HmMatchState *current, const HmOrder *order, HmError *error) {
    return look(current, order->seat, HM_BEFORE_STEP) && hm_game_submit(current->game, order, error) &&
           look(current, order->seat, HM_AFTER_ORDER) && count_action(current, order->seat);
}

bool hm_run_order_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    const json_t *text = json_object_get(line, "text");
    if (!hm_json_text(text)) return hm_json_unexpected(text, "an order", error);
    HmOrder order;
    return hm_line_seat(current, line, &seat, error) && read_order(current, line, seat, &order, error) &&
           hm_apply_order(current, &order, error);
}

bool hm_run_end_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_line_seat(current, line, &seat, error) && look(current, seat, HM_BEFORE_STEP) &&
           hm_game_finish(current->game, seat, error) && count_action(current, seat);
}

bool hm_run_reopen_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_line_seat(current, line, &seat, error) && hm_game_reopen(current->game, seat, error);
}

bool hm_run_ready_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_line_seat(current, line, &seat, error) && look(current, seat, HM_BEFORE_STEP) &&
           hm_game_ready(current->game, seat, error) && count_action(current, seat);
}

bool hm_run_withdraw_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_line_seat(current, line, &seat, error) && hm_game_withdraw(current->game, seat, error);
}

bool hm_run_undo_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    if (!hm_line_seat(current, line, &seat, error) ||
        !hm_game_undo(current->game, seat, hm_match_state_bots(current) & ~hm_seat_bit(seat), error))
        return false;
    hm_memory_history_undo(&current->memory, current->game);
    hm_repeat_draw_offer(current);
    return true;
}

bool hm_run_dice_line(HmMatchState *current, const json_t *line, HmError *error) {
    const json_t *list = json_object_get(line, "rolls");
    HmInts rolls = {0};
    bool ok = json_is_array(list) || hm_json_unexpected(list, "a list of rolls", error);
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        int32_t roll = 0;
        ok = hm_json_read_int(json_array_get(list, i), INT32_MIN, INT32_MAX, &roll, error);
        hm_ints_push(&rolls, roll);
    }
    ok = ok &&
         (rolls.failed ? hm_out_of_memory(error) : hm_game_give_dice(current->game, rolls.items, rolls.count, error));
    hm_ints_free(&rolls);
    return ok;
}

bool hm_run_shuffle_line(HmMatchState *current, const json_t *line, HmError *error) {
    const json_t *list = json_object_get(line, "seats");
    int32_t seats[HM_MAX_SEATS];
    size_t count = json_array_size(list);
    if (!count || count > HM_MAX_SEATS) return hm_refuse(error, "an order has from 1 to %d seats", HM_MAX_SEATS);
    for (size_t i = 0; i < count; i++)
        if (!hm_json_read_int(json_array_get(list, i), INT32_MIN, INT32_MAX, &seats[i], error)) return false;
    if (!hm_dice_give_order(hm_game_state(current->game), seats, (int)count, error)) return false;
    hm_game_forget(current->game);
    return true;
}

/* It is the note of a step that failed, so there is nothing to do. */
bool hm_run_attempt_line(HmMatchState *current, const json_t *line, HmError *error) {
    int32_t seat = 0;
    return hm_line_seat(current, line, &seat, error);
}
