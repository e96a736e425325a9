/* Two real windows play a turn of Surge: one hosts from its menu, and the other joins by a link. And the host's QR code
 * is read off the screen. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* The first Invite button that is under the sheet's heading. */
static Vec find_invite_button(void) {
    enum { COLUMN = WINDOW_WIDTH / 2 + 305, UNDER_HEADING = 270 };
    for (;; usleep(5000))
        for (int y = UNDER_HEADING; y < WINDOW_HEIGHT - UNDER_HEADING; y++)
            if (screen_colour((Vec){COLUMN, y}) == THEME_BLACK) return (Vec){COLUMN, y + 10};
}

/* What zbarimg finds in the middle of the screen; "" if nothing. */
static const char *scan_screen(void) {
    enum { WIDTH = 860, HEIGHT = 560 };
    const char *picture = test_path("screen.pgm"), *found = test_path("found.txt");
    FILE *file = fopen(picture, "we");
    ck_assert_ptr_nonnull(file);
    fprintf(file, "P5 %d %d 255\n", WIDTH, HEIGHT);
    Box box = box_around((Vec){WINDOW_WIDTH / 2.0, WINDOW_HEIGHT / 2.0}, WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) fputc((int)(screen_colour((Vec){box.x + x, box.y + y}) >> 16 & 0xFF), file);
    fclose(file);
    pid_t child = fork();
    if (child == 0 && freopen(found, "w", stdout))
        execlp("zbarimg", "zbarimg", "--quiet", "--nodbus", "--raw", "--oneshot", "-Sdisable", "-Sqrcode.enable",
               picture, NULL);
    if (child == 0) _exit(127);
    int status;
    ck_assert_msg(waitpid(child, &status, 0) == child && WEXITSTATUS(status) != 127, "zbarimg cannot be run");
    return test_read(found);
}

TEST(a_seats_qr_code_is_its_web_link) {
    const char *joined = test_write("data/hexmoot/saves/joined.json", "");
    test_write("page/index.html", "");
    setenv("HEXMOOT_PAGE", test_path("page"), 1);
    screen_open((const char *[]){NULL});
    screen_key("h");
    screen_key("Return");
    screen_await_text(joined, "hexmoot://");
    screen_click(find_invite_button());
    const char *scanned = "";
    while (!scanned[0]) scanned = scan_screen();
    ck_assert_str_eq(scanned, test_string(test_json(TEST_RUN("invite", hosted_game(), "--json").out), "web_links.1"));
    screen_key("Escape");
    screen_close();
}
