/* Waiting for a client's server, for the terminal and for programs. A request waits for as long as the line is up, and
 * for the client's patience while it is down. After that it is kept, and no step is taken until it is answered. */
#ifndef HEXMOOT_ONLINE_CLIENT_WAITING_H
#define HEXMOOT_ONLINE_CLIENT_WAITING_H

#include "online/client/client.h"

/* In seconds; negative is for ever. It starts as 0. */
void hm_client_set_patience(HmClient *client, double seconds);

/* Until the game has come, or the connection has failed. */
bool hm_client_await_game(HmClient *client, HmError *error);

/* Waits for any news, and polls. Fails once the connection has ended for good. */
bool hm_client_await_news(HmClient *client, HmError *error);

/* Before leaving: until all that is queued has been answered, the line is down, or that time is up. */
void hm_client_flush(HmClient *client, double seconds);

/* Until the replica is as the server's game was at some time after the call began. It polls. */
bool hm_client_sync(HmClient *client, HmError *error);

/* As in client.h, but the server does the checking, and these give its answer. The last two succeed if they are kept.
 */
HmPlayer *hm_client_waiting_player(HmClient *client, HmError *error);
bool hm_client_reopen_and_wait(HmClient *client, HmError *error);
bool hm_client_chat_and_wait(HmClient *client, int to, const char *text, HmError *error);
bool hm_client_set_name_and_wait(HmClient *client, const char *name, HmError *error);

#endif
