/* Hearing of changes to files. What fails sets errno. */
#ifndef HEXMOOT_PLATFORM_WATCH_H
#define HEXMOOT_PLATFORM_WATCH_H

#include <stdbool.h>
#include <stdint.h>

/* Watches files and whole trees of folders, from a thread of its own. It sleeps until the system tells of a change;
 * where the system cannot, or has no watches to spare, it looks a few times a second. */
typedef struct HmTreeWatch HmTreeWatch;

/* These are called on the watch's thread. */
typedef struct {
    bool (*ignores)(const char *name);   /* a file or a folder inside a tree */
    bool (*waits_for)(const char *name); /* a burst lasts while such a file is half written, where that can be seen */
    void (*changed)(void *listener);     /* once for a burst of changes */
    void *listener;
} HmWatchOptions;

HmTreeWatch *hm_tree_watch_new(HmWatchOptions options);

/* Once this returns, nothing is called again. Takes NULL. */
void hm_tree_watch_free(HmTreeWatch *watch);

/* An absolute path. It need not exist, and may be added again. */
void hm_tree_watch_add(HmTreeWatch *watch, const char *path);

/* Names the files of one folder as they are written, renamed or removed, for an event loop. Zeroed, it is closed. */
typedef struct {
    bool is_open;
    intptr_t readable; /* the loop can wait on this as on a socket */
} HmFolderWatch;

/* Fails where the system cannot tell: the caller then has to look for itself. */
bool hm_folder_watch_open(HmFolderWatch *watch, const char *folder);
void hm_folder_watch_close(HmFolderWatch *watch);

/* Never waits. A NULL name says that some changes were lost. */
void hm_folder_watch_read(HmFolderWatch *watch, void (*changed)(void *self, const char *name), void *self);

#endif
