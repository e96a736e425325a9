#include <math.h>

#include "hexmoot/random.h"
#include "private/places.h"
#include "support/test.h"

static const HmScope SCOPES[] = {HM_SCOPE_CELL, HM_SCOPE_SIDE, HM_SCOPE_CORNER};

/* Of each layout in turn: whole at first, and then with more and more holes. */
static HmBoard *board_for(int trial) {
    HmRandom random = {(uint64_t)trial};
    uint8_t holes[5 * 4] = {0};
    for (int hex = 1; hex < HM_COUNT(holes); hex++) holes[hex] = hm_random_below(&random, 4) < trial / HM_LAYOUTS;
    HmBoard *board = hm_board_new(trial % HM_LAYOUTS, 5, 4, holes, &test_error);
    ASSERT_OK(board);
    return board;
}

static HmInts places_of(const HmBoard *board) {
    HmInts places = {0};
    for (int i = 0; i < HM_COUNT(SCOPES); i++)
        for (int index = 0; index < hm_place_indexes(board, SCOPES[i]); index++)
            if (hm_board_has_place(board, hm_place_of(SCOPES[i], index)))
                hm_ints_push(&places, hm_place_of(SCOPES[i], index));
    return places;
}

static double apart(const HmBoard *board, HmPlaceId a, HmPlaceId b) {
    HmPoint from = hm_place_point(board, a), to = hm_place_point(board, b);
    return hypot(from.x - to.x, from.y - to.y);
}

static double touching_distance(HmScope a, HmScope b) {
    if (a == HM_SCOPE_CORNER || b == HM_SCOPE_CORNER) return a == HM_SCOPE_SIDE || b == HM_SCOPE_SIDE ? 0.5 : 1;
    return a == HM_SCOPE_CELL && b == HM_SCOPE_CELL ? sqrt(3) : sqrt(3) / 2;
}

TEST_EACH(places_touch_as_they_lie_and_no_two_lie_together, 3 * HM_LAYOUTS) {
    HmBoard *board = board_for(_i);
    HmInts places = places_of(board);
    int wrong = 0;
    for (int i = 0; i < places.count * places.count; i++) {
        HmPlaceId a = places.items[i / places.count], b = places.items[i % places.count];
        bool touch = fabs(apart(board, a, b) - touching_distance(hm_place_scope(a), hm_place_scope(b))) < 0.01;
        if (touch && hm_place_scope(a) == HM_SCOPE_CORNER && hm_place_scope(b) == HM_SCOPE_CORNER)
            touch = hm_side_joining(board, a, b) != HM_NO_PLACE; /* there is none between two holes */
        wrong += touch != hm_places_touch(board, a, b) || (a == b) != (apart(board, a, b) < 0.01);
    }
    ck_assert_int_eq(wrong, 0);
    hm_ints_free(&places);
    hm_board_release(board);
}

TEST_EACH(each_place_is_found_by_its_name_and_by_its_point, 3 * HM_LAYOUTS) {
    HmBoard *board = board_for(_i);
    HmInts places = places_of(board);
    for (int i = 0; i < places.count; i++) {
        HmPlaceId place = places.items[i], read = HM_NO_PLACE;
        HmPlaceName name = hm_place_name(board, place);
        ASSERT_OK(hm_place_parse(board, name.text, strlen(name.text), &read, &test_error));
        ck_assert_int_eq(read, place);
        HmPoint point = hm_place_point(board, place);
        if (hm_is_side_or_corner(place))
            ck_assert_int_eq(hm_place_near(board, (HmPoint){point.x + 0.2, point.y - 0.2}, hm_place_scope(place), 0.3),
                             place);
        HmAround hexes = hm_places_around(board, place, HM_SCOPE_CELL);
        if (hm_place_scope(place) == HM_SCOPE_SIDE && hexes.count == 2)
            ck_assert_int_eq(hm_place_index(place), hm_side_between(board, hexes.items[0], hexes.items[1]));
    }
    hm_ints_free(&places);
    hm_board_release(board);
}

static bool reads_as(HmLayout layout, const char *word, const char *name) {
    HmBoard *board = hm_board_new(layout, 5, 5, NULL, &test_error);
    HmPlaceId place = HM_NO_PLACE;
    bool ok = hm_place_parse(board, word, strlen(word), &place, &test_error);
    HmPlaceName written = ok ? hm_place_name(board, place) : (HmPlaceName){0};
    hm_board_release(board);
    ck_assert_str_eq(written.text, name);
    return ok;
}

TEST(a_place_has_several_spellings) {
    ASSERT_OK(reads_as(HM_LAYOUT_COLUMNS, "c4/ne", "C3/SE"));
    ASSERT_OK(reads_as(HM_LAYOUT_COLUMNS, "D3/W", "C3/SE"));
    ASSERT_OK(reads_as(HM_LAYOUT_COLUMNS, "D3/0303/c4", "C3/SE"));
    ASSERT_OK(reads_as(HM_LAYOUT_COLUMNS, "C4-n", "C3-C4"));
    ASSERT_OK(reads_as(HM_LAYOUT_COLUMNS, "C4-C3", "C3-C4"));
    ASSERT_OK(reads_as(HM_LAYOUT_COLUMNS, "a1-sw", "A1-SW"));
    ASSERT_OK(reads_as(HM_LAYOUT_ROWS, "C3-E", "C3-D3"));
    ASSERT_OK(reads_as(HM_LAYOUT_ROWS, "C3/N", "B2/SE"));
}

TEST(a_wrong_name_says_what_would_work) {
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "C3/N", ""), "C3 has no corner 'N': it has NW, NE, E, SE, SW and W");
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "C3-", ""), "C3 has no side ''");
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "C3/C4", ""), "name the third hex too");
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "C3/C4/C5", ""), "do not meet at a corner");
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "C3-C5", ""), "C3 and C5 do not touch");
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "Z3/E", ""), "off the board");
    ASSERT_FAILS(reads_as(HM_LAYOUT_COLUMNS, "/", ""), "is not a hex");
}
