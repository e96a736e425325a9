/* Boards, and the names of their hexes. */
#include "hexmoot/board.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/limits.h"
#include "private/wrap.h"

const char *const hm_layout_names[HM_LAYOUTS] = {"columns", "even_columns", "rows", "even_rows", "rhombus"};

static void link_neighbours(HmBoard *board) {
    static const HmAxial steps[HM_DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}};
    int first = hm_board_is_pointy(board);
    for (HmHex hex = 0; hex < board->size; hex++) {
        HmAxial at = hm_hex_axial(board, hex);
        bool present = hm_board_has(board, hex);
        for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
            HmAxial step = steps[(first + direction) % HM_DIRECTIONS];
            HmAxial next = {at.q + step.q, at.r + step.r};
            board->neighbours[hex][direction] = present ? hm_hex_from_axial(board, next) : HM_NO_HEX;
        }
    }
}

static bool check_size(int64_t cols, int64_t rows, HmError *error) {
    if (cols < 1 || rows < 1)
        return hm_refuse(error, "a board needs at least 1 column and 1 row, not %lldx%lld", (long long)cols,
                         (long long)rows);
    if (cols > HM_MAX_CELLS || rows > HM_MAX_CELLS || cols * rows > HM_MAX_CELLS)
        return hm_refuse(error, "a board of %lldx%lld is past the limit of 1,048,576 cells", (long long)cols,
                         (long long)rows);
    return true;
}

static int count_holes(const uint8_t *holes, int size) {
    int count = 0;
    for (int i = 0; holes && i < size; i++) count += holes[i] != 0;
    return count;
}

static void free_board(HmBoard *board) {
    free(board->holes);
    free(board->neighbours);
    free(board);
}

HmBoard *hm_board_new(HmLayout layout, int64_t cols, int64_t rows, const uint8_t *holes, HmError *error) {
    return hm_board_new_wrapped(layout, HM_WRAP_NONE, cols, rows, holes, error);
}

HmBoard *hm_board_new_wrapped(HmLayout layout, HmWrap wrap, int64_t cols, int64_t rows, const uint8_t *holes,
                              HmError *error) {
    if (!check_size(cols, rows, error) || !hm_wrap_check(layout, wrap, cols, rows, error)) return NULL;
    int size = (int)(cols * rows);
    int hole_count = count_holes(holes, size);
    if (hole_count == size) {
        hm_refuse(error, "the board has nothing but holes: it needs at least one hex");
        return NULL;
    }

    HmBoard *board = malloc(sizeof *board);
    if (board) {
        *board = (HmBoard){layout, (int)cols, (int)rows, size, size - hole_count, NULL, NULL, 1, wrap};
        board->neighbours = malloc((size_t)size * sizeof *board->neighbours);
        if (hole_count) board->holes = malloc((size_t)size);
    }
    if (!board || !board->neighbours || (hole_count && !board->holes)) {
        if (board) free_board(board);
        hm_out_of_memory(error);
        return NULL;
    }
    for (int i = 0; hole_count && i < size; i++) board->holes[i] = holes[i] != 0;
    link_neighbours(board);
    return board;
}

HmBoard *hm_board_retain(HmBoard *board) {
    board->references++;
    return board;
}

void hm_board_release(HmBoard *board) {
    if (board && --board->references == 0) free_board(board);
}

HmHex hm_board_at(const HmBoard *board, int64_t col, int64_t row) {
    if (col < 0 || col >= board->cols || row < 0 || row >= board->rows) return HM_NO_HEX;
    HmHex hex = (HmHex)(row * board->cols + col);
    return hm_board_has(board, hex) ? hex : HM_NO_HEX;
}

HmHexName hm_hex_name(const HmBoard *board, HmHex hex) {
    HmHexName name = {0};
    int letters = 0;
    for (int col = hex % board->cols + 1; col > 0; col = (col - 1) / 26) letters++;
    for (int col = hex % board->cols + 1, at = letters; col > 0; col = (col - 1) / 26)
        name.text[--at] = (char)('A' + (col - 1) % 26);
    int end = letters;
    for (int row = hex / board->cols + 1; row > 0; row /= 10) end++;
    for (int row = hex / board->cols + 1; row > 0; row /= 10) name.text[--end] = (char)('0' + row % 10);
    return name;
}

/* Stops growing once it is past any board, so it cannot overflow. */
static int64_t read_count(const char *chars, size_t length, int base, char first, int first_value) {
    int64_t count = 0;
    for (size_t i = 0; i < length && count <= HM_MAX_CELLS; i++)
        count = count * base + toupper((unsigned char)chars[i]) - first + first_value;
    return count;
}

/* Column and row, both from 1. */
static bool read_place(const char *word, size_t length, int64_t *col, int64_t *row) {
    size_t letters = 0;
    while (letters < length && isalpha((unsigned char)word[letters])) letters++;
    for (size_t i = letters; i < length; i++)
        if (!isdigit((unsigned char)word[i])) return false;
    if (letters == length || (letters == 0 && length != 4 && length != 6)) return false;

    size_t split = letters ? letters : length / 2;
    *col = letters ? read_count(word, split, 26, 'A', 1) : read_count(word, split, 10, '0', 0);
    *row = read_count(word + split, length - split, 10, '0', 0);
    return true;
}

bool hm_hex_parse(const HmBoard *board, const char *word, size_t length, HmHex *hex, HmError *error) {
    int shown = length < 40 ? (int)length : 40;
    int64_t col;
    int64_t row;
    if (!read_place(word, length, &col, &row))
        return hm_refuse(error, "'%.*s' is not a hex: write its column and row, such as C3 or 0303", shown, word);
    *hex = hm_board_at(board, col - 1, row - 1);
    if (*hex != HM_NO_HEX) return true;
    if (col >= 1 && col <= board->cols && row >= 1 && row <= board->rows)
        return hm_refuse(error, "%.*s is a hole in the board", shown, word);
    return hm_refuse(error, "%.*s is off the board, which runs from A1 to %s", shown, word,
                     hm_hex_name(board, board->size - 1).text);
}
