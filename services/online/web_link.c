/* Reads and writes the URL of a server's page. */
#include "online/web_link.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "private/strings.h"

#define PATH_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_~%/"

static const char *scheme_of(const HmWebUrl *url) { return url->is_secure ? "https://" : "http://"; }

static int usual_port(const HmWebUrl *url) { return url->is_secure ? 443 : 80; }

static bool read_address(const char *text, size_t length, HmWebUrl *url, HmError *error) {
    HmAddressText lower = {0};
    for (size_t i = 0; i < length && length < sizeof lower.text; i++)
        lower.text[i] = (char)tolower((unsigned char)text[i]);
    if (!hm_address_parse(lower.text, &url->address, error)) return false;
    if (!url->address.port) url->address.port = usual_port(url);
    return true;
}

static bool read_path(const char *path, HmWebUrl *url, HmError *error) {
    size_t length = strspn(path, PATH_LETTERS);
    if (path[length] || strstr(path, "//") || strstr(path, "/."))
        return hm_refuse(error, "a URL's folder is names of letters, digits and - _ . ~ %%, with one / between them");
    if (length && path[length - 1] == '/') length--;
    if (length + 2 > sizeof url->path)
        return hm_refuse(error, "a URL's folder has at most %zu letters", sizeof url->path - 2);
    snprintf(url->path, sizeof url->path, "%.*s/", (int)length, path);
    return true;
}

bool hm_web_url_parse(const char *text, HmWebUrl *url, HmError *error) {
    HmWebUrl read = {.is_secure = hm_ncasecmp(text, "https", 5) == 0};
    size_t scheme = strlen(scheme_of(&read));
    if (hm_ncasecmp(text, scheme_of(&read), scheme) != 0)
        return hm_refuse(error, "a URL starts with https:// or http://, as in https://example.org/hexmoot/");
    size_t length = strcspn(text + scheme, "/");
    if (!read_address(text + scheme, length, &read, error) || !read_path(text + scheme + length, &read, error))
        return false;
    *url = read;
    return true;
}

HmWebUrlText hm_web_url_text(const HmWebUrl *url) {
    HmWebUrlText text = {0};
    if (!hm_web_url_exists(url)) return text;
    HmAddressText address = hm_address_text(&url->address);
    if (url->address.port == usual_port(url)) *strrchr(address.text, ':') = '\0';
    snprintf(text.text, sizeof text.text, "%s%s%s", scheme_of(url), address.text, url->path);
    return text;
}

bool hm_web_url_same_origin(const HmWebUrl *a, const HmWebUrl *b) {
    return a->is_secure == b->is_secure && a->address.port == b->address.port &&
           hm_casecmp(a->address.host, b->address.host) == 0;
}

void hm_web_link_format(const HmWebUrl *url, const HmLink *link, HmText *text) {
    hm_text_format(text, "%s#%s/%s", hm_web_url_text(url).text, link->game, link->secret);
}
