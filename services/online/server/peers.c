/* Connections, of programs and browsers alike. Each message is checked here, and then posted to the game's room;
 * whatever is too large, too fast, too slow or malformed ends that connection alone. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/bufferevent_ssl.h>
#include <openssl/err.h>
#include <stdlib.h>

#include "online/server/framing.h"
#include "online/server/server_state.h"
#include "platform/network.h"

enum {
    SILENT_SECONDS = 4 * HM_PING_SECONDS,
    PARTING_SECONDS = 2,
    DOWNLOAD_SECONDS = 120, /* for one file of the page */
    MOST_UNIDENTIFIED = 1024,
    MOST_BACKLOG = 16 << 20, /* bytes that a client has not read, besides its largest message */
    LAGGING_BACKLOG = 64 << 10,
    MOST_ASKED_WHILE_LAGGING = 256, /* an hour of pings */
    SOCKET_BITS = 24,
    NO_ROOM = -1,
};

struct HmPeer {
    HmServer *server;
    int64_t id;               /* its socket, in the low bits */
    struct event *first_byte; /* until it has come, there is no stream */
    struct bufferevent *stream;
    struct event *timer;
    HmFraming framing;
    HmRateLimit rate_limit;
    int room;
    int unanswered, asked_while_lagging;
    size_t largest_sent;
    bool is_unidentified, is_parting;
    bool is_midway; /* the timer is that of a message that has begun */
    bool is_downloading;
};

static int socket_of(int64_t id) { return (int)(id & ((1 << SOCKET_BITS) - 1)); }

static struct timeval span(double seconds) {
    return (struct timeval){(long)seconds, (int)((seconds - (double)(long)seconds) * 1e6)};
}

static void allow(HmPeer *peer, double seconds) {
    struct timeval time = span(seconds);
    event_add(peer->timer, &time);
}

static void post_to_room(const HmPeer *peer, HmEntryKind kind, json_t *message) {
    hm_mailbox_post(hm_room_mailbox(peer->server->games[peer->room].room),
                    (HmMailboxEntry){.kind = kind, .subject = peer->id, .json = json_incref(message)});
}

static void leave_room(HmPeer *peer) {
    if (peer->room != NO_ROOM) post_to_room(peer, HM_ENTRY_PEER_LEFT, NULL);
    peer->room = NO_ROOM;
}

static void free_peer(HmPeer *peer) {
    leave_room(peer);
    peer->server->unidentified -= peer->is_unidentified;
    peer->server->peers[socket_of(peer->id)] = NULL;
    if (peer->timer) event_free(peer->timer);
    if (peer->first_byte) event_free(peer->first_byte);
    hm_framing_free(&peer->framing);
    if (peer->stream)
        bufferevent_free(peer->stream);
    else
        evutil_closesocket(socket_of(peer->id));
    free(peer);
}

/* What still comes is read and dropped for a moment, since closing at once could lose the last words. */
static void part(HmPeer *peer) {
    leave_room(peer);
    hm_framing_close(&peer->framing);
    peer->is_parting = true;
    allow(peer, PARTING_SECONDS);
}

static void send_message(HmPeer *peer, json_t *message) {
    HmText text = {0};
    hm_message_write(message, &text);
    if (!text.failed) hm_framing_write(&peer->framing, text.chars, text.length);
    hm_text_free(&text);
    json_decref(message);
}

static void disconnect(HmPeer *peer, const char *why, bool is_final) {
    send_message(peer, hm_goodbye(why, is_final));
    part(peer);
}

static void drop(HmPeer *peer, const char *why, bool is_final) {
    if (hm_may_log(&peer->server->log_limit)) hm_server_log(&peer->server->context, false, "dropped a client: %s", why);
    disconnect(peer, why, is_final);
}

static size_t backlog_of(const HmPeer *peer) { return evbuffer_get_length(bufferevent_get_output(peer->stream)); }

static bool is_behind(const HmPeer *peer) { return backlog_of(peer) > MOST_BACKLOG + peer->largest_sent; }

/* The allowance of backlog is for the game's updates. Filled with answers, by every spectator, it would be gigabytes.
 */
static bool check_reading(HmPeer *peer, HmError *error) {
    peer->asked_while_lagging = backlog_of(peer) > LAGGING_BACKLOG ? peer->asked_while_lagging + 1 : 0;
    return peer->asked_while_lagging <= MOST_ASKED_WHILE_LAGGING ||
           hm_refuse(error, "the client does not read what it is sent");
}

static bool route(HmPeer *peer, json_t *message, const HmWireRequest *request, HmError *error) {
    if (peer->is_unidentified != (request->kind == HM_WIRE_HELLO))
        return hm_refuse(error, "'hello' has to be the first message, and only the first");
    if (!check_reading(peer, error)) return false;
    if (request->kind == HM_WIRE_PING) {
        send_message(peer, json_pack("{ss}", "kind", "pong"));
        return true;
    }
    if (peer->is_unidentified) {
        peer->room = hm_served_games_find(peer->server, request->game);
        peer->is_unidentified = false;
        peer->server->unidentified--;
    }
    if (peer->room == NO_ROOM) {
        disconnect(peer, "that game is not being served here just now: check the link, or ask the host", false);
        return true;
    }
    if (++peer->unanswered > HM_MAX_UNANSWERED)
        return hm_refuse(error, "messages are too frequent: more than %d wait for an answer", HM_MAX_UNANSWERED);
    post_to_room(peer, HM_ENTRY_REQUEST, message);
    return true;
}

static bool check_rate(HmPeer *peer, HmError *error) {
    return hm_rate_limit_take(&peer->rate_limit, HM_MESSAGES_A_SECOND, HM_MESSAGES_A_SECOND) <= 0 ||
           hm_refuse(error, "messages are too frequent: the limit is %d a second", HM_MESSAGES_A_SECOND);
}

static bool count_frame(void *peer, HmError *error) { return check_rate(peer, error) && check_reading(peer, error); }

static bool take_message(void *self, const char *bytes, size_t size, HmError *error) {
    HmPeer *peer = self;
    if (peer->is_parting) return true;
    if (!check_rate(peer, error)) return false;
    peer->is_midway = false;
    allow(peer, SILENT_SECONDS);
    HmWireRequest request;
    json_t *message = hm_message_parse(bytes, size, error);
    bool ok = message && hm_wire_request_read(message, &request, error) && route(peer, message, &request, error);
    json_decref(message);
    return ok;
}

/* A message has the same time to arrive, however it trickles. */
static void time_message(HmPeer *peer) {
    bool is_midway = hm_framing_is_midway(&peer->framing);
    if (is_midway != peer->is_midway)
        allow(peer, is_midway ? peer->server->context.options.stall_seconds : SILENT_SECONDS);
    peer->is_midway = is_midway;
}

static void on_read(struct bufferevent *stream, void *self) {
    HmPeer *peer = self;
    HmFraming *framing = &peer->framing;
    int requests = framing->requests;
    HmError error;
    bool ok = hm_framing_read(framing, bufferevent_get_input(stream), &error);
    if (peer->is_parting) return;
    if (!ok) {
        drop(peer, error.message, true);
    } else if (framing->kind == HM_FRAMING_HTTP && framing->requests > requests) {
        peer->is_downloading = true;
        bufferevent_disable(peer->stream, EV_READ); /* further requests wait their turn */
        allow(peer, DOWNLOAD_SECONDS);
    } else if (framing->is_closed && !peer->is_downloading) {
        part(peer);
    } else if (!peer->is_unidentified) {
        time_message(peer);
    }
}

static SSL *tls_of(const HmPeer *peer) {
    return peer->framing.security == HM_SECURITY_TLS ? bufferevent_openssl_get_ssl(peer->stream) : NULL;
}

static void on_written(struct bufferevent *stream, void *self) {
    HmPeer *peer = self;
    if (evbuffer_get_length(bufferevent_get_output(stream))) return;
    if (peer->is_downloading) {
        peer->is_downloading = false;
        allow(peer, peer->server->context.options.stall_seconds);
        bufferevent_enable(stream, EV_READ);
        on_read(stream, peer);
    }
    if (!peer->is_parting || backlog_of(peer)) return;
    if (tls_of(peer)) SSL_shutdown(tls_of(peer));
    ERR_clear_error();
    hm_socket_end_sending(socket_of(peer->id));
}

static void on_event(struct bufferevent *stream, short what, void *peer) {
    (void)stream;
    if (!(what & BEV_EVENT_CONNECTED)) free_peer(peer);
}

static void on_time(evutil_socket_t none, short what, void *self) {
    (void)none, (void)what;
    HmPeer *peer = self;
    bool is_http = peer->framing.kind == HM_FRAMING_HTTP;
    bool is_idle = !peer->stream || (is_http && !peer->framing.request.size);
    if (peer->is_parting || is_idle || (tls_of(peer) && !SSL_is_init_finished(tls_of(peer))))
        free_peer(peer);
    else if (is_http)
        part(peer);
    else
        drop(peer, "the connection stalled", false);
}

/* So that connections which say nothing cannot keep a player out. */
static void free_oldest_unidentified(HmServer *server) {
    HmPeer *oldest = NULL;
    for (int socket = 0; socket < server->peer_capacity; socket++) {
        HmPeer *peer = server->peers[socket];
        if (peer && peer->is_unidentified && (!oldest || peer->id < oldest->id)) oldest = peer;
    }
    if (oldest) free_peer(oldest);
}

static HmSecurity security_of(const HmPeer *peer, unsigned char first_byte) {
    if (hm_starts_tls(first_byte)) return HM_SECURITY_TLS;
    HmAddress reached_at = {0};
    hm_socket_address(socket_of(peer->id), reached_at.host, sizeof reached_at.host);
    return hm_browsers_may_be_plain(peer->server, &reached_at) ? HM_SECURITY_PLAIN_ALLOWED : HM_SECURITY_PLAIN_REFUSED;
}

static struct bufferevent *new_stream(HmServer *server, int socket, HmSecurity security) {
    int options = BEV_OPT_CLOSE_ON_FREE | BEV_OPT_DEFER_CALLBACKS;
    hm_socket_send_at_once(socket);
    if (security != HM_SECURITY_TLS) return bufferevent_socket_new(server->base, socket, options);
    SSL *tls = SSL_new(server->tls);
    return tls ? bufferevent_openssl_socket_new(server->base, socket, tls, BUFFEREVENT_SSL_ACCEPTING, options) : NULL;
}

static bool open_stream(HmPeer *peer, HmSecurity security) {
    struct bufferevent *stream = peer->stream = new_stream(peer->server, socket_of(peer->id), security);
    if (!stream) return false;
    peer->framing = (HmFraming){.root = &peer->server->root,
                                .security = security,
                                .output = bufferevent_get_output(stream),
                                .receiver = {take_message, count_frame, peer}};
    bufferevent_setcb(stream, on_read, on_written, on_event, peer);
    bufferevent_setwatermark(stream, EV_READ, 0, HM_MAX_CLIENT_MESSAGE);
    bufferevent_set_timeouts(stream, NULL, &(struct timeval){.tv_sec = SILENT_SECONDS});
    return bufferevent_enable(stream, EV_READ | EV_WRITE) == 0;
}

static void on_first_byte(evutil_socket_t socket, short what, void *self) {
    (void)what;
    HmPeer *peer = self;
    char first;
    if (recv(socket, &first, 1, MSG_PEEK) != 1 || !open_stream(peer, security_of(peer, (unsigned char)first)))
        free_peer(peer);
}

void hm_peer_accept(HmServer *server, int socket) {
    if (server->unidentified >= MOST_UNIDENTIFIED) free_oldest_unidentified(server);
    bool fits =
        socket == socket_of(socket) && hm_grow(&server->peers, &server->peer_capacity, socket + 1, sizeof(void *));
    HmPeer *peer = fits ? malloc(sizeof *peer) : NULL;
    if (!peer) {
        evutil_closesocket(socket);
        return;
    }
    *peer = (HmPeer){.server = server,
                     .id = ++server->peers_ever << SOCKET_BITS | socket,
                     .first_byte = event_new(server->base, socket, EV_READ, on_first_byte, peer),
                     .timer = evtimer_new(server->base, on_time, peer),
                     .room = NO_ROOM,
                     .is_unidentified = true};
    server->peers[socket] = peer;
    server->unidentified++;
    if (peer->timer && peer->first_byte && event_add(peer->first_byte, NULL) == 0)
        allow(peer, server->context.options.stall_seconds);
    else
        free_peer(peer);
}

void hm_peer_deliver(HmServer *server, const HmMailboxEntry *entry) {
    HmPeer *peer = server->peers[socket_of(entry->subject)];
    if (!peer || peer->id != entry->subject || peer->is_parting) return;
    const HmText *text = &entry->text;
    if (text->length > peer->largest_sent) peer->largest_sent = text->length;
    peer->unanswered -= entry->kind == HM_ENTRY_REPLY;
    if (text->failed || is_behind(peer) || !hm_framing_write(&peer->framing, text->chars, text->length))
        free_peer(peer);
    else if (entry->kind == HM_ENTRY_DISCONNECT)
        part(peer);
}

void hm_peers_disconnect(HmServer *server, int room, const char *why) {
    for (int socket = 0; socket < server->peer_capacity; socket++)
        if (server->peers[socket] && server->peers[socket]->room == room) disconnect(server->peers[socket], why, false);
}

void hm_peers_free(HmServer *server) {
    for (int socket = 0; socket < server->peer_capacity; socket++)
        if (server->peers[socket]) free_peer(server->peers[socket]);
    free(server->peers);
}
