/* Value noise: random heights at the corners of a square lattice, blended between them, in two octaves. */
#include "hexmoot/noise.h"

#include "hexmoot/dice.h"
#include "hexmoot/random.h"
#include "private/wrap.h"

enum {
    FINE = 16, /* positions count in this many parts of a hex */
    RAW_LEVELS = 4096,
    OCTAVES_WEIGHT = 3, /* the broad one counts twice, and the fine one once */
};

typedef struct {
    uint64_t seed;
    int64_t pitch, shift_x, shift_y;
    int64_t cols, rows; /* after which it repeats, on a board that wraps; or 0 */
} Lattice;

static int64_t squares_along(int hexes, int64_t pitch) {
    int64_t squares = ((int64_t)hexes * FINE + pitch / 2) / pitch;
    return squares > 2 ? squares : 2;
}

static Lattice draw_lattice(HmState *state, int64_t pitch) {
    Lattice lattice = {.seed = (uint64_t)hm_dice_below(state, INT32_MAX), .pitch = pitch};
    lattice.shift_x = hm_dice_below(state, (int32_t)pitch);
    lattice.shift_y = hm_dice_below(state, (int32_t)pitch);
    if (hm_wraps_across(state->board)) lattice.cols = squares_along(state->board->cols, pitch);
    if (hm_wraps_down(state->board)) lattice.rows = squares_along(state->board->rows, pitch);
    return lattice;
}

static int64_t corner(const Lattice *lattice, int64_t x, int64_t y) {
    if (lattice->cols) x %= lattice->cols;
    if (lattice->rows) y %= lattice->rows;
    HmRandom random = {lattice->seed ^ (uint64_t)x << 21 ^ (uint64_t)y << 42};
    return (int64_t)(hm_random_next(&random) % RAW_LEVELS);
}

static int64_t blend(int64_t from, int64_t to, int64_t along, int64_t pitch) {
    return (from * (pitch - along) + to * along) / pitch;
}

/* A lattice that repeats is stretched to go round the board just once. */
static int64_t height_at(const Lattice *lattice, const HmBoard *board, HmHex hex) {
    int64_t pitch = lattice->pitch, x = hex % board->cols, y = hex / board->cols;
    x = lattice->cols ? x * lattice->cols * pitch / board->cols : x * FINE;
    y = lattice->rows ? y * lattice->rows * pitch / board->rows : y * FINE;
    int64_t col = (x + lattice->shift_x) / pitch, across = (x + lattice->shift_x) % pitch;
    int64_t row = (y + lattice->shift_y) / pitch, down = (y + lattice->shift_y) % pitch;
    return blend(blend(corner(lattice, col, row), corner(lattice, col + 1, row), across, pitch),
                 blend(corner(lattice, col, row + 1), corner(lattice, col + 1, row + 1), across, pitch), down, pitch);
}

static void raise_ground(HmState *state, int size, int32_t *heights) {
    const HmBoard *board = state->board;
    int64_t pitch = (int64_t)(size < HM_MAX_CELLS ? size : HM_MAX_CELLS) * FINE;
    Lattice broad = draw_lattice(state, pitch);
    Lattice fine = draw_lattice(state, pitch / 2);
    for (HmHex hex = 0; hex < board->size; hex++)
        heights[hex] = (int32_t)((2 * height_at(&broad, board, hex) + height_at(&fine, board, hex)) / OCTAVES_WEIGHT);
}

/* Replaces each height by its rank among them all. `below` starts zeroed. */
static void even_out(const HmBoard *board, int32_t *heights, int32_t below[RAW_LEVELS + 1]) {
    for (HmHex hex = 0; hex < board->size; hex++) below[heights[hex] + 1] += hm_board_has(board, hex);
    for (int level = 1; level <= RAW_LEVELS; level++) below[level] += below[level - 1];
    for (HmHex hex = 0; hex < board->size; hex++) {
        int64_t rank = hm_board_has(board, hex) ? below[heights[hex]]++ : 0;
        heights[hex] = (int32_t)(rank * HM_NOISE_LEVELS / board->hex_count);
    }
}

bool hm_noise(HmState *state, int size, int32_t *heights, HmError *error) {
    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    int32_t *below = hm_arena_take_zeroed(scratch, RAW_LEVELS + 1, sizeof *below);
    if (!below) return hm_out_of_memory(error);
    raise_ground(state, size, heights);
    even_out(state->board, heights, below);
    hm_arena_release(scratch, mark);
    return true;
}
