/* A client's conversation with the server: it says hello, pings, connects again when the line drops, and sends a
 * request until it is answered, since the server knows a repeat by its serial. It never waits, and leaves sockets and
 * timers to a transport. Call all of it from the transport's thread. */
#ifndef HEXMOOT_ONLINE_CLIENT_CONNECTION_H
#define HEXMOOT_ONLINE_CLIENT_CONNECTION_H

#include <jansson.h>

#include "online/link.h"

typedef enum {
    HM_CONNECTING, /* for the first time: a failure now is final */
    HM_CONNECTED,
    HM_RECONNECTING,
    HM_DISCONNECTED, /* for good */
} HmConnectionState;

/* Neither function may free the connection. */
typedef struct {
    void (*on_message)(void *self, json_t *message); /* a welcome, an update or a reply; borrowed */
    void (*on_state)(void *self, HmConnectionState state, const char *why);
    void *self;
    bool wants_frames;
} HmConnectionListener;

/* What carries the bytes. It reports back through the hm_connection_on_ functions. */
typedef struct {
    void (*connect)(void *self); /* leads to on_open or on_close, in a bounded time */
    void (*send)(void *self, const char *line, size_t size);
    void (*close)(void *self);                     /* after which it reports nothing but the timer */
    void (*set_timer)(void *self, double seconds); /* in place of the last; a negative time is never */
    void *self;
} HmTransport;

typedef struct HmConnection HmConnection;

/* Sets the timer, and connects when that is due. `random` tells this client from every other. */
HmConnection *hm_connection_new(const HmLink *link, uint64_t random, HmTransport transport,
                                HmConnectionListener listener, HmError *error);
void hm_connection_free(HmConnection *connection); /* takes NULL */

/* Takes over a request, whose serial is above those before it. The last one has to have had its reply. */
void hm_connection_send(HmConnection *connection, json_t *request);

/* Whether there is a request that may yet get its reply. */
bool hm_connection_has_unanswered(const HmConnection *connection);

void hm_connection_on_open(HmConnection *connection);
void hm_connection_on_bytes(HmConnection *connection, const char *bytes, size_t size);
void hm_connection_on_timer(HmConnection *connection);

/* The device has woken or changed its network: a line that is down is tried at once, and one that seems up is tested.
 */
void hm_connection_on_resume(HmConnection *connection);

/* If it `is_final`, there is no use in trying again, and the reason is given as it is. */
void hm_connection_on_close(HmConnection *connection, const char *reason, bool is_final);

#endif
