/* TLS 1.3 without an authority: a server signs its own certificate, and a client knows its fingerprint. */
#ifndef HEXMOOT_ONLINE_TLS_H
#define HEXMOOT_ONLINE_TLS_H

#include <openssl/ssl.h>

#include "online/link.h"

#define HM_IDENTITY_FILE "server.hexmoot.pem"

/* Reads the key and certificate from that file in `folder`, having made it if it was not there: for the owner of
 * `served`, which is the game or the folder of games. */
SSL_CTX *hm_tls_server(const char *folder, const char *served, char fingerprint[HM_FINGERPRINT_DIGITS + 1],
                       HmError *error);

/* From PEM files: a certificate followed by its chain, and its key. */
SSL_CTX *hm_tls_server_from_files(const char *certificate, const char *key, HmError *error);

typedef struct {
    const char *fingerprint;
    bool differed; /* a server has shown another certificate */
} HmPin;

/* Every handshake fails unless the server has the pinned certificate. The pin has to outlive the context. */
SSL_CTX *hm_tls_client(HmPin *pin, HmError *error);

#endif
