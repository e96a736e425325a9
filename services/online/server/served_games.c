/* Which games are served: a room is started for each file that appears, and woken when its files change. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "online/protocol.h"
#include "online/server/server_state.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "user_files/saves.h"

/* A rescan looks at every file, for changes that the system does not tell of: those on a network drive, say. */
enum { RESCAN_SECONDS = 30, RESCAN_SECONDS_UNWATCHED = 1 };

typedef struct {
    char text[PATH_MAX + NAME_MAX + 2];
} Path;

static Path path_of(const HmServer *server, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", server->folder, name);
    return path;
}

static bool is_game_name(const char *name) { return name[0] != '.' && hm_saves_is_game_name(name); }

typedef struct {
    char **items;
    int count, capacity;
} Names;

static bool add_game_name(void *self, const char *name) {
    Names *names = self;
    if (!is_game_name(name)) return true;
    if (!hm_grow(&names->items, &names->capacity, names->count + 1, sizeof *names->items)) return false;
    char *copy = strdup(name);
    if (copy) names->items[names->count++] = copy;
    return copy != NULL;
}

/* Numbers go by their value, so that "game9" is before "game10". More leading zeros come first. */
static int compare_names(const void *left, const void *right) {
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    size_t at = 0;
    while (a[at] && a[at] == b[at]) at++;
    size_t start = at;
    while (start > 0 && isdigit((unsigned char)a[start - 1])) start--;
    int a_digits = (int)strspn(a + start, "0123456789"), b_digits = (int)strspn(b + start, "0123456789");
    if (a_digits && b_digits && a_digits != b_digits) {
        int shared = (int)(at - start);
        if (a[start] != '0' && b[start] != '0') return a_digits - b_digits;
        if ((a_digits == shared || b_digits == shared) && (int)strspn(a + start, "0") >= shared)
            return b_digits - a_digits;
    }
    return (unsigned char)a[at] - (unsigned char)b[at];
}

typedef void Visit(void *self, const char *name);

static bool visit_games(const HmServer *server, Visit *visit, void *self) {
    if (server->only_name[0]) {
        visit(self, server->only_name);
        return true;
    }
    Names names = {0};
    bool is_listed = hm_fs_list(server->folder, add_game_name, &names);
    if (names.count > 1) qsort(names.items, (size_t)names.count, sizeof *names.items, compare_names);
    for (int i = 0; i < names.count; i++) {
        if (is_listed) visit(self, names.items[i]);
        free(names.items[i]);
    }
    free(names.items);
    return is_listed;
}

typedef struct {
    const HmServer *server;
    int port;
} PortSearch;

static void read_port(void *self, const char *name) {
    PortSearch *search = self;
    HmKeys keys;
    HmError ignored;
    if (!search->port && hm_keys_read(path_of(search->server, name).text, &keys, &ignored))
        search->port = keys.server.listening.port;
}

int hm_served_games_last_port(const HmServer *server) {
    PortSearch search = {server, 0};
    visit_games(server, read_port, &search);
    return search.port;
}

/* The same failure is reported once. */
static void note_failure(HmServer *server, HmServedGame *served, const char *failure) {
    bool is_new = strncmp(served->failure, failure, sizeof served->failure - 1) != 0;
    snprintf(served->failure, sizeof served->failure, "%s", failure);
    if (served->is_awaited && !server->facts.is_folder)
        hm_refuse(&server->failure, "%s", failure);
    else if (is_new)
        hm_server_log(&server->context, true, "%s is not being served: %s", served->name, failure);
}

static HmServedGame *find_or_add(HmServer *server, const char *name) {
    for (int i = 0; i < server->game_count; i++)
        if (strcmp(server->games[i].name, name) == 0) return &server->games[i];
    if (!hm_grow(&server->games, &server->game_capacity, server->game_count + 1, sizeof(HmServedGame))) return NULL;
    HmServedGame *served = &server->games[server->game_count];
    served->name = strdup(name);
    server->game_count += served->name != NULL;
    return served->name ? served : NULL;
}

static void open_or_wake(void *self, const char *name) {
    HmServer *server = self;
    HmServedGame *served = find_or_add(server, name);
    if (!served) return;
    served->has_changed = served->room;
    if (served->room) {
        hm_mailbox_wake(hm_room_mailbox(served->room));
        return;
    }
    Path path = path_of(server, name);
    if (!hm_fs_exists(path.text)) return;
    HmError error;
    served->room = hm_room_start(&server->context, (int)(served - server->games), path.text, &error);
    if (!served->room) note_failure(server, served, error.message);
}

static void note_changed_file(HmServer *server, char *name) {
    char *suffix = strrchr(name, '.');
    if (suffix && strcmp(suffix, HM_KEYS_SUFFIX) == 0) *suffix = '\0';
    if (server->only_name[0] ? strcmp(name, server->only_name) == 0 : is_game_name(name)) open_or_wake(server, name);
}

static void rescan(evutil_socket_t none, short what, void *server) {
    (void)none, (void)what;
    visit_games(server, open_or_wake, server);
}

static void take_change(void *server, const char *name) {
    char copy[NAME_MAX + 1];
    if (!name) {
        visit_games(server, open_or_wake, server);
        return;
    }
    snprintf(copy, sizeof copy, "%s", name);
    note_changed_file(server, copy);
}

static void read_changes(evutil_socket_t readable, short what, void *self) {
    (void)readable, (void)what;
    HmServer *server = self;
    hm_folder_watch_read(&server->files, take_change, server);
}

static bool watch_folder(HmServer *server) {
    if (!hm_folder_watch_open(&server->files, server->folder)) return false;
    server->files_event =
        event_new(server->base, (evutil_socket_t)server->files.readable, EV_READ | EV_PERSIST, read_changes, server);
    return server->files_event && event_add(server->files_event, NULL) == 0;
}

bool hm_served_games_open(HmServer *server, HmError *error) {
    struct timeval period = {.tv_sec = watch_folder(server) ? RESCAN_SECONDS : RESCAN_SECONDS_UNWATCHED};
    server->rescan_event = event_new(server->base, -1, EV_PERSIST, rescan, server);
    if (!server->rescan_event || event_add(server->rescan_event, &period) != 0) return hm_out_of_memory(error);
    if (!visit_games(server, open_or_wake, server))
        return hm_refuse(error, "cannot read the folder %s: %s", server->folder, strerror(errno));
    for (HmServedGame *served = server->games; served < server->games + server->game_count; served++) {
        served->is_awaited = served->room;
        server->awaited += served->is_awaited;
        json_array_append_new(server->facts.games, json_null());
    }
    if (!server->awaited) json_array_clear(server->facts.games);
    hm_fail(&server->failure, HM_ERROR_SYSTEM, "the game could not be opened");
    return true;
}

void hm_served_games_close(HmServer *server) {
    for (int i = 0; i < server->game_count; i++)
        if (server->games[i].room)
            hm_mailbox_post(hm_room_mailbox(server->games[i].room), (HmMailboxEntry){.kind = HM_ENTRY_STOP});
    for (int i = 0; i < server->game_count; i++) {
        if (server->games[i].room) hm_room_free(server->games[i].room);
        free(server->games[i].name);
    }
    free(server->games);
    hm_folder_watch_close(&server->files);
}

int hm_served_games_find(const HmServer *server, const char *game) {
    for (int i = 0; i < server->game_count; i++)
        if (strcmp(server->games[i].game, game) == 0) return i;
    return -1;
}

static void stop_awaiting(HmServer *server, HmServedGame *served) {
    if (!served->is_awaited) return;
    served->is_awaited = false;
    if (--server->awaited > 0) return;
    json_t *games = server->facts.games;
    for (size_t i = json_array_size(games); i-- > 0;)
        if (json_is_null(json_array_get(games, i))) json_array_remove(games, i);
    hm_mailbox_post(&server->started, (HmMailboxEntry){0});
}

static void note_opened(HmServer *server, int number, json_t *invitations) {
    HmServedGame *served = &server->games[number];
    const char *game = hm_message_text(invitations, "game");
    if (hm_served_games_find(server, game) >= 0) {
        note_failure(server, served, "its " HM_KEYS_SUFFIX " file is a copy of another game's: remove that file");
        served->has_changed = false;
        hm_mailbox_post(hm_room_mailbox(served->room), (HmMailboxEntry){.kind = HM_ENTRY_STOP});
        return;
    }
    snprintf(served->game, sizeof served->game, "%s", game);
    served->failure[0] = '\0';
    if (!served->is_awaited) {
        hm_server_log(&server->context, false, "%s is being served: 'hexmoot invite' prints its links", served->name);
        return;
    }
    json_object_del(invitations, "game");
    json_array_set(server->facts.games, (size_t)number, invitations);
}

static void note_closed(HmServer *server, int number, const char *why) {
    HmServedGame *served = &server->games[number];
    hm_peers_disconnect(server, number, "the host has closed this game");
    hm_room_free(served->room);
    served->room = NULL;
    served->game[0] = '\0';
    if (why[0]) note_failure(server, served, why);
    if (served->has_changed) open_or_wake(server, served->name);
}

void hm_served_games_take_entry(HmServer *server, const HmMailboxEntry *entry) {
    if (entry->kind == HM_ENTRY_OPENED)
        note_opened(server, (int)entry->subject, entry->json);
    else
        note_closed(server, (int)entry->subject, hm_text_string(&entry->text));
    stop_awaiting(server, &server->games[entry->subject]);
}
