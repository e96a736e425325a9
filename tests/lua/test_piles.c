/* Piles and bundles: what scripts can do with them, who sees the cards, and how they are stored and guessed at. */
#include <stdio.h>

#include "hexmoot/bot.h"
#include "hexmoot/look.h"
#include "hexmoot/view.h"
#include "private/bundles.h"
#include "private/piles.h"
#include "support/play.h"

#define PILES(goods)                                                                                                   \
    TEST_BOARD(2, 2)                                                                                                   \
    "local GOODS = { " goods " }; rules.phase 'play' { mode = 'in_turn' }\n"                                           \
    "rules.game_field 'deck' { type = 'pile', choices = GOODS, visible = 'referee' }\n"                                \
    "rules.game_field 'queue' { type = 'pile' }\n"                                                                     \
    "rules.player_field 'hand' { type = 'pile', choices = GOODS, visible = 'owner' }\n"                                \
    "rules.on('setup', function(game) game.vars.deck = { 'ore', 'wool', 'wood' }; game.vars.queue = { 7, -2 }\n"       \
    "  game.players.hand[1], game.players.hand[2] = { wood = 2, ore = 1 }, 'wool' end)\n"                              \
    "rules.order 'draw' { apply = function(game, seat) game.vars.deck:deal(game.players.hand[seat]) end }\n"           \
    "rules.order 'play' { public = true, args = { hm.arg.choice { pile = 'hand' } },\n"                                \
    "  apply = function(game, seat, card) game.players.hand[seat]:remove(card) end }\n"                                \
    "rules.order 'swap' { args = { hm.arg.bundle { name = 'give', pile = 'hand' },\n"                                  \
    "  hm.arg.bundle { name = 'want', choices = GOODS, min = 0, max = 1 } },\n"                                        \
    "  apply = function(game, seat, give, want) local hand = game.players.hand[seat]; hand:remove(give); "             \
    "hand:add(want) end }\n"
#define RULES PILES("'wood', 'wool', 'ore'")

static HmGame *play_with(const char *format, const char *code) {
    HmText source = {0};
    hm_text_add(&source, RULES);
    hm_text_add(&source, format);
    hm_text_format(&source, " %s end }", code);
    HmGame *game = test_play(hm_text_string(&source));
    hm_text_free(&source);
    return game;
}

#define TRY                                                                                                            \
    "rules.order 'try' { apply = function(game) local deck, hand, queue = game.vars.deck, game.players.hand[1], "      \
    "game.vars.queue;"

static const char *const METHODS[][2] = {
    {"game:log(#hand .. ' ' .. hand:count() .. ' ' .. hand:count 'wood' .. ' ' .. hand:count 'wool')", "3 3 2 0"},
    {"game:log(deck[1] .. deck[3] .. tostring(deck[4]) .. tostring(hand == game.players.hand[1]))", "orewoodniltrue"},
    {"game:log(hm.text.cards(hand:counts()) .. ', ' .. hm.text.cards {})", "1 ore and 2 wood, nothing"},
    {"game:log(tostring(hand:has { wood = 2 }) .. tostring(hand:has { 'ore', 'ore' }))", "truefalse"},
    {"deck:add('wood', 1); deck:add { ore = 2 }; game:log(table.concat(deck:cards(), ' '))",
     "wood ore wool wood ore ore"},
    {"game:log(deck:draw() .. deck:draw() .. deck:draw() .. tostring(deck:draw()))", "orewoolwoodnil"},
    {"game:log(#deck:deal(hand, 9) .. ' ' .. table.concat(hand:cards(), ' '))", "3 wood wood ore ore wool wood"},
    {"hand:move(deck, 'ore'); game:log(#hand .. deck[4]); deck:move(hand); game:log(#hand .. ' ' .. #deck)",
     "2ore|6 0"},
    {"hand:move(hand, 'wood'); game.vars.deck = hand; game:log(table.concat(deck:cards(), ' '))", "wood ore wood"},
    {"queue:add(queue:draw()); queue:remove(-2); queue:add { 1, 1 }; game:log(table.concat(queue:cards(), ' '))",
     "7 1 1"},
    {"deck:add { wood = 30, ore = 30 }; deck:shuffle(); local runs = 0\n"
     "for i = 2, #deck do runs = runs + (deck[i] ~= deck[i - 1] and 1 or 0) end\n"
     "game:log(hm.text.cards(deck:counts()) .. ' ' .. tostring(runs > 15))",
     "31 ore, 31 wood and 1 wool true"},
};

TEST_EACH(a_pile_is_a_deck_a_hand_or_a_queue, HM_COUNT(METHODS)) {
    HmGame *game = play_with(TRY, METHODS[_i][0]);
    ASSERT_OK(test_order(game, 1, "try"));
    ASSERT_CONTAINS(test_heard(game, 1), METHODS[_i][1]);
}

static const char *const MISTAKES[][2] = {
    {"hand:add 'wod'", "did you mean 'wood'"},
    {"hand:add 'ore'; hand:remove { ore = 3 }", "hand has 2 of 'ore', not 3"},
    {"hand:add { ore = -1 }", "there cannot be -1 of ore"},
    {"hand:add { ore = 4094 }", "past the limit of 4096"},
    {"hand:move(queue)", "queue cannot hold wood"},
    {"hand:move(3)", "3 is not a pile"},
    {"hand.add('ore')", "with a colon"},
    {"print(hand.wood)", "write pile:count(\"wood\")"},
    {"hand[1] = 'ore'", "use pile:add"},
    {"game:seats { hand = 1 }", "a filter cannot test 'hand'"},
};

TEST_EACH(a_mistake_is_explained_and_changes_nothing, HM_COUNT(MISTAKES)) {
    HmGame *game = play_with(TRY, MISTAKES[_i][0]);
    uint64_t before = test_hash(game);
    ck_assert(!test_order(game, 1, "try"));
    ASSERT_CONTAINS(test_error.message, MISTAKES[_i][1]);
    ck_assert_uint_eq(test_hash(game), before);
}

static const char *const BAD_DECLARATIONS[][2] = {
    {"rules.cell_field 'heap' { type = 'pile' }", "a game field or a player field"},
    {"rules.game_field 'heap' { type = 'pile', choices = { 'a,b' } }", "cannot be a card"},
    {"rules.order 'x' { args = { hm.arg.bundle { pile = 'hnd' } } }", "did you mean 'hand'"},
    {"rules.order 'x' { args = { hm.arg.bundle { choices = GOODS } } }", "needs a `pile` or a `max`"},
    {"rules.order 'x' { args = { hm.arg.choice { pile = 'hand', choices = { 'gold' } } } }", "no card 'gold'"},
};

TEST_EACH(a_bad_declaration_is_refused, HM_COUNT(BAD_DECLARATIONS)) {
    char source[2048];
    snprintf(source, sizeof source, "%s%s", RULES, BAD_DECLARATIONS[_i][0]);
    ck_assert_ptr_null(test_load(source, NULL));
    ASSERT_CONTAINS(test_error.message, BAD_DECLARATIONS[_i][1]);
}

static uint64_t view_hash(HmGame *game, int seat) { return hm_state_hash(hm_game_draft(game, seat, &test_error)); }

TEST(others_see_only_the_size) {
    HmGame *game = test_play(RULES), *other = test_play(RULES);
    ck_assert_str_eq(test_state(game, 1, "players.0.hand"), "['wood','wood','ore']");
    ck_assert_str_eq(test_state(game, 2, "players.0.hand"), "[null,null,null]");
    ck_assert_str_eq(test_state(game, 1, "game"), "{'deck':[null,null,null],'queue':[7,-2]}");
    ASSERT_OK(test_order(game, 1, "swap wood:2 wool") && test_order(other, 1, "swap wood,ore ore"));
    ck_assert_uint_eq(view_hash(game, 2), view_hash(other, 2));
    ck_assert_uint_ne(view_hash(game, 1), view_hash(other, 1));
}

TEST(only_a_public_order_is_heard_by_all) {
    HmGame *game = test_play(RULES);
    ASSERT_OK(test_order(game, 1, "play ore") && test_order(game, 1, "swap wood nothing"));
    ASSERT_CONTAINS(test_heard(game, 1), "Player 1: play ore|Player 1: swap wood nothing");
    ASSERT_CONTAINS(test_heard(game, HM_PUBLIC), "Player 1: play ore");
    ck_assert_ptr_null(strstr(test_heard(game, 2), "swap"));
}

TEST(spending_can_be_undone_but_not_looking) {
    HmGame *game = play_with(TRY, "game.players.hand[2]:count 'ore'");
    uint64_t before = test_hash(game);
    ASSERT_OK(test_order(game, 1, "swap wood:2 wool") && test_order(game, 1, "play ore"));
    ASSERT_OK(test_undo(game, 1) && test_undo(game, 1));
    ck_assert_uint_eq(test_hash(game), before);
    ASSERT_OK(test_order(game, 1, "try"));
    ck_assert(!test_undo(game, 1));
    ASSERT_OK(test_order(game, 1, "draw"));
    ck_assert(!test_undo(game, 1));
}

#define DEMAND                                                                                                         \
    RULES "rules.phase 'yield' { mode = 'decision' }\n"                                                                \
          "rules.order 'yield' { phase = 'yield', args = { hm.arg.choice { pile = 'hand', choices = { 'ore' } } } }\n" \
          "rules.order 'demand' { args = { hm.arg.player {} },\n"                                                      \
          "  apply = function(game, _, seat) game:ask(seat, 'yield') end }\n"

TEST(a_question_that_could_lapse_for_want_of_a_card_cannot_be_undone) {
    HmGame *game = test_play(DEMAND);
    ASSERT_OK(test_order(game, 1, "demand 1") && test_undo(game, 1) && test_order(game, 1, "demand 2"));
    ck_assert_str_eq(test_state(game, 1, "to_act"), "[1]"); /* so seat 2 has no ore */
    ASSERT_FAILS(test_undo(game, 1), "reveals something");
    game = test_play(DEMAND "rules.order 'refuse' { phase = 'yield' }");
    ASSERT_OK(test_order(game, 1, "demand 2") && test_undo(game, 1));
}

TEST(a_decision_with_no_prompt_names_its_answers) {
    HmGame *game = test_play(DEMAND "rules.order 'refuse' { phase = 'yield' }; rules.order 'beg' { phase = 'yield' }");
    HmText prompt = {0};
    ASSERT_OK(test_order(game, 1, "demand 2") &&
              hm_look_prompt(hm_game_draft(game, 2, &test_error), &prompt, &test_error));
    ck_assert_str_eq(hm_text_string(&prompt), "Your answer: Yield, Refuse or Beg");
    hm_text_free(&prompt);
}

TEST(a_bot_plays_the_same_whatever_the_cards_that_it_cannot_see) {
    HmRules *rules = test_load(RULES "rules.order 'bet' { args = { hm.arg.choice { choices = GOODS } },\n"
                                     "  apply = function(game, seat, card)\n"
                                     "    game:win(game.vars.deck[1] == card and seat or 3 - seat) end }\n"
                                     "rules.order.remove 'draw'; rules.order.remove 'swap'; rules.order.remove 'play'\n"
                                     "rules.phase.change 'play' { check_end = function() return 'bet' end }",
                               NULL);
    const char *const decks[] = {"{'game':{'deck':'ore,wool'}}", "{'game':{'deck':'wool,ore'}}"};
    for (uint64_t seed = 0; seed < 4; seed++) {
        HmBotPlan plans[2];
        for (int i = 0; i < 2; i++)
            ASSERT_OK(hm_bot_plan(test_start(rules, 2, NULL, decks[i]), &(HmBotTask){HM_BOT_NORMAL, 1, .seed = seed},
                                  &plans[i], &test_error));
        ASSERT_CONTAINS(hm_text_string(&plans[0].orders), "bet");
        ck_assert_str_eq(hm_text_string(&plans[0].orders), hm_text_string(&plans[1].orders));
        for (int i = 0; i < 2; i++) hm_text_free(&plans[i].orders);
    }
}

TEST(arguments_come_from_the_pile) {
    HmGame *game = test_play(RULES "rules.order 'pair' { args = { hm.arg.choice { pile = 'hand' },\n"
                                   "  hm.arg.bundle { pile = 'hand', min = 2 } } }");
    ck_assert_str_eq(test_legal(game, 1, "play"), "wood ore");
    ck_assert_str_eq(test_legal(game, 1, "swap"), "ore wood wood,ore wood:2 wood:2,ore");
    ck_assert_str_eq(test_legal(game, 1, "swap ore"), "nothing ore wool wood");
    ck_assert_str_eq(test_legal(game, 1, "pair wood"), "wood,ore");
    static const char *const refused[][2] = {
        {"play wool", "you have no wool"},
        {"swap ore:2 wool", "you have only 1 ore, not 2"},
        {"swap nothing wool", "'give' takes at least 1 card"},
        {"swap ore wool,wool", "'want' takes at most 1 card, not 2"},
        {"swap wod ore", "did you mean 'wood'"},
        {"swap wood:x ore", "with a whole number, not 'x'"},
        {"swap wood:251 ore", "past the limit of 250"},
    };
    for (int i = 0; i < HM_COUNT(refused); i++) {
        ck_assert(!test_order(game, 1, refused[i][0]));
        ASSERT_CONTAINS(test_error.message, refused[i][1]);
    }
    ASSERT_OK(test_order(game, 1, "SWAP Ore,WOOD,wood wool:1"));
    ASSERT_CONTAINS(test_heard(game, 1), "swap wood:2,ore wool");
}

TEST(every_bundle_up_to_the_limit_has_a_number_of_its_own) {
    static const int limits[][2] = {{1, 250}, {4, 250}, {5, 188}, {10, 33}, {20, 14}, {64, 7}};
    HmRandom random = {1};
    for (int i = 0; i < HM_COUNT(limits); i++) {
        HmArg arg = {.name = "any", .choices.count = limits[i][0]};
        ck_assert_int_eq(hm_bundle_limit(&arg), limits[i][1]);
        for (int size = 0; size <= limits[i][1]; size++) {
            HmBundle made = {0}, read;
            while (made.size < size)
                ASSERT_OK(hm_bundle_add(&arg, &made, hm_random_below(&random, arg.choices.count), 1, &test_error));
            ck_assert(hm_bundle_exists(&arg, hm_bundle_value(&arg, &made)));
            hm_bundle_of(&arg, hm_bundle_value(&arg, &made), &read);
            ck_assert_mem_eq(&read, &made, sizeof made);
        }
        ck_assert(!hm_bundle_exists(&arg, INT32_MAX) && !hm_bundle_exists(&arg, -1));
    }
}

TEST(a_sampled_bundle_is_legal_and_any_can_come) {
    HmGame *game = test_play(RULES);
    HmRandom random = {1};
    HmInts seen = {0};
    for (int i = 0; i < 600; i++) {
        HmOrder order;
        bool found;
        hm_order_start(&order, hm_rules_order(hm_game_state(game)->rules, "swap", NULL), 1);
        ASSERT_OK(hm_sample_order(game, &random, &order, &found, &test_error) && found);
        ASSERT_OK(hm_legal_explain(game, &order, &test_error));
        hm_ints_push(&seen, order.values[0] * 100 + order.values[1]);
    }
    hm_ints_sort_unique(&seen);
    ck_assert_int_eq(seen.count, 5 * 4);
    hm_ints_free(&seen);
}

/* The hash of the state once it has been through a snapshot; or 0. */
static uint64_t hash_under(const char *source, const HmState *state) {
    json_t *snapshot = hm_snapshot_take(state, &test_error);
    HmGame *game = hm_snapshot_restore(test_load(source, NULL), snapshot, NULL, &test_error);
    uint64_t hash = game ? test_hash(game) : 0;
    hm_game_free(game);
    json_decref(snapshot);
    return hash;
}

TEST(a_snapshot_keeps_cards_by_name) {
    HmGame *game = test_play(RULES);
    ck_assert_uint_eq(hash_under(PILES("'gold', 'ore', 'wool', 'wood'"), hm_game_state(game)), test_hash(game));
    ck_assert_uint_eq(hash_under(RULES, hm_game_draft(game, 2, &test_error)), view_hash(game, 2));
    ck_assert_uint_eq(hash_under(PILES("'wood', 'wool'"), hm_game_state(game)), 0);
    ASSERT_CONTAINS(test_error.message, "'ore' is in use");
}

TEST(a_position_takes_a_list_counts_or_a_word) {
    HmGame *game = test_start(test_load(RULES, NULL), 2, NULL,
                              "{'board': {'cols': 2, 'rows': 2}, 'game': {'deck': ['Ore', 'wood'], 'queue': '4:2,1'},"
                              " 'players': [{'hand': {'wool': 2}}, {'hand': 'ore, wood:2'}]}");
    ASSERT_OK(game);
    ck_assert_str_eq(test_state(game, HM_REFEREE, "game"), "{'deck':['ore','wood'],'queue':[4,4,1]}");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "players.0.hand"), "['wool','wool']");
    ck_assert_str_eq(test_state(game, HM_REFEREE, "players.1.hand"), "['ore','wood','wood']");
}

TEST(a_sealed_bundle_waits_and_is_planned) {
    HmGame *game = test_play(RULES "rules.phase.change 'play' { mode = 'sealed' }\n"
                                   "rules.order.change 'swap' { plan = rules.order.get('swap').apply }");
    ASSERT_OK(test_order(game, 1, "swap wood:2 wool"));
    ck_assert_str_eq(test_legal(game, 1, "play"), "wool ore");
    ASSERT_OK(test_end(game, 1) && test_end(game, 2));
    ck_assert_str_eq(test_state(game, 1, "players.0.hand"), "['ore','wool']");
}

/* The four unseen cards are two of wool, one of ore and one of wood, so any other guess loses. */
TEST(a_bot_deals_just_the_cards_that_it_has_not_seen) {
    HmGame *game =
        test_play(RULES "for _, name in ipairs { 'draw', 'play', 'swap' } do rules.order.remove(name) end\n"
                        "rules.order 'bet' { args = { hm.arg.bundle { choices = GOODS, min = 4, max = 4 } },\n"
                        "  apply = function(game, seat, bet) game.vars.deck:add(game.players.hand[2])\n"
                        "    game:win(game.vars.deck:has(bet) and 1 or 2) end }\n"
                        "rules.phase.change 'play' { orders = 1 }");
    ASSERT_OK(hm_bot_play(game, &(HmBotTask){.level = HM_BOT_NORMAL, .seat = 1, .seed = 1}, NULL, &test_error));
    ASSERT_CONTAINS(test_heard(game, 1), "bet wood,wool:2,ore");
}

TEST(a_guess_has_the_card_that_the_rules_take_from_it) {
    HmGame *game = play_with(TRY, "game.players.hand[2]:move(hand, 'wool')");
    HmState *guess = hm_view_new(hm_game_state(game), 1, &test_error);
    hm_view_assume(guess, 0);
    HmGame *guessed = hm_game_new(guess, &test_error);
    ck_assert_str_eq(test_state(guessed, HM_REFEREE, "players.1.hand"), "['wood']");
    ASSERT_OK(test_order(guessed, 1, "try"));
    ck_assert_str_eq(test_state(guessed, HM_REFEREE, "players.0.hand"), "['wood','wood','ore','wool']");
    ck_assert_str_eq(test_state(guessed, HM_REFEREE, "players.1.hand"), "[]");
    hm_game_free(guessed);
}
