/* Loads, renews and offers the certificate for browsers. */
#include "online/server/certificate.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>

#include "platform/path.h"

/* Whether either file has changed. */
static bool take_stamps(HmCertificate *certificate) {
    const HmWebOptions *options = &certificate->server->options.web;
    const char *paths[] = {options->certificate, options->key};
    bool has_changed = false;
    for (int i = 0; i < HM_COUNT(paths); i++) {
        HmFileFacts facts;
        uint64_t stamp = hm_fs_facts(paths[i], &facts) ? facts.stamp : 0;
        has_changed |= stamp != certificate->stamps[i];
        certificate->stamps[i] = stamp;
    }
    return has_changed;
}

/* These are only reported: the host may know better, and native players are not affected. */
static void report_doubts(const HmCertificate *certificate) {
    const HmServerContext *server = certificate->server;
    const char *path = server->options.web.certificate, *host = server->endpoint.web.address.host;
    X509 *leaf = SSL_CTX_get0_certificate(certificate->tls);
    if (X509_check_host(leaf, host, 0, 0, NULL) != 1 && X509_check_ip_asc(leaf, host, 0) != 1)
        hm_server_log(server, true, "%s is not for %s, so browsers will refuse it: give its name with --address", path,
                      host);
    if (X509_cmp_current_time(X509_get0_notAfter(leaf)) < 0)
        hm_server_log(server, true, "%s has expired, so browsers will refuse it: renew it", path);
    ERR_clear_error();
}

static bool load(HmCertificate *certificate, HmError *error) {
    const HmWebOptions *options = &certificate->server->options.web;
    SSL_CTX *tls = hm_tls_server_from_files(options->certificate, options->key, error);
    if (!tls) return false;
    SSL_CTX_free(certificate->tls);
    certificate->tls = tls;
    report_doubts(certificate);
    return true;
}

static void renew(HmCertificate *certificate) {
    HmError error;
    if (load(certificate, &error))
        hm_server_log(certificate->server, false, "the renewed certificate is in use");
    else
        hm_server_log(certificate->server, true, "the old certificate stays in use: %s", error.message);
}

static bool has_extension(SSL *tls, unsigned type) {
    const unsigned char *bytes;
    size_t size;
    return SSL_client_hello_get0_ext(tls, type, &bytes, &size);
}

static int on_client_hello(SSL *tls, int *alert, void *self) {
    HmCertificate *certificate = self;
    if (!has_extension(tls, TLSEXT_TYPE_server_name) &&
        !has_extension(tls, TLSEXT_TYPE_application_layer_protocol_negotiation))
        return SSL_CLIENT_HELLO_SUCCESS;
    if (take_stamps(certificate)) renew(certificate);
    *alert = SSL_AD_INTERNAL_ERROR;
    return SSL_set_SSL_CTX(tls, certificate->tls) ? SSL_CLIENT_HELLO_SUCCESS : SSL_CLIENT_HELLO_ERROR;
}

bool hm_certificate_open(HmCertificate *certificate, const HmServerContext *server, SSL_CTX *pinned, HmError *error) {
    certificate->server = server;
    take_stamps(certificate);
    if (!load(certificate, error)) return false;
    SSL_CTX_set_client_hello_cb(pinned, on_client_hello, certificate);
    return true;
}

void hm_certificate_close(HmCertificate *certificate) { SSL_CTX_free(certificate->tls); }
