/* The saves folder, and the link that remembers the last game. */
#include "user_files/saves.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/files.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "private/strings.h"

static bool data_path(const char *name, HmText *path, HmError *error) {
    if (!hm_user_folder(HM_USER_DATA, "games", path, error)) return false;
    hm_text_format(path, "/%s", name);
    return !path->failed || hm_out_of_memory(error);
}

bool hm_saves_folder(HmText *path, HmError *error) { return data_path("saves", path, error); }

bool hm_saves_is_game_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && hm_casecmp(dot, HM_GAME_EXTENSION) == 0;
}

bool hm_saves_fresh_path(const char *rules_id, HmText *path, HmError *error) {
    char stamp[32] = "";
    struct tm local;
    if (hm_calendar_local(time(NULL), &local)) strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);

    for (int copy = 1;; copy++) {
        if (!hm_saves_folder(path, error)) return false;
        hm_text_format(path, "/%s-%s", rules_id, stamp);
        if (copy > 1) hm_text_format(path, "-%d", copy);
        hm_text_add(path, HM_GAME_EXTENSION);
        if (path->failed) return hm_out_of_memory(error);
        if (!hm_make_private_folders_above(path->chars, error)) return false;
        if (!hm_fs_exists(path->chars)) return true;
    }
}

/* Creating the file first keeps two programs from choosing one name. Sets `*taken` if another has. */
static bool start_unless_taken(HmMatch *match, const char *path, bool *taken, HmError *error) {
    bool created = hm_match_create(match, path, error);
    *taken = !created && hm_fs_exists(path);
    if (*taken) return hm_refuse(error, "%s already exists: choose another name", path);
    if (!created) return false;
    if (!hm_match_save(match, path, true, error)) {
        hm_fs_remove(path);
        return false;
    }
    hm_saves_remember(path);
    return true;
}

bool hm_saves_start_at(HmMatch *match, const char *path, HmError *error) {
    bool taken = false;
    return start_unless_taken(match, path, &taken, error);
}

bool hm_saves_start(HmMatch *match, HmError *error) {
    enum { ATTEMPTS = 100 };
    HmText path = {0};
    bool started = false;
    bool taken = true;
    for (int attempt = 0; taken && attempt < ATTEMPTS; attempt++) {
        if (!hm_saves_fresh_path(hm_match_rules(match)->id, &path, error)) break;
        started = start_unless_taken(match, path.chars, &taken, error);
    }
    hm_text_free(&path);
    return started;
}

static int latest_first(const void *left, const void *right) {
    const HmSavedGame *a = left;
    const HmSavedGame *b = right;
    if (a->modified != b->modified) return a->modified > b->modified ? -1 : 1;
    return strcmp(b->name, a->name);
}

typedef struct {
    HmSavedGames *games;
    const char *folder;
    bool lacks_memory;
} Listing;

static bool list_game(void *self, const char *name) {
    Listing *listing = self;
    HmSavedGames *games = listing->games;
    if (!hm_saves_is_game_name(name)) return true;
    HmText path = {0};
    HmFileFacts facts;
    hm_text_format(&path, "%s/%s", listing->folder, name);
    listing->lacks_memory =
        path.failed || !hm_grow(&games->items, &games->capacity, games->count + 1, sizeof *games->items);
    if (!listing->lacks_memory && hm_fs_facts(path.chars, &facts) && facts.kind == HM_FILE_PLAIN && facts.size > 0)
        games->items[games->count++] =
            (HmSavedGame){path.chars, path.chars + strlen(listing->folder) + 1, facts.modified, facts.size};
    else
        hm_text_free(&path);
    return !listing->lacks_memory;
}

static bool list_folder(HmSavedGames *games, const char *path, HmError *error) {
    Listing listing = {games, path, false};
    if (hm_fs_list(path, list_game, &listing)) return true;
    if (listing.lacks_memory) return hm_out_of_memory(error);
    return errno == ENOENT || hm_fail(error, HM_ERROR_SYSTEM, "cannot read %s: %s", path, strerror(errno));
}

bool hm_saves_list(HmSavedGames *games, HmError *error) {
    *games = (HmSavedGames){0};
    HmText folder = {0};
    bool listed = hm_saves_folder(&folder, error) && list_folder(games, hm_text_string(&folder), error);
    hm_text_free(&folder);
    if (!listed) hm_saved_games_free(games);
    if (games->count > 1) qsort(games->items, games->count, sizeof *games->items, latest_first);
    return listed;
}

void hm_saved_games_free(HmSavedGames *games) {
    for (int i = 0; i < games->count; i++) free(games->items[i].path);
    free(games->items);
    *games = (HmSavedGames){0};
}

static bool remove_file(const char *path, HmError *error) {
    return hm_fs_remove(path) || errno == ENOENT ||
           hm_fail(error, HM_ERROR_SYSTEM, "cannot delete %s: %s", path, strerror(errno));
}

/* A server holds a lock on the chat's file for as long as it runs. */
bool hm_saves_delete(const char *game_path, HmError *error) {
    char keys[PATH_MAX + sizeof HM_KEYS_SUFFIX], chat[PATH_MAX + sizeof HM_CHAT_SUFFIX];
    snprintf(keys, sizeof keys, "%s" HM_KEYS_SUFFIX, game_path);
    snprintf(chat, sizeof chat, "%s" HM_CHAT_SUFFIX, game_path);
    char standing[PATH_MAX + sizeof HM_STANDING_SUFFIX];
    snprintf(standing, sizeof standing, "%s" HM_STANDING_SUFFIX, game_path);
    HmFileHandle lock;
    bool is_served =
        hm_fs_open(&lock, chat, HM_ACCESS_READ) && !hm_fs_lock(&lock, HM_LOCK_EXCLUSIVE_NOW) && errno == EWOULDBLOCK;
    bool deleted = is_served ? hm_refuse(error, "this game is being served: stop its server, and then delete it")
                             : remove_file(game_path, error) && remove_file(keys, error) && remove_file(chat, error) &&
                                   remove_file(standing, error);
    hm_fs_close(&lock);
    return deleted;
}

void hm_saves_remember(const char *game_path) {
    char target[PATH_MAX];
    HmError ignored;
    HmText link = {0};
    if (hm_fs_real_path(game_path, target) && data_path("last-game", &link, &ignored) &&
        hm_make_private_folders_above(link.chars, &ignored))
        hm_fs_replace_link(target, link.chars);
    hm_text_free(&link);
}

bool hm_saves_last(HmText *path) {
    char linked[PATH_MAX], target[PATH_MAX];
    HmError ignored;
    bool remembered = data_path("last-game", path, &ignored) && hm_fs_read_link(hm_text_string(path), linked) &&
                      hm_fs_real_path(linked, target);
    hm_text_clear(path);
    HmSavedGames games = {0};
    if (remembered) {
        hm_text_add(path, target);
    } else if (hm_saves_list(&games, &ignored) && games.count > 0) {
        hm_text_add(path, games.items[0].path);
    }
    hm_saved_games_free(&games);
    return path->length > 0 && !path->failed;
}
