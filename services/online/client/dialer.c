/* Keeps a connection up. */
#include "online/client/dialer.h"

#include <errno.h>
#include <event2/bufferevent.h>
#include <event2/bufferevent_ssl.h>
#include <event2/event.h>
#include <math.h>
#include <openssl/err.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "online/protocol.h"
#include "online/tls.h"
#include "platform/network.h"

#define FIRST_PAUSE 0.05
#define LONGEST_PAUSE 5.0

enum { DIAL_SECONDS = 10, MOST_SILENT_PINGS = 3 };

struct HmDialer {
    struct event_base *base;
    HmLink link;
    HmDialerOwner owner;
    HmPin pin;
    SSL_CTX *tls;
    json_int_t sender;
    HmConnection connection;

    struct event *timer; /* to dial, to give up on dialling, or to ping */
    HmSocketAddresses addresses;
    int addresses_tried;
    struct bufferevent *stream;
    HmFramer framer;
    bool has_said_hello, is_refused_for_good;
    int silent_pings;
    double pause;

    json_t *requests; /* while connected, the first has been sent */
    json_t *holdings; /* the "rules" and "heard" of the updates so far */
};

static void wake_after(HmDialer *dialer, double seconds) {
    struct timeval time = {(long)seconds, (int)(fmod(seconds, 1) * 1e6)};
    event_add(dialer->timer, &time);
}

static void send_message(HmDialer *dialer, const json_t *message) {
    HmText text = {0};
    hm_message_write(message, &text);
    if (!text.failed) bufferevent_write(dialer->stream, text.chars, text.length);
    hm_text_free(&text);
}

static void send_first_request(HmDialer *dialer) {
    if (dialer->connection == HM_CONNECTED && json_array_size(dialer->requests))
        send_message(dialer, json_array_get(dialer->requests, 0));
}

void hm_dialer_send(HmDialer *dialer, json_t *request) {
    json_array_append_new(dialer->requests, request);
    if (json_array_size(dialer->requests) == 1) send_first_request(dialer);
}

static void hang_up(HmDialer *dialer) {
    if (dialer->stream) bufferevent_free(dialer->stream);
    dialer->stream = NULL;
    dialer->has_said_hello = false;
    hm_text_free(&dialer->framer.partial);
    event_del(dialer->timer);
}

static void lose(HmDialer *dialer, const char *why) {
    bool has_other_address = dialer->addresses_tried < dialer->addresses.count && !dialer->has_said_hello;
    hang_up(dialer);
    if (has_other_address) {
        wake_after(dialer, 0);
        return;
    }
    dialer->addresses_tried = dialer->addresses.count;
    bool is_final = dialer->is_refused_for_good || dialer->pin.differed || dialer->connection == HM_CONNECTING;
    dialer->connection = is_final ? HM_DISCONNECTED : HM_RECONNECTING;
    dialer->owner.change(dialer->owner.self, dialer->connection, why);
    if (is_final) return;
    /* Clients differ in their pauses, so that they do not all come back at once. */
    wake_after(dialer, dialer->pause * (0.5 + (double)(dialer->sender % 512) / 1024));
    dialer->pause = fmin(LONGEST_PAUSE, dialer->pause * 1.5);
}

static void fail_to_reach(HmDialer *dialer, const char *reason) {
    HmError error;
    HmAddressText address = hm_address_text(&dialer->link.address);
    if (dialer->pin.differed)
        hm_refuse(&error,
                  "the certificate of the server at %s does not match the link's fingerprint, so nothing was "
                  "sent to it: ask the host for the link again",
                  address.text);
    else if (dialer->has_said_hello)
        hm_refuse(&error, "the connection to %s was lost: %s", address.text, reason);
    else
        hm_refuse(&error, "cannot reach a server at %s: %s", address.text, reason);
    lose(dialer, error.message);
}

static bool take_welcome(HmDialer *dialer, const json_t *message, HmError *error) {
    json_int_t protocol = json_integer_value(json_object_get(message, "protocol"));
    if (protocol != HM_PROTOCOL)
        return hm_refuse(error, "the server speaks protocol version %lld, and this client version %d",
                         (long long)protocol, HM_PROTOCOL);
    dialer->connection = HM_CONNECTED;
    dialer->owner.change(dialer->owner.self, HM_CONNECTED, "");
    send_first_request(dialer);
    return true;
}

static void take_update(HmDialer *dialer, const json_t *message) {
    static const char *const keys[] = {"rules", "heard"};
    dialer->pause = FIRST_PAUSE;
    for (int i = 0; i < HM_COUNT(keys); i++)
        if (json_object_get(message, keys[i]))
            json_object_set_new(dialer->holdings, keys[i], json_deep_copy(json_object_get(message, keys[i])));
}

static void take_reply(HmDialer *dialer, const json_t *message) {
    const json_t *first = json_array_get(dialer->requests, 0);
    if (!json_equal(json_object_get(message, "serial"), json_object_get(first, "serial"))) return;
    json_array_remove(dialer->requests, 0);
    send_first_request(dialer);
}

/* Whatever else fails is the server's fault, and would only happen again. */
static bool take_message(void *self, const char *bytes, size_t size, HmError *error) {
    HmDialer *dialer = self;
    json_t *message = hm_message_parse(bytes, size, error);
    const char *kind = hm_message_text(message, "kind");
    bool ok = message && (strcmp(kind, "welcome") != 0 || take_welcome(dialer, message, error));
    if (strcmp(kind, "goodbye") == 0) {
        dialer->is_refused_for_good = !json_is_false(json_object_get(message, "final"));
        ok = hm_refuse(error, "%s", hm_message_text(message, "error"));
    }
    if (strcmp(kind, "update") == 0) take_update(dialer, message);
    if (strcmp(kind, "reply") == 0) take_reply(dialer, message);
    if (ok && strcmp(kind, "pong") != 0) dialer->owner.hear(dialer->owner.self, message);
    json_decref(message);
    return ok;
}

static void on_read(struct bufferevent *stream, void *self) {
    HmDialer *dialer = self;
    char chunk[16384];
    HmError error;
    dialer->silent_pings = 0;
    for (size_t size; (size = bufferevent_read(stream, chunk, sizeof chunk)) > 0;) {
        dialer->is_refused_for_good = true; /* unless a goodbye says otherwise */
        if (!hm_framer_feed(&dialer->framer, chunk, size, take_message, dialer, &error)) {
            lose(dialer, error.message);
            return;
        }
        dialer->is_refused_for_good = false;
    }
}

static void say_hello(HmDialer *dialer) {
    hm_socket_send_at_once(bufferevent_getfd(dialer->stream));
    json_t *hello =
        json_pack("{ss si ss ss sI sb}", "cmd", "hello", "protocol", HM_PROTOCOL, "game", dialer->link.game, "secret",
                  dialer->link.secret, "sender", dialer->sender, "frames", dialer->owner.wants_frames);
    json_object_update(hello, dialer->holdings);
    send_message(dialer, hello);
    json_decref(hello);
    dialer->has_said_hello = true;
    dialer->silent_pings = 0;
    wake_after(dialer, HM_PING_SECONDS);
}

static void on_event(struct bufferevent *stream, short what, void *self) {
    HmDialer *dialer = self;
    int problem = EVUTIL_SOCKET_ERROR();
    if (what & BEV_EVENT_CONNECTED) {
        say_hello(dialer);
        return;
    }
    const char *reason = dialer->has_said_hello ? "the server closed it" : "it is not running, or is not Hexmoot's";
    bool is_networks = problem == ENETUNREACH || problem == EHOSTUNREACH || problem == ETIMEDOUT;
    on_read(stream, dialer); /* its last words may say why */
    if (dialer->stream) fail_to_reach(dialer, is_networks ? strerror(problem) : reason);
    ERR_clear_error();
}

/* Gives the reason why it could not start, or NULL. */
static const char *dial(HmDialer *dialer) {
    if (dialer->addresses_tried == dialer->addresses.count) {
        dialer->addresses_tried = 0;
        const char *problem =
            hm_network_look_up(dialer->link.address.host, dialer->link.address.port, &dialer->addresses);
        if (problem) return problem;
    }
    const HmSocketAddress *address = &dialer->addresses.items[dialer->addresses_tried++];
    SSL *tls = SSL_new(dialer->tls);
    if (tls)
        dialer->stream = bufferevent_openssl_socket_new(dialer->base, -1, tls, BUFFEREVENT_SSL_CONNECTING,
                                                        BEV_OPT_CLOSE_ON_FREE | BEV_OPT_DEFER_CALLBACKS);
    if (!dialer->stream) return strerror(ENOMEM);
    bufferevent_setcb(dialer->stream, on_read, NULL, on_event, dialer);
    bufferevent_enable(dialer->stream, EV_READ | EV_WRITE);
    wake_after(dialer, DIAL_SECONDS);
    return bufferevent_socket_connect(dialer->stream, (const struct sockaddr *)address->native, address->length)
               ? strerror(errno)
               : NULL;
}

static void on_time(evutil_socket_t none, short what, void *self) {
    (void)none, (void)what;
    HmDialer *dialer = self;
    if (!dialer->stream) {
        const char *problem = dial(dialer);
        if (problem) fail_to_reach(dialer, problem);
    } else if (!dialer->has_said_hello || ++dialer->silent_pings == MOST_SILENT_PINGS) {
        fail_to_reach(dialer, "it does not answer");
    } else {
        json_t *ping = json_pack("{ss}", "cmd", "ping");
        send_message(dialer, ping);
        json_decref(ping);
        wake_after(dialer, HM_PING_SECONDS);
    }
}

static bool choose_sender(json_int_t *sender, HmError *error) {
    uint64_t random = 0;
    if (RAND_bytes((unsigned char *)&random, sizeof random) != 1)
        return hm_fail(error, HM_ERROR_SYSTEM, "the system gives no random numbers");
    *sender = (json_int_t)(random >> 12) + 1;
    return true;
}

HmDialer *hm_dialer_new(struct event_base *base, const HmLink *link, HmDialerOwner owner, HmError *error) {
    HmDialer *dialer = malloc(sizeof *dialer);
    if (!dialer) {
        hm_out_of_memory(error);
        return NULL;
    }
    *dialer = (HmDialer){.base = base,
                         .link = *link,
                         .owner = owner,
                         .pin = {.fingerprint = dialer->link.fingerprint},
                         .timer = evtimer_new(base, on_time, dialer),
                         .framer = {.limit = HM_MAX_SERVER_MESSAGE},
                         .pause = FIRST_PAUSE,
                         .requests = json_array(),
                         .holdings = json_object()};
    dialer->tls = hm_tls_client(&dialer->pin, error);
    if (dialer->tls && choose_sender(&dialer->sender, error) &&
        ((dialer->timer && dialer->requests && dialer->holdings) || hm_out_of_memory(error))) {
        wake_after(dialer, 0);
        return dialer;
    }
    hm_dialer_free(dialer);
    return NULL;
}

void hm_dialer_free(HmDialer *dialer) {
    if (!dialer) return;
    if (dialer->timer) {
        hang_up(dialer);
        event_free(dialer->timer);
    }
    SSL_CTX_free(dialer->tls);
    json_decref(dialer->requests);
    json_decref(dialer->holdings);
    free(dialer);
}
