/* A harmful or unprintable character counts as the one that is shown in its place. */
#include "text/width.h"

#include "hexmoot/utf8.h"
#include "platform/text.h"

bool hm_code_is_harmful(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

int hm_code_width(uint32_t code) {
    int width = hm_code_is_harmful(code) ? 1 : hm_character_columns(code);
    return width < 0 ? 1 : width;
}

int hm_string_width(const char *text, size_t length) {
    int width = 0;
    for (const char *end = text + length; text < end;) width += hm_code_width(hm_utf8_next(&text, end));
    return width;
}
