#include "bench/websocket_transport.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "bench/bench.h"
#include "platform/network.h"

struct WebSocketTransport {
    struct event_base *base;
    int port;
    HmConnection *connection;
    struct event *timer;
    struct bufferevent *stream;
    wslay_event_context_ptr frames;
    bool is_upgraded;
};

static void need(bool ok) { bench_need(ok || hm_refuse(&bench_error, "a WebSocket failed")); }

static ssize_t pull(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags, void *self) {
    (void)flags;
    size_t size = bufferevent_read(((WebSocketTransport *)self)->stream, bytes, room);
    if (!size) wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return size ? (ssize_t)size : -1;
}

static ssize_t push(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags, void *self) {
    (void)frames, (void)flags;
    need(bufferevent_write(((WebSocketTransport *)self)->stream, bytes, size) == 0);
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t size, void *self) {
    (void)frames, (void)self;
    memset(mask, 0x5a, size);
    return 0;
}

static void on_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message, void *self) {
    (void)frames;
    WebSocketTransport *transport = self;
    need(message->opcode == WSLAY_TEXT_FRAME);
    hm_connection_on_bytes(transport->connection, (const char *)message->msg, message->msg_length);
    hm_connection_on_bytes(transport->connection, "\n", 1);
}

static void read_upgrade(WebSocketTransport *transport, struct evbuffer *input) {
    ev_ssize_t end = evbuffer_search(input, "\r\n\r\n", 4, NULL).pos;
    if (end < 0) return;
    need(evbuffer_search(input, "HTTP/1.1 101", 12, NULL).pos == 0 && evbuffer_drain(input, (size_t)end + 4) == 0);
    transport->is_upgraded = true;
    hm_connection_on_open(transport->connection);
}

static void on_read(struct bufferevent *stream, void *self) {
    WebSocketTransport *transport = self;
    if (!transport->is_upgraded) read_upgrade(transport, bufferevent_get_input(stream));
    if (transport->is_upgraded) need(wslay_event_recv(transport->frames) == 0);
}

static void on_event(struct bufferevent *stream, short what, void *self) {
    (void)self;
    need(what & BEV_EVENT_CONNECTED);
    hm_socket_send_at_once(bufferevent_getfd(stream));
}

static void open_socket(void *self) {
    WebSocketTransport *transport = self;
    struct sockaddr_in address = {AF_INET, htons((uint16_t)transport->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    transport->stream = bufferevent_socket_new(transport->base, -1, BEV_OPT_CLOSE_ON_FREE);
    need(transport->stream);
    bufferevent_setcb(transport->stream, on_read, NULL, on_event, transport);
    bufferevent_enable(transport->stream, EV_READ);
    need(bufferevent_socket_connect(transport->stream, (struct sockaddr *)&address, sizeof address) == 0);
    evbuffer_add_printf(bufferevent_get_output(transport->stream),
                        "GET /socket HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nOrigin: http://127.0.0.1:%d\r\n"
                        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                        transport->port, transport->port);
}

static void send_line(void *self, const char *line, size_t size) {
    WebSocketTransport *transport = self;
    const struct wslay_event_msg message = {WSLAY_TEXT_FRAME, (const uint8_t *)line, size - 1};
    need(wslay_event_queue_msg(transport->frames, &message) == 0 && wslay_event_send(transport->frames) == 0);
}

/* The benchmark ends at a dropped connection, so there is never a second socket. */
static void stop_socket(void *self) {
    WebSocketTransport *transport = self;
    if (transport->stream) bufferevent_disable(transport->stream, EV_READ | EV_WRITE);
}

static void set_timer(void *self, double seconds) {
    WebSocketTransport *transport = self;
    if (seconds < 0)
        event_del(transport->timer);
    else
        event_add(transport->timer, &(struct timeval){(time_t)seconds, (suseconds_t)(fmod(seconds, 1) * 1e6)});
}

static void on_timer(evutil_socket_t none, short what, void *self) {
    (void)none, (void)what;
    hm_connection_on_timer(((WebSocketTransport *)self)->connection);
}

WebSocketTransport *websocket_transport_new(struct event_base *base, const HmLink *link,
                                            HmConnectionListener listener) {
    static const struct wslay_event_callbacks callbacks = {pull, push, make_mask, .on_msg_recv_callback = on_message};
    static uint64_t senders;
    WebSocketTransport *transport = malloc(sizeof *transport);
    if (!transport) return NULL;
    *transport = (WebSocketTransport){base, link->address.port, .timer = evtimer_new(base, on_timer, transport)};
    need(transport->timer && wslay_event_context_client_init(&transport->frames, &callbacks, transport) == 0);
    HmTransport functions = {open_socket, send_line, stop_socket, set_timer, transport};
    transport->connection = hm_connection_new(link, ++senders << 16, functions, listener, &bench_error);
    bench_need(transport->connection);
    return transport;
}

void websocket_transport_free(WebSocketTransport *transport) {
    if (!transport) return;
    hm_connection_free(transport->connection);
    if (transport->stream) bufferevent_free(transport->stream);
    wslay_event_context_free(transport->frames);
    event_free(transport->timer);
    free(transport);
}

HmConnection *websocket_transport_connection(WebSocketTransport *transport) { return transport->connection; }
