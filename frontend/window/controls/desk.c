/* Asks the seat what is legal, and hands it orders. */
#include "window/controls/desk.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "draw/directions.h"
#include "draw/value_hex.h"
#include "private/canonical.h"

void desk_free(Desk *desk) {
    for (int kind = 0; kind < HM_MAX_ORDER_KINDS; kind++) hm_ints_free(&desk->firsts[kind].values);
    *desk = (Desk){0};
}

bool desk_check(Desk *desk, bool succeeded, const HmError *error) {
    if (!succeeded) {
        desk->has_trouble = true;
        desk->trouble = *error;
    }
    return succeeded;
}

HmState *desk_view(Desk *desk) {
    HmError error;
    HmState *view = hm_seat_view(desk->seat, &error);
    desk_check(desk, view != NULL, &error);
    return view;
}

void desk_next(Desk *desk, const HmOrder *start, HmLegal *legal) {
    HmError error;
    if (desk_check(desk, hm_seat_legal_next(desk->seat, start, legal, &error), &error)) return;
    legal->arg = NULL;
    legal->values.count = 0;
    legal->complete = false;
}

bool desk_sync(Desk *desk) {
    int64_t version = hm_seat_version(desk->seat);
    if (desk->synced && desk->version == version) return false;
    desk->synced = true;
    desk->version = version;
    desk->kinds = 0;
    desk->verdict_count = 0;
    const HmState *view = desk_view(desk);
    if (!view || !(hm_can_act(view) & hm_seat_bit(desk->seat.number))) return true;

    HmError error;
    if (!desk_check(desk, hm_seat_legal_kinds(desk->seat, &desk->kinds, &error), &error)) desk->kinds = 0;
    for (int kind = 0; kind < HM_MAX_ORDER_KINDS; kind++) {
        if (!(desk->kinds & kind_bit(kind))) continue;
        HmOrder order;
        hm_order_start(&order, kind, desk->seat.number);
        desk_next(desk, &order, &desk->firsts[kind]);
    }
    return true;
}

bool desk_submit(Desk *desk, const HmOrder *order) {
    const HmState *view = desk_view(desk);
    if (!view) return false;
    HmText text = {0};
    hm_order_format(view, order, &text);
    HmError error;
    bool given = desk_check(desk, hm_seat_submit_canonical(desk->seat, hm_text_string(&text), &error), &error);
    hm_text_free(&text);
    return given;
}

bool desk_read(Desk *desk, const char *text, HmOrder *order, HmError *why_not) {
    HmState *view = hm_seat_view(desk->seat, why_not);
    if (desk->seat.number == HM_PUBLIC) return hm_refuse(why_not, "you are only watching");
    return view && hm_order_parse(view, desk->seat.number, text, order, why_not) &&
           hm_seat_explain(desk->seat, order, why_not);
}

bool desk_allows(Desk *desk, const char *text) {
    if (!desk->kinds) return false;
    uint64_t hash = XXH3_64bits(text, strlen(text));
    for (int i = 0; i < desk->verdict_count; i++)
        if (desk->verdicts[i].text_hash == hash) return desk->verdicts[i].is_legal;
    HmOrder order;
    HmError why_not;
    bool is_legal = desk_read(desk, text, &order, &why_not);
    if (desk->verdict_count < MOST_VERDICTS) desk->verdicts[desk->verdict_count++] = (Verdict){hash, is_legal};
    return is_legal;
}

int desk_write_waiting(Desk *desk, HmText *text) {
    const HmState *view = desk_view(desk);
    int count = 0;
    for (HmWaiting waiting = {0}; view && hm_waiting_next(view, &waiting);) {
        if (waiting.seat != desk->seat.number) continue;
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        hm_order_format(view, &order, text);
        hm_text_add(text, "\n");
        count++;
    }
    return count;
}

int desk_starts_at(Desk *desk, uint64_t kinds, HmHex hex, Start starts[MOST_STARTS]) {
    const HmState *view = desk_view(desk);
    int count = 0;
    for (int kind = 0; view && hex != HM_NO_HEX && kind < view->rules->order_count; kind++) {
        const HmLegal *first = &desk->firsts[kind];
        if (!(desk->kinds & kinds & kind_bit(kind)) || !arg_is_on_board(first->arg)) continue;
        if (first->arg->type != HM_ARG_UNIT) {
            if (count < MOST_STARTS && sorted_has(&first->values, hex)) starts[count++] = (Start){kind, hex};
            continue;
        }
        for (int i = 0; i < first->values.count && count < MOST_STARTS; i++)
            if (value_hex(view, first->arg, first->values.items[i]) == hex)
                starts[count++] = (Start){kind, first->values.items[i]};
    }
    return count;
}

/* A value of the next argument that stands for the hex, legal or not. */
static bool value_at(const HmState *view, const HmOrder *start, const HmArg *arg, HmHex hex, int32_t *value) {
    for (*value = 0; arg->directions && *value < arg->choices.count; ++*value)
        if (next_value_hex(view, start, *value) == hex) return true;
    *value = arg->type == HM_ARG_UNIT ? hm_first_unit_at(view, hex) : hex;
    return arg_is_on_board(arg) && (arg->type != HM_ARG_UNIT || *value != HM_NO_UNIT);
}

bool desk_objects(Desk *desk, const HmOrder *start, HmHex hex, HmUnit unit, HmError *why_not) {
    const HmState *view = desk_view(desk);
    if (!view || hex == HM_NO_HEX || start->count == HM_MAX_ORDER_VALUES) return false;
    const HmArg *arg = hm_order_arg(&view->rules->orders[start->kind], start->count);
    int32_t value;
    if (!arg || !value_at(view, start, arg, hex, &value)) return false;
    if (arg->type == HM_ARG_UNIT && value_hex(view, arg, unit) == hex) value = unit;

    HmOrder tried;
    hm_order_copy(&tried, start);
    tried.values[tried.count++] = value;
    if (hm_seat_explain(desk->seat, &tried, why_not)) return false;

    /* A start that is sound in itself, but leads nowhere, is best explained by its one way on. */
    HmInts onward = {0};
    HmError error;
    if (tried.count < view->rules->orders[tried.kind].arg_count &&
        hm_seat_candidates(desk->seat, &tried, &onward, &error) && onward.count == 1) {
        tried.values[tried.count++] = onward.items[0];
        if (!hm_seat_explain(desk->seat, &tried, &error)) *why_not = error;
    }
    hm_ints_free(&onward);
    return true;
}

bool desk_explain(Desk *desk, const HmOrder *start, HmHex hex, HmUnit unit) {
    HmError why_not;
    return !desk_check(desk, !desk_objects(desk, start, hex, unit, &why_not), &why_not);
}

int desk_canceller(const HmRules *rules, int kind) {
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

bool desk_can_cancel(const Desk *desk, const HmState *view, int kind) {
    int canceller = desk_canceller(view->rules, kind);
    HmError why_not;
    if (canceller >= 0) return desk->kinds & kind_bit(canceller);
    return orders_only_pile_up(view) && hm_seat_can_undo(desk->seat, &why_not);
}

static bool cancel_by_undoing(Desk *desk, const HmState *view, const HmWaiting *unwanted) {
    HmText later = {0}; /* each ends in a 0 */
    int count = 1;
    for (HmWaiting waiting = *unwanted; hm_waiting_next(view, &waiting);) {
        if (waiting.seat != desk->seat.number) continue;
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        hm_order_format(view, &order, &later);
        hm_text_append(&later, "", 1);
        count++;
    }
    HmError error;
    int undone = 0;
    while (!later.failed && undone < count && desk_check(desk, hm_seat_undo(desk->seat, &error), &error)) undone++;
    const char *text = later.chars;
    for (int i = 1; i < count && !later.failed; i++, text += strlen(text) + 1)
        if (i >= count - undone && !hm_seat_submit_canonical(desk->seat, text, &error))
            desk_check(desk, hm_error_prefix(&error, "'%s' has gone with it: ", text), &error);
    hm_text_free(&later);
    return undone == count;
}

bool desk_cancel(Desk *desk, const HmWaiting *waiting) {
    const HmState *view = desk_view(desk);
    if (!view || waiting->seat != desk->seat.number) return false;
    int canceller = desk_canceller(view->rules, waiting->kind);
    if (canceller < 0) return orders_only_pile_up(view) && cancel_by_undoing(desk, view, waiting);
    HmOrder order;
    hm_waiting_order(waiting, &order);
    order.kind = canceller;
    order.count = view->rules->orders[waiting->kind].key;
    return order.count >= 0 && desk_submit(desk, &order);
}

bool desk_cancel_at(Desk *desk, HmHex hex) {
    const HmState *view = desk_view(desk);
    HmWaiting last = {0};
    for (HmWaiting waiting = {0}; view && hex != HM_NO_HEX && hm_waiting_next(view, &waiting);) {
        const HmArg *first = hm_order_arg(&view->rules->orders[waiting.kind], 0);
        if (waiting.count > 0 && value_hex(view, first, waiting.values[0]) == hex) last = waiting;
    }
    return last.id != 0 && desk_cancel(desk, &last);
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
