/* Listing what a player can do in a crowded game of Powerdisk, against drawing its board once. */
#include <stdlib.h>

#include "bench/bench.h"
#include "draw/board_art.h"
#include "draw/theme.h"
#include "hexmoot/legal.h"
#include "hexmoot/setup.h"
#include "sdl/pixel_canvas.h"

enum { COLS = 40, ROWS = 24, PIECES = 300, FRAME_WIDTH = 1280, FRAME_HEIGHT = 800 };

/* Each side has these over and over, scattered over its half of the board. */
static const struct {
    const char *kind;
    int aboard;
} MIX[] = {{"barracks", 0}, {"troop", 0}, {"wall", 0},  {"troop", 0}, {"tank", 2},
           {"troop", 0},    {"wall", 0},  {"troop", 0}, {"gate", 0},  {"troop", 0},
           {"car", 3},      {"troop", 0}, {"tower", 0}, {"troop", 0}, {"well", 0}};

static json_t *crowd(void) {
    bool taken[COLS][ROWS] = {{false}};
    HmRandom random = {1};
    json_t *units = json_array();
    while (json_array_size(units) < PIECES) {
        int count = (int)json_array_size(units), side = count % 2, entry = count / 2 % HM_COUNT(MIX);
        int col = side * COLS / 2 + hm_random_below(&random, COLS / 2), row = hm_random_below(&random, ROWS);
        if (taken[col][row]) continue;
        taken[col][row] = true;
        json_array_append_new(units, json_pack("{ss si so si sb}", "kind", MIX[entry].kind, "owner", side + 1, "at",
                                               json_sprintf("%02d%02d", col + 1, row + 1), "aboard", MIX[entry].aboard,
                                               "home", count < 2));
    }
    return json_pack("{s{sisi} ss si so s[{si}{si}]}", "board", "cols", COLS, "rows", ROWS, "phase", "act", "turn", 2,
                     "units", units, "players", "resources", 1000, "resources", 1000);
}

static HmGame *crowded_game(HmRules *rules) {
    HmSetup setup = {.players = 2, .seed = 1, .position = crowd()};
    HmGame *game = hm_game_start(rules, &setup, NULL, &bench_error);
    bench_need(game);
    json_decref(setup.position);
    return game;
}

typedef struct {
    HmGame *game;
    int depth; /* how many arguments of each order are listed */
    int found; /* values at that depth, or whole orders */
} Listing;

static void list_from(Listing *listing, HmOrder *order) {
    HmLegal legal = {0};
    bench_need(hm_legal_next(listing->game, order, &legal, &bench_error));
    bool goes_on = order->count + 1 < listing->depth &&
                   order->count + 1 < hm_game_state(listing->game)->rules->orders[order->kind].arg_count;
    for (int i = 0; goes_on && i < legal.values.count; i++, order->count--) {
        order->values[order->count++] = legal.values.items[i];
        list_from(listing, order);
    }
    if (!goes_on) listing->found += legal.values.count;
    hm_ints_free(&legal.values);
}

static void list(void *data) {
    Listing *listing = data;
    uint64_t kinds;
    HmOrder order;
    listing->found = 0;
    bench_need(hm_legal_kinds(listing->game, 1, &kinds, &bench_error));
    for (; kinds; kinds &= kinds - 1) {
        hm_order_start(&order, __builtin_ctzll(kinds), 1);
        list_from(listing, &order);
    }
}

/* The cheapest of frames: the board alone, with every look remembered. */
static void draw(void *data) {
    const BoardArt *art = data;
    canvas_block(art->canvas, art->canvas->bounds, THEME_TABLE);
    art_draw_ground(art);
    art_draw_units(art);
    art_draw_captions(art);
    art_draw_coordinates(art);
}

BENCH(listing, "Listing a player's orders, with 300 pieces on the board") {
    HmRules *rules = bench_load_rules("powerdisk");
    HmGame *game = crowded_game(rules);
    Fonts *fonts = fonts_new(&bench_error);
    bench_need(fonts);
    Canvas *canvas = pixel_canvas_new(fonts, FRAME_WIDTH, FRAME_HEIGHT, 1);
    if (!canvas) abort();
    Looks looks = {0};
    looks_show(&looks, hm_game_state(game));
    Camera camera = camera_fitting(looks.view->board, canvas->bounds);
    BoardArt art = {.canvas = canvas, .camera = &camera, .looks = &looks};

    Listing pieces = {.game = game, .depth = 1}, orders = {.game = game, .depth = 2};
    BenchPair seconds = bench_pair((BenchTask){NULL, list, &pieces}, (BenchTask){NULL, draw, &art});
    bench_at_most(seconds.first / seconds.second, 1,
                  "frames (%.2f ms) to list the %d ways to start an order, as the window does", 1000 * seconds.second,
                  pieces.found);
    seconds = bench_pair((BenchTask){NULL, list, &orders}, (BenchTask){NULL, draw, &art});
    bench_at_most(seconds.first / seconds.second, 1, "frames to go on and list all %d whole orders", orders.found);

    looks_free(&looks);
    canvas_free(canvas);
    fonts_free(fonts);
    hm_game_free(game);
    hm_rules_free(rules);
}
