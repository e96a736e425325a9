/* An author's tools: in the real window, and, for what has to stay secret, through a session without one. */
#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/referee.h"
#include "platform/clock.h"
#include "support/process.h"
#include "support/test.h"
#include "window/screen.h"
#include "window/session/session.h"
#include "window/workshop/parts.h"

#define GRASS 0x336633FFU
#define WOOD 0x112211FFU
#define SAND 0xCCBB88FFU
#define LEGEND "legend:\n  w land=wood\ngrid:\n"
#define OPEN_FIELD LEGEND ". . . .\n. . . .\n. . . .\n. . . .\n"

static const char rules[] =
    "local rules, more = hm.rules, require 'more'\n"
    "rules.players { min = 1, max = 2, default = 1 }\n"
    "rules.cell_field 'land' { choices = { 'grass', 'wood' } }\n"
    "rules.side_field 'fence' { default = false }\n"
    "rules.player_field 'gold' { default = 0, visible = 'owner' }\n"
    "rules.kind 'cow' {}\n"
    "rules.phase 'graze' { mode = 'sealed' }\n"
    "rules.order 'plant' { args = { hm.arg.hex {} }, apply = function(game, _, hex) more.plant(game, hex) end }\n"
    "rules.look('cell', function(game, hex)\n"
    "  return { fill = game.cells.land[hex] == 'wood' and '#112211' or more.grass } end)\n";

static const char *game;
static HmBoard *board;
static PlayLayout layout;

/* As many editors do, by renaming. */
static void save_more(const char *grass, const char *plant) {
    char text[256];
    snprintf(text, sizeof text, "return { grass = '%s',\n plant = function(game, hex) %s end }", grass, plant);
    ck_assert_int_eq(rename(test_write("more.tmp", text), test_path("farm/more.lua")), 0);
}

static void write_farm(void) {
    test_write("farm/mod.lua", "return { id = 'farm', name = 'Farm', version = '1.0.0', api = 1, kind = 'ruleset' }");
    test_write("farm/init.lua", rules);
    save_more("#336633", "error 'no seeds'");
}

static void await_hex(const char *name, HmColour colour) {
    screen_move((Vec){2, 2});
    screen_await_colour(screen_hex_rim(board, name), colour);
}

static void open_farm(void) {
    write_farm();
    game = test_path("farm.hexmoot");
    layout = screen_layout();
    ASSERT_OK(board = hm_board_new(HM_LAYOUT_COLUMNS, 4, 4, NULL, &test_error));
    const char *map = test_write("own.map", OPEN_FIELD);
    screen_open(TEST_WORDS("play", test_path("farm"), "--map", map, "--save", game));
    await_hex("A4", GRASS);
}

static void close_and_verify(void) {
    screen_close();
    ck_assert_int_eq(rename(test_path("farm"), test_path("gone")), 0);
    ASSERT_EXITS(TEST_RUN("replay", game, "--verify"), 0);
}

/* By the top of its frame. */
static void await_mistake(bool is_shown) {
    Vec at = {layout.board.x + 140, layout.board.y + 16};
    screen_await_colour(at, is_shown ? THEME_ALERT : THEME_TABLE);
}

TEST(saved_files_show_a_mistake_clears_and_a_failed_step_is_tried_again) {
    open_farm();
    screen_click(screen_hex(board, "D4"));
    screen_await_text(game, "\"text\":\"plant D4\"");
    screen_key("Return");
    await_mistake(true);
    save_more("#CCBB88", "game.cells.land[hex] = 'wood'");
    await_mistake(false);
    await_hex("A4", SAND);
    screen_key("Return");
    await_hex("D4", WOOD);

    test_write("farm/more.lua", "return { grass = ");
    await_mistake(true);
    await_hex("A4", SAND);
    save_more("#336633", "game.cells.land[hex - 1] = 'wood'");
    await_mistake(false);
    screen_click((Vec){box_centre(layout.sidebar).x, layout.sidebar.y + layout.sidebar.h - 114}); /* redo */
    await_hex("C4", WOOD);
    await_hex("D4", GRASS);

    test_write("own.map", LEGEND ". . . .\n. . . .\nw . . .\n. . . .\n");
    await_hex("A3", WOOD);
    await_hex("C4", WOOD);
    close_and_verify();
}

TEST(a_click_that_was_meant_for_confirm_only_closes_the_card_of_a_reload) {
    open_farm();
    screen_click(screen_hex(board, "D4"));
    screen_await_text(game, "\"text\":\"plant D4\"");
    save_more("#CCBB88", "game.cells.land[hex] = 'wood'");
    Vec foot = {box_centre(layout.sidebar).x, layout.sidebar.y + layout.sidebar.h};
    await_hex("A4", SAND);
    screen_await_colour((Vec){foot.x, foot.y - 1}, THEME_ACCENT);
    screen_click((Vec){foot.x, foot.y - 34});
    screen_key("Return");
    await_hex("D4", WOOD);
    close_and_verify();
}

TEST(rules_that_cannot_take_over_the_game_offer_a_restart) {
    open_farm();
    test_write("farm/init.lua", "hm.rules.players { min = 1 }; hm.rules.phase 'other' { mode = 'in_turn' }\n"
                                "hm.rules.cell_field 'land' { choices = { 'grass', 'wood' } }\n"
                                "hm.rules.look('cell', function() return { fill = '#CCBB88' } end)");
    await_mistake(true);
    await_hex("A4", GRASS);
    screen_click((Vec){layout.board.x + 200, layout.board.y + 108});
    await_hex("A4", SAND);
    await_mistake(false);
    close_and_verify();
}

static void drag(Vec from, Vec to) {
    screen_move(from);
    screen_press();
    screen_move(to);
    screen_release();
}

TEST(the_console_the_inspector_and_edit_mode_change_the_game) {
    open_farm();
    screen_key("grave");
    screen_await_colour((Vec){2, layout.tabs.y + 20}, CONSOLE_PAPER);
    screen_type("game.cells.la\t[A4] = 'wood'");
    screen_key("Return");
    screen_key("grave");
    await_hex("A4", WOOD);

    screen_key("F3");
    screen_click(screen_hex(board, "B4"));
    screen_click((Vec){box_centre(layout.sidebar).x, layout.sidebar.y + 187}); /* the first side's fence */
    screen_await_text(game, "{\"set\":\"fence\",\"side\":\"B3-B4\",\"to\":\"true\"}");

    screen_key("F4");
    drag(screen_hex(board, "D1"), screen_hex(board, "D4"));
    await_hex("D3", WOOD);
    screen_key("z");
    await_hex("D3", GRASS);
    screen_click(screen_hex(board, "C3"));
    screen_key("3");
    screen_click(screen_hex(board, "B1"));
    drag(screen_hex(board, "B1"), screen_hex(board, "B2"));

    screen_click((Vec){layout.tabs.x + 400, layout.tabs.y + 16});
    screen_key("ctrl+a");
    screen_await_colour((Vec){layout.tabs.x + 400, layout.tabs.y}, THEME_ACCENT);
    screen_type(test_write("saved.json", "kept until the second attempt"));
    screen_key("Return");
    screen_click((Vec){box_centre(layout.end_button).x, layout.tabs.y + 16});
    screen_await_text(test_path("saved.json"), "\"at\": \"B2\"");
    ASSERT_CONTAINS(test_read(test_path("saved.json")), "\"C3\": {\"land\": \"wood\"}");
    screen_click(box_centre(layout.end_button));
    screen_await_text(game, "{\"add\":\"cow\",\"owner\":1,\"at\":\"B1\"}");
    close_and_verify();
}

static void ignore_wake(void *unused) { (void)unused; }

static Session *open_session(int players, bool is_replay) {
    static Ui ui;
    static Notices notices;
    static Stage stage = {.ui = &ui, .notices = &notices, .wake = ignore_wake};
    static Session *session;
    write_farm();
    ASSERT_OK(stage.host = hm_host_new(&test_error));
    HmPackageSet *packages = hm_library_gather(&stage.host->library, test_path("farm"), NULL, 0, &test_error);
    ASSERT_OK(packages);
    HmSetup setup = {.players = players, .map = OPEN_FIELD};
    HmMatch *match = hm_match_new(stage.host->loader, packages, &setup, NULL, 0, &test_error);
    ASSERT_OK(match && (session = session_new(&stage, match, is_replay, &test_error)));
    hm_package_set_release(packages);
    session->curtain_is_down = false;
    session_update(session);
    return session;
}

static const char *answer(Session *session, const char *code) {
    Console *console = &session->workshop->console;
    text_input_set(&console->input, code);
    action_run(console->input.submit);
    return hm_text_string(&console->lines[(console->line_count - 1) % CONSOLE_LINES].text);
}

TEST(players_who_share_a_screen_see_only_their_own_view_until_they_ask) {
    Session *session = open_session(2, false);
    int64_t version = hm_match_version(session->match);
    answer(session, "game.players.gold[2] = 5");
    ck_assert_int_eq(hm_match_version(session->match), version);

    workshop_see_all(session->workshop, 0);
    answer(session, "game.players.gold[2] = 5");
    ck_assert_str_eq(answer(session, "game.players.gold[2]"), "5");
    workshop_see_all(session->workshop, 0);
    ck_assert_str_eq(answer(session, "game.players.gold[2]"), "0");
    ck_assert_int_eq(workshop_state(session->workshop)->viewer, 1);

    action_run((Action){session->play.owner.pick_seat.run, session, 2});
    session_update(session);
    ck_assert_ptr_null(session->workshop->console.input.history(session->workshop, 1));
    session_free(session);
}

TEST(by_post_the_other_seats_are_not_called_bots) {
    Session *session = open_session(2, false);
    HmSeatChange stand_in = {.sets_player = true, .player = HM_BOT_EASY};
    ASSERT_OK(hm_match_change_seat(session->match, 2, &stand_in, &test_error));
    session_plot_by_post(session, 1);
    ck_assert_str_eq(session->play.owner.captions[1], "you");
    ck_assert_ptr_null(session->play.owner.captions[2]);
    session_free(session);
}

TEST(a_session_without_a_workshop_ignores_its_keys) {
    Session *session = open_session(1, true);
    for (int key = KEY_F2; key <= KEY_F9; key++) session_key(session, key);
    ck_assert(!session->workshop && !session->stage->ui->focus);
    session_free(session);
}

TEST(edits_in_hand_outlive_a_reload_and_the_closing_of_the_window) {
    Session *session = open_session(1, false);
    Workshop *workshop = session->workshop;
    ASSERT_OK(hm_match_save(session->match, test_path("farm.hexmoot"), true, &test_error));
    Camera camera = session->play.camera = (Camera){.focus = {2, 3}, .radius = 77};
    session->play.camera_is_free = true;
    session_key(session, KEY_F4);
    ck_assert(workshop_change(workshop, hm_change_add_unit(workshop_state(workshop), 0, 1, 5)));
    save_more("#CCBB88", "");
    reloading_reload(workshop, false);
    ASSERT_CONTAINS(hm_text_string(&workshop->reloading.notes), "farm/more.lua has changed");
    ck_assert(session->play.camera_is_free && session->play.camera.radius == camera.radius);
    session_free(session);
    ASSERT_CONTAINS(test_read(test_path("farm.hexmoot")), "\"at\":\"B2\"");
}

/* A member of the row of the profiler's report whose `name` or `where` is that; or -1 if there is no such row. */
static json_int_t profiled(const Session *session, const char *list, const char *name, const char *member) {
    const json_t *rows = json_object_get(session->workshop->profiler.report, list);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i), *label = json_object_get(row, "name");
        if (strcmp(json_string_value(label ? label : json_object_get(row, "where")), name) == 0)
            return json_integer_value(json_object_get(row, member));
    }
    return -1;
}

static void reload_with(Session *session, const char *plant) {
    save_more("#336633", plant);
    reloading_reload(session->workshop, false);
    session_update(session);
}

static void plant_and_end(Session *session, const char *const *orders) {
    for (; *orders; orders++) ASSERT_OK(hm_match_order(session->match, 1, *orders, &test_error));
    for (int seat = 1; seat <= hm_game_state(hm_match_game(session->match))->seats; seat++)
        ASSERT_OK(hm_match_end(session->match, seat, &test_error));
    session_update(session);
}

TEST(the_profiler_measures_the_last_turn_on_the_side_and_again_after_a_reload) {
    Session *session = open_session(1, false);
    const Profiler *profiler = &session->workshop->profiler;
    reload_with(session, "print 'sown' for _ = 1, 3 do\n local _ = {}\n end");
    plant_and_end(session, TEST_WORDS("plant A1", "plant B2"));
    ck_assert(!profiler->is_measured);

    int64_t version = hm_match_version(session->match);
    console_take_printed(session->workshop);
    int64_t printed = session->workshop->console.line_count;
    session_key(session, KEY_F8);
    session_update(session);
    ck_assert_int_eq(profiled(session, "by_order", "plant", "given"), 2);
    ck_assert_int_eq(profiled(session, "by_hook", "plant.apply", "calls"), 2);
    ck_assert_int_eq(profiled(session, "by_line", "farm/more.lua:3", "calls"), 6);
    ck_assert_int_eq(profiled(session, "by_line", "farm/more.lua:3", "allocations"), 6);
    ck_assert_int_eq(hm_match_version(session->match), version);
    console_take_printed(session->workshop);
    ck_assert_int_eq(session->workshop->console.line_count, printed);

    reload_with(session, "for _ = 1, 5 do\n local _ = {}\n end");
    ck_assert_int_eq(profiled(session, "by_line", "farm/more.lua:3", "calls"), 10);
    plant_and_end(session, TEST_WORDS("plant C3"));
    ck_assert_int_eq(json_integer_value(json_object_get(profiler->report, "turn")), 2);
    ck_assert_int_eq(profiled(session, "by_line", "farm/more.lua:3", "calls"), 5);

    reload_with(session, "error 'blight'");
    ck_assert_ptr_null(profiler->report);
    ASSERT_CONTAINS(hm_text_string(&profiler->failure), "blight");
    session_free(session);
}

static void dab(Session *session, int key, const char *name) {
    const HmBoard *farm = workshop_state(session->workshop)->board;
    HmPlaceId place = HM_NO_PLACE;
    ASSERT_OK(hm_place_parse(farm, name, strlen(name), &place, &test_error));
    session_key(session, key);
    for (int kind = 0; kind < 2; kind++)
        brush_handle_board(session->workshop,
                           &(PointerEvent){kind ? POINTER_RELEASE : POINTER_PRESS,
                                           .at = camera_hex_centre(&session->play.camera, farm, place)});
}

TEST(edit_mode_paints_corners_and_the_rim_and_puts_units_there) {
    Session *session = open_session(1, false);
    char with_corners[sizeof rules + 64];
    snprintf(with_corners, sizeof with_corners, "%s%s", rules,
             "rules.corner_field 'post' { choices = { 'no', 'oak' } }");
    test_write("farm/init.lua", with_corners);
    reload_with(session, "");
    ASSERT_OK(hm_match_save(session->match, test_path("farm.hexmoot"), true, &test_error));
    session->play.camera = (Camera){.frame = {0, 0, 800, 800}, .focus = {2, 3}, .radius = 77};
    session_key(session, KEY_F4);
    dab(session, '5', "B2/E");
    dab(session, '2', "A1-N");
    dab(session, '3', "A1/W");
    session_free(session);
    const char *file = test_read(test_path("farm.hexmoot"));
    ASSERT_CONTAINS(file, "{\"set\":\"post\",\"corner\":\"B2/E\",\"to\":\"oak\"}");
    ASSERT_CONTAINS(file, "\"side\":\"A1-N\"");
    ASSERT_CONTAINS(file, "\"at\":\"A1/W\"");
    ASSERT_EXITS(TEST_RUN("replay", "farm.hexmoot", "--verify"), 0);
}

TEST(the_profiler_counts_the_orders_that_edited_rules_refuse) {
    Session *session = open_session(1, false);
    reload_with(session, "");
    session_key(session, KEY_F8);
    plant_and_end(session, TEST_WORDS("plant A1", "plant B2", "plant C3"));
    char stricter[sizeof rules + 128];
    snprintf(stricter, sizeof stricter, "%s%s", rules,
             "rules.order.change 'plant' { check = function(_, _, hex) if hex ~= 0 then return 'no' end end }");
    test_write("farm/init.lua", stricter);
    reload_with(session, "");
    ck_assert_int_eq(profiled(session, "by_order", "plant", "given"), 1);
    ck_assert_int_eq(json_integer_value(json_object_get(session->workshop->profiler.report, "left_out")), 2);
    session_free(session);
}

TEST(at_a_shared_screen_the_profiler_shows_the_looks_but_a_turn_only_to_the_referee) {
    Session *session = open_session(2, false);
    Workshop *workshop = session->workshop;
    reload_with(session, "");
    const HmScript *script = hm_match_rules(session->match)->script;
    session_key(session, KEY_F8);
    plant_and_end(session, TEST_WORDS("plant A1"));
    for (int sees_all = 0; sees_all < 3; sees_all++) {
        ck_assert_int_eq(profiled(session, "by_order", "plant", "given"), sees_all == 1 ? 1 : -1);
        workshop_see_all(workshop, 0);
        session_update(session);
    }
    workshop_see_all(workshop, 0);
    profiler_choose(workshop, PROFILE_LOOKS);
    session_update(session);
    ck_assert_int_eq(profiled(session, "by_hook", "look.cell", "calls"), 16);
    ck_assert_ptr_eq(hm_match_rules(session->match)->script, script);
    session_free(session);
}

TEST(the_profiler_docks_beside_the_game_and_leaves_its_record_alone) {
    open_farm();
    Box end = layout.end_button;
    Vec dock = {end.x + end.w - 30, end.y + 4}, first_tab = {end.x + end.w - 420, 69}, second_tab = {dock.x, 69};
    const char *before = test_read(game);
    screen_key("F8");
    screen_await_colour(dock, THEME_CARD);
    screen_await_colour(first_tab, THEME_ACCENT);
    screen_click(second_tab);
    screen_move((Vec){2, 2});
    screen_await_colour(second_tab, THEME_ACCENT);
    screen_key("Escape");
    screen_await_colour(dock, THEME_BLACK);
    ck_assert_str_eq(test_read(game), before);
    close_and_verify();
}

static void update_until(Session *session, HmTrainerStage stage) {
    for (session_update(session); session->workshop->training.status.stage < stage; session_update(session))
        hm_clock_sleep(0.005);
}

TEST(bots_train_in_the_background_and_the_game_then_has_their_mod) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    Session *session = open_session(2, false);
    const Training *training = &session->workshop->training;
    save_more("#336633", "game:win(1)");
    reloading_reload(session->workshop, true);
    session_key(session, KEY_F8);
    session_key(session, KEY_F9);
    ck_assert(training->is_open && !session->workshop->profiler.is_open);
    for (int run = 0; run < 2; run++) {
        training_start(session->workshop, 0);
        update_until(session, HM_TRAINER_PLAYING);
        training_stop(session->workshop, 0);
        update_until(session, HM_TRAINER_DONE);
        ck_assert_msg(training->report && training->is_in_use, "%s", hm_text_string(&training->failure));
        ck_assert(json_is_null(json_object_get(training->report, "kept")));
        const HmPackageSet *packages = hm_match_rules(session->match)->packages;
        ck_assert_int_eq(packages->count, 2);
        ck_assert(strcmp(hm_package_set_file(packages, HM_WEIGHTS_FILE)->bytes,
                         test_read(test_path("data/hexmoot/mods/farm-trained/weights.json"))) == 0);
    }
    training_start(session->workshop, 0);
    session_free(session);
}
