/* Rows of text, and those with a bar, dice or a track. */
#include "draw/row_art.h"

#include <stdio.h>

#include "draw/board_art.h"
#include "draw/description.h"
#include "draw/text.h"
#include "draw/theme.h"

enum { LINE = 20, SAMPLE = 28, ICON = 22, DOT = 9, DIE = 28, STEP = 22, SPACE = 8, SECTION = 14 };

double item_emblem_width(const HmItem *item) {
    if (item->cell || item->unit || item->side) return SAMPLE + SPACE;
    return item->icon ? ICON + 6 : item->seat != HM_NOBODY ? DOT + 7 : 0;
}

void item_draw_emblem(const RowArt *art, const HmItem *item, Vec centre) {
    BoardArt board = {.canvas = art->canvas, .looks = art->looks};
    HmColour colour = item->seat != HM_NOBODY ? looks_seat_colour(art->looks, item->seat) : THEME_INK;
    centre.x -= SPACE / 2.0;
    if (item->cell) art_draw_cell_sample(&board, item->cell, centre, SAMPLE / 2.0);
    if (item->side) art_draw_side_sample(&board, item->side, box_around(centre, SAMPLE, SAMPLE));
    if (item->unit)
        art_draw_counter(&board, item->unit, centre, SAMPLE * (item->unit->shape == HM_SHAPE_COUNTER ? 0.86 : 0.72));
    if (item->cell || item->side || item->unit) return;
    if (item->icon)
        canvas_icon(art->canvas, item->icon, box_around((Vec){centre.x + 1, centre.y}, ICON, ICON), colour, 1);
    else if (item->seat != HM_NOBODY)
        draw_seat_dot(art->canvas, art->looks->vision, item->seat, centre, DOT / 2.0, colour);
}

ItemTouch item_place(const RowArt *art, const HmItem *item, Box box) {
    return art->placed && (item->help[0] || item->order[0]) ? art->placed(art->context, item, box) : ITEM_STILL;
}

Pen item_pen(const HmItem *item, double size) {
    Face face = item->bold ? FACE_BOLD : item->italic ? FACE_ITALIC : FACE_REGULAR;
    return (Pen){face, size, (item->fill & 0xFF) > 0xC0 ? colour_ink(item->fill) : THEME_INK, ALIGN_LEFT};
}

static Pen value_pen(const HmItem *item) { return (Pen){FACE_MEDIUM, 14, item_pen(item, 14).colour, ALIGN_RIGHT}; }

/* `reserved` is kept free at the right of the line, which is returned. */
static Box draw_line_of(const RowArt *art, Box *box, const HmItem *item, double reserved) {
    Canvas *canvas = art->canvas;
    Pen pen = item_pen(item, 14);
    double emblem = item_emblem_width(item), room = box->w - emblem - reserved;
    double value = item->value[0] ? text_width(canvas, value_pen(item), item->value) + SPACE : 0;
    value = fmin(value, fmax(room * 0.6, room - text_width(canvas, pen, item->text) - 2));
    double text_height = paragraph_size(canvas, pen, room - value, item->text).y;
    double value_height = paragraph_size(canvas, value_pen(item), fmax(1, value - SPACE), item->value).y;
    double first = fmax(LINE, fmax(emblem > SAMPLE ? SAMPLE : item->icon ? ICON : 0, reserved > 0 ? DIE : 0));
    first = fmax(first, item_target(art, item) - 2);
    bool wraps = text_height > LINE;
    Box line = cut_top(box, first + fmax(0, fmax(text_height, value_height) - LINE) + (wraps ? 7 : 4));

    Box ground = box_inset(line, -6, 1);
    ItemTouch touch = item_place(art, item, ground);
    draw_round_box(canvas, ground, 6, item->current ? colour_fade(THEME_SELECTED, 0.38) : item->fill);
    if (touch >= ITEM_HOVERED) draw_round_box(canvas, ground, 6, colour_fade(THEME_ACCENT, 0.14));
    if (touch == ITEM_CHOSEN) draw_round_frame(canvas, ground, 6, 1.5, THEME_ACCENT);
    if (touch != ITEM_STILL) pen.colour = touch == ITEM_BARRED ? THEME_INK_FAINT : THEME_ACCENT;

    Box words = {line.x, line.y + 2 + (first - LINE) / 2, line.w - reserved, LINE};
    item_draw_emblem(art, item, box_centre(cut_left(&words, emblem)));
    Pen figures = value_pen(item);
    if (touch == ITEM_BARRED) figures.colour = THEME_INK_FAINT;
    draw_paragraph(canvas, figures, cut_right(&words, fmax(0, value - SPACE)), item->value);
    words.w = room - value;
    draw_paragraph(canvas, pen, words, item->text);
    if (item->current && item->text[0]) describe_state(canvas, NODE_CURRENT);
    return line;
}

static void draw_title(const RowArt *art, Box *box, const HmItem *item) {
    if (!item->text[0] && !item->value[0]) return;
    Box line = cut_top(box, LINE);
    Pen pen = {FACE_BOLD, 12, THEME_INK_SOFT, ALIGN_RIGHT};
    cut_right(&line, draw_text_in(art->canvas, pen, line, item->value));
    pen.align = ALIGN_LEFT;
    draw_text_in(art->canvas, pen, line, item->text);
    cut_top(box, 3);
}

static void draw_bar(const RowArt *art, Box *box, const HmPanelRow *row) {
    HmItem item = row->item;
    char share[32];
    snprintf(share, sizeof share, "%d / %d", row->amount, row->of);
    if (!item.value[0]) item.value = share;
    HmColour colour = item.seat != HM_NOBODY ? looks_seat_colour(art->looks, item.seat) : THEME_ACCENT;
    if (item.fill) colour = item.fill;
    item.fill = 0;
    draw_line_of(art, box, &item, 0);
    Box bar = cut_top(box, 6);
    draw_round_box(art->canvas, bar, 3, THEME_WELL);
    bar.w *= row->of > 0 ? clamp((double)row->amount / row->of, 0, 1) : 0;
    draw_round_box(art->canvas, bar, 3, colour);
    cut_top(box, 6);
}

void draw_die(Canvas *canvas, Box box, const char *face, HmColour colour) {
    static const int spots[] = {0020, 0104, 0124, 0505, 0525, 0555}; /* three rows of three bits */
    draw_round_box(canvas, (Box){box.x, box.y + box.h * 0.06, box.w, box.h}, box.w * 0.2,
                   colour_fade(THEME_BLACK, 0.3));
    draw_round_box(canvas, box, box.w * 0.2, colour);
    draw_round_frame(canvas, box, box.w * 0.2, 1, colour_mix(colour, THEME_BLACK, 0.35));
    describe(canvas, ROLE_TEXT, box, "Die");
    describe_help(canvas, face);
    Vec centre = box_centre(box);
    if (face[0] < '1' || face[0] > '6' || face[1]) {
        draw_text_shrunk(canvas, (Pen){FACE_BOLD, box.h * 0.55, colour_ink(colour), ALIGN_CENTRE}, centre, box.w * 0.8,
                         face);
        return;
    }
    for (int row = 0; row < 3; row++)
        for (int col = 0; col < 3; col++)
            if (spots[face[0] - '1'] & 1 << (row * 3 + col))
                draw_disc(canvas, (Vec){centre.x + (col - 1) * box.w * 0.25, centre.y + (row - 1) * box.h * 0.25},
                          box.w * 0.09, colour_ink(colour));
}

static void draw_dice(const RowArt *art, Box *box, const HmPanelRow *row) {
    double pitch = fmin(DIE + 5, box->w * 0.7 / fmax(1, row->part_count)), width = pitch * row->part_count;
    Box line = draw_line_of(art, box, &row->item, width + 2);
    bool stands_alone = !row->item.text[0] && !row->item.value[0];
    Box tray = stands_alone ? cut_left(&line, width) : cut_right(&line, width);
    tray.h = DIE + 4;
    for (int i = 0; i < row->part_count; i++) {
        const HmItem *die = &row->parts[i];
        draw_die(art->canvas, box_around(box_centre(cut_left(&tray, pitch)), pitch * 0.85, pitch * 0.85), die->text,
                 die->fill ? die->fill : THEME_WHITE);
    }
    cut_top(box, 2);
}

static void draw_step(const RowArt *art, const HmItem *step, Box box, Pen pen, bool is_past) {
    HmColour own = step->seat != HM_NOBODY ? looks_seat_colour(art->looks, step->seat) : step->fill;
    HmColour colour = step->current ? own ? own : THEME_ACCENT : colour_mix(THEME_WELL, own | 0xFF, own ? 0.25 : 0);
    item_place(art, step, box);
    draw_round_box(art->canvas, box, 5, colour_fade(colour, is_past ? 0.5 : 1));
    pen.colour = step->current ? colour_ink(colour) : is_past ? THEME_INK_FAINT : THEME_INK;
    if (step->icon) canvas_icon(art->canvas, step->icon, box_inset(cut_left(&box, STEP), 3, 3), pen.colour, 1);
    if (step->icon && step->text[0]) cut_right(&box, 4);
    draw_text_in(art->canvas, pen, box, step->text);
    if (step->current && step->text[0]) describe_state(art->canvas, NODE_CURRENT);
}

static double step_width(const RowArt *art, const HmItem *step, Pen pen) {
    return fmax(fmax(STEP, item_target(art, step)),
                ceil(text_width(art->canvas, pen, step->text)) + (step->icon ? STEP + 6 : 12));
}

static void draw_track(const RowArt *art, Box *box, const HmPanelRow *row) {
    if (row->item.text[0] || row->item.value[0]) draw_line_of(art, box, &row->item, 0);
    Pen pen = {FACE_MEDIUM, 12, THEME_INK, ALIGN_CENTRE};
    int present = row->part_count - 1;
    while (present >= 0 && !row->parts[present].current) present--;
    double height = STEP;
    for (int i = 0; i < row->part_count; i++) height = fmax(height, item_target(art, &row->parts[i]));
    Box line = {0};
    for (int i = 0; i < row->part_count; i++) {
        double width = fmin(box->w, step_width(art, &row->parts[i], pen));
        if (width > line.w) line = box_inset(cut_top(box, height + 4), 0, 2);
        draw_step(art, &row->parts[i], cut_left(&line, width), pen, i < present);
        cut_left(&line, 3);
    }
    cut_top(box, 3);
}

static double row_overflow(const RowArt *art, const HmPanelRow *row, double width) {
    if (art->target == 0 || row->style < HM_ROW_TABLE) return 0;
    return fmax(0, (row->style == HM_ROW_TABLE ? table_least_width(art, row) : tree_width(row) * 0.85) - width);
}

double rows_overflow(const RowArt *art, const HmPanels *rows, double width) {
    double most = 0;
    for (int i = 0; i < rows->count; i++) most = fmax(most, row_overflow(art, &rows->rows[i], width));
    return most;
}

static void draw_wide_row(const RowArt *art, Box *box, const HmPanelRow *row) {
    double overflow = row_overflow(art, row, box->w);
    Box wide = {box->x - fmin(art->sideways, overflow), box->y, box->w + overflow, box->h};
    (row->style == HM_ROW_TABLE ? table_draw : tree_draw)(art, &wide, row);
    cut_top(box, wide.y - box->y);
}

static void draw_row(const RowArt *art, Box *box, const HmPanelRow *row) {
    bool has_caption = row->item.text[0] || row->item.value[0];
    if (has_caption && row->style >= HM_ROW_TABLE) draw_line_of(art, box, &row->item, 0);
    switch (row->style) {
    case HM_ROW_TEXT: draw_line_of(art, box, &row->item, 0); break;
    case HM_ROW_TITLE: draw_title(art, box, &row->item); break;
    case HM_ROW_BAR: draw_bar(art, box, row); break;
    case HM_ROW_DICE: draw_dice(art, box, row); break;
    case HM_ROW_TRACK: draw_track(art, box, row); break;
    case HM_ROW_TABLE:
    case HM_ROW_TREE: draw_wide_row(art, box, row); break;
    }
}

void rows_draw(const RowArt *art, Box *box, const HmPanels *rows) {
    for (int i = 0; i < rows->count; i++) {
        if (i > 0 && rows->rows[i].style == HM_ROW_TITLE) cut_top(box, SECTION);
        draw_row(art, box, &rows->rows[i]);
    }
}

static double row_width(const RowArt *art, const HmPanelRow *row, double prose) {
    if (row->style == HM_ROW_TABLE) return table_width(art, row);
    if (row->style == HM_ROW_TREE) return tree_width(row);
    if (row->style == HM_ROW_TRACK || row->style == HM_ROW_BAR) return prose * 0.8;
    const HmItem *item = &row->item;
    double value = item->value[0] ? text_width(art->canvas, value_pen(item), item->value) + 3 * SPACE : 0;
    double text = paragraph_size(art->canvas, item_pen(item, 14), prose, item->text).x;
    return fmin(prose, item_emblem_width(item) + text + value + row->part_count * (DIE + SPACE) + 2);
}

double rows_width(const RowArt *art, const HmPanels *rows, double prose) {
    double width = 0;
    for (int i = 0; i < rows->count; i++) width = fmax(width, row_width(art, &rows->rows[i], prose));
    return ceil(width);
}
