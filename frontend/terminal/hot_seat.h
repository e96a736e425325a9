/* The referee's side of a game in this terminal: it holds the match, and lends the session one seat at a time. */
#ifndef HEXMOOT_TERMINAL_HOT_SEAT_H
#define HEXMOOT_TERMINAL_HOT_SEAT_H

#include "hexmoot/console.h"
#include "reload/watcher.h"
#include "terminal/session.h"

typedef struct HmHotSeat {
    HmMatch *match;
    HmPlayer *players[HM_MAX_SEATS + 1];
    HmWatcher *watcher; /* or NULL */
    HmConsole console;
} HmHotSeat;

/* Reads the scripts again, and says what has changed. */
bool hm_hot_seat_reload(HmSession *session, bool *changed, HmError *error);

/* After the match may have restarted, and its log with it. */
void hm_hot_seat_rejoin_log(HmSession *session);

/* Gives the keyboard to a human's seat, first hiding what the last one could see. */
void hm_hot_seat_hand_over(HmSession *session, int seat);

#endif
