/* Lessons and challenges in the window: on a desktop and on phones, from the first step to what follows the outcome. */
#include <stdlib.h>

#include "user_files/saves.h"
#include "window/session/session.h"
#include "window/thumb.h"

static Stage stage;
static Session *session, *next_session;

static void wake(void *unused) { (void)unused; }
static void go_to_menu(void *window, int unused) { (void)window, (void)unused; }

static void go_to_match(void *window, HmMatch *match, bool is_replay) {
    (void)window;
    ASSERT_OK(next_session = session_new(&stage, match, is_replay, &test_error));
}

static void go_to_run(void *window, HmStartRun *run) {
    (void)window;
    ASSERT_OK(next_session = session_new_run(&stage, run, &test_error));
}

static void draw_session(void) {
    if (next_session) {
        ui_forget_hotspots(&ui);
        session_free(session);
        session = next_session;
        next_session = NULL;
    }
    session_update(session);
    session_draw(session);
}

/* Time for the other seats, animations and the outcome. */
static void settle(void) {
    for (int i = 0; i < 8; i++) pass(3);
}

/* `screen` is a phone, or PHONES for a desktop. */
static void open_start(const char *rules, const char *id, int screen) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    begin(surge_table());
    stage = (Stage){table->host, &ui, &notices, wake, go_to_menu, go_to_match, .go_to_run = go_to_run};
    HmPackageSet *packages = hm_library_gather(&table->host->library, rules, NULL, 0, &test_error);
    stage_play_start(&stage, packages, packages->packages[0].id, id);
    hm_package_set_release(packages);
    ck_assert_msg(next_session, "%s", notices.error.message);
    other_screen = draw_session;
    if (screen < PHONES) use_phone(screen);
    settle();
}

static void push(const char *label) {
    if (ui.is_compact) ASSERT_FITS_FINGERS();
    (ui.is_compact ? tap : click)(label);
    settle();
}

static Vec centre_of(const char *name) {
    const HmBoard *board = session->play.looks.view->board;
    HmHex hex;
    ASSERT_OK(hm_hex_parse(board, name, strlen(name), &hex, &test_error));
    return camera_hex_centre(&session->play.camera, board, hex);
}

static void place(const char *hex) {
    tap_at(centre_of(hex));
    settle();
}

static void march(const char *const *hexes) {
    thumb_down(centre_of(*hexes++));
    for (; *hexes; hexes++) thumb_slide(centre_of(*hexes), 0.1);
    thumb_up();
    pass(0.5);
}

#define MARCH(...) march((const char *const[]){__VA_ARGS__, NULL})

static int count_saved_games(void) {
    HmSavedGames games = {0};
    ASSERT_OK(hm_saves_list(&games, &test_error));
    int count = games.count;
    hm_saved_games_free(&games);
    return count;
}

TEST_EACH(a_lesson_leads_from_its_first_step_to_a_real_game, PHONES + 1) {
    open_start("surge", "first-march", _i);
    ASSERT_SHOWN("1 of 6 · The first march");
    push("Continue");
    MARCH("B2", "B3");
    ASSERT_CONTAINS(notices.toast, "Drag from B2");
    ck_assert(!notices.toast_is_refusal);
    MARCH("B2", "C2", "D2", "E2");
    push("Next Turn");
    push("Continue");
    MARCH("E2", "E3");
    MARCH("D2", "E3");
    push("Next Turn");
    MARCH("E3", "F3", "G3");
    push("Next Turn");
    ASSERT_SHOWN("Well done");
    ck_assert_str_eq(test_read(test_path("data/hexmoot/results")), "surge/first-march = 3\n");
    ck_assert_int_eq(count_saved_games(), 0);
    push("Play a real game");
    ck_assert_ptr_null(session->challenge.run);
    ck_assert_int_eq(count_saved_games(), 1);
    session_free(session);
}

TEST(a_challenge_is_failed_tried_again_and_followed_by_the_next) {
    open_start("connect", "two-ways", PHONES);
    ASSERT_SHOWN("Goal: Win · 2 turns left");
    place("A1");
    ASSERT_SHOWN("Goal: Win · 1 turn left");
    place("B1");
    ASSERT_SHOWN("Not this time");
    ck_assert_str_eq(test_read(test_path("data/hexmoot/results")), "connect/two-ways = tried\n");
    session_key(session, KEY_ENTER);
    settle();
    click("Hint");
    ASSERT_CONTAINS(notices.toast, "place C2");
    place("C2");
    place("C3");
    push("Next challenge");
    ASSERT_SHOWN("Bridges");
    ASSERT_CONTAINS(test_read(test_path("data/hexmoot/results")), "connect/two-ways = 2\n");
    session_free(session);
}

TEST(a_skipped_lesson_does_not_open_the_game_again) {
    open_start("connect", "first-chain", PHONE_UPRIGHT);
    json_t *results = hm_start_results_read();
    ck_assert_ptr_null(hm_opening_lesson(session->challenge.run->starts, results));
    json_decref(results);
    push("Skip");
    ck_assert_ptr_null(session->challenge.run);
    ck_assert_str_eq(hm_match_rules(session->match)->id, "connect");
    session_free(session);
}

TEST_EACH(a_step_says_tap_on_a_phone_and_click_on_a_desktop, 2) {
    test_write("loud/mod.lua", "return { id = 'loud', version = '1', api = 1, kind = 'ruleset' }");
    test_write("loud/init.lua", "hm.rules.on('setup', function(game) game:use_board(hm.board.rectangle(3, 3)) end)\n"
                                "hm.rules.order 'wave' {}\nhm.rules.phase 'play' { mode = 'in_turn' }");
    test_write("loud/starts/lessons.lua",
               "return {{ id = 'one', name = 'One', steps = {{ text = 'Click on A1.' }}, solution = { 'wave' } }}");
    open_start(test_path("loud"), "one", _i ? PHONES : PHONE_UPRIGHT);
    ASSERT_SHOWN(_i ? "Click on A1." : "Tap A1.");
    session_free(session);
}

TEST(a_phone_s_drawer_opens_for_an_order_that_begins_there_and_closes_again) {
    open_start("powerdisk", "first-raid", PHONE_UPRIGHT);
    push("Continue");
    const char *const taps[] = {"B3", "C3", "C3", "D3", "D3", "E3"};
    for (int i = 0; i < HM_COUNT(taps); i++) {
        ck_assert_int_eq(session->play.drawer.stop, DRAWER_CLOSED);
        place(taps[i]);
    }
    push("Build");
    push("Oil Well");
    place("A4");
    ASSERT_SHOWN("6 of 9 · The first raid");
    ck_assert_int_eq(session->play.drawer.stop, DRAWER_CLOSED);
    session_free(session);
}

/* Whoever takes A1 wins, and each stone pays a coin. */
static const char *write_campaign(void) {
    test_write("coins/mod.lua", "return { id = 'coins', version = '1', api = 1, kind = 'ruleset' }");
    test_write("coins/init.lua",
               "local rules = hm.rules\n"
               "rules.on('setup', function(game) game:use_board(hm.board.rectangle(3, 3)) end)\n"
               "rules.player_field 'gold' {}; rules.phase 'play' { mode = 'in_turn', orders = 1 }\n"
               "rules.order 'place' { args = { hm.arg.hex { owner = 0 } }, apply = function(game, seat, hex)\n"
               "  game.cells.owner[hex], game.players.gold[seat] = seat, game.players.gold[seat] + 1\n"
               "  if hex == 0 then game:win(seat) end end }\n"
               "rules.look('panels', function(game) return { { rows = { game.players.gold[1] .. ' coins' } } } end)");
    test_write("coins/starts/campaigns.lua",
               "return { { name = 'The Mint', carry = { player = { 'gold' } }, scenarios = {\n"
               "  { id = 'one', name = 'One', briefing = 'Take the corner.', epilogue = 'Onward.',\n"
               "    seats = { 'human', { 'place C3' } } },\n"
               "  { id = 'two', name = 'Two', seats = { 'human', { 'place C3', 'place A1' } } } } } }");
    return test_path("coins");
}

TEST(a_campaign_is_briefed_resumed_carried_on_and_tried_again) {
    open_start(write_campaign(), "one", PHONES);
    ASSERT_SHOWN("Take the corner.");
    push("Continue");
    place("B2");
    HmText path = {0};
    ck_assert(hm_saves_last(&path));
    stage_open(&stage, path.chars, false);
    hm_text_free(&path);
    settle();
    ASSERT_SHOWN("Scenario 1 of 2 · One");
    place("A1");
    ASSERT_SHOWN("Onward.");
    push("Next scenario");
    ASSERT_SHOWN("2 coins");
    place("B1");
    place("B2");
    push("Try again");
    ASSERT_SHOWN("2 coins");
    place("A1");
    ASSERT_SHOWN("That is the end of The Mint.");
    ck_assert_str_eq(test_read(test_path("data/hexmoot/results")), "coins/one = 2\ncoins/two = 1\n");
    session_free(session);
}
