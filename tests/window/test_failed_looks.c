/* An error in a look, in the real window. */
#include <stdio.h>

#include "draw/theme.h"
#include "support/process.h"
#include "support/test.h"
#include "window/screen.h"

static const char *const LOOKS[] = {"cell", "standing", "seat_name"};

TEST_EACH(a_card_over_the_board_tells_of_it, HM_COUNT(LOOKS)) {
    char script[256];
    snprintf(script, sizeof script,
             "local look = hm.rules.look; (look.by_id.%s and look.replace or look)('%s', function() error('boo') end)",
             LOOKS[_i], LOOKS[_i]);
    test_write("broken/mod.lua", "return { id = 'broken', version = '1', api = 1, kind = 'mod' }");
    test_write("broken/init.lua", script);
    const char *game = test_path("game.hexmoot");
    ASSERT_EXITS(TEST_RUN("new", "surge", game, "--mod", "./broken", "--seats", "human,bot"), 0);

    screen_open(TEST_WORDS("play", game));
    Box board = screen_layout().board;
    screen_await_colour((Vec){2, 2}, THEME_PAPER);
    Vec beside_title = {board.x + board.w / 2 + 200, board.y + 44};
    screen_await_colour(beside_title, THEME_CARD);
    screen_close();
}
