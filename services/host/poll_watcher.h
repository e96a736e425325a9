/* Watches files and folders by looking at them a few times a second, from a thread of its own. It needs only POSIX. */
#ifndef HEXMOOT_POLL_WATCHER_H
#define HEXMOOT_POLL_WATCHER_H

#include <stdbool.h>

typedef struct HmPollWatcher HmPollWatcher;

/* `changed` is called on the watcher's thread, once for a burst of changes. NULL if memory or threads gave out. */
HmPollWatcher *hm_poll_watcher_new(void (*changed)(void *listener), void *listener);

/* Once this returns, `changed` is not called again. Takes NULL. */
void hm_poll_watcher_free(HmPollWatcher *watcher);

/* A file, or a folder with all that is in it. It need not exist, and adding it again does nothing. */
void hm_poll_watcher_add(HmPollWatcher *watcher, const char *path);

/* Hidden files, editors' backups and saved games are not what scripts are made of. */
bool hm_watch_ignores(const char *name);

#endif
