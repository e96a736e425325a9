/* The journal: the old value of every write, so that writes can be taken back. */
#include <string.h>

#include "hexmoot/state.h"
#include "private/script_guard.h"

bool hm_journal_grow(HmState *state) {
    HmJournal *journal = &state->journal;
    if (journal->count < INT32_MAX && hm_guard_allows_memory(state, 0) &&
        hm_grow(&journal->changes, &journal->capacity, journal->count + 1, sizeof(HmChange)))
        return true;
    state->failed = true;
    return false;
}

void hm_state_rollback(HmState *state, int mark) {
    for (HmJournal *journal = &state->journal; journal->count > mark;) {
        HmChange change = journal->changes[--journal->count];
        state->columns[change.column].values[change.index] = change.old;
    }
    state->failed = false;
}

bool hm_bulk_open(HmState *state, int field, HmBulkWrite *write, HmError *error) {
    *write = (HmBulkWrite){field, state->columns[HM_ENGINE_COLUMNS + field].values, NULL};
    if (!state->journal.on) return true;
    size_t length = (size_t)hm_field_length(state, field);
    int32_t *before = hm_arena_take(&state->rules->scratch, length, sizeof *before);
    if (!before) return hm_out_of_memory(error);
    write->before = memcpy(before, write->values, length * sizeof *before);
    return true;
}

void hm_bulk_close(HmState *state, const HmBulkWrite *write) {
    enum { BLOCK = 64 };
    int length = write->before ? hm_field_length(state, write->field) : 0;
    for (int start = 0; start < length; start += BLOCK) {
        int end = start + BLOCK < length ? start + BLOCK : length;
        if (memcmp(write->values + start, write->before + start, (size_t)(end - start) * sizeof(int32_t)) == 0)
            continue;
        for (int i = start; i < end; i++) {
            int32_t value = write->values[i];
            write->values[i] = write->before[i];
            hm_set(state, write->field, i, value);
        }
    }
}
