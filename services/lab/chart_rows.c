/* Charts that are tables, with a bar in each row: they read as well as they look. */
#include <inttypes.h>
#include <math.h>

#include "lab/charts.h"

static double percent(double share) { return 100 * hm_clamp_share(share); }

static void add_whisker(HmText *page, double low, double high) {
    hm_text_format(page, "<i class=whisker style='left:%.2f%%;width:%.2f%%'></i>", percent(low),
                   percent(high) - percent(low));
}

/* With several variants, a figure's name stands once, beside their labels. */
static void start_row(const HmAnalysis *analysis, const HmFigure *name, const HmVariantAnalysis *variant, bool is_first,
                      HmText *page) {
    if (is_first)
        hm_html(page, "<tbody><tr class=first><th scope=rowgroup rowspan=0>", name->name,
                name->measure == HM_BOT_WINS ? " <small class=soft>(a bot)</small>" : "");
    if (!is_first) hm_text_add(page, "<tr>");
    if (analysis->variant_count > 1) hm_html(page, "<td class=label>", variant->label, "");
}

static void add_share_bar(const HmAnalysis *analysis, const HmFigure *figure, HmText *page) {
    hm_text_format(page, "<i class=bar style='width:%.2f%%", percent(figure->estimate.value));
    if (figure->measure <= HM_DRAWS)
        hm_text_format(page, ";background:%s", hm_css_colour(hm_analysis_colour(analysis, figure->seat)).text);
    hm_text_add(page, "'></i>");
    add_whisker(page, figure->estimate.low, figure->estimate.high);
    hm_text_format(page, "</div><td><b>%s</b><td class=soft>%s<td class=soft>%" PRId64 "\n",
                   hm_value_phrase(figure).text, hm_interval_phrase(figure).text, figure->games);
}

static double most_given(const HmAnalysis *analysis) {
    double most = 0;
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        for (int i = analysis->compared; i < variant->figure_count; i++)
            most = fmax(most, hm_per_game(variant, &variant->figures[i]));
    }
    return most;
}

static void add_order_bar(const HmAnalysis *analysis, const HmVariantAnalysis *variant, const HmFigure *figure,
                          HmText *page) {
    hm_text_format(
        page, "<i class=bar style='width:%.2f%%'></i></div><td><b>%s</b><td class=soft>%s<td class=soft>%" PRId64 "\n",
        figure->total > 0 ? percent(hm_per_game(variant, figure) / most_given(analysis)) : 0,
        figure->total > 0 ? hm_use_phrase(variant, figure).text : "never", hm_value_phrase(figure).text, figure->total);
}

static void add_share_rows(const HmAnalysis *analysis, const HmFigure *name, HmText *page) {
    bool is_first = true;
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        const HmFigure *figure = hm_variant_figure(variant, name);
        if (!figure) continue;
        start_row(analysis, name, variant, is_first, page);
        is_first = false;
        hm_text_add(page, "<td class=plot><div>");
        if (figure->measure == HM_ORDER_USE) {
            add_order_bar(analysis, variant, figure, page);
        } else {
            add_share_bar(analysis, figure, page);
        }
    }
}

void hm_chart_shares(const HmAnalysis *analysis, HmMeasure first, HmMeasure last, HmText *page) {
    hm_text_format(page, "<table style='--mark:%.1f%%'><thead><tr><td colspan=%d>", 100 / fmax(1, analysis->seats),
                   analysis->variant_count > 1 ? 2 : 1);
    hm_text_add(page, first == HM_ORDER_USE
                          ? "<td class=plot><th>A game<th>Games with it<th>Given"
                          : "<td class=plot><p class=axis><span>0</span><span>50%</span><span>100%</span></p>"
                            "<th>Share<th>95% interval<th>Games");

    for (HmMeasure measure = first; measure <= last; measure++) {
        int cursor = 0;
        for (const HmFigure *name; (name = hm_analysis_next_name(analysis, measure, &cursor));)
            add_share_rows(analysis, name, page);
    }
    hm_text_add(page, "</table>\n");
}

/* Shares have one scale, and turns another. */
static double widest_change(const HmAnalysis *analysis, bool in_turns) {
    double widest = 1e-9;
    for (const HmVariantAnalysis *variant = analysis->variants + 1;
         variant < analysis->variants + analysis->variant_count; variant++) {
        for (const HmFigure *figure = variant->figures; figure < variant->figures + analysis->compared; figure++) {
            double reach = fmax(-figure->test.change.low, figure->test.change.high);
            if ((figure->measure == HM_LENGTH) == in_turns && isfinite(reach)) widest = fmax(widest, reach);
        }
    }
    return widest;
}

static void add_change(const HmAnalysis *analysis, const HmFigure *figure, HmText *page) {
    HmEstimate change = figure->test.change;
    double span = 2.2 * widest_change(analysis, figure->measure == HM_LENGTH);
    hm_text_add(page, "<td class=plot><div class=signed>");
    add_whisker(page, 0.5 + change.low / span, 0.5 + change.high / span);
    hm_text_format(page, "<i class='dot%s' style='left:%.2f%%'></i></div>", figure->is_real ? " real" : "",
                   percent(0.5 + change.value / span));
    hm_text_format(page, "<td><b>%s</b> %s<td class=soft>%s", hm_change_phrase(figure).text,
                   figure->measure == HM_LENGTH ? "turns" : "points", hm_change_interval_phrase(figure).text);
    hm_html(page, "<td class=soft>", hm_p_phrase(figure->test.p).text,
            figure->is_real ? "<td><span class='tag real'>real</span>\n" : "<td><span class=tag>not shown</span>\n");
}

void hm_chart_changes(const HmAnalysis *analysis, HmText *page) {
    hm_text_add(page,
                "<table><thead><tr><td colspan=2><td class=plot><p class=axis><span>less</span><span>no change</span>"
                "<span>more</span></p><th>Change<th>Interval<td colspan=2>\n");
    for (int i = 0; i < analysis->compared; i++) {
        for (const HmVariantAnalysis *variant = analysis->variants + 1;
             variant < analysis->variants + analysis->variant_count; variant++) {
            start_row(analysis, &variant->figures[i], variant, variant == analysis->variants + 1, page);
            add_change(analysis, &variant->figures[i], page);
        }
    }
    hm_text_add(page, "</table>\n");
}

static double widest_elo(const HmAnalysis *analysis) {
    double widest = 100;
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        for (const HmEstimate *elo = variant->elo; elo < variant->elo + analysis->contestant_count; elo++) {
            double marks[] = {elo->value, elo->low, elo->high};
            for (int i = 0; i < HM_COUNT(marks); i++)
                if (isfinite(marks[i])) widest = fmax(widest, fabs(marks[i]));
        }
    }
    return widest;
}

static void add_elo(HmEstimate elo, double span, HmText *page) {
    hm_text_add(page, "<td class=plot><div>");
    add_whisker(page, 0.5 + elo.low / span, 0.5 + elo.high / span);
    if (isfinite(elo.value))
        hm_text_format(page, "<i class=dot style='left:%.2f%%'></i>", percent(0.5 + elo.value / span));
    hm_text_format(page, "</div><td><b>%s</b><td class=soft>%s\n", hm_elo_phrase(elo).text,
                   hm_elo_interval_phrase(elo).text);
}

void hm_chart_elo(const HmAnalysis *analysis, HmText *page) {
    hm_text_format(page,
                   "<table><thead><tr><td colspan=%d><td class=plot><p class=axis><span>weaker</span><span>even</span>"
                   "<span>stronger</span></p><th>Elo<th>95%% interval\n",
                   analysis->variant_count > 1 ? 2 : 1);
    double span = 2.2 * widest_elo(analysis);
    for (int i = 0; i < analysis->contestant_count; i++) {
        HmFigure name = {0};
        snprintf(name.name, sizeof name.name, "%s", analysis->contestants[i].name);
        for (const HmVariantAnalysis *variant = analysis->variants;
             i != analysis->yardstick && variant < analysis->variants + analysis->variant_count; variant++) {
            start_row(analysis, &name, variant, variant == analysis->variants, page);
            add_elo(variant->elo[i], span, page);
        }
    }
    hm_text_add(page, "</table>\n");
}
