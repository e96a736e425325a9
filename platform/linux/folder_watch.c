#include <stdalign.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "platform/watch.h"

bool hm_folder_watch_open(HmFolderWatch *watch, const char *folder) {
    int inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    *watch = (HmFolderWatch){inotify >= 0, inotify};
    if (watch->is_open && inotify_add_watch(inotify, folder, IN_MODIFY | IN_MOVE | IN_DELETE) < 0)
        hm_folder_watch_close(watch);
    return watch->is_open;
}

void hm_folder_watch_close(HmFolderWatch *watch) {
    if (watch->is_open) close((int)watch->readable);
    *watch = (HmFolderWatch){0};
}

void hm_folder_watch_read(HmFolderWatch *watch, void (*changed)(void *self, const char *name), void *self) {
    alignas(struct inotify_event) char bytes[16384];
    ssize_t length = watch->is_open ? read((int)watch->readable, bytes, sizeof bytes) : 0;
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (const void *)(bytes + at);
        if (event->mask & IN_Q_OVERFLOW) changed(self, NULL);
        if (event->len) changed(self, event->name);
        at += (ssize_t)(sizeof *event + event->len);
    }
}
