/* Records what a seat has to catch up on. An episode runs from the end of the seat's go to the start of its next, or to
 * where it goes out; a decision, such as a retreat, is no go. For a spectator it is a turn. An episode holds only the
 * seat's own views, and places in the seat's own events. */
#ifndef HEXMOOT_EPISODES_H
#define HEXMOOT_EPISODES_H

#include "window/play/animations.h"

typedef struct {
    HmState *start;       /* NULL: it has not begun */
    AnimationQueue steps; /* never played: what came after, less its oldest if it grew too large */
    int first_event;      /* its events run from this cursor to that of `steps` */
    bool is_eventful;
} Episode;

/* A zeroed one is ready. */
struct Episodes {
    Episode running, finished;
};

void episodes_free(Episodes *episodes);

/* Call whenever the seat's version has changed. */
void episodes_record(Episodes *episodes, const HmPlayer *player, const HmState *view);

/* The running one, once something has happened in it, or else the one before; or NULL. Takes NULL. */
const Episode *episodes_latest(const Episodes *episodes);

/* Has a queue that is at rest play the episode again, and come back to where it was. */
void episode_watch(const Episode *episode, AnimationQueue *animations);

#endif
