/* Keeps a match, its record and its file in agreement. */
#include "match/sync.h"

#include <string.h>

/* How much of the record's end is compared with the file, to be sure that it is the same game. */
enum { OVERLAP = 4096 };

bool hm_match_recover(HmMatch *match, HmError *error) {
    if (match->replay.current.diverged)
        match->replay.current.diverged = !hm_replay_rerun(&match->replay, match->record.length, error);
    return !match->replay.current.diverged;
}

void hm_match_take_back(HmMatch *match, size_t length) {
    HmError ignored;
    hm_record_cut(&match->record, length);
    match->replay.read = length;
    hm_match_recover(match, &ignored);
}

static bool run_added(HmMatch *match, const char *added, size_t size, HmError *error) {
    size_t known = match->record.length;
    hm_text_append(&match->record, added, size);
    bool ok = !match->record.failed || hm_out_of_memory(error);
    hm_record_trim(&match->record, known);
    if (ok && match->record.length > known) hm_log_drop_frames(&match->replay.current.log);
    if (ok && hm_replay_run_to(&match->replay, match->record.length, error)) return true;
    match->replay.current.diverged = true;
    hm_match_take_back(match, known);
    return false;
}

bool hm_match_catch_up(HmMatch *match, const HmLockedFile *file, HmError *error) {
    size_t overlap = match->record.length < OVERLAP ? match->record.length : OVERLAP;
    size_t from = match->record.length - overlap;
    HmText tail = {0};
    bool ok = hm_match_recover(match, error) && hm_file_read(file, from, &tail, error);
    if (ok && (tail.length < overlap || memcmp(tail.chars, match->record.chars + from, overlap) != 0))
        ok = hm_refuse(error, "%s no longer holds this game as it stands: open it again, or save under another name",
                       file->path);
    ok = ok && run_added(match, tail.chars + overlap, tail.length - overlap, error);
    hm_text_free(&tail);
    return ok;
}
