/* Tries each of a host's addresses, and then carries bytes. */
#include "online/client/native/tls_transport.h"

#include <errno.h>
#include <event2/bufferevent.h>
#include <event2/bufferevent_ssl.h>
#include <math.h>
#include <openssl/err.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>

#include "online/tls.h"
#include "platform/network.h"

enum { CONNECT_SECONDS = 10 };

struct HmTlsTransport {
    struct event_base *base;
    HmLink link;
    HmPin pin;
    SSL_CTX *tls;
    HmConnection *connection;
    struct event *timer, *connect_timer;

    HmSocketAddresses addresses;
    int addresses_tried;
    struct bufferevent *stream;
    bool is_open;
};

static void close_stream(void *self) {
    HmTlsTransport *transport = self;
    if (transport->stream) bufferevent_free(transport->stream);
    transport->stream = NULL;
    transport->is_open = false;
    event_del(transport->connect_timer);
}

static void on_read(struct bufferevent *stream, void *self) {
    HmTlsTransport *transport = self;
    char chunk[16384];
    for (size_t size; transport->stream && (size = bufferevent_read(stream, chunk, sizeof chunk)) > 0;)
        hm_connection_on_bytes(transport->connection, chunk, size);
}

static void on_event(struct bufferevent *stream, short what, void *self);

/* Gives the reason why it could not start, or NULL. */
static const char *connect_to(HmTlsTransport *transport, const HmSocketAddress *address) {
    close_stream(transport);
    SSL *tls = SSL_new(transport->tls);
    if (tls)
        transport->stream = bufferevent_openssl_socket_new(transport->base, -1, tls, BUFFEREVENT_SSL_CONNECTING,
                                                           BEV_OPT_CLOSE_ON_FREE | BEV_OPT_DEFER_CALLBACKS);
    if (!transport->stream) return strerror(ENOMEM);
    bufferevent_setcb(transport->stream, on_read, NULL, on_event, transport);
    bufferevent_enable(transport->stream, EV_READ | EV_WRITE);
    event_add(transport->connect_timer, &(struct timeval){CONNECT_SECONDS, 0});
    int failed =
        bufferevent_socket_connect(transport->stream, (const struct sockaddr *)address->native, address->length);
    return failed ? strerror(hm_socket_error()) : NULL;
}

/* `reason` is why the last one failed. */
static void try_next_address(HmTlsTransport *transport, const char *reason) {
    while (reason && transport->addresses_tried < transport->addresses.count)
        reason = connect_to(transport, &transport->addresses.items[transport->addresses_tried++]);
    if (!reason) return;
    HmError mismatch;
    hm_refuse(&mismatch,
              "the certificate of the server at %s does not match the link's fingerprint, so nothing was "
              "sent to it: ask the host for the link again",
              hm_address_text(&transport->link.address).text);
    hm_connection_on_close(transport->connection, transport->pin.differed ? mismatch.message : reason,
                           transport->pin.differed);
}

static void on_event(struct bufferevent *stream, short what, void *self) {
    HmTlsTransport *transport = self;
    int problem = hm_socket_error();
    if (what & BEV_EVENT_CONNECTED) {
        transport->is_open = true;
        event_del(transport->connect_timer);
        hm_socket_send_at_once(bufferevent_getfd(stream));
        hm_connection_on_open(transport->connection);
        return;
    }
    const char *reason = transport->is_open ? "the server closed it" : "it is not running, or is not Hexmoot's";
    if (problem == ENETUNREACH || problem == EHOSTUNREACH || problem == ETIMEDOUT) reason = strerror(problem);
    on_read(stream, transport); /* its last words may say why */
    if (transport->is_open)
        hm_connection_on_close(transport->connection, reason, false);
    else if (transport->stream)
        try_next_address(transport, reason);
    ERR_clear_error();
}

static void on_connect_timer(evutil_socket_t none, short what, void *transport) {
    (void)none, (void)what;
    try_next_address(transport, "it does not answer");
}

static void on_timer(evutil_socket_t none, short what, void *transport) {
    (void)none, (void)what;
    hm_connection_on_timer(((HmTlsTransport *)transport)->connection);
}

static void open_stream(void *self) {
    HmTlsTransport *transport = self;
    const HmAddress *address = &transport->link.address;
    const char *problem = hm_network_look_up(address->host, address->port, &transport->addresses);
    transport->addresses_tried = 0;
    if (problem)
        hm_connection_on_close(transport->connection, problem, false);
    else
        try_next_address(transport, "it has no address");
}

static void send_line(void *transport, const char *line, size_t size) {
    bufferevent_write(((HmTlsTransport *)transport)->stream, line, size);
}

static void set_timer(void *self, double seconds) {
    HmTlsTransport *transport = self;
    if (seconds < 0)
        event_del(transport->timer);
    else
        event_add(transport->timer, &(struct timeval){(long)seconds, (int)(fmod(seconds, 1) * 1e6)});
}

static bool start(HmTlsTransport *transport, HmConnectionListener listener, HmError *error) {
    uint64_t random = 0;
    if (!transport->timer || !transport->connect_timer) return hm_out_of_memory(error);
    if (RAND_bytes((unsigned char *)&random, sizeof random) != 1)
        return hm_fail(error, HM_ERROR_SYSTEM, "the system gives no random numbers");
    transport->tls = hm_tls_client(&transport->pin, error);
    HmTransport functions = {open_stream, send_line, close_stream, set_timer, transport};
    if (transport->tls) transport->connection = hm_connection_new(&transport->link, random, functions, listener, error);
    return transport->connection;
}

HmTlsTransport *hm_tls_transport_new(struct event_base *base, const HmLink *link, HmConnectionListener listener,
                                     HmError *error) {
    HmTlsTransport *transport = malloc(sizeof *transport);
    if (!transport) {
        hm_out_of_memory(error);
        return NULL;
    }
    *transport = (HmTlsTransport){.base = base,
                                  .link = *link,
                                  .pin = {.fingerprint = transport->link.fingerprint},
                                  .timer = evtimer_new(base, on_timer, transport),
                                  .connect_timer = evtimer_new(base, on_connect_timer, transport)};
    if (start(transport, listener, error)) return transport;
    hm_tls_transport_free(transport);
    return NULL;
}

void hm_tls_transport_free(HmTlsTransport *transport) {
    if (!transport) return;
    if (transport->stream) bufferevent_free(transport->stream);
    if (transport->timer) event_free(transport->timer);
    if (transport->connect_timer) event_free(transport->connect_timer);
    hm_connection_free(transport->connection);
    SSL_CTX_free(transport->tls);
    free(transport);
}

HmConnection *hm_tls_transport_connection(HmTlsTransport *transport) { return transport->connection; }
