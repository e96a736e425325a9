/* Presets, lessons and challenges: how they are declared, named and tested, and how a lesson guides its player. */
#include <stdio.h>
#include <stdlib.h>

#include "games.h"
#include "new_game/from_start.h"
#include "starts/results.h"
#include "starts/run.h"

static void write_start(const char *file, const char *keys) {
    char name[64], text[1024];
    (void)snprintf(name, sizeof name, "stones/starts/%s.lua", file);
    (void)snprintf(text, sizeof text, "return {\n{ id = 'a', name = 'A', %s } }", keys);
    test_write(name, text);
}

#define OWNS(hex) "done = function(game, seat) return game.cells.owner[game:hex '" hex "'] == seat end, "
#define TWO_STONES                                                                                                     \
    "seats = { 'human', { 'place C3' } }, "                                                                            \
    "steps = { { text = 'Read' }, { text = 'Do', orders = 'place B2', nudge = 'The middle' }, "

/* The file, the keys of its start, and a part of the message. */
static const char *const MISTAKES[][3] = {
    {"presets", "setings = {}", "presets.lua:2: the preset 'a': it takes no 'setings' (did you mean 'settings'?)"},
    {"presets", "settings = 'speed=2'", "presets.lua:2: the preset 'a': settings.speed: "},
    {"presets", "seats = { 'human', 'hrad' }", "no kind of player 'hrad' (did you mean 'hard'?)"},
    {"presets", "map = 'isle.map'", "no package has the map 'isle.map'"},
    {"presets", "mods = { 'nowhere' }", "there is no mod 'nowhere'"},
    {"presets", "}, { id = 'a', name = 'B'", "has the same id as a preset"},
    {"presets", "text = hm.rules.setting 'late' {}", "presets.lua:2:"},
    {"challenges", "", "it needs a 'solution'"},
    {"challenges", "solution = { 'plaec A1' }", "no order 'plaec' (did you mean 'place'?)"},
    {"challenges", "solution = { 'place Z9' }", "turn 1 of its solution: 'place Z9' was refused"},
    {"challenges", "solution = { 'place B2' }, turns = 1", "its solution does not meet the goal 'Win', which is lost"},
    {"challenges", "solution = { 'place B2', 'place A1' }, seats = { 'human', { 'place A1' } }", "which is lost"},
    {"challenges", "solution = { 'place B2; place A1' }, seats = { 'human', { 'place C3' } }", "the turn is over"},
    {"challenges",
     "solution = { 'place B2' }, goal = 'Wait', done = function(game) return game.turn > 1 end, "
     "position = { cells = { A1 = 'owner=2' } }",
     "its goal 'Wait' is met by doing nothing"},
    {"challenges", "solution = {}, goal = 'G', done = function(game) return game.trun end", "game has no 'trun'"},
    {"challenges", "solution = {}, goal = 'G', done = function(game) game:win(1) end", "challenges.lua:2:"},
    {"challenges", "solution = {}, seats = { 'bot', 'bot' }", "exactly one \"human\""},
    {"challenges", "solution = {}, position = 'legend:\\n x ownr=1\\ngrid:\\n x .'", "the challenge 'a': map:2: "},
    {"challenges", "solution = { 'place B2' }, seats = { 'human', function() return 5 end }", "orders as text, not 5"},
    {"lessons", "steps = { { text = 'T', hexes = 'Z9' } }", "step 1: hexes: "},
    {"lessons", TWO_STONES "{ text = 'Again', orders = 'place C3' } }", "step 3: 'place C3' was refused"},
    {"lessons", "steps = { { text = 'T', orders = 'place B2', " OWNS("C1") "} }", "step 1: its 'done' does not hold"},
    {"lessons", TWO_STONES "}", "its steps do not meet the goal 'Win'"},
};

TEST_EACH(a_mistake_fails_the_tests_and_says_where, HM_COUNT(MISTAKES)) {
    write_stones("");
    write_start(MISTAKES[_i][0], MISTAKES[_i][1]);
    TestExit done = TEST_RUN("test", "stones");
    ASSERT_EXITS(done, 1);
    ASSERT_CONTAINS(done.out, MISTAKES[_i][2]);
}

TEST(check_finds_a_mistake_that_a_game_never_meets) {
    write_stones("");
    test_write("stones/starts/lessons.lua", "not Lua");
    ASSERT_EXITS(TEST_RUN("sim", "stones", "--games", "1"), 0);
    TestExit done = TEST_RUN("check", "stones", "--games", "2");
    ASSERT_EXITS(done, 1);
    ASSERT_CONTAINS(done.out, "stones/starts/lessons.lua:1:");
}

TEST(a_preset_gives_what_the_request_leaves_open) {
    write_stones("rules.setting 'a' { default = 1 }; rules.setting 'b' { default = 1 }");
    write_start("presets", "settings = 'a=2 b=3', map = 'wide.map'");
    test_write("stones/wide.map", "grid:\n. . . . .\n. . . . .\n");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd': 'new', 'rules': 'stones', 'preset': 'A', 'settings': {'b': 4}}");
    json_t *reply = test_do(pipe, "{'cmd': 'state'}");
    ck_assert_str_eq(test_dump(reply, "state.settings"), "{'size':3,'a':2,'b':4}");
    ck_assert_int_eq(test_integer(reply, "state.board.cols"), 5);
    test_do(pipe, "{'cmd': 'new', 'rules': 'stones', 'preset': 'a', 'map': '4x4'}");
    ck_assert_int_eq(test_integer(test_do(pipe, "{'cmd': 'state'}"), "state.board.cols"), 4);
    ASSERT_CONTAINS(test_refusal(pipe, "{'cmd': 'new', 'rules': 'stones', 'preset': 'zzzzzz'}"), "(try a)");
}

TEST(a_preset_seats_a_game_unless_the_player_does) {
    write_stones("");
    write_start("presets", "seats = { 'random', 'random' }");
    ASSERT_CONTAINS(TEST_RUN("play", "stones", "--preset", "a", "--terminal").out, "To watch it again");
    ASSERT_CONTAINS(TEST_RUN("play", "stones", "--preset", "a", "--terminal", "--seats", "human").out, "To go on");
}

TEST(a_challenge_has_as_few_seats_as_the_rules_allow) {
    write_stones("rules.players { min = 2, max = 4, default = 3 }");
    write_start("challenges",
                "goal = 'G', solution = { 'place A1' }, "
                "done = function(game) return game.seat_count == 2 and game.winners[1] == 1 and game.turn == 1 end");
    ASSERT_CONTAINS(TEST_RUN("test", "stones").out, "1 test passed");
}

TEST(a_start_is_named_to_play_with_nothing_that_would_change_it) {
    ASSERT_CONTAINS(TEST_RUN("play", "surge", "--start", "pincr").err, "did you mean 'pincer'?");
    ASSERT_CONTAINS(TEST_RUN("play", "surge", "--start", "pincer", "--seed", "2").err, "takes no other option");
}

TEST(a_mod_does_not_answer_for_its_rulesets_lessons) {
    write_stones("rules.order 'wave' {}");
    write_start("challenges", "solution = { 'wave', 'place A1' }");
    test_write("calm/mod.lua", "return { id = 'calm', version = '1', api = 1, kind = 'mod', rulesets = { 'stones' } }");
    test_write("calm/init.lua", "hm.rules.order.remove 'wave'");
    test_write("calm/starts/presets.lua", "return { { id = 'still', name = 'Still' } }");
    ASSERT_CONTAINS(TEST_RUN("test", "calm").out, "calm: 1 test passed");
}

static void copy_from_manual(const char *file) {
    char fence[64], name[64];
    (void)snprintf(fence, sizeof fence, "```lua %s\n", file);
    (void)snprintf(name, sizeof name, "mine/%s", file);
    const char *block = strstr(test_read(TEST_SOURCE_DIR "/docs/starts.md"), fence);
    ck_assert_ptr_nonnull(block);
    block += strlen(fence);
    char *text = strndup(block, strcspn(block, "`"));
    test_write(name, text);
    free(text);
}

TEST(the_manuals_examples_work_in_a_mod) {
    test_write("mine/mod.lua", "return { id = 'mine', version = '1', api = 1, kind = 'mod', rulesets = { 'surge' } }");
    test_write("mine/init.lua", "");
    copy_from_manual("starts/presets.lua");
    copy_from_manual("starts/challenges.lua");
    TestExit done = TEST_RUN("test", "mine");
    ASSERT_CONTAINS(done.out, "mine: 2 tests passed");
}

static HmHost *host;
static HmStarts *starts;
static HmStartRun *run;
static HmPlayer *player;

static void begin_lesson(const char *keys) {
    const char *folder = write_stones("");
    write_start("lessons", keys);
    ASSERT_OK(host = hm_host_new(&test_error));
    HmPackageSet *packages = hm_library_gather(&host->library, folder, NULL, 0, &test_error);
    ASSERT_OK(starts = hm_starts_of_package(host, packages, "stones", &test_error));
    hm_package_set_release(packages);
    ASSERT_OK(run = hm_start_run_new(host, starts, starts->items, &test_error));
    ASSERT_OK(player = hm_start_run_player(run, &test_error));
}

static bool place(const char *order) {
    return hm_player_submit_canonical(player, order, &test_error) &&
           (!hm_scripted_seat(run) || hm_scripted_seat_play(run, 2, &test_error)) &&
           hm_start_run_judge(run, &test_error);
}

TEST(a_wrong_move_is_nudged_and_undo_goes_back_a_step) {
    begin_lesson(TWO_STONES "}");
    ASSERT_FAILS(place("place B2"), "press Continue");
    hm_lesson_next(run);
    ASSERT_FAILS(place("place A1"), "The middle");
    ASSERT_OK(place("place B2"));
    ck_assert_ptr_null(hm_lesson_step(run));
    ASSERT_OK(hm_player_undo(player, &test_error));
    ck_assert_str_eq(hm_lesson_step(run)->text, "Do");
    ASSERT_OK(place("place B2") && place("place A1"));
    ck_assert_int_eq(run->goal, HM_GOAL_MET);
    ck_assert_int_eq(run->turns_used, 2);
}

TEST(a_step_that_has_become_impossible_is_passed_over) {
    begin_lesson("seats = { 'human', { 'place C3' } }, steps = { { text = 'Any', orders = 'place B1', "
                 "done = function(game) return game.turn > 1 end }, { text = 'Do', orders = 'place B2' }, "
                 "{ text = 'Last' } }");
    ASSERT_OK(place("place B2"));
    ck_assert_str_eq(hm_lesson_step(run)->text, "Last");
}

static int best_turns(void) {
    json_t *results = hm_start_results_read();
    HmStartResult result = hm_start_result(results, run->start);
    ck_assert(result.was_tried == !hm_opening_lesson(starts, results));
    json_decref(results);
    return result.was_tried ? result.best_turns : -1;
}

TEST(the_best_result_is_kept_and_damage_costs_only_its_line) {
    begin_lesson(TWO_STONES "}");
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    ck_assert_int_eq(best_turns(), -1);
    static const int noted[] = {0, 5, 7, 0, 3}, best[] = {0, 5, 5, 5, 3};
    for (int i = 0; i < HM_COUNT(noted); i++) {
        ASSERT_OK(hm_start_result_note(run->start, noted[i], &test_error));
        ck_assert_int_eq(best_turns(), best[i]);
    }
    test_write("data/hexmoot/results", "\xfd = =\r\nother/b = 99999999999999999999\r\n Stones/A=4\r\n");
    ck_assert_int_eq(best_turns(), 4);
}
