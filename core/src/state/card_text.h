/* Cards as one word: "wood:2,ore" is two of wood and then one of ore, and "nothing" is none. */
#ifndef HEXMOOT_STATE_CARD_TEXT_H
#define HEXMOOT_STATE_CARD_TEXT_H

#include "hexmoot/state.h"

/* Appends the cards. Without `choices` they are numbers. `what` is their name in messages. */
bool hm_cards_parse(const HmChoices *choices, const char *what, const char *text, size_t length, HmInts *cards,
                    HmError *error);

void hm_cards_format(const HmChoices *choices, const int32_t *cards, int size, HmText *text);

#endif
