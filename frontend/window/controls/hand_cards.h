/* What a click on a card in the seat's hand does to the composer: it goes on with the order in hand, or starts those
 * whose first argument takes the card. */
#ifndef HEXMOOT_HAND_CARDS_H
#define HEXMOOT_HAND_CARDS_H

#include "window/controls/composer.h"

typedef struct {
    int field;
    int32_t card;
} HandCard;

bool hand_card_is_playable(Composer *composer, HandCard card);

/* How many of it the order in hand has taken. */
int hand_card_taken(const Composer *composer, HandCard card);

void hand_card_click(Composer *composer, HandCard card);

/* Why an order that starts with the card cannot be given now. False if there is no such order. */
bool hand_card_explain(Composer *composer, HandCard card, HmError *why_not);

#endif
