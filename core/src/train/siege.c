/* A unit that never moves need not be a building to march on: it may be a hive, or a farm in a game without fighting.
 * Random players never get near enough to show which, so here their armies are set down at the enemy's door. */
#include "play/play.h"
#include "train/survey.h"

enum { SIEGE_STEPS = 400 };

static bool is_fixed(const HmState *state, HmKinds fixed, int slot) {
    return (fixed & hm_kind_bit(hm_get(state, state->rules->unit_kind, slot))) != 0;
}

/* The owner of the unit in that slot, if it is on the board. */
static int holder_of(const HmState *state, int slot) {
    bool stands = hm_unit_in_slot(state, slot) && hm_get(state, state->rules->unit_at, slot) != HM_NO_HEX;
    return stands ? hm_get(state, state->rules->unit_owner, slot) : HM_NOBODY;
}

static bool is_enemy(const HmState *state, int seat, int other) {
    return other != HM_NOBODY && !hm_allied(state, seat, other);
}

/* Of the seat's side, and of its enemies. */
static void count_fixed(const HmState *state, HmKinds fixed, int seat, int counts[2]) {
    counts[false] = counts[true] = 0;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (holder_of(state, slot) != HM_NOBODY && is_fixed(state, fixed, slot))
            counts[is_enemy(state, seat, holder_of(state, slot))]++;
}

/* An empty hex beside a fixed unit of the seat's enemies; or HM_NO_HEX. */
static HmHex doorstep(const HmState *state, HmKinds fixed, int seat) {
    for (int slot = hm_scalar(state, HM_UNIT_SLOTS) - 1; slot >= 0; slot--) {
        if (!is_enemy(state, seat, holder_of(state, slot)) || !is_fixed(state, fixed, slot)) continue;
        const HmHex *around = state->board->neighbours[hm_get(state, state->rules->unit_at, slot)];
        for (int way = 0; way < HM_DIRECTIONS; way++)
            if (around[way] != HM_NO_HEX && !hm_first_unit_at(state, around[way])) return around[way];
    }
    return HM_NO_HEX;
}

static void set_armies_down(HmGame *game, HmKinds fixed) {
    HmState *state = game->state;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        int seat = holder_of(state, slot);
        HmHex hex = seat == HM_NOBODY || is_fixed(state, fixed, slot) ? HM_NO_HEX : doorstep(state, fixed, seat);
        if (hex != HM_NO_HEX) hm_unit_place(state, hm_unit_in_slot(state, slot), hex);
    }
    hm_game_forget(game);
}

void hm_try_siege(HmGame *game, HmKinds fixed, HmRandom *random, HmSiege *siege) {
    const HmState *state = game->state;
    int before[2], after[2];
    for (int step = 0, turn = 0; step < SIEGE_STEPS && hm_to_act(state); step++) {
        int seat = __builtin_ctz(hm_first_to_act(state));
        if (turn != hm_scalar(state, HM_TURN)) set_armies_down(game, fixed);
        turn = hm_scalar(state, HM_TURN);
        count_fixed(state, fixed, seat, before);
        if (!hm_take_random_step(game, random, seat)) return;
        count_fixed(state, fixed, seat, after);
        siege->builds |= after[false] > before[false];
        siege->razes |= after[true] < before[true];
    }
}
