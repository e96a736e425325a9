/* Orders as people type them, or paste them from a message: in any encoding, among markup, numbering and comments.
 * Every route by which a person's words become an order comes through here. */
#ifndef HEXMOOT_ORDER_FILE_H
#define HEXMOOT_ORDER_FILE_H

#include "hexmoot/game.h"

enum { HM_MAX_ORDER_FILE_BYTES = 16 << 20 };

/* Set `game` and `seat`, and zero the rest. */
typedef struct {
    HmGame *game; /* settles what a doubtful line means; without one, markup is always taken for markup */
    int seat;
    bool defers; /* leaves the choice among a line's readings to hm_match_hand_in_readings, where it can */

    const char **orders;   /* point into `text` */
    HmInts lines;          /* the number of each order's line */
    HmInts doubtful;       /* comment lines that could have been meant as numbered orders: "#2. move" */
    HmInts struck;         /* lines with text that is struck out */
    bool is_blank;         /* it has not even a comment */
    const char **readings; /* for each order, as that function takes them; they point into `deferred` */
    HmText text, deferred;
} HmOrderFile;

/* "-" is standard input. */
bool hm_order_file_read(HmOrderFile *file, const char *path, HmError *error);
bool hm_order_file_parse(HmOrderFile *file, const char *bytes, size_t size, HmError *error);
void hm_order_file_free(HmOrderFile *file);

/* The one order that `typed` holds, which may be kept in `store`. Text that the game can read as it is, or that holds
 * no order or several, comes back unchanged. */
const char *hm_typed_order(HmGame *game, int seat, const char *typed, HmText *store);

#endif
