/* Making an HmPlayer, for whoever holds the game. Code that plays a seat may not include this: scripts/lint checks. */
#ifndef HEXMOOT_PLAYER_SOURCE_H
#define HEXMOOT_PLAYER_SOURCE_H

#include "hexmoot/seat.h"
#include "player/player.h"

/* What HmTableFunctions, whose layout is released, has no room for. */
typedef struct {
    bool (*submit)(void *table, const HmOrder *order, HmError *error);
    bool (*submit_canonical)(void *table, int seat, const char *text, HmError *error);

    /* Both NULL where a seat can neither resign nor draw. */
    bool (*leave)(void *table, int seat, HmLeaving leaving, HmError *error);
    HmSeats (*draw_offer)(void *table);

    bool (*is_sending)(void *table); /* NULL where every step takes effect at once */
} HmOrderFunctions;

HmPlayer *hm_player_new(HmSeat seat, const HmOrderFunctions *orders, HmError *error);

/* A seat at a match in this process. */
HmPlayer *hm_player_at_match(HmMatch *match, int seat, HmError *error);

#endif
