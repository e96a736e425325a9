/* Reads and writes addresses and links. */
#include "online/link.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"

#define SCHEME "hexmoot://"
#define HEX_DIGITS "0123456789abcdef"
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"

void hm_hexadecimal(const unsigned char *bytes, size_t count, char *digits) {
    for (size_t i = 0; i < count; i++) {
        digits[2 * i] = HEX_DIGITS[bytes[i] >> 4];
        digits[2 * i + 1] = HEX_DIGITS[bytes[i] & 15];
    }
    digits[2 * count] = '\0';
}

bool hm_is_hexadecimal(const char *text, size_t digits) { return strspn(text, HEX_DIGITS) == digits && !text[digits]; }

static bool read_port(const char *text, int *port, HmError *error) {
    size_t digits = strspn(text, "0123456789");
    long number = digits >= 1 && digits <= 5 && !text[digits] ? strtol(text, NULL, 10) : -1;
    if (number < 0 || number > UINT16_MAX) return hm_refuse(error, "a port is a number from 0 to 65535");
    *port = (int)number;
    return true;
}

bool hm_address_parse(const char *text, HmAddress *address, HmError *error) {
    *address = (HmAddress){0};
    bool bracketed = text[0] == '[';
    const char *host = text + bracketed;
    size_t length = strspn(host, bracketed ? HOST_LETTERS ":%" : HOST_LETTERS);
    bool closed = !bracketed || host[length] == ']';
    const char *rest = host + length + (bracketed && closed);
    if (!length || length >= sizeof address->host || !closed || (*rest && *rest != ':'))
        return hm_refuse(error, "an address is HOST:PORT, such as 127.0.0.1:7755 or [::1]:7755");
    memcpy(address->host, host, length);
    return !*rest || read_port(rest + 1, &address->port, error);
}

HmAddressText hm_address_text(const HmAddress *address) {
    HmAddressText text;
    bool bracketed = strchr(address->host, ':');
    snprintf(text.text, sizeof text.text, "%s%s%s:%d", bracketed ? "[" : "", address->host, bracketed ? "]" : "",
             address->port);
    return text;
}

bool hm_address_is_everywhere(const HmAddress *address) {
    return strcmp(address->host, "0.0.0.0") == 0 || strcmp(address->host, "::") == 0;
}

bool hm_address_is_loopback(const HmAddress *address) {
    const char *host = address->host;
    if (strcmp(host, "::1") == 0 || hm_casecmp(host, "localhost") == 0) return true;
    if (strncmp(host, "::ffff:", 7) == 0) host += 7;
    return strncmp(host, "127.", 4) == 0 && !host[strspn(host, "0123456789.")];
}

void hm_link_format(const HmLink *link, HmText *text) {
    hm_text_format(text, SCHEME "%s/%s/%s/%s", hm_address_text(&link->address).text, link->game, link->secret,
                   link->fingerprint);
}

/* Lower case, and without spaces, except one that ends the last part once that is whole. */
static void squeeze(const char *text, char squeezed[HM_LONGEST_LINK]) {
    size_t length = 0;
    size_t part = 0;
    for (const char *end = text + strnlen(text, 4 * HM_LONGEST_LINK); text < end && length < HM_LONGEST_LINK - 1;) {
        uint32_t code = hm_utf8_next(&text, end);
        if (hm_utf8_is_space(code) && part != HM_FINGERPRINT_DIGITS) continue;
        squeezed[length++] = code < 128 ? (char)tolower((int)code) : '?';
        part = code == '/' ? 0 : part + 1;
    }
    squeezed[length] = '\0';
}

static bool read_part(const char *part, const char *name, size_t digits, char *to, HmError *error) {
    size_t found = part ? strspn(part, HEX_DIGITS) : 0;
    bool is_last = digits == HM_FINGERPRINT_DIGITS;
    if (!part || found != digits || (is_last ? isalnum((unsigned char)part[found]) : part[found]))
        return hm_refuse(error, "the link is cut short or damaged: its %s should be %zu of 0-9 and a-f. Copy all of it",
                         name, digits);
    memcpy(to, part, digits);
    return true;
}

bool hm_holds_web_link(const char *text) {
    for (; (text = strchr(text, '#')); text++) {
        const char *end = text + 1 + strspn(text + 1, HEX_DIGITS "ABCDEF");
        if (end == text + 1 + HM_GAME_ID_DIGITS && *end == '/' &&
            strspn(end + 1, HEX_DIGITS "ABCDEF") == HM_SECRET_DIGITS)
            return true;
    }
    return false;
}

bool hm_link_parse(const char *text, HmLink *link, HmError *error) {
    *link = (HmLink){0};
    const char *start = hm_casestr(text, SCHEME);
    if (!start && hm_holds_web_link(text))
        return hm_refuse(error, "that link is for a web browser: open it in one. To play in this program, ask the host "
                                "for the seat's other link, which starts with " SCHEME);
    if (!start) return hm_refuse(error, "that is not an invitation link: one starts with " SCHEME);
    char squeezed[HM_LONGEST_LINK];
    squeeze(start + strlen(SCHEME), squeezed);
    char *rest = squeezed;
    if (!hm_address_parse(hm_split(&rest, "/"), &link->address, error))
        return hm_error_prefix(error, "the link's address is damaged: ");
    if (!link->address.port) return hm_refuse(error, "the link's address has no port");
    return read_part(hm_split(&rest, "/"), "game", HM_GAME_ID_DIGITS, link->game, error) &&
           read_part(hm_split(&rest, "/"), "secret", HM_SECRET_DIGITS, link->secret, error) &&
           read_part(rest, "fingerprint", HM_FINGERPRINT_DIGITS, link->fingerprint, error);
}
