/* Writes files all or nothing. The helpers that return an int return an errno, or 0. */
#include "private/output.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>

#include "base/disk.h"
#include "base/output_target.h"
#include "hexmoot/buffer.h"
#include "private/descriptors.h"

typedef struct HmStagedFile {
    char temporary[PATH_MAX], target[PATH_MAX];
    bool is_new;
} StagedFile;

static int write_all(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) done += (size_t)written;
    }
    return 0;
}

/* A standard stream is written through its own descriptor, so that what is printed later comes after. */
static int write_stream(const HmOutputTarget *target, const char *bytes, size_t size) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat status;
        bool is_same = fstat(stream, &status) == 0 && status.st_dev == target->status.st_dev &&
                       status.st_ino == target->status.st_ino;
        if (is_same && strcmp(target->path, "/dev/null") != 0) return write_all(stream, bytes, size);
    }
    int file = hm_open(target->path, O_WRONLY | O_APPEND, 0);
    if (file < 0) return errno;
    int code = write_all(file, bytes, size);
    return close(file) == 0 || code ? code : errno;
}

static int overwrite_or_restore(int file, const char *bytes, size_t size, char *old, size_t old_size) {
    if (pread(file, old, old_size, 0) != (ssize_t)old_size) return EIO;
    if (hm_disk_write(file, 0, bytes, size) && ftruncate(file, (off_t)size) == 0) return 0;
    int code = errno;
    if (ftruncate(file, (off_t)old_size) == 0) hm_disk_write(file, 0, old, old_size);
    return code;
}

static int overwrite(const HmOutputTarget *target, const char *bytes, size_t size) {
    int file = hm_open(target->path, O_RDWR, 0);
    if (file < 0) return errno;
    size_t old_size = (size_t)target->status.st_size;
    char *old = malloc(old_size + 1);
    int code = old ? overwrite_or_restore(file, bytes, size, old, old_size) : ENOMEM;
    free(old);
    close(file);
    return code;
}

/* The name is hidden, so that no package or watcher takes up what a killed program has left. */
static int open_temporary(StagedFile *staged, const char *folder, mode_t mode) {
    for (;;) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        if (snprintf(staged->temporary, PATH_MAX, "%s.hexmoot-%x-%lx", folder, (unsigned)getpid(),
                     (unsigned long)now.tv_nsec) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int file = hm_open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

static int copy_access_list(const char *from, int to) {
    static const char name[] = "system.posix_acl_access";
    char list[4096];
    ssize_t size = getxattr(from, name, list, sizeof list);
    if (size > 0) return fsetxattr(to, name, list, (size_t)size, 0) == 0 ? 0 : errno;
    fremovexattr(to, name); /* one that came from the folder */
    return 0;
}

/* A group may be lost if it has no rights of its own. Some file systems have no modes to set. */
static int keep_permissions(int file, const HmOutputTarget *target, HmOutputOptions options) {
    const struct stat *old = &target->status;
    struct stat fresh;
    if (fstat(file, &fresh) != 0) return errno;
    mode_t mode = options.replaces_game && !target->is_game ? 0600 : old->st_mode & 0777;
    bool group_matters = (mode >> 3 & 07) != (mode & 07);
    if (fresh.st_gid != old->st_gid && fchown(file, (uid_t)-1, old->st_gid) != 0 && group_matters) return EPERM;
    int code = copy_access_list(target->path, file);
    fchmod(file, mode);
    return fresh.st_uid == old->st_uid || fchown(file, old->st_uid, (gid_t)-1) == 0 ? code : EPERM;
}

static bool give_to_owner_of(int file, const char *model) {
    struct stat status;
    return stat(model, &status) == 0 && fchown(file, status.st_uid, status.st_gid) == 0;
}

static int stage(StagedFile *staged, const HmOutputTarget *target, const char *bytes, size_t size,
                 HmOutputOptions options) {
    memcpy(staged->target, target->path, strlen(target->path) + 1);
    staged->is_new = options.is_new;
    int file = open_temporary(staged, target->folder, options.is_private || target->exists ? 0600 : 0666);
    if (file < 0) return errno;
    if (!target->exists && options.owned_as) give_to_owner_of(file, options.owned_as);
    int code = target->exists ? keep_permissions(file, target, options) : 0;
    if (!code && !hm_disk_write(file, 0, bytes, size)) code = errno;
    if (close(file) != 0 && !code) code = errno;
    if (code) unlink(staged->temporary);
    return code;
}

/* Such as one file that is shared with a container. */
static bool is_mount_point(const char *path) {
    struct statx status;
    return statx(AT_FDCWD, path, 0, 0, &status) == 0 && (status.stx_attributes & STATX_ATTR_MOUNT_ROOT);
}

static int add_file(HmOutputs *outputs, const HmOutputTarget *target, const char *bytes, size_t size,
                    HmOutputOptions options) {
    if (!hm_grow(&outputs->files, &outputs->capacity, outputs->count + 1, sizeof(StagedFile))) return ENOMEM;
    int code =
        is_mount_point(target->path) ? EBUSY : stage(&outputs->files[outputs->count], target, bytes, size, options);
    if (!code) outputs->count++;
    bool cannot_swap = code == EACCES || code == EPERM || code == EROFS || code == EBUSY;
    return cannot_swap && target->exists && !options.is_private ? overwrite(target, bytes, size) : code;
}

bool hm_outputs_add(HmOutputs *outputs, const char *path, const void *bytes, size_t size, HmOutputOptions options,
                    HmError *error) {
    HmOutputTarget target;
    if (!hm_output_target_find(&target, path, options, error)) return false;
    int code = target.is_stream ? write_stream(&target, bytes, size) : add_file(outputs, &target, bytes, size, options);
    if (code == EPERM && target.exists)
        return hm_refuse(error, "cannot replace %s and keep its owner and group: do this as its owner", path);
    return !code || hm_disk_fail(path, "write", code, error);
}

/* Not every file system can refuse by itself. */
static int rename_to_new(const char *from, const char *to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return 0;
    if (errno != EINVAL && errno != ENOSYS) return errno;
    if (access(to, F_OK) == 0) return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}

static bool put_in_place(const StagedFile *staged, HmError *error) {
    int code = 0;
    if (staged->is_new)
        code = rename_to_new(staged->temporary, staged->target);
    else if (rename(staged->temporary, staged->target) != 0)
        code = errno;
    if (code == EEXIST) return hm_output_refuse_taken(staged->target, error);
    return !code || hm_disk_fail(staged->target, "write", code, error);
}

/* Makes a rename last. Not every file system can, so a failure is no error. Overwrites `path`. */
static void sync_folder_of(char *path) {
    int folder = hm_open(dirname(path), O_RDONLY | O_DIRECTORY, 0);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool hm_outputs_finish(HmOutputs *outputs, bool ok, HmError *error) {
    int placed = 0;
    while (ok && placed < outputs->count && (ok = put_in_place(&outputs->files[placed], error))) placed++;
    for (int i = 0; i < outputs->count; i++) {
        StagedFile *staged = &outputs->files[i];
        if (i >= placed)
            unlink(staged->temporary);
        else if (!ok && staged->is_new)
            unlink(staged->target);
        else
            sync_folder_of(staged->temporary);
    }
    free(outputs->files);
    *outputs = (HmOutputs){0};
    return ok;
}

bool hm_output_write(const char *path, const void *bytes, size_t size, HmOutputOptions options, HmError *error) {
    HmOutputs outputs = {0};
    return hm_outputs_finish(&outputs, hm_outputs_add(&outputs, path, bytes, size, options, error), error);
}
