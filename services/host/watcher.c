/* Watching with inotify. Folders are watched rather than files, so that saving by rename is seen; and so is each
 * package's parent, so that replacing the whole folder is. If the system refuses a watch, polling takes over. */
#include "host/watcher.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "hexmoot/map.h"
#include "host/map_choice.h"
#include "host/poll_watcher.h"

enum {
    QUIET_MS = 8,        /* a burst is over after this long without an event */
    PATIENCE_MS = 1000,  /* or this long, while a script is being written */
    LONGEST_BURST = 64,  /* reads; a program that never stops writing does not hold a reload back */
    MOST_FOLDERS = 4096, /* of the user's limited number of watches */
    EVENTS = IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_ONLYDIR,
};

typedef struct {
    char *path;
    int parent; /* the watch on the folder that holds it, or -1 */
} Root;

struct HmWatcher {
    int inotify, stop;
    pthread_t thread;
    void (*wake)(void *listener);
    void *listener;
    _Atomic bool changed;

    pthread_mutex_t lock; /* for the rest */
    Root *roots;
    int root_count, root_capacity;
    bool lacks_watch;
    HmPollWatcher *polling; /* once it has taken over */
    HmInts folders;         /* the watches on the roots and all that is inside them */
    HmInts unfinished; /* scripts that have been written to and not closed, each as a hash of its folder and name */
};

static int add_watch(HmWatcher *watcher, const char *path) {
    int watch = inotify_add_watch(watcher->inotify, path, EVENTS);
    if (watch < 0 && errno != ENOENT && errno != ENOTDIR && errno != ELOOP) watcher->lacks_watch = true;
    return watch;
}

/* A folder that is reached twice has the same watch, which ends a loop of links. */
static void watch_tree(HmWatcher *watcher, const char *path) {
    if (watcher->folders.count >= MOST_FOLDERS || watcher->folders.failed) watcher->lacks_watch = true;
    int watch = watcher->lacks_watch ? -1 : add_watch(watcher, path);
    if (watch < 0 || hm_ints_contain(&watcher->folders, watch)) return;
    hm_ints_push(&watcher->folders, watch);

    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char *inner = NULL;
        if (entry->d_type == DT_REG || hm_watch_ignores(entry->d_name)) continue;
        if (asprintf(&inner, "%s/%s", path, entry->d_name) < 0) break;
        watch_tree(watcher, inner);
        free(inner);
    }
    closedir(folder);
}

static void announce(void *self) {
    HmWatcher *watcher = self;
    watcher->changed = true;
    watcher->wake(watcher->listener);
}

/* The watches are given back, so that no change is told twice. */
static void poll_roots(HmWatcher *watcher) {
    if (!watcher->polling) watcher->polling = hm_poll_watcher_new(announce, watcher);
    if (!watcher->polling) return;
    for (int i = 0; i < watcher->root_count; i++) {
        hm_poll_watcher_add(watcher->polling, watcher->roots[i].path);
        inotify_rm_watch(watcher->inotify, watcher->roots[i].parent);
    }
    for (int i = 0; i < watcher->folders.count; i++) inotify_rm_watch(watcher->inotify, watcher->folders.items[i]);
}

static void add_watches(HmWatcher *watcher) {
    watcher->folders.count = 0;
    for (int i = 0; i < watcher->root_count; i++) {
        Root *root = &watcher->roots[i];
        char parent[PATH_MAX];
        snprintf(parent, sizeof parent, "%.*s/", (int)(strrchr(root->path, '/') - root->path), root->path);
        root->parent = add_watch(watcher, parent);
        watch_tree(watcher, root->path);
    }
}

static void watch_roots(HmWatcher *watcher) {
    if (!watcher->lacks_watch) add_watches(watcher);
    if (watcher->lacks_watch) poll_roots(watcher);
}

static bool matters(const HmWatcher *watcher, const struct inotify_event *event) {
    if (event->mask & IN_Q_OVERFLOW) return true;
    bool still_being_written = (event->mask & (IN_CREATE | IN_MODIFY)) && !(event->mask & IN_ISDIR);
    if (event->len == 0 || still_being_written) return false;
    for (int i = 0; i < watcher->root_count; i++) {
        const Root *root = &watcher->roots[i];
        if (event->wd == root->parent && strcmp(event->name, strrchr(root->path, '/') + 1) == 0) return true;
    }
    return !hm_watch_ignores(event->name) && hm_ints_contain(&watcher->folders, event->wd);
}

static void note_writing(HmInts *unfinished, const struct inotify_event *event) {
    const char *extension = event->len ? strrchr(event->name, '.') : NULL;
    if (!extension || strcmp(extension, ".lua") != 0) return;
    uint32_t hash = (uint32_t)event->wd;
    for (const char *at = event->name; *at; at++) hash = hash * 31 + (unsigned char)*at;
    for (int i = 0; i < unfinished->count; i++)
        if (unfinished->items[i] == (int32_t)hash) unfinished->items[i] = unfinished->items[--unfinished->count];
    if (event->mask & IN_MODIFY) hm_ints_push(unfinished, (int32_t)hash);
}

static bool read_events(HmWatcher *watcher) {
    alignas(struct inotify_event) char bytes[8192];
    ssize_t length = read(watcher->inotify, bytes, sizeof bytes);
    bool changed = false;
    pthread_mutex_lock(&watcher->lock);
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (const void *)(bytes + at);
        note_writing(&watcher->unfinished, event);
        changed = changed || matters(watcher, event);
        at += (ssize_t)(sizeof *event + event->len);
    }
    pthread_mutex_unlock(&watcher->lock);
    return changed;
}

/* New folders are watched before anybody is told, so nothing that is written to them later is missed. */
static void end_burst(HmWatcher *watcher) {
    pthread_mutex_lock(&watcher->lock);
    watch_roots(watcher);
    pthread_mutex_unlock(&watcher->lock);
    watcher->unfinished.count = 0;
    announce(watcher);
}

static void *watch(void *argument) {
    HmWatcher *watcher = argument;
    for (int burst = 0;;) {
        struct pollfd sources[] = {{.fd = watcher->stop, .events = POLLIN}, {.fd = watcher->inotify, .events = POLLIN}};
        int quiet = watcher->unfinished.count ? PATIENCE_MS : QUIET_MS;
        int ready = poll(sources, HM_COUNT(sources), burst > 0 ? quiet : -1);
        if (ready < 0 && errno == EINTR) continue;
        if (ready < 0 || sources[0].revents) return NULL;
        if (ready > 0 && (read_events(watcher) || burst > 0)) burst++;
        if (ready == 0 || burst > LONGEST_BURST) {
            end_burst(watcher);
            burst = 0;
        }
    }
}

static void add_root(HmWatcher *watcher, const char *path) {
    if (!path || path[0] != '/') return;
    for (int i = 0; i < watcher->root_count; i++) {
        if (strcmp(watcher->roots[i].path, path) == 0) return;
    }
    if (!hm_grow(&watcher->roots, &watcher->root_capacity, watcher->root_count + 1, sizeof(Root))) return;
    char *copy = strdup(path);
    if (copy) watcher->roots[watcher->root_count++] = (Root){copy, -1};
}

void hm_watcher_add(HmWatcher *watcher, const HmPackageSet *packages) {
    pthread_mutex_lock(&watcher->lock);
    for (int i = 0; i < packages->count; i++) add_root(watcher, packages->packages[i].origin);
    watch_roots(watcher);
    pthread_mutex_unlock(&watcher->lock);
}

static void add_file(void *self, const char *path) {
    HmWatcher *watcher = self;
    char full[PATH_MAX];
    if (!path || !realpath(path, full)) return;
    pthread_mutex_lock(&watcher->lock);
    add_root(watcher, full);
    watch_roots(watcher);
    pthread_mutex_unlock(&watcher->lock);
}

void hm_watcher_add_map(HmWatcher *watcher, const HmMatch *match) {
    const char *path = hm_match_setup(match)->map_name;
    HmText map = {0};
    HmError ignored;
    add_file(watcher, path);
    if (path && hm_read_map(path, &map, &ignored)) hm_map_sources(map.chars, add_file, watcher);
    hm_text_free(&map);
}

static void release(HmWatcher *watcher) {
    hm_poll_watcher_free(watcher->polling);
    if (watcher->inotify >= 0) close(watcher->inotify);
    if (watcher->stop >= 0) close(watcher->stop);
    for (int i = 0; i < watcher->root_count; i++) free(watcher->roots[i].path);
    free(watcher->roots);
    hm_ints_free(&watcher->folders);
    hm_ints_free(&watcher->unfinished);
    pthread_mutex_destroy(&watcher->lock);
    free(watcher);
}

HmWatcher *hm_watcher_new(const HmPackageSet *packages, void (*wake)(void *listener), void *listener, HmError *error) {
    HmWatcher *watcher = calloc(1, sizeof *watcher);
    if (!watcher) {
        hm_out_of_memory(error);
        return NULL;
    }
    pthread_mutex_init(&watcher->lock, NULL);
    watcher->wake = wake;
    watcher->listener = listener;
    watcher->stop = eventfd(0, EFD_CLOEXEC);
    int problem = errno;
    watcher->inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    watcher->lacks_watch = watcher->inotify < 0;
    if (watcher->stop >= 0) {
        hm_watcher_add(watcher, packages);
        problem =
            watcher->lacks_watch && !watcher->polling ? EAGAIN : pthread_create(&watcher->thread, NULL, watch, watcher);
        if (problem == 0) return watcher;
    }
    hm_fail(error, HM_ERROR_SYSTEM, "cannot watch the scripts for changes: %s", strerror(problem));
    release(watcher);
    return NULL;
}

void hm_watcher_free(HmWatcher *watcher) {
    if (!watcher) return;
    eventfd_write(watcher->stop, 1);
    pthread_join(watcher->thread, NULL);
    release(watcher);
}

bool hm_watcher_take(HmWatcher *watcher) { return atomic_exchange(&watcher->changed, false); }
