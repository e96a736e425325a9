/* Finding values for a repeated argument that the order's check accepts. Such a check says nothing until the list is
 * right ("exactly four cards", "three different hexes"), so this tries in turn: what is left of the last list that was
 * legal, random lists, and all lists from the shortest up. It gives up when its budget of script calls is spent. */
#include "play/judge.h"
#include "private/rules.h"

enum {
    LEAST_BUDGET = 256,  /* that a search gets, however many have given up before it */
    BUDGET_SHARE = 4,    /* it may spend one part in this many of what the judge has left */
    FIRST_WALKS = 3,     /* before all lists are tried */
    FIRST_WALK = 24,     /* the values in each of those */
    SHORTEST_WALK = 4,   /* of the later ones, of which each half is twice as long as the half before */
    MOST_NUMBERS = 1024, /* of a range */
    SMALL_SET = 12,      /* candidates, whose subsets can all be tried in one pass */
    VALUES_A_CALL = 16,  /* handing a script this many costs about as much as calling it */
    CANDIDATES_A_CALL = 64,
};

typedef struct {
    HmJudge *judge;
    HmOrder *order;
    HmRandom *random;
    int first; /* the position of the list's first value */
    int given; /* the order's count as the search began */
    int budget;
    bool has_longer; /* a pass has stopped at its length */
} Search;

static bool spend(Search *search) {
    search->budget -= 1 + (search->order->count - search->first) / VALUES_A_CALL;
    return search->budget >= 0;
}

static HmVerdict is_whole(Search *search) {
    return spend(search) ? hm_judge_whole(search->judge, search->order) : HM_NO;
}

static HmVerdict append(Search *search, const HmSlot *slot, int32_t value) {
    HmVerdict verdict = spend(search) ? hm_judge_candidate(search->judge, search->order, slot, value) : HM_NO;
    search->order->count += verdict == HM_YES;
    return verdict;
}

/* Describes the next place, and pushes its candidates onto the game's stack. HM_NO if nothing can follow. */
static HmVerdict push_candidates(Search *search, HmSlot *slot) {
    HmJudge *judge = search->judge;
    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    HmVerdict verdict = spend(search) ? hm_judge_slot(judge, search->order, slot) : HM_NO;
    if (verdict != HM_YES) return verdict;
    if (!hm_slot_is_range(slot)) verdict = hm_judge_candidates(judge, search->order, slot);
    for (int64_t n = slot->min; hm_slot_is_range(slot) && n <= slot->max && n - slot->min < MOST_NUMBERS; n++)
        hm_ints_push(stack, (int32_t)n);
    search->budget -= (stack->count - base) / CANDIDATES_A_CALL;
    if (!stack->failed) return verdict;
    stack->failed = hm_out_of_memory(judge->error);
    return HM_BROKEN;
}

/* Appends a value that need not be a candidate. */
static HmVerdict append_if_legal(Search *search, int32_t value) {
    return spend(search) ? hm_judge_append(search->judge, search->order, value) : HM_NO;
}

/* Adds the values of the last legal list that this one lacks, leaving out each of them in turn if there are too many.
 */
static HmVerdict reuse_last_list(Search *search) {
    HmOrder *order = search->order, rest;
    const HmOrder *last = &search->judge->game->last_list;
    if (!search->judge->has_list || last->kind != order->kind) return HM_NO;
    hm_order_copy(&rest, last);
    for (int i = search->first; i < search->given; i++) {
        int same = search->first;
        while (same < rest.count && rest.values[same] != order->values[i]) same++;
        if (same < rest.count) rest.values[same] = rest.values[--rest.count];
    }
    int count = rest.count - search->first;
    HmVerdict verdict = HM_NO;
    for (int start = 0; start < count && verdict == HM_NO && search->budget >= 0; start++) {
        order->count = search->given;
        for (int i = 0; i < count && verdict == HM_NO; i++) {
            verdict = append_if_legal(search, rest.values[search->first + (start + i) % count]);
            if (verdict == HM_YES) verdict = is_whole(search);
        }
    }
    return verdict;
}

static bool is_in_list(const Search *search, int32_t value) {
    for (int i = search->first; i < search->order->count; i++)
        if (search->order->values[i] == value) return true;
    return false;
}

typedef enum { DISTINCT, EVEN, CLUMPED, WALK_STYLES } WalkStyle;

static HmVerdict append_at_random(Search *search, WalkStyle style) {
    HmInts *stack = &search->judge->game->stack;
    const HmOrder *order = search->order;
    int base = stack->count, length = order->count - search->first;
    if (style == CLUMPED && length > 0 && hm_random_below(search->random, length + 1) > 0) {
        HmVerdict again =
            append_if_legal(search, order->values[search->first + hm_random_below(search->random, length)]);
        if (again != HM_NO) return again;
    }
    HmSlot slot;
    HmVerdict listed = push_candidates(search, &slot), verdict = listed == HM_YES ? HM_NO : listed;
    while (listed == HM_YES && verdict == HM_NO && stack->count > base && search->budget >= 0) {
        int32_t *drawn = &stack->items[base + hm_random_below(search->random, stack->count - base)];
        int32_t value = *drawn;
        *drawn = stack->items[--stack->count];
        if (style != DISTINCT || !is_in_list(search, value)) verdict = append(search, &slot, value);
    }
    stack->count = base;
    return verdict;
}

/* Lengthens the list at random, asking after each value whether it will do. */
static HmVerdict walk(Search *search, int number) {
    int most = number < FIRST_WALKS ? FIRST_WALK : SHORTEST_WALK << __builtin_ctz((unsigned)number);
    search->order->count = search->given;
    for (int added = 0; added < most; added++) {
        HmVerdict verdict = append_at_random(search, (WalkStyle)(number % WALK_STYLES));
        if (verdict != HM_YES) return verdict;
        verdict = is_whole(search);
        if (verdict != HM_NO) return verdict;
    }
    return HM_NO;
}

/* Tries every way to add from `fewest` to `most` values: with `rising`, only in ascending order. */
static HmVerdict try_all(Search *search, int fewest, int most, bool rising) {
    HmOrder *order = search->order;
    int count = order->count, added = count - search->given;
    HmVerdict verdict = added >= fewest ? is_whole(search) : HM_NO;
    search->has_longer |= added == most;
    if (verdict != HM_NO || added == most) return verdict;

    HmInts *stack = &search->judge->game->stack;
    int base = stack->count;
    HmSlot slot;
    HmVerdict listed = push_candidates(search, &slot);
    verdict = listed == HM_YES ? HM_NO : listed;
    for (int i = base; listed == HM_YES && verdict == HM_NO && i < stack->count && search->budget >= 0; i++) {
        if (rising && added > 0 && stack->items[i] < order->values[count - 1]) continue;
        verdict = append(search, &slot, stack->items[i]);
        if (verdict == HM_YES) verdict = try_all(search, fewest, most, rising);
        if (verdict == HM_NO) order->count = count;
    }
    stack->count = base;
    return verdict;
}

/* With budget left over, HM_NO is certain. */
static HmVerdict try_shortest_first(Search *search, int lengths_a_pass, bool rising) {
    HmVerdict verdict = HM_NO;
    search->order->count = search->given;
    search->has_longer = true;
    for (int done = 0; verdict == HM_NO && search->has_longer && search->budget >= 0; done += lengths_a_pass) {
        search->has_longer = false;
        verdict = try_all(search, done + 1, done + lengths_a_pass, rising);
    }
    return verdict;
}

static HmVerdict try_every_list(Search *search) {
    HmInts *stack = &search->judge->game->stack;
    int base = stack->count;
    HmSlot slot;
    search->order->count = search->given;
    HmVerdict verdict = push_candidates(search, &slot);
    int candidates = stack->count - base;
    stack->count = base;
    if (verdict != HM_YES) return verdict;
    if (hm_arg_is_set(slot.arg)) return try_shortest_first(search, candidates <= SMALL_SET ? SMALL_SET : 1, true);
    verdict = try_shortest_first(search, 1, true);
    return verdict == HM_NO ? try_shortest_first(search, 1, false) : verdict;
}

/* Leaves the budget below 0 if it gives up. */
static HmVerdict search_list(Search *search) {
    HmVerdict verdict = reuse_last_list(search);
    int walks = 0;
    while (verdict == HM_NO && walks < FIRST_WALKS) verdict = walk(search, walks++);
    if (verdict != HM_NO) return verdict;

    int kept = search->budget / 2;
    search->budget -= kept;
    verdict = try_every_list(search);
    if (verdict != HM_NO || search->budget >= 0) return verdict;
    for (search->budget = kept; verdict == HM_NO && search->budget >= 0;) verdict = walk(search, walks++);
    return verdict;
}

HmVerdict hm_search_list(HmJudge *judge, HmOrder *order, HmRandom *random) {
    int budget = LEAST_BUDGET + judge->list_budget / BUDGET_SHARE;
    int first = judge->view->rules->orders[order->kind].arg_count - 1;
    Search search = {judge, order, random, first, order->count, budget, false};
    judge->list_kind = &judge->view->rules->orders[order->kind];
    HmVerdict verdict = search_list(&search);
    if (verdict == HM_YES) {
        hm_order_copy(&judge->game->last_list, order);
        judge->has_list = true;
        return HM_YES;
    }
    order->count = search.given;
    if (verdict == HM_NO && search.budget < 0) {
        judge->list_budget -= judge->list_budget / BUDGET_SHARE;
        if (search.given == first) judge->given_up = judge->list_kind;
    }
    return verdict;
}

void hm_list_advice(const HmOrderKind *kind, const char *outcome, HmError *advice) {
    const char *arg = kind->args[kind->arg_count - 1].name;
    hm_refuse(advice,
              "the search for a list of '%s' that order '%s' accepts %s. Give '%s' a `check` of its own that refuses a "
              "value once the list can no longer be completed, or `values`; and the order a `precheck` for when no "
              "list will do",
              arg, kind->name, outcome, arg);
}
