#include "private/shortlists.h"

#include "play/judge.h"

/* `legal` holds what can follow the order. Numbers come as runs, whose ends stand for them. */
static HmVerdict compare(HmJudge *judge, const HmOrder *order, const HmInts *legal) {
    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    HmSlot slot;
    HmVerdict verdict = hm_judge_start(judge, order);
    if (verdict == HM_YES) verdict = hm_judge_search_slot(judge, order, &slot);
    if (verdict != HM_YES || !slot.shortlist) return verdict;
    verdict = hm_judge_candidates(judge, order, &slot);
    HmInts listed = {.items = stack->count > base ? stack->items + base : NULL, .count = stack->count - base};
    for (int i = 0; i < legal->count && verdict == HM_YES; i++) {
        if (hm_ints_contain(&listed, legal->items[i])) continue;
        hm_fail(
            judge->error, HM_ERROR_SCRIPT,
            "the `shortlist` for '%s' of the order '%s' lacks %s, which is legal: it has to have every value that is",
            slot.arg->name, judge->view->rules->orders[order->kind].name,
            hm_word_for(judge->view, slot.arg, legal->items[i]).text);
        verdict = HM_BROKEN;
    }
    stack->count = base;
    return verdict;
}

static bool verify_kind(HmGame *game, HmRandom *random, HmOrder *order, HmLegal *legal, HmError *error) {
    const HmHook *shortlists = hm_private_rules(game->state->rules)->shortlists[order->kind];
    int end = HM_MAX_ARGS;
    while (end > 0 && !shortlists[end - 1]) end--;
    while (order->count < end) {
        HmJudge judge;
        if (!hm_legal_next(game, order, legal, error)) return false;
        if (!legal->values.count) return true;
        if (!hm_judge_open(&judge, game, order->seat, error)) return false;
        HmVerdict verdict = compare(&judge, order, &legal->values);
        hm_judge_close(&judge);
        if (verdict == HM_BROKEN) return false;
        order->values[order->count++] = legal->values.items[hm_random_below(random, legal->values.count)];
    }
    return true;
}

bool hm_shortlists_verify(HmGame *game, HmRandom *random, int seat, HmError *error) {
    HmLegal legal = {0};
    HmOrder order;
    bool ok = true;
    for (uint64_t kinds = hm_current_phase(game->state)->order_kinds; kinds && ok; kinds &= kinds - 1) {
        hm_order_start(&order, __builtin_ctzll(kinds), seat);
        ok = verify_kind(game, random, &order, &legal, error);
    }
    hm_ints_free(&legal.values);
    return ok;
}
