/* The board for a screen reader: its hexes as buttons, and a short list of those that can be chosen. */
#ifndef HEXMOOT_BOARD_DESCRIPTION_H
#define HEXMOOT_BOARD_DESCRIPTION_H

#include "hexmoot/board.h"

enum { DESCRIBED_SIDE = 25, MOST_LISTED_HEXES = 100 };

/* A zeroed one is ready. */
typedef struct {
    /* What the rules say of a hex is kept until the view changes. Each hex has one place here. */
    struct {
        HmHex hex;
        bool is_known;
        HmText text;
    } * known;
    HmInts choices;
    bool list_has_focus; /* rather than the hex at the cursor */
    bool was_activated;  /* the last hex was chosen so, and not by a key: perhaps there is no keyboard */
    int log_told;        /* how many of the log's lines have been read out, plus 1; or 0 */
} BoardDescription;

void board_description_free(BoardDescription *description);

/* For when the view changes. */
void board_description_forget(BoardDescription *description);

#endif
