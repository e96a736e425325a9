/* The menu's page of saved games. Those in sight are opened, one to a frame, to show where each has got to. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "online/keys.h"
#include "platform/clock.h"
#include "window/menu/menu.h"

enum { ROW_HEIGHT = 92, PICTURE_WIDTH = 116, BUTTON_WIDTH = 76, CROSS_WIDTH = 28, LARGEST_OPENED = 4 << 20 };

struct SavedRow {
    bool is_read;
    Thumbnail thumbnail;
    HmText title, state;
};

static void forget(SavedRow *row) {
    thumbnail_free(&row->thumbnail);
    hm_text_free(&row->title);
    hm_text_free(&row->state);
    *row = (SavedRow){0};
}

void menu_forget_saved(Menu *menu) {
    for (int i = 0; menu->saved_rows && i < menu->saved.count; i++) forget(&menu->saved_rows[i]);
    free(menu->saved_rows);
    hm_saved_games_free(&menu->saved);
    menu->saved_rows = NULL;
    menu->doomed = 0;
}

void menu_list_saved(Menu *menu) {
    HmError error;
    menu_forget_saved(menu);
    menu->has_deleted = false;
    if (!hm_saves_list(&menu->saved, &error)) notices_report(menu->stage->notices, &error);
    if (!hm_saves_last(&menu->last)) hm_text_clear(&menu->last);
}

/* The seat of the only human; with more or none, the public. */
static int owner_of(const HmMatch *match) {
    int owner = HM_PUBLIC, humans = 0;
    for (int seat = 1; seat <= hm_game_state(hm_match_game(match))->seats; seat++) {
        if (hm_match_player(match, seat) != HM_HUMAN) continue;
        owner = seat;
        humans++;
    }
    return humans == 1 ? owner : HM_PUBLIC;
}

/* Whether the file still has the name that hm_saves_fresh_path gave it. */
static bool is_unnamed(const char *name, const char *rules_id) {
    size_t length = strlen(rules_id);
    if (strncmp(name, rules_id, length) != 0) return false;
    size_t stamp = strspn(name + length, "-0123456789");
    return stamp >= strlen("-2026-03-14-150926") && name[length + stamp] == '.';
}

static void read_row(SavedRow *row, const HmHost *host, const HmSavedGame *game) {
    HmError error;
    row->is_read = true;
    if (game->bytes > LARGEST_OPENED) return;
    row->thumbnail.match = hm_match_open(host->loader, game->path, HM_OPEN_QUICK, &error);
    if (!row->thumbnail.match) {
        hm_text_add(&row->state, "This file cannot be opened");
        return;
    }
    thumbnail_look(&row->thumbnail, owner_of(row->thumbnail.match));
    HmState *view = row->thumbnail.looks.view;
    if (!view) return;
    if (is_unnamed(game->name, view->rules->id)) hm_text_add(&row->title, view->rules->name);
    if (!hm_look_result(view, &row->state, &error) || row->state.length == 0)
        hm_text_format(&row->state, "%s %d, with %d %s", view->rules->looks.turn_label, hm_scalar(view, HM_TURN),
                       view->seats, view->seats == 1 ? "player" : "players");
}

static void open_saved(void *target, int index) {
    const Menu *menu = target;
    stage_open(menu->stage, menu->saved.items[index].path, false);
}

static void watch_saved(void *target, int index) {
    const Menu *menu = target;
    stage_open(menu->stage, menu->saved.items[index].path, true);
}

static void download_saved(void *target, int index) {
    const Menu *menu = target;
    menu->stage->file_exchange.download(menu->saved.items[index].path);
}

static void choose_file(void *target, int unused) {
    (void)unused;
    ((const Menu *)target)->stage->file_exchange.choose();
}

static void doom(void *target, int number) { ((Menu *)target)->doomed = number; }

static void delete_doomed(void *target, int unused) {
    (void)unused;
    Menu *menu = target;
    if (!menu->doomed) return;
    HmError error;
    if (!hm_saves_delete(menu->saved.items[menu->doomed - 1].path, &error))
        notices_error(menu->stage->notices, "The game cannot be deleted", &error);
    menu->doomed = 0;
    menu->has_deleted = true;
}

static void draw_button(Ui *ui, Box *row, const char *label, ButtonStyle style, Action action) {
    double width = fmax(ui->is_compact ? 66 : BUTTON_WIDTH, 12.0 * (double)strlen(label));
    ui_button(ui, box_around(box_centre(cut_right(row, width)), width, ui_target(ui, 34)), label, style, action);
    cut_right(row, GAP);
}

/* In a narrow row, the buttons go under the words. */
static bool is_narrow(const Ui *ui, Box row) { return ui->is_compact && row.w < 520; }

/* "Keep" takes the place of the cross, so that a double click deletes nothing. */
static void draw_buttons(Menu *menu, Box *row, int index) {
    Ui *ui = menu->stage->ui;
    if (menu->doomed == index + 1) {
        draw_button(ui, row, "Keep", BUTTON_MAIN, (Action){doom, menu, 0});
        draw_button(ui, row, "Delete", BUTTON_PLAIN, (Action){delete_doomed, menu, 0});
        return;
    }
    double width = ui_target(ui, CROSS_WIDTH);
    ui_sign_button(ui, box_around(box_centre(cut_right(row, width)), width, ui_target(ui, 34)), SIGN_CROSS,
                   BUTTON_QUIET, (Action){doom, menu, index + 1});
    ui_hint(ui, "Delete this game");
    cut_right(row, GAP);
    draw_button(ui, row, "Open", BUTTON_MAIN, (Action){open_saved, menu, index});
    draw_button(ui, row, "Watch", BUTTON_PLAIN, (Action){watch_saved, menu, index});
    if (menu->stage->file_exchange.download)
        draw_button(ui, row, "Download", BUTTON_PLAIN, (Action){download_saved, menu, index});
    if (!menu->stage->restrictions.cannot_host)
        draw_button(ui, row, "Host", BUTTON_PLAIN, (Action){menu_host_saved, menu, index});
}

static void draw_row(Menu *menu, Box box, int index) {
    Ui *ui = menu->stage->ui;
    const HmSavedGame *game = &menu->saved.items[index];
    SavedRow *row = &menu->saved_rows[index];
    draw_round_box(ui->canvas, box, CARD_CORNER, THEME_CARD);
    bool is_stacked = is_narrow(ui, box);
    box = box_inset(box, 8, 8);
    Box buttons = cut_bottom(&box, is_stacked ? FINGER_TARGET : 0);
    if (box.w > 560) thumbnail_draw(&row->thumbnail, ui, cut_left(&box, PICTURE_WIDTH), THEME_CARD);
    box = box_inset(box, is_stacked ? 6 : 12, 5);
    draw_buttons(menu, is_stacked ? &buttons : &box, index);

    char name[256], when[64] = "";
    struct tm local;
    hm_utf8_copy(name, sizeof name, game->name);
    if (strrchr(name, '.')) *strrchr(name, '.') = '\0';
    if (hm_calendar_local(game->modified, &local)) strftime(when, sizeof when, "Last played %d %B %Y, %H:%M", &local);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, cut_top(&box, 24),
                 row->title.length > 0 ? hm_text_string(&row->title) : name);
    draw_text_in(ui->canvas, PEN_BODY, cut_top(&box, 22), hm_text_string(&row->state));
    if (menu->doomed != index + 1)
        draw_text_in(ui->canvas, PEN_NOTE, box, when);
    else
        draw_text_in(ui->canvas, pen_coloured(PEN_STRONG, THEME_ALERT), box,
                     hm_keys_exist(game->path) ? "Delete it for good, with its links and chat?"
                                               : "Delete it for good?");
}

static void draw_rows(Menu *menu, Box *list, Box page) {
    Ui *ui = menu->stage->ui;
    int unread = -1;
    for (int i = 0; i < menu->saved.count; i++) {
        Box box = cut_top(list, ROW_HEIGHT + (is_narrow(ui, page) ? FINGER_TARGET : 0));
        cut_top(list, GAP);
        if (box_intersect(box, box_inset(page, 0, -2 * box.h)).h <= 0) {
            forget(&menu->saved_rows[i]);
            continue;
        }
        if (unread < 0 && !menu->saved_rows[i].is_read) unread = i;
        draw_row(menu, box, i);
    }
    if (unread < 0) return;
    read_row(&menu->saved_rows[unread], menu->stage->host, &menu->saved.items[unread]);
    ui_redraw(ui);
}

void menu_draw_saved(Menu *menu, Box page) {
    Ui *ui = menu->stage->ui;
    menu_draw_heading(menu, &page, "Saved games", NULL, (Action){0});
    ui_paragraph(ui, &page, pen_coloured(PEN_BODY, THEME_INK_SOFT),
                 "Every game is saved as it is played. To open one from elsewhere, drop its file on this window.");
    cut_top(&page, 16);
    if (menu->stage->file_exchange.choose) {
        Box row = cut_top(&page, ui_target(ui, 36));
        ui_button(ui, cut_left(&row, 140), "Open a file", BUTTON_PLAIN, (Action){choose_file, menu, 0});
        cut_top(&page, 16);
    }
    if (menu->saved.count == 0) {
        ui_paragraph(ui, &page, PEN_STRONG, "There are none yet.");
        return;
    }
    if (!menu->saved_rows) menu->saved_rows = calloc(menu->saved.count, sizeof *menu->saved_rows);
    Box list = ui_scroll_begin(ui, &menu->scroll, page);
    if (menu->saved_rows) draw_rows(menu, &list, page);
    ui_scroll_end(ui, &menu->scroll, list);
}
