/* A long list of sealed orders, handed in at once, costs no more for each order than a short one. */
#include <stdio.h>

#include "bench/bench.h"
#include "bench/saved_games.h"
#include "hexmoot/referee.h"

enum { SIDE = 100, SHORT = 500, LONG = 5000, LINE_SIZE = 32 };

typedef enum { ONE_HEX, SPREADING, OUTPOSTS, UNDOING, STYLES } Style;

static const char *const STYLE_NAMES[STYLES] = {"one hex again and again", "spreading from hex to hex", "outposts",
                                                "every third line an undo"};

typedef struct {
    HmMatch *match;
    HmHandIn list;
} Paste;

/* Player 1's spot, and then the open hexes from the nearest to the furthest. */
static HmInts hexes_from_home(const HmState *state) {
    const int32_t *owners = hm_values(state, state->rules->cell_owner);
    HmHex home = 0;
    while (owners[home] != 1) home++;
    HmInts hexes = {0}, open = {0};
    for (int distance = 0; distance < SIDE; distance++) hm_hexes_around(state->board, home, distance, distance, &hexes);
    for (int i = 0; i < hexes.count; i++)
        if (owners[hexes.items[i]] != 2) hm_ints_push(&open, hexes.items[i]);
    hm_ints_free(&hexes);
    bench_need(open.count > LONG || hm_refuse(&bench_error, "the board is too small"));
    return open;
}

static void write_line(char *line, const HmBoard *board, const HmInts *hexes, Style style, int index) {
    HmHex hex = hexes->items[style == SPREADING || style == OUTPOSTS ? index + 1 : 0];
    if (style == UNDOING && index % 3 == 2)
        snprintf(line, LINE_SIZE, "undo");
    else
        snprintf(line, LINE_SIZE, "%s %s", style == OUTPOSTS ? "outpost" : "defend", hm_hex_name(board, hex).text);
}

static void new_game(void *data) {
    Paste *paste = data;
    hm_match_free(paste->match);
    json_t *settings = json_pack("{si}", "start_faab", 1000000);
    paste->match =
        bench_new_match(TEST_SOURCE_DIR "/rules/hexland",
                        (HmSetup){.players = 2, .seed = 1, .cols = SIDE, .rows = SIDE, .settings = settings});
}

static void hand_in(void *data) {
    Paste *paste = data;
    bench_need(hm_match_hand_in(paste->match, &paste->list, &bench_error));
}

BENCH(paste, "5,000 Hexland orders handed in at once, on 100x100") {
    static char lines[LONG][LINE_SIZE];
    static const char *orders[LONG];
    Paste many = {NULL, {.seat = 1, .orders = orders, .count = LONG}};
    Paste few = {NULL, {.seat = 1, .orders = orders, .count = SHORT}};
    for (Style style = 0; style < STYLES; style++) {
        new_game(&many);
        const HmState *state = hm_game_state(hm_match_game(many.match));
        HmInts hexes = hexes_from_home(state);
        for (int i = 0; i < LONG; i++) {
            write_line(lines[i], state->board, &hexes, style, i);
            orders[i] = lines[i];
        }
        hm_ints_free(&hexes);
        BenchPair seconds = bench_pair((BenchTask){new_game, hand_in, &many}, (BenchTask){new_game, hand_in, &few});
        bench_at_most(seconds.first / LONG / (seconds.second / SHORT), 2, "times an order's cost among %d, %s: %.0f ms",
                      SHORT, STYLE_NAMES[style], seconds.first * 1e3);
    }
    hm_match_free(many.match);
    hm_match_free(few.match);
}
