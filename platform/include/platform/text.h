/* What the system knows of text. */
#ifndef HEXMOOT_PLATFORM_TEXT_H
#define HEXMOOT_PLATFORM_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* How many of a terminal's columns a character takes: 0, 1 or 2; or -1 if it cannot be printed. */
int hm_character_columns(uint32_t code);

typedef struct HmLocale HmLocale;

/* The C locale, which is kept for good. NULL if memory has run out. */
HmLocale *hm_locale_plain(void);

/* For the calling thread alone, whatever the program has chosen. Gives the one to go back to. */
HmLocale *hm_locale_use(HmLocale *locale);

/* The first place of `wanted` in `bytes`, or NULL. The time is linear. */
const char *hm_find_bytes(const char *bytes, size_t size, const char *wanted, size_t wanted_size);

#endif
