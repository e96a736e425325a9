#include "platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/file.h"

static bool is_dots(const char *name) { return strcmp(name, ".") == 0 || strcmp(name, "..") == 0; }

static bool visit_all(DIR *entries, bool (*visit)(void *self, const char *name), void *self) {
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry) return errno == 0;
        if (!is_dots(entry->d_name) && !visit(self, entry->d_name)) return false;
    }
}

bool hm_fs_list(const char *folder, bool (*visit)(void *self, const char *name), void *self) {
    DIR *entries = opendir(folder);
    if (!entries) return false;
    bool ok = visit_all(entries, visit, self);
    int code = errno;
    closedir(entries);
    errno = code;
    return ok;
}

bool hm_fs_may_list(const char *folder) { return access(folder, R_OK | X_OK) == 0; }

bool hm_fs_make_folder(const char *path, bool is_private) {
    return mkdir(path, is_private ? 0700 : 0777) == 0 || errno == EEXIST;
}

bool hm_fs_make_fresh_folder(char *path) { return mkdtemp(path) != NULL; }

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

bool hm_fs_remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 20 };
    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

void hm_fs_flush_folder(const char *folder) {
    HmFileHandle handle;
    if (hm_fs_open(&handle, folder, HM_ACCESS_FOLDER)) fsync((int)handle.native);
    hm_fs_close(&handle);
}

const char *hm_fs_home(void) { return getenv("HOME"); }

/* The XDG specification has a relative path ignored. */
static HmUserPlace user_place(const char *variable, const char *usual, const char *variables) {
    const char *chosen = getenv(variable), *home = hm_fs_home();
    if (chosen && chosen[0] == '/') return (HmUserPlace){chosen, "", variables};
    return (HmUserPlace){home && home[0] ? home : NULL, usual, variables};
}

HmUserPlace hm_fs_data_place(void) { return user_place("XDG_DATA_HOME", "/.local/share", "HOME or XDG_DATA_HOME"); }
HmUserPlace hm_fs_config_place(void) { return user_place("XDG_CONFIG_HOME", "/.config", "HOME or XDG_CONFIG_HOME"); }

bool hm_fs_name_matches(const char *pattern, const char *name) { return fnmatch(pattern, name, FNM_CASEFOLD) == 0; }
