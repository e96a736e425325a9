/* Turns a connection's bytes, once any TLS is off, into messages and back. They are lines, or else they are HTTP, which
 * may become a WebSocket: the first byte says which. It knows neither sockets nor clocks. */
#ifndef HEXMOOT_ONLINE_SERVER_FRAMING_H
#define HEXMOOT_ONLINE_SERVER_FRAMING_H

#include "online/server/web/http_answer.h"
#include "online/server/web/websocket.h"

typedef enum { HM_FRAMING_UNKNOWN, HM_FRAMING_LINES, HM_FRAMING_HTTP, HM_FRAMING_WEBSOCKET } HmFramingKind;

/* Set the first four, and zero the rest. */
typedef struct {
    HmWebRoot *root;
    HmSecurity security;
    struct evbuffer *output;
    HmReceiver receiver;

    HmFramingKind kind;
    bool is_closed; /* nothing more will be written, and what comes is dropped */
    HmFramer framer;
    HmHttpRequest request;
    int requests; /* that have been answered */
    HmWebSocket *websocket;
} HmFraming;

/* Whether a connection that starts so is TLS. */
static inline bool hm_starts_tls(unsigned char first_byte) { return first_byte == 0x16; }

/* Fails if a message is refused. An HTTP request stays in `input` until `output` is empty: call again then. */
bool hm_framing_read(HmFraming *framing, struct evbuffer *input, HmError *error);

/* Whether part of a message has come. */
bool hm_framing_is_midway(const HmFraming *framing);

/* Takes whole lines. Fails if they cannot all be sent. */
bool hm_framing_write(HmFraming *framing, const char *lines, size_t size);

/* An HTTP request that has only begun is told that it was too slow. */
void hm_framing_close(HmFraming *framing);
void hm_framing_free(HmFraming *framing);

#endif
