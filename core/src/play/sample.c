/* Picking a legal order at random, without listing them all. Each value is uniform among those from which the order
 * can be completed: one that leads nowhere is set aside, and another is drawn. A stored game makes these draws again
 * for each seat that was absent, so the same numbers have to give the same order in every version. */
#include "hexmoot/legal.h"

#include "play/judge.h"
#include "play/streak.h"

enum {
    BLIND_NUMBER_DRAWS = 8,
    BLIND_BUNDLE_DRAWS = 8,
    LONGEST_DRAWN_LIST = 32,   /* of values that may come twice, before hm_search_list takes over */
    QUICK_LIST_BUDGET = 16000, /* for that: bots sample all the time */
};

typedef struct {
    HmJudge judge;
    HmRandom *random;
    HmOrder *order;
    bool is_in_list;
} Sampler;

static HmVerdict add_values(Sampler *sampler, const HmOrderKind *kind);

__attribute__((always_inline)) static inline HmVerdict complete(Sampler *sampler) {
    const HmOrderKind *kind = &sampler->judge.view->rules->orders[sampler->order->kind];
    bool has_room =
        sampler->order->count < kind->arg_count || (!kind->is_plain && hm_order_arg(kind, sampler->order->count));
    return has_room ? add_values(sampler, kind) : hm_judge_whole(&sampler->judge, sampler->order);
}

/* Takes the verdict on the value that lies next in the order. On HM_YES the order is complete; otherwise it, and the
 * focus, are as they were. */
__attribute__((always_inline)) static inline HmVerdict go_on(Sampler *sampler, HmVerdict verdict) {
    HmJudge *judge = &sampler->judge;
    HmOrder *order = sampler->order;
    if (verdict != HM_YES) return verdict;
    order->count++;
    verdict = hm_judge_focus(judge, order);
    if (verdict == HM_YES) verdict = complete(sampler);
    if (verdict != HM_NO) return verdict;
    order->count--;
    return hm_judge_focus(judge, order) == HM_BROKEN ? HM_BROKEN : HM_NO;
}

static HmVerdict try_value(Sampler *sampler, const HmSlot *slot, int32_t value) {
    if (slot->arg->repeated && sampler->judge.budget < 0) return HM_NO;
    return go_on(sampler, hm_judge_candidate(&sampler->judge, sampler->order, slot, value));
}

__attribute__((noinline)) static HmVerdict draw_from_list(Sampler *sampler, const HmSlot *slot) {
    HmInts *stack = &sampler->judge.game->stack;
    int base = stack->count;
    HmVerdict verdict = hm_judge_candidates(&sampler->judge, sampler->order, slot) == HM_YES ? HM_NO : HM_BROKEN;
    while (stack->count > base && verdict == HM_NO) {
        int32_t *drawn = &stack->items[base + hm_random_below(sampler->random, stack->count - base)];
        int32_t value = *drawn;
        *drawn = stack->items[--stack->count];
        verdict = try_value(sampler, slot, value);
    }
    stack->count = base;
    return verdict;
}

/* Draws until a hex of the board passes the filters, or no draws are `left`. */
__attribute__((always_inline)) static inline HmHex draw_passing_hex(const HmJudge *judge, HmRandom *random,
                                                                    const HmArg *arg, int *left) {
    const HmState *view = judge->view;
    const int32_t *owners = hm_values(view, view->rules->cell_owner);
    bool has_one_owner = arg->owner == HM_OWNER_OWN || arg->owner == HM_OWNER_NOBODY;
    int32_t size = view->board->size, owner = arg->owner == HM_OWNER_OWN ? judge->seat : HM_NOBODY;
    HmRandom draws = *random;
    HmHex found = HM_NO_HEX;
    while (*left > 0 && found == HM_NO_HEX) {
        --*left;
        HmHex hex = hm_random_below(&draws, size);
        if (has_one_owner && owners[hex] != owner) continue;
        if (hm_hex_passes(view, arg, judge->seat, hex) && hm_board_has(view->board, hex)) found = hex;
    }
    *random = draws;
    return found;
}

/* Where many hexes pass the filters, a few blind draws find one far sooner than a list could be made. */
__attribute__((always_inline)) static inline HmVerdict draw_any_hex(Sampler *sampler, const HmSlot *slot) {
    HmJudge *judge = &sampler->judge;
    for (int left = HM_BLIND_HEX_DRAWS; left > 0;) {
        HmHex hex = draw_passing_hex(judge, sampler->random, slot->arg, &left);
        if (hex == HM_NO_HEX) break;
        HmVerdict verdict = slot->arg->repeated ? try_value(sampler, slot, hex)
                                                : go_on(sampler, hm_judge_own_hex(judge, sampler->order, slot, hex));
        if (verdict != HM_NO) return verdict;
    }
    return draw_from_list(sampler, slot);
}

static int32_t draw_from_runs(HmRandom *random, const int32_t *runs, int count) {
    uint64_t total = 0;
    for (int i = 0; i < count; i += 2) total += (uint64_t)((int64_t)runs[i + 1] - runs[i] + 1);
    int64_t offset = total ? (int64_t)(hm_random_next(random) % total) : 0;
    int i = 0;
    for (; i + 2 < count && offset > (int64_t)runs[i + 1] - runs[i]; i += 2)
        offset -= (int64_t)runs[i + 1] - runs[i] + 1;
    return (int32_t)(runs[i] + offset);
}

__attribute__((noinline)) static HmVerdict draw_number(Sampler *sampler, const HmSlot *slot) {
    const int32_t range[] = {slot->min, slot->max};
    HmVerdict verdict = HM_NO;
    for (int draws = 0; draws < BLIND_NUMBER_DRAWS && verdict == HM_NO && slot->min <= slot->max; draws++)
        verdict = try_value(sampler, slot, draw_from_runs(sampler->random, range, HM_COUNT(range)));
    if (verdict == HM_NO && slot->arg->repeated) sampler->judge.budget = -1;
    if (verdict != HM_NO || slot->arg->repeated) return verdict;

    HmInts *stack = &sampler->judge.game->stack;
    int base = stack->count;
    verdict = hm_search_numbers(&sampler->judge, sampler->order, slot);
    int count = stack->count - base;
    stack->count = base;
    if (verdict == HM_BROKEN || count == 0) return verdict == HM_BROKEN ? HM_BROKEN : HM_NO;
    return try_value(sampler, slot, draw_from_runs(sampler->random, stack->items + base, count));
}

__attribute__((noinline)) static HmVerdict draw_bundle(Sampler *sampler, const HmSlot *slot) {
    HmVerdict verdict = HM_NO;
    int32_t value;
    for (int draws = 0; draws < BLIND_BUNDLE_DRAWS && verdict == HM_NO && !slot->arg->values; draws++) {
        if (!hm_draw_bundle(&sampler->judge, sampler->order, slot, sampler->random, &value)) return HM_NO;
        verdict = try_value(sampler, slot, value);
    }
    return verdict == HM_NO ? draw_from_list(sampler, slot) : verdict;
}

__attribute__((always_inline)) static inline HmVerdict draw_value(Sampler *sampler, const HmSlot *slot) {
    if (hm_slot_is_range(slot)) return draw_number(sampler, slot);
    if (hm_slot_is_any_hex(slot)) return draw_any_hex(sampler, slot);
    return slot->arg->type == HM_ARG_BUNDLE ? draw_bundle(sampler, slot) : draw_from_list(sampler, slot);
}

/* Whether to try stopping before going on. Every length of a short path is as likely as any other. */
static bool prefers_to_stop(Sampler *sampler, const HmOrderKind *kind, const HmSlot *slot) {
    enum { LONGEST_EVEN_PATH = 32 };
    int given = sampler->order->count - (kind->arg_count - 1);
    if (given <= 0 && !slot->arg->optional) return false;
    int64_t ways = slot->arg->type == HM_ARG_PATH ? (int64_t)slot->max - given + 1 : 2;
    return hm_random_below(sampler->random, ways < LONGEST_EVEN_PATH ? (int32_t)ways : LONGEST_EVEN_PATH) == 0;
}

__attribute__((noinline)) static HmVerdict stop_or_go_on(Sampler *sampler, const HmOrderKind *kind,
                                                         const HmSlot *slot) {
    HmJudge *judge = &sampler->judge;
    if (hm_arg_takes_many(slot->arg) && --judge->budget < 0) return HM_NO;
    bool stops = prefers_to_stop(sampler, kind, slot);
    HmVerdict verdict = stops ? hm_judge_whole(judge, sampler->order) : HM_NO;
    if (verdict == HM_NO) verdict = draw_value(sampler, slot);
    return verdict == HM_NO && !stops ? hm_judge_whole(judge, sampler->order) : verdict;
}

/* Drawing value by value gives lists of every length, but seldom one that a strict check accepts. */
static HmVerdict complete_list(Sampler *sampler, const HmOrderKind *kind, const HmSlot *slot) {
    HmJudge *judge = &sampler->judge;
    judge->budget = hm_arg_is_set(slot->arg) ? HM_SEARCH_BUDGET / 10 : LONGEST_DRAWN_LIST;
    judge->list_kind = kind;
    sampler->is_in_list = true;
    HmVerdict verdict = stop_or_go_on(sampler, kind, slot);
    sampler->is_in_list = false;
    return verdict == HM_NO && judge->budget < 0 ? hm_search_list(judge, sampler->order, sampler->random) : verdict;
}

static HmVerdict add_values(Sampler *sampler, const HmOrderKind *kind) {
    HmJudge *judge = &sampler->judge;
    HmOrder *order = sampler->order;
    HmSlot slot;
    HmVerdict verdict = hm_judge_search_slot(judge, order, &slot);
    if (verdict != HM_YES) return verdict == HM_NO ? hm_judge_whole(judge, order) : HM_BROKEN;

    if (slot.arg->repeated && !sampler->is_in_list) return complete_list(sampler, kind, &slot);
    if (order->count == kind->arg_count - 1) judge->budget = HM_SEARCH_BUDGET / 10;
    bool is_needed_once = !slot.arg->optional && !hm_arg_takes_many(slot.arg);
    return is_needed_once ? draw_value(sampler, &slot) : stop_or_go_on(sampler, kind, &slot);
}

__attribute__((always_inline)) static inline HmVerdict sample(Sampler *sampler) {
    sampler->judge.budget = HM_SEARCH_BUDGET;
    HmVerdict verdict = hm_judge_start(&sampler->judge, sampler->order);
    return verdict == HM_YES ? complete(sampler) : verdict;
}

static inline bool open_sampler(Sampler *sampler, HmGame *game, HmRandom *random, HmOrder *order, int seat,
                                HmError *error) {
    sampler->random = random;
    sampler->order = order;
    sampler->is_in_list = false;
    hm_rules_begin_step(game->state->rules);
    bool opened = hm_judge_open(&sampler->judge, game, seat, error);
    sampler->judge.list_budget = QUICK_LIST_BUDGET;
    return opened;
}

bool hm_sample_order(HmGame *game, HmRandom *random, HmOrder *order, bool *found, HmError *error) {
    Sampler sampler;
    *found = false;
    if (!(hm_can_act(game->state) & hm_seat_bit(order->seat))) return true;
    if (!open_sampler(&sampler, game, random, order, order->seat, error)) return false;
    HmVerdict verdict = sample(&sampler);
    hm_judge_close(&sampler.judge);
    *found = verdict == HM_YES;
    return verdict != HM_BROKEN;
}

enum { ENDING = -1 };

static int list_options(uint64_t kinds, bool may_end, int8_t *options) {
    int count = 0;
    for (; kinds; kinds &= kinds - 1) options[count++] = (int8_t)__builtin_ctzll(kinds);
    if (may_end) options[count++] = ENDING;
    return count;
}

static HmVerdict judge_finish(HmJudge *judge) {
    return hm_is_partner(judge->game->state, judge->seat) ? HM_YES : hm_judge_end(judge);
}

__attribute__((noinline)) static HmVerdict draw_option(Sampler *sampler, uint64_t kinds, bool may_end, HmPick *pick) {
    int8_t options[HM_MAX_ORDER_KINDS + 1];
    for (int count = list_options(kinds, may_end, options); count > 0;) {
        int drawn = count > 1 ? hm_random_below(sampler->random, count) : 0;
        hm_order_start(sampler->order, options[drawn], sampler->judge.seat);
        *pick = options[drawn] == ENDING ? HM_PICK_END : HM_PICK_ORDER;
        HmVerdict verdict = *pick == HM_PICK_END ? judge_finish(&sampler->judge) : sample(sampler);
        if (verdict != HM_NO) return verdict;
        options[drawn] = options[--count];
    }
    return HM_NO;
}

/* When no option could be drawn. */
__attribute__((noinline)) static HmVerdict pick_last_resort(Sampler *sampler, HmPick *pick) {
    HmJudge *judge = &sampler->judge;
    *pick = HM_PICK_END;
    HmVerdict verdict = judge_finish(judge);
    if (verdict != HM_NO || !judge->given_up) return verdict;

    /* The seat has to order, so the full search, by which that was decided, has its turn. */
    if (!judge->has_list && hm_search_any(judge) == HM_BROKEN) return HM_BROKEN;
    if (!judge->has_list) return HM_NO;
    *pick = HM_PICK_ORDER;
    hm_order_copy(sampler->order, &judge->game->last_list);
    return HM_YES;
}

static inline HmVerdict pick_option(Sampler *sampler, HmPick *pick) {
    const HmJudge *judge = &sampler->judge;
    uint64_t kinds = judge->phase->order_kinds & hm_private_rules(judge->view->rules)->drawn_kinds;
    bool may_end = !hm_phase_needs_order(judge->view, judge->phase);
    HmVerdict verdict;
    if (may_end || !kinds || (kinds & (kinds - 1))) {
        verdict = draw_option(sampler, kinds, may_end, pick);
    } else {
        hm_order_start(sampler->order, __builtin_ctzll(kinds), judge->seat);
        *pick = HM_PICK_ORDER;
        verdict = sample(sampler);
    }
    return verdict == HM_NO ? pick_last_resort(sampler, pick) : verdict;
}

bool hm_sample_step(HmGame *game, HmRandom *random, int seat, HmOrder *order, HmPick *pick, HmError *error) {
    *pick = HM_PICK_NOTHING;
    if (!(hm_can_act(game->state) & hm_seat_bit(seat))) return true;
    if (hm_current_phase(game->state)->sole_hex && hm_place_blindly(game->state, random, seat, order)) {
        *pick = HM_PICK_ORDER;
        return true;
    }
    Sampler sampler;
    if (!open_sampler(&sampler, game, random, order, seat, error)) return false;
    HmVerdict verdict = pick_option(&sampler, pick);
    hm_judge_close(&sampler.judge);
    if (verdict != HM_YES) *pick = HM_PICK_NOTHING;
    return verdict != HM_BROKEN;
}
