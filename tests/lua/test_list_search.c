/* Repeated arguments whose order accepts only a few lists. */
#include <stdio.h>

#include "private/rules.h"
#include "support/play.h"

/* Exactly `n` values, and of each no more than `most` gives. */
static HmGame *start(const char *arg, int n, const char *most) {
    char source[2048];
    snprintf(source, sizeof source,
             TEST_BOARD(12, 12) "rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
                                "rules.order 'pick' { args = { hm.arg.%s }, apply = function() end,\n"
                                "  check = function(game, seat, list)\n"
                                "    if #list ~= %d then return 'wrong number' end\n"
                                "    local counts = {}\n"
                                "    for _, v in ipairs(list) do\n"
                                "      counts[v] = (counts[v] or 0) + 1\n"
                                "      if counts[v] > (%s) then return 'too many' end\n"
                                "    end\n"
                                "  end }\n",
             arg, n, most);
    return test_play(source);
}

#define CARDS "choice { name = 'cards', choices = { 'a', 'b', 'c', 'd', 'e' }, repeated = true }"

static const struct {
    const char *arg;
    int n;
    const char *most;
} CASES[] = {
    {CARDS, 4, "({ b = 3, e = 5 })[v] or 0"},
    {CARDS, 8, "v == 'e' and 8 or 0"},
    {CARDS, 15, "6"},
    {CARDS, 40, "40"},
    {"hex { repeated = true }", 7, "1"},
    {"number { min = 1, max = 50, repeated = true }", 3, "v > 30 and 1 or 0"},
    {"player { repeated = true }", 2, "1"},
};

TEST_EACH(a_random_player_finds_exactly_so_many, HM_COUNT(CASES)) {
    HmGame *game = start(CASES[_i].arg, CASES[_i].n, CASES[_i].most);
    HmRandom random = {1};
    for (int go = 0; go < 4; go++) {
        HmOrder order;
        HmPick pick;
        ASSERT_OK(hm_sample_step(game, &random, 1 + go % 2, &order, &pick, &test_error));
        ck_assert_int_eq(pick, HM_PICK_ORDER);
        ck_assert_int_eq(order.count, CASES[_i].n);
        ASSERT_OK(hm_game_submit(game, &order, &test_error));
    }
    ASSERT_FAILS(test_end(game, 1), "give an order first");
}

TEST(just_the_values_that_lead_on_are_offered) {
    HmGame *game = start(CARDS, 4, "({ b = 3, e = 1 })[v] or 0");
    ck_assert_str_eq(test_legal(game, 1, "pick"), "b e");
    ck_assert_str_eq(test_legal(game, 1, "pick e b"), "b");
    ck_assert_str_eq(test_legal(game, 1, "pick b e b b"), ".");
}

TEST(every_other_hex_is_offered_for_a_set_of_different_ones) {
    HmGame *game = start("hex { repeated = true }", 7, "1");
    HmOrder order;
    HmLegal legal = {0};
    ASSERT_OK(hm_game_parse(game, 1, "pick A1 C3", &order, &test_error));
    ASSERT_OK(hm_legal_next(game, &order, &legal, &test_error));
    ck_assert_int_eq(legal.values.count, 12 * 12 - 2);
    hm_ints_free(&legal.values);
}

static void hear(void *heard, const HmError *warning) { hm_text_format(heard, "%s\n", warning->message); }

TEST(a_search_that_gives_up_advises_the_author_once) {
    HmGame *game = start(CARDS, 4, "0");
    HmText heard = {0};
    HmPrivateRules *rules = hm_private_rules(hm_game_state(game)->rules);
    rules->warn = hear;
    rules->warn_listener = &heard;
    ck_assert_str_eq(test_legal(game, 1, ""), "");
    ASSERT_OK(test_end(game, 1));
    ASSERT_CONTAINS(hm_text_string(&heard), "a list of 'cards' that order 'pick' accepts gave up");
    ck_assert_str_eq(strchr(hm_text_string(&heard), '\n'), "\n");
    hm_text_free(&heard);
}

/* What `legal` says of an order with that check, under a short time limit. */
static const char *time_out_of(const char *check) {
    char source[1024];
    snprintf(source, sizeof source,
             TEST_BOARD(2, 2) "rules.phase 'play' { mode = 'in_turn' }\n"
                              "rules.order 'pick' { args = { hm.arg." CARDS " }, apply = function() end,\n"
                              "  check = function(_, _, list) %s return 'no' end }",
             check);
    HmRules *rules = hm_lua_load(&(HmLuaOptions){.time_limit = 0.2}, test_load(source, NULL)->packages, &test_error);
    HmGame *game = hm_game_start(rules, &(HmSetup){.players = 2}, NULL, &test_error);
    uint64_t kinds;
    ck_assert(!hm_legal_kinds(game, 1, &kinds, &test_error));
    hm_game_free(game);
    hm_rules_free(rules);
    return test_error.message;
}

TEST(a_slow_search_is_told_from_an_endless_loop) {
    ASSERT_CONTAINS(time_out_of("for _ = 1, 2e5 do end"), "accepts needs more than the scripts' time limit");
    ASSERT_CONTAINS(time_out_of("while #list == 3 do end"), "endless loop");
}
