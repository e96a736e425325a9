/* POSIX knows nothing of mounts or access lists. */
#include <errno.h>
#include <unistd.h>

#include "posix/file_system.h"

bool hm_posix_flush(int file) { return fsync(file) == 0; }

bool hm_posix_rename_exclusive(const char *from, const char *to) {
    if (link(from, to) != 0) {
        if (errno != EEXIST) errno = ENOSYS;
        return false;
    }
    unlink(from);
    return true;
}

bool hm_posix_copy_access_list(const char *from, int to) {
    (void)from, (void)to;
    return true;
}

bool hm_fs_is_mount_point(const char *path) {
    (void)path;
    return false;
}
