#include "window/controls/bundles.h"

static const HmArg *arg_of(const HmRules *rules, const HmOrder *start, int index) {
    return hm_order_arg(&rules->orders[start->kind], start->count + index);
}

void bundles_begin(Bundles *bundles, Controller *controller, const HmOrder *start) {
    const HmState *view = controller_view(controller);
    bundles->count = 0;
    while (view && arg_is_bundled(arg_of(view->rules, start, bundles->count)))
        bundles->items[bundles->count++] = (HmBundle){0};
    bundles_judge(bundles, controller, start);
}

static void append_first(const Bundles *bundles, int count, const HmRules *rules, HmOrder *order) {
    for (int i = 0; i < count; i++, order->count++)
        order->values[order->count] = hm_bundle_value(arg_of(rules, order, 0), &bundles->items[i]);
}

void bundles_append(const Bundles *bundles, const HmRules *rules, HmOrder *start) {
    int count = bundles->count;
    while (count > 0 && !bundles->items[count - 1].size && arg_of(rules, start, count - 1)->optional) count--;
    append_first(bundles, count, rules, start);
}

void bundles_judge(Bundles *bundles, Controller *controller, const HmOrder *start) {
    const HmState *view = bundles->count ? controller_view(controller) : NULL;
    HmOrder order;
    if (!view) return;
    hm_order_copy(&order, start);
    bundles_append(bundles, view->rules, &order);
    bundles->are_legal = hm_player_explain(controller->player, &order, &bundles->why_not);
    if (!bundles->are_legal && bundles->why_not.kind != HM_ERROR_INPUT)
        controller_check(controller, false, &bundles->why_not);
}

/* A `max` that is a function is left to the verdict, which says what it comes to. */
int bundles_room(const Bundles *bundles, const HmState *view, const HmOrder *start, int index, int choice) {
    const HmArg *arg = arg_of(view->rules, start, index);
    const HmBundle *bundle = &bundles->items[index];
    HmOrder order;
    hm_order_copy(&order, start);
    append_first(bundles, index, view->rules, &order);
    int left = hm_cards_left(view, &order, order.count, choice) - bundle->counts[choice], most = hm_bundle_limit(arg);
    if (!arg->max.hook && arg->max.constant < most) most = arg->max.constant > 0 ? arg->max.constant : 0;
    return left < most - bundle->size ? left : most - bundle->size;
}

void bundles_change(Bundles *bundles, Controller *controller, const HmOrder *start, int index, int choice, int by) {
    const HmState *view = controller_view(controller);
    if (!view || index >= bundles->count || choice >= arg_of(view->rules, start, index)->choices.count) return;
    HmBundle *bundle = &bundles->items[index];
    if (by > 0 ? by > bundles_room(bundles, view, start, index, choice) : -by > bundle->counts[choice]) return;
    bundle->counts[choice] += by;
    bundle->size += by;
    bundles_judge(bundles, controller, start);
}
