/* What a session keeps while it is a replay. */
#ifndef HEXMOOT_SESSION_REPLAY_H
#define HEXMOOT_SESSION_REPLAY_H

#include "private/timeline.h"
#include "window/ui/widgets.h"

typedef struct {
    bool runs, is_over;
    double next_step;

    HmTimeline timeline;
    double *turns;  /* for each position, how many have gone by, with the share of the one in hand */
    int first_turn; /* the number of the turn in which the game starts */
    char status[160];

    /* A drag asks for positions faster than they can be reached. */
    bool is_seeking;
    int sought;
    double next_seek;

    bool asks_for_seats; /* to play on */
    HmSeats humans;
    Scroll seats_scroll;
} Replay;

#endif
