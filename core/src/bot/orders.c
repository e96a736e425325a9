/* Packed lists of orders. */
#include "bot/orders.h"

#include <string.h>

enum { KIND, SEAT, COUNT, VALUES };

static const int32_t *packed_at(const HmOrders *orders, int index) {
    return orders->words.items + orders->starts.items[index];
}

void hm_orders_add(HmOrders *orders, const HmOrder *order) {
    if (!hm_ints_reserve(&orders->words, VALUES + order->count)) return;
    hm_ints_push(&orders->starts, orders->words.count);
    hm_ints_append(&orders->words, (int32_t[]){order->kind, order->seat, order->count}, VALUES);
    hm_ints_append(&orders->words, order->values, order->count);
}

void hm_orders_get(const HmOrders *orders, int index, HmOrder *order) {
    const int32_t *packed = packed_at(orders, index);
    hm_order_start(order, packed[KIND], packed[SEAT]);
    order->count = packed[COUNT];
    for (int i = 0; i < order->count; i++) order->values[i] = packed[VALUES + i];
}

void hm_orders_remove(HmOrders *orders, int index) {
    HmInts *starts = &orders->starts;
    starts->count--;
    memmove(starts->items + index, starts->items + index + 1, (size_t)(starts->count - index) * sizeof(int32_t));
}

void hm_orders_clear(HmOrders *orders) { orders->words.count = orders->starts.count = 0; }

void hm_orders_free(HmOrders *orders) {
    hm_ints_free(&orders->words);
    hm_ints_free(&orders->starts);
}

void hm_orders_copy(HmOrders *to, const HmOrders *from) {
    hm_orders_clear(to);
    hm_ints_append(&to->words, from->words.items, from->words.count);
    if (!to->words.failed) hm_ints_append(&to->starts, from->starts.items, from->starts.count);
}

void hm_orders_swap(HmOrders *a, HmOrders *b) {
    HmOrders was = *a;
    *a = *b;
    *b = was;
}

static bool begins_alike(const int32_t *packed, const HmOrder *order, int length) {
    if (packed[KIND] != order->kind || packed[SEAT] != order->seat || packed[COUNT] < length) return false;
    for (int i = 0; i < length; i++)
        if (packed[VALUES + i] != order->values[i]) return false;
    return true;
}

bool hm_orders_match(const HmOrders *orders, int index, const HmOrder *order) {
    const int32_t *packed = packed_at(orders, index);
    return packed[COUNT] == order->count && begins_alike(packed, order, order->count);
}

bool hm_orders_equal(const HmOrders *a, const HmOrders *b) {
    if (hm_orders_count(a) != hm_orders_count(b)) return false;
    for (int i = 0; i < hm_orders_count(a); i++) {
        const int32_t *left = packed_at(a, i), *right = packed_at(b, i);
        if (left[COUNT] != right[COUNT] || memcmp(left, right, (size_t)(VALUES + left[COUNT]) * sizeof *left) != 0)
            return false;
    }
    return true;
}

int hm_orders_replaced(const HmOrders *orders, const HmRules *rules, const HmOrder *order) {
    int key = rules->orders[order->kind].key;
    if (key < 0 || key > order->count) return -1;
    for (int i = 0; i < hm_orders_count(orders); i++)
        if (begins_alike(packed_at(orders, i), order, key)) return i;
    return -1;
}
