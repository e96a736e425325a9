/* A game file that a player by post can be sent, to plot orders in the window. It starts from that seat's view, with
 * dice of its own and bots in the other seats, so it holds nothing that is hidden from the seat. */
#ifndef HEXMOOT_PLOTTING_GAME_H
#define HEXMOOT_PLOTTING_GAME_H

#include "hexmoot/match.h"

/* Those that can give sealed orders now. */
HmSeats hm_plotting_seats(const HmMatch *match);

/* Replaces any file at `path`. */
bool hm_plotting_game_write(const HmMatch *match, HmLoader loader, int seat, const char *path, HmError *error);

#endif
