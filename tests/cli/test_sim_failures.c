/* Simulated games that fail. */
#include <stdio.h>

#include "cli/games.h"

static json_t *failing_run(const char *seats, const char *threads) {
    TestExit run =
        TEST_RUN("sim", "./stones", "--games", "60", "--seed", "3", "--seats", seats, "--threads", threads, "--json");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, " failed");
    json_t *report = test_json(run.out);
    ck_assert_int_eq(test_integer(report, "games") + test_integer(report, "failed"), 60);
    return report;
}

static const struct {
    const char *script, *seats, *step;
} faults[] = {
    {"rules.on('turn_end', function(game) if game:roll(5) == 1 then error('unlucky') end end)", "random",
     "'s order 'place "},
    {"rules.order 'wait' { apply = function() end,\n"
     "  precheck = function(game) if game.turn == 3 then error('unlucky') end return 'no' end }",
     "random", "fails as it thinks"},
    {"rules.phase 'rest' { mode = 'sealed',  resolve = function(game) if game:roll(5) == 1 then "
     "error('unlucky') end end }",
     "random", "ending seat 2's phase"},
    {"rules.order.change 'place' { precheck = function(_, seat) if seat == 2 then error('unlucky') end end }",
     "random,easy", "seat 2's bot fails as it thinks"},
};

TEST_EACH(the_run_goes_on_and_the_game_file_shows_the_error_until_it_is_mended, HM_COUNT(faults)) {
    write_stones(faults[_i].script);
    json_t *report = failing_run(faults[_i].seats, "1");
    ck_assert_int_gt(test_integer(report, "games"), 0);
    ASSERT_CONTAINS(test_string(report, "variants.0.failures.0.error"), "unlucky");
    ck_assert_str_eq(test_dump(failing_run(faults[_i].seats, "3"), "variants"), test_dump(report, "variants"));

    const char *file = test_string(report, "variants.0.failures.0.file");
    ASSERT_EXITS(TEST_RUN("show", file), 0);
    ASSERT_CONTAINS(TEST_RUN("replay", file, "--current-rules").err, "unlucky");
    char mended[512];
    snprintf(mended, sizeof mended, "local function error() return 0 end %s", faults[_i].script);
    write_stones(mended);
    TestExit again = TEST_RUN("replay", file, "--verify");
    ASSERT_EXITS(again, 1);
    ASSERT_CONTAINS(again.err, faults[_i].step);
    ASSERT_CONTAINS(again.err, "stones/more.lua:");
    TestExit now = TEST_RUN("replay", file, "--current-rules");
    ASSERT_EXITS(now, 0);
}

TEST(an_error_in_a_guess_fails_no_game_and_is_told_once_for_all_threads) {
    write_stones("rules.hook('score', function(game) error('unlucky in turn ' .. game.turn) end)");
    TestExit run = TEST_RUN("sim", "./stones", "--games", "12", "--seats", "easy,easy", "--threads", "3");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.err, "a bot only guessed at");
    ck_assert_ptr_null(strstr(strstr(run.err, "unlucky") + 1, "unlucky"));
}

TEST(a_failure_does_not_touch_the_games_after_it) {
    write_stones("rules.on('turn_end', function(game) if game:roll(3) == 1 then error('unlucky') end end)");
    json_t *whole = failing_run("random", "1");
    ck_assert_int_gt(test_integer(whole, "failed"), 10);
    ck_assert_int_eq(json_array_size(test_member(whole, "variants.0.failures")), 10);
    ck_assert_str_eq(test_string(failing_run("random", "20"), "signature"), test_string(whole, "signature"));
}

TEST(the_error_is_the_one_that_a_real_game_gives) {
    write_stones("rules.on('turn_end', function(game) game.cells.owner = 1 end)");
    ASSERT_CONTAINS(test_string(failing_run("random", "1"), "variants.0.failures.0.error"), "stones/more.lua:2: ");
}

TEST(a_game_that_cannot_be_set_up_is_named_by_its_seed) {
    write_stones("rules.on('setup', function(game) if game:roll(2) == 1 then error('unlucky') end end)");
    json_t *failure = test_member(failing_run("random", "1"), "variants.0.failures.0");
    ASSERT_CONTAINS(test_string(failure, "unsaved"), test_dump(failure, "seed"));
    ASSERT_CONTAINS(TEST_RUN("new", "./stones", "game.hexmoot", "--seed", test_dump(failure, "seed")).err, "unlucky");
}

TEST(a_game_that_goes_on_too_long_fails_and_is_saved) {
    write_stones("");
    TestExit run = TEST_RUN("sim", "./stones", "--set", "size=26", "--max-turns", "3", "--games", "1", "--seed", "1",
                            "--failures", "a/b");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "game 1: it has not ended after 3 turns");
    ASSERT_CONTAINS(TEST_RUN("replay", "a/b/stones-1-game-1.hexmoot", "--verify").out, "up to turn 4");
}

TEST(a_folder_that_cannot_be_written_loses_no_results) {
    write_stones("rules.on('turn_end', function(game) error('unlucky') end)");
    test_write("failed-games", "");
    ASSERT_CONTAINS(test_string(failing_run("random", "1"), "variants.0.failures.0.unsaved"), "failed-games");
}
