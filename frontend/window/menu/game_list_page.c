/* The menu's first page: a card for each game. */
#include <stdio.h>

#include "starts/results.h"
#include "window/menu/menu.h"

enum { NARROWEST_CARD = 250, NARROWEST_COMPACT_CARD = 136, NAME_HEIGHT = 28, SUMMARY_LINES = 3, PIP_RADIUS = 6 };

/* More cards than two rows of three hold go four abreast, if they can be this wide. */
enum { NARROWEST_OF_FOUR = 210 };

typedef struct {
    int columns;
    double gap, padding, width, picture_height, summary_height, height;
} Grid;

/* Two rows fill the frame, or three of a phone's, unless that would make the pictures too low or too tall. */
static Grid lay_out(const Ui *ui, Box frame, int cards) {
    Grid grid = {.gap = ui->is_compact ? 10 : 18, .padding = ui->is_compact ? 5 : 8};
    double narrowest = ui->is_compact ? NARROWEST_COMPACT_CARD : NARROWEST_CARD;
    grid.columns = (int)clamp(floor((frame.w + grid.gap) / (narrowest + grid.gap)), 1, 3);
    if (!ui->is_compact && cards > 6 && frame.w + grid.gap >= 4 * (NARROWEST_OF_FOUR + grid.gap)) grid.columns = 4;
    grid.width = floor((frame.w + grid.gap) / grid.columns - grid.gap);
    grid.summary_height =
        ui->is_compact ? 0 : (SUMMARY_LINES + (grid.width < NARROWEST_CARD)) * text_line_height(PEN_NOTE);
    double rows = ui->is_compact && !ui->is_landscape ? 3 : 2;
    if (ui->is_compact && cards > rows * grid.columns) rows += 0.3; /* the next row shows that there is more */
    double words = 3 * grid.padding + NAME_HEIGHT + text_line_height(PEN_NOTE) + grid.summary_height;
    double room = (frame.h - (ui->is_compact ? grid.gap : 0)) / rows - grid.gap - words;
    grid.picture_height = floor(clamp(room, grid.width * 0.5, grid.width * 0.9));
    grid.height = grid.picture_height + words;
    return grid;
}

/* How many of the challenges are done, if there are any. */
static void draw_progress(Menu *menu, const GameCard *card, Box row) {
    Canvas *canvas = menu->stage->ui->canvas;
    int challenges = 0, done = 0;
    for (int i = 0; card->starts && i < card->starts->count; i++) {
        const HmStart *start = &card->starts->items[i];
        challenges += start->sort == HM_CHALLENGE;
        done += start->sort == HM_CHALLENGE && hm_start_result(menu->results, start).best_turns > 0;
    }
    char text[64];
    snprintf(text, sizeof text, "%d of %d challenges", done, challenges);
    if (challenges == 0) return;
    Pen pen = {FACE_MEDIUM, 13, done ? THEME_ACCENT : THEME_INK_SOFT, ALIGN_LEFT};
    Hexagon pip = {.centre = box_centre(cut_left(&row, 2 * PIP_RADIUS)), .radius = PIP_RADIUS};
    if (done == challenges)
        draw_hexagon(canvas, pip, pen.colour);
    else
        draw_hexagon_frame(canvas, pip, 1.5, pen.colour);
    cut_left(&row, 6);
    describe_help(canvas, text);
    describe_mute(canvas, true);
    draw_text_in(canvas, pen, row, text);
    describe_mute(canvas, false);
}

static void draw_picture(Ui *ui, GameCard *card, Box box) {
    Thumbnail none = {0};
    bool is_hidden = card->state == CARD_PLAYING && ui->preferences.reduces_motion;
    thumbnail_draw(is_hidden ? &none : &card->picture, ui, box, THEME_CARD);
    if (card->state == CARD_BROKEN)
        draw_text_in(ui->canvas, pen_aligned(pen_coloured(PEN_BODY, THEME_PAPER), ALIGN_CENTRE), box, "No picture");
}

static void draw_card(Menu *menu, GameCard *card, Box box, const Grid *grid) {
    Ui *ui = menu->stage->ui;
    Canvas *canvas = ui->canvas;
    const HmManifest *package = &menu->new_game.packages.items[card->package];
    if (card->package == menu->new_game.ruleset) menu_main_is_next(menu);
    Touch touch = ui_clickable(ui, box, (Action){menu_open_game, menu, card->package});
    describe_name(canvas, package->name);
    describe_help(canvas, package->summary);
    describe_mute(canvas, true);
    draw_round_box(canvas, box, CARD_CORNER, THEME_CARD);
    draw_round_frame(canvas, box, CARD_CORNER, touch ? 2.5 : 1, touch ? THEME_ACCENT : THEME_RULE);
    box = box_inset(box, grid->padding, grid->padding);
    draw_picture(ui, card, cut_top(&box, grid->picture_height));
    box = box_inset(box, 6, grid->padding / 2);
    Pen name = {FACE_BOLD, ui->is_compact ? 17 : 20, touch ? THEME_ACCENT : THEME_INK, ALIGN_LEFT};
    draw_text_in(canvas, name, cut_top(&box, NAME_HEIGHT), package->name);
    Box summary = cut_top(&box, grid->summary_height), clip = canvas_clip(canvas, summary);
    if (summary.h > 0) draw_paragraph(canvas, PEN_NOTE, summary, package->summary);
    canvas->clip = clip;
    describe_mute(canvas, false);
    draw_progress(menu, card, cut_top(&box, text_line_height(PEN_NOTE)));
}

void menu_draw_game_list(Menu *menu, Box frame) {
    Ui *ui = menu->stage->ui;
    GameList *list = &menu->games;
    if (!ui->is_compact) menu_draw_heading(menu, &frame, "Choose a game", NULL, (Action){0});
    Grid grid = lay_out(ui, frame, list->count);
    GameCard *unread = NULL;
    Box page = ui_scroll_begin(ui, &menu->scroll, frame), row = {0};
    cut_top(&page, ui->is_compact ? grid.gap : 0);
    for (int i = 0; i < list->count; i++) {
        if (i % grid.columns == 0) row = cut_top(&page, grid.height + grid.gap);
        Box box = {row.x + i % grid.columns * (grid.width + grid.gap), row.y, grid.width, grid.height};
        draw_card(menu, &list->cards[i], box, &grid);
        if (!unread && list->cards[i].state == CARD_UNREAD && box_intersect(box, frame).h > 0) unread = &list->cards[i];
    }
    if (ui->is_compact && menu->stage->open_folder)
        ui_button(ui, box_inset(cut_top(&page, FINGER_TARGET + 2 * GAP), 0, GAP), "Make a game", BUTTON_PLAIN,
                  (Action){menu_turn_to, menu, PAGE_MAKE});
    ui_scroll_end(ui, &menu->scroll, page);
    if (unread && list->has_been_shown) game_list_read(list, unread);
    if (unread) ui_redraw(ui);
    list->has_been_shown = true;
}
