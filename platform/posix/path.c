#include "platform/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/stamp.h"
#include "posix/file_system.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { MOST_LINKS = 40 };

const char HM_PATH_LIST_SEPARATOR[] = ":";

void hm_fs_use_slashes(char *path) { (void)path; } /* NOLINT(readability-non-const-parameter) */

size_t hm_fs_root_length(const char *path) { return path[0] == '/'; }

bool hm_fs_is_on_new_server(const char *path) {
    (void)path;
    return false;
}

static uint64_t mix_time(uint64_t hash, struct timespec time) {
    return hm_stamp_mix(hm_stamp_mix(hash, (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

HmFileFacts hm_posix_facts(const struct stat *status) {
    HmFileKind kind = S_ISDIR(status->st_mode) ? HM_FILE_FOLDER : HM_FILE_DEVICE;
    uint64_t stamp = hm_stamp_mix(hm_stamp_mix(1, status->st_ino), (uint64_t)status->st_size);
    return (HmFileFacts){.kind = S_ISREG(status->st_mode) ? HM_FILE_PLAIN : kind,
                         .size = status->st_size,
                         .modified = status->st_mtim.tv_sec,
                         .volume = (uint64_t)status->st_dev,
                         .index = status->st_ino,
                         .stamp = mix_time(mix_time(stamp, status->st_mtim), status->st_ctim)};
}

bool hm_fs_facts(const char *path, HmFileFacts *facts) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    *facts = hm_posix_facts(&status);
    return true;
}

bool hm_fs_exists(const char *path) { return access(path, F_OK) == 0; }

bool hm_fs_name_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool hm_fs_may_write(const char *path) { return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0; }

bool hm_fs_real_path(const char *path, char real[PATH_MAX]) { return realpath(path, real) != NULL; }

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static bool too_long(void) {
    errno = ENAMETOOLONG;
    return false;
}

/* Nothing is asked of /proc: it is only where some systems' /dev/stdout leads. */
bool hm_fs_follow_links(const char *path, char target[PATH_MAX], bool *is_open) {
    *is_open = false;
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX) return too_long();
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0) return true;
        *is_open = starts_with(target, "/dev/fd/") || starts_with(target, "/proc/");
        if (*is_open) return true;
        const char *slash = strrchr(target, '/');
        ssize_t kept = link[0] == '/' || !slash ? 0 : slash + 1 - target;
        if (kept + length >= PATH_MAX) return too_long();
        memcpy(target + kept, link, (size_t)length);
        target[kept + length] = '\0';
    }
    errno = ELOOP;
    return false;
}

bool hm_fs_make_link(const char *target, const char *path) { return symlink(target, path) == 0; }

bool hm_fs_replace_link(const char *target, const char *path) {
    char fresh[PATH_MAX];
    if (snprintf(fresh, sizeof fresh, "%s.%d", path, (int)getpid()) >= PATH_MAX) return too_long();
    if (symlink(target, fresh) != 0) return false;
    if (rename(fresh, path) == 0) return true;
    int code = errno;
    unlink(fresh);
    errno = code;
    return false;
}

bool hm_fs_read_link(const char *path, char target[PATH_MAX]) {
    return snprintf(target, PATH_MAX, "%s", path) < PATH_MAX || too_long();
}

bool hm_fs_rename(const char *from, const char *to) { return rename(from, to) == 0; }

bool hm_fs_rename_to_new(const char *from, const char *to) {
    if (hm_posix_rename_exclusive(from, to)) return true;
    if (errno != ENOSYS) return false;
    if (!hm_fs_exists(to)) return hm_fs_rename(from, to);
    errno = EEXIST;
    return false;
}

bool hm_fs_remove(const char *path) { return unlink(path) == 0; }

bool hm_fs_make_private(const char *path) { return chmod(path, 0600) == 0; }
