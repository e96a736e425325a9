/* A real server under load, on loopback: every client plays its part of the same few turns of Surge, pausing for up to
 * a second before each request. This one is by the clock, and each reply waits for the disk. */
#include <event2/event.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/websocket_transport.h"
#include "hexmoot/lua_rules.h"
#include "hexmoot/online.h"
#include "hexmoot/random.h"
#include "online/client/native/tls_transport.h"
#include "online/protocol.h"
#include "platform/clock.h"

enum { GAMES = 100, SEATS = 5, TURNS = 4, IDLE_ROUNDS = 100, LONGEST_SECONDS = 40, MICROSECONDS = 1000000 };

/* A seat's requests in each turn, a line each: orders, "undo" or "end". */
typedef struct {
    HmText turns[TURNS + 1];
} Part;

typedef struct {
    char folder[64];
    struct event_base *base;
    HmRandom random;
    bool is_web;
    HmInts waits; /* microseconds */
    int longest_pause, last_turn;
    int unseated, unfinished;
} Load;

typedef struct {
    Load *load;
    const Part *part;
    HmTlsTransport *tls;
    WebSocketTransport *websocket; /* one or the other */
    HmConnection *connection;
    struct event *timer;
    HmGoName go;
    int turn, playing; /* the game's, and the one whose requests are being sent */
    const char *next;
    json_int_t serial;
    double sent_at;
} Player;

static void pause_player(Player *player) {
    int pause = hm_random_below(&player->load->random, player->load->longest_pause);
    event_add(player->timer, &(struct timeval){0, pause});
}

static void send_next(evutil_socket_t none, short what, void *self) {
    (void)none, (void)what;
    Player *player = self;
    size_t length = strcspn(player->next, "\n");
    bool is_order = memchr(player->next, ' ', length);
    json_t *request = json_pack("{ss% sI ss}", "cmd", is_order ? "order" : player->next,
                                is_order ? strlen("order") : length, "serial", ++player->serial, "go", player->go.text);
    if (is_order) json_object_set_new(request, "text", json_stringn(player->next, length));
    player->next += length + 1;
    player->sent_at = hm_clock_steady();
    hm_connection_send(player->connection, request);
}

/* Once all that it has sent is answered. */
static void go_on(Player *player) {
    Load *load = player->load;
    bool has_last_turn = player->playing == load->last_turn;
    if (!*player->next && !has_last_turn && player->playing < player->turn)
        player->next = hm_text_string(&player->part->turns[++player->playing]);
    if (*player->next)
        pause_player(player);
    else if (has_last_turn && --load->unfinished == 0)
        event_base_loopbreak(load->base);
}

static void hear(void *self, json_t *message) {
    Player *player = self;
    Load *load = player->load;
    const json_t *view = json_object_get(message, "view");
    if (view) {
        if (!player->turn && --load->unseated == 0) event_base_loopbreak(load->base);
        player->turn = (int)json_integer_value(json_object_get(view, "turn"));
        (void)snprintf(player->go.text, sizeof player->go.text, "%s", hm_message_text(message, "go"));
        if (player->playing && player->playing < load->last_turn && !player->sent_at && !*player->next) go_on(player);
    }
    if (strcmp(hm_message_text(message, "kind"), "reply") != 0) return;
    bench_need(json_is_true(json_object_get(message, "ok")) ||
               hm_refuse(&bench_error, "a request was refused: %s", hm_message_text(message, "error")));
    hm_ints_push(&load->waits, (int32_t)((hm_clock_steady() - player->sent_at) * MICROSECONDS));
    player->sent_at = 0;
    go_on(player);
}

static void change(void *self, HmConnectionState connection, const char *why) {
    (void)self;
    bench_need(connection == HM_CONNECTED || hm_refuse(&bench_error, "a client was dropped: %s", why));
}

static void give_up(evutil_socket_t none, short what, void *unused) {
    (void)none, (void)what, (void)unused;
    bench_need(hm_refuse(&bench_error, "the games were not over within %d s", LONGEST_SECONDS));
}

static int compare(const void *a, const void *b) { return *(const int32_t *)a - *(const int32_t *)b; }

static void connect_player(Player *player, const HmLink *link) {
    HmConnectionListener listener = {hear, change, player, true};
    if (player->load->is_web) {
        player->websocket = websocket_transport_new(player->load->base, link, listener);
        bench_need(player->websocket || hm_out_of_memory(&bench_error));
        player->connection = websocket_transport_connection(player->websocket);
    } else {
        player->tls = hm_tls_transport_new(player->load->base, link, listener, &bench_error);
        bench_need(player->tls);
        player->connection = hm_tls_transport_connection(player->tls);
    }
}

/* Seats a player at each link, plays to the end, and sorts the waits. */
static void play(Load *load, Player *players, int count, const json_t *links, const Part *parts) {
    load->waits.count = 0;
    load->unseated = load->unfinished = count;
    for (Player *player = players; player < players + count; player++) {
        HmLink link;
        bench_need(
            hm_link_parse(json_string_value(json_array_get(links, (size_t)(player - players))), &link, &bench_error));
        *player = (Player){load, &parts[(player - players) % SEATS],
                           .timer = evtimer_new(load->base, send_next, player), .next = ""};
        connect_player(player, &link);
    }
    event_base_dispatch(load->base);
    for (int i = 0; i < count; i++) go_on(&players[i]);
    event_base_dispatch(load->base);
    qsort(load->waits.items, (size_t)load->waits.count, sizeof(int32_t), compare);
}

static void hang_up(Player *players, int count) {
    for (int i = 0; i < count; i++) {
        hm_tls_transport_free(players[i].tls);
        websocket_transport_free(players[i].websocket);
        event_free(players[i].timer);
    }
}

static const char *game_path(const Load *load, int game) {
    static char path[128];
    (void)snprintf(path, sizeof path, "%s/%d.hexmoot", load->folder, game);
    return path;
}

static uint64_t hash_of(HmMatch *match) { return hm_state_hash(hm_game_state(hm_match_game(match))); }

/* Writes the games' files, has bots work out everybody's parts, and gives the hash that those lead to. */
static uint64_t rehearse(const Load *load, Part parts[SEATS]) {
    HmRules *rules = bench_load_rules("surge");
    HmMatch *match =
        hm_match_new(hm_lua_loader(NULL), rules->packages, &(HmSetup){SEATS, .seed = 1}, NULL, 0, &bench_error);
    bench_need(match && hm_match_go_online(match, &bench_error));
    for (int game = 0; game <= GAMES; game++) bench_need(hm_match_create(match, game_path(load, game), &bench_error));
    for (int turn = 1; turn <= TURNS; turn++) {
        for (int seat = 1; seat <= SEATS; seat++) {
            HmBotPlan plan = {0};
            bench_need(
                hm_bot_plan(hm_match_game(match), &(HmBotTask){HM_BOT_EASY, seat, .seed = 1}, &plan, &bench_error));
            plan.ends = true;
            bench_need(hm_match_follow_plan(match, seat, &plan, &bench_error));
            hm_text_format(&parts[seat - 1].turns[turn], "%send\n", hm_text_string(&plan.orders));
            hm_text_free(&plan.orders);
        }
    }
    uint64_t hash = hash_of(match);
    hm_match_free(match);
    hm_rules_free(rules);
    return hash;
}

static pid_t server;

static void stop_server(void) {
    if (server > 0 && kill(server, SIGTERM) == 0) waitpid(server, NULL, 0);
    server = 0;
}

/* Gives what it prints. */
static json_t *start_server(const char *path) {
    int ends[2];
    posix_spawn_file_actions_t actions;
    bench_need(pipe(ends) == 0 || hm_refuse(&bench_error, "no pipe"));
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    const char *words[] = {TEST_PROGRAM, "serve", path, "--json", "--quiet", "--keep-scripts", NULL};
    int problem = posix_spawn(&server, TEST_PROGRAM, &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    json_t *facts = problem ? NULL : json_loadfd(ends[0], JSON_DISABLE_EOF_CHECK, NULL);
    close(ends[0]);
    bench_need(facts || hm_refuse(&bench_error, "the server did not start"));
    return facts;
}

static double server_mebibytes(void) {
    char path[64];
    char numbers[128] = "";
    (void)snprintf(path, sizeof path, "/proc/%d/statm", (int)server);
    FILE *file = fopen(path, "r");
    bench_need((file && fgets(numbers, sizeof numbers, file)) || hm_refuse(&bench_error, "cannot read %s", path));
    (void)fclose(file);
    return strtod(strchr(numbers, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static double percentile(const Load *load, int percent) {
    int place = (load->waits.count - 1) * percent / 100;
    return load->waits.items[place];
}

/* One client orders and undoes, on a server that has one game. Gives the median wait. */
static double measure_idle(Load *load, const Part *first, double *mebibytes) {
    Part part = {0};
    Player player;
    const char *order = hm_text_string(&first->turns[1]);
    for (int round = 0; round < IDLE_ROUNDS; round++)
        hm_text_format(&part.turns[1], "%.*s\nundo\n", (int)strcspn(order, "\n"), order);
    json_t *facts = start_server(game_path(load, GAMES));
    load->longest_pause = MICROSECONDS / 100;
    load->last_turn = 1;
    play(load, &player, 1, json_object_get(facts, "links"), &part);
    *mebibytes = server_mebibytes();
    hang_up(&player, 1);
    stop_server();
    (void)remove(game_path(load, GAMES));
    json_decref(facts);
    hm_text_free(&part.turns[1]);
    return percentile(load, 50);
}

static int count_astray(const Load *load, uint64_t hash) {
    int astray = 0;
    for (int game = 0; game < GAMES; game++) {
        HmMatch *match = hm_match_open(hm_lua_loader(NULL), game_path(load, game), HM_OPEN_QUICK, &bench_error);
        bench_need(match);
        astray += hash_of(match) != hash;
        hm_match_free(match);
    }
    return astray;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void measure(bool is_web) {
    static Player players[GAMES * SEATS];
    Load load = {"/tmp/hexmoot-bench-XXXXXX", event_base_new(), .random = {1}, is_web};
    Part parts[SEATS] = {0};
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    bench_need((mkdtemp(load.folder) && atexit(stop_server) == 0) || hm_refuse(&bench_error, "no temporary folder"));
    event_base_once(load.base, -1, EV_TIMEOUT, give_up, NULL, &(struct timeval){LONGEST_SECONDS, 0});
    uint64_t hash = rehearse(&load, parts);
    double base_mebibytes = 0;
    double idle = measure_idle(&load, parts, &base_mebibytes);

    json_t *facts = start_server(load.folder);
    double began = hm_clock_steady();
    load.longest_pause = MICROSECONDS;
    load.last_turn = TURNS;
    play(&load, players, GAMES * SEATS, json_object_get(facts, "links"), parts);
    double seconds = hm_clock_steady() - began;
    double mebibytes = (server_mebibytes() - base_mebibytes) / (GAMES - 1);
    hang_up(players, GAMES * SEATS);
    stop_server();

    bench_at_most(count_astray(&load, hash), 0, "games differ from their rehearsal, after %d requests in %.1f s",
                  load.waits.count, seconds);
    bench_note(percentile(&load, 50) / idle, "times one idle client's median reply (%.2f ms), at the median",
               idle / 1000);
    bench_note(percentile(&load, 99) / idle, "times that, at the 99th percentile");
    bench_at_most(mebibytes, 2, "MiB for each game, with its %d connections", SEATS);

    for (int i = 0; i < SEATS * (TURNS + 1); i++) hm_text_free(&parts[i % SEATS].turns[i / SEATS]);
    json_decref(facts);
    hm_ints_free(&load.waits);
    event_base_free(load.base);
    (void)nftw(load.folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

BENCH(online, "one server, with 100 games of Surge and 500 clients") { measure(false); }

BENCH(websocket, "one server, with 100 games of Surge and 500 clients on WebSockets") { measure(true); }
