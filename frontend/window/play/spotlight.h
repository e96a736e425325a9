/* What the player is pointing at in the log or the summary, and so what is lit on the board. A subject is a number: see
 * spotlight.c. */
#ifndef HEXMOOT_SPOTLIGHT_H
#define HEXMOOT_SPOTLIGHT_H

#include "hexmoot/panels.h"

/* A zeroed one is ready. */
typedef struct {
    int pointed;                     /* in this frame so far; or 0 */
    int pinned;                      /* by a click or a tap; or 0 */
    bool pin_is_drawn;               /* in this frame so far */
    int shown;                       /* on the board, which is drawn a frame behind; or 0 */
    bool wants_camera, wants_scroll; /* to bring its hexes, and its line, into sight */
    HmInts hexes;                    /* for anybody's use within a call */
    HmPanels rows;                   /* the same */
} Spotlight;

#endif
