/* Edit mode: a screen of its own, which shows a sketch of the game. Leaving it makes the changes one step. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/folder.h"
#include "platform/path.h"
#include "window/workshop/parts.h"

enum { LOOKS_PER_FRAME = 12000 };

bool editor_follow(Workshop *workshop) {
    Editor *editor = &workshop->editor;
    HmState *before = editor->sketch.state;
    HmError error;
    if (!hm_sketch_follow(&editor->sketch, workshop->owner.match, &error)) {
        notices_report(workshop->notices, &error);
        return false;
    }
    if (editor->sketch.state != before) looks_free(&editor->looks);
    return true;
}

static void close_editor(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    workshop->editor.is_open = workshop->sheet.has_open_row = false;
    hm_sketch_free(&workshop->editor.sketch);
    looks_free(&workshop->editor.looks);
}

void editor_toggle(void *target, int unused) {
    Workshop *workshop = target;
    Editor *editor = &workshop->editor;
    if (editor->is_open) {
        bool has_changes = editor->sketch.marks.count > 0;
        if (!has_changes || (editor_follow(workshop) && workshop_commit(workshop, editor->sketch.changes)))
            close_editor(workshop, unused);
        return;
    }
    animations_skip(workshop->owner.play->animations);
    editor->is_open = true;
    workshop->sheet.has_open_row = false;
    workshop->reloading.title = NULL;
    workshop->ui->focus = NULL;
}

static void undo(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    if (editor_follow(workshop)) hm_sketch_undo(&workshop->editor.sketch);
    workshop->sheet.has_open_row = false;
}

static void tell_of_saving(Workshop *workshop, const char *path) {
    char full[PATH_MAX];
    HmText news = {0};
    hm_text_format(&news, "Saved. To start from it: hexmoot play %s --position %s",
                   hm_match_rules(workshop->owner.match)->id, hm_fs_real_path(path, full) ? full : path);
    notices_toast(workshop->notices, hm_text_string(&news));
    hm_text_free(&news);
}

/* A file that is there already is replaced only at the second attempt. */
static void save_position(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    Editor *editor = &workshop->editor;
    const char *typed = editor->path.text, *home = hm_fs_home();
    if (!typed[0] || !editor_follow(workshop)) return;
    HmText path = {0};
    HmError error;
    bool is_at_home = home && strncmp(typed, "~/", 2) == 0;
    hm_text_format(&path, "%s%s", is_at_home ? home : "", typed + is_at_home);
    bool replaces = strcmp(typed, hm_text_string(&editor->replaceable)) == 0;
    hm_text_clear(&editor->replaceable);
    hm_text_add(&editor->replaceable, typed);
    bool ok = replaces || !hm_fs_exists(hm_text_string(&path)) ||
              hm_refuse(&error, "there is a file %s already: save again to replace it", typed);
    if (ok && hm_position_save(editor->sketch.state, hm_text_string(&path), replaces, &error))
        tell_of_saving(workshop, hm_text_string(&path));
    else
        notices_report(workshop->notices, &error);
    workshop->ui->focus = NULL;
    hm_text_free(&path);
}

void editor_start(Workshop *workshop) {
    Editor *editor = &workshop->editor;
    char name[128];
    snprintf(name, sizeof name, "%s-position.json", hm_match_rules(workshop->owner.match)->id);
    text_input_set(&editor->path, name);
    editor->path.submit = (Action){save_position, workshop, 0};
    editor->brush.seat = 1;
    editor->brush.held = HM_NO_HEX;
}

void editor_free(Editor *editor) {
    hm_sketch_free(&editor->sketch);
    looks_free(&editor->looks);
    hm_text_free(&editor->brush.field);
    hm_text_free(&editor->replaceable);
}

static void draw_header(Workshop *workshop, const PlayLayout *layout) {
    Ui *ui = workshop->ui;
    int changes = workshop->editor.sketch.marks.count;
    Box header = layout->header, tools = layout->tools;
    Box badge = box_inset(cut_left(&header, 96), 0, 3);
    draw_round_box(ui->canvas, badge, badge.h / 2, THEME_SELECTED);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 14, THEME_INK, ALIGN_CENTRE}, badge, "Edit mode");
    cut_left(&header, 14);
    cut_left(&header, draw_text_in(ui->canvas, PEN_TITLE, header, hm_match_rules(workshop->owner.match)->name) + 16);
    char count[32];
    snprintf(count, sizeof count, changes == 0 ? "No changes yet" : "%d change%s", changes, changes == 1 ? "" : "s");
    header.y += 2;
    draw_text_in(ui->canvas, (Pen){FACE_MEDIUM, 15, THEME_INK_SOFT, ALIGN_LEFT}, header, count);

    double half = (tools.w - GAP) / 2;
    ui_button(ui, cut_left(&tools, half), "Undo", BUTTON_PLAIN, action_if(changes > 0, (Action){undo, workshop, 0}));
    ui_hint(ui, "Take back the last stroke (Z)");
    ui_button(ui, cut_right(&tools, half), "Discard", BUTTON_PLAIN, (Action){close_editor, workshop, 0});
    ui_hint(ui, "Go back to the game as it was");
}

static void draw_footer(Workshop *workshop, const PlayLayout *layout) {
    static const char *const hints[] = {
        [TOOL_CELLS] = "Click or drag to paint hexes. The right button erases.",
        [TOOL_SIDES] = "Click a side, or drag across or along sides. The right button erases.",
        [TOOL_CORNERS] = "Click or drag to paint corners. The right button erases.",
        [TOOL_UNITS] = "Click to place a unit, drag to move one. The right button removes.",
        [TOOL_INSPECT] = "Click a hex, and then any value to change it."};
    Ui *ui = workshop->ui;
    ui_card(ui, layout->message, false);
    draw_text_in(ui->canvas, (Pen){FACE_MEDIUM, 15, THEME_INK, ALIGN_CENTRE}, box_inset(layout->message, 12, 0),
                 hints[workshop->editor.brush.tool]);
    ui_button(ui, layout->end_button, "Play from here", BUTTON_MAIN, (Action){editor_toggle, workshop, 0});
    ui_hint(ui, "The changes go into this game, and its file (F4)");

    Box row = {layout->tabs.x, layout->tabs.y, layout->tabs.w, 34};
    ui_button(ui, cut_right(&row, layout->end_button.w), "Save as a position", BUTTON_PLAIN,
              action_if(workshop->editor.path.text[0], (Action){save_position, workshop, 0}));
    ui_hint(ui, "A file for --position or --map, and for a package's tests");
    cut_right(&row, 10);
    ui_text_input(ui, row, &workshop->editor.path, "A file for the position");
}

static void update_looks(Workshop *workshop) {
    Editor *editor = &workshop->editor;
    if (!editor->looks.view || editor->shown_edition != editor->sketch.edition) {
        looks_show(&editor->looks, editor->sketch.state);
    }
    const HmState *sketch = editor->sketch.state;
    editor->looks.vision = workshop->ui->preferences.vision;
    seat_colours_choose(sketch->rules, sketch->seats, workshop->owner.play->controller.seat, editor->looks.vision,
                        editor->looks.seat_colours);
    editor->shown_edition = editor->sketch.edition;
    editor->looks.allowance = LOOKS_PER_FRAME;
    editor->looks.behind = false;
}

/* The camera is the play screen's, so that it is kept on the way in and out. */
static void draw_board(Workshop *workshop, Box frame) {
    Ui *ui = workshop->ui;
    Play *play = workshop->owner.play;
    Looks *looks = &workshop->editor.looks;
    if (!play->camera_is_free) play->camera = camera_framing(looks->extent, frame);
    play->camera.frame = frame;
    BoardArt art = {.canvas = ui->canvas, .camera = &play->camera, .looks = looks};
    Box clip = canvas_clip(ui->canvas, frame);
    Touch touch = ui_surface(ui, frame, brush_handle_board, workshop);
    bool has_cursor = play_list_board(play, frame) && hm_board_has(looks->view->board, play->cursor);
    canvas_block(ui->canvas, frame, THEME_TABLE);
    art_draw_ground(&art);
    art_draw_units(&art);
    brush_draw_values(&workshop->editor.brush, &art);
    if (workshop->editor.brush.tool == TOOL_INSPECT)
        inspector_draw_marks(workshop, &art);
    else if (touch)
        brush_draw_marks(workshop, &art);
    if (has_cursor) play_draw_cursor(play, &art);
    art_draw_coordinates(&art);
    draw_corner_masks(ui->canvas, frame, CARD_CORNER, THEME_PAPER);
    draw_round_frame(ui->canvas, frame, CARD_CORNER, 2, THEME_SELECTED);
    ui->canvas->clip = clip;

    if (looks->behind) ui_redraw(ui);
}

static void draw_warning(Workshop *workshop) {
    Ui *ui = workshop->ui;
    canvas_block(ui->canvas, ui->canvas->bounds, THEME_TABLE);
    Box box = box_around(box_centre(ui->canvas->bounds), 440, 170);
    ui_card(ui, box, true);
    box = box_inset(box, 24, 20);
    draw_text_in(ui->canvas, PEN_TITLE, cut_top(&box, 34), "Edit mode shows everything");
    ui_paragraph(ui, &box, PEN_BODY,
                 "The players at this screen have secrets from each other, and you would see them.");
    Box row = cut_bottom(&box, 36);
    ui_button(ui, cut_right(&row, 160), "Edit as the referee", BUTTON_MAIN, (Action){workshop_see_all, workshop, 0});
    cut_right(&row, GAP);
    ui_button(ui, cut_right(&row, 90), "Back", BUTTON_PLAIN, (Action){close_editor, workshop, 0});
}

static void draw_too_narrow(Workshop *workshop) {
    Box page = ui_dialog(workshop->ui, (Box){0}, (Vec){0, 0}, "Back to the game", (Action){editor_toggle, workshop, 0});
    ui_paragraph(workshop->ui, &page, PEN_TITLE, "Edit mode needs a wider window");
}

void editor_draw(Workshop *workshop) {
    enum { NARROWEST = 640 };
    Ui *ui = workshop->ui;
    if (ui->canvas->bounds.w < NARROWEST) {
        draw_too_narrow(workshop);
        return;
    }
    if (!workshop_is_referee(workshop)) {
        draw_warning(workshop);
        return;
    }
    PlayLayout layout = play_layout(ui->canvas->bounds);
    canvas_block(ui->canvas, ui->canvas->bounds, THEME_PAPER);
    if (editor_follow(workshop)) {
        update_looks(workshop);
        draw_board(workshop, layout.board);
        editor_draw_palette(workshop, layout.sidebar);
    }
    draw_header(workshop, &layout);
    draw_footer(workshop, &layout);
    reloading_draw_card(workshop, layout.sidebar);
    notices_draw(workshop->notices, ui, layout.board);
}

static bool moves_camera(int key) { return (key >= KEY_LEFT && key <= KEY_HOME) || (key < 128 && strchr("+=-0", key)); }

void editor_key(Workshop *workshop, int key) {
    bool can_edit = workshop_is_referee(workshop) && editor_follow(workshop);
    if (key == KEY_ESCAPE && notices_dismiss(workshop->notices)) return;
    if (key == KEY_F4 || (key == KEY_ESCAPE && workshop->editor.sketch.marks.count == 0))
        editor_toggle(workshop, 0);
    else if (key == KEY_ENTER && !workshop_is_referee(workshop))
        workshop_see_all(workshop, 0);
    else if (can_edit && (key == 'z' || key == 'u'))
        undo(workshop, 0);
    else if (can_edit && (key == KEY_F3 || (key >= '1' && key <= '5')))
        brush_take_tool(workshop, key == KEY_F3 ? TOOL_INSPECT : key - '1');
    else if ((key == ' ' || key == KEY_DELETE) && ui_board_has_focus(workshop->ui))
        ui_pointer_click(workshop->ui, key == KEY_DELETE);
    else if (moves_camera(key & ~KEY_SHIFT))
        play_key(workshop->owner.play, key);
}
