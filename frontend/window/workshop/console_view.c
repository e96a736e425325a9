/* How the console looks: a dark dock along the foot of the window. */
#include <stdio.h>

#include "private/failures.h"
#include "window/workshop/parts.h"

#define CONSOLE_WELL 0x1E2936FFU
#define CONSOLE_INK 0xE4EAF2FFU
#define CONSOLE_GREEN 0x7FD6A8FFU
#define CONSOLE_RED 0xFF9488FFU

enum { INDENT = 18 };

static bool handle_pointer(void *target, const PointerEvent *event) {
    Workshop *workshop = target;
    if (event->kind == POINTER_PRESS) workshop->ui->focus = &workshop->console.input;
    if (event->kind == POINTER_WHEEL) console_scroll(&workshop->console, (int)lround(event->moved.y * 2));
    return event->kind == POINTER_WHEEL;
}

static Box cut_button(Ui *ui, Box *bar, const char *label) {
    cut_right(bar, 6);
    return cut_right(bar, ui_button_width(ui, label));
}

static void toggle_trials(void *log, int unused) {
    (void)unused;
    hm_script_log_hear_trials(log, !hm_script_log_hears_trials(log));
}

static void draw_failed_call_bar(Workshop *workshop, Box bar) {
    Ui *ui = workshop->ui;
    int level = workshop->console.level, depth = hm_failure_depth(hm_match_rules(workshop->owner.match));
    const char *back = ui->is_compact ? "Back" : "Back to the game";
    ui_button(ui, cut_button(ui, &bar, back), back, BUTTON_DARK, (Action){failed_call_go_to, workshop, 0});
    ui_hint(ui, "Run lines on the game as it stands again");
    ui_button(ui, cut_button(ui, &bar, "Inner"), "Inner", BUTTON_DARK,
              action_if(level > 1, (Action){failed_call_go_to, workshop, level - 1}));
    ui_hint(ui, "The function that this one called");
    ui_button(ui, cut_button(ui, &bar, "Caller"), "Caller", BUTTON_DARK,
              action_if(level < depth, (Action){failed_call_go_to, workshop, level + 1}));
    ui_hint(ui, "The function that called this one");
    char title[64];
    snprintf(title, sizeof title, "Failed call %d of %d", level, depth);
    cut_left(&bar, draw_text_in(ui->canvas, (Pen){FACE_BOLD, 14, CONSOLE_RED, ALIGN_LEFT}, bar, title) + 14);
    draw_text_in(ui->canvas, pen_coloured(PEN_NOTE, THEME_TABLE_INK), bar,
                 "Lines see its locals by name, and the game as it stood");
}

static void draw_bar(Workshop *workshop, Box bar) {
    Ui *ui = workshop->ui;
    ui_sign_button(ui, cut_right(&bar, bar.h), SIGN_CROSS, BUTTON_DARK, (Action){console_toggle, workshop, 0});
    ui_hint(ui, "Close (F2)");
    if (failed_call_is_shown(workshop)) {
        draw_failed_call_bar(workshop, bar);
        return;
    }
    reloading_restart_button(workshop, cut_button(ui, &bar, "Restart"), "Restart", BUTTON_DARK);
    reloading_redo_button(workshop, cut_button(ui, &bar, "Redo turn"), "Redo turn", BUTTON_DARK);
    ui_button(ui, cut_button(ui, &bar, "Reload"), "Reload", BUTTON_DARK, (Action){reloading_reload, workshop, true});
    ui_hint(ui, "Read the files on disk, as saving one does");
    HmScriptLog *log = workshop->owner.host->printed;
    if (!ui->is_compact) {
        ui_button(ui, cut_button(ui, &bar, "Print all"), "Print all",
                  hm_script_log_hears_trials(log) ? BUTTON_CHOSEN : BUTTON_DARK, (Action){toggle_trials, log, 0});
        ui_hint(ui, "Also show what scripts print while bots think\nThat can be thousands of lines for one move.");
    }
    if (hm_host_guards_secrets(workshop->owner.match)) {
        ui_button(ui, cut_button(ui, &bar, "Referee"), "Referee", workshop->sees_all ? BUTTON_CHOSEN : BUTTON_DARK,
                  (Action){workshop_see_all, workshop, 0});
        ui_hint(ui, "See everybody's secrets, and change the game");
    }
    cut_left(&bar, draw_text_in(ui->canvas, (Pen){FACE_BOLD, 14, CONSOLE_INK, ALIGN_LEFT}, bar, "Console") + 14);
    draw_text_in(ui->canvas, pen_coloured(PEN_NOTE, THEME_TABLE_INK), bar,
                 workshop_is_referee(workshop)
                     ? "Tab completes  ·  Up recalls  ·  changes are recorded in the game file"
                     : "Only reads your own view, unless you choose Referee");
}

static void draw_prompt(Canvas *canvas, Vec at, HmColour colour) {
    draw_line(canvas, (Vec){at.x + 2, at.y - 3.5}, (Vec){at.x + 6, at.y}, 1.6, colour);
    draw_line(canvas, (Vec){at.x + 2, at.y + 3.5}, (Vec){at.x + 6, at.y}, 1.6, colour);
}

/* From the last line upwards, until the box is full. */
static void draw_lines(Canvas *canvas, const Console *console, Box box) {
    static const HmColour inks[] = {[LINE_TYPED] = CONSOLE_INK,
                                    [LINE_ANSWER] = 0xF0D28AFF,
                                    [LINE_NOTE] = 0x93A3B8FF,
                                    [LINE_CHANGE] = CONSOLE_GREEN,
                                    [LINE_ERROR] = CONSOLE_RED};
    Pen pen = {FACE_MONO, 13, CONSOLE_INK, ALIGN_LEFT};
    cut_top(&box, fmod(box.h, text_line_height(pen)));
    Box clip = canvas_clip(canvas, box);
    cut_left(&box, INDENT);
    int64_t oldest = console->line_count > CONSOLE_LINES ? console->line_count - CONSOLE_LINES : 0;
    for (int64_t number = console->line_count - 1 - console->scrolled; number >= oldest && box.h > 0; number--) {
        LineStyle style = console->lines[number % CONSOLE_LINES].style;
        const char *text = hm_text_string(&console->lines[number % CONSOLE_LINES].text);
        pen.colour = inks[style];
        Box line = cut_bottom(&box, fmax(text_line_height(pen), paragraph_size(canvas, pen, box.w, text).y));
        draw_paragraph(canvas, pen, line, text);
        if (style == LINE_TYPED)
            draw_prompt(canvas, (Vec){line.x - INDENT, line.y + text_line_height(pen) / 2}, THEME_TABLE_INK);
    }
    canvas->clip = clip;
}

void console_draw(Workshop *workshop, Box box) {
    Ui *ui = workshop->ui;
    Console *console = &workshop->console;
    canvas_block(ui->canvas, box, CONSOLE_PAPER);
    ui_surface(ui, box, handle_pointer, workshop);
    box = box_inset(box, 14, 9);
    cut_left(&box, 2);
    draw_bar(workshop, cut_top(&box, 28));

    Box well = cut_bottom(&box, 32);
    draw_round_box(ui->canvas, well, CORNER, CONSOLE_WELL);
    if (ui->focus == &console->input) draw_round_frame(ui->canvas, well, CORNER, 1, colour_fade(CONSOLE_GREEN, 0.5));
    well = box_inset(well, 12, 0);
    draw_prompt(ui->canvas, (Vec){cut_left(&well, INDENT).x, box_centre(well).y}, CONSOLE_GREEN);
    ui_bare_text_input(ui, well, &console->input, (Pen){FACE_MONO, 13, CONSOLE_INK, ALIGN_LEFT}, "A line of Lua");
    draw_lines(ui->canvas, console, box_inset(box, 12, 6));
}
