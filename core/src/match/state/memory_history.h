/* Keeps the seats' memories as lines are run, and takes them back along with the game. It is off until a bot needs it:
 * see hm_match_recall. After any failure it is off again. */
#ifndef HEXMOOT_MATCH_STATE_MEMORY_HISTORY_H
#define HEXMOOT_MATCH_STATE_MEMORY_HISTORY_H

#include "play/play.h"

/* A zeroed one is off. */
typedef struct {
    bool is_on;
    HmInts changes; /* for each: a seat, a place in its memory, and what that held */

    /* How long `changes` was: after the last line that ran; when the game last had so many moves, from `first_move`;
     * and when it last had so many orders to undo. */
    int settled, first_move;
    HmInts at_move, at_undo;
} HmMemoryHistory;

/* Turns it on, with nothing remembered. */
void hm_memory_history_start(HmMemoryHistory *history, HmGame *game, int moves);
void hm_memory_history_free(HmMemoryHistory *history);

/* hm_game_remember, as part of a line. */
void hm_memory_history_look(HmMemoryHistory *history, HmGame *game, int seat, HmLookTime time);

/* Forgets what has been seen since the order that the game has just undone. */
void hm_memory_history_undo(HmMemoryHistory *history, HmGame *game);

/* After each line, whether or not it ran. Fewer `moves` than before mean a rewind. */
void hm_memory_history_end_line(HmMemoryHistory *history, HmGame *game, bool ran, int moves);

#endif
