/* The menu's frame, with its title. */
#include "window/menu/menu.h"

#include "hexmoot/random.h"
#include "starts/results.h"

enum { BAR_BUTTON = 48, BAR_GAP = 6 };

void menu_forget_packages(Menu *menu) {
    menu_leave(menu);
    game_list_free(&menu->games);
    new_game_free(&menu->new_game);
    menu->new_game = (NewGame){0};
    menu->chosen_start = NULL;
}

void menu_enter(Menu *menu) {
    HmError error;
    if (menu->page == PAGE_MAKE) menu_forget_packages(menu);
    if (!menu->new_game.host) {
        if (!new_game_open(&menu->new_game, menu->stage->host, &error))
            notices_error(menu->stage->notices, "The rules cannot be loaded", &error);
        game_list_open(&menu->games, menu->stage, &menu->new_game.packages);
    }
    json_decref(menu->results);
    menu->results = hm_start_results_read();
    menu_list_saved(menu);
    menu_enter_online(menu);
    if (menu->page == PAGE_GAME && menu->chosen_start)
        menu_return_to_game(menu);
    else if (menu->page != PAGE_JOIN)
        menu_turn_to(menu, menu->page == PAGE_MAKE ? PAGE_MAKE : PAGE_GAME_LIST);
}

void menu_leave(Menu *menu) {
    menu->has_drawn_page = false;
    game_list_rest(&menu->games);
    sample_free(&menu->sample);
    thumbnail_free(&menu->start_picture);
    menu_forget_saved(menu);
}

void menu_free(Menu *menu) {
    menu_forget_packages(menu);
    menu_free_make(menu);
    json_decref(menu->results);
    hm_text_free(&menu->last);
}

void menu_update(Menu *menu) {
    if (menu->page == PAGE_GAME_LIST) game_list_play(&menu->games);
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

void menu_turn_to(void *target, int page) {
    Menu *menu = target;
    if (page != PAGE_GAME_LIST) game_list_rest(&menu->games);
    if (page == PAGE_GAME_LIST) sample_free(&menu->sample);
    menu->page = page;
    menu->has_drawn_page = false;
    menu->chosen_start = NULL;
    menu->scroll.offset = 0;
    menu->doomed = 0;
    menu_turn_online(menu);
    if (page == PAGE_MAKE) menu_turn_to_make(menu);
}

static void go_back(void *target, int unused) {
    (void)unused;
    menu_turn_to(target, ((Menu *)target)->page == PAGE_CUSTOMISE ? PAGE_GAME : PAGE_GAME_LIST);
}

void menu_main_is_next(Menu *menu) {
    if (!menu->has_drawn_page) ui_home_is_next(menu->stage->ui, menu->page);
}

void menu_draw_heading(Menu *menu, Box *page, const char *title, const char *button, Action action) {
    Ui *ui = menu->stage->ui;
    Box heading = cut_top(page, 48), row = heading;
    bool is_portrait = ui->is_compact && !ui->is_landscape;
    if (is_portrait) {
        row = box_inset(cut_bottom(page, 72), 0, 10);
        canvas_block(ui->canvas, (Box){0, row.y - 10, ui->canvas->bounds.w, 1}, THEME_RULE);
    }
    if (ui->is_compact || menu->page >= PAGE_GAME) {
        ui_button(ui, cut_left(&row, button || !is_portrait ? 84 : row.w), "Back", BUTTON_PLAIN,
                  (Action){go_back, menu, 0});
        cut_left(&row, is_portrait ? GAP : 16);
    }
    if (button && menu->page >= PAGE_GAME) menu_main_is_next(menu);
    if (button)
        ui_button(ui, cut_right(&row, is_portrait ? row.w : fmin(200, row.w * 0.42)), button, BUTTON_MAIN, action);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 28, THEME_INK, ALIGN_LEFT}, is_portrait ? heading : row, title);
    cut_top(page, ui->is_compact ? GAP : 14);
}

/* A compact window has no room for one more button, and offers to make a game under the list of them. */
static bool offers(const Menu *menu, MenuPage page) {
    Restrictions restrictions = menu->stage->restrictions;
    if (page == PAGE_MAKE) return menu->stage->open_folder && !menu->stage->ui->is_compact;
    return !(page == PAGE_HOST && restrictions.cannot_host) && !(page == PAGE_JOIN && restrictions.cannot_join);
}

static const char *const page_names[] = {"New game", "Saved games", "Host", "Join", "Make a game"};

static void draw_continue(Menu *menu, Box *column, double height, double gap) {
    if (menu->last.length == 0) return;
    ui_button(menu->stage->ui, cut_top(column, height), "Continue last game", BUTTON_PLAIN,
              (Action){continue_last, menu, 0});
    cut_top(column, gap);
}

/* A compact window has these beside the list of games, which therefore needs no button. */
static void draw_title_buttons(Menu *menu, Box column, double height, double gap) {
    Ui *ui = menu->stage->ui;
    int current = menu->page >= PAGE_GAME ? PAGE_GAME_LIST : (int)menu->page;
    draw_continue(menu, &column, height, gap);
    for (int page = ui->is_compact; page < HM_COUNT(page_names); page++) {
        if (!offers(menu, page)) continue;
        ui_button(ui, cut_top(&column, height), page_names[page], current == page ? BUTTON_CHOSEN : BUTTON_DARK,
                  (Action){menu_turn_to, menu, page});
        cut_top(&column, gap);
    }
    ui_button(ui, cut_top(&column, height), "Preferences", BUTTON_DARK, ui->show_preferences);
}

/* The same in a row, where the thumb is. Each is as wide as its label needs, and they share what is left. */
static void draw_title_bar(Menu *menu, Box bar) {
    Ui *ui = menu->stage->ui;
    struct {
        const char *label;
        Action action;
    } buttons[HM_COUNT(page_names)];
    int count = 0;
    for (int page = PAGE_SAVED_GAMES; page < HM_COUNT(page_names); page++)
        if (offers(menu, page))
            buttons[count].label = page_names[page], buttons[count++].action = (Action){menu_turn_to, menu, page};
    buttons[count].label = "Preferences", buttons[count++].action = ui->show_preferences;
    draw_continue(menu, &bar, BAR_BUTTON, GAP);
    double spare = bar.w - (count - 1) * BAR_GAP;
    for (int i = 0; i < count; i++) spare -= ui_target(ui, text_width(ui->canvas, PEN_STRONG, buttons[i].label));
    for (int i = 0; i < count; i++) {
        double width = ui_target(ui, text_width(ui->canvas, PEN_STRONG, buttons[i].label)) + spare / count;
        Box box = cut_left(&bar, width);
        HmColour ink = ui_blank_button(ui, box, BUTTON_DARK, buttons[i].action);
        draw_text_in(ui->canvas, pen_aligned(pen_coloured(PEN_STRONG, ink), ALIGN_CENTRE), box, buttons[i].label);
        cut_left(&bar, BAR_GAP);
    }
}

/* The whole of a compact window: the title, the games, and the buttons. */
static void draw_title_screen(Menu *menu, Box window) {
    Ui *ui = menu->stage->ui;
    double continuing = menu->last.length > 0 ? BAR_BUTTON + GAP : 0;
    Pen title = {FACE_BOLD, 28, THEME_WHITE, ALIGN_LEFT};
    Box top = ui->is_landscape ? cut_left(&window, 184) : cut_top(&window, 60);
    Box bar = cut_bottom(&window, ui->is_landscape ? 0 : BAR_BUTTON + continuing + 20);
    canvas_block(ui->canvas, top, THEME_TABLE);
    top = box_inset(top, ui->is_landscape ? 12 : 16, 0);
    draw_text_in(ui->canvas, title, cut_top(&top, ui->is_landscape ? 52 : top.h), "Hexmoot");
    if (ui->is_landscape) draw_title_buttons(menu, top, FINGER_TARGET, BAR_GAP);
    menu_draw_game_list(menu, box_inset(window, 16, 0));
    if (ui->is_landscape) return;
    canvas_block(ui->canvas, bar, THEME_TABLE);
    draw_title_bar(menu, box_inset(bar, 10, 10));
}

static void draw_title_panel(Menu *menu, Box panel) {
    Ui *ui = menu->stage->ui;
    bool is_small = panel.w < 300 || panel.h < (offers(menu, PAGE_MAKE) ? 616 : 560);
    double height = is_small ? 36 : 46, gap = is_small ? 7 : 10;
    Box clip = canvas_clip(ui->canvas, panel),
        column = box_inset(panel, panel.w < 300 ? 18 : 36, fmin(56, panel.h * 0.05));
    canvas_block(ui->canvas, panel, THEME_TABLE);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, is_small ? 32 : 46, THEME_WHITE, ALIGN_LEFT},
                 cut_top(&column, is_small ? 40 : 64), "Hexmoot");
    if (!is_small)
        draw_text_in(ui->canvas, (Pen){FACE_REGULAR, 15, THEME_TABLE_INK, ALIGN_LEFT}, cut_top(&column, 24),
                     "Turn-based strategy on hexes");
    cut_top(&column, is_small ? 12 : 32);
    draw_realms(ui->canvas, panel, column.y + (6 + offers(menu, PAGE_MAKE)) * (height + gap) - 40);

    draw_title_buttons(menu, column, height, gap);
    static const KeyTip tips[] = {{"K", "keys"}, {"Tab", "next"}, {"Enter", "choose"}};
    ui_key_tips(ui, (Box){column.x, panel.h - KEY_TIPS_HEIGHT - 12, column.w, KEY_TIPS_HEIGHT}, tips, HM_COUNT(tips));
    ui->canvas->clip = clip;
}

void menu_draw(Menu *menu) {
    Ui *ui = menu->stage->ui;
    if (menu->has_deleted) menu_list_saved(menu);
    Box window = ui->canvas->bounds;
    canvas_block(ui->canvas, window, THEME_PAPER);
    if (!ui->is_compact)
        draw_title_panel(menu, cut_left(&window, round(clamp(window.w * 0.24, window.w < 1100 ? 190 : 310, 420))));
    double widest = menu->page == PAGE_GAME_LIST || menu->page == PAGE_GAME ? 1180 : 780;
    Box page = box_inset(window, fmax(window.w < 560 ? 20 : 32, (window.w - widest) / 2), fmin(44, window.h * 0.04));
    if (ui->is_compact) page = (Box){window.x + 16, window.y + GAP, window.w - 32, window.h - GAP};
    if (menu->page == PAGE_GAME_LIST && ui->is_compact)
        draw_title_screen(menu, window);
    else if (menu->page == PAGE_GAME_LIST)
        menu_draw_game_list(menu, page);
    else if (menu->page == PAGE_GAME)
        menu_draw_game(menu, page);
    else if (menu->page == PAGE_MAKE)
        menu_draw_make(menu, page);
    else if (menu->page == PAGE_JOIN)
        menu_draw_join(menu, page);
    else if (menu->page == PAGE_HOST && menu->online.saved_path[0])
        menu_draw_host_saved(menu, page);
    else if (menu->page == PAGE_CUSTOMISE || menu->page == PAGE_HOST)
        menu_draw_new_game(menu, page);
    else
        menu_draw_saved(menu, page);
    menu->has_drawn_page = true;
    notices_draw(menu->stage->notices, ui, window);
}

static void take_main_action(Menu *menu) {
    switch (menu->page) {
    case PAGE_GAME_LIST: menu_open_game(menu, menu->new_game.ruleset); break;
    case PAGE_GAME: menu_play(menu, 0); break;
    case PAGE_CUSTOMISE: menu_start(menu, 0); break;
    case PAGE_HOST: menu_host(menu, 0); break;
    case PAGE_JOIN: menu_join(menu, 0); break;
    case PAGE_MAKE: menu_make(menu, 0); break;
    case PAGE_SAVED_GAMES: break;
    }
}

void menu_key(Menu *menu, int key) {
    if (key == KEY_ENTER) take_main_action(menu);
    if (key == 'h' && offers(menu, PAGE_HOST)) menu_turn_to(menu, PAGE_HOST);
    if (key == 'j' && offers(menu, PAGE_JOIN)) menu_turn_to(menu, PAGE_JOIN);
    if (key == 'c' && menu->last.length > 0) continue_last(menu, 0);
    if (key == KEY_ESCAPE && !notices_dismiss(menu->stage->notices)) {
        if (!menu->doomed) go_back(menu, 0);
        menu->doomed = 0;
    }
    if (key >= KEY_LEFT && key <= KEY_DOWN) ui_key(menu->stage->ui, KEY_TAB);
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) scroll_key(&menu->scroll, key);
}
