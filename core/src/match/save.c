/* Gives a match a file: saving, attaching, and reading what other programs have added. */
#include <stdlib.h>
#include <string.h>

#include "base/disk.h"
#include "hexmoot/files.h"
#include "match/sync.h"

static bool read_file(HmMatch *match, bool writing, HmError *error) {
    HmLockedFile file = {0};
    bool ok = hm_file_lock(&file, match->path, writing, error) && hm_match_catch_up(match, &file, error);
    hm_file_unlock(&file);
    return ok;
}

bool hm_match_refresh(HmMatch *match, HmError *error) { return !match->attached || read_file(match, false, error); }

bool hm_match_attach(HmMatch *match, HmError *error) {
    if (!match->path) return hm_refuse(error, "the game has no file yet: save it first");
    if (!hm_match_check_playable(match, error) || !read_file(match, true, error)) return false;
    match->attached = true;
    return true;
}

/* A file that is there already is locked, so that nobody is appending to it as it goes. */
static bool write_whole(HmMatch *match, const char *path, HmError *error) {
    HmLockedFile file = {0};
    if (!hm_disk_check_plain(path, "a game file", error)) return false;
    bool own = hm_file_lock(&file, path, true, error) && match->attached && hm_file_is_at(&file, match->path);
    bool ok = (!own || hm_match_catch_up(match, &file, error)) &&
              hm_file_replace(path, match->record.chars, match->record.length, error);
    hm_file_unlock(&file);
    return ok;
}

bool hm_match_create(HmMatch *match, const char *path, HmError *error) {
    return hm_disk_check_plain(path, "a game file", error) &&
           hm_file_create(path, match->record.chars, match->record.length, error);
}

bool hm_match_save(HmMatch *match, const char *path, bool attach, HmError *error) {
    if (!attach) return write_whole(match, path, error);
    char *copy = strdup(path);
    if (!copy) return hm_out_of_memory(error);
    if (!hm_match_check_playable(match, error) || !write_whole(match, path, error)) {
        free(copy);
        return false;
    }
    hm_match_set_path(match, copy);
    match->attached = true;
    return true;
}
