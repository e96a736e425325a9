/* A client's connection, on a libevent loop. It dials, checks the fingerprint, says hello, and dials again when the
 * line drops. Requests go one at a time, and each is sent until it is answered: the server knows a repeat by its
 * serial.
 */
#ifndef HEXMOOT_ONLINE_CLIENT_DIALER_H
#define HEXMOOT_ONLINE_CLIENT_DIALER_H

#include <jansson.h>

#include "online/link.h"

typedef enum {
    HM_CONNECTING, /* for the first time: a failure now is final */
    HM_CONNECTED,
    HM_RECONNECTING,
    HM_DISCONNECTED, /* for good */
} HmConnection;

/* Neither function may free the dialer. */
typedef struct {
    void (*hear)(void *self, json_t *message); /* a welcome, an update or a reply; borrowed */
    void (*change)(void *self, HmConnection connection, const char *why);
    void *self;
    bool wants_frames;
} HmDialerOwner;

typedef struct HmDialer HmDialer;
struct event_base;

/* It starts once the loop runs. */
HmDialer *hm_dialer_new(struct event_base *base, const HmLink *link, HmDialerOwner owner, HmError *error);
void hm_dialer_free(HmDialer *dialer);

/* Takes over a request, whose serial is above those before it. */
void hm_dialer_send(HmDialer *dialer, json_t *request);

#endif
