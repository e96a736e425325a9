/* A field's value as people read and type it. */
#include "hexmoot/value_text.h"

#include <stdio.h>
#include <string.h>

#include "hexmoot/units.h"
#include "hexmoot/utf8.h"
#include "private/piles.h"
#include "private/places.h"
#include "state/card_text.h"
#include "store/values.h"

HmValueText hm_value_text(const HmState *state, int field, int32_t value) {
    const HmField *declared = &state->rules->fields[field];
    HmValueText shown = {"none"};
    switch (declared->type) {
    case HM_TYPE_BOOL: hm_utf8_copy(shown.text, sizeof shown.text, value ? "true" : "false"); break;
    case HM_TYPE_ENUM: hm_utf8_copy(shown.text, sizeof shown.text, declared->choices.names[value]); break;
    case HM_TYPE_NAME: hm_utf8_copy(shown.text, sizeof shown.text, hm_state_name(state, value)); break;
    case HM_TYPE_HEX:
        if (value != HM_NO_HEX) hm_utf8_copy(shown.text, sizeof shown.text, hm_place_name(state->board, value).text);
        break;
    default:
        if (declared->type != HM_TYPE_UNIT || hm_unit_slot(state, value) >= 0)
            (void)snprintf(shown.text, sizeof shown.text, "%d", value);
    }
    return shown;
}

/* What is cut short ends in a way that cannot be read back. */
HmValueText hm_field_text(const HmState *state, int field, int index) {
    static const char MORE[] = ":...";
    const HmField *declared = &state->rules->fields[field];
    if (declared->type != HM_TYPE_PILE) return hm_value_text(state, field, hm_get(state, field, index));
    HmPile pile = hm_pile(state, field, index);
    HmText text = {0};
    HmValueText shown;
    hm_cards_format(&declared->choices, pile.cards, pile.size, &text);
    hm_utf8_copy(shown.text, sizeof shown.text - sizeof MORE, hm_text_string(&text));
    if (text.failed || strlen(shown.text) < text.length) memcpy(shown.text + strlen(shown.text), MORE, sizeof MORE);
    hm_text_free(&text);
    return shown;
}

static bool means_none(const char *text) {
    const char *word = "";
    size_t length = hm_next_word(&text, &word);
    return length == 0 || hm_word_is(word, length, "none") || hm_word_is(word, length, "nil");
}

bool hm_value_parse(HmState *state, int field, const char *text, int32_t *value, HmError *error) {
    const HmField *declared = &state->rules->fields[field];
    bool is_unit = declared->type == HM_TYPE_UNIT;
    if ((is_unit || declared->type == HM_TYPE_HEX) && means_none(text)) {
        *value = is_unit ? HM_NO_UNIT : HM_NO_HEX;
        return true;
    }
    json_t *json = json_string(text);
    bool ok = is_unit ? hm_json_read_int(json, 0, INT32_MAX, value, error)
                      : hm_value_read(state, declared, json, 0, value, error);
    json_decref(json);
    if (!ok || !is_unit || *value == HM_NO_UNIT) return ok;
    return hm_unit_slot(state, *value) >= 0 || hm_refuse(error, "there is no unit %d", *value);
}
