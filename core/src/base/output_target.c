/* Follows an output's path, and refuses what must not be replaced. */
#include "base/output_target.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/disk.h"
#include "hexmoot/files.h"
#include "platform/file.h"

enum { HEAD_BYTES = 8192 };

bool hm_output_refuse_taken(const char *path, HmError *error) {
    return hm_refuse(error, "%s is there already: choose another name, or remove it first", path);
}

/* With its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* Either of a game's first two lines will do, however spaced, since a damaged game can often be mended. */
static bool starts_as_game(char *head, size_t size) {
    size_t kept = 0;
    for (size_t i = 0; i < size; i++)
        if (isgraph((unsigned char)head[i])) head[kept++] = head[i];
    head[kept] = '\0';
    return strstr(head, "\"kind\":\"hexmoot\"") || strstr(head, "{\"kind\":\"package\",\"digest\":");
}

static bool look_for_game(HmOutputTarget *target, const char *path, HmError *error) {
    char head[HEAD_BYTES + 1];
    HmFileHandle file;
    if (!hm_fs_open(&file, path, HM_ACCESS_READ)) return hm_cannot_write(path, error);
    size_t size;
    bool ok = hm_fs_read(&file, 0, head, HEAD_BYTES, &size) || hm_disk_fail(path, "read", errno, error);
    hm_fs_close(&file);
    if (!ok) return false;
    target->is_game = starts_as_game(head, size);
    return true;
}

static bool check_writable(const char *place, const char *path, HmError *error) {
    return hm_fs_may_write(place) || hm_cannot_write(path, error);
}

static bool check_existing(HmOutputTarget *target, const char *path, HmOutputOptions options, HmError *error) {
    bool is_plain = target->facts.kind == HM_FILE_PLAIN;
    if (!is_plain) target->is_stream = true;
    if (target->facts.kind == HM_FILE_FOLDER)
        return hm_refuse(error, "cannot write %s: it is a folder, not a file", path);
    if (target->is_stream && options.is_private) return hm_refuse(error, "%s is a device or a pipe, not a file", path);
    if (options.is_new) return hm_output_refuse_taken(path, error);
    if (is_plain && target->facts.size > 0 && !look_for_game(target, path, error)) return false;
    if (target->is_game && !options.replaces_game)
        return hm_refuse(error, "%s is a game file, which this would destroy: choose another name", path);
    return target->is_stream || check_writable(path, path, error);
}

bool hm_output_target_find(HmOutputTarget *target, const char *path, HmOutputOptions options, HmError *error) {
    target->is_game = false;
    target->exists = hm_fs_facts(path, &target->facts);
    if (!target->exists && (errno != ENOENT || !path[0])) return hm_cannot_write(path, error);
    if (!hm_fs_follow_links(path, target->path, &target->is_stream)) return hm_cannot_write(path, error);
    int length = folder_length(target->path);
    (void)snprintf(target->folder, PATH_MAX, "%.*s", length ? length : 2, length ? target->path : "./");
    if (target->exists) return check_existing(target, path, options, error);
    if (options.is_new && hm_fs_name_is_taken(path)) return hm_output_refuse_taken(path, error);
    return check_writable(target->folder, path, error);
}

bool hm_output_check(const char *path, HmOutputOptions options, HmError *error) {
    HmOutputTarget target;
    return hm_output_target_find(&target, path, options, error);
}
