/* The characters of pasted text: entities, escapes, and stand-ins for ASCII. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "text/pasted_text.h"

enum { BULLET = 0x2022 };

/* Codes from 0x82 to 0x97 come from a file that Windows saved as "ANSI". The overrides of direction, U+202D and U+202E,
 * are left in to be refused: they make text look other than it reads. */
static const struct {
    uint32_t first, last;
    const char *plain;
} STAND_INS[] = {
    {0x82, 0x82, "'"},      {0x84, 0x84, "\""},      {0x91, 0x92, "'"},        {0x93, 0x94, "\""},
    {0x96, 0x97, "-"},      {0xAB, 0xAB, "\""},      {0xAD, 0xAD, ""},         {0xB4, 0xB4, "'"},
    {0xBB, 0xBB, "\""},     {0x2BC, 0x2BC, "'"},     {0x34F, 0x34F, ""},       {0x61C, 0x61C, ""},
    {0x180E, 0x180E, ""},   {0x200B, 0x200F, ""},    {0x2010, 0x2015, "-"},    {0x2018, 0x201B, "'"},
    {0x201C, 0x201F, "\""}, {0x2026, 0x2026, "..."}, {0x202A, 0x202C, ""},     {0x2032, 0x2032, "'"},
    {0x2033, 0x2033, "\""}, {0x2039, 0x203A, "'"},   {0x2044, 0x2044, "/"},    {0x2060, 0x2069, ""},
    {0x20E3, 0x20E3, ""},   {0x2116, 0x2116, "No."}, {0x2192, 0x2192, "->"},   {0x21A6, 0x21A6, "->"},
    {0x21D2, 0x21D2, "->"}, {0x21E8, 0x21E8, "->"},  {0x2212, 0x2212, "-"},    {0x2500, 0x2501, "-"},
    {0x2794, 0x2794, "->"}, {0x2799, 0x27A4, "->"},  {0x27F6, 0x27F6, "->"},   {0x27F9, 0x27F9, "->"},
    {0x2800, 0x2800, " "},  {0x2B62, 0x2B62, "->"},  {0x2B95, 0x2B95, "->"},   {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},  {0x300C, 0x300F, "\""},  {0x3010, 0x3010, "["},    {0x3011, 0x3011, "]"},
    {0x3164, 0x3164, " "},  {0xF0E0, 0xF0E0, "->"},  {0xFE00, 0xFE0F, ""},     {0xFEFF, 0xFEFF, ""},
    {0xFFFC, 0xFFFC, ""},   {0x1F3FB, 0x1F3FF, ""},  {0x1F51F, 0x1F51F, "10"},
};

/* Circled numbers, shapes, stars, ticks and pointing hands. A cross is not here, since it may cancel its line. */
static const uint32_t BULLET_RANGES[][2] = {
    {0x2219, 0x2219}, {0x2460, 0x249B}, {0x25A0, 0x25FF},   {0x2605, 0x2606},   {0x2610, 0x2611},
    {0x26AA, 0x26AB}, {0x2705, 0x2705}, {0x2713, 0x2714},   {0x2776, 0x2793},   {0x2B50, 0x2B50},
    {0x30FB, 0x30FB}, {0xF0A7, 0xF0A7}, {0x1F449, 0x1F449}, {0x1F534, 0x1F539},
};

static const struct {
    const char *name;
    uint32_t code;
} ENTITIES[] = {
    {"amp", '&'},     {"lt", '<'},      {"gt", '>'},        {"quot", '"'},      {"apos", '\''}, {"nbsp", ' '},
    {"ensp", ' '},    {"emsp", ' '},    {"thinsp", ' '},    {"ndash", '-'},     {"mdash", '-'}, {"minus", '-'},
    {"lsquo", '\''},  {"rsquo", '\''},  {"ldquo", '"'},     {"rdquo", '"'},     {"laquo", '"'}, {"raquo", '"'},
    {"rarr", 0x2192}, {"bull", BULLET}, {"middot", BULLET}, {"hellip", 0x2026}, {"shy", 0xAD},  {"lrm", 0x200E},
    {"rlm", 0x200F},  {"zwnj", 0x200C}, {"zwj", 0x200D},
};

/* What follows an ampersand, up to its semicolon; 0 if that is no entity. */
static uint32_t entity_code(const char *name, size_t length) {
    for (int i = 0; i < HM_COUNT(ENTITIES); i++)
        if (hm_word_is(name, length, ENTITIES[i].name)) return ENTITIES[i].code;
    if (*name != '#') return 0;
    bool is_hex = tolower((unsigned char)name[1]) == 'x';
    char *end = NULL;
    unsigned long code = strtoul(name + 1 + is_hex, &end, is_hex ? 16 : 10);
    return end == name + length && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? (uint32_t)code : 0;
}

/* Text that was escaped twice has "&amp;gt;". */
static uint32_t next_character(const char **at, const char *end) {
    enum { LONGEST_ENTITY = 10 };
    uint32_t code = hm_utf8_next(at, end);
    if (code == '\\' && ispunct((unsigned char)**at)) code = hm_utf8_next(at, end);
    while (code == '&') {
        const char *semicolon = memchr(*at, ';', strnlen(*at, LONGEST_ENTITY));
        uint32_t named = semicolon ? entity_code(*at, (size_t)(semicolon - *at)) : 0;
        if (!named) break;
        code = named == '\n' ? ' ' : named;
        *at = semicolon + 1;
    }
    return code;
}

/* Full-width forms, and the mathematical alphabets that pass for bold and italic. */
static uint32_t unstyled(uint32_t code) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';
    if (code >= 0x1D400 && code <= 0x1D6A3) return (uint32_t)letters[(code - 0x1D400) % (sizeof letters - 1)];
    if (code >= 0x1D7CE && code <= 0x1D7FF) return '0' + (code - 0x1D7CE) % 10;
    for (int i = 0; i < HM_COUNT(BULLET_RANGES); i++)
        if (code >= BULLET_RANGES[i][0] && code <= BULLET_RANGES[i][1]) return BULLET;
    return code;
}

static void add_plain(HmText *out, uint32_t code) {
    for (int i = 0; i < HM_COUNT(STAND_INS) && code >= STAND_INS[i].first; i++) {
        if (code > STAND_INS[i].last) continue;
        hm_text_add(out, STAND_INS[i].plain);
        return;
    }
    if (code != '\n' && hm_utf8_is_space(code)) code = ' ';
    hm_utf8_add(out, code < 0x80 ? code : unstyled(code));
}

void hm_paste_decode(HmText *out, const char *text) {
    hm_text_add(out, "");
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        while (*text == '\n' || (*text >= ' ' && *text <= '~' && *text != '&' && *text != '\\')) text++;
        hm_text_append(out, start, (size_t)(text - start));
        if (text < end) add_plain(out, next_character(&text, end));
    }
}
