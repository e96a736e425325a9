/* Many orders at once: selecting, standing orders, undo, and the idle. test_late_turns.c has whole turns. */
#include <unistd.h>

#include "user_files/saves.h"
#include "window/gestures.h"

#define TREK TEST_SOURCE_DIR "/tests/window/trek"

static Selector *const selector = &play.batches.selector;

static void keys(const char *codes) {
    for (; *codes; codes++) {
        if (!ui_key(&ui, *codes)) play_key(&play, *codes);
        animations_skip(&animations);
        pass(0);
    }
}

/* The hexes of seat 1's units, oldest first. */
static const char *units(void) {
    const HmState *view = controller_view(&play.controller);
    hm_text_clear(&table->text);
    for (int slot = 0; slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(view, slot);
        if (hm_owner_of_unit(view, unit) != 1) continue;
        hm_text_format(&table->text, "%s%s", table->text.length ? " " : "",
                       hm_hex_name(view->board, hm_unit_hex(view, unit)).text);
    }
    return hm_text_string(&table->text);
}

static void next_turn(void) {
    ASSERT_OK(hm_player_end(table->players[1], &test_error));
    pass(0);
    ASSERT_OK(hm_player_end(table->players[2], &test_error));
    pass(0);
    animations_skip(&animations);
    pass(1);
}

static void send_hex(const char *from, const char *to) {
    hit("Select many");
    hit_hex(from);
    sweep(from, to);
    keys("\033");
}

static void right_click(const char *name) {
    point_at_hex(name);
    press(true);
}

TEST(selecting_all_or_an_area_takes_units_before_land) {
    begin_by(open_table("hexagistan", "{\"board\": {\"cols\": 6, \"rows\": 4}, \"phase\": \"orders\", \"cells\": {"
                                      "\"A1\": {\"terrain\": \"capital\", \"owner\": 1, \"nation\": 1},"
                                      "\"A2\": {\"owner\": 1}, \"C2\": {\"owner\": 1},"
                                      "\"F4\": {\"terrain\": \"capital\", \"owner\": 2, \"nation\": 2}}, \"units\": ["
                                      "{\"owner\": 1, \"letter\": \"A\", \"manpower\": 10, \"at\": \"C2\"}]}"),
             BY_MOUSE);
    keys("xa");
    ASSERT_SHOWN("1 selected");
    hit("Select many");
    hit("Select many");
    sweep("A1", "C3");
    ASSERT_SHOWN("1 selected");
    sweep("A1", "A4");
    ASSERT_SHOWN("3 selected");
}

TEST(a_second_click_on_a_far_hex_goes_there_round_a_lake) {
    begin_by(open_table(TREK, NULL), BY_MOUSE);
    hit_hex("A1");
    hit_hex("F1");
    ASSERT_CONTAINS(notices.toast, "Click it again to head there");
    ck_assert_str_eq(units(), "A1 A2 A3");
    hit_hex("F1");
    ck_assert_str_eq(units(), "B1 A2 A3");
    ASSERT_SHOWN("1 on its way");
    ASSERT_SHOWN("Next idle (2)");
    int turns = 1;
    for (next_turn(); find("Move on (1)") >= 0 && turns < 20; next_turn(), turns++) keys("\r");
    ck_assert_str_eq(units(), "F1 A2 A3");
    ck_assert_int_eq(turns, 14);
    ASSERT_HIDDEN("Standing orders");
}

TEST(moving_on_comes_before_ending_and_can_be_undone_and_overruled) {
    begin_by(open_table(TREK, NULL), BY_MOUSE);
    keys("a");
    sweep("A2", "C7");
    ck_assert_str_eq(units(), "A2 A3 A4");
    next_turn();
    ASSERT_HIDDEN("Rest");
    hit_hex("A2");
    hit_hex("A1");
    hit("Move on (2)");
    ck_assert_str_eq(units(), "A1 A4 B4");
    hit("Undo");
    ck_assert_str_eq(units(), "A1 A3 A4");
    ASSERT_SHOWN("Rest");
    ASSERT_SHOWN("2 on their way");
    hit("Undo");
    ASSERT_SHOWN("3 on their way");
    hit("Move on");
    ck_assert_str_eq(units(), "A3 A4 B4");

    right_click("B4");
    ASSERT_SHOWN("2 on their way");
    hit("Cancel all");
    ASSERT_HIDDEN("Standing orders");
    hit("Undo");
    ASSERT_SHOWN("2 on their way");
    ck_assert_str_eq(units(), "A3 A4 B4");
}

TEST(a_die_in_a_batch_makes_what_came_before_it_final) {
    begin_by(open_table(TREK, NULL), BY_MOUSE);
    keys("a");
    hit("Forage ×3");
    ASSERT_CONTAINS(notices.toast, "3 orders given. Undo takes back only the last 1");
    hit("Undo");
    ASSERT_CONTAINS(notices.toast, "Took back 1 of 3 orders. The rest are final");
    ASSERT_SHOWN("Forage ×1");
}

TEST_EACH(a_choice_is_asked_once_for_all_the_hexes, HANDS) {
    begin_by(open_table(TREK, NULL), _i);
    hit("Select many");
    sweep("C1", "E2");
    hit_hex("C1");
    hit("Raise…");
    hit("Beacon");
    ck_assert_str_eq(last_order(), "raise beacon E2");
    ASSERT_CONTAINS(notices.toast, "3 orders given. Undo takes them all back");
    if (_i == BY_FINGER) ASSERT_FITS_FINGERS();
}

TEST(a_sealed_march_goes_on_by_itself_until_it_is_erased) {
    begin_by(surge_table(), BY_MOUSE);
    send_hex("C3", "H1");
    ck_assert_str_eq(table_waiting(table), "move C3 D2 E2 F1");
    next_turn();
    ck_assert_str_eq(table_waiting(table), "move F1 G1 H1");
    hit("Undo");
    ck_assert_str_eq(table_waiting(table), "");
    hit("Move on");
    ck_assert_str_eq(table_waiting(table), "move F1 G1 H1");

    send_hex("A1", "H1");
    ASSERT_SHOWN("1 on its way");
    right_click("A1");
    ASSERT_HIDDEN("Standing orders");
    next_turn();
    ck_assert_str_eq(table_waiting(table), "");
}

TEST(one_undo_brings_back_the_orders_that_a_batch_replaced) {
    begin_by(surge_table(), BY_MOUSE);
    sweep("C3", "C4");
    keys("a");
    sweep("C3", "H1");
    ck_assert_str_eq(table_waiting(table), "move C3 D2 E2 F1; move A1 B1");
    ASSERT_OK(hm_player_submit_typed(table->players[2], "move G5 G4", &test_error));
    keys("z");
    ck_assert_str_eq(table_waiting(table), "move C3 C4");
    ASSERT_HIDDEN("Standing orders");
}

TEST(directions_are_followed_over_turns) {
    begin_by(bundled_table("hexagistan"), BY_MOUSE);
    keys("\033i");
    HmHex start = play.cursor, goal = start;
    const HmBoard *board = play.looks.view->board;
    keys("g");
    ck_assert_int_eq(selector->stage, SELECT_GOAL);
    while (!hm_board_has(board, goal) || hm_hex_distance(board, start, goal) != 6) goal = (goal + 1) % board->size;
    selector_aim(selector, goal);
    pass(0);
    HmMover mover = selector_standing(selector)->items[0].mover;
    ck_assert_int_lt(hm_hex_distance(board, mover.at, goal), 6);
    ASSERT_CONTAINS(table_waiting(table), "move ");
    next_turn();
    ck_assert_int_eq(hm_unit_hex(play.looks.view, mover.unit), mover.at);
    ASSERT_CONTAINS(table_waiting(table), "move ");
}

TEST(what_is_made_by_hand_at_a_rally_point_sets_out_too) {
    begin_by(powerdisk_table(), BY_MOUSE);
    hit("Select many");
    hit_hex("B2");
    hit("Rally point");
    hit_hex("B6");
    keys("\033");
    ASSERT_SHOWN("1 rally point");
    ASSERT_OK(hm_player_submit_typed(table->players[1], "spawn B2 B3", &test_error));
    pass(0);
    hit("Move on (1)");
    ck_assert_str_eq(units(), "B2 E2 B5");
}

TEST(standing_orders_outlast_the_window_beside_the_game) {
    const char *game = test_path("game.hexmoot"), *kept = test_path("game.hexmoot" HM_STANDING_SUFFIX);
    begin_by(surge_table(), BY_MOUSE);
    hm_standing_file_open(&selector->file, game);
    sit(1);
    send_hex("C3", "H1");
    hm_standing_file_open(&selector->file, game);
    sit(2);
    ASSERT_HIDDEN("Standing orders");
    sit(1);
    next_turn();
    ck_assert_str_eq(table_waiting(table), "move F1 G1 H1");
    ck_assert_int_eq(access(kept, F_OK), 0);
    next_turn();
    ck_assert_int_ne(access(kept, F_OK), 0);

    test_write(
        "game.hexmoot" HM_STANDING_SUFFIX,
        "[7, {\"seat\": 1, \"go\": [1, 0, 0, 0], \"sealed\": true, \"newest\": 0, \"orders\": [null, {\"unit\": 9,"
        "\"at\": 0, \"goal\": 4000, \"rally\": false, \"from\": -7, \"closest\": 0, \"turn\": 1, \"due\": true,"
        "\"held\": false, \"overruled\": false}]}]");
    hm_standing_file_open(&selector->file, game);
    ck_assert_int_eq(selector->file.seats[1].count, 1);
    test_write("game.hexmoot", "");
    ASSERT_OK(hm_saves_delete(game, &test_error));
    ck_assert_int_ne(access(kept, F_OK), 0);
    sit(1);
    ck_assert_int_eq(selector->file.seats[1].count, 0);
}

TEST(the_keyboard_finds_the_idle_and_draws_a_box) {
    begin_by(surge_table(), BY_MOUSE);
    play_key(&play, KEY_LEFT);
    keys("i");
    ck_assert_int_eq(play.plotter.origin, table_hex(table, "A1"));
    keys("n ");
    ASSERT_SHOWN("Next idle (1)");
    keys("i");
    ck_assert_int_eq(play.plotter.origin, table_hex(table, "C3"));
    keys("\033xx");
    play_key(&play, KEY_LEFT | KEY_SHIFT);
    play_key(&play, KEY_DOWN | KEY_SHIFT);
    keys("x");
    ASSERT_SHOWN("2 selected");
    keys("g ");
    ck_assert_str_eq(table_waiting(table), "move A1 B1; move C3 B3 B4 A5");
    keys("\033i");
    ck_assert_str_eq(notices.toast, "Nothing is idle");
}

TEST(a_drag_with_the_right_button_selects_at_any_time) {
    begin_by(open_table(TREK, NULL), BY_MOUSE);
    point_at_hex("C2");
    ui_pointer_press(&ui, true);
    point_at_hex("A1");
    ui_pointer_release(&ui, true);
    pass(0);
    ASSERT_SHOWN("2 selected");
    press(true);
    ck_assert_int_eq(selector->stage, SELECT_OFF);
}

TEST(a_game_of_one_order_a_go_has_no_such_buttons) {
    begin_by(bundled_table("connect"), BY_MOUSE);
    keys("xab");
    ASSERT_HIDDEN("Select many");
    ck_assert_int_eq(selector->stage, SELECT_OFF);
}

static void wake(void *listener) { (void)listener; }

TEST(the_bot_does_the_rest_and_one_undo_takes_that_back) {
    begin_by(surge_table(), BY_MOUSE);
    play.hint = (Hint){.loader = table->host->unchecked_loader, .wake = wake};
    sweep("A1", "A2");
    hit("Let the bot do the rest");
    while (play.batches.bot != BOT_RESTS) {
        usleep(2000);
        pass(0);
    }
    ASSERT_CONTAINS(table_waiting(table), "move C3");
    ck_assert(play.facts.can_end);
    hit("Undo");
    ck_assert_str_eq(table_waiting(table), "move A1 A2");
}
