/* What the results show: figures with intervals, and tests of each variant against the first. Every kind of report is
 * a view of this. Shares run from 0 to 1. */
#ifndef HEXMOOT_ANALYSIS_H
#define HEXMOOT_ANALYSIS_H

#include "lab/counts.h"
#include "lab/experiment.h"
#include "lab/statistics.h"

/* The chance that an interval misses; and that a run calls any change real when none is. */
#define HM_ALPHA 0.05

typedef enum { HM_SEAT_WINS, HM_DRAWS, HM_BOT_WINS, HM_LENGTH, HM_ENDINGS, HM_ORDER_USE, HM_MEASURES } HmMeasure;

/* "seat", "draws", "bot", "length", "ending", "order". */
extern const char *const hm_measure_names[HM_MEASURES];

typedef struct {
    HmMeasure measure;
    int seat;            /* or 0 */
    char name[272];      /* one line, without control codes */
    int64_t games;       /* in which it came true */
    int64_t total;       /* turns played, or orders given */
    HmEstimate estimate; /* the share of games; for the length, its mean */

    /* Against the first variant. The interval and `p` allow for all the tests of the run. */
    bool is_tested, is_real;
    HmTest test;
} HmFigure;

/* One variant. Its figures are in the order of their measures, and those up to the length are the same in each. */
typedef struct {
    char label[128];
    const json_t *design; /* its own part of the results' */
    json_t *counts, *failures;
    const char *signature;
    int64_t games, failed, pairs;
    int shortest, median, longest; /* in turns */
    HmFigure *figures;
    int figure_count, figure_capacity;
    HmEstimate elo[HM_MAX_SEATS]; /* for each of the analysis's contestants, against its yardstick */
} HmVariantAnalysis;

/* The players that have one name. */
typedef struct {
    const char *key; /* among the counts */
    char name[64];   /* one line, without control codes */
    int seats;
} HmEntry;

typedef struct {
    json_t *results, *design;
    char rules[128];
    int seats;
    HmEntry contestants[HM_MAX_SEATS]; /* the highest level first */
    int contestant_count;
    int yardstick;        /* the one that was named last, whose Elo is 0 */
    bool seats_are_alike; /* no seat has a stronger bot than another, over the run */
    HmVariantAnalysis variants[HM_MOST_VARIANTS];
    int variant_count;
    int compared; /* how many of each variant's figures */
    int tests;    /* in all */
} HmAnalysis;

/* Borrows `results`. Close the analysis whatever happens. */
bool hm_analysis_open(HmAnalysis *analysis, json_t *results, HmError *error);
void hm_analysis_close(HmAnalysis *analysis);

/* The variant's figure with the measure and name of `like`, or NULL. */
const HmFigure *hm_variant_figure(const HmVariantAnalysis *variant, const HmFigure *like);

/* Steps through the figures of a measure in all variants, each name once. Start `*cursor` at 0; NULL ends it. */
const HmFigure *hm_analysis_next_name(const HmAnalysis *analysis, HmMeasure measure, int *cursor);

#endif
