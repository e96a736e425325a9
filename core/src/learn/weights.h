/* Learnt weights, and their file. They go by name, so the rules may have changed since: what is no longer there is left
 * out, and what is new counts for nothing. docs/training.md has the format. */
#ifndef HEXMOOT_LEARN_WEIGHTS_H
#define HEXMOOT_LEARN_WEIGHTS_H

#include <jansson.h>

#include "learn/model.h"

typedef struct HmWeights {
    HmModel *model;
    int16_t *values;
} HmWeights;

/* Checks the file's frame, and gives its JSON. `name` is for messages. */
json_t *hm_weights_parse(const char *bytes, size_t size, const char *name, HmError *error);

/* Before the model is laid out: puts the file's planes to use, and takes its fixed kinds. */
void hm_weights_use_planes(const json_t *file, HmModel *model, const HmRules *rules);

/* Overwrites those of `values` that the file has. Refuses a damaged file, or one that knows none of the rules' orders.
 */
bool hm_weights_read(const json_t *file, const char *name, const HmModel *model, int16_t *values, HmError *error);

/* NULL if memory has run out. */
json_t *hm_weights_to_json(const HmModel *model, const int16_t *values, const char *rules_id);

/* The weights in the last of the rules' packages that has any, read once and kept with the rules; or NULL. */
bool hm_rules_weights(HmRules *rules, const HmWeights **weights, HmError *error);

#endif
