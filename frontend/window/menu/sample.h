/* A sample of the game that is being set up: bots play its opening, on a small board beside the choices. */
#ifndef HEXMOOT_SAMPLE_H
#define HEXMOOT_SAMPLE_H

#include "window/menu/new_game.h"
#include "window/menu/thumbnail.h"
#include "window/session/session.h"

/* A zeroed one is ready. */
typedef struct {
    Thumbnail thumbnail;
    HmBotWorker *bots; /* NULL once they have played enough */
    HmInts choices;    /* that it was started from */
    bool is_due;       /* they have changed */
    double next_step;
    HmError trouble; /* why there is no sample */
} Sample;

/* Starts afresh whenever the choices change. */
void sample_draw(Sample *sample, const Stage *stage, const NewGame *game, Box box);

/* Seat 1's view, if the sample is of the choices as they stand; otherwise NULL. */
HmState *sample_view(const Sample *sample, const NewGame *game);
void sample_free(Sample *sample);

#endif
