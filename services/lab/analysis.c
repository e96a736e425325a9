/* Turns counts into figures. Tests are corrected by Bonferroni's rule, which holds however they depend on each other.
 */
#include "lab/analysis.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lab/words.h"

const char *const hm_measure_names[HM_MEASURES] = {"seat", "draws", "bot", "length", "ending", "order"};

static HmFigure share_of(const HmVariantAnalysis *variant, HmMeasure measure, const char *name, int64_t games) {
    HmFigure figure = {measure, .games = games,
                       .estimate = hm_estimate_share((double)games, (double)variant->games, HM_ALPHA)};
    hm_copy_line(figure.name, sizeof figure.name, name);
    return figure;
}

static bool add_figure(HmVariantAnalysis *variant, HmFigure figure) {
    if (!hm_grow(&variant->figures, &variant->figure_capacity, variant->figure_count + 1, sizeof figure)) return false;
    variant->figures[variant->figure_count++] = figure;
    return true;
}

static bool add_seats(const HmAnalysis *analysis, HmVariantAnalysis *variant) {
    for (int seat = 1; seat <= analysis->seats; seat++) {
        const char *own =
            hm_text_of(json_array_get(json_object_get(analysis->variants->design, "seats"), seat - 1), "name");
        char name[128];
        snprintf(name, sizeof name, "Seat %d%s%.80s%s", seat, own[0] ? " (" : "", own, own[0] ? ")" : "");
        HmFigure figure =
            share_of(variant, HM_SEAT_WINS, name, hm_count_at(json_object_get(variant->counts, "wins"), seat - 1));
        figure.seat = seat;
        if (!add_figure(variant, figure)) return false;
    }
    return add_figure(variant, share_of(variant, HM_DRAWS, "Draws", hm_count(variant->counts, "draws")));
}

/* Where all are of one kind, there is nothing to tell. */
static bool add_bots(const HmAnalysis *analysis, HmVariantAnalysis *variant) {
    for (int i = 0; i < analysis->contestant_count && analysis->contestant_count > 1; i++) {
        const char *name = analysis->contestants[i].key;
        int64_t wins = hm_count(json_object_get(variant->counts, "bot_wins"), name);
        if (!add_figure(variant, share_of(variant, HM_BOT_WINS, name, wins))) return false;
    }
    return true;
}

/* A draw is shared among all the seats. */
static double points_of(const HmAnalysis *analysis, const HmVariantAnalysis *variant, const HmEntry *entry) {
    return (double)hm_count(json_object_get(variant->counts, "bot_wins"), entry->key) +
           (double)hm_count(variant->counts, "draws") * entry->seats / analysis->seats;
}

static void rate(const HmAnalysis *analysis, HmVariantAnalysis *variant) {
    const HmEntry *yardstick = &analysis->contestants[analysis->yardstick];
    for (int i = 0; i < analysis->contestant_count; i++) {
        const HmEntry *entry = &analysis->contestants[i];
        if (entry == yardstick) continue;
        variant->elo[i] = hm_estimate_elo(points_of(analysis, variant, entry), entry->seats,
                                          points_of(analysis, variant, yardstick), yardstick->seats, HM_ALPHA);
    }
}

static bool add_length(HmVariantAnalysis *variant) {
    const json_t *lengths = json_object_get(variant->counts, "lengths");
    double squares = 0, shorter = 0;
    for (int turns = 0; turns < (int)json_array_size(lengths); turns++) {
        double games = (double)hm_count_at(lengths, turns);
        if (games <= 0) continue;
        if (shorter == 0) variant->shortest = turns;
        if (2 * shorter < (double)variant->games) variant->median = turns;
        variant->longest = turns;
        shorter += games;
        squares += games * turns * turns;
    }
    HmFigure figure = {HM_LENGTH, .name = "Turns", .games = variant->games,
                       .total = hm_count(variant->counts, "turns")};
    figure.estimate = hm_estimate_mean((double)variant->games, (double)figure.total, squares, HM_ALPHA);
    return add_figure(variant, figure);
}

static int commonest_first(const void *left, const void *right) {
    const HmFigure *a = left, *b = right;
    if (a->total != b->total) return a->total > b->total ? -1 : 1;
    return a->games != b->games ? (a->games > b->games ? -1 : 1) : strcmp(a->name, b->name);
}

static void sort_from(HmVariantAnalysis *variant, int first) {
    qsort(variant->figures + first, variant->figure_count - first, sizeof *variant->figures, commonest_first);
}

static bool add_endings(HmVariantAnalysis *variant) {
    enum { ENDINGS_NAMED = 12 };
    int first = variant->figure_count;
    const char *name;
    json_t *count;
    json_object_foreach(json_object_get(variant->counts, "endings"), name, count) {
        if (!add_figure(variant, share_of(variant, HM_ENDINGS, name, json_integer_value(count)))) return false;
    }
    sort_from(variant, first);
    if (variant->figure_count > first + ENDINGS_NAMED) variant->figure_count = first + ENDINGS_NAMED;
    uint64_t others = (uint64_t)variant->games;
    for (int i = first; i < variant->figure_count; i++) others -= (uint64_t)variant->figures[i].games;
    return others == 0 || add_figure(variant, share_of(variant, HM_ENDINGS, "(in other ways)", (int64_t)others));
}

static bool add_orders(HmVariantAnalysis *variant) {
    int first = variant->figure_count;
    const char *name;
    json_t *use;
    json_object_foreach(json_object_get(variant->counts, "order_use"), name, use) {
        HmFigure figure = share_of(variant, HM_ORDER_USE, name, hm_count(use, "games"));
        figure.total = hm_count(use, "given");
        if (!add_figure(variant, figure)) return false;
    }
    sort_from(variant, first);
    return true;
}

static double count_in(const json_t *results, const HmFigure *figure) {
    if (figure->measure == HM_SEAT_WINS) return (double)hm_count_at(json_object_get(results, "wins"), figure->seat - 1);
    if (figure->measure == HM_DRAWS) return (double)hm_count(results, "draws");
    return (double)hm_count(json_object_get(results, "bot_wins"), figure->name);
}

static void test_figure(const HmAnalysis *analysis, const HmVariantAnalysis *variant, HmFigure *figure) {
    const json_t *paired = json_object_get(variant->counts, "paired");
    double alpha = HM_ALPHA / analysis->tests;
    if (figure->measure == HM_LENGTH) {
        figure->test = hm_test_means((double)variant->pairs, (double)hm_count(paired, "turns"),
                                     (double)hm_count(paired, "turns_squared"), alpha);
    } else {
        figure->test = hm_test_shares((double)variant->pairs, count_in(json_object_get(paired, "gained"), figure),
                                      count_in(json_object_get(paired, "lost"), figure), alpha);
    }
    figure->test.p = fmin(1, figure->test.p * analysis->tests);
    figure->is_tested = true;
    figure->is_real = figure->test.p < HM_ALPHA;
}

static bool open_variant(HmAnalysis *analysis, int index) {
    HmVariantAnalysis *variant = &analysis->variants[index];
    const json_t *results = json_array_get(json_object_get(analysis->results, "variants"), index);
    variant->design = json_array_get(json_object_get(analysis->design, "variants"), index);
    variant->counts = json_object_get(results, "counts");
    variant->failures = json_object_get(results, "failures");
    variant->signature = hm_text_of(results, "signature");
    variant->games = hm_count(variant->counts, "games");
    variant->failed = hm_count(variant->counts, "failed");
    variant->pairs = hm_count(json_object_get(variant->counts, "paired"), "games");
    hm_copy_line(variant->label, sizeof variant->label, hm_text_of(variant->design, "label"));
    rate(analysis, variant);
    if (!add_seats(analysis, variant) || !add_bots(analysis, variant) || !add_length(variant)) return false;
    analysis->compared = variant->figure_count;
    analysis->tests = analysis->compared * (analysis->variant_count - 1);
    for (int i = 0; index > 0 && i < analysis->compared; i++) test_figure(analysis, variant, &variant->figures[i]);
    return add_endings(variant) && add_orders(variant);
}

/* Gives its index. */
static int add_contestant(HmAnalysis *analysis, const char *key) {
    int index = 0;
    while (index < analysis->contestant_count && strcmp(analysis->contestants[index].key, key) != 0) index++;
    if (index == analysis->contestant_count) analysis->contestant_count++;
    HmEntry *entry = &analysis->contestants[index];
    entry->key = key;
    entry->seats++;
    hm_copy_line(entry->name, sizeof entry->name, key);
    return index;
}

static void find_contestants(HmAnalysis *analysis) {
    for (int level = HM_PLAYER_KINDS - 1; level >= 0; level--) {
        for (int i = 0; i < analysis->seats; i++) {
            const char *key = json_string_value(json_array_get(json_object_get(analysis->design, "seats"), i));
            if (!key || (int)hm_contestant_level(key) != level) continue;
            int index = add_contestant(analysis, key);
            if (i == analysis->seats - 1) analysis->yardstick = index;
        }
    }
}

bool hm_analysis_open(HmAnalysis *analysis, json_t *results, HmError *error) {
    *analysis = (HmAnalysis){.results = results, .design = json_object_get(results, "design")};
    hm_copy_line(analysis->rules, sizeof analysis->rules, hm_text_of(analysis->design, "rules"));
    analysis->seats = (int)fmin(HM_MAX_SEATS, (double)json_array_size(json_object_get(analysis->design, "seats")));
    find_contestants(analysis);
    analysis->variant_count = (int)json_array_size(json_object_get(results, "variants"));
    for (int i = 0; i < analysis->variant_count; i++) {
        if (!open_variant(analysis, i)) return hm_out_of_memory(error);
    }
    analysis->seats_are_alike =
        json_is_true(json_object_get(analysis->design, "rotate")) || analysis->contestant_count == 1;
    return true;
}

void hm_analysis_close(HmAnalysis *analysis) {
    for (int i = 0; i < analysis->variant_count; i++) free(analysis->variants[i].figures);
}

const HmFigure *hm_variant_figure(const HmVariantAnalysis *variant, const HmFigure *like) {
    for (const HmFigure *figure = variant->figures; figure < variant->figures + variant->figure_count; figure++) {
        if (figure->measure == like->measure && strcmp(figure->name, like->name) == 0) return figure;
    }
    return NULL;
}

static bool is_in_earlier_variant(const HmAnalysis *analysis, const HmVariantAnalysis *variant,
                                  const HmFigure *figure) {
    for (const HmVariantAnalysis *earlier = analysis->variants; earlier < variant; earlier++) {
        if (hm_variant_figure(earlier, figure)) return true;
    }
    return false;
}

/* The cursor counts the figures of all variants, one variant after another. */
const HmFigure *hm_analysis_next_name(const HmAnalysis *analysis, HmMeasure measure, int *cursor) {
    int before = 0;
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         before += variant++->figure_count) {
        while (*cursor - before < variant->figure_count) {
            const HmFigure *figure = &variant->figures[(*cursor)++ - before];
            if (figure->measure == measure && !is_in_earlier_variant(analysis, variant, figure)) return figure;
        }
    }
    return NULL;
}
