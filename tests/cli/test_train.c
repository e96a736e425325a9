/* `hexmoot train`: the mod that it writes, what it says, and what it leaves alone. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/games.h"
#include "cli/post_games.h"
#include "lab/train/curve.h"
#include "lab/train/setups.h"

#define TRAIN(...) TEST_RUN("train", "./stones", "--threads", "1", "--seed", "1", __VA_ARGS__)
#define REPORT(...) test_json(succeed(TRAIN("--json", __VA_ARGS__)))
#define READ(name) test_read(test_path(name))

static bool exists(const char *name) { return access(test_path(name), F_OK) == 0; }

static void write_mod(const char *id, const char *script) {
    char name[64], manifest[128];
    (void)snprintf(name, sizeof name, "%s/mod.lua", id);
    (void)snprintf(manifest, sizeof manifest, "return { id = '%s', version = '1', api = 1, kind = 'mod' }", id);
    test_write(name, manifest);
    (void)snprintf(name, sizeof name, "%s/init.lua", id);
    test_write(name, script);
}

TEST(the_same_games_give_the_same_weights_and_findings) {
    write_stones("");
    json_t *first = REPORT("-o", "first", "--games", "12"), *second = REPORT("-o", "second", "--games", "12");
    ck_assert_int_eq(test_integer(first, "games"), 12);
    ck_assert(strcmp(READ("first/weights.json"), READ("second/weights.json")) == 0);
    ck_assert_str_eq(test_dump(first, "findings"), test_dump(second, "findings"));
}

/* What the stones' rules have for bots, with both mods. */
static const char *help_for_bots(void) {
    static char help[64];
    HmHost *host = hm_host_new(&test_error);
    ASSERT_OK(host);
    const char *mods[] = {test_path("adept"), test_path("zeal")};
    HmPackageSet *packages = hm_library_gather(&host->library, test_path("stones"), mods, 2, &test_error);
    HmRules *rules = packages ? hm_lua_load(&host->lua, packages, &test_error) : NULL;
    ASSERT_OK(rules);
    (void)snprintf(help, sizeof help, "%s%s%d", rules->score ? "score " : "", rules->suggest ? "suggest " : "",
                   rules->bot_effort);
    hm_rules_free(rules);
    hm_package_set_release(packages);
    hm_host_free(host);
    return help;
}

TEST(the_mod_takes_away_the_help_of_the_ruleset_and_of_the_mods_that_it_was_trained_with) {
    write_stones("rules.hook('score', function() return 0 end) rules.bots { effort = 1 }");
    write_mod("zeal", "hm.rules.hook('suggest', function() return {} end)");
    DO("train", "./stones", "--mod", "./zeal", "-o", "adept", "--games", "2");
    ck_assert_str_eq(help_for_bots(), "100");
    DO("check", "adept", "--games", "1");
    test_write("adept/init.lua", "-- mine");
    DO("train", "./stones", "--mod", "./zeal", "--mod", "adept", "-o", "adept", "--from", "adept", "--games", "1");
    ck_assert_str_eq(READ("adept/init.lua"), "-- mine");
    ASSERT_CONTAINS(READ("adept/mod.lua"), "after = { \"zeal\" },");
    ck_assert_str_eq(help_for_bots(), "score suggest 1");
}

static const char *const folders[][2] = {
    {"out/stones/", "stones-2"},
    {"_Tide \"Pools\"!", "tide-pools"},
    {"\xE6\xA3\x8B\xFF", "untitled"},
    {"a123456789b123456789c123456789d123456789e", "a123456789b123456789c123456789d12345"},
};

TEST_EACH(any_folder_gives_a_mod_that_loads, HM_COUNT(folders)) {
    write_stones("");
    ck_assert_str_eq(test_string(REPORT("-o", folders[_i][0], "--games", "1"), "mod"), folders[_i][1]);
    DO("new", "./stones", GAME, "--mod", folders[_i][0], "--seats", "human,bot");
}

TEST(it_goes_on_from_a_folder_a_file_or_an_id_and_keeps_the_curve) {
    write_stones("");
    int64_t rating = test_integer(REPORT("-o", "a", "--games", "3"), "rating");
    json_t *report = REPORT("-o", "a", "--from", "a/", "--games", "2");
    ck_assert_int_eq(test_integer(report, "total_games"), 5);
    ck_assert_str_eq(test_dump(report, "curve.0"), "{'games':0,'rating':0}");
    char joint[64];
    (void)snprintf(joint, sizeof joint, "{'games':3,'rating':%d}", (int)rating);
    ASSERT_CONTAINS(test_dump(report, "curve"), joint);
    ck_assert(!exists("a/weights-1.json.bak"));

    test_write("copy.json", READ("a/weights.json"));
    ck_assert_int_eq(
        test_integer(REPORT("-o", "data/hexmoot/mods/b", "--from", "copy.json", "--games", "1"), "curve.0.games"), 5);
    ck_assert_int_eq(test_integer(REPORT("-o", "c", "--from", "B", "--games", "1"), "total_games"), 7);
    ASSERT_REFUSED(TRAIN("-o", "d", "--from", "stones"), "stones has no weights.json");
    ASSERT_REFUSED(TRAIN("-o", "d", "--from", "nowhere"), "no file, folder or package 'nowhere'");
    ck_assert(!exists("d"));
}

TEST(starting_from_nothing_keeps_the_earlier_weights) {
    write_stones("");
    REPORT("-o", "a", "--games", "3");
    const char *earlier = READ("a/weights.json");
    test_write("a/weights-1.json.bak", "mine");
    json_t *report = REPORT("-o", "a", "--games", "1");
    ck_assert_int_eq(test_integer(report, "total_games"), 1);
    ck_assert_str_eq(test_string(report, "kept"), "a/weights-2.json.bak");
    ck_assert(strcmp(READ("a/weights-2.json.bak"), earlier) == 0);
    ck_assert_str_eq(READ("a/weights-1.json.bak"), "mine");
}

TEST(what_it_did_not_write_is_left_alone) {
    write_stones("");
    test_write("notes/weights.json", "mine");
    ASSERT_REFUSED(TRAIN("-o", "stones"), "no training wrote it");
    ASSERT_REFUSED(TRAIN("-o", "notes"), "no training wrote it");
    ASSERT_REFUSED(TRAIN("-o", "notes/weights.json"), "no training wrote it");
    ASSERT_REFUSED(TRAIN("-o", "notes/weights.json/below"), "cannot write");
    ck_assert_str_eq(READ("notes/weights.json"), "mine");
    ck_assert(!exists("stones/weights.json") && !exists("notes/mod.lua"));
}

TEST(an_edited_manifest_is_kept_as_long_as_it_suits_the_rules) {
    write_stones("");
    REPORT("-o", "a", "--games", "1");
    char edited[512];
    const char *manifest = READ("a/mod.lua");
    (void)snprintf(edited, sizeof edited,
                   "%.*s\nreturn { id = 'mine', version = '2', api = 1, kind = 'mod', rulesets = 'stones' }",
                   (int)strcspn(manifest, "\n"), manifest);
    test_write("a/mod.lua", edited);
    ck_assert_str_eq(test_string(REPORT("-o", "a", "--from", "a", "--games", "1"), "mod"), "mine");
    ck_assert_str_eq(READ("a/mod.lua"), edited);
    ASSERT_REFUSED(TEST_RUN("train", "connect", "-o", "a"),
                   "a/mod.lua has been edited, so it is kept, but the mod mine is for");
}

TEST(ctrl_c_saves_and_says_how_to_go_on) {
    write_stones("");
    TestProcess *train = test_spawn(
        TEST_WORDS("train", "./stones", "-o", "Bo's", "--seconds", "9999", "--threads", "2", "--set", "size=2"));
    while (!strstr(test_read(train->errors_path), "training: 0%")) usleep(5000);
    kill(train->id, SIGINT);
    TestExit run = test_finish(train);
    ASSERT_EXITS(run, 128 + SIGINT);
    ASSERT_CONTAINS(run.out, "interrupted");
    ASSERT_CONTAINS(run.out, "hexmoot train ./stones --set size=2 -o 'Bo'\\''s' --from 'Bo'\\''s'\n");
    REPORT("-o", "Bo's", "--from", "Bo's", "--games", "1");
}

TEST(games_that_fail_are_told_of_and_if_all_do_nothing_is_written) {
    write_stones("rules.setting 'odds' { default = 8, min = 1 }\n"
                 "rules.on('turn_start', 'slip', function(game)\n"
                 "  if game.turn == 2 and game:roll(game.settings.odds) == 1 then error 'slipped' end end)");
    TestExit run = TRAIN("-o", "a", "--games", "40", "--json");
    ck_assert_int_gt(test_integer(test_json(succeed(run)), "dropped"), 0);
    ASSERT_CONTAINS(run.err, "slipped");
    write_stones("rules.order.change 'place' { apply = function() error 'broken' end }");
    ASSERT_REFUSED(TRAIN("-o", "b", "--games", "2"), "broken");
    ASSERT_REFUSED(TRAIN("-o", "b", "--seconds", "9999"), "broken");
    ck_assert(!exists("b"));
}

/* Gold wins, and comes of digging ore. Mud counts for nothing. */
static const char mine[] =
    "local rules = hm.rules\n"
    "rules.player_field 'gold' { default = 0 }\n"
    "rules.player_field 'mud' { default = 0 }\n"
    "rules.cell_field 'ore' { default = 0 }\n"
    "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
    "rules.on('setup', function(game)\n"
    "  game:use_board(hm.board.rhombus(3))\n"
    "  for hex in game:hexes() do game.cells.ore[hex] = game:roll(2) == 1 and game:roll(9) or 0 end end)\n"
    "rules.order 'dig' { args = { hm.arg.hex {} }, apply = function(game, seat, hex)\n"
    "  game.players.gold[seat] = game.players.gold[seat] + game.cells.ore[hex]\n"
    "  game.players.mud[seat] = game:roll(3)\n"
    "  game.cells.ore[hex] = 0 end }\n"
    "rules.order 'fly' { check = function() return 'no wings' end, apply = function() end }\n"
    "rules.on('turn_end', 'count', function(game)\n"
    "  if game.turn == 3 then game:win(game.players.gold[1] > game.players.gold[2] and 1 or 2) end end)\n";

TEST(the_findings_name_what_wins_the_game) {
    write_stones("");
    test_write("stones/init.lua", mine);
    json_t *report = REPORT("-o", "a", "--games", "1000");
    ck_assert_str_eq(test_string(report, "findings.0"), "Having more gold than the enemy matters most.");
    ASSERT_CONTAINS(test_dump(report, "findings"), "`dig` favours more of unowned hexes' ore");
    ASSERT_CONTAINS(test_dump(report, "findings"), "no chance to give `fly`");
}

TEST(sweeps_give_every_combination) {
    HmNewGame game = {.packages = hm_package_set_new(),
                      .setup = {.settings = test_json("{\"SIZE\":\"9\",\"komi\":\"1\"}")}};
    HmSetups setups = {0};
    ASSERT_OK(hm_setups_sweep(&game, (const char *[]){"size=3,5", " Players = 2..6:2"}, 2, &setups, &test_error));
    ck_assert_int_eq(setups.count, 6);
    for (int i = 0; i < setups.count; i++) {
        ck_assert_int_eq(setups.items[i].players, 2 + 2 * (i % 3));
        ck_assert_str_eq(test_dump(setups.items[i].settings, "size"), i < 3 ? "'3'" : "'5'");
        ck_assert_uint_eq(json_object_size(setups.items[i].settings), 2);
    }
    hm_setups_free(&setups);
    hm_package_set_release(game.packages);
}

static const struct {
    int status;
    const char *part, *words[8];
} refusals[] = {
    {2, "such as -o", {"train", "./stones"}},
    {2, "not both", {"train", "./stones", "--output=a", "--games=1", "--seconds=1"}},
    {2, "not 'few'", {"train", "./stones", "--output=a", "--sweep=players=2,few"}},
    {2, "limit of 256", {"train", "./stones", "--output=a", "--sweep=size=2..26", "--sweep=players=2..20"}},
    {1, "size", {"train", "./stones", "--output=a", "--sweep=size=3,99"}},
    {1, "not 3", {"train", "./stones", "--output=a", "--sweep=players=2,3"}},
};

TEST_EACH(wrong_options_are_refused_before_anything_is_written, HM_COUNT(refusals)) {
    write_stones("");
    TestExit run = test_run("", refusals[_i].words);
    ASSERT_EXITS(run, refusals[_i].status);
    ASSERT_CONTAINS(run.err, refusals[_i].part);
    ck_assert(!exists("a"));
}

TEST(damaged_weights_are_refused_before_a_bot_needs_them) {
    write_stones("");
    REPORT("-o", "a", "--games", "1");
    DO("new", "./stones", GAME, "--mod", "a", "--seats", "human,bot");
    const char *record = READ(GAME);
    test_write("a/weights.json", "{\"format\": 1,");
    const char *damage = "a/weights.json:1: the file is damaged";
    ASSERT_REFUSED(TEST_RUN("reload", GAME), damage);
    ck_assert(strcmp(READ(GAME), record) == 0);
    ASSERT_REFUSED(TEST_RUN("new", "./stones", "bots.hexmoot", "--mod", "a", "--seats", "human,easy"), damage);
    ASSERT_REFUSED(TEST_RUN("sim", "./stones", "--mod", "a", "--seats", "random,bot"), damage);
    ASSERT_REFUSED(TRAIN("-o", "a", "--from", "a"), damage);
    TestExit check = TEST_RUN("check", "a");
    ASSERT_EXITS(check, 1);
    ASSERT_CONTAINS(check.out, damage);

    DO("sim", "./stones", "--mod", "a", "--seats", "random,easy:no-weights", "--games", "1");
    DO("new", "./stones", "people.hexmoot", "--mod", "a", "--seats", "human,random");
    ASSERT_REFUSED(TEST_RUN("seat", "people.hexmoot", "2", "--kind", "hard"), damage);
}

TEST(weights_go_with_their_package_and_a_reload_notices_them) {
    DO("train", "connect", "--set", "size=3", "-o", "a", "--games", "1");
    DO("mods", "install", "a");
    ck_assert(strcmp(READ("data/hexmoot/mods/a/weights.json"), READ("a/weights.json")) == 0);
    DO("new", "connect", GAME, "--set", "size=3", "--mod", "./a", "--seats", "human,bot");
    ASSERT_CONTAINS(READ(GAME), "weights.json");
    DO("train", "connect", "--set", "size=3", "-o", "a", "--from", "a", "--games", "1");
    ASSERT_CONTAINS(DO("reload", GAME), "Reloaded");
}

TEST(a_long_curve_keeps_its_ends_and_its_shape) {
    HmCurve curve = {0};
    for (int games = 0; games <= 10000; games++)
        hm_curve_add(&curve, (HmCurvePoint){games, games < 5000 ? games : 5000});
    ck_assert(curve.points->games == 0 && curve.points[curve.count - 1].games == 10000);
    ck_assert_double_eq_tol(hm_curve_at(&curve, 1234), 1234, 0.01);
    ck_assert_double_eq_tol(hm_curve_at(&curve, 5000), 5000, 100);
    hm_curve_add(&curve, (HmCurvePoint){7000, 1});
    ck_assert_double_eq(hm_curve_at(&curve, 9000), 1);
}
