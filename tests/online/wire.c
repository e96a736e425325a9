#include "online/wire.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdarg.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){AF_INET, htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int loopback_connect(int port) { return address_connect(&(HmAddress){"127.0.0.1", port}); }

int address_connect(const HmAddress *to) {
    struct sockaddr_in address = loopback(to->port);
    ck_assert_int_eq(inet_pton(AF_INET, to->host, &address.sin_addr), 1);
    int result = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert_int_eq(connect(result, (struct sockaddr *)&address, sizeof address), 0);
    setsockopt(result, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    signal(SIGPIPE, SIG_IGN);
    return result;
}

int loopback_listen(int *port) {
    struct sockaddr_in address = loopback(0);
    int result = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert(bind(result, (struct sockaddr *)&address, sizeof address) == 0 && listen(result, 8) == 0 &&
              getsockname(result, (struct sockaddr *)&address, &(socklen_t){sizeof address}) == 0);
    *port = ntohs(address.sin_port);
    return result;
}

static void open_websocket(Wire *wire, const char *link) {
    wire->browser = browser_open(link);
    wire->socket = wire->browser.socket;
    wire->link.address = wire->browser.url.address;
    ck_assert_int_eq(sscanf(strchr(link, '#'), "#%8[0-9a-f]/%32[0-9a-f]", wire->link.game, wire->link.secret), 2);
    ck_assert_int_eq(browser_upgrade(&wire->browser, NULL), 101);
}

Wire *wire_open(const char *link) {
    static json_int_t senders;
    Wire *wire = calloc(1, sizeof *wire);
    ck_assert_ptr_nonnull(wire);
    *wire = (Wire){.pin = {.fingerprint = wire->link.fingerprint}, .sender = ++senders};
    if (hm_holds_web_link(link)) {
        open_websocket(wire, link);
        return wire;
    }
    wire->link = parsed(link);
    wire->socket = address_connect(&wire->link.address);
    SSL_CTX *context = hm_tls_client(&wire->pin, &test_error);
    ASSERT_OK(context);
    wire->tls = SSL_new(context);
    SSL_CTX_free(context);
    ck_assert(SSL_set_fd(wire->tls, wire->socket) == 1 && SSL_connect(wire->tls) == 1);
    return wire;
}

void wire_close(Wire *wire) {
    SSL_free(wire->tls);
    SSL_free(wire->browser.tls);
    close(wire->socket);
    hm_text_free(&wire->received);
    free(wire);
}

void wire_greet(Wire *wire) {
    wire_say(wire, "{'cmd':'hello','protocol':1,'game':'%s','secret':'%s','sender':%lld,'frames':true}",
             wire->link.game, wire->link.secret, (long long)wire->sender);
}

Wire *wire_join(const char *link) {
    Wire *wire = wire_open(link);
    wire_greet(wire);
    wire_await(wire, "update");
    return wire;
}

static void send_frames(Wire *wire, const char *bytes, size_t size) {
    HmText frames = {0};
    for (const char *end = bytes + size; bytes < end;) {
        const char *feed = memchr(bytes, '\n', (size_t)(end - bytes));
        browser_add_frame(&frames, (wire->is_in_message ? FRAME_MORE : FRAME_TEXT) | (feed ? FRAME_FINAL : 0), bytes,
                          (size_t)((feed ? feed : end) - bytes));
        wire->is_in_message = !feed;
        bytes = feed ? feed + 1 : end;
    }
    browser_send(&wire->browser, frames.chars, frames.length);
    hm_text_free(&frames);
}

void wire_send(Wire *wire, const char *bytes, size_t size) {
    if (wire->tls)
        SSL_write(wire->tls, bytes, (int)size);
    else
        send_frames(wire, bytes, size);
}

void wire_say(Wire *wire, const char *format, ...) {
    char line[1024];
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(line, sizeof line - 1, format, values);
    va_end(values);
    for (char *at = line; (at = strchr(at, '\''));) *at = '"';
    line[length] = '\n';
    wire_send(wire, line, length + 1);
}

static bool receive_frame(Wire *wire) {
    HmText payload = {0};
    bool is_text = browser_read_frame(&wire->browser, &payload) == FRAME_TEXT;
    ck_assert(!is_text || !strchr(hm_text_string(&payload), '\n'));
    if (is_text) hm_text_format(&wire->received, "%s\n", hm_text_string(&payload));
    hm_text_free(&payload);
    return is_text;
}

static bool receive(Wire *wire) {
    if (!wire->tls) return receive_frame(wire);
    char bytes[16384];
    int size = SSL_read(wire->tls, bytes, sizeof bytes);
    if (size > 0) hm_text_append(&wire->received, bytes, (size_t)size);
    return size > 0;
}

json_t *wire_await(Wire *wire, const char *kind) {
    for (;;) {
        const char *unseen = hm_text_string(&wire->received) + wire->seen;
        const char *feed = strchr(unseen, '\n');
        if (!feed) {
            ck_assert_msg(receive(wire), "the connection ended before a %s: %s", kind,
                          hm_text_string(&wire->received) + (wire->seen > 200 ? wire->seen - 200 : 0));
            continue;
        }
        char *line = strndup(unseen, (size_t)(feed - unseen));
        wire->seen += (size_t)(feed - unseen) + 1;
        json_t *message = test_json(line);
        free(line);
        if (strcmp(test_string(message, "kind"), kind) == 0) return message;
    }
}

const char *wire_dropped(Wire *wire) {
    const char *why = test_string(wire_await(wire, "goodbye"), "error");
    ck_assert(!receive(wire) && wire->seen == wire->received.length);
    wire_close(wire);
    return why;
}
