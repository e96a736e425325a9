/* Runs a connection over the system's transport, so that it pings and reconnects whatever the player's thread is doing.
 * This is all that a client needs of the system. native/ has one over TLS, on a thread of its own; services/web has one
 * over a page's WebSocket. */
#ifndef HEXMOOT_ONLINE_CLIENT_CHANNEL_H
#define HEXMOOT_ONLINE_CLIENT_CHANNEL_H

#include "online/client/connection.h"

typedef struct HmChannel HmChannel;

/* Starts connecting. `wake`, unless NULL, is called from any thread when there is something to deliver. */
HmChannel *hm_channel_open(const HmLink *link, HmConnectionListener listener, void (*wake)(void *), void *waker,
                           HmError *error);
void hm_channel_close(HmChannel *channel); /* takes NULL */

/* As hm_connection_send. */
void hm_channel_send(HmChannel *channel, json_t *request);

/* Tells the listener, on this thread, whatever it has not been told. */
void hm_channel_deliver(HmChannel *channel);

/* Until there may be something to deliver, or for that long; a negative time is for ever. Only waiting.c uses it, and a
 * page has none. */
void hm_channel_wait(HmChannel *channel, double seconds);

#endif
