/* A room is one served game, with a thread of its own. It knows no sockets: letters are all that it gets and sends. */
#ifndef HEXMOOT_ONLINE_SERVER_ROOM_H
#define HEXMOOT_ONLINE_SERVER_ROOM_H

#include "online/keys.h"
#include "online/mailbox.h"
#include "online/protocol.h"
#include "online/server/server.h"

typedef enum {
    /* To a room. The subject is a peer. */
    HM_LETTER_ASK, /* `json` is a checked message */
    HM_LETTER_LEFT,
    HM_LETTER_STOP, /* to the network thread too */

    /* To the network thread. The subject is a peer, and `text` is sent to it. */
    HM_LETTER_NEWS,
    HM_LETTER_ANSWER,
    HM_LETTER_DISMISSAL,

    /* The same, but the subject is a room's number. */
    HM_LETTER_OPENED, /* `json` is the invitations, with the "game" */
    HM_LETTER_CLOSED, /* `text` says why. It is the room's last act */
} HmLetterKind;

/* What all rooms share. */
typedef struct {
    HmHost *host;
    HmServerOptions options;
    HmServerCard card;
    HmMailbox mail; /* the network thread's */
} HmVenue;

void hm_venue_report(const HmVenue *venue, bool is_failure, const char *format, ...) HM_PRINTF(3, 4);

/* Whether to report one more thing that any stranger can cause, so that nobody can flood the log. */
static inline bool hm_may_complain(HmPace *pace) { return hm_pace_take(pace, 20, 0.1) == 0; }

typedef struct HmRoom HmRoom;

HmRoom *hm_room_start(HmVenue *venue, int number, const char *path, HmError *error);

/* Ring it when the game's files may have changed. */
HmMailbox *hm_room_mail(HmRoom *room);

/* Waits for the thread, which must have been told to stop, or have closed. */
void hm_room_free(HmRoom *room);

#endif
