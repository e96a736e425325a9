/* Writing users' text into HTML and SVG. */
#ifndef HEXMOOT_TEXT_HTML_H
#define HEXMOOT_TEXT_HTML_H

#include "hexmoot/buffer.h"

/* Appends `text`, escaped for an element's content, between two pieces of markup. */
void hm_html(HmText *page, const char *before, const char *text, const char *after);

#endif
