/* What a browser does, by hand: HTTP and WebSocket frames, to a test's own server. It shares no code with the server.
 */
#ifndef TESTS_BROWSER_H
#define TESTS_BROWSER_H

#include <openssl/ssl.h>

#include "online/hosting.h"
#include "online/web_link.h"

typedef struct {
    HmWebUrl url;
    int socket;
    SSL *tls; /* NULL for plain HTTP */
} Browser;

/* Writes a stand-in for the page to ./page, which servers started from now on serve. */
void write_page(void);

/* A self-signed NAME.crt and NAME.key, for localhost and 127.0.0.1. */
void write_certificate(const char *name);

/* The part of a web link before its '#'. */
HmWebUrl page_url(const char *link);

/* For HTTPS, the server has to show the certificate that is in ./trusted.crt. */
Browser browser_open(const char *link);
void browser_close(Browser *browser);

/* A failure is ignored: the server may have hung up. */
void browser_send(const Browser *browser, const void *bytes, size_t size);
void browser_say(const Browser *browser, const char *format, ...) HM_PRINTF(2, 3);

/* Whether the server has hung up, with nothing more said. */
bool browser_is_closed(const Browser *browser);

/* It lasts until the next is read. */
typedef struct {
    int status;
    char head[2048];
    const char *body;
    size_t size;
} Response;

Response browser_response(const Browser *browser, bool has_body);

/* One GET of a name below the link's folder, on a connection of its own. Each header ends with CRLF. */
Response browser_get(const char *link, const char *name, const char *headers);

/* Asks for the WebSocket, from that origin: NULL for the page's own, and "" for none. Gives the status. */
int browser_upgrade(const Browser *browser, const char *origin);

enum { FRAME_MORE = 0, FRAME_TEXT = 1, FRAME_BINARY = 2, FRAME_CLOSE = 8, FRAME_PING = 9, FRAME_PONG = 10 };
enum { FRAME_FINAL = 0x80 };

void browser_add_frame(HmText *frames, int first_byte, const char *payload, size_t size);
void browser_send_frame(const Browser *browser, int first_byte, const char *payload, size_t size);

/* Appends its payload, and gives its kind; or -1 if the connection has ended. */
int browser_read_frame(const Browser *browser, HmText *payload);

#endif
