/* Hosts a game, or a folder of them. One thread does all the networking, and each game has a thread of its own, so no
 * game waits for another. The game file is the only store, so the server follows whatever else writes to it. */
#ifndef HEXMOOT_ONLINE_SERVER_H
#define HEXMOOT_ONLINE_SERVER_H

#include <jansson.h>

#include "host/host.h"
#include "online/link.h"

enum { HM_USUAL_STALL_SECONDS = 10 };

typedef struct {
    HmAddress listen;     /* no host: loopback; port 0: the one of last time, or else any that is free */
    HmAddress announce;   /* what links give instead; either half may be left out */
    bool reloads;         /* saving a script reloads it, unless a folder is served */
    double stall_seconds; /* the time for a handshake or a message; 0: the usual */

    /* Told, on any thread, of comings, goings and failures; never of a secret. May be NULL. */
    void (*report)(void *listener, const char *line, bool is_failure);
    void *listener;
} HmServerOptions;

typedef struct HmServer HmServer;

/* Returns once every game is open. In a folder, a game that cannot be is reported and passed over. */
HmServer *hm_server_start(HmHost *host, const char *path, const HmServerOptions *options, HmError *error);

/* Waits for the steps in hand. Takes NULL. */
void hm_server_stop(HmServer *server);

typedef struct {
    HmAddress listening;
    bool is_loopback, is_folder;
    int lost_port; /* the port of last time, if it was taken, so that old links fail; or 0 */
    json_t *games; /* as they were at the start, by name: each is hm_invitations, with its "file" */
} HmServerFacts;

const HmServerFacts *hm_server_facts(const HmServer *server);

#endif
