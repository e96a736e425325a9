/* What a client knows of its game, built from the server's messages, none of which it trusts. It needs no socket. The
 * packages stay in memory, and run in the sandbox. */
#ifndef HEXMOOT_ONLINE_CLIENT_REPLICA_H
#define HEXMOOT_ONLINE_CLIENT_REPLICA_H

#include "hexmoot/online.h"
#include "hexmoot/people.h"
#include "hexmoot/referee.h"

typedef struct {
    HmPlayerKind player;
    bool connected, away;
} HmPresence;

/* Set `loader`, and zero the rest. */
typedef struct {
    HmLoader loader;
    int seat;
    bool takes_leaving; /* the server does: one that does not would drop a client for it */
    HmRules *rules;
    HmGame *game; /* restored from the seat's view; NULL until the first update */
    json_t *view; /* the snapshot that it came from */
    HmGoName go;
    bool can_undo;
    int64_t version;       /* grows when the game or its log changes */
    int64_t rules_version; /* grows when the rules do */

    HmLog log;
    HmInts numbers; /* the server's for each event of the log */
    int heard;      /* the highest so far */

    HmPresence seats[HM_MAX_SEATS + 1];
    int spectators;
    int64_t deadline; /* or 0, as it is while the clock is paused */
    bool is_paused;
    int64_t seconds_kept; /* by a pause; or HM_NO_DEADLINE */
    HmSeats draw;         /* the seats that have agreed to the one on offer */
    json_t *chat;         /* a list of lines as the protocol has them, checked; or NULL */
    int64_t chat_count;   /* how many lines there have been, some of which may have left the list */
    json_t *standings;

    /* What has been replaced, kept for whoever is still looking at it. */
    struct HmRetired {
        HmGame *game;
        HmRules *rules;
    } * retired;
    int retired_count, retired_capacity;
} HmReplica;

/* Takes a welcome or an update, and passes over any other kind. */
bool hm_replica_apply(HmReplica *replica, const json_t *message, HmError *error);

/* Replaces the game with the view as the server last sent it. */
bool hm_replica_restore_view(HmReplica *replica, HmError *error);

/* Frees the games and rules that have been replaced. */
void hm_replica_free_old(HmReplica *replica);
void hm_replica_free(HmReplica *replica);

/* What any seat is doing: "thinking", "ready", "waiting", "away" or "out"; once the game is over, "won" or "finished".
 */
const char *hm_replica_activity(const HmReplica *replica, int seat);

/* Whether the seat has ended a sealed phase that is still open. */
bool hm_replica_is_ready(const HmReplica *replica);

typedef struct {
    char text[HM_MAX_NAME_BYTES + sizeof " (former player)"];
} HmFormerName;

/* What to call a chat line's sender ("from_former") or receiver ("to_former") if they have no seat, being a former
 * player or a spectator. It is written in `name`. NULL if they have one. */
const char *hm_chat_former_name(const json_t *line, const char *key, HmFormerName *name);

#endif
