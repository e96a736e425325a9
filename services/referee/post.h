/* Writes all that is to be posted for a turn, the public and the private in separate folders. */
#ifndef HEXMOOT_REFEREE_POST_H
#define HEXMOOT_REFEREE_POST_H

#include "referee/report.h"

/* Set all down to `loader`, and zero the rest. */
typedef struct {
    HmTurnReview review;
    HmFormat format;
    HmMapStyle maps;
    const char *map_extension; /* "png" */
    HmSeats plotters;          /* who gets a game to plot in */
    const char *folder;        /* NULL: beside the game, as friday-turn-3 */
    HmLoader loader;

    json_t *files; /* what was written, each with its "path" and "player". The caller lets go of it, whatever happens */
    bool lacks_maps;
    HmError map_error; /* why */
} HmPost;

/* A map that cannot be drawn is no failure: all else is still written. */
bool hm_post_write(HmPost *post, const char *game_path, HmError *error);

#endif
