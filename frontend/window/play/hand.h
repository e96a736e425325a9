/* The seat's own cards, which lie beside the board. */
#ifndef HEXMOOT_HAND_H
#define HEXMOOT_HAND_H

#include "hexmoot/panels.h"
#include "window/controls/hand_cards.h"

/* A zeroed one is ready. */
typedef struct {
    HmInts stacks; /* as last drawn: a field and a card for each */
    bool is_dragged;
    HandCard dragged;

    /* What the face that was last read points at. */
    HmPanels rows;
    HmText name;
} Hand;

#endif
