/* hexmoot/hexmoot.h, as a program would use it. */
#include "hexmoot/hexmoot.h"
#include "support/test.h"

static Hexmoot *engine;

static HexmootGame *start(const char *rules, HexmootOptions options) {
    engine = hexmoot_open(TEST_SOURCE_DIR);
    HexmootGame *game = hexmoot_game_new(engine, rules, &options);
    ck_assert_msg(game, "%s", hexmoot_error(engine));
    return game;
}

static void finish(HexmootGame *game) {
    hexmoot_game_free(game);
    hexmoot_close(engine);
}

TEST(a_game_is_played_saved_and_loaded) {
    HexmootGame *game = start("connect", (HexmootOptions){.settings = "{\"size\": 3}"});
    ck_assert_int_eq(hexmoot_seat_count(game), 2);
    ck_assert(hexmoot_order(game, 1, "place c3") && hexmoot_undo(game, 1) && hexmoot_order(game, 1, "place B2"));
    ck_assert_int_eq(hexmoot_seat_to_act(game), 2);
    bool complete = true;
    ck_assert_str_eq(hexmoot_legal(game, 2, "place", &complete), "A1\nB1\nC1\nA2\nC2\nA3\nB3\nC3\n");
    ck_assert(!complete && !hexmoot_result(game));
    while (hexmoot_seat_to_act(game)) ck_assert(hexmoot_play_bot(game, hexmoot_seat_to_act(game), "easy"));
    ASSERT_CONTAINS(hexmoot_result(game), "joined");
    ck_assert(hexmoot_has_won(game, 1) != hexmoot_has_won(game, 2));

    ck_assert(hexmoot_game_save(game, test_path("a.hexmoot")));
    HexmootGame *loaded = hexmoot_game_load(engine, test_path("a.hexmoot"));
    ck_assert_str_eq(hexmoot_state(loaded, HEXMOOT_REFEREE), hexmoot_state(game, HEXMOOT_REFEREE));
    ck_assert_int_gt(hexmoot_turn(loaded), 1);
    hexmoot_game_free(loaded);
    finish(game);
}

TEST(a_state_is_its_viewers_own) {
    HexmootGame *game =
        start("surge", (HexmootOptions){.players = 2, .seed = 1, .mods = (const char *[]){"fog", NULL}});
    ck_assert(hexmoot_order(game, 1, "start A1") && hexmoot_end(game, 1));
    ck_assert(hexmoot_order(game, 2, "start H6") && hexmoot_end(game, 2) && hexmoot_order(game, 1, "move A1 A2"));
    ASSERT_CONTAINS(hexmoot_state(game, 1), "move A1 A2");
    ASSERT_CONTAINS(hexmoot_state(game, HEXMOOT_REFEREE), "move A1 A2");
    ck_assert(!strstr(hexmoot_state(game, 2), "move A1 A2"));
    ck_assert(!strstr(hexmoot_state(game, HEXMOOT_PUBLIC), "move A1 A2"));
    finish(game);
}

#define ASSERT_REFUSED(call, part) (ck_assert(!(call)), ASSERT_CONTAINS(hexmoot_error(engine), part))

TEST(a_mistake_is_explained) {
    HexmootGame *game = start("connect", (HexmootOptions){0});
    ASSERT_REFUSED(hexmoot_game_new(engine, "conect", NULL), "connect");
    ASSERT_REFUSED(hexmoot_game_new(engine, "connect", &(HexmootOptions){.settings = "size=3"}), "a JSON object");
    ASSERT_REFUSED(hexmoot_game_load(engine, test_path("none.hexmoot")), "none.hexmoot");
    ASSERT_REFUSED(hexmoot_order(game, 1, "place Z99"), "Z99");
    ASSERT_REFUSED(hexmoot_legal(game, 40, "", NULL), "there is no seat 40");
    ASSERT_REFUSED(hexmoot_state(game, 3), "there is no seat 3");
    ASSERT_REFUSED(hexmoot_play_bot(game, 1, "human"), "there is no bot 'human'");
    finish(game);
}
