/* The menu's games, their pages, the form and the saved games, on the canvas that notes what is written. */
#include <stdlib.h>
#include <unistd.h>

#include "online/server/chat.h"
#include "starts/results.h"
#include "window/menu/menu.h"
#include "window/player.h"

static Stage stage;
static Menu menu;

static void wake(void *listener) { (void)listener; }

static HmMatch *started;

static void go_to_match(void *window, HmMatch *match, bool is_replay) {
    (void)window, (void)is_replay;
    started = match;
}

static void go_to_run(void *window, HmStartRun *run) {
    go_to_match(window, run->match, false);
    hm_start_run_free(run);
}

static void frame(double seconds) {
    ui.now += seconds;
    ui.frame_at = INFINITY;
    word_count = 0;
    menu_update(&menu);
    ui_begin_frame(&ui, &canvas);
    menu_draw(&menu);
    ui_end_frame(&ui);
}

/* Until no more frames are asked for. */
static void settle(void) {
    for (frame(1); !isinf(ui.frame_at); frame(1)) usleep(1000);
}

static void enter_menu(void) {
    stage = (Stage){table->host, &ui, &notices, wake, .go_to_match = go_to_match, .go_to_run = go_to_run};
    menu.stage = &stage;
    menu_enter(&menu);
}

static void open_menu(MenuPage page) {
    enter_menu();
    menu_turn_to(&menu, page);
    settle();
}

static void open_game(const char *id) {
    enter_menu();
    menu_open_game(&menu, new_game_find_package(&menu.new_game, id, strlen(id)));
}

static void open_form(const char *id) {
    open_game(id);
    menu_turn_to(&menu, PAGE_CUSTOMISE);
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
    open_form("surge");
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
    open_form("surge");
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
    open_form("surge");
    NewGame *game = &menu.new_game;
    game->cols = game->rows = 7;
    settle();
    ASSERT_HIDDEN("These rules set the board's size themselves");
    open_form("wargame");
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
    open_form("wargame");
    ASSERT_SHOWN("The Bridges of the Orvel");
    ASSERT_SHOWN("World War brigades fight for three bridges.");
    ASSERT_HIDDEN("ww-brigade");
    menu_free(&menu);
}

#define TINY_RULES                                                                                                     \
    "hm.rules.setting 'width' { default = 4, min = 2 }\n"                                                              \
    "hm.rules.on('setup', function(game) game:use_board(hm.board.rectangle(game.settings.width, 3)) end)\n"            \
    "hm.rules.order 'take' { args = { hm.arg.hex { name = 'hex', owner = 'nobody' } },\n"                              \
    "  apply = function(game, seat, hex) game.cells.owner[hex] = seat end }\n"                                         \
    "hm.rules.phase 'take' { mode = 'in_turn', orders = 1 }\n"

#define TINY_PRESETS                                                                                                   \
    "return { { id = 'wide', name = 'Wide', settings = { width = 7 } },\n"                                             \
    "  { id = 'drawn', name = 'Drawn', map = 'grid:\\n. . .\\n. - .', seats = { 'hard', 'human' } },\n"                \
    "  { id = 'wrong', name = 'Wrong', settings = { width = 1 } } }"

static void write_file(const char *id, const char *name, const char *text) {
    char path[128];
    snprintf(path, sizeof path, "own/rules/%s/%s", id, name);
    test_write(path, text);
}

static void write_package(const char *id, const char *name, const char *more, const char *script) {
    char manifest[200];
    snprintf(manifest, sizeof manifest, "return { id = '%s', name = '%s', version = '1', api = 1, %s }", id, name,
             more);
    write_file(id, "mod.lua", manifest);
    write_file(id, "init.lua", script);
}

/* The library then has Tiny, and no bundled game. */
static void begin_with_tiny(void) {
    begin_afresh(surge_table());
    ui.preferences.reduces_motion = true;
    write_package("tiny", "Tiny", "kind = 'ruleset'", TINY_RULES);
    hm_library_close(&table->host->library);
    ASSERT_OK(hm_library_open(&table->host->library, test_path("own"), &test_error));
}

static void choose(const char *text) { click_beside(text, 0); }

static const HmState *play_and_return(void) {
    static HmMatch *last;
    hm_match_free(last);
    started = NULL;
    choose("Play");
    ck_assert_msg(started, "%s", notices.error.message);
    last = started;
    menu_leave(&menu);
    menu_enter(&menu);
    settle();
    return hm_game_state(hm_match_game(last));
}

TEST(any_ruleset_gets_a_picture_after_the_first_frame_and_starts_in_two_clicks) {
    begin_with_tiny();
    write_package("torn", "Torn", "kind = 'ruleset'", "error('no good')");
    enter_menu();
    frame(0);
    ASSERT_SHOWN("Tiny");
    const GameCard *tiny = &menu.games.cards[0];
    ck_assert(tiny->state == CARD_UNREAD && !menu.new_game.rules);
    for (; tiny->state < CARD_READY; usleep(1000)) frame(1);
    settle();
    ck_assert_int_gt(hm_scalar(tiny->picture.looks.view, HM_TURN), 3);
    ck_assert_ptr_null(menu.games.bots);
    ASSERT_SHOWN("No picture");
    ck_assert(!notices.has_error);

    choose("Torn");
    ASSERT_CONTAINS(notices.error.message, "no good");
    menu_key(&menu, KEY_ENTER);
    ck_assert_ptr_null(started);
    menu_key(&menu, KEY_ESCAPE);
    choose("Back");
    choose("Tiny");
    ASSERT_SHOWN("Standard game");
    ck_assert_int_eq(play_and_return()->board->cols, 4);
    ASSERT_SHOWN("Choose a game");
    menu_free(&menu);
}

TEST(a_preset_gives_its_settings_map_and_seats_and_is_offered_again) {
    begin_with_tiny();
    write_file("tiny", "starts/presets.lua", TINY_PRESETS);
    open_menu(PAGE_GAME_LIST);
    choose("Tiny");
    choose("Easy");
    ck_assert_int_eq(play_and_return()->board->cols, 7);
    ck_assert_int_eq(hm_match_player(started, 2), HM_BOT_EASY);

    choose("Tiny");
    choose("Drawn");
    for (int game = 0; game < 2; game++) {
        ASSERT_HIDDEN("Your own choices");
        const HmBoard *board = play_and_return()->board;
        ck_assert(board->cols == 3 && board->holes);
        ck_assert(hm_match_player(started, 1) == HM_BOT_HARD && hm_match_player(started, 2) == HM_HUMAN);
        choose("Tiny");
    }
    choose("Wrong");
    ASSERT_CONTAINS(notices.error.message, "the preset 'wrong'");
    ASSERT_SHOWN("Standard game");
    menu_free(&menu);
}

TEST(the_form_begins_from_the_preset_and_its_changes_are_kept) {
    begin_with_tiny();
    write_file("tiny", "starts/presets.lua", TINY_PRESETS);
    open_game("tiny");
    settle();
    choose("Customise");
    ASSERT_SHOWN("7");
    new_game_step_setting(&menu.new_game, hm_rules_field(menu.new_game.rules, HM_SCOPE_SETTING, "width", NULL), 1);
    choose("Back");
    for (int game = 0; game < 2; game++) {
        ASSERT_SHOWN("Your own choices");
        ck_assert_int_eq(play_and_return()->board->cols, 8);
        choose("Tiny");
    }
    choose("Wide");
    ASSERT_HIDDEN("Your own choices");
    menu_free(&menu);
}

TEST(broken_presets_are_reported_and_the_game_can_still_be_played) {
    begin_with_tiny();
    write_file("tiny", "starts/presets.lua", "return {");
    open_menu(PAGE_GAME_LIST);
    ASSERT_HIDDEN("No picture");
    choose("Tiny");
    ASSERT_CONTAINS(notices.error.message, "presets.lua");
    notices_dismiss(&notices);
    ck_assert_int_eq(play_and_return()->board->cols, 4);
    menu_free(&menu);
}

#define TASK(id, name, width)                                                                                          \
    "{ id = '" id "', name = '" name "', settings = { width = " #width " }, goal = 'Take A1', turns = 3,"              \
    "  done = function(game) return game.cells.owner[game:hex 'A1'] == 1 end, solution = { 'take A1' }"

TEST(play_begins_with_the_lesson_once_and_challenges_show_their_results) {
    begin_with_tiny();
    write_file("tiny", "starts/lessons.lua",
               "return {" TASK("first", "First steps", 5) ", steps = {{ text = 'Hi' }} }}");
    write_file("tiny", "starts/challenges.lua", "return {" TASK("one", "Corner", 6) "}," TASK("two", "Edge", 7) "}}");
    write_package("pack", "Pack", "kind = 'mod', rulesets = { 'tiny' }", "");
    write_file("pack", "starts/challenges.lua", "return {" TASK("more", "From a mod", 8) "}}");
    open_menu(PAGE_GAME_LIST);
    ASSERT_SHOWN("0 of 2 challenges");
    choose("Tiny");
    const HmStart *lesson = menu.chosen_start;
    ck_assert_int_eq(play_and_return()->board->cols, 5);
    ASSERT_OK(hm_start_result_note(lesson, 0, &test_error));
    ck_assert_int_eq(play_and_return()->board->cols, 4);
    choose("Tiny");
    ck_assert_ptr_null(menu.chosen_start);

    choose("Corner");
    ASSERT_SHOWN("Goal: Take A1");
    ASSERT_OK(hm_start_result_note(menu.chosen_start, 2, &test_error));
    ck_assert_int_eq(play_and_return()->board->cols, 6);
    ASSERT_SHOWN("Done in 2 turns");
    ck_assert_int_eq(play_and_return()->board->cols, 7);
    choose("From a mod");
    ck_assert_int_eq(play_and_return()->board->cols, 8);
    choose("Back");
    ASSERT_SHOWN("1 of 2 challenges");
    menu_free(&menu);
}

TEST(a_campaign_is_offered_from_its_first_scenario_that_is_not_won) {
    begin_with_tiny();
    write_file("tiny", "starts/campaigns.lua",
               "return {{ name = 'Tour', scenarios = {{ id = 'a', name = 'North', map = '5x5' },"
               "{ id = 'b', name = 'South', map = '6x6' }} }}");
    open_menu(PAGE_GAME_LIST);
    choose("Tiny");
    ASSERT_SHOWN("Campaign: Tour");
    ASSERT_SHOWN("Locked");
    ASSERT_OK(hm_start_result_note(menu.chosen_start, 3, &test_error));
    ck_assert_int_eq(play_and_return()->board->cols, 5);
    ASSERT_SHOWN("Done in 3 turns");
    ck_assert_int_eq(play_and_return()->board->cols, 6);
    menu_free(&menu);
}

TEST(a_bundled_preset_is_hosted_with_its_mod_and_a_seat_for_the_guest) {
    begin_afresh(surge_table());
    ui.preferences.reduces_motion = true;
    open_menu(PAGE_HOST);
    choose("Powerdisk");
    const NewGame *game = &menu.new_game;
    ck_assert_str_eq(game->rules->packages->packages[1].id, "canyon");
    ck_assert(game->players == 2 && game->kinds[1] == HM_HUMAN);
    choose("Classic");
    ck_assert(game->rules->packages->count == 1 && game->players == 4 && game->kinds[1] == HM_HUMAN);
    menu_free(&menu);
}
