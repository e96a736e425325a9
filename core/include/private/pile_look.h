/* How piles are shown. */
#ifndef HEXMOOT_PRIVATE_PILE_LOOK_H
#define HEXMOOT_PRIVATE_PILE_LOOK_H

#include "hexmoot/panels.h"
#include "private/piles.h"

/* Players see the piles of named cards, unless the rules give one an empty label. */
static inline bool hm_pile_is_shown(const HmField *field) {
    return field->type == HM_TYPE_PILE && field->choices.count > 0 && field->label[0];
}

/* A card's face, by the rules' `card` look. It has no text unless that gives one, and lasts until `rows` change. */
bool hm_look_card(HmState *view, int field, int32_t card, HmPanels *rows, HmItem *face, HmError *error);

/* Appends a panel with the size of each pile that is shown, and the cards that the viewer sees. A window draws the
 * viewer's own instead. */
bool hm_add_pile_panel(HmState *view, HmPanels *panels, HmError *error);

#endif
