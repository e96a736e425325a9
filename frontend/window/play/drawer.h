/* In a compact window, the sheet that holds the sidebar and the journal. A thumb pulls it up over the board; in
 * landscape it lies open beside it. */
#ifndef HEXMOOT_DRAWER_H
#define HEXMOOT_DRAWER_H

#include "window/ui/widgets.h"

typedef enum { DRAWER_GAME, DRAWER_PLAYERS, DRAWER_LOG, DRAWER_CHAT, DRAWER_MORE } DrawerTab;
typedef enum { DRAWER_CLOSED, DRAWER_HALF, DRAWER_FULL } DrawerStop;

/* A zeroed one is closed. */
typedef struct {
    DrawerTab tab;
    DrawerStop stop;     /* that it is at, or on its way to */
    double height, room; /* of its page: as drawn, and at most */
    double moved_at;
    bool is_held;
    double pull; /* the last movement while held, upwards */
} Drawer;

/* What the play screen's owner adds to it. Zeroed, that is nothing. */
typedef struct {
    void *target;
    void (*draw_players)(void *target, Box *box); /* instead of the list of seats; cut from the top of the box */
    void (*draw_chat)(void *target, Box box);
    int unread;
} DrawerExtras;

/* Of its page, in a drawer whose page can be `room` high. */
double drawer_half_height(double room);
void drawer_open(Drawer *drawer, DrawerTab tab);

#endif
