/* For a window that has this game and no menu: it asks a newcomer's name, and later stands in for the menu. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "window/online/parts.h"

enum { CARD_WIDTH = 420, MARGIN = 24, ROW = 48 };

static bool is_name_in_use(const HmState *view, const char *name) {
    for (int seat = 1; seat <= view->seats; seat++)
        if (strcmp(hm_person_name(view, seat), name) == 0) return true;
    return false;
}

static bool give_name(Online *online, const char *name, HmError *error) {
    HmState *view = online_view(online);
    int seat = online_replica(online)->seat;
    if (seat == HM_PUBLIC || strcmp(name, hm_person_name(view, seat)) == 0) return true;
    if (!hm_person_set_name(view, seat, name, error) || !hm_client_set_name(online->client, name, error)) return false;
    hm_utf8_copy(online->name, sizeof online->name, hm_person_name(view, seat));
    return true;
}

static void finish(void *target, int unused) {
    (void)unused;
    Online *online = target;
    HmError error;
    if (!give_name(online, online->name_input.text, &error)) {
        notices_report(online->stage->notices, &error);
        return;
    }
    online->sheet = SHEET_NONE;
    online->stage->ui->focus = NULL;
    online_remember(online);
}

void guest_sheet_show(void *target, int sheet) {
    Online *online = target;
    int seat = online_replica(online)->seat;
    online->sheet = (OnlineSheet)sheet;
    online->name_input.submit = (Action){finish, online, 0};
    text_input_set(&online->name_input, seat == HM_PUBLIC ? "" : hm_person_name(online_view(online), seat));
    if (sheet == SHEET_WELCOME) online->stage->ui->focus = &online->name_input;
}

/* The name from an earlier game will do, unless two people share the device. */
void guest_sheet_greet(Online *online) {
    const HmState *view = online_view(online);
    int seat = online_replica(online)->seat;
    if (seat == HM_PUBLIC || hm_person_name(view, seat)[0] || online->left_at_turn || hm_scalar(view, HM_OVER)) return;
    HmJoined joined;
    hm_joined_read(&joined);
    if (!joined.name[0] || is_name_in_use(view, joined.name) || !give_name(online, joined.name, &(HmError){0}))
        guest_sheet_show(online, SHEET_WELCOME);
}

static void draw_contents(Online *online, Box *box) {
    Ui *ui = online->stage->ui;
    int seat = online_replica(online)->seat;
    bool is_welcome = online->sheet == SHEET_WELCOME;
    Pen pen = {FACE_REGULAR, 16, THEME_INK_SOFT, ALIGN_LEFT};
    char words[256];
    snprintf(words, sizeof words, "%s%.100s", is_welcome ? "Welcome to " : "", online_view(online)->rules->name);
    ui_paragraph(ui, box, (Pen){FACE_BOLD, 24, THEME_INK, ALIGN_LEFT}, words);
    cut_top(box, GAP);
    if (seat != HM_PUBLIC) {
        ui_paragraph(ui, box, pen, "What should the others call you?");
        cut_top(box, GAP);
        ui_text_input(ui, cut_top(box, ROW), &online->name_input, "Your name");
        cut_top(box, 2 * GAP);
    }
    ui_button(ui, cut_top(box, ROW), is_welcome ? "Play" : "Back to the game", BUTTON_MAIN, online->name_input.submit);
    cut_top(box, 2 * GAP);
    ui_paragraph(ui, box, PEN_NOTE,
                 seat == HM_PUBLIC ? "You are watching. Close this page whenever you like."
                                   : "Close this page whenever you like, and open the link again to come back. Keep "
                                     "it to yourself: whoever has it can play for you.");
}

/* It is near the top, clear of a phone's keyboard. */
void guest_sheet_draw(Online *online) {
    Ui *ui = online->stage->ui;
    Box window = ui->canvas->bounds;
    double width = fmin(CARD_WIDTH, window.w - MARGIN);
    Box measure = {0, 0, width - 2 * MARGIN, 1e6}, clip = ui_begin_measuring(ui);
    draw_contents(online, &measure);
    ui_end_measuring(ui, clip);

    ui_veil(ui, action_if(online->sheet != SHEET_WELCOME, online->name_input.submit));
    Box card = box_around(box_centre(window), width, measure.y + 2 * MARGIN);
    card.y = window.y + fmax(0, window.h - card.h) / 5;
    ui_card(ui, card, true);
    card = box_inset(card, MARGIN, MARGIN);
    draw_contents(online, &card);
    notices_draw(online->stage->notices, ui, window);
}
