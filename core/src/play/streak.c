#include "play/streak.h"

#include "play/judge.h"

/* One of a few random hexes: one that is the owner's, if any is. It does not branch on what cannot be foreseen. */
static inline HmHex draw_hex_of(const int32_t *owners, uint64_t size, HmRandom *random, int32_t owner) {
    uint64_t first = hm_random_next(random), second = hm_random_next(random);
    const uint32_t draws[] = {(uint32_t)first, first >> 32, (uint32_t)second, second >> 32};
    HmHex chosen = (HmHex)(draws[0] * size >> 32);
#pragma GCC unroll 4
    for (int i = 1; i < HM_COUNT(draws); i++) {
        HmHex hex = (HmHex)(draws[i] * size >> 32);
        chosen ^= (chosen ^ hex) & -(owners[hex] == owner);
    }
    return chosen;
}

__attribute__((always_inline)) static inline HmHex draw_passing_hex(const HmState *state, HmRandom *random,
                                                                    const HmArg *arg, int seat) {
    const int32_t *owners = hm_values(state, state->rules->cell_owner);
    int32_t size = state->board->size, owner = arg->owner == HM_OWNER_OWN ? seat : HM_NOBODY;
    bool has_one_owner = arg->owner == HM_OWNER_OWN || arg->owner == HM_OWNER_NOBODY;
    bool asks_more = arg->empty || arg->condition_count || state->board->holes;
    for (int left = HM_BLIND_HEX_DRAWS; left > 0; left--) {
        HmHex hex = has_one_owner ? draw_hex_of(owners, (uint64_t)size, random, owner) : hm_random_below(random, size);
        if (has_one_owner && owners[hex] != owner) continue;
        if (has_one_owner && !asks_more) return hex;
        if (hm_hex_passes(state, arg, seat, hex) && hm_board_has(state->board, hex)) return hex;
    }
    return HM_NO_HEX;
}

bool hm_place_blindly(const HmState *state, HmRandom *random, int seat, HmOrder *order) {
    const HmPhase *phase = hm_current_phase(state);
    if (!phase->sole_hex || !hm_phase_needs_order(state, phase)) return false;
    HmHex hex = draw_passing_hex(state, random, phase->sole_hex, seat);
    if (hex == HM_NO_HEX) return false;
    hm_order_start(order, __builtin_ctzll(phase->order_kinds), seat);
    order->values[order->count++] = hex;
    return true;
}

typedef struct {
    HmState *state;
    const HmPhase *phase;
    HmRandom *random;
    HmStreak *streak;
    bool is_unsettled; /* the last order's go has yet to be passed on */
} Player;

static bool has_to_stop(const HmStreak *streak, const HmState *state) {
    return hm_scalar(state, HM_TURN) > streak->last_turn || streak->count == streak->most_orders ||
           (streak->stop && *streak->stop);
}

__attribute__((noinline)) static void tell(const HmStreak *streak, int seat, HmHex hex) {
    HmOrder order;
    hm_order_start(&order, streak->kind, seat);
    order.values[order.count++] = hex;
    streak->heard(streak->listener, &order);
}

static bool next_order(void *data, int *seat, int32_t *hex) {
    Player *player = data;
    HmState *state = player->state;
    HmStreak *streak = player->streak;
    if (state->journal.on) __builtin_unreachable(); /* see allows_streak */
    if (player->is_unsettled &&
        (state->failed || hm_scalar(state, HM_ENDING) || !hm_flow_pass_go(state, player->phase)))
        return false;
    player->is_unsettled = false;
    if (has_to_stop(streak, state)) return false;

    HmRandom random = *player->random; /* draws that find nothing are left for the sampler to make again */
    int active = hm_scalar(state, HM_ACTIVE);
    HmHex drawn = draw_passing_hex(state, &random, player->phase->sole_hex, active);
    if (drawn == HM_NO_HEX) return false;
    *player->random = random;
    *seat = active;
    *hex = drawn;
    hm_set_scalar(state, HM_ORDERS_GIVEN, 1);
    streak->count++;
    if (streak->heard) tell(streak, active, drawn);
    return player->is_unsettled = true;
}

static inline bool allows_streak(const HmState *state, const HmPhase *phase) {
    return phase->sole_hex && phase->has_bare_goes && phase->order_limit == 1 && hm_phase_needs_order(state, phase) &&
           !state->log && !state->journal.on && hm_to_act(state) == hm_seat_bit(hm_scalar(state, HM_ACTIVE));
}

bool hm_play_sole_hexes(HmGame *game, HmRandom *random, HmStreak *streak, HmError *error) {
    HmState *state = game->state;
    const HmRules *rules = state->rules;
    Player player = {state, hm_current_phase(state), random, streak, false};
    if (!allows_streak(state, player.phase)) return true;
    streak->kind = __builtin_ctzll(player.phase->order_kinds);
    HmCall call = {.hook = rules->orders[streak->kind].apply, .state = state};
    if (!call.hook || !rules->script->run_each) return true;

    bool ok = rules->script->run_each(rules->script_self, &call, next_order, &player, error) &&
              (player.is_unsettled ? hm_flow_heed(state, error) && hm_flow_settle(game, error)
                                   : !streak->count || hm_flow_check_stalemate(game, error));
    hm_drafts_expire(game);
    return ok;
}
