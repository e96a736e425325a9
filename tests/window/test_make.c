/* Starting a ruleset or a mod from the menu, and coming back to it. No file manager is started. */
#include <stdio.h>
#include <stdlib.h>

#include "window/menu/menu.h"
#include "window/player.h"

static Stage stage;
static Menu menu;
static HmMatch *started;
static char opened[HM_PATH_BYTES];
static bool has_file_manager = true;

static void wake(void *listener) { (void)listener; }

static void go_to_match(void *window, HmMatch *match, bool is_replay) {
    (void)window, (void)is_replay;
    started = match;
}

static bool open_folder(const char *path) {
    snprintf(opened, sizeof opened, "%s", path);
    return has_file_manager;
}

static void draw_menu(void) { menu_draw(&menu); }

static void open_menu(bool (*opener)(const char *path)) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    if (!table) begin(surge_table());
    menu_free(&menu);
    stage = (Stage){table->host, &ui, &notices, wake, .go_to_match = go_to_match, .open_folder = opener};
    menu = (Menu){.stage = &stage};
    other_screen = draw_menu;
    menu_enter(&menu);
    menu_turn_to(&menu, PAGE_SAVED_GAMES);
    pass(1);
}

static void open_page(void) {
    open_menu(open_folder);
    click("Make a game");
}

static const char *create(const char *name) {
    text_input_set(&menu.make.name, name);
    pass(1);
    click("Create");
    return hm_text_string(&menu.make.refusal);
}

static const HmPackageSet *play_first(void) {
    hm_match_free(started);
    started = NULL;
    pass(1);
    click("Play");
    ck_assert_ptr_nonnull(started);
    return hm_match_rules(started)->packages;
}

TEST(a_new_game_has_its_folder_opened_and_plays_from_there) {
    open_page();
    ck_assert_str_eq(create("  Tom's  Tide Pools "), "");
    ck_assert_str_eq(opened, test_path("data/hexmoot/rules/tom-s-tide-pools"));
    ck_assert_str_eq(play_first()->packages[0].origin, opened);
    ck_assert_str_eq(hm_match_rules(started)->name, "Tom's Tide Pools");
    ck_assert_int_ge(new_game_find_package(&menu.new_game, "tom-s-tide-pools", 16), 0);

    open_page();
    ASSERT_SHOWN("Tom's Tide Pools");
    ASSERT_HIDDEN("No file manager would open it. Its folder is:");
    has_file_manager = false;
    click("Open folder");
    ASSERT_SHOWN("No file manager would open it. Its folder is:");
    click("Copy path");
    ck_assert_str_eq(clipboard, opened);
    menu_free(&menu);
}

TEST(a_mod_is_for_the_chosen_game) {
    open_page();
    click("A mod");
    click("Surge");
    ck_assert_str_eq(create("Short"), "");
    ck_assert_str_eq(opened, test_path("data/hexmoot/mods/short"));
    ASSERT_SHOWN("A mod for Surge");
    const HmPackageSet *packages = play_first();
    ck_assert_str_eq(packages->packages[0].id, "surge");
    ck_assert_str_eq(packages->packages[1].origin, opened);
    menu_free(&menu);
}

TEST(bad_and_taken_names_are_refused_and_leave_nothing) {
    static const char *const cases[][2] = {
        {" ", "Give it a name first."},
        {"..", "needs a letter or a digit"},
        {"../up", "cannot have any of"},
        {"a\" os.exit() \"", "cannot have any of"},
        {"A name that goes on and on and on and on", "can have 36 characters, and that has 40"},
        {"SURGE", "called 'SURGE' already"},
        {"Mine!", "called 'mine' already"},
        {"Notes", "called 'notes' already"},
        {"Aux", "Windows allows no folder called 'aux'"},
    };
    open_page();
    test_write("data/hexmoot/rules/notes/a.txt", "");
    ck_assert_str_eq(create("Mine"), "");
    for (int i = 0; i < HM_COUNT(cases); i++) ASSERT_CONTAINS(create(cases[i][0]), cases[i][1]);
    menu_enter(&menu);
    ck_assert_int_eq(menu.make.own.count, 1);
    menu_free(&menu);
}

TEST(names_in_any_alphabet_get_folders_of_their_own) {
    open_page();
    ck_assert_str_eq(create("Ёлка"), "");
    ck_assert_str_eq(create("Река"), "");
    ck_assert_str_eq(opened, test_path("data/hexmoot/rules/untitled-2"));
    ASSERT_SHOWN("Ёлка");
    ASSERT_CONTAINS(create("Река"), "already");
    menu_free(&menu);
}

TEST(one_with_a_broken_manifest_stays_listed_and_an_installed_one_is_not) {
    open_page();
    create("Mine");
    test_write("data/hexmoot/mods/theirs/mod.lua", "return { id = 'theirs', version = '1', api = 1, kind = 'mod' }");
    test_write("data/hexmoot/rules/mine/mod.lua", "return {");
    open_page();
    ck_assert_int_eq(menu.make.own.count, 1);
    ASSERT_CONTAINS(menu.make.own.items[0].problem, "mod.lua:1");
    test_write("data/hexmoot/rules/mine/mod.lua", "return { id = 'mine', version = '1', api = 1, kind = 'ruleset' }");
    click("Try again");
    ck_assert_str_eq(play_first()->packages[0].id, "mine");
    menu_free(&menu);
}

TEST(a_back_end_without_folders_does_not_offer_it) {
    open_menu(NULL);
    ASSERT_SHOWN("Preferences");
    ASSERT_HIDDEN("Make a game");
    menu_free(&menu);
}
