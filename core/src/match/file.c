/* A game file on disk: locking, reading and appending to it. */
#include "match/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/disk.h"
#include "hexmoot/limits.h"
#include "private/descriptors.h"

void hm_file_unlock(HmLockedFile *file) {
    if (!file->path) return;
    flock(file->descriptor, LOCK_UN); /* closing is not enough if another thread has just forked */
    close(file->descriptor);
    *file = (HmLockedFile){0};
}

bool hm_file_is_at(const HmLockedFile *file, const char *path) {
    struct stat held;
    struct stat named;
    return fstat(file->descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

bool hm_file_lock(HmLockedFile *file, const char *path, bool writing, HmError *error) {
    for (;;) {
        if (!hm_disk_check_plain(path, "a game file", error)) return false;
        int descriptor = hm_open(path, (writing ? O_RDWR : O_RDONLY) | O_NONBLOCK, 0);
        if (descriptor < 0) return hm_disk_fail(path, writing ? "write" : "open", errno, error);
        *file = (HmLockedFile){path, descriptor};
        int code = flock(descriptor, writing ? LOCK_EX : LOCK_SH) == 0 ? 0 : errno;
        /* Another program may have replaced the file while this one waited. */
        if (!code && hm_file_is_at(file, path)) return true;
        hm_file_unlock(file);
        if (code && code != EINTR) return hm_disk_fail(path, "lock", code, error);
    }
}

bool hm_file_read(const HmLockedFile *file, size_t offset, HmText *bytes, HmError *error) {
    struct stat status;
    if (fstat(file->descriptor, &status) != 0) return hm_disk_fail(file->path, "read", errno, error);
    if (status.st_size > HM_MAX_GAME_FILE_BYTES)
        return hm_refuse(error, "%s is past the limit of 512 MiB for a game file", file->path);
    size_t size = (size_t)status.st_size > offset ? (size_t)status.st_size - offset : 0;
    bytes->chars = malloc(size + 1);
    if (!bytes->chars) return hm_out_of_memory(error);
    bytes->capacity = size + 1;
    for (ssize_t got = 1; got && bytes->length < size;) {
        got = pread(file->descriptor, bytes->chars + bytes->length, size - bytes->length,
                    (off_t)(offset + bytes->length));
        if (got < 0 && errno != EINTR) return hm_disk_fail(file->path, "read", errno, error);
        if (got > 0) bytes->length += (size_t)got;
    }
    bytes->chars[bytes->length] = '\0';
    return true;
}

static bool cut_at(int descriptor, size_t offset) {
    return lseek(descriptor, 0, SEEK_END) == (off_t)offset || ftruncate(descriptor, (off_t)offset) == 0;
}

bool hm_file_write_tail(const HmLockedFile *file, size_t offset, const char *bytes, size_t size, HmError *error) {
    if (cut_at(file->descriptor, offset) && hm_disk_write(file->descriptor, offset, bytes, size)) return true;
    hm_disk_fail(file->path, "write", errno, error);
    cut_at(file->descriptor, offset);
    return false;
}
