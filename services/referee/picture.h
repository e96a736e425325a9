/* What a picture of a game shows. Services do not draw, so their callers supply the function that does. */
#ifndef HEXMOOT_REFEREE_PICTURE_H
#define HEXMOOT_REFEREE_PICTURE_H

#include "hexmoot/events.h"

/* A game's title, board, coordinates and a legend of seats. */
typedef struct {
    HmState *view;     /* what its viewer may know, or the referee's state; its waiting orders are drawn too */
    const char *title; /* NULL: the rules' name and the turn */
    const HmLog *log;  /* NULL; or its events that lead from one hex to another are drawn as arrows */
    int arrows_turn;   /* the turn whose events those are; only those that reach the viewer count */
    bool colour_blind; /* in the colour-blind palette, with a symbol for each seat */
} HmPicture;

/* The path's ending gives the format. */
typedef bool HmPictureWriter(const HmPicture *picture, const char *path, HmError *error);

#endif
