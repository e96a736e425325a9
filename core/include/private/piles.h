/* Piles: ordered lists of cards, in a field of the game or of each player. A card is an index into the field's
 * `choices` or, if it has none, any whole number. The field's own value is the pile's size, which is never hidden. */
#ifndef HEXMOOT_PRIVATE_PILES_H
#define HEXMOOT_PRIVATE_PILES_H

#include "hexmoot/state.h"

enum { HM_UNSEEN_CARD = INT32_MIN }; /* in a view, a card that the viewer cannot see */

/* The top card comes first. It lasts until any pile changes. */
typedef struct {
    const int32_t *cards;
    int size;
} HmPile;

/* `index` is a seat, or 0 for a pile of the game's. */
HmPile hm_pile(const HmState *state, int field, int index);

/* The one way to change a pile. `cards` are not the state's own. */
bool hm_pile_set(HmState *state, int field, int index, const int32_t *cards, int size, HmError *error);

/* The cards of a view or a world, to change in place. Not journalled. */
int32_t *hm_pile_cards(HmState *state, int field, int index);

int hm_pile_count(HmPile pile, int32_t card);

/* The index of the pile that a seat uses: its own, or the game's. */
static inline int hm_pile_index(const HmRules *rules, int field, int seat) {
    return rules->fields[field].scope == HM_SCOPE_PLAYER ? seat : 0;
}

/* Steps through all piles. Start from HM_BEFORE_PILES. */
typedef struct {
    int field, index;
} HmPilePlace;

#define HM_BEFORE_PILES ((HmPilePlace){-1, 0})

bool hm_pile_next(const HmState *state, HmPilePlace *place);

/* What a card of one field is in another. False if that has none of the name. */
bool hm_card_convert(const HmField *from, const HmField *to, int32_t *card);

#endif
