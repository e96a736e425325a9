/* A game file on disk: locking, reading and appending to it. Messages name the path. */
#ifndef HEXMOOT_MATCH_FILE_H
#define HEXMOOT_MATCH_FILE_H

#include "hexmoot/buffer.h"
#include "platform/file.h"

typedef struct {
    const char *path; /* borrowed; NULL while no file is held */
    HmFileHandle handle;
} HmLockedFile;

/* Waits for the lock, which readers share. Unlocking a zeroed file does nothing. */
bool hm_file_lock(HmLockedFile *file, const char *path, bool writing, HmError *error);
void hm_file_unlock(HmLockedFile *file);
bool hm_file_is_at(const HmLockedFile *file, const char *path);

/* Fills `bytes`, which is zeroed, with the file from `offset` on. */
bool hm_file_read(const HmLockedFile *file, size_t offset, HmText *bytes, HmError *error);

/* Makes `bytes` all that follows `offset`, and waits for the disk. After a failure nothing follows it. */
bool hm_file_write_tail(const HmLockedFile *file, size_t offset, const char *bytes, size_t size, HmError *error);

#endif
