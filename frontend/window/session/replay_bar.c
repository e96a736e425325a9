/* A replay's timeline, which is a graph of the standings to drag along, and its buttons. */
#include <stdio.h>

#include "window/session/parts.h"

enum { MOST_SEGMENTS = 240, SIDE_PADDING = 16, BETWEEN = 4, LEAST_PLAY_ON = 60 };

typedef struct {
    Box plot;
    double turns;
    double low, high;
} Graph;

double replay_bar_height(const Ui *ui) { return !ui->is_compact ? 88 : ui->is_landscape ? 56 : 76; }

static Box plot_in(Box bar) { return box_inset(bar, SIDE_PADDING, 0); }
static double turns_in_all(const Replay *replay) { return fmax(replay->turns[replay->timeline.count - 1], 0.5); }

static int position_at(const Replay *replay, Box bar, double x) {
    Box plot = plot_in(bar);
    double turns = (x - plot.x) / plot.w * turns_in_all(replay);
    int nearest = 0;
    for (int i = 1; i < replay->timeline.count; i++)
        if (fabs(replay->turns[i] - turns) < fabs(replay->turns[nearest] - turns)) nearest = i;
    return nearest;
}

static bool handle(void *target, const PointerEvent *event) {
    Session *session = target;
    if (event->kind == POINTER_PRESS || event->kind == POINTER_DRAG)
        replay_seek(session, position_at(&session->replay, event->box, event->at.x));
    if (event->kind == POINTER_WHEEL && fabs(event->moved.y) >= 1) replay_step(session, event->moved.y > 0 ? -1 : 1);
    return true;
}

static Graph fit_graph(const Replay *replay, int seats, Box plot) {
    Graph graph = {plot, turns_in_all(replay), 0, 1};
    for (int point = 0; point < replay->timeline.points; point++) {
        for (int seat = 0; seat < seats; seat++) {
            graph.low = fmin(graph.low, (double)replay->timeline.standings[point][seat]);
            graph.high = fmax(graph.high, (double)replay->timeline.standings[point][seat]);
        }
    }
    return graph;
}

static double graph_x(const Graph *graph, double turns) {
    return graph->plot.x + graph->plot.w * fmin(1, turns / graph->turns);
}

static Vec graph_point(const Graph *graph, const HmTimeline *timeline, int point, int seat) {
    double share = (graph->high - (double)timeline->standings[point][seat - 1]) / (graph->high - graph->low);
    return (Vec){graph_x(graph, point), graph->plot.y + graph->plot.h * share};
}

static void draw_standings(Session *session, const Graph *graph, int seat) {
    const HmTimeline *timeline = &session->replay.timeline;
    const Looks *looks = &session->play.looks;
    Canvas *canvas = session->stage->ui->canvas;
    HmColour colour = looks_seat_colour(looks, seat);
    int last = timeline->points - 1, stride = 1 + last / MOST_SEGMENTS;
    for (int point = 0; point < last; point += stride)
        draw_line(canvas, graph_point(graph, timeline, point, seat),
                  graph_point(graph, timeline, point + stride < last ? point + stride : last, seat), 2, colour);
    if (looks->vision.symbols && last > 0)
        draw_seat_dot(canvas, looks->vision, seat,
                      graph_point(graph, timeline, last * seat / (looks->view->seats + 1), seat), 4, colour);
}

static void draw_turn_marks(Canvas *canvas, const Graph *graph, int first_turn) {
    int every = 1;
    while (graph->plot.w * every / graph->turns < 12) every *= 5;
    for (int turn = 0; turn <= graph->turns; turn++)
        if ((first_turn + turn) % every == 0)
            canvas_block(canvas, (Box){graph_x(graph, turn), graph->plot.y, 1, graph->plot.h},
                         colour_fade(THEME_RULE, 0.45));
}

static void tell_of_position(Session *session, int position) {
    const Replay *replay = &session->replay;
    const Play *play = &session->play;
    int point = replay->timeline.positions[position].turn;
    HmText text = {0};
    if (position == replay->timeline.count - 1)
        hm_text_add(&text, "The end");
    else
        hm_text_format(&text, "%s %d", play->looks.view->rules->looks.turn_label, replay->first_turn + point);
    for (int seat = 1; seat <= play->looks.view->seats && point < replay->timeline.points; seat++)
        hm_text_format(&text, "\n%s: %lld", play->facts.names[seat],
                       (long long)replay->timeline.standings[point][seat - 1]);
    ui_tooltip(play->ui, hm_text_string(&text));
    hm_text_free(&text);
}

static void draw_captions(Session *session, Box row) {
    const Play *play = &session->play;
    const char *status = play->facts.result.length > 0 ? hm_text_string(&play->facts.result) : replay_status(session);
    const char *label = play->looks.view->rules->looks.standing_label;
    cut_right(&row, draw_text_in(play->ui->canvas, pen_aligned(PEN_CAPTION, ALIGN_RIGHT), row, label) + GAP);
    draw_text_in(play->ui->canvas, (Pen){FACE_MEDIUM, 13, THEME_INK, ALIGN_LEFT}, row, status);
}

/* What is still to come is paler. */
static void draw_timeline(Session *session) {
    const Replay *replay = &session->replay;
    Ui *ui = session->stage->ui;
    Canvas *canvas = ui->canvas;
    Box bar = session->play.layout.message, plot = box_inset(plot_in(bar), 0, 4);
    HmColour ground = ui->is_compact ? THEME_PAPER : THEME_CARD;
    if (ui->is_compact)
        canvas_block(canvas, bar, ground);
    else
        ui_card(ui, bar, false);
    Touch touch = ui_surface(ui, bar, handle, session);
    ui_allow_double_click(ui);
    draw_captions(session, cut_top(&plot, 22));
    Box track = box_inset(cut_bottom(&plot, 12), 0, 4);

    Graph graph = fit_graph(replay, session->play.looks.view->seats, plot);
    draw_turn_marks(canvas, &graph, replay->first_turn);
    for (int seat = session->play.looks.view->seats; seat >= 1; seat--) draw_standings(session, &graph, seat);
    double x = graph_x(&graph, replay->turns[replay_place(session)]);
    canvas_block(canvas, (Box){x, plot.y - 2, plot.x + plot.w + 2 - x, plot.h + 4}, colour_fade(ground, 0.5));
    draw_round_box(canvas, track, 2, THEME_RULE);
    draw_round_box(canvas, (Box){track.x, track.y, x - track.x, track.h}, 2, THEME_ACCENT);
    if (touch == TOUCH_HOVER) {
        int position = position_at(replay, bar, ui->pointer.x);
        canvas_block(canvas, (Box){graph_x(&graph, replay->turns[position]), plot.y, 1, plot.h}, THEME_INK_FAINT);
        tell_of_position(session, position);
    }
    canvas_block(canvas, (Box){x - 1, plot.y, 2, track.y - plot.y}, THEME_ACCENT);
    draw_disc(canvas, (Vec){x, box_centre(track).y}, touch ? 7.5 : 6.5, THEME_ACCENT);
}

static void draw_triangle(Canvas *canvas, Vec centre, double direction, double size, HmColour ink) {
    Outline outline;
    outline_start(&outline);
    outline_add(&outline, vec_add(centre, (Vec){direction * size, 0}));
    outline_add(&outline, vec_add(centre, (Vec){-direction * size * 0.7, -size}));
    outline_add(&outline, vec_add(centre, (Vec){-direction * size * 0.7, size}));
    outline_close(&outline, CONTOUR_SOLID);
    canvas_fill(canvas, &outline, ink);
}

static void draw_play_button(Session *session, Box box) {
    Ui *ui = session->stage->ui;
    bool runs = session->replay.runs;
    HmColour ink = ui_blank_button(ui, box, BUTTON_MAIN, (Action){replay_toggle, session, 0});
    describe_name(ui->canvas, runs ? "Pause" : "Play");
    ui_hint(ui, ui->finger.is_in_use ? "" : runs ? "Pause (Space)" : "Play (Space)");
    for (int side = -1; runs && side <= 1; side += 2)
        draw_round_box(ui->canvas, box_around(vec_add(box_centre(box), (Vec){side * 4, 0}), 4, 14), 1, ink);
    if (!runs) draw_triangle(ui->canvas, box_centre(box), 1, 8, ink);
}

/* A step has one triangle and a bar, and a turn two triangles. */
static void draw_move_button(Session *session, Box box, Action action) {
    static const char *const names[2][2] = {{"Step back", "Step on"}, {"Back a turn", "On a turn"}};
    static const char *const hints[2][2] = {{"Step back (comma)", "Step on (full stop)"},
                                            {"Back a turn ([)", "On a turn (])"}};
    Ui *ui = session->stage->ui;
    bool is_turn = action.run == replay_skip_turn, is_on = action.value > 0;
    bool can = is_on ? !session->replay.is_over : replay_place(session) > 0;
    HmColour ink = ui_blank_button(ui, box, BUTTON_PLAIN, action_if(can, action));
    describe_name(ui->canvas, names[is_turn][is_on]);
    ui_allow_double_click(ui);
    ui_hint(ui, (ui->finger.is_in_use ? names : hints)[is_turn][is_on]);
    Vec ahead = {action.value * 4, 0};
    draw_triangle(ui->canvas, vec_sub(box_centre(box), ahead), action.value, 5, ink);
    if (is_turn)
        draw_triangle(ui->canvas, vec_add(box_centre(box), ahead), action.value, 5, ink);
    else
        canvas_block(ui->canvas, box_around(vec_add(box_centre(box), ahead), 2, 10), ink);
}

static void draw_transport(Session *session, Box row, int count) {
    double width = (row.w + BETWEEN) / count - BETWEEN;
    for (int place = -count / 2; place <= count / 2; place++) {
        Box box = cut_left(&row, width);
        cut_left(&row, BETWEEN);
        if (place == 0)
            draw_play_button(session, box);
        else
            draw_move_button(session, box,
                             (Action){place % 2 ? replay_step : replay_skip_turn, session, place > 0 ? 1 : -1});
    }
}

/* Where a finger has no room for five, the timeline stands in for the two that skip a turn. */
static void draw_buttons(Session *session) {
    Ui *ui = session->stage->ui;
    Box room = session->play.layout.end_button;
    int count = ui->is_compact && room.w < 5 * (FINGER_TARGET + BETWEEN) + LEAST_PLAY_ON ? 3 : 5;
    draw_transport(session,
                   ui->is_compact ? cut_left(&room, count * (FINGER_TARGET + BETWEEN) - BETWEEN) : cut_top(&room, 42),
                   count);
    (ui->is_compact ? cut_left : cut_top)(&room, ui->is_compact ? BETWEEN : 6);
    bool is_over = hm_scalar(hm_game_state(hm_match_game(session->match)), HM_OVER);
    ui_button(ui, room, room.w < 160 ? "Play on" : "Play on from here", BUTTON_PLAIN,
              action_if(!is_over, (Action){play_on_ask, session, true}));
    ui_hint(ui,
            is_over ? "The game is over here: go back to an earlier position" : "Start a new game from this position");
}

void replay_draw_bar(Session *session) {
    if (!session->play.looks.view) return;
    draw_timeline(session);
    draw_buttons(session);
}
