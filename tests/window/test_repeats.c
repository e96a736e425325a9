/* Double clicks, double presses and held keys. */
#include "window/player.h"
#include "window/ui/text_input.h"

static int turn(void) { return hm_scalar(controller_view(&table->controller), HM_TURN); }

/* The other seat answers at once, as a bot does. */
static void end_round(void) {
    HmError already_ended;
    hm_match_end(table->match, 2, &already_ended);
    press(false);
}

TEST_EACH(a_double_click_ends_one_go_however_long_the_step_takes, 2) {
    begin(hexland_table());
    point(box_centre(play.layout.end_button));
    ASSERT_OK(hm_match_end(table->match, 2, &test_error));
    ui_pointer_click(&ui, false);
    pass(_i ? 3 : 0);
    pass(0.15);
    end_round();
    ck_assert_int_eq(turn(), 2);
    pass(0.5);
    end_round();
    ck_assert_int_eq(turn(), 3);
}

TEST(a_double_click_erases_one_order) {
    begin(hexland_table());
    ASSERT_OK(hm_match_order(table->match, 1, "outpost E3", &test_error));
    ASSERT_OK(hm_match_order(table->match, 1, "outpost E5", &test_error));
    pass(0);
    Box list = play.journal_scroll.frame.w > 0 ? play.journal_scroll.frame : play.sidebar_scroll.frame;
    ASSERT_SHOWN("Outpost E3");
    point((Vec){list.x + list.w - 6, words[find("Outpost E3")].at.y});
    press(false);
    press(false);
    ck_assert_str_eq(table_waiting(table), "outpost E5");
}

TEST(the_click_that_closes_a_sheet_does_not_go_on_to_the_board) {
    begin(hexland_table());
    play_key(&play, KEY_HELP);
    pass(0);
    point(box_centre(play.layout.end_button));
    press(false);
    ck_assert(!play.shows_guide);
    press(false);
    ck_assert(play.facts.can_end);
}

TEST(the_board_takes_a_double_click_within_a_go_but_not_across_two) {
    begin(hexland_table());
    click_hex("B2");
    press(false);
    ck_assert_str_eq(table_waiting(table), "defend B2 1");

    ASSERT_OK(hm_match_end(table->match, 1, &test_error) && hm_match_end(table->match, 2, &test_error));
    pass(0);
    press(false);
    ck_assert_int_eq(play.composer.stage, COMPOSE_IDLE);
}

static void count(void *total, int by) { *(int *)total += by; }

TEST(a_stepper_takes_every_click) {
    begin(surge_table());
    int total = 0;
    for (int i = 0; i < 3; i++) {
        ui_begin_frame(&ui, &canvas);
        ui_stepper(&ui, (Box){0, 0, 200, 30}, "", false, (Action){0}, (Action){count, &total, 1});
        ui_end_frame(&ui);
        ui_pointer_move(&ui, (Vec){190, 15});
        ui_pointer_click(&ui, false);
    }
    ck_assert_int_eq(total, 3);
}

static void tap(int key) {
    if (ui_accepts_key(&ui, key, false)) play_key(&play, key);
    pass(0);
}

TEST(enter_twice_confirms_and_ends_a_go_but_does_not_end_the_next) {
    begin(hexland_table());
    ASSERT_OK(hm_match_end(table->match, 2, &test_error));
    click_hex("B2");
    for (int i = 0; i < 3; i++) tap(KEY_ENTER);
    ck_assert_int_eq(turn(), 2);
    ck_assert(play.facts.can_end);
    pass(0.3);
    tap(KEY_ENTER);
    ck_assert(!play.facts.can_end);
}

TEST(only_keys_that_step_are_repeated) {
    static const int steps[] = {KEY_LEFT, KEY_DOWN, KEY_PAGE_UP, KEY_TAB, KEY_BACKSPACE, '+', 'n', 'z'};
    static const int others[] = {KEY_ENTER, ' ', KEY_ESCAPE, KEY_DELETE, KEY_HELP, KEY_F4, KEY_F11, 'c', 'h', '`', '1'};
    for (int i = 0; i < HM_COUNT(steps); i++) ck_assert(ui_accepts_key(&ui, steps[i], true));
    for (int i = 0; i < HM_COUNT(others); i++) ck_assert(!ui_accepts_key(&ui, others[i], true));
}

TEST(a_held_key_does_not_type_into_the_line_that_it_opened) {
    static TextInput chat;
    ck_assert(ui_accepts_key(&ui, 't', false));
    ui.focus = &chat;
    ck_assert(!ui_accepts_key(&ui, 't', true));
    ck_assert(ui_accepts_key(&ui, 't', false) && ui_accepts_key(&ui, 't', true));
    ck_assert(ui_accepts_key(&ui, KEY_ENTER, false) && !ui_accepts_key(&ui, KEY_ENTER, true));
}
