/* A page's files are in its own memory, where nobody else can change them. There are no hard links. */
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "posix/file_system.h"

bool hm_posix_flush(int file) { return file >= 0; }

bool hm_posix_rename_exclusive(const char *from, const char *to) {
    struct stat status;
    if (lstat(to, &status) != 0) return rename(from, to) == 0;
    errno = EEXIST;
    return false;
}

bool hm_posix_copy_access_list(const char *from, int to) {
    (void)from, (void)to;
    return true;
}

bool hm_fs_is_mount_point(const char *path) {
    (void)path;
    return false;
}
