/* What a session adds to the play screen: the curtain between humans, a replay's timeline, and the end screen. */
#include <stdio.h>

#include "private/match_origin.h"
#include "window/play/end_screen.h"
#include "window/session/parts.h"

static void lift_curtain(void *target, int value) {
    (void)value;
    ((Session *)target)->curtain_is_down = false;
}

static void draw_curtain(Session *session) {
    Ui *ui = session->stage->ui;
    Canvas *canvas = ui->canvas;
    int seat = session->play.controller.seat;
    HmState *view = controller_view(&session->play.controller);
    HmText name = {0};
    HmError error;
    if (view) hm_look_seat_name(view, seat, &name, &error);
    HmColour colours[HM_MAX_SEATS + 1];
    seat_colours_choose(hm_match_rules(session->match), view ? view->seats : seat, seat, ui->preferences.vision,
                        colours);
    HmColour colour = colours[seat];
    char number[8];
    snprintf(number, sizeof number, "%d", seat);

    canvas_block(canvas, canvas->bounds, THEME_TABLE);
    Box column =
        box_around(box_centre(canvas->bounds), fmin(600, canvas->bounds.w - 32), fmin(340, canvas->bounds.h - 8));
    Vec badge = box_centre(cut_top(&column, 130));
    draw_hexagon(canvas, (Hexagon){.centre = badge, .radius = 60}, colour);
    draw_text(canvas, (Pen){FACE_BOLD, 46, colour_ink(colour), ALIGN_CENTRE}, badge, number);
    if (ui->preferences.vision.symbols)
        draw_seat_symbol(canvas, seat, vec_add(badge, (Vec){0, 36}), 8, colour_ink(colour));
    draw_text_in(canvas, (Pen){FACE_BOLD, 34, THEME_WHITE, ALIGN_CENTRE}, cut_top(&column, 70), hm_text_string(&name));
    ui_paragraph(ui, &column, (Pen){FACE_REGULAR, 17, THEME_TABLE_INK, ALIGN_CENTRE},
                 "It is your go. Everybody else, look away.");
    ui_home_is_next(ui, UINT32_MAX);
    ui_button(ui, box_around(box_centre(column), 220, 48), "I am ready", BUTTON_PLAIN,
              (Action){lift_curtain, session, 0});
    ui_button(ui, (Box){14, 11, 72, ui_target(ui, 34)}, "Menu", BUTTON_DARK, session->play.owner.leave);
    notices_draw(session->stage->notices, ui, canvas->bounds);
    hm_text_free(&name);
}

static void watch_from_start(void *target, int value) {
    (void)value;
    const Session *session = target;
    stage_open(session->stage, hm_match_origin(session->match), true);
}

static void toggle_ending(void *target, int value) {
    (void)value;
    Session *session = target;
    session->hides_ending = !session->hides_ending;
}

static void play_again(void *target, int value) {
    (void)value;
    const Session *session = target;
    HmSetup setup = *hm_match_setup(session->match);
    HmPlayerKind players[HM_MAX_SEATS];
    setup.players = session->play.looks.view->seats;
    for (int seat = 1; seat <= setup.players; seat++) players[seat - 1] = hm_match_player(session->match, seat);
    stage_start(session->stage, hm_match_rules(session->match)->packages, setup, players);
}

/* A replay that has jumped keeps no standings of its own. */
static int64_t standing_at(void *source, int point, int seat) {
    const Session *session = source;
    return session->is_replay ? session->replay.timeline.standings[point][seat - 1]
                              : hm_match_standing(session->match, point, seat);
}

static bool is_over(const Session *session) {
    const Play *play = &session->play;
    if (session->challenge.run) return false; /* that has an ending of its own */
    return play->looks.view && !play->is_animating && !play_is_busy(play) &&
           (hm_scalar(play->looks.view, HM_OVER) || session_rests_on_defeat(session));
}

static void watch_on(void *target, int unused) {
    (void)unused;
    Session *session = target;
    session->watches_on = true;
    session->hides_ending = false;
}

static void draw_ending(Session *session) {
    Action toggle = {toggle_ending, session, 0};
    if (session_rests_on_defeat(session))
        ui_button(session->stage->ui, session->play.layout.end_button, "Watch the rest", BUTTON_MAIN,
                  (Action){watch_on, session, 0});
    else if (!session->is_replay)
        ui_button(session->stage->ui, session->play.layout.end_button, "Results", BUTTON_MAIN, toggle);
    Ending ending = {.points = session->is_replay ? session->replay.timeline.points
                                                  : hm_match_standing_points(session->match),
                     .standing = standing_at,
                     .source = session,
                     .close = toggle,
                     .again = action_if(!session->is_replay, (Action){play_again, session, 0}),
                     .watch = action_if(hm_match_origin(session->match), (Action){watch_from_start, session, 0})};
    if (!session->hides_ending) end_screen_draw(&session->play, &ending);
}

static void draw_play(void *target, int unused) {
    (void)unused;
    Session *session = target;
    session->play.owner.replaces_end_button = session->is_replay || is_over(session);
    session->play.owner.message = session->is_replay ? replay_status(session) : NULL;
    session->play.owner.bar_height = session->is_replay ? replay_bar_height(session->stage->ui) : 0;
    if (session->challenge.run) challenge_lay_out(&session->challenge);
    play_draw(&session->play);
    if (session->challenge.run) challenge_draw(&session->challenge);
    workshop_draw_tools(session->workshop);
    if (session->is_replay) replay_draw_bar(session);
    if (is_over(session)) draw_ending(session);
    play_on_draw(session);
    play_draw_overlays(&session->play);
}

void session_draw(Session *session) {
    if (session->curtain_is_down)
        draw_curtain(session);
    else
        workshop_draw(session->workshop, (Action){draw_play, session, 0});
}

void session_key(Session *session, int key) {
    if (!session->curtain_is_down && workshop_key(session->workshop, key)) return;
    if (session->challenge.run && challenge_key(&session->challenge, key)) return;
    bool is_covered = session->play.shows_guide;
    if (session->curtain_is_down) {
        if (key == KEY_ENTER || key == ' ') lift_curtain(session, 0);
    } else if (session->replay.asks_for_seats) {
        if (key == KEY_ESCAPE) play_on_ask(session, false);
        if (key == KEY_ENTER) play_on_start(session, 0);
    } else if (!is_covered && is_over(session) && !session->hides_ending && key == KEY_ESCAPE) {
        session->hides_ending = true;
    } else if (is_covered || !session->is_replay || !replay_key(session, key)) {
        play_key(&session->play, key);
    }
}
