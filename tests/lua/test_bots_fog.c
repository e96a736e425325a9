/* Bots and hidden information: what they remember, imagine and go to look for, and what they never learn. */
#include <stdarg.h>
#include <stdio.h>

#include "hexmoot/referee.h"
#include "private/bot_memory.h"
#include "private/rules.h"
#include "support/play.h"

/* A pea is under one of 12 cups, and on show while `shown` is set. From turn 3, seat 2 lifts a cup. */
#define CUPS                                                                                                           \
    TEST_BOARD(12, 1)                                                                                                  \
    "rules.players { min = 2, max = 2 }\n"                                                                             \
    "rules.game_field 'shown' { default = false }\n"                                                                   \
    "rules.cell_field 'pea' { default = false, visible = function(game, viewer)\n"                                     \
    "  return viewer == 2 and game.vars.shown end }\n"                                                                 \
    "rules.on('setup', function(game) game.cells.pea[game:hexes()[game:random(12)]] = true end)\n"                     \
    "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"                                                            \
    "local function early(game, seat) return seat == 1 or game.turn < 3 end\n"                                         \
    "rules.order 'wait' { precheck = function(...) return not early(...) and 'lift one' end,\n"                        \
    "  apply = function(game, seat) game.vars.shown = seat == 2 and game.vars.shown end }\n"                           \
    "rules.order 'show' { precheck = function(_, seat) return seat == 2 and 'not yours' end,\n"                        \
    "  apply = function(game) game.vars.shown = true end }\n"                                                          \
    "rules.order 'lift' { args = { hm.arg.hex {} }, precheck = function(...) return early(...) and 'not yet' end,\n"   \
    "  apply = function(game, seat, hex) game:win(game.cells.pea[hex] and 2 or 1) end }\n"                             \
    "rules.hook('score', function() return 0 end)\n"

/* Each seat has a hunter in a corner, who sees one step. Walking onto the other wins. */
#define HUNT                                                                                                           \
    TEST_BOARD(9, 5)                                                                                                   \
    "rules.players { min = 2, max = 2 }\n"                                                                             \
    "rules.kind 'hunter' {}\n"                                                                                         \
    "rules.hook('sight', function(game, seat) return game:within(game:occupied { owner = seat }, 1) end)\n"            \
    "rules.on('setup', function(game)\n"                                                                               \
    "  game:add_unit { kind = 'hunter', owner = 1, at = game:hex('A1') }\n"                                            \
    "  game:add_unit { kind = 'hunter', owner = 2, at = game:hex('I5') } end)\n"                                       \
    "rules.phase 'play' { mode = 'in_turn' }\n"                                                                        \
    "rules.unit_field 'moved' { default = 0 }\n"                                                                       \
    "rules.order 'walk' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.hex { adjacent = true } },\n"                \
    "  check = function(game, _, unit) return game.units.moved[unit] == game.turn and 'it has moved' end,\n"           \
    "  apply = function(game, seat, unit, hex)\n"                                                                      \
    "    local prey = game:unit_at(hex)\n"                                                                             \
    "    if prey then game:remove_unit(prey) end\n"                                                                    \
    "    game.units.at[unit], game.units.moved[unit] = hex, game.turn end }\n"                                         \
    "rules.on('turn_end', function(game)\n"                                                                            \
    "  for seat = 1, 2 do if #game:units { owner = seat } == 0 then game:win(3 - seat) end end end)\n"                 \
    "rules.hook('score', function(game, seat) return -#game:units { owner = 3 - seat } end)\n"

/* The text lasts as long as the test. */
HM_PRINTF(1, 2) static const char *text_of(const char *format, ...) {
    static HmArena texts;
    char text[8192];
    va_list values;
    va_start(values, format);
    ck_assert_int_lt(vsnprintf(text, sizeof text, format, values), sizeof text);
    va_end(values);
    return hm_arena_copy_string(&texts, text);
}

static HmGame *start(const char *source, uint64_t seed) {
    HmRules *rules = test_load(source, NULL);
    ASSERT_OK(rules);
    HmGame *game = test_start(rules, 2, NULL, NULL);
    ASSERT_OK(hm_game_restart(game, &(HmSetup){.seed = seed}, &test_error));
    return game;
}

static void play(HmGame *game, int seat, HmPlayerKind level, uint64_t seed) {
    ASSERT_OK(hm_bot_play(game, &(HmBotTask){.level = level, .seat = seat, .seed = seed}, NULL, &test_error));
}

static const char *plan_at(HmPlayerKind level, HmGame *game, int seat, uint64_t seed) {
    HmBotPlan plan;
    ASSERT_OK(hm_bot_plan(game, &(HmBotTask){.level = level, .seat = seat, .seed = seed}, &plan, &test_error));
    const char *text = text_of("%s%s", hm_text_string(&plan.orders), plan.ends ? "end" : "");
    hm_text_free(&plan.orders);
    return text;
}

static const char *plan_of(HmGame *game, int seat, uint64_t seed) { return plan_at(HM_BOT_EASY, game, seat, seed); }

static HmSeats winners(const HmGame *game) { return (HmSeats)hm_scalar(hm_game_state(game), HM_WINNERS); }

/* Up to the point where seat 2 lifts a cup. */
static void play_cups(HmGame *game, bool shows) {
    for (int turn = 1; turn <= 3; turn++) {
        ASSERT_OK(test_order(game, 1, shows && turn == 1 ? "show" : "wait"));
        if (turn < 3) play(game, 2, HM_BOT_EASY, 1);
    }
}

static const char *memory_of(const HmGame *game, int seat) {
    json_t *json = json_object();
    ASSERT_OK(hm_bot_memory_put(game, seat, json, &test_error));
    const char *text = text_of("%s", json_string_value(json_object_get(json_object_get(json, "memory"), "words")));
    json_decref(json);
    return text;
}

TEST_EACH(a_bot_remembers_what_it_was_shown, 4) {
    HmGame *game = start(CUPS, (uint64_t)_i);
    play_cups(game, true);
    ck_assert_str_eq(test_state(game, 2, "cells.A1.pea"), "null");
    play(game, 2, HM_BOT_EASY, 1);
    ck_assert_uint_eq(winners(game), hm_seat_bit(2));
}

TEST(a_game_that_starts_again_is_forgotten) {
    HmGame *game = start(CUPS, 1);
    play_cups(game, true);
    ASSERT_OK(hm_game_restart(game, &(HmSetup){.seed = 1}, &test_error));
    ck_assert_str_eq(memory_of(game, 2), "");
}

/* One of the games has the bot's own seed. */
TEST(a_bot_cannot_work_out_a_deal_that_it_has_not_seen) {
    enum { GAMES = 12 };
    const char *first_plan = NULL, *first_memory = NULL;
    int wins = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        HmGame *game = start(CUPS, seed);
        play_cups(game, false);
        if (!seed) first_plan = plan_of(game, 2, 1);
        if (!seed) first_memory = memory_of(game, 2);
        ck_assert_str_eq(plan_of(game, 2, 1), first_plan);
        ck_assert_str_eq(memory_of(game, 2), first_memory);
        play(game, 2, HM_BOT_EASY, seed);
        wins += winners(game) == hm_seat_bit(2);
    }
    ck_assert_int_lt(wins, GAMES / 2);
}

TEST(the_order_in_which_units_were_made_does_not_give_away_their_kinds) {
    static const char *const source = TEST_BOARD(6, 1) //
        "rules.players { min = 2, max = 2 }\n"
        "rules.kind 'flag' {}; rules.kind 'bomb' {}\n"
        "rules.unit_field.change('kind', { visible = 'owner' })\n"
        "rules.on('setup', function(game)\n"
        "  local flag = game:random(6)\n"
        "  game:add_unit { kind = 'flag', owner = 2, at = game:hexes()[flag] }\n"
        "  for hex in game:hexes() do\n"
        "    if not game:unit_at(hex) then game:add_unit { kind = 'bomb', owner = 2, at = hex } end end end)\n"
        "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
        "rules.order 'take' { args = { hm.arg.hex {} }, apply = function(game, _, hex)\n"
        "  game:win(game.units.kind[game:unit_at(hex)] == 'flag' and 1 or 2) end }\n";
    const char *first = plan_of(start(source, 0), 1, 1);
    for (uint64_t seed = 1; seed < 6; seed++) ck_assert_str_eq(plan_of(start(source, seed), 1, 1), first);
}

TEST_EACH(a_secret_that_the_set_up_always_puts_in_one_place_stays_a_secret, 3) {
    static const char *const secrets[] = {
        "rules.cell_field 'gold' { default = false, visible = 'referee' }\n"
        "local function hide(game, hex) game.cells.gold[hex] = true end\n"
        "local function found(game, hex) return game.cells.gold[hex] end\n",
        "rules.kind 'spy' {}; rules.unit_field.change('at', { visible = 'owner' })\n"
        "local function hide(game, hex) game:add_unit { kind = 'spy', owner = 2, at = hex } end\n"
        "local function found(game, hex) return game:unit_at(hex) end\n",
        "rules.kind 'bomb' {}; rules.kind 'flag' {}; rules.unit_field.change('kind', { visible = 'owner' })\n"
        "local function hide(game, hex)\n"
        "  for at in game:hexes() do game:add_unit { kind = at == hex and 'flag' or 'bomb', owner = 2, at = at } end "
        "end\n"
        "local function found(game, hex) return game.units.kind[game:unit_at(hex)] == 'flag' end\n"};
    enum { PLACES = 8 };
    int wins = 0;
    for (int place = 1; place <= PLACES; place++) {
        HmGame *game = start(text_of(TEST_BOARD(8, 1) //
                                     "%s rules.on('setup', function(game) hide(game, game:hexes()[%d]) end)\n"
                                     "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                                     "rules.order 'dig' { args = { hm.arg.hex {} },\n"
                                     "  apply = function(game, _, hex) game:win(found(game, hex) and 1 or 2) end }\n",
                                     secrets[_i], place),
                             1);
        play(game, 1, HM_BOT_EASY, 1);
        wins += winners(game) == hm_seat_bit(1);
    }
    ck_assert_int_le(wins, PLACES / 2);
}

TEST(a_bot_goes_by_the_odds_of_the_set_up) {
    HmGame *game = start(CUPS "rules.bots { effort = 4 }\n"
                              "rules.on('setup', function(game)\n"
                              "  if game:random(4) > 1 then game.cells.pea[game:hex('K1')] = true end end)",
                         1);
    play_cups(game, false);
    int right = 0;
    for (uint64_t seed = 0; seed < 6; seed++) right += strcmp(plan_at(HM_BOT_HARD, game, 2, seed), "lift K1\n") == 0;
    ck_assert_int_ge(right, 4);
}

TEST(a_rival_that_moves_unseen_changes_nothing) {
    HmGame *still = start(HUNT, 1), *moving = start(HUNT, 2);
    static const char *const walks[] = {"walk I5 I4", "walk I4 I3", "walk I3 I2"};
    for (int turn = 0; turn < HM_COUNT(walks); turn++) {
        ck_assert_str_eq(plan_of(moving, 1, (uint64_t)turn), plan_of(still, 1, (uint64_t)turn));
        play(still, 1, HM_BOT_EASY, (uint64_t)turn);
        play(moving, 1, HM_BOT_EASY, (uint64_t)turn);
        ASSERT_OK(test_end(still, 2) && test_order(moving, 2, walks[turn]) && test_end(moving, 2));
    }
    ck_assert_str_eq(memory_of(moving, 1), memory_of(still, 1));
}

/* How many turns seat 1 takes to catch a rival that stands still. */
static int turns_to_catch(HmGame *game) {
    enum { PATIENCE = 60 };
    int turns = 0;
    for (; !hm_scalar(hm_game_state(game), HM_OVER) && turns < PATIENCE; turns++) {
        play(game, 1, HM_BOT_EASY, (uint64_t)turns);
        ASSERT_OK(test_end(game, 2));
    }
    ck_assert_uint_eq(winners(game), hm_seat_bit(1));
    return turns;
}

TEST(a_bot_makes_for_where_the_set_up_puts_its_rival) { ck_assert_int_le(turns_to_catch(start(HUNT, 1)), 12); }

TEST(a_bot_with_one_order_a_go_and_no_score_does_so_too) {
    HmGame *game = start(HUNT "rules.hook.remove 'score'\n"
                              "rules.phase.change('play', { orders = 1, check_end = function() end })",
                         1);
    ck_assert_int_le(turns_to_catch(game), 12);
}

TEST_EACH(a_bot_that_knows_nothing_searches_the_board, 3) {
    static const char *const hideouts[] = {"I1", "A5", "E3"};
    HmRules *rules = test_load(HUNT, NULL);
    ASSERT_OK(rules);
    turns_to_catch(test_start(rules, 2, NULL,
                              text_of("{'units': [{'owner': 1, 'kind': 'hunter', 'at': 'A1'},"
                                      "{'owner': 2, 'kind': 'hunter', 'at': '%s'}]}",
                                      hideouts[_i])));
}

TEST(the_rules_can_say_what_is_plausible) {
    HmGame *game = start(CUPS "rules.hook('guess', function(game, seat)\n"
                              "  game.vars.shown = true\n" /* the seat can see that, so it is put back */
                              "  for hex in game:hexes() do game.cells.pea[hex] = game:hex_name(hex) == 'G1' end end)",
                         1);
    play_cups(game, false);
    for (uint64_t seed = 0; seed < 3; seed++) ck_assert_str_eq(plan_of(game, 2, seed), "lift G1\n");
}

static void keep_warning(void *kept, const HmError *warning) { *(HmError *)kept = *warning; }

TEST_EACH(a_guess_that_is_at_fault_is_reported_and_ignored, 2) {
    static const char *const hooks[] = {"error('no idea')", "game:win(1)"};
    static const char *const warnings[] = {"no idea", "has changed what seat 2 can see"};
    HmGame *game = start(text_of("%s rules.hook('guess', function(game) %s end)", CUPS, hooks[_i]), 1);
    HmError warning = {0};
    hm_private_rules(hm_game_state(game)->rules)->warn = keep_warning;
    hm_private_rules(hm_game_state(game)->rules)->warn_listener = &warning;
    play_cups(game, true);
    play(game, 2, HM_BOT_EASY, 1);
    ck_assert_uint_eq(winners(game), hm_seat_bit(2));
    ASSERT_CONTAINS(warning.message, warnings[_i]);
}

/* With the curtain at its default the safe would be on show, and look open. */
TEST_EACH(an_order_that_is_legal_only_in_a_guess_is_not_given, 2) {
    HmGame *game =
        start(text_of(TEST_BOARD(2, 1) //
                      "rules.players { min = 2, max = 2 }\n"
                      "rules.game_field 'curtain' { default = false, visible = 'referee' }\n"
                      "rules.hook('sight', function(game) return game.vars.curtain and {} or game:hexes() end)\n"
                      "rules.phase 'play' { mode = '%s', enter = function(game) game.vars.curtain = true end }\n"
                      "rules.order 'rob' { args = { hm.arg.hex { check = function(game, _, hex)\n"
                      "  return not game:sees(hex) and 'out of sight' end } },\n"
                      "  apply = function(game, seat) game:win(seat) end }\n",
                      _i ? "sealed" : "in_turn"),
              1);
    json_t *nothing = json_pack("{s{ss}}", "memory", "words", "");
    ASSERT_OK(hm_bot_memory_read(game, 1, nothing, &test_error));
    json_decref(nothing);
    ck_assert_str_eq(plan_of(game, 1, 1), "end");
}

static HmPackageSet *packages_of(const char *source) {
    HmRules *rules = test_load(source, NULL);
    ASSERT_OK(rules);
    return rules->packages;
}

/* Seat 2 is a bot. */
static HmMatch *new_match(void) {
    HmMatch *match = hm_match_new(hm_lua_loader(NULL), packages_of(CUPS), &(HmSetup){.seed = 5},
                                  (HmPlayerKind[]){HM_HUMAN, HM_BOT_EASY}, 2, &test_error);
    ASSERT_OK(match);
    return match;
}

static void play_turn(HmMatch *match, const char *order) {
    ASSERT_OK(hm_match_order(match, 1, order, &test_error) && hm_match_play_bot(match, 2, HM_BOT_EASY, &test_error));
}

static const char *recalled(HmMatch *match) {
    uint64_t seed;
    ASSERT_OK(hm_match_bot_seed(match, 2, &seed, &test_error));
    return memory_of(hm_match_game(match), 2);
}

/* It is the same in the match, and in one that is opened from its file. */
static void check_memory(HmMatch *match, const char *expected) {
    ck_assert_str_eq(recalled(match), expected);
    ASSERT_OK(hm_match_save(match, test_path("cups.hexmoot"), false, &test_error));
    HmMatch *opened = hm_match_open(hm_lua_loader(NULL), test_path("cups.hexmoot"), HM_OPEN_QUICK, &test_error);
    ASSERT_OK(opened);
    ck_assert_str_eq(recalled(opened), expected);
    hm_match_free(opened);
}

TEST(a_match_remembers_as_a_simulation_does_and_through_a_reload) {
    HmGame *game = start(CUPS, 5);
    play_cups(game, true);
    HmMatch *match = new_match();
    play_turn(match, "show");
    play_turn(match, "wait");
    ASSERT_OK(hm_match_reload(match, packages_of(CUPS "-- edited"), NULL, &test_error));
    check_memory(match, memory_of(game, 2));
    play_turn(match, "wait");
    ck_assert_uint_eq(winners(hm_match_game(match)), hm_seat_bit(2));
    hm_match_free(match);
}

TEST(a_bot_plays_on_after_a_reload_that_changes_the_fields) {
    HmMatch *match = new_match();
    play_turn(match, "wait");
    const char *before = recalled(match);
    ASSERT_OK(
        hm_match_reload(match, packages_of(CUPS "rules.cell_field 'dust' { visible = 'owner' }"), NULL, &test_error));
    play_turn(match, "show");
    check_memory(match, recalled(match));
    ASSERT_OK(hm_match_rewind(match, 2, &test_error));
    check_memory(match, before);
    hm_match_free(match);
}

TEST_EACH(what_is_taken_back_is_forgotten, 2) {
    HmMatch *match = new_match();
    play_turn(match, "wait");
    const char *before = recalled(match);
    play_turn(match, "show");
    ck_assert_str_ne(recalled(match), before);
    ASSERT_OK(_i ? hm_match_undo(match, 1, &test_error) : hm_match_rewind(match, 2, &test_error));
    check_memory(match, before);
    hm_match_free(match);
}

TEST(an_order_that_is_refused_leaves_no_memory) {
    HmMatch *match = new_match();
    play_turn(match, "wait");
    const char *before = recalled(match);
    ASSERT_OK(hm_match_order(match, 1, "show", &test_error));
    ASSERT_FAILS(hm_match_order(match, 2, "lift A1", &test_error), "not yet");
    check_memory(match, before);
    hm_match_free(match);
}
