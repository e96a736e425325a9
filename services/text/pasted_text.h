/* Text that has been through a forum, a chat, a mail program or a phone's keyboard. These know no game. */
#ifndef HEXMOOT_PASTED_TEXT_H
#define HEXMOOT_PASTED_TEXT_H

#include "hexmoot/buffer.h"

/* Appends UTF-8 text with its entities and backslash escapes resolved, its invisible marks dropped, and ASCII for its
 * typographic and full-width characters. It keeps its lines. */
void hm_paste_decode(HmText *out, const char *text);

/* Steps through the lines of decoded text. Set `at`, and zero the rest. */
typedef struct {
    const char *at;         /* NULL after the last line */
    bool struck;            /* some of the line that was just read is struck out */
    const char *strike_end; /* of a strike that is open */
    bool has_unclosed_tag;  /* so no later strike is searched for its end */
    bool underscored;       /* emphasis by underscores is open */
} HmPasteReader;

/* Replaces `plain` with the next line, less its tags, emphasis, quotation marks, struck-out text and comment. A tag
 * that starts a new line or list entry becomes a line feed. A leading "#1" is kept. */
void hm_paste_next_line(HmPasteReader *reader, HmText *plain);

/* Cuts bullets, quotation marks, framing tags, numbering such as "1." and a comment off the ends of a line, decoded or
 * not. Gives what is left. */
char *hm_paste_trim(char *line);

/* The length of a leading "#1", after any bullets; or 0. */
size_t hm_paste_hash_number(const char *line);

/* The length of a first word that may be numbering, or may mean something: "1", "1.2", "a)", "iv.", "Order 3:". */
size_t hm_paste_label(const char *line);

/* Appends the line without the arrows, dashes and commas between its words. */
void hm_paste_drop_separators(HmText *out, const char *line);

#endif
