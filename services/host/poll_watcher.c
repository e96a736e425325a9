/* Each root has a fingerprint of its files' names, sizes and times. A change is told once they stop moving. */
#include "host/poll_watcher.h"

#include <dirent.h>
#include <limits.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "host/saves.h"

enum {
    IDLE_MS = 250,
    BURST_MS = 50,
    LONGEST_BURST = 20,  /* scans; a program that never stops writing does not hold a reload back */
    ENTRIES_PER_MS = 10, /* a large tree is scanned less often */
    MOST_ENTRIES = 100000,
};

typedef struct {
    char *path;
    uint64_t fingerprint;
} Root;

struct HmPollWatcher {
    void (*changed)(void *listener);
    void *listener;
    pthread_t thread;
    pthread_mutex_t lock; /* for the rest */
    pthread_cond_t stop;
    bool is_stopping;
    Root *roots;
    int root_count, root_capacity;
};

/* The folders that a scan is inside, by which a loop of links is known. */
typedef struct Ancestor {
    const struct stat *status;
    const struct Ancestor *parent;
} Ancestor;

typedef struct {
    char path[PATH_MAX];
    int entries;
    uint64_t fingerprint; /* a sum, since a folder's order may vary */
} Scan;

bool hm_watch_ignores(const char *name) {
    return name[0] == '\0' || name[0] == '.' || name[0] == '#' || name[strlen(name) - 1] == '~' ||
           hm_saves_is_game_name(name);
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

/* A folder's own times are left out, because ignored files move them. */
static uint64_t hash_entry(const char *path, const struct stat *status) {
    uint64_t hash = 1;
    for (const char *at = path; *at; at++) hash = mix(hash, (unsigned char)*at);
    if (S_ISDIR(status->st_mode)) return hash;
    hash = mix(mix(hash, status->st_ino), (uint64_t)status->st_size);
    hash = mix(mix(hash, (uint64_t)status->st_mtim.tv_sec), (uint64_t)status->st_mtim.tv_nsec);
    return mix(mix(hash, (uint64_t)status->st_ctim.tv_sec), (uint64_t)status->st_ctim.tv_nsec);
}

static bool is_among(const Ancestor *ancestor, const struct stat *status) {
    for (; ancestor; ancestor = ancestor->parent)
        if (ancestor->status->st_dev == status->st_dev && ancestor->status->st_ino == status->st_ino) return true;
    return false;
}

static void scan_entry(Scan *scan, const Ancestor *parent) {
    struct stat status;
    if (++scan->entries > MOST_ENTRIES || stat(scan->path, &status) != 0) return;
    scan->fingerprint += hash_entry(scan->path, &status);
    DIR *folder = S_ISDIR(status.st_mode) && !is_among(parent, &status) ? opendir(scan->path) : NULL;
    if (!folder) return;
    size_t length = strlen(scan->path), room = sizeof scan->path - length;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (!hm_watch_ignores(entry->d_name) &&
            (size_t)snprintf(scan->path + length, room, "/%s", entry->d_name) < room)
            scan_entry(scan, &(Ancestor){&status, parent});
    closedir(folder);
}

/* Returns whether it has changed, and adds to `entries`. */
static bool scan_root(Root *root, int *entries) {
    Scan scan = {0};
    snprintf(scan.path, sizeof scan.path, "%s", root->path);
    scan_entry(&scan, NULL);
    *entries += scan.entries;
    bool has_changed = scan.fingerprint != root->fingerprint;
    root->fingerprint = scan.fingerprint;
    return has_changed;
}

/* Lets go of the lock meanwhile. False once the watcher is to stop. */
static bool rest(HmPollWatcher *watcher, long milliseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    milliseconds += until.tv_nsec / 1000000;
    until = (struct timespec){until.tv_sec + milliseconds / 1000, milliseconds % 1000 * 1000000};
    if (!watcher->is_stopping) pthread_cond_timedwait(&watcher->stop, &watcher->lock, &until);
    return !watcher->is_stopping;
}

static void *watch(void *argument) {
    HmPollWatcher *watcher = argument;
    pthread_mutex_lock(&watcher->lock);
    for (int burst = 0, entries = 0; rest(watcher, (burst ? BURST_MS : IDLE_MS) + entries / ENTRIES_PER_MS);) {
        bool is_moving = false;
        entries = 0;
        for (int i = 0; i < watcher->root_count; i++) is_moving |= scan_root(&watcher->roots[i], &entries);
        burst += is_moving;
        if (burst == 0 || (is_moving && burst < LONGEST_BURST)) continue;
        burst = 0;
        pthread_mutex_unlock(&watcher->lock);
        watcher->changed(watcher->listener);
        pthread_mutex_lock(&watcher->lock);
    }
    pthread_mutex_unlock(&watcher->lock);
    return NULL;
}

static void add_root(HmPollWatcher *watcher, const char *path) {
    for (int i = 0; i < watcher->root_count; i++)
        if (strcmp(watcher->roots[i].path, path) == 0) return;
    if (!hm_grow(&watcher->roots, &watcher->root_capacity, watcher->root_count + 1, sizeof(Root))) return;
    Root *root = &watcher->roots[watcher->root_count];
    root->path = strdup(path);
    if (!root->path) return;
    scan_root(root, &(int){0});
    watcher->root_count++;
}

void hm_poll_watcher_add(HmPollWatcher *watcher, const char *path) {
    pthread_mutex_lock(&watcher->lock);
    add_root(watcher, path);
    pthread_mutex_unlock(&watcher->lock);
}

static void release(HmPollWatcher *watcher) {
    for (int i = 0; i < watcher->root_count; i++) free(watcher->roots[i].path);
    free(watcher->roots);
    pthread_cond_destroy(&watcher->stop);
    pthread_mutex_destroy(&watcher->lock);
    free(watcher);
}

HmPollWatcher *hm_poll_watcher_new(void (*changed)(void *listener), void *listener) {
    HmPollWatcher *watcher = malloc(sizeof *watcher);
    if (!watcher) return NULL;
    *watcher = (HmPollWatcher){.changed = changed, .listener = listener};
    pthread_mutex_init(&watcher->lock, NULL);
    pthread_cond_init(&watcher->stop, NULL);
    if (pthread_create(&watcher->thread, NULL, watch, watcher) == 0) return watcher;
    release(watcher);
    return NULL;
}

void hm_poll_watcher_free(HmPollWatcher *watcher) {
    if (!watcher) return;
    pthread_mutex_lock(&watcher->lock);
    watcher->is_stopping = true;
    pthread_cond_signal(&watcher->stop);
    pthread_mutex_unlock(&watcher->lock);
    pthread_join(watcher->thread, NULL);
    release(watcher);
}
