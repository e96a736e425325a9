/* Which files make up a game's rules and map, and which changes to them matter. */
#include "reload/watcher.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/map.h"
#include "new_game/map_choice.h"
#include "platform/path.h"
#include "platform/watch.h"
#include "user_files/saves.h"

struct HmWatcher {
    HmTreeWatch *files;
    void (*wake)(void *listener);
    void *listener;
    _Atomic bool changed;
};

/* Hidden files, editors' backups and saved games are not what scripts are made of. */
static bool is_ignored(const char *name) {
    return name[0] == '\0' || name[0] == '.' || name[0] == '#' || name[strlen(name) - 1] == '~' ||
           hm_saves_is_game_name(name);
}

static bool is_script(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && strcmp(extension, ".lua") == 0;
}

static void announce(void *self) {
    HmWatcher *watcher = self;
    watcher->changed = true;
    watcher->wake(watcher->listener);
}

void hm_watcher_add(HmWatcher *watcher, const HmPackageSet *packages) {
    for (int i = 0; i < packages->count; i++) {
        const char *origin = packages->packages[i].origin;
        if (origin && hm_fs_root_length(origin)) hm_tree_watch_add(watcher->files, origin);
    }
}

static void add_file(void *self, const char *path) {
    HmWatcher *watcher = self;
    char full[PATH_MAX];
    if (path && hm_fs_real_path(path, full)) hm_tree_watch_add(watcher->files, full);
}

void hm_watcher_add_map(HmWatcher *watcher, const HmMatch *match) {
    const char *path = hm_match_setup(match)->map_name;
    if (path && hm_fs_is_on_new_server(path)) return;
    HmText map = {0};
    HmError ignored;
    add_file(watcher, path);
    if (path && hm_read_map(path, &map, &ignored)) hm_map_sources(map.chars, add_file, watcher);
    hm_text_free(&map);
}

HmWatcher *hm_watcher_new(const HmPackageSet *packages, void (*wake)(void *listener), void *listener, HmError *error) {
    HmWatcher *watcher = calloc(1, sizeof *watcher);
    if (!watcher) {
        hm_out_of_memory(error);
        return NULL;
    }
    watcher->wake = wake;
    watcher->listener = listener;
    watcher->files = hm_tree_watch_new((HmWatchOptions){is_ignored, is_script, announce, watcher});
    if (!watcher->files) {
        hm_fail(error, HM_ERROR_SYSTEM, "cannot watch the scripts for changes: %s", strerror(errno));
        free(watcher);
        return NULL;
    }
    hm_watcher_add(watcher, packages);
    return watcher;
}

void hm_watcher_free(HmWatcher *watcher) {
    if (!watcher) return;
    hm_tree_watch_free(watcher->files);
    free(watcher);
}

bool hm_watcher_take(HmWatcher *watcher) { return atomic_exchange(&watcher->changed, false); }
