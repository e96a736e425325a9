/* The menu's sample game and its list of saved games, on the canvas that notes what is written. */
#include <stdlib.h>
#include <unistd.h>

#include "online/server/chat.h"
#include "window/menu/menu.h"
#include "window/player.h"

static Stage stage;
static Menu menu;

static void wake(void *listener) { (void)listener; }

static void frame(double seconds) {
    ui.now += seconds;
    ui.frame_at = INFINITY;
    word_count = 0;
    ui_begin_frame(&ui, &canvas);
    menu_draw(&menu);
    ui_end_frame(&ui);
}

/* Until no more frames are asked for. */
static void settle(void) {
    for (frame(1); !isinf(ui.frame_at); frame(1)) usleep(1000);
}

static void open_menu(MenuPage page) {
    stage = (Stage){.host = table->host, .ui = &ui, .notices = &notices, .wake = wake};
    menu.stage = &stage;
    menu_enter(&menu);
    menu.page = page;
    settle();
}

static void begin_afresh(Table *at) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    begin(at);
}

static const HmState *sample(void) { return menu.sample.thumbnail.looks.view; }

TEST(the_sample_plays_a_few_turns_rests_and_saves_nothing) {
    begin_afresh(surge_table());
    open_menu(PAGE_NEW_GAME);
    ck_assert_int_gt(hm_scalar(sample(), HM_TURN), 3);
    ck_assert_ptr_null(menu.sample.bots);
    HmText path = {0};
    ck_assert(!hm_saves_last(&path));
    hm_text_free(&path);
    menu_free(&menu);
}

TEST(the_sample_follows_the_choices_and_keeps_still_for_reduced_motion) {
    begin_afresh(surge_table());
    ui.preferences.reduces_motion = true;
    open_menu(PAGE_NEW_GAME);
    menu.new_game.players = 2;
    menu.new_game.cols = menu.new_game.rows = 7;
    settle();
    ck_assert_int_eq(sample()->seats, 2);
    ck_assert_int_eq(sample()->board->cols, 7);
    ck_assert_int_eq(hm_scalar(sample(), HM_TURN), 1);
    menu.new_game.cols = menu.new_game.rows = 1000;
    settle();
    ck_assert_ptr_null(sample());
    ASSERT_SHOWN("This board is too large to show here");
    menu_free(&menu);
}

TEST(a_size_that_the_rules_ignore_is_pointed_out) {
    begin_afresh(surge_table());
    ui.preferences.reduces_motion = true;
    open_menu(PAGE_NEW_GAME);
    NewGame *game = &menu.new_game;
    game->cols = game->rows = 7;
    settle();
    ASSERT_HIDDEN("These rules set the board's size themselves");
    for (int i = 0; i < game->packages.count; i++)
        if (strcmp(game->packages.items[i].id, "wargame") == 0)
            ASSERT_OK(new_game_choose_ruleset(game, i, &test_error));
    game->cols = game->rows = 7;
    settle();
    ASSERT_SHOWN("These rules set the board's size themselves");
    menu_free(&menu);
}

TEST(saved_games_say_what_they_are_and_how_far_they_have_got) {
    begin_afresh(hexland_table());
    open_menu(PAGE_SAVED_GAMES);
    ASSERT_SHOWN("There are none yet.");
    ASSERT_OK(hm_saves_start(table->match, &test_error));
    ASSERT_OK(hm_match_save(table->match, test_path("data/hexmoot/saves/hexland-2.hexmoot"), false, &test_error));
    test_write("data/hexmoot/saves/torn.hexmoot", "not a game");
    open_menu(PAGE_SAVED_GAMES);
    ASSERT_SHOWN("Hexland");
    ASSERT_SHOWN("Round 1, with 2 players");
    ASSERT_SHOWN("hexland-2");
    ASSERT_SHOWN("torn");
    ASSERT_SHOWN("This file cannot be opened");
    ck_assert(!notices.has_error);
    menu_free(&menu);
}

static void click_at(Vec at) {
    ui_pointer_move(&ui, at);
    settle();
    ui_pointer_press(&ui, false);
    ui_pointer_release(&ui, false);
    settle();
}

static void click_beside(const char *text, double offset) {
    ASSERT_SHOWN(text);
    click_at(vec_add(words[find(text)].at, (Vec){offset, 0}));
}

static void click_cross(void) { click_beside("Open", 62); }

static bool is_saved(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "data/hexmoot/saves/%s", name);
    return access(test_path(path), F_OK) == 0;
}

static void save_online_game(void) {
    begin_afresh(surge_table());
    test_write("data/hexmoot/saves/a.hexmoot.keys", "{}");
    test_write("data/hexmoot/saves/a.hexmoot.chat", "");
    ASSERT_OK(hm_saves_start_at(table->match, test_path("data/hexmoot/saves/a.hexmoot"), &test_error));
    open_menu(PAGE_SAVED_GAMES);
}

TEST(a_saved_game_is_deleted_with_its_side_files_but_only_after_a_question) {
    save_online_game();
    click_cross();
    ASSERT_SHOWN("Delete it for good, with its links and chat?");
    click_at(ui.pointer);
    ASSERT_HIDDEN("Delete");
    click_cross();
    menu_key(&menu, KEY_ESCAPE);
    settle();
    ASSERT_HIDDEN("Delete");
    ck_assert(is_saved("a.hexmoot"));
    ASSERT_SHOWN("Continue last game");

    click_cross();
    click_beside("Delete", 0);
    ck_assert(!is_saved("a.hexmoot") && !is_saved("a.hexmoot.keys") && !is_saved("a.hexmoot.chat"));
    ASSERT_SHOWN("There are none yet.");
    ASSERT_HIDDEN("Continue last game");
    menu_free(&menu);
}

TEST(a_game_that_is_being_served_is_not_deleted) {
    save_online_game();
    HmChat chat;
    ASSERT_OK(hm_chat_open(&chat, menu.saved.items[0].path, &test_error));
    click_cross();
    click_beside("Delete", 0);
    ASSERT_CONTAINS(notices.error.message, "being served");
    ck_assert(is_saved("a.hexmoot") && is_saved("a.hexmoot.keys") && is_saved("a.hexmoot.chat"));
    hm_chat_close(&chat);
    menu_free(&menu);
}

TEST(a_choice_from_a_registry_shows_its_entry_s_name_and_summary) {
    begin_afresh(surge_table());
    ui.preferences.reduces_motion = true;
    open_menu(PAGE_NEW_GAME);
    NewGame *game = &menu.new_game;
    for (int i = 0; i < game->packages.count; i++)
        if (strcmp(game->packages.items[i].id, "wargame") == 0)
            ASSERT_OK(new_game_choose_ruleset(game, i, &test_error));
    settle();
    ASSERT_SHOWN("The Bridges of the Orvel");
    ASSERT_SHOWN("World War brigades fight for three bridges.");
    ASSERT_HIDDEN("ww-brigade");
    menu_free(&menu);
}
