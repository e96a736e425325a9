/* The simulator: what it counts and compares. */
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/games.h"

static json_t *report_of(TestExit run) {
    ASSERT_EXITS(run, 0);
    return test_json(run.out);
}

#define SURGE(...)                                                                                                     \
    report_of(                                                                                                         \
        TEST_RUN("sim", "surge", "--map", "5x4", "--set", "turn_limit=15", "--players", "2", "--json", __VA_ARGS__))

static uint64_t signature_of(json_t *report) { return strtoull(test_string(report, "signature"), NULL, 16); }

TEST(every_game_is_counted) {
    json_t *report = SURGE("--games", "30", "--players", "3", "--seed", "1");
    ck_assert_int_eq(test_integer(report, "games"), 30);
    ck_assert_str_eq(test_dump(report, "seats"), "['random','random','random']");
    ck_assert_int_eq(test_integer(report, "wins.0") + test_integer(report, "wins.1") + test_integer(report, "wins.2") +
                         test_integer(report, "draws"),
                     30);
    ck_assert_int_ge(test_integer(report, "orders"), 30 * 3);
    ck_assert(json_real_value(test_member(report, "seconds")) > 0);
}

TEST(the_signature_depends_on_the_seed_and_not_on_threads) {
    json_t *one = SURGE("--games", "12", "--seats", "easy,random", "--seed", "5", "--threads", "1");
    json_t *many = SURGE("--games", "12", "--seats", "easy,random", "--seed", "5", "--threads", "3");
    json_t *other = SURGE("--games", "12", "--seats", "easy,random", "--seed", "6");
    ck_assert_int_eq(test_integer(many, "threads"), 3);
    ck_assert_uint_eq(signature_of(one), signature_of(many));
    ck_assert_int_eq(test_integer(one, "orders"), test_integer(many, "orders"));
    ck_assert_uint_ne(signature_of(one), signature_of(other));
}

TEST(a_run_without_a_seed_reports_the_one_that_repeats_it) {
    json_t *first = SURGE("--games", "3");
    ck_assert_uint_eq(signature_of(SURGE("--games", "3", "--seed", test_dump(first, "seed"))), signature_of(first));
    ck_assert_uint_ne(signature_of(SURGE("--games", "3")), signature_of(first));
}

#define STONES(...) report_of(TEST_RUN("sim", "./stones", "--seed", "1", "--json", __VA_ARGS__))

static double real_at(json_t *report, const char *path) { return json_number_value(test_member(report, path)); }

TEST(a_bot_without_hooks_plays_as_if_the_rules_had_none) {
    write_stones("");
    uint64_t unaided = signature_of(STONES("--games", "6", "--seats", "easy"));
    write_stones("rules.hook('score', function(game, seat) return -game:count_hexes(seat) end)\n"
                 "rules.hook('suggest', function() return { 'place B1', 'end' } end)\n"
                 "rules.bots { effort = 3 }");
    ck_assert_uint_ne(signature_of(STONES("--games", "6", "--seats", "easy")), unaided);
    ck_assert_uint_eq(signature_of(STONES("--games", "6", "--seats", "easy:no-hooks")), unaided);
}

TEST(handicapped_bots_are_tallied_by_their_whole_names) {
    json_t *report = SURGE("--games", "3", "--players", "3", "--seed", "1", "--rotate", "--seats",
                           "easy:no-weights:NO-HOOKS, easy, easy:no-hooks:no-weights");
    ck_assert_str_eq(test_dump(report, "seats"), "['easy:no-hooks:no-weights','easy','easy:no-hooks:no-weights']");
    ck_assert_int_eq(json_object_size(test_member(report, "bot_wins")), 2);
    ck_assert_int_eq(test_integer(report, "bot_wins.easy") + test_integer(report, "bot_wins.easy:no-hooks:no-weights") +
                         test_integer(report, "draws"),
                     3);
    TestExit run = TEST_RUN("sim", "surge", "--seats", "bot:nohooks");
    ASSERT_EXITS(run, 2);
    ASSERT_CONTAINS(run.err, "a level can be followed by :no-hooks and :no-weights, not ':nohooks'");
}

TEST(each_seat_gets_its_own_bot) {
    write_stones("");
    TestExit run = TEST_RUN("sim", "./stones", "--games", "10", "--seats", "easy,random", "--seed", "1");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "  Seat 1            10  100.0%  72.2% to 100.0%\n");
    ASSERT_CONTAINS(run.out, "  random             0    0.0%    0.0% to 27.8%\n");
    ASSERT_CONTAINS(run.out, "add --rotate");
    ck_assert_str_eq(run.err, "");
}

TEST(rotation_gives_every_bot_every_seat) {
    write_stones("rules.on('turn_start', function(game) game:win(1) end)");
    json_t *report = STONES("--games", "7", "--seats", "easy,random", "--rotate");
    ck_assert_str_eq(test_dump(report, "wins"), "[7,0]");
    ck_assert_str_eq(test_dump(report, "bot_wins"), "{'easy':4,'random':3}");

    write_stones("");
    report = STONES("--games", "40", "--seats", "easy,random", "--rotate");
    ck_assert_int_ge(test_integer(report, "bot_wins.easy"), 34);
    ck_assert_int_ge(test_integer(report, "wins.1"), 14);
}

TEST(lengths_endings_and_orders_are_counted) {
    write_stones("rules.order 'dream' { precheck = function() return 'never' end, apply = function() end }\n"
                 "rules.on('turn_end', function(game) if game.turn == 2 then game:draw('tired') end end)");
    json_t *report = STONES("--games", "300");
    json_t *counts = test_member(report, "variants.0.counts");
    int64_t draws = test_integer(report, "draws"), short_games = test_integer(counts, "lengths.1");
    ck_assert(draws > 140 && draws < 195); /* 5 in 9 */
    ck_assert_int_eq(test_integer(counts, "endings.draw: tired"), draws);
    ck_assert_int_eq(test_integer(counts, "endings.win"), 300 - draws);
    ck_assert_int_eq(short_games + test_integer(counts, "lengths.2"), 300);
    ck_assert_int_eq(test_integer(report, "turns"), 600 - short_games);
    ck_assert_int_eq(test_integer(counts, "order_use.place.given"), test_integer(report, "orders"));
    ck_assert_str_eq(test_dump(counts, "order_use.dream"), "{'given':0,'games':0}");
    ck_assert_ptr_null(json_object_get(counts, "heat"));
}

TEST(the_heat_map_counts_by_hex_and_changes_no_game) {
    write_stones("");
    json_t *report = STONES("--games", "50", "--heat-map");
    json_t *heat = test_member(report, "variants.0.counts.heat");
    ck_assert_uint_eq(signature_of(report), signature_of(STONES("--games", "50")));
    ck_assert_int_eq(test_integer(heat, "ordered.0"), 50); /* A1 ends every game */
    ck_assert_int_eq(test_integer(heat, "won.0"), 50);
    ck_assert_int_eq(test_integer(heat, "held.1.0"), test_integer(report, "wins.1"));
    ck_assert_int_eq(test_integer(heat, "ordered.4"), test_integer(heat, "held.0.4") + test_integer(heat, "held.1.4"));
    ck_assert_int_lt(test_integer(heat, "ordered.4"), 50);
}

static const char HANDICAP[] =
    "rules.setting 'gift' { default = 0 } rules.setting 'idle' { default = 0 }\n"
    "rules.on('turn_start', function(game) if game:roll(10) <= game.settings.gift then game:win(2) end end)";

TEST(a_comparison_finds_a_real_change_and_no_other) {
    write_stones(HANDICAP);
    json_t *report = STONES("--games", "200", "--compare", "gift=3", "--compare", " idle = 1 ");
    ck_assert_str_eq(test_dump(report, "variants.1.difference.real"), "true");
    ASSERT_CONTAINS(test_string(report, "variants.1.difference.text"), "Seat 2 gains");
    ck_assert_int_eq(test_integer(report, "variants.1.counts.paired.lost.wins.1"), 0);
    ck_assert_int_eq(test_integer(report, "variants.1.counts.paired.gained.wins.1"),
                     test_integer(report, "variants.1.counts.wins.1") - test_integer(report, "wins.1"));
    ck_assert_str_eq(test_string(report, "variants.1.signature"),
                     test_string(STONES("--games", "200", "--set", "gift=3"), "signature"));

    ck_assert_str_eq(test_string(report, "variants.2.label"), "idle=1");
    ck_assert_str_eq(test_dump(report, "variants.2.difference.real"), "false");
    ck_assert_str_eq(test_dump(report, "variants.2.counts.paired.gained.wins"), "[0,0]");
}

TEST(a_mod_can_be_compared_alone_or_with_a_setting) {
    write_stones(HANDICAP);
    test_write("my mod/mod.lua", "return { id = 'kind', name = 'Kind', version = '1.0.0', api = 1, kind = 'mod' }");
    test_write("my mod/init.lua", "hm.rules.set('gift', 10)");
    json_t *report = STONES("--games", "20", "--compare", "./my mod", "--compare", "./my mod,gift=0");
    ck_assert_str_eq(test_string(report, "variants.1.label"), "kind");
    ck_assert_str_eq(test_dump(report, "variants.1.counts.wins"), "[0,20]");
    ck_assert_str_eq(test_dump(report, "variants.2.counts.wins"), test_dump(report, "wins"));
}

TEST(a_sweep_allows_for_all_its_tests) {
    write_stones(HANDICAP);
    json_t *pair = STONES("--games", "100", "--sweep", "gift=0,2");
    json_t *sweep = STONES("--games", "100", "--set", "GIFT=9", "--sweep", "gift=0..4:2, 7..6");
    ck_assert_int_eq(json_array_size(test_member(sweep, "variants")), 5);
    ck_assert_str_eq(test_string(sweep, "variants.4.label"), "gift=6");
    ck_assert_str_eq(test_string(sweep, "variants.1.signature"), test_string(pair, "variants.1.signature"));
    ck_assert_double_eq_tol(real_at(sweep, "variants.1.figures.0.p") / real_at(pair, "variants.1.figures.0.p"), 4,
                            1e-6);
    ck_assert(real_at(sweep, "variants.1.figures.0.change.low") < real_at(pair, "variants.1.figures.0.change.low"));
}

TEST(a_favoured_seat_is_named_only_when_there_is_one) {
    write_stones(""); /* seat 1 has 5 of the 9 stones; on 4x4, half of them */
    ASSERT_CONTAINS(test_string(STONES("--games", "3000"), "variants.0.favoured_seat.text"), "Seat 1 is favoured");
    ck_assert_str_eq(test_dump(STONES("--games", "3000", "--set", "size=4"), "variants.0.favoured_seat.real"), "false");
}

static const struct {
    int status;
    const char *option, *value, *message;
} mistakes[] = {
    {2, "--sweep", "size", "two or more values"},
    {2, "--sweep", "size=3", "two or more values"},
    {2, "--sweep", "size=3..x", "FROM..TO"},
    {2, "--sweep", "size=3..9:0", "FROM..TO"},
    {2, "--sweep", "size=1..2000000000", "limit of 32 variants"},
    {2, "--compare", "size=4,", "with commas between"},
    {2, "--csv", "--json", "not both"},
    {1, "--sweep", "size=3,99", "with size=99: "},
    {1, "--compare", "sise=4", "did you mean 'size'"},
    {1, "--compare", "no-such-mod", "no-such-mod"},
    {1, "--html", "nowhere/report.html", "cannot write nowhere/report.html"},
};

TEST_EACH(a_mistake_is_refused_before_any_game_is_played, HM_COUNT(mistakes)) {
    write_stones("");
    TestExit run = TEST_RUN("sim", "./stones", "--games", "1000000000000", mistakes[_i].option, mistakes[_i].value);
    ASSERT_EXITS(run, mistakes[_i].status);
    ASSERT_CONTAINS(run.err, mistakes[_i].message);
}

TEST(reports_keep_the_words_of_the_rules_as_text) {
    write_stones("rules.look('seat_name', function() return '<b>&' end)\n"
                 "rules.on('turn_start', function(game) game:win(1, '=1+\"2\",<script>') end)");
    TestExit csv = TEST_RUN("sim", "./stones", "--games", "4", "--sweep", "size=2,3", "--csv", "--html", "report.html");
    ASSERT_EXITS(csv, 0);
    ASSERT_CONTAINS(csv.out, "\n\"size=2\",ending,\"'=1+\"\"2\"\",<script>\",4,4,,1,0.510109,1,,,,,\n");

    const char *page = test_read(test_path("report.html"));
    ASSERT_CONTAINS(page, "Seat 1 (&lt;b&gt;&amp;)");
    ASSERT_CONTAINS(page, "<h2>Wins by size</h2>");
    ASSERT_CONTAINS(page, "<title>C3: never held</title>");
    static const char *const absent[] = {"<script", "src=", "href=", "url(", "nan", "inf%"};
    for (int i = 0; i < HM_COUNT(absent); i++) ck_assert_msg(!strstr(page, absent[i]), "the page has %s", absent[i]);
}

TEST(a_terminal_shows_progress_and_ctrl_c_prints_what_is_known) {
    const char *rules = write_stones("");
    TestProcess sim = {.errors_path = test_write("errors", "")};
    sim.id = forkpty(&sim.input, NULL, NULL, NULL);
    if (sim.id == 0) {
        setenv("TERM", "xterm", 1);

        execl(TEST_PROGRAM, TEST_PROGRAM, "sim", rules, "--games", "1000000000000", "--threads", "1", (char *)NULL);
        _exit(1);
    }
    sim.output = sim.input;
    ASSERT_CONTAINS(test_await(&sim, " h left"), " of 1000000000000 games");
    test_send(&sim, "\003");
    test_await(&sim, "The run was interrupted");
    test_await(&sim, "Wins by seat");
    test_await(&sim, "Signature");
    ck_assert_int_eq(test_finish(&sim).status, 128 + SIGINT);
    hm_text_free(&sim.received);
}

TEST(players_are_rated_against_the_last_that_is_named) {
    write_stones("");
    TestExit run =
        TEST_RUN("sim", "./stones", "--games", "10", "--seats", "easy,random", "--seed", "1", "--html", "r.html");
    ASSERT_CONTAINS(run.out,
                    "  Rating against random   Elo  95% interval\n    easy                 +520  +166 or more\n");
    ASSERT_CONTAINS(test_read(test_path("r.html")), "<b>+520</b><td class=soft>+166 or more");
    json_t *report = STONES("--games", "10", "--seats", "easy,random");
    ck_assert_str_eq(test_dump(report, "elo.random"), "{'value':0.0,'low':0.0,'high':0.0}");
    ck_assert_double_eq_tol(real_at(report, "elo.easy.low"), 166.2, 0.1);
    ck_assert(json_is_null(test_member(report, "variants.0.elo.easy.high")));
}

TEST(a_draw_is_shared_among_the_seats_and_shards_add_up_to_the_same_elo) {
    write_stones("rules.players { min = 3, max = 3 }\n"
                 "rules.order.wrap('place', 'apply', function(_, game) game:draw() end)");
    const char *shards[] = {"1/2", "2/2"}, *files[] = {"1.json", "2.json"};
    for (int i = 0; i < 2; i++)
        test_write(files[i], TEST_RUN("sim", "./stones", "--seats", "random,random,easy", "--games", "6", "--seed", "1",
                                      "--json", "--shard", shards[i])
                                 .out);
    json_t *merged = report_of(TEST_RUN("merge", "1.json", "2.json", "--json"));
    ck_assert_int_eq(test_integer(merged, "draws"), 6);
    ck_assert_double_eq_tol(real_at(merged, "elo.random.value"), 0, 1e-6);
    ck_assert(real_at(merged, "elo.random.low") < 0 && real_at(merged, "elo.random.high") > 0);
    ck_assert(json_equal(test_member(merged, "elo"),
                         test_member(STONES("--seats", "random,random,easy", "--games", "6"), "elo")));
}
