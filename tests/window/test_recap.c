/* Seeing what happened: the summary, the marks on the board, the log's lines, and watching a turn again. */
#include "player/source.h"
#include "window/play/end_screen.h"
#include "window/play/events.h"
#include "window/play/parts.h"
#include "window/thumb.h"

static void order(int seat, const char *text) {
    ASSERT_OK(hm_match_order(table->match, seat, text, &test_error));
    pass(0);
}

static void end(int seat) {
    ASSERT_OK(hm_match_finish(table->match, seat, &test_error));
    pass(0);
}

static void skip(void) {
    animations_skip(&animations);
    pass(0);
}

/* Paragraphs are written a line at a time. The first that starts so, or -1. */
static int find_start(const char *start) {
    for (int i = 0; i < word_count; i++)
        if (strncmp(words[i].text, start, strlen(start)) == 0) return i;
    return -1;
}

static Vec place_of(const char *start) {
    ck_assert_msg(find_start(start) >= 0, "nothing on screen starts with '%s'", start);
    return words[find_start(start)].at;
}

static const char *on_screen(void) {
    static HmText text;
    hm_text_clear(&text);
    for (int i = 0; i < word_count; i++) hm_text_format(&text, "%s ", words[i].text);
    return hm_text_string(&text);
}

static const char *names_of(const HmInts *hexes) {
    static HmText text;
    hm_text_clear(&text);
    for (int i = 0; i < hexes->count; i++)
        hm_text_format(&text, "%s%s", i ? " " : "", hm_hex_name(play.looks.view->board, hexes->items[i]).text);
    return hm_text_string(&text);
}

static const char *lit(void) { return names_of(spotlight_hexes(&play)); }
static const char *changed(ChangeKind kind) { return names_of(&play.recap.changes[kind].hexes); }

static Table *front_table(void) {
    return open_table("surge", "{\"phase\": \"move\", \"board\": {\"cols\": 8, \"rows\": 6}, \"cells\": {"
                               "\"A1\": {\"owner\": 1, \"strength\": 2},"
                               "\"H1\": {\"owner\": 1}, \"C3\": {\"owner\": 1, \"strength\": 1},"
                               "\"C2\": {\"owner\": 2, \"strength\": 2}, \"C4\": {\"owner\": 2, \"strength\": 1}}}");
}

/* Seat 1 gains A2 and A3, and loses C3 to two marches. */
static void fight_at_the_front(void) {
    order(1, "move A1 A2 A3");
    order(2, "move C2 C3");
    order(2, "move C4 C3");
    end(1);
    end(2);
    skip();
}

TEST(the_summary_leads_with_losses_and_the_board_keeps_its_marks_while_plotting) {
    begin(front_table());
    ASSERT_HIDDEN("Watch again");
    fight_at_the_front();
    ASSERT_CONTAINS(on_screen(), "Last turn Lost 1 hex Gained 2 hexes");
    ASSERT_CONTAINS(on_screen(), ": 4, up from 3");
    order(1, "move A3 B3");
    ck_assert_str_eq(names_of(&play.recap.battles), "C3");
    ck_assert_int_eq(play.recap.trail_count, 4);
    point_at("Gained 2 hexes");
    ck_assert_str_eq(lit(), "A2 A3");
    point_at_hex("C3");
    pass(1);
    ck_assert_str_eq(lit(), "");
    ASSERT_CONTAINS(on_screen(), "You have just lost this hex");

    ASSERT_OK(hm_player_undo(play.controller.player, &test_error));
    end(1);
    ASSERT_SHOWN("Lost 1 hex");
    end(2);
    skip();
    ASSERT_SHOWN("Nothing gained or lost.");
    ck_assert_int_eq(play.recap.trail_count + play.recap.battles.count, 0);
}

TEST(pointing_at_a_battle_lights_its_hexes_and_shows_its_sum) {
    begin(front_table());
    fight_at_the_front();
    ck_assert_ptr_null(strstr(on_screen(), "From C2"));
    point(place_of("Player 2 (3) takes C3"));
    ck_assert_str_eq(lit(), "C2 C3 C4");
    ASSERT_CONTAINS(on_screen(), "1 Player 1 1 \u2003 Already there 3 Player 2 2 \u2003 From C2 1 \u2003 From C4");
    press(false);
    point_at_hex("H6");
    ck_assert_str_eq(lit(), "C2 C3 C4");
    ASSERT_CONTAINS(on_screen(), "From C2");
}

TEST(the_keyboard_reaches_a_battle_and_a_screen_reader_hears_the_summary_and_the_sum) {
    static Description description;
    begin(front_table());
    canvas.description = &description;
    fight_at_the_front();
    ASSERT_CONTAINS(hm_text_string(&description.news), "Last turn: Lost 1 hex. Gained 2 hexes");
    for (int stop = 0; stop < 12 && !lit()[0]; stop++) {
        ui_key(&ui, KEY_TAB);
        pass(0);
        pass(0);
    }
    ck_assert_str_eq(lit(), "C2 C3 C4");
    ASSERT_CONTAINS(on_screen(), "From C4");

    description_begin(&description);
    ui_begin_frame(&ui, &canvas);
    play_draw(&play);
    ui_end_frame(&ui);
    int sums = 0;
    for (int i = 0; i < description.count; i++)
        sums += strstr(hm_text_string(&description.nodes[i].help), "From C2 2") != NULL;
    ck_assert_int_eq(sums, 2); /* in the summary, and in the log */
    description_free(&description);
}

TEST_EACH(a_finger_goes_from_the_strip_to_the_sum, PHONES) {
    begin_on_phone(front_table(), _i);
    fight_at_the_front();
    drawer_lower(&play, DRAWER_CLOSED);
    notices.toast[0] = '\0';
    pass(1);
    ASSERT_FITS_FINGERS();
    tap("Lost 1 hex");
    ck_assert_int_eq(play.drawer.tab, DRAWER_LOG);
    ASSERT_FITS_FINGERS();
    play.sidebar_scroll.offset = 60;
    pass(0);
    tap_at(place_of("Player 2 (3) takes C3"));
    ck_assert_str_eq(lit(), "C2 C3 C4");
    ASSERT_CONTAINS(on_screen(), "Already there");
    tap("Game");
    ck_assert_str_eq(lit(), "");
}

/* Until it ends. */
static double watch(void) {
    double start = ui.now;
    while (play.is_animating) pass(0.05);
    return ui.now - start;
}

TEST(the_last_turn_plays_again_at_a_chosen_speed_and_changes_nothing) {
    begin(front_table());
    fight_at_the_front();
    order(1, "move A3 B3");
    int64_t version = hm_match_version(table->match);
    click("Watch again");
    ASSERT_SHOWN("Watching again");
    ck_assert_int_eq(hm_get(play.looks.view, play.looks.view->rules->cell_owner, table_hex(table, "C3")), 1);
    double usual = watch();
    ck_assert_int_eq(hm_get(play.looks.view, play.looks.view->rules->cell_owner, table_hex(table, "C3")), 2);

    play_key(&play, 'w');
    pass(0);
    click("1×");
    play_key(&play, 'w');
    pass(0);
    ASSERT_SHOWN("4×");
    play_skip(&play, 0);
    pass(0);
    click("Watch again");
    ck_assert_double_lt(watch(), usual / 2.5);
    ASSERT_HIDDEN("Watching again");
    ck_assert_int_eq(hm_match_version(table->match), version);
    ck_assert_str_eq(table_waiting(table), "move A3 B3");
}

TEST(the_log_keeps_its_order_as_a_turn_ends_and_lights_the_hexes_that_a_line_names) {
    begin(bundled_table("connect"));
    order(1, "place A1");
    order(2, "place B2");
    ASSERT_CONTAINS(on_screen(), "Nothing gained or lost.");
    order(1, "place C3");
    ck_assert_double_lt(place_of("Red: place C3").y, place_of("Blue: place B2").y);
    ck_assert_double_lt(place_of("Blue: place B2").y, place_of("Red: place A1").y);
    point(place_of("Blue: place B2"));
    ck_assert_str_eq(lit(), "B2");
}

TEST(a_unit_lost_in_the_enemys_go_stays_in_sight_through_a_retreat_and_the_next_phases) {
    begin(open_table("wargame", "{\"board\": {\"cols\": 10, \"rows\": 10}, \"phase\": \"combat\", \"active\": 2,"
                                "\"cells\": {\"E4\": {\"owner\": 1}}, \"units\": ["
                                "{\"name\": \"ann\", \"owner\": 1, \"at\": \"E4\", \"strength\": 1},"
                                "{\"name\": \"bob\", \"owner\": 1, \"at\": \"B8\", \"strength\": 2},"
                                "{\"name\": \"big\", \"owner\": 2, \"at\": \"E5\", \"strength\": 9},"
                                "{\"name\": \"small\", \"owner\": 2, \"at\": \"B9\", \"strength\": 2}]}"));
    play.sheets.is_open = false;
    ASSERT_OK(hm_match_dice(table->match, (int32_t[]){1, 1}, 2, &test_error));
    order(2, "attack E4 big");
    order(2, "advance big");
    order(2, "attack B8 small");
    order(1, "retreat bob B7");
    while (!(hm_to_act(controller_view(&play.controller)) & hm_seat_bit(1))) end(2);
    end(1);
    skip();
    ASSERT_CONTAINS(on_screen(), "Since your go Lost 1 unit");
    ASSERT_CONTAINS(on_screen(), "ann is eliminated");
    ck_assert_str_eq(changed(CHANGE_UNITS_LOST), "E4");
    ck_assert_int_eq(hm_get(play.looks.view, play.looks.view->rules->cell_owner, table_hex(table, "E4")), 2);
    ck_assert_str_eq(changed(CHANGE_HEXES_LOST), ""); /* open ground shows no owner */
}

TEST(a_unit_that_merges_is_not_lost_and_one_that_dies_attacking_is) {
    begin(open_table("hexagistan", "{\"board\": {\"cols\": 10, \"rows\": 8}, \"phase\": \"orders\", \"cells\": {"
                                   "\"A1\": {\"terrain\": \"capital\", \"owner\": 1, \"nation\": 1},"
                                   "\"J8\": {\"terrain\": \"capital\", \"owner\": 2, \"nation\": 2}}, \"units\": ["
                                   "{\"owner\": 1, \"letter\": \"A\", \"manpower\": 10, \"at\": \"C2\"},"
                                   "{\"owner\": 1, \"letter\": \"B\", \"manpower\": 20, \"at\": \"C3\"},"
                                   "{\"owner\": 1, \"letter\": \"C\", \"manpower\": 5, \"at\": \"E6\"},"
                                   "{\"owner\": 1, \"letter\": \"D\", \"manpower\": 9, \"at\": \"G2\"},"
                                   "{\"owner\": 2, \"letter\": \"A\", \"manpower\": 25, \"at\": \"E7\"},"
                                   "{\"owner\": 2, \"letter\": \"B\", \"manpower\": 2, \"at\": \"G3\"}]}"));
    hm_match_log(table->match)->keeps_frames = true;
    order(1, "A 4");
    order(1, "C 4");
    order(1, "D 4");
    end(1);
    end(2);
    skip();
    ck_assert_str_eq(changed(CHANGE_UNITS_LOST), "E7");
    ASSERT_CONTAINS(event_before(play.controller.player, play.recap.key_events[0])->text, "holds off");
    ck_assert_str_eq(changed(CHANGE_UNITS_DESTROYED), "G3");
}

TEST(under_fog_only_what_the_seat_saw_is_marked) {
    test_write("fog/mod.lua", "return { id = 'fog', name = 'Fog', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("fog/init.lua",
               "local rules = hm.rules\n"
               "rules.unit_field 'hp' { default = 1 }\n"
               "rules.on('setup', function(game) game:use_board(hm.board.rectangle(9, 1))\n"
               "  for _, at in ipairs { 0, 1, 7 } do game:add_unit { owner = at == 0 and 1 or 2, at = at } end end)\n"
               "rules.hook('sight', function(game, seat) return game:within(game:occupied { owner = seat }, 1) end)\n"
               "rules.phase 'play' { mode = 'in_turn' }\n"
               "rules.order 'jump' { args = { hm.arg.hex {}, hm.arg.hex { name = 'to' } },\n"
               "  apply = function(game, seat, from, to)\n"
               "  game.units.at[game:unit_at(from)] = to\n"
               "  game:emit { kind = 'battle', seat = seat, from = from, at = to, text = 'Thud' } end }\n");
    begin(bundled_table(test_path("fog")));
    end(1);
    order(2, "jump B1 E1");
    order(2, "jump H1 I1");
    end(2);
    skip();
    ASSERT_SHOWN("Nothing gained or lost.");
    ck_assert_int_eq(play.recap.trail_count + play.recap.battles.count, 0);
    ASSERT_HIDDEN("Thud");
}

TEST(a_battle_between_two_rivals_is_not_the_seats_doing) {
    test_write("duel/mod.lua", "return { id = 'duel', name = 'Duel', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("duel/init.lua",
               "local rules = hm.rules\n"
               "rules.players { min = 3, max = 3 }\n"
               "rules.unit_field 'hp' { default = 1 }\n"
               "rules.on('setup', function(game) game:use_board(hm.board.rectangle(3, 1))\n"
               "  for at = 0, 2 do game:add_unit { owner = 3, at = at } end end)\n"
               "rules.phase 'play' { mode = 'sealed' }\n"
               "rules.order 'kill' { args = { hm.arg.hex {} }, apply = function(game, seat, hex)\n"
               "  game:remove_unit(game:unit_at(hex)); game:emit { kind = 'battle', seat = seat, at = hex } end }\n");
    Table *three = surge_table();
    HmPackageSet *packages = hm_library_gather(&three->host->library, test_path("duel"), NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmMatch *match = hm_match_new(three->host->loader, packages, &(HmSetup){.players = 3}, NULL, 0, &test_error);
    ASSERT_OK(match);
    HmPlayer *player = hm_player_at_match(match, 1, &test_error);
    animations_record(&animations, player);
    ASSERT_OK(hm_match_order(match, 1, "kill A1", &test_error) && hm_match_order(match, 2, "kill B1", &test_error));
    for (int seat = 1; seat <= 3; seat++) ASSERT_OK(hm_match_finish(match, seat, &test_error));
    animations_record(&animations, player);
    Recap recap = {0};
    ck_assert(recap_read(&recap, animations.episodes, player, hm_player_view(player, &test_error)));
    ck_assert_int_eq(recap.changes[CHANGE_UNITS_DESTROYED].count, 1);
    ck_assert_int_eq(recap.changes[CHANGE_UNITS_DESTROYED].hexes.items[0], 0);
    recap_free(&recap);
    animations_free(&animations);
    hm_player_free(player);
    hm_match_free(match);
    hm_package_set_release(packages);
}

TEST(taking_back_a_go_takes_back_its_summary) {
    begin(bundled_table("connect"));
    order(1, "place A1");
    order(2, "place B2");
    ASSERT_SHOWN("Watch again");
    ASSERT_OK(hm_match_undo(table->match, 2, &test_error));
    pass(0);
    ASSERT_HIDDEN("Watch again");
}

static void draw_ending(void) { end_screen_draw(&play, &(Ending){0}); }

/* As it happens; and on opening the game afterwards. */
TEST_EACH(the_summary_and_the_end_screen_say_why_hexland_was_lost, 2) {
    begin(open_table("hexland", "{\"board\": {\"cols\": 8, \"rows\": 6}, \"turn\": 4, \"phase\": \"orders\","
                                "\"players\": [{\"faab\": 20}, {\"faab\": 30}], \"cells\": {"
                                "\"B2\": {\"owner\": 1, \"spot\": \"defence\", \"defence\": 1},"
                                "\"B5\": {\"owner\": 2, \"spot\": \"attack\", \"defence\": 1, \"bought\": 1},"
                                "\"G5\": {\"owner\": 2, \"spot\": \"defence\", \"defence\": 1}}}"));
    order(1, "defend C2 1");
    order(2, "target B2");
    order(2, "attack B5 B2 6");
    end(1);
    end(2);
    skip();
    if (_i) sit(1);
    ASSERT_SHOWN("Why you are out");
    if (!_i) ck_assert_str_eq(changed(CHANGE_HEXES_LOST), "B2");
    other_screen = draw_ending;
    pass(0);
    ASSERT_CONTAINS(on_screen(), "Why you went out");
    ASSERT_CONTAINS(on_screen(), "Player 1 has lost every defence spot that they began the round with");
    ASSERT_CONTAINS(on_screen(), "new spots do not count");
    ASSERT_CONTAINS(on_screen(), "Player 1's B2 falls to Player 2: 3 damage against 1 defence");
    ASSERT_CONTAINS(on_screen(), "Player 2 attacks Player 1's B2 from B5 with 6, and 3 lands");
}
