/* The client's connection over a plain WebSocket to a port on loopback, as a browser carries it. */
#ifndef BENCH_WEBSOCKET_TRANSPORT_H
#define BENCH_WEBSOCKET_TRANSPORT_H

#include <event2/event.h>

#include "online/client/connection.h"

typedef struct WebSocketTransport WebSocketTransport;

/* It starts once the loop runs. */
WebSocketTransport *websocket_transport_new(struct event_base *base, const HmLink *link, HmConnectionListener listener);
void websocket_transport_free(WebSocketTransport *transport); /* takes NULL */

HmConnection *websocket_transport_connection(WebSocketTransport *transport);

#endif
