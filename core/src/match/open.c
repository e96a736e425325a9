/* Opens a game file: recognises it, and chooses where to start running it. */
#include "match/open.h"

#include <stdlib.h>
#include <string.h>

#include "match/file.h"
#include "match/match.h"

enum { LONGEST_HEADER = 4096 };

static bool check_header(const HmMatch *match, HmLine *header, HmError *error) {
    if (!hm_record_next(&match->record, 0, header))
        return hm_refuse(error, "%s is empty: it holds no game", match->path);
    json_t *line =
        header->end - header->start < LONGEST_HEADER ? hm_record_parse(&match->record, *header, error) : NULL;
    json_int_t format = json_integer_value(json_object_get(line, "format"));
    bool ours = line && strcmp(hm_line_kind(line), "hexmoot") == 0 && format > 0;
    json_decref(line);
    if (!ours) return hm_refuse(error, "%s is not a Hexmoot game file, or its first line is damaged", match->path);
    return format <= HM_FORMAT_VERSION ||
           hm_refuse(error, "%s is in format %lld, and this program reads up to format %d: it needs a newer Hexmoot",
                     match->path, (long long)format, HM_FORMAT_VERSION);
}

/* The snapshot lines that a game can be opened from; 0 where there is none. */
typedef struct {
    size_t before_last_turn, last;
} Origins;

/* The last snapshot's checksum vouches for everything before it. */
static Origins find_origins(const HmText *record) {
    Origins origins = {0};
    HmLine last = {0};
    for (HmLine place = {0}; hm_record_next(record, place.end, &place);) {
        if (hm_record_line_is(record, place, "snapshot")) last = place;
        if (hm_record_line_is(record, place, "hash")) origins.before_last_turn = last.start;
    }
    origins.last = last.start;
    return last.start && hm_record_is_intact(record, last) ? origins : (Origins){0};
}

static bool run_from(HmMatch *match, size_t origin, HmError *error) {
    match->replay.origin = origin;
    return hm_replay_rerun(&match->replay, match->record.length, error);
}

/* Where old steps no longer come out the same, the snapshots are the authority. If nothing works, the message is that
 * of the whole run, which finds the first line at fault. */
static bool run_to_the_end(HmMatch *match, HmError *error) {
    HmError ignored;
    bool quick = match->replay.mode == HM_OPEN_QUICK;
    if (!quick && run_from(match, 0, error)) return true;
    if (match->replay.mode == HM_OPEN_VERIFY) return false;
    Origins origins = find_origins(&match->record);
    if (origins.before_last_turn && run_from(match, origins.before_last_turn, &ignored)) return true;
    if (quick && run_from(match, 0, error)) return true;
    return origins.last != origins.before_last_turn && run_from(match, origins.last, &ignored);
}

static bool run_setup_only(HmMatch *match, HmError *error) {
    bool ok = hm_replay_rerun(&match->replay, 0, error);
    for (HmLine next;
         ok && !match->replay.current.started && hm_record_next(&match->record, match->replay.read, &next);)
        ok = hm_replay_run_to(&match->replay, next.end, error);
    return ok;
}

static bool load(HmMatch *match, const char *path, HmError *error) {
    hm_match_set_path(match, strdup(path));
    if (!match->path) return hm_out_of_memory(error);
    HmLockedFile file = {0};
    HmLine header = {0};
    bool ok = hm_file_lock(&file, path, false, error) && hm_file_read(&file, 0, &match->record, error);
    hm_file_unlock(&file);
    if (!ok || !check_header(match, &header, error)) return false;
    hm_record_trim(&match->record, header.end);
    if (!(match->replay.mode == HM_OPEN_START ? run_setup_only : run_to_the_end)(match, error)) return false;
    return match->replay.current.started ||
           hm_refuse(error, "%s is cut short: it ends before the game is set up", path);
}

HmMatch *hm_match_open(HmLoader loader, const char *path, HmOpenMode mode, HmError *error) {
    HmMatch *match = hm_match_empty(loader, mode, error);
    if (!match || load(match, path, error)) return match;
    hm_match_free(match);
    return NULL;
}

HmMatch *hm_match_open_under(HmLoader loader, const char *path, HmPackageSet *packages, HmError *error) {
    HmMatch *match = hm_match_empty(loader, HM_OPEN_START, error);
    if (match) match->replay.current.source.substitute = packages;
    if (!match || load(match, path, error)) return match;
    hm_match_free(match);
    return NULL;
}
