/* Reads a board's size, or a map or position file within the limit. */
#include "new_game/map_choice.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/map.h"
#include "hexmoot/utf8.h"
#include "platform/file.h"
#include "private/json_read.h"
#include "private/strings.h"

/* A number that is too large reads as the largest there is. */
static bool read_size(const char *choice, long long *cols, long long *rows) {
    char *end = NULL;
    if (!isdigit((unsigned char)choice[0])) return false;
    *cols = strtoll(choice, &end, 10);
    if (tolower((unsigned char)end[0]) != 'x' || !isdigit((unsigned char)end[1])) return false;
    *rows = strtoll(end + 1, &end, 10);
    return *end == '\0';
}

/* `what` is such as "the map ", or "". */
static bool read_bytes(const HmFileHandle *file, const char *what, const char *path, HmText *bytes, HmError *error) {
    HmFileFacts facts;
    if (!hm_fs_handle_facts(file, &facts) || facts.kind != HM_FILE_PLAIN)
        return hm_refuse(error, "%s%s is not a file", what, path);
    for (size_t at = 0, length; facts.size <= HM_MAX_REQUEST_BYTES && bytes->length <= HM_MAX_REQUEST_BYTES;
         at += length) {
        char chunk[16384];
        if (!hm_fs_read(file, at, chunk, sizeof chunk, &length))
            return hm_refuse(error, "cannot read %s%s: %s", what, path, strerror(errno));
        if (length == 0) return true;
        hm_text_append(bytes, chunk, length);
        if (bytes->failed) return hm_out_of_memory(error);
    }
    return hm_refuse(error, "%s%s is past the limit of %d MiB", what, path, HM_MAX_REQUEST_BYTES >> 20);
}

static bool read_file(const void *what, const char *path, HmText *bytes, HmError *error) {
    HmFileHandle file;
    if (!hm_fs_open(&file, path, HM_ACCESS_READ))
        return hm_refuse(error, "cannot open %s'%s': %s", (const char *)what, path, strerror(errno));
    bool whole = read_bytes(&file, what, path, bytes, error);
    hm_fs_close(&file);
    return whole;
}

bool hm_read_map(const char *path, HmText *text, HmError *error) {
    HmText bytes = {0};
    bool ok = read_file("the map ", path, &bytes, error) &&
              hm_map_import(hm_text_string(&bytes), bytes.length, path, (HmMapFiles){read_file, ""}, text, error);
    hm_text_free(&bytes);
    return ok;
}

bool hm_choose_map(HmSetup *setup, const char *choice, HmText *text, HmError *error) {
    long long cols = 0;
    long long rows = 0;
    if (!read_size(choice, &cols, &rows)) {
        if (!hm_read_map(choice, text, error))
            return !hm_fs_exists(choice) && hm_error_append(error, " (give a file, or a size such as 12x9)");
        setup->map = hm_text_string(text);
        setup->map_name = choice;
        return true;
    }
    if (cols < 1 || rows < 1) return hm_refuse(error, "a map of %s has no hexes: try 12x9", choice);
    if (cols > HM_MAX_CELLS / rows) {
        return hm_refuse(error, "a map of %s is past the limit of 1,048,576 cells", choice);
    }
    setup->cols = (int)cols;
    setup->rows = (int)rows;
    return true;
}

bool hm_choose_position(HmSetup *setup, const char *path, HmError *error) {
    HmText bytes = {0}, text = {0};
    json_error_t problem;
    bool ok = read_file("the position ", path, &bytes, error);
    if (ok) hm_utf8_from_file(&text, hm_text_string(&bytes), bytes.length);
    ok = ok && (!text.failed || hm_out_of_memory(error));
    if (ok) setup->position = hm_json_parse(hm_text_string(&text), text.length, 0, &problem);
    hm_text_free(&bytes);
    hm_text_free(&text);
    return ok && (setup->position || hm_refuse(error, "%s:%d: this is not JSON: %s (a map goes after --map)", path,
                                               problem.line > 0 ? problem.line : 1, problem.text));
}

/* The entries of a list are indented. */
static void log_briefly(HmScriptLog *log, char *lines) {
    enum { MOST_ENTRIES = 6 };
    for (int entries = 0; lines && *lines;) {
        const char *line = hm_split(&lines, "\n");
        entries = line[0] == ' ' ? entries + 1 : 0;
        if (entries <= MOST_ENTRIES) hm_script_log_add(log, line);
        if (entries == MOST_ENTRIES + 1)
            hm_script_log_add(log, "  and more: 'hexmoot map info FILE --rules RULES' lists all");
    }
}

void hm_log_map_notes(const HmHost *host, HmPackageSet *packages, const HmSetup *setup) {
    if (!setup->map || !hm_map_is_tiled(setup->map)) return;
    HmError error;
    HmText notes = {0};
    HmLuaOptions silent = {.memory_limit = host->lua.memory_limit, .time_limit = host->lua.time_limit};
    HmRules *rules = hm_lua_load(&silent, packages, &error);
    if (rules) hm_map_review(rules, rules->max_players, setup->map, setup->map_name, &notes, &error);
    log_briefly(host->printed, notes.chars);
    hm_rules_free(rules);
    hm_text_free(&notes);
}
