/* Draws a profile's report: a summary, the advice, and a table each for orders, hooks and lines. */
#include <stdio.h>

#include "window/workshop/parts.h"

enum { MOST_ROWS = 10, COLUMNS = 4, HEADING_HEIGHT = 26, LABEL_HEIGHT = 20, NOTE_HEIGHT = 15, FIGURE_SIZE = 32 };

typedef struct {
    Ui *ui;
    const json_t *report;
    Box rest;
} Page;

/* A row is called by its `label`, and has its `note` beneath. The first column of figures is the time. */
typedef struct {
    const char *list, *title, *label, *note;
    const char *headings[COLUMNS], *members[COLUMNS];
} Table;

static const double column_widths[COLUMNS] = {46, 54, 74, 60};

static double number_of(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static const char *text_of(const json_t *object, const char *key) {
    return key ? json_string_value(json_object_get(object, key)) : NULL;
}

static double share_of(const Page *page, double seconds) {
    return seconds > 0 ? fmin(1, seconds / number_of(page->report, "seconds")) : 0;
}

static void say(Page *page, Pen pen, HmText *text) {
    ui_paragraph(page->ui, &page->rest, pen, hm_text_string(text));
    hm_text_free(text);
}

static void draw_summary(Page *page) {
    const json_t *report = page->report;
    double milliseconds = 1000 * number_of(report, "seconds"), left_out = number_of(report, "left_out");
    double orders = number_of(report, "orders"), scripts = 1 - share_of(page, number_of(report, "engine_seconds"));
    HmText text = {0};
    if (json_object_get(report, "turn"))
        hm_text_format(&text, "Turn %.0f: %.0f order%s", number_of(report, "turn"), orders, orders == 1 ? "" : "s");
    else
        hm_text_add(&text, "The looks of this position");
    hm_text_format(&text, " in %.*f ms", (milliseconds < 100) + (milliseconds < 10), milliseconds);
    say(page, PEN_STRONG, &text);
    if (json_array_size(json_object_get(report, "by_hook")) == 0)
        hm_text_add(&text, "No script runs.");
    else
        hm_text_format(&text, "The scripts take %.0f%% of the time.", 100 * scripts);
    if (left_out > 0) hm_text_format(&text, " The rules now refuse %.0f of the turn's orders.", left_out);
    say(page, PEN_NOTE, &text);
}

static void draw_advice(Page *page) {
    const json_t *list = json_object_get(page->report, "advice");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *advice = json_array_get(list, i);
        const char *where = text_of(advice, "where");
        HmText text = {0};
        hm_text_format(&text, "Advice for %s, with %.0f%% of the time at stake",
                       where ? where : text_of(advice, "name"), 100 * share_of(page, number_of(advice, "seconds")));
        cut_top(&page->rest, GAP);
        say(page, (Pen){FACE_BOLD, 13, THEME_ACCENT, ALIGN_LEFT}, &text);
        ui_paragraph(page->ui, &page->rest, pen_coloured(PEN_NOTE, THEME_INK), text_of(advice, "message"));
    }
}

static void draw_cell(Canvas *canvas, Role role, Pen pen, Box box, const char *text) {
    describe_open(canvas, role, "");
    draw_text_in(canvas, pen, box, text);
    describe_close(canvas);
}

/* Cuts the room for a table's figures from the right of a row. */
static Box cut_figures(Box *row, const Table *table) {
    double width = 0;
    for (int i = 0; i < COLUMNS && table->headings[i]; i++) width += column_widths[i];
    return cut_right(row, width);
}

static void draw_headings(Page *page, const Table *table) {
    Canvas *canvas = page->ui->canvas;
    Box row = cut_top(&page->rest, HEADING_HEIGHT);
    canvas_block(canvas, (Box){row.x, row.y + row.h - 2, row.w, 1}, THEME_RULE);
    Box figures = cut_figures(&row, table);
    describe_open(canvas, ROLE_ROW, "");
    draw_cell(canvas, ROLE_COLUMN_HEADER, (Pen){FACE_BOLD, 14, THEME_ACCENT, ALIGN_LEFT}, row, table->title);
    for (int i = 0; i < COLUMNS && table->headings[i]; i++)
        draw_cell(canvas, ROLE_COLUMN_HEADER, (Pen){FACE_MEDIUM, 12, THEME_INK_SOFT, ALIGN_RIGHT},
                  cut_left(&figures, column_widths[i]), table->headings[i]);
    describe_close(canvas);
}

static void write_count(char figure[static FIGURE_SIZE], double count) {
    if (count < 1e6)
        (void)snprintf(figure, FIGURE_SIZE, "%.0f", count);
    else
        (void)snprintf(figure, FIGURE_SIZE, "%.*fM", count < 1e8, count / 1e6);
}

/* A bar behind the row shows its share of the time. */
static void draw_row(Page *page, const Table *table, const json_t *item) {
    Canvas *canvas = page->ui->canvas;
    const char *label = text_of(item, table->label), *note = text_of(item, table->note);
    double share = share_of(page, number_of(item, "seconds"));
    cut_top(&page->rest, 2);
    Box whole = cut_top(&page->rest, LABEL_HEIGHT + (note ? NOTE_HEIGHT : 0));
    Box row = {whole.x, whole.y, whole.w, LABEL_HEIGHT};
    canvas_block(canvas, (Box){whole.x, whole.y, round(whole.w * share), whole.h}, colour_fade(THEME_ACCENT, 0.13));
    Box figures = cut_figures(&row, table);

    describe_open(canvas, ROLE_ROW, "");
    describe_open(canvas, ROLE_CELL, "");
    draw_text_in(canvas, (Pen){FACE_MONO, 12, THEME_INK, ALIGN_LEFT}, row, label);
    if (note)
        draw_text_in(canvas, (Pen){FACE_MONO, 11, THEME_INK_SOFT, ALIGN_LEFT},
                     (Box){whole.x, whole.y + LABEL_HEIGHT - 2, whole.w, NOTE_HEIGHT}, note);
    describe_close(canvas);
    for (int i = 0; i < COLUMNS && table->headings[i]; i++) {
        char figure[FIGURE_SIZE];
        if (i == 0)
            (void)snprintf(figure, sizeof figure, "%.*f%%", share < 0.9995, 100 * share);
        else
            write_count(figure, number_of(item, table->members[i]));
        draw_cell(canvas, ROLE_CELL, (Pen){i ? FACE_REGULAR : FACE_BOLD, 12, THEME_INK, ALIGN_RIGHT},
                  cut_left(&figures, column_widths[i]), figure);
    }
    describe_close(canvas);
}

static void draw_table(Page *page, const Table *table) {
    const json_t *list = json_object_get(page->report, table->list);
    size_t count = json_array_size(list);
    if (count == 0) return;
    cut_top(&page->rest, GAP);
    describe_open(page->ui->canvas, ROLE_TABLE, table->title);
    draw_headings(page, table);
    for (size_t i = 0; i < count && i < MOST_ROWS; i++) draw_row(page, table, json_array_get(list, i));
    describe_close(page->ui->canvas);
    if (count <= MOST_ROWS) return;
    HmText text = {0};
    hm_text_format(&text, "and %zu more", count - MOST_ROWS);
    say(page, PEN_NOTE, &text);
}

static void draw_report(Page *page) {
    static const Table tables[] = {
        {"by_order",
         "Order",
         "name",
         NULL,
         {"Time", "Calls", "Allocations", "Given"},
         {NULL, "calls", "allocations", "given"}},
        {"by_hook",
         "Hook",
         "name",
         "where",
         {"Time", "Calls", "Allocations", "Refusals"},
         {NULL, "calls", "allocations", "refusals"}},
        {"by_line", "Line", "where", "text", {"Time", "Runs", "Allocations"}, {NULL, "calls", "allocations"}},
    };
    draw_summary(page);
    draw_advice(page);
    for (int i = 0; i < HM_COUNT(tables); i++) draw_table(page, &tables[i]);
}

static void draw_heading(Workshop *workshop, Box heading) {
    Ui *ui = workshop->ui;
    Box title = cut_left(&heading, 80);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, title, "Profiler");
    describe_role(ui->canvas, ROLE_HEADING, 0);
    heading.w += 8;
    ui_sign_button(ui, cut_right(&heading, heading.h), SIGN_CROSS, BUTTON_QUIET,
                   (Action){profiler_toggle, workshop, 0});
    ui_hint(ui, "Close (F8)");
    ui_button(ui, cut_right(&heading, ui_button_width(ui, "Measure again")), "Measure again", BUTTON_QUIET,
              action_if(workshop->profiler.report, (Action){profiler_forget, workshop, 0}));
    ui_hint(ui, "Counts stay the same, but short times vary");
    if (!hm_host_guards_secrets(workshop->owner.match)) return;
    ui_checkbox(ui, cut_right(&heading, 88), "Referee", workshop->sees_all, (Action){workshop_see_all, workshop, 0});
    ui_hint(ui, "See everybody's secrets, and change the game");
}

void profiler_draw(Workshop *workshop, Box box) {
    static const char *const subjects[] = {[PROFILE_TURN] = "Last turn", [PROFILE_LOOKS] = "Looks"};
    Profiler *profiler = &workshop->profiler;
    Ui *ui = workshop->ui;
    ui_block(ui, box);
    canvas_block(ui->canvas, box, THEME_CARD);
    canvas_block(ui->canvas, (Box){box.x, box.y, 1, box.h}, THEME_RULE);
    describe_open(ui->canvas, ROLE_REGION, "Profiler");
    box = box_inset(box, 16, 12);
    draw_heading(workshop, cut_top(&box, ui_target(ui, 32)));
    cut_top(&box, GAP);
    ui_segments(ui, cut_top(&box, ui_target(ui, 34)), subjects, HM_COUNT(subjects), (int)profiler->subject,
                (Action){profiler_choose, workshop, 0});
    cut_top(&box, GAP);

    Page page = {ui, profiler->report, ui_scroll_begin(ui, &profiler->scroll, box)};
    if (profiler_is_barred(workshop))
        ui_paragraph(ui, &page.rest, PEN_NOTE,
                     "A turn's figures tell of everybody's orders. Choose Referee to see them.");
    else if (profiler->report)
        draw_report(&page);
    else if (profiler->is_measured)
        ui_paragraph(ui, &page.rest, PEN_NOTE, hm_text_string(&profiler->failure));
    ui_scroll_end(ui, &profiler->scroll, page.rest);
    describe_close(ui->canvas);
}
