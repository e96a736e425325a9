/* All that a connection sends, once any TLS is off: lines, or HTTP requests and then WebSocket frames. It is read
 * twice, whole and in small parts, and the same messages have to come out. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "online/server/framing.h"

static char index_name[] = "index.html", index_bytes[] = "<!doctype html>";

typedef struct {
    HmFraming framing;
    HmText messages;
    bool was_refused; /* by an HTTP status */
} Reading;

static bool take(void *self, const char *bytes, size_t size, HmError *error) {
    Reading *reading = self;
    FUZZ_CHECK(size <= HM_MAX_CLIENT_MESSAGE);
    json_t *message = hm_message_parse(bytes, size, error);
    if (!message) return false;
    json_decref(message);
    hm_text_format(&reading->messages, "%.*s\n", (int)size, bytes);
    FUZZ_CHECK(hm_framing_write(&reading->framing, "{}\n", 3));
    return true;
}

static bool count_frame(void *self, HmError *error) {
    (void)self, (void)error;
    return true;
}

static void check_answer(Reading *reading) {
    char head[1024] = "";
    FUZZ_CHECK(evbuffer_copyout(reading->framing.output, head, sizeof head - 1) > 0);
    FUZZ_CHECK(strncmp(head, "HTTP/1.1 ", 9) == 0 && strstr(head, "\r\n\r\n"));
    FUZZ_CHECK(head[9] == '1' || strstr(head, "\r\nContent-Security-Policy: default-src 'none';"));
    FUZZ_CHECK(reading->framing.security != HM_SECURITY_PLAIN_REFUSED || strncmp(head + 9, "307", 3) == 0 ||
               head[9] == '4');
    reading->was_refused |= head[9] >= '4';
}

static bool read_all(Reading *reading, struct evbuffer *input) {
    HmFraming *framing = &reading->framing;
    while (evbuffer_get_length(input)) {
        int requests = framing->requests;
        bool ok = FUZZ_TRY(hm_framing_read(framing, input, &fuzz_error));
        if (framing->requests > requests) check_answer(reading);
        evbuffer_drain(framing->output, evbuffer_get_length(framing->output));
        if (!ok) return false;
    }
    return true;
}

static bool read_in_parts(HmSecurity security, const char *bytes, size_t size, size_t part, HmText *messages) {
    HmPageFile file = {index_name, "text/html", "abc", {index_bytes, sizeof index_bytes - 1, 0, false}, {0}, true};
    HmWebRoot root = {{true, {"games.example", 443}, "/play/"}, true, {&file, .count = 1}};
    struct evbuffer *input = evbuffer_new(), *output = evbuffer_new();
    Reading reading = {.framing = {&root, security, output, .receiver = {take, count_frame, &reading}}};
    bool ok = true;
    for (size_t at = 0; ok && at < size; at += part) {
        FUZZ_CHECK(evbuffer_add(input, bytes + at, size - at < part ? size - at : part) == 0);
        ok = read_all(&reading, input);
    }
    ok = ok && !reading.was_refused && !hm_framing_is_midway(&reading.framing) && !reading.framing.request.size;
    hm_framing_close(&reading.framing);
    hm_framing_free(&reading.framing);
    evbuffer_free(input);
    evbuffer_free(output);
    *messages = reading.messages;
    return ok;
}

bool fuzz_browser(const char *bytes, size_t size) {
    HmText whole, parts, refused;
    read_in_parts(HM_SECURITY_PLAIN_REFUSED, bytes, size, size, &refused);
    FUZZ_CHECK(refused.length == 0);
    read_in_parts(HM_SECURITY_TLS, bytes, size, 1 + size % 7, &parts);
    bool ok = read_in_parts(HM_SECURITY_TLS, bytes, size, size, &whole);
    FUZZ_CHECK(strcmp(hm_text_string(&whole), hm_text_string(&parts)) == 0);
    hm_text_free(&whole);
    hm_text_free(&parts);
    return ok;
}
