/* What each request is answered with, and the headers that confine the page. */
#include "online/server/web/http_answer.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>

#include "private/strings.h"

#define SAFETY_HEADERS                                                                                                 \
    "Content-Security-Policy: default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "           \
    "style-src 'self'; img-src 'self' blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; "               \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"                                                  \
    "X-Content-Type-Options: nosniff\r\n"                                                                              \
    "Referrer-Policy: no-referrer\r\n"                                                                                 \
    "Cross-Origin-Resource-Policy: same-origin\r\n"

#define WEBSOCKET_GUID "258EAFA5-E914-47DA-95CA-C5AB0DC85B11" /* RFC 6455 */
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

enum { KEY_LENGTH = 24 };

typedef struct {
    HmWebRoot *root;
    const HmHttpRequest *request;
    HmSecurity security;
    struct evbuffer *output;
} Exchange;

static bool wants_body(const Exchange *exchange) { return exchange->request->parser.method != HTTP_HEAD; }

static void begin(const Exchange *exchange, enum http_status status) {
    evbuffer_add_printf(exchange->output, "HTTP/1.1 %d %s\r\n" SAFETY_HEADERS, (int)status, http_status_str(status));
}

static HmAfterAnswer end_with_text(const Exchange *exchange, const char *text) {
    evbuffer_add_printf(exchange->output,
                        "Content-Type: text/plain; charset=utf-8\r\nContent-Length: %lu\r\n"
                        "Cache-Control: no-store\r\nConnection: close\r\n\r\n",
                        (unsigned long)strlen(text) + 1);
    if (wants_body(exchange)) evbuffer_add_printf(exchange->output, "%s\n", text);
    return HM_AFTER_CLOSE;
}

static HmAfterAnswer refuse(const Exchange *exchange, enum http_status status, const char *why) {
    begin(exchange, status);
    if (status == HTTP_STATUS_METHOD_NOT_ALLOWED) evbuffer_add_printf(exchange->output, "Allow: GET, HEAD\r\n");
    if (status == HTTP_STATUS_UPGRADE_REQUIRED)
        evbuffer_add_printf(exchange->output, "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n");
    return end_with_text(exchange, why);
}

/* The browser keeps what follows the link's '#'. */
static HmAfterAnswer redirect_to_page(const Exchange *exchange) {
    HmWebUrlText url = hm_web_url_text(&exchange->root->url);
    begin(exchange, HTTP_STATUS_TEMPORARY_REDIRECT);
    evbuffer_add_printf(exchange->output, "Location: %s\r\n", url.text);
    return end_with_text(exchange, url.text);
}

static bool takes_gzip(const HmHttpRequest *request) {
    char list[256];
    snprintf(list, sizeof list, "%s", hm_http_header(request, HM_HEADER_ACCEPT_ENCODING));
    char *rest = list;
    for (char *item; (item = hm_next_token(&rest, ","));) {
        const char *coding = hm_next_token(&item, "; \t");
        if (!coding || hm_casecmp(coding, "gzip") != 0) continue;
        const char *weight = item ? strchr(item, '=') : NULL;
        return !weight || strpbrk(weight, "123456789");
    }
    return false;
}

/* The tag is weak, since it stands for both encodings. */
static HmAfterAnswer send_file(const Exchange *exchange, HmPageFile *file) {
    const HmHttpRequest *request = exchange->request;
    bool is_fresh = strstr(hm_http_header(request, HM_HEADER_IF_NONE_MATCH), file->tag);
    bool keeps_open = http_should_keep_alive(&request->parser);
    begin(exchange, is_fresh ? HTTP_STATUS_NOT_MODIFIED : HTTP_STATUS_OK);
    evbuffer_add_printf(exchange->output,
                        "ETag: W/\"%s\"\r\nCache-Control: no-cache\r\nVary: Accept-Encoding\r\nConnection: %s\r\n%s",
                        file->tag, keeps_open ? "keep-alive" : "close", is_fresh ? "\r\n" : "");
    if (!is_fresh) {
        const HmText *gzipped = takes_gzip(request) ? hm_page_file_gzipped(file) : NULL;
        const HmText *body = gzipped ? gzipped : &file->bytes;
        evbuffer_add_printf(exchange->output, "%sContent-Type: %s\r\nContent-Length: %lu\r\n\r\n",
                            gzipped ? "Content-Encoding: gzip\r\n" : "", file->type, (unsigned long)body->length);
        if (wants_body(exchange) && body->length)
            keeps_open &= evbuffer_add_reference(exchange->output, body->chars, body->length, NULL, NULL) == 0;
    }
    return keeps_open ? HM_AFTER_KEEP_OPEN : HM_AFTER_CLOSE;
}

/* Whoever owns any other name can point it at this computer, and so pass for its page. */
static bool is_number_or_localhost(const char *host) {
    return !host[strspn(host, "0123456789.")] || strchr(host, ':') || strcmp(host, "localhost") == 0;
}

/* Only browsers send an origin, and only they can be made to connect by somebody else's page. */
static bool is_from_own_page(const Exchange *exchange) {
    const char *sent = hm_http_header(exchange->request, HM_HEADER_ORIGIN);
    HmWebUrl origin, asked;
    HmError ignored;
    if (!sent[0]) return true;
    if (!hm_web_url_parse(sent, &origin, &ignored) || strcmp(origin.path, "/") != 0) return false;
    if (hm_web_url_same_origin(&origin, &exchange->root->url)) return true;
    HmWebUrlText host;
    snprintf(host.text, sizeof host.text, "%s://%s", exchange->security == HM_SECURITY_TLS ? "https" : "http",
             hm_http_header(exchange->request, HM_HEADER_HOST));
    return is_number_or_localhost(origin.address.host) && hm_web_url_parse(host.text, &asked, &ignored) &&
           hm_web_url_same_origin(&origin, &asked);
}

static HmAfterAnswer upgrade(const Exchange *exchange) {
    const HmHttpRequest *request = exchange->request;
    const char *key = hm_http_header(request, HM_HEADER_WEBSOCKET_KEY);
    if (!request->parser.upgrade || request->parser.method != HTTP_GET ||
        hm_casecmp(hm_http_header(request, HM_HEADER_UPGRADE), "websocket") != 0 ||
        strcmp(hm_http_header(request, HM_HEADER_WEBSOCKET_VERSION), "13") != 0)
        return refuse(exchange, HTTP_STATUS_UPGRADE_REQUIRED,
                      "This is a WebSocket, of version 13. A proxy has to pass on the Upgrade and Connection headers.");
    if (strspn(key, BASE64_DIGITS) != KEY_LENGTH - 2 || strcmp(key + KEY_LENGTH - 2, "==") != 0)
        return refuse(exchange, HTTP_STATUS_BAD_REQUEST, "Sec-WebSocket-Key has to be 16 bytes, in base 64.");
    if (!is_from_own_page(exchange))
        return refuse(exchange, HTTP_STATUS_FORBIDDEN,
                      "Only this server's own page may connect. Its host can name it with --address or --public-url.");
    char joined[KEY_LENGTH + sizeof WEBSOCKET_GUID];
    unsigned char digest[SHA_DIGEST_LENGTH], accept[2 * SHA_DIGEST_LENGTH];
    snprintf(joined, sizeof joined, "%.*s" WEBSOCKET_GUID, KEY_LENGTH, key);
    EVP_EncodeBlock(accept, SHA1((const unsigned char *)joined, strlen(joined), digest), sizeof digest);
    evbuffer_add_printf(exchange->output,
                        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        "Sec-WebSocket-Accept: %s\r\n\r\n",
                        (const char *)accept);
    return HM_AFTER_UPGRADE;
}

/* A proxy may pass on its sub-folder or take it off. */
static HmAfterAnswer answer_path(const Exchange *exchange, const char *path) {
    const HmWebRoot *root = exchange->root;
    size_t folder = strlen(root->url.path);
    bool is_bare_folder = folder > 1 && strlen(path) == folder - 1 && strncmp(path, root->url.path, folder - 1) == 0;
    const char *name = path + 1;
    if (strncmp(path, root->url.path, folder) == 0 && !hm_page_files_find(&root->files, name)) name = path + folder;
    if (strcmp(name, "socket") == 0) return upgrade(exchange);
    HmPageFile *file = hm_page_files_find(&root->files, name[0] ? name : "index.html");
    if (file) return send_file(exchange, file);
    if (is_bare_folder) return redirect_to_page(exchange);
    if (name[0]) return refuse(exchange, HTTP_STATUS_NOT_FOUND, "There is no such file.");
    return refuse(exchange, HTTP_STATUS_SERVICE_UNAVAILABLE,
                  "This Hexmoot server has no page for browsers. Its host has to run scripts/build-web, and then host "
                  "the game again. This link will then work.");
}

static HmAfterAnswer answer_whole(const Exchange *exchange) {
    const HmHttpRequest *request = exchange->request;
    const HmWebUrl *url = &exchange->root->url;
    if (exchange->security == HM_SECURITY_PLAIN_REFUSED && exchange->root->has_certificate)
        return redirect_to_page(exchange);
    if (!hm_web_url_exists(url))
        return refuse(exchange, HTTP_STATUS_FORBIDDEN,
                      "This Hexmoot server does not let browsers in. Its host can, with --plain-http, --cert or "
                      "--public-url, or in the window's Host page.");
    if (exchange->security == HM_SECURITY_PLAIN_REFUSED)
        return refuse(exchange, HTTP_STATUS_FORBIDDEN,
                      "This Hexmoot server takes plain HTTP only from its own computer. Use the link that you were "
                      "sent. A proxy on another computer needs --plain-http.");
    if (request->parser.method != HTTP_GET && request->parser.method != HTTP_HEAD)
        return refuse(exchange, HTTP_STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are answered.");
    const char *target = hm_text_string(&request->target);
    char path[512];
    size_t length = strcspn(target, "?#");
    if (target[0] != '/') return refuse(exchange, HTTP_STATUS_BAD_REQUEST, "A request's path starts with /.");
    if (length >= sizeof path) return refuse(exchange, HTTP_STATUS_URI_TOO_LONG, "No file has so long a name.");
    snprintf(path, sizeof path, "%.*s", (int)length, target);
    return answer_path(exchange, path);
}

HmAfterAnswer hm_http_answer(HmWebRoot *root, const HmHttpRequest *request, HmSecurity security,
                             struct evbuffer *output) {
    const Exchange exchange = {root, request, security, output};
    switch (request->progress) {
    case HM_HTTP_COMPLETE: return answer_whole(&exchange);
    case HM_HTTP_INCOMPLETE: return refuse(&exchange, HTTP_STATUS_REQUEST_TIMEOUT, "The request came too slowly.");
    case HM_HTTP_TOO_LARGE:
        return refuse(&exchange, HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE, "A request has at most 32 KiB.");
    case HM_HTTP_HAS_BODY: return refuse(&exchange, HTTP_STATUS_PAYLOAD_TOO_LARGE, "No request here has a body.");
    default: return refuse(&exchange, HTTP_STATUS_BAD_REQUEST, "The request is malformed.");
    }
}
