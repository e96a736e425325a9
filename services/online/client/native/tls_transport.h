/* A connection over TLS, on a libevent loop. It sends nothing to a server whose certificate is not the link's. */
#ifndef HEXMOOT_ONLINE_CLIENT_NATIVE_TLS_TRANSPORT_H
#define HEXMOOT_ONLINE_CLIENT_NATIVE_TLS_TRANSPORT_H

#include <event2/event.h>

#include "online/client/connection.h"

typedef struct HmTlsTransport HmTlsTransport;

/* It starts once the loop runs. */
HmTlsTransport *hm_tls_transport_new(struct event_base *base, const HmLink *link, HmConnectionListener listener,
                                     HmError *error);
void hm_tls_transport_free(HmTlsTransport *transport); /* takes NULL */

HmConnection *hm_tls_transport_connection(HmTlsTransport *transport);

#endif
