/* An HmTreeWatch is an HmPolling. POSIX tells of no changes. Windows does, but only while a folder is held open, and
 * then nobody can rename a folder above it, or make it afresh. */
#include "common/polling.h"

HmTreeWatch *hm_tree_watch_new(HmWatchOptions options) { return (HmTreeWatch *)hm_polling_new(options); }
void hm_tree_watch_free(HmTreeWatch *watch) { hm_polling_free((HmPolling *)watch); }
void hm_tree_watch_add(HmTreeWatch *watch, const char *path) { hm_polling_add((HmPolling *)watch, path); }
