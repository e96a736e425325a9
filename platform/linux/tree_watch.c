/* Watching with inotify. Folders are watched rather than files, so that saving by rename is seen; and so is each
 * root's parent, so that replacing the whole folder is. If the system refuses a watch, polling takes over. */
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "common/polling.h"
#include "platform/thread.h"
#include "platform/wakeup.h"

enum {
    QUIET_MS = 8,        /* a burst is over after this long without an event */
    PATIENCE_MS = 1000,  /* or this long, while a file is being written */
    LONGEST_BURST = 64,  /* reads; a program that never stops writing does not hold the news back */
    MOST_FOLDERS = 4096, /* of the user's limited number of watches */
    MOST_UNFINISHED = 256,
    EVENTS = IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_ONLYDIR,
};

typedef struct Root {
    struct Root *next;
    int parent; /* the descriptor for the folder that holds it, or -1 */
    char path[];
} Root;

struct HmTreeWatch {
    HmWatchOptions options;
    int inotify;
    HmWakeup stop;
    HmThread thread;
    uint32_t unfinished[MOST_UNFINISHED]; /* files written to and not closed, each as a hash of its folder and name */
    int unfinished_count;

    HmMutex lock; /* for the rest */
    Root *roots;
    bool was_refused;
    HmPolling *polling;        /* once it has taken over */
    int folders[MOST_FOLDERS]; /* inotify's descriptors for the roots and all that is inside them */
    int folder_count;
};

static bool has_folder(const HmTreeWatch *watch, int descriptor) {
    for (int i = 0; i < watch->folder_count; i++)
        if (watch->folders[i] == descriptor) return true;
    return false;
}

static int add_folder(HmTreeWatch *watch, const char *path) {
    int descriptor = watch->was_refused ? -1 : inotify_add_watch(watch->inotify, path, EVENTS);
    if (descriptor < 0 && errno != ENOENT && errno != ENOTDIR && errno != ELOOP) watch->was_refused = true;
    return descriptor;
}

/* A folder that is reached twice has the same descriptor, which ends a loop of links. */
static void add_tree(HmTreeWatch *watch, const char *path) {
    if (watch->folder_count >= MOST_FOLDERS) watch->was_refused = true;
    int descriptor = add_folder(watch, path);
    if (descriptor < 0 || has_folder(watch, descriptor)) return;
    watch->folders[watch->folder_count++] = descriptor;

    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *name = entry->d_name;
        char *inner = NULL;
        if (entry->d_type == DT_REG || !strcmp(name, ".") || !strcmp(name, "..") || watch->options.ignores(name))
            continue;
        if (asprintf(&inner, "%s/%s", path, name) < 0) break;
        add_tree(watch, inner);
        free(inner);
    }
    closedir(folder);
}

static void watch_root(HmTreeWatch *watch, Root *root) {
    if (watch->was_refused) return;
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%.*s/", (int)(strrchr(root->path, '/') - root->path), root->path);
    root->parent = add_folder(watch, parent);
    add_tree(watch, root->path);
}

/* The descriptors are given back, so that no change is told twice. */
static void poll_if_refused(HmTreeWatch *watch) {
    if (watch->was_refused && !watch->polling) watch->polling = hm_polling_new(watch->options);
    if (!watch->polling) return;
    for (const Root *root = watch->roots; root; root = root->next) {
        hm_polling_add(watch->polling, root->path);
        inotify_rm_watch(watch->inotify, root->parent);
    }
    for (int i = 0; i < watch->folder_count; i++) inotify_rm_watch(watch->inotify, watch->folders[i]);
}

static bool matters(const HmTreeWatch *watch, const struct inotify_event *event) {
    if (event->mask & IN_Q_OVERFLOW) return true;
    bool still_being_written = (event->mask & (IN_CREATE | IN_MODIFY)) && !(event->mask & IN_ISDIR);
    if (event->len == 0 || still_being_written) return false;
    for (const Root *root = watch->roots; root; root = root->next)
        if (event->wd == root->parent && strcmp(event->name, strrchr(root->path, '/') + 1) == 0) return true;
    return !watch->options.ignores(event->name) && has_folder(watch, event->wd);
}

static void note_writing(HmTreeWatch *watch, const struct inotify_event *event) {
    if (event->len == 0 || !watch->options.waits_for(event->name)) return;
    uint32_t hash = (uint32_t)event->wd;
    for (const char *at = event->name; *at; at++) hash = hash * 31 + (unsigned char)*at;
    for (int i = 0; i < watch->unfinished_count; i++)
        if (watch->unfinished[i] == hash) watch->unfinished[i] = watch->unfinished[--watch->unfinished_count];
    if (event->mask & IN_MODIFY && watch->unfinished_count < MOST_UNFINISHED)
        watch->unfinished[watch->unfinished_count++] = hash;
}

static bool read_events(HmTreeWatch *watch) {
    alignas(struct inotify_event) char bytes[8192];
    ssize_t length = read(watch->inotify, bytes, sizeof bytes);
    bool changed = false;
    hm_mutex_lock(&watch->lock);
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *event = (const void *)(bytes + at);
        note_writing(watch, event);
        changed = changed || matters(watch, event);
        at += (ssize_t)(sizeof *event + event->len);
    }
    hm_mutex_unlock(&watch->lock);
    return changed;
}

/* New folders are watched before anybody is told, so nothing that is written to them later is missed. */
static void end_burst(HmTreeWatch *watch) {
    hm_mutex_lock(&watch->lock);
    if (!watch->was_refused) watch->folder_count = 0;
    for (Root *root = watch->roots; root; root = root->next) watch_root(watch, root);
    poll_if_refused(watch);
    hm_mutex_unlock(&watch->lock);
    watch->unfinished_count = 0;
    watch->options.changed(watch->options.listener);
}

static void run(void *self) {
    HmTreeWatch *watch = self;
    for (int burst = 0;;) {
        struct pollfd sources[] = {{.fd = (int)watch->stop.readable, .events = POLLIN},
                                   {.fd = watch->inotify, .events = POLLIN}};
        int quiet = watch->unfinished_count ? PATIENCE_MS : QUIET_MS;
        int ready = poll(sources, 2, burst > 0 ? quiet : -1);
        if (ready < 0 && errno == EINTR) continue;
        if (ready < 0 || sources[0].revents) return;
        if (ready > 0 && (read_events(watch) || burst > 0)) burst++;
        if (ready == 0 || burst > LONGEST_BURST) {
            end_burst(watch);
            burst = 0;
        }
    }
}

static Root *find_or_add_root(HmTreeWatch *watch, const char *path) {
    for (Root *root = watch->roots; root; root = root->next)
        if (strcmp(root->path, path) == 0) return root;
    Root *root = malloc(sizeof *root + strlen(path) + 1);
    if (!root) return NULL;
    *root = (Root){watch->roots, -1};
    memcpy(root->path, path, strlen(path) + 1);
    return watch->roots = root;
}

void hm_tree_watch_add(HmTreeWatch *watch, const char *path) {
    hm_mutex_lock(&watch->lock);
    Root *root = path[0] == '/' ? find_or_add_root(watch, path) : NULL;
    if (root) watch_root(watch, root);
    poll_if_refused(watch);
    hm_mutex_unlock(&watch->lock);
}

static void release(HmTreeWatch *watch) {
    hm_polling_free(watch->polling);
    if (watch->inotify >= 0) close(watch->inotify);
    hm_wakeup_close(&watch->stop);
    for (Root *root = watch->roots, *next; root; root = next) {
        next = root->next;
        free(root);
    }
    hm_mutex_destroy(&watch->lock);
    free(watch);
}

HmTreeWatch *hm_tree_watch_new(HmWatchOptions options) {
    HmTreeWatch *watch = calloc(1, sizeof *watch);
    if (!watch) return NULL;
    hm_mutex_init(&watch->lock);
    watch->options = options;
    watch->inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    watch->was_refused = watch->inotify < 0;
    poll_if_refused(watch);
    if ((!watch->was_refused || watch->polling) && hm_wakeup_open(&watch->stop) &&
        hm_thread_start(&watch->thread, run, watch))
        return watch;
    int code = errno;
    release(watch);
    errno = code;
    return NULL;
}

void hm_tree_watch_free(HmTreeWatch *watch) {
    if (!watch) return;
    hm_wakeup_signal(&watch->stop);
    hm_thread_join(&watch->thread);
    release(watch);
}
