#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "posix/file_system.h"

bool hm_posix_flush(int file) { return fdatasync(file) == 0; }

bool hm_posix_rename_exclusive(const char *from, const char *to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return true;
    if (errno == EINVAL) errno = ENOSYS;
    return false;
}

bool hm_posix_copy_access_list(const char *from, int to) {
    static const char name[] = "system.posix_acl_access";
    char list[4096];
    ssize_t size = getxattr(from, name, list, sizeof list);
    if (size > 0) return fsetxattr(to, name, list, (size_t)size, 0) == 0;
    fremovexattr(to, name); /* one that came from the folder */
    return true;
}

bool hm_fs_is_mount_point(const char *path) {
    struct statx status;
    return statx(AT_FDCWD, path, 0, 0, &status) == 0 && (status.stx_attributes & STATX_ATTR_MOUNT_ROOT);
}
