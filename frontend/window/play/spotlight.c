/* Lines of the log that can be pointed at, and the hexes that they light. Pointing shows a line's arithmetic beside the
 * pointer. A click or a tap pins it: the arithmetic opens under it, and the board moves to its hexes. */
#include "draw/value_hex.h"
#include "hexmoot/utf8.h"
#include "window/play/events.h"
#include "window/play/parts.h"

enum { DOT_WIDTH = 16, LINE_GAP = 4, SMALLEST_DIMMED_HEX = 5, SIGHT_MARGIN = 3, LONGEST_LINE = 320 };

/* A subject below 0 is a kind of change. One above is an event's cursor, doubled, plus 1 for its line in the summary.
 */
static int subject_of_event(int cursor, bool is_in_summary) { return cursor * 2 + is_in_summary; }
static int subject_of_change(ChangeKind kind) { return -1 - (int)kind; }

static const HmEvent *event_of(const Play *play, int subject) {
    return subject > 0 ? event_before(play->controller.player, subject / 2) : NULL;
}

static const HmInts *hexes_of(Play *play, int subject) {
    HmInts *hexes = &play->spotlight.hexes;
    if (subject < 0) return &play->recap.changes[-1 - subject].hexes;
    hexes->count = 0;
    if (event_of(play, subject)) event_hexes(event_of(play, subject), play_view(play), hexes);
    return hexes;
}

void spotlight_free(Spotlight *spotlight) {
    hm_ints_free(&spotlight->hexes);
    hm_panels_free(&spotlight->rows);
    *spotlight = (Spotlight){0};
}

static void pin(void *target, int subject) {
    Play *play = target;
    Spotlight *spotlight = &play->spotlight;
    spotlight->pinned = spotlight->pinned == subject ? 0 : subject;
    spotlight->wants_camera = spotlight->wants_scroll = spotlight->pinned != 0;
    if (spotlight->pinned) drawer_lower(play, DRAWER_HALF);
}

/* Tab stops at few of them, and the arrows reach the rest. Says whether it is pointed at. */
static bool list_subject(Play *play, Box box, int subject, bool is_tab_stop) {
    Ui *ui = play->ui;
    Spotlight *spotlight = &play->spotlight;
    Action action = {pin, play, subject};
    ui_clickable(ui, box, action_if(is_tab_stop, action));
    if (!is_tab_stop) ui_backdrop(ui, box, action);
    bool is_pointed = ui_is_on_last(ui) && ui_can_hover(ui);
    if (is_pointed) spotlight->pointed = subject;
    spotlight->pin_is_drawn |= spotlight->pinned == subject;
    return is_pointed;
}

bool spotlight_list_change(Play *play, Box box, ChangeKind kind) {
    int subject = subject_of_change(kind);
    return list_subject(play, box, subject, false) || play->spotlight.pinned == subject;
}

static void describe_rows(Canvas *canvas, const HmPanels *rows) {
    if (!is_describing(canvas)) return;
    HmText text = {0};
    hm_panels_text(rows, &text);
    describe_help(canvas, hm_text_string(&text));
    hm_text_free(&text);
}

static void draw_pinned_rows(Play *play, Box *box, Box line) {
    Spotlight *spotlight = &play->spotlight;
    Box rows = {box->x + DOT_WIDTH, box->y, box->w - DOT_WIDTH, 0};
    rows_draw(&(RowArt){.canvas = play->ui->canvas, .looks = &play->looks}, &rows, &spotlight->rows);
    cut_top(box, rows.y - box->y + (spotlight->rows.count > 0 ? GAP : 0));

    Scroll *scroll = play->ui->keyboard.scroll;
    if (!spotlight->wants_scroll || !scroll || drawer_is_moving(play)) return;
    spotlight->wants_scroll = false;
    double hidden = box->y - scroll->frame.y - scroll->frame.h;
    if (hidden > 0) scroll->offset += round(fmin(hidden, line.y - scroll->frame.y));
    ui_redraw(play->ui);
}

static void draw_words(Play *play, Box line, int seat, const char *text) {
    Canvas *canvas = play->ui->canvas;
    HmColour colour = seat == HM_NOBODY ? THEME_RULE : looks_seat_colour(&play->looks, seat);
    draw_seat_dot(canvas, play->looks.vision, seat, (Vec){cut_left(&line, DOT_WIDTH).x + 4.5, line.y + 10}, 4.5,
                  colour);
    draw_paragraph(canvas, pen_coloured(PEN_NOTE, THEME_INK), line, text);
}

static double height_of(Play *play, const Box *box, const char *text) {
    return paragraph_size(play->ui->canvas, PEN_NOTE, box->w - DOT_WIDTH, text).y + LINE_GAP;
}

void log_draw_plain_line(Play *play, Box *box, int seat, const char *text) {
    draw_words(play, cut_top(box, height_of(play, box, text)), seat, text);
}

bool log_draw_event(Play *play, Box *box, int cursor, LogPlace place) {
    Spotlight *spotlight = &play->spotlight;
    int subject = subject_of_event(cursor, place == LOG_IN_SUMMARY);
    const HmEvent *event = event_of(play, subject);
    if (!event) return false;
    char text[LONGEST_LINE];
    hm_utf8_copy(text, sizeof text, event->text);
    if (hexes_of(play, subject)->count == 0 && event->row_count == 0) {
        log_draw_plain_line(play, box, event->seat, text);
        return false;
    }
    double height = height_of(play, box, text);
    Box line = cut_top(box, ui_target(play->ui, height));
    Box ground = {line.x - 6, line.y - 2, line.w + 12, line.h};
    bool is_pinned = spotlight->pinned == subject;
    bool is_pointed = list_subject(play, ground, subject, place != LOG_FURTHER);
    if (is_pinned || is_describing(play->ui->canvas)) event_rows(event, &spotlight->rows);
    describe_rows(play->ui->canvas, &spotlight->rows);
    if (is_pointed || is_pinned)
        draw_round_box(play->ui->canvas, ground, 6, colour_fade(THEME_SELECTED, is_pinned ? 0.38 : 0.2));
    if (is_pointed && !is_pinned) event_rows(event, &play->tip);
    draw_words(play, box_inset(line, 0, floor((line.h - height) / 2)), event->seat, text);
    if (is_pinned) draw_pinned_rows(play, box, line);
    return true;
}

/* The camera moves only if the main hex is out of sight, or within a few radii of the edge. */
static void bring_into_sight(Play *play, int subject) {
    const HmInts *hexes = hexes_of(play, subject);
    const HmEvent *event = event_of(play, subject);
    if (hexes->count == 0) return;
    HmHex hex = event && sorted_has(hexes, event->at) ? event->at : hexes->items[0];
    Box open = play->camera.frame;
    cut_bottom(&open, play->covered);
    Vec at = camera_hex_centre(&play->camera, play_view(play)->board, hex);
    double margin = fmin(SIGHT_MARGIN * play->camera.radius, fmin(open.w, open.h) / 3);
    if (box_holds(box_inset(open, margin, margin), at) || (!framing_is_zoomed(play) && play->covered == 0)) return;
    framing_pan(play, vec_sub(box_centre(open), at));
    ui_redraw(play->ui);
}

void spotlight_end_frame(Play *play) {
    Spotlight *spotlight = &play->spotlight;
    bool has_order_in_hand = play->plotter.stage != PLOT_IDLE || play->composer.stage != COMPOSE_IDLE;
    if (!spotlight->pin_is_drawn || has_order_in_hand || play->is_animating) spotlight->pinned = 0;
    int subject = play->is_animating ? 0 : spotlight->pointed ? spotlight->pointed : spotlight->pinned;
    if (subject != spotlight->shown) {
        spotlight->wants_camera |= play->ui->keyboard.is_steering;
        ui_redraw(play->ui);
    }
    if (spotlight->wants_camera && !drawer_is_moving(play)) {
        bring_into_sight(play, subject);
        spotlight->wants_camera = false;
    }
    spotlight->shown = subject;
    spotlight->pointed = 0;
    spotlight->pin_is_drawn = false;
}

const HmInts *spotlight_hexes(Play *play) { return hexes_of(play, play->spotlight.shown); }

static void draw_ways_in(const BoardArt *art, const HmEvent *event) {
    if (!hm_board_has(art_board(art), event->at)) return;
    for (int i = -1; i < event->row_count; i++) {
        HmHex from = i < 0 ? event->from : event->rows[i].at;
        if (hm_board_has(art_board(art), from)) art_draw_step(art, from, event->at, THEME_SELECTED);
    }
}

void spotlight_draw(Play *play, const BoardArt *art) {
    const HmInts *hexes = spotlight_hexes(play);
    if (hexes->count == 0) return;
    double radius = art->camera->radius;
    for (HexWalk walk = hex_walk(art->camera, art_board(art), 1); radius > SMALLEST_DIMMED_HEX && hex_walk_next(&walk);)
        if (!sorted_has(hexes, walk.hex))
            draw_hexagon(art->canvas, art_whole_hex(art, walk.hex), colour_fade(THEME_TABLE, 0.42));
    art_outline_region(art, hexes, fmax(2, radius * 0.08), THEME_SELECTED);
    const HmEvent *event = event_of(play, play->spotlight.shown);
    if (event) draw_ways_in(art, event);
}
