/* Folders, and the names in them. Paths are as in path.h. What fails sets errno. */
#ifndef HEXMOOT_PLATFORM_FOLDER_H
#define HEXMOOT_PLATFORM_FOLDER_H

#include <limits.h>
#include <stdbool.h>

/* Visits each name but "." and "..", in no order. A visit that gives false ends it, as a failure. */
bool hm_fs_list(const char *folder, bool (*visit)(void *self, const char *name), void *self);

bool hm_fs_may_list(const char *folder);

/* Succeeds if the name is taken already. */
bool hm_fs_make_folder(const char *path, bool is_private);

/* `path` ends in "XXXXXX", which is changed to make a new name. The folder is private. */
bool hm_fs_make_fresh_folder(char *path);

/* With all that is in it. Links are removed, never followed. */
bool hm_fs_remove_tree(const char *path);

/* Makes the renames in it last. Not every file system can, so nothing is said of a failure. */
void hm_fs_flush_folder(const char *folder);

/* The user's home folder, or NULL. */
const char *hm_fs_home(void);

/* Where programs keep a user's files: `base` and then `below`. */
typedef struct {
    const char *base; /* NULL if there is nowhere */
    const char *below;
    const char *variables; /* that would name a place, for a message */
} HmUserPlace;

HmUserPlace hm_fs_data_place(void);
HmUserPlace hm_fs_config_place(void);

/* Whether a name fits a shell's pattern, with its `*`, `?` and `[a-z]`, whatever the letter case. */
bool hm_fs_name_matches(const char *pattern, const char *name);

#endif
