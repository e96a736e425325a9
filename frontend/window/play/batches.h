/* Many orders at once, on the play screen: see controls/selector.h. */
#ifndef HEXMOOT_BATCHES_H
#define HEXMOOT_BATCHES_H

#include "window/controls/selector.h"
#include "window/ui/widgets.h"

#define STANDING_COLOUR 0xD9B8FFFFU

typedef enum { SWEEP_NONE, SWEEP_BOX, SWEEP_SEND } Sweep;

/* A zeroed one is ready. */
typedef struct {
    Selector selector;

    Sweep sweep;  /* what a drag is doing */
    Vec box_from; /* where it began */
    Vec box_to;   /* and has got to */
    HmHex corner; /* of a box that the keyboard has begun; or HM_NO_HEX */

    HmHex far_hex;    /* that the order in hand cannot reach, and that a second click sends it to; or HM_NO_HEX */
    HmHex far_origin; /* of that order */
    HmBatch pointed;  /* the one whose button the pointer is on */
    bool is_pointing;

    bool holds_nothing; /* so far, as while a start is chosen */
    bool has_selected;  /* ever, at this screen */
    HmInts idle;
    HmHex last_idle;
    int held;             /* standing orders that an undo has held back for this go */
    bool can_undo;        /* a batch, even one that gave no orders */
    int64_t idle_version; /* the seat's, when those were listed; or -1 */

    enum { BOT_RESTS, BOT_WANTED, BOT_THINKING } bot;
    bool bot_has_given;
    bool is_waiting; /* for a server, in the middle of a batch */
} Batches;

#endif
