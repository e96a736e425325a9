/* Resigning, draws and the pause: by the pipe, by post and in the terminal. */
#include <stdlib.h>

#include "cli/games.h"
#include "cli/post_games.h"

#define DRAW(seat, action) "{'cmd':'draw','player':" #seat ",'action':'" action "'}"

static const char *status(const char *path) { return test_dump(test_json(DO("status", GAME, "--json")), path); }

static const char *state(TestProcess *pipe, const char *path) {
    return test_dump(test_member(test_do(pipe, "{'cmd':'state'}"), "state"), path);
}

static TestProcess *start_three(void) {
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'surge','players':3,'seed':1,'settings':{'auto_start':true}}");
    return pipe;
}

static json_t *end_turn(TestProcess *pipe, int seats) {
    json_t *reply = NULL;
    for (int seat = 1; seat <= seats; seat++) reply = test_do(pipe, "{'cmd':'end','player':%d}", seat);
    return reply;
}

static void save_and_load(TestProcess *pipe) {
    test_do(pipe, "{'cmd':'save','path':'" GAME "'}");
    DO("replay", GAME, "--verify");
    test_do(pipe, "{'cmd':'load','path':'" GAME "'}");
}

TEST(the_pipe_resigns_for_any_seat) {
    TestProcess *pipe = start_surge();
    json_t *reply = test_do(pipe, "{'cmd':'resign','player':2}");
    ck_assert_str_eq(test_dump(reply, "events.0.kind"), "'resign'");
    ck_assert_str_eq(test_dump(reply, "events.0.player"), "2");
    ck_assert_str_eq(test_dump(reply, "events.1.kind"), "'result'");
    save_and_load(pipe);
    ck_assert_str_eq(state(pipe, "result.winners"), "[1]");
    ASSERT_CONTAINS(test_refusal(pipe, "{'cmd':'resign','player':1}"), "the game is over");
}

TEST(a_draw_needs_every_seat_in_play_and_an_offer_leaves_the_hash_alone) {
    TestProcess *pipe = start_three();
    const char *before = hash_of(pipe);
    ASSERT_CONTAINS(test_refusal(pipe, DRAW(2, "accept")), "no draw is on offer");
    ASSERT_CONTAINS(test_refusal(pipe, DRAW(2, "ponder")), "offer, accept or decline");
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'draw','player':1}"), "draw"), "[1]");
    ck_assert_str_eq(test_dump(test_do(pipe, DRAW(1, "offer")), "events"), "[]");
    ck_assert_str_eq(test_dump(test_do(pipe, DRAW(3, "accept")), "draw"), "[1,3]");
    ck_assert_str_eq(hash_of(pipe), before);
    end_turn(pipe, 3);
    save_and_load(pipe);
    test_do(pipe, DRAW(2, "offer"));
    save_and_load(pipe);
    ck_assert_str_eq(state(pipe, "result"), "{'winners':[],'detail':'by agreement'}");
}

TEST(an_offer_lapses_and_its_maker_has_to_wait_to_make_another) {
    TestProcess *pipe = start_three();
    test_do(pipe, DRAW(1, "offer"));
    end_turn(pipe, 3);
    ASSERT_CONTAINS(test_dump(end_turn(pipe, 3), "events"), "The offer of a draw has lapsed");
    save_and_load(pipe);
    ASSERT_CONTAINS(test_refusal(pipe, DRAW(2, "accept")), "no draw is on offer");
    ASSERT_CONTAINS(test_refusal(pipe, DRAW(1, "offer")), "again in turn 4");
    end_turn(pipe, 3);
    test_do(pipe, DRAW(1, "offer"));
    ck_assert_str_eq(test_dump(test_do(pipe, DRAW(2, "decline")), "draw"), "[]");
    test_do(pipe, DRAW(2, "offer"));
    test_do(pipe, DRAW(1, "accept"));
    ASSERT_CONTAINS(test_dump(test_do(pipe, "{'cmd':'resign','player':3}"), "events"), "has lapsed");
    ck_assert_str_eq(state(pipe, "result"), "null");
    ASSERT_CONTAINS(test_refusal(pipe, DRAW(3, "offer")), "out of the game");
}

TEST(an_offer_outlasts_an_undo) {
    start_duel();
    test_write("orders.txt", "add 1");
    DO("orders", GAME, "--player", "1", "orders.txt", "--keep-open");
    DO("seat", GAME, "2", "--draw", "offer");
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'load','path':'" GAME "'}");
    test_do(pipe, "{'cmd':'undo','player':1}");
    test_do(pipe, DRAW(1, "accept"));
    ck_assert_str_eq(state(pipe, "result.winners"), "[]");
}

TEST(a_seat_stays_resigned_through_snapshots_and_reloads) {
    static const char *const revival = "rules.players { min = 3, max = 3 }\n"
                                       "rules.on('turn_start', function(game) game.players.out[2] = false end)\n";
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'new','rules':'%s','players':3}", write_stones("rules.players { min = 3, max = 3 }"));
    test_do(pipe, "{'cmd':'resign','player':2}");
    write_stones(revival);
    ck_assert_str_eq(test_dump(test_do(pipe, "{'cmd':'reload'}"), "changed"), "true");
    for (int row = 1; row <= 3; row++) {
        test_do(pipe, "{'cmd':'order','player':1,'text':'place B%d'}", row);
        ck_assert_str_eq(state(pipe, "to_act"), "[3]");
        test_do(pipe, "{'cmd':'order','player':3,'text':'place C%d'}", row);
        ck_assert_str_eq(state(pipe, "players.1.out"), "true");
        save_and_load(pipe);
    }
    DO("rewind", GAME);
    hand_in("3", "place C3");
    ck_assert_str_eq(test_dump(SHOW(), "players.1.out"), "true");
}

TEST(a_game_in_which_nobody_leaves_has_nothing_of_it_in_its_file) {
    const char *file = test_read(save_surge());
    ASSERT_CONTAINS(file, "\"desk\":");
    ck_assert(!strstr(file, "\"resigned\":") && !strstr(file, "\"draw\":") && !strstr(file, "\"paused_at\":"));
}

TEST(by_post_a_resignation_waits_for_the_referee_and_can_be_taken_back) {
    start_auction();
    hand_in("1", "bid A1 3");
    hand_in("2", "");
    ASSERT_REFUSED(try_hand_in("3", "bid B1 1\nresign"), "stdin:2: to resign, send that word and nothing else");
    ASSERT_CONTAINS(hand_in("3", "> 1. **Resign**\r\n").out, "Player 3 resigns");
    ck_assert_str_eq(status("turn"), "1");
    ck_assert_str_eq(status("seats.2.status"), "'out'");
    DO("rewind", GAME);
    ck_assert_str_eq(status("missing"), "[3]");
    DO("seat", GAME, "3", "--resign");
    DO("advance", GAME);
    ASSERT_CONTAINS(DO("report", GAME), "Player 3 resigns");
    ck_assert_str_eq(status("missing"), "[1,2]");
    DO("replay", GAME, "--verify");
}

TEST(a_resignation_does_not_take_the_place_of_the_last_turn_s_report) {
    start_auction();
    for (const char *seat = "123"; *seat; seat++) hand_in((char[]){*seat, 0}, *seat == '1' ? "bid A1 3" : "");
    DO("advance", GAME);
    DO("seat", GAME, "2", "--resign");
    const char *report = DO("report", GAME);
    ASSERT_CONTAINS(report, "Player 1 pays 3");
    ASSERT_CONTAINS(report, "Player 2 resigns");
}

TEST(by_post_a_draw_goes_with_orders_or_without) {
    start_auction();
    ASSERT_CONTAINS(hand_in("1", "accept draw\nbid A1 3").err, "stdin:1: not played: no draw is on offer");
    ASSERT_REFUSED(try_hand_in("2", "offer draw\nbid A1 99"), "stdin:2: ");
    ck_assert_str_eq(status("draw"), "[]");
    hand_in("2", "bid B1 1\nOffer Draw\nbid C1 1");
    ASSERT_CONTAINS(hand_in("1", "accept draw").out, "has yet to be accepted by Player 3");
    ck_assert_uint_eq(json_array_size(test_member(SHOW(), "orders")), 3);
    ASSERT_CONTAINS(DO("seat", GAME, "3", "--draw", "accept"), "A draw: by agreement");
    DO("rewind", GAME);
    ck_assert_str_eq(status("draw"), "[1,2]");
    DO("replay", GAME, "--verify");
}

TEST(bots_answer_once_the_humans_have_agreed) {
    start_auction();
    DO("seat", GAME, "3", "--kind", "easy");
    DO("seat", GAME, "1", "--draw", "offer");
    ck_assert_str_eq(status("draw"), "[1]");
    ASSERT_CONTAINS(DO("seat", GAME, "2", "--draw", "accept"), "Player 3 declines the draw");
    ck_assert_str_eq(status("draw"), "[]");
}

TEST_EACH(an_order_or_a_shorthand_called_resign_stays_the_rules_own, 2) {
    static const char *const sources[] = {
        "rules.order 'resign' { apply = function(game, seat) game:win(seat, 'a trick') end }",
        "rules.order 'trick' { apply = function(game, seat) game:win(seat, 'a trick') end }\n"
        "rules.hook('parse', function(_, _, text) return text == 'resign' and 'trick' or nil end)"};
    DO("new", write_stones(sources[_i]), GAME);
    hand_in("1", "resign");
    ck_assert_str_eq(status("result"), "{'winners':[1],'detail':'a trick'}");
    DO("rewind", GAME);
    hand_in("1", "/resign");
    ck_assert_str_eq(status("result"), "{'winners':[2],'detail':'by resignation'}");
}

TEST(check_finds_a_hook_that_fails) {
    TestExit checked =
        TEST_RUN("check", write_stones("rules.hook('resign', function() error 'no way out' end)"), "--games", "1");
    ASSERT_EXITS(checked, 1);
    ASSERT_CONTAINS(checked.out, "no way out");
}

static void set_day(const char *day) { setenv("HEXMOOT_NOW", day, 1); }

TEST(a_pause_keeps_the_time_left_from_go_to_go) {
    set_day("2030-01-01 12:00 UTC");
    start_duel();
    DO("deadline", GAME, "--every", "3d");
    set_day("2030-01-02 12:00 UTC");
    ASSERT_CONTAINS(DO("deadline", GAME, "--pause"), "The clock is paused, with 2 days left.");
    ASSERT_REFUSED(TEST_RUN("deadline", GAME, "--pause"), "paused already");
    set_day("2030-01-12 12:00 UTC");
    ck_assert_str_eq(status("deadline"), "null");
    DO("deadline", GAME, "--resume");
    ck_assert_str_eq(status("deadline"), "'2030-01-14T12:00:00Z'");
    DO("deadline", GAME, "--pause");
    set_day("2030-01-20 12:00 UTC");
    ASSERT_CONTAINS(DO("deadline", GAME, "--extend", "2d"), "paused, with 4 days left");
    for (int go = 0; go < 6; go++) hand_in(go % 2 ? "2" : "1", "");
    set_day("2030-02-01 12:00 UTC");
    ck_assert_str_eq(status("seconds_kept"), "259200");
    DO("deadline", GAME, "--resume");
    ck_assert_str_eq(status("deadline"), "'2030-02-04T12:00:00Z'");
    DO("replay", GAME, "--verify");
}

TEST(the_terminal_has_words_for_it) {
    TestProcess *terminal = test_spawn(TEST_WORDS("play", write_stones(""), "--terminal", "--seats", "human,random"));
    test_send(terminal, "help\noffer draw\nresign\n");
    TestExit played = test_finish(terminal);
    ASSERT_CONTAINS(played.out, "decline draw");
    ASSERT_CONTAINS(played.out, "Player 2 declines the draw");
    ASSERT_CONTAINS(played.out, "Player 2 wins: by resignation");
}

TEST(at_a_keyboard_resigning_asks_first) {
    TestProcess *terminal =
        test_spawn_on_terminal(TEST_WORDS("play", write_stones(""), "--terminal", "--seats", "human,random"), 100);
    test_send(terminal, "resign\nno\nresign\nyes\n");
    test_await(terminal, "you have not resigned");
    test_await(terminal, "by resignation");
    TestExit played = test_finish(terminal);
    ASSERT_EXITS(played, 0);
}
