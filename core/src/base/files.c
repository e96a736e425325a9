/* The user's folders, and the public ways of writing a file. */
#include "hexmoot/files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/disk.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "private/output.h"

bool hm_cannot_write(const char *path, HmError *error) { return hm_disk_fail(path, "write", errno, error); }

bool hm_user_folder(HmUserFolder folder, const char *contents, HmText *path, HmError *error) {
    HmUserPlace place = folder == HM_USER_DATA ? hm_fs_data_place() : hm_fs_config_place();
    hm_text_clear(path);
    if (!place.base) return hm_refuse(error, "there is nowhere to keep %s: set %s", contents, place.variables);
    hm_text_format(path, "%s%s/hexmoot", place.base, place.below);
    return !path->failed || hm_out_of_memory(error);
}

static bool make_folders_above(const char *path, bool is_private, HmError *error) {
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s", path) >= PATH_MAX) return hm_refuse(error, "that path is too long");
    hm_fs_use_slashes(folder);
    for (char *slash = folder + hm_fs_root_length(folder); (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        if (!hm_fs_make_folder(folder, is_private)) return hm_cannot_write(folder, error);
    }
    return true;
}

bool hm_make_folders_above(const char *path, HmError *error) { return make_folders_above(path, false, error); }
bool hm_make_private_folders_above(const char *path, HmError *error) { return make_folders_above(path, true, error); }

bool hm_write_file(const char *path, const void *bytes, size_t size, HmError *error) {
    return hm_output_write(path, bytes, size, (HmOutputOptions){0}, error);
}

bool hm_file_replace(const char *path, const char *bytes, size_t size, HmError *error) {
    return hm_output_write(path, bytes, size, (HmOutputOptions){.is_private = true, .replaces_game = true}, error);
}

bool hm_file_create(const char *path, const char *bytes, size_t size, HmError *error) {
    return hm_output_write(path, bytes, size, (HmOutputOptions){.is_private = true, .is_new = true}, error);
}
