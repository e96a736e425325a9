/* A connection over the page's WebSocket. The browser calls in only between other calls, so the listener is told of
 * everything at once, and the page then wakes the window. */
#include "online/client/channel.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"

#define EXPORTED __attribute__((used))

/* frontend/web/page/sockets.js has these, and calls the rest. */
void js_socket_connect(void *channel);
void js_socket_send(void *channel, const char *line, size_t size);
void js_socket_close(void *channel);
void js_socket_set_timer(void *channel, double seconds);
void js_socket_forget(void *channel);

EXPORTED void socket_on_open(HmChannel *channel);
EXPORTED void socket_on_line(HmChannel *channel, const char *line);
EXPORTED void socket_on_close(HmChannel *channel, const char *reason);
EXPORTED void socket_on_timer(HmChannel *channel);
EXPORTED void socket_on_resume(HmChannel *channel);
EXPORTED bool socket_has_unanswered(const HmChannel *channel);

struct HmChannel {
    HmConnection *connection;
};

void socket_on_open(HmChannel *channel) { hm_connection_on_open(channel->connection); }
void socket_on_line(HmChannel *channel, const char *line) {
    hm_connection_on_bytes(channel->connection, line, strlen(line));
}
void socket_on_close(HmChannel *channel, const char *reason) {
    hm_connection_on_close(channel->connection, reason, false);
}
void socket_on_timer(HmChannel *channel) { hm_connection_on_timer(channel->connection); }
void socket_on_resume(HmChannel *channel) { hm_connection_on_resume(channel->connection); }
bool socket_has_unanswered(const HmChannel *channel) { return hm_connection_has_unanswered(channel->connection); }

HmChannel *hm_channel_open(const HmLink *link, HmConnectionListener listener, void (*wake)(void *), void *waker,
                           HmError *error) {
    (void)wake, (void)waker;
    HmChannel *channel = malloc(sizeof *channel);
    if (!channel) {
        hm_out_of_memory(error);
        return NULL;
    }
    uint64_t random;
    HmTransport transport = {js_socket_connect, js_socket_send, js_socket_close, js_socket_set_timer, channel};
    channel->connection =
        hm_system_seed(&random, error) ? hm_connection_new(link, random, transport, listener, error) : NULL;
    if (channel->connection) return channel;
    free(channel);
    return NULL;
}

void hm_channel_close(HmChannel *channel) {
    if (!channel) return;
    js_socket_forget(channel);
    hm_connection_free(channel->connection);
    free(channel);
}

void hm_channel_send(HmChannel *channel, json_t *request) { hm_connection_send(channel->connection, request); }
void hm_channel_deliver(HmChannel *channel) { (void)channel; }
