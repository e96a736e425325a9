/* Piles as JSON and as text. */
#ifndef HEXMOOT_STORE_PILE_VALUES_H
#define HEXMOOT_STORE_PILE_VALUES_H

#include <jansson.h>

#include "private/piles.h"

/* A list of the cards, with null for one that is unseen. NULL if memory has run out. */
json_t *hm_pile_write(const HmState *state, int field, int index);

/* From such a list, from an object such as {"wood": 2}, or from text such as "wood:2,ore". */
bool hm_pile_read(HmState *state, int field, int index, const json_t *json, HmError *error);

#endif
