/* The wire: a JSON object to a line, inside TLS. docs/protocol.md has the messages. Nothing here needs a socket. */
#ifndef HEXMOOT_ONLINE_PROTOCOL_H
#define HEXMOOT_ONLINE_PROTOCOL_H

#include <jansson.h>

#include "hexmoot/buffer.h"

enum {
    HM_PROTOCOL = 1,
    HM_MAX_CLIENT_MESSAGE = 64 << 10, /* bytes, less the line feed */
    HM_MAX_SERVER_MESSAGE = 256 << 20,
    HM_MAX_CHAT_BYTES = 1000,
    HM_MAX_UNANSWERED = 32,
    HM_MESSAGES_A_SECOND = 1000, /* from a client, on average; and as many in a burst */
    HM_PING_SECONDS = 15,
};

/* Splits a stream into messages. Set `limit`, and zero the rest. */
typedef struct {
    size_t limit;
    HmText partial;
} HmFramer;

typedef bool HmMessageTaker(void *self, const char *bytes, size_t size, HmError *error);

/* Hands over each message that these bytes complete. Fails as soon as one is past the limit, or is not taken. */
bool hm_framer_feed(HmFramer *framer, const char *bytes, size_t size, HmMessageTaker *take, void *self, HmError *error);

/* A new reference to an object. No refusal quotes the message. */
json_t *hm_message_parse(const char *bytes, size_t size, HmError *error);

/* Appends the message and its line feed. */
void hm_message_write(const json_t *message, HmText *text);

/* A member that is a string, or else "". */
const char *hm_message_text(const json_t *message, const char *key);

/* The server's last message. A client should not try again if it `is_final`. */
json_t *hm_goodbye(const char *why, bool is_final);

typedef enum {
    HM_WIRE_HELLO,
    HM_WIRE_PING,
    HM_WIRE_SYNC,
    HM_WIRE_ORDER,
    HM_WIRE_END,
    HM_WIRE_UNDO,
    HM_WIRE_REOPEN,
    HM_WIRE_CHAT,
    HM_WIRE_NAME,
    HM_WIRE_RESIGN,
    HM_WIRE_DRAW,
    HM_WIRE_KINDS,
} HmWireRequestKind;

extern const char *const hm_wire_request_names[HM_WIRE_KINDS];

/* A client's message. The strings are borrowed from it, and never NULL. None names a seat: the secret decides that. */
typedef struct {
    HmWireRequestKind kind;
    json_int_t serial;
    const char *text, *go; /* a draw's text is its action */
    int is_parsed;         /* an order's text is canonical */
    json_int_t to;         /* of a chat: a seat, or 0 for all */

    /* Of a hello. */
    const char *game, *secret;
    json_int_t sender;
    const char *rules; /* the packages that the client has already */
    json_int_t heard;  /* how many events it has */
    int wants_frames;
} HmWireRequest;

bool hm_wire_request_read(json_t *message, HmWireRequest *request, HmError *error);

/* A limit on how often something happens: `burst` times at once, and then `rate` times a second. A zeroed one is ready.
 * Gives 0 and counts it, or else the seconds to wait. */
typedef struct {
    double used, at;
} HmRateLimit;

double hm_rate_limit_take(HmRateLimit *rate_limit, double burst, double rate);

#endif
