/* The pictures of the HTML report. Each appends markup that the style sheet of report_page.c dresses. */
#ifndef HEXMOOT_LAB_CHARTS_H
#define HEXMOOT_LAB_CHARTS_H

#include "lab/words.h"
#include "text/html.h"

typedef struct {
    double x, y, w, h;
} HmChartBox;

/* Brings a share within 0 to 1. */
static inline double hm_clamp_share(double share) { return share < 0 ? 0 : share > 1 ? 1 : share; }

/* A seat's colour, or grey for 0; and how CSS writes one. */
HmColour hm_analysis_colour(const HmAnalysis *analysis, int seat);
HmPhrase hm_css_colour(HmColour colour);

/* The colours of the first `count` figures: the seats, and then draws. */
void hm_chart_seat_legend(const HmAnalysis *analysis, int count, HmText *page);

/* Rows of bars with intervals, for the figures of measures `first` to `last`, with a row for each variant. */
void hm_chart_shares(const HmAnalysis *analysis, HmMeasure first, HmMeasure last, HmText *page);

/* Each change from the first variant, with its interval, about a line at zero. */
void hm_chart_changes(const HmAnalysis *analysis, HmText *page);

/* Each contestant's Elo, with its interval, about a line at the yardstick's. */
void hm_chart_elo(const HmAnalysis *analysis, HmText *page);

/* Each seat's wins across the values of a sweep. */
void hm_chart_sweep(const HmAnalysis *analysis, HmText *page);

/* A histogram, on the same scales for every variant. */
void hm_chart_lengths(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *page);

/* The board, three times over; nothing if the variant has no counts by hex. */
void hm_chart_heat(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *page);

#endif
