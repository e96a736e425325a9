/* A frame must cost what is on screen, not what is on the board. */
#include "bench/bench.h"
#include "bench/saved_games.h"
#include "player/source.h"
#include "sdl/pixel_canvas.h"
#include "window/play/play.h"

typedef struct {
    HmMatch *match;
    HmPlayer *player;
    Canvas *canvas;
    Ui ui;
    Notices notices;
    AnimationQueue animations;
    Play play;
    int frames;
} Screen;

/* The whole play screen, as the board is dragged to and fro. */
static void draw_frame(void *data) {
    Screen *screen = data;
    Play *play = &screen->play;
    play->camera.focus.x += screen->frames++ % 2 ? 0.5 : -0.5;
    animations_record(&screen->animations, play->controller.player);
    play_update(play);
    ui_begin_frame(&screen->ui, screen->canvas);
    play_draw(play);
    play_draw_overlays(play);
    ui_end_frame(&screen->ui);
}

/* Four players hold the land in blocks, and a third of it has strength. */
static void share_out_land(HmState *state) {
    int strength = hm_rules_field(state->rules, HM_SCOPE_CELL, "strength", NULL), cols = state->board->cols;
    for (HmHex hex = 0; hex < state->board->size; hex++) {
        int col = hex % cols, row = hex / cols;
        hm_set(state, state->rules->cell_owner, hex, 1 + (col / 7 + row / 5) % 4);
        hm_set(state, strength, hex, (col + row) % 3 ? 0 : 1 + col % 9);
    }
}

static Screen *open_screen(Screen *screen, Canvas *canvas, int side) {
    screen->canvas = canvas;
    screen->match = bench_new_match(
        TEST_SOURCE_DIR "/rules/surge",
        (HmSetup){
            .players = 4, .seed = 1, .settings = json_pack("{sb}", "auto_start", true), .cols = side, .rows = side});
    share_out_land(hm_game_state(hm_match_game(screen->match)));
    screen->play.ui = &screen->ui;
    screen->play.notices = &screen->notices;
    screen->player = hm_player_at_match(screen->match, 1, &bench_error);
    bench_need(screen->player);
    play_sit(&screen->play, screen->player, &screen->animations);
    draw_frame(screen);
    ui_pointer_move(&screen->ui, box_centre(screen->play.layout.board));
    screen->play.camera_is_free = true;
    return screen;
}

static void close_screen(Screen *screen) {
    play_free(&screen->play);
    animations_free(&screen->animations);
    ui_free(&screen->ui);
    hm_player_free(screen->player);
    hm_match_free(screen->match);
}

BENCH(drawing, "a frame of the window: Surge, 1,000x1,000 against 100x100, 1280x800") {
    static const double radii[] = {8, 16, 40}; /* at the first, the smaller board just fills the frame */
    static Screen screens[2];
    Fonts *fonts = fonts_new(&bench_error);
    Canvas *canvas = fonts ? pixel_canvas_new(fonts, 1280, 800, 1) : NULL;
    bench_need(canvas != NULL);
    Screen *large = open_screen(&screens[0], canvas, 1000), *small = open_screen(&screens[1], canvas, 100);
    for (int i = 0; i < HM_COUNT(radii); i++) {
        large->play.camera.radius = small->play.camera.radius = radii[i];
        BenchPair seconds = bench_pair((BenchTask){NULL, draw_frame, large}, (BenchTask){NULL, draw_frame, small});
        bench_note(seconds.first * 1000, "ms for the large board, with hexes of radius %.0f", radii[i]);
        bench_at_most(seconds.first / seconds.second, 2, "times the small board's");
    }
    large->play.camera_is_free = false;
    bench_note(bench_seconds((BenchTask){NULL, draw_frame, large}) * 1000, "ms for the whole of the large board");
    close_screen(large);
    close_screen(small);
    canvas_free(canvas);
    fonts_free(fonts);
}
