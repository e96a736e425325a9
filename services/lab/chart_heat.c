/* The board in SVG, coloured by what happened on each hex. */
#include <math.h>
#include <string.h>

#include "image/colour.h"
#include "lab/charts.h"
#include "lab/heat.h"

#define COLD 0xF4EFE4FFU
#define WARM 0xF0A83CFFU
#define HOT 0x9E1F2EFFU
#define LOSING 0x7A4FA3FFU
#define WINNING 0x1F7A5AFFU
#define WHITE 0xFFFFFFFFU

/* A hex that is held in fewer games says little about winning. */
enum { FEWEST_HELD = 20 };

/* Full colour takes at least this many standard errors of a usual hex, so that mere noise stays pale. */
enum { FULL_COLOUR_ERRORS = 6 };

typedef struct {
    const HmAnalysis *analysis;
    const json_t *counts;
    double games;
    double most_ordered;      /* in a game */
    double usual, most_apart; /* how often a hex's holder wins, and how far from that any hex is */
} Heat;

/* Gives a hex's colour, and appends what it stands for. */
typedef HmColour Painter(const Heat *heat, HmHex hex, HmText *words);

static double count_at(const Heat *heat, const char *layer, HmHex hex) {
    return (double)hm_count_at(json_object_get(heat->counts, layer), hex);
}

static double held_by(const Heat *heat, int seat, HmHex hex) {
    return (double)hm_count_at(json_array_get(json_object_get(heat->counts, "held"), seat - 1), hex);
}

static double held(const Heat *heat, HmHex hex) {
    double games = 0;
    for (int seat = 1; seat <= heat->analysis->seats; seat++) games += held_by(heat, seat, hex);
    return games;
}

static Heat measure(const HmAnalysis *analysis, const json_t *counts, int size) {
    Heat heat = {analysis, counts, (double)hm_count(counts, "games"), .most_apart = 0.02};
    double won = 0, all = 0;
    for (HmHex hex = 0; hex < size; hex++) {
        heat.most_ordered = fmax(heat.most_ordered, count_at(&heat, "ordered", hex) / heat.games);
        won += count_at(&heat, "won", hex);
        all += held(&heat, hex);
    }
    heat.usual = all > 0 ? won / all : 0;
    if (all > 0) heat.most_apart = fmax(heat.most_apart, FULL_COLOUR_ERRORS * 0.5 / sqrt(all / size));
    for (HmHex hex = 0; hex < size; hex++) {
        if (held(&heat, hex) < FEWEST_HELD) continue;
        heat.most_apart = fmax(heat.most_apart, fabs(count_at(&heat, "won", hex) / held(&heat, hex) - heat.usual));
    }
    return heat;
}

static HmColour blend(HmColour from, HmColour to, double share) { return colour_mix(from, to, hm_clamp_share(share)); }

static HmColour paint_holder(const Heat *heat, HmHex hex, HmText *words) {
    int best = 1;
    double runner_up = 0;
    for (int seat = 1; seat <= heat->analysis->seats; seat++) {
        double games = held_by(heat, seat, hex);
        if (seat > 1) runner_up = fmax(runner_up, fmin(games, held_by(heat, best, hex)));
        if (games > held_by(heat, best, hex)) best = seat;
        if (games > 0)
            hm_text_format(words, "%sseat %d in %.1f%%", words->length ? ", " : "", seat, 100 * games / heat->games);
    }
    if (!words->length) hm_text_add(words, "never held");
    return blend(COLD, hm_analysis_colour(heat->analysis, best),
                 sqrt((held_by(heat, best, hex) - runner_up) / heat->games));
}

static HmColour paint_orders(const Heat *heat, HmHex hex, HmText *words) {
    double orders = count_at(heat, "ordered", hex) / heat->games;
    double share = orders > 0 ? orders / heat->most_ordered : 0;
    hm_text_format(words, "named %.2f times a game", orders);
    return share < 0.5 ? blend(COLD, WARM, 2 * share) : blend(WARM, HOT, 2 * share - 1);
}

static HmColour paint_worth(const Heat *heat, HmHex hex, HmText *words) {
    if (held(heat, hex) < FEWEST_HELD) {
        hm_text_add(words, "held too seldom to say");
        return WHITE;
    }
    double won = count_at(heat, "won", hex) / held(heat, hex);
    hm_text_format(words, "its holder won %.1f%% of %.0f games", 100 * won, held(heat, hex));
    return blend(COLD, won > heat->usual ? WINNING : LOSING, fabs(won - heat->usual) / heat->most_apart);
}

static HmChartBox bounds_of(const HmBoard *board) {
    const double margin = 1.1;
    HmPoint least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (HmHex hex = 0; hex < board->size; hex++) {
        HmPoint centre = hm_hex_centre(board, hex);
        least = (HmPoint){fmin(least.x, centre.x), fmin(least.y, centre.y)};
        most = (HmPoint){fmax(most.x, centre.x), fmax(most.y, centre.y)};
    }
    return (HmChartBox){least.x - margin, least.y - margin, most.x - least.x + 2 * margin,
                        most.y - least.y + 2 * margin};
}

static void draw_board(const Heat *heat, const HmBoard *board, const char *title, Painter *paint, HmText *page) {
    const char *outline =
        hm_board_is_pointy(board) ? "m0-1 .866.5v1l-.866.5-.866-.5v-1z" : "m-1 0 .5-.866h1l.5.866-.5.866h-1z";
    HmChartBox box = bounds_of(board);
    hm_text_format(page, "<figure><h4>%s</h4><svg class=board viewBox='%.2f %.2f %.2f %.2f' role=img aria-label='%s'>",
                   title, box.x, box.y, box.w, box.h, title);
    HmText words = {0};
    for (HmHex hex = 0; hex < board->size; hex++) {
        if (count_at(heat, "present", hex) == 0) continue;
        hm_text_clear(&words);
        HmPhrase colour = hm_css_colour(paint(heat, hex, &words));
        HmPoint centre = hm_hex_centre(board, hex);
        hm_text_format(page, "<path d='M%.2f %.2f%s' fill='%s'><title>%s: %s</title></path>", centre.x, centre.y,
                       outline, colour.text, hm_hex_name(board, hex).text, hm_text_string(&words));
    }
    hm_text_free(&words);
    hm_text_add(page, "</svg>");
}

static void add_scale(HmText *page, HmPhrase low, HmPhrase high, HmColour from, HmColour through, HmColour to) {
    hm_text_format(page, "<p class=scale>%s<i style='background:linear-gradient(90deg,%s,%s,%s)'></i>%s</p></figure>\n",
                   low.text, hm_css_colour(from).text, hm_css_colour(through).text, hm_css_colour(to).text, high.text);
}

static HmBoard *board_of(const HmVariantAnalysis *variant) {
    const json_t *shape = json_object_get(variant->design, "board");
    int64_t cols = hm_count(shape, "cols"), rows = hm_count(shape, "rows");
    for (HmLayout layout = 0; layout < HM_LAYOUTS && (double)cols * (double)rows <= HM_MOST_HEAT_CELLS; layout++) {
        if (strcmp(hm_layout_names[layout], hm_text_of(shape, "layout")) == 0)
            return hm_board_new(layout, cols, rows, NULL, &(HmError){0});
    }
    return NULL;
}

void hm_chart_heat(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmText *page) {
    const json_t *counts = json_object_get(variant->counts, "heat");
    HmBoard *board = hm_count(counts, "games") > 0 ? board_of(variant) : NULL;
    if (!board) return;
    Heat heat = measure(analysis, counts, board->size);
    if (analysis->variant_count > 1) hm_html(page, "<h3>", variant->label, "</h3>");
    hm_text_add(page, "<div class=boards>");
    draw_board(&heat, board, "Who holds it at the end", paint_holder, page);
    hm_chart_seat_legend(analysis, analysis->seats, page);
    hm_text_add(page, "</figure>\n");
    draw_board(&heat, board, "How often orders name it", paint_orders, page);
    add_scale(page, hm_phrase("0"), hm_phrase("%.2f a game", heat.most_ordered), COLD, WARM, HOT);
    draw_board(&heat, board, "How often its holder wins", paint_worth, page);
    add_scale(page, hm_phrase("%.0f%%", 100 * fmax(0, heat.usual - heat.most_apart)),
              hm_phrase("%.0f%%", 100 * fmin(1, heat.usual + heat.most_apart)), LOSING, COLD, WINNING);
    hm_text_add(page, "</div>\n");
    hm_board_release(board);
}
