/* A frame of the page against one of the native window. scripts/bench builds the page first. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/saved_games.h"
#include "sdl/pixel_canvas.h"
#include "window/window.h"

typedef struct {
    Window *window;
    Canvas *canvas;
} NativeWindow;

static void ignore_title(void *context, const char *title) { (void)context, (void)title; }
static void ignore_wake(void *unused) { (void)unused; }
static void draw_native_frame(void *self) {
    window_draw(((NativeWindow *)self)->window, ((NativeWindow *)self)->canvas);
}

static double native_frame_seconds(HmMatch *match, Fonts *fonts) {
    HmHost *host = hm_host_new(&bench_error);
    bench_need(host != NULL);
    WindowBackend backend = {.set_title = ignore_title, .wake = ignore_wake};
    NativeWindow native = {window_new(host, backend, (HmOpening){.match = match}, &bench_error),
                           pixel_canvas_new(fonts, WINDOW_WIDTH, WINDOW_HEIGHT, 1)};
    bench_need(native.window && native.canvas);
    double seconds = bench_seconds((BenchTask){NULL, draw_native_frame, &native});
    window_free(native.window);
    canvas_free(native.canvas);
    hm_host_free(host);
    return seconds;
}

static double page_frame_seconds(const char *game) {
    char printed[64] = "";
    setenv("BENCH_SCRIPT", TEST_SOURCE_DIR "/tests/bench/frames.js", 1);
    setenv("BENCH_GAME", game, 1);
    FILE *output = popen("node \"$BENCH_SCRIPT\" \"$BENCH_GAME\"", "r"); /* NOLINT(cert-env33-c): a fixed command */
    bool ok = output && fgets(printed, sizeof printed, output);
    if (output && pclose(output) != 0) ok = false;
    bench_need(ok || hm_refuse(&bench_error, "the page's frames could not be timed"));
    return strtod(printed, NULL);
}

static HmMatch *match_under_way(const char *ruleset) {
    char folder[512];
    snprintf(folder, sizeof folder, "%s/rules/%s", TEST_SOURCE_DIR, ruleset);
    HmMatch *match = bench_new_match(folder, (HmSetup){.players = 2, .seed = 1});
    const HmState *state = hm_game_state(hm_match_game(match));
    while (hm_scalar(state, HM_TURN) < 4 && hm_to_act(state))
        bench_need(hm_match_play_bot(match, __builtin_ctz(hm_first_to_act(state)), HM_BOT_EASY, &bench_error));
    bench_need(hm_match_set_player(match, 2, HM_BOT_EASY, &bench_error)); /* or a curtain would hide the board */
    return match;
}

BENCH(frames, "a frame of the page in Chromium, with no GPU, against the native window's: 1280x800") {
    static const char *const RULESETS[] = {"connect",   "surge",   "hexagistan", "hexland",
                                           "powerdisk", "wargame", "mistmarch"};
    Fonts *fonts = fonts_new(&bench_error);
    bench_need(fonts != NULL);
    for (int i = 0; i < HM_COUNT(RULESETS); i++) {
        HmMatch *match = match_under_way(RULESETS[i]);
        BenchFile file = bench_save(match);
        double page = page_frame_seconds(file.path), native = native_frame_seconds(match, fonts);
        remove(file.path);
        bench_at_most(page / native, 3, "times the native %.1f ms in %s", native * 1000, RULESETS[i]);
    }
    fonts_free(fonts);
}
