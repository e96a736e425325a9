#include "hexmoot/board.h"
#include "hexmoot/region.h"
#include "support/test.h"

static HmBoard *board_of(HmLayout layout, int cols, int rows) {
    HmBoard *board = hm_board_new(layout, cols, rows, NULL, &test_error);
    ASSERT_OK(board);
    return board;
}

static HmHex hex_of(const HmBoard *board, const char *name) {
    HmHex hex;
    ASSERT_OK(hm_hex_parse(board, name, strlen(name), &hex, &test_error));
    return hex;
}

TEST(directions_run_clockwise_from_north) {
    static const char *const around[] = {"C2", "D2", "D3", "C4", "B3", "B2"};
    HmBoard *board = board_of(HM_LAYOUT_COLUMNS, 8, 6);
    for (int direction = 0; direction < HM_DIRECTIONS; direction++)
        ck_assert_int_eq(board->neighbours[hex_of(board, "C3")][direction], hex_of(board, around[direction]));
    hm_board_release(board);
}

TEST(names_read_back_in_any_spelling) {
    HmBoard *board = board_of(HM_LAYOUT_COLUMNS, 710, 3);
    ck_assert_str_eq(hm_hex_name(board, 26).text, "AA1");
    ck_assert_str_eq(hm_hex_name(board, 702).text, "AAA1");
    for (HmHex hex = 0; hex < board->size; hex++) ck_assert_int_eq(hex_of(board, hm_hex_name(board, hex).text), hex);
    ck_assert_int_eq(hex_of(board, "0302"), hex_of(board, "c2"));
    ck_assert_int_eq(hex_of(board, "027001"), hex_of(board, "aa1"));
    hm_board_release(board);
}

TEST(a_wrong_name_says_what_would_work) {
    const uint8_t holes[] = {0, 1, 0, 0};
    HmBoard *board = hm_board_new(HM_LAYOUT_COLUMNS, 2, 2, holes, &test_error);
    HmHex hex;
    ASSERT_FAILS(hm_hex_parse(board, "C1", 2, &hex, &test_error), "from A1 to B2");
    ASSERT_FAILS(hm_hex_parse(board, "B1", 2, &hex, &test_error), "hole");
    ASSERT_FAILS(hm_hex_parse(board, "1A", 2, &hex, &test_error), "such as C3");
    ASSERT_FAILS(hm_hex_parse(board, "A99999999999999999999", 21, &hex, &test_error), "off the board");
    ck_assert_int_eq(hm_hex_direction(board, 0, 1), -1);
    hm_board_release(board);
}

TEST(the_size_is_limited) {
    ASSERT_FAILS(hm_board_new(HM_LAYOUT_COLUMNS, 1025, 1024, NULL, &test_error), "1,048,576");
    ASSERT_FAILS(hm_board_new(HM_LAYOUT_COLUMNS, 0, 4, NULL, &test_error), "at least 1");
}

static void check_line(const HmBoard *board, HmHex from, HmHex to, int lean) {
    HmInts there = {0};
    HmInts back = {0};
    hm_hex_line(board, from, to, lean, &there);
    hm_hex_line(board, to, from, lean, &back);
    ck_assert_int_eq(there.count, back.count);
    for (int i = 0; i < there.count; i++) ck_assert_int_eq(there.items[i], back.items[back.count - 1 - i]);
    if (there.count == hm_hex_distance(board, from, to) + 1)
        for (int i = 1; i < there.count; i++)
            ck_assert_int_ge(hm_hex_direction(board, there.items[i - 1], there.items[i]), 0);
    hm_ints_free(&there);
    hm_ints_free(&back);
}

TEST_EACH(every_layout_is_consistent, HM_LAYOUTS) {
    HmBoard *board = board_of((HmLayout)_i, 6, 5);
    for (HmHex a = 0; a < board->size; a++) {
        HmPoint centre = hm_hex_centre(board, a);
        ck_assert_int_eq(hm_hex_at_point(board, (HmPoint){centre.x + 0.6, centre.y - 0.55}), a);
        HmInts ring = {0};
        hm_hexes_around(board, a, 2, 3, &ring);
        for (HmHex b = 0; b < board->size; b++) {
            int distance = hm_hex_distance(board, a, b);
            ck_assert_int_eq(distance == 1, hm_hex_direction(board, a, b) >= 0);
            ck_assert_int_eq(distance == 2 || distance == 3, hm_ints_contain(&ring, b));
            ck_assert_int_eq(hm_side_between(board, a, b), hm_side_between(board, b, a));
            check_line(board, a, b, a % 2 ? 1 : -1);
        }
        hm_ints_free(&ring);
    }
    hm_board_release(board);
}

static HmBoard *wrapped_board(int number, int cols, int rows) {
    HmBoard *board = hm_board_new_wrapped((HmLayout)(number % 4), (HmWrap)(HM_WRAP_ACROSS + number / 4), cols, rows,
                                          NULL, &test_error);
    ASSERT_OK(board);
    return board;
}

/* Checks all that is worked out from coordinates against a search over the neighbours. */
static void check_against_steps(const HmBoard *board, HmHex from) {
    int32_t steps[64];
    HmInts reached = {0}, ring = {0};
    hm_ints_push(&reached, from);
    ASSERT_OK(hm_steps_from(board, &reached, steps, &test_error));
    hm_hexes_around(board, from, 2, 3, &ring);
    for (HmHex to = 0, in_ring = 0; to < board->size; to++) {
        ck_assert_int_eq(hm_hex_distance(board, from, to), steps[to]);
        if (steps[to] == 2 || steps[to] == 3) ck_assert_int_eq(ring.items[in_ring++], to);
        if (to == board->size - 1) ck_assert_int_eq(in_ring, ring.count);
        ck_assert_int_eq(hm_side_between(board, from, to), hm_side_between(board, to, from));
        ck_assert_int_eq(hm_hex_along(board, from, to, steps[to], 1), to);
        check_line(board, from, to, from % 2 ? 1 : -1);
    }
    hm_ints_free(&reached);
    hm_ints_free(&ring);
}

TEST_EACH(a_board_that_wraps_is_consistent, 12) {
    bool is_pointy = _i % 4 >= HM_LAYOUT_ROWS;
    const int sizes[][2] = {{4, 3}, {6, 5}, {4, 12}, {12, 4}};
    for (int i = 0; i < HM_COUNT(sizes); i++) {
        HmBoard *board = wrapped_board(_i, sizes[i][is_pointy], sizes[i][!is_pointy]);
        for (HmHex hex = 0; hex < board->size; hex++) {
            check_against_steps(board, hex);
            for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
                HmHex next = board->neighbours[hex][direction];
                if (next != HM_NO_HEX) ck_assert_int_eq(board->neighbours[next][(direction + 3) % HM_DIRECTIONS], hex);
                ck_assert(next != HM_NO_HEX || hm_hex_edges(board, hex));
            }
        }
        hm_board_release(board);
    }
}

TEST(the_left_edge_joins_the_right) {
    HmBoard *board = wrapped_board(0, 8, 6);
    ck_assert_int_eq(board->neighbours[hex_of(board, "A3")][4], hex_of(board, "H3"));
    ck_assert_int_eq(board->neighbours[hex_of(board, "A3")][5], hex_of(board, "H2"));
    ck_assert_int_eq(board->neighbours[hex_of(board, "A1")][0], HM_NO_HEX);
    ck_assert_int_eq(hm_hex_edges(board, hex_of(board, "A1")), HM_EDGE_TOP);
    hm_board_release(board);
}

TEST(edges_that_would_not_fit_together_are_refused) {
    ASSERT_FAILS(hm_board_new_wrapped(HM_LAYOUT_COLUMNS, HM_WRAP_ACROSS, 7, 6, NULL, &test_error), "even number");
    ASSERT_FAILS(hm_board_new_wrapped(HM_LAYOUT_ROWS, HM_WRAP_BOTH, 6, 7, NULL, &test_error), "rows needs an even");
    ASSERT_FAILS(hm_board_new_wrapped(HM_LAYOUT_COLUMNS, HM_WRAP_DOWN, 6, 2, NULL, &test_error), "at least 3");
    ASSERT_FAILS(hm_board_new_wrapped(HM_LAYOUT_RHOMBUS, HM_WRAP_BOTH, 6, 6, NULL, &test_error), "rhombus");
}
