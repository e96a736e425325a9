/* The lists lie end to end in one column, each as its key, its length and its items. One that changes length moves to
 * the end, so there are no gaps, and those that change most have least behind them. */
#include "state/lists.h"

enum { KEY, LENGTH, ITEMS };

/* Where the list starts, or else the end of them all. */
static int find(const HmState *state, int32_t key) {
    const int32_t *words = state->columns[HM_COLUMN_LISTS].values;
    int at = 0;
    while (at < hm_scalar(state, HM_LISTS_USED) && words[at + KEY] != key) at += ITEMS + words[at + LENGTH];
    return at;
}

int32_t *hm_stored_list(const HmState *state, int32_t key, int *length) {
    int at = find(state, key);
    int32_t *words = state->columns[HM_COLUMN_LISTS].values;
    *length = at < hm_scalar(state, HM_LISTS_USED) ? words[at + LENGTH] : 0;
    return *length ? words + at + ITEMS : NULL;
}

static void write_words(HmState *state, int at, const int32_t *words, int count) {
    for (int i = 0; i < count; i++) hm_column_set(state, HM_COLUMN_LISTS, at + i, words[i]);
}

bool hm_store_list(HmState *state, int32_t key, const int32_t *items, int length, HmError *error) {
    int used = hm_scalar(state, HM_LISTS_USED), at = find(state, key);
    if (!hm_column_reserve(state, HM_COLUMN_LISTS, used + ITEMS + length)) return hm_out_of_memory(error);
    const int32_t *words = state->columns[HM_COLUMN_LISTS].values;
    if (at < used && words[at + LENGTH] != length) {
        int end = at + ITEMS + words[at + LENGTH];
        write_words(state, at, words + end, used - end);
        at = used -= end - at;
    }
    if (at == used && length > 0) {
        write_words(state, at, (int32_t[]){key, length}, ITEMS);
        used += ITEMS + length;
    }
    write_words(state, at + ITEMS, items, length);
    hm_set_scalar(state, HM_LISTS_USED, used);
    return !state->failed || hm_out_of_memory(error);
}
