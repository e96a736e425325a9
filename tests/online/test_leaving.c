/* Resigning, draws, the pause and the spectators' chat, on a server. */
#include <stdlib.h>

#include "online/hosting.h"

#define TABLE "{'cmd':'table'}"
#define END "{'cmd':'end'}"
#define CHAT "{'cmd':'chat'}"

TEST(the_game_goes_on_without_a_seat_that_resigns_and_the_rest_can_agree_a_draw) {
    Served served = serve_vault("human,human,human");
    TestProcess *ann = join(link_to(served, 1)), *bo = join(link_to(served, 2)), *cy = join(link_to(served, 3));
    TestProcess *watcher = join(link_to(served, 0));
    ASSERT_CONTAINS(test_refusal(watcher, "{'cmd':'resign'}"), "only watch");
    ASSERT_CONTAINS(test_refusal(ann, "{'cmd':'resign','player':2}"), "nor act for another");
    test_do(ann, END);
    test_do(bo, END);
    ck_assert_str_eq(test_dump(test_do(cy, "{'cmd':'resign'}"), "events.0.kind"), "'resign'");
    ck_assert_str_eq(seen(ann, "turn"), "2");
    ck_assert_str_eq(seen(ann, "to_act"), "[1,2]");
    ASSERT_CONTAINS(test_refusal(cy, "{'cmd':'draw'}"), "out of the game");

    test_do(ann, END);
    ck_assert_str_eq(test_dump(test_do(ann, "{'cmd':'draw'}"), "draw"), "[1]");
    ck_assert_str_eq(test_dump(test_do(watcher, TABLE), "draw"), "[1]");
    test_do(bo, "{'cmd':'draw','action':'accept'}");
    ck_assert_str_eq(seen(cy, "result"), "{'winners':[],'detail':'by agreement'}");
    leave(ann), leave(bo), leave(cy), leave(watcher);
    stop(served);
    RUN_OK("replay", GAME, "--verify");
}

TEST(a_pause_survives_a_restart_and_nobody_is_timed_out) {
    setenv("HEXMOOT_NOW", "2030-01-01 12:00 UTC", 1);
    Served served = serve_vault("human,human");
    RUN_OK("deadline", GAME, "--every", "48h");
    RUN_OK("deadline", GAME, "--pause");
    stop(served);
    setenv("HEXMOOT_NOW", "2030-01-09 12:00 UTC", 1);
    served = serve(GAME);
    TestProcess *ann = join(link_to(served, 1));
    json_t *table = test_do(ann, TABLE);
    ck_assert_str_eq(test_dump(table, "paused"), "true");
    ck_assert_str_eq(test_dump(table, "deadline"), "null");
    ck_assert_int_eq(test_integer(table, "seconds_kept"), 172800);
    RUN_OK("deadline", GAME, "--resume");
    ck_assert_int_eq(test_integer(test_do(ann, TABLE), "deadline"), 1893499200 + 10 * 86400);
    ck_assert_str_eq(seen(ann, "turn"), "1");
    ASSERT_CONTAINS(test_dump(test_do(ann, "{'cmd':'events'}"), "events"), "The clock is paused");
    leave(ann);
    stop(served);
}

TEST(spectators_chat_among_themselves) {
    Served served = serve_vault("human,human");
    TestProcess *ann = join(link_to(served, 1)), *one = join(link_to(served, 0)), *two = join(link_to(served, 0));
    test_do(one, "{'cmd':'chat','text':'she should bid'}");
    test_do(ann, "{'cmd':'chat','text':'good luck'}");
    test_do(two, "{'cmd':'chat','text':'hush'}");
    test_do(one, "{'cmd':'chat','text':'sorry'}");
    ASSERT_CONTAINS(test_refusal(one, "{'cmd':'chat','text':'psst','to':1}"), "only to the other spectators");
    ck_assert_uint_eq(json_array_size(test_member(test_do(ann, CHAT), "chat")), 1);
    leave(ann), leave(one), leave(two);
    stop(served);

    served = serve(GAME);
    one = join(link_to(served, 0));
    json_t *chat = test_do(one, CHAT);
    ck_assert_str_eq(test_dump(chat, "chat.1.from"), "1");
    ck_assert_str_eq(test_dump(chat, "chat.2.spectator"), "2");
    ck_assert_str_eq(test_dump(chat, "chat.3.spectator"), "1");
    leave(one);
    stop(served);
}
