/* A study for spreadsheets: a row for each figure of each variant. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "lab/report.h"

/* An apostrophe keeps a spreadsheet from taking text for a formula. */
static void print_text(const char *text) {
    char first = text[strspn(text, " ")];
    printf("\"%s", first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"') putchar('"');
        putchar(*text);
    }
    putchar('"');
}

static void print_number(double value) {
    putchar(',');
    if (isfinite(value)) printf("%.6g", value);
}

static void print_estimate(HmEstimate estimate) {
    print_number(estimate.value);
    print_number(estimate.low);
    print_number(estimate.high);
}

static void print_row(const HmArm *arm, const HmFigure *figure) {
    print_text(arm->label);
    printf(",%s,", hm_measure_names[figure->measure]);
    print_text(figure->name);
    printf(",%" PRId64 ",%" PRId64 ",", figure->games, arm->games);
    if (figure->measure == HM_LENGTH || figure->measure == HM_ORDER_USE) printf("%" PRId64, figure->total);
    print_estimate(figure->estimate);
    print_estimate(figure->is_tested ? figure->test.change : (HmEstimate){NAN, NAN, NAN});
    print_number(figure->is_tested ? figure->test.p : NAN);
    printf(",%s\n", !figure->is_tested ? "" : figure->is_real ? "true" : "false");
}

void hm_study_print_csv(const HmStudy *study) {
    puts("variant,measure,name,games,out_of,total,value,low,high,change,change_low,change_high,p,real");
    for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++) {
        for (int i = 0; i < arm->figure_count; i++) print_row(arm, &arm->figures[i]);
    }
}
