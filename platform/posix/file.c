#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "posix/file_system.h"

void hm_reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) >= 0) continue;
        int filler = open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        if (filler < 0) filler = open("/", O_RDONLY);
        if (filler > STDERR_FILENO) close(filler); /* another thread was first */
    }
}

static bool open_handle(HmFileHandle *file, const char *path, int flags, mode_t mode) {
    if ((flags & O_ACCMODE) != O_RDONLY)
        hm_reserve_standard_streams(); /* nothing is printed into one that only reads */
    int descriptor = open(path, flags | O_CLOEXEC | O_NOCTTY, mode);
    *file = (HmFileHandle){.is_open = descriptor >= 0, .native = descriptor};
    return file->is_open;
}

static int descriptor_of(const HmFileHandle *file) { return file->is_open ? (int)file->native : -1; }

bool hm_fs_open(HmFileHandle *file, const char *path, HmFileAccess mode) {
    static const int FLAGS[] = {[HM_ACCESS_READ] = O_RDONLY,
                                [HM_ACCESS_READ_NO_LINK] = O_RDONLY | O_NOFOLLOW,
                                [HM_ACCESS_UPDATE] = O_RDWR,
                                [HM_ACCESS_FOLDER] = O_RDONLY | O_DIRECTORY};
    return open_handle(file, path, FLAGS[mode] | O_NONBLOCK, 0);
}

bool hm_fs_open_temporary(HmFileHandle *file, const char *folder, bool is_private, char path[PATH_MAX]) {
    *file = (HmFileHandle){0};
    do {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        int length =
            snprintf(path, PATH_MAX, "%s.hexmoot-%x-%lx", folder, (unsigned)getpid(), (unsigned long)now.tv_nsec);
        errno = ENAMETOOLONG;
        if (length < PATH_MAX && open_handle(file, path, O_WRONLY | O_CREAT | O_EXCL, is_private ? 0600 : 0666))
            return true;
    } while (errno == EEXIST);
    return false;
}

bool hm_fs_close(HmFileHandle *file) {
    if (!file->is_open) return true;
    int descriptor = descriptor_of(file);
    if (file->is_locked) flock(descriptor, LOCK_UN); /* closing is not enough if another thread has just forked */
    *file = (HmFileHandle){0};
    return close(descriptor) == 0;
}

bool hm_fs_handle_facts(const HmFileHandle *file, HmFileFacts *facts) {
    struct stat status;
    if (fstat(descriptor_of(file), &status) != 0) return false;
    *facts = hm_posix_facts(&status);
    return true;
}

bool hm_fs_read(const HmFileHandle *file, size_t offset, char *bytes, size_t size, size_t *got) {
    for (*got = 0; *got < size;) {
        ssize_t length = pread(descriptor_of(file), bytes + *got, size - *got, (off_t)(offset + *got));
        if (length == 0) break;
        if (length < 0 && errno != EINTR) return false;
        if (length > 0) *got += (size_t)length;
    }
    return true;
}

bool hm_fs_write(const HmFileHandle *file, size_t offset, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(descriptor_of(file), bytes + done, size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return hm_posix_flush(descriptor_of(file));
}

bool hm_fs_truncate(const HmFileHandle *file, size_t size) { return ftruncate(descriptor_of(file), (off_t)size) == 0; }

bool hm_fs_lock(HmFileHandle *file, HmLockMode mode) {
    static const int OPERATIONS[] = {
        [HM_LOCK_SHARED] = LOCK_SH, [HM_LOCK_EXCLUSIVE] = LOCK_EX, [HM_LOCK_EXCLUSIVE_NOW] = LOCK_EX | LOCK_NB};
    while (flock(descriptor_of(file), OPERATIONS[mode]) != 0)
        if (errno != EINTR) return false;
    file->is_locked = true;
    return true;
}

static bool fail_with(int code) {
    errno = code;
    return false;
}

/* A group may be lost if it has no rights of its own. Some file systems have no modes to set. */
bool hm_fs_copy_permissions(const HmFileHandle *file, const char *model, bool is_private) {
    int descriptor = descriptor_of(file);
    struct stat old, fresh;
    if (stat(model, &old) != 0) return errno == ENOENT;
    if (fstat(descriptor, &fresh) != 0) return false;
    mode_t mode = is_private ? 0600 : old.st_mode & 0777;
    bool group_matters = (mode >> 3 & 07) != (mode & 07);
    if (fresh.st_gid != old.st_gid && fchown(descriptor, (uid_t)-1, old.st_gid) != 0 && group_matters)
        return fail_with(EPERM);
    int code = hm_posix_copy_access_list(model, descriptor) ? 0 : errno;
    fchmod(descriptor, mode);
    if (fresh.st_uid != old.st_uid && fchown(descriptor, old.st_uid, (gid_t)-1) != 0) return fail_with(EPERM);
    return !code || fail_with(code);
}

bool hm_fs_copy_owner(const HmFileHandle *file, const char *model) {
    struct stat status;
    return stat(model, &status) == 0 && fchown(descriptor_of(file), status.st_uid, status.st_gid) == 0;
}

FILE *hm_fs_open_stream(const char *path) { return fopen(path, "rbe"); }

static bool write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

/* Or -1. */
static int standard_stream_at(const char *path) {
    struct stat named, held;
    if (strcmp(path, "/dev/null") == 0 || stat(path, &named) != 0) return -1;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        if (fstat(stream, &held) == 0 && held.st_dev == named.st_dev && held.st_ino == named.st_ino) return stream;
    return -1;
}

bool hm_fs_write_device(const char *path, const char *bytes, size_t size) {
    int stream = standard_stream_at(path);
    if (stream >= 0) return write_all(stream, bytes, size);
    HmFileHandle file;
    if (!open_handle(&file, path, O_WRONLY | O_APPEND, 0)) return false;
    int code = write_all(descriptor_of(&file), bytes, size) ? 0 : errno;
    bool is_closed = hm_fs_close(&file);
    return code ? fail_with(code) : is_closed;
}
