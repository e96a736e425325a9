/* Where the parts of the play screen go. */
#ifndef HEXMOOT_LAYOUT_H
#define HEXMOOT_LAYOUT_H

#include "draw/camera.h"

typedef struct {
    Box header, checkbox, tools;
    Box board, sidebar;
    Box task_card; /* or empty */
    Box hand;      /* the seat's cards; or empty */
    Box journal;   /* the waiting orders and the log; empty while they are in the sidebar */
    Box message, end_button;
    Box tabs;
    Box card; /* of the order in hand, while it floats over the board; or empty */

    /* Only in a compact window. The dock is all the room that the drawer and the prompt, or a card, may take. */
    Box dock, footer;
} PlayLayout;

enum { DRAWER_TABS_HEIGHT = 54 };

PlayLayout play_layout(Box window);

/* `tabs` are the drawer's, and `sidebar` is where anything else that wants one goes. */
PlayLayout play_layout_compact(Box window, bool is_landscape, bool has_tools);

/* The message and the button beside it grow upwards. Not for a compact layout. */
void layout_set_message_height(PlayLayout *layout, double height);

/* Cuts the task card from the top of the board, and of a dock that lies over that. */
void layout_add_task_card(PlayLayout *layout, double height, bool is_compact);

/* Cuts the journal from the board's left, if the board leaves that room unused. */
void layout_add_journal(PlayLayout *layout, const HmBoard *board);

#endif
