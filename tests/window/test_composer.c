/* The general control, on a ruleset with an argument of every type. */
#include "draw/value_hex.h"
#include "window/controls/composer.h"
#include "window/table.h"

static Table *table;
static Composer composer;

static void begin(void) {
    table = skirmish_table();
    composer.controller = &table->controller;
}

static bool click(const char *name) { return composer_click(&composer, table_hex(table, name)); }
static bool is_target(const char *name) { return sorted_has(&composer.targets, table_hex(table, name)); }

static void choose(const char *kind) {
    composer_choose_kind(&composer, hm_rules_order(hm_match_rules(table->match), kind, NULL));
}

/* Each as the order that it would make, joined by "; ". */
static const char *options(void) {
    hm_text_clear(&table->text);
    for (int option = 0; option < composer_option_count(&composer); option++) {
        HmOrder order;
        composer_option_order(&composer, option, &order);
        if (option > 0) hm_text_add(&table->text, "; ");
        hm_order_format(controller_view(&table->controller), &order, &table->text);
    }
    return hm_text_string(&table->text);
}

static const char *last_order(void) {
    const char *text = "";
    int cursor = 0;
    for (const HmEvent *event; (event = hm_player_next_event(table->controller.player, &cursor));)
        if (strcmp(event->kind, "order") == 0) text = strstr(event->text, ": ") + 2;
    return text;
}

static void assert_given(const char *text) {
    ck_assert_int_eq(composer.stage, COMPOSE_IDLE);
    ck_assert_str_eq(last_order(), text);
}

TEST(a_second_click_picks_among_the_orders_that_the_first_began) {
    begin();
    click("C3");
    ck_assert_str_eq(options(), "move cy; disband cy");
    ck_assert(is_target("C5") && !is_target("C6") && !is_target("C2"));
    click("C5");
    assert_given("move cy C5");
}

TEST(a_stack_asks_which_unit) {
    begin();
    click("B2");
    click("A2");
    ck_assert_str_eq(options(), "move ann A2; move bob A2");
    composer_pick(&composer, 1);
    assert_given("move bob A2");
}

TEST(a_repeated_argument_waits_to_be_confirmed) {
    begin();
    click("C2");
    ck_assert(!composer_can_confirm(&composer));
    click("C3");
    click("B2");
    ck_assert_str_eq(options(), "attack C2 cy ann; attack C2 cy bob");
    composer_pick(&composer, 1);
    ck_assert_str_eq(last_order(), "");
    composer_confirm(&composer);
    assert_given("attack C2 cy bob");
}

TEST(a_choice_is_picked_from_a_list_and_can_be_taken_back) {
    begin();
    choose("recruit");
    ck_assert_str_eq(options(), "recruit troop; recruit tank");
    composer_pick(&composer, 0);
    composer_back(&composer);
    composer_pick(&composer, 1);
    click("A1");
    assert_given("recruit tank A1");
}

TEST(a_click_that_is_not_legal_gives_the_reason_and_keeps_the_order) {
    begin();
    choose("attack");
    ck_assert(!click("D4"));
    ck_assert(table->controller.has_trouble);
    ASSERT_CONTAINS(table->controller.trouble.message, "there is no enemy at D4");
    ck_assert(is_target("C2"));
}

TEST(an_optional_number_starts_at_its_default) {
    begin();
    click("A1");
    ck_assert_int_eq(composer.number, 3);
    composer_set_number(&composer, 99);
    composer_confirm(&composer);
    assert_given("fortify A1 10");
}

TEST(a_number_skips_the_values_that_are_not_legal) {
    begin();
    choose("pay");
    composer_pick(&composer, 0);
    composer_set_number(&composer, 4);
    ck_assert_int_eq(composer.number, 8);
    composer_set_number(&composer, 7);
    ck_assert_int_eq(composer.number, 3);
    composer_confirm(&composer);
    assert_given("pay 2 3");
}

TEST(an_order_without_arguments_is_given_at_once_unless_it_asks_to_be_confirmed) {
    begin();
    choose("rest");
    assert_given("rest");
    choose("burn");
    ck_assert_str_eq(last_order(), "rest");
    composer_confirm(&composer);
    assert_given("burn");
}

TEST(a_number_with_one_legal_value_is_not_asked_for_unless_it_can_be_left_out) {
    begin();
    choose("bribe");
    composer_pick(&composer, 0);
    assert_given("bribe 2 4");
    choose("tip");
    composer_pick(&composer, 0);
    ck_assert(composer_wants_number(&composer));
}

TEST(resigning_has_to_be_confirmed) {
    begin();
    choose("resign");
    ck_assert_str_eq(last_order(), "");
    composer_confirm(&composer);
    assert_given("resign");
}

TEST(an_order_is_dropped_when_the_go_has_passed) {
    begin();
    click("C3");
    ASSERT_OK(hm_match_end(table->match, 1, &test_error));
    controller_sync(&table->controller);
    composer_refresh(&composer);
    assert_given("");
}

/* Three orders that start at the unit on C3, with these priorities. */
static void begin_with_priorities(int move, int face, int rest) {
    HmText script = {0};
    hm_text_format(&script,
                   "local rules, unit = hm.rules, hm.arg.unit { owner = hm.OWN }\n"
                   "rules.kind 'troop' {}\n"
                   "rules.phase 'play' { mode = 'in_turn' }\n"
                   "rules.on('setup', function(game)\n"
                   "  game:use_board(hm.board.rectangle(5, 5))\n"
                   "  game:add_unit { kind = 'troop', owner = 1, at = game:hex 'C3' }\n"
                   "end)\n"
                   "rules.order 'move' { click_priority = %d, args = { unit, hm.arg.hex { max = 1 } } }\n"
                   "rules.order 'face' { click_priority = %d, args = { unit, hm.arg.hex { max = 2 } } }\n"
                   "rules.order 'rest' { click_priority = %d, args = { unit } }\n",
                   move, face, rest);
    table = scripted_table(hm_text_string(&script));
    hm_text_free(&script);
    composer.controller = &table->controller;
}

TEST(a_click_that_fits_two_orders_of_one_priority_asks_which) {
    begin_with_priorities(0, 0, -1);
    click("C3");
    click("C2");
    ck_assert_str_eq(options(), "move C3 C2; face C3 C2");
}

TEST(a_click_means_the_order_of_the_highest_priority_that_it_fits) {
    begin_with_priorities(0, -1, -2);
    click("C3");
    ck_assert_str_eq(options(), "move C3; face C3; rest C3");
    click("C2");
    assert_given("move C3 C2");
    click("C3");
    click("C1");
    assert_given("face C3 C1");
    click("C3");
    composer_pick(&composer, 1);
    click("C2");
    assert_given("face C3 C2");
}

TEST(one_click_gives_an_order_of_one_argument_that_has_priority) {
    begin_with_priorities(0, 0, 1);
    click("C3");
    assert_given("rest C3");
    choose("move");
    click("C3");
    click("C2");
    assert_given("move C3 C2");
}
