/* What a hint says for itself. The plans are given, so that none of this depends on how bots play. */
#include "player/reasons.h"
#include "window/table.h"

static HmReasons reasons;

static void explain(Table *table, const char *orders) {
    HmBotPlan plan = {0};
    hm_text_add(&plan.orders, orders);
    int64_t version = hm_player_version(table->players[1]);
    ASSERT_OK(hm_reasons_find(table->players[1], &plan, &reasons, &test_error));
    ck_assert_int_eq(hm_player_version(table->players[1]), version);
    hm_text_free(&plan.orders);
}

#define ASSERT_SUMMARY(text) ck_assert_str_eq(hm_text_string(&reasons.summary), text)
#define ASSERT_ORDERS(text) ck_assert_str_eq(hm_text_string(&reasons.orders), text)

TEST(sealed_orders_are_told_by_what_they_add_whatever_a_rival_has_ordered) {
    Table *table = surge_table();
    for (int round = 0; round < 2; round++) {
        explain(table, "move C3 C4 C5\nmove A1 A2\n");
        ASSERT_SUMMARY("If nobody else moves, you gain 3 hexes.\nIt answers a warning: “You have plotted no march”");
        ASSERT_ORDERS("You gain 2 hexes.\nYou gain 1 hex.\n");
        ASSERT_OK(hm_match_order(table->match, 2, "move G5 F5 E5", &test_error));
    }
}

TEST(a_march_that_gains_nothing_says_what_it_brings) {
    explain(open_table("surge", "{\"phase\": \"move\", \"board\": {\"cols\": 8, \"rows\": 8}, \"cells\": {"
                                "\"C2\": {\"owner\": 1, \"strength\": 2}, \"C3\": {\"owner\": 1},"
                                "\"C6\": {\"owner\": 2, \"strength\": 1}}}"),
            "move C2 C3\n");
    ASSERT_ORDERS("Brings 2 to C3. Closes to 3 hexes from Player 2.\n");
}

TEST(a_warning_is_answered_only_if_it_goes) {
    const char *position =
        "{\"settings\": {\"size\": 3}, \"board\": {\"cols\": 3, \"rows\": 3, \"layout\": \"rhombus\"},"
        "\"cells\": {\"C1\": {\"owner\": 2}, \"A3\": {\"owner\": 2}}}";
    Table *table = open_table("connect", position);
    explain(table, "place B2\n");
    ASSERT_SUMMARY("It answers a warning: “Blue can win at B2”");
    ASSERT_CONTAINS(reasons.orders.chars, "Blue then needs 2 stones, not 1.");
    explain(table, "place A1\n");
    ck_assert_ptr_null(strstr(hm_text_string(&reasons.summary), "warning"));
}

/* Taking A1 wins if its prize, or else a die, says so. It has no looks at all. */
static Table *lottery(const char *visible, const char *wins, int prize) {
    HmText text = {0};
    hm_text_format(&text,
                   "local rules = hm.rules\n"
                   "rules.players { min = 2, max = 2 }\n"
                   "rules.cell_field 'prize' { visible = '%s' }\n"
                   "rules.phase 'play' { mode = 'in_turn' }\n"
                   "rules.order 'take' { args = { hm.arg.hex {} }, apply = function(game, seat, hex)\n"
                   "  game.cells.owner[hex] = seat\n"
                   "  if %s then game:win(seat) end end }\n",
                   visible, wins);
    test_write("lottery/mod.lua", "return { id = 'lottery', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("lottery/init.lua", text.chars);
    hm_text_clear(&text);
    hm_text_format(&text, "{\"board\": {\"cols\": 3, \"rows\": 3}, \"cells\": {\"A1\": {\"owner\": 2, \"prize\": %d}}}",
                   prize);
    Table *table = open_table(test_path("lottery"), text.chars);
    hm_text_free(&text);
    return table;
}

TEST(rules_without_looks_get_reasons) {
    Table *table = lottery("all", "game.cells.prize[hex] == 1", 1);
    explain(table, "take B2\ntake A1\n");
    ASSERT_SUMMARY("You win the game.");
    ASSERT_ORDERS("You gain 1 hex.\nYou win the game.\n");
}

TEST_EACH(a_secret_changes_no_word_and_no_win_is_promised, 2) {
    explain(lottery("referee", "game.cells.prize[hex] == 0", _i), "take A1\n");
    ASSERT_SUMMARY("As far as you know, you gain 1 hex, and Player 2 loses 1 hex.");
}

TEST(nothing_is_said_of_what_dice_decide) {
    explain(lottery("all", "game:roll() > 0", 0), "take A1\n");
    ASSERT_SUMMARY("It plays for position: no gain is certain yet.");
    ASSERT_ORDERS("\n");
}
