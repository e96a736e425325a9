/* Each root has a fingerprint of its files' names, sizes and times. A change is told once they stop moving. */
#include "common/polling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/stamp.h"
#include "platform/clock.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "platform/thread.h"

enum {
    IDLE_MS = 250,
    BURST_MS = 50,
    LONGEST_BURST = 20,  /* scans; a program that never stops writing does not hold the news back */
    ENTRIES_PER_MS = 10, /* a large tree is scanned less often */
    MOST_ENTRIES = 100000,
};

typedef struct Root {
    struct Root *next;
    uint64_t fingerprint;
    char path[];
} Root;

struct HmPolling {
    HmWatchOptions options;
    HmThread thread;
    HmMutex lock; /* for the rest */
    HmConditionVariable stop;
    bool is_stopping;
    Root *roots;
};

typedef struct {
    bool (*ignores)(const char *name);
    char path[PATH_MAX];
    int entries;
    uint64_t fingerprint; /* a sum, since a folder's order may vary */
} Scan;

/* An entry and the folders that it is inside, by which a loop of links is known. */
typedef struct Entry {
    Scan *scan;
    const struct Entry *parent;
    size_t path_length;
    HmFileFacts facts;
} Entry;

/* A folder's own times are left out, because ignored files move them. */
static uint64_t hash_entry(const char *path, const HmFileFacts *facts) {
    uint64_t hash = 1;
    for (const char *at = path; *at; at++) hash = hm_stamp_mix(hash, (unsigned char)*at);
    return facts->kind == HM_FILE_FOLDER ? hash : hm_stamp_mix(hash, facts->stamp);
}

static bool is_inside_itself(const Entry *entry) {
    for (const Entry *above = entry->parent; above; above = above->parent)
        if (hm_fs_is_same(&above->facts, &entry->facts)) return true;
    return false;
}

static void scan_entry(Scan *scan, const Entry *parent);

static bool scan_name(void *self, const char *name) {
    const Entry *folder = self;
    Scan *scan = folder->scan;
    size_t room = sizeof scan->path - folder->path_length;
    if (!scan->ignores(name) && (size_t)snprintf(scan->path + folder->path_length, room, "/%s", name) < room)
        scan_entry(scan, folder);
    return true;
}

static void scan_entry(Scan *scan, const Entry *parent) {
    Entry entry = {.scan = scan, .parent = parent, .path_length = strlen(scan->path)};
    if (++scan->entries > MOST_ENTRIES || !hm_fs_facts(scan->path, &entry.facts)) return;
    scan->fingerprint += hash_entry(scan->path, &entry.facts);
    if (entry.facts.kind == HM_FILE_FOLDER && !is_inside_itself(&entry)) hm_fs_list(scan->path, scan_name, &entry);
}

/* Returns whether it has changed, and adds to `entries`. */
static bool scan_root(const HmPolling *polling, Root *root, int *entries) {
    Scan scan = {.ignores = polling->options.ignores};
    snprintf(scan.path, sizeof scan.path, "%s", root->path);
    scan_entry(&scan, NULL);
    *entries += scan.entries;
    bool has_changed = scan.fingerprint != root->fingerprint;
    root->fingerprint = scan.fingerprint;
    return has_changed;
}

/* Lets go of the lock meanwhile. False once the watch is to stop. */
static bool rest(HmPolling *polling, int milliseconds) {
    double until = hm_clock_steady() + milliseconds / 1000.0;
    if (!polling->is_stopping) hm_condition_wait_until(&polling->stop, &polling->lock, until);
    return !polling->is_stopping;
}

static void run(void *self) {
    HmPolling *polling = self;
    hm_mutex_lock(&polling->lock);
    for (int burst = 0, entries = 0; rest(polling, (burst ? BURST_MS : IDLE_MS) + entries / ENTRIES_PER_MS);) {
        bool is_moving = false;
        entries = 0;
        for (Root *root = polling->roots; root; root = root->next) is_moving |= scan_root(polling, root, &entries);
        burst += is_moving;
        if (burst == 0 || (is_moving && burst < LONGEST_BURST)) continue;
        burst = 0;
        hm_mutex_unlock(&polling->lock);
        polling->options.changed(polling->options.listener);
        hm_mutex_lock(&polling->lock);
    }
    hm_mutex_unlock(&polling->lock);
}

static void add_root(HmPolling *polling, const char *path) {
    for (const Root *root = polling->roots; root; root = root->next)
        if (strcmp(root->path, path) == 0) return;
    Root *root = calloc(1, sizeof *root + strlen(path) + 1);
    if (!root) return;
    memcpy(root->path, path, strlen(path) + 1);
    scan_root(polling, root, &(int){0});
    root->next = polling->roots;
    polling->roots = root;
}

void hm_polling_add(HmPolling *polling, const char *path) {
    hm_mutex_lock(&polling->lock);
    add_root(polling, path);
    hm_mutex_unlock(&polling->lock);
}

static void release(HmPolling *polling) {
    for (Root *root = polling->roots, *next; root; root = next) {
        next = root->next;
        free(root);
    }
    hm_condition_destroy(&polling->stop);
    hm_mutex_destroy(&polling->lock);
    free(polling);
}

HmPolling *hm_polling_new(HmWatchOptions options) {
    HmPolling *polling = malloc(sizeof *polling);
    if (!polling) return NULL;
    *polling = (HmPolling){.options = options};
    hm_mutex_init(&polling->lock);
    hm_condition_init(&polling->stop);
    if (hm_thread_start(&polling->thread, run, polling)) return polling;
    release(polling);
    return NULL;
}

void hm_polling_free(HmPolling *polling) {
    if (!polling) return;
    hm_mutex_lock(&polling->lock);
    polling->is_stopping = true;
    hm_condition_signal(&polling->stop);
    hm_mutex_unlock(&polling->lock);
    hm_thread_join(&polling->thread);
    release(polling);
}
