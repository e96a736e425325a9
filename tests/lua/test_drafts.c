/* Giving or undoing a sealed order costs the same however many wait, and leaves the draft as if it were made afresh. */
#include "hexmoot/legal.h"
#include "support/play.h"

#define SEALED TEST_BOARD(4, 4) "rules.players { min = 2, max = 2 }; rules.phase 'plan' { mode = 'sealed' }\n"

static const char PLANS[] =
    SEALED "rules.player_field 'spent' {}; rules.cell_field 'height' { visible = 'owner' }; rules.unit_field 'age' {}\n"
           "local function pay(game, seat) game.players.spent[seat] = game.players.spent[seat] * 3 % 101 + 1 end\n"
           "rules.order 'build' { args = { hm.arg.hex {} }, plan = function(game, seat, hex)\n"
           "  pay(game, seat); game.cells.height[hex] = game.players.spent[seat] end }\n"
           "rules.order 'flag' { key = 1, args = { hm.arg.hex {} }, plan = pay }\n"
           "rules.order 'unflag' { cancels = 'flag' }\n"
           "rules.order 'wait' {}\n";

static HmGame *start(HmRules *rules) {
    ASSERT_OK(rules);
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2, .seed = 1}, NULL, &test_error);
    ASSERT_OK(game);
    return game;
}

static uint64_t draft_hash(HmGame *game, int seat) {
    const HmState *draft = hm_game_draft(game, seat, &test_error);
    ASSERT_OK(draft);
    return hm_state_hash(draft);
}

TEST(a_draft_after_undoing_is_the_one_that_would_be_made_afresh) {
    static const char *const ORDERS[] = {"build A1", "build B2", "flag A1", "flag C3", "unflag A1", "wait"};
    HmRules *rules = test_load(PLANS, NULL);
    HmGame *kept = start(rules), *afresh = start(rules);
    HmRandom random = {1};
    for (int step = 0; step < 600; step++) {
        int seat = 1 + hm_random_below(&random, 2), choice = hm_random_below(&random, 2 * HM_COUNT(ORDERS));
        if (choice < HM_COUNT(ORDERS))
            ck_assert(test_order(kept, seat, ORDERS[choice]) == test_order(afresh, seat, ORDERS[choice]));
        else
            ck_assert(hm_game_undo(kept, seat, 0, &test_error) == hm_game_undo(afresh, seat, 0, &test_error));
        hm_game_forget(afresh);
        for (seat = 1; seat <= 2; seat++) ck_assert_uint_eq(draft_hash(kept, seat), draft_hash(afresh, seat));
    }
    hm_game_free(kept);
    hm_game_free(afresh);
    hm_rules_free(rules);
}

static const HmScript *real_script;
static int plans;

static bool count_plan(void *self, const HmCall *call, HmError *error) {
    plans++;
    return real_script->plan(self, call, error);
}

TEST(undoing_plans_no_other_order_again) {
    HmRules *rules = test_load(PLANS, NULL);
    HmGame *game = start(rules);
    HmScript counting = *(real_script = rules->script);
    counting.plan = count_plan;
    rules->script = &counting;
    plans = 0;
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 3; i++) ASSERT_OK(test_order(game, 1, "build A1"));
        for (int i = 0; i < 2; i++) ASSERT_OK(hm_game_undo(game, 1, 0, &test_error));
    }
    ck_assert_int_eq(plans, 60);
    hm_game_free(game);
    hm_rules_free(rules);
}

TEST(exact_is_void_once_one_of_its_two_functions_is_swapped) {
    HmRules *rules = test_load(SEALED "local where = hm.arg.hex { exact = true, check = function() end,\n"
                                      "  values = function(game) return game:hexes() end }\n"
                                      "rules.order 'build' { args = { where } }\n"
                                      "where.values = function(game) return { game:hex 'A1' } end\n",
                               NULL);
    HmGame *game = start(rules);
    ASSERT_OK(test_order(game, 1, "build A1"));
    ASSERT_FAILS(test_order(game, 1, "build B2"), "B2 is not possible");
    hm_game_free(game);
    hm_rules_free(rules);
}
