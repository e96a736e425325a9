/* POSIX tells of no changes, so an HmTreeWatch is an HmPolling. */
#include "posix/polling.h"

HmTreeWatch *hm_tree_watch_new(HmWatchOptions options) { return (HmTreeWatch *)hm_polling_new(options); }
void hm_tree_watch_free(HmTreeWatch *watch) { hm_polling_free((HmPolling *)watch); }
void hm_tree_watch_add(HmTreeWatch *watch, const char *path) { hm_polling_add((HmPolling *)watch, path); }
