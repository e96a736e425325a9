/* Random play where a go is one order on a phase's sole hex. It needs no judge, and between two such goes no script has
 * a say, so the script layer can carry out a whole streak of them inside one protected call. */
#ifndef HEXMOOT_STREAK_H
#define HEXMOOT_STREAK_H

#include "hexmoot/random.h"
#include "play/play.h"

enum { HM_BLIND_HEX_DRAWS = 24 }; /* after which the hexes that pass are listed instead */

/* Draws the seat's order. False if this is another kind of go, or if few hexes pass the filters. */
bool hm_place_blindly(const HmState *state, HmRandom *random, int seat, HmOrder *order);

typedef struct {
    int last_turn, most_orders;
    const _Atomic bool *stop;                            /* or NULL */
    void (*heard)(void *listener, const HmOrder *order); /* before each is carried out; or NULL */
    void *listener;

    int kind, count; /* of the orders that were given */
} HmStreak;

/* Plays as hm_sample_step and hm_game_submit_sampled would, for as long as the goes are of that kind, which may be not
 * at all. */
bool hm_play_sole_hexes(HmGame *game, HmRandom *random, HmStreak *streak, HmError *error);

/* The same, at next to no cost in any other phase. */
static inline bool hm_play_streak(HmGame *game, HmRandom *random, HmStreak *streak, HmError *error) {
    streak->count = 0;
    return !hm_current_phase(game->state)->sole_hex || hm_play_sole_hexes(game, random, streak, error);
}

#endif
