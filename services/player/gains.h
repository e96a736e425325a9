/* What a seat has gained between two positions of a rehearsal, by what the engine can count in any rules. */
#ifndef HEXMOOT_PLAYER_GAINS_H
#define HEXMOOT_PLAYER_GAINS_H

#include "hexmoot/state.h"

typedef struct {
    int hexes[HM_MAX_SEATS + 1], units[HM_MAX_SEATS + 1];
    int64_t standing; /* the seat's */
    HmSeats out, winners;
} HmHoldings;

/* Never negative. The seat's own hexes and units count as they are gained, and its rivals' as they are lost. */
typedef HmHoldings HmGains;

bool hm_holdings_count(HmState *state, int seat, HmHoldings *holdings, HmError *error);

/* Where the rules keep secrets, a rehearsal cannot tell who is out or has won, and this says neither. */
HmGains hm_gains_between(const HmState *view, const HmHoldings *before, const HmHoldings *after);

/* Keeps what both have. */
void hm_gains_keep_least(HmGains *gains, const HmGains *other);

/* Appends "you gain 3 hexes and Red loses 1 unit", or nothing. */
bool hm_gains_describe(HmState *view, const HmGains *gains, HmText *text, HmError *error);

#endif
