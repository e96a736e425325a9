/* A certificate that browsers trust, from the host's own files. Hexmoot's clients name neither a server nor a protocol
 * in their handshake, and go on getting the one that they have pinned. */
#ifndef HEXMOOT_ONLINE_SERVER_CERTIFICATE_H
#define HEXMOOT_ONLINE_SERVER_CERTIFICATE_H

#include "online/server/room.h"
#include "online/tls.h"

/* Zeroed, there is none. */
typedef struct {
    const HmServerContext *server;
    SSL_CTX *tls;
    uint64_t stamps[2]; /* of the two files, when they were last read */
} HmCertificate;

/* Reads the files that the server's options name, and has `pinned` hand browsers over. Files that change are read again
 * at the next handshake; if that fails, it is reported and the old certificate stays. */
bool hm_certificate_open(HmCertificate *certificate, const HmServerContext *server, SSL_CTX *pinned, HmError *error);
void hm_certificate_close(HmCertificate *certificate);

#endif
