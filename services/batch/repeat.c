/* Lists the pairs of places that a repeated order is to be tried between, and fills each order in when its turn comes.
 */
#include "batch/repeat.h"

#include <stdlib.h>

enum { MOST_PAIRS = 20000, MOST_NUMBERS_TRIED = 40, RANK_STEP = 4096 };

HmPattern hm_pattern(int kind) {
    HmPattern pattern = {.kind = kind};
    for (int i = 0; i < HM_MAX_ARGS; i++) pattern.picks[i] = HM_UNPICKED;
    return pattern;
}

void hm_repeat_free(HmRepeat *repeat) {
    free(repeat->pairs);
    *repeat = (HmRepeat){0};
}

static const HmArg *arg_at(const HmRepeat *repeat, const HmProbe *probe, int position) {
    return &probe->view->rules->orders[repeat->pattern.kind].args[position];
}

/* Listing a long run of numbers asks the rules about each, so the first few are tried before that. */
static bool find_least_number(HmProbe *probe, HmOrder *order, const HmArg *arg, int32_t *least) {
    int position = order->count++, tries = 0;
    bool is_fixed = !arg->min.hook && arg->min.field == HM_NO_FIELD;
    int32_t first = is_fixed ? arg->min.constant : 0;
    for (; tries < MOST_NUMBERS_TRIED && first <= INT32_MAX - tries; tries++) {
        order->values[position] = first + tries;
        if (hm_probe_allows(probe, order)) break;
    }
    order->count = position;
    *least = order->values[position];
    if (tries < MOST_NUMBERS_TRIED && (is_fixed || tries > 0)) return true;
    HmLegal numbers = {0};
    hm_probe_next(probe, order, &numbers);
    bool has_any = numbers.values.count > 0;
    if (has_any) *least = numbers.values.items[0];
    hm_ints_free(&numbers.values);
    return has_any;
}

/* Fills the empty `next` with the values to try. */
static void list_values(const HmRepeat *repeat, HmProbe *probe, HmOrder *order, HmPlacePair pair, HmLegal *next) {
    int position = order->count;
    int32_t pick = repeat->pattern.picks[position], least;
    if (position == repeat->shape.first_place || position == repeat->shape.second_place) {
        hm_ints_push(&next->values, position == repeat->shape.first_place ? pair.first : pair.second);
    } else if (position == repeat->shape.number) {
        int32_t margin = pick == HM_UNPICKED ? 0 : pick;
        if (find_least_number(probe, order, arg_at(repeat, probe, position), &least) && least <= INT32_MAX - margin)
            hm_ints_push(&next->values, least + margin);
    } else if (pick != HM_UNPICKED) {
        hm_ints_push(&next->values, pick);
    } else {
        hm_probe_next(probe, order, next);
    }
}

/* Adds legal values until the order has `length`. */
static bool extend(const HmRepeat *repeat, HmProbe *probe, HmOrder *order, HmPlacePair pair, int length) {
    if (order->count == length) return length < repeat->shape.length || hm_probe_is_complete(probe, order);
    HmLegal next = {0};
    list_values(repeat, probe, order, pair, &next);
    bool is_legal = false;
    for (int i = 0, position = order->count; i < next.values.count && !is_legal; i++) {
        order->values[position] = next.values.items[i];
        order->count = position + 1;
        is_legal = hm_probe_allows(probe, order) && extend(repeat, probe, order, pair, length);
    }
    hm_ints_free(&next.values);
    return is_legal;
}

static bool fill(const HmRepeat *repeat, HmProbe *probe, HmOrder *order, HmPlacePair pair, int length) {
    hm_order_start(order, repeat->pattern.kind, probe->seat);
    return extend(repeat, probe, order, pair, length);
}

static void add_pair(HmRepeat *repeat, HmProbe *probe, HmPlacePair pair) {
    if (repeat->count < MOST_PAIRS &&
        hm_probe_check_memory(probe, hm_grow(&repeat->pairs, &repeat->capacity, repeat->count + 1, sizeof pair)))
        repeat->pairs[repeat->count++] = pair;
}

/* Of two that are equally near, the one with less choice goes first, lest the other take its only target. */
static void add_pairs_from(HmRepeat *repeat, HmProbe *probe, int32_t first, const HmSelection *selection,
                           const HmStandingOrders *standing) {
    HmOrder order;
    HmLegal next = {0};
    if (!fill(repeat, probe, &order, (HmPlacePair){.first = first}, repeat->shape.second_place)) return;
    hm_probe_next(probe, &order, &next);
    const HmBoard *board = probe->view->board;
    HmHex from = hm_last_place(probe->view, order.kind, order.values, order.count);
    HmHex goal = hm_rally_goal(standing, from);
    for (int i = 0; from != HM_NO_HEX && i < next.values.count; i++) {
        HmHex to = hm_place_after(probe->view, &order, next.values.items[i]);
        if (to == HM_NO_HEX) continue;
        int rank = hm_hex_distance(board, to, goal == HM_NO_HEX ? from : goal) * RANK_STEP +
                   (next.values.count < RANK_STEP ? next.values.count : RANK_STEP - 1);
        add_pair(repeat, probe,
                 (HmPlacePair){first, next.values.items[i], rank, hm_selection_has(selection, to), false});
    }
    hm_ints_free(&next.values);
}

static void add_pairs_from_anywhere(HmRepeat *repeat, HmProbe *probe, const HmSelection *selection,
                                    const HmStandingOrders *standing) {
    HmOrder order;
    HmLegal firsts = {0};
    if (fill(repeat, probe, &order, (HmPlacePair){0}, repeat->shape.first_place)) hm_probe_next(probe, &order, &firsts);
    for (int i = 0; i < firsts.values.count; i++)
        add_pairs_from(repeat, probe, firsts.values.items[i], selection, standing);
    hm_ints_free(&firsts.values);
}

static int by_rank(const void *left, const void *right) {
    const HmPlacePair *a = left, *b = right;
    return a->rank != b->rank ? a->rank - b->rank : a->first != b->first ? a->first - b->first : a->second - b->second;
}

/* Keeps only the pairs that end in the selection, if there are any or if it `must`. Says whether it did. */
static bool keep_selected(HmRepeat *repeat, bool must) {
    int kept = 0;
    for (int i = 0; i < repeat->count; i++)
        if (repeat->pairs[i].is_selected) repeat->pairs[kept++] = repeat->pairs[i];
    if (kept > 0 || must) repeat->count = kept;
    return kept > 0 || must;
}

void hm_repeat_begin(HmRepeat *repeat, HmProbe *probe, HmPattern pattern, const HmSelection *selection,
                     const HmStandingOrders *standing) {
    *repeat = (HmRepeat){.pattern = pattern, .pairs = repeat->pairs, .capacity = repeat->capacity};
    if (!hm_order_shape(&probe->view->rules->orders[pattern.kind], &repeat->shape)) return;
    const HmInts *firsts = hm_selection_values(selection, arg_at(repeat, probe, repeat->shape.first_place));
    for (int i = 0; i < firsts->count; i++) {
        if (repeat->shape.second_place < 0)
            add_pair(repeat, probe, (HmPlacePair){.first = firsts->items[i]});
        else
            add_pairs_from(repeat, probe, firsts->items[i], selection, standing);
    }
    if (repeat->shape.second_place < 0) return;

    bool starts_elsewhere = repeat->count == 0;
    if (starts_elsewhere) add_pairs_from_anywhere(repeat, probe, selection, standing);
    bool ends_in_selection = keep_selected(repeat, starts_elsewhere);
    bool goes_once = hm_current_phase(probe->view)->mode == HM_MODE_SEALED || repeat->shape.number >= 0;
    repeat->once_to_each = goes_once && ends_in_selection;
    repeat->once_from_each =
        goes_once && (!ends_in_selection || probe->view->rules->orders[pattern.kind].key == repeat->shape.second_place);
    if (repeat->count > 1) qsort(repeat->pairs, repeat->count, sizeof *repeat->pairs, by_rank);
}

static void mark_done(HmRepeat *repeat, HmPlacePair *given) {
    given->is_done = repeat->has_given = true;
    for (HmPlacePair *pair = repeat->pairs; pair < repeat->pairs + repeat->count; pair++)
        pair->is_done |= (repeat->once_from_each && pair->first == given->first) ||
                         (repeat->once_to_each && pair->second == given->second);
}

/* One order can make another legal, so it goes round until a whole pass has given none. */
bool hm_repeat_next(HmRepeat *repeat, HmProbe *probe, HmOrder *order) {
    while (repeat->next < repeat->count || repeat->has_given) {
        if (repeat->next == repeat->count) repeat->next = repeat->has_given = 0;
        HmPlacePair *pair = &repeat->pairs[repeat->next++];
        if (pair->is_done || !fill(repeat, probe, order, *pair, repeat->shape.length)) continue;
        mark_done(repeat, pair);
        return true;
    }
    return false;
}
