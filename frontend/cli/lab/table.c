/* An analysis for the terminal. */
#include "cli/lab/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/lab/layout.h"
#include "lab/words.h"

static void print_heading(const HmAnalysis *analysis) {
    char seed[32], shard[32];
    hm_copy_line(seed, sizeof seed, hm_text_of(analysis->design, "seed"));
    hm_copy_line(shard, sizeof shard, hm_text_of(analysis->results, "shard"));
    printf("%" PRId64 " game%s of %s", analysis->variants->games, analysis->variants->games == 1 ? "" : "s",
           analysis->rules);
    if (analysis->variant_count > 1) printf(" in each of %d variants", analysis->variant_count);
    printf(", seed %s", seed);
    if (strcmp(shard, "1/1") != 0) printf(", shard %s", shard);
    HmText text = {0};
    hm_text_add(&text, "\nPlayers: ");
    hm_say_players(analysis, &text);
    puts(hm_text_string(&text));
    hm_text_clear(&text);
    hm_say_shortfall(analysis, &text);
    hm_print_wrapped(&text, 0);
}

static void add_figure(HmText *rows, const char *indent, const char *name, const HmFigure *figure) {
    hm_text_format(rows, "%s%s\t%s\t%s\t%s\t", indent, name,
                   figure->measure == HM_LENGTH ? "" : hm_phrase("%" PRId64, figure->games).text,
                   hm_value_phrase(figure).text, hm_interval_phrase(figure).text);
    if (figure->is_tested) {
        hm_text_format(rows, "%s\t%s\t%s\t", hm_change_phrase(figure).text, hm_change_interval_phrase(figure).text,
                       figure->is_real ? "real" : "");
    }
    hm_text_add(rows, "\n");
}

static void print_alone(const HmVariantAnalysis *variant) {
    static const char *const HEADINGS[HM_MEASURES] = {
        [HM_SEAT_WINS] = "Wins by seat", [HM_BOT_WINS] = "Wins by bot", [HM_ENDINGS] = "How games ended"};
    HmText rows = {0};
    const HmFigure *figure = variant->figures, *end = figure + variant->figure_count, *length = NULL;
    for (; figure < end && figure->measure != HM_ORDER_USE; figure++) {
        if (HEADINGS[figure->measure] && (figure == variant->figures || figure[-1].measure != figure->measure))
            hm_text_format(&rows, "%s%s\tGames\tShare\t95%% interval\t\n", rows.length ? "\t\n" : "",
                           HEADINGS[figure->measure]);
        if (figure->measure == HM_LENGTH) length = figure;
        if (figure != length) add_figure(&rows, "  ", figure->name, figure);
    }
    hm_print_columns(&rows);
    hm_text_add(&rows, "Orders\tGiven\tA game\tUsed in\t\n");
    for (; figure < end; figure++) {
        hm_text_format(&rows, "  %s\t%" PRId64 "\t%.2f\t%s\t\n", figure->name, figure->total,
                       hm_per_game(variant, figure), hm_value_phrase(figure).text);
    }
    hm_print_columns(&rows);
    if (!length) return;
    printf("\nA game took %s turns on average (%s): from %d to %d, with a median of %d.\n",
           hm_value_phrase(length).text, hm_interval_phrase(length).text, variant->shortest, variant->longest,
           variant->median);
}

static void print_comparison(const HmAnalysis *analysis) {
    HmText rows = {0};
    hm_text_add(&rows, "\tGames\tValue\t95% interval\tChange\tIts interval\t\n");
    for (int i = 0; i < analysis->compared; i++) {
        const HmFigure *first = &analysis->variants->figures[i];
        hm_text_format(&rows, "%s%s\t\n", first->name, first->seat || first->measure == HM_BOT_WINS ? " wins" : "");
        for (const HmVariantAnalysis *variant = analysis->variants;
             variant < analysis->variants + analysis->variant_count; variant++)
            add_figure(&rows, "  ", variant->label, &variant->figures[i]);
    }
    hm_print_columns(&rows);
}

/* A column for each variant. */
static void print_side_by_side(const HmAnalysis *analysis, HmMeasure measure, const char *heading) {
    HmText rows = {0};
    hm_text_format(&rows, "%s\t", heading);
    for (int i = 0; i < analysis->variant_count; i++)
        hm_text_format(&rows, "%s\t", hm_short_label(analysis, &analysis->variants[i]));
    int cursor = 0;
    for (const HmFigure *name; (name = hm_analysis_next_name(analysis, measure, &cursor));) {
        hm_text_format(&rows, "\n  %s\t", name->name);
        for (const HmVariantAnalysis *variant = analysis->variants;
             variant < analysis->variants + analysis->variant_count; variant++) {
            const HmFigure *figure = hm_variant_figure(variant, name);
            hm_text_format(&rows, "%s\t", figure ? hm_use_phrase(variant, figure).text : "-");
        }
    }
    hm_text_add(&rows, "\n");
    hm_print_columns(&rows);
}

static void print_elo(const HmAnalysis *analysis) {
    HmText rows = {0};
    hm_text_format(&rows, "Rating against %s\tElo\t95%% interval\t\n", analysis->contestants[analysis->yardstick].name);
    for (int i = 0; i < analysis->contestant_count; i++) {
        for (const HmVariantAnalysis *variant = analysis->variants;
             i != analysis->yardstick && variant < analysis->variants + analysis->variant_count; variant++) {
            hm_text_format(&rows, "  %s", analysis->contestants[i].name);
            if (analysis->variant_count > 1) hm_text_format(&rows, ", %s", variant->label);
            hm_text_format(&rows, "\t%s\t%s\t\n", hm_elo_phrase(variant->elo[i]).text,
                           hm_elo_interval_phrase(variant->elo[i]).text);
        }
    }
    hm_print_columns(&rows);
}

static void print_verdicts(const HmAnalysis *analysis) {
    HmText text = {0};
    int indent = analysis->variant_count > 1 ? 2 : 0;
    putchar('\n');
    for (const HmVariantAnalysis *variant = analysis->variants; variant < analysis->variants + analysis->variant_count;
         variant++) {
        if (indent && (analysis->seats_are_alike || variant > analysis->variants)) printf("%s\n", variant->label);
        hm_say_difference(analysis, variant, &text);
        hm_print_wrapped(&text, indent);
        hm_say_fairness(analysis, variant, &text);
        hm_print_wrapped(&text, indent);
    }
    if (!analysis->seats_are_alike) puts("To tell a better seat from a better bot, add --rotate.");
}

static void print_footer(const HmAnalysis *analysis) {
    double orders = 0, seconds = json_number_value(json_object_get(analysis->results, "seconds"));
    for (int i = 0; i < analysis->variant_count; i++)
        orders += (double)hm_count(analysis->variants[i].counts, "orders");
    int64_t threads = hm_count(analysis->results, "threads");
    printf("\n%.0f orders in %.2f s on %" PRId64 " thread%s: %.0f orders a second.\nSignature", orders, seconds,
           threads, threads == 1 ? "" : "s", seconds > 0 ? orders / seconds : 0);
    for (int i = 0; i < analysis->variant_count; i++) {
        char signature[32];
        hm_copy_line(signature, sizeof signature, analysis->variants[i].signature);
        printf("%s %s", i > 0 && i % 4 == 0 ? "\n         " : "", signature);
    }
    putchar('\n');
}

void hm_analysis_print_table(const HmAnalysis *analysis) {
    print_heading(analysis);
    if (analysis->variants->games > 0 && analysis->variant_count == 1) print_alone(analysis->variants);
    if (analysis->variant_count > 1) {
        print_comparison(analysis);
        print_side_by_side(analysis, HM_ENDINGS, "How games ended");
        print_side_by_side(analysis, HM_ORDER_USE, "Orders in a game");
    }
    if (analysis->variants->games > 0 && analysis->contestant_count > 1) print_elo(analysis);
    if (analysis->variants->games > 0) print_verdicts(analysis);
    print_footer(analysis);
}
