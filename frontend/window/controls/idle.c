/* Finds what has yet to be given an order. */
#include "window/controls/idle.h"

#include "draw/value_hex.h"

/* The first values that are taken, ascending: for an argument of that type, hexes or units. */
static void list_busy(const HmState *view, int seat, const HmStandingOrders *standing, HmArgType type, HmInts *busy) {
    busy->count = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);)
        if (waiting.seat == seat && waiting.count > 1 && view->rules->orders[waiting.kind].args[0].type == type)
            hm_ints_push(busy, waiting.values[0]);
    for (int i = 0; i < standing->count; i++) {
        const HmStandingOrder *order = &standing->items[i];
        bool is_still_there = !standing->is_sealed || order->from == HM_NO_HEX;
        if (!order->is_rally && hm_standing_holds(order) && is_still_there)
            hm_ints_push(busy, type == HM_ARG_UNIT ? order->mover.unit : order->mover.at);
    }
    hm_ints_sort_unique(busy);
}

void idle_list(Controller *controller, const HmStandingOrders *standing, HmInts *hexes) {
    controller_sync(controller);
    const HmState *view = controller_view(controller);
    HmInts busy = {0};
    hexes->count = 0;
    for (int kind = 0; view && kind < view->rules->order_count; kind++) {
        const HmLegal *first = &controller->firsts[kind];
        HmOrderShape shape;
        if (!(controller->kinds & kind_bit(kind)) || !hm_order_shape(&view->rules->orders[kind], &shape) ||
            shape.first_place != 0 || shape.second_place < 0 || first->values.count == 0)
            continue;
        list_busy(view, controller->seat, standing, first->arg->type, &busy);
        for (int i = 0; i < first->values.count; i++) {
            HmHex hex = value_hex(view, first->arg, first->values.items[i]);
            if (hex != HM_NO_HEX && !sorted_has(&busy, first->values.items[i]) &&
                hm_is_on_side(view, controller->seat, hm_holder_of_hex(view, hex)))
                hm_ints_push(hexes, hex);
        }
    }
    hm_ints_free(&busy);
    hm_ints_sort_unique(hexes);
}

HmHex idle_after(const HmInts *hexes, HmHex hex) {
    for (int i = 0; i < hexes->count; i++)
        if (hexes->items[i] > hex) return hexes->items[i];
    return hexes->count > 0 ? hexes->items[0] : HM_NO_HEX;
}
