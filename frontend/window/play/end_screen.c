/* Draws the end screen. */
#include "window/play/end_screen.h"

#include <stdio.h>

#include "window/play/parts.h"

enum { MOST_SEGMENTS = 300 };

typedef struct {
    Box plot;
    double low, high, step;
    int points;
} Axes;

/* 1, 2 or 5 times a power of ten, such that `range` takes about five. */
static double round_step(double range) {
    double power = pow(10, floor(log10(fmax(1, range / 5)))), share = range / 5 / power;
    return power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

static Axes choose_axes(const Ending *ending, int seats, Box plot) {
    Axes axes = {plot, 0, 1, 1, ending->points};
    for (int i = 0; i < ending->points * seats; i++) {
        double standing = (double)ending->standing(ending->source, i / seats, i % seats + 1);
        axes.low = fmin(axes.low, standing);
        axes.high = fmax(axes.high, standing);
    }
    axes.step = round_step(axes.high - axes.low);
    axes.low = floor(axes.low / axes.step) * axes.step;
    axes.high = ceil(axes.high / axes.step) * axes.step;
    return axes;
}

static Vec place(const Axes *axes, int point, double standing) {
    return (Vec){axes->plot.x + axes->plot.w * point / fmax(1, axes->points - 1),
                 axes->plot.y + axes->plot.h * (axes->high - standing) / (axes->high - axes->low)};
}

static void draw_axes(Canvas *canvas, const Axes *axes, const char *turn_label) {
    Pen pen = {FACE_REGULAR, 12, THEME_INK_SOFT, ALIGN_RIGHT};
    char label[32];
    for (int line = 0; axes->low + line * axes->step <= axes->high; line++) {
        double standing = axes->low + line * axes->step;
        Vec at = place(axes, 0, standing);
        canvas_block(canvas, (Box){at.x, at.y, axes->plot.w, 1}, standing == 0 ? THEME_INK_FAINT : THEME_WELL);
        snprintf(label, sizeof label, "%.0f", standing);
        draw_text(canvas, pen, (Vec){at.x - 8, at.y}, label);
    }
    pen.align = ALIGN_CENTRE;
    for (int point = 0; point < axes->points; point += (int)round_step(axes->points / 1.6)) {
        snprintf(label, sizeof label, "%d", point);
        draw_text(canvas, pen, vec_add(place(axes, point, axes->low), (Vec){0, 14}), point ? label : turn_label);
    }
}

static void draw_history(Play *play, const Ending *ending, const Axes *axes, int seat) {
    Canvas *canvas = play->ui->canvas;
    HmColour colour = looks_seat_colour(&play->looks, seat);
    int last = ending->points - 1, stride = 1 + last / MOST_SEGMENTS;
    Vec from = place(axes, 0, (double)ending->standing(ending->source, 0, seat));
    for (int point = 0; point < last;) {
        point = point + stride < last ? point + stride : last;
        Vec to = place(axes, point, (double)ending->standing(ending->source, point, seat));
        draw_line(canvas, from, to, seat == play_view(play)->viewer ? 3.5 : 2.5, colour);
        from = to;
    }
    draw_seat_dot(canvas, play->looks.vision, seat, from, 4.5, colour);
}

/* Each seat's are at other turns than the next seat's, so that lines which run together hide none. */
static void draw_history_symbols(Play *play, const Ending *ending, const Axes *axes, int seat) {
    int seats = play_view(play)->seats, rounds = seats > 6 ? 2 : 4;
    for (int round = 0; round < rounds; round++) {
        double along = (ending->points - 1) * (round * seats + seat) / (rounds * seats + 1.0);
        int point = (int)along;
        Vec from = place(axes, point, (double)ending->standing(ending->source, point, seat));
        Vec to = place(axes, point + 1, (double)ending->standing(ending->source, point + 1, seat));
        draw_seat_plate(play->ui->canvas, seat, vec_lerp(from, to, along - point), 7,
                        looks_seat_colour(&play->looks, seat));
    }
}

static void draw_ranking(Play *play, Box box) {
    Canvas *canvas = play->ui->canvas;
    const HmState *view = play_view(play);
    const int64_t *standings = play->facts.standings;
    double height = fmin(28, box.h / view->seats);
    for (int seat = 1; seat <= view->seats; seat++) {
        int rank = 0;
        for (int other = 1; other <= view->seats; other++)
            rank += standings[other] > standings[seat] || (standings[other] == standings[seat] && other < seat);
        Box row = {box.x, box.y + rank * height, box.w, height};
        bool won = (HmSeats)hm_scalar(view, HM_WINNERS) & hm_seat_bit(seat);
        Pen pen = {won ? FACE_BOLD : FACE_REGULAR, 14, THEME_INK, ALIGN_LEFT};
        char standing[24];
        snprintf(standing, sizeof standing, "%lld", (long long)standings[seat]);
        draw_seat_dot(canvas, play->looks.vision, seat, (Vec){cut_left(&row, 18).x + 5, box_centre(row).y}, 5,
                      looks_seat_colour(&play->looks, seat));
        cut_right(&row, draw_text_in(canvas, pen_aligned(pen, ALIGN_RIGHT), row, standing) + GAP);
        draw_text_in(canvas, pen, row, play->facts.names[seat]);
    }
}

static const char *verdict(const Play *play) {
    const HmState *view = play_view(play);
    HmSeats winners = (HmSeats)hm_scalar(view, HM_WINNERS);
    if (!hm_scalar(view, HM_OVER)) return "You are out";
    if (!winners || view->viewer == HM_PUBLIC || play->owner.is_shared) return "Game over";
    return winners & hm_seat_bit(view->viewer) ? "Victory" : "Defeat";
}

static void draw_buttons(Play *play, const Ending *ending, Box row) {
    Ui *ui = play->ui;
    double fit = fmin(1, (row.w - 3 * GAP) / 570);
    if (ending->again.run) ui_button(ui, cut_right(&row, 170 * fit), "Play again", BUTTON_MAIN, ending->again);
    ui_button(ui, cut_left(&row, 100 * fit), "Menu", BUTTON_PLAIN, play->owner.leave);
    cut_left(&row, GAP);
    ui_button(ui, cut_left(&row, 150 * fit), "See the board", BUTTON_PLAIN, ending->close);
    cut_left(&row, GAP);
    if (ending->watch.run) ui_button(ui, cut_left(&row, 150 * fit), "Watch replay", BUTTON_PLAIN, ending->watch);
}

static void draw_chart(Play *play, const Ending *ending, Box box) {
    const HmState *view = play_view(play);
    if (ending->points == 0) return;
    cut_left(&box, 36);
    Axes axes = choose_axes(ending, view->seats, box);
    draw_axes(play->ui->canvas, &axes, view->rules->looks.turn_label);
    for (int seat = view->seats; seat >= 1; seat--) draw_history(play, ending, &axes, seat);
    for (int seat = view->seats; seat >= 1 && play->looks.vision.symbols && ending->points > 1; seat--)
        draw_history_symbols(play, ending, &axes, seat);
}

static void draw_verdict(Play *play, Box *box, double gap) {
    Ui *ui = play->ui;
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, box->w < 280 ? 30 : 38, THEME_INK, ALIGN_LEFT}, cut_top(box, 48),
                 verdict(play));
    ui_paragraph(ui, box, (Pen){FACE_REGULAR, 17, THEME_INK_SOFT, ALIGN_LEFT},
                 hm_scalar(play_view(play), HM_OVER) ? hm_text_string(&play->facts.result)
                                                     : "The others have yet to settle it.");
    cut_top(box, gap);
    summary_draw_defeat(play, box, ui->is_compact || box->h > 380 ? MOST_KEY_EVENTS : box->h > 250);
    draw_text_in(ui->canvas, PEN_CAPTION, cut_top(box, 20), play_view(play)->rules->looks.standing_label);
}

static void draw_page(Play *play, const Ending *ending, Box page) {
    Ui *ui = play->ui;
    Box row = box_inset(cut_bottom(&page, 68), 0, 10);
    double width = (row.w + GAP) / (1 + !!ending->watch.run + !!ending->again.run) - GAP;
    ui_button(ui, cut_left(&row, width), "Menu", BUTTON_PLAIN, play->owner.leave);
    if (ending->again.run) ui_button(ui, cut_right(&row, width), "Play again", BUTTON_MAIN, ending->again);
    cut_left(&row, GAP);
    if (ending->watch.run) ui_button(ui, cut_left(&row, width), "Replay", BUTTON_PLAIN, ending->watch);

    Box box = ui_scroll_begin(ui, &play->ending_scroll, page), chart = box;
    if (ui->is_landscape) chart = cut_right(&box, box.w / 2);
    draw_verdict(play, &box, 12);
    draw_ranking(play, cut_top(&box, 28.0 * play_view(play)->seats));
    chart = ui->is_landscape ? (Box){chart.x + GAP, chart.y, chart.w - GAP, page.h}
                             : cut_top(&box, clamp(page.h - (box.y - chart.y), 180, 340));
    draw_chart(play, ending, (Box){chart.x, chart.y + 20, chart.w - GAP, chart.h - 48});
    ui_scroll_end(ui, &play->ending_scroll, box);
}

void end_screen_draw(Play *play, const Ending *ending) {
    Ui *ui = play->ui;
    Box window = ui->canvas->bounds;
    Box card = box_around(box_centre(window), fmin(820, window.w - 48), fmin(580, window.h - 48));
    bool is_low = card.h < 450;
    card = ui_dialog(ui, card, is_low ? (Vec){20, 12} : (Vec){36, 30}, "See the board", ending->close);
    if (ui->is_compact) {
        draw_page(play, ending, card);
        return;
    }
    draw_verdict(play, &card, is_low ? 4 : 20);
    draw_buttons(play, ending, cut_bottom(&card, 46));
    cut_bottom(&card, is_low ? 32 : 48);
    cut_top(&card, 14);
    draw_ranking(play, cut_right(&card, 160));
    cut_right(&card, 32);
    draw_chart(play, ending, card);
}
