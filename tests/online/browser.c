#include "online/browser.h"

#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <stdarg.h>
#include <unistd.h>

#include "online/wire.h"

void write_page(void) {
    HmText script = {0};
    for (int i = 0; i < 4000; i++) hm_text_format(&script, "export const line%d = %d;\n", i, i);
    test_write("page/index.html", "<!doctype html><title>Stand-in</title>");
    test_write("page/scripts/main.js", script.chars);
    test_write("page/style.css", "p{}");
    test_write("page/engine.wasm", "");
    hm_text_free(&script);
    setenv("HEXMOOT_PAGE", test_path("page"), 1);
}

static FILE *create(const char *name, const char *suffix) {
    char path[64];
    snprintf(path, sizeof path, "%s%s", name, suffix);
    FILE *file = fopen(test_path(path), "we");
    ck_assert_ptr_nonnull(file);
    return file;
}

void write_certificate(const char *name) {
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    X509_NAME *subject = X509_get_subject_name(certificate);
    X509_EXTENSION *names = X509V3_EXT_conf_nid(NULL, NULL, NID_subject_alt_name, "DNS:localhost,IP:127.0.0.1");
    ck_assert(X509_set_version(certificate, X509_VERSION_3) && X509_gmtime_adj(X509_getm_notBefore(certificate), -60) &&
              X509_gmtime_adj(X509_getm_notAfter(certificate), 86400) &&
              X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC, (const unsigned char *)name, -1, -1, 0) &&
              X509_set_issuer_name(certificate, subject) && X509_add_ext(certificate, names, -1) &&
              X509_set_pubkey(certificate, key) && X509_sign(certificate, key, EVP_sha256()));
    FILE *public = create(name, ".crt"), *private = create(name, ".key");
    ck_assert(PEM_write_X509(public, certificate) && PEM_write_PrivateKey(private, key, NULL, NULL, 0, NULL, NULL));
    ck_assert(fclose(public) == 0 && fclose(private) == 0);
    X509_EXTENSION_free(names);
    X509_free(certificate);
    EVP_PKEY_free(key);
}

HmWebUrl page_url(const char *link) {
    HmWebUrlText text;
    HmWebUrl url;
    snprintf(text.text, sizeof text.text, "%.*s", (int)strcspn(link, "#"), link);
    ASSERT_OK(hm_web_url_parse(text.text, &url, &test_error));
    return url;
}

Browser browser_open(const char *link) {
    Browser browser = {page_url(link), -1, NULL};
    browser.socket = address_connect(&browser.url.address);
    if (!browser.url.is_secure) return browser;
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    ck_assert_int_eq(SSL_CTX_load_verify_file(context, test_path("trusted.crt")), 1);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    browser.tls = SSL_new(context);
    SSL_CTX_free(context);
    SSL_set_alpn_protos(browser.tls, (const unsigned char *)"\x08http/1.1", 9);
    ck_assert_msg(SSL_set_fd(browser.tls, browser.socket) == 1 && SSL_connect(browser.tls) == 1,
                  "the server's certificate is not the trusted one");
    return browser;
}

void browser_close(Browser *browser) {
    SSL_free(browser->tls);
    close(browser->socket);
}

void browser_send(const Browser *browser, const void *bytes, size_t size) {
    if (browser->tls)
        SSL_write(browser->tls, bytes, (int)size);
    else
        send(browser->socket, bytes, size, 0);
}

void browser_say(const Browser *browser, const char *format, ...) {
    char text[2048];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    ck_assert_int_lt(length, sizeof text);
    browser_send(browser, text, (size_t)length);
}

static bool receive(const Browser *browser, void *bytes, size_t size) {
    for (char *at = bytes; size;) {
        ssize_t got = browser->tls ? SSL_read(browser->tls, at, (int)size) : read(browser->socket, at, size);
        if (got <= 0) return false;
        at += got;
        size -= (size_t)got;
    }
    return true;
}

static bool receive_text(const Browser *browser, HmText *text, size_t size) {
    char chunk[4096];
    for (size_t part; (part = size < sizeof chunk ? size : sizeof chunk); size -= part) {
        if (!receive(browser, chunk, part)) return false;
        hm_text_append(text, chunk, part);
    }
    return true;
}

bool browser_is_closed(const Browser *browser) { return !receive(browser, &(char){0}, 1); }

Response browser_response(const Browser *browser, bool has_body) {
    static HmText body;
    Response response = {0};
    size_t length = 0;
    while (!strstr(response.head, "\r\n\r\n") && length < sizeof response.head - 1 &&
           receive(browser, &response.head[length], 1))
        length++;
    ck_assert_msg(strncmp(response.head, "HTTP/1.1 ", 9) == 0 && strstr(response.head, "\r\n\r\n"), "no answer: %s",
                  response.head);
    response.status = (int)strtol(response.head + 9, NULL, 10);
    const char *size = strstr(response.head, "Content-Length: ");
    hm_text_clear(&body);
    if (size && has_body) ck_assert(receive_text(browser, &body, strtoul(strchr(size, ' '), NULL, 10)));
    response.body = hm_text_string(&body);
    response.size = body.length;
    return response;
}

Response browser_get(const char *link, const char *name, const char *headers) {
    Browser browser = browser_open(link);
    browser_say(&browser, "GET %s%s HTTP/1.1\r\nHost: %s\r\n%s\r\n", browser.url.path, name,
                hm_address_text(&browser.url.address).text, headers);
    Response response = browser_response(&browser, true);
    browser_close(&browser);
    return response;
}

/* The key and its answer are the example in RFC 6455. */
int browser_upgrade(const Browser *browser, const char *origin) {
    HmAddressText host = hm_address_text(&browser->url.address);
    HmText header = {0};
    if (!origin) hm_text_format(&header, "Origin: %s://%s\r\n", browser->tls ? "https" : "http", host.text);
    if (origin && origin[0]) hm_text_format(&header, "Origin: %s\r\n", origin);
    browser_say(browser,
                "GET %ssocket HTTP/1.1\r\nHost: %s\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n%s"
                "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n",
                browser->url.path, host.text, hm_text_string(&header));
    hm_text_free(&header);
    Response response = browser_response(browser, true);
    if (response.status == 101) ASSERT_CONTAINS(response.head, ": s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n");
    return response.status;
}

void browser_add_frame(HmText *frames, int first_byte, const char *payload, size_t size) {
    static const char mask[] = "mask";
    int length_bytes = size < 126 ? 0 : size <= UINT16_MAX ? 2 : 8;
    char head[10] = {(char)first_byte, (char)(0x80 | (length_bytes == 8 ? 127 : length_bytes ? 126 : size))};
    for (int i = 0; i < length_bytes; i++) head[2 + i] = (char)((uint64_t)size >> 8 * (length_bytes - 1 - i));
    hm_text_append(frames, head, 2 + (size_t)length_bytes);
    hm_text_add(frames, mask);
    for (size_t i = 0; i < size; i++) hm_text_append(frames, &(char){(char)(payload[i] ^ mask[i % 4])}, 1);
}

void browser_send_frame(const Browser *browser, int first_byte, const char *payload, size_t size) {
    HmText frame = {0};
    browser_add_frame(&frame, first_byte, payload, size);
    browser_send(browser, frame.chars, frame.length);
    hm_text_free(&frame);
}

int browser_read_frame(const Browser *browser, HmText *payload) {
    unsigned char head[2], byte;
    if (!receive(browser, head, sizeof head)) return -1;
    ck_assert_msg((head[0] & 0xf0) == FRAME_FINAL && head[1] < 0x80, "a frame is split, or masked");
    size_t size = head[1] < 126 ? head[1] : 0;
    for (int i = head[1] == 127 ? 8 : head[1] == 126 ? 2 : 0; i > 0; i--) {
        if (!receive(browser, &byte, 1)) return -1;
        size = size << 8 | byte;
    }
    return receive_text(browser, payload, size) ? head[0] & 15 : -1;
}
