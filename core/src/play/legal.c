/* Listing what can come next in an order, by searching for a way to complete it. */
#include "hexmoot/legal.h"

#include "hexmoot/utf8.h"
#include "play/judge.h"
#include "private/canonical.h"

/* Of a longer range of numbers only this many are tried one by one; the rest is taken to be one run, or none. */
enum { NUMBERS_TRIED = 1024 };

static HmVerdict completes(HmJudge *judge, HmOrder *order);

/* Whether the order can be completed with `value` next. Leaves the order, and the focus, as they were. */
static HmVerdict leads_on(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value) {
    HmVerdict verdict = hm_judge_candidate(judge, order, slot, value);
    if (verdict != HM_YES) return verdict;
    order->count++;
    verdict = hm_judge_focus(judge, order);
    if (verdict == HM_YES) verdict = completes(judge, order);
    order->count--;
    return verdict != HM_BROKEN && hm_judge_focus(judge, order) != HM_BROKEN ? verdict : HM_BROKEN;
}

static HmVerdict any_number_leads_on(HmJudge *judge, HmOrder *order, const HmSlot *slot) {
    HmVerdict verdict = HM_NO;
    for (int64_t number = slot->min;
         number <= slot->max && number < (int64_t)slot->min + NUMBERS_TRIED && verdict == HM_NO; number++)
        verdict = leads_on(judge, order, slot, (int32_t)number);
    return verdict;
}

static HmVerdict any_hex_leads_on(HmJudge *judge, HmOrder *order, const HmSlot *slot) {
    HmVerdict verdict = HM_NO;
    for (HmHex hex = 0; hex < judge->view->board->size && verdict == HM_NO; hex++)
        if (hm_hex_passes(judge->view, slot->arg, judge->seat, hex)) verdict = leads_on(judge, order, slot, hex);
    return verdict;
}

/* One of them is nearly always enough, and they need no listing. Leaves the slot with the hexes that are further off.
 */
static HmVerdict any_neighbour_leads_on(HmJudge *judge, HmOrder *order, HmSlot *slot) {
    const HmHex *around = judge->view->board->neighbours[slot->origin];
    HmVerdict verdict = HM_NO;
    for (int direction = 0; direction < HM_DIRECTIONS && verdict == HM_NO; direction++)
        if (around[direction] != HM_NO_HEX) verdict = leads_on(judge, order, slot, around[direction]);
    slot->min = 2;
    return verdict;
}

static HmVerdict list_completes(HmJudge *judge, HmOrder *order) {
    int count = order->count;
    HmVerdict verdict = hm_search_list(judge, order, &(HmRandom){0});
    order->count = count;
    return verdict;
}

static HmVerdict completes(HmJudge *judge, HmOrder *order) {
    HmSlot slot;
    HmVerdict verdict = hm_judge_whole(judge, order);
    if (verdict != HM_NO) return verdict;
    verdict = hm_judge_search_slot(judge, order, &slot);
    if (verdict != HM_YES) return verdict;
    if (slot.arg->repeated) return list_completes(judge, order);
    if (order->count == judge->view->rules->orders[order->kind].arg_count - 1) judge->budget = HM_SEARCH_BUDGET;
    if (hm_arg_takes_many(slot.arg) && --judge->budget < 0) return HM_NO;
    if (hm_slot_is_range(&slot)) return any_number_leads_on(judge, order, &slot);
    if (hm_slot_is_any_hex(&slot)) return any_hex_leads_on(judge, order, &slot);
    if (hm_slot_has_own_hexes(&slot) && slot.min == 1 && slot.max >= 1 &&
        judge->view->rules->orders[order->kind].is_plain) {
        verdict = any_neighbour_leads_on(judge, order, &slot);
        if (verdict != HM_NO) return verdict;
    }

    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    verdict = hm_judge_candidates(judge, order, &slot) == HM_YES ? HM_NO : HM_BROKEN;
    for (int i = base; i < stack->count && verdict == HM_NO; i++)
        verdict = leads_on(judge, order, &slot, stack->items[i]);
    stack->count = base;
    return verdict;
}

static HmVerdict is_offered(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value) {
    judge->budget = HM_SEARCH_BUDGET;
    return leads_on(judge, order, slot, value);
}

static HmVerdict kind_is_possible(HmJudge *judge, int kind) {
    HmOrder order;
    hm_order_start(&order, kind, judge->seat);
    HmVerdict verdict = hm_judge_start(judge, &order);
    return verdict == HM_YES ? completes(judge, &order) : verdict;
}

HmVerdict hm_search_any(HmJudge *judge) {
    judge->list_budget = HM_LIST_BUDGET;
    HmVerdict verdict = HM_NO;
    for (int kind = 0; kind < judge->view->rules->order_count && verdict == HM_NO; kind++)
        if (!judge->view->rules->orders[kind].resigns) verdict = kind_is_possible(judge, kind);
    return verdict;
}

static void add_to_runs(HmInts *runs, int base, int32_t number) {
    if (runs->count > base && runs->items[runs->count - 1] == (int64_t)number - 1) {
        runs->items[runs->count - 1] = number;
    } else {
        hm_ints_push(runs, number);
        hm_ints_push(runs, number);
    }
}

/* Stretches the last run, which reaches `good`, as far towards the slot's end as it goes. */
static HmVerdict stretch_last_run(HmJudge *judge, HmOrder *order, const HmSlot *slot, int64_t good) {
    for (int64_t bad = (int64_t)slot->max + 1; bad - good > 1;) {
        int64_t middle = good + (bad - good) / 2;
        HmVerdict verdict = is_offered(judge, order, slot, (int32_t)middle);
        if (verdict == HM_BROKEN) return HM_BROKEN;
        *(verdict == HM_YES ? &good : &bad) = middle;
    }
    judge->game->stack.items[judge->game->stack.count - 1] = (int32_t)good;
    return HM_YES;
}

HmVerdict hm_search_numbers(HmJudge *judge, HmOrder *order, const HmSlot *slot) {
    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    int64_t last = slot->max < (int64_t)slot->min + NUMBERS_TRIED ? slot->max : (int64_t)slot->min + NUMBERS_TRIED - 1;
    HmVerdict verdict = HM_NO;
    for (int64_t number = slot->min; number <= last; number++) {
        verdict = is_offered(judge, order, slot, (int32_t)number);
        if (verdict == HM_BROKEN) return HM_BROKEN;
        if (verdict == HM_YES) add_to_runs(stack, base, (int32_t)number);
    }
    if (!stack->failed) return verdict == HM_YES ? stretch_last_run(judge, order, slot, last) : HM_YES;
    stack->failed = hm_out_of_memory(judge->error);
    return HM_BROKEN;
}

static HmVerdict list_candidates(HmJudge *judge, HmOrder *order, const HmSlot *slot, HmInts *values) {
    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    HmVerdict verdict = hm_judge_candidates(judge, order, slot);
    for (int i = base; i < stack->count && verdict != HM_BROKEN; i++) {
        verdict = is_offered(judge, order, slot, stack->items[i]);
        if (verdict == HM_YES) hm_ints_push(values, stack->items[i]);
    }
    stack->count = base;
    hm_ints_sort_unique(values);
    for (int i = 0; slot->arg->type == HM_ARG_NUMBER && i < values->count; i++)
        add_to_runs(stack, base, values->items[i]);
    return verdict;
}

/* Once one way to complete a list is known, most of its candidates are settled by swapping them into that. */
static HmVerdict list_next(HmJudge *judge, HmOrder *order, HmLegal *legal) {
    HmSlot slot;
    HmVerdict verdict = hm_judge_start(judge, order);
    if (verdict != HM_YES) return verdict;
    verdict = hm_judge_whole(judge, order);
    legal->complete = verdict == HM_YES;
    if (verdict != HM_BROKEN) verdict = hm_judge_slot(judge, order, &slot);
    if (verdict != HM_YES) return verdict;
    if (slot.arg->repeated && !legal->complete && list_completes(judge, order) == HM_BROKEN) return HM_BROKEN;

    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    verdict = hm_slot_is_range(&slot) ? hm_search_numbers(judge, order, &slot)
                                      : list_candidates(judge, order, &slot, &legal->values);
    if (stack->count > base) {
        legal->values.count = 0;
        hm_ints_append(&legal->values, stack->items + base, stack->count - base);
    }
    stack->count = base;
    if (legal->values.count > 0) legal->arg = slot.arg;
    return verdict;
}

static bool can_act(const HmGame *game, int seat) {
    return seat >= 1 && seat <= game->state->seats && (hm_can_act(game->state) & hm_seat_bit(seat));
}

bool hm_legal_next(HmGame *game, const HmOrder *start, HmLegal *legal, HmError *error) {
    legal->arg = NULL;
    legal->values.count = 0;
    legal->complete = false;
    if (!can_act(game, start->seat)) return true;
    HmJudge judge;
    HmOrder order;
    hm_order_copy(&order, start);
    hm_rules_begin_step(game->state->rules);
    if (!hm_judge_open(&judge, game, start->seat, error)) return false;
    HmVerdict verdict = list_next(&judge, &order, legal);
    hm_judge_close(&judge);
    return verdict != HM_BROKEN && (!legal->values.failed || hm_out_of_memory(error));
}

bool hm_legal_candidates(HmGame *game, const HmOrder *start, HmInts *values, HmError *error) {
    values->count = 0;
    if (!can_act(game, start->seat)) return true;
    HmJudge judge;
    HmOrder order;
    HmSlot slot;
    hm_order_copy(&order, start);
    hm_rules_begin_step(game->state->rules);
    if (!hm_judge_open(&judge, game, start->seat, error)) return false;
    int base = game->stack.count;
    HmVerdict verdict = hm_judge_start(&judge, &order);
    if (verdict == HM_YES) verdict = hm_judge_slot(&judge, &order, &slot);
    if (verdict == HM_YES && !hm_slot_is_range(&slot)) verdict = hm_judge_candidates(&judge, &order, &slot);
    if (game->stack.count > base) hm_ints_append(values, game->stack.items + base, game->stack.count - base);
    game->stack.count = base;
    hm_judge_close(&judge);
    hm_ints_sort_unique(values);
    return verdict != HM_BROKEN && (!values->failed || hm_out_of_memory(error));
}

bool hm_legal_kinds(HmGame *game, int seat, uint64_t *kinds, HmError *error) {
    *kinds = 0;
    if (!can_act(game, seat)) return true;
    HmJudge judge;
    hm_rules_begin_step(game->state->rules);
    if (!hm_judge_open(&judge, game, seat, error)) return false;
    HmVerdict verdict = HM_NO;
    for (int kind = 0; kind < game->state->rules->order_count && verdict != HM_BROKEN; kind++) {
        verdict = kind_is_possible(&judge, kind);
        if (verdict == HM_YES) *kinds |= (uint64_t)1 << kind;
    }
    hm_judge_close(&judge);
    return verdict != HM_BROKEN;
}

bool hm_legal_any(HmGame *game, int seat, bool *any, HmError *error) {
    HmJudge judge;
    hm_drafts_expire(game);
    if (!hm_judge_open(&judge, game, seat, error)) return false;
    HmVerdict verdict = hm_search_any(&judge);
    hm_judge_close(&judge);
    *any = verdict == HM_YES;
    return verdict != HM_BROKEN;
}

/* An order that lacks nothing, but that nothing can follow, is explained by its own check. */
static HmVerdict explain(HmJudge *judge, HmOrder *order) {
    judge->explains = true;
    HmVerdict verdict = hm_judge_start(judge, order);
    if (verdict != HM_YES) return verdict;
    judge->explains = false;
    judge->budget = HM_SEARCH_BUDGET;
    verdict = completes(judge, order);
    if (verdict != HM_NO) return verdict;

    judge->explains = true;
    const HmOrderKind *kind = &judge->view->rules->orders[order->kind];
    if (order->count >= kind->arg_count || kind->args[order->count].optional) return hm_judge_whole(judge, order);
    const HmArg *next = &kind->args[order->count];
    if (next->if_none && next->if_none[0])
        hm_refuse(judge->error, "%s", next->if_none);
    else
        hm_refuse(judge->error, "there is no possible '%s' for that order", next->name);
    return HM_NO;
}

bool hm_legal_explain(HmGame *game, const HmOrder *start, HmError *error) {
    HmJudge judge;
    HmOrder order;
    hm_order_copy(&order, start);
    hm_rules_begin_step(game->state->rules);
    if (!hm_check_can_act(game->state, start->seat, error) || !hm_judge_open(&judge, game, start->seat, error))
        return false;
    HmVerdict verdict = explain(&judge, &order);
    hm_judge_close(&judge);
    return verdict == HM_YES;
}

static bool word_kinds(HmGame *game, int seat, HmText *words, HmError *error) {
    uint64_t kinds;
    if (!hm_legal_kinds(game, seat, &kinds, error)) return false;
    for (int kind = 0; kind < game->state->rules->order_count; kind++)
        if (kinds >> kind & 1) hm_text_format(words, "%s\n", game->state->rules->orders[kind].name);
    return true;
}

static void word_values(const HmState *view, int seat, const HmLegal *legal, HmText *words) {
    const int32_t *values = legal->values.items;
    for (int i = 0; i < legal->values.count; i++) {
        hm_order_format_value(view, seat, legal->arg, values[i], words);
        if (legal->arg->type == HM_ARG_NUMBER) {
            i++;
            if (values[i] != values[i - 1]) hm_text_format(words, "..%d", values[i]);
        }
        hm_text_add(words, "\n");
    }
}

bool hm_legal_words(HmGame *game, int seat, const char *prefix, HmText *words, bool *complete, HmError *error) {
    const char *rest = prefix;
    const char *first;
    hm_text_clear(words);
    *complete = false;
    if (!hm_check_seat(game->state, seat, error)) return false;
    if (!hm_next_word(&rest, &first)) return word_kinds(game, seat, words, error);

    HmOrder order;
    HmLegal legal = {0};
    bool ok = hm_game_parse_either(game, seat, prefix, &order, error) && hm_legal_next(game, &order, &legal, error);
    const HmState *view = ok ? hm_draft_of(game, seat, error) : NULL;
    if (view) word_values(view, seat, &legal, words);
    *complete = legal.complete;
    hm_ints_free(&legal.values);
    return view && (!words->failed || hm_out_of_memory(error));
}
