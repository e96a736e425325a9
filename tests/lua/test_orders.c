#include "support/play.h"

/* A sealed shop: each seat has 5 coins, and `buy` replaces an earlier purchase of the same hex. */
static const char SHOP[] = TEST_BOARD(
    3,
    1) "rules.player_field 'coins' { default = 5 }\n"
       "rules.cell_field 'height' {}\n"
       "rules.phase 'shop' { mode = 'sealed' }\n"
       "local function pay(game, seat, _, price) game.players.coins[seat] = game.players.coins[seat] - price end\n"
       "rules.order 'buy' { key = 1, plan = pay,\n"
       "  args = { hm.arg.hex {}, hm.arg.number { name = 'price', min = 1, default = 1,\n"
       "    max = function(game, seat) return game.players.coins[seat] end } },\n"
       "  apply = function(game, seat, hex, price)\n"
       "    pay(game, seat, hex, price); game.cells.height[hex] = game.cells.height[hex] * 10 + seat end }\n"
       "rules.order 'cancel' { cancels = 'buy' }\n"
       "rules.order 'brag' { limit = 1,\n"
       "  check = function(game, seat) if #game:orders('buy', seat) == 0 then return 'buy something first' end end }\n";

TEST(waiting_orders_are_counted_by_name_seat_and_first_argument) {
    const char *mod = "hm.rules.order 'pick' { args = { hm.arg.choice { choices = { 'a', 'b' }, default = 'b' } } }\n"
                      "hm.rules.phase.change('shop', { resolve = function(game)\n"
                      "  local count = game.count_orders\n"
                      "  assert(count(game) == 6 and count(game, 'buy') == 3 and count(game, nil, 2) == 4)\n"
                      "  assert(count(game, 'buy', 1) == 2 and count(game, 'brag') == 0)\n"
                      "  assert(count(game, 'buy', nil, 0) == 2 and count(game, 'buy', 2, 1) == 0)\n"
                      "  assert(count(game, 'pick', 2, 'b') == 2 and count(game, 'pick', 2, 'a') == 1)\n"
                      "  count(game, 'brag', 1, 1) end })";
    HmGame *game = test_start(test_load(SHOP, mod), 2, NULL, NULL);
    ASSERT_OK(test_order(game, 1, "buy A1") && test_order(game, 2, "buy A1") && test_order(game, 1, "buy B1"));
    ASSERT_OK(test_order(game, 2, "pick") && test_order(game, 2, "pick a") && test_order(game, 2, "pick b"));
    ASSERT_FAILS(test_end(game, 1) && test_end(game, 2), "name an order whose first argument is one word");
}

TEST(checks_see_the_draft_and_the_state_does_not) {
    HmGame *game = test_play(SHOP);
    ASSERT_OK(test_order(game, 1, "buy A1 3"));
    ck_assert_str_eq(test_legal(game, 1, "buy B1"), "1..2 .");
    ASSERT_FAILS(test_order(game, 1, "buy B1 3"), "price can be at most 2, not 3");
    ck_assert_str_eq(test_legal(game, 2, "buy B1"), "1..5 .");
    ck_assert_str_eq(test_state(game, 1, "players.0.coins"), "5");
}

TEST(a_replacement_is_judged_without_the_order_that_it_replaces) {
    HmGame *game = test_play(SHOP);
    ASSERT_OK(test_order(game, 1, "buy A1 4"));
    ck_assert_str_eq(test_legal(game, 1, "buy A1"), "1..5 .");
    ASSERT_OK(test_order(game, 1, "BUY\xC2\xA0 a1\t5"));
    ck_assert_str_eq(test_state(game, HM_REFEREE, "orders"), "[{'player':1,'text':'buy A1 5'}]");
}

TEST(an_order_that_a_later_one_needs_cannot_be_cancelled) {
    HmGame *game = test_play(SHOP);
    ASSERT_FAILS(test_order(game, 1, "brag"), "buy something first");
    ASSERT_OK(test_order(game, 1, "buy A1") && test_order(game, 1, "brag"));
    ASSERT_FAILS(test_order(game, 1, "brag"), "only 1 'brag' order a turn");
    ASSERT_FAILS(test_order(game, 1, "cancel A1"), "your later order 'brag' depends on it");
    ASSERT_FAILS(test_order(game, 1, "cancel B1"), "no such 'buy' order");
    ck_assert_str_eq(test_legal(game, 1, ""), "buy");
}

TEST(each_seat_undoes_its_own_sealed_orders) {
    HmGame *game = test_play(SHOP);
    uint64_t hashes[3];
    static const char *const orders[] = {"buy A1 2", "buy A1 3", "cancel A1"};
    for (int i = 0; i < HM_COUNT(orders); i++) {
        hashes[i] = test_hash(game);
        ASSERT_OK(test_order(game, 1, orders[i]));
    }
    ASSERT_OK(test_order(game, 2, "buy C1") && test_undo(game, 1) && test_undo(game, 2));
    for (int i = HM_COUNT(orders) - 1; i >= 0; i--) {
        ck_assert_uint_eq(test_hash(game), hashes[i]);
        ck_assert_int_eq(test_undo(game, 1), i > 0);
    }
}

TEST(who_ordered_first_changes_nothing) {
    HmGame *games[] = {test_play(SHOP), test_play(SHOP)};
    for (int i = 0; i < 2; i++)
        ASSERT_OK(test_order(games[i], 1 + i, "buy A1") && test_order(games[i], 2 - i, "buy A1"));
    ck_assert_uint_eq(test_hash(games[0]), test_hash(games[1]));
    ASSERT_OK(test_end(games[1], 2) && test_end(games[1], 1));
    ck_assert_str_eq(test_state(games[1], HM_REFEREE, "cells.A1.height"), "12");
}

TEST(checks_never_see_another_seats_orders) {
    HmGame *game = test_play(
        TEST_BOARD(1, 1) "rules.phase 'p' { mode = 'sealed' }\n"
                         "rules.order 'go' { check = function(game) return #game:orders() > 0 and 'seen' end }");
    ASSERT_OK(test_order(game, 1, "go") && test_order(game, 2, "go"));
    ASSERT_FAILS(test_order(game, 1, "go"), "seen");
    ck_assert_str_eq(test_state(game, HM_PUBLIC, "orders"), "[]");
}

static const char ARMY[] = TEST_BOARD(
    4, 3) "rules.cell_field 'terrain' { choices = { 'grass', 'wood', 'lake' } }\n"
          "rules.unit_field 'name' { names_units = true }\n"
          "rules.unit_field 'power' {}\n"
          "rules.on('setup', function(game)\n"
          "  game.cells.terrain[game:hex 'B1'] = 'lake'\n"
          "  for i, name in ipairs { 'Ant', 'Bee', 'Cat' } do\n"
          "    game:add_unit { owner = 1, at = game:hex(1, i), name = name, power = i } end\n"
          "  game:add_unit { owner = 2, at = game:hex 'D3', name = 'Ant', power = 9 } end)\n"
          "rules.phase 'play' { mode = 'in_turn' }\n"
          "local own = hm.arg.unit { owner = hm.OWN }\n"
          "rules.order 'step' { args = { own,\n"
          "  hm.arg.hex { adjacent = true, empty = true, where = { terrain = { 'grass', 'wood' } } } } }\n"
          "rules.order 'walk' { args = { own, hm.arg.path { min = 2, max = 'power' } } }\n"
          "rules.order 'lift' { args = { hm.arg.unit { owner = hm.OWN, repeated = true } },\n"
          "  check = function(game, _, units) local sum = 0\n"
          "    for _, unit in ipairs(units) do sum = sum + game.units.power[unit] end\n"
          "    if sum ~= 4 then return 'that is not 4' end end }\n"
          "rules.order 'bid' { args = { hm.arg.number { check = function(_, _, n) return (n == 3 or n > 70000) and "
          "'no' end } } }\n"
          "rules.order 'say' { args = { hm.arg.choice { name = 'word', choices = { 'hello', 'bye', 'hush' },\n"
          "  values = function() return { 'bye', 'hello' } end }, hm.arg.player { owner = hm.ENEMY } } }\n"
          "rules.order 'never' { args = { hm.arg.hex {} }, check = function() return 'never' end }\n"
          "rules.hook('parse', function(_, _, text) return text == 'hi 2' and 'say hello 2' end)\n";

TEST(only_words_that_lead_to_a_legal_order_are_offered) {
    static const char *const cases[][2] = {
        {"", "step walk lift bid say"},
        {"step", "Bee Cat"},
        {"step bee", "B2"},
        {"step bee b2", "."},
        {"walk", "Bee Cat"},
        {"walk cat A2 A1", "B1 A2 ."},
        {"walk bee A1 A2", "."},
        {"lift", "Ant Cat"},
        {"lift cat", "Ant"},
        {"bid", "0..2 4..70000"},
        {"say", "hello bye"},
        {"say bye", "2"},
        {"never", ""},
        {"step ant", ""},
    };
    HmGame *game = test_play(ARMY);
    for (int i = 0; i < HM_COUNT(cases); i++) ck_assert_str_eq(test_legal(game, 1, cases[i][0]), cases[i][1]);
    ck_assert_str_eq(test_legal(game, 2, ""), "");
}

TEST(every_named_unit_has_a_word_of_its_own) {
    HmGame *game = test_start(test_load(ARMY, NULL), 2, NULL,
                              "{'board':{'cols':4,'rows':3},'units':[{'owner':2,'at':'D3','name':'Ant'},"
                              "{'owner':1,'at':'A1','name':'Ant'},{'owner':1,'at':'A3','name':'ANT'},"
                              "{'owner':1,'at':'C1','name':'1st Foot'}]}");
    ck_assert_str_eq(test_legal(game, 1, "step"), "Ant ANT.2 1st_Foot");
    ASSERT_FAILS(test_order(game, 1, "step ant.3 B2"), "there is no unit 'ant.3'");
    ASSERT_FAILS(test_order(game, 1, "step 1st Foot C2"), "1st_Foot");
    ASSERT_OK(test_order(game, 1, "step 1st_foot C2"));
    ASSERT_OK(test_order(game, 1, "step ant.2 B3"));
    ASSERT_CONTAINS(test_heard(game, 1), "step ANT.2 B3");
}

static const char NAMESAKES[] =
    TEST_BOARD(4, 3) "rules.players { min = 3, max = 3 }\n"
                     "rules.unit_field 'name' { names_units = true }\n"
                     "rules.game_field 'hit' { type = 'hex', visible = 'all' }\n"
                     "rules.phase 'play' { mode = 'in_turn' }\n"
                     "local function hit(game, _, unit) game.vars.hit = game.units.at[unit] end\n"
                     "rules.order 'hit' { args = { hm.arg.unit { owner = hm.ENEMY } }, apply = hit }\n"
                     "rules.order 'poke' { args = { hm.arg.unit {} }, apply = hit }\n";

TEST(namesakes_of_different_players_are_told_apart) {
    static const char *const cases[][2] = {{"hit Ant", "'B1'"},  {"hit Ant@3", "'C1'"},  {"hit Ant.2@3", "'D1'"},
                                           {"poke Ant", "'A1'"}, {"poke Ant@2", "'B1'"}, {"hit Ant@9", "'A2'"}};
    HmGame *game = test_start(test_load(NAMESAKES, NULL), 3, NULL,
                              "{'board':{'cols':4,'rows':3},'units':[{'owner':1,'at':'A1','name':'Ant'},"
                              "{'owner':2,'at':'B1','name':'Ant'},{'owner':3,'at':'C1','name':'Ant'},"
                              "{'owner':3,'at':'D1','name':'Ant'},{'owner':2,'at':'A2','name':'Ant@9'}]}");
    ck_assert_str_eq(test_legal(game, 1, "hit"), "Ant Ant@3 Ant.2@3 Ant@9");
    ck_assert_str_eq(test_legal(game, 1, "poke"), "Ant Ant@2 Ant@3 Ant.2@3 Ant@9");
    for (int i = 0; i < HM_COUNT(cases); i++) {
        ASSERT_OK(test_order(game, 1, cases[i][0]));
        ck_assert_str_eq(test_state(game, HM_PUBLIC, "game.hit"), cases[i][1]);
    }
    ASSERT_CONTAINS(test_heard(game, 1), "hit Ant.2@3");
    ASSERT_FAILS(test_order(game, 1, "hit Ant@1"), "is not an enemy's");
    ASSERT_FAILS(test_order(game, 1, "hit Ant.2@2"), "there is no unit 'Ant.2@2'");
}

TEST(a_refusal_says_what_is_wrong_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"", "try step, walk"},
        {"stpe", "did you mean 'step'"},
        {"step", "write step UNIT HEX"},
        {"step Bea B2", "did you mean 'Bee'"},
        {"step Ant B1", "B1 has terrain lake, and needs grass or wood"},
        {"step Ant A2", "A2 is not empty"},
        {"step Ant C1", "C1 is not next to A1"},
        {"step Ant Z9", "off the board"},
        {"step Bee B2 B3", "one word too many"},
        {"walk Bee A1", "at least 2 steps"},
        {"walk Bee A1 A2 A1", "at most 2 steps"},
        {"lift Bee Bee", "Bee is named twice"},
        {"lift Bee", "that is not 4"},
        {"bid 1.5", "whole number"},
        {"bid 99999999999", "whole number"},
        {"bid -1", "at least 0"},
        {"say hush 2", "(try bye, hello)"},
        {"say bye 1", "player 1 is not an enemy"},
        {"say bye 3", "from 1 to 2"},
    };
    HmGame *game = test_play(ARMY);
    uint64_t before = test_hash(game);
    for (int i = 0; i < HM_COUNT(cases); i++) ASSERT_FAILS(test_order(game, 1, cases[i][0]), cases[i][1]);
    ASSERT_FAILS(test_order(game, 2, "bid 1"), "waiting for player 1");
    ASSERT_FAILS(test_order(game, 3, "bid 1"), "no player 3");
    ck_assert_uint_eq(test_hash(game), before);
}

TEST(shorthand_is_tidied_and_then_expanded) {
    HmGame *game = test_play(ARMY);
    ASSERT_OK(test_order(game, 1, " hi \t2 "));
    ASSERT_CONTAINS(test_heard(game, 2), "Player 1: say hello 2");
}

TEST(random_picks_every_possible_kind_about_equally) {
    enum { DRAWS = 1200, OPTIONS = 6 };
    HmGame *game = test_play(ARMY);
    HmRandom random = {7};
    int picks[OPTIONS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        HmOrder order;
        HmPick pick;
        ASSERT_OK(hm_sample_step(game, &random, 1, &order, &pick, &test_error));
        if (pick == HM_PICK_ORDER) ASSERT_OK(hm_game_submit(game, &order, &test_error));
        picks[pick == HM_PICK_END ? OPTIONS - 1 : order.kind]++;
    }
    for (int i = 0; i < OPTIONS; i++) ck_assert_msg(picks[i] > 150 && picks[i] < 250, "option %d: %d", i, picks[i]);
}

TEST(units_in_a_stack_are_told_apart_by_their_place) {
    HmGame *game = test_play(
        TEST_BOARD(2, 1) "rules.kind 'wall' {}; rules.kind 'troop' {}\n"
                         "rules.on('setup', function(game) for _, kind in ipairs { 'troop', 'troop', 'wall' } do\n"
                         "  game:add_unit { kind = kind, owner = 1, at = 0 } end end)\n"
                         "rules.phase 'play' { mode = 'in_turn' }\n"
                         "rules.order 'move' { args = { hm.arg.unit { where = { kind = 'troop' } } },\n"
                         "  apply = function(game, _, unit) game.units.at[unit] = 1 end }");
    ck_assert_str_eq(test_legal(game, 1, "move"), "A1.1 A1");
    ASSERT_FAILS(test_order(game, 1, "move A1.3"), "has kind wall, and needs troop");
    ASSERT_OK(test_order(game, 1, "move a1.1"));
    ck_assert_str_eq(test_state(game, 1, "units.0.at"), "'B1'");
}

TEST(an_exact_argument_is_listed_by_its_values_and_judged_by_its_check) {
    HmGame *game = test_play(TEST_BOARD(3, 1) "rules.phase 'play' { mode = 'in_turn' }\n"
                                              "rules.order 'dig' { args = { hm.arg.hex { exact = true,\n"
                                              "  values = function() return { 0 } end,\n"
                                              "  check = function(_, _, hex) return hex == 0 and 'rock' end } } }\n");
    ck_assert_str_eq(test_legal(game, 1, "dig"), "A1");
    ASSERT_FAILS(test_order(game, 1, "dig A1"), "rock");
    ASSERT_OK(test_order(game, 1, "dig B1"));
    ASSERT_FAILS(test_load("hm.rules.order 'dig' { args = { hm.arg.hex { exact = true } } }", NULL), "needs both");
}
