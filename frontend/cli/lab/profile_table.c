#include "cli/lab/profile_table.h"

#include <stdio.h>

#include "cli/lab/layout.h"
#include "lab/words.h"
#include "text/width.h"

enum { MOST_ROWS = 10, LONGEST_QUOTE = 38, LINE_SIZE = 1024 };

static double number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static void add_text(HmText *text, const json_t *value, size_t size) {
    char line[LINE_SIZE];
    hm_copy_line(line, size, json_is_string(value) ? json_string_value(value) : "");
    hm_text_add(text, line);
}

static double percent(const json_t *report, double seconds) {
    return seconds > 0 ? 100 * seconds / number_of(report, "seconds") : 0;
}

static void print_heading(const json_t *report) {
    double games = number_of(report, "games"), orders = number_of(report, "orders");
    double seconds = number_of(report, "seconds"), engine = percent(report, number_of(report, "engine_seconds"));
    HmText text = {0};
    if (games > 0) hm_text_format(&text, "%.0f game%s of ", games, games == 1 ? "" : "s");
    if (games == 0) hm_text_add(&text, "Part of a game of ");
    add_text(&text, json_object_get(report, "rules"), LINE_SIZE);
    printf("%s, seed %s\n", hm_text_string(&text), json_string_value(json_object_get(report, "seed")));
    hm_text_free(&text);
    printf("%.0f order%s in %.3g s", orders, orders == 1 ? "" : "s", seconds);
    if (orders > 0 && seconds > 0)
        printf(orders >= 100 * seconds ? ": %.0f a second" : ": %.2g a second", orders / seconds);
    printf("\nThe scripts take %.0f%% of the time, and the engine and its bots %.0f%%\n", 100 - engine, engine);
}

/* A row is called by its `label`, and then by its `note`, which is cut to `note_size`. */
typedef struct {
    const char *list, *heading, *label, *note;
    size_t note_size;
    const char *extra; /* the member in a last column, or NULL */
} Table;

static int label_width(const json_t *row, const Table *table) {
    const json_t *label = json_object_get(row, table->label);
    return hm_string_width(json_string_value(label), json_string_length(label));
}

static void add_row(HmText *rows, const json_t *report, const Table *table, const json_t *row, int width) {
    add_text(rows, json_object_get(row, table->label), LINE_SIZE);
    if (table->note) {
        hm_text_format(rows, "%*s", width - label_width(row, table) + 2, "");
        add_text(rows, json_object_get(row, table->note), table->note_size);
    }
    hm_text_format(rows, "\t%.1f%%\t%.0f\t%.0f\t", percent(report, number_of(row, "seconds")), number_of(row, "calls"),
                   number_of(row, "allocations"));
    if (table->extra && number_of(row, table->extra) > 0) hm_text_format(rows, "%.0f\t", number_of(row, table->extra));
    hm_text_add(rows, "\n");
}

static void print_table(const json_t *report, const Table *table) {
    const json_t *list = json_object_get(report, table->list);
    size_t count = json_array_size(list) < MOST_ROWS ? json_array_size(list) : MOST_ROWS;
    if (count == 0) return;
    int width = 0;
    for (size_t i = 0; i < count; i++)
        if (label_width(json_array_get(list, i), table) > width) width = label_width(json_array_get(list, i), table);
    HmText rows = {0};
    hm_text_format(&rows, "%s\t\n", table->heading);
    for (size_t i = 0; i < count; i++) add_row(&rows, report, table, json_array_get(list, i), width);
    hm_print_columns(&rows);
    if (json_array_size(list) > count) printf("  and %zu more\n", json_array_size(list) - count);
}

static void print_advice(const json_t *report) {
    const json_t *list = json_object_get(report, "advice");
    if (json_array_size(list) == 0) puts("\nNo advice: the counts show none of the usual kinds of waste.");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *advice = json_array_get(list, i), *where = json_object_get(advice, "where");
        HmText text = {0};
        add_text(&text, json_is_string(where) ? where : json_object_get(advice, "name"), LINE_SIZE);
        printf("\nAdvice for %s, with %.0f%% of the time at stake\n", hm_text_string(&text),
               percent(report, number_of(advice, "seconds")));
        hm_text_clear(&text);
        add_text(&text, json_object_get(advice, "message"), LINE_SIZE);
        hm_print_wrapped(&text, 2);
    }
}

void hm_print_profile(const json_t *report) {
    static const Table tables[] = {
        {"by_order", "Order\tTime\tCalls\tAllocations\tGiven", "name", NULL, 0, "given"},
        {"by_hook", "Hook\tTime\tCalls\tAllocations\tRefusals", "name", "where", LINE_SIZE, "refusals"},
        {"by_line", "Line\tTime\tRuns\tAllocations", "where", "text", LONGEST_QUOTE, NULL},
    };
    print_heading(report);
    for (int i = 0; i < HM_COUNT(tables); i++) print_table(report, &tables[i]);
    print_advice(report);
}
