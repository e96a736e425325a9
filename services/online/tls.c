/* Makes, stores and pins the server's certificate. */
#include "online/tls.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>

#include "platform/file.h"
#include "private/output.h"

static bool fail(const char *what, HmError *error) {
    const char *reason = ERR_reason_error_string(ERR_get_error());
    ERR_clear_error();
    return hm_fail(error, HM_ERROR_SYSTEM, "cannot %s: %s", what, reason ? reason : "OpenSSL gives no reason");
}

/* It never expires: links last as long as their game. */
static bool sign(X509 *certificate, EVP_PKEY *key) {
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_set_version(certificate, X509_VERSION_3) && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
           X509_gmtime_adj(X509_getm_notBefore(certificate), 0) &&
           ASN1_TIME_set_string(X509_getm_notAfter(certificate), "99991231235959Z") &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const unsigned char *)"Hexmoot", -1, -1, 0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           X509_sign(certificate, key, EVP_sha256());
}

/* If another server makes one at the same moment, either will do. */
static bool make_identity(const char *path, const char *served, HmError *error) {
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    BIO *pem = BIO_new(BIO_s_secmem());
    bool ok = (key && certificate && pem && sign(certificate, key) && PEM_write_bio_X509(pem, certificate) &&
               PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL)) ||
              fail("make a certificate", error);
    char *bytes = NULL;
    long size = ok ? BIO_get_mem_data(pem, &bytes) : 0;
    HmOutputOptions options = {.is_private = true, .is_new = true, .owned_as = served};
    ok = ok && (hm_output_write(path, bytes, (size_t)size, options, error) || hm_fs_exists(path));
    BIO_free(pem);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return ok;
}

static bool take_fingerprint(const X509 *certificate, char fingerprint[HM_FINGERPRINT_DIGITS + 1]) {
    unsigned char digest[HM_FINGERPRINT_DIGITS / 2];
    if (!certificate || !X509_digest(certificate, EVP_sha256(), digest, NULL)) return false;
    hm_hexadecimal(digest, sizeof digest, fingerprint);
    return true;
}

static SSL_CTX *new_context(const SSL_METHOD *method, HmError *error) {
    SSL_CTX *context = SSL_CTX_new(method);
    if (context && SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION)) {
        SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
        SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
        SSL_CTX_set_num_tickets(context, 0);
        return context;
    }
    SSL_CTX_free(context);
    fail("set up TLS", error);
    return NULL;
}

static bool load_identity(SSL_CTX *context, const char *path, char *fingerprint, HmError *error) {
    hm_fs_make_private(path);
    if (SSL_CTX_use_certificate_file(context, path, SSL_FILETYPE_PEM) == 1 &&
        SSL_CTX_use_PrivateKey_file(context, path, SSL_FILETYPE_PEM) == 1 &&
        take_fingerprint(SSL_CTX_get0_certificate(context), fingerprint))
        return true;
    ERR_clear_error();
    return hm_refuse(error, "%s cannot be read, or is damaged: restore it, or remove it and send out new links", path);
}

SSL_CTX *hm_tls_server(const char *folder, const char *served, char fingerprint[HM_FINGERPRINT_DIGITS + 1],
                       HmError *error) {
    HmText text = {0};
    hm_text_format(&text, "%s/" HM_IDENTITY_FILE, folder);
    const char *path = hm_text_string(&text);
    bool exists = hm_fs_exists(path) || make_identity(path, served, error);
    SSL_CTX *context = exists ? new_context(TLS_server_method(), error) : NULL;
    if (context && !load_identity(context, path, fingerprint, error)) {
        SSL_CTX_free(context);
        context = NULL;
    }
    hm_text_free(&text);
    return context;
}

static bool check_readable(const char *path, HmError *error) {
    HmFileHandle file;
    if (!hm_fs_open(&file, path, HM_ACCESS_READ)) return hm_refuse(error, "cannot read %s: %s", path, strerror(errno));
    hm_fs_close(&file);
    return true;
}

static bool load_files(SSL_CTX *context, const char *certificate, const char *key, HmError *error) {
    SSL_CTX_set_default_passwd_cb_userdata(context, ""); /* or OpenSSL would ask at the terminal */
    if (!check_readable(certificate, error) || !check_readable(key, error)) return false;
    if (SSL_CTX_use_certificate_chain_file(context, certificate) != 1)
        return hm_refuse(error, "%s is not a certificate in PEM form, such as fullchain.pem", certificate);
    if (SSL_CTX_use_PrivateKey_file(context, key, SSL_FILETYPE_PEM) != 1 || SSL_CTX_check_private_key(context) != 1)
        return hm_refuse(error, "%s is not the key of %s, in PEM form and without a password", key, certificate);
    return true;
}

SSL_CTX *hm_tls_server_from_files(const char *certificate, const char *key, HmError *error) {
    SSL_CTX *context = new_context(TLS_server_method(), error);
    bool ok = context && load_files(context, certificate, key, error);
    ERR_clear_error();
    if (!ok) SSL_CTX_free(context);
    return ok ? context : NULL;
}

/* Takes the place of checking a chain. The handshake still proves that the server has the certificate's key. */
static int check_pin(X509_STORE_CTX *store, void *argument) {
    HmPin *pin = argument;
    char shown[HM_FINGERPRINT_DIGITS + 1];
    pin->differed = !take_fingerprint(X509_STORE_CTX_get0_cert(store), shown) || strcmp(shown, pin->fingerprint) != 0;
    if (pin->differed) X509_STORE_CTX_set_error(store, X509_V_ERR_CERT_REJECTED);
    return !pin->differed;
}

SSL_CTX *hm_tls_client(HmPin *pin, HmError *error) {
    SSL_CTX *context = new_context(TLS_client_method(), error);
    if (!context) return NULL;
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    SSL_CTX_set_cert_verify_callback(context, check_pin, pin);
    return context;
}
