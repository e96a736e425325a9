/* The strength that a seat's sealed marches will bring to each hex, if nobody else moves. The rules themselves work it
 * out: these are the "move" and "battle" events of a rehearsal, up to where chance has a say. */
#ifndef HEXMOOT_PLAYER_ARRIVALS_H
#define HEXMOOT_PLAYER_ARRIVALS_H

#include "player/player.h"

/* All that enters one hex in one step. */
typedef struct {
    HmHex hex;
    int step; /* from 1 */
    int marches;
    int64_t strength;
    bool goes_on; /* something of the seat's leaves the hex in the next step */
    bool fights;  /* and if so: */
    int winner;   /* or HM_NOBODY */
    int32_t winner_total;
} HmArrival;

/* By hex, and then by step. A zeroed one is ready. */
typedef struct {
    HmArrival *items;
    int count, capacity;
} HmArrivals;

void hm_arrivals_free(HmArrivals *arrivals);

/* A hex or unit, and then a path or a hex. */
bool hm_is_march(const HmOrderKind *kind);

/* Replaces the arrivals. `in_hand` counts as given, if it is legal; it may be NULL. After a failure there are none. */
bool hm_arrivals_forecast(const HmPlayer *player, const HmOrder *in_hand, HmArrivals *arrivals, HmError *error);

/* The same, from a rehearsal's log. */
bool hm_arrivals_read(const HmLog *log, int seat, HmArrivals *arrivals, HmError *error);

#endif
