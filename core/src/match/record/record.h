/* The text of a game file: JSON Lines, each an object whose first member is its `kind`. Every line of a step but the
 * last ends with "more":true, so a step that was cut short can be told from a whole one. */
#ifndef HEXMOOT_MATCH_RECORD_RECORD_H
#define HEXMOOT_MATCH_RECORD_RECORD_H

#include <jansson.h>

#include "hexmoot/buffer.h"

enum { HM_FORMAT_VERSION = 1 };

/* A line's place in the record: `end` is past its line feed. */
typedef struct {
    size_t start, end;
} HmLine;

/* The first line that is not blank at or after `from`. */
bool hm_record_next(const HmText *record, size_t from, HmLine *line);

/* For messages: counts from 1. */
int hm_record_line_number(const HmText *record, size_t offset);

/* A new reference to an object that has a kind. */
json_t *hm_record_parse(const HmText *record, HmLine line, HmError *error);
const char *hm_line_kind(const json_t *line);

/* Without parsing, and so only for lines that are as this program wrote them. */
bool hm_record_line_is(const HmText *record, HmLine line, const char *kind);

/* Where the step that starts at `from` ends. */
size_t hm_record_step_end(const HmText *record, size_t from);

/* Drops what follows the last whole step, but nothing before `keep`. */
void hm_record_trim(HmText *record, size_t keep);
void hm_record_cut(HmText *record, size_t length);

/* Adds a line to the step that began at `step`, and gives its place. Takes over `line`; NULL means no memory. */
bool hm_record_add(HmText *record, size_t step, json_t *line, HmLine *place, HmError *error);

/* The checksum of the start of a record, kept so that each snapshot line reads only what is new. A zeroed one is ready.
 */
typedef struct {
    struct XXH3_state_s *state;
    size_t length;
} HmChecksum;

void hm_checksum_free(HmChecksum *checksum);

/* Ends the last line, and the step that began at `step`, with a checksum of all that comes before; and tests such a
 * line. `settled` moves on to `step`, since nothing before that can be taken back. */
bool hm_record_add_checksum(HmText *record, size_t step, HmChecksum *settled, HmError *error);
bool hm_record_is_intact(const HmText *record, HmLine last);

/* Any bytes as JSON: a string if they are text, or else {"base64": "..."}. Reading replaces `bytes`. */
json_t *hm_bytes_write(const char *bytes, size_t size);
bool hm_bytes_read(const json_t *json, HmText *bytes, HmError *error);

#endif
