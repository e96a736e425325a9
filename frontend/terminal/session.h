/* A game in the terminal: what its loop and the words that a player can type have in common. */
#ifndef HEXMOOT_SESSION_H
#define HEXMOOT_SESSION_H

#include "host/host.h"
#include "input/lines.h"
#include "platform/wakeup.h"
#include "player/player.h"
#include "terminal/page.h"

typedef struct HmSession {
    HmHost *host;
    struct HmHotSeat *hot_seat; /* NULL if the game is on a server, */
    struct HmClient *client;    /* and this if it is not */
    HmPlayer *player;           /* who has the keyboard; seat 0 if no human does. Borrowed */
    bool volunteered;           /* it took the keyboard unasked, so it keeps it for as long as it may act */
    HmPage page;
    HmLines input;
    HmWakeup wakeup;                              /* for the watcher or the client to signal */
    bool (*take_news)(struct HmSession *session); /* after a signal; says whether to ask again */

    int heard[HM_MAX_SEATS + 1]; /* each seat's place in the log */
    HmHex focus;
    HmText scene, orders, prompt; /* as last shown: they are shown again only when they differ */
    bool quitting;
} HmSession;

HmSession hm_session_open(HmHost *host);
void hm_session_close(HmSession *session);

bool hm_session_is_at_keyboard(const HmSession *session);

/* NULL if something else happened first. */
const char *hm_session_read_line(HmSession *session);

/* The events that the seat has not been told; and those with the position, whose view it gives, or NULL. */
void hm_session_tell_events(HmSession *session);
HmState *hm_session_show_position(HmSession *session);

/* Shows what is new, and obeys a line, unless there is news first. */
void hm_session_ask(HmSession *session);

/* online.c: the words of a game on a server. */
typedef bool HmObey(HmSession *session, const char *rest, HmError *error);
HmObey hm_obey_say, hm_obey_tell, hm_obey_who, hm_obey_reopen;

/* hot_seat_words.c: those of a game here. */
HmObey hm_obey_seat, hm_obey_reload, hm_obey_redo, hm_obey_restart, hm_obey_referee_lua, hm_obey_lua;

/* leaving.c: resigning, and draws. At a keyboard, resigning asks first. */
bool hm_session_reads_leaving(const HmSession *session, const char *line, HmLeaving *leaving);
bool hm_session_leave(HmSession *session, HmLeaving leaving, HmError *error);

/* Carries out a line: a word such as `end` or `help`, or else an order. */
void hm_session_obey(HmSession *session, const char *line);

/* A refusal goes on the page, and any other error to standard error. */
void hm_session_complain(HmSession *session, const HmError *error);

/* Has the whole position shown again before the next question. */
void hm_session_redraw(HmSession *session);

#endif
