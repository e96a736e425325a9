/* The bars above and below the board: the header, the message, the button that ends the phase, and the seats' tabs. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include <stdio.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/strings.h"
#include "window/ui/touch_words.h"

static void toggle_plotting(void *target, int value) {
    (void)value;
    Play *play = target;
    plotter_finish(&play->plotter);
    play->ui->preferences.plots_by_clicks = !play->ui->preferences.plots_by_clicks;
}

void play_draw_plotting_switch(Play *play, Box box) {
    ui_checkbox(play->ui, box, ui_speaks_of_touch(play->ui) ? "Tap to plot" : "Click to plot",
                play->ui->preferences.plots_by_clicks, (Action){toggle_plotting, play, 0});
    ui_hint(play->ui, "On: click a hex, then click each step twice. Off: drag from a hex.");
}

static void draw_header(Play *play) {
    Ui *ui = play->ui;
    const HmState *view = play_view(play);
    Box header = play->layout.header;
    bool is_narrow = header.w < 380; /* so the name goes, and the checkbox is left to the preferences */
    if (is_narrow) header.w += play->layout.checkbox.w;
    ui_button(ui, cut_left(&header, 72), "Menu", BUTTON_PLAIN, play->owner.leave);
    ui_hint(ui, "The game is saved after every step");
    leaving_draw_flag(play, &header);
    cut_left(&header, 16);
    if (!is_narrow) cut_left(&header, draw_text_in(ui->canvas, PEN_TITLE, header, view->rules->name) + 16);

    char where[160];
    bool names_phase = view->rules->phase_count > 1 && !hm_scalar(view, HM_OVER);
    snprintf(where, sizeof where, "%s %d%s%s", view->rules->looks.turn_label, hm_scalar(view, HM_TURN),
             names_phase ? "  ·  " : "", names_phase ? hm_current_phase(view)->label : "");
    Box lowered = {header.x, header.y + 2, header.w - (is_narrow && play->sheets.offered.count ? 86 : 0), header.h};
    cut_left(&header,
             draw_text_in(ui->canvas, (Pen){FACE_MEDIUM, 15, THEME_INK_SOFT, ALIGN_LEFT}, lowered, where) + 10);

    if (plotted_kinds(view->rules) && play->controller.seat != HM_PUBLIC && !is_narrow) {
        play_draw_plotting_switch(play, play->layout.checkbox);
        cut_right(&header, 16);
    } else if (!is_narrow) {
        header.w += play->layout.checkbox.w;
    }
    sheets_draw_buttons(play, header);
}

void play_draw_undo_and_hint(Play *play, Box undo, Box hint) {
    Ui *ui = play->ui;
    bool has_order_in_hand = play->plotter.stage != PLOT_IDLE || play->composer.stage != COMPOSE_IDLE;
    ui_button(ui, undo, "Undo", BUTTON_PLAIN,
              action_if(!play->is_animating && (play->facts.can_undo || play->batches.can_undo || has_order_in_hand),
                        (Action){play_undo, play, 0}));
    ui_allow_double_click(ui);
    ui_hint(ui, ui->finger.is_in_use ? "Take back your last order" : "Take back your last order (Z)");
    if (play->owner.task_card.height && !play->hint.wake) {
        ui_button(ui, hint, "Hint", BUTTON_PLAIN, play->owner.task_card.hint);
        ui_hint(ui, "In a challenge's first turn, the first order of a solution");
        return;
    }
    ui_button(ui, hint, "Hint", play->hint.stage == HINT_NONE ? BUTTON_PLAIN : BUTTON_CHOSEN,
              action_if(hint_is_possible(play), (Action){hint_toggle, play, 0}));
    ui_hint(ui,
            ui->finger.is_in_use ? "What the bot would do in your place" : "What the bot would do in your place (H)");
}

static void draw_tools(Play *play) {
    Ui *ui = play->ui;
    Box tools = play->layout.tools;
    Box preferences = cut_right(&tools, tools.h);
    cut_right(&tools, GAP);
    double third = (tools.w - 2 * GAP) / 3;
    Box undo = cut_left(&tools, third), rules = cut_right(&tools, third);
    play_draw_undo_and_hint(play, undo, box_inset(tools, GAP, 0));
    ui_button(ui, rules, "Rules", BUTTON_PLAIN, (Action){play_toggle_guide, play, 0});
    ui_hint(ui, "How to play (F1)");
    ui_sign_button(ui, preferences, SIGN_SLIDERS, BUTTON_PLAIN, ui->show_preferences);
    ui_hint(ui, "Preferences (F10) and keys (K)");
}

/* Whether the prompt names the button that ends the phase, by the first word on it: "end the turn" for End Turn. */
static bool prompts_to_end(const Play *play) {
    const char *label = hm_current_phase(play_view(play))->end_label, *rest = hm_text_string(&play->facts.prompt),
               *word;
    size_t wanted = strcspn(label, " ");
    for (size_t length; (length = hm_next_word(&rest, &word));)
        if (length == wanted && hm_ncasecmp(word, label, length) == 0) return true;
    return false;
}

static bool is_out(const Play *play) {
    const HmState *view = play_view(play);
    return view->viewer > HM_PUBLIC && !play->owner.is_shared && !hm_scalar(view, HM_OVER) &&
           hm_is_out(view, view->viewer);
}

const char *play_message(const Play *play) {
    if (play->animations->is_repeat) return "Watching again";
    if (is_out(play)) return "You are out of the game, but you can stay and watch";
    if (play->is_animating && play->playback.busy[0]) return play->playback.busy;
    if (play->facts.result.length > 0) return hm_text_string(&play->facts.result);
    if (warnings_are_shown(play)) return hm_text_string(&play->warnings.message);
    if (play->owner.is_by_post && prompts_to_end(play))
        return "Give your orders, then copy them and send them to the referee";
    return play->owner.message ? play->owner.message : hm_text_string(&play->facts.prompt);
}

void play_draw_speed_button(Play *play, Box box) {
    Ui *ui = play->ui;
    ui_button(ui, box, speed_labels[ui->preferences.speed - SLOWEST], BUTTON_QUIET,
              (Action){preferences_cycle_speed, &ui->preferences, 0});
    ui_allow_double_click(ui);
    ui_hint(ui, ui->finger.is_in_use ? "The speed of animations" : "The speed of animations (W)");
}

static void draw_message(Play *play) {
    Ui *ui = play->ui;
    Box bar = play->layout.message;
    ui_card(ui, bar, false);
    if (warnings_are_shown(play)) {
        draw_round_box(ui->canvas, bar, CARD_CORNER, WARNING_PAPER);
        draw_round_frame(ui->canvas, bar, CARD_CORNER, 2, WARNING_COLOUR);
    }
    if (play->is_animating) {
        Box button = box_inset(bar, 8, 8);
        ui_button(ui, cut_right(&button, 64), "Skip", BUTTON_QUIET, (Action){play_skip, play, 0});
        play_draw_speed_button(play, cut_left(&button, 64));
    }
    bar = box_inset(bar, play->is_animating ? 76 : 16, 0);
    Pen pen = {FACE_MEDIUM, 17, THEME_INK, ALIGN_CENTRE};
    if (text_width(ui->canvas, pen, play_message(play)) <= bar.w) {
        draw_text_in(ui->canvas, pen, bar, play_message(play));
        return;
    }
    pen.size = 14;
    Box clip = canvas_clip(ui->canvas, box_inset(bar, 0, 4));
    cut_top(&bar, fmax(4, (bar.h - paragraph_size(ui->canvas, pen, bar.w, play_message(play)).y) / 2));
    draw_paragraph(ui->canvas, pen, bar, play_message(play));
    ui->canvas->clip = clip;
}

void play_draw_end_button(Play *play) {
    if (play->owner.is_by_post) {
        ui_button(play->ui, play->layout.end_button, "Copy my orders", BUTTON_MAIN,
                  (Action){play_copy_orders, play, 0});
        ui_hint(play->ui, "Nothing here reaches the game: send your orders to the referee");
        return;
    }
    if (batches_are_due(play)) {
        batch_draw_move_on_button(play);
        return;
    }
    const HmState *view = play_view(play);
    bool is_partner = play->facts.can_end && hm_is_partner(view, play->controller.seat);
    const char *label = is_partner ? "Finish my part" : hm_current_phase(view)->end_label;
    ui_button(play->ui, play->layout.end_button, warnings_are_shown(play) && play->facts.can_end ? "End anyway" : label,
              BUTTON_MAIN, action_if(play_can_end(play), (Action){play_end_phase, play, 0}));
    if (!play->is_animating && !answer_card_is_shown(play))
        ui_hint(play->ui,
                play->facts.can_end ? play->ui->finger.is_in_use ? "" : "Enter" : play->facts.why_not_end.message);
}

void play_draw_seat(Play *play, Box tab, int seat) {
    Ui *ui = play->ui;
    const HmState *view = play_view(play);
    const char *caption = play->owner.captions[seat];
    bool out = hm_is_out(view, seat), waited_for = !play->is_animating && (hm_to_act(view) & hm_seat_bit(seat));
    HmColour colour = out ? THEME_WELL : looks_seat_colour(&play->looks, seat);
    HmColour ink = out ? THEME_INK_FAINT : colour_ink(colour);

    char standing[24], hint[256];
    snprintf(standing, sizeof standing, "%lld", (long long)play->facts.standings[seat]);
    snprintf(hint, sizeof hint, "%s\n%s: %s%s", play->facts.names[seat], view->rules->looks.standing_label, standing,
             waited_for ? "\nStill to play" : "");
    Action pick = {play->owner.pick_seat.run, play->owner.pick_seat.target, seat};
    ui_clickable(ui, tab, action_if(play->owner.pickable & hm_seat_bit(seat), pick));
    ui_hint(ui, hint);

    if (seat != view->viewer && !ui->is_compact) cut_top(&tab, 6);
    draw_round_box(ui->canvas, (Box){tab.x, tab.y, tab.w, tab.h + (ui->is_compact ? 0 : 20)}, 10, colour);
    tab = box_inset(tab, tab.w > 110 ? 12 : 5, 0);
    if (play->looks.vision.symbols) {
        bool is_narrow = tab.w < 50;
        draw_seat_symbol(ui->canvas, seat, box_centre(is_narrow ? cut_top(&tab, 16) : cut_left(&tab, 14)),
                         is_narrow ? 4 : 6, ink);
        cut_left(&tab, is_narrow ? 0 : 6);
    }
    Pen number = {FACE_BOLD, out || tab.w < 36 ? 14 : 20, ink, tab.w > 70 ? ALIGN_RIGHT : ALIGN_CENTRE};
    cut_right(&tab, draw_text_in(ui->canvas, number, tab, out ? "out" : standing) + 8);
    if (number.align == ALIGN_CENTRE) return;
    if (waited_for && tab.w > 90) draw_disc(ui->canvas, box_centre(cut_right(&tab, 12)), 3, colour_fade(ink, 0.8));
    cut_left(&tab, draw_text_in(ui->canvas, pen_coloured(PEN_STRONG, ink), tab, play->facts.names[seat]) + 7);
    Pen small = {FACE_REGULAR, 12, colour_fade(ink, 0.85), ALIGN_LEFT};
    if (caption && text_width(ui->canvas, small, caption) <= tab.w) draw_text_in(ui->canvas, small, tab, caption);
}

static void draw_tabs(Play *play) {
    const HmState *view = play_view(play);
    Box row = play->layout.tabs;
    if (view->seats <= 8) {
        Box label = cut_left(
            &row, fmin(120, text_width(play->ui->canvas, PEN_CAPTION, view->rules->looks.standing_label)) + 20);
        draw_text_in(play->ui->canvas, PEN_CAPTION, (Box){label.x + 4, label.y + 6, label.w - 8, label.h - 6},
                     view->rules->looks.standing_label);
    }
    double width = fmin(250, (row.w + 6) / view->seats);
    for (int seat = 1; seat <= view->seats; seat++) {
        Box tab = cut_left(&row, width);
        cut_right(&tab, 6);
        play_draw_seat(play, tab, seat);
    }
}

void play_draw_bars(Play *play) {
    draw_header(play);
    draw_tools(play);
    if (play->owner.bar_height == 0) draw_message(play);
    if (!play->owner.replaces_end_button) play_draw_end_button(play);
    draw_tabs(play);
}
