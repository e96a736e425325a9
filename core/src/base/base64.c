/* Base64. */
#include "private/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void hm_base64_write(const unsigned char *bytes, size_t size, HmText *text) {
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++) group[i] = digits[(bits >> (18 - 6 * i)) & 63];
        hm_text_append(text, group, 4);
    }
}

bool hm_base64_read(const char *text, HmText *bytes) {
    uint32_t bits = 0;
    for (int held = 0; *text && *text != '='; text++) {
        if (strchr(" \t\n", *text)) continue;
        const char *digit = strchr(digits, *text);
        if (!digit) return false;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        char byte = (char)(bits >> held);
        hm_text_append(bytes, &byte, 1);
    }
    return !text[strspn(text, "= \t\n")];
}
