/* A seat at a game on a server. The connection has a thread of its own; call everything here from one other thread.
 * What is legal is worked out on the seat's view, without asking. A step is sent, and waits for the server's answer. */
#ifndef HEXMOOT_ONLINE_CLIENT_H
#define HEXMOOT_ONLINE_CLIENT_H

#include "hexmoot/seat.h"
#include "online/client/dialer.h"
#include "online/client/replica.h"

typedef struct {
    HmLoader loader;
    bool wants_frames;

    /* The seconds that a step waits, while the line is up and while it is down; negative is for ever. After that it
     * fails, but is kept, and no other is taken until it has been answered. */
    double patience, patience_offline;

    void (*wake)(void *listener); /* called on the connection's thread when it is time to poll; may be NULL */
    void *listener;
} HmClientOptions;

typedef struct HmClient HmClient;

/* Starts connecting. */
HmClient *hm_client_new(const HmLink *link, const HmClientOptions *options, HmError *error);
void hm_client_free(HmClient *client); /* takes NULL */

/* Waits until the game has come, or the connection has failed. */
bool hm_client_await(HmClient *client, HmError *error);

/* Waits for any news, and polls. Fails once the connection has ended for good. */
bool hm_client_await_news(HmClient *client, HmError *error);

/* Takes in the server's news, and says whether there was any. Only this changes the rules, or frees a view. */
bool hm_client_poll(HmClient *client);

/* `why`, unless NULL, is told what went wrong last. */
HmConnection hm_client_connection(const HmClient *client, const char **why);
const HmReplica *hm_client_replica(const HmClient *client);

/* Whether a step is being kept; and, once, the refusal of anything that was no longer waited for. */
bool hm_client_has_unanswered_step(const HmClient *client);
bool hm_client_take_refusal(HmClient *client, HmError *error);

/* The rest need the game to have come. */

HmSeat hm_client_seat(HmClient *client);

/* Waits until the replica is as the server's game was at some time after the call began. It polls. */
bool hm_client_sync(HmClient *client, HmError *error);

/* Takes back the end of a sealed phase. */
bool hm_client_reopen(HmClient *client, HmError *error);

/* `to` is a seat, or 0 for all. These two succeed if they are kept. */
bool hm_client_chat(HmClient *client, int to, const char *text, HmError *error);
bool hm_client_set_name(HmClient *client, const char *name, HmError *error);

#endif
