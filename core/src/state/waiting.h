/* The list of sealed orders in a state. It only grows during a phase: an order that is replaced, cancelled or undone
 * is marked, so that each seat can undo its own orders whatever the others have done since. */
#ifndef HEXMOOT_WAITING_H
#define HEXMOOT_WAITING_H

#include "hexmoot/order.h"

/* The length of the column that finds an order by its key. */
int hm_waiting_buckets(const HmState *state);

/* How many of an order's first values name the waiting order that it replaces or cancels; or -1. */
int hm_order_key_length(const HmRules *rules, int kind);

/* The id of the waiting order that this one, which holds at least its key, would replace or cancel; or 0. */
int hm_waiting_displaced(const HmState *state, const HmOrder *order);

/* Adds the order, displacing what it replaces or cancels. Its last write is to HM_WAITING_USED. */
bool hm_waiting_add(HmState *state, const HmOrder *order, HmError *error);

/* Of one kind, or of all with -1. */
int hm_waiting_count(const HmState *state, int seat, int kind);

bool hm_waiting_can_undo(const HmState *state, int seat);

/* Takes back the seat's last order, and says whether that has brought back one that it displaced. */
bool hm_waiting_undo(HmState *state, int seat);
void hm_waiting_undo_all(HmState *state, int seat);
void hm_waiting_clear(HmState *state);

#endif
