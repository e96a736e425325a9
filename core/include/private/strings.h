/* What standard C lacks for strings. Letter case is folded in ASCII alone, so no locale changes a result. */
#ifndef HEXMOOT_PRIVATE_STRINGS_H
#define HEXMOOT_PRIVATE_STRINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As strcmp, strncmp and strstr, in any letter case. */
int hm_casecmp(const char *a, const char *b);
int hm_ncasecmp(const char *a, const char *b, size_t most);
const char *hm_casestr(const char *text, const char *part);

/* Ends `*rest` at the first of the separators, and moves it past that, or to NULL. Gives what it was. */
char *hm_split(char **rest, const char *separators);

/* The same, passing over empty parts. */
char *hm_next_token(char **rest, const char *separators);

/* As memchr, from the end. */
const char *hm_find_last_byte(const char *bytes, char wanted, size_t size);

/* As strcmp, but runs of digits compare as numbers: "rc9" is before "rc10". One that starts with 0 is a fraction. */
int hm_compare_numbered(const char *a, const char *b);

/* Reads decimal digits, and nothing else. */
bool hm_read_number(const char *text, size_t length, int64_t *number);

#endif
