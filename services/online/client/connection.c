/* Keeps a connection up. Its one timer is for connecting while closed, and else for a paced request or a ping. */
#include "online/client/connection.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "online/protocol.h"

#define FIRST_PAUSE 0.05
#define LONGEST_PAUSE 5.0
#define RESUMING_SECONDS 2.0 /* for the answer to a ping */

enum { MOST_SILENT_PINGS = 3 };

struct HmConnection {
    HmLink link;
    HmTransport transport;
    HmConnectionListener listener;
    json_int_t sender;
    HmConnectionState state;

    bool is_open, may_retry;
    bool takes_parsed; /* a server that does not would drop a client for that member */
    HmFramer framer;
    int silent_pings;
    double pause;

    json_t *request; /* that has had no reply; or NULL */
    HmRateLimit rate_limit;
    bool is_pacing;   /* the request waits for the timer */
    json_t *received; /* the "rules" and "heard" of the updates so far */
};

static void set_timer(HmConnection *connection, double seconds) {
    connection->transport.set_timer(connection->transport.self, seconds);
}

/* Takes over the message. */
static void send_message(HmConnection *connection, json_t *message) {
    HmText text = {0};
    hm_message_write(message, &text);
    if (!text.failed) connection->transport.send(connection->transport.self, text.chars, text.length);
    hm_text_free(&text);
    json_decref(message);
}

static void send_ping(HmConnection *connection) { send_message(connection, json_pack("{ss}", "cmd", "ping")); }

/* It keeps well within the server's limits, so that a fast program is slowed, not dropped. */
static void send_request(HmConnection *connection) {
    if (connection->state != HM_CONNECTED || !connection->request) return;
    double pause = hm_rate_limit_take(&connection->rate_limit, HM_MESSAGES_A_SECOND / 2.0, HM_MESSAGES_A_SECOND * 0.9);
    connection->is_pacing = pause > 0;
    if (connection->is_pacing) {
        set_timer(connection, pause);
        return;
    }
    json_t *message = json_copy(connection->request);
    if (!connection->takes_parsed) json_object_del(message, "parsed");
    send_message(connection, message);
}

void hm_connection_send(HmConnection *connection, json_t *request) {
    json_decref(connection->request);
    connection->request = request;
    send_request(connection);
}

bool hm_connection_has_unanswered(const HmConnection *connection) {
    return connection->request && connection->state != HM_DISCONNECTED;
}

static void drop(HmConnection *connection, const char *why, bool is_final) {
    connection->transport.close(connection->transport.self);
    connection->is_open = connection->is_pacing = false;
    hm_text_free(&connection->framer.partial);
    is_final |= connection->state == HM_CONNECTING;
    connection->state = is_final ? HM_DISCONNECTED : HM_RECONNECTING;
    /* Clients differ in their pauses, so that they do not all come back at once. */
    set_timer(connection, is_final ? -1 : connection->pause * (0.5 + (double)(connection->sender % 512) / 1024));
    connection->pause = fmin(LONGEST_PAUSE, connection->pause * 1.5);
    connection->listener.on_state(connection->listener.self, connection->state, why);
}

void hm_connection_on_close(HmConnection *connection, const char *reason, bool is_final) {
    HmError error;
    hm_refuse(&error, connection->is_open ? "the connection to %s was lost: %s" : "cannot reach a server at %s: %s",
              hm_address_text(&connection->link.address).text, reason);
    drop(connection, is_final ? reason : error.message, is_final);
}

static bool take_welcome(HmConnection *connection, const json_t *message, HmError *error) {
    json_int_t protocol = json_integer_value(json_object_get(message, "protocol"));
    if (protocol != HM_PROTOCOL)
        return hm_refuse(error, "the server speaks protocol version %lld, and this client version %d",
                         (long long)protocol, HM_PROTOCOL);
    connection->state = HM_CONNECTED;
    connection->takes_parsed = json_is_true(json_object_get(json_object_get(message, "takes"), "parsed"));
    connection->listener.on_state(connection->listener.self, HM_CONNECTED, "");
    send_request(connection);
    return true;
}

static void take_update(HmConnection *connection, const json_t *message) {
    static const char *const keys[] = {"rules", "heard"};
    connection->pause = FIRST_PAUSE;
    for (int i = 0; i < HM_COUNT(keys); i++)
        if (json_object_get(message, keys[i]))
            json_object_set_new(connection->received, keys[i], json_deep_copy(json_object_get(message, keys[i])));
}

static void take_reply(HmConnection *connection, const json_t *message) {
    if (!json_equal(json_object_get(message, "serial"), json_object_get(connection->request, "serial"))) return;
    json_decref(connection->request);
    connection->request = NULL;
}

static bool take_message(void *self, const char *bytes, size_t size, HmError *error) {
    HmConnection *connection = self;
    json_t *message = hm_message_parse(bytes, size, error);
    const char *kind = hm_message_text(message, "kind");
    bool ok = message && (strcmp(kind, "welcome") != 0 || take_welcome(connection, message, error));
    if (strcmp(kind, "goodbye") == 0) {
        connection->may_retry = json_is_false(json_object_get(message, "final"));
        ok = hm_refuse(error, "%s", hm_message_text(message, "error"));
    }
    if (strcmp(kind, "update") == 0) take_update(connection, message);
    if (strcmp(kind, "reply") == 0) take_reply(connection, message);
    if (ok && strcmp(kind, "pong") != 0) connection->listener.on_message(connection->listener.self, message);
    json_decref(message);
    return ok;
}

/* Unless a goodbye says otherwise, what fails here is the server's fault, and would only happen again. */
void hm_connection_on_bytes(HmConnection *connection, const char *bytes, size_t size) {
    HmError error;
    connection->silent_pings = 0;
    connection->may_retry = false;
    if (!hm_framer_feed(&connection->framer, bytes, size, take_message, connection, &error))
        drop(connection, error.message, !connection->may_retry);
}

void hm_connection_on_open(HmConnection *connection) {
    json_t *hello = json_pack("{ss si ss ss sI sb}", "cmd", "hello", "protocol", HM_PROTOCOL, "game",
                              connection->link.game, "secret", connection->link.secret, "sender", connection->sender,
                              "frames", connection->listener.wants_frames);
    json_object_update(hello, connection->received);
    connection->is_open = true;
    connection->silent_pings = 0;
    set_timer(connection, HM_PING_SECONDS);
    send_message(connection, hello);
}

void hm_connection_on_timer(HmConnection *connection) {
    if (!connection->is_open) {
        connection->transport.connect(connection->transport.self);
        return;
    }
    set_timer(connection, HM_PING_SECONDS);
    if (connection->is_pacing)
        send_request(connection);
    else if (++connection->silent_pings == MOST_SILENT_PINGS)
        hm_connection_on_close(connection, "it does not answer", false);
    else
        send_ping(connection);
}

void hm_connection_on_resume(HmConnection *connection) {
    if (connection->state == HM_RECONNECTING && !connection->is_open) {
        connection->transport.close(connection->transport.self);
        connection->pause = FIRST_PAUSE;
        set_timer(connection, 0);
    } else if (connection->state == HM_CONNECTED && !connection->is_pacing) {
        connection->silent_pings = MOST_SILENT_PINGS - 1;
        set_timer(connection, RESUMING_SECONDS);
        send_ping(connection);
    }
}

HmConnection *hm_connection_new(const HmLink *link, uint64_t random, HmTransport transport,
                                HmConnectionListener listener, HmError *error) {
    HmConnection *connection = malloc(sizeof *connection);
    json_t *received = connection ? json_object() : NULL;
    if (!received) {
        free(connection);
        hm_out_of_memory(error);
        return NULL;
    }
    *connection = (HmConnection){.link = *link,
                                 .transport = transport,
                                 .listener = listener,
                                 .sender = (json_int_t)(random >> 12) + 1,
                                 .framer = {.limit = HM_MAX_SERVER_MESSAGE},
                                 .pause = FIRST_PAUSE,
                                 .received = received};
    set_timer(connection, 0);
    return connection;
}

void hm_connection_free(HmConnection *connection) {
    if (!connection) return;
    hm_text_free(&connection->framer.partial);
    json_decref(connection->request);
    json_decref(connection->received);
    free(connection);
}
