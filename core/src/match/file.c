/* A game file on disk: locking, reading and appending to it. */
#include "match/file.h"

#include <errno.h>
#include <stdlib.h>

#include "base/disk.h"
#include "hexmoot/limits.h"

void hm_file_unlock(HmLockedFile *file) {
    if (!file->path) return;
    hm_fs_close(&file->handle);
    *file = (HmLockedFile){0};
}

bool hm_file_is_at(const HmLockedFile *file, const char *path) {
    HmFileFacts held, named;
    return hm_fs_handle_facts(&file->handle, &held) && hm_fs_facts(path, &named) && hm_fs_is_same(&held, &named);
}

bool hm_file_lock(HmLockedFile *file, const char *path, bool writing, HmError *error) {
    for (;;) {
        if (!hm_disk_check_plain(path, "a game file", error)) return false;
        HmFileHandle handle;
        if (!hm_fs_open(&handle, path, writing ? HM_ACCESS_UPDATE : HM_ACCESS_READ))
            return hm_disk_fail(path, writing ? "write" : "open", errno, error);
        *file = (HmLockedFile){path, handle};
        int code = hm_fs_lock(&file->handle, writing ? HM_LOCK_EXCLUSIVE : HM_LOCK_SHARED) ? 0 : errno;
        /* Another program may have replaced the file while this one waited. */
        if (!code && hm_file_is_at(file, path)) return true;
        hm_file_unlock(file);
        if (code) return hm_disk_fail(path, "lock", code, error);
    }
}

bool hm_file_read(const HmLockedFile *file, size_t offset, HmText *bytes, HmError *error) {
    HmFileFacts facts;
    if (!hm_fs_handle_facts(&file->handle, &facts)) return hm_disk_fail(file->path, "read", errno, error);
    if (facts.size > HM_MAX_GAME_FILE_BYTES)
        return hm_refuse(error, "%s is past the limit of 512 MiB for a game file", file->path);
    size_t size = (size_t)facts.size > offset ? (size_t)facts.size - offset : 0;
    bytes->chars = malloc(size + 1);
    if (!bytes->chars) return hm_out_of_memory(error);
    bytes->capacity = size + 1;
    if (!hm_fs_read(&file->handle, offset, bytes->chars, size, &bytes->length))
        return hm_disk_fail(file->path, "read", errno, error);
    bytes->chars[bytes->length] = '\0';
    return true;
}

static bool cut_at(const HmFileHandle *handle, size_t offset) {
    HmFileFacts facts;
    return (hm_fs_handle_facts(handle, &facts) && (size_t)facts.size == offset) || hm_fs_truncate(handle, offset);
}

bool hm_file_write_tail(const HmLockedFile *file, size_t offset, const char *bytes, size_t size, HmError *error) {
    if (cut_at(&file->handle, offset) && hm_fs_write(&file->handle, offset, bytes, size)) return true;
    hm_disk_fail(file->path, "write", errno, error);
    cut_at(&file->handle, offset);
    return false;
}
