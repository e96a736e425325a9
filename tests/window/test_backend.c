/* The window, driven by a back end that has no display, no pixels and no fonts of the system's. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "packages/pack.h"
#include "window/table.h"
#include "window/window.h"

static char title[80];
static int full_screen_toggles;
static HmText announcements;

static void set_title(void *context, const char *text) { snprintf(context, sizeof title, "%s", text); }
static void toggle_full_screen(void *context) { (void)context, full_screen_toggles++; }
static void take_text(void *context, const Box *caret) { (void)context, (void)caret; }
static bool layout_types(int character) { return character < 128; }
static void wake(void *unused) { (void)unused; }

static void announce_turn(void *context, WhoseTurn whose, const char *where) {
    (void)context;
    hm_text_format(&announcements, "%s: %s\n", (const char *[]){"none", "others", "yours"}[whose], where);
}

static int measure(Fonts *fonts, Face face, int pixels, const char *text, size_t length) {
    (void)fonts, (void)face, (void)text;
    return pixels * (int)length / 2;
}

static Window *open_on(HmHost *host, HmOpening opening) {
    WindowBackend backend = {title,
                             set_title,
                             toggle_full_screen,
                             take_text,
                             .layout_types = layout_types,
                             .wake = wake,
                             .announce_turn = announce_turn};
    Window *window = window_new(host, backend, opening, &test_error);
    ASSERT_OK(window);
    return window;
}

static void press(Window *window, KeyEvent key) {
    window_handle(window, &(WindowEvent){WINDOW_KEY_DOWN, .key = key});
    window_handle(window, &(WindowEvent){.kind = WINDOW_KEY_UP});
}

TEST(a_back_end_needs_only_a_canvas_and_the_table) {
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    Table *table = surge_table();
    const char *game = test_path("game.hexmoot");
    ASSERT_OK(hm_match_save(table->match, game, false, &test_error));
    Window *window = open_on(table->host, (HmOpening){0});
    ck_assert_double_eq(window_next_frame(window), 0);
    ck_assert(window_needs_frame_for(window, &(WindowEvent){.kind = WINDOW_KEY_DOWN}));

    Fonts fonts = {measure};
    Canvas *canvas = svg_canvas_new(&fonts, WINDOW_WIDTH, WINDOW_HEIGHT);
    window_handle(window, &(WindowEvent){WINDOW_DROPPED_FILE, .path = game});
    window_draw(window, canvas);
    ck_assert_str_eq(title, "Surge - Hexmoot");
    ck_assert_ptr_nonnull(strstr(svg_canvas_finish(canvas)->chars, ">Menu</text>"));

    press(window, (KeyEvent){.character = 'm', .place = 'm'});
    ck_assert(window_ui(window)->preferences.is_muted);
    press(window, (KeyEvent){.named = KEY_F11});
    ck_assert_int_eq(full_screen_toggles, 1);
    press(window, (KeyEvent){.character = 'q', .place = 'q', .ctrl = true, .alt = true});
    ck_assert(!window_is_closing(window));
    press(window, (KeyEvent){.character = 'q', .place = 'q', .ctrl = true});
    ck_assert(window_is_closing(window));
    ck_assert_str_eq(hm_text_string(&announcements), ""); /* both players are at the screen */
    window_free(window);
    canvas_free(canvas);
}

TEST(the_player_is_told_when_a_bot_has_played_though_nothing_is_drawn) {
    Table *table = bundled_table("connect");
    HmSetup setup = *hm_match_setup(table->match);
    setup.players = 2;
    HmMatch *match = hm_match_new(table->host->loader, hm_match_rules(table->match)->packages, &setup,
                                  (HmPlayerKind[]){HM_BOT_RANDOM, HM_HUMAN}, 2, &test_error);
    ASSERT_OK(match);
    Window *window = open_on(table->host, (HmOpening){.match = match});
    window_draw(window, NULL);
    ck_assert_str_eq(title, "Connect - Hexmoot");
    for (; !strstr(title, "Your turn"); usleep(1000)) window_draw(window, NULL);
    window_draw(window, NULL);
    ck_assert_str_eq(title, "Your turn - Connect - Hexmoot");
    ck_assert_str_eq(hm_text_string(&announcements), "others: Connect, Turn 1\nyours: Connect, Turn 1\n");
    window_free(window);
}

/* Packs a mod of Connect, in a folder that is not among the user's. */
static const char *pack_calm(HmHost *host, const char *version) {
    char manifest[200];
    snprintf(manifest, sizeof manifest,
             "return { id = 'calm', name = 'Calm', version = '%s', api = 1, kind = 'mod', rulesets = 'connect' }",
             version);
    test_write("calm/mod.lua", manifest);
    test_write("calm/init.lua", "");
    HmPackageSet *set =
        hm_library_gather(&host->library, "connect", &(const char *){test_path("calm")}, 1, &test_error);
    HmText notes = {0};
    ASSERT_OK(set && hm_package_pack(host, set, 1, test_path("Calm.ZIP"), &notes, &test_error));
    hm_text_free(&notes);
    hm_package_set_release(set);
    return test_path("Calm.ZIP");
}

static bool shows(Window *window, const char *text) {
    Fonts fonts = {measure};
    Canvas *canvas = svg_canvas_new(&fonts, WINDOW_WIDTH, WINDOW_HEIGHT);
    window_draw(window, canvas);
    bool is_shown = strstr(svg_canvas_finish(canvas)->chars, text);
    canvas_free(canvas);
    return is_shown;
}

static void drop(Window *window, const char *path) {
    window_handle(window, &(WindowEvent){WINDOW_DROPPED_FILE, .path = path});
}

TEST(a_dropped_zip_is_installed_and_ready_to_play) {
    setenv("XDG_CONFIG_HOME", test_path("config"), 1);
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    HmHost *host = hm_host_new(&test_error);
    Window *window = open_on(host, (HmOpening){0});
    ck_assert(shows(window, "Saved games"));
    drop(window, test_write("torn.zip", "PK"));
    ck_assert(shows(window, "That zip cannot be installed"));
    drop(window, pack_calm(host, "1.0.0"));
    ck_assert(shows(window, "Installed the mod calm 1.0.0") && !shows(window, "cannot be installed"));
    press(window, (KeyEvent){.named = KEY_ENTER});
    ck_assert_str_eq(title, "Your turn - Connect - Hexmoot");
    ck_assert_str_eq(window_play(window)->looks.view->rules->packages->packages[1].id, "calm");

    drop(window, pack_calm(host, "2.0.0"));
    ck_assert(shows(window, "Replace mine"));
    ck_assert_ptr_nonnull(window_play(window));
    ASSERT_CONTAINS(test_read(test_path("data/hexmoot/mods/calm/mod.lua")), "1.0.0");
    window_free(window);
    hm_host_free(host);
}
