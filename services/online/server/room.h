/* A room is one served game, with a thread of its own. It knows no sockets: it talks only through mailboxes. */
#ifndef HEXMOOT_ONLINE_SERVER_ROOM_H
#define HEXMOOT_ONLINE_SERVER_ROOM_H

#include "online/keys.h"
#include "online/mailbox.h"
#include "online/protocol.h"
#include "online/server/server.h"

typedef enum {
    /* To a room. The subject is a peer. */
    HM_ENTRY_REQUEST, /* `json` is a checked message */
    HM_ENTRY_PEER_LEFT,
    HM_ENTRY_STOP, /* to the network thread too */

    /* To the network thread. The subject is a peer, and `text` is sent to it. */
    HM_ENTRY_UPDATE,
    HM_ENTRY_REPLY,
    HM_ENTRY_DISCONNECT,

    /* The same, but the subject is a room's number. */
    HM_ENTRY_OPENED, /* `json` is the invitations, with the "game" */
    HM_ENTRY_CLOSED, /* `text` says why. It is the room's last act */
} HmEntryKind;

/* What all rooms share. */
typedef struct {
    HmHost *host;
    HmServerOptions options;
    HmServerEndpoint endpoint;
    HmMailbox mailbox; /* the network thread's */
} HmServerContext;

void hm_server_log(const HmServerContext *context, bool is_failure, const char *format, ...) HM_PRINTF(3, 4);

/* Whether to report one more thing that any stranger can cause, so that nobody can flood the log. */
static inline bool hm_may_log(HmRateLimit *rate_limit) { return hm_rate_limit_take(rate_limit, 20, 0.1) == 0; }

typedef struct HmRoom HmRoom;

HmRoom *hm_room_start(HmServerContext *context, int number, const char *path, HmError *error);

/* Wake it when the game's files may have changed. */
HmMailbox *hm_room_mailbox(HmRoom *room);

/* Waits for the thread, which must have been told to stop, or have closed. */
void hm_room_free(HmRoom *room);

#endif
