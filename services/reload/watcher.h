/* Watches the folders that a set of packages came from, subfolders too, and says when a file in them has been saved,
 * added or removed. A burst of changes counts as one, and lasts while a script is half written. It sleeps in a thread
 * of its own, without timers, unless the system has no watches to spare: then it polls. */
#ifndef HEXMOOT_WATCHER_H
#define HEXMOOT_WATCHER_H

#include "hexmoot/match.h"

typedef struct HmWatcher HmWatcher;

/* `wake` is called on the watcher's thread, and should only rouse the one that will call hm_watcher_take. Folders
 * that do not exist are passed over. */
HmWatcher *hm_watcher_new(const HmPackageSet *packages, void (*wake)(void *listener), void *listener, HmError *error);

/* Once this returns, `wake` is not called again. Takes NULL. */
void hm_watcher_free(HmWatcher *watcher);

/* Also watches these packages: call it after a reload, which can bring in a new dependency. */
void hm_watcher_add(HmWatcher *watcher, const HmPackageSet *packages);

/* Also watches the map file that the player chose, if there is one, and the tilesets and templates that it now names.
 */
void hm_watcher_add_map(HmWatcher *watcher, const HmMatch *match);

/* Whether anything has changed since the last call: if so, it is time for hm_host_reload. */
bool hm_watcher_take(HmWatcher *watcher);

#endif
