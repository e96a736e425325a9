/* Games that a release wrote have to open, whole, in every later one. Each file of tests/stored has beside it the
 * referee's state as that release gave it. Add a folder for a new format, and never change these. */
#include "cli/games.h"

static const char *const GAMES[] = {"format-1/surge",   "format-1/hexagistan", "format-1/hexland", "format-1/powerdisk",
                                    "format-1/wargame", "format-1/connect",    "format-1/tiled",   "format-1/leaving"};

static const char *read_stored(const char *game, const char *extension) {
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/tests/stored/%s.%s", TEST_SOURCE_DIR, game, extension);
    return test_read(path);
}

static const char *copy_of(const char *game) { return test_write("game.hexmoot", read_stored(game, "hexmoot")); }

TEST_EACH(a_stored_game_shows_the_state_that_it_had, HM_COUNT(GAMES)) {
    TestExit shown = TEST_RUN("show", copy_of(GAMES[_i]), "--json", "--referee");
    ASSERT_EXITS(shown, 0);
    json_t *now = test_json(shown.out), *then = test_json(read_stored(GAMES[_i], "json")), *value;
    const char *name;
    ck_assert_uint_gt(json_object_size(test_member(then, "cells")), 0);
    json_object_foreach(then, name, value) ck_assert_msg(json_equal(value, test_member(now, name)), "%s differs", name);
}

TEST_EACH(a_stored_game_verifies_and_is_drawn, HM_COUNT(GAMES)) {
    const char *game = copy_of(GAMES[_i]);
    TestExit verified = TEST_RUN("replay", game, "--verify"), drawn = TEST_RUN("render", game, "-o", "map.svg");
    ASSERT_EXITS(verified, 0);
    ASSERT_EXITS(drawn, 0);
}

TEST_EACH(a_stored_game_can_be_played_on, HM_COUNT(GAMES)) {
    TestProcess *pipe = test_spawn(TEST_WORDS("pipe"));
    test_do(pipe, "{'cmd':'load','path':'%s'}", copy_of(GAMES[_i]));
    json_t *reply = test_do(pipe, "{'cmd':'state'}");
    int64_t turn = test_integer(reply, "state.turn");
    while (test_integer(reply, "state.turn") == turn && json_is_null(test_member(reply, "state.result"))) {
        test_do(pipe, "{'cmd':'bot','player':%d,'level':'easy'}", (int)test_integer(reply, "state.to_act.0"));
        reply = test_do(pipe, "{'cmd':'state'}");
    }
    test_do(pipe, "{'cmd':'save','path':'later.hexmoot'}");
    TestExit verified = TEST_RUN("replay", "later.hexmoot", "--verify");
    ASSERT_EXITS(verified, 0);
}
