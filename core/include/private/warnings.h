/* The `warnings` look: oversights of which a seat should hear before its go ends. */
#ifndef HEXMOOT_PRIVATE_WARNINGS_H
#define HEXMOOT_PRIVATE_WARNINGS_H

#include "hexmoot/order.h"

enum { HM_MAX_WARNINGS = 8, HM_WARNING_BYTES = 256 };

typedef struct {
    char text[HM_WARNING_BYTES];
    int first, count; /* its run of the warnings' `hexes`, ascending */
} HmWarning;

/* The gravest first. A zeroed one is ready. */
typedef struct HmWarnings {
    HmWarning items[HM_MAX_WARNINGS];
    int count;
    HmInts hexes;
} HmWarnings;

/* Replaces the warnings with those for the view's seat. `last` is an order that is about to end the go, or NULL. Only
 * a seat that can act has any, and after a script's failure there are none. */
bool hm_look_warnings(HmState *view, const HmOrder *last, HmWarnings *warnings, HmError *error);

static inline void hm_warnings_free(HmWarnings *warnings) { hm_ints_free(&warnings->hexes); }

/* Borrowed. */
static inline HmInts hm_warning_hexes(const HmWarnings *warnings, int index) {
    const HmWarning *warning = &warnings->items[index];
    return (HmInts){.items = warning->count ? warnings->hexes.items + warning->first : NULL, .count = warning->count};
}

/* Whether the seat's next order uses up its go, which then ends by itself. */
static inline bool hm_next_order_ends_go(const HmState *view) {
    const HmPhase *phase = hm_current_phase(view);
    return phase->mode == HM_MODE_IN_TURN && hm_scalar(view, HM_ORDERS_GIVEN) + 1 == phase->order_limit;
}

#endif
