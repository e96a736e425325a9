/* An invitation link as it is pasted, an address, or the URL of a page. Nothing is looked up or dialled. */
#include "online/web_link.h"

#include <string.h>

#include "fuzz/fuzz.h"

static bool is_same_address(const HmAddress *a, const HmAddress *b) {
    return strcmp(a->host, b->host) == 0 && a->port == b->port;
}

static bool read_address(const char *text) {
    HmAddress address, again;
    if (!FUZZ_TRY(hm_address_parse(text, &address, &fuzz_error))) return false;
    FUZZ_CHECK(hm_address_parse(hm_address_text(&address).text, &again, &fuzz_error));
    FUZZ_CHECK(is_same_address(&address, &again));
    return true;
}

static bool read_link(const char *text) {
    HmLink link, again;
    if (!FUZZ_TRY(hm_link_parse(text, &link, &fuzz_error))) return false;
    FUZZ_CHECK(hm_is_hexadecimal(link.game, HM_GAME_ID_DIGITS) && hm_is_hexadecimal(link.secret, HM_SECRET_DIGITS) &&
               hm_is_hexadecimal(link.fingerprint, HM_FINGERPRINT_DIGITS));
    HmText written = {0};
    hm_link_format(&link, &written);
    FUZZ_CHECK(hm_link_parse(written.chars, &again, &fuzz_error));
    FUZZ_CHECK(is_same_address(&link.address, &again.address) && strcmp(link.game, again.game) == 0 &&
               strcmp(link.secret, again.secret) == 0 && strcmp(link.fingerprint, again.fingerprint) == 0);
    hm_text_free(&written);
    return true;
}

static bool read_url(const char *text) {
    HmWebUrl url, again;
    if (!FUZZ_TRY(hm_web_url_parse(text, &url, &fuzz_error))) return false;
    HmWebUrlText written = hm_web_url_text(&url);
    FUZZ_CHECK(!strpbrk(written.text, "#?\"<> \r\n") && hm_web_url_parse(written.text, &again, &fuzz_error));
    FUZZ_CHECK(hm_web_url_same_origin(&url, &again) && strcmp(url.path, again.path) == 0);
    return true;
}

bool fuzz_link(const char *bytes, size_t size) {
    (void)size;
    bool is_address = read_address(bytes);
    bool is_url = read_url(bytes);
    return read_link(bytes) || is_address || is_url;
}
