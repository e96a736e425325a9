/* Which games are served: a room is started for each file that appears, and rung when its files change. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "host/saves.h"
#include "online/protocol.h"
#include "online/server/inside.h"

/* A round looks at every file, for changes that inotify does not see: those on a network drive, say. */
enum { ROUND_SECONDS = 30, ROUND_SECONDS_WITHOUT_INOTIFY = 1 };

typedef struct {
    char text[PATH_MAX + NAME_MAX + 2];
} Path;

static Path path_of(const HmServer *server, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", server->folder, name);
    return path;
}

static int is_game_entry(const struct dirent *entry) {
    return entry->d_name[0] != '.' && hm_saves_is_game_name(entry->d_name);
}

typedef void Visit(void *self, const char *name);

static bool visit_games(const HmServer *server, Visit *visit, void *self) {
    if (server->only_name[0]) {
        visit(self, server->only_name);
        return true;
    }
    struct dirent **entries = NULL;
    int count = scandir(server->folder, &entries, is_game_entry, versionsort);
    for (int i = 0; i < count; i++) {
        visit(self, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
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

int hm_listings_last_port(const HmServer *server) {
    PortSearch search = {server, 0};
    visit_games(server, read_port, &search);
    return search.port;
}

/* The same trouble is reported once. */
static void note_trouble(HmServer *server, HmListing *listing, const char *trouble) {
    bool is_new = strncmp(listing->trouble, trouble, sizeof listing->trouble - 1) != 0;
    snprintf(listing->trouble, sizeof listing->trouble, "%s", trouble);
    if (listing->is_awaited && !server->facts.is_folder)
        hm_refuse(&server->failure, "%s", trouble);
    else if (is_new)
        hm_venue_report(&server->venue, true, "%s is not being served: %s", listing->name, trouble);
}

static HmListing *listing_of(HmServer *server, const char *name) {
    for (int i = 0; i < server->listing_count; i++)
        if (strcmp(server->listings[i].name, name) == 0) return &server->listings[i];
    if (!hm_grow(&server->listings, &server->listing_capacity, server->listing_count + 1, sizeof(HmListing)))
        return NULL;
    HmListing *listing = &server->listings[server->listing_count];
    listing->name = strdup(name);
    server->listing_count += listing->name != NULL;
    return listing->name ? listing : NULL;
}

static void stir(void *self, const char *name) {
    HmServer *server = self;
    HmListing *listing = listing_of(server, name);
    if (!listing) return;
    listing->is_stirred = listing->room;
    if (listing->room) {
        hm_mailbox_ring(hm_room_mail(listing->room));
        return;
    }
    Path path = path_of(server, name);
    if (access(path.text, F_OK) != 0) return;
    HmError error;
    listing->room = hm_room_start(&server->venue, (int)(listing - server->listings), path.text, &error);
    if (!listing->room) note_trouble(server, listing, error.message);
}

static void stir_for(HmServer *server, char *name) {
    char *suffix = strrchr(name, '.');
    if (suffix && strcmp(suffix, HM_KEYS_SUFFIX) == 0) *suffix = '\0';
    if (server->only_name[0] ? strcmp(name, server->only_name) == 0 : name[0] != '.' && hm_saves_is_game_name(name))
        stir(server, name);
}

static void make_round(evutil_socket_t none, short what, void *server) {
    (void)none, (void)what;
    visit_games(server, stir, server);
}

static void read_changes(evutil_socket_t inotify, short what, void *server) {
    _Alignas(struct inotify_event) char buffer[16384];
    ssize_t length = read(inotify, buffer, sizeof buffer);
    for (ssize_t at = 0; at < length;) {
        struct inotify_event *event = (struct inotify_event *)(buffer + at);
        if (event->mask & IN_Q_OVERFLOW) make_round(inotify, what, server);
        if (event->len) stir_for(server, event->name);
        at += (ssize_t)(sizeof *event + event->len);
    }
}

static bool watch_folder(HmServer *server) {
    server->inotify = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    if (inotify_add_watch(server->inotify, server->folder, IN_MODIFY | IN_MOVE | IN_DELETE) < 0) return false;
    server->files_event = event_new(server->base, server->inotify, EV_READ | EV_PERSIST, read_changes, server);
    return server->files_event && event_add(server->files_event, NULL) == 0;
}

bool hm_listings_open(HmServer *server, HmError *error) {
    struct timeval round = {.tv_sec = watch_folder(server) ? ROUND_SECONDS : ROUND_SECONDS_WITHOUT_INOTIFY};
    server->round_event = event_new(server->base, -1, EV_PERSIST, make_round, server);
    if (!server->round_event || event_add(server->round_event, &round) != 0) return hm_out_of_memory(error);
    if (!visit_games(server, stir, server))
        return hm_refuse(error, "cannot read the folder %s: %s", server->folder, strerror(errno));
    for (HmListing *listing = server->listings; listing < server->listings + server->listing_count; listing++) {
        listing->is_awaited = listing->room;
        server->awaited += listing->is_awaited;
        json_array_append_new(server->facts.games, json_null());
    }
    if (!server->awaited) json_array_clear(server->facts.games);
    hm_fail(&server->failure, HM_ERROR_SYSTEM, "the game could not be opened");
    return true;
}

void hm_listings_close(HmServer *server) {
    for (int i = 0; i < server->listing_count; i++)
        if (server->listings[i].room)
            hm_mailbox_post(hm_room_mail(server->listings[i].room), (HmLetter){.kind = HM_LETTER_STOP});
    for (int i = 0; i < server->listing_count; i++) {
        if (server->listings[i].room) hm_room_free(server->listings[i].room);
        free(server->listings[i].name);
    }
    free(server->listings);
    if (server->inotify >= 0) close(server->inotify);
}

int hm_listings_find(const HmServer *server, const char *game) {
    for (int i = 0; i < server->listing_count; i++)
        if (strcmp(server->listings[i].game, game) == 0) return i;
    return -1;
}

static void stop_awaiting(HmServer *server, HmListing *listing) {
    if (!listing->is_awaited) return;
    listing->is_awaited = false;
    if (--server->awaited > 0) return;
    json_t *games = server->facts.games;
    for (size_t i = json_array_size(games); i-- > 0;)
        if (json_is_null(json_array_get(games, i))) json_array_remove(games, i);
    hm_mailbox_post(&server->started, (HmLetter){0});
}

static void note_opened(HmServer *server, int number, json_t *invitations) {
    HmListing *listing = &server->listings[number];
    const char *game = hm_message_text(invitations, "game");
    if (hm_listings_find(server, game) >= 0) {
        note_trouble(server, listing, "its " HM_KEYS_SUFFIX " file is a copy of another game's: remove that file");
        listing->is_stirred = false;
        hm_mailbox_post(hm_room_mail(listing->room), (HmLetter){.kind = HM_LETTER_STOP});
        return;
    }
    snprintf(listing->game, sizeof listing->game, "%s", game);
    listing->trouble[0] = '\0';
    if (!listing->is_awaited) {
        hm_venue_report(&server->venue, false, "%s is being served: 'hexmoot invite' prints its links", listing->name);
        return;
    }
    json_object_del(invitations, "game");
    json_array_set(server->facts.games, (size_t)number, invitations);
}

static void note_closed(HmServer *server, int number, const char *why) {
    HmListing *listing = &server->listings[number];
    hm_peers_dismiss(server, number, "the host has closed this game");
    hm_room_free(listing->room);
    listing->room = NULL;
    listing->game[0] = '\0';
    if (why[0]) note_trouble(server, listing, why);
    if (listing->is_stirred) stir(server, listing->name);
}

void hm_listings_take_letter(HmServer *server, const HmLetter *letter) {
    if (letter->kind == HM_LETTER_OPENED)
        note_opened(server, (int)letter->subject, letter->json);
    else
        note_closed(server, (int)letter->subject, hm_text_string(&letter->text));
    stop_awaiting(server, &server->listings[letter->subject]);
}
