/* The referee's commands, as a referee types them. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/post_games.h"
#include "host/host.h"
#include "referee/manage.h"
#include "referee/post.h"

static const char *hash(void) { return test_string(SHOW(), "hash"); }
static const char *status(const char *path) { return test_dump(test_json(DO("status", GAME, "--json")), path); }

static void play_turn(const char *first, const char *second) {
    hand_in("1", first);
    hand_in("2", second);
    hand_in("3", "");
    DO("advance", GAME);
}

TEST(orders_wait_and_can_be_replaced_until_the_game_is_advanced) {
    start_auction();
    hand_in("2", "bid A1 5\nbid B1 2\n");
    hand_in("1", "bid A1 3");
    ASSERT_CONTAINS(hand_in("2", "bid C1 1").out, "Stored 1 order for Player 2, in place of the 2 before:");
    ck_assert_str_eq(status("missing"), "[3]");
    ASSERT_REFUSED(TEST_RUN("advance", GAME), "waiting for player 3");
    hand_in("3", "# nothing this time");
    ck_assert_int_eq(test_integer(SHOW(), "turn"), 1);
    const char *before = test_read(test_path(GAME));
    ASSERT_CONTAINS(DO("advance", GAME, "--dry-run"), "Player 1 pays 3");
    ck_assert_str_eq(test_read(test_path(GAME)), before);
    DO("advance", GAME);
    ck_assert_str_eq(test_dump(SHOW(), "cells"), "{'A1':{'owner':1},'B1':{'owner':0},'C1':{'owner':2}}");
    ASSERT_REFUSED(TEST_RUN("new", "./auction", GAME), "there already");
    ASSERT_REFUSED(TEST_RUN("advance", GAME, "--force", "--turn", "1"), "at turn 2, not 1");
}

TEST(a_turn_is_called_what_the_rules_call_it) {
    DO("new", "hexland", GAME, "--players", "2");
    ASSERT_CONTAINS(DO("status", GAME), "Hexland, round 1");
    ASSERT_CONTAINS(DO("advance", GAME, "--force"), "Round 2");
    ASSERT_CONTAINS(DO("report", GAME), "report on round 1");
}

TEST(every_bad_line_is_listed_and_the_earlier_orders_stay) {
    start_auction();
    hand_in("1", "bid A1 3");
    const char *before = test_read(test_path(GAME));
    test_write("orders.txt", "bid B1 1\n\nbdi A1 2\n# fine\nbid C1 99\n");
    TestExit refused = TEST_RUN("orders", GAME, "--player", "1", "orders.txt", "--json");
    ASSERT_REFUSED(refused, "orders.txt:3: ");
    ASSERT_CONTAINS(refused.err, "did you mean 'bid'");
    ASSERT_CONTAINS(refused.err, "orders.txt:5: ");
    ck_assert_int_eq(test_integer(test_json(refused.out), "remarks.1.line"), 5);
    ck_assert_str_eq(test_read(test_path(GAME)), before);
    TestExit noted = hand_in("1", "bid A1 1\nbid A1 2\n#3 is my last");
    ASSERT_CONTAINS(noted.err, "stdin:2: note: it takes the place");
    ASSERT_CONTAINS(noted.err, "stdin:3: note: this is taken as a comment");
}

TEST(force_times_out_the_late_but_not_those_who_are_away) {
    setenv("HEXMOOT_NOW", "2030-01-01 12:00 UTC", 1);
    start_auction();
    hand_in("1", "");
    DO("seat", GAME, "2", "--away");
    setenv("HEXMOOT_NOW", "2030-01-04 12:00 UTC", 1);
    DO("advance", GAME, "--force");
    ck_assert_str_eq(test_dump(SHOW(), "players.1.out"), "false");
    ck_assert_str_eq(test_dump(SHOW(), "players.2.out"), "true");
    ASSERT_CONTAINS(DO("report", GAME), "Player 2 was away\n  Player 3 missed the deadline");
    ck_assert_str_eq(status("missing"), "[1]");
    DO("seat", GAME, "2", "--back");
    ck_assert_str_eq(status("missing"), "[1,2]");
}

TEST(a_newcomer_inherits_no_orders_and_a_bot_plays_by_itself) {
    start_auction();
    hand_in("1", "bid A1 3");
    DO("seat", GAME, "1", "--hand-over", "--name", "Cy");
    ck_assert_str_eq(test_dump(SHOW(), "orders"), "[]");
    DO("seat", GAME, "2", "--kind", "easy");
    DO("seat", GAME, "3", "--kind", "random");
    ck_assert_str_eq(status("missing"), "[1]");
    hand_in("1", "");
    ck_assert_ptr_null(strstr(DO("advance", GAME), "deadline\n"));
    ck_assert_int_eq(test_integer(SHOW(), "turn"), 2);
    ck_assert_str_eq(status("seats.0.name"), "'Cy'");
    DO("replay", GAME, "--verify");
}

TEST(nobody_misses_a_deadline_that_has_not_come) {
    setenv("HEXMOOT_NOW", "2030-01-01 12:00 UTC", 1);
    start_auction();
    hand_in("1", "");
    hand_in("2", "");
    setenv("HEXMOOT_NOW", "2030-01-04 11:59 UTC", 1);
    ASSERT_CONTAINS(DO("advance", GAME, "--force"), "Player 3 was timed out by the referee");
    setenv("HEXMOOT_NOW", "2030-02-01 12:00 UTC", 1);
    ASSERT_CONTAINS(DO("report", GAME), "Player 3 was timed out by the referee");
    DO("replay", GAME, "--verify");
}

static bool refuse_picture(const HmPicture *picture, const char *path, HmError *error) {
    (void)picture, (void)path;
    return hm_refuse(error, "this build has no pictures");
}

TEST(a_post_without_pictures_has_all_its_reports) {
    start_auction();
    HmHost *host = hm_host_new(&test_error);
    HmMatch *match = hm_referee_open(host->loader, test_path(GAME), (HmGameAccess){0}, &test_error);
    HmPost post = {.maps = {.write = refuse_picture}, .map_extension = "png"};
    ck_assert(hm_review_turn(&post.review, match, HM_LATEST_TURN, &test_error));
    ck_assert(hm_post_write(&post, test_path(GAME), &test_error));
    ck_assert(post.lacks_maps);
    ck_assert_str_eq(post.map_error.message, "this build has no pictures");
    ck_assert_uint_eq(json_array_size(post.files), 4);
    ASSERT_CONTAINS(test_read(test_path("game-turn-0/private/player-3.txt")), "only for Player 3");
    json_decref(post.files);
    hm_match_free(match);
    hm_host_free(host);
}

TEST(a_deadline_runs_from_the_start_of_the_phase_and_can_be_moved) {
    setenv("HEXMOOT_NOW", "2030-01-01 12:00 UTC", 1);
    start_auction();
    setenv("HEXMOOT_NOW", "2030-01-02T10:30:00+01:00", 1);
    hand_in("1", "");
    ASSERT_CONTAINS(DO("status", GAME), "is Fri 2030-01-04 12:00 UTC (2 days 2 hours left)");
    DO("deadline", GAME, "--extend", "1d2h");
    ck_assert_str_eq(status("deadline"), "'2030-01-05T14:00:00Z'");
    play_turn("", "");
    ck_assert_str_eq(status("deadline"), "'2030-01-05T09:30:00Z'");
    DO("deadline", GAME, "--every", "90 minutes");
    play_turn("", "");
    play_turn("", "");
    setenv("HEXMOOT_NOW", "2030-01-02 11:01 UTC", 1);
    ASSERT_CONTAINS(DO("status", GAME), "(1 minute ago)");
    DO("deadline", GAME, "--none");
    ck_assert_str_eq(status("deadline"), "null");
    ASSERT_EXITS(TEST_RUN("deadline", GAME, "--at", "2030-02-30 10:00"), 2);
}

TEST(supplied_chance_is_used_once_and_the_report_says_so) {
    start_auction();
    DO("seat", GAME, "3", "--name", "Cy Twombly");
    for (const char *const *seat = TEST_WORDS("1", "2", "3"); *seat; seat++) hand_in(*seat, "");
    ASSERT_REFUSED(TEST_RUN("advance", GAME, "--order", "1,2"), "leaves out player 3");
    ASSERT_REFUSED(TEST_RUN("advance", GAME, "--dice", "7"), "not on a die of 6");
    DO("advance", GAME, "--order", "cy twombly, 1, Player 2", "--dice", "4,6");
    const char *report = DO("report", GAME);
    ASSERT_CONTAINS(report, "supplied the order of play");
    ASSERT_CONTAINS(report, "supplied dice");
    ASSERT_CONTAINS(report, "Order 312, die 4");
    play_turn("", "");
    ck_assert_ptr_null(strstr(DO("report", GAME), "supplied"));
    ck_assert_str_eq(strtok((char *)DO("report", GAME, "--turn", "1"), "="), "Auction: report on turn 1\n");
    DO("replay", GAME, "--verify");
}

TEST(a_rewind_brings_back_the_orders_and_only_adds_to_the_file) {
    start_auction();
    ASSERT_REFUSED(TEST_RUN("rewind", GAME), "nothing to take back");
    play_turn("bid A1 1", "");
    hand_in("1", "bid B1 2");
    hand_in("2", "bid C1 3");
    hand_in("3", "");
    const char *waiting = hash();
    DO("advance", GAME);
    const char *resolved = hash();
    DO("seat", GAME, "2", "--name", "Bo", "--away");
    const char *before = test_read(test_path(GAME));
    DO("rewind", GAME);
    ck_assert_int_eq(strncmp(test_read(test_path(GAME)), before, strlen(before)), 0);
    ck_assert_str_eq(hash(), waiting);
    ck_assert_str_eq(status("seats.1"),
                     "{'seat':2,'side':'Bo','name':'Bo','kind':'human','status':'ready','away':true}");
    ASSERT_CONTAINS(DO("report", GAME), "Player 1 pays 1");
    ASSERT_REFUSED(TEST_RUN("render", GAME, "-o", "x.svg", "--turn", "3"), "has not reached turn 3");
    DO("advance", GAME);
    ck_assert_str_eq(hash(), resolved);

    DO("rewind", GAME);
    hand_in("2", "bid C1 4");
    DO("advance", GAME);
    ASSERT_CONTAINS(DO("report", GAME), "Bo pays 4");
    ck_assert_ptr_null(strstr(DO("report", GAME), "pays 3"));
    DO("rewind", GAME, "--turn", "1");
    ck_assert_str_eq(test_dump(SHOW(), "orders"), "[{'player':1,'text':'bid A1 1'}]");
    DO("replay", GAME, "--verify");
    DO("replay", GAME, "--current-rules");
}

TEST(nothing_public_holds_a_secret) {
    start_auction();
    play_turn("pact 2", "");
    hand_in("1", "bid C1 7");
    DO("post", GAME, "--svg", "--format", "markdown");
    const char *const posted[] = {test_read(test_path("game-turn-1/public/report.md")),
                                  test_read(test_path("game-turn-1/public/map.svg")),
                                  test_read(test_path("game-turn-1/private/player-3.md")),
                                  DO("report", GAME, "--json"),
                                  DO("status", GAME, "--json"),
                                  DO("show", GAME)};
    for (int i = 0; i < HM_COUNT(posted); i++)
        for (const char *const *secret = TEST_WORDS("Pact", "bid C1", "987654321"); *secret; secret++)
            ck_assert_msg(!strstr(posted[i], *secret), "output %d shows '%s'", i, *secret);
    const char *own = test_read(test_path("game-turn-1/private/player-1.md"));
    ASSERT_CONTAINS(own, "(secret) Pact offered");
    ASSERT_CONTAINS(own, "Pact with: 2");
    ASSERT_CONTAINS(own, "bid C1 7");
}

TEST(a_map_has_arrows_for_the_turn_that_led_to_it) {
    start_auction();
    play_turn("bid C1 1", "");
    play_turn("", "");
    DO("render", GAME, "-o", "first.svg", "--turn", "2");
    DO("render", GAME, "-o", "second.svg", "--player", "2");
    ASSERT_CONTAINS(test_read(test_path("first.svg")), "The arrows are from turn 1");
    ASSERT_CONTAINS(test_read(test_path("second.svg")), "Turn 3, only for Player 2");
    ck_assert_ptr_null(strstr(test_read(test_path("second.svg")), "arrows"));
}

TEST(a_game_to_plot_in_holds_only_the_player_s_view) {
    const char *file = "game-turn-1/private/player-3.hexmoot";
    start_auction();
    play_turn("pact 2\nbid A1 1", "");
    hand_in("1", "bid C1 7");
    hand_in("3", "bid B1 4");
    DO("post", GAME, "--svg", "--plot");
    json_t *all = test_json(DO("show", file, "--referee", "--json"));
    ck_assert_int_eq(test_integer(all, "turn"), 2);
    ck_assert_int_eq(test_integer(all, "cells.A1.owner"), 1);
    ck_assert_int_eq(test_integer(all, "players.0.pact"), 0);
    ck_assert_str_eq(test_dump(all, "orders"), "[{'player':3,'text':'bid B1 4'}]");
    ck_assert_str_eq(test_dump(test_json(DO("status", file, "--json")), "missing"), "[3]");
    ck_assert_ptr_null(strstr(test_read(test_path(file)), "987654321"));
}

TEST(a_name_stays_text_in_every_format) {
    start_auction();
    DO("seat", GAME, "1", "--name", "[b]<i>*李*|&_");
    DO("seat", GAME, "2", "--name", "1. www.x.org @all");
    ASSERT_REFUSED(TEST_RUN("seat", GAME, "3", "--name", "\033[2J"), "control code");
    ASSERT_REFUSED(try_hand_in("3", "pact \033[2J\xE2\x80\xAE\xE2\x80\xAC"
                                    "x"),
                   "'?[2J?x'");
    ASSERT_CONTAINS(DO("report", GAME), "  *[b]<i>*李*|&_*\n");
    const char *markdown = DO("report", GAME, "--format", "markdown");
    ASSERT_CONTAINS(markdown, "- **\\[b\\]&#60;i&#62;\\*李\\*\\|&#38;\\_**\n- *1\\. www\\.x.org &#64;all*\n");
    ASSERT_CONTAINS(DO("report", GAME, "--format", "bbcode"), "[*][b][\u2060b]<i>*李*|&_[/b]\n[*][i]1. www");
    DO("render", GAME, "-o", "map.svg");
    ASSERT_CONTAINS(test_read(test_path("map.svg")), "[b]&#60;i&#62;*李*|&#38;_");
}

TEST(an_order_can_name_a_player_unless_two_share_the_name) {
    start_auction();
    DO("seat", GAME, "2", "--name", "Bo");
    ASSERT_CONTAINS(hand_in("1", "pact BO").out, "pact 2");
    DO("seat", GAME, "3", "--name", "bo");
    ASSERT_REFUSED(try_hand_in("1", "pact Bo"), "more than one player 'Bo'");
}

static int64_t total(void) { return test_integer(SHOW(), "game.total"); }

TEST(a_go_is_played_whole_or_not_at_all) {
    start_duel();
    ASSERT_REFUSED(try_hand_in("2", "add 1"), "not player 2's go");
    ASSERT_REFUSED(try_hand_in("1", "add 1\nadd 12\nadd 2\nend\nadd 3"), "stdin:5: player 1's go is over");
    ck_assert_int_eq(total(), 0);
    ASSERT_EXITS(test_run("add 1", TEST_WORDS("orders", GAME, "--player", "1", "-", "--keep-open")), 0);
    hand_in("1", "add 2\nEnd");
    hand_in("2", "add 4");
    ck_assert_int_eq(total(), 7);
    ck_assert_str_eq(status("turn"), "2");
    DO("rewind", GAME);
    ck_assert_int_eq(total(), 3);
    DO("seat", GAME, "2", "--kind", "random");
    DO("advance", GAME);
    ck_assert_str_eq(status("missing"), "[1]");
}

TEST(an_order_of_the_next_phase_is_told_to_follow_an_end) {
    DO("new", "wargame", GAME, "--seed", "1");
    ASSERT_REFUSED(try_hand_in("1", "move 2Arm H7\nattack I7 2Arm"), "a line 'end' leads to the next phase");
    const char *const others[] = {"move 2Arm R1", "retreat 2Arm C6", "mvoe"};
    for (int i = 0; i < 3; i++) {
        TestExit refused = try_hand_in("1", others[i]);
        ASSERT_REFUSED(refused, "stdin:1: ");
        ck_assert_ptr_null(strstr(refused.err, "'end'"));
    }
    ASSERT_CONTAINS(hand_in("1", "move 2Arm H7\nend\nattack I7 2Arm").out, "Attack on");
}

TEST(a_game_in_turn_says_that_it_has_nothing_to_plot) {
    start_duel();
    TestExit posted = TEST_RUN("post", GAME, "--svg", "--plot");
    ASSERT_EXITS(posted, 0);
    ASSERT_CONTAINS(posted.err, "no files to plot in");
}

TEST(a_go_stops_at_a_decision_for_the_other_side) {
    start_duel();
    ASSERT_CONTAINS(hand_in("1", "add 1\nchallenge\nadd 2").err, "stdin:3: not played: player 2 has a decision");
    ck_assert_int_eq(total(), 1);
    hand_in("2", "yield");
    ck_assert_str_eq(status("missing"), "[1]");
    hand_in("1", "add 2");
    ck_assert_str_eq(status("missing"), "[2]");
}

/* `cash` is legal only after a six. Were the file refused otherwise, a player could try until the dice suit. */
TEST_EACH(whether_a_go_is_refused_never_depends_on_the_dice, 2) {
    start_duel();
    const char *const *words = TEST_WORDS("orders", GAME, "--player", "1", "-", "--dice", _i ? "6" : "2");
    TestExit typo = test_run("roll\ncash\nadd one", words);
    ASSERT_REFUSED(typo, "stdin:3: ");
    ck_assert_ptr_null(strstr(typo.err, "stdin:2"));
    TestExit played = test_run("roll\ncash\nadd 1", words);
    ASSERT_EXITS(played, 0);
    ck_assert_int_eq(total(), _i ? 101 : 2);
    if (!_i) ASSERT_CONTAINS(played.err, "stdin:2: not played: you need a six\nstdin:3: not played: ");
}
