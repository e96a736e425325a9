/* The simulator's intervals and tests: against values worked out by hand, and against what they promise. */
#include <math.h>

#include "hexmoot/random.h"
#include "lab/statistics.h"
#include "support/test.h"

TEST(a_share_has_wilsons_interval) {
    HmEstimate half = hm_estimate_share(50, 100, 0.05), none = hm_estimate_share(0, 10, 0.05);
    ck_assert_double_eq_tol(half.low, 0.403832, 1e-6);
    ck_assert_double_eq_tol(half.high, 0.596168, 1e-6);
    ck_assert(none.low == 0);
    ck_assert_double_eq_tol(none.high, 3.841459 / 13.841459, 1e-6);
}

TEST(mcnemars_test_is_the_binomial_tail) {
    ck_assert_double_eq_tol(hm_test_shares(100, 0, 6, 0.05).p, 2.0 / 64, 1e-12);
    ck_assert_double_eq_tol(hm_test_shares(100, 8, 2, 0.05).p, 2.0 * (1 + 10 + 45) / 1024, 1e-12);
    ck_assert_double_eq_tol(hm_test_shares(100, 5, 4, 0.05).p, 1, 1e-12);
    ck_assert(hm_test_shares(100, 0, 0, 0.05).p == 1);
    ck_assert_double_eq_tol(hm_test_shares(1e9, 5e7 + 9800, 5e7 - 9800, 0.05).p, 0.05, 1e-4); /* 1.96 deviations */
}

/* With one and two degrees of freedom, Student's distribution has a closed form. */
TEST(means_follow_students_distribution) {
    ck_assert_double_eq_tol(hm_test_means(2, 1 + 3, 1 + 9, 0.05).p, 1 - 2 * atan(2) / M_PI, 1e-9);
    ck_assert_double_eq_tol(hm_test_means(3, 1 + 2 + 3, 1 + 4 + 9, 0.05).p, 1 - sqrt(12.0 / 14), 1e-9);
    ck_assert_double_eq_tol(hm_estimate_mean(2, 1 + 3, 1 + 9, 0.05).high, 2 + tan(0.475 * M_PI), 1e-6);
    ck_assert(isinf(hm_estimate_mean(1, 5, 25, 0.05).high));
    ck_assert_double_eq_tol(hm_test_means(3, 3, 3, 0.05).p, 0.25, 1e-12);
}

enum { RUNS = 2000, PAIRS = 200 };

/* Of 100 pairs, 10 are lost and `gains` gained. Gives the share of runs that find a change. */
static double rate_of_findings(int gains) {
    HmRandom random = {1};
    int findings = 0, misses = 0;
    for (int run = 0; run < RUNS; run++) {
        int gained = 0, lost = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            int draw = hm_random_below(&random, 100);
            lost += draw < 10;
            gained += draw >= 100 - gains;
        }
        HmTest test = hm_test_shares(PAIRS, gained, lost, 0.05);
        double truth = (gains - 10) / 100.0;
        findings += test.p < 0.05;
        misses += truth < test.change.low || truth > test.change.high;
    }
    ck_assert(misses > 0.03 * RUNS && misses < 0.065 * RUNS);
    return (double)findings / RUNS;
}

TEST(the_paired_test_keeps_its_promises) {
    ck_assert_double_lt(rate_of_findings(10), 0.05);
    ck_assert_double_gt(rate_of_findings(25), 0.9);
}

TEST(elo_is_the_odds_of_winning_for_each_seat) {
    HmEstimate elo = hm_estimate_elo(30, 1, 10, 1, 0.05); /* Wilson's interval is 59.81% to 85.81% */
    ck_assert_double_eq_tol(elo.value, 190.85, 0.01);
    ck_assert_double_eq_tol(elo.low, 69.0, 0.1);
    ck_assert_double_eq_tol(elo.high, 312.7, 0.1);
    ck_assert_double_eq_tol(hm_estimate_elo(10, 1, 30, 1, 0.05).low, -elo.high, 1e-6);
    ck_assert_double_eq_tol(hm_estimate_elo(30, 3, 10, 1, 0.05).value, 0, 1e-9);
}

TEST(a_clean_sweep_bounds_elo_on_one_side) {
    HmEstimate elo = hm_estimate_elo(40, 1, 0, 1, 0.05);
    ck_assert_double_eq_tol(elo.low, 400 * log10(40 / 3.841459), 0.01);
    ck_assert(elo.value > elo.low && isfinite(elo.value) && elo.high == INFINITY);
    ck_assert(hm_estimate_elo(0, 1, 40, 1, 0.05).low == -INFINITY);
    ck_assert(isnan(hm_estimate_elo(0, 1, 0, 1, 0.05).value));
}
