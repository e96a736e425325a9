#include <stdlib.h>
#include <string.h>

#include "private/rules.h"
#include "support/play.h"

/* Its shortlist has B1, which the check refuses; and wrongly lacks D1, by which a test can tell that it was used. */
#define DIGGING                                                                                                        \
    TEST_BOARD(4, 1)                                                                                                   \
    "rules.phase 'play' { mode = 'in_turn' }\n"                                                                        \
    "rules.order 'dig' { args = { hm.arg.hex { exact = true,\n"                                                        \
    "  values = function() return { 0, 2, 3 } end, shortlist = function() return { 0, 1, 2 } end,\n"                   \
    "  check = function(_, _, hex) return hex == 1 and 'rock' end } } }\n"

enum { DRAWS = 600 };

static void count_draws(HmGame *game, int counts[4]) {
    HmRandom random = {1};
    for (int i = 0; i < DRAWS; i++) {
        HmOrder order;
        bool found;
        hm_order_start(&order, 0, 1);
        ASSERT_OK(hm_sample_order(game, &random, &order, &found, &test_error) && found);
        counts[order.values[0]]++;
    }
}

TEST(sampling_is_even_among_those_of_the_shortlist_that_pass_the_check) {
    HmGame *game = test_play(DIGGING);
    int counts[4] = {0};
    count_draws(game, counts);
    ck_assert_int_eq(counts[0] + counts[2], DRAWS);
    ck_assert_int_lt(abs(counts[0] - counts[2]), DRAWS / 6);
    ck_assert_str_eq(test_legal(game, 1, "dig"), "A1 C1 D1");
    ASSERT_OK(test_order(game, 1, "dig D1"));
}

static const char *const ALTERATIONS[] = {
    "hm.rules.order.wrap('dig', 'check', function(original, ...) return original(...) end)",
    "hm.rules.order.get('dig').args[1].check = function(_, _, hex) return hex == 1 and 'stone' end",
    "hm.rules.order.get('dig').args[1].owner = hm.NOBODY",
    "hm.rules.order.get('dig').check = function() end",
    "table.insert(hm.rules.order.entries()[1].args, hm.arg.number { min = 1, max = 1 })",
    "hm.rules.order.change 'dig' { args = { hm.rules.order.get('dig').args[1] } }",
};

TEST_EACH(a_shortlist_is_ignored_once_a_mod_alters_the_order, HM_COUNT(ALTERATIONS)) {
    int counts[4] = {0};
    count_draws(test_start(test_load(DIGGING, ALTERATIONS[_i]), 2, NULL, NULL), counts);
    ck_assert_int_gt(counts[3], 0);
}

TEST(a_mod_that_only_reads_an_entry_has_not_altered_it) {
    const char *mod = "local orders = hm.rules.order; assert(orders.get('dig').args[1].exact)\n"
                      "hm.rules.when_loaded(function() assert(not orders.is_modded 'dig') end)";
    int counts[4] = {0};
    count_draws(test_start(test_load(DIGGING, mod), 2, NULL, NULL), counts);
    ck_assert_int_eq(counts[3], 0);
}

TEST(a_mod_that_assigns_to_an_entry_has_altered_it) {
    ASSERT_OK(test_load(DIGGING "rules.when_loaded(function() assert(rules.order.is_modded 'dig') end)",
                        "hm.rules.order.get('dig').args[1].exact = nil"));
}

TEST(an_order_with_an_empty_shortlist_is_impossible_without_a_check) {
    HmGame *game = test_play(TEST_BOARD(4, 1) "rules.phase 'play' { mode = 'in_turn' }\n"
                                              "rules.order 'bid' { args = { hm.arg.number {\n"
                                              "  shortlist = function() return {} end, check = error } } }\n");
    ck_assert_str_eq(test_legal(game, 1, ""), "");
}

TEST(a_repeated_argument_has_no_shortlist) {
    ASSERT_FAILS(
        test_load("hm.rules.order 'dig' { args = { hm.arg.hex { repeated = true, shortlist = print } } }", NULL),
        "narrow its `values`");
}

/* The bundled games' own, with and without mods that change what they rest on. */
static const struct {
    const char *ruleset, *settings, *mod;
} GAMES[] = {
    {"hexland", "{'storm_every': 1}", ""},
    {"hexland", "{'mark_targets': false, 'income': 4}", ""},
    {"hexland", NULL, "hm.rules.formula.wrap('falloff', function(original, ...) return original(...) // 3 end)"},
    {"hexland", NULL,
     "hm.rules.formula.wrap('price', function(original, game, seat, order, hex, points)\n"
     "  return original(game, seat, order, hex, points) // (hex % 3 + 1) end)"},
    {"powerdisk", "{'start_distance': 6, 'enemy_radius': 1, 'income': 150}", ""},
    {"powerdisk", "{'start_distance': 9, 'enemy_radius': 1}",
     "hm.rules.formula.wrap('range', function(original, ...) return original(...) + 9 end)"},
    {"powerdisk", "{'start_distance': 9, 'enemy_radius': 1}",
     "hm.rules.formula.wrap('stat', function(original, ...) return original(...) * 4 end)\n"
     "hm.rules.formula.wrap('price', function(original, ...) return original(...) // 2 end)"},
};

enum { STEPS = 160 };

typedef struct {
    HmGame *game;
    HmHook shortlists[HM_MAX_ORDER_KINDS][HM_MAX_ARGS]; /* taken out of the rules, which then tell the truth */
    int compared;
} Trial;

static void check_shortlist(Trial *trial, const HmOrder *order, const HmLegal *legal) {
    HmState *draft = hm_game_draft(trial->game, order->seat, &test_error);
    const HmRules *rules = draft->rules;
    HmCall call = {trial->shortlists[order->kind][order->count], .state = draft, .seat = order->seat, .order = order};
    HmInts listed = {0};
    if (!call.hook) return;
    ASSERT_OK(rules->script->values(rules->script_self, &call, legal->arg, &listed, &test_error));
    for (int i = 0; i < legal->values.count; i++, trial->compared++)
        if (!hm_ints_contain(&listed, legal->values.items[i]))
            ck_abort_msg("%s.%s lacks %d", rules->orders[order->kind].name, legal->arg->name, legal->values.items[i]);
    int count = listed.count;
    hm_ints_sort_unique(&listed);
    ck_assert_int_eq(listed.count, count);
    hm_ints_free(&listed);
}

/* Follows one way through an order of that kind. */
static void check_kind(Trial *trial, int kind, int seat, HmRandom *random) {
    HmOrder order;
    HmLegal legal = {0};
    hm_order_start(&order, kind, seat);
    for (;;) {
        ASSERT_OK(hm_legal_next(trial->game, &order, &legal, &test_error));
        if (!legal.arg || legal.arg->type == HM_ARG_NUMBER) break;
        check_shortlist(trial, &order, &legal);
        order.values[order.count++] = legal.values.items[hm_random_below(random, legal.values.count)];
    }
    hm_ints_free(&legal.values);
}

/* A sampled order is judged in full as it is given, so no shortlist lets through what `values` would not. */
TEST_EACH(a_bundled_shortlist_has_every_value_that_leads_to_an_order, HM_COUNT(GAMES)) {
    HmRules *rules = test_load_modded(GAMES[_i].ruleset, GAMES[_i].mod);
    Trial trial = {.game = test_start(rules, 2, GAMES[_i].settings, NULL)};
    HmPrivateRules *own = hm_private_rules(rules);
    HmRandom random = {(uint64_t)_i};
    memcpy(trial.shortlists, own->shortlists, sizeof trial.shortlists);
    for (int step = 0; step < STEPS && hm_to_act(hm_game_state(trial.game)); step++) {
        int seat = __builtin_ctz(hm_to_act(hm_game_state(trial.game)));
        memset(own->shortlists, 0, sizeof own->shortlists);
        for (int kind = 0; kind < rules->order_count; kind++) check_kind(&trial, kind, seat, &random);
        memcpy(own->shortlists, trial.shortlists, sizeof trial.shortlists);
        HmOrder order;
        HmPick pick;
        ASSERT_OK(hm_sample_step(trial.game, &random, seat, &order, &pick, &test_error));
        ASSERT_OK(pick == HM_PICK_ORDER ? hm_game_submit(trial.game, &order, &test_error) : test_end(trial.game, seat));
    }
    ck_assert_int_gt(trial.compared, STEPS);
}
