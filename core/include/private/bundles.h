/* Bundles: so many of each of an argument's choices, as one value of an order. Bundles are numbered by their size, from
 * 0 for the empty one, so the more choices there are, the smaller is the largest. */
#ifndef HEXMOOT_PRIVATE_BUNDLES_H
#define HEXMOOT_PRIVATE_BUNDLES_H

#include "hexmoot/order.h"

typedef struct {
    int32_t counts[HM_MAX_BUNDLE_CHOICES]; /* by choice */
    int32_t size;                          /* their sum */
} HmBundle;

/* The size of the largest. */
int hm_bundle_limit(const HmArg *arg);

/* Whether a number stands for a bundle. */
bool hm_bundle_exists(const HmArg *arg, int32_t value);

/* For one within the limit. */
int32_t hm_bundle_value(const HmArg *arg, const HmBundle *bundle);
void hm_bundle_of(const HmArg *arg, int32_t value, HmBundle *bundle);

/* Adds to a bundle. Refuses to take it past the limit. */
bool hm_bundle_add(const HmArg *arg, HmBundle *bundle, int choice, int count, HmError *error);

/* The word is such as "wood:2,ore", or "nothing". */
bool hm_bundle_parse(const HmArg *arg, const char *word, size_t length, int32_t *value, HmError *error);
void hm_bundle_format(const HmArg *arg, int32_t value, HmText *text);

/* For people: "2 wood and 1 ore". */
void hm_bundle_describe(const HmArg *arg, int32_t value, HmText *text);

/* How many of a choice the value at `position` can take from its argument's pile, after the values before it have had
 * theirs. HM_MAX_PILE if the argument has no pile. */
int hm_cards_left(const HmState *view, const HmOrder *order, int position, int choice);

#endif
