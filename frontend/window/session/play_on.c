/* Playing on from a replay's position: asks who takes which seat, and starts a saved game of its own. */
#include <stdio.h>

#include "user_files/saves.h"
#include "window/session/parts.h"

void play_on_ask(void *target, int asks) {
    Session *session = target;
    Replay *replay = &session->replay;
    replay_pause(session);
    animations_skip(session->play.animations);
    const HmState *state = hm_game_state(hm_match_game(session->match));
    replay->asks_for_seats = asks && !hm_scalar(state, HM_OVER);
    replay->humans = 0;
    for (int seat = 1; seat <= state->seats; seat++)
        if (hm_match_player(session->match, seat) == HM_HUMAN) replay->humans |= hm_seat_bit(seat);
    if (!replay->humans) replay->humans = hm_to_act(state) & -hm_to_act(state);
}

/* A bot that keeps its seat keeps its level. */
static bool fill_seats(HmMatch *match, HmSeats humans, HmError *error) {
    for (int seat = 1; seat <= hm_game_state(hm_match_game(match))->seats; seat++) {
        bool is_human = humans & hm_seat_bit(seat);
        if (is_human != (hm_match_player(match, seat) == HM_HUMAN) &&
            !hm_match_set_player(match, seat, is_human ? HM_HUMAN : HM_BOT_NORMAL, error))
            return false;
    }
    return true;
}

void play_on_start(void *target, int unused) {
    (void)unused;
    Session *session = target;
    const Stage *stage = session->stage;
    HmError error;
    HmMatch *match = hm_match_branch(session->match, &error);
    session->replay.asks_for_seats = false;
    if (!match || !fill_seats(match, session->replay.humans, &error)) {
        hm_match_free(match);
        notices_error(stage->notices, "That game cannot be started", &error);
        return;
    }
    stage_save_and_show(stage, match);
}

static void flip_seat(void *target, int seat) { ((Replay *)target)->humans ^= hm_seat_bit(seat); }

static void draw_seat(Session *session, Box row, int seat) {
    const Play *play = &session->play;
    Ui *ui = play->ui;
    bool is_human = session->replay.humans & hm_seat_bit(seat);
    ui_checkbox(ui, row, play->facts.names[seat], is_human, (Action){flip_seat, &session->replay, seat});
    draw_seat_dot(ui->canvas, play->looks.vision, seat, box_centre(cut_right(&row, 24)), 5,
                  looks_seat_colour(&play->looks, seat));
    draw_text_in(ui->canvas, pen_aligned(PEN_NOTE, ALIGN_RIGHT), row,
                 hm_is_out(play->looks.view, seat) ? "out"
                 : is_human                        ? "human"
                                                   : "bot");
}

void play_on_draw(Session *session) {
    Replay *replay = &session->replay;
    const HmState *view = session->play.looks.view;
    if (!replay->asks_for_seats || !view) return;
    Ui *ui = session->stage->ui;
    Box window = ui->canvas->bounds;
    Action cancel = {play_on_ask, session, false};
    double row = ui_target(ui, 32);
    Box card = box_around(box_centre(window), fmin(440, window.w - 32), fmin(212 + row * view->seats, window.h - 32));
    card = ui_dialog(ui, card, (Vec){28, 22}, "Cancel", cancel);
    Box heading = cut_top(&card, 36);
    draw_text_in(ui->canvas, PEN_TITLE, heading, "Play on from here");
    if (ui->is_compact) cut_bottom(&card, 10);
    Box foot = cut_bottom(&card, 46);
    cut_bottom(&card, GAP);

    Box box = ui_scroll_begin(ui, &replay->seats_scroll, card);
    ui_paragraph(
        ui, &box, pen_coloured(PEN_BODY, THEME_INK_SOFT),
        "This starts a new saved game, and leaves the one that you are watching as it is. Tick the seats that people "
        "will play.");
    cut_top(&box, GAP);
    for (int seat = 1; seat <= view->seats; seat++) draw_seat(session, cut_top(&box, row), seat);
    ui_scroll_end(ui, &replay->seats_scroll, box);
    ui_home_is_next(ui, UINT32_MAX);
    ui_button(ui, foot, "Start game", BUTTON_MAIN, (Action){play_on_start, session, 0});
    ui_dialog_cross(ui, box_inset(cut_right(&heading, 30), 0, 3), cancel);
}
