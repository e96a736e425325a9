/* How the play screen reaches the files for many orders at once, and how they reach each other. */
#ifndef HEXMOOT_BATCH_PARTS_H
#define HEXMOOT_BATCH_PARTS_H

#include "window/play/parts.h"

static inline bool is_selecting(const Play *play) { return play->batches.selector.stage != SELECT_OFF; }

static inline Box box_between(Vec a, Vec b) {
    return (Box){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

/* batches.c. Update before the screen follows the game. */
void batches_forget(Play *play);
void batches_free(Batches *batches);
void batches_update(Play *play);
bool batches_are_busy(const Play *play);

/* Finishes or drops the order in hand, and skips animations. False if no batch can be given. */
bool batches_make_way(Play *play);

/* Whether standing orders are waiting to move on, which comes before ending the go. */
bool batches_are_due(const Play *play);

/* Actions. */
void batches_toggle_selecting(void *target, int unused);
void batches_next_idle(void *target, int unused);
void batches_move_on(void *target, int call);
void batches_stop_all(void *target, int unused);
void batches_toggle_bot(void *target, int unused);

/* batch_input.c. Each says whether it has taken the input. */
bool batch_key(Play *play, int key);
bool batch_drag(Play *play, const PointerEvent *event);
bool batch_click(Play *play, HmHex hex);

/* After the order in hand has refused a click: offers to go there over several turns. */
void batch_offer_far_hex(Play *play, HmHex hex);

/* batch_card.c. The card is cut from the foot of the sidebar. */
void batch_draw_card(Play *play, Box *sidebar);
void batch_describe(const Play *play, HmText *text); /* appends its heading, and what it wants */
void batch_confirm(void *play, int unused);

/* batch_tools.c. They are cut from the top of the box. */
void batch_draw_tools(Play *play, Box *box);
void batch_draw_move_on_button(Play *play);

/* batch_art.c: what lies under the units, and above them. */
void batch_draw_selection(Play *play, const BoardArt *art);
void batch_draw_orders(Play *play, const BoardArt *art, bool is_hovered);
void batch_describe_hex(const Play *play, HmHex hex, HmText *text); /* appends its standing orders, a line each */

#endif
