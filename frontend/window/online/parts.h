/* How the files of the online screen reach each other. */
#ifndef HEXMOOT_WINDOW_ONLINE_PARTS_H
#define HEXMOOT_WINDOW_ONLINE_PARTS_H

#include "online/client/client.h"
#include "online/client/joined.h"
#include "online/mailbox.h"
#include "online/server/qr_code.h"
#include "window/online/online.h"
#include "window/ui/text_input.h"

enum { PLAYERS_PANEL_WIDTH = 264 };

typedef struct {
    int seat; /* or 0 for the spectators */
    HmLink link;
    HmQrCode code;
    Scroll scroll;
} ShownLinks;

typedef struct {
    const Stage *stage;
    HmServer *server;
    char *path;
    HmMailbox failures; /* the server's, as text */
    int doubted;        /* the action that a second click would carry out, or 0 */
    int64_t allowance;  /* the time for each go, as last read or set */
    Scroll scroll;
    ShownLinks links;
} Hosting;

typedef struct {
    TextInput input;
    int to;             /* a seat, or 0 for all */
    int64_t read, told; /* counts of lines: those that have been on screen, and those that have been announced */
    int64_t scrolled_for;
    bool is_shown; /* in the last frame */
    Scroll scroll, seats_scroll;
    enum { PLAYERS_PANEL_AUTOMATIC, PLAYERS_PANEL_OPEN, PLAYERS_PANEL_FOLDED } fold;
} PlayersPanel;

typedef enum { SHEET_NONE, SHEET_HOSTING, SHEET_LINKS, SHEET_CATCHING_UP, SHEET_WELCOME, SHEET_GUEST_MENU } OnlineSheet;

struct Online {
    const Stage *stage;
    HmClient *client;
    Hosting *hosting; /* NULL for a guest */
    bool has_no_menu; /* this game is all that the window has */
    char name[HM_PERSON_BYTES];
    HmJoinedGame memory; /* as the player last left the game; then as it is saved */
    int left_at_turn;

    bool is_seated, is_shut_out;
    HmPlayer *player;
    Play play;
    AnimationQueue animations;
    int64_t rules_version;

    PlayersPanel players_panel;
    OnlineSheet sheet;
    Scroll sheet_scroll;
    TextInput name_input;
    bool hides_ending;
};

static inline const HmReplica *online_replica(const Online *online) { return hm_client_replica(online->client); }
static inline HmState *online_view(const Online *online) { return hm_game_state(online_replica(online)->game); }

/* online.c: actions, whose target is the Online. */
void online_connect_again(void *target, int unused);
void online_show_sheet(void *target, int sheet);

/* Notes how far the player has followed the game, for when they come back. */
void online_remember(Online *online);

/* Takes over `hosting`, which may be NULL. */
Online *online_start(const Stage *stage, const HmLink *link, const char *name, Hosting *hosting);

/* screen.c. Draws a sheet's frame and heading, and gives the room inside. */
Box online_draw_sheet(Online *online, Vec size, const char *heading, const char *close_label);

/* players_panel.c */
double players_panel_width(const Online *online, Box window);
void players_panel_draw(Online *online, Box box);
void players_panel_draw_seat(Online *online, Box row, int seat);

/* In a compact window there is no column: this puts its parts in the play screen's drawer and header. */
void players_panel_join_drawer(Online *online);

/* guest_sheet.c */
void guest_sheet_greet(Online *online);
void guest_sheet_show(void *target, int sheet);
void guest_sheet_draw(Online *online);

/* chat.c */
void chat_begin(Online *online);
void chat_announce(Online *online);
void chat_focus(Online *online);
void chat_draw(Online *online, Box box);
int64_t chat_time_read(const Online *online);

/* hosting.c and hosting_sheet.c */
void hosting_free(Hosting *hosting);
void hosting_report(Hosting *hosting);
void hosting_draw_sheet(Online *online);
void hosting_draw_pause(Online *online, Box box); /* the button that stops the clock, or starts it again */

/* hosting_links.c */
void hosting_draw_links(Online *online);
void hosting_describe_browsers(const HmServerFacts *facts, char *text, size_t size);

#endif
