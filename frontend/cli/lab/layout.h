/* Tables and paragraphs on standard output. */
#ifndef HEXMOOT_CLI_LAYOUT_H
#define HEXMOOT_CLI_LAYOUT_H

#include "hexmoot/buffer.h"

/* Prints rows of cells that end in tabs, and empties `rows`. The first column is set to the left, the rest to the
 * right. */
void hm_print_columns(HmText *rows);

/* Prints a paragraph, if there is one, and empties `text`. */
void hm_print_wrapped(HmText *text, int indent);

/* The same, as an item of a list. */
void hm_print_item(HmText *text);

#endif
