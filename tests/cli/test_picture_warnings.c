/* A package whose picture cannot be drawn exactly plays, and says so. */
#include "cli/games.h"

TEST(loading_warns_of_a_picture_and_check_objects) {
    test_write("sign/mod.lua", "return { id = 'sign', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("sign/init.lua", "hm.rules.players { min = 2, max = 2 }\n"
                                "hm.rules.on('setup', function(game) game:use_board(hm.board.rectangle(2, 2)) end)\n"
                                "hm.rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                                "hm.rules.order 'win' { args = {}, apply = function(game, seat) game:win(seat) end }\n"
                                "hm.rules.look('cell', function() return { icon = 'a.svg' } end)\n");
    test_write("sign/a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><text>A</text></svg>");
    TestExit started = TEST_RUN("new", "./sign", "game.hexmoot"), checked = TEST_RUN("check", "./sign");
    ck_assert_int_eq(started.status, 0);
    ASSERT_CONTAINS(started.err, "warning: sign/a.svg: <text> is not drawn");
    ck_assert_int_eq(TEST_RUN("render", "game.hexmoot", "-o", "map.png").status, 0);
    ck_assert_int_eq(checked.status, 1);
    ASSERT_CONTAINS(checked.out, "picture: sign/a.svg: <text> is not drawn");
}
