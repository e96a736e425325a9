/* Draws the Markdown that a guide needs: headings, paragraphs, lists, tables, code, bold and italics. */
#ifndef HEXMOOT_MARKDOWN_H
#define HEXMOOT_MARKDOWN_H

#include "draw/canvas.h"

/* Sets the text at the top of the box, and cuts it off. Lines end with '\n'. */
void markdown_draw(Canvas *canvas, Box *box, const char *text);

/* Appends the paragraph that comes before any section, and says whether there is one. */
bool markdown_opening(const char *text, HmText *paragraph);
void markdown_draw_paragraph(Canvas *canvas, Box *box, Pen pen, const char *text);

#endif
