/* Sealed orders are records in one column: a header, then the values. A record's id is its offset plus 1. */
#include "state/waiting.h"

#include <string.h>

enum { KIND, SEAT, COUNT, STATUS, DISPLACED, NEXT_IN_BUCKET, HEADER };
enum { WAITS, REPLACED, CANCELS, UNDONE };

static const int32_t *record_of(const HmState *state, int id) {
    return state->columns[HM_COLUMN_WAITING].values + id - 1;
}

static void set_part(HmState *state, int id, int part, int32_t value) {
    hm_column_set(state, HM_COLUMN_WAITING, id - 1 + part, value);
}

/* The id after `id`, the first after 0, and 0 after the last. */
static int id_after(const HmState *state, int id) {
    int next = id ? id + HEADER + record_of(state, id)[COUNT] : 1;
    return next <= hm_scalar(state, HM_WAITING_USED) ? next : 0;
}

int hm_waiting_buckets(const HmState *state) {
    return state->board ? 1 << (31 - __builtin_clz((unsigned)state->board->size / 4 + 16)) : 0;
}

static int bucket_of(const HmState *state, int kind, int seat, const int32_t *values) {
    uint32_t mixed = (uint32_t)(kind * (HM_MAX_SEATS + 1) + seat);
    for (int i = 0; i < state->rules->orders[kind].key; i++) mixed = (mixed * 0x9E3779B1U) + (uint32_t)values[i];
    return (int)((mixed * 0x9E3779B1U) >> 12) & (hm_waiting_buckets(state) - 1);
}

static int keyed_kind(const HmRules *rules, int kind) {
    return rules->orders[kind].cancels >= 0 ? rules->orders[kind].cancels : kind;
}

int hm_order_key_length(const HmRules *rules, int kind) { return rules->orders[keyed_kind(rules, kind)].key; }

int hm_waiting_displaced(const HmState *state, const HmOrder *order) {
    int kind = keyed_kind(state->rules, order->kind);
    int key = state->rules->orders[kind].key;
    if (key < 0) return 0;
    int id = state->columns[HM_COLUMN_WAITING_INDEX].values[bucket_of(state, kind, order->seat, order->values)];
    for (; id; id = record_of(state, id)[NEXT_IN_BUCKET]) {
        const int32_t *record = record_of(state, id);
        if (record[STATUS] == WAITS && record[KIND] == kind && record[SEAT] == order->seat &&
            memcmp(record + HEADER, order->values, (size_t)key * sizeof *record) == 0)
            return id;
    }
    return 0;
}

bool hm_waiting_add(HmState *state, const HmOrder *order, HmError *error) {
    enum { MOST_USED = 1 << 28 };
    const HmOrderKind *kind = &state->rules->orders[order->kind];
    int used = hm_scalar(state, HM_WAITING_USED);
    int id = used + 1;
    if (used > MOST_USED || !hm_column_reserve(state, HM_COLUMN_WAITING, used + HEADER + order->count))
        return hm_out_of_memory(error);

    int displaced = hm_waiting_displaced(state, order);
    if (displaced) set_part(state, displaced, STATUS, REPLACED);
    int32_t header[HEADER] = {order->kind, order->seat, order->count, kind->cancels >= 0 ? CANCELS : WAITS, displaced};
    if (kind->key >= 0) {
        int bucket = bucket_of(state, order->kind, order->seat, order->values);
        header[NEXT_IN_BUCKET] = state->columns[HM_COLUMN_WAITING_INDEX].values[bucket];
        hm_column_set(state, HM_COLUMN_WAITING_INDEX, bucket, id);
    }
    for (int part = 0; part < HEADER; part++) set_part(state, id, part, header[part]);
    for (int i = 0; i < order->count; i++) set_part(state, id, HEADER + i, order->values[i]);
    hm_set_scalar(state, HM_WAITING_USED, used + HEADER + order->count);
    return true;
}

bool hm_waiting_next(const HmState *state, HmWaiting *waiting) {
    for (int id = id_after(state, waiting->id); id; id = id_after(state, id)) {
        const int32_t *record = record_of(state, id);
        bool shows = state->viewer == HM_REFEREE || state->viewer == record[SEAT];
        if (record[STATUS] != WAITS || !shows || id == state->replacing) continue;
        *waiting = (HmWaiting){id, record[KIND], record[SEAT], record[COUNT], record + HEADER};
        return true;
    }
    return false;
}

void hm_waiting_order(const HmWaiting *waiting, HmOrder *order) {
    hm_order_start(order, waiting->kind, waiting->seat);
    order->count = waiting->count;
    memcpy(order->values, waiting->values, (size_t)waiting->count * sizeof *order->values);
}

int hm_waiting_count(const HmState *state, int seat, int kind) {
    int count = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);)
        count += waiting.seat == seat && (kind < 0 || waiting.kind == kind);
    return count;
}

static int last_id_of(const HmState *state, int seat) {
    int last = 0;
    for (int id = id_after(state, 0); id; id = id_after(state, id))
        if (record_of(state, id)[SEAT] == seat && record_of(state, id)[STATUS] != UNDONE) last = id;
    return last;
}

bool hm_waiting_can_undo(const HmState *state, int seat) { return last_id_of(state, seat) != 0; }

bool hm_waiting_undo(HmState *state, int seat) {
    int id = last_id_of(state, seat);
    int displaced = record_of(state, id)[DISPLACED];
    set_part(state, id, STATUS, UNDONE);
    if (displaced) set_part(state, displaced, STATUS, WAITS);
    return displaced != 0;
}

void hm_waiting_undo_all(HmState *state, int seat) {
    for (int id = id_after(state, 0); id; id = id_after(state, id))
        if (record_of(state, id)[SEAT] == seat) set_part(state, id, STATUS, UNDONE);
}

int hm_waiting_bound(const HmState *state) { return hm_scalar(state, HM_WAITING_USED) / HEADER; }

static void unlink_each(HmState *state) {
    for (int id = id_after(state, 0); id; id = id_after(state, id)) {
        const int32_t *record = record_of(state, id);
        if (state->rules->orders[record[KIND]].key >= 0)
            hm_column_set(state, HM_COLUMN_WAITING_INDEX, bucket_of(state, record[KIND], record[SEAT], record + HEADER),
                          0);
    }
}

/* With many orders and no journal, wiping the index is quicker than finding each order's place in it. */
void hm_waiting_clear(HmState *state) {
    int buckets = hm_waiting_buckets(state);
    if (!state->journal.on && buckets > 0 && hm_scalar(state, HM_WAITING_USED) > buckets / 4)
        memset(state->columns[HM_COLUMN_WAITING_INDEX].values, 0, (size_t)buckets * sizeof(int32_t));
    else
        unlink_each(state);
    hm_set_scalar(state, HM_WAITING_USED, 0);
}
