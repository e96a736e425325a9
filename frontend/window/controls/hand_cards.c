#include "window/controls/hand_cards.h"

/* The argument's choice that is the card; or -1. */
static int choice_of(const HmArg *arg, HandCard card) {
    for (int choice = 0; arg && arg->pile_cards && arg->pile == card.field && choice < arg->choices.count; choice++)
        if (arg->pile_cards[choice] == card.card) return choice;
    return -1;
}

static const HmArg *next_arg(const Composer *composer, const HmState *view, int offset) {
    return hm_order_arg(&view->rules->orders[composer->order.kind], composer->order.count + offset);
}

/* The first of the bundles being put together that has room for it; or -1. */
static int bundle_for(const Composer *composer, const HmState *view, HandCard card) {
    for (int i = 0; i < composer->bundles.count; i++) {
        int choice = choice_of(next_arg(composer, view, i), card);
        if (choice >= 0 && bundles_room(&composer->bundles, view, &composer->order, i, choice) > 0) return i;
    }
    return -1;
}

/* The option on offer that is the card; or -1. */
static int option_for(const Composer *composer, const HmState *view, HandCard card) {
    const HmArg *arg = composer->stage == COMPOSE_ORDER ? next_arg(composer, view, 0) : NULL;
    int choice = arg && arg->type == HM_ARG_CHOICE ? choice_of(arg, card) : -1;
    for (int i = 0; choice >= 0 && i < composer->options.count; i++)
        if (composer->options.items[i] == choice) return i;
    return -1;
}

static int count_in(const HmArg *arg, int32_t value, int choice) {
    if (arg->type != HM_ARG_BUNDLE) return value == choice;
    HmBundle bundle;
    hm_bundle_of(arg, value, &bundle);
    return bundle.counts[choice];
}

static bool is_in_any(const HmArg *arg, const HmInts *values, int choice) {
    for (int i = 0; i < values->count; i++)
        if (count_in(arg, values->items[i], choice)) return true;
    return false;
}

static int list_starts(const Composer *composer, const HmRules *rules, HandCard card, Branch starts[MOST_STARTS]) {
    const Controller *controller = composer->controller;
    int count = 0;
    for (int kind = 0; kind < rules->order_count && count < MOST_STARTS; kind++) {
        const HmArg *first = hm_order_arg(&rules->orders[kind], 0);
        int choice = controller->kinds & kind_bit(kind) ? choice_of(first, card) : -1;
        if (choice >= 0 && is_in_any(first, &controller->firsts[kind].values, choice))
            starts[count++] = (Branch){kind, first->type == HM_ARG_CHOICE, {choice}};
    }
    return count;
}

/* An order that has no more than its card gives way to another card's. */
static bool may_start(const Composer *composer, const HmState *view) {
    if (composer->stage != COMPOSE_ORDER) return true;
    const HmArg *first = hm_order_arg(&view->rules->orders[composer->order.kind], 0);
    return composer->order.count == 1 && first->type == HM_ARG_CHOICE && first->pile_cards && !composer->bundles.count;
}

bool hand_card_is_playable(Composer *composer, HandCard card) {
    const HmState *view = controller_view(composer->controller);
    Branch starts[MOST_STARTS];
    return view && (bundle_for(composer, view, card) >= 0 || option_for(composer, view, card) >= 0 ||
                    (may_start(composer, view) && list_starts(composer, view->rules, card, starts) > 0));
}

int hand_card_taken(const Composer *composer, HandCard card) {
    const HmState *view = composer->stage == COMPOSE_ORDER ? controller_view(composer->controller) : NULL;
    if (!view) return 0;
    HmOrder order;
    composer_current_order(composer, &order);
    int taken = 0;
    for (int i = 0; i < order.count; i++) {
        const HmArg *arg = hm_order_arg(&view->rules->orders[order.kind], i);
        int choice = choice_of(arg, card);
        if (choice >= 0) taken += count_in(arg, order.values[i], choice);
    }
    return taken;
}

static bool add_to_bundle(Composer *composer, const HmState *view, HandCard card) {
    int index = bundle_for(composer, view, card);
    if (index >= 0)
        bundles_change(&composer->bundles, composer->controller, &composer->order, index,
                       choice_of(next_arg(composer, view, index), card), 1);
    return index >= 0;
}

/* A card is never played by one click. A second on it confirms the order, or else puts the card back. */
void hand_card_click(Composer *composer, HandCard card) {
    controller_sync(composer->controller);
    const HmState *view = controller_view(composer->controller);
    if (!view || add_to_bundle(composer, view, card)) return;
    Branch starts[MOST_STARTS];
    int count = may_start(composer, view) ? list_starts(composer, view->rules, card, starts) : 0;
    if (option_for(composer, view, card) >= 0) {
        composer_pick(composer, option_for(composer, view, card));
    } else if (count > 0 && hand_card_taken(composer, card)) {
        (composer_can_confirm(composer) ? composer_confirm : composer_abandon)(composer);
    } else if (count > 0) {
        composer_start(composer, starts, count);
    }
}

bool hand_card_explain(Composer *composer, HandCard card, HmError *why_not) {
    const HmState *view = controller_view(composer->controller);
    for (int kind = 0; view && kind < view->rules->order_count; kind++) {
        const HmArg *first = hm_order_arg(&view->rules->orders[kind], 0);
        HmOrder order;
        hm_order_start(&order, kind, composer->controller->seat);
        order.values[order.count++] = choice_of(first, card);
        if (order.values[0] >= 0 && first->type == HM_ARG_CHOICE &&
            (hm_current_phase(view)->order_kinds & kind_bit(kind)))
            return !hm_player_explain(composer->controller->player, &order, why_not);
    }
    return false;
}
