/* Fields and choices are found by name, however the string was made and however long it is. */
#include "support/play.h"

TEST(a_name_is_found_whether_short_long_or_shared) {
    HmRules *rules = test_load(
        TEST_BOARD(2, 2) "rules.players { min = 2, max = 2 }; rules.phase 'play' { mode = 'in_turn' }\n"
                         "local long = ('x'):rep(50)\n"
                         "rules.game_field 'mood' { choices = { 'calm', 'mood', long } }\n"
                         "rules.cell_field 'mood' { choices = { long, 'calm', 'mood' } }\n"
                         "rules.order 'try' { apply = function(game)\n"
                         "  for _, word in ipairs { ('x'):rep(25) .. ('x'):rep(25), ('CALM'):lower(), 'mood' } do\n"
                         "    game.vars[('MOOD'):lower()], game.cells.mood[0] = word, word\n"
                         "    assert(game.vars.mood == word and game.cells.mood[0] == word)\n"
                         "    assert(game:hexes { mood = word }[1] == 0)\n"
                         "  end end }\n"
                         "rules.order 'miss' { apply = function(game) game.vars.mood = {} end }\n",
        NULL);
    ASSERT_OK(rules);
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2, .seed = 1}, NULL, &test_error);
    ASSERT_OK(game);
    ASSERT_OK(test_order(game, 1, "try"));
    ASSERT_FAILS(test_order(game, 1, "miss"), "there is no mood a table");
    hm_game_free(game);
    hm_rules_free(rules);
}
