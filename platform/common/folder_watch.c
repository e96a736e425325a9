/* This never opens: see tree_watch.c. */
#include <errno.h>

#include "platform/watch.h"

bool hm_folder_watch_open(HmFolderWatch *watch, const char *folder) {
    (void)folder;
    *watch = (HmFolderWatch){0};
    errno = ENOSYS;
    return false;
}

void hm_folder_watch_close(HmFolderWatch *watch) { (void)watch; }

void hm_folder_watch_read(HmFolderWatch *watch, void (*changed)(void *self, const char *name), void *self) {
    (void)watch, (void)changed, (void)self;
}
