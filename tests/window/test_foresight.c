/* Seeing what will happen: arriving strength, joined arrows, warnings, and words that suit the player's hands. */
#include "draw/order_art.h"
#include "private/rules.h"
#include "window/play/parts.h"
#include "window/thumb.h"
#include "window/ui/touch_words.h"

static void give(int seat, const char *order) {
    ASSERT_OK(hm_match_order(table->match, seat, order, &test_error));
    pass(0);
}

static const char *about(const char *hex) {
    hm_text_clear(&table->text);
    play_describe_hex(&play, table_hex(table, hex), &table->text);
    return hm_text_string(&table->text);
}

static Table *siege_of_c5(void) {
    return open_table("surge", "{\"phase\": \"move\", \"board\": {\"cols\": 8, \"rows\": 8}, \"cells\": {"
                               "\"C3\": {\"owner\": 1, \"strength\": 5}, \"C7\": {\"owner\": 1, \"strength\": 4},"
                               "\"C6\": {\"owner\": 1, \"strength\": 2}, \"C5\": {\"owner\": 2, \"strength\": 6}}}");
}

TEST(marches_are_summed_only_if_they_arrive_in_the_same_step) {
    begin(siege_of_c5());
    give(1, "move C3 C4 C5");
    ASSERT_SHOWN("4<6");
    ASSERT_CONTAINS(about("C5"), "4 of yours arrives in step 2, and loses");
    give(1, "move C6 C5");
    ASSERT_SHOWN("2<6, 4<6");
    give(1, "move C7 C6 C5");
    ASSERT_SHOWN("2<6, 7");
    ASSERT_CONTAINS(about("C5"), "7 of yours arrives in step 2, by 2 marches, and wins");

    ASSERT_OK(hm_match_end(table->match, 1, &test_error) && hm_match_end(table->match, 2, &test_error));
    pass(0);
    play_skip(&play, 0);
    pass(0);
    ASSERT_CONTAINS(about("C5"), "Yours");
    ck_assert_int_eq(play.forecast.arrivals.count, 0);
    play_free(&play);
}

TEST(the_path_in_hand_counts_and_a_rival_s_sealed_orders_do_not) {
    begin(siege_of_c5());
    give(2, "move C5 D5");
    plotter_press(&play.plotter, table_hex(table, "C3"));
    plotter_drag(&play.plotter, table_hex(table, "C5"));
    pass(0);
    ASSERT_SHOWN("4<6");
    plotter_abandon(&play.plotter);
    pass(0);
    ASSERT_HIDDEN("4<6");
    play_free(&play);
}

static const char *write_rules(const char *script) {
    test_write("mine/mod.lua", "return { id = 'mine', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("mine/init.lua", script);
    return test_path("mine");
}

TEST(a_stranger_s_marches_are_forecast_as_far_as_the_first_die) {
    begin(open_table(
        write_rules("local rules = hm.rules\n"
                    "rules.players { min = 2, max = 2 }\n"
                    "rules.cell_field 'strength' { min = 0 }\n"
                    "rules.cell_field 'since' { min = 0 }\n"
                    "rules.phase 'move' { mode = 'sealed', resolve = function(game)\n"
                    "  game:march { order = 'go', leave = 0, battle = function() return game:roll() end } end }\n"
                    "rules.order 'go' { args = { hm.arg.hex { owner = hm.OWN }, hm.arg.path { max = 5 } } }\n"),
        "{\"board\": {\"cols\": 4, \"rows\": 8}, \"cells\": {\"A1\": {\"owner\": 1, \"strength\": 7},"
        "\"A3\": {\"owner\": 2, \"strength\": 1}}}"));
    give(1, "go A1 A2 A3 A4");
    ASSERT_CONTAINS(about("A2"), "7 of yours arrives in step 1");
    ck_assert_ptr_null(strstr(about("A3"), ", and"));
    ck_assert_ptr_null(strstr(about("A4"), "arrives"));
    play_free(&play);
}

static int corners_drawn;

/* Only an arrow's head has barbs: corners that turn by more than a right angle. */
static void count_corners(Canvas *on, const Outline *outline, HmColour colour) {
    (void)on;
    for (int i = 0; colour == THEME_SELECTED && i < outline->count; i++) {
        Vec at = outline->points[i], in = vec_sub(at, outline->points[(i + outline->count - 1) % outline->count]),
            out = vec_sub(outline->points[(i + 1) % outline->count], at);
        corners_drawn += in.x * out.x + in.y * out.y < -1;
    }
}

static int sharp_corners_of(const Leg *legs, int count) {
    CanvasFunctions functions = *canvas.functions;
    Canvas counting = canvas;
    functions.fill = count_corners;
    counting.functions = &functions;
    corners_drawn = 0;
    art_draw_legs(&(BoardArt){.canvas = &counting, .camera = &play.camera, .looks = &play.looks}, legs, count,
                  THEME_SELECTED);
    return corners_drawn;
}

TEST(a_path_has_one_arrowhead) {
    begin(surge_table());
    HmHex a = table_hex(table, "D2"), b = table_hex(table, "D3"), c = table_hex(table, "E4"),
          d = table_hex(table, "E5");
    int head = sharp_corners_of((Leg[]){{a, b}}, 1);
    ck_assert_int_gt(head, 0);
    ck_assert_int_eq(sharp_corners_of((Leg[]){{a, b}, {b, c}, {c, d}}, 3), head);
    ck_assert_int_eq(sharp_corners_of((Leg[]){{a, b}, {c, d}}, 2), 2 * head);
    play_free(&play);
}

static bool has_ended(void) { return !(hm_can_act(play.looks.view) & hm_seat_bit(1)); }

TEST(ending_warns_once_and_the_warning_follows_the_orders) {
    begin(surge_table());
    click("Next Turn");
    ASSERT_SHOWN("You have plotted no march.");
    ASSERT_CONTAINS(about("A1"), "Warning: You have plotted no march");
    press(false); /* the other half of a double click */
    ck_assert(!has_ended());

    give(1, "move C3 C4");
    ASSERT_SHOWN("A1 could march into empty land at no risk.");
    pass(1);
    click("End anyway");
    ck_assert(has_ended());
    ASSERT_HIDDEN("!");
    play_free(&play);
}

TEST(a_warning_that_is_dismissed_stays_away_and_warnings_can_be_turned_off) {
    begin(surge_table());
    play_key(&play, KEY_ENTER);
    ck_assert(play_key(&play, KEY_ESCAPE));
    pass(0);
    ASSERT_SHOWN("Next Turn");
    play_key(&play, KEY_ENTER);
    pass(0);
    ck_assert(has_ended());

    ui.preferences.skips_warnings = true;
    sit(2);
    play_key(&play, KEY_ENTER);
    ck_assert_int_eq(hm_scalar(hm_game_state(hm_match_game(table->match)), HM_TURN), 2);
    play_free(&play);
}

TEST(an_order_that_would_end_the_go_is_held_back_once) {
    begin(set_up_table("connect", "{\"size\": 3}"));
    static const char *const stones[] = {"place A1", "place C1", "place C3", "place A3"};
    for (int i = 0; i < HM_COUNT(stones); i++) give(1 + i % 2, stones[i]);
    play_skip(&play, 0);
    pass(1);
    click_hex("A2");
    ASSERT_SHOWN("Blue can win at B2. Do it again to go ahead.");
    press(false);
    ck_assert_str_eq(last_order(), "place A3");
    pass(1);
    click_hex("A2");
    ck_assert_str_eq(last_order(), "place A2");
    play_free(&play);
}

static const char *const BAD_WARNINGS[][2] = {{"{ text = 'Mind' }", "warnings come in a list"},
                                              {"{ { at = 0 } }", "a warning needs a text"},
                                              {"{ { text = 'Mind', hex = 0 } }", "hex"}};

TEST_EACH(a_faulty_warning_is_an_error_that_stops_nobody, HM_COUNT(BAD_WARNINGS)) {
    HmText script = {0};
    hm_text_format(&script,
                   "hm.rules.players { min = 2, max = 2 }\n"
                   "hm.rules.phase 'play' { mode = 'in_turn' }\n"
                   "hm.rules.order 'wait' { apply = function() end }\n"
                   "hm.rules.look('warnings', function() return %s end)",
                   BAD_WARNINGS[_i][0]);
    begin(open_table(write_rules(script.chars), "{\"board\": {\"cols\": 4, \"rows\": 4}}"));
    play_end_phase(&play, 0);
    ASSERT_OK(hm_look_errors_take(table->host->look_errors, &test_error));
    ASSERT_CONTAINS(test_error.message, BAD_WARNINGS[_i][1]);
    pass(0);
    ck_assert(has_ended());
    hm_text_free(&script);
    play_free(&play);
}

static const char *const REWORDED[][2] = {
    {"Click a hex, then click on it; clicks count", "Tap a hex, then tap it; taps count"},
    {"Point at it before clicking.", "Hold it before tapping."},
    {"Right click, or Click to plot", "Right click, or Tap to plot"},
    {"Clickton's 1 point attack, and a checkpoint at C3", "Clickton's 1 point attack, and a checkpoint at C3"},
    {"It loses 1 point at a time", "It loses 1 point at a time"},
};

TEST_EACH(only_instructions_are_reworded_for_a_finger, HM_COUNT(REWORDED)) {
    char text[80];
    snprintf(text, sizeof text, "%s", REWORDED[_i][0]);
    ck_assert_uint_eq(touch_words_reword(text), strlen(REWORDED[_i][1]));
    ck_assert_str_eq(text, REWORDED[_i][1]);
}

TEST(a_phone_is_told_to_tap_until_a_mouse_turns_up) {
    begin_on_phone(bundled_table("hexagistan"), PHONE_UPRIGHT);
    ASSERT_CONTAINS(play_message(&play), "Tap an army");
    ui.finger = (Finger){.is_ruled_out = true};
    pass(0);
    ASSERT_CONTAINS(play_message(&play), "Click an army");
    play_free(&play);
}

TEST_EACH(hexagistan_shows_its_codes_only_by_post, 2) {
    bool is_by_post = _i;
    Table *war =
        open_table("hexagistan", "{\"board\": {\"cols\": 8, \"rows\": 8}, \"cells\": {"
                                 "\"A1\": {\"terrain\": \"capital\", \"owner\": 1, \"nation\": 1},"
                                 "\"H8\": {\"terrain\": \"capital\", \"owner\": 2, \"nation\": 2}},"
                                 "\"units\": [{\"owner\": 1, \"letter\": \"B\", \"manpower\": 34, \"at\": \"D4\"}]}");
    hm_private_rules(hm_game_state(hm_match_game(war->match))->rules)->is_played_by_pointing = !is_by_post;
    play.owner.is_by_post = is_by_post;
    begin(war);
    HmUnit army = hm_first_unit_at(play.looks.view, table_hex(table, "D4"));
    ck_assert_str_eq(looks_unit(&play.looks, army)->label, is_by_post ? "B34" : "34");
    click_hex("D4");
    ck_assert_int_eq(find("44") >= 0, is_by_post);
    give(1, "move B 44");
    ASSERT_SHOWN(is_by_post ? "Move B 44 › D6" : "Move D4 › D6");

    ASSERT_OK(hm_match_end(table->match, 1, &test_error) && hm_match_end(table->match, 2, &test_error));
    int cursor = 0;
    const HmEvent *event = NULL;
    while ((event = hm_player_next_event(table->players[1], &cursor)) && strcmp(event->kind, "move") != 0) continue;
    ck_assert_ptr_nonnull(event);
    ASSERT_CONTAINS(event->text, is_by_post ? "Cherrygrove B34 marches" : "Cherrygrove's army of 34 marches");
    play_free(&play);
}

static const char *const BUNDLED[] = {"connect", "surge", "hexland", "hexagistan", "powerdisk", "wargame", "mistmarch"};

TEST_EACH(settings_are_named_in_the_notes_for_modders_and_not_in_the_guide, HM_COUNT(BUNDLED)) {
    const HmRules *rules = hm_player_rules(bundled_table(BUNDLED[_i])->players[1]);
    char name[512];
    snprintf(name, sizeof name, TEST_SOURCE_DIR "/rules/%s/guide.md", BUNDLED[_i]);
    const char *guide = test_read(name);
    snprintf(name, sizeof name, TEST_SOURCE_DIR "/rules/%s/README.md", BUNDLED[_i]);
    ASSERT_CONTAINS(test_read(name), "## Settings");
    ASSERT_CONTAINS(guide, "## Your first");
    ck_assert_ptr_null(strstr(guide, "ours)"));
    for (int i = 0; i < rules->field_count; i++) {
        snprintf(name, sizeof name, "`%s`", rules->fields[i].name);
        ck_assert_msg(rules->fields[i].scope != HM_SCOPE_SETTING || !strstr(guide, name), "the guide names %s", name);
    }
}
