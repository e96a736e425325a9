/* Decoding and tidying text. */
#include "hexmoot/utf8.h"

#include <string.h>

#include "private/strings.h"

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF };

static bool is_surrogate(uint32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

/* Returns the sequence's length, or 0 if it is not valid. */
static int decode(const unsigned char *at, size_t available, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = at[0];
    if (at[0] < 0x80) return 1;
    if (at[0] < 0xC0 || at[0] >= 0xF8) return 0;
    int length = 2 + (at[0] >= 0xE0) + (at[0] >= 0xF0);
    if ((size_t)length > available) return 0;
    *code = at[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | (at[i] & 0x3FU);
    }
    return *code >= smallest[length] && *code <= 0x10FFFF && !is_surrogate(*code) ? length : 0;
}

uint32_t hm_utf8_next(const char **at, const char *end) {
    uint32_t code;
    int length = decode((const unsigned char *)*at, (size_t)(end - *at), &code);
    *at += length ? length : 1;
    return length ? code : REPLACEMENT;
}

void hm_utf8_add(HmText *text, uint32_t code) {
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    char bytes[4];
    int length = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (int i = length - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead[length] | code);
    hm_text_append(text, bytes, (size_t)length);
}

bool hm_utf8_valid(const char *chars, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t code;
        int step = decode((const unsigned char *)chars + at, length - at, &code);
        if (!step) return false;
        at += (size_t)step;
    }
    return true;
}

/* Those that override the direction of writing count too. */
static bool is_control(uint32_t code) {
    return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* Copies printable ASCII, eight bytes at a time, and returns how many. */
static size_t copy_plain_words(char *to, const char *from, size_t length) {
    const uint64_t ones = 0x0101010101010101U, high_bits = ones << 7;
    size_t used = 0;
    for (uint64_t word; used + sizeof word <= length; used += sizeof word) {
        memcpy(&word, from + used, sizeof word);
        if ((word | (word + ones) | ~(word + ones * (0x80 - ' '))) & high_bits) break;
        memcpy(to + used, &word, sizeof word);
    }
    return used;
}

void hm_utf8_copy(char *to, size_t size, const char *from) {
    size_t used = copy_plain_words(to, from, strnlen(from, size - 1));
    from += used;
    while (*from) {
        if (*from >= ' ' && *from <= '~' && used + 1 < size) {
            to[used++] = *from++;
            continue;
        }
        uint32_t code;
        size_t length = (size_t)decode((const unsigned char *)from, strnlen(from, 4), &code);
        bool keep = length && !is_control(code);
        size_t written = keep ? length : 1;
        if (used + written >= size) break;
        memmove(to + used, keep ? from : "?", written);
        used += written;
        from += length ? length : 1;
    }
    to[used] = '\0';
}

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG, LATIN1 } Encoding;

static Encoding detect_encoding(const unsigned char *bytes, size_t length) {
    if (length >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]))) return UTF16_LITTLE;
    if (length >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]))) return UTF16_BIG;
    return hm_utf8_valid((const char *)bytes, length) ? UTF8 : LATIN1;
}

static uint32_t next_utf16_unit(const char **at, const char *end, Encoding encoding) {
    const unsigned char *bytes = (const unsigned char *)*at;
    if (end - *at < 2) {
        *at = end;
        return REPLACEMENT;
    }
    *at += 2;
    return encoding == UTF16_BIG ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

static uint32_t next_code(const char **at, const char *end, Encoding encoding) {
    if (encoding == UTF8) return hm_utf8_next(at, end);
    if (encoding == LATIN1) return (unsigned char)*(*at)++;
    uint32_t high = next_utf16_unit(at, end, encoding);
    if (!is_surrogate(high)) return high;
    const char *after = *at;
    uint32_t low = next_utf16_unit(&after, end, encoding);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return REPLACEMENT;
    *at = after;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* How many bytes are ASCII that needs no change, as nearly all of a script is. */
static size_t plain_run(const char *start, const char *end) {
    const char *at = start;
    while (at < end && (signed char)*at > 0 && *at != '\r') at++;
    return (size_t)(at - start);
}

void hm_utf8_from_file(HmText *text, const char *bytes, size_t length) {
    Encoding encoding = detect_encoding((const unsigned char *)bytes, length);
    const char *end = bytes + length;
    uint32_t previous = 0;
    hm_text_append(text, "", 0);
    for (const char *at = bytes; at < end;) {
        size_t run = (encoding == UTF8 || encoding == LATIN1) && previous != '\r' ? plain_run(at, end) : 0;
        if (run) {
            hm_text_append(text, at, run);
            at += run;
            continue;
        }
        bool first = at == bytes;
        uint32_t code = next_code(&at, end, encoding);
        bool skip = (first && code == BYTE_ORDER_MARK) || (code == '\n' && previous == '\r');
        previous = code;
        if (code == '\r') code = '\n';
        if (!skip) hm_utf8_add(text, code ? code : REPLACEMENT);
    }
}

bool hm_utf8_is_space(uint32_t code) {
    if (code < 0x80) return code == ' ' || (code >= '\t' && code <= '\r');
    return code == 0x85 || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 || code == 0x2029 ||
           code == 0x202F || code == 0x205F || code == 0x2060 || code == 0x3000 || code == BYTE_ORDER_MARK;
}

static const char *skip_while(const char *at, bool spaces) {
    while (*at) {
        const char *after = at;
        if (hm_utf8_is_space(hm_utf8_next(&after, at + strnlen(at, 4))) != spaces) break;
        at = after;
    }
    return at;
}

size_t hm_next_word(const char **at, const char **word) {
    *word = skip_while(*at, true);
    *at = skip_while(*word, false);
    return (size_t)(*at - *word);
}

void hm_tidy_words(HmText *text, const char *string) {
    const char *word;
    const char *gap = "";
    for (size_t length; (length = hm_next_word(&string, &word)) > 0; gap = " ") {
        hm_text_add(text, gap);
        hm_text_append(text, word, length);
    }
}

bool hm_word_is(const char *word, size_t length, const char *name) {
    return strlen(name) == length && hm_ncasecmp(word, name, length) == 0;
}
