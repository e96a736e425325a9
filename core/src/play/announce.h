/* The engine's own news of a seat. */
#ifndef HEXMOOT_PLAY_ANNOUNCE_H
#define HEXMOOT_PLAY_ANNOUNCE_H

#include "hexmoot/events.h"

/* Emits an event whose text is the seat's name, and then `news`. */
void hm_announce_seat(HmState *state, const char *kind, int seat, const char *news, HmSeats audience);

#endif
