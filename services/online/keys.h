/* A served game's secrets, kept beside it in GAME.keys for its owner alone. A seat's secret is derived from one master
 * key and from how often the seat has been handed over or revoked, so either ends the old link. Seat 0 stands for the
 * spectators. */
#ifndef HEXMOOT_ONLINE_KEYS_H
#define HEXMOOT_ONLINE_KEYS_H

#include "hexmoot/match.h"
#include "online/web_link.h"
#include "user_files/saves.h"

/* Where a server is found, and how it is known. */
typedef struct {
    HmAddress address; /* as links give it */
    HmAddress listening;
    char fingerprint[HM_FINGERPRINT_DIGITS + 1];
    HmWebUrl web;       /* of its page, if it lets browsers in */
    bool is_plain_http; /* and the host has asked for that beyond this computer */
} HmServerEndpoint;

typedef struct {
    char game[HM_GAME_ID_DIGITS + 1];
    char master[65];
    int revoked[HM_MAX_SEATS + 1];
    HmServerEndpoint server; /* the last that served it */
} HmKeys;

/* Whether the game has ever been served. */
bool hm_keys_exist(const char *game_path);
bool hm_keys_read(const char *game_path, HmKeys *keys, HmError *error);

/* Reads them, or makes them, and notes the server. */
bool hm_keys_open(const char *game_path, const HmServerEndpoint *server, HmKeys *keys, HmError *error);
bool hm_keys_revoke(const char *game_path, int seat, HmError *error);

HmLink hm_keys_link(const HmKeys *keys, const HmMatch *match, int seat);

/* {"links": [...], "seats": [...], "names": [...], "spectators": "...", "web_links": [...], "web_spectators": "..."}:
 * the lists have an entry for each human. If browsers are not let in, the last two are empty and null. */
json_t *hm_invitations(const HmKeys *keys, const HmMatch *match);

/* The same for people to read, a line each. */
void hm_invitations_write(const json_t *invitations, HmText *text);

#endif
