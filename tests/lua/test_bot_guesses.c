/* Scripts that fail in a position that a bot has only guessed at. */
#include <stdio.h>

#include "hexmoot/bot.h"
#include "private/rules.h"
#include "support/play.h"

/* Each seat really has 5 coins, and takes the other to have none. */
static const char RULES[] = TEST_BOARD(2, 2) //
    "rules.player_field 'coins' { visible = 'owner' }\n"
    "rules.on('setup', function(game) game.players.coins[1], game.players.coins[2] = 5, 5 end)\n"
    "rules.on('turn_end', function(game) if game.turn == 3 then game:draw() end end)\n"
    "local function count(game) for seat = 1, 2 do assert(game.players.coins[seat] > 0, 'no coins') end return 0 end\n"
    "rules.phase 'play' { %s }\n"
    "rules.order 'rest' { apply = function() end }\n"
    "%s";

static const char *const PHASES[] = {"mode = 'in_turn', orders = 1", "mode = 'in_turn'", "mode = 'sealed'"};
static const char *const FAULTS[] = {
    "rules.order 'trade' { apply = count }",
    "rules.order.change 'rest' { apply = count }",
    "rules.on('turn_end', count)",
    "rules.hook('score', count)",
    "rules.hook('suggest', count)",
    ("rules.order 'trade' { apply = count }\n"
     "rules.hook('suggest', function(game) return { 'rest', 'trade', game.turn == 1 and 'end' or nil } end)"),
};

static int warnings;
static HmError warning;

static void hear(void *listener, const HmError *heard) {
    (void)listener;
    warnings++;
    warning = *heard;
}

static HmGame *start(const char *phase, const char *fault) {
    char source[2048];
    snprintf(source, sizeof source, RULES, phase, fault);
    HmGame *game = test_play(source);
    hm_private_rules(hm_game_state(game)->rules)->warn = hear;
    warnings = 0;
    return game;
}

static bool play_out(HmGame *game, HmPlayerKind level) {
    HmBotWatch watch = {0};
    return hm_bot_play_out(game, &(HmPlayOut){.players = {level, level}, .seed = 1, .last_turn = 9}, &watch,
                           &test_error);
}

TEST_EACH(the_game_goes_on_and_the_author_is_told_once, HM_COUNT(PHASES) * HM_COUNT(FAULTS)) {
    for (HmPlayerKind level = HM_BOT_EASY; level <= HM_BOT_NORMAL; level++) {
        HmGame *game = start(PHASES[_i % HM_COUNT(PHASES)], FAULTS[_i / HM_COUNT(PHASES)]);
        ASSERT_OK(play_out(game, level));
        ck_assert(hm_scalar(hm_game_state(game), HM_OVER));
        ck_assert_int_eq(warnings, 1);
        ASSERT_CONTAINS(warning.message, "init.lua:5: no coins (in a position that a bot only guessed at");
    }
}

TEST_EACH(every_level_has_a_plan_when_every_line_fails, HM_COUNT(PHASES)) {
    HmGame *game = start(PHASES[_i], "rules.order.change 'rest' { apply = count } rules.hook('score', count)");
    for (HmPlayerKind level = HM_BOT_RANDOM; level <= HM_BOT_HARD; level++) {
        HmBotPlan plan;
        ASSERT_OK(hm_bot_plan(game, &(HmBotTask){.level = level, .seat = 1}, &plan, &test_error));
        ck_assert(plan.ends || plan.orders.length > 0);
        hm_text_free(&plan.orders);
    }
}

TEST_EACH(a_win_is_found_beside_lines_that_fail, HM_COUNT(PHASES)) {
    HmGame *game = start(PHASES[_i], "rules.order 'trade' { apply = count }\n"
                                     "rules.order 'win' { apply = function(game, seat) game:win(seat) end }");
    HmBotPlan plan;
    ASSERT_OK(hm_bot_plan(game, &(HmBotTask){.level = HM_BOT_NORMAL, .seat = 1}, &plan, &test_error));
    ck_assert_str_eq(hm_text_string(&plan.orders), "win\n");
    hm_text_free(&plan.orders);
}

TEST_EACH(an_endless_loop_in_a_guess_ends_the_search, HM_COUNT(PHASES)) {
    HmGame *slow = start(PHASES[_i], "rules.hook('score', function() while true do end end)");
    HmRules *rules = hm_lua_load(&(HmLuaOptions){.time_limit = 0.1}, hm_game_state(slow)->rules->packages, &test_error);
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2}, NULL, &test_error);
    hm_private_rules(rules)->warn = hear;
    ASSERT_OK(hm_bot_play(game, &(HmBotTask){.level = HM_BOT_HARD, .seat = 1}, NULL, &test_error));
    ASSERT_CONTAINS(warning.message, "time limit");
    hm_game_free(game);
    hm_rules_free(rules);
}

TEST_EACH(an_error_in_the_real_game_stops_it, HM_COUNT(PHASES)) {
    HmGame *game = start(PHASES[_i], "rules.on('turn_end', function() error('broken') end)");
    ASSERT_FAILS(play_out(game, HM_BOT_EASY), "broken");
    ck_assert_ptr_null(strstr(test_error.message, "guess"));
}
