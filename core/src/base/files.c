/* The user's folders, and the public ways of writing a file. */
#include "hexmoot/files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/disk.h"
#include "private/output.h"

bool hm_cannot_write(const char *path, HmError *error) { return hm_disk_fail(path, "write", errno, error); }

/* The XDG specification has a relative path ignored. */
bool hm_user_folder(HmUserFolder folder, const char *contents, HmText *path, HmError *error) {
    const char *variable = folder == HM_USER_DATA ? "XDG_DATA_HOME" : "XDG_CONFIG_HOME";
    const char *chosen = getenv(variable), *home = getenv("HOME");
    hm_text_clear(path);
    if (chosen && chosen[0] == '/')
        hm_text_format(path, "%s/hexmoot", chosen);
    else if (home && home[0])
        hm_text_format(path, "%s/%s/hexmoot", home, folder == HM_USER_DATA ? ".local/share" : ".config");
    else
        return hm_refuse(error, "there is nowhere to keep %s: set HOME or %s", contents, variable);
    return !path->failed || hm_out_of_memory(error);
}

static bool make_folders_above(const char *path, mode_t mode, HmError *error) {
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s", path) >= PATH_MAX) return hm_refuse(error, "that path is too long");
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(folder, mode) != 0 && errno != EEXIST) return hm_cannot_write(folder, error);
    }
    return true;
}

bool hm_make_folders_above(const char *path, HmError *error) { return make_folders_above(path, 0777, error); }
bool hm_make_private_folders_above(const char *path, HmError *error) { return make_folders_above(path, 0700, error); }

bool hm_write_file(const char *path, const void *bytes, size_t size, HmError *error) {
    return hm_output_write(path, bytes, size, (HmOutputOptions){0}, error);
}

bool hm_file_replace(const char *path, const char *bytes, size_t size, HmError *error) {
    return hm_output_write(path, bytes, size, (HmOutputOptions){.is_private = true, .replaces_game = true}, error);
}

bool hm_file_create(const char *path, const char *bytes, size_t size, HmError *error) {
    return hm_output_write(path, bytes, size, (HmOutputOptions){.is_private = true, .is_new = true}, error);
}
