/* Answers HTTP requests: with a file of the page, with a WebSocket, or with a refusal. No answer quotes the request. */
#ifndef HEXMOOT_ONLINE_SERVER_WEB_HTTP_ANSWER_H
#define HEXMOOT_ONLINE_SERVER_WEB_HTTP_ANSWER_H

#include "online/server/web/http_request.h"
#include "online/server/web/page_files.h"
#include "online/web_link.h"

typedef struct {
    HmWebUrl url;         /* none if browsers are not let in */
    bool has_certificate; /* so plain HTTP is redirected. Behind a proxy, that could go round for ever */
    HmPageFiles files;    /* none if the page has not been built. They have to outlive every output buffer */
} HmWebRoot;

typedef enum {
    HM_SECURITY_TLS,
    HM_SECURITY_PLAIN_ALLOWED,
    HM_SECURITY_PLAIN_REFUSED,
} HmSecurity;

typedef enum { HM_AFTER_KEEP_OPEN, HM_AFTER_CLOSE, HM_AFTER_UPGRADE } HmAfterAnswer;

/* Takes a request that has failed too. One that is still incomplete is answered as too slow. */
HmAfterAnswer hm_http_answer(HmWebRoot *root, const HmHttpRequest *request, HmSecurity security,
                             struct evbuffer *output);

#endif
