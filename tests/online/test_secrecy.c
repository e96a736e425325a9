/* Twin games differ only in what seat 1 does out of sight, in their seeds, and in what lies about in the referee's
 * folders. All that seat 2 and the public are given has to be the same in both, byte for byte, by every route. */
#include <unistd.h>

#include "hexmoot/library.h"
#include "hexmoot/lua_rules.h"
#include "hexmoot/match.h"
#include "hexmoot/random.h"
#include "online/wire.h"

enum { TURNS = 3, SEEDS = 2 };

/* Hidden fields of each scope, hidden units, secret events and secret luck. */
static const char spies[] =
    "local rules = hm.rules\n"
    "rules.players { min = 2, max = 2 }\n"
    "rules.player_field 'hoard' { visible = 'owner' }\n"
    "rules.cell_field 'trap' { per_seat = true, default = false, visible = 'owner' }\n"
    "rules.game_field 'pin' { visible = 'referee' }\n"
    "rules.unit_field.change('at', { visible = 'owner' })\n"
    "rules.kind 'spy' { letter = 'S' }\n"
    "rules.on('setup', function(game)\n"
    "  game:use_board(hm.board.rectangle(4, 3))\n"
    "  game.vars.pin = game:random(1, 9999)\n"
    "  game:add_unit { kind = 'spy', owner = 2, at = game:hex 'D3' }\n"
    "end)\n"
    "rules.phase 'plot' { mode = 'sealed' }\n"
    "rules.order 'bid' { args = { hm.arg.number { min = 1, max = 9 } }, apply = function(game, seat, amount)\n"
    "  game.players.hoard[seat] = game.players.hoard[seat] + game:random(1, amount)\n"
    "  game:log('You bid ' .. amount, seat)\n"
    "end }\n"
    "rules.order 'dig' { args = { hm.arg.hex {} },\n"
    "  apply = function(game, seat, hex) game.cells.trap[seat][hex] = true end }\n"
    "rules.order 'hire' { args = { hm.arg.hex {} }, apply = function(game, seat, hex)\n"
    "  game:add_unit { kind = 'spy', owner = seat, at = hex }\n"
    "  game:emit { kind = 'hired', seat = seat, at = hex, rows = { { text = game:hex_name(hex), at = hex } } }\n"
    "end }\n"
    "rules.on('turn_end', function(game)\n"
    "  game:beat()\n"
    "  game:log('Night falls')\n"
    "end)\n";

typedef struct {
    HmRandom secret; /* differs between the twins */
    int twin;
    HmText given;
} Run;

static int pick(Run *run, int count) { return hm_random_below(&run->secret, count); }

static void note(Run *run, const char *route, const char *text) {
    hm_text_format(&run->given, "\n== %s\n%s", route, text);
}

/* The package lies in a folder of its own for each twin, with orders in it. */
static const char *write_package(Run *run, const char *kind, const char *script) {
    char manifest[200], orders[40];
    snprintf(manifest, sizeof manifest, "return { id = 'house', version = '1.0.0', api = 1, kind = '%s' }", kind);
    snprintf(orders, sizeof orders, "bid %d", 1 + pick(run, 9) + 10 * run->twin);
    test_write(run->twin ? "second/mod.lua" : "first/mod.lua", manifest);
    test_write(run->twin ? "second/init.lua" : "first/init.lua", script);
    test_write(run->twin ? "second/one.txt" : "first/one.txt", orders);
    return run->twin ? "./second" : "./first";
}

static void start_spies(Run *run) {
    RUN_OK("new", write_package(run, "ruleset", spies), GAME, "--seed", run->twin ? "1" : "2");
}

static void order_spies(Run *run, TestProcess *player) {
    for (int count = run->twin * (1 + pick(run, 4)); count > 0; count--) {
        test_do(player, "{'cmd':'order','text':'bid %d'}", 1 + pick(run, 9));
        test_do(player, "{'cmd':'order','text':'%s %c%d'}", count % 2 ? "hire" : "dig", 'A' + pick(run, 4),
                1 + pick(run, 3));
        if (pick(run, 4) == 0) test_do(player, "{'cmd':'undo'}");
    }
}

static void start_surge(Run *run) {
    RUN_OK("new", "surge", GAME, "--players", "2", "--mod", "fog", "--mod", write_package(run, "mod", ""), "--map",
           "40x4", "--seed", "1");
    ck_assert_int_eq(test_run("start B2", TEST_WORDS("orders", GAME, "--player", "1", "-")).status, 0);
    ck_assert_int_eq(test_run("start AM3", TEST_WORDS("orders", GAME, "--player", "2", "-")).status, 0);
}

/* A march of random length, which the first twin mostly leaves out. */
static void order_surge(Run *run, TestProcess *player) {
    char order[100] = "move";
    if (!run->twin && pick(run, 3)) return;
    for (int words = 2 + pick(run, 3); words > 0; words--) {
        json_t *next = test_member(test_do(player, "{'cmd':'legal','prefix':'%s'}", order), "next");
        if (!json_array_size(next)) break;
        const char *word = json_string_value(json_array_get(next, (size_t)pick(run, (int)json_array_size(next))));
        snprintf(order + strlen(order), sizeof order - strlen(order), " %s", word);
    }
    test_do(player, "{'cmd':'order','text':'%s'}", order);
}

static const struct {
    void (*start)(Run *run);
    void (*order_secretly)(Run *run, TestProcess *player);
    const char *own_order; /* seat 2's, in the second turn */
} GAMES[] = {{start_spies, order_spies, "bid 1"}, {start_surge, order_surge, "move AM3 AM2"}};

static void note_reply(Run *run, TestProcess *pipe, const char *request) {
    note(run, request, test_dump(test_do(pipe, "%s", request), ""));
}

/* Seat 1 has also given orders that still wait, as it ends. */
static void play_online(Run *run, int game) {
    Served served = serve(GAME);
    TestProcess *one = join(link_to(served, 1)), *two = join(link_to(served, 2));
    Wire *wires[] = {wire_join(link_to(served, 0)), wire_join(link_to(served, 2))};
    for (int turn = 1; turn <= TURNS; turn++) {
        GAMES[game].order_secretly(run, one);
        if (turn == 2) test_do(two, "{'cmd':'order','text':'%s'}", GAMES[game].own_order);
        note_reply(run, two, "{'cmd':'legal'}");
        test_do(one, "{'cmd':'end'}");
        test_do(two, "{'cmd':'end'}");
        test_do(one, "{'cmd':'wait'}");
        note_reply(run, two, "{'cmd':'state'}");
    }
    GAMES[game].order_secretly(run, one);
    Wire *late = wire_join(link_to(served, 2));
    note(run, "a late connection", late->received.chars);
    for (int i = 0; i < HM_COUNT(wires); i++) {
        wire_say(wires[i], "{'cmd':'sync','serial':1}");
        wire_await(wires[i], "reply");
        note(run, "a connection", wires[i]->received.chars);
    }
    wire_close(wires[0]), wire_close(wires[1]), wire_close(late);
    leave(one), leave(two);
    stop(served);
}

/* Without its last line, which has a fresh seed; and that line's position. */
static void note_plot_file(Run *run, const char *text) {
    const char *setup = strstr(text, "{\"kind\":\"setup\"");
    ck_assert_ptr_nonnull(setup);
    hm_text_append(&run->given, text, (size_t)(setup - text));
    json_t *line = json_loads(setup, JSON_DISABLE_EOF_CHECK, NULL);
    ck_assert(json_object_del(line, "seed") == 0 && json_object_del(line, "hash") == 0);
    note(run, "a plot file", test_dump(line, ""));
    json_decref(line);
}

static void use_commands(Run *run) {
    for (const char *const *format = TEST_WORDS("text", "markdown", "bbcode"); *format; format++) {
        note(run, "report", RUN_OK("report", GAME, "--format", *format, "--player", "2"));
        note(run, "status", RUN_OK("status", GAME, "--format", *format));
    }
    for (const char *const *turn = TEST_WORDS("1", "2", "3"); *turn; turn++) {
        note(run, "report --json", RUN_OK("report", GAME, "--json", "--turn", *turn));
        note(run, "report --json --player", RUN_OK("report", GAME, "--json", "--turn", *turn, "--player", "2"));
    }
    json_t *status = test_json(RUN_OK("status", GAME, "--json"));
    json_object_del(status, "began"); /* by the clock */
    note(run, "status --json", test_dump(status, ""));
    note(run, "show", RUN_OK("show", GAME));
    note(run, "show --player", RUN_OK("show", GAME, "--player", "2"));
    note(run, "show --json", RUN_OK("show", GAME, "--player", "2", "--json"));
    RUN_OK("render", GAME, "--player", "2", "-o", "map.svg");
    note(run, "render", test_read(test_path("map.svg")));
    RUN_OK("post", GAME, "--plot", "--svg", "-o", "out");
    for (const char *const *name = TEST_WORDS("out/public/report.txt", "out/public/map.svg", "out/private/player-2.txt",
                                              "out/private/player-2.svg");
         *name; name++)
        note(run, *name, test_read(test_path(*name)));
    note_plot_file(run, test_read(test_path("out/private/player-2.hexmoot")));
}

static void use_pipe(Run *run) {
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'load','path':'" GAME "'}");
    note_reply(run, pipe, "{'cmd':'state','player':2}");
    note_reply(run, pipe, "{'cmd':'state','player':0}");
    note_reply(run, pipe, "{'cmd':'legal','player':2}");
    leave(pipe);
}

static void assert_same(const char *one, const char *other) {
    size_t at = 0;
    while (one[at] && one[at] == other[at]) at++;
    size_t from = at > 200 ? at - 200 : 0, route = at;
    while (route > 0 && strncmp(one + route, "\n== ", 4) != 0) route--;
    ck_assert_msg(one[at] == other[at], "%.*s gives\n%.300s\nand then\n%.300s", (int)strcspn(one + route + 4, "\n"),
                  one + route + 4, one + from, other + from);
}

TEST_EACH(a_seat_is_given_the_same_whatever_it_cannot_know, HM_COUNT(GAMES) * SEEDS) {
    int game = _i % HM_COUNT(GAMES);
    Run runs[2] = {{.twin = 0}, {.twin = 1}};
    const char *truths[2];
    for (int twin = 0; twin < 2; twin++) {
        Run *run = &runs[twin];
        run->secret = (HmRandom){(uint64_t)(2 * _i + twin)};
        GAMES[game].start(run);
        play_online(run, game);
        use_commands(run);
        use_pipe(run);
        truths[twin] = RUN_OK("show", GAME, "--player", "1", "--json");
        for (const char *const *name = TEST_WORDS(GAME, GAME ".keys", GAME ".chat", "out/private/player-1.hexmoot",
                                                  "out/private/player-2.hexmoot");
             *name; name++)
            ck_assert_int_eq(unlink(test_path(*name)), 0);
    }
    ck_assert(strcmp(truths[0], truths[1]) != 0);
    ASSERT_CONTAINS(runs[0].given.chars, "\"frames\"");
    assert_same(runs[0].given.chars, runs[1].given.chars);
    hm_text_free(&runs[0].given), hm_text_free(&runs[1].given);
}

/* As 0.1.0 stored a package: with all that lay in its folder. */
static void start_game_with_a_stray(void) {
    HmPackageSet *packages = hm_library_gather(&(HmLibrary){0}, test_path("vault"), NULL, 0, &test_error);
    ASSERT_OK(packages && hm_package_add_file(packages->packages, "one.txt", "bid 31415", 9, &test_error));
    HmMatch *match = hm_match_new(hm_lua_loader(NULL), packages, &(HmSetup){.players = 2}, NULL, 0, &test_error);
    ASSERT_OK(match && hm_match_save(match, test_path(GAME), false, &test_error));
    hm_match_free(match);
    hm_package_set_release(packages);
}

static void assert_clean(const char *text) {
    ASSERT_CONTAINS(text, "hoard");
    for (const char *const *part = TEST_WORDS("one.txt", "31415", "only for", test_path("vault")); *part; part++)
        ck_assert_msg(!strstr(text, *part), "'%s' is in: %.300s", *part, strstr(text, *part));
}

TEST(an_old_game_keeps_its_stray_files_to_itself) {
    write_vault("");
    start_game_with_a_stray();
    RUN_OK("post", GAME, "--plot", "--svg", "-o", "out");
    assert_clean(test_read(test_path("out/private/player-2.hexmoot")));
    RUN_OK("replay", "out/private/player-2.hexmoot", "--verify");
    Served served = serve(GAME);
    Wire *wire = wire_join(link_to(served, 2));
    assert_clean(wire->received.chars);
    wire_close(wire);
    stop(served);
    RUN_OK("replay", GAME, "--verify");
    ASSERT_CONTAINS(test_read(test_path(GAME)), "bid 31415");
}

TEST(what_the_program_writes_into_a_package_stays_out_of_games) {
    write_vault("rules.cell_field 'mine' { visible = 'owner' }\n"
                "local function art(name) return name .. '.svg', name .. '.png', name .. '.txt' end");
    RUN_OK("new", "./vault", GAME);
    RUN_OK("post", GAME, "--plot", "-o", "vault");
    RUN_OK("post", GAME, "--svg", "--format", "markdown", "-o", "vault/out");
    RUN_OK("render", GAME, "--referee", "-o", "vault/peek.svg");
    test_write("vault/state.json", RUN_OK("show", GAME, "--referee", "--json"));
    HmPackageSet *packages = hm_library_gather(&(HmLibrary){0}, test_path("vault"), NULL, 0, &test_error);
    ASSERT_OK(packages);
    for (int i = 0; i < packages->packages->file_count; i++) ASSERT_CONTAINS(packages->packages->files[i].name, ".lua");
    hm_package_set_release(packages);
}
