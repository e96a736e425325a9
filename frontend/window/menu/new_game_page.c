/* The form with all of a new game's choices: for customising a game, and for hosting one. */
#include <stdio.h>

#include "window/menu/menu.h"

enum { ROW = 36, SECTION_GAP = 20, STEPPER_WIDTH = 130, SAMPLE_WIDTH = 330, SAMPLE_HEIGHT = 216 };

void menu_report_loading(Menu *menu, bool loaded, const HmError *error) {
    if (loaded)
        notices_dismiss(menu->stage->notices);
    else
        notices_error(menu->stage->notices, "The rules cannot be loaded", error);
}

void menu_start(void *target, int unused) {
    (void)unused;
    const Menu *menu = target;
    if (!menu->new_game.rules) return;
    HmError error;
    HmPackageSet *packages = hm_library_reread(&menu->stage->host->library, menu->new_game.rules->packages, &error);
    if (!packages) {
        menu_report_loading(target, false, &error);
        return;
    }
    new_game_remember(&menu->new_game, &error); /* a game can start without that */
    HmSetup setup = new_game_setup(&menu->new_game);
    stage_start(menu->stage, packages, setup, menu->new_game.kinds);
    json_decref(setup.settings);
    hm_package_set_release(packages);
}

static void choose_package(void *target, int package) {
    Menu *menu = target;
    NewGame *game = &menu->new_game;
    HmError error;
    bool is_ruleset = game->packages.items[package].is_ruleset;
    bool loaded = (is_ruleset ? new_game_choose_ruleset : new_game_toggle_mod)(game, package, &error);
    menu_report_loading(menu, loaded, &error);
    if (is_ruleset) menu_seat_guest(menu);
}

static void choose_preset(void *target, int index) {
    Menu *menu = target;
    NewGame *game = &menu->new_game;
    HmError error;
    menu_report_loading(menu, new_game_take_preset(game, game->starts.items[index].start, &error), &error);
    menu_seat_guest(menu);
}

static Box draw_caption(Ui *ui, Box *page, const char *caption) {
    cut_top(page, ui->is_compact ? GAP : SECTION_GAP);
    Box row = cut_top(page, ui_target(ui, 32));
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, row, caption);
    cut_top(page, 6);
    return row;
}

static void draw_packages(Menu *menu, Box *page, bool rulesets) {
    Ui *ui = menu->stage->ui;
    const NewGame *game = &menu->new_game;
    Flow flow = {.area = *page};
    for (int i = 0; i < game->packages.count; i++) {
        const HmManifest *package = &game->packages.items[i];
        if (!(rulesets ? package->is_ruleset : new_game_takes_mod(game, i))) continue;
        if (!rulesets && !flow.used) {
            draw_caption(ui, page, "Mods");
            flow.area = *page;
        }
        ui_chip(ui, &flow, package->name, i == game->ruleset || hm_ints_contain(&game->mods, i),
                (Action){choose_package, menu, i});
        ui_hint(ui, package->summary);
    }
    cut_top(page, flow_height(&flow));
}

static void draw_presets(Menu *menu, Box *page) {
    Ui *ui = menu->stage->ui;
    const NewGame *game = &menu->new_game;
    Flow flow = {0};
    for (int i = 0; i < game->starts.count; i++) {
        const HmStart *start = game->starts.items[i].start;
        if (start->sort != HM_PRESET) continue;
        if (!flow.used) {
            draw_caption(ui, page, "Start from");
            flow.area = *page;
        }
        ui_chip(ui, &flow, start->name, start == game->preset, (Action){choose_preset, menu, i});
        ui_hint(ui, start->text);
    }
    cut_top(page, flow_height(&flow));
}

static void add_players(void *target, int count) { ((NewGame *)target)->players += count; }

static void choose_player(void *target, int choice) {
    ((NewGame *)target)->kinds[choice / HM_PLAYER_KINDS] = choice % HM_PLAYER_KINDS;
}

static void draw_players(Ui *ui, NewGame *game, Box *page) {
    static const char *const kinds[HM_PLAYER_KINDS] = {"Human", "Random", "Easy", "Normal", "Hard"};
    const HmRules *rules = game->rules;
    char text[32];
    Box caption = draw_caption(ui, page, "Players");
    snprintf(text, sizeof text, "%d", game->players);
    if (rules->min_players < rules->max_players)
        ui_stepper(ui, cut_right(&caption, STEPPER_WIDTH), text, true,
                   action_if(game->players > rules->min_players, (Action){add_players, game, -1}),
                   action_if(game->players < rules->max_players, (Action){add_players, game, 1}));
    describe_name(ui->canvas, "Players");

    int viewer = HM_PUBLIC;
    for (int seat = game->players; seat >= 1; seat--)
        if (game->kinds[seat - 1] == HM_HUMAN) viewer = seat;
    HmColour colours[HM_MAX_SEATS + 1];
    seat_colours_choose(rules, game->players, viewer, ui->preferences.vision, colours);
    for (int seat = 1; seat <= game->players; seat++) {
        Box row = cut_top(page, ui_target(ui, ROW));
        cut_top(page, 4);
        ui_segments(ui, cut_right(&row, fmin(440, row.w - 110)), kinds, HM_PLAYER_KINDS, game->kinds[seat - 1],
                    (Action){choose_player, game, (seat - 1) * HM_PLAYER_KINDS});
        snprintf(text, sizeof text, "Player %d", seat);
        describe_name(ui->canvas, text);
        Vec centre = box_centre(cut_left(&row, 24));
        draw_hexagon(ui->canvas, (Hexagon){.centre = centre, .radius = 12}, colours[seat]);
        if (ui->preferences.vision.symbols) draw_seat_symbol(ui->canvas, seat, centre, 5.5, colour_ink(colours[seat]));
        cut_left(&row, 10);
        draw_text_in(ui->canvas, PEN_STRONG, row, text);
    }
}

static const struct { int cols, rows; } sizes[] = {{0, 0}, {10, 7}, {16, 10}, {24, 15}, {40, 24}};

static void choose_size(void *target, int size) {
    NewGame *game = target;
    game->cols = sizes[size].cols;
    game->rows = sizes[size].rows;
}

static void step_side(void *target, int direction) {
    int *side = target, size = direction > 0 ? *side : *side - 1;
    *side = (int)clamp(*side + direction * (size >= 100 ? 100 : size >= 40 ? 10 : 1), SMALLEST_SIDE, LONGEST_SIDE);
}

static void draw_side(Ui *ui, Box box, int *side, const char *unit) {
    char text[32];
    snprintf(text, sizeof text, "%d %s", *side, unit);
    ui_stepper(ui, box, text, true, (Action){step_side, side, -1}, (Action){step_side, side, 1});
    describe_name(ui->canvas, unit);
}

static void draw_board(Ui *ui, NewGame *game, const HmState *sample, Box *page) {
    static const char *const names[] = {"Standard", "Small", "Medium", "Large", "Huge"};
    int chosen = -1;
    for (int size = 0; size < HM_COUNT(sizes); size++)
        if (game->cols == sizes[size].cols && game->rows == sizes[size].rows) chosen = size;
    Box row = box_inset(draw_caption(ui, page, "Board"), 0, ui->is_compact ? 0 : -2);
    row = cut_right(&row, fmin(440, row.w - 110));
    ui_segments(ui, row, names, HM_COUNT(names), chosen, (Action){choose_size, game, 0});
    describe_name(ui->canvas, "Board");
    if (game->cols == 0) return;
    row = (Box){row.x, cut_top(page, ui_target(ui, ROW)).y + 2, row.w, ui_target(ui, CHIP_HEIGHT)};
    bool are_stacked = ui->is_compact && row.w < 380;
    double half = are_stacked ? row.w : (row.w - GAP) / 2;
    draw_side(ui, (Box){row.x, row.y, half, row.h}, &game->cols, "columns");
    if (are_stacked) row.y = cut_top(page, row.h + GAP).y + GAP;
    draw_side(ui, cut_right(&row, half), &game->rows, "rows");
    if (sample && (sample->board->cols != game->cols || sample->board->rows != game->rows))
        draw_text_in(ui->canvas, pen_aligned(pen_coloured(PEN_NOTE, THEME_ALERT), ALIGN_RIGHT), cut_top(page, 24),
                     "These rules set the board's size themselves");
}

static void raise_setting(void *target, int field) { new_game_step_setting(target, field, 1); }
static void lower_setting(void *target, int field) { new_game_step_setting(target, field, -1); }

static void draw_setting(Ui *ui, NewGame *game, Box *page, int index) {
    const HmField *field = &game->rules->fields[index];
    SettingChoice choice = game->settings[index];
    bool is_choice = field->type == HM_TYPE_ENUM, is_auto = field->initial_hook && !choice.is_set;
    bool is_stacked = is_choice && page->w < 380; /* the control goes under the words */
    Box row = *page, control = cut_right(&row, is_choice ? clamp(row.w * 0.5, 200, 280) : STEPPER_WIDTH);
    control = (Box){control.x, control.y + 3, control.w, ui_target(ui, CHIP_HEIGHT)};
    cut_right(&row, 16);
    if (is_stacked) row = *page;
    cut_top(&row, field->help[0] ? 0 : 9);
    ui_paragraph(ui, &row, PEN_STRONG, field->label);
    ui_paragraph(ui, &row, PEN_NOTE, field->help);
    if (is_choice && !is_auto && field->choice_summaries.names[choice.value][0])
        ui_paragraph(ui, &row, pen_coloured(PEN_NOTE, THEME_INK), field->choice_summaries.names[choice.value]);
    if (is_stacked) control = box_inset(cut_top(&row, control.h + 2 * 4), 0, 4);
    cut_top(page, fmax(control.h + 6, row.y - page->y) + GAP);

    Action raise = {raise_setting, game, index}, lower = {lower_setting, game, index};
    char number[16];
    snprintf(number, sizeof number, "%d", choice.value);
    const char *value = is_choice ? field->choice_labels.names[choice.value] : number;
    bool is_number = field->type == HM_TYPE_INT;
    if (field->type == HM_TYPE_BOOL)
        ui_checkbox(ui, box_inset(control, 6, 0), choice.value ? "On" : "Off", choice.value, raise);
    else
        ui_stepper(ui, control, is_auto ? "Auto" : value, is_number,
                   action_if(!is_number || choice.value > field->min, lower),
                   action_if(!is_number || choice.value < field->max, raise));
    describe_name(ui->canvas, field->label);
}

static void draw_settings(Ui *ui, NewGame *game, Box *page, bool is_online) {
    int shown = 0;
    for (int field = 0; field < game->rules->field_count; field++) {
        const HmField *setting = &game->rules->fields[field];
        if (!new_game_offers(setting) || (is_online && setting->has_online)) continue;
        if (shown++ == 0) draw_caption(ui, page, "Settings");
        draw_setting(ui, game, page, field);
    }
}

/* The ruleset and its mods and, where there is room, a sample of them. */
static void draw_rules(Menu *menu, Box *page) {
    const NewGame *game = &menu->new_game;
    Box column = *page;
    double height = 0;
    if (page->w >= 2 * SAMPLE_WIDTH) {
        Box box = cut_right(&column, SAMPLE_WIDTH);
        box.h = height = SAMPLE_HEIGHT;
        cut_right(&column, SECTION_GAP);
        if (game->rules) sample_draw(&menu->sample, menu->stage, game, box);
    }
    if (menu->page == PAGE_HOST) {
        draw_packages(menu, &column, true);
        cut_top(&column, 10);
    }
    if (game->rules) {
        if (height == 0 && menu->stage->ui->is_compact && !menu->stage->ui->is_landscape) {
            sample_draw(&menu->sample, menu->stage, game, cut_top(&column, fmin(SAMPLE_HEIGHT, column.w * 0.52)));
            cut_top(&column, 10);
        }
        ui_paragraph(menu->stage->ui, &column, (Pen){FACE_REGULAR, 15, THEME_INK_SOFT, ALIGN_LEFT},
                     game->rules->summary);
        draw_presets(menu, &column);
        draw_packages(menu, &column, false);
    }
    cut_top(page, fmax(height, column.y - page->y));
}

void menu_draw_new_game(Menu *menu, Box frame) {
    Ui *ui = menu->stage->ui;
    NewGame *game = &menu->new_game;

    bool hosts = menu->page == PAGE_HOST;
    menu_draw_heading(menu, &frame, hosts ? "Host a game" : game->packages.items[game->ruleset].name,
                      hosts ? "Start hosting" : "Start game",
                      action_if(game->rules, (Action){hosts ? menu_host : menu_start, menu, 0}));

    Box page = ui_scroll_begin(ui, &menu->scroll, frame);
    if (hosts) menu_draw_network(menu, &page);
    draw_rules(menu, &page);
    if (game->rules) {
        draw_players(ui, game, &page);
        draw_board(ui, game, sample_view(&menu->sample, game), &page);
        draw_settings(ui, game, &page, hosts);
    }
    ui_scroll_end(ui, &menu->scroll, page);
}
