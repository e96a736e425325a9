/* Suggestions that are tables, and not text. */
#include <stdio.h>

#include "hexmoot/bot.h"
#include "private/rules.h"
#include "support/play.h"

static const char RULES[] = TEST_BOARD(4, 4) //
    "rules.kind 'scout' {}\n"
    "rules.on('setup', function(game) game:add_unit { kind = 'scout', owner = 1, at = game:hex('B2') } end)\n"
    "rules.phase 'play' { mode = 'sealed' }\n"
    "local function nothing() end\n"
    "rules.order 'march' { args = { hm.arg.unit { owner = hm.OWN }, hm.arg.path {} }, apply = nothing }\n"
    "rules.order 'give' { apply = nothing, args = { hm.arg.player {}, hm.arg.choice { choices = { 'ore', 'wool' } },\n"
    "  hm.arg.number { name = 'amount', min = 1, max = 9, optional = true } } }\n"
    "rules.hook('suggest', function(game, seat)\n"
    "  local unit = game:units()[1]\n"
    "  local B3, C3 = game:hex('B3'), game:hex('C3')\n"
    "  return seat == 1 and { %s, 'end' } end)\n";

static HmError warning;

static void hear(void *listener, const HmError *heard) {
    (void)listener;
    warning = *heard;
}

static const char *plan_from(const char *suggestions) {
    static char text[2048];
    snprintf(text, sizeof text, RULES, suggestions);
    HmGame *game = test_play(text);
    hm_private_rules(hm_game_state(game)->rules)->warn = hear;
    HmBotPlan plan;
    ASSERT_OK(hm_bot_plan(game, &(HmBotTask){.level = HM_BOT_EASY, .seat = 1}, &plan, &test_error));
    snprintf(text, sizeof text, "%s", hm_text_string(&plan.orders));
    hm_text_free(&plan.orders);
    return text;
}

TEST(tables_and_texts_are_played_in_their_order_less_the_illegal) {
    ck_assert_str_eq(plan_from("{ 'march', unit, { B3, C3 } }, 'give 2 ore 1\\ngive 2 ore 2', { 'give', 2, 'ore', 10 },"
                               "'', { 'give', 2, 'wool', 3 }, { 'march', unit, {} }, { 'give', 2, 'wool' }"),
                     "march B2 B3 C3\ngive 2 ore 1\ngive 2 ore 2\ngive 2 wool 3\ngive 2 wool\n");
    ck_assert_str_eq(warning.message, "");
}

static const char *const FAULTS[][2] = {
    {"{ 'marhc', unit }", "did you mean 'march'"},
    {"{ unit, B3 }", "an order's name"},
    {"{ 'march', unit }", "lacks its 'path'"},
    {"{ 'march', unit, B3 }", "must be a list"},
    {"{ 'march', unit, { 99 } }", "99"},
    {"{ 'give', 2, 'silk' }", "silk"},
    {"{ 'give', 2, 'ore', 1, 1 }", "it takes 3"},
    {"{ 'march', unit, (function() local p = {} for i = 1, 70000 do p[i] = B3 end return p end)() }", "past the limit"},
};

TEST_EACH(a_table_that_is_no_order_is_reported, HM_COUNT(FAULTS)) {
    plan_from(FAULTS[_i][0]);
    ASSERT_CONTAINS(warning.message, FAULTS[_i][1]);
}
