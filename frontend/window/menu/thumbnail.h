/* A small picture of a match, for the menu. It shows no more than a seat, or the public, may know. */
#ifndef HEXMOOT_THUMBNAIL_H
#define HEXMOOT_THUMBNAIL_H

#include "bots/bot_worker.h"
#include "draw/looks.h"
#include "new_game/from_start.h"
#include "window/ui/ui.h"

/* A zeroed one is empty. */
typedef struct {
    HmMatch *match;   /* its own; or NULL */
    Looks looks;      /* without a view if there is nothing to show */
    int steps;        /* that bots have taken */
    bool is_close_up; /* it fills its box with the busiest part of the board, rather than showing all */
} Thumbnail;

/* These start a match that is never saved, with an easy bot in each seat. The second takes a NULL `start` for the
 * standard game, and shows the player's view of a lesson or a challenge. */
bool thumbnail_start(Thumbnail *thumbnail, HmLoader loader, HmPackageSet *packages, HmSetup setup, HmError *error);
bool thumbnail_show_start(Thumbnail *thumbnail, const HmHost *host, HmLoader loader, HmStarts *starts,
                          const HmStart *start, HmError *error);

/* Takes the bots' next step, if it is ready. False once they have played a few turns, or one has failed. */
bool thumbnail_play(Thumbnail *thumbnail, HmBotWorker *bots);

/* Call again after every other step of the match. */
void thumbnail_look(Thumbnail *thumbnail, int viewer);
void thumbnail_free(Thumbnail *thumbnail);

/* An empty one is a bare table. */
void thumbnail_draw(Thumbnail *thumbnail, Ui *ui, Box box, HmColour surround);

#endif
