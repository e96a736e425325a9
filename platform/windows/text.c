#include "platform/text.h"

#include <string.h>

#include "platform/process.h"
#include "windows/system.h"

typedef struct {
    uint32_t first, last;
} Range;

/* Joiners, marks of direction, selectors, and the parts of Hangul that join a syllable. */
static const Range UNSEEN[] = {{0x1160, 0x11FF}, {0x200B, 0x200F}, {0x202A, 0x202E},  {0x2060, 0x206F},
                               {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE01EF}};

/* East Asian scripts, and emoji. */
static const Range WIDE[] = {
    {0x1100, 0x115F},   {0x231A, 0x231B},   {0x2329, 0x232A},   {0x23E9, 0x23EC},   {0x23F0, 0x23F0},
    {0x23F3, 0x23F3},   {0x25FD, 0x25FE},   {0x2614, 0x2615},   {0x2648, 0x2653},   {0x267F, 0x267F},
    {0x2693, 0x2693},   {0x26A1, 0x26A1},   {0x26AA, 0x26AB},   {0x26BD, 0x26BE},   {0x26C4, 0x26C5},
    {0x26CE, 0x26CE},   {0x26D4, 0x26D4},   {0x26EA, 0x26EA},   {0x26F2, 0x26F3},   {0x26F5, 0x26F5},
    {0x26FA, 0x26FA},   {0x26FD, 0x26FD},   {0x2705, 0x2705},   {0x270A, 0x270B},   {0x2728, 0x2728},
    {0x274C, 0x274C},   {0x274E, 0x274E},   {0x2753, 0x2755},   {0x2757, 0x2757},   {0x2795, 0x2797},
    {0x27B0, 0x27B0},   {0x27BF, 0x27BF},   {0x2B1B, 0x2B1C},   {0x2B50, 0x2B50},   {0x2B55, 0x2B55},
    {0x2E80, 0x303E},   {0x3041, 0x3247},   {0x3250, 0x4DBF},   {0x4E00, 0xA4C6},   {0xA960, 0xA97C},
    {0xAC00, 0xD7A3},   {0xF900, 0xFAD9},   {0xFE10, 0xFE6B},   {0xFF01, 0xFF60},   {0xFFE0, 0xFFE6},
    {0x16FE0, 0x1B2FB}, {0x1F004, 0x1F004}, {0x1F0CF, 0x1F0CF}, {0x1F18E, 0x1F18E}, {0x1F191, 0x1F19A},
    {0x1F200, 0x1F320}, {0x1F32D, 0x1F335}, {0x1F337, 0x1F37C}, {0x1F37E, 0x1F393}, {0x1F3A0, 0x1F3CA},
    {0x1F3CF, 0x1F3D3}, {0x1F3E0, 0x1F3F0}, {0x1F3F4, 0x1F3F4}, {0x1F3F8, 0x1F43E}, {0x1F440, 0x1F440},
    {0x1F442, 0x1F4FC}, {0x1F4FF, 0x1F53D}, {0x1F54B, 0x1F54E}, {0x1F550, 0x1F567}, {0x1F57A, 0x1F57A},
    {0x1F595, 0x1F596}, {0x1F5A4, 0x1F5A4}, {0x1F5FB, 0x1F64F}, {0x1F680, 0x1F6C5}, {0x1F6CC, 0x1F6CC},
    {0x1F6D0, 0x1F6D2}, {0x1F6D5, 0x1F6DF}, {0x1F6EB, 0x1F6EC}, {0x1F6F4, 0x1F6FC}, {0x1F7E0, 0x1F7F0},
    {0x1F90C, 0x1F93A}, {0x1F93C, 0x1F945}, {0x1F947, 0x1F9FF}, {0x1FA70, 0x1FAF6}, {0x20000, 0x3FFFD}};

static bool is_among(uint32_t code, const Range *ranges, size_t count) {
    for (size_t i = 0; i < count && ranges[i].first <= code; i++)
        if (code <= ranges[i].last) return true;
    return false;
}

static bool is_combining(uint32_t code) {
    WORD type = 0;
    return code >= 0x300 && code <= 0xFFFF && GetStringTypeW(CT_CTYPE3, &(wchar_t){(wchar_t)code}, 1, &type) &&
           (type & C3_NONSPACING);
}

/* Windows has no wcwidth. */
int hm_character_columns(uint32_t code) {
    if (code >= ' ' && code <= '~') return 1;
    if (code == 0) return 0;
    if (code < 0xA0 || code == 0x2028 || code == 0x2029 || (code >= 0xD800 && code <= 0xDFFF) || code > 0x10FFFF)
        return -1;
    if (is_among(code, UNSEEN, ARRAYSIZE(UNSEEN)) || is_combining(code)) return 0;
    return is_among(code, WIDE, ARRAYSIZE(WIDE)) ? 2 : 1;
}

/* This C library has one locale for all threads, which is the C locale unless the program has chosen another. */
HmLocale *hm_locale_plain(void) {
    static char only;
    return (HmLocale *)&only;
}

HmLocale *hm_locale_use(HmLocale *locale) { return locale; }

static const uint64_t PRIME = (UINT64_C(1) << 61) - 1;

static uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c) {
    return (uint64_t)(((unsigned __int128)a * b + c) % PRIME);
}

/* Rabin and Karp's rolling hash. Its base is random, so that no text can be made to collide. */
static const char *find_by_hash(const char *bytes, size_t size, const char *wanted, size_t wanted_size) {
    uint64_t base = 0x9E3779B97F4A7C15U, target = 0, hash = 0, power = 1;
    hm_system_random(&base, sizeof base);
    for (size_t i = 0; i < wanted_size; i++) {
        target = multiply_add(target, base, (unsigned char)wanted[i]);
        hash = multiply_add(hash, base, (unsigned char)bytes[i]);
        power = multiply_add(power, base, 0);
    }
    for (const char *at = bytes;; at++) {
        if (hash == target && memcmp(at, wanted, wanted_size) == 0) return at;
        if (at + wanted_size == bytes + size) return NULL;
        hash = multiply_add(hash, base, (unsigned char)at[wanted_size]);
        hash = multiply_add(PRIME - power, (unsigned char)*at, hash);
    }
}

const char *hm_find_bytes(const char *bytes, size_t size, const char *wanted, size_t wanted_size) {
    enum { SHORT = 64 };
    if (wanted_size == 0) return bytes;
    if (wanted_size > size) return NULL;
    if (wanted_size > SHORT) return find_by_hash(bytes, size, wanted, wanted_size);
    const char *end = bytes + size - wanted_size + 1;
    for (const char *at = bytes; (at = memchr(at, wanted[0], (size_t)(end - at))); at++)
        if (memcmp(at, wanted, wanted_size) == 0) return at;
    return NULL;
}
