/* Resigning and draws. */
#include <stdio.h>
#include <string.h>

#include "window/play/parts.h"

#define BANNER_DEAD_SECONDS 0.7

enum { CARD_WIDTH = 420, PADDING = 24, BUTTON_HEIGHT = 44, BANNER_PADDING = 10, BANNER_BUTTON = 92 };

static HmSeats draw_offer(const Play *play) { return hm_player_draw_offer(play->controller.player); }
static bool has_agreed(const Play *play) { return draw_offer(play) & hm_seat_bit(play->controller.seat); }

bool leaving_is_possible(const Play *play) {
    HmError ignored;
    return !play->owner.is_by_post && hm_player_can_leave(play->controller.player, &ignored);
}

void leaving_show(void *target, int sheet) {
    Play *play = target;
    play->leaving.sheet = leaving_is_possible(play) ? sheet : LEAVING_CLOSED;
    ui_scene_changed(play->ui);
}

static void leave(void *target, int leaving) {
    Play *play = target;
    HmError error;
    leaving_show(play, LEAVING_CLOSED);
    if (leaving == HM_RESIGN) {
        plotter_abandon(&play->plotter);
        composer_abandon(&play->composer);
    }
    controller_check(&play->controller, hm_player_leave(play->controller.player, (HmLeaving)leaving, &error), &error);
}

/* What a banner or the result tells needs no toast. */
static bool is_news(const Play *play, const HmEvent *event) {
    if (strcmp(event->kind, "draw") == 0) return !draw_offer(play) || has_agreed(play);
    if (strcmp(event->kind, "resign") == 0) return event->seat != play->controller.seat;
    return strcmp(event->kind, "pause") == 0 || strcmp(event->kind, "dropped") == 0;
}

void leaving_update(Play *play) {
    const HmPlayer *player = play->controller.player;
    const HmState *view = controller_view(&play->controller);
    Leaving *leaving = &play->leaving;
    if (leaving->sheet && !leaving_is_possible(play)) leaving->sheet = LEAVING_CLOSED;
    if (!view || hm_scalar(view, HM_OVER) || leaving->heard > hm_player_log_end(player))
        leaving->heard = hm_player_log_end(player);
    for (const HmEvent *event; (event = hm_player_next_event(player, &leaving->heard));)
        if (is_news(play, event)) notices_toast(play->notices, event->text);
}

bool leaving_key(Play *play, int key) {
    if (!play->leaving.sheet && (key != 'q' || !leaving_is_possible(play))) return false;
    if (key == 'q' || key == KEY_ESCAPE) leaving_show(play, play->leaving.sheet ? LEAVING_CLOSED : LEAVING_CHOOSING);
    return true;
}

void leaving_draw_flag(Play *play, Box *header) {
    Ui *ui = play->ui;
    if (!leaving_is_possible(play)) return;
    cut_left(header, 6);
    Box box = cut_left(header, header->h);
    HmColour ink = ui_blank_button(ui, box, has_agreed(play) ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                   (Action){leaving_show, play, LEAVING_CHOOSING});
    describe_icon(ui->canvas, "Resign, or offer a draw");
    ui_hint(ui, ui->finger.is_in_use ? "Resign, or offer a draw" : "Resign, or offer a draw (Q)");
    static const Vec outline[] = {{-5, 8}, {-5, -7}, {7, -7}, {4, -3}, {7, 1}, {-5, 1}};
    Vec centre = {round(box_centre(box).x), round(box_centre(box).y)};
    for (int i = 1; i < HM_COUNT(outline); i++)
        draw_line(ui->canvas, vec_add(centre, outline[i - 1]), vec_add(centre, outline[i]), 1.8, ink);
}

static void describe_offer(const Play *play, HmText *text) {
    HmSeats agreed = draw_offer(play);
    for (HmSeats seats = agreed; seats; seats &= seats - 1) {
        HmSeats rest = seats & (seats - 1);
        hm_text_format(text, "%s%s", play->facts.names[__builtin_ctz(seats)],
                       !rest               ? ""
                       : rest & (rest - 1) ? ", "
                                           : " and ");
    }
    hm_text_add(text, agreed & (agreed - 1) ? " offer a draw" : " offers a draw");
}

/* They are dead at first: a click that was meant for the board must not end the game. */
static void draw_answers(Play *play, Box row) {
    Ui *ui = play->ui;
    double live_at = play->leaving.asked_at + BANNER_DEAD_SECONDS;
    bool is_live = ui->now >= live_at;
    if (!is_live) ui_redraw_at(ui, live_at);
    ui_button(ui, cut_left(&row, BANNER_BUTTON), "Accept", BUTTON_PLAIN,
              action_if(is_live, (Action){leave, play, HM_ACCEPT_DRAW}));
    ui_button(ui, cut_right(&row, BANNER_BUTTON), "Decline", BUTTON_PLAIN,
              action_if(is_live, (Action){leave, play, HM_DECLINE_DRAW}));
}

/* It covers little, since the player may well go on playing before they answer. */
void leaving_draw_offer(Play *play) {
    Ui *ui = play->ui;
    bool was_asked = play->leaving.is_asked;
    play->leaving.is_asked = draw_offer(play) && !has_agreed(play) && leaving_is_possible(play);
    if (!play->leaving.is_asked) return;
    if (!was_asked) play->leaving.asked_at = ui->now;
    HmText words = {0};
    describe_offer(play, &words);
    Box board = play->layout.board;
    double buttons = 2 * (BANNER_BUTTON + GAP), row = ui_target(ui, 34);
    double room = fmin(560, board.w - 2 * GAP) - buttons - 3 * BANNER_PADDING;
    Vec size = paragraph_size(ui->canvas, PEN_STRONG, room, hm_text_string(&words));
    Box card = {0, board.y + GAP, size.x + buttons + 3 * BANNER_PADDING, fmax(size.y, row) + 2 * GAP};
    card.x = round(box_centre(board).x - card.w / 2);
    describe_open(ui->canvas, ROLE_REGION, "Offer of a draw");
    ui_card(ui, card, true);
    card = box_inset(card, BANNER_PADDING, GAP);
    draw_paragraph(ui->canvas, PEN_STRONG, (Box){card.x + 4, box_centre(card).y - size.y / 2, room, 0},
                   hm_text_string(&words));
    draw_answers(play, box_inset(cut_right(&card, buttons - GAP), 0, (card.h - row) / 2));
    describe_close(ui->canvas);
    hm_text_free(&words);
}

static void draw_choice(Play *play, Box *box, const char *label, ButtonStyle style, Action action, const char *note) {
    cut_top(box, 12);
    ui_button(play->ui, cut_top(box, ui_target(play->ui, BUTTON_HEIGHT)), label, style, action);
    if (!note) return;
    cut_top(box, 6);
    ui_paragraph(play->ui, box, PEN_NOTE, note);
}

static void draw_choices(Play *play, Box *box) {
    static const char *const labels[HM_LEAVING_KINDS] = {NULL, "Offer a draw", "Accept the draw",
                                                         "Withdraw from the draw"};
    HmLeaving next = has_agreed(play) ? HM_DECLINE_DRAW : draw_offer(play) ? HM_ACCEPT_DRAW : HM_OFFER_DRAW;
    bool has_others = hm_seats_in_play(play_view(play)) != hm_seat_bit(play->controller.seat);
    ui_paragraph(play->ui, box, PEN_TITLE, "Resign, or offer a draw");
    draw_choice(play, box, labels[next], BUTTON_PLAIN, action_if(has_others, (Action){leave, play, (int)next}),
                "It is a draw once everybody still in play accepts. The offer stands until the end of the next turn.");
    draw_choice(play, box, "Resign…", BUTTON_PLAIN, (Action){leaving_show, play, LEAVING_CONFIRMING},
                "To stop for now, use Menu instead: the game is kept.");
}

static void draw_question(Play *play, Box *box) {
    char question[128];
    bool is_duel = __builtin_popcount(hm_seats_in_play(play_view(play))) <= 2;
    snprintf(question, sizeof question, "Resign as %s?", play->facts.names[play->controller.seat]);
    ui_paragraph(play->ui, box, PEN_TITLE, question);
    cut_top(box, GAP);
    ui_paragraph(play->ui, box, PEN_BODY,
                 is_duel ? "You give the game up. This cannot be taken back."
                         : "You are out for good, though you can stay and watch. This cannot be taken back.");
    draw_choice(play, box, "Yes, resign", BUTTON_PLAIN, (Action){leave, play, HM_RESIGN}, NULL);
}

static void draw_contents(Play *play, Box *box) {
    (play->leaving.sheet == LEAVING_CONFIRMING ? draw_question : draw_choices)(play, box);
    draw_choice(play, box, "Keep playing", BUTTON_MAIN, (Action){leaving_show, play, LEAVING_CLOSED}, NULL);
}

/* In a compact window it lies at the foot, where the thumb is. */
void leaving_draw_sheet(Play *play) {
    Ui *ui = play->ui;
    if (!play->leaving.sheet) return;
    Box window = ui->canvas->bounds;
    double width = fmin(ui->is_landscape ? 1.7 * CARD_WIDTH : CARD_WIDTH, window.w - 2 * GAP);
    double padding = ui->is_landscape ? PADDING / 2.0 : PADDING;
    Box measure = {0, 0, width - 2 * padding, 1e6}, clip = ui_begin_measuring(ui);
    draw_contents(play, &measure);
    ui_end_measuring(ui, clip);

    ui_veil(ui, (Action){leaving_show, play, LEAVING_CLOSED});
    Box card = box_around(box_centre(window), width, measure.y + 2 * padding);
    if (ui->is_compact) card.y = fmax(window.y, window.y + window.h - card.h - GAP);
    ui_card(ui, card, true);
    card = box_inset(card, padding, padding);
    draw_contents(play, &card);
}
