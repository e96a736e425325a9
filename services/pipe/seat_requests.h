/* The requests of `join --pipe`, for one seat of a game that is at hand. They give out only that seat's view. */
#ifndef HEXMOOT_PIPE_SEAT_REQUESTS_H
#define HEXMOOT_PIPE_SEAT_REQUESTS_H

#include "pipe/requests.h"

/* How far a seat has followed the log. Beats are counted for it alone: the log's own would tell of what it missed. */
typedef struct {
    int next, beats, last_beat;
} HmLogCursor;

typedef struct {
    HmPipe pipe;
    HmGame *game; /* with a log, and a journal */
    int seat;
    HmLogCursor replied, asked; /* for the replies to steps, and to `events` */
    HmInts given;               /* the kinds of the orders that it has given, and not taken back */
} HmLocalSeat;

/* Requests are read with hm_request_read. `wait` is answered at once, so read none until the seat is awaited. */
void hm_local_seat_open(HmLocalSeat *local, HmGame *game, int seat);
void hm_local_seat_close(HmLocalSeat *local);

#endif
