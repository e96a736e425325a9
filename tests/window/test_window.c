/* The real window, worked with a pointer and keys. What it did is read from its pixels and from the game file. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "draw/theme.h"
#include "hexmoot/look.h"
#include "support/process.h"
#include "user_files/saves.h"
#include "window/play/warnings.h"
#include "window/screen.h"
#include "window/session/parts.h"
#include "window/table.h"

static const char *game;
static const HmBoard *board;
static PlayLayout layout;

/* Beside its label. */
static Vec end_button(void) { return (Vec){layout.end_button.x + 16, box_centre(layout.end_button).y}; }

static void await_end_button(HmColour colour) {
    screen_move((Vec){2, 2});
    screen_await_colour(end_button(), colour);
}

static void save(Table *table, HmPlayerKind opponent) {
    game = test_path("game.hexmoot");
    board = controller_view(&table->controller)->board;
    layout = screen_layout();
    ASSERT_OK(hm_match_set_player(table->match, 2, opponent, &test_error));
    ASSERT_OK(hm_match_save(table->match, game, false, &test_error));
}

static pid_t open_against_bot(Table *table) {
    save(table, HM_BOT_EASY);
    pid_t program = screen_open(TEST_WORDS("play", game));
    await_end_button(THEME_BLACK);
    return program;
}

static void await_hex(const char *name, HmColour colour) { screen_await_colour(screen_hex_rim(board, name), colour); }

/* A hex under the pointer is lit. */
static void await_unlit_hex(const char *name, HmColour colour) {
    screen_move((Vec){2, 2});
    await_hex(name, colour);
}

static void click_hexes(const char *const *names) {
    for (; *names; names++) screen_click(screen_hex(board, *names));
}

static void drag(const char *const *names) {
    screen_move(screen_hex(board, *names++));
    screen_press();
    for (; *names; names++) screen_move(screen_hex(board, *names));
    screen_release();
}

static void await_order(int seat, const char *text) {
    char line[128];
    snprintf(line, sizeof line, "\"seat\":%d,\"text\":\"%s\"", seat, text);
    screen_await_text(game, line);
}

/* A1 is left idle. */
static void end_past_warning(void) {
    screen_click(end_button());
    screen_await_colour((Vec){layout.message.x + 10, box_centre(layout.message).y}, WARNING_PAPER);
    await_end_button(THEME_BLACK);
    screen_click(end_button());
}

TEST(a_path_is_dragged_in_the_right_colours_and_then_marched) {
    Table *table = surge_table();
    open_against_bot(table);
    screen_move(screen_hex(board, "C3"));
    screen_press();
    await_hex("C3", THEME_SELECTED);
    await_hex("C4", THEME_STEP);
    await_hex("C5", THEME_BEYOND);
    static const char *const route[] = {"C4", "B4", "C4", "C5"};
    for (int i = 0; i < HM_COUNT(route); i++) screen_move(screen_hex(board, route[i]));
    screen_release();
    await_order(1, "move C3 C4 C5");
    await_hex("C3", THEME_DONE);

    end_past_warning();
    screen_await_text(game, "\"kind\":\"hash\",\"turn\":1");
    await_hex("C5", hm_look_seat_colour(hm_match_rules(table->match), 1, 1));
    await_end_button(THEME_BLACK);
    screen_close();
}

TEST(a_path_is_clicked_out_cut_and_erased) {
    open_against_bot(surge_table());
    screen_click(box_centre(layout.checkbox));
    click_hexes(TEST_WORDS("C3"));
    await_hex("C3", THEME_SELECTED);
    await_hex("C4", THEME_STEP);
    click_hexes(TEST_WORDS("C2"));
    screen_key("Escape");
    click_hexes(TEST_WORDS("C4", "C4", "C5", "C5", "D5", "D5"));
    await_order(1, "move C3 C4 C5 D5");
    await_hex("C3", THEME_DONE);

    click_hexes(TEST_WORDS("C3", "C3"));
    await_hex("D5", THEME_STEP);
    click_hexes(TEST_WORDS("C4", "B4", "B4", "B4"));
    await_order(1, "move C3 C4 B4");
    click_hexes(TEST_WORDS("C3", "C3", "C3"));
    await_order(1, "cancel C3");
    screen_key("z");
    screen_await_text(game, "\"kind\":\"undo\",\"seat\":1");
    await_unlit_hex("C3", THEME_DONE);
    screen_close();
}

static const Vec FIRST_CARD = {480, 200}, PLAY_BUTTON = {400, 624};

TEST(the_menu_starts_a_game_and_continues_it) {
    test_write("data/hexmoot/results", "surge/first-march = tried\n");
    layout = screen_layout();
    screen_open(TEST_WORDS(NULL));
    screen_await_colour((Vec){2, 2}, THEME_TABLE);
    screen_click(FIRST_CARD);
    screen_await_colour(PLAY_BUTTON, THEME_BLACK);
    screen_click(PLAY_BUTTON);
    await_end_button(THEME_DEAD);
    screen_click(vec_add(box_centre(layout.board), (Vec){10, 10}));
    await_end_button(THEME_BLACK);
    HmText path = {0};
    ck_assert(hm_saves_last(&path));
    screen_await_text(path.chars, "\"seat\":1,\"text\":\"start ");

    screen_click((Vec){layout.header.x + 20, box_centre(layout.header).y});
    screen_await_colour((Vec){2, 2}, THEME_TABLE);
    screen_key("c");
    await_end_button(THEME_BLACK);
    screen_key("Return");
    screen_await_text(path.chars, "\"seat\":2,\"text\":\"start ");
    screen_close();
    hm_text_free(&path);
}

TEST(a_curtain_hides_one_human_s_orders_from_the_next) {
    Table *table = surge_table();
    save(table, HM_HUMAN);
    screen_open(TEST_WORDS("play", game));
    await_end_button(THEME_TABLE);
    screen_key("Return");
    await_end_button(THEME_BLACK);
    drag(TEST_WORDS("C3", "C4"));
    await_hex("C3", THEME_DONE);
    end_past_warning();

    await_end_button(THEME_TABLE);
    screen_key("Return");
    await_hex("C3", hm_look_seat_colour(hm_match_rules(table->match), 1, 2));
    drag(TEST_WORDS("G5", "G4"));
    await_order(2, "move G5 G4");
    screen_close();
}

TEST(the_middle_and_side_buttons_erase_nothing) {
    open_against_bot(surge_table());
    drag(TEST_WORDS("C3", "C4"));
    screen_move(screen_hex(board, "C3"));
    screen_click_button("2");
    screen_click_button("8");
    drag(TEST_WORDS("A1", "A2"));
    await_order(1, "move A1 A2");
    ck_assert_ptr_null(strstr(test_read(game), "cancel C3\""));
    screen_move(screen_hex(board, "C3"));
    screen_click_button("3");
    await_order(1, "cancel C3");
    screen_close();
}

TEST_EACH(a_game_that_cannot_be_opened_says_so_in_the_window, 5) {
    const char *damaged = test_write("damaged.hexmoot", "{\"hexmoot\": 1, \"pack");
    test_write("broken/mod.lua", "return {");
    const char *const *commands[] = {TEST_WORDS(damaged), TEST_WORDS("replay", damaged),
                                     TEST_WORDS(test_path("missing.hexmoot")), TEST_WORDS("play", test_path("broken")),
                                     TEST_WORDS("join", "hexmoot://")};
    screen_open(commands[_i]);
    screen_await_colour((Vec){640, 16}, THEME_ALERT);
    screen_close_expecting(1);
}

TEST(a_replay_plays_by_itself_and_leaves_the_file_alone) {
    Table *table = surge_table();
    ASSERT_OK(hm_match_order(table->match, 1, "move C3 C4", &test_error));
    for (int seat = 1; seat <= 2; seat++) ASSERT_OK(hm_match_end(table->match, seat, &test_error));
    save(table, HM_HUMAN);
    const char *before = test_read(game);
    screen_open(TEST_WORDS("replay", game));
    layout_set_message_height(&layout, replay_bar_height(&(Ui){0}));
    Camera camera = camera_fitting(board, layout.board);
    HmHex hex;
    ASSERT_OK(hm_hex_parse(board, "C4", 2, &hex, &test_error));
    screen_await_colour(vec_add(camera_hex_centre(&camera, board, hex), (Vec){-0.7 * camera.radius, 0}),
                        hm_look_seat_colour(hm_match_rules(table->match), 1, HM_PUBLIC));
    screen_close();
    ck_assert(strcmp(test_read(game), before) == 0);
}

TEST(plotting_by_post_shows_one_seat_and_leaves_the_file_alone) {
    Table *table = surge_table();
    ASSERT_OK(hm_match_order(table->match, 1, "move C3 C4", &test_error));
    ASSERT_OK(hm_match_order(table->match, 2, "move G5 G6", &test_error));
    ASSERT_OK(hm_match_end(table->match, 2, &test_error));
    save(table, HM_HUMAN);
    const char *before = test_read(game);
    screen_open(TEST_WORDS("play", game, "--player", "2"));
    await_hex("C3", hm_look_seat_colour(hm_match_rules(table->match), 1, 2));
    await_hex("G5", THEME_DONE);
    screen_key("z");
    await_hex("G5", hm_look_seat_colour(hm_match_rules(table->match), 2, 2));
    drag(TEST_WORDS("G5", "G4"));
    await_hex("G5", THEME_DONE);
    screen_close();
    ck_assert(strcmp(test_read(game), before) == 0);
}

static void press_keys(const char *const *keys) {
    for (; *keys; keys++) screen_key(*keys);
}

TEST(a_game_is_started_and_played_by_keys_and_preferences_are_kept) {
    const char *preferences = test_write("config/hexmoot/preferences", "new_game.rules = connect\n");
    test_write("data/hexmoot/results", "connect/first-chain = 4\n");
    layout = screen_layout();
    screen_open(TEST_WORDS(NULL));
    screen_await_colour((Vec){2, 2}, THEME_TABLE);
    press_keys(TEST_WORDS("F10", "Tab", "Down", "Down", "space", "Escape"));
    screen_await_text(preferences, "symbols = on");
    press_keys(TEST_WORDS("Return")); /* the last game's card has the focus, and then Play */
    screen_await_colour(PLAY_BUTTON, THEME_BLACK);
    press_keys(TEST_WORDS("space"));
    screen_await_text(preferences, "new_game.seats = human bot");
    screen_await_colour((Vec){2, 2}, THEME_PAPER);
    HmText path = {0};
    ck_assert(hm_saves_last(&path));
    press_keys(TEST_WORDS("n", "shift+Up", "Left", "Left", "space"));
    screen_await_text(path.chars, "\"seat\":1,\"text\":\"place E1\"");
    screen_close();
    hm_text_free(&path);
}

/* Larger text scales the window just as a denser screen does. At twice the size, it is compact. */
TEST_EACH(a_drag_lands_on_its_hexes_at_any_scale, 2) {
    double scale = _i ? 2 : 1.5;
    test_write("config/hexmoot/preferences", _i ? "text_size = 200" : "text_size = 150");
    Table *table = surge_table();
    save(table, HM_BOT_EASY);
    screen_open(TEST_WORDS("play", game));
    Box window = {0, 0, 1280 / scale, 800 / scale};
    Camera camera = camera_fitting(board, (_i ? play_layout_compact(window, true, true) : play_layout(window)).board);
    screen_move(vec_scale(camera_hex_centre(&camera, board, table_hex(table, "C3")), scale));
    screen_press();
    screen_move(vec_scale(camera_hex_centre(&camera, board, table_hex(table, "D3")), scale));
    screen_release();
    await_order(1, "move C3 D3");
    screen_close();
}

/* How often the program's main thread has gone to sleep. */
static long sleeps_of(pid_t program) {
    char path[64], line[128];
    snprintf(path, sizeof path, "/proc/%d/status", program);
    FILE *status = fopen(path, "r");
    ck_assert_ptr_nonnull(status);
    long sleeps = -1;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "voluntary_ctxt_switches:", 24) == 0) sleeps = strtol(line + 24, NULL, 10);
    char state = 0;
    rewind(status);
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "State:\t", 7) == 0) state = line[7];
    fclose(status);
    return state == 'S' ? sleeps : -1;
}

TEST_EACH(an_idle_window_sleeps_even_with_the_cursor_showing, 2) {
    pid_t program = open_against_bot(surge_table());
    if (_i) press_keys(TEST_WORDS("n", "space", "Tab"));
    screen_await_text(game, "\"kind\":\"end\",\"seat\":2");
    bool slept_through = false;
    for (int attempt = 0; attempt < 40 && !slept_through; attempt++) {
        long before = sleeps_of(program);
        usleep(500000);
        slept_through = before >= 0 && sleeps_of(program) == before;
    }
    ck_assert_msg(slept_through, "it never slept for half a second on end");
    screen_close();
}
