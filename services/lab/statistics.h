/* Intervals and tests. `alpha` is the chance that an interval misses: 0.05 for one of 95%. Tests are two-sided. */
#ifndef HEXMOOT_STATISTICS_H
#define HEXMOOT_STATISTICS_H

typedef struct {
    double value, low, high;
} HmEstimate;

typedef struct {
    HmEstimate change;
    double p; /* how often chance alone would give a change as large */
} HmTest;

/* A share of `trials`, with Wilson's interval. */
HmEstimate hm_estimate_share(double count, double trials, double alpha);

/* A mean, with Student's interval; that of fewer than two values has no bounds. */
HmEstimate hm_estimate_mean(double count, double sum, double sum_of_squares, double alpha);

/* How many Elo points one player is above another, from the points that each has scored in the same games, and the
 * seats that each had in them. A side with no points is given half of one, and leaves that end of the interval without
 * a bound. If neither has any, the value is NAN. */
HmEstimate hm_estimate_elo(double points, double seats, double other_points, double other_seats, double alpha);

/* The change in a share, from pairs of trials: in `gained` only the second came true, and in `lost` only the first.
 * McNemar's exact test, with Bonett and Price's interval. */
HmTest hm_test_shares(double pairs, double gained, double lost, double alpha);

/* The change in a mean, from the differences within pairs: Student's paired test. */
HmTest hm_test_means(double pairs, double sum, double sum_of_squares, double alpha);

#endif
