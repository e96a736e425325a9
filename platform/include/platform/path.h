/* What is at a path; links; renaming and removing. Paths are UTF-8, with '/' between their parts, and symbolic links
 * are followed unless it says otherwise. What fails sets errno. On Windows these also take '\', but never give it. */
#ifndef HEXMOOT_PLATFORM_PATH_H
#define HEXMOOT_PLATFORM_PATH_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Puts '/' for the system's own separator, in a path that a user or another program has given. */
void hm_fs_use_slashes(char *path);

/* The length of an absolute path's start: "/", "C:/" or "//server/share/". 0 if the path is relative. */
size_t hm_fs_root_length(const char *path);

/* Whether it names another computer, which this program has not yet used. Windows logs in there as the user merely to
 * look, so such a path is not to be taken from a file that somebody else may have made. */
bool hm_fs_is_on_new_server(const char *path);

/* Between the paths in a variable such as PATH. */
extern const char HM_PATH_LIST_SEPARATOR[];

typedef enum { HM_FILE_PLAIN, HM_FILE_FOLDER, HM_FILE_DEVICE /* or a pipe or a socket */ } HmFileKind;

typedef struct {
    HmFileKind kind;
    int64_t size;
    int64_t modified;       /* seconds since 1970 */
    uint64_t volume, index; /* the same for every name of one file */
    uint64_t stamp;         /* differs once the file has been written or replaced */
} HmFileFacts;

bool hm_fs_facts(const char *path, HmFileFacts *facts);

static inline bool hm_fs_is_same(const HmFileFacts *a, const HmFileFacts *b) {
    return a->volume == b->volume && a->index == b->index;
}

static inline bool hm_fs_is_folder(const char *path) {
    HmFileFacts facts;
    return hm_fs_facts(path, &facts) && facts.kind == HM_FILE_FOLDER;
}

bool hm_fs_exists(const char *path);

/* Also true of a link that leads nowhere. */
bool hm_fs_name_is_taken(const char *path);

bool hm_fs_may_write(const char *path);

/* Such as one file that is shared with a container: nothing can be renamed over it. False if it is not known. */
bool hm_fs_is_mount_point(const char *path);

/* The absolute path, without links, of something that exists. */
bool hm_fs_real_path(const char *path, char real[PATH_MAX]);

/* Where a file written at `path` would be, even if a link leads to one that is not there yet. It stops at a name for
 * something that is open already, such as /dev/fd/3, and sets `*is_open`. */
bool hm_fs_follow_links(const char *path, char target[PATH_MAX], bool *is_open);

/* The second replaces what is at `path`, in one step. On Windows these make a plain file, which nothing follows but
 * hm_fs_read_link. Its target need not exist. */
bool hm_fs_make_link(const char *target, const char *path);
bool hm_fs_replace_link(const char *target, const char *path);

/* A path that leads where that link does. */
bool hm_fs_read_link(const char *path, char target[PATH_MAX]);

/* The first replaces a file at `to`, in one step. The second, which is for files, fails with EEXIST instead. */
bool hm_fs_rename(const char *from, const char *to);
bool hm_fs_rename_to_new(const char *from, const char *to);

/* A file, or a link itself. */
bool hm_fs_remove(const char *path);

/* For its owner alone. */
bool hm_fs_make_private(const char *path);

#endif
