#include "private/piles.h"

#include <string.h>

#include "state/lists.h"

static int32_t key_of(int field, int index) { return field * (HM_MAX_SEATS + 1) + index; }

HmPile hm_pile(const HmState *state, int field, int index) {
    HmPile pile;
    pile.cards = hm_stored_list(state, key_of(field, index), &pile.size);
    return pile;
}

bool hm_pile_set(HmState *state, int field, int index, const int32_t *cards, int size, HmError *error) {
    if (size > HM_MAX_PILE)
        return hm_refuse(error, "%s is past the limit of %d cards in a pile", state->rules->fields[field].name,
                         HM_MAX_PILE);
    if (!hm_store_list(state, key_of(field, index), cards, size, error)) return false;
    hm_set(state, field, index, size);
    return true;
}

int32_t *hm_pile_cards(HmState *state, int field, int index) {
    int size;
    return hm_stored_list(state, key_of(field, index), &size);
}

int hm_pile_count(HmPile pile, int32_t card) {
    int count = 0;
    for (int i = 0; i < pile.size; i++) count += pile.cards[i] == card;
    return count;
}

bool hm_pile_next(const HmState *state, HmPilePlace *place) {
    const HmRules *rules = state->rules;
    if (place->index > 0 && place->index < state->seats) {
        place->index++;
        return true;
    }
    while (rules->has_piles && ++place->field < rules->field_count) {
        place->index = hm_pile_index(rules, place->field, 1);
        if (rules->fields[place->field].type == HM_TYPE_PILE) return true;
    }
    return false;
}

bool hm_card_convert(const HmField *from, const HmField *to, int32_t *card) {
    if (*card == HM_UNSEEN_CARD || from == to) return true;
    if (!from->choices.count || !to->choices.count) return from->choices.count == to->choices.count;
    const char *name = from->choices.names[*card];
    for (int i = 0; i < to->choices.count; i++) {
        int choice = (*card + i) % to->choices.count; /* most often, both have the same choices */
        if (strcmp(to->choices.names[choice], name) != 0) continue;
        *card = choice;
        return true;
    }
    return false;
}
