/* The buttons for many orders at once, and the summary of standing orders. */
#include <stdio.h>

#include "window/play/batch_parts.h"

enum { MANY_IDLE = 15 };

static void draw_tool(Play *play, Flow *flow, const char *label, bool is_on, Action action, const char *help) {
    ui_chip(play->ui, flow, label, is_on, action);
    ui_hint(play->ui, help);
}

static void write_summary(const HmStandingOrders *standing, HmText *text) {
    int counts[2] = {0};
    for (int i = 0; i < standing->count; i++)
        counts[standing->items[i].is_rally] += hm_standing_holds(&standing->items[i]);
    if (counts[0] > 0) hm_text_format(text, "%d on %s way", counts[0], counts[0] == 1 ? "its" : "their");
    if (counts[1] > 0)
        hm_text_format(text, "%s%d rally %s", counts[0] > 0 ? ", and " : "", counts[1],
                       counts[1] == 1 ? "point" : "points");
}

static void draw_standing(Play *play, Box *box) {
    HmText summary = {0};
    write_summary(selector_standing(&play->batches.selector), &summary);
    if (summary.length > 0) {
        bool is_free = !batches_are_busy(play);
        play_draw_caption(play, box, "Standing orders");
        ui_paragraph(play->ui, box, PEN_BODY, summary.chars);
        cut_top(box, 6);
        Flow flow = {.area = *box};
        if (play->batches.held > 0)
            draw_tool(play, &flow, "Move on", false, action_if(is_free, (Action){batches_move_on, play, HM_CALL_HELD}),
                      "Send those that you have held back on after all");
        draw_tool(play, &flow, "Cancel all", false, action_if(is_free, (Action){batches_stop_all, play, 0}),
                  "To cancel some, select them and pick Stop, or give them other orders");
        cut_top(box, flow_height(&flow) + SECTION_GAP);
    }
    hm_text_free(&summary);
}

static void draw_bot_link(Play *play, Box row, bool is_possible) {
    const char *label = play->batches.bot == BOT_RESTS ? "Let the bot do the rest" : "Stop the bot";
    Pen pen = {FACE_MEDIUM, 13, is_possible ? THEME_ACCENT : THEME_INK_FAINT, ALIGN_LEFT};
    row.w = fmin(row.w, text_width(play->ui->canvas, pen, label) + GAP);
    if (ui_clickable(play->ui, row, action_if(is_possible, (Action){batches_toggle_bot, play, 0})) && is_possible)
        pen.colour = THEME_INK;
    ui_hint(play->ui, "It gives the rest of your orders for this go, and leaves you to end it (B)");
    draw_text_in(play->ui->canvas, pen, row, label);
}

void batch_draw_tools(Play *play, Box *box) {
    Batches *batches = &play->batches;
    if (play->controller.seat == HM_PUBLIC || batches->holds_nothing || !phase_has_batches(play_view(play))) return;
    bool is_possible = selector_is_possible(&batches->selector) && !batches_are_busy(play);
    char next[32];
    snprintf(next, sizeof next, batches->idle.count > 0 ? "Next idle (%d)" : "Next idle", batches->idle.count);
    Flow flow = {.area = *box};
    draw_tool(play, &flow, "Select many", is_selecting(play),
              action_if(is_possible, (Action){batches_toggle_selecting, play, 0}),
              play->ui->finger.is_in_use ? "Select many hexes, and give them all one order"
                                         : "Select many hexes, and give them all one order (X)\n"
                                           "Dragging with the right button selects at any time");
    draw_tool(play, &flow, next, false,
              action_if(is_possible && batches->idle.count > 0, (Action){batches_next_idle, play, 0}),
              "Take up the next that could still be given an order (I)");
    ui_allow_double_click(play->ui);
    cut_top(box, flow_height(&flow));
    if (batches->idle.count >= MANY_IDLE && !batches->has_selected && !play->ui->is_compact) {
        cut_top(box, 4);
        ui_paragraph(play->ui, box, PEN_NOTE, "Save clicks: select many, and drag them to where they are to go.");
    }
    if (play->hint.wake) draw_bot_link(play, cut_top(box, ui_target(play->ui, 26)), is_possible);
    cut_top(box, play->hint.wake ? GAP : SECTION_GAP);
    draw_standing(play, box);
}

void batch_draw_move_on_button(Play *play) {
    char label[32];
    snprintf(label, sizeof label, "Move on (%d)", play->batches.selector.due);
    ui_button(play->ui, play->layout.end_button, label, BUTTON_ACCENT,
              action_if(!play->is_animating && !batches_are_busy(play), (Action){batches_move_on, play, HM_CALL_DUE}));
    ui_hint(play->ui, "Carry out your standing orders. You can then give more orders, or end your go");
}
