/* Both ways to plot, with a test for each row of the table of clicks in docs/playing.md. */
#include "window/controls/plotter.h"
#include "window/table.h"

#include "hexmoot/utf8.h"

#define AROUND_C3 "B2 C2 D2 B3 D3 C4"

static Table *table;
static Plotter plotter;

static void begin(const char *waiting_order) {
    table = surge_table();
    plotter.controller = &table->controller;
    if (waiting_order) ASSERT_OK(hm_player_submit_typed(table->controller.player, waiting_order, &test_error));
}

static HmHex next_hex(const char **names) {
    const char *word;
    size_t length = hm_next_word(names, &word);
    HmHex hex = HM_NO_HEX;
    if (length > 0)
        ASSERT_OK(hm_hex_parse(controller_view(&table->controller)->board, word, length, &hex, &test_error));
    return hex;
}

static void click(const char *names) {
    for (HmHex hex; (hex = next_hex(&names)) != HM_NO_HEX;) plotter_click(&plotter, hex);
}

static void press_and_drag(const char *names) {
    ck_assert(plotter_press(&plotter, next_hex(&names)));
    for (HmHex hex; (hex = next_hex(&names)) != HM_NO_HEX;) plotter_drag(&plotter, hex);
}

/* In reading order. */
static const char *marked(Mark mark) {
    const HmBoard *board = controller_view(&table->controller)->board;
    hm_text_clear(&table->text);
    for (HmHex hex = 0; hex < board->size; hex++)
        if (plotter_mark(&plotter, hex) == mark)
            hm_text_format(&table->text, "%s%s", table->text.length ? " " : "", hm_hex_name(board, hex).text);
    return hm_text_string(&table->text);
}

static void assert_done(const char *waiting) {
    ck_assert_int_eq(plotter.stage, PLOT_IDLE);
    ck_assert_str_eq(table_waiting(table), waiting);
}

TEST(a_click_on_an_own_hex_selects_it_and_shows_its_steps) {
    begin(NULL);
    click("C3");
    ck_assert_str_eq(marked(MARK_SELECTED), "C3");
    ck_assert_str_eq(marked(MARK_STEP), AROUND_C3);
    ck_assert_str_eq(marked(MARK_BEYOND), "");
}

TEST(only_an_own_hex_with_strength_can_be_selected) {
    begin(NULL);
    const char *others = "G5 A6 E1";
    for (HmHex hex; (hex = next_hex(&others)) != HM_NO_HEX;) {
        ck_assert(!plotter_click(&plotter, hex));
        ck_assert(!plotter_press(&plotter, hex));
    }
    ck_assert(!plotter_click(&plotter, HM_NO_HEX));
}

TEST(a_click_on_a_highlighted_hex_is_tentative) {
    begin(NULL);
    click("C3 C4");
    ck_assert_int_eq(plotter.tentative, table_hex(table, "C4"));
    ck_assert_int_eq(plotter.order.count, 1);
    ck_assert_str_eq(marked(MARK_STEP), AROUND_C3);
}

TEST(a_second_click_confirms_the_step_and_shows_further_ones) {
    begin(NULL);
    click("C3 C4 C4");
    ck_assert_int_eq(plotter.tentative, HM_NO_HEX);
    ck_assert_int_eq(plotter_end(&plotter), table_hex(table, "C4"));
    ck_assert_str_eq(marked(MARK_STEP), "B3 D3 B4 D4 C5");
}

TEST(with_no_steps_left_the_move_is_done) {
    begin(NULL);
    click("C3 C4 C4 C5 C5 D5 D5");
    assert_done("move C3 C4 C5 D5");
    HmInts grey = {0};
    plotted_origins(controller_view(&table->controller), &grey);
    ck_assert(grey.count == 1 && grey.items[0] == table_hex(table, "C3"));
    hm_ints_free(&grey);
}

TEST(a_click_on_the_last_confirmed_hex_ends_the_move_early) {
    begin(NULL);
    click("C3 C4 C4 C4");
    assert_done("move C3 C4");
}

TEST(a_path_with_steps_to_spare_goes_on_from_its_end) {
    begin("move C3 C4");
    click("C3");
    ck_assert_str_eq(marked(MARK_STEP), "B3 D3 B4 D4 C5");
    click("C5 C5 C5");
    assert_done("move C3 C4 C5");
}

TEST(the_origin_of_a_full_path_turns_yellow) {
    begin("move C3 C4 C5 D5");
    click("C3");
    ck_assert_str_eq(marked(MARK_SELECTED), "C3");
    ck_assert_str_eq(marked(MARK_STEP), "");
}

TEST(the_origin_again_turns_a_full_path_green) {
    begin("move C3 C4 C5 D5");
    click("C3 C3");
    ck_assert_str_eq(marked(MARK_STEP), "C4 C5 D5");
}

TEST(the_origin_of_a_reopened_path_means_edit_even_where_it_is_a_legal_step) {
    begin("move C3 C4");
    click("C3 C3");
    ck_assert_int_eq(plotter.tentative, HM_NO_HEX);
    ck_assert_str_eq(marked(MARK_STEP), "C4");
}

TEST(a_new_path_may_step_back_onto_its_origin) {
    begin(NULL);
    click("C3 C4 C4 C3 C3 C3");
    assert_done("move C3 C4 C3");
}

TEST(a_click_on_a_green_path_cuts_it_and_plotting_goes_on) {
    begin("move C3 C4 C5 D5");
    click("C3 C3 C4");
    ck_assert_str_eq(marked(MARK_STEP), "B3 D3 B4 D4 C5");
    click("B4 B4 B4");
    assert_done("move C3 C4 B4");
}

TEST(a_click_on_the_origin_of_a_green_path_erases_it) {
    begin("move C3 C4 C5 D5");
    click("C3 C3 C3");
    assert_done("");
}

TEST_EACH(escape_or_a_click_elsewhere_drops_only_the_tentative_arrow, 3) {
    begin(NULL);
    click("C3 C4 C4 C5");
    if (_i == 0) ck_assert(plotter_escape(&plotter));
    if (_i > 0) click(_i == 1 ? "H1" : "A1");
    ck_assert_int_eq(plotter.tentative, HM_NO_HEX);
    ck_assert_int_eq(plotter.stage, PLOT_STEPPING);
    ck_assert_int_eq(plotter_end(&plotter), table_hex(table, "C4"));
}

TEST(selecting_another_origin_keeps_the_confirmed_steps) {
    begin(NULL);
    click("C3 C4 C4 A1");
    ck_assert_str_eq(marked(MARK_SELECTED), "A1");
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
}

TEST(a_click_out_of_reach_is_explained) {
    begin(NULL);
    click("C3 C4 C4 H1");
    ck_assert(table->controller.has_trouble);
    ASSERT_CONTAINS(table->controller.trouble.message, "H1");
}

TEST(a_press_shows_green_steps_and_orange_beyond) {
    begin(NULL);
    press_and_drag("C3");
    ck_assert_str_eq(marked(MARK_SELECTED), "C3");
    ck_assert_str_eq(marked(MARK_STEP), AROUND_C3);
    ck_assert_str_eq(marked(MARK_BEYOND), "B1 C1 D1 A2 E2 A3 E3 A4 B4 D4 E4 C5");
}

TEST(nothing_is_orange_on_the_last_step) {
    begin(NULL);
    press_and_drag("A1");
    ck_assert_str_eq(marked(MARK_STEP), "B1 A2");
    ck_assert_str_eq(marked(MARK_BEYOND), "");
}

static const struct {
    const char *waiting, *drag, *result;
} drags[] = {
    {NULL, "C3 C4 C5", "move C3 C4 C5"},
    {NULL, "C3 C4 C5 C4", "move C3 C4"},          /* back along the path */
    {NULL, "C3 C4 C3", ""},                       /* all the way back */
    {NULL, "C3 C6", "move C3 C4 C5 C6"},          /* faster than the pointer is reported */
    {NULL, "C3 D3 E4 F4 G5", "move C3 D3 E4 F4"}, /* past its strength */
    {NULL, "A1 A2 B1", "move A1 B1"},             /* the last arrow follows the pointer */
    {"move C3 C4 C5", "C3 C2", "move C3 C2"},     /* again */
    {"move C3 C4 C5", "C3", "move C3 C4 C5"},     /* a mere press */
    {"move C3 C4 C5", "C3 C4 C3", ""},
};

TEST_EACH(a_drag_becomes_an_order, HM_COUNT(drags)) {
    begin(drags[_i].waiting);
    press_and_drag(drags[_i].drag);
    plotter_release(&plotter);
    assert_done(drags[_i].result);
}

TEST(a_drag_outlives_another_seat_s_orders) {
    begin(NULL);
    press_and_drag("C3 C4");
    ASSERT_OK(hm_match_end(table->match, 2, &test_error));
    ck_assert(controller_sync(&table->controller));
    plotter_refresh(&plotter);
    plotter_release(&plotter);
    assert_done("move C3 C4");
}
