/* Reads the head of one HTTP request, keeping only what the server acts on. No request here has a body. */
#ifndef HEXMOOT_ONLINE_SERVER_WEB_HTTP_REQUEST_H
#define HEXMOOT_ONLINE_SERVER_WEB_HTTP_REQUEST_H

#include <event2/buffer.h>
#include <http_parser.h>

#include "hexmoot/buffer.h"

enum { HM_MAX_HTTP_HEAD = 32 << 10 }; /* a proxy passes on the cookies of its whole site */

typedef enum {
    HM_HEADER_HOST,
    HM_HEADER_ORIGIN,
    HM_HEADER_ACCEPT_ENCODING,
    HM_HEADER_IF_NONE_MATCH,
    HM_HEADER_UPGRADE,
    HM_HEADER_WEBSOCKET_KEY,
    HM_HEADER_WEBSOCKET_VERSION,
    HM_HEADERS,
} HmHttpHeader;

typedef enum {
    HM_HTTP_INCOMPLETE,
    HM_HTTP_COMPLETE,
    HM_HTTP_MALFORMED,
    HM_HTTP_TOO_LARGE,
    HM_HTTP_HAS_BODY,
} HmHttpProgress;

/* A zeroed one is ready. */
typedef struct {
    HmHttpProgress progress;
    http_parser parser;
    size_t size;
    HmText target;
    HmText headers[HM_HEADERS]; /* one that is repeated has its values joined by commas */
    HmText name;                /* of the header being read */
    HmText *value;              /* where its value goes, or NULL */
    bool is_in_value;
} HmHttpRequest;

/* Takes no more from `input` than the request. */
HmHttpProgress hm_http_request_read(HmHttpRequest *request, struct evbuffer *input);

/* Makes it ready for another. */
void hm_http_request_clear(HmHttpRequest *request);

/* "" if it was not sent. */
static inline const char *hm_http_header(const HmHttpRequest *request, HmHttpHeader header) {
    return hm_text_string(&request->headers[header]);
}

#endif
