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
void play_skip(void *target, int value);
bool play_can_end(const Play *play);

/* framing.c. Update it before the board is drawn, and say afterwards how much of that was covered. */
void play_zoom(void *target, int direction); /* an action; 0 shows the whole board */
void framing_update(Play *play);
void framing_cover(Play *play, double height);
bool framing_pan(Play *play, Vec by); /* false if it can go no further */
bool framing_is_zoomed(const Play *play);
bool framing_is_too_small(const Play *play); /* for the finger that is in use to hit a hex */
void framing_zoom_for_finger(Play *play, Vec about);

/* board_view.c and board_input.c */
void play_draw_board(Play *play);
void play_describe_hex(Play *play, HmHex hex, HmText *text);     /* appends its tooltip */
void play_describe_refusal(Play *play, HmHex hex, HmText *text); /* and why the order in hand cannot go there */
bool play_handle_board(void *target, const PointerEvent *event);
void play_press_cursor(Play *play, bool secondary);

/* cursor.c. The occasion changes whenever the order in hand does. */
bool cursor_key(Play *play, int key);
uint32_t cursor_occasion(const Play *play);
void cursor_draw_keys(Play *play);
HmHex play_home_hex(const HmState *view);
bool cursor_move_to(Play *play, HmPlaceId place);    /* false if the board has no such place */
void cursor_list_choices(Play *play, HmInts *hexes); /* where a click does something, ascending */

/* board_description.c and announcements.c, for screen readers. */
void play_describe_board(Play *play, Box frame);
void play_announce(Play *play);

/* playback.c */
void playback_start(Play *play);
void playback_draw(Play *play, BoardArt art);
double playback_arrival_time(const Play *play); /* when what travels has arrived, and battles flare */
void playback_free(Playback *playback);

/* bars.c, and the parts of it that a compact window arranges differently. */
void play_draw_bars(Play *play);
const char *play_message(const Play *play);
void play_draw_end_button(Play *play);
void play_draw_speed_button(Play *play, Box box);
void play_draw_undo_and_hint(Play *play, Box undo, Box hint);
void play_draw_plotting_switch(Play *play, Box box);
void play_draw_seat(Play *play, Box tab, int seat);

/* compact.c. Offering opens the drawer if no order that can be given starts on the board. */
void compact_draw(Play *play);
void compact_offer_orders(Play *play);

/* drawer.c. Slide it once a frame, within `room`. It is cut from the foot of the box. Picking is an action. */
void drawer_slide(Play *play, double room);
void drawer_draw(Play *play, Box *room);
void drawer_pick(void *target, int tab);
void drawer_lower(Play *play, DrawerStop stop); /* if it is higher */
bool drawer_is_moving(const Play *play);

/* journal.c: on a card of its own, or in parts that are cut from the top of a box. */
void journal_read_waiting(Play *play);
void journal_draw(Play *play);
void journal_draw_waiting(Play *play, Box *box);
void journal_draw_news(Play *play, Box *box); /* the welcome while it is due, and the log */
void journal_draw_welcome(Play *play, Box *box);
void journal_draw_log(Play *play, Box *box);
bool journal_is_new(const Play *play);
void journal_draw_link(Play *play, Box *box, const char *label, Action action); /* beside the caption that comes next */

/* spotlight.c. Lines are cut from the top of the box, and an event is given by the cursor just past it. Listing a
 * change says whether it is lit, and drawing an event whether it can be pointed at. */
typedef enum { LOG_FIRST, LOG_FURTHER, LOG_IN_SUMMARY } LogPlace;

bool log_draw_event(Play *play, Box *box, int cursor, LogPlace place);
void log_draw_plain_line(Play *play, Box *box, int seat, const char *text);
bool spotlight_list_change(Play *play, Box box, ChangeKind kind);
const HmInts *spotlight_hexes(Play *play); /* those that are lit */
void spotlight_draw(Play *play, const BoardArt *art);
void spotlight_end_frame(Play *play);
void spotlight_free(Spotlight *spotlight);

/* recap_board.c */
void recap_draw_trails(Play *play, const BoardArt *art);
void recap_draw_marks(Play *play, const BoardArt *art);
void recap_describe_hex(Play *play, HmHex hex, HmText *text); /* appends */

/* summary.c. What takes a box is cut from its top. Watching is an action. */
void summary_draw(Play *play, Box *box);
void summary_draw_strip(Play *play);
void summary_draw_defeat(Play *play, Box *box, int most_lines);
void summary_announce(Play *play);
void summary_watch(void *target, int unused);

/* sidebar.c */
void play_draw_caption(Play *play, Box *box, const char *caption);
void play_draw_sidebar(Play *play);
void sidebar_draw_kinds(Play *play, Box *box);
void sidebar_draw_panels(Play *play, Box *box);

/* order_card.c. The card floats by the clicked hex when it cannot hide one that is wanted, and else is cut from the
 * foot of the sidebar. */
bool order_card_floats(const Play *play);
void order_card_draw_docked(Play *play, Box *sidebar);
void order_card_draw_floating(Play *play);
void order_card_describe_wanted(const Composer *composer, bool by_finger, HmText *text); /* replaces the text */

/* The parts that the selection's card shares with it. */
typedef struct {
    const char *name;
    void (*draw)(Play *play, Box *box);
    bool needs_board; /* so a phone keeps the card low */
} CardContents;

void order_card_dock(Play *play, Box *sidebar, CardContents contents);
void order_card_draw_words(Play *play, Box *box, Box title, const char *heading, HmText *wanted);
void order_card_draw_slider(Ui *ui, Box *box, double least, double most, double number, PointerHandler *handler,
                            void *target);
bool order_card_slide(const PointerEvent *event, double least, double most, int64_t *number); /* false if it stays */

/* answer_card.c. It stands in for the order's card, and for the bar of orders. */
bool has_plain_answers(const HmState *view);
bool answer_card_is_shown(const Play *play);
void answer_card_draw(Play *play, Box *sidebar);

/* hand.c. Lay it out after all else that takes from the board. A face lasts until the next is read. */
void hand_lay_out(Play *play);
bool hand_update(Play *play); /* says whether a card was dropped, which may have moved the game on */
void hand_draw(Play *play);
void hand_draw_dragged(Play *play);
HmItem hand_face(Play *play, int field, int32_t card);
void hand_free(Hand *hand);

/* bundle_card.c. They are cut from the top of the box. Describing appends. */
void bundle_card_draw(Play *play, Box *box);
void bundle_card_describe_wanted(const Composer *composer, HmText *text);

/* order_menu.c. The menus are cut from the top of the box. */
void order_menu_draw_kinds(Play *play, Box *box, uint64_t kinds);
void order_menu_draw_options(Play *play, Box *box);
void order_menu_draw_value(Play *play, Flow *flow, const HmOrder *order, Action action); /* its last */

/* Append an order as people read it, "Move C3 C4"; and a name, "heavy_tank", as "heavy tank". */
void describe_order(const Play *play, const HmOrder *order, HmText *text);
void describe_order_in(const Play *play, const HmState *view, const HmOrder *order, HmText *text);
void add_readable(HmText *text, const char *name, bool capital);

/* rows.c. Rows are cut from the top of the box, which lies in the list. */
RowArt play_row_art(Play *play);
void play_draw_rows(Play *play, Scroll *list, Box *box, const HmPanels *rows);
void play_draw_tip(Play *play);

/* Replaces `rows` with what an order would do, or with nothing if it lacks an argument. */
void play_preview(Play *play, const HmOrder *order, HmPanels *rows);

/* A tooltip, at once. `why_not` may be NULL. */
void play_tell(Play *play, const char *name, const char *help, const HmError *why_not);

/* sheets.c. Read them for each new view; `brief` opens the one that a game begins with. */
void sheets_read(Play *play);
void sheets_brief(Play *play);
void sheets_draw_buttons(Play *play, Box room);
void sheets_draw_chips(Play *play, Box *box); /* cut from its top */
void sheets_draw(Play *play);

/* places.c. A place is open if a click on it would start an order, or go on with one. */
bool play_is_open(Play *play, HmPlaceId place);
void play_aim(Play *play, Vec at);
void play_draw_open_places(Play *play, const BoardArt *art);

/* fan.c. Pointing sets the hovered hex and unit. */
void play_point(Play *play, Vec at);
Vec play_fan_place(Play *play, HmHex hex, int depth); /* of the unit that far from the top */
void play_draw_fan(Play *play, const BoardArt *art);

/* marks.c */
void play_read_marks(Play *play, bool is_hovered);

/* forecast.c. Updating also previews the path in hand. Describing appends lines, each after a line feed. */
void forecast_update(Play *play, bool is_hovered);
void forecast_draw(const Play *play, const BoardArt *art);
void forecast_describe_hex(const Play *play, HmHex hex, HmText *text);

/* warnings.c. The first two say whether the go has to wait: for its end, or for the order that would end it. */
bool warnings_stop(Play *play, const HmOrder *last);
bool warnings_stop_order(void *target, const HmOrder *order);
bool warnings_are_shown(const Play *play);
void warnings_refresh(Play *play);
bool warnings_dismiss(Play *play); /* false if none showed */
void warnings_forget(Warnings *warnings);
void warnings_describe_hex(const Play *play, HmHex hex, HmText *text);
void warnings_draw_hexes(const Play *play, const BoardArt *art);

/* hint.c; the first three are actions. */
void hint_toggle(void *target, int unused);
void hint_take(void *target, int joins_last); /* see HmBatch */
void hint_dismiss(void *target, int unused);
bool hint_is_possible(const Play *play);
bool hint_can_be_taken(const Play *play);
void hint_update(Play *play);
bool hint_key(Play *play, int key);
void hint_free(Hint *hint);

/* hint_card.c. The card is cut from the foot of the sidebar. */
void hint_draw_card(Play *play, Box *sidebar);
void hint_draw_arrows(const Hint *hint, const BoardArt *art);

/* leaving.c. Showing is an action, whose value is the sheet. The flag is cut from the header's left. */
bool leaving_is_possible(const Play *play);
void leaving_show(void *target, int sheet);
void leaving_update(Play *play);
bool leaving_key(Play *play, int key);
void leaving_draw_flag(Play *play, Box *header);
void leaving_draw_offer(Play *play);
void leaving_draw_sheet(Play *play);

/* guide.c */
void play_draw_guide(Play *play);
void play_draw_aim(Play *play, Box *box); /* the guide's opening, or else the summary; cut from the top */

/* moments.c and banner.c. Dismissing says whether there was a banner. */
void moments_update(Play *play);
bool moments_dismiss(Play *play);
void banner_draw(Play *play);

/* follow.c. Tell it of each animation as that starts: it says how long the camera needs to get there. */
double follow_animation(Play *play);
void follow_update(Play *play);
void follow_toggle(Play *play);

/* minimap.c */
void minimap_draw(Play *play);

/* signposts.c */
void signposts_update(Play *play);
void signposts_note_moves(Play *play, const HmState *after, const HmInts *units);
void signposts_draw(Play *play);

#endif
