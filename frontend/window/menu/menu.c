/* The menu's frame, with its title. */
#include "window/menu/menu.h"

#include "hexmoot/random.h"

void menu_enter(Menu *menu) {
    HmError error;
    if (!menu->new_game.host && !new_game_open(&menu->new_game, menu->stage->host, &error))
        notices_error(menu->stage->notices, "The rules cannot be loaded", &error);
    menu_list_saved(menu);
    menu_enter_online(menu);
    if (menu->page != PAGE_JOIN) menu->page = PAGE_NEW_GAME;
    menu->shows_page &= menu->page == PAGE_JOIN;
}

void menu_leave(Menu *menu) {
    sample_free(&menu->sample);
    menu_forget_saved(menu);
}

void menu_free(Menu *menu) {
    menu_leave(menu);
    new_game_free(&menu->new_game);
    hm_text_free(&menu->last);
}

/* Three realms rise from the foot of the panel, and thin out towards the title. */
static void draw_realms(Canvas *canvas, Box panel, double top) {
    static const Vec capitals[] = {{0.14, 0.8}, {0.9, 0.5}, {0.72, 1.05}};
    const double radius = 31;
    HmRules no_rules = {0};
    for (int i = 0; i < 20 * 24; i++) {
        int col = i % 20, row = i / 20;
        Vec centre = {panel.x + col * 1.5 * radius, panel.y + panel.h - (row + col % 2 * 0.5) * sqrt(3) * radius};
        double depth = (centre.y - top) / (panel.y + panel.h - top);
        HmRandom random = {(uint64_t)i * 7 + 3};
        double chance = hm_random_below(&random, 1000) / 1000.0, nearest = 3.1 * radius + chance * 1.5 * radius;
        if (centre.x > panel.x + panel.w + radius || depth < 0.08 + chance * 0.1) continue;
        int owner = HM_NOBODY;
        for (int realm = 0; realm < HM_COUNT(capitals); realm++) {
            Vec capital = {panel.x + capitals[realm].x * panel.w, top + capitals[realm].y * (panel.y + panel.h - top)};
            if (vec_distance(centre, capital) >= nearest) continue;
            nearest = vec_distance(centre, capital);
            owner = realm + 1;
        }
        HmColour colour = colour_mix(THEME_TABLE, THEME_GROUND, fmin(1, depth * 1.7));
        if (owner != HM_NOBODY)
            colour = colour_mix(colour, hm_look_seat_colour(&no_rules, owner, HM_PUBLIC),
                                clamp(1.25 - nearest / (5 * radius), 0, 1));
        draw_hexagon(canvas, (Hexagon){.centre = centre, .radius = radius - 1.6}, colour);
    }
}

static void continue_last(void *target, int value) {
    (void)value;
    const Menu *menu = target;
    stage_open(menu->stage, hm_text_string(&menu->last), false);
}

static void turn_to(void *target, int page) {
    Menu *menu = target;
    menu->page = page;
    menu->shows_page = true;
    menu->scroll.offset = 0;
    menu->doomed = 0;
    menu_turn_online(menu);
}

static void go_back(void *target, int unused) {
    (void)unused;
    turn_to(target, PAGE_NEW_GAME);
    ((Menu *)target)->shows_page = false;
}

void menu_draw_heading(Menu *menu, Box *page, const char *title, const char *button, Action action) {
    Ui *ui = menu->stage->ui;
    Box heading = cut_top(page, 48), row = heading;
    bool is_portrait = ui->is_compact && !ui->is_landscape;
    if (is_portrait) {
        row = box_inset(cut_bottom(page, 72), 0, 10);
        canvas_block(ui->canvas, (Box){0, row.y - 10, ui->canvas->bounds.w, 1}, THEME_RULE);
    }
    if (ui->is_compact) {
        ui_button(ui, cut_left(&row, button || !is_portrait ? 84 : row.w), "Back", BUTTON_PLAIN,
                  (Action){go_back, menu, 0});
        cut_left(&row, is_portrait ? GAP : 16);
    }
    if (button)
        ui_button(ui, cut_right(&row, is_portrait ? row.w : fmin(200, row.w * 0.42)), button, BUTTON_MAIN, action);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 28, THEME_INK, ALIGN_LEFT}, is_portrait ? heading : row, title);
    cut_top(page, ui->is_compact ? GAP : 14);
}

static bool offers(const Menu *menu, MenuPage page) {
    Restrictions restrictions = menu->stage->restrictions;
    return !(page == PAGE_HOST && restrictions.cannot_host) && !(page == PAGE_JOIN && restrictions.cannot_join);
}

static void draw_title_buttons(Menu *menu, Box column, double height, double gap) {
    static const char *const pages[] = {"New game", "Saved games", "Host", "Join"};
    Ui *ui = menu->stage->ui;
    if (menu->last.length > 0) {
        ui_button(ui, cut_top(&column, height), "Continue last game", BUTTON_PLAIN, (Action){continue_last, menu, 0});
        cut_top(&column, gap);
    }
    for (int page = 0; page < HM_COUNT(pages); page++) {
        if (!offers(menu, page)) continue;
        ui_button(ui, cut_top(&column, height), pages[page], (int)menu->page == page ? BUTTON_CHOSEN : BUTTON_DARK,
                  (Action){turn_to, menu, page});
        cut_top(&column, gap);
    }
    ui_button(ui, cut_top(&column, height), "Preferences", BUTTON_DARK, ui->show_preferences);
}

/* The whole of a compact window, with the buttons where the thumb is. */
static void draw_title_screen(Menu *menu, Box window) {
    Ui *ui = menu->stage->ui;
    double gap = window.h < 360 ? 6 : GAP,
           count = 3 + (menu->last.length > 0) + offers(menu, PAGE_HOST) + offers(menu, PAGE_JOIN);
    double height = clamp((window.h * (ui->is_landscape ? 0.9 : 0.44)) / count - gap, FINGER_TARGET, 52);
    double all = count * (height + gap) - gap;
    canvas_block(ui->canvas, window, THEME_TABLE);
    Box buttons = ui->is_landscape ? cut_right(&window, fmin(320, window.w / 2)) : cut_bottom(&window, all + 40);
    Box clip = canvas_clip(ui->canvas, window), words = box_inset(window, 16, fmin(56, window.h * 0.08));
    draw_realms(ui->canvas, window, words.y + 96);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 48, THEME_WHITE, ALIGN_CENTRE}, cut_top(&words, 64), "Hexmoot");
    draw_text_in(ui->canvas, (Pen){FACE_REGULAR, 17, THEME_TABLE_INK, ALIGN_CENTRE}, cut_top(&words, 24),
                 "Turn-based strategy on hexes");
    ui->canvas->clip = clip;
    draw_title_buttons(menu, box_around(box_centre(buttons), fmin(420, buttons.w - 40), all), height, gap);
}

static void draw_title_panel(Menu *menu, Box panel) {
    Ui *ui = menu->stage->ui;
    bool is_small = panel.w < 300 || panel.h < 560;
    double height = is_small ? 36 : 46, gap = is_small ? 7 : 10;
    Box clip = canvas_clip(ui->canvas, panel),
        column = box_inset(panel, panel.w < 300 ? 18 : 44, fmin(56, panel.h * 0.05));
    canvas_block(ui->canvas, panel, THEME_TABLE);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, is_small ? 32 : 48, THEME_WHITE, ALIGN_LEFT},
                 cut_top(&column, is_small ? 40 : 64), "Hexmoot");
    if (!is_small)
        draw_text_in(ui->canvas, (Pen){FACE_REGULAR, 17, THEME_TABLE_INK, ALIGN_LEFT}, cut_top(&column, 24),
                     "Turn-based strategy on hexes");
    cut_top(&column, is_small ? 12 : 32);
    draw_realms(ui->canvas, panel, column.y + 6 * (height + gap) - 40);

    draw_title_buttons(menu, column, height, gap);
    static const KeyTip tips[] = {{"K", "all keys"}, {"Tab", "next"}, {"Enter", "choose"}};
    ui_key_tips(ui, (Box){column.x, panel.h - KEY_TIPS_HEIGHT - 12, column.w, KEY_TIPS_HEIGHT}, tips, HM_COUNT(tips));
    ui->canvas->clip = clip;
}

void menu_draw(Menu *menu) {
    Ui *ui = menu->stage->ui;
    if (menu->has_deleted) menu_list_saved(menu);
    Box window = ui->canvas->bounds;
    canvas_block(ui->canvas, window, THEME_PAPER);
    if (!ui->is_compact)
        draw_title_panel(menu, cut_left(&window, round(clamp(window.w * 0.32, window.w < 900 ? 190 : 310, 460))));
    Box page = box_inset(window, fmax(window.w < 560 ? 20 : 32, (window.w - 780) / 2), fmin(44, window.h * 0.04));
    if (ui->is_compact) page = (Box){window.x + 16, window.y + GAP, window.w - 32, window.h - GAP};
    if (ui->is_compact && !menu->shows_page)
        draw_title_screen(menu, window);
    else if (menu->page == PAGE_JOIN)
        menu_draw_join(menu, page);
    else if (menu->page == PAGE_HOST && menu->online.saved_path[0])
        menu_draw_host_saved(menu, page);
    else if (menu->page == PAGE_NEW_GAME || menu->page == PAGE_HOST)
        menu_draw_new_game(menu, page);
    else
        menu_draw_saved(menu, page);
    notices_draw(menu->stage->notices, ui, window);
}

void menu_key(Menu *menu, int key) {
    if (key == KEY_ENTER && menu->page == PAGE_NEW_GAME) menu_start(menu, 0);
    if (key == KEY_ENTER && menu->page == PAGE_HOST) menu_host(menu, 0);
    if (key == KEY_ENTER && menu->page == PAGE_JOIN) menu_join(menu, 0);
    if (key == 'h' && offers(menu, PAGE_HOST)) turn_to(menu, PAGE_HOST);
    if (key == 'j' && offers(menu, PAGE_JOIN)) turn_to(menu, PAGE_JOIN);
    if (key == 'c' && menu->last.length > 0) continue_last(menu, 0);
    if (key == KEY_ESCAPE && !notices_dismiss(menu->stage->notices)) {
        if (!menu->doomed) go_back(menu, 0);
        menu->doomed = 0;
    }
    if (key >= KEY_LEFT && key <= KEY_DOWN) ui_key(menu->stage->ui, KEY_TAB);
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) scroll_key(&menu->scroll, key);
}
