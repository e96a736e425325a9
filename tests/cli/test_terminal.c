/* The game in the terminal. */
#include <signal.h>
#include <stdlib.h>

#include "cli/games.h"
#include "terminal/page.h"
#include "user_files/saves.h"

#define PLAY(input, ...) test_run(input, TEST_WORDS("play", __VA_ARGS__, "--save", "game.hexmoot"))

static json_t *saved_state(void) { return test_json(TEST_RUN("show", "game.hexmoot", "--referee", "--json").out); }

static const char SIEGE[] = TEST_SOURCE_DIR "/tests/window/siege";
static const char SKIRMISH[] = TEST_SOURCE_DIR "/tests/window/skirmish";

TEST(without_arguments_or_a_display_a_game_starts_and_says_where_it_is_saved) {
    TestExit run = test_run("start B2\n", (const char *[]){NULL});
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Choose Starting Hex");
    ck_assert_ptr_null(strchr(run.out, '\033'));

    HmText last = {0};
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    ck_assert(hm_saves_last(&last));
    ASSERT_CONTAINS(run.out, last.chars);
    ASSERT_CONTAINS(TEST_RUN("play", last.chars).out, "Hit Next Turn to begin playing");
    hm_text_free(&last);
}

TEST(a_pasted_order_is_read_without_its_markup) {
    TestExit run = PLAY("1. ||**place** B2||\n~~place C3~~\n", "connect", "--seats", "human,human");
    ASSERT_CONTAINS(run.out, "Red: place B2");
    ASSERT_CONTAINS(run.out, "there is no order '~~place'");
}

TEST(panels_charts_and_previews_are_written_as_text) {
    TestExit run = PLAY("chart\nchart PLANS\nchart never\npreview storm C2\npreview storm C2 ann bob\n", SIEGE,
                        "--seats", "human,human");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Buy a palace");
    ASSERT_CONTAINS(run.out, "Charts: briefing, plans\n");
    ASSERT_CONTAINS(run.out, "A hut at E5");
    ASSERT_CONTAINS(run.out, "there is no chart 'never'");
    ASSERT_CONTAINS(run.out, "not yet a legal order");
    ASSERT_CONTAINS(run.out, "2 to 1");
    ck_assert_ptr_null(strstr(run.out, "The die shows"));
}

TEST(a_human_plays_a_bot) {
    TestExit run =
        PLAY("start A1\r\nEND\n\nlegal move A1\nmove A1 A2\nundo\nlook a1\nhlep\nend now\nend\nhelp\nquit\nend\n",
             "surge", "--seats", "human,easy", "--seed", "1");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "Next word: B1 A2\n");
    ASSERT_CONTAINS(run.out, "Orders of Player 1: move A1 A2\n");
    ASSERT_CONTAINS(run.out, "Took back");
    ASSERT_CONTAINS(run.out, "did you mean 'help'");
    ASSERT_CONTAINS(run.out, "type 'end' by itself");
    ASSERT_CONTAINS(run.out, "Moves complete, make new moves and hit next turn.");
    ck_assert_int_eq(test_integer(saved_state(), "turn"), 2);
    ck_assert_int_eq(test_integer(saved_state(), "cells.A2.owner"), 0);
}

TEST(a_hint_is_shown_and_then_taken) {
    write_stones("");
    TestExit run = PLAY("hint\nhint now\nHint TAKE\n", "./stones", "--seats", "human,human");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "or 'hint take'");
    const char *shown = strstr(run.out, "The bot would order:\n");
    char hex[8], wanted[64];
    ck_assert(shown && sscanf(shown, "The bot would order:\nplace %7s", hex) == 1);
    snprintf(wanted, sizeof wanted, "cells.%s.owner", hex);
    ck_assert_int_eq(test_integer(saved_state(), wanted), 1);
}

TEST(bots_play_to_the_end_without_input) {
    TestExit run = PLAY("", "surge", "--seats", "random", "--players", "3", "--set", "turn_limit=4");
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.out, "game over");
    ASSERT_CONTAINS(test_dump(saved_state(), "result"), "winners");
}

TEST(a_saved_game_can_change_hands_but_is_never_replaced) {
    write_stones("");
    PLAY("place B2\n", "./stones", "--seats", "human");
    TestExit again = PLAY("", "./stones");
    ASSERT_EXITS(again, 1);
    ASSERT_CONTAINS(again.err, "already exists");
    ASSERT_CONTAINS(TEST_RUN("play", "game.hexmoot", "--seats", "human,easy").out, "Player 2 wins");
}

TEST(killing_the_program_loses_nothing) {
    TestProcess *game = test_spawn(TEST_WORDS("play", "surge", "--save", "game.hexmoot"));
    test_send(game, "start C3\n");
    test_await(game, "Hit Next Turn");
    kill(game->id, SIGKILL);
    test_finish(game);
    ASSERT_CONTAINS(TEST_RUN("play", "game.hexmoot").out, "Hit Next Turn");
}

TEST(the_screen_is_wiped_between_humans_who_order_in_secret) {
    TestProcess *game = test_spawn_on_terminal(TEST_WORDS("play", save_surge()), 80);
    test_await(game, "move B3 C3");
    test_send(game, "end\n");
    test_await(game, "\033[2J\033[3J");
    test_await(game, "then press Enter");
    test_send(game, "\nlog\nquit\n");
    const char *seen = test_await(game, "To go on");
    ASSERT_CONTAINS(seen, "Surge, turn 2");
    ck_assert_ptr_null(strstr(seen, "B3 C3"));
}

TEST(saving_a_script_reloads_it_and_a_mistake_keeps_the_old_rules) {
    TestProcess *game = test_spawn(TEST_WORDS("play", write_stones(""), "--seats", "human"));
    test_send(game, "place B2\n");
    test_await(game, "Player 2> ");
    write_stones("half written");
    test_await(game, "Player 2> ");
    write_stones("rules.on('turn_end', function(game) game:win(2) end)");
    test_await(game, "Reloaded");
    test_send(game, "place C3\n");
    test_await(game, "Player 2 wins");
    TestExit run = test_finish(game);
    ASSERT_EXITS(run, 0);
    ASSERT_CONTAINS(run.err, "stones/more.lua:2:");
}

TEST(a_saved_game_keeps_its_own_scripts_until_a_reload) {
    write_stones("");
    PLAY("", "./stones", "--seats", "human");
    write_stones("rules.on('turn_end', function(game) game:win(2) end)");
    ASSERT_CONTAINS(test_run("place B1\nplace C1\n", TEST_WORDS("play", "game.hexmoot")).out, "Stones, turn 2: Play");
    ASSERT_CONTAINS(test_run("reload\nplace B2\nplace C2\n", TEST_WORDS("play", "game.hexmoot")).out, "Player 2 wins");
}

TEST(a_bot_that_cannot_go_on_is_an_error_once_the_input_ends) {
    write_stones(
        "rules.on('turn_end', function() error('broken') end) rules.on('game_end', function() error('broken') end)");
    TestExit run = PLAY("", "./stones", "--seats", "random");
    ASSERT_EXITS(run, 1);
    ASSERT_CONTAINS(run.err, "stones/more.lua:2: broken");
}

TEST(pointy_hexes_are_drawn_in_their_rows) {
    write_stones("");
    ASSERT_CONTAINS(PLAY("place B2\nplace C1\n", "./stones", "--seats", "human").out, " .' '. .' '. .' '.\n"
                                                                                      "| A1  | B1  |  #  |\n"
                                                                                      " '. .' '. .' '. .' '.\n"
                                                                                      "   | A2  |  @  | C2  |\n");
}

TEST(units_icons_roads_fog_and_panels_are_drawn) {
    write_stones(
        "rules.kind 'ox' {}\n"
        "rules.side_field 'road' { default = false }\n"
        "rules.on('setup', function(game)\n"
        "  game:use_board(hm.board.rectangle(4, 2))\n"
        "  for _ = 1, 2 do game:add_unit { kind = 'ox', owner = 1, at = game:hex 'A1' } end\n"
        "  game:add_unit { kind = 'ox', owner = 2, at = game:hex 'D2' }\n"
        "  game.sides.road[game:side(game:hex 'B1', game:hex 'C1')] = true\n"
        "end)\n"
        "rules.hook('sight', function(game) return game:within(game:hex 'A1', 2) end)\n"
        "local looks = { A1 = { icon = 'city.svg', label = 2 }, A2 = { fill = '#3366cc' },\n"
        "                C1 = { label = '城市' }, C2 = { label = 'Llanfairpwll' } }\n"
        "rules.look('cell', function(game, hex) return looks[game:hex_name(hex)] end)\n"
        "rules.look('side', function(game, side) return game.sides.road[side] and { road = '#aa8844' } or nil end)\n"
        "rules.look('panels', function() return { { title = 'Bank', rows = { { text = 'Gold', value = 5 }, 'Calm' } } "
        "} end)");
    test_write("stones/city.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>");
    TestExit run = PLAY("", "./stones");
    ck_assert_str_eq(run.err, "");
    ASSERT_CONTAINS(run.out, "/  @ox+  \\________/  城市  \\________\n"
                             "\\__ci2___/        =___C1___/........\\\n"
                             "/~~~~~~~~\\___B1___/Llanfai…\\___D1___/\n"
                             "\\___A2___/        \\___C2___/........\\\n");
    ASSERT_CONTAINS(run.out, "ci city   ~ ground as at A2   + more units   . out of sight\n");
    ASSERT_CONTAINS(run.out, "Bank: Gold 5; Calm\n");
}

TEST(a_seat_that_only_may_act_gets_the_keyboard_by_asking) {
    write_stones("rules.phase.change('play', { seats = function(_, seat) return { seat }, { 3 - seat } end })");
    const char *screen = PLAY("place B2\nseat 1\nseat 2\n", "./stones", "--seats", "human").out;
    ASSERT_CONTAINS(screen, "Player 2> seat 1\n");
    ASSERT_CONTAINS(screen, "Player 1> seat 2\n");
}

static const char *show_on_terminal(int columns) {
    TestProcess *show = test_spawn_on_terminal(TEST_WORDS("show", "game.hexmoot"), columns);
    test_await(show, "Waiting for");
    return test_finish(show).out;
}

TEST(a_terminal_gets_colour_unless_it_is_turned_off) {
    save_surge();
    unsetenv("NO_COLOR");
    ASSERT_CONTAINS(show_on_terminal(80), ";48;5;");
    setenv("NO_COLOR", "1", 1);
    ck_assert_ptr_null(strchr(show_on_terminal(80), '\033'));
}

TEST(a_narrow_terminal_gets_the_whole_board_in_strips) {
    PLAY("", "surge", "--map", "12x3", "--players", "4");
    setenv("NO_COLOR", "1", 1);
    const char *screen = show_on_terminal(32);
    ASSERT_CONTAINS(screen, "_A1_");
    ASSERT_CONTAINS(screen, "_L3_");
    for (const char *line = screen; *line; line += strspn(line, "\r\n")) {
        ck_assert_uint_le(strcspn(line, "\r\n"), 32);
        line += strcspn(line, "\r\n");
    }
}

static const char *const rulesets[] = {"connect", "hexagistan", "hexland",   "powerdisk",
                                       "surge",   "wargame",    "mistmarch", "fairvale"};

TEST_EACH(every_game_fits_a_narrow_terminal_and_marks_its_owners, HM_COUNT(rulesets)) {
    const char *game = test_path("narrow.hexmoot");
    ASSERT_EXITS(TEST_RUN("new", rulesets[_i], game, "--seed", "1"), 0);
    setenv("NO_COLOR", "1", 1);
    const char *screen = test_finish(test_spawn_on_terminal(TEST_WORDS("show", game), 30)).out;
    ASSERT_CONTAINS(screen, "@ ");
    ck_assert_ptr_null(strchr(screen, '\033'));
    for (int column = 0; *screen; screen++) {
        column = strchr("\r\n", *screen) ? 0 : column + ((*screen & 0xC0) != 0x80);
        ck_assert_int_le(column, 30);
    }
}

TEST(a_chart_that_is_too_wide_becomes_a_list) {
    setenv("NO_COLOR", "1", 1);
    TestProcess *process = test_spawn_on_terminal(TEST_WORDS("play", "wargame", "--terminal"), 30);
    test_send(process, "chart combat\nquit\n");
    ASSERT_CONTAINS(test_finish(process).out, "Die=6;");
}

TEST(land_under_another_seat_s_unit_shows_its_owner) {
    const char *position = test_write("position.json", "{\"board\": {\"cols\": 2, \"rows\": 2}, \"cells\": {\"A1\": "
                                                       "{\"owner\": 2}}, \"units\": [{\"owner\": 1, \"at\": \"A1\"}]}");
    ASSERT_CONTAINS(PLAY("", SKIRMISH, "--position", position).out, "_A1#/");
}

TEST(of_a_huge_board_only_a_part_is_drawn) {
    TestExit run = PLAY("map CV150\n", "surge", "--map", "200x200");
    ASSERT_CONTAINS(run.out, "This is A1 to W60 of a board of 200 by 200.");
    ASSERT_CONTAINS(run.out, "This is CK120 to DG179");
}

TEST(text_cannot_smuggle_in_escape_codes) {
    HmPage page = {.width = 80};
    hm_page_write(&page, HM_PLAIN,
                  "a\033[2Jb\xC2\x9B"
                  "c\rd\xFF\n");
    ck_assert_str_eq(hm_text_string(&page.text), "a?[2Jb?c?d\xEF\xBF\xBD\n");
    hm_text_free(&page.text);

    write_stones("print('\\27[2J')");
    TestExit run = PLAY("place \033[2J\n", "./stones");
    ASSERT_CONTAINS(run.err, "[2J");
    ck_assert(!strchr(run.out, '\033') && !strchr(run.err, '\033'));
}

TEST(remembered_units_are_shown_and_any_place_can_be_looked_at) {
    const char *rules = write_stones(
        "rules.unit_field 'hp' {}; rules.corner_field 'well' {}; rules.fog { remembers = true }\n"
        "rules.hook('sight', function(game) return game:count_hexes { owner = 1 } == 0 and game:hexes() or {} end)\n"
        "rules.look('unit', function() return { label = 'K' } end)\n"
        "rules.on('setup', function(game)\n"
        "  game.cells.owner[0] = 2\n"
        "  game:add_unit { owner = 2, at = 8 }; game:add_unit { owner = 2, place = game:place 'B2/S', hp = 7 } end)");
    const char *screen = PLAY("place B1\nlook B2/S\n", rules, "--seats", "human,random", "--seed", "1").out;
    ASSERT_CONTAINS(screen, "K?");
    ASSERT_CONTAINS(screen, "? last seen there");
    ASSERT_CONTAINS(screen, "Hp: 7, Last seen: Turn 1 at B2/S");
    ASSERT_CONTAINS(screen, "Hp: 7\nLast seen: Turn 1\n");
}
