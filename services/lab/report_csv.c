/* An analysis for spreadsheets: a row for each figure of each variant. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "lab/report.h"

/* An apostrophe keeps a spreadsheet from taking text for a formula. */
static void add_text(HmText *csv, const char *text) {
    char first = text[strspn(text, " ")];
    hm_text_format(csv, "\"%s", first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"') hm_text_add(csv, "\"");
        hm_text_append(csv, text, 1);
    }
    hm_text_add(csv, "\"");
}

static void add_number(HmText *csv, double value) {
    hm_text_add(csv, ",");
    if (isfinite(value)) hm_text_format(csv, "%.6g", value);
}

static void add_estimate(HmText *csv, HmEstimate estimate) {
    add_number(csv, estimate.value);
    add_number(csv, estimate.low);
    add_number(csv, estimate.high);
}

static void add_row(HmText *csv, const HmVariantAnalysis *variant, const HmFigure *figure) {
    add_text(csv, variant->label);
    hm_text_format(csv, ",%s,", hm_measure_names[figure->measure]);
    add_text(csv, figure->name);
    hm_text_format(csv, ",%" PRId64 ",%" PRId64 ",", figure->games, variant->games);
    if (figure->measure == HM_LENGTH || figure->measure == HM_ORDER_USE) hm_text_format(csv, "%" PRId64, figure->total);
    add_estimate(csv, figure->estimate);
    add_estimate(csv, figure->is_tested ? figure->test.change : (HmEstimate){NAN, NAN, NAN});
    add_number(csv, figure->is_tested ? figure->test.p : NAN);
    hm_text_format(csv, ",%s\n", !figure->is_tested ? "" : figure->is_real ? "true" : "false");
}

void hm_analysis_write_csv(const HmAnalysis *analysis, HmText *csv) {
    hm_text_add(csv, "variant,measure,name,games,out_of,total,value,low,high,change,change_low,change_high,p,real\n");
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        for (int i = 0; i < variant->figure_count; i++) add_row(csv, variant, &variant->figures[i]);
    }
}
