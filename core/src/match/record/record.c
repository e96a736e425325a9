/* The text of a game file: lines, steps and checksums. */
#include "match/record/record.h"

#include <assert.h>
#include <string.h>
#include <xxhash.h>

#include "hexmoot/json.h"
#include "hexmoot/limits.h"
#include "private/json_read.h"
#include "private/strings.h"
#include "store/values.h"

#define LENGTH(literal) (sizeof(literal) - 1)
#define BOM "\xEF\xBB\xBF"
#define KIND "{\"kind\":\""
#define MORE ",\"more\":true}"
#define CHECK ",\"check\":\""
#define CHECK_END "\"}"

enum { HASH_DIGITS = sizeof(HmHashText) - 1 };

static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/* Where the text before `end` stops, less blanks. */
static size_t text_end(const HmText *record, size_t start, size_t end) {
    while (end > start && is_blank(record->chars[end - 1])) end--;
    return end;
}

bool hm_record_next(const HmText *record, size_t from, HmLine *line) {
    if (from == 0 && strncmp(hm_text_string(record), BOM, LENGTH(BOM)) == 0) from = LENGTH(BOM);
    while (from < record->length && is_blank(record->chars[from])) from++;
    if (from >= record->length) return false;
    const char *feed = memchr(record->chars + from, '\n', record->length - from);
    *line = (HmLine){from, feed ? (size_t)(feed - record->chars) + 1 : record->length};
    return true;
}

int hm_record_line_number(const HmText *record, size_t offset) {
    int number = 1;
    for (size_t i = 0; i < offset; i++) number += record->chars[i] == '\n';
    return number;
}

const char *hm_line_kind(const json_t *line) { return hm_json_text(json_object_get(line, "kind")); }

json_t *hm_record_parse(const HmText *record, HmLine line, HmError *error) {
    json_error_t problem;
    json_t *json = hm_json_parse(record->chars + line.start, line.end - line.start, JSON_ALLOW_NUL, &problem);
    if (hm_line_kind(json)) return json;
    if (!json && json_error_code(&problem) == json_error_out_of_memory)
        hm_out_of_memory(error);
    else
        hm_refuse(error, "the line is damaged: %s", json ? "it does not say what kind it is" : problem.text);
    json_decref(json);
    return NULL;
}

bool hm_record_line_is(const HmText *record, HmLine line, const char *kind) {
    const char *at = record->chars + line.start;
    size_t length = strlen(kind);
    return line.end - line.start > LENGTH(KIND) + length && memcmp(at, KIND, LENGTH(KIND)) == 0 &&
           memcmp(at + LENGTH(KIND), kind, length) == 0 && at[LENGTH(KIND) + length] == '"';
}

static bool step_goes_on(const HmText *record, HmLine line) {
    size_t end = text_end(record, line.start, line.end);
    return end - line.start > LENGTH(MORE) && memcmp(record->chars + end - LENGTH(MORE), MORE, LENGTH(MORE)) == 0;
}

size_t hm_record_step_end(const HmText *record, size_t from) {
    HmLine place = {from, from};
    while (hm_record_next(record, place.end, &place))
        if (!step_goes_on(record, place)) break;
    return place.end;
}

void hm_record_cut(HmText *record, size_t length) {
    record->length = length;
    record->failed = false;
    if (record->chars) record->chars[length] = '\0';
}

/* An editor may drop the last line feed, so a line is torn only if it is not whole JSON either. */
static bool is_torn(const HmText *record, HmLine line) {
    if (record->chars[line.end - 1] == '\n') return false;
    HmError error = {0};
    json_t *json = hm_record_parse(record, line, &error);
    bool torn = !json && error.kind == HM_ERROR_INPUT;
    json_decref(json);
    return torn;
}

void hm_record_trim(HmText *record, size_t keep) {
    for (size_t end; (end = text_end(record, keep, record->length)) > keep;) {
        const char *feed = hm_find_last_byte(record->chars + keep, '\n', end - keep);
        HmLine last = {0};
        if (!hm_record_next(record, feed ? (size_t)(feed - record->chars) + 1 : keep, &last)) return;
        if (!step_goes_on(record, last) && !is_torn(record, last)) return;
        hm_record_cut(record, last.start);
    }
}

static void reopen_last_line(HmText *record) { record->length -= LENGTH("}\n"); }

bool hm_record_add(HmText *record, size_t step, json_t *line, HmLine *place, HmError *error) {
    if (record->length > step) {
        reopen_last_line(record);
        hm_text_add(record, MORE "\n");
    } else if (step && record->chars[step - 1] != '\n') {
        hm_text_add(record, "\n");
    }
    place->start = record->length;
    hm_text_add_json(record, line, JSON_COMPACT);
    json_decref(line);
    hm_text_add(record, "\n");
    place->end = record->length;
    if (record->failed) return hm_out_of_memory(error);
    return record->length < HM_MAX_GAME_FILE_BYTES - LENGTH(CHECK CHECK_END) - HASH_DIGITS ||
           hm_refuse(error, "the game file would be past the limit of 512 MiB");
}

void hm_checksum_free(HmChecksum *checksum) {
    XXH3_freeState(checksum->state);
    *checksum = (HmChecksum){0};
}

static bool sum_up_to(HmChecksum *checksum, const HmText *record, size_t end) {
    assert(end >= checksum->length);
    if (!checksum->state) {
        checksum->state = XXH3_createState();
        if (!checksum->state) return false;
        XXH3_64bits_reset(checksum->state);
    }
    XXH3_64bits_update(checksum->state, record->chars + checksum->length, end - checksum->length);
    checksum->length = end;
    return true;
}

bool hm_record_add_checksum(HmText *record, size_t step, HmChecksum *settled, HmError *error) {
    XXH3_state_t *whole = sum_up_to(settled, record, step) ? XXH3_createState() : NULL;
    if (!whole) return hm_out_of_memory(error);
    reopen_last_line(record);
    XXH3_copyState(whole, settled->state);
    XXH3_64bits_update(whole, record->chars + step, record->length - step);
    hm_text_format(record, CHECK "%s" CHECK_END "\n", hm_hash_text(XXH3_64bits_digest(whole)).text);
    XXH3_freeState(whole);
    return !record->failed || hm_out_of_memory(error);
}

bool hm_record_is_intact(const HmText *record, HmLine last) {
    size_t suffix = LENGTH(CHECK CHECK_END) + HASH_DIGITS;
    size_t end = text_end(record, last.start, last.end);
    if (end - last.start < suffix) return false;
    const char *check = record->chars + end - suffix;
    return memcmp(check, CHECK, LENGTH(CHECK)) == 0 &&
           memcmp(check + LENGTH(CHECK), hm_hash_text(XXH3_64bits(record->chars, end - suffix)).text, HASH_DIGITS) ==
               0 &&
           memcmp(check + LENGTH(CHECK) + HASH_DIGITS, CHECK_END, LENGTH(CHECK_END)) == 0;
}
