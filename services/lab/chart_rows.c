/* Charts that are tables, with a bar in each row: they read as well as they look. */
#include <inttypes.h>
#include <math.h>

#include "draw/geometry.h"
#include "lab/charts.h"

static double percent(double share) { return 100 * clamp(share, 0, 1); }

static void add_whisker(HmText *page, double low, double high) {
    hm_text_format(page, "<i class=whisker style='left:%.2f%%;width:%.2f%%'></i>", percent(low),
                   percent(high) - percent(low));
}

/* With several variants, a figure's name stands once, beside their labels. */
static void start_row(const HmStudy *study, const HmFigure *name, const HmArm *arm, bool is_first, HmText *page) {
    if (is_first)
        hm_html(page, "<tbody><tr class=first><th scope=rowgroup rowspan=0>", name->name,
                name->measure == HM_BOT_WINS ? " <small class=soft>(a bot)</small>" : "");
    if (!is_first) hm_text_add(page, "<tr>");
    if (study->arm_count > 1) hm_html(page, "<td class=label>", arm->label, "");
}

static void add_share_bar(const HmStudy *study, const HmFigure *figure, HmText *page) {
    hm_text_format(page, "<i class=bar style='width:%.2f%%", percent(figure->estimate.value));
    if (figure->measure <= HM_DRAWS)
        hm_text_format(page, ";background:%s", hm_css_colour(hm_study_colour(study, figure->seat)).text);
    hm_text_add(page, "'></i>");
    add_whisker(page, figure->estimate.low, figure->estimate.high);
    hm_text_format(page, "</div><td><b>%s</b><td class=soft>%s<td class=soft>%" PRId64 "\n",
                   hm_value_phrase(figure).text, hm_interval_phrase(figure).text, figure->games);
}

static double most_given(const HmStudy *study) {
    double most = 0;
    for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++) {
        for (int i = study->compared; i < arm->figure_count; i++) most = fmax(most, hm_per_game(arm, &arm->figures[i]));
    }
    return most;
}

static void add_order_bar(const HmStudy *study, const HmArm *arm, const HmFigure *figure, HmText *page) {
    hm_text_format(
        page, "<i class=bar style='width:%.2f%%'></i></div><td><b>%s</b><td class=soft>%s<td class=soft>%" PRId64 "\n",
        figure->total > 0 ? percent(hm_per_game(arm, figure) / most_given(study)) : 0,
        figure->total > 0 ? hm_use_phrase(arm, figure).text : "never", hm_value_phrase(figure).text, figure->total);
}

static void add_share_rows(const HmStudy *study, const HmFigure *name, HmText *page) {
    bool is_first = true;
    for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++) {
        const HmFigure *figure = hm_arm_figure(arm, name);
        if (!figure) continue;
        start_row(study, name, arm, is_first, page);
        is_first = false;
        hm_text_add(page, "<td class=plot><div>");
        if (figure->measure == HM_ORDER_USE) {
            add_order_bar(study, arm, figure, page);
        } else {
            add_share_bar(study, figure, page);
        }
    }
}

void hm_chart_shares(const HmStudy *study, HmMeasure first, HmMeasure last, HmText *page) {
    hm_text_format(page, "<table style='--mark:%.1f%%'><thead><tr><td colspan=%d>", 100 / fmax(1, study->seats),
                   study->arm_count > 1 ? 2 : 1);
    hm_text_add(page, first == HM_ORDER_USE
                          ? "<td class=plot><th>A game<th>Games with it<th>Given"
                          : "<td class=plot><p class=axis><span>0</span><span>50%</span><span>100%</span></p>"
                            "<th>Share<th>95% interval<th>Games");

    for (HmMeasure measure = first; measure <= last; measure++) {
        int cursor = 0;
        for (const HmFigure *name; (name = hm_study_next_name(study, measure, &cursor));)
            add_share_rows(study, name, page);
    }
    hm_text_add(page, "</table>\n");
}

/* Shares have one scale, and turns another. */
static double widest_change(const HmStudy *study, bool in_turns) {
    double widest = 1e-9;
    for (const HmArm *arm = study->arms + 1; arm < study->arms + study->arm_count; arm++) {
        for (const HmFigure *figure = arm->figures; figure < arm->figures + study->compared; figure++) {
            double reach = fmax(-figure->test.change.low, figure->test.change.high);
            if ((figure->measure == HM_LENGTH) == in_turns && isfinite(reach)) widest = fmax(widest, reach);
        }
    }
    return widest;
}

static void add_change(const HmStudy *study, const HmFigure *figure, HmText *page) {
    HmEstimate change = figure->test.change;
    double span = 2.2 * widest_change(study, figure->measure == HM_LENGTH);
    hm_text_add(page, "<td class=plot><div class=signed>");
    add_whisker(page, 0.5 + change.low / span, 0.5 + change.high / span);
    hm_text_format(page, "<i class='dot%s' style='left:%.2f%%'></i></div>", figure->is_real ? " real" : "",
                   percent(0.5 + change.value / span));
    hm_text_format(page, "<td><b>%s</b> %s<td class=soft>%s", hm_change_phrase(figure).text,
                   figure->measure == HM_LENGTH ? "turns" : "points", hm_change_interval_phrase(figure).text);
    hm_html(page, "<td class=soft>", hm_p_phrase(figure->test.p).text,
            figure->is_real ? "<td><span class='tag real'>real</span>\n" : "<td><span class=tag>not shown</span>\n");
}

void hm_chart_changes(const HmStudy *study, HmText *page) {
    hm_text_add(page,
                "<table><thead><tr><td colspan=2><td class=plot><p class=axis><span>less</span><span>no change</span>"
                "<span>more</span></p><th>Change<th>Interval<td colspan=2>\n");
    for (int i = 0; i < study->compared; i++) {
        for (const HmArm *arm = study->arms + 1; arm < study->arms + study->arm_count; arm++) {
            start_row(study, &arm->figures[i], arm, arm == study->arms + 1, page);
            add_change(study, &arm->figures[i], page);
        }
    }
    hm_text_add(page, "</table>\n");
}
