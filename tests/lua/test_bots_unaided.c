/* Bots in rules that give them neither `score` nor `suggest`, where the goal is several goes away. */
#include <stdio.h>

#include "hexmoot/bot.h"
#include "support/play.h"

/* Each seat has a runner and a mule in a corner of 12 by 8 hexes. A unit goes one hex a turn. */
static const char RACE[] =
    "local rules = hm.rules\n"
    "rules.unit_field 'moved' { default = 0 }\n"
    "rules.unit_field 'runs' { default = false }\n"
    "rules.on('setup', function(game)\n"
    "  game:use_board(hm.board.rectangle(12, 8))\n"
    "  for seat, col in ipairs { 1, 12 } do\n"
    "    game:add_unit { owner = seat, at = game:hex(col, 2) }\n"
    "    game:add_unit { owner = seat, at = game:hex(col, 1), runs = true }\n"
    "  end\n"
    "end)\n"
    "rules.phase 'move' { mode = '%s' }\n"
    "rules.order 'go' { phase = 'move', key = 1,\n"
    "  args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { adjacent = true } },\n"
    "  check = function(game, seat, unit) return game.units.moved[unit] == game.turn and 'it has moved' end,\n"
    "  apply = function(game, seat, unit, hex) game.units.at[unit], game.units.moved[unit] = hex, game.turn end }\n"
    "%s";

static const char REACH_THE_GOAL[] =
    "rules.on('turn_end', function(game)\n"
    "  if game:unit_at(game:hex(8, 4), { owner = 1, runs = true }) then game:win(1) end\n"
    "end)";

static const char FIGHT[] =
    "rules.phase 'fight' { mode = 'in_turn' }\n"
    "rules.order 'hit' { phase = 'fight',\n"
    "  args = { hm.arg.unit { owner = hm.OWN }, hm.arg.unit { name = 'foe', owner = hm.ENEMY, max = 1 } },\n"
    "  apply = function(game, seat, unit, foe) game:remove_unit(foe) end }";

/* Seat 1 is a normal bot, and seat 2 does nothing. */
static const HmState *play_race(const char *mode, const char *more_rules, int turns) {
    char source[4096];
    snprintf(source, sizeof source, RACE, mode, more_rules);
    HmGame *game = test_play(source);
    const HmState *state = hm_game_state(game);
    for (uint64_t seed = 1; !hm_scalar(state, HM_OVER) && hm_scalar(state, HM_TURN) <= turns; seed++) {
        int seat = __builtin_ctz(hm_to_act(state));
        HmBotPlan plan = {.ends = true};
        if (seat == 1) ASSERT_OK(hm_bot_plan(game, &(HmBotTask){HM_BOT_NORMAL, 1, .seed = seed}, &plan, &test_error));
        for (char *rest = plan.orders.chars; rest && *rest;) ASSERT_OK(test_order(game, 1, strsep(&rest, "\n")));
        if (plan.ends) ASSERT_OK(test_end(game, seat));
        hm_text_free(&plan.orders);
    }
    return state;
}

TEST_EACH(a_bot_runs_to_a_goal_that_is_seven_turns_away, 2) {
    const HmState *state = play_race(_i ? "sealed" : "in_turn", REACH_THE_GOAL, 9);
    ck_assert_uint_eq(hm_scalar(state, HM_WINNERS), hm_seat_bit(1));
}

TEST(a_bot_marches_across_the_board_to_fight_in_a_later_phase) {
    ck_assert_int_eq(hm_scalar(play_race("in_turn", FIGHT, 14), HM_UNIT_COUNT), 2);
}
