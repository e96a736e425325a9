/* The menu's page for starting a ruleset or a mod, and for coming back to one. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "window/menu/menu.h"

enum { LABEL_WIDTH = 110, ROW_HEIGHT = 38, CARD_PADDING = 16 };

void menu_free_make(Menu *menu) {
    hm_text_free(&menu->make.ruleset);
    hm_text_free(&menu->make.refusal);
    free(menu->make.own.items);
}

static void forget_refusal(void *target, int unused) {
    (void)unused;
    hm_text_clear(&((MakePage *)target)->refusal);
}

void menu_turn_to_make(Menu *menu) {
    MakePage *page = &menu->make;
    HmError error;
    if (!hm_own_packages_list(&menu->stage->host->library, &page->own, &error))
        notices_report(menu->stage->notices, &error);
    page->name.submit = (Action){menu_make, menu, 0};
    page->name.changed = (Action){forget_refusal, page, 0};
    if (page->own.count == 0) menu->stage->ui->focus = &page->name;
}

/* An index into the menu's packages, or -1. */
static int ruleset_to_mod(const Menu *menu) {
    const HmText *id = &menu->make.ruleset;
    int chosen = id->length ? new_game_find_package(&menu->new_game, id->chars, id->length) : -1;
    return chosen >= 0 ? chosen : menu->new_game.ruleset;
}

static void show_folder(Menu *menu, const char *folder) {
    snprintf(menu->make.latest, sizeof menu->make.latest, "%s", folder);
    menu->make.is_unopened = !menu->stage->open_folder(folder);
    menu->scroll.offset = 0;
}

void menu_make(void *target, int unused) {
    (void)unused;
    Menu *menu = target;
    MakePage *page = &menu->make;
    int ruleset = page->is_mod ? ruleset_to_mod(menu) : -1;
    char folder[HM_PATH_BYTES];
    HmError error;
    hm_text_clear(&page->refusal);
    if (!hm_own_package_start(&menu->stage->host->library, page->name.text,
                              ruleset >= 0 ? menu->new_game.packages.items[ruleset].id : NULL, folder, &error)) {
        hm_text_format(&page->refusal, "%c%s.", toupper((unsigned char)error.message[0]), error.message + 1);
        menu->stage->ui->focus = &page->name;
        return;
    }
    text_input_set(&page->name, "");
    menu->stage->ui->focus = NULL;
    show_folder(menu, folder);
    menu_enter(menu);
}

static void open_folder(void *target, int index) {
    Menu *menu = target;
    show_folder(menu, menu->make.own.items[index].folder);
}

static void copy_path(void *target, int index) {
    const Menu *menu = target;
    menu->stage->ui->clipboard.write(menu->make.own.items[index].folder);
    notices_toast(menu->stage->notices, "The path is copied");
}

/* Easy bots answer at once, which suits trying things out. */
static void play(void *target, int index) {
    Menu *menu = target;
    const HmLibrary *library = &menu->stage->host->library;
    const HmOwnPackage *own = &menu->make.own.items[index];
    const char *mod = own->folder, *ruleset = own->ruleset[0] ? own->ruleset : HEXMOOT_DEFAULT_RULES;
    HmPlayerKind players[HM_MAX_SEATS] = {HM_HUMAN};
    for (int i = 1; i < HM_MAX_SEATS; i++) players[i] = HM_BOT_EASY;
    HmError error;
    HmPackageSet *packages = hm_library_gather(library, own->is_mod ? ruleset : own->folder, &mod, own->is_mod, &error);
    if (packages)
        stage_start(menu->stage, packages, (HmSetup){0}, players);
    else
        notices_error(menu->stage->notices, "That game cannot be started", &error);
    hm_package_set_release(packages);
}

static void look_again(void *target, int unused) {
    (void)unused;
    menu_enter(target);
}

static void choose_sort(void *target, int is_mod) { ((MakePage *)target)->is_mod = is_mod; }

static void choose_ruleset(void *target, int package) {
    Menu *menu = target;
    hm_text_clear(&menu->make.ruleset);
    hm_text_add(&menu->make.ruleset, menu->new_game.packages.items[package].id);
}

/* Gives the room beside it. */
static Box draw_label(Ui *ui, Box *box, const char *label) {
    Box row = cut_top(box, ui_target(ui, ROW_HEIGHT));
    draw_text_in(ui->canvas, PEN_STRONG, cut_left(&row, ui->is_compact ? 70 : LABEL_WIDTH), label);
    cut_top(box, GAP);
    return row;
}

static void draw_rulesets(Menu *menu, Box *box) {
    Ui *ui = menu->stage->ui;
    const HmManifests *packages = &menu->new_game.packages;
    Flow flow = {.area = box_inset(draw_label(ui, box, "For"), 0, 3)};
    for (int i = 0, chosen = ruleset_to_mod(menu); i < packages->count; i++)
        if (packages->items[i].is_ruleset)
            ui_chip(ui, &flow, packages->items[i].name, i == chosen, (Action){choose_ruleset, menu, i});
    cut_top(box, fmax(0, flow_height(&flow) - flow_line(&flow)));
}

static void draw_form(Menu *menu, Box *box) {
    static const char *const sorts[] = {"A new game", "A mod"};
    Ui *ui = menu->stage->ui;
    MakePage *page = &menu->make;
    ui_paragraph(ui, box, (Pen){FACE_REGULAR, 15, THEME_INK_SOFT, ALIGN_LEFT},
                 page->is_mod ? "A mod changes a game that you have. It starts as a small example, for you to rewrite."
                              : "A new game starts as a small one that is ready to play, for you to rewrite.");
    cut_top(box, 12);
    Box row = draw_label(ui, box, "Make");
    ui_segments(ui, cut_left(&row, fmin(280, row.w)), sorts, HM_COUNT(sorts), page->is_mod,
                (Action){choose_sort, page, 0});
    describe_name(ui->canvas, "Make");
    if (page->is_mod) draw_rulesets(menu, box);
    row = draw_label(ui, box, "Name");
    Box button = cut_right(&row, ui->is_compact ? 76 : 120);
    cut_right(&row, GAP);
    ui_text_input(ui, row, &page->name, page->is_mod ? "Such as Harsh Winters" : "Such as Tide Pools");
    describe_name(ui->canvas, "Name");
    ui_button(ui, button, "Create", BUTTON_MAIN, (Action){menu_make, menu, 0});
    if (!page->refusal.length) return;
    Box note = {row.x, box->y, box->x + box->w - row.x, box->h};
    cut_top(box, draw_paragraph(ui->canvas, pen_coloured(PEN_STRONG, THEME_ALERT), note, page->refusal.chars).y);
}

static void draw_buttons(Menu *menu, Box *box, int index, bool is_latest) {
    Ui *ui = menu->stage->ui;
    bool is_broken = menu->make.own.items[index].problem[0];
    Flow flow = {.area = *box, .line = ui_target(ui, 34)};
    if (is_latest) menu_main_is_next(menu);
    ui_button(ui, flow_place(&flow, 110), is_broken ? "Try again" : "Play", BUTTON_ACCENT,
              (Action){is_broken ? look_again : play, menu, index});
    ui_button(ui, flow_place(&flow, 120), "Open folder", BUTTON_PLAIN, (Action){open_folder, menu, index});
    if (ui->clipboard.write)
        ui_button(ui, flow_place(&flow, 110), "Copy path", BUTTON_PLAIN, (Action){copy_path, menu, index});
    cut_top(box, flow_height(&flow));
}

static void draw_title(Menu *menu, Box row, const HmOwnPackage *own) {
    Canvas *canvas = menu->stage->ui->canvas;
    int ruleset = new_game_find_package(&menu->new_game, own->ruleset, strlen(own->ruleset));
    char sort[160];
    snprintf(sort, sizeof sort, "A mod for %.100s",
             ruleset >= 0      ? menu->new_game.packages.items[ruleset].name
             : own->ruleset[0] ? own->ruleset
                               : "any game");
    cut_left(&row, draw_text_in(canvas, (Pen){FACE_BOLD, 17, THEME_INK, ALIGN_LEFT}, row, own->name) + 12);
    if (!own->problem[0]) draw_text_in(canvas, PEN_NOTE, row, own->is_mod ? sort : "A game");
}

static void draw_own_contents(Menu *menu, Box *box, int index, bool is_latest) {
    Ui *ui = menu->stage->ui;
    const HmOwnPackage *own = &menu->make.own.items[index];
    Pen alert = pen_coloured(PEN_STRONG, THEME_ALERT);
    draw_title(menu, cut_top(box, 28), own);
    if (own->problem[0]) ui_paragraph(ui, box, alert, own->problem);
    if (is_latest && menu->make.is_unopened)
        ui_paragraph(ui, box, alert, "No file manager would open it. Its folder is:");
    ui_paragraph(ui, box, (Pen){FACE_MONO, 12, THEME_INK_SOFT, ALIGN_LEFT}, own->folder);
    cut_top(box, GAP);
    if (is_latest && !own->problem[0]) {
        ui_paragraph(
            ui, box, PEN_BODY,
            "Its rules are in init.lua: open that in any text editor, and press Play. Each time that you save, "
            "the running game takes up your changes.");
        cut_top(box, GAP);
    }
    draw_buttons(menu, box, index, is_latest);
}

static void draw_own(Menu *menu, Box *list, int index, bool is_latest) {
    Ui *ui = menu->stage->ui;
    Box clip = ui_begin_measuring(ui), measured = {.w = list->w - 2 * CARD_PADDING};
    draw_own_contents(menu, &measured, index, is_latest);
    ui_end_measuring(ui, clip);
    Box card = cut_top(list, measured.y + 26);
    cut_top(list, GAP);
    draw_round_box(ui->canvas, card, CARD_CORNER, THEME_CARD);
    draw_round_frame(ui->canvas, card, CARD_CORNER, is_latest ? 2 : 1, is_latest ? THEME_ACCENT : THEME_RULE);
    card = box_inset(card, CARD_PADDING, 12);
    draw_own_contents(menu, &card, index, is_latest);
}

void menu_draw_make(Menu *menu, Box frame) {
    Ui *ui = menu->stage->ui;
    const MakePage *page = &menu->make;
    menu_draw_heading(menu, &frame, "Make a game", NULL, (Action){0});
    Box list = ui_scroll_begin(ui, &menu->scroll, frame);
    draw_form(menu, &list);
    cut_top(&list, 16);
    if (page->own.count > 0)
        draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, cut_top(&list, 38),
                     "Your games and mods");
    for (int wants_latest = 1; wants_latest >= 0; wants_latest--)
        for (int i = 0; i < page->own.count; i++)
            if ((strcmp(page->own.items[i].folder, page->latest) == 0) == wants_latest)
                draw_own(menu, &list, i, wants_latest);
    ui_scroll_end(ui, &menu->scroll, list);
}
