/* Following direction digits over the board. */
#include "draw/directions.h"

#include "draw/value_hex.h"

HmHex next_value_hex(const HmState *view, const HmOrder *start, int32_t value) {
    const HmOrderKind *kind = &view->rules->orders[start->kind];
    const HmArg *arg = hm_order_arg(kind, start->count);
    if (!arg || !arg->directions) return value_place(view, arg, value);
    return hm_value_hex(view, arg, value,
                        value_hex(view, hm_order_arg(kind, start->count - 1), start->values[start->count - 1]));
}
