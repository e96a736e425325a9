/* Chooses a connection's framing, and passes its bytes to that. */
#include "online/server/framing.h"

#include <string.h>

enum { MOST_REQUESTS = 1000 };

/* A method is in capitals, and no message starts with one. Lines are only ever spoken inside TLS. */
static void choose_kind(HmFraming *framing, struct evbuffer *input) {
    char first;
    if (evbuffer_copyout(input, &first, 1) != 1) return;
    bool is_http = framing->security != HM_SECURITY_TLS || (first >= 'A' && first <= 'Z');
    framing->kind = is_http ? HM_FRAMING_HTTP : HM_FRAMING_LINES;
    framing->framer.limit = HM_MAX_CLIENT_MESSAGE;
}

static bool read_lines(HmFraming *framing, struct evbuffer *input, HmError *error) {
    char chunk[16384];
    for (int size; !framing->is_closed && (size = evbuffer_remove(input, chunk, sizeof chunk)) > 0;)
        if (!hm_framer_feed(&framing->framer, chunk, (size_t)size, framing->receiver.take, framing->receiver.self,
                            error))
            return false;
    return true;
}

/* One answer at a time, so that a client that does not read costs no memory. */
static void read_request(HmFraming *framing, struct evbuffer *input) {
    if (evbuffer_get_length(framing->output) || hm_http_request_read(&framing->request, input) == HM_HTTP_INCOMPLETE)
        return;
    HmAfterAnswer after = hm_http_answer(framing->root, &framing->request, framing->security, framing->output);
    hm_http_request_clear(&framing->request);
    framing->requests++;
    if (after == HM_AFTER_UPGRADE) framing->websocket = hm_websocket_new(framing->output, framing->receiver);
    if (framing->websocket)
        framing->kind = HM_FRAMING_WEBSOCKET;
    else
        framing->is_closed = after != HM_AFTER_KEEP_OPEN || framing->requests == MOST_REQUESTS;
}

static bool read_frames(HmFraming *framing, struct evbuffer *input, HmError *error) {
    bool ok = hm_websocket_read(framing->websocket, input, error);
    framing->is_closed |= hm_websocket_is_closed(framing->websocket);
    return ok;
}

static bool read_open(HmFraming *framing, struct evbuffer *input, HmError *error) {
    if (framing->kind == HM_FRAMING_UNKNOWN) choose_kind(framing, input);
    if (framing->kind == HM_FRAMING_HTTP) read_request(framing, input);
    if (framing->kind == HM_FRAMING_WEBSOCKET) return read_frames(framing, input, error);
    return framing->kind != HM_FRAMING_LINES || read_lines(framing, input, error);
}

bool hm_framing_read(HmFraming *framing, struct evbuffer *input, HmError *error) {
    bool ok = framing->is_closed || read_open(framing, input, error);
    if (!ok || framing->is_closed) evbuffer_drain(input, evbuffer_get_length(input));
    return ok;
}

bool hm_framing_is_midway(const HmFraming *framing) {
    return framing->websocket ? hm_websocket_is_midway(framing->websocket) : framing->framer.partial.length > 0;
}

bool hm_framing_write(HmFraming *framing, const char *lines, size_t size) {
    if (framing->is_closed || framing->kind == HM_FRAMING_HTTP) return false;
    if (!size) return true;
    if (!framing->websocket) return evbuffer_add(framing->output, lines, size) == 0;
    for (const char *end = lines + size, *feed; (feed = memchr(lines, '\n', (size_t)(end - lines))); lines = feed + 1)
        if (!hm_websocket_write(framing->websocket, lines, (size_t)(feed - lines))) return false;
    return true;
}

void hm_framing_close(HmFraming *framing) {
    if (framing->is_closed) return;
    framing->is_closed = true;
    if (framing->websocket) hm_websocket_close(framing->websocket);
    if (framing->request.size) hm_http_answer(framing->root, &framing->request, framing->security, framing->output);
}

void hm_framing_free(HmFraming *framing) {
    hm_text_free(&framing->framer.partial);
    hm_http_request_clear(&framing->request);
    hm_websocket_free(framing->websocket);
    framing->websocket = NULL;
}
