/* The play screen, worked with the pointer. */
#include <semaphore.h>

#include "window/play/parts.h"
#include "window/player.h"

TEST(a_briefing_opens_once_and_an_empty_chart_has_no_button) {
    begin(siege_table());
    ASSERT_SHOWN("Take the keep");
    ASSERT_HIDDEN("Never");
    sit(1);
    ASSERT_HIDDEN("Take the keep");
    click("Briefing");
    ASSERT_SHOWN("Take the keep");
}

TEST(a_chart_gives_an_order_and_follows_the_game) {
    begin_siege();
    click("Plans");
    ASSERT_SHOWN("Gold 10");
    click("A hut at E5");
    ck_assert_str_eq(last_order(), "build hut E5");
    ASSERT_SHOWN("Gold 6");
}

TEST(a_row_takes_its_order_in_hand_or_says_why_not) {
    begin_siege();
    point_at("Buy a palace");
    ASSERT_SHOWN("Too dear");
    press(false);
    ck_assert_int_eq(play.composer.stage, COMPOSE_IDLE);
    click("Buy a hut");
    click_hex("F4");
    ck_assert_str_eq(last_order(), "build hut F4");
}

TEST(a_menu_has_costs_and_greys_the_candidates_that_are_not_legal) {
    begin_siege();
    click("Build");
    ASSERT_SHOWN("4 gold");
    ASSERT_SHOWN("50 gold");
    ASSERT_HIDDEN("Ruin");
    point_at("Palace");
    ASSERT_SHOWN("Too dear");
    press(false);
    ck_assert_int_eq(play.composer.order.count, 0);
    click("Hut");
    ck_assert_int_eq(play.composer.order.count, 1);
}

TEST(a_stack_fans_out_and_an_eager_order_is_given_at_once) {
    begin_siege();
    point_at_hex("B2");
    click("bob");
    point_at_hex("B2");
    click("ann");
    click_hex("B4");
    ck_assert_str_eq(last_order(), "move ann B4");
}

TEST(passengers_show_under_the_pointer_and_marks_follow_it) {
    begin_siege();
    ASSERT_HIDDEN("kid");
    point_at_hex("C3");
    point_at("kid");
    ASSERT_SHOWN("kid!");
    point_at("cart");
    ASSERT_SHOWN("cart!");
    press(false);
    ASSERT_SHOWN("move?");
    ASSERT_HIDDEN("cart!");
}

TEST(resting_on_a_hex_that_is_not_lit_says_why) {
    begin_siege();
    point_at_hex("B2");
    click("ann");
    point_at_hex("A1");
    pass(1);
    ASSERT_SHOWN("Not here: A1 is a swamp");
}

TEST(units_are_picked_and_unpicked_until_the_order_is_confirmed) {
    begin_siege();
    click_hex("C2");
    point_at_hex("B2");
    point_at("ann");
    ASSERT_SHOWN("1 to 1");
    press(false);
    click("bob");
    ASSERT_SHOWN("2 to 1");
    click("ann");
    ASSERT_SHOWN("Storm C2 · bob");
    click("Add all");
    ck_assert_str_eq(last_order(), "");
    click("Confirm");
    ASSERT_CONTAINS(last_order(), "storm C2 bob ann");
}

TEST(dice_tumble_and_then_the_other_side_has_its_decision_in_hand) {
    begin_siege();
    ASSERT_OK(hm_match_dice(table->match, (const int32_t[]){17}, 1, &test_error));
    ASSERT_OK(hm_match_order(table->match, 1, "storm C2 ann", &test_error));
    pass(0);
    ASSERT_HIDDEN("The die shows 17");
    pass(DICE_TUMBLE_SECONDS + 0.01);
    ASSERT_SHOWN("17");
    ASSERT_SHOWN("The die shows 17");

    sit(2);
    play_key(&play, KEY_ESCAPE); /* its briefing */
    pass(0);
    ASSERT_SHOWN("Retreat foe");
    click_hex("D1");
    ck_assert_str_eq(last_order(), "retreat foe D1");
}

static void give(const char *text) {
    ASSERT_OK(hm_match_order(table->match, 1, text, &test_error));
    pass(0);
}

TEST(a_number_can_be_typed) {
    begin(hexland_table());
    click_hex("B2");
    play_key(&play, '1');
    play_key(&play, '2');
    play_key(&play, KEY_ENTER);
    ck_assert_str_eq(table_waiting(table), "defend B2 12");
}

TEST(sealed_orders_are_copied_as_text) {
    begin(hexland_table());
    ASSERT_OK(hm_match_order(table->match, 2, "defend G5 1", &test_error));
    give("defend B2 2");
    give("outpost E3");
    click("Copy as text");
    ck_assert_str_eq(clipboard, "defend B2 2\noutpost E3\n");
}

TEST(an_order_is_erased_from_the_middle_with_those_that_needed_it) {
    begin(hexland_table());
    give("defend B2 2");
    give("defend B3 1");
    give("defend B4 1");
    give("outpost E3");
    point_at_hex("B3");
    press(true);
    ck_assert_str_eq(table_waiting(table), "defend B2 2; outpost E3");
    ASSERT_CONTAINS(notices.toast, "'defend B4 1' has gone with it");
}

TEST(a_click_that_starts_nothing_gives_the_reason_of_the_likeliest_order) {
    begin(hexland_table());
    give("outpost A6");
    give("target G5");
    for (int step = 0; step < 4; step++) ASSERT_OK(hm_match_end(table->match, 1 + step % 2, &test_error));
    sit(1);
    click_hex("B2");
    composer_set_number(&play.composer, 1000);
    click("Confirm");
    click_hex("A6");
    ASSERT_CONTAINS(notices.toast, "points to reach G5");
}

TEST(a_greyed_order_gives_the_rules_own_reason) {
    begin(powerdisk_table());
    point_at("Move");
    pass(2);
    ASSERT_SHOWN("You have no unit that can still move in this go");
}

TEST(a_click_on_a_unit_that_is_stuck_says_what_it_lacks) {
    Table *at = powerdisk_table();
    ASSERT_OK(hm_match_order(at->match, 1, "disk E2", &test_error));
    begin(at);
    click_hex("E2");
    ASSERT_CONTAINS(notices.toast, "needs a troop aboard");
}

/* No time passes, so the click after a move comes while that is still being animated. */
TEST(a_quick_player_wins_powerdisk_with_the_pointer_alone) {
    static const char *const steps[][3] = {
        {"B2", "C2", "spawn B2 C2"}, {"C2", "D2", "move C2 D2"},   {"D2", "E2", "board D2 E2"},
        {"E2", "K2", "move E2 K2"},  {"K2", "L2", "unload K2 L2"}, {"L2", "M2", "attack L2 M2"},
    };
    begin(powerdisk_table());
    click("Oil Well");
    click_hex("A4");
    ck_assert_str_eq(last_order(), "build well A4");
    for (int i = 0; i < HM_COUNT(steps); i++) {
        click_hex(steps[i][0]);
        click_hex(steps[i][1]);
        ck_assert_str_eq(last_order(), steps[i][2]);
    }
    ck_assert(hm_scalar(controller_view(&table->controller), HM_OVER));
}

TEST(other_players_routine_events_are_folded_away) {
    begin(bundled_table("hexagistan"));
    for (int step = 0; step < 12; step++) {
        HmEvent event = hm_event("move");
        event.seat = step ? 2 : 1;
        event.text = step ? "They marched" : "We marched";
        hm_emit(hm_game_state(hm_match_game(table->match)), event);
    }
    canvas.bounds.h *= 2; /* for the log to show below the welcome */
    sit(1);
    ASSERT_SHOWN("We marched");
    ASSERT_SHOWN("and 11 more, by other players");
    ASSERT_HIDDEN("They marched");
    click("Details");
    ASSERT_SHOWN("They marched");
}

TEST(by_post_a_prompt_to_end_the_round_becomes_one_to_copy) {
    begin(hexland_table());
    for (int seat = 1; seat <= 2; seat++) ASSERT_OK(hm_match_end(table->match, seat, &test_error));
    play.owner.is_by_post = true;
    sit(1);
    ASSERT_SHOWN("Round 2");
    ASSERT_SHOWN(hm_text_string(&play.facts.prompt));
    give("defend B2 43");
    ASSERT_SHOWN("Give your orders, then copy them and send them to the referee");
}

/* A lit hex, a control, a word or any hex. */
static Vec somewhere(HmRandom *random) {
    const HmInts *lit = &play.composer.targets;
    const HmBoard *board = play.looks.view->board;
    int way = hm_random_below(random, 6);
    if (way < 4 && lit->count > 0)
        return camera_hex_centre(&play.camera, board, lit->items[hm_random_below(random, lit->count)]);
    if (way == 5) return camera_hex_centre(&play.camera, board, hm_random_below(random, board->size));
    if (way % 2 == 0) return box_centre(ui.hotspots[hm_random_below(random, ui.hotspot_count)].box);
    return words[hm_random_below(random, word_count)].at;
}

/* Every frame checks that no script has failed. */
static void click_at_random(const char *ruleset) {
    enum { CLICKS = 150 };
    begin(bundled_table(ruleset));
    HmRandom random = {1};
    int64_t first_version = hm_player_version(play.controller.player);
    for (int i = 0; i < CLICKS; i++) {
        HmSeats awaited = hm_to_act(hm_game_state(hm_match_game(table->match)));
        if (awaited && !(awaited & hm_seat_bit(play.controller.seat))) sit(__builtin_ctz(awaited));
        ui_pointer_move(&ui, somewhere(&random));
        pass(1);
        press(hm_random_below(&random, 12) == 0);
    }
    ck_assert_int_gt(hm_player_version(play.controller.player), first_version);
}

TEST(hexagistan_stands_random_clicks) { click_at_random("hexagistan"); }
TEST(hexland_stands_random_clicks) { click_at_random("hexland"); }
TEST(powerdisk_stands_random_clicks) { click_at_random("powerdisk"); }
TEST(wargame_stands_random_clicks) { click_at_random("wargame"); }

static sem_t wakes;

static void wake(void *listener) {
    (void)listener;
    sem_post(&wakes);
}

static void begin_with_hints(Table *at) {
    sem_init(&wakes, 0, 0);
    play.hint = (Hint){.loader = at->host->unchecked_loader, .wake = wake};
    begin(at);
    if (play.sheets.is_open) play_key(&play, KEY_ESCAPE);
    pass(0);
}

static void ask_for_hint(void) {
    click("Hint");
    sem_wait(&wakes);
    pass(0);
    ASSERT_SHOWN("What the bot would do");
    ASSERT_HIDDEN("Thinking…");
}

TEST(a_hint_outlasts_a_rival_s_sealed_orders_and_is_taken_without_ending_the_go) {
    begin_with_hints(surge_table());
    ask_for_hint();
    ck_assert_int_gt(play.hint.leg_count, 0);
    ASSERT_SHOWN(play.hint.words.chars);
    ck_assert_str_eq(table_waiting(table), "");
    ASSERT_OK(hm_match_order(table->match, 2, "move G5 G4", &test_error) && hm_match_end(table->match, 2, &test_error));
    pass(0);
    play_key(&play, KEY_ENTER);
    pass(0);
    ASSERT_CONTAINS(table_waiting(table), "move C3 ");
    ASSERT_HIDDEN("What the bot would do");
    ck_assert_int_eq(hm_scalar(play.looks.view, HM_TURN), 1);
    play_free(&play);
}

TEST(a_long_hint_scrolls_under_the_wheel) {
    begin_with_hints(bundled_table("powerdisk"));
    canvas.bounds.h = 400;
    pass(0);
    ask_for_hint();
    ck_assert_double_gt(play.hint.scroll.content_height, play.hint.scroll.frame.h);
    point(box_centre(play.hint.scroll.frame));
    ui_pointer_wheel(&ui, -1);
    ck_assert_double_gt(play.hint.scroll.offset, 0);
    for (int notch = 0; notch < 2; notch++) ui_pointer_wheel(&ui, -1); /* past what it says of the whole plan */
    pass(1);
    ck_assert_int_gt(play.hint.pointed_at, 0);
    play_free(&play);
}

TEST(orders_read_the_same_while_the_turn_plays) {
    begin_with_hints(bundled_table("hexagistan"));
    hm_match_log(table->match)->keeps_frames = true;
    for (int seat = 2; seat >= 1; seat--) {
        sit(seat);
        ask_for_hint();
        play_key(&play, KEY_ENTER);
        pass(1);
    }
    Word first = words[find("Your orders") + 1];
    ASSERT_CONTAINS(first.text, " › ");
    for (int seat = 1; seat <= 2; seat++) ASSERT_OK(hm_match_end(table->match, seat, &test_error));
    int items = 0;
    for (pass(0); play.is_animating; pass(1), items++) {
        ASSERT_SHOWN("Your orders");
        ck_assert_str_eq(words[find("Your orders") + 1].text, first.text);
    }
    ck_assert_int_gt(items, 1);
    ASSERT_HIDDEN("Your orders");
    play_free(&play);
}

TEST(a_hint_that_was_taken_is_not_revised_by_the_next) {
    begin_with_hints(surge_table());
    ask_for_hint();
    play_key(&play, KEY_ENTER);
    pass(1);
    click("Hint");
    ASSERT_SHOWN("It would give no more orders.");
    click("End my go");
    ck_assert(!(hm_to_act(play.looks.view) & hm_seat_bit(1)));
    play_free(&play);
}

TEST_EACH(a_hint_goes_with_escape_an_order_or_the_seat, 3) {
    begin_with_hints(surge_table());
    ask_for_hint();
    if (_i == 0) play_key(&play, KEY_ESCAPE);
    if (_i == 1) ASSERT_OK(hm_match_order(table->match, 1, "move A1 A2", &test_error));
    if (_i == 2) sit(2);
    pass(0);
    ASSERT_HIDDEN("What the bot would do");
    ck_assert_int_eq(play.hint.leg_count, 0);
    play_free(&play);
}

static const char *const rulesets[] = {"connect",   "surge",   "hexagistan", "hexland",
                                       "powerdisk", "wargame", "mistmarch"};

TEST_EACH(every_ruleset_s_first_hint_can_be_taken, HM_COUNT(rulesets)) {
    begin_with_hints(bundled_table(rulesets[_i]));
    sit(__builtin_ctz(hm_to_act(play.looks.view)));
    ask_for_hint();
    int64_t version = hm_player_version(play.controller.player);
    play_key(&play, KEY_ENTER);
    ck_assert_msg(!play.controller.has_trouble, "%s", play.controller.trouble.message);
    ck_assert_int_ne(hm_player_version(play.controller.player), version);
    play_free(&play);
}

TEST(the_whole_board_is_clear_of_the_corner_buttons) {
    begin(bundled_table("connect"));
    Box frame = play.layout.board;
    for (HexWalk walk = hex_walk(&play.camera, controller_view(&table->controller)->board, 1); hex_walk_next(&walk);)
        ck_assert_double_lt(walk.centre.x + play.camera.radius, frame.x + frame.w - 32);
}

TEST(a_board_of_tiny_hexes_opens_at_home) {
    begin(bundled_table("powerdisk"));
    canvas.bounds = (Box){0, 0, 800, 500};
    play.has_framed = play.camera_is_free = false;
    pass(0);
    ck_assert_double_gt(play.camera.radius, 16);
    const HmState *view = controller_view(&table->controller);
    ck_assert(box_holds(play.layout.board, camera_hex_centre(&play.camera, view->board, play_home_hex(view))));
    play_key(&play, KEY_HOME);
    pass(0);
    ck_assert_double_lt(play.camera.radius, 14);
}

TEST(an_order_by_directions_is_listed_with_where_it_leads) {
    begin(bundled_table("hexagistan"));
    const HmState *view = controller_view(&table->controller);
    HmHex home = play_home_hex(view);
    click_hex(hm_hex_name(view->board, home).text);
    ck_assert_int_gt(play.composer.targets.count, 0);
    HmHexName goal = hm_hex_name(view->board, play.composer.targets.items[0]);
    click_hex(goal.text);
    ck_assert_int_ge(find("Your orders"), 0);
    ASSERT_CONTAINS(words[find("Your orders") + 1].text, goal.text);
}

TEST(a_player_who_is_out_is_told_so) {
    begin(surge_table());
    HmState *state = hm_game_state(hm_match_game(table->match));
    hm_set(state, state->rules->player_out, 1, true);
    hm_game_forget(hm_match_game(table->match));
    sit(1);
    ASSERT_SHOWN("You are out of the game, but you can stay and watch");
}

TEST(a_narrated_order_is_logged_once_as_a_sentence) {
    begin(powerdisk_table());
    int before = play.facts.log_count;
    ASSERT_OK(hm_match_order(table->match, 1, "spawn B2 B3", &test_error));
    pass(0);
    ck_assert_int_eq(play.facts.log_count, before + 1);
    ASSERT_CONTAINS(facts_log_line(&play.facts, 0)->text, " spawns a Troop at B3");
    ck_assert(play.facts.has_ordered);
}

static Vec centre_of(const char *name) {
    return camera_hex_centre(&play.camera, play.looks.view->board, table_hex(table, name));
}

TEST(a_signpost_leads_to_what_a_rival_did_out_of_sight) {
    begin(powerdisk_table());
    play.camera_is_free = true;
    camera_zoom(&play.camera, play.looks.view->board, centre_of("B2"), 3);
    Vec home = play.camera.focus;
    for (int go = 0; go < 5; go++) ASSERT_OK(hm_match_end(table->match, 1 + go % 2, &test_error));
    ASSERT_OK(hm_match_order(table->match, 2, "spawn M2 M3", &test_error));
    pass(0);
    ck_assert_int_eq(play.signposts.count, 1);
    ck_assert_double_eq(vec_distance(play.camera.focus, home), 0);

    Vec middle = box_centre(play.camera.frame), way = vec_sub(centre_of("M3"), middle);
    point(vec_add(middle, vec_scale(way, (play.camera.frame.w / 2 - 60) / way.x)));
    press(false);
    ck_assert(box_holds(play.camera.frame, centre_of("M3")));
    ck_assert_int_eq(play.signposts.count, 0);
}
