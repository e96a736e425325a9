/* What the system knows of text. */
#ifndef HEXMOOT_PLATFORM_TEXT_H
#define HEXMOOT_PLATFORM_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* How many of a terminal's columns a character takes: 0, 1 or 2; or -1 if it cannot be printed. */
int hm_character_columns(uint32_t code);

/* Puts the calling thread in the C locale, whatever the program has chosen, until the result is given back. */
void *hm_locale_enter_plain(void);
void hm_locale_leave(void *before);

/* The first place of `wanted` in `bytes`, or NULL. The time is linear. */
const char *hm_find_bytes(const char *bytes, size_t size, const char *wanted, size_t wanted_size);

#endif
