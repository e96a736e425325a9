/* Counts by hex: each is a layer as long as the board. */
#include "lab/heat.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/units.h"
#include "lab/counts.h"
#include "private/place_state.h"
#include "private/stacks.h"

enum {
    PRESENT,     /* games in which it was no hole */
    ORDERED,     /* orders that named it */
    WON,         /* games that its holder won */
    ORDERED_NOW, /* in the game that is being played */
    HELD,        /* games at whose end seat 1 held it; the other seats follow */
};

struct HmHeat {
    const HmState *state;
    int cols, rows, seats;
    int64_t games;
    int64_t counts[];
};

static int size_of(const HmHeat *heat) { return heat->cols * heat->rows; }

static int64_t *layer(HmHeat *heat, int which) { return heat->counts + which * size_of(heat); }

HmHeat *hm_heat_new(const HmState *state) {
    const HmBoard *board = state->board;
    HmHeat *heat = calloc(1, sizeof *heat + (size_t)(HELD + state->seats) * board->size * sizeof *heat->counts);
    if (heat) *heat = (HmHeat){.cols = board->cols, .rows = board->rows, .seats = state->seats};
    return heat;
}

void hm_heat_free(HmHeat *heat) { free(heat); }

static bool fits(const HmHeat *heat) {
    return heat->state->board->cols == heat->cols && heat->state->board->rows == heat->rows;
}

static HmHex hex_named(const HmState *state, const HmArg *arg, int32_t value) {
    if (arg->type == HM_ARG_HEX || arg->type == HM_ARG_PATH) return value;
    if (hm_arg_is_side_or_corner(arg)) return hm_place_hex(state->board, value);
    return arg->type == HM_ARG_UNIT && hm_unit_slot(state, value) >= 0 ? hm_unit_hex(state, value) : HM_NO_HEX;
}

static void note_order(void *listener, int seat __attribute__((unused)), const HmOrder *order) {
    HmHeat *heat = listener;
    if (!order || !fits(heat)) return;
    const HmState *state = heat->state;
    for (int i = 0; i < order->count; i++) {
        HmHex hex = hex_named(state, hm_order_arg(&state->rules->orders[order->kind], i), order->values[i]);
        if (hm_board_has(state->board, hex)) layer(heat, ORDERED_NOW)[hex]++;
    }
}

void hm_heat_watch(HmHeat *heat, const HmState *state, HmBotWatch *watch) {
    heat->state = state;
    memset(layer(heat, ORDERED_NOW), 0, size_of(heat) * sizeof *heat->counts);
    watch->on_step = note_order;
    watch->listener = heat;
}

/* Its owner or, if it has none, that of a unit on it. */
static int holder_of(const HmState *state, HmHex hex) {
    int owner = hm_get(state, state->rules->cell_owner, hex);
    HmUnit unit = owner == HM_NOBODY && state->rules->has_units ? hm_foremost_unit(state, hex) : HM_NO_UNIT;
    return unit == HM_NO_UNIT ? owner : hm_unit_get(state, unit, state->rules->unit_owner);
}

void hm_heat_add(HmHeat *heat) {
    if (!fits(heat)) return;
    const HmState *state = heat->state;
    heat->games++;
    for (HmHex hex = 0; hex < size_of(heat); hex++) {
        if (!hm_board_has(state->board, hex)) continue;
        layer(heat, PRESENT)[hex]++;
        layer(heat, ORDERED)[hex] += layer(heat, ORDERED_NOW)[hex];
        int holder = holder_of(state, hex);
        if (holder < 1 || holder > heat->seats) continue;
        layer(heat, HELD + holder - 1)[hex]++;
        layer(heat, WON)[hex] += ((HmSeats)hm_scalar(state, HM_WINNERS) & hm_seat_bit(holder)) != 0;
    }
}

static json_t *layer_to_json(const HmHeat *heat, int which) {
    return hm_counts_list(heat->counts + which * size_of(heat), size_of(heat));
}

json_t *hm_heat_to_json(const HmHeat *heat) {
    json_t *held = json_array();
    for (int i = 0; i < heat->seats; i++) hm_push(&held, layer_to_json(heat, HELD + i));
    return json_pack("{sI so so so so}", "games", (json_int_t)heat->games, "present", layer_to_json(heat, PRESENT),
                     "ordered", layer_to_json(heat, ORDERED), "won", layer_to_json(heat, WON), "held", held);
}
