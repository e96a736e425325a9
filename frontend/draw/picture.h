/* Lays out and draws a picture of a game. */
#ifndef HEXMOOT_DRAW_PICTURE_H
#define HEXMOOT_DRAW_PICTURE_H

#include "draw/canvas.h"
#include "graphics/pictures.h"

typedef Canvas *CanvasMaker(Fonts *fonts, double width, double height);

/* On a new canvas of the size that it needs. NULL if it fails. */
Canvas *picture_draw(const HmPicture *picture, Fonts *fonts, CanvasMaker *make_canvas, HmError *error);

#endif
