/* Reads the sheets, and draws their buttons and the one that is open. */
#include "window/play/parts.h"

#include "window/ui/touch_words.h"

#include "draw/value_hex.h"

enum { PROSE = 620, NARROWEST = 380, PADDING = 28 };

static const HmChart *chart_of(const Play *play, int sheet) {
    static const HmChart legend = {.label = "Legend", .help = "What the map shows"};
    const HmLooks *looks = &play_view(play)->rules->looks;
    return sheet < looks->chart_count ? &looks->charts[sheet] : &legend;
}

static void read_sheet(Play *play, int sheet, HmPanels *rows) {
    HmState *view = play_view(play);
    HmError error;
    bool is_chart = sheet < view->rules->looks.chart_count;
    looks_note(&play->looks, is_chart ? hm_look_chart(view, sheet, rows, &error) : hm_look_legend(view, rows, &error),
               &error);
    touch_words_rows(play->ui, rows);
}

static void open_sheet(void *target, int sheet) {
    Play *play = target;
    if (!play_view(play) || !sorted_has(&play->sheets.offered, sheet)) return;
    play->sheets.is_open = true;
    play->sheets.shown = sheet;
    play->sheets.scroll = (Scroll){0};
    read_sheet(play, sheet, &play->sheets.rows);
}

static void close_sheet(void *target, int value) {
    (void)value;
    ((Play *)target)->sheets.is_open = false;
}

void sheets_read(Play *play) {
    Sheets *sheets = &play->sheets;
    sheets->offered.count = 0;
    for (int sheet = 0; sheet <= play_view(play)->rules->looks.chart_count; sheet++) {
        read_sheet(play, sheet, &sheets->rows);
        if (sheets->rows.count > 0) hm_ints_push(&sheets->offered, sheet);
    }
    sheets->is_open &= sorted_has(&sheets->offered, sheets->shown);
    if (sheets->is_open) read_sheet(play, sheets->shown, &sheets->rows);
}

void sheets_brief(Play *play) {
    Sheets *sheets = &play->sheets;
    int seat = play->controller.seat;
    if (seat == HM_PUBLIC || (sheets->briefed & hm_seat_bit(seat))) return;
    sheets->briefed |= hm_seat_bit(seat);
    if (hm_scalar(play_view(play), HM_TURN) > 1 || play->facts.has_ordered) return;
    for (int i = 0; i < sheets->offered.count && !sheets->is_open; i++)
        if (chart_of(play, sheets->offered.items[i])->opens) open_sheet(play, sheets->offered.items[i]);
}

static double button_pitch(Play *play, int index) {
    return ui_button_width(play->ui, chart_of(play, play->sheets.offered.items[index])->label) + 6;
}

static double buttons_width(Play *play, int count) {
    double width = count < play->sheets.offered.count ? ui_button_width(play->ui, "More…") + 6 : 0;
    for (int i = 0; i < count; i++) width += button_pitch(play, i);
    return width;
}

void sheets_draw_buttons(Play *play, Box room) {
    const HmInts *offered = &play->sheets.offered;
    int count = offered->count;
    while (count > 0 && buttons_width(play, count) > room.w) count--;
    Box row = cut_right(&room, buttons_width(play, count));
    for (int i = 0; i < offered->count && i <= count; i++) {
        const HmChart *chart = chart_of(play, offered->items[i]);
        Box button = cut_left(&row, i < count ? button_pitch(play, i) : row.w);
        cut_left(&button, 6);
        ui_button(play->ui, button, i < count ? chart->label : "More…", BUTTON_PLAIN,
                  (Action){open_sheet, play, offered->items[i]});
        if (i < count) ui_hint(play->ui, chart->help);
    }
}

static void draw_chips(Play *play, Box *box, double width) {
    const Sheets *sheets = &play->sheets;
    Flow flow = {.area = {box->x, box->y, width, 0}};
    for (int i = 0; i < sheets->offered.count; i++) {
        int sheet = sheets->offered.items[i];
        ui_chip(play->ui, &flow, chart_of(play, sheet)->label, sheets->is_open && sheet == sheets->shown,
                (Action){open_sheet, play, sheet});
    }
    cut_top(box, flow_height(&flow));
}

void sheets_draw_chips(Play *play, Box *box) {
    if (play->sheets.offered.count == 0) return;
    draw_chips(play, box, box->w);
    cut_top(box, SECTION_GAP);
}

static void draw_heading(Play *play, Box *box) {
    const Sheets *sheets = &play->sheets;
    if (sheets->offered.count == 1)
        draw_text_in(play->ui->canvas, PEN_TITLE, cut_top(box, CHIP_HEIGHT), chart_of(play, sheets->shown)->label);
    else
        draw_chips(play, box, box->w - (play->ui->is_compact ? 0 : 30));
    cut_top(box, 16);
}

/* Its top stays put, so that the tabs do not jump from sheet to sheet. */
static Box size_card(Play *play, const RowArt *art) {
    Box window = play->ui->canvas->bounds;
    double width =
        fmax(rows_width(art, &play->sheets.rows, PROSE), buttons_width(play, play->sheets.offered.count) + 30);
    Box clip = ui_begin_measuring(play->ui), page = {.w = fmin(fmax(width, NARROWEST), window.w - 48 - 2 * PADDING)};
    draw_heading(play, &page);
    rows_draw(art, &page, &play->sheets.rows);
    ui_end_measuring(play->ui, clip);
    width = page.w + 2 * PADDING;
    return (Box){round((window.w - width) / 2), 68, width, fmin(page.y + 46, window.h - 92)};
}

/* On a whole page the heading scrolls away, to leave the rows all the room. */
void sheets_draw(Play *play) {
    Ui *ui = play->ui;
    Action close = {close_sheet, play, 0};
    RowArt art = play_row_art(play);
    Box card = size_card(play, &art), inside = ui_dialog(ui, card, (Vec){PADDING, 22}, "Close", close);
    if (!ui->is_compact) draw_heading(play, &inside);
    Box page = ui_scroll_begin(ui, &play->sheets.scroll, inside);
    if (ui->is_compact) draw_heading(play, &page);
    play_draw_rows(play, &play->sheets.scroll, &page, &play->sheets.rows);
    ui_scroll_end(ui, &play->sheets.scroll, page);
    ui_dialog_cross(ui, (Box){card.x + card.w - 46, card.y + 23, 30, 30}, close);
}
