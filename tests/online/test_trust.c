/* What a client is never sent and can never do, judged on the decrypted bytes; and clients that misbehave. */
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "online/protocol.h"
#include "online/server/server.h"
#include "online/wire.h"

enum { BY_TLS, BY_WEBSOCKET, ROUTES };

static const char *link_by(int route, Served served, int human) {
    return route == BY_TLS ? link_to(served, human) : web_link_to(served, human);
}

static void sync_wire(Wire *wire) {
    wire_say(wire, "{'cmd':'sync','serial':1}");
    wire_await(wire, "reply");
}

static void assert_lacks(const char *text, const char *part) {
    ck_assert_msg(!strstr(text, part), "'%s' is in: %.300s", part, strstr(text, part));
}

TEST_EACH(no_secret_is_in_the_bytes_that_another_seat_receives, ROUTES) {
    write_vault("rules.on('turn_end', function(game)\n"
                "  game:emit { kind = 'tip', text = 'tip ' .. 600 * 1000 + 613, audience = 1 }\n"
                "  game:beat()\n"
                "end)\n"
                "rules.order 'break' { apply = function(game) error('pin ' .. game.vars.pin) end }");
    Served served = serve_vault("human,human");
    Wire *wires[] = {wire_join(link_by(_i, served, 0)), wire_join(link_by(_i, served, 1)),
                     wire_join(link_by(_i, served, 2))};
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2));
    test_do(ann, "{'cmd':'order','text':'bid 3141592'}");
    test_do(ann, "{'cmd':'order','text':'bid 1000000'}");
    test_do(ann, "{'cmd':'chat','to':1,'text':'a note to myself'}");
    test_do(ann, "{'cmd':'end'}");
    test_do(bo, "{'cmd':'end'}");
    test_do(bo, "{'cmd':'order','text':'break'}");
    test_do(ann, "{'cmd':'end'}");
    assert_lacks(test_refusal(bo, "{'cmd':'end'}"), "8638567");
    Wire *late = wire_join(link_by(_i, served, 2));
    for (int seat = 0; seat <= 2; seat++) sync_wire(wires[seat]);

    const char *file = test_read(test_path(GAME));
    const char *anns[] = {"3141592", "4141592", "600613", "note to myself"};
    const char *nobodys[] = {"8638567", "424242424242", "generator", test_path("vault")};
    for (int i = 0; i < HM_COUNT(anns); i++) {
        ASSERT_CONTAINS(wires[1]->received.chars, anns[i]);
        ASSERT_CONTAINS(file, nobodys[i]);
        assert_lacks(wires[1]->received.chars, nobodys[i]);
        for (Wire **other = (Wire *[]){wires[0], wires[2], late, NULL}; *other; other++) {
            assert_lacks((*other)->received.chars, anns[i]);
            assert_lacks((*other)->received.chars, nobodys[i]);
        }
    }
    for (int seat = 0; seat <= 2; seat++) wire_close(wires[seat]);
    wire_close(late);
    leave(ann), leave(bo);
    ASSERT_CONTAINS(stop(served), "pin 8638567");
}

TEST_EACH(a_sealed_order_sends_the_others_nothing_at_all, ROUTES) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1));
    Wire *bo = wire_join(link_by(_i, served, 2));
    size_t before = bo->seen;
    test_do(ann, "{'cmd':'order','text':'bid 1'}");
    test_do(ann, "{'cmd':'undo'}");
    sync_wire(bo);
    ck_assert_str_eq(bo->received.chars + before, "{\"kind\":\"reply\",\"serial\":1,\"ok\":true}\n");
    wire_close(bo);
    leave(ann);
    stop(served);
}

TEST(under_fog_no_frame_or_event_shows_a_hex_out_of_sight) {
    RUN_OK("new", "surge", GAME, "--seats", "human,easy", "--mod", "fog", "--map", "24x6", "--seed", "5");
    Served served = serve(GAME);
    Wire *wire = wire_join(link_to(served, 1));
    TestProcess *ann = join(link_to(served, 1));
    char from[8], to[8];
    for (int turn = 1; turn <= 2; turn++) {
        snprintf(from, sizeof from, "%s", test_string(test_do(ann, "{'cmd':'legal','prefix':'move'}"), "next.0"));
        snprintf(to, sizeof to, "%s", test_string(test_do(ann, "{'cmd':'legal','prefix':'move %s'}", from), "next.0"));
        test_do(ann, "{'cmd':'order','text':'move %s %s'}", from, to);
        test_do(ann, "{'cmd':'end'}");
        test_do(ann, "{'cmd':'wait'}");
    }
    sync_wire(wire);
    ASSERT_CONTAINS(test_read(test_path(GAME)), "\"seat\":2,\"text\":\"move");
    ASSERT_CONTAINS(wire->received.chars, "\"frames\"");
    int columns = 0;
    for (const char *at = wire->received.chars; (at = strstr(at, "\"cell\":{\"owner\":")); columns++) {
        at = strstr(at, "\"values\":\"") + strlen("\"values\":");
        for (const char *value = at++; *at != '"'; value = at++)
            ck_assert_msg(*at != '2' || (*value != ' ' && *value != '"'), "seat 2's land shows: %.60s", at);
    }
    ck_assert_int_gt(columns, 6);
    assert_lacks(wire->received.chars, "\"player\":2");
    wire_close(wire);
    leave(ann);
    stop(served);
}

TEST(the_pipe_is_for_its_own_seat_only) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *watcher = join(link_to(served, 0));
    for (const char *const *cmd = TEST_WORDS("state", "legal", "end", "undo"); *cmd; cmd++)
        ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'%s','player':2}", *cmd), "for player 1");
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'order','player':2,'text':'bid 1'}"), "for player 1");
    for (const char *const *cmd = TEST_WORDS("new", "bot", "dice", "save", "load", "reload", "console"); *cmd; cmd++)
        ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'%s'}", *cmd), "only the referee");
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'order','text':'%70000s'}", "bid 1"), "64 KiB");
    ASSERT_CONTAINS(test_refusal(watcher, "{'cmd':'order','text':'bid 1'}"), "only watch");
    ASSERT_CONTAINS(test_refusal(watcher, "{'cmd':'chat','text':'hello','to':1}"), "only to the other spectators");
    ck_assert_str_eq(seen(ann, "to_act"), "[1,2]");
    leave(ann), leave(watcher);
    stop(served);
}

static void assert_join_fails(HmLink link, const char *message) {
    TestExit run = TEST_RUN("join", written(link), "--pipe");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, message);
    assert_lacks(run.err, link.secret);
}

static void spoil(char *digits) { digits[5] = digits[5] == '0' ? '1' : '0'; }

TEST(a_wrong_secret_fingerprint_game_or_version_each_has_its_message) {
    Served served = serve_vault("human,human");
    HmLink good = parsed(link_to(served, 1)), secret = good, fingerprint = good, game = good;
    spoil(secret.secret), spoil(fingerprint.fingerprint), spoil(game.game);
    assert_join_fails(secret, "secret is wrong");
    assert_join_fails(fingerprint, "does not match the link's fingerprint");
    assert_join_fails(game, "not being served here");
    Wire *wire = wire_open(link_to(served, 1));
    wire_say(wire, "{'cmd':'hello','protocol':2,'something':'new'}");
    ASSERT_CONTAINS(wire_dropped(wire), "protocol version 1, and this client version 2");
    assert_lacks(stop(served), "has joined");
    assert_join_fails(good, "cannot reach a server");
}

TEST(secrets_are_for_the_owner_alone_and_in_no_other_file_or_log) {
    umask(0);
    Served served = serve_vault("human,human");
    leave(join(link_to(served, 1)));
    const char *log = stop(served);
    ASSERT_CONTAINS(log, "seat 1 has joined");
    const char *master = test_string(test_json(test_read(test_path(GAME ".keys"))), "master");
    for (const char *const *text = TEST_WORDS(log, test_read(test_path(GAME))); *text; text++) {
        for (int seat = 0; seat <= 2; seat++) assert_lacks(*text, parsed(link_to(served, seat)).secret);
        assert_lacks(*text, master);
    }
    for (const char *const *name = TEST_WORDS(GAME ".keys", GAME ".chat", HM_IDENTITY_FILE); *name; name++) {
        struct stat status;
        ck_assert_int_eq(stat(test_path(*name), &status), 0);
        ck_assert_uint_eq(status.st_mode & 0777, 0600);
    }
    TestProcess *service = test_spawn(TEST_WORDS("serve", GAME, "--no-links"));
    const char *said = test_await(service, "can join");
    assert_lacks(said, "hexmoot://");
    assert_lacks(said, "#");
    stop((Served){.process = service});
}

TEST(links_and_reports_that_stray_into_a_package_are_not_sent_out) {
    Served served = serve_vault("human,human");
    test_write("vault/links.txt", RUN_OK("invite", GAME));
    test_write("vault/game-turn-0/private/player-1.txt", "Your hoard");
    write_vault("-- edited");
    RUN_OK("reload", GAME);
    Wire *wire = wire_join(link_to(served, 2));
    ASSERT_CONTAINS(wire->received.chars, "-- edited");
    assert_lacks(wire->received.chars, "hexmoot://");
    assert_lacks(wire->received.chars, "Your hoard");
    wire_close(wire);
    test_write("vault/guide.md", RUN_OK("invite", GAME));
    ASSERT_CONTAINS(TEST_RUN("reload", GAME).err, "guide.md holds a link");
    stop(served);
    assert_lacks(test_read(test_path(GAME)), "hexmoot://");
}

static const struct {
    const char *message, *why;
} bad_messages[] = {
    {"not JSON", "malformed"},
    {"[1]", "malformed"},
    {"{'cmd':'sync','serial':1,'text':'\xff'}", "malformed"},
    {"{'cmd':'sync'}", "malformed"},
    {"{'cmd':'order','serial':1,'go':'1.0.0.0.0','text':7}", "malformed"},
    {"{'cmd':'order','serial':1,'go':'1.0.0.0.0','text':'bid 1','player':1}", "malformed"},
    {"{'cmd':'chat','serial':1,'text':'x','to':-1}", "malformed"},
    {"{'cmd':'dice','rolls':[6]}", "no 'cmd' that a client may send"},
    {"{'cmd':'state','player':1}", "no 'cmd' that a client may send"},
};

static void say_padded_sync(Wire *wire, int size) {
    HmText text = {0};
    hm_text_format(&text, "%*s\n", size, "{\"cmd\":\"sync\",\"serial\":1}");
    wire_send(wire, text.chars, text.length);
    hm_text_free(&text);
}

static const char *flood(const char *link, const char *message, int count) {
    Wire *wire = wire_join(link);
    HmText text = {0};
    for (int i = 0; i < count; i++) hm_text_add(&text, message);
    wire_send(wire, text.chars, text.length);
    hm_text_free(&text);
    return wire_dropped(wire);
}

TEST_EACH(a_client_that_misbehaves_is_dropped_alone, ROUTES) {
    Served served = serve_vault("human,human");
    const char *link = link_by(_i, served, 2);
    Wire *ann = wire_join(link_by(_i, served, 1));
    for (int i = 0; i < HM_COUNT(bad_messages); i++) {
        if (_i == BY_WEBSOCKET && strchr(bad_messages[i].message, '\xff'))
            continue; /* a bad frame: see test_websocket.c */
        Wire *wire = wire_join(link);
        wire_say(wire, "%s", bad_messages[i].message);
        ASSERT_CONTAINS(wire_dropped(wire), bad_messages[i].why);
    }
    Wire *wire = wire_open(link);
    wire_say(wire, "{'cmd':'sync','serial':1}");
    ASSERT_CONTAINS(wire_dropped(wire), "'hello' has to be the first");
    wire = wire_join(link);
    wire->link = parsed(link_to(served, 1));
    wire_greet(wire);
    ASSERT_CONTAINS(wire_dropped(wire), "only the first");

    wire = wire_join(link);
    say_padded_sync(wire, HM_MAX_CLIENT_MESSAGE);
    wire_await(wire, "reply");
    say_padded_sync(wire, HM_MAX_CLIENT_MESSAGE + 1);
    ASSERT_CONTAINS(wire_dropped(wire), "64 KiB");
    ASSERT_CONTAINS(flood(link, "{\"cmd\":\"ping\"}\n", 20 * HM_MESSAGES_A_SECOND), "too frequent");
    ASSERT_CONTAINS(flood(link, "{\"cmd\":\"sync\",\"serial\":1}\n", 500), "too frequent");

    int plain = loopback_connect(ann->link.address.port);
    char answer[64];
    ck_assert_int_eq(write(plain, "GET / HTTP/1.0\r\n\r\n", 18), 18);
    while (read(plain, answer, sizeof answer) > 0) continue;
    close(plain);

    sync_wire(ann);
    assert_lacks(test_read(test_path(GAME)), "\"kind\":\"order\"");
    wire_close(ann);
    stop(served);
}

TEST_EACH(a_client_that_stalls_is_dropped_but_not_one_that_thinks, ROUTES) {
    write_vault("");
    RUN_OK("new", "./vault", GAME);
    HmHost *host = hm_host_new(&test_error);
    HmServer *server = hm_server_start(host, test_path(GAME), &(HmServerOptions){.stall_seconds = 2}, &test_error);
    ASSERT_OK(server);
    const char *link = test_string(hm_server_facts(server)->games, _i == BY_TLS ? "0.links.0" : "0.web_links.0");
    Wire *thinker = wire_join(link), *stalled = wire_join(link), *mute = wire_open(link);
    int silent = loopback_connect(thinker->link.address.port);
    wire_send(stalled, "{\"cmd\":", 7);
    ASSERT_CONTAINS(wire_dropped(stalled), "stalled");
    ASSERT_CONTAINS(wire_dropped(mute), "stalled");
    ck_assert_int_le(read(silent, &(char){0}, 1), 0);
    sync_wire(thinker);
    close(silent);
    wire_close(thinker);
    hm_server_stop(server);
    hm_host_free(host);
}

TEST(a_script_that_never_ends_holds_up_no_other_game) {
    write_vault("rules.order 'spin' { plan = function() print('spinning') while true do end end }");
    test_write("games/.keep", "");
    RUN_OK("new", "./vault", "games/a.hexmoot");
    RUN_OK("new", "./vault", "games/b.hexmoot");
    TestProcess *process = test_spawn(TEST_WORDS("serve", "games", "--json", "--script-seconds", "600"));
    Served served = {process, test_reply(process)};
    TestProcess *slow = join(link_to(served, 1)), *other = join(link_to(served, 3));
    test_send(slow, "{\"cmd\":\"order\",\"text\":\"spin\"}\n");
    while (!strstr(test_read(process->errors_path), "spinning")) usleep(5000);
    test_do(other, "{'cmd':'order','text':'bid 1'}");
    kill(process->id, SIGKILL);
    kill(slow->id, SIGKILL);
    test_finish(process), test_finish(slow);
    leave(other);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

TEST(a_player_cannot_flood_the_hosts_log) {
    enum { TIMES = 60 };
    write_vault("rules.order 'trip' { plan = function() error 'tripped' end }");
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1));
    for (int i = 0; i < TIMES; i++) {
        ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'order','text':'trip'}"), "a script failed");
        wire_close(wire_join(link_to(served, 2)));
    }
    leave(ann);
    const char *log = stop(served);
    int failures = count_of(log, "a player's step failed"), visits = count_of(log, "seat 2 has");
    ck_assert_msg(failures > 0 && failures < TIMES && visits > 0 && visits < TIMES, "%d and %d", failures, visits);
}

TEST(a_player_cannot_fill_the_disk_with_chat) {
    HmText lines = {0};
    while (lines.length < 4 << 20)
        hm_text_format(&lines,
                       "{\"from\":1,\"to\":1,\"from_newcomers\":0,\"to_newcomers\":0,\"time\":1,\"sender\":1,"
                       "\"serial\":1,\"text\":\"%01000d\"}\n",
                       0);
    test_write(GAME ".chat", lines.chars);
    hm_text_free(&lines);
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2));
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'chat','text':'more'}"), "4 MiB");
    test_do(bo, "{'cmd':'chat','text':'enough'}");
    leave(ann), leave(bo);
    RUN_OK("seat", GAME, "1", "--hand-over");
    TestProcess *newcomer = join(test_string(test_json(RUN_OK("invite", GAME, "--json")), "links.0"));
    test_do(newcomer, "{'cmd':'chat','text':'hello'}");
    leave(newcomer);
    stop(served);
}

TEST(no_undo_is_offered_once_the_game_is_over) {
    write_vault("rules.phase.change('bid', { mode = 'in_turn' })\n"
                "rules.order 'win' { apply = function(game, seat) game:win(seat) end }");
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1));
    test_do(ann, "{'cmd':'order','text':'win'}");
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'undo'}"), "the game is over");
    Wire *wire = wire_open(link_to(served, 1));
    wire_greet(wire);
    ck_assert_str_eq(test_dump(wire_await(wire, "update"), "can_undo"), "false");
    wire_close(wire);
    leave(ann);
    stop(served);
}

/* The package is too large for the system's buffers, so the server is left holding some of it. */
TEST_EACH(a_client_that_asks_without_reading_is_dropped, ROUTES) {
    HmText ballast = {0};
    hm_text_format(&ballast, "-- %0*d", 6 << 20, 0);
    write_vault("");
    test_write("vault/ballast.lua", ballast.chars);
    hm_text_free(&ballast);
    Served served = serve_vault("human,human");
    Wire *wire = wire_open(link_by(_i, served, 0));
    setsockopt(wire->socket, SOL_SOCKET, SO_RCVBUF, &(int){65536}, sizeof(int));
    wire_greet(wire);
    wire_await(wire, "welcome");
    while (!strstr(test_read(served.process->errors_path), "does not read")) {
        wire_say(wire, "{'cmd':'ping'}");
        usleep(2000);
    }
    wire_close(wire);
    ASSERT_CONTAINS(stop(served), "dropped a client");
}
