/* Pictures, as commands ask for them. They need no display. The build takes these from sdl/, or from none.c. */
#ifndef HEXMOOT_GRAPHICS_PICTURES_H
#define HEXMOOT_GRAPHICS_PICTURES_H

#include "hexmoot/events.h"
#include "tiled/palette.h"

/* Whether this build can draw. If not, the error says how to get one that can, and all else here fails with it. */
bool hm_can_draw(HmError *error);

/* A game's title, board, coordinates and a legend of seats. */
typedef struct {
    HmState *view;     /* what its viewer may know, or the referee's state; its waiting orders are drawn too */
    const char *title; /* NULL: the rules' name and the turn */
    const HmLog *log;  /* NULL; or its events that lead from one hex to another are drawn as arrows */
    int arrows_turn;   /* the turn whose events those are; only those that reach the viewer count */
    bool colour_blind; /* in the colour-blind palette, with a symbol for each seat */
} HmPicture;

/* The format follows the path's ending, ".png" or ".svg" in any letter case; any other is refused. */
bool hm_picture_write(const HmPicture *picture, const char *path, HmError *error);

/* Draws the swatches as the rules would have them look, in rows, as the bytes of a PNG file. */
bool hm_tileset_draw(const Palette *palette, HmText *png, HmError *error);

#endif
