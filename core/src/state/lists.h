/* Lists of numbers in the state, each under a key: what piles and decisions' subjects are kept in. */
#ifndef HEXMOOT_STATE_LISTS_H
#define HEXMOOT_STATE_LISTS_H

#include "hexmoot/state.h"

/* NULL if it is empty. It lasts until any list changes. */
int32_t *hm_stored_list(const HmState *state, int32_t key, int *length);

/* `items` are not the state's own. */
bool hm_store_list(HmState *state, int32_t key, const int32_t *items, int length, HmError *error);

#endif
