/* A field's value as people read and type it: 7, true, forest, C3. No hex is "none"; a unit is its number. */
#ifndef HEXMOOT_VALUE_TEXT_H
#define HEXMOOT_VALUE_TEXT_H

#include "hexmoot/state.h"

typedef struct {
    char text[HM_MAX_NAME_BYTES + 1];
} HmValueText;

HmValueText hm_value_text(const HmState *state, int field, int32_t value);

/* The value at an index of the field's column. Only this shows a pile's cards: "wood:2,ore". */
HmValueText hm_field_text(const HmState *state, int field, int index);

/* A name is added to the state. */
bool hm_value_parse(HmState *state, int field, const char *text, int32_t *value, HmError *error);

#endif
