/* Splits a document into messages that Discord accepts. */
#ifndef HEXMOOT_MESSAGES_H
#define HEXMOOT_MESSAGES_H

#include "hexmoot/buffer.h"

/* In UTF-16 units, which is the strictest way to count. */
enum { HM_MESSAGE_LIMIT = 2000 };

/* Set `rest` to the document, and zero the rest. Free `text` at the end. */
typedef struct {
    const char *rest;
    bool in_fence; /* the last message ended within a code block that is too long for one */
    HmText text;
} HmMessages;

/* Puts the next message in `text`; false after the last. Messages part between lines where they can. Each has whole
 * code fences, and a heading stays with what follows it. */
bool hm_messages_next(HmMessages *messages);

#endif
