/* From the menu to the end screen on a phone, by one finger. */
#include <stdlib.h>
#include <unistd.h>

#include "window/menu/menu.h"
#include "window/online/parts.h"
#include "window/preferences/page.h"
#include "window/thumb.h"

static Stage stage;
static Menu menu;
static PreferencesPage preferences;
static Session *session, *next_session;
static Online *online;
static bool goes_to_menu;

static void wake(void *unused) { (void)unused; }
static void go_to_menu(void *window, int unused) { (void)window, (void)unused, goes_to_menu = true; }
static void go_online(void *window, Online *next) { (void)window, online = next; }

static void go_to_match(void *window, HmMatch *match, bool is_replay) {
    (void)window;
    ASSERT_OK(next_session = session_new(&stage, match, is_replay, &test_error));
}

static void draw_screens(void) {
    if (goes_to_menu || next_session) {
        ui_forget_hotspots(&ui);
        session_free(session);
        session = next_session;
        menu_leave(&menu);
        if (!session) menu_enter(&menu);
        next_session = NULL;
        goes_to_menu = false;
    }
    if (session) session_update(session);
    if (online) online_update(online);
    if (session)
        session_draw(session);
    else if (online)
        online_draw(online);
    else
        menu_draw(&menu);
    preferences_page_draw(&preferences);
}

static void open_menu(int phone) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    begin(surge_table());
    stage = (Stage){table->host, &ui, &notices, wake, go_to_menu, go_to_match, .go_online = go_online};
    menu.stage = &stage;
    preferences.ui = &ui;
    ui.show_preferences = (Action){preferences_page_show, &preferences, SHOWS_PREFERENCES};
    ui.preferences.reduces_motion = true;
    goes_to_menu = true;
    other_screen = draw_screens;
    use_phone(phone);
}

static void close_all(void) {
    session_free(session);
    online_free(online);
    menu_free(&menu);
}

/* Each of the words in turn, and whatever comes up has to fit. */
static void tap_through(const char *const *texts) {
    for (; *texts; texts++) {
        tap(*texts);
        ASSERT_FITS_FINGERS();
    }
}

#define TAP_THROUGH(...) tap_through((const char *const[]){__VA_ARGS__, NULL})

static void await_words(const char *text) {
    for (int tries = 0; find(text) < 0 && tries < 4000; tries++) {
        usleep(5000);
        pass(0.2);
    }
    ASSERT_SHOWN(text);
    ASSERT_FITS_FINGERS();
}

TEST_EACH(the_menu_fits_fingers, PHONES) {
    open_menu(_i);
    ASSERT_FITS_FINGERS();
    TAP_THROUGH("Preferences", "Symbols", "Keys", "Done", "Join", "Back", "Saved games", "Back");
    ck_assert(ui.preferences.vision.symbols);
    TAP_THROUGH("Host", "Other computers too", "Hexland", "Hexagistan", "Powerdisk", "Wargame", "Connect", "Back");
    TAP_THROUGH("Wargame", "The Plain of Ishkar", "Back", "Surge", "Quick duel", "Customise");
    menu.new_game.cols = menu.new_game.rows = 12;
    TAP_THROUGH("Fog of War", "Back", "Your own choices");

    notices_error(&notices, "A title", &(HmError){.message = "A message"});
    notices_offer(&notices, "An offer", (Action){go_to_menu, NULL, 0});
    ui_begin_frame(&ui, &canvas);
    draw_screens();
    ASSERT_FITS_FINGERS();
    close_all();
}

static void start_for_two_humans(const char *ruleset, const char *settings) {
    HmPackageSet *packages = hm_library_gather(&table->host->library, ruleset, NULL, 0, &test_error);
    HmSetup setup = {.players = 2, .settings = json_loads(settings, 0, NULL)};
    stage_start(&stage, packages, setup, (HmPlayerKind[]){HM_HUMAN, HM_HUMAN});
    json_decref(setup.settings);
    hm_package_set_release(packages);
    pass(0);
}

TEST_EACH(curtains_hints_endings_and_replays_fit_fingers, PHONES) {
    open_menu(_i);
    start_for_two_humans("surge", "{\"turn_limit\": 1, \"auto_start\": true}");
    ASSERT_FITS_FINGERS();
    TAP_THROUGH("I am ready", "Hint");
    for (int seat = 1; seat <= 2; seat++) {
        while (session->play.hint.stage == HINT_THINKING) pass(0);
        ASSERT_FITS_FINGERS();
        TAP_THROUGH(hm_current_phase(session->play.looks.view)->end_label, "End anyway");
        if (session->curtain_is_down) TAP_THROUGH("I am ready");
    }
    await_words("Game over");
    TAP_THROUGH("See the board", "Results", "Replay");
    ck_assert(session->is_replay);
    TAP_THROUGH("Play on", "Cancel", "More", "Menu", "Saved games");
    await_words("Watch");
    TAP_THROUGH("Host", "Back", "Continue last game");
    ck_assert_ptr_nonnull(session);
    close_all();
}

TEST_EACH(hosting_players_and_chat_fit_fingers, PHONES) {
    open_menu(_i);
    TAP_THROUGH("Host");
    tap("Start hosting");
    await_words("Invite the players");
    TAP_THROUGH("Invite", "All the seats", "End this go now", "Play", "Players", "Chat", "Write to everybody");
    ck_assert_ptr_eq(ui.focus, &online->players_panel.input);
    text_input_type(ui.focus, "Good luck");
    text_input_key(&ui, KEY_ENTER);
    while (online_replica(online)->chat_count == 0) pass(0);
    await_words("Good luck");
    close_all();
}
