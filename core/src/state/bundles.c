/* A bundle's number is in the combinatorial number system: the sum, over each k, of how many bundles of the first k
 * choices are smaller than its own part of those. */
#include "private/bundles.h"

#include "private/piles.h"

enum { LARGEST_BUNDLE = 250 };

/* From how many bundles of `kinds` choices are smaller than `size`, the same for the next size. */
static int64_t smaller_than_next(int64_t smaller, int kinds, int size) {
    return size ? smaller * (size + kinds) / size : 1;
}

static int64_t smaller_than(int kinds, int size) {
    int64_t smaller = 0;
    for (int i = 0; i < size; i++) smaller = smaller_than_next(smaller, kinds, i);
    return smaller;
}

/* The size of the bundle that has that number, of which `*rest` keeps what the earlier choices account for. */
static int take_size(int kinds, int64_t *rest) {
    int size = 0;
    int64_t smaller = 0;
    for (int64_t next; size <= LARGEST_BUNDLE && (next = smaller_than_next(smaller, kinds, size)) <= *rest; size++)
        smaller = next;
    *rest -= smaller;
    return size;
}

int hm_bundle_limit(const HmArg *arg) { return take_size(arg->choices.count, &(int64_t){INT32_MAX}) - 1; }

bool hm_bundle_exists(const HmArg *arg, int32_t value) {
    int kinds = arg->choices.count, size = take_size(kinds, &(int64_t){value});
    return value >= 0 && size <= LARGEST_BUNDLE && smaller_than(kinds, size + 1) <= INT32_MAX;
}

int32_t hm_bundle_value(const HmArg *arg, const HmBundle *bundle) {
    int64_t value = 0;
    for (int kinds = 1, size = 0; kinds <= arg->choices.count; kinds++)
        value += smaller_than(kinds, size += bundle->counts[kinds - 1]);
    return (int32_t)value;
}

void hm_bundle_of(const HmArg *arg, int32_t value, HmBundle *bundle) {
    int64_t rest = value;
    int size = take_size(arg->choices.count, &rest);
    *bundle = (HmBundle){.size = size};
    for (int choice = arg->choices.count - 1; choice >= 0; choice--) {
        int before = choice ? take_size(choice, &rest) : 0;
        bundle->counts[choice] = size - before;
        size = before;
    }
}

bool hm_bundle_add(const HmArg *arg, HmBundle *bundle, int choice, int count, HmError *error) {
    if (count > hm_bundle_limit(arg) - bundle->size)
        return hm_refuse(error, "%s is past the limit of %d cards in a bundle", arg->name, hm_bundle_limit(arg));
    bundle->counts[choice] += count;
    bundle->size += count;
    return true;
}

static int count_taken(const HmArg *arg, int32_t value, int32_t card) {
    if (arg->type != HM_ARG_BUNDLE) return arg->pile_cards[value] == card;
    HmBundle bundle;
    hm_bundle_of(arg, value, &bundle);
    for (int choice = 0; choice < arg->choices.count; choice++)
        if (arg->pile_cards[choice] == card) return bundle.counts[choice];
    return 0;
}

int hm_cards_left(const HmState *view, const HmOrder *order, int position, int choice) {
    const HmOrderKind *kind = &view->rules->orders[order->kind];
    const HmArg *arg = hm_order_arg(kind, position);
    if (!arg->pile_cards) return HM_MAX_PILE;
    int32_t card = arg->pile_cards[choice];
    int left = hm_pile_count(hm_pile(view, arg->pile, hm_pile_index(view->rules, arg->pile, order->seat)), card);
    for (int i = 0; i < position; i++) {
        const HmArg *earlier = hm_order_arg(kind, i);
        if (earlier->pile_cards && earlier->pile == arg->pile) left -= count_taken(earlier, order->values[i], card);
    }
    return left;
}
