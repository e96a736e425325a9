/* The server's end of a WebSocket, between two buffers. Each text message is one of the protocol's. */
#ifndef HEXMOOT_ONLINE_SERVER_WEB_WEBSOCKET_H
#define HEXMOOT_ONLINE_SERVER_WEB_WEBSOCKET_H

#include <event2/buffer.h>

#include "online/protocol.h"

/* Whoever is told of what arrives. Either function may write or close, and ends the reading by failing. */
typedef struct {
    HmMessageTaker *take;
    bool (*count_frame)(void *self, HmError *error); /* one that starts no message: a ping, say. It costs as much */
    void *self;
} HmReceiver;

typedef struct HmWebSocket HmWebSocket;

HmWebSocket *hm_websocket_new(struct evbuffer *output, HmReceiver receiver);

/* Takes NULL. */
void hm_websocket_free(HmWebSocket *socket);

/* Fails if a message is not text, is past HM_MAX_CLIENT_MESSAGE, or is not taken; or if a frame is malformed. */
bool hm_websocket_read(HmWebSocket *socket, struct evbuffer *input, HmError *error);

/* Whether part of a frame or of a message has come. */
bool hm_websocket_is_midway(const HmWebSocket *socket);
bool hm_websocket_is_closed(const HmWebSocket *socket);

bool hm_websocket_write(HmWebSocket *socket, const char *message, size_t size);
void hm_websocket_close(HmWebSocket *socket);

#endif
