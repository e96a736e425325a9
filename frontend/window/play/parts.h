/* How the play screen's files reach each other. */
#ifndef HEXMOOT_PLAY_PARTS_H
#define HEXMOOT_PLAY_PARTS_H

#include "draw/row_art.h"
#include "window/play/play.h"

enum { SECTION_GAP = 16 };

static inline HmState *play_view(const Play *play) { return play->looks.view; }

/* play.c: actions, whose target is the Play. */
void play_end_phase(void *target, int value);
void play_undo(void *target, int value);
void play_copy_orders(void *target, int value);
void play_toggle_guide(void *target, int value);
void play_zoom(void *target, int direction); /* 0 shows the whole board */
bool play_can_end(const Play *play);

/* board_view.c and board_input.c */
void play_draw_board(Play *play);
bool play_handle_board(void *target, const PointerEvent *event);
void play_press_cursor(Play *play, bool secondary);

/* cursor.c. The occasion changes whenever the order in hand does. */
bool cursor_key(Play *play, int key);
uint32_t cursor_occasion(const Play *play);
void cursor_draw_keys(Play *play);
HmHex play_home_hex(const HmState *view);

/* playback.c */
void playback_start(Play *play);
void playback_draw(Play *play, BoardArt art);
void playback_free(Playback *playback);

/* bars.c */
void play_draw_bars(Play *play);

/* journal.c: on a card of its own, or in two parts that are cut from the top of a box. */
void journal_read_waiting(Play *play);
void journal_draw(Play *play);
void journal_draw_waiting(Play *play, Box *box);
void journal_draw_news(Play *play, Box *box);

/* sidebar.c */
void play_draw_caption(Play *play, Box *box, const char *caption);
void play_draw_sidebar(Play *play);

/* order_card.c. The card floats by the clicked hex when it cannot hide one that is wanted, and else is cut from the
 * foot of the sidebar. */
bool order_card_floats(const Play *play);
void order_card_draw_docked(Play *play, Box *sidebar);
void order_card_draw_floating(Play *play);

/* order_menu.c. The menus are cut from the top of the box. */
void order_menu_draw_kinds(Play *play, Box *box, uint64_t kinds);
void order_menu_draw_options(Play *play, Box *box);

/* Append an order as people read it, "Move C3 C4"; and a name, "heavy_tank", as "heavy tank". */
void describe_order(const Play *play, const HmOrder *order, HmText *text);
void describe_order_in(const Play *play, const HmState *view, const HmOrder *order, HmText *text);
void add_readable(HmText *text, const char *name, bool capital);

/* rows.c */
RowArt play_row_art(Play *play);
void play_draw_tip(Play *play);

/* Replaces `rows` with what an order would do, or with nothing if it lacks an argument. */
void play_preview(Play *play, const HmOrder *order, HmPanels *rows);

/* A tooltip, at once. `why_not` may be NULL. */
void play_tell(Play *play, const char *name, const char *help, const HmError *why_not);

/* sheets.c. Read them for each new view; `brief` opens the one that a game begins with. */
void sheets_read(Play *play);
void sheets_brief(Play *play);
void sheets_draw_buttons(Play *play, Box room);
void sheets_draw(Play *play);

/* fan.c. Pointing sets the hovered hex and unit. */
void play_point(Play *play, Vec at);
Vec play_fan_place(Play *play, HmHex hex, int depth); /* of the unit that far from the top */
void play_draw_fan(Play *play, const BoardArt *art);

/* marks.c */
void play_read_marks(Play *play, bool is_hovered);

/* hint.c; the first three are actions. */
void hint_toggle(void *target, int unused);
void hint_take(void *target, int unused);
void hint_dismiss(void *target, int unused);
bool hint_is_possible(const Play *play);
bool hint_can_be_taken(const Play *play);
void hint_update(Play *play);
bool hint_key(Play *play, int key);
void hint_free(Hint *hint);

/* hint_card.c. The card is cut from the foot of the sidebar. */
void hint_draw_card(Play *play, Box *sidebar);
void hint_draw_arrows(const Hint *hint, const BoardArt *art);

/* guide.c */
void play_draw_guide(Play *play);

/* signposts.c */
void signposts_update(Play *play);
void signposts_note_moves(Play *play, const HmState *after, const HmInts *units);
void signposts_draw(Play *play);

#endif
