/* The strength allocator: examples, and every policy against the rule done the slow way. */
#include <stdlib.h>

#include "support/land.h"
#include "support/test.h"

/* Allocates on one row, given as a digit for each hex, and checks the strengths afterwards. */
static void check_row(int32_t cap, const char *owners, const char *ages, const char *before, const char *after) {
    int size = (int)strlen(owners);
    Land land = land_new(size, 1, 2);
    for (HmHex hex = 0; hex < size; hex++) land_put(&land, hex, owners[hex] - '0', before[hex] - '0', ages[hex] - '0');
    ASSERT_OK(hm_strength_allocate(land.state, &(HmStrengthPolicy){.fields = land_fields, .cap = cap}, &test_error));
    char found[16] = "";
    for (HmHex hex = 0; hex < size; hex++) found[hex] = (char)('0' + hm_get(land.state, LAND_STRENGTH, hex));
    ck_assert_str_eq(found, after);
    land_free(&land);
}

TEST(the_newest_gain_one_each) { check_row(9, "11111", "51423", "00030", "10130"); }
TEST(full_hexes_are_passed_over) { check_row(2, "11111", "12345", "00002", "01112"); }
TEST(the_oldest_are_emptied_in_turn) { check_row(9, "1111", "3124", "3232", "2002"); }
TEST(reading_order_breaks_ties) { check_row(9, "111222", "111111", "100222", "111012"); }
TEST(strength_above_the_cap_goes_first) { check_row(3, "11111", "12345", "00009", "00113"); }
TEST(hexes_without_an_owner_are_left_alone) { check_row(3, "0101", "9191", "9000", "9101"); }

TEST(a_cap_below_one_is_refused) {
    Land land = land_new(2, 2, 2);
    ASSERT_FAILS(hm_strength_allocate(land.state, &(HmStrengthPolicy){.fields = land_fields}, &test_error),
                 "at least 1");
    land_free(&land);
}

static const HmState *being_sorted;

static int by_age(const void *left, const void *right) {
    HmHex a = *(const HmHex *)left;
    HmHex b = *(const HmHex *)right;
    int32_t a_since = hm_get(being_sorted, LAND_SINCE, a);
    int32_t b_since = hm_get(being_sorted, LAND_SINCE, b);
    return a_since == b_since ? a - b : (a_since > b_since) - (a_since < b_since);
}

static void allocate_slowly(HmState *state, const HmStrengthPolicy *policy, int seat) {
    HmInts own = {0};
    int64_t shortfall = 0;
    for (HmHex hex = 0; hex < state->board->size; hex++) {
        if (hm_get(state, LAND_OWNER, hex) != seat) continue;
        if (hm_get(state, LAND_STRENGTH, hex) > policy->cap) hm_set(state, LAND_STRENGTH, hex, policy->cap);
        shortfall += 1 - hm_get(state, LAND_STRENGTH, hex);
        hm_ints_push(&own, hex);
    }
    being_sorted = state;
    if (own.count > 0) qsort(own.items, (size_t)own.count, sizeof(HmHex), by_age);
    bool from_newest = shortfall > 0 ? !policy->adds_to_oldest : policy->takes_from_newest;
    for (int i = 0; i < own.count && shortfall != 0; i++) {
        HmHex hex = own.items[from_newest ? own.count - 1 - i : i];
        int32_t strength = hm_get(state, LAND_STRENGTH, hex);
        int64_t taken = strength < -shortfall ? strength : -shortfall;
        int64_t change = shortfall > 0 ? strength < policy->cap : -taken;
        hm_set(state, LAND_STRENGTH, hex, (int32_t)(strength + change));
        shortfall -= change;
    }
    hm_ints_free(&own);
}

TEST_EACH(every_policy_matches_a_sort_by_age, 4) {
    HmRandom random = {(uint64_t)_i};
    for (int round = 0; round < 300; round++) {
        Land land = land_new(1 + hm_random_below(&random, round % 20 ? 12 : 400), 12, 1 + round % 5);
        HmStrengthPolicy policy = {land_fields, round % 7 ? 1 + round % 4 : INT32_MAX, _i & 1, _i & 2};
        int32_t strongest = round % 11 ? 2 + round % 3 : INT32_MAX;
        int32_t age_divisor = 1 << hm_random_below(&random, 31);
        for (HmHex hex = 0; hex < land.state->board->size; hex++)
            land_put(&land, hex, hm_random_below(&random, land.state->seats + 1), hm_random_below(&random, strongest),
                     (int32_t)hm_random_next(&random) / age_divisor);

        HmState *expected = hm_state_clone(land.state, &test_error);
        for (int seat = 1; seat <= expected->seats; seat++) allocate_slowly(expected, &policy, seat);
        ASSERT_OK(hm_strength_allocate(land.state, &policy, &test_error));
        ck_assert_msg(hm_state_hash(land.state) == hm_state_hash(expected), "round %d", round);
        hm_state_free(expected);
        land_free(&land);
    }
}
