/* Charts with two axes, in SVG. */
#include <math.h>

#include "lab/charts.h"

enum { LEFT = 44, RIGHT = 20, TOP = 10, BOTTOM = 26, FEWEST_BARS = 4, MOST_BARS = 40, GRID_LINES = 4, MOST_TICKS = 8 };

typedef struct {
    HmChartBox box;
    double top; /* the share at the top of the box */
} Plot;

/* The least of 1, 2, 5, 10, 20... that is no less. */
static double round_up(double value) {
    double unit = pow(10, floor(log10(value)));
    return unit * (value <= unit ? 1 : value <= 2 * unit ? 2 : value <= 5 * unit ? 5 : 10);
}

static double y_of(const Plot *plot, double share) { return plot->box.y + plot->box.h * (1 - share / plot->top); }

static Plot open_plot(HmText *page, const char *title, int width, int height, double highest) {
    highest = fmax(0.01, hm_clamp_share(highest));
    double step = round_up(highest / GRID_LINES);
    int lines = (int)ceil(highest / step - 1e-9);
    Plot plot = {{LEFT, TOP, width - LEFT - RIGHT, height - TOP - BOTTOM}, step * lines};
    hm_text_format(page, "<svg viewBox='0 0 %d %d' role=img aria-label='%s'>", width, height, title);
    for (int i = 0; i <= lines; i++) {
        double y = y_of(&plot, i * step);
        hm_text_format(page, "<path class=grid d='M%d %.1fh%.0f'/><text x=%d y=%.1f text-anchor=end>%g%%</text>", LEFT,
                       y, plot.box.w, LEFT - 8, y + 4, 100 * i * step);
    }
    return plot;
}

static void add_tick(HmText *page, const Plot *plot, double x, const char *text) {
    hm_text_format(page, "<text x=%.1f y=%.1f text-anchor=middle>", x, plot->box.y + plot->box.h + 18);
    hm_html(page, "", text, "</text>");
}

static double sweep_x(const HmAnalysis *analysis, const Plot *plot, int variant) {
    return plot->box.x + plot->box.w * (variant + 0.5) / analysis->variant_count;
}

/* A line through the values, in a band of their intervals. */
static void add_series(const HmAnalysis *analysis, const Plot *plot, int index, HmText *page) {
    HmPhrase colour = hm_css_colour(hm_analysis_colour(analysis, analysis->variants->figures[index].seat));
    int count = analysis->variant_count;
    hm_text_format(page, "<polygon fill='%s' opacity=.18 points='", colour.text);
    for (int i = 0; i < 2 * count; i++) {
        int variant = i < count ? i : 2 * count - 1 - i;
        HmEstimate estimate = analysis->variants[variant].figures[index].estimate;
        hm_text_format(page, "%.1f,%.1f ", sweep_x(analysis, plot, variant),
                       y_of(plot, i < count ? estimate.high : estimate.low));
    }
    hm_text_format(page, "'/><polyline fill=none stroke='%s' stroke-width=2 points='", colour.text);
    for (int variant = 0; variant < count; variant++)
        hm_text_format(page, "%.1f,%.1f ", sweep_x(analysis, plot, variant),
                       y_of(plot, analysis->variants[variant].figures[index].estimate.value));
    hm_text_add(page, "'/>");
    for (int variant = 0; variant < count; variant++) {
        const HmFigure *figure = &analysis->variants[variant].figures[index];
        hm_text_format(page, "<circle cx=%.1f cy=%.1f r=4 fill='%s'>", sweep_x(analysis, plot, variant),
                       y_of(plot, figure->estimate.value), colour.text);
        hm_html(page, "<title>", figure->name, ": ");
        hm_html(page, "", hm_value_phrase(figure).text, "</title></circle>");
    }
}

void hm_chart_sweep(const HmAnalysis *analysis, HmText *page) {
    double highest = 0;
    for (int variant = 0; variant < analysis->variant_count; variant++) {
        for (int i = 0; i <= analysis->seats; i++)
            highest = fmax(highest, analysis->variants[variant].figures[i].estimate.high);
    }
    Plot plot = open_plot(page, "Wins by value", 940, 300, highest);
    for (int i = 0; i <= analysis->seats; i++) add_series(analysis, &plot, i, page);
    for (int variant = 0; variant < analysis->variant_count; variant++)
        add_tick(page, &plot, sweep_x(analysis, &plot, variant),
                 hm_short_label(analysis, &analysis->variants[variant]));
    hm_text_add(page, "</svg>\n");
}

typedef struct {
    int first, width, count; /* the first two in turns */
} Bins;

static Bins choose_bins(const HmAnalysis *analysis) {
    int shortest = INT32_MAX, longest = 0;
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        if (variant->games > 0 && variant->shortest < shortest) shortest = variant->shortest;
        if (variant->longest > longest) longest = variant->longest;
    }
    if (shortest > longest) shortest = longest;
    int width = (int)round_up(fmax(1, (longest - shortest + 1.0) / MOST_BARS));
    int first = shortest / width * width;
    return (Bins){first, width, (longest - first) / width + 1};
}

static double share_in_bin(const HmVariantAnalysis *variant, Bins bins, int bin) {
    double games = 0;
    for (int i = 0; i < bins.width; i++)
        games += (double)hm_count_at(json_object_get(variant->counts, "lengths"), bins.first + bin * bins.width + i);
    return variant->games > 0 ? games / (double)variant->games : 0;
}

void hm_chart_lengths(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *page) {
    Bins bins = choose_bins(analysis);
    double highest = 0;
    for (int i = 0; i < analysis->variant_count; i++) {
        for (int bin = 0; bin < bins.count; bin++)
            highest = fmax(highest, share_in_bin(&analysis->variants[i], bins, bin));
    }
    Plot plot = open_plot(page, "Games by their length in turns",
                          analysis->variant_count == 1   ? 940
                          : analysis->variant_count == 2 ? 460
                                                         : 310,
                          190, highest);
    double width = plot.box.w / fmax(bins.count, FEWEST_BARS);
    int tick_every = bins.width * (int)round_up(fmax(1, (double)bins.count / MOST_TICKS));
    for (int bin = 0; bin < bins.count; bin++) {
        int turns = bins.first + bin * bins.width;
        double share = share_in_bin(variant, bins, bin), x = plot.box.x + bin * width, y = y_of(&plot, share);
        hm_text_format(
            page, "<rect class=column x=%.1f y=%.1f width=%.1f height=%.1f><title>%d%s turns: %.1f%%</title></rect>",
            x + 1, y, width - 2, y_of(&plot, 0) - y, turns,
            bins.width > 1 ? hm_phrase(" to %d", turns + bins.width - 1).text : "", 100 * share);
        if (turns % tick_every == 0) add_tick(page, &plot, x + width / 2 / bins.width, hm_phrase("%d", turns).text);
    }
    hm_text_add(page, "</svg>\n");
}
