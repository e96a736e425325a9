/* A bare connection to a test's own server: it sends any bytes, and keeps all that it receives, decrypted. Given a web
 * link it is a WebSocket, on which each line is a message. */
#ifndef TESTS_WIRE_H
#define TESTS_WIRE_H

#include <sys/socket.h>

#include "online/browser.h"
#include "online/tls.h"

typedef struct {
    HmLink link;
    HmPin pin;
    int socket;
    SSL *tls; /* NULL for a WebSocket */
    Browser browser;
    bool is_in_message;
    HmText received;
    size_t seen;
    json_int_t sender;
} Wire;

/* A plain socket to a port on loopback; and one that listens on a free port there. */
int loopback_connect(int port);
int loopback_listen(int *port);

/* The address has to be numeric. */
int address_connect(const HmAddress *to);

Wire *wire_open(const char *link);
void wire_close(Wire *wire);

/* Opens it, says hello, and reads the welcome and the first update. */
Wire *wire_join(const char *link);
void wire_greet(Wire *wire);

/* A failure is ignored: the server may have hung up. `say` formats, turns ' into ", and ends the line. */
void wire_send(Wire *wire, const char *bytes, size_t size);
void wire_say(Wire *wire, const char *format, ...) HM_PRINTF(2, 3);

/* The next message of that kind. */
json_t *wire_await(Wire *wire, const char *kind);

/* Reads the goodbye, sees that the server then closes, and gives the reason. It closes the wire. */
const char *wire_dropped(Wire *wire);

#endif
