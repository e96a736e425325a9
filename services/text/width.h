/* Text in columns of one width, as in a terminal or a block of code. */
#ifndef HEXMOOT_TEXT_WIDTH_H
#define HEXMOOT_TEXT_WIDTH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Control codes, and those that turn the direction of the text around them. */
bool hm_code_is_harmful(uint32_t code);

/* The columns that a character takes: 0, 1 or 2. */
int hm_code_width(uint32_t code);
int hm_string_width(const char *text, size_t length);

#endif
