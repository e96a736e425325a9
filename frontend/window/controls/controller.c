/* Asks the seat what is legal, and hands it orders. */
#include "window/controls/controller.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "draw/directions.h"
#include "draw/value_hex.h"
#include "private/rules.h"
#include "private/stacks.h"

void controller_sit(Controller *controller, HmPlayer *player) {
    controller->player = player;
    controller->seat = hm_player_seat(player);
    controller->synced = false;
}

void controller_free(Controller *controller) {
    for (int kind = 0; kind < HM_MAX_ORDER_KINDS; kind++) hm_ints_free(&controller->firsts[kind].values);
    *controller = (Controller){0};
}

bool controller_check(Controller *controller, bool succeeded, const HmError *error) {
    if (!succeeded) {
        controller->has_trouble = true;
        controller->trouble = *error;
    }
    return succeeded;
}

HmState *controller_view(Controller *controller) {
    HmError error;
    HmState *view = hm_player_view(controller->player, &error);
    controller_check(controller, view != NULL, &error);
    return view;
}

void controller_next(Controller *controller, const HmOrder *start, HmLegal *legal) {
    HmError error;
    if (controller_check(controller, hm_player_legal_next(controller->player, start, legal, &error), &error)) return;
    legal->arg = NULL;
    legal->values.count = 0;
    legal->complete = false;
}

bool controller_sync(Controller *controller) {
    int64_t version = hm_player_version(controller->player);
    if (controller->synced && controller->version == version) return false;
    controller->synced = true;
    controller->version = version;
    controller->kinds = 0;
    controller->verdict_count = 0;
    const HmState *view = controller_view(controller);
    if (!view || !(hm_can_act(view) & hm_seat_bit(controller->seat))) return true;

    HmError error;
    if (!controller_check(controller, hm_player_legal_kinds(controller->player, &controller->kinds, &error), &error))
        controller->kinds = 0;
    for (int kind = 0; kind < HM_MAX_ORDER_KINDS; kind++) {
        if (!(controller->kinds & kind_bit(kind))) continue;
        HmOrder order;
        hm_order_start(&order, kind, controller->seat);
        controller_next(controller, &order, &controller->firsts[kind]);
    }
    return true;
}

bool controller_submit(Controller *controller, const HmOrder *order) {
    if (controller->holds_back && controller->holds_back(controller->holder, order)) return false;
    HmError error;
    return controller_check(controller, hm_player_submit(controller->player, order, &error), &error);
}

bool controller_read(Controller *controller, const char *text, HmOrder *order, HmError *why_not) {
    HmState *view = hm_player_view(controller->player, why_not);
    if (controller->seat == HM_PUBLIC) return hm_refuse(why_not, "you are only watching");
    return view && hm_order_parse(view, controller->seat, text, order, why_not) &&
           hm_player_explain(controller->player, order, why_not);
}

bool controller_allows(Controller *controller, const char *text) {
    if (!controller->kinds) return false;
    uint64_t hash = XXH3_64bits(text, strlen(text));
    for (int i = 0; i < controller->verdict_count; i++)
        if (controller->verdicts[i].text_hash == hash) return controller->verdicts[i].is_legal;
    HmOrder order;
    HmError why_not;
    bool is_legal = controller_read(controller, text, &order, &why_not);
    if (controller->verdict_count < MOST_VERDICTS)
        controller->verdicts[controller->verdict_count++] = (Verdict){hash, is_legal};
    return is_legal;
}

int controller_write_waiting(Controller *controller, HmText *text) {
    const HmState *view = controller_view(controller);
    int count = 0;
    for (HmWaiting waiting = {0}; view && hm_waiting_next(view, &waiting);) {
        if (waiting.seat != controller->seat) continue;
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        hm_order_format(view, &order, text);
        hm_text_add(text, "\n");
        count++;
    }
    return count;
}

int controller_starts_at(Controller *controller, uint64_t kinds, HmHex hex, Start starts[MOST_STARTS]) {
    const HmState *view = controller_view(controller);
    int count = 0;
    for (int kind = 0; view && hex != HM_NO_HEX && kind < view->rules->order_count; kind++) {
        const HmLegal *first = &controller->firsts[kind];
        if (!(controller->kinds & kinds & kind_bit(kind)) || !arg_is_on_board(first->arg)) continue;
        if (first->arg->type != HM_ARG_UNIT) {
            if (count < MOST_STARTS && sorted_has(&first->values, hex)) starts[count++] = (Start){kind, hex};
            continue;
        }
        for (int i = 0; i < first->values.count && count < MOST_STARTS; i++)
            if (value_place(view, first->arg, first->values.items[i]) == hex)
                starts[count++] = (Start){kind, first->values.items[i]};
    }
    return count;
}

uint64_t kinds_meant(HmRules *rules, uint64_t kinds) {
    const int *priorities = hm_private_rules(rules)->click_priorities;
    uint64_t meant = 0;
    for (int kind = 0, highest = 0; kind < rules->order_count; kind++) {
        if (!(kinds & kind_bit(kind)) || (meant && priorities[kind] < highest)) continue;
        meant = (priorities[kind] == highest ? meant : 0) | kind_bit(kind);
        highest = priorities[kind];
    }
    return meant;
}

/* A value of the next argument that stands for the hex, legal or not. */
static bool value_at(const HmState *view, const HmOrder *start, const HmArg *arg, HmHex hex, int32_t *value) {
    for (*value = 0; arg->directions && *value < arg->choices.count; ++*value)
        if (next_value_hex(view, start, *value) == hex) return true;
    *value = arg->type == HM_ARG_UNIT ? hm_foremost_unit(view, hex) : hex;
    if (arg->type != HM_ARG_UNIT && hm_place_scope(hex) != hm_arg_scope(arg)) return false;
    return arg_is_on_board(arg) && (arg->type != HM_ARG_UNIT || *value != HM_NO_UNIT);
}

bool controller_objects(Controller *controller, const HmOrder *start, HmHex hex, HmUnit unit, HmError *why_not) {
    const HmState *view = controller_view(controller);
    if (!view || hex == HM_NO_HEX || start->count == HM_MAX_ORDER_VALUES) return false;
    const HmArg *arg = hm_order_arg(&view->rules->orders[start->kind], start->count);
    int32_t value;
    if (!arg || !value_at(view, start, arg, hex, &value)) return false;
    if (arg->type == HM_ARG_UNIT && value_place(view, arg, unit) == hex) value = unit;

    HmOrder tried;
    hm_order_copy(&tried, start);
    tried.values[tried.count++] = value;
    if (hm_player_explain(controller->player, &tried, why_not)) return false;

    /* A start that is sound in itself, but leads nowhere, is best explained by its one way on. */
    HmInts onward = {0};
    HmError error;
    if (tried.count < view->rules->orders[tried.kind].arg_count &&
        hm_player_candidates(controller->player, &tried, &onward, &error) && onward.count == 1) {
        tried.values[tried.count++] = onward.items[0];
        if (!hm_player_explain(controller->player, &tried, &error)) *why_not = error;
    }
    hm_ints_free(&onward);
    return true;
}

bool controller_explain(Controller *controller, const HmOrder *start, HmHex hex, HmUnit unit) {
    HmError why_not;
    return !controller_check(controller, !controller_objects(controller, start, hex, unit, &why_not), &why_not);
}

int controller_canceller(const HmRules *rules, int kind) {
    for (int other = 0; other < rules->order_count; other++)
        if (rules->orders[other].cancels == kind) return other;
    return -1;
}

/* Whether each undo takes away just the last waiting order. */
static bool orders_only_pile_up(const HmState *view) {
    for (int kind = 0; kind < view->rules->order_count; kind++) {
        const HmOrderKind *order = &view->rules->orders[kind];
        if ((hm_current_phase(view)->order_kinds & kind_bit(kind)) && (order->key >= 0 || order->cancels >= 0))
            return false;
    }
    return true;
}

bool controller_can_cancel(const Controller *controller, const HmState *view, int kind) {
    int canceller = controller_canceller(view->rules, kind);
    HmError why_not;
    if (canceller >= 0) return controller->kinds & kind_bit(canceller);
    return orders_only_pile_up(view) && hm_player_can_undo(controller->player, &why_not);
}

static bool cancel_by_undoing(Controller *controller, const HmState *view, const HmWaiting *unwanted) {
    HmText later = {0}; /* each ends in a 0 */
    int count = 1;
    for (HmWaiting waiting = *unwanted; hm_waiting_next(view, &waiting);) {
        if (waiting.seat != controller->seat) continue;
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        hm_order_format(view, &order, &later);
        hm_text_append(&later, "", 1);
        count++;
    }
    HmError error;
    int undone = 0;
    while (!later.failed && undone < count &&
           controller_check(controller, hm_player_undo(controller->player, &error), &error))
        undone++;
    const char *text = later.chars;
    for (int i = 1; i < count && !later.failed; i++, text += strlen(text) + 1)
        if (i >= count - undone && !hm_player_submit_canonical(controller->player, text, &error))
            controller_check(controller, hm_error_prefix(&error, "'%s' has gone with it: ", text), &error);
    hm_text_free(&later);
    return undone == count;
}

bool controller_cancel(Controller *controller, const HmWaiting *waiting) {
    const HmState *view = controller_view(controller);
    if (!view || waiting->seat != controller->seat) return false;
    int canceller = controller_canceller(view->rules, waiting->kind);
    if (canceller < 0) return orders_only_pile_up(view) && cancel_by_undoing(controller, view, waiting);
    HmOrder order;
    hm_waiting_order(waiting, &order);
    order.kind = canceller;
    order.count = view->rules->orders[waiting->kind].key;
    return order.count >= 0 && controller_submit(controller, &order);
}

bool controller_cancel_at(Controller *controller, HmHex hex) {
    const HmState *view = controller_view(controller);
    HmWaiting last = {0};
    for (HmWaiting waiting = {0}; view && hex != HM_NO_HEX && hm_waiting_next(view, &waiting);) {
        const HmArg *first = hm_order_arg(&view->rules->orders[waiting.kind], 0);
        if (waiting.count > 0 && value_place(view, first, waiting.values[0]) == hex) last = waiting;
    }
    return last.id != 0 && controller_cancel(controller, &last);
}

bool kind_is_plotted(const HmOrderKind *kind) {
    return kind->arg_count == 2 && (kind->args[0].type == HM_ARG_HEX || kind->args[0].type == HM_ARG_UNIT) &&
           kind->args[1].type == HM_ARG_PATH;
}

uint64_t plotted_kinds(const HmRules *rules) {
    uint64_t kinds = 0;
    for (int kind = 0; kind < rules->order_count; kind++)
        if (kind_is_plotted(&rules->orders[kind])) kinds |= kind_bit(kind);
    return kinds;
}
