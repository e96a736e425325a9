/* What is on sides and corners. */
#ifndef HEXMOOT_PLACE_ART_H
#define HEXMOOT_PLACE_ART_H

#include "draw/board_art.h"

/* The look of one of a hex's sides, in the colours that the player has chosen. */
HmSideLook art_side_look(const BoardArt *art, HmHex hex, int direction);

/* The sides' bands and signs, which are part of the ground. */
void art_draw_bands_and_signs(const BoardArt *art);
void art_draw_band(Canvas *canvas, Vec from, Vec to, HmColour colour);
void art_draw_sign(const BoardArt *art, const HmSign *sign, Vec centre, double size);

/* What is built on corners, and then the units on sides and corners. */
void art_draw_place_pieces(const BoardArt *art);

/* Fills a side or a corner, at a share of the usual size, or draws a line round it that is clear of what is there. */
void art_fill_place(const BoardArt *art, HmPlaceId place, double share, HmColour colour);
void art_outline_place(const BoardArt *art, HmPlaceId place, double width, HmColour colour);

#endif
