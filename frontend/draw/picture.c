/* Lays a picture out, and draws it. */
#include "draw/picture.h"

#include <stdio.h>
#include <string.h>

#include "draw/board_art.h"
#include "draw/row_art.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "private/place_state.h"
#include "private/script_guard.h"

enum { PADDING = 24, HEADING = 68, BOARD_MARGIN = 32, ENTRY_WIDTH = 200, ENTRY_HEIGHT = 32, NARROWEST = 640 };
enum { LARGEST_RADIUS = 34, LARGEST_WITH_PLACES = 52, LONGEST_SIDE = 3000, LETTERS_IN_ENTRY = 40 };

typedef struct {
    Box page, board, legend, key;
    double radius;
    int legend_columns;
    const HmPanels *key_rows; /* the rules' own legend */
} Sheet;

static bool is_key_entry(const HmPanelRow *row) { return row->style == HM_ROW_TEXT; }

/* The box of the key's next entry, from the key's corner. A long text takes several columns. */
static Box place_key_entry(const HmPanelRow *row, int columns, int *place) {
    int span = (int)fmin(columns, 1 + floor((double)strlen(row->item.text) / LETTERS_IN_ENTRY));
    if (*place % columns + span > columns) *place += columns - *place % columns;
    int col = *place % columns, line = *place / columns;
    *place += span;
    return (Box){col * ENTRY_WIDTH, line * ENTRY_HEIGHT, span * ENTRY_WIDTH - 8, ENTRY_HEIGHT};
}

static Sheet lay_out(const Looks *looks, const HmPanels *key) {
    const HmState *view = looks->view;
    Box extent = looks->extent;
    double largest = hm_has_places(view->rules) ? LARGEST_WITH_PLACES : LARGEST_RADIUS;
    Sheet sheet = {.radius = fmin(largest, LONGEST_SIDE / fmax(extent.w, extent.h))};
    double width = fmax(NARROWEST, ceil(extent.w * sheet.radius) + 2 * BOARD_MARGIN);
    sheet.board = (Box){PADDING, HEADING, width, ceil(extent.h * sheet.radius) + 2 * BOARD_MARGIN};
    sheet.legend_columns = (int)(width / ENTRY_WIDTH);
    int rows = (view->seats + sheet.legend_columns - 1) / sheet.legend_columns;
    sheet.legend = (Box){PADDING, HEADING + sheet.board.h + 14, width, rows * ENTRY_HEIGHT};
    int entries = 0;
    for (int i = 0; i < key->count; i++)
        if (is_key_entry(&key->rows[i])) place_key_entry(&key->rows[i], sheet.legend_columns, &entries);
    rows = (entries + sheet.legend_columns - 1) / sheet.legend_columns;
    sheet.key_rows = key;
    sheet.key = (Box){PADDING, sheet.legend.y + sheet.legend.h + (rows ? 14 : 0), width, rows * ENTRY_HEIGHT};
    sheet.page = (Box){0, 0, width + 2 * PADDING, sheet.key.y + sheet.key.h + 14};
    return sheet;
}

static bool is_arrow(const HmPicture *picture, const HmEvent *event) {
    const HmBoard *board = picture->view->board;
    return event->turn == picture->arrows_turn && hm_event_reaches(event, picture->view->viewer) &&
           hm_board_has(board, event->from) && hm_board_has(board, event->at);
}

static bool has_arrows(const HmPicture *picture) {
    for (int i = 0; picture->log && i < picture->log->count; i++)
        if (is_arrow(picture, &picture->log->events[i])) return true;
    return false;
}

static void draw_heading(Canvas *canvas, const HmPicture *picture, Looks *looks, Box box) {
    HmState *view = picture->view;
    HmText text = {0};
    HmError error;
    if (picture->title)
        hm_text_add(&text, picture->title);
    else
        hm_text_format(&text, "%s · %s %d", view->rules->name, view->rules->looks.turn_label, hm_scalar(view, HM_TURN));
    cut_left(&box, draw_text_in(canvas, (Pen){FACE_BOLD, 24, THEME_INK, ALIGN_LEFT}, box, hm_text_string(&text)) + 24);
    looks_note(looks, hm_look_result(view, &text, &error), &error);
    if (!text.length && has_arrows(picture)) hm_text_format(&text, "The arrows are from turn %d", picture->arrows_turn);
    draw_text_in(canvas, (Pen){FACE_MEDIUM, 15, THEME_INK_SOFT, ALIGN_RIGHT}, box, hm_text_string(&text));
    hm_text_free(&text);
}

static void draw_legend(Canvas *canvas, Looks *looks, const Sheet *sheet) {
    HmState *view = looks->view;
    HmText text = {0};
    HmError error;
    for (int seat = 1; seat <= view->seats; seat++) {
        int col = (seat - 1) % sheet->legend_columns, row = (seat - 1) / sheet->legend_columns;
        Box entry = {sheet->legend.x + col * ENTRY_WIDTH, sheet->legend.y + row * ENTRY_HEIGHT, ENTRY_WIDTH - 12,
                     ENTRY_HEIGHT};
        Vec centre = box_centre(cut_left(&entry, 22));
        HmColour colour = looks_seat_colour(looks, seat);
        draw_hexagon(canvas, (Hexagon){centre, 10, hm_board_is_pointy(view->board), false}, colour);
        if (looks->vision.symbols) draw_seat_symbol(canvas, seat, centre, 5, colour_ink(colour));
        cut_left(&entry, 8);
        bool out = hm_is_out(view, seat);
        looks_note(looks, hm_look_seat_name(view, seat, &text, &error), &error);
        Box name = {entry.x, entry.y, entry.w - 44, entry.h};
        Pen pen = {FACE_MEDIUM, 15, out ? THEME_INK_FAINT : THEME_INK, ALIGN_LEFT};
        cut_left(&entry, draw_text_in(canvas, pen, name, hm_text_string(&text)) + 8);
        int64_t standing = 0;
        looks_note(looks, hm_look_standing(view, seat, &standing, &error), &error);
        hm_text_clear(&text);
        hm_text_format(&text, "%lld", (long long)standing);
        pen.face = FACE_BOLD;
        draw_text_in(canvas, pen, entry, out ? "out" : hm_text_string(&text));
    }
    hm_text_free(&text);
}

static void draw_key(Canvas *canvas, Looks *looks, const Sheet *sheet) {
    RowArt art = {.canvas = canvas, .looks = looks};
    if (sheet->key.h > 0) canvas_block(canvas, (Box){sheet->key.x, sheet->key.y - 8, sheet->key.w, 1}, THEME_RULE);
    for (int i = 0, place = 0; i < sheet->key_rows->count; i++) {
        if (!is_key_entry(&sheet->key_rows->rows[i])) continue;
        const HmItem *item = &sheet->key_rows->rows[i].item;
        Box entry = place_key_entry(&sheet->key_rows->rows[i], sheet->legend_columns, &place);
        entry.x += sheet->key.x;
        entry.y += sheet->key.y;
        item_draw_emblem(&art, item, box_centre(cut_left(&entry, item_emblem_width(item))));
        Pen pen = {FACE_REGULAR, 13, THEME_INK, ALIGN_LEFT};
        if (text_width(canvas, pen, item->text) > entry.w) pen.size = 11;
        Vec size = paragraph_size(canvas, pen, entry.w, item->text);
        if (size.y <= ENTRY_HEIGHT)
            draw_paragraph(canvas, pen, box_around(box_centre(entry), entry.w, size.y), item->text);
        else
            draw_text_in(canvas, pen, entry, item->text);
    }
}

static void draw_arrows(const BoardArt *art, const HmPicture *picture) {
    for (int i = 0; picture->log && i < picture->log->count; i++) {
        const HmEvent *event = &picture->log->events[i];
        if (is_arrow(picture, event))
            art_draw_step(art, event->from, event->at,
                          colour_mix(looks_seat_colour(art->looks, event->seat), THEME_WHITE, 0.55));
    }
}

static bool draw_sheet(Canvas *canvas, const HmPicture *picture, Looks *looks, const Sheet *sheet, HmError *error) {
    Camera camera = {sheet->board, box_centre(looks->extent), sheet->radius};
    BoardArt art = {.canvas = canvas, .camera = &camera, .looks = looks};

    canvas_block(canvas, sheet->page, THEME_PAPER);
    draw_heading(canvas, picture, looks, (Box){PADDING, 4, sheet->board.w, HEADING - 4});
    draw_round_box(canvas, sheet->board, 14, THEME_TABLE);
    art_draw_ground(&art);
    art_draw_units(&art);
    draw_arrows(&art, picture);
    art_draw_waiting(&art, 0);
    art_draw_coordinates(&art);
    draw_legend(canvas, looks, sheet);
    draw_key(canvas, looks, sheet);

    if (looks->failed) *error = looks->error;
    return !looks->failed;
}

Canvas *picture_draw(const HmPicture *picture, Fonts *fonts, CanvasMaker *make_canvas, HmError *error) {
    HmPanels key = {0};
    Canvas *canvas = NULL;
    hm_looks_begin(picture->view->rules);
    bool drawn = hm_look_legend(picture->view, &key, error);
    if (drawn) {
        Looks looks = {.vision = {picture->colour_blind, picture->colour_blind}};
        looks_show(&looks, picture->view);
        Sheet sheet = lay_out(&looks, &key);
        canvas = make_canvas(fonts, sheet.page.w, sheet.page.h);
        drawn = canvas ? draw_sheet(canvas, picture, &looks, &sheet, error) : hm_out_of_memory(error);
        looks_free(&looks);
    }
    hm_looks_end(picture->view->rules);
    hm_panels_free(&key);
    if (drawn) return canvas;
    canvas_free(canvas);
    return NULL;
}
