#include "play/streak.h"

#include "base/branchless.h"
#include "play/judge.h"

/* What drawing needs to know of the board and the argument's filters. */
typedef struct {
    const HmArg *arg;
    const int32_t *owners;
    uint64_t size;
    int own_mask;       /* all ones if the hex has to be the seat's */
    bool has_one_owner; /* the seat, or nobody */
    bool asks_more;
} Filters;

static inline Filters filters_of(const HmState *state, const HmArg *arg) {
    bool has_one_owner = arg->owner == HM_OWNER_OWN || arg->owner == HM_OWNER_NOBODY;
    return (Filters){arg,
                     hm_values(state, state->rules->cell_owner),
                     (uint64_t)state->board->size,
                     -(arg->owner == HM_OWNER_OWN),
                     has_one_owner,
                     !has_one_owner || arg->empty || arg->condition_count || state->board->holes};
}

/* One of four random hexes: the last that is the owner's, if any is. */
__attribute__((always_inline)) static inline ptrdiff_t draw_hex_of(const Filters *filters, HmRandom *random,
                                                                   int32_t owner) {
    uint64_t first = hm_random_next(random), second = hm_random_next(random);
    const uint32_t draws[] = {(uint32_t)first, first >> 32, (uint32_t)second, second >> 32};
    ptrdiff_t chosen = (ptrdiff_t)(draws[0] * filters->size >> 32);
#pragma GCC unroll 4
    for (int i = 1; i < HM_COUNT(draws); i++) {
        ptrdiff_t hex = (ptrdiff_t)(draws[i] * filters->size >> 32);
        chosen = hm_choose(filters->owners[hex] == owner, hex, chosen);
    }
    return chosen;
}

/* Where the owner is all that is asked. */
__attribute__((always_inline)) static inline HmHex draw_owned_hex(const Filters *filters, HmRandom *random, int seat) {
    int32_t owner = seat & filters->own_mask;
    for (int left = HM_BLIND_HEX_DRAWS; left > 0; left--) {
        ptrdiff_t hex = draw_hex_of(filters, random, owner);
        if (filters->owners[hex] == owner) return (HmHex)hex;
    }
    return HM_NO_HEX;
}

static HmHex draw_passing_hex(const HmState *state, const Filters *filters, HmRandom *random, int seat) {
    for (int left = HM_BLIND_HEX_DRAWS; left > 0; left--) {
        HmHex hex = filters->has_one_owner ? (HmHex)draw_hex_of(filters, random, seat & filters->own_mask)
                                           : hm_random_below(random, (int32_t)filters->size);
        if (hm_hex_passes(state, filters->arg, seat, hex) && hm_board_has(state->board, hex)) return hex;
    }
    return HM_NO_HEX;
}

bool hm_place_blindly(const HmState *state, HmRandom *random, int seat, HmOrder *order) {
    const HmPhase *phase = hm_current_phase(state);
    if (!phase->sole_hex || !hm_phase_needs_order(state, phase)) return false;
    Filters filters = filters_of(state, phase->sole_hex);
    HmHex hex = draw_passing_hex(state, &filters, random, seat);
    if (hex == HM_NO_HEX) return false;
    hm_order_start(order, __builtin_ctzll(phase->order_kinds), seat);
    order->values[order->count++] = hex;
    return true;
}

typedef struct {
    HmState *state;
    const HmPhase *phase;
    Filters filters;
    HmRandom random;
    HmStreak streak;
    bool is_unsettled; /* the last order's go has yet to be passed on */
} Player;

static bool has_to_stop(const HmStreak *streak, const HmState *state) {
    return hm_scalar(state, HM_TURN) > streak->last_turn || streak->count == streak->most_orders ||
           (streak->stop && *streak->stop);
}

/* Draws that find nothing are left for the sampler to make again. */
__attribute__((always_inline)) static inline bool give_order(Player *player, HmRandom after, HmHex drawn,
                                                             int32_t *hex) {
    if (drawn == HM_NO_HEX) return false;
    player->random = after;
    *hex = drawn;
    player->state->scalars[HM_ORDERS_GIVEN] = 1;
    player->streak.count++;
    return player->is_unsettled = true;
}

__attribute__((noinline)) static bool draw_and_tell(Player *player, int seat, int32_t *hex) {
    HmRandom random = player->random;
    HmHex drawn = player->filters.asks_more ? draw_passing_hex(player->state, &player->filters, &random, seat)
                                            : draw_owned_hex(&player->filters, &random, seat);
    if (!give_order(player, random, drawn, hex)) return false;
    HmOrder order;
    hm_order_start(&order, player->streak.kind, seat);
    order.values[order.count++] = drawn;
    if (player->streak.heard) player->streak.heard(player->streak.listener, &order);
    return true;
}

static bool next_order(void *data, int *seat, int32_t *hex) {
    Player *player = data;
    HmState *state = player->state;
    if (state->journal.on || state->log || !player->phase->has_bare_goes) __builtin_unreachable(); /* allows_streak */
    if (player->is_unsettled &&
        (state->failed || hm_scalar(state, HM_ENDING) || !hm_flow_pass_go(state, player->phase)))
        return false;
    player->is_unsettled = false;
    if (has_to_stop(&player->streak, state)) return false;

    int active = *seat = hm_scalar(state, HM_ACTIVE);
    if (player->filters.asks_more || player->streak.heard) return draw_and_tell(player, active, hex);
    HmRandom random = player->random;
    HmHex drawn = draw_owned_hex(&player->filters, &random, active);
    return give_order(player, random, drawn, hex);
}

static inline bool allows_streak(const HmState *state, const HmPhase *phase) {
    return phase->sole_hex && phase->has_bare_goes && phase->order_limit == 1 && hm_phase_needs_order(state, phase) &&
           !state->log && !state->journal.on && hm_to_act(state) == hm_seat_bit(hm_scalar(state, HM_ACTIVE));
}

bool hm_play_sole_hexes(HmGame *game, HmRandom *random, HmStreak *streak, HmError *error) {
    HmState *state = game->state;
    const HmRules *rules = state->rules;
    const HmPhase *phase = hm_current_phase(state);
    if (!allows_streak(state, phase)) return true;
    streak->kind = __builtin_ctzll(phase->order_kinds);
    HmCall call = {.hook = rules->orders[streak->kind].apply, .state = state};
    if (!call.hook || !rules->script->run_each) return true;

    Player player = {state, phase, filters_of(state, phase->sole_hex), *random, *streak, false};
    bool ok = rules->script->run_each(rules->script_self, &call, next_order, &player, error);
    *random = player.random;
    streak->count = player.streak.count;
    ok = ok && (player.is_unsettled ? hm_flow_heed(state, error) && hm_flow_settle(game, error)
                                    : !streak->count || hm_flow_check_stalemate(game, error));
    hm_drafts_expire(game);
    return ok;
}
