/* A message takes as many whole blocks as fit. Only a block that is too long for any message is cut. */
#include "referee/messages.h"

#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"

static const char FENCE[] = "```\n";
enum { FENCE_LENGTH = sizeof FENCE - 1 };

static bool is_fence(const char *line) { return strncmp(line, FENCE, FENCE_LENGTH) == 0; }

static const char *after_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* A line or a code block, with the headings and blank lines before it. */
static const char *after_block(const char *at, bool in_fence) {
    while (!in_fence && (*at == '#' || *at == '\n')) at = after_line(at);
    if (!in_fence && !is_fence(at)) return after_line(at);
    if (!in_fence) at = after_line(at);
    while (*at && !is_fence(at)) at = after_line(at);
    return after_line(at);
}

static const char *after_units(const char *at, int units) {
    while (*at) {
        const char *next = at;
        units -= hm_utf8_next(&next, at + strnlen(at, 4)) > 0xFFFF ? 2 : 1;
        if (units < 0) break;
        at = next;
    }
    return at;
}

/* After a line or else a word, unless that would waste half of the message; and never within an escape. */
static const char *cut_before(const char *start, const char *limit) {
    const char *half = start + (limit - start) / 2;
    for (const char *mark = "\n "; *mark; mark++) {
        const char *found = hm_find_last_byte(half, *mark, (size_t)(limit - half));
        if (found) return found + 1;
    }
    const char *escapes = limit;
    while (escapes > start && escapes[-1] == '\\') escapes--;
    return limit - (limit - escapes) % 2;
}

bool hm_messages_next(HmMessages *messages) {
    const char *start = messages->rest + strspn(messages->rest, "\n");
    if (!*start) return false;
    const char *limit = after_units(start, HM_MESSAGE_LIMIT - 2 * FENCE_LENGTH - 1);
    const char *end = start;
    for (const char *next; *end && (next = after_block(end, messages->in_fence && end == start)) <= limit;) end = next;
    if (end == start) end = cut_before(start, limit);

    hm_text_clear(&messages->text);
    if (messages->in_fence) hm_text_add(&messages->text, FENCE);
    hm_text_append(&messages->text, start, (size_t)(end - start));
    if (end[-1] != '\n') hm_text_add(&messages->text, "\n");
    for (const char *line = start; line < end; line = after_line(line)) messages->in_fence ^= is_fence(line);
    if (messages->in_fence) hm_text_add(&messages->text, FENCE);
    if (messages->in_fence && is_fence(end)) {
        end += FENCE_LENGTH;
        messages->in_fence = false;
    }
    messages->rest = end;
    return !messages->text.failed;
}
