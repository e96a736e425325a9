/* Open files, and their locks. Paths are UTF-8, with '/' between their parts. What fails sets errno. */
#ifndef HEXMOOT_PLATFORM_FILE_H
#define HEXMOOT_PLATFORM_FILE_H

#include <stdio.h>

#include "platform/path.h"

/* Zeroed, it is closed. */
typedef struct {
    bool is_open, is_locked;
    intptr_t native;
} HmFileHandle;

typedef enum {
    HM_ACCESS_READ,
    HM_ACCESS_READ_NO_LINK, /* fails if the path is a symbolic link */
    HM_ACCESS_UPDATE,       /* to read and write */
    HM_ACCESS_FOLDER,       /* only to lock */
} HmFileAccess;

/* It never makes a file or waits for a pipe, and other programs do not inherit the handle. */
bool hm_fs_open(HmFileHandle *file, const char *path, HmFileAccess mode);

/* Makes a file to write in `folder`, which ends in '/', under a fresh and hidden name that is put in `path`. */
bool hm_fs_open_temporary(HmFileHandle *file, const char *folder, bool is_private, char path[PATH_MAX]);

/* Gives up the lock too. Takes a closed one. */
bool hm_fs_close(HmFileHandle *file);

bool hm_fs_handle_facts(const HmFileHandle *file, HmFileFacts *facts);

/* `*got` is less than `size` only at the end of the file. */
bool hm_fs_read(const HmFileHandle *file, size_t offset, char *bytes, size_t size, size_t *got);

/* Writes them all, and waits for the disk. */
bool hm_fs_write(const HmFileHandle *file, size_t offset, const char *bytes, size_t size);

bool hm_fs_truncate(const HmFileHandle *file, size_t size);

typedef enum {
    HM_LOCK_SHARED,
    HM_LOCK_EXCLUSIVE,
    HM_LOCK_EXCLUSIVE_NOW, /* fails with EWOULDBLOCK rather than wait */
} HmLockMode;

/* Keeps out only those who also lock: other handles in this program too. */
bool hm_fs_lock(HmFileHandle *file, HmLockMode mode);

/* For a file that will replace `model`: its owner, group and permissions, or with `is_private` its owner's alone.
 * Fails with EPERM if the program may not give them. */
bool hm_fs_copy_permissions(const HmFileHandle *file, const char *model, bool is_private);

bool hm_fs_copy_owner(const HmFileHandle *file, const char *model);

/* As fopen(path, "rb"). Unlike a handle, this suits a pipe or a device too. */
FILE *hm_fs_open_stream(const char *path);

/* Writes to a device or a pipe. If it is a standard stream, what is printed later comes after. */
bool hm_fs_write_device(const char *path, const char *bytes, size_t size);

/* A file or socket that is opened while a standard stream is closed takes its place, and so all that is printed. This
 * occupies each such place. Reading or writing there still fails. Opening a handle to write does it too. */
void hm_reserve_standard_streams(void);

#endif
