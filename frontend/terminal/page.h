/* Text on its way to standard output. It is the only place that makes escape codes, and it makes none unless the output
 * is a terminal. Whatever is written to it stays text: control codes are replaced. */
#ifndef HEXMOOT_PAGE_H
#define HEXMOOT_PAGE_H

#include "hexmoot/rules.h"
#include "text/width.h"

typedef struct {
    HmColour colour, ground; /* 0: the terminal's own */
    bool bold, faint;
} HmInk;

#define HM_PLAIN ((HmInk){0})
#define HM_BOLD ((HmInk){.bold = true})
#define HM_FAINT ((HmInk){.faint = true})

/* Black or white, whichever can be read on `ground`. */
HmInk hm_ink_on(HmColour ground);

typedef struct {
    bool is_terminal; /* so lines are wrapped */
    bool coloured, true_colour;
    int width;
    int indent; /* of wrapped lines */

    HmText text;
    HmInk ink;
    int column;
} HmPage;

/* Looks at standard output, NO_COLOR, TERM, COLORTERM and COLUMNS. */
HmPage hm_page_open(void);

/* Finds the width again, for the window may have been resized. */
void hm_page_measure(HmPage *page);

/* Writes out what has gathered. Closing does too. */
void hm_page_flush(HmPage *page);
void hm_page_close(HmPage *page);

/* Prose, wrapped between words. It may hold line feeds. */
void hm_page_write(HmPage *page, HmInk ink, const char *text);
void hm_page_format(HmPage *page, HmInk ink, const char *format, ...) HM_PRINTF(3, 4);

/* Ends the line. `finish` does so only if there is something on it. */
void hm_page_break(HmPage *page);
void hm_page_finish_line(HmPage *page);

/* Goes on after `gap` spaces if `width` more columns fit on the line, and otherwise on a new one. */
void hm_page_make_room(HmPage *page, int gap, int width);

/* One character, without wrapping. */
void hm_page_put(HmPage *page, HmInk ink, uint32_t code);

/* Erases the line that is being written, and returns to its start. Only for a page that is coloured. */
void hm_page_erase_line(HmPage *page);

/* Wipes the screen, and what has scrolled off it. */
void hm_page_wipe(HmPage *page);

#endif
