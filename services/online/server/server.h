/* Hosts a game, or a folder of them. One thread does all the networking, and each game has a thread of its own, so no
 * game waits for another. The game file is the only store, so the server follows whatever else writes to it. */
#ifndef HEXMOOT_ONLINE_SERVER_H
#define HEXMOOT_ONLINE_SERVER_H

#include <jansson.h>

#include "host/host.h"
#include "online/web_link.h"

enum { HM_USUAL_STALL_SECONDS = 10 };

/* How browsers are let in. With none of these, that is only when listening on loopback. */
typedef struct {
    bool allows_plain_http;        /* from other computers too */
    const char *certificate, *key; /* paths, which outlive the server; or NULL */
    HmWebUrl public_url;           /* where a reverse proxy offers the page; or none */
} HmWebOptions;

typedef enum { HM_WEB_OFF, HM_WEB_LOOPBACK, HM_WEB_PLAIN, HM_WEB_CERTIFICATE, HM_WEB_PROXY } HmWebWay;

typedef struct {
    HmAddress listen;     /* no host: loopback; port 0: the one of last time, or else any that is free */
    HmAddress announce;   /* what links give instead; either half may be left out */
    bool reloads;         /* saving a script reloads it, unless a folder is served */
    double stall_seconds; /* the time for a handshake or a message; 0: the usual */
    HmWebOptions web;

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
    HmWebWay web_way;
    HmWebUrl web_url;
    bool has_page;
    HmError page_failure; /* why not */
} HmServerFacts;

const HmServerFacts *hm_server_facts(const HmServer *server);

/* The way that browsers come in: as one word for programs, and as a phrase for people. */
const char *hm_web_way_name(HmWebWay way);
const char *hm_web_way_text(const HmServerFacts *facts);

#endif
