/* A seat at a game on a server. Nothing here waits: a step is checked on the seat's view and queued, and is then sent,
 * exactly once, whatever becomes of the line. One in a sealed phase shows in the view at once, and is taken back if the
 * server refuses it. waiting.h is for callers that want the answer. Call all of it from one thread. */
#ifndef HEXMOOT_ONLINE_CLIENT_H
#define HEXMOOT_ONLINE_CLIENT_H

#include "online/client/connection.h"
#include "online/client/replica.h"
#include "player/player.h"

typedef struct {
    HmLoader loader;
    bool wants_frames;
    void (*wake)(void *listener); /* called on any thread when it is time to poll; may be NULL */
    void *listener;
} HmClientOptions;

typedef struct HmClient HmClient;

/* Starts connecting. */
HmClient *hm_client_new(const HmLink *link, const HmClientOptions *options, HmError *error);
void hm_client_free(HmClient *client); /* takes NULL */

/* Takes in the server's news, and says whether there was any. Only this frees old rules and games. */
bool hm_client_poll(HmClient *client);

/* `why`, unless NULL, is told what went wrong last. */
HmConnectionState hm_client_connection(const HmClient *client, const char **why);
const HmReplica *hm_client_replica(const HmClient *client);

/* How many steps have had no answer; and whether there is one among them whose outcome the view cannot show. */
int hm_client_unanswered_steps(const HmClient *client);
bool hm_client_is_sending(const HmClient *client);

/* Gives, once, the refusal of something that was queued. */
bool hm_client_take_refusal(HmClient *client, HmError *error);

/* The rest need the game to have come. */

/* The caller frees it, before the client. */
HmPlayer *hm_client_player(HmClient *client, HmError *error);

/* Takes back the end of a sealed phase. */
bool hm_client_reopen(HmClient *client, HmError *error);

/* `to` is a seat, or 0 for all. */
bool hm_client_chat(HmClient *client, int to, const char *text, HmError *error);
bool hm_client_set_name(HmClient *client, const char *name, HmError *error);

#endif
