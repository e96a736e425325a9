/* The bundles that come next in an order, which are put together side by side, a card at a time: both halves of a
 * trade are in sight until it is confirmed. */
#ifndef HEXMOOT_BUNDLES_H
#define HEXMOOT_BUNDLES_H

#include "private/bundles.h"
#include "window/controls/controller.h"

/* In each function, `start` is the order as far as the first of them. */
typedef struct {
    int count;
    HmBundle items[HM_MAX_ARGS];
    bool are_legal;
    HmError why_not;
} Bundles;

/* One whose `values` the rules list is picked from that list instead. */
static inline bool arg_is_bundled(const HmArg *arg) { return arg && arg->type == HM_ARG_BUNDLE && !arg->values; }

/* Makes them empty. There are none if something else comes next. */
void bundles_begin(Bundles *bundles, Controller *controller, const HmOrder *start);

/* Finds whether they are legal as they stand. */
void bundles_judge(Bundles *bundles, Controller *controller, const HmOrder *start);

/* Appends them to the start, less any optional ones at the end that are empty. */
void bundles_append(const Bundles *bundles, const HmRules *rules, HmOrder *start);

/* How many more of that choice the bundle could take. */
int bundles_room(const Bundles *bundles, const HmState *view, const HmOrder *start, int index, int choice);

/* Does nothing if there is no room, or nothing to take out. */
void bundles_change(Bundles *bundles, Controller *controller, const HmOrder *start, int index, int choice, int by);

#endif
