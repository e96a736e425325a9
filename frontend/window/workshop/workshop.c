/* Holds the tools together: which are open, their buttons and keys, and what they may see and change. */
#include <stdlib.h>

#include "window/workshop/parts.h"

Workshop *workshop_new(WorkshopOwner owner) {
    Workshop *workshop = calloc(1, sizeof *workshop);
    if (!workshop) return NULL;
    workshop->owner = owner;
    workshop->ui = owner.play->ui;
    workshop->notices = owner.play->notices;
    workshop->pointed = workshop->pinned = HM_NO_HEX;
    reloading_start(workshop);
    console_start(workshop);
    sheet_start(workshop);
    editor_start(workshop);
    return workshop;
}

void workshop_free(Workshop *workshop) {
    if (!workshop) return;
    if (workshop->editor.is_open) editor_toggle(workshop, 0);
    notices_offer(workshop->notices, NULL, (Action){0});
    reloading_free(&workshop->reloading);
    console_free(&workshop->console);
    hm_ints_free(&workshop->sheet.rows);
    editor_free(&workshop->editor);
    profiler_forget(workshop, 0);
    training_forget(&workshop->training);
    free(workshop);
}

void workshop_update(Workshop *workshop) {
    if (!workshop) return;
    if (workshop->reloading.watcher && hm_watcher_take(workshop->reloading.watcher)) reloading_reload(workshop, false);
    training_update(workshop);
    if (workshop->editor.is_open) notices_offer(workshop->notices, NULL, (Action){0}); /* it would drop the edits */
    int seat = workshop->owner.play->controller.seat;
    if (seat != workshop->seat && !workshop_is_referee(workshop)) console_clear(&workshop->console);
    workshop->seat = seat;
    failed_call_update(workshop);
    if (workshop->console.is_open) console_take_printed(workshop);
    if (workshop->profiler.is_open && !workshop->editor.is_open) profiler_update(workshop);
}

bool workshop_holds_game(const Workshop *workshop) { return workshop && workshop->editor.is_open; }

bool workshop_is_referee(const Workshop *workshop) {
    return workshop->sees_all || !hm_host_guards_secrets(workshop->owner.match);
}

void workshop_see_all(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    workshop->sees_all = !workshop->sees_all;
    workshop->sheet.has_open_row = false;
    if (failed_call_is_shown(workshop)) failed_call_go_to(workshop, workshop->console.level);
}

HmState *workshop_state(Workshop *workshop) {
    if (!workshop_is_referee(workshop)) return controller_view(&workshop->owner.play->controller);
    if (workshop->editor.is_open) return editor_follow(workshop) ? workshop->editor.sketch.state : NULL;
    return hm_game_state(hm_match_game(workshop->owner.match));
}

/* A chart that is open stays so: it may be what is being edited. */
void workshop_note_jump(Workshop *workshop) {
    Sheets *sheets = &workshop->owner.play->sheets;
    bool was_open = sheets->is_open;
    action_run(workshop->owner.jumped);
    sheets->is_open = was_open;
    profiler_forget(workshop, 0);
    workshop->sheet.has_open_row = false;
}

bool workshop_commit(Workshop *workshop, json_t *changes) {
    HmText notes = {0};
    HmError error;
    bool ok = changes ? hm_match_edit(workshop->owner.match, changes, &notes, &error) : hm_out_of_memory(&error);
    workshop_note_jump(workshop);
    if (!ok) notices_report(workshop->notices, &error);
    if (notes.length > 0) notices_toast(workshop->notices, notes.chars);
    hm_text_free(&notes);
    return ok;
}

/* Outside edit mode the sketch is a trial, so that a change that makes no difference is not recorded. */
bool workshop_change(Workshop *workshop, json_t *change) {
    HmSketch *sketch = &workshop->editor.sketch;
    HmError error;
    bool ok = editor_follow(workshop);
    if (ok && !hm_sketch_change(sketch, json_incref(change), &error)) {
        notices_report(workshop->notices, &error);
        ok = false;
    }
    json_decref(change);
    if (workshop->editor.is_open) return ok;
    if (ok && json_array_size(sketch->changes) > 0) ok = workshop_commit(workshop, sketch->changes);
    hm_sketch_free(sketch);
    return ok;
}

void workshop_toggle_inspector(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    workshop->inspects = !workshop->inspects;
    workshop->pinned = HM_NO_HEX;
    workshop->pointed = workshop->owner.play->hovered;
    workshop->sheet.has_open_row = false;
}

static void draw_buttons(Workshop *workshop, Box board) {
    static const struct {
        void (*toggle)(void *target, int unused);
        const char *hint;
        double ring; /* the radius of one, up and to the left */
        int count;
        Vec strokes[5][2];
    } buttons[] = {
        {console_toggle,
         "Console (F2)\nRun Lua on the game",
         0,
         3,
         {{{-6, -4}, {-2, 0}}, {{-2, 0}, {-6, 4}}, {{1, 4}, {6, 4}}}},
        {workshop_toggle_inspector, "Inspector (F3)\nSee and change any field", 5.4, 1, {{{2.4, 2.4}, {6, 6}}}},
        {editor_toggle,
         "Edit mode (F4)\nPaint the board, place units, save a position",
         0,
         5,
         {{{-6, 6}, {-5, 2}}, {{-5, 2}, {3, -6}}, {{3, -6}, {6, -3}}, {{6, -3}, {-2, 5}}, {{-2, 5}, {-6, 6}}}},
        {profiler_toggle,
         "Profiler (F8)\nSee where the scripts' time goes",
         0,
         3,
         {{{-6, -5}, {6, -5}}, {{-6, 0}, {1, 0}}, {{-6, 5}, {-3, 5}}}},
        {training_toggle,
         "Train the bots (F9)\nLet them learn this game, and say what matters in it",
         0,
         5,
         {{{-6, 5}, {-2, 0}}, {{-2, 0}, {1, 2}}, {{1, 2}, {6, -5}}, {{6, -5}, {2, -5}}, {{6, -5}, {6, -1}}}},
    };
    const bool is_on[] = {workshop->console.is_open, workshop->inspects, false, workshop->profiler.is_open,
                          workshop->training.is_open || workshop->training.trainer};
    Ui *ui = workshop->ui;
    Box column = box_inset(board, 6, 10);
    column = cut_right(&column, 26);
    for (int i = 0; i < HM_COUNT(buttons); i++) {
        if (buttons[i].toggle == training_toggle && !hm_trainer_is_available()) continue;
        Box box = cut_top(&column, 26);
        cut_top(&column, 4);
        Box hidden = box_intersect(box, workshop->owner.play->layout.card);
        if (hidden.w > 0 && hidden.h > 0) continue;
        Vec at = box_centre(box);
        ui_button(ui, box, "", is_on[i] ? BUTTON_CHOSEN : BUTTON_DARK, (Action){buttons[i].toggle, workshop, 0});
        ui_hint(ui, buttons[i].hint);
        if (buttons[i].ring > 0) draw_ring(ui->canvas, (Vec){at.x - 1, at.y - 1}, buttons[i].ring, 1.6, THEME_WHITE);
        for (int stroke = 0; stroke < buttons[i].count; stroke++)
            draw_line(ui->canvas, vec_add(at, buttons[i].strokes[stroke][0]),
                      vec_add(at, buttons[i].strokes[stroke][1]), 1.6, THEME_WHITE);
    }
}

void workshop_draw_tools(Workshop *workshop) {
    if (!workshop) return;
    const PlayLayout *layout = &workshop->owner.play->layout;
    if (workshop->inspects) inspector_draw(workshop);
    if (!workshop->ui->is_compact) draw_buttons(workshop, layout->board);
    reloading_draw_card(workshop, layout->sidebar);
}

/* Where it would leave the play screen too little, it lies over it instead. */
static Box cut_side_dock(Box *bounds) {
    enum { WIDTH = 470, LEAST_LEFT = 720 };
    Box rest = *bounds, dock = cut_right(&rest, fmin(WIDTH, rest.w));
    if (rest.w >= LEAST_LEFT) *bounds = rest;
    return dock;
}

/* The play screen lays itself out in the canvas's bounds, so the docks take their room from those. */
static void draw_with_docks(Workshop *workshop, Action play_screen) {
    Canvas *canvas = workshop->ui->canvas;
    Box whole = canvas->bounds, console = {0}, side = {0};
    if (workshop->console.is_open) console = cut_bottom(&canvas->bounds, round(whole.h * 0.29));
    if (workshop->profiler.is_open || workshop->training.is_open) side = cut_side_dock(&canvas->bounds);
    action_run(play_screen);
    canvas->bounds = whole;
    if (workshop->profiler.is_open) profiler_draw(workshop, side);
    if (workshop->training.is_open) training_draw(workshop, side);
    if (workshop->console.is_open) console_draw(workshop, console);
}

void workshop_draw(Workshop *workshop, Action play_screen) {
    if (!workshop)
        action_run(play_screen);
    else if (workshop->editor.is_open)
        editor_draw(workshop);
    else
        draw_with_docks(workshop, play_screen);
}

/* Takes away the topmost thing of the workshop's, unless the play screen has more use for the key. */
static bool escape(Workshop *workshop) {
    const Play *play = workshop->owner.play;
    bool has_order_in_hand = play->plotter.stage != PLOT_IDLE || play->composer.stage != COMPOSE_IDLE;
    if (workshop->notices->has_error || animations_are_playing(play->animations) || has_order_in_hand) return false;
    if (workshop->reloading.title)
        workshop->reloading.title = NULL;
    else if (workshop->inspects && workshop->pinned != HM_NO_HEX)
        workshop->pinned = HM_NO_HEX;
    else if (workshop->inspects)
        workshop->inspects = false;
    else if (workshop->profiler.is_open)
        profiler_toggle(workshop, 0);
    else if (workshop->training.is_open)
        training_toggle(workshop, 0);
    else
        return false;
    return true;
}

bool workshop_key(Workshop *workshop, int key) {
    if (!workshop) return false;
    Play *play = workshop->owner.play;
    if (key == '`' || (key >= KEY_F2 && key <= KEY_F9)) play->shows_guide = play->sheets.is_open = false;
    if (play->shows_guide || play->sheets.is_open) return false;
    if (workshop->editor.is_open) {
        editor_key(workshop, key);
        return true;
    }
    switch (key) {
    case '`':
    case KEY_F2: console_toggle(workshop, 0); return true;
    case KEY_F3: workshop_toggle_inspector(workshop, 0); return true;
    case KEY_F4: editor_toggle(workshop, 0); return true;
    case KEY_F8: profiler_toggle(workshop, 0); return true;
    case KEY_F9: training_toggle(workshop, 0); return true;
    case KEY_ESCAPE: return escape(workshop);
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        if (workshop->profiler.is_open && !workshop->console.is_open)
            return scroll_key(&workshop->profiler.scroll, key);
        if (workshop->training.is_open && !workshop->console.is_open)
            return scroll_key(&workshop->training.scroll, key);
        console_scroll(&workshop->console, key == KEY_PAGE_UP ? 6 : -6);
        return workshop->console.is_open;
    default: return false;
    }
}
