/* Writes files all or nothing. The helpers that return an int return an errno, or 0. */
#include "private/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/disk.h"
#include "base/output_target.h"
#include "hexmoot/buffer.h"
#include "platform/file.h"
#include "platform/folder.h"

typedef struct HmStagedFile {
    char temporary[PATH_MAX], target[PATH_MAX];
    bool is_new;
} StagedFile;

static int code_of(bool ok) { return ok ? 0 : errno; }

static int overwrite_or_restore(const HmFileHandle *file, const char *bytes, size_t size, char *old, size_t old_size) {
    size_t got;
    if (!hm_fs_read(file, 0, old, old_size, &got) || got != old_size) return EIO;
    if (hm_fs_write(file, 0, bytes, size) && hm_fs_truncate(file, size)) return 0;
    int code = errno;
    if (hm_fs_truncate(file, old_size)) hm_fs_write(file, 0, old, old_size);
    return code;
}

static int overwrite(const HmOutputTarget *target, const char *bytes, size_t size) {
    HmFileHandle file;
    if (!hm_fs_open(&file, target->path, HM_ACCESS_UPDATE)) return errno;
    size_t old_size = (size_t)target->facts.size;
    char *old = malloc(old_size + 1);
    int code = old ? overwrite_or_restore(&file, bytes, size, old, old_size) : ENOMEM;
    free(old);
    hm_fs_close(&file);
    return code;
}

/* The temporary name is hidden, so no package or watcher takes up what a killed program has left. */
static int stage(StagedFile *staged, const HmOutputTarget *target, const char *bytes, size_t size,
                 HmOutputOptions options) {
    memcpy(staged->target, target->path, strlen(target->path) + 1);
    staged->is_new = options.is_new;
    HmFileHandle file;
    if (!hm_fs_open_temporary(&file, target->folder, options.is_private || target->exists, staged->temporary))
        return errno;
    if (!target->exists && options.owned_as) hm_fs_copy_owner(&file, options.owned_as);
    bool turns_private = options.replaces_game && !target->is_game;
    int code = code_of((!target->exists || hm_fs_copy_permissions(&file, target->path, turns_private)) &&
                       hm_fs_write(&file, 0, bytes, size));
    if (!hm_fs_close(&file) && !code) code = errno;
    if (code) hm_fs_remove(staged->temporary);
    return code;
}

static int add_file(HmOutputs *outputs, const HmOutputTarget *target, const char *bytes, size_t size,
                    HmOutputOptions options) {
    if (!hm_grow(&outputs->files, &outputs->capacity, outputs->count + 1, sizeof(StagedFile))) return ENOMEM;
    int code = hm_fs_is_mount_point(target->path)
                   ? EBUSY
                   : stage(&outputs->files[outputs->count], target, bytes, size, options);
    if (!code) outputs->count++;
    bool cannot_swap = code == EACCES || code == EPERM || code == EROFS || code == EBUSY;
    return cannot_swap && target->exists && !options.is_private ? overwrite(target, bytes, size) : code;
}

bool hm_outputs_add(HmOutputs *outputs, const char *path, const void *bytes, size_t size, HmOutputOptions options,
                    HmError *error) {
    HmOutputTarget target;
    if (!hm_output_target_find(&target, path, options, error)) return false;
    int code = target.is_stream ? code_of(hm_fs_write_device(target.path, bytes, size))
                                : add_file(outputs, &target, bytes, size, options);
    if (code == EPERM && target.exists)
        return hm_refuse(error, "cannot replace %s and keep its owner and group: do this as its owner", path);
    return !code || hm_disk_fail(path, "write", code, error);
}

static bool put_in_place(const StagedFile *staged, HmError *error) {
    int code = code_of((staged->is_new ? hm_fs_rename_to_new : hm_fs_rename)(staged->temporary, staged->target));
    if (code == EEXIST) return hm_output_refuse_taken(staged->target, error);
    return !code || hm_disk_fail(staged->target, "write", code, error);
}

/* Cuts the name off `path`, which has a slash. */
static void flush_folder_of(char *path) {
    strrchr(path, '/')[1] = '\0';
    hm_fs_flush_folder(path);
}

bool hm_outputs_finish(HmOutputs *outputs, bool ok, HmError *error) {
    int placed = 0;
    while (ok && placed < outputs->count && (ok = put_in_place(&outputs->files[placed], error))) placed++;
    for (int i = 0; i < outputs->count; i++) {
        StagedFile *staged = &outputs->files[i];
        if (i >= placed)
            hm_fs_remove(staged->temporary);
        else if (!ok && staged->is_new)
            hm_fs_remove(staged->target);
        else
            flush_folder_of(staged->temporary);
    }
    free(outputs->files);
    *outputs = (HmOutputs){0};
    return ok;
}

bool hm_output_write(const char *path, const void *bytes, size_t size, HmOutputOptions options, HmError *error) {
    HmOutputs outputs = {0};
    return hm_outputs_finish(&outputs, hm_outputs_add(&outputs, path, bytes, size, options, error), error);
}
