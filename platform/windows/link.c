/* Windows lets few users make symbolic links. So a link of ours is a file that holds its target's path. */
#include <string.h>

#include "platform/file.h"
#include "windows/system.h"

static bool write_link(const char *target, const char *path, bool (*place)(const char *from, const char *to)) {
    char folder[PATH_MAX], temporary[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s", path) >= PATH_MAX) return hm_win_fail_with(ENAMETOOLONG);
    hm_fs_use_slashes(folder);
    char *slash = strrchr(folder, '/');
    *(slash ? slash + 1 : folder) = '\0';
    HmFileHandle file;
    if (!hm_fs_open_temporary(&file, folder, false, temporary)) return false;
    bool is_written = hm_fs_write(&file, 0, target, strlen(target));
    if (hm_fs_close(&file) && is_written && place(temporary, path)) return true;
    int code = errno;
    hm_fs_remove(temporary);
    return hm_win_fail_with(code);
}

bool hm_fs_make_link(const char *target, const char *path) { return write_link(target, path, hm_fs_rename_to_new); }
bool hm_fs_replace_link(const char *target, const char *path) { return write_link(target, path, hm_fs_rename); }

bool hm_fs_read_link(const char *path, char target[PATH_MAX]) {
    HmFileHandle file;
    size_t size = 0;
    bool ok = hm_fs_open(&file, path, HM_ACCESS_READ) && hm_fs_read(&file, 0, target, PATH_MAX - 1, &size);
    hm_fs_close(&file);
    target[size] = '\0';
    return ok;
}
