#include "store/pile_values.h"

#include <string.h>

#include "state/card_text.h"
#include "store/values.h"

json_t *hm_pile_write(const HmState *state, int field, int index) {
    const HmChoices *choices = &state->rules->fields[field].choices;
    HmPile pile = hm_pile(state, field, index);
    json_t *list = json_array();
    for (const int32_t *card = pile.cards; list && pile.size--; card++)
        hm_json_push(&list, *card == HM_UNSEEN_CARD ? json_null()
                            : choices->count        ? json_string(choices->names[*card])
                                                    : json_integer(*card));
    return list;
}

static bool read_list(const HmField *field, const json_t *list, HmInts *cards, HmError *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *json = json_array_get(list, i);
        int32_t card = 0;
        if (json_is_null(json)) continue;
        if (!(field->choices.count ? hm_json_read_choice(json, &field->choices, "card", &card, error)
                                   : hm_json_read_int(json, -INT32_MAX, INT32_MAX, &card, error)))
            return hm_error_at_index(error, i);
        hm_ints_push(cards, card);
    }
    return true;
}

static bool read_counts(const HmField *field, const json_t *counts, HmInts *cards, HmError *error) {
    const char *name;
    json_t *json;
    json_object_foreach((json_t *)counts, name, json) {
        int32_t count = 0;
        if (!hm_json_read_int(json, 0, HM_MAX_PILE, &count, error)) return hm_error_at(error, name);
        while (count-- > 0)
            if (!hm_cards_parse(&field->choices, field->name, name, strlen(name), cards, error)) return false;
    }
    return true;
}

static bool read_cards(const HmField *field, const json_t *json, HmInts *cards, HmError *error) {
    if (json_is_array(json)) return read_list(field, json, cards, error);
    if (json_is_object(json)) return read_counts(field, json, cards, error);
    if (!hm_json_text(json)) return hm_json_unexpected(json, "a list of cards", error);
    return hm_cards_parse(&field->choices, field->name, hm_json_text(json), json_string_length(json), cards, error);
}

bool hm_pile_read(HmState *state, int field, int index, const json_t *json, HmError *error) {
    HmInts cards = {0};
    bool ok =
        read_cards(&state->rules->fields[field], json, &cards, error) &&
        (cards.failed ? hm_out_of_memory(error) : hm_pile_set(state, field, index, cards.items, cards.count, error));
    hm_ints_free(&cards);
    return ok;
}
