/* Follows an output's path, and refuses what must not be replaced. */
#include "base/output_target.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/disk.h"
#include "hexmoot/files.h"
#include "private/descriptors.h"

enum { MOST_LINKS = 40, HEAD_BYTES = 8192 };

bool hm_output_refuse_taken(const char *path, HmError *error) {
    return hm_refuse(error, "%s is there already: choose another name, or remove it first", path);
}

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

/* With its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* Unlike realpath, this follows a link to a file that is not there yet. Returns an errno, or 0. */
static int follow_links(HmOutputTarget *target, const char *path) {
    if (snprintf(target->path, PATH_MAX, "%s", path) >= PATH_MAX) return ENAMETOOLONG;
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target->path, link, sizeof link);
        if (length <= 0) return 0;
        if (starts_with(target->path, "/dev/fd/") || starts_with(target->path, "/proc/")) {
            target->is_stream = true;
            return 0;
        }
        int kept = link[0] == '/' ? 0 : folder_length(target->path);
        if (kept + length >= PATH_MAX) return ENAMETOOLONG;
        memcpy(target->path + kept, link, (size_t)length);
        target->path[kept + length] = '\0';
    }
    return ELOOP;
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
    int file = hm_open(path, O_RDONLY | O_NONBLOCK, 0);
    if (file < 0) return hm_cannot_write(path, error);
    ssize_t size = read(file, head, HEAD_BYTES);
    int code = errno;
    close(file);
    if (size < 0) return hm_disk_fail(path, "read", code, error);
    target->is_game = starts_as_game(head, (size_t)size);
    return true;
}

static bool check_writable(const char *place, const char *path, HmError *error) {
    return faccessat(AT_FDCWD, place, W_OK, AT_EACCESS) == 0 || hm_cannot_write(path, error);
}

static bool check_existing(HmOutputTarget *target, const char *path, HmOutputOptions options, HmError *error) {
    bool is_plain = S_ISREG(target->status.st_mode);
    if (!is_plain) target->is_stream = true;
    if (S_ISDIR(target->status.st_mode)) return hm_refuse(error, "cannot write %s: it is a folder, not a file", path);
    if (target->is_stream && options.is_private) return hm_refuse(error, "%s is a device or a pipe, not a file", path);
    if (options.is_new) return hm_output_refuse_taken(path, error);
    if (is_plain && target->status.st_size > 0 && !look_for_game(target, path, error)) return false;
    if (target->is_game && !options.replaces_game)
        return hm_refuse(error, "%s is a game file, which this would destroy: choose another name", path);
    return target->is_stream || check_writable(path, path, error);
}

bool hm_output_target_find(HmOutputTarget *target, const char *path, HmOutputOptions options, HmError *error) {
    target->is_stream = target->is_game = false;
    target->exists = stat(path, &target->status) == 0;
    if (!target->exists && (errno != ENOENT || !path[0])) return hm_cannot_write(path, error);
    int code = follow_links(target, path);
    if (code) return hm_disk_fail(path, "write", code, error);
    int length = folder_length(target->path);
    (void)snprintf(target->folder, PATH_MAX, "%.*s", length ? length : 2, length ? target->path : "./");
    if (target->exists) return check_existing(target, path, options, error);
    if (options.is_new && strcmp(path, target->path) != 0) return hm_output_refuse_taken(path, error);
    return check_writable(target->folder, path, error);
}

bool hm_output_check(const char *path, HmOutputOptions options, HmError *error) {
    HmOutputTarget target;
    return hm_output_target_find(&target, path, options, error);
}
