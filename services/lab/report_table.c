/* A study for the terminal. */
#include <inttypes.h>
#include <string.h>

#include "lab/report.h"
#include "lab/words.h"
#include "text/width.h"

enum { LINE_WIDTH = 80, MOST_COLUMNS = HM_MOST_VARIANTS + 1 };

/* Prints rows of cells that end in tabs, and empties `rows`. The first column is set to the left, the rest to the
 * right. */
static void print_columns(HmText *rows) {
    int widths[MOST_COLUMNS] = {0};
    putchar('\n');
    for (int pass = 0; pass < 2; pass++) {
        int column = 0, gap = 0;
        for (const char *cell = hm_text_string(rows); *cell;) {
            int length = (int)strcspn(cell, "\t\n"), width = hm_string_width(cell, length);
            if (width > widths[column]) widths[column] = width;
            int spare = widths[column] - width;
            gap += 2 + (column > 0 ? spare : 0);
            if (pass > 0 && length > 0) printf("%*s%.*s", gap, "", length, cell);
            gap = (length > 0 ? 0 : gap) + (column > 0 ? 0 : spare);
            column++;
            cell += length + 1;
            if (*cell != '\n') continue;
            if (pass > 0) putchar('\n');
            column = gap = 0;
            cell++;
        }
    }
    hm_text_free(rows);
}

/* Prints a paragraph, if there is one, and empties `text`. */
static void print_wrapped(HmText *text, int indent) {
    int column = 0;
    for (const char *word = hm_text_string(text); *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " "), width = hm_string_width(word, length);
        if (column > 0 && column + 1 + width > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column > 0 ? 1 : indent;
        printf("%*s%.*s", gap, "", length, word);
        column += gap + width;
        word += length;
    }
    if (column > 0) putchar('\n');
    hm_text_free(text);
}

static void print_heading(const HmStudy *study) {
    char seed[32], shard[32];
    hm_copy_line(seed, sizeof seed, hm_text_of(study->design, "seed"));
    hm_copy_line(shard, sizeof shard, hm_text_of(study->results, "shard"));
    printf("%" PRId64 " game%s of %s", study->arms->games, study->arms->games == 1 ? "" : "s", study->rules);
    if (study->arm_count > 1) printf(" in each of %d variants", study->arm_count);
    printf(", seed %s", seed);
    if (strcmp(shard, "1/1") != 0) printf(", shard %s", shard);
    HmText text = {0};
    hm_text_add(&text, "\nPlayers: ");
    hm_say_players(study, &text);
    puts(hm_text_string(&text));
    hm_text_clear(&text);
    hm_say_shortfall(study, &text);
    print_wrapped(&text, 0);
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

static void print_alone(const HmArm *arm) {
    static const char *const HEADINGS[HM_MEASURES] = {
        [HM_SEAT_WINS] = "Wins by seat", [HM_BOT_WINS] = "Wins by bot", [HM_ENDINGS] = "How games ended"};
    HmText rows = {0};
    const HmFigure *figure = arm->figures, *end = figure + arm->figure_count, *length = NULL;
    for (; figure < end && figure->measure != HM_ORDER_USE; figure++) {
        if (HEADINGS[figure->measure] && (figure == arm->figures || figure[-1].measure != figure->measure))
            hm_text_format(&rows, "%s%s\tGames\tShare\t95%% interval\t\n", rows.length ? "\t\n" : "",
                           HEADINGS[figure->measure]);
        if (figure->measure == HM_LENGTH) length = figure;
        if (figure != length) add_figure(&rows, "  ", figure->name, figure);
    }
    print_columns(&rows);
    hm_text_add(&rows, "Orders\tGiven\tA game\tUsed in\t\n");
    for (; figure < end; figure++) {
        hm_text_format(&rows, "  %s\t%" PRId64 "\t%.2f\t%s\t\n", figure->name, figure->total, hm_per_game(arm, figure),
                       hm_value_phrase(figure).text);
    }
    print_columns(&rows);
    if (!length) return;
    printf("\nA game took %s turns on average (%s): from %d to %d, with a median of %d.\n",
           hm_value_phrase(length).text, hm_interval_phrase(length).text, arm->shortest, arm->longest, arm->median);
}

static void print_comparison(const HmStudy *study) {
    HmText rows = {0};
    hm_text_add(&rows, "\tGames\tValue\t95% interval\tChange\tIts interval\t\n");
    for (int i = 0; i < study->compared; i++) {
        const HmFigure *first = &study->arms->figures[i];
        hm_text_format(&rows, "%s%s\t\n", first->name, first->seat || first->measure == HM_BOT_WINS ? " wins" : "");
        for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++)
            add_figure(&rows, "  ", arm->label, &arm->figures[i]);
    }
    print_columns(&rows);
}

/* A column for each variant. */
static void print_side_by_side(const HmStudy *study, HmMeasure measure, const char *heading) {
    HmText rows = {0};
    hm_text_format(&rows, "%s\t", heading);
    for (int i = 0; i < study->arm_count; i++) hm_text_format(&rows, "%s\t", hm_short_label(study, &study->arms[i]));
    int cursor = 0;
    for (const HmFigure *name; (name = hm_study_next_name(study, measure, &cursor));) {
        hm_text_format(&rows, "\n  %s\t", name->name);
        for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++) {
            const HmFigure *figure = hm_arm_figure(arm, name);
            hm_text_format(&rows, "%s\t", figure ? hm_use_phrase(arm, figure).text : "-");
        }
    }
    hm_text_add(&rows, "\n");
    print_columns(&rows);
}

static void print_verdicts(const HmStudy *study) {
    HmText text = {0};
    int indent = study->arm_count > 1 ? 2 : 0;
    putchar('\n');
    for (const HmArm *arm = study->arms; arm < study->arms + study->arm_count; arm++) {
        if (indent && (study->seats_are_alike || arm > study->arms)) printf("%s\n", arm->label);
        hm_say_difference(study, arm, &text);
        print_wrapped(&text, indent);
        hm_say_fairness(study, arm, &text);
        print_wrapped(&text, indent);
    }
    if (!study->seats_are_alike) puts("To tell a better seat from a better bot, add --rotate.");
}

static void print_footer(const HmStudy *study) {
    double orders = 0, seconds = json_number_value(json_object_get(study->results, "seconds"));
    for (int i = 0; i < study->arm_count; i++) orders += (double)hm_count(study->arms[i].counts, "orders");
    int64_t threads = hm_count(study->results, "threads");
    printf("\n%.0f orders in %.2f s on %" PRId64 " thread%s: %.0f orders a second.\nSignature", orders, seconds,
           threads, threads == 1 ? "" : "s", seconds > 0 ? orders / seconds : 0);
    for (int i = 0; i < study->arm_count; i++) {
        char signature[32];
        hm_copy_line(signature, sizeof signature, study->arms[i].signature);
        printf("%s %s", i > 0 && i % 4 == 0 ? "\n         " : "", signature);
    }
    putchar('\n');
}

void hm_study_print_table(const HmStudy *study) {
    print_heading(study);
    if (study->arms->games > 0 && study->arm_count == 1) print_alone(study->arms);
    if (study->arm_count > 1) {
        print_comparison(study);
        print_side_by_side(study, HM_ENDINGS, "How games ended");
        print_side_by_side(study, HM_ORDER_USE, "Orders in a game");
    }
    if (study->arms->games > 0) print_verdicts(study);
    print_footer(study);
}
