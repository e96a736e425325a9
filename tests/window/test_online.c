/* Two real windows play a turn of Surge: one hosts from its menu, and the other joins by a link. */
#include <glob.h>

#include "draw/theme.h"
#include "hexmoot/look.h"
#include "hexmoot/lua_rules.h"
#include "support/process.h"
#include "support/test.h"
#include "window/online/parts.h"
#include "window/screen.h"
#include "window/window.h"

static const Box play_screen = {0, 0, WINDOW_WIDTH - PLAYERS_PANEL_WIDTH, WINDOW_HEIGHT};

static Vec end_button(void) {
    Box button = play_layout(play_screen).end_button;
    return (Vec){button.x + 14, box_centre(button).y};
}

static Vec centre_of(const HmState *state, HmHex hex) {
    Camera camera = camera_fitting(state->board, play_layout(play_screen).board);
    return camera_hex_centre(&camera, state->board, hex);
}

static HmHex start_of(const HmState *state, int seat) {
    HmHex hex = 0;
    while (hm_get(state, state->rules->cell_owner, hex) != seat) hex++;
    return hex;
}

/* Up or down its column. */
static HmHex target_of(const HmState *state, int seat) {
    HmHex start = start_of(state, seat), below = start + state->board->cols;
    return below < state->board->size ? below : start - state->board->cols;
}

static void march(const HmState *state, int seat) {
    screen_await_colour(end_button(), THEME_BLACK);
    screen_move(centre_of(state, start_of(state, seat)));
    screen_press();
    screen_move(centre_of(state, target_of(state, seat)));
    screen_release();
    screen_key("Return");
}

static void await_march(const HmState *state, int seat, int viewer) {
    double radius = camera_fitting(state->board, play_layout(play_screen).board).radius;
    screen_move((Vec){2, 2});
    screen_await_colour(vec_add(centre_of(state, target_of(state, seat)), (Vec){-0.7 * radius, 0}),
                        hm_look_seat_colour(state->rules, seat, viewer));
}

static const char *hosted_game(void) {
    glob_t found;
    ck_assert_int_eq(glob(test_path("data/hexmoot/saves/*.hexmoot"), 0, NULL, &found), 0);
    const char *path = test_path(found.gl_pathv[0] + strlen(test_path("")));
    globfree(&found);
    return path;
}

TEST(two_windows_play_a_turn_and_chat) {
    const char *joined = test_write("data/hexmoot/saves/joined.json", "");
    screen_open((const char *[]){NULL});
    screen_key("h");
    screen_key("Return");
    screen_await_text(joined, "hexmoot://");
    const char *game = hosted_game();
    screen_key("Escape");
    HmMatch *match = hm_match_open(hm_lua_loader(NULL), game, HM_OPEN_QUICK, &test_error);
    ASSERT_OK(match);
    const HmState *start = hm_game_state(hm_match_game(match));
    march(start, 1);

    screen_use(1);
    screen_open(TEST_WORDS("join", test_string(test_json(TEST_RUN("invite", game, "--json").out), "links.1")));
    march(start, 2);
    for (int viewer = 2; viewer >= 1; viewer--) {
        screen_use(viewer - 1);
        await_march(start, 1, viewer);
        await_march(start, 2, viewer);
    }
    screen_key("t");
    screen_type("Well met");
    screen_key("Return");
    HmText chat = {0};
    hm_text_format(&chat, "%s.chat", game);
    screen_await_text(chat.chars, "\"text\":\"Well met\"");
    screen_key("Escape");
    screen_close();
    screen_use(1);
    screen_close();
    hm_text_free(&chat);
    hm_match_free(match);
}
