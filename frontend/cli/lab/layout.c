#include "cli/lab/layout.h"

#include <stdio.h>
#include <string.h>

#include "lab/experiment.h"
#include "text/width.h"

enum { LINE_WIDTH = 80, MOST_COLUMNS = HM_MOST_VARIANTS + 1 };

void hm_print_columns(HmText *rows) {
    int widths[MOST_COLUMNS] = {0};
    putchar('\n');
    for (int pass = 0; pass < 2; pass++) {
        int column = 0, gap = 0;
        for (const char *cell = hm_text_string(rows); *cell;) {
            int length = (int)strcspn(cell, "\t\n"), width = hm_string_width(cell, length);
            if (width > widths[column]) widths[column] = width;
            int spare = widths[column] - width;
            gap += 2 + (column > 0 ? spare : 0);
            if (pass > 0 && length > 0) printf("%*s%.*s", gap, "", length, cell);
            gap = (length > 0 ? 0 : gap) + (column > 0 ? 0 : spare);
            column++;
            cell += length + 1;
            if (*cell != '\n') continue;
            if (pass > 0) putchar('\n');
            column = gap = 0;
            cell++;
        }
    }
    hm_text_free(rows);
}

/* `mark` stands at the end of the first line's indent. */
static void print_marked(HmText *text, int indent, const char *mark) {
    int column = 0;
    for (const char *word = hm_text_string(text); *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " "), width = hm_string_width(word, length);
        if (column > 0 && column + 1 + width > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column > 0 ? 1 : indent;
        printf("%*s%.*s", gap, word == text->chars ? mark : "", length, word);
        column += gap + width;
        word += length;
    }
    if (column > 0) putchar('\n');
    hm_text_free(text);
}

void hm_print_wrapped(HmText *text, int indent) { print_marked(text, indent, ""); }

void hm_print_item(HmText *text) { print_marked(text, 4, "- "); }
