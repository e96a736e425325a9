/* Stacks that have an order: in rules, views, undo, snapshots and positions. */
#include "hexmoot/random.h"
#include "hexmoot/setup.h"
#include "hexmoot/view.h"
#include "private/stacks.h"
#include "support/play.h"

/* Units 1 to 3 are seat 1's, on A1, B1 and C1. Unit 4 is seat 2's, on D1, and the others cannot see it. */
#define STACKS(depth)                                                                                                  \
    TEST_BOARD(4, 1)                                                                                                   \
    "rules.unit_field 'depth' { " depth " }\n"                                                                         \
    "rules.unit_field.change 'at' { visible = function(_, viewer, unit) return unit < 4 or viewer == 2 end }\n"        \
    "rules.game_field 'seen' { type = 'name' }\n"                                                                      \
    "rules.on('setup', function(game)\n"                                                                               \
    "  for hex = 0, 3 do game:add_unit { owner = hex < 3 and 1 or 2, at = hex } end end)\n"                            \
    "rules.phase 'play' { mode = 'in_turn' }\n"                                                                        \
    "rules.order 'move' { args = { hm.arg.unit { where = { depth = 0 } }, hm.arg.hex {} },\n"                          \
    "  apply = function(game, _, unit, hex) game.units.at[unit] = hex end }\n"                                         \
    "rules.order 'sink' { args = { hm.arg.unit {}, hm.arg.number {} },\n"                                              \
    "  apply = function(game, _, unit, depth) game.units.depth[unit] = depth end }\n"                                  \
    "rules.order 'slip' { args = { hm.arg.hex {} },\n"                                                                 \
    "  apply = function(game, _, hex) game:add_unit { depth = 1, owner = 1, at = hex } end }\n"                        \
    "rules.order 'look' { args = { hm.arg.hex {} }, apply = function(game, _, hex)\n"                                  \
    "  game.vars.seen = table.concat(game:units_at(hex)) .. ' top ' .. game:unit_at(hex) end }\n"

static const char RULES[] = STACKS("stacks_units = true");

/* The units on a hex as they are walked, a digit each. Checks their depths. */
static const char *stack_at(const HmState *state, HmHex hex) {
    static char digits[16];
    int count = 0, field = hm_rules_field(state->rules, HM_SCOPE_UNIT, "depth", NULL);
    for (HmUnit unit = hm_first_unit_at(state, hex); unit; unit = hm_next_unit(state, unit)) {
        ck_assert_int_eq(hm_unit_get(state, unit, state->rules->unit_at), hex);
        digits[count++] = (char)('0' + unit);
    }
    digits[count] = '\0';
    for (int i = 0; i < count && hm_has_stacks(state->rules); i++)
        ck_assert_int_eq(hm_unit_get(state, digits[i] - '0', field), count - 1 - i);
    return digits;
}

/* On C1, from the bottom: 3, 1, 2. */
static HmGame *piled_up(const char *source) {
    HmGame *game = test_play(source);
    ASSERT_OK(test_order(game, 1, "move A1 C1") && test_order(game, 1, "move B1 C1"));
    return game;
}

TEST(the_last_to_come_is_on_top) {
    HmGame *game = piled_up(RULES);
    ASSERT_OK(test_order(game, 1, "look C1"));
    ck_assert_str_eq(test_state(game, 1, "game.seen"), "'312 top 2'");
    ck_assert_str_eq(test_legal(game, 1, "move"), "C1");
    ASSERT_FAILS(test_order(game, 1, "move C1.1 A1"), "depth");
    ASSERT_OK(test_order(game, 1, "move C1 A1"));
    ck_assert_str_eq(stack_at(hm_game_state(game), 2), "31");
    ASSERT_OK(test_undo(game, 1));
    ck_assert_str_eq(stack_at(hm_game_state(game), 2), "312");
}

TEST(other_rules_keep_the_order_of_creation) {
    ck_assert_str_eq(stack_at(hm_game_state(piled_up(STACKS(""))), 2), "123");
}

TEST(setting_the_depth_moves_a_unit_within_its_stack) {
    HmGame *game = piled_up(RULES);
    uint64_t before = test_hash(game);
    ASSERT_OK(test_order(game, 1, "sink C1 99"));
    ck_assert_str_eq(stack_at(hm_game_state(game), 2), "231");
    ck_assert_uint_ne(test_hash(game), before);
    ASSERT_OK(test_order(game, 1, "sink C1.1 1") && test_order(game, 1, "slip C1"));
    ck_assert_str_eq(stack_at(hm_game_state(game), 2), "3251");
}

TEST(a_depth_does_not_give_away_a_hidden_unit) {
    HmGame *game = piled_up(RULES);
    ASSERT_OK(test_end(game, 1) && test_order(game, 2, "move D1 C1"));
    ck_assert_str_eq(stack_at(hm_game_state(game), 2), "3124");
    HmState *view = hm_view_new(hm_game_state(game), 1, &test_error);
    ck_assert_str_eq(stack_at(view, 2), "312");
    hm_state_free(view);
}

TEST_EACH(the_order_comes_back_from_a_snapshot_and_a_position, 2) {
    HmGame *game = piled_up(RULES), *again;
    HmRules *rules = hm_game_state(game)->rules;
    json_t *json = (_i ? hm_state_to_json : hm_snapshot_take)(hm_game_state(game), &test_error);
    if (_i)
        again = hm_game_start(rules, &(HmSetup){.position = json}, NULL, &test_error);
    else
        again = hm_snapshot_restore(rules, json, NULL, &test_error);
    ASSERT_OK(again);
    ck_assert_str_eq(stack_at(hm_game_state(again), 2), "312");
    hm_game_free(again);
    json_decref(json);
}

TEST(a_position_stacks_by_depth_and_then_as_listed) {
    HmGame *game = test_start(test_load(RULES, NULL), 2, NULL,
                              "{'units': [{'at': 'A1'}, {'at': 'A1'}, {'at': 'A1', 'depth': 7}, {'depth': 3}]}");
    ck_assert_str_eq(stack_at(hm_game_state(game), 0), "312");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "units.3.depth"), "0");
}

TEST(stacks_stay_sound_whatever_is_done_to_their_units) {
    HmState *state = hm_game_state(test_play(RULES));
    HmRandom random = {1};
    for (int i = 0; i < 5; i++) hm_unit_add(state, 0, 1, &test_error);
    for (int step = 0; step < 400; step++) {
        HmUnit unit = 1 + hm_random_below(&random, 9), other = 1 + hm_random_below(&random, 9);
        int deed = hm_random_below(&random, 6);
        if (deed == 0) hm_unit_set_depth(state, unit, other - 1);
        if (deed == 1) hm_unit_load(state, unit, other, &test_error);
        if (deed > 1) hm_unit_place(state, unit, hm_random_below(&random, 3) - 1);
        size_t stacked = 0, placed = 0;
        for (HmHex hex = 0; hex < 4; hex++) stacked += strlen(stack_at(state, hex));
        for (unit = 1; unit <= 9; unit++) placed += hm_unit_get(state, unit, state->rules->unit_at) != HM_NO_HEX;
        ck_assert_uint_eq(stacked, placed);
    }
}

TEST(the_field_is_the_engines_to_keep) {
    ASSERT_FAILS(test_load(STACKS("stacks_units = true, default = 1"), NULL), "the engine keeps 'depth'");
    ASSERT_FAILS(test_load(RULES, "hm.rules.unit_field 'level' { stacks_units = true }"), "by 'depth' already");
}
