/* Draws playing cards. */
#ifndef HEXMOOT_CARD_ART_H
#define HEXMOOT_CARD_ART_H

#include "draw/canvas.h"
#include "hexmoot/panels.h"

/* The face fills the box, of any size; a small one with an icon does without its text. */
void draw_card_face(Canvas *canvas, Box box, const HmItem *face);

/* As a stack of so many, with the number in a corner if there are several. The others lie above and to the right. */
void draw_card_stack(Canvas *canvas, Box box, const HmItem *face, int count);

/* Round a card, to mark it. */
void draw_card_halo(Canvas *canvas, Box box, HmColour colour);

/* Over a card, to dim it. */
void draw_card_veil(Canvas *canvas, Box box, HmColour colour);

#endif
