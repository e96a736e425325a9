/* The binomial and Student's distributions both come from the incomplete beta function. */
#include "lab/statistics.h"

#include <math.h>

enum { MOST_TERMS = 10000000, BISECTIONS = 100 };

static double away_from_zero(double value) { return fabs(value) < 1e-300 ? 1e-300 : value; }

/* 1 / (1 + d1 / (1 + d2 / (1 + ...))), by Lentz's method. */
static double beta_fraction(double a, double b, double x) {
    double value = 1, above = 1, below = 0;
    for (int term = 1; term < MOST_TERMS; term++) {
        double m = floor(term / 2.0);
        double d = (term % 2 ? -(a + m) * (a + b + m) : m * (b - m)) * x / ((a + term - 1) * (a + term));
        below = 1 / away_from_zero(1 + d * below);
        above = away_from_zero(1 + d / above);
        value *= above * below;
        if (!(fabs(above * below - 1) > 1e-13)) break;
    }
    return 1 / value;
}

/* The regularised incomplete beta function. Its fraction converges quickly only below the mean. */
static double incomplete_beta(double a, double b, double x) {
    if (x <= 0 || x >= 1) return x >= 1;
    double front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log1p(-x));
    if (x < (a + 1) / (a + b + 2)) return front * beta_fraction(a, b, x) / a;
    return 1 - front * beta_fraction(b, a, 1 - x) / b;
}

/* The chance of lying further from 0 than `t`. With many degrees of freedom, the distribution is the normal one. */
static double both_tails(double t, double freedom) {
    if (freedom > 1e6) return erfc(fabs(t) / M_SQRT2);
    return incomplete_beta(freedom / 2, 0.5, freedom / (freedom + t * t));
}

static double critical_value(double alpha, double freedom) {
    double low = 0, high = 1e6;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(both_tails(middle, freedom) > alpha ? &low : &high) = middle;
    }
    return high;
}

HmEstimate hm_estimate_share(double count, double trials, double alpha) {
    if (trials <= 0) return (HmEstimate){0, 0, 1};
    double z = critical_value(alpha, INFINITY);
    double centre = (count + z * z / 2) / (trials + z * z);
    double reach = z * sqrt(count * (trials - count) / trials + z * z / 4) / (trials + z * z);
    return (HmEstimate){count / trials, count > 0 ? centre - reach : 0, count < trials ? centre + reach : 1};
}

static double standard_error(double count, double sum, double sum_of_squares) {
    return sqrt(fmax(0, sum_of_squares - sum / count * sum) / (count - 1) / count);
}

HmEstimate hm_estimate_mean(double count, double sum, double sum_of_squares, double alpha) {
    double mean = count > 0 ? sum / count : 0;
    double reach = count < 2 ? INFINITY : critical_value(alpha, count - 1) * standard_error(count, sum, sum_of_squares);
    return (HmEstimate){mean, mean - reach, mean + reach};
}

static double elo_of(double odds) { return 400 * log10(odds); }

/* By Luce's model a seat's chance of winning is in proportion to its strength, so among the games that either player
 * has won, the other seats do not matter. */
HmEstimate hm_estimate_elo(double points, double seats, double other_points, double other_seats, double alpha) {
    if (points <= 0 && other_points <= 0) return (HmEstimate){NAN, -INFINITY, INFINITY};
    HmEstimate share = hm_estimate_share(points, points + other_points, alpha);
    double evening = elo_of(other_seats / seats);
    return (HmEstimate){evening + elo_of((points > 0 ? points : 0.5) / (other_points > 0 ? other_points : 0.5)),
                        points > 0 ? evening + elo_of(share.low / (1 - share.low)) : -INFINITY,
                        other_points > 0 ? evening + elo_of(share.high / (1 - share.high)) : INFINITY};
}

/* The chance that a fair coin splits as unevenly. */
static double sign_test(double heads, double tails) {
    return heads == tails ? 1 : fmin(1, 2 * incomplete_beta(fmax(heads, tails), fmin(heads, tails) + 1, 0.5));
}

HmTest hm_test_shares(double pairs, double gained, double lost, double alpha) {
    if (pairs <= 0) return (HmTest){{0, -1, 1}, 1};
    double up = (gained + 1) / (pairs + 2), down = (lost + 1) / (pairs + 2);
    double reach = critical_value(alpha, INFINITY) * sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
    HmEstimate change = {(gained - lost) / pairs, fmax(-1, up - down - reach), fmin(1, up - down + reach)};
    return (HmTest){change, sign_test(gained, lost)};
}

/* Where every pair differs by the same, there is no spread to go by, and only the signs count. */
HmTest hm_test_means(double pairs, double sum, double sum_of_squares, double alpha) {
    HmTest test = {hm_estimate_mean(pairs, sum, sum_of_squares, alpha), 1};
    if (pairs < 2 || sum == 0) return test;
    double error = standard_error(pairs, sum, sum_of_squares);
    test.p = error > 0 ? both_tails(test.change.value / error, pairs - 1) : sign_test(pairs, 0);
    return test;
}
