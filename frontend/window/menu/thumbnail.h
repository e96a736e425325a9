/* A small picture of a match, for the menu. It shows no more than a seat, or the public, may know. */
#ifndef HEXMOOT_THUMBNAIL_H
#define HEXMOOT_THUMBNAIL_H

#include "draw/looks.h"
#include "hexmoot/match.h"
#include "window/ui/ui.h"

/* A zeroed one is empty. */
typedef struct {
    HmMatch *match; /* its own; or NULL */
    Looks looks;    /* without a view if there is nothing to show */
} Thumbnail;

/* Call again after every step of the match. */
void thumbnail_look(Thumbnail *thumbnail, int viewer);
void thumbnail_free(Thumbnail *thumbnail);

/* An empty one is a bare table. */
void thumbnail_draw(Thumbnail *thumbnail, Ui *ui, Box box, HmColour surround);

#endif
