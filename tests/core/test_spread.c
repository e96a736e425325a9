#include <math.h>

#include "hexmoot/dice.h"
#include "hexmoot/spread.h"
#include "support/land.h"
#include "support/test.h"

static HmInts spread(const Land *land, uint64_t seed, int count, const HmInts *among) {
    HmInts hexes = {0};
    hm_dice_seed(land->state, seed);
    ASSERT_OK(hm_spread(land->state, count, among, &hexes, &test_error));
    ck_assert_int_eq(hexes.count, count);
    return hexes;
}

static int smallest_gap(const HmBoard *board, const HmInts *hexes) {
    int smallest = INT32_MAX;
    for (int a = 0; a < hexes->count; a++)
        for (int b = 0; b < a; b++)
            smallest = (int)fmin(smallest, hm_hex_distance(board, hexes->items[a], hexes->items[b]));
    return smallest;
}

/* The largest nearest-hex area over the smallest. A hex that is as near to several is shared. */
static double unfairness(const HmBoard *board, const HmInts *hexes) {
    double areas[HM_MAX_SEATS] = {0}, least = INFINITY, most = 0;
    for (HmHex hex = 0; hex < board->size; hex++) {
        int away[HM_MAX_SEATS], nearest = INT32_MAX, sharers = 0;
        for (int i = 0; i < hexes->count; i++) {
            away[i] = hm_hex_distance(board, hex, hexes->items[i]);
            if (away[i] < nearest) nearest = away[i];
        }
        for (int i = 0; i < hexes->count; i++) sharers += away[i] == nearest;
        for (int i = 0; i < hexes->count; i++) areas[i] += away[i] == nearest ? 1.0 / sharers : 0;
    }
    for (int i = 0; i < hexes->count; i++) {
        least = fmin(least, areas[i]);
        most = fmax(most, areas[i]);
    }
    return most / least;
}

TEST_EACH(starts_have_equal_room_and_are_well_apart, 7) {
    static const int sizes[][2] = {{12, 10}, {20, 11}, {40, 6}, {90, 70}};
    int count = 2 + _i;
    for (int size = 0; size < HM_COUNT(sizes); size++) {
        Land land = land_new(sizes[size][0], sizes[size][1], 2);
        const HmBoard *board = land.state->board;
        for (uint64_t seed = 0; seed < 3; seed++) {
            HmInts hexes = spread(&land, seed, count, NULL);
            ck_assert_double_le(unfairness(board, &hexes), 1.25);
            ck_assert_double_ge(smallest_gap(board, &hexes), floor(0.7 * sqrt((double)board->size / count)));
            hm_ints_free(&hexes);
        }
        land_free(&land);
    }
}

TEST(the_dice_decide_among_fair_spreads) {
    Land land = land_new(12, 10, 2);
    HmInts firsts = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        HmInts hexes = spread(&land, seed, 2, NULL), again = spread(&land, seed, 2, NULL);
        ck_assert_mem_eq(hexes.items, again.items, 2 * sizeof(HmHex));
        hm_ints_push(&firsts, hexes.items[0]);
        hm_ints_free(&hexes);
        hm_ints_free(&again);
    }
    hm_ints_sort_unique(&firsts);
    ck_assert_int_ge(firsts.count, 8);
    hm_ints_free(&firsts);
    land_free(&land);
}

TEST(any_count_that_fits_gets_different_hexes_and_no_holes) {
    static const uint8_t holes[7 * 6] = {[0] = 1, [9] = 1, [10] = 1, [17] = 1, [24] = 1, [41] = 1};
    Land land = land_new(1, 1, 2);
    HmBoard *board = hm_board_new(HM_LAYOUT_RHOMBUS, 7, 6, holes, &test_error);
    ASSERT_OK(hm_state_use_board(land.state, board, &test_error));
    for (int count = 0; count <= 36; count++) {
        HmInts hexes = spread(&land, 1, count, NULL);
        hm_ints_sort_unique(&hexes);
        ck_assert_int_eq(hexes.count, count);
        for (int i = 0; i < count; i++) ck_assert(hm_board_has(board, hexes.items[i]));
        hm_ints_free(&hexes);
    }
    ASSERT_FAILS(hm_spread(land.state, 37, NULL, &(HmInts){0}, &test_error), "room for 0 to 36");
    ASSERT_FAILS(hm_spread(land.state, -1, NULL, &(HmInts){0}, &test_error), "cannot spread -1");
    hm_board_release(board);
    land_free(&land);
}

TEST(only_allowed_hexes_are_chosen_however_they_are_listed) {
    Land land = land_new(12, 10, 2);
    HmInts among = {(HmHex[]){119, 0, 1, 0, 118, 0}, 6, 6, false};
    HmInts hexes = spread(&land, 1, 2, &among);
    hm_ints_sort_unique(&hexes);
    ck_assert(hexes.items[0] <= 1 && hexes.items[1] >= 118);
    ASSERT_FAILS(hm_spread(land.state, 5, &among, &hexes, &test_error), "room for 0 to 4");
    hm_ints_free(&hexes);
    land_free(&land);
}

TEST(a_million_hexes_are_shared_fairly) {
    Land land = land_new(1000, 1000, 2);
    HmInts hexes = spread(&land, 1, 5, NULL);
    ck_assert_double_le(unfairness(land.state->board, &hexes), 1.1);
    hm_ints_free(&hexes);
    land_free(&land);
}

TEST_EACH(room_and_gaps_are_measured_round_a_board_that_wraps, 5) {
    Land land = land_new(24, 12, 2);
    HmBoard *board = hm_board_new_wrapped(HM_LAYOUT_COLUMNS, HM_WRAP_ACROSS, 24, 12, NULL, &test_error);
    ASSERT_OK(board && hm_state_use_board(land.state, board, &test_error));
    for (uint64_t seed = 0; seed < 6; seed++) {
        HmInts hexes = spread(&land, seed, 3 + _i, NULL);
        ck_assert_double_le(unfairness(board, &hexes), 1.15);
        ck_assert_double_ge(smallest_gap(board, &hexes), floor(0.7 * sqrt((double)board->size / hexes.count)));
        hm_ints_free(&hexes);
    }
    hm_board_release(board);
    land_free(&land);
}
