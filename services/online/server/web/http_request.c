/* Drives http-parser. */
#include "online/server/web/http_request.h"

#include <limits.h>

#include "private/strings.h"

static const char *const header_names[HM_HEADERS] = {
    "Host", "Origin", "Accept-Encoding", "If-None-Match", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version"};

static int append(HmText *text, const char *bytes, size_t size) {
    hm_text_append(text, bytes, size);
    return text->failed ? -1 : 0;
}

static int on_target(http_parser *parser, const char *bytes, size_t size) {
    return append(&((HmHttpRequest *)parser->data)->target, bytes, size);
}

static int on_name(http_parser *parser, const char *bytes, size_t size) {
    HmHttpRequest *request = parser->data;
    if (request->is_in_value) hm_text_clear(&request->name);
    request->is_in_value = false;
    return append(&request->name, bytes, size);
}

static void begin_value(HmHttpRequest *request) {
    request->is_in_value = true;
    request->value = NULL;
    for (int i = 0; i < HM_HEADERS; i++)
        if (hm_casecmp(hm_text_string(&request->name), header_names[i]) == 0) request->value = &request->headers[i];
    if (request->value && request->value->length) hm_text_add(request->value, ",");
}

static int on_value(http_parser *parser, const char *bytes, size_t size) {
    HmHttpRequest *request = parser->data;
    if (!request->is_in_value) begin_value(request);
    return request->value ? append(request->value, bytes, size) : 0;
}

static void trim_end(HmText *text) {
    while (text->length && (text->chars[text->length - 1] == ' ' || text->chars[text->length - 1] == '\t'))
        text->chars[--text->length] = '\0';
}

static int on_head(http_parser *parser) {
    HmHttpRequest *request = parser->data;
    for (int i = 0; i < HM_HEADERS; i++) trim_end(&request->headers[i]);
    bool has_length = parser->content_length && parser->content_length != ULLONG_MAX;
    if (!has_length && !parser->uses_transfer_encoding) return 0;
    request->progress = HM_HTTP_HAS_BODY;
    return -1;
}

static int on_end(http_parser *parser) {
    ((HmHttpRequest *)parser->data)->progress = HM_HTTP_COMPLETE;
    http_parser_pause(parser, 1);
    return 0;
}

HmHttpProgress hm_http_request_read(HmHttpRequest *request, struct evbuffer *input) {
    static const http_parser_settings settings = {.on_url = on_target,
                                                  .on_header_field = on_name,
                                                  .on_header_value = on_value,
                                                  .on_headers_complete = on_head,
                                                  .on_message_complete = on_end};
    if (!request->size) http_parser_init(&request->parser, HTTP_REQUEST);
    request->parser.data = request;
    char chunk[4096];
    while (request->progress == HM_HTTP_INCOMPLETE) {
        size_t room = HM_MAX_HTTP_HEAD - request->size;
        if (!room) return request->progress = HM_HTTP_TOO_LARGE;
        ev_ssize_t size = evbuffer_copyout(input, chunk, room < sizeof chunk ? room : sizeof chunk);
        if (size <= 0) break;
        size_t used = http_parser_execute(&request->parser, &settings, chunk, (size_t)size);
        evbuffer_drain(input, used);
        request->size += used;
        bool has_failed = HTTP_PARSER_ERRNO(&request->parser) != HPE_OK || used < (size_t)size;
        if (request->progress == HM_HTTP_INCOMPLETE && has_failed) request->progress = HM_HTTP_MALFORMED;
    }
    return request->progress;
}

void hm_http_request_clear(HmHttpRequest *request) {
    hm_text_free(&request->target);
    hm_text_free(&request->name);
    for (int i = 0; i < HM_HEADERS; i++) hm_text_free(&request->headers[i]);
    *request = (HmHttpRequest){0};
}
