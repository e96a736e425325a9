/* Writes one document as plain text, Markdown, BBCode or Discord's Markdown. Whatever it is given stays text: it never
 * becomes markup or a terminal's control code. */
#ifndef HEXMOOT_MARKUP_H
#define HEXMOOT_MARKUP_H

#include "hexmoot/panels.h"

typedef enum { HM_FORMAT_TEXT, HM_FORMAT_MARKDOWN, HM_FORMAT_BBCODE, HM_FORMAT_DISCORD, HM_FORMATS } HmFormat;

/* "text", "markdown", "bbcode" or "discord", in any letter case. */
bool hm_format_parse(const char *name, HmFormat *format, HmError *error);
const char *hm_format_extension(HmFormat format);

/* Set `format`, and zero the rest. */
typedef struct {
    HmFormat format;
    HmText text;
    bool in_list, in_code;
} HmMarkup;

/* Level 1 is the title. */
void hm_markup_heading(HmMarkup *markup, int level, const char *text);
void hm_markup_paragraph(HmMarkup *markup, const char *text);

/* An entry of a list: its text, in bold or italic, and then its value. */
void hm_markup_entry(HmMarkup *markup, const HmItem *item);

/* Cells row by row; the first row is the heading. */
void hm_markup_table(HmMarkup *markup, const HmItem *cells, int count, int columns);
void hm_markup_panels(HmMarkup *markup, const HmPanels *panels);

/* Closes what is open. */
bool hm_markup_finish(HmMarkup *markup, HmError *error);

/* An item that is only text. */
HmItem hm_item_of(const char *text);

#endif
