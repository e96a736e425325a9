/* The stack of decisions. */
#include "private/decisions.h"

#include <string.h>

#include "state/lists.h"

enum { DECISION_PARTS = sizeof(HmDecision) / sizeof(int32_t), DETAIL_WORDS = 256 };

void hm_decision_put(HmState *state, int index, HmDecision decision) {
    int32_t parts[DECISION_PARTS];
    memcpy(parts, &decision, sizeof parts);
    for (int i = 0; i < DECISION_PARTS; i++)
        hm_column_set(state, HM_COLUMN_DECISIONS, index * DECISION_PARTS + i, parts[i]);
}

bool hm_decision_push(HmState *state, HmDecision decision, HmError *error) {
    int count = hm_scalar(state, HM_DECISION_COUNT);
    if (count == HM_MAX_DECISIONS) return hm_refuse(error, "past the limit of %d open decisions", HM_MAX_DECISIONS);
    if (!hm_column_reserve(state, HM_COLUMN_DECISIONS, (count + 1) * DECISION_PARTS)) return hm_out_of_memory(error);
    hm_decision_put(state, count, decision);
    hm_set_scalar(state, HM_DECISION_COUNT, count + 1);
    return true;
}

HmDecision hm_decision_at(const HmState *state, int index) {
    HmDecision decision;
    memcpy(&decision, state->columns[HM_COLUMN_DECISIONS].values + (ptrdiff_t)index * DECISION_PARTS, sizeof decision);
    return decision;
}

void hm_decision_remove(HmState *state, int index) {
    int count = hm_scalar(state, HM_DECISION_COUNT) - 1;
    for (int i = index; i < count; i++) hm_decision_put(state, i, hm_decision_at(state, i + 1));
    hm_set_scalar(state, HM_DECISION_COUNT, count);
}

HmSeats hm_decision_excuse(HmState *state, int index, HmSeats seats) {
    HmDecision decision = hm_decision_at(state, index);
    HmSeats left = decision.begun == HM_DECISION_ENDED ? 0 : hm_decision_seats(decision) & ~seats;
    if (!left) {
        hm_decision_remove(state, index);
        return 0;
    }
    hm_decision_ask(&decision, left);
    hm_decision_put(state, index, decision);
    return left;
}

int hm_decision_in_hand(const HmState *state) {
    int index = hm_scalar(state, HM_DECISION_COUNT) - 1;
    while (index >= 0 && !hm_decision_at(state, index).begun) index--;
    return index;
}

/* Keys go down from -1, since piles have the others. That of a decision which is gone is used again. */
static int32_t free_key(const HmState *state) {
    for (int index = hm_scalar(state, HM_DECISION_COUNT) - 1; index >= 0; index--)
        if (hm_decision_at(state, index).details) return hm_decision_at(state, index).details - 1;
    return -1;
}

bool hm_decision_keep_details(HmState *state, HmDecision *decision, const json_t *details, HmError *error) {
    int32_t words[DETAIL_WORDS] = {0};
    size_t length = json_dumpb(details, (char *)words, sizeof words, JSON_COMPACT | JSON_SORT_KEYS);
    if (!length) return hm_out_of_memory(error);
    if (length >= sizeof words) return hm_refuse(error, "a subject is limited to %zu bytes of JSON", sizeof words - 1);
    decision->details = free_key(state);
    return hm_store_list(state, decision->details, words, (int)(length / sizeof *words) + 1, error);
}

const char *hm_decision_details(const HmState *state, HmDecision decision) {
    int length;
    const int32_t *words = decision.details ? hm_stored_list(state, decision.details, &length) : NULL;
    return words ? (const char *)words : "";
}
