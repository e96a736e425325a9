/* A room's data, and its parts. All of it but the mailbox belongs to the room's thread. */
#ifndef HEXMOOT_ONLINE_SERVER_ROOM_STATE_H
#define HEXMOOT_ONLINE_SERVER_ROOM_STATE_H

#include "bots/bot_worker.h"
#include "hexmoot/online.h"
#include "online/protocol.h"
#include "online/server/chat.h"
#include "online/server/room.h"
#include "reload/watcher.h"

/* How far a guest has followed the log. Events and beats are counted for its seat alone, so that their numbers do not
 * tell how much it has not been shown. */
typedef struct {
    int index; /* in the match's log */
    int events, beats;
    int last_beat; /* the log's own number for it */
} HmLogCursor;

/* A connection that has shown a secret, and what it has been sent. */
typedef struct {
    int64_t peer, sender;
    int seat, newcomers;
    char secret[HM_SECRET_DIGITS + 1];
    bool wants_frames;
    bool is_new;      /* it has had no update */
    bool starts_over; /* the events that it has are not this game's */
    uint64_t rules_stamp, view_stamp;
    int64_t table_serial, chat_cursor;
    int hand_overs; /* of all seats, when it was last sent the whole chat */
    HmLogCursor cursor;
    bool can_undo;
} HmGuest;

struct HmRoom {
    HmServerContext *context;
    int number;
    char *path;
    const char *name; /* the end of `path` */
    HmMailbox mailbox;
    HmThread thread;
    bool is_closing;

    HmMatch *match;
    HmKeys keys;
    uint64_t keys_stamp;
    HmChat chat;
    HmRateLimit chat_limits[HM_MAX_SEATS + 1];
    /* Of lines in the host's log. */
    HmRateLimit visit_limits[HM_MAX_SEATS + 1], failure_limits[HM_MAX_SEATS + 1], log_limit;
    HmGuest *guests;
    int guest_count, guest_capacity;

    int64_t published_version;
    bool has_news; /* other than the match's */
    json_t *table; /* who sits where, and the deadline */
    int64_t table_serial;
    HmPackageSet *stamped; /* the match's packages, when the next two were made */
    HmPackageSet *shared;  /* what guests get of them */
    uint64_t rules_stamp;

    HmBotWorker *bots;
    HmWatcher *scripts;
    HmGoName held;         /* a go that the referee has had a hand in, and is left to advance */
    int64_t stuck_version; /* the game could not be moved on from this one, until `retry_at` */
    double retry_at;
};

/* room.c */

void hm_room_report(const HmRoom *room, const char *doing, const HmError *error);

/* Takes over `message`. */
void hm_room_send(HmRoom *room, int64_t peer, HmEntryKind kind, json_t *message);

/* guests.c */

void hm_guests_answer(HmRoom *room, int64_t peer, json_t *message);
void hm_guests_remove(HmRoom *room, int64_t peer);

/* Disconnects those whose links no longer hold. */
void hm_guests_check(HmRoom *room, bool keys_changed);

/* feed.c */

/* Sends each guest what has changed for it, and nothing if nothing has. */
void hm_feed_publish(HmRoom *room);

/* A snapshot of a view for a guest. It changes the view, so that it does not count the units made out of sight. */
json_t *hm_feed_snapshot(HmState *view, HmError *error);

/* Takes a new guest's word for what it has already. */
void hm_feed_resume(HmRoom *room, HmGuest *guest, const HmWireRequest *hello);

/* feed_events.c */

void hm_feed_skip_events(const HmLog *log, HmGuest *guest, int heard);

/* Adds the guest's new events to an update, with their frames, and says which of its old ones have been undone. */
void hm_feed_events(HmMatch *match, HmGuest *guest, json_t *update);

/* room_tick.c */

/* Lets bots, deadlines and saved scripts move the game on. Gives the seconds until there is more to do, or -1. */
double hm_room_tick(HmRoom *room);

#endif
