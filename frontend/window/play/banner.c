/* Draws a moment's banner across the board. */
#include "window/play/parts.h"

#define OPENING_SECONDS 0.22
#define CLOSING_SECONDS 0.25

enum { PADDING = 14, WIDEST_TEXT = 460, MOST_CORNERS = 11 };

/* Each is a polygon in a square from -1 to 1. */
static const struct {
    int count;
    Vec corners[MOST_CORNERS];
} EMBLEMS[] = {
    [EMBLEM_STAR] = {10,
                     {{0, -0.95},
                      {0.26, -0.3},
                      {0.95, -0.26},
                      {0.42, 0.19},
                      {0.59, 0.86},
                      {0, 0.49},
                      {-0.59, 0.86},
                      {-0.42, 0.19},
                      {-0.95, -0.26},
                      {-0.26, -0.3}}},
    [EMBLEM_CROWN] =
        {7, {{-0.95, -0.5}, {-0.42, -0.02}, {0, -0.85}, {0.42, -0.02}, {0.95, -0.5}, {0.72, 0.66}, {-0.72, 0.66}}},
    [EMBLEM_FLAG] = {11,
                     {{-0.7, 0.95},
                      {-0.7, -0.85},
                      {-0.2, -0.88},
                      {0.3, -0.66},
                      {0.9, -0.72},
                      {0.58, -0.26},
                      {0.9, 0.24},
                      {0.3, 0.3},
                      {-0.2, 0.1},
                      {-0.5, 0.12},
                      {-0.5, 0.95}}},
};

static void draw_picture(Play *play, const Banner *banner, Box box, HmColour colour, double opacity) {
    Canvas *canvas = play->ui->canvas;
    Hexagon plate = {.centre = box_centre(box), .radius = box.w / 2, .pointy = true};
    draw_hexagon(canvas, plate, colour_fade(banner->look.icon ? THEME_PAPER : colour, opacity));
    draw_hexagon_frame(canvas, plate, 3, colour_fade(banner->look.icon ? colour : THEME_WHITE, opacity));
    if (banner->look.icon) {
        canvas_icon(canvas, banner->look.icon, box_around(plate.centre, box.w * 0.6, box.w * 0.6), colour, opacity);
        return;
    }
    Outline outline;
    outline_start(&outline);
    for (int i = 0; i < EMBLEMS[banner->emblem].count; i++)
        outline_add(&outline, vec_add(plate.centre, vec_scale(EMBLEMS[banner->emblem].corners[i], box.w * 0.27)));
    outline_close(&outline, CONTOUR_SOLID);
    canvas_fill(canvas, &outline, colour_fade(colour_ink(colour), opacity));
}

/* From 0 to 1 and back. */
static double presence(Ui *ui, const Banner *banner) {
    if (ui->preferences.reduces_motion) return 1;
    double closes_at = banner->at + banner_seconds(banner) - CLOSING_SECONDS;
    double share =
        clamp(fmin((ui->now - banner->at) / OPENING_SECONDS, 1 - (ui->now - closes_at) / CLOSING_SECONDS), 0, 1);
    ui_redraw_at(ui, share < 1 ? 0 : closes_at);
    return share * (2 - share);
}

static void dismiss(void *play, int unused) {
    (void)unused;
    moments_dismiss(play);
}

static void announce_once(Play *play, const Banner *banner) {
    if (play->moments.is_announced) return;
    play->moments.is_announced = true;
    announce(play->ui->canvas, banner->look.title, false); /* its text is read out with the log */
}

void banner_draw(Play *play) {
    if (!play->moments.is_up) return;
    Ui *ui = play->ui;
    Canvas *canvas = ui->canvas;
    const Banner *banner = &play->moments.banners[0];
    double opacity = presence(ui, banner), picture = ui->is_compact ? 68 : 92;
    HmColour colour = banner->seat == HM_NOBODY ? 0xE2B04AFF : looks_seat_colour(&play->looks, banner->seat);
    Pen title = {FACE_BOLD, ui->is_compact ? 22 : 32, colour_fade(THEME_WHITE, opacity), ALIGN_LEFT};
    Pen text = {FACE_REGULAR, ui->is_compact ? 14 : 16, colour_fade(THEME_WELL, opacity), ALIGN_LEFT};

    Box board = play->layout.board;
    cut_bottom(&board, play->covered);
    double widest = fmin(WIDEST_TEXT, board.w - picture - 3 * PADDING);
    Vec title_size = paragraph_size(canvas, title, widest, banner->look.title),
        text_size = paragraph_size(canvas, text, widest, banner->look.text);
    double height = fmax(picture, title_size.y + text_size.y) + 2 * PADDING;
    Box band = {board.x, round(board.y + fmax(0, board.h * (play->moments.is_low ? 0.68 : 0.34) - height / 2)), board.w,
                height};

    Box clip = canvas_clip(canvas, play->layout.board);
    ui_backdrop(ui, band, (Action){dismiss, play, 0});
    canvas_block(canvas, band, colour_fade(0x10161EFF, 0.92 * opacity));
    for (int edge = 0; edge < 2; edge++)
        canvas_block(canvas, box_around((Vec){box_centre(band).x, band.y + edge * band.h}, band.w * opacity, 2),
                     colour_fade(colour, opacity));
    Box row = box_around(box_centre(band), picture + PADDING + fmax(title_size.x, text_size.x), band.h);
    draw_picture(play, banner, cut_left(&row, picture), colour, opacity);
    Box words = {row.x + PADDING + 16 * (1 - opacity), box_centre(row).y - (title_size.y + text_size.y) / 2, widest, 0};
    describe_mute(canvas, true);
    ui_paragraph(ui, &words, title, banner->look.title);
    ui_paragraph(ui, &words, text, banner->look.text);
    describe_mute(canvas, false);
    canvas->clip = clip;
    announce_once(play, banner);
}
