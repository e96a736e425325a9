/* The network thread's side of a server. Once that thread runs, only the mailbox and the options are for others. */
#ifndef HEXMOOT_ONLINE_SERVER_STATE_H
#define HEXMOOT_ONLINE_SERVER_STATE_H

#include <event2/event.h>
#include <event2/listener.h>
#include <limits.h>

#include "online/server/certificate.h"
#include "online/server/room.h"
#include "online/server/web/http_answer.h"
#include "platform/watch.h"

typedef struct HmPeer HmPeer;

/* A game file that the server knows of. */
typedef struct {
    char *name;
    HmRoom *room;                     /* NULL if it could not be opened */
    char game[HM_GAME_ID_DIGITS + 1]; /* "" until it is open */
    bool has_changed;                 /* the file has changed since the room was started */
    bool is_awaited;                  /* by hm_server_start */
    char failure[sizeof((HmError *)0)->message];
} HmServedGame;

struct HmServer {
    HmServerContext context;
    HmServerFacts facts;
    HmError failure; /* of a single game, as the server started */
    SSL_CTX *tls;
    HmCertificate certificate;
    HmWebRoot root;
    struct event_base *base;
    struct evconnlistener *listener;
    struct event *mailbox_event, *files_event, *rescan_event, *listen_event;
    HmThread thread;
    bool is_running;
    HmMailbox started; /* woken when no game is awaited any more */

    char folder[PATH_MAX];
    char only_name[NAME_MAX + 1]; /* "" if the whole folder is served */
    HmFolderWatch files;
    HmServedGame *games; /* a room's number is its index here */
    int game_count, game_capacity;
    int awaited;

    HmPeer **peers; /* by descriptor */
    int peer_capacity;
    int64_t peers_ever;
    HmRateLimit log_limit;
    int unidentified; /* peers that have not said hello */
};

/* browsers.c */

/* Once the server listens: fills in the endpoint's URL, and reads the page and the certificate. */
bool hm_browsers_open(HmServer *server, HmError *error);
void hm_browsers_close(HmServer *server);

/* Whether a connection that came to that address of this computer may do without TLS. */
bool hm_browsers_may_be_plain(const HmServer *server, const HmAddress *reached_at);

/* listening.c */

/* Binds, and fills in the endpoint's address and port. */
bool hm_server_listen(HmServer *server, int last_port, HmError *error);

/* peers.c */

void hm_peer_accept(HmServer *server, int socket);

/* Takes a room's entry for a peer, which may have gone. */
void hm_peer_deliver(HmServer *server, const HmMailboxEntry *entry);
void hm_peers_disconnect(HmServer *server, int room, const char *why);
void hm_peers_free(HmServer *server);

/* served_games.c */

/* The port that the games were last served on, or 0. */
int hm_served_games_last_port(const HmServer *server);
bool hm_served_games_open(HmServer *server, HmError *error);
void hm_served_games_close(HmServer *server);
void hm_served_games_take_entry(HmServer *server, const HmMailboxEntry *entry);

/* The number of the open room with that game, or -1. */
int hm_served_games_find(const HmServer *server, const char *game);

#endif
