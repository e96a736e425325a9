/* A list of one or more seats' orders, packed small. A zeroed one is empty; when memory runs out it sets `failed`. */
#ifndef HEXMOOT_BOT_ORDERS_H
#define HEXMOOT_BOT_ORDERS_H

#include "hexmoot/order.h"

typedef struct {
    HmInts words;  /* for each order: its kind, its seat, how many values it has, and those */
    HmInts starts; /* where in `words` each order is */
} HmOrders;

static inline int hm_orders_count(const HmOrders *orders) { return orders->starts.count; }
static inline bool hm_orders_failed(const HmOrders *orders) { return orders->words.failed || orders->starts.failed; }

void hm_orders_add(HmOrders *orders, const HmOrder *order);
void hm_orders_get(const HmOrders *orders, int index, HmOrder *order);
void hm_orders_remove(HmOrders *orders, int index);
void hm_orders_clear(HmOrders *orders);
void hm_orders_free(HmOrders *orders);
void hm_orders_copy(HmOrders *to, const HmOrders *from);
void hm_orders_swap(HmOrders *a, HmOrders *b);

/* Whether the order at `index` is `order`. */
bool hm_orders_match(const HmOrders *orders, int index, const HmOrder *order);
bool hm_orders_equal(const HmOrders *a, const HmOrders *b);

/* The order that `order` would replace in a sealed phase, or -1. */
int hm_orders_replaced(const HmOrders *orders, const HmRules *rules, const HmOrder *order);

#endif
