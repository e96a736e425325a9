/* Nobody else can change a page's files, so a watch has nothing to tell. */
#include <stdlib.h>

#include "platform/watch.h"

HmTreeWatch *hm_tree_watch_new(HmWatchOptions options) {
    (void)options;
    return malloc(1);
}

void hm_tree_watch_free(HmTreeWatch *watch) { free(watch); }
void hm_tree_watch_add(HmTreeWatch *watch, const char *path) { (void)watch, (void)path; }
