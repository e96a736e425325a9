/* One game's page. Its lessons, scenarios, presets and challenges are one list of choices: the picture shows the one
 * that is chosen, and Play begins it. */
#include <stdio.h>

#include "starts/campaign.h"
#include "starts/results.h"
#include "window/menu/menu.h"

enum { TWO_COLUMNS = 600, TALL = 520, COLUMN_GAP = 28, MARK_WIDTH = 44, PLAY_HEIGHT = 52, OWN_CHOICES = -1 };

static bool is_done(const Menu *menu, const HmStart *start) {
    return hm_start_result(menu->results, start).best_turns > 0;
}

static void choose_start(Menu *menu, const HmStart *start) {
    const HmHost *host = menu->stage->host;
    HmError ignored; /* Play will say what is wrong */
    menu->chosen_start = start;
    if (!start) return;
    HmStarts *source = game_starts_source(&menu->new_game.starts, start);
    thumbnail_show_start(&menu->start_picture, host, host->loader, source, start, &ignored);
}

/* The first of that sort, from that index on, that can be played and has not been done; or NULL. */
static const HmStart *next_to_do(const Menu *menu, HmStartSort sort, int from) {
    const GameStarts *starts = &menu->new_game.starts;
    for (int i = from; i < starts->count; i++) {
        const HmStart *start = starts->items[i].start;
        if (start->sort == sort && !is_done(menu, start) && !hm_scenario_is_locked(menu->results, start)) return start;
    }
    return NULL;
}

void menu_open_game(void *target, int package) {
    Menu *menu = target;
    NewGame *game = &menu->new_game;
    HmError error;
    if (package < 0) return;
    menu_turn_to(menu, PAGE_GAME);
    menu_report_loading(menu, new_game_choose_ruleset(game, package, &error), &error);
    const HmStart *lesson = game_starts_first(&game->starts, game->packages.items[package].id, HM_LESSON);
    if (lesson) lesson = hm_opening_lesson(game_starts_source(&game->starts, lesson), menu->results);
    choose_start(menu, lesson ? lesson : next_to_do(menu, HM_SCENARIO, 0));
}

/* A challenge that is done leads on to the next that is not; anything else to the campaign, or the game itself. */
void menu_return_to_game(Menu *menu) {
    const HmStart *last = menu->chosen_start;
    if (!last) return;
    choose_start(menu, next_to_do(menu, last->sort == HM_CHALLENGE ? HM_CHALLENGE : HM_SCENARIO,
                                  game_starts_index(&menu->new_game.starts, last)));
}

void menu_play(void *target, int unused) {
    const Menu *menu = target;
    const HmStart *start = menu->chosen_start;
    if (start)
        stage_play_start(menu->stage, game_starts_source(&menu->new_game.starts, start)->packages, start->package,
                         start->id);
    else
        menu_start(target, unused);
}

static void choose(void *target, int index) {
    Menu *menu = target;
    NewGame *game = &menu->new_game;
    const HmStart *start = index == OWN_CHOICES ? NULL : game->starts.items[index].start;
    bool is_preset = start && start->sort == HM_PRESET;
    HmError error;
    if (is_preset) menu_report_loading(menu, new_game_take_preset(game, start, &error), &error);
    choose_start(menu, is_preset ? NULL : start);
}

typedef struct {
    const char *name, *text;
    char result[32]; /* or "" */
    bool is_chosen, is_done, is_locked;
    int number; /* of a challenge or a scenario; or 0 */
    int index;  /* for `choose` */
} Row;

/* A hexagon: filled if the row is chosen, and with a tick if it is done. */
static void draw_mark(Canvas *canvas, const Row *row, Vec centre) {
    Hexagon mark = {.centre = centre, .radius = 13};
    bool is_filled = row->is_chosen || row->is_done;
    draw_hexagon(canvas, mark, is_filled ? THEME_ACCENT : THEME_WELL);
    char number[16];
    snprintf(number, sizeof number, "%d", row->number);
    Vec heel = vec_add(centre, (Vec){-1.5, 4});
    if (row->is_done) {
        draw_line(canvas, vec_add(centre, (Vec){-5, 0.5}), heel, 2.2, THEME_WHITE);
        draw_line(canvas, heel, vec_add(centre, (Vec){5, -3.5}), 2.2, THEME_WHITE);
    } else if (row->number) {
        draw_text(canvas, (Pen){FACE_BOLD, 13, is_filled ? THEME_WHITE : THEME_INK, ALIGN_CENTRE}, centre, number);
    } else if (row->is_chosen) {
        draw_disc(canvas, centre, 4, THEME_WHITE);
    }
}

static void draw_row(Menu *menu, Box *list, const Row *row) {
    Ui *ui = menu->stage->ui;
    Canvas *canvas = ui->canvas;
    Pen name = {FACE_MEDIUM, 15, row->is_locked ? THEME_INK_SOFT : THEME_INK, ALIGN_LEFT};
    double text_height = row->text[0] ? paragraph_size(canvas, PEN_NOTE, list->w - MARK_WIDTH - 14, row->text).y : 0;
    Box box = cut_top(list, fmax(FINGER_TARGET, text_line_height(name) + text_height + 12));
    cut_top(list, 5);
    Touch touch = ui_clickable(ui, box, action_if(!row->is_locked, (Action){choose, menu, row->index}));
    describe_role(canvas, ROLE_BUTTON, row->is_chosen ? NODE_ON : 0);
    describe_name(canvas, row->name);
    if (row->result[0]) describe_help(canvas, row->result);
    describe_help(canvas, row->text);
    describe_mute(canvas, true);
    draw_round_box(canvas, box, CORNER, row->is_chosen ? colour_mix(THEME_CARD, THEME_ACCENT, 0.08) : THEME_CARD);
    draw_round_frame(canvas, box, CORNER, row->is_chosen ? 2 : 1, row->is_chosen || touch ? THEME_ACCENT : THEME_RULE);
    draw_mark(canvas, row, vec_add(box_centre(cut_left(&box, MARK_WIDTH)), (Vec){2, 0}));
    box = box_inset((Box){box.x + 2, box.y, box.w - 14, box.h}, 0, (box.h - text_line_height(name) - text_height) / 2);
    Box title = cut_top(&box, text_line_height(name));
    Pen result = {FACE_MEDIUM, 13, row->is_done ? THEME_ACCENT : THEME_INK_SOFT, ALIGN_RIGHT};
    if (row->result[0]) cut_right(&title, draw_text_in(canvas, result, title, row->result) + GAP);
    draw_text_in(canvas, name, title, row->name);
    draw_paragraph(canvas, PEN_NOTE, (Box){box.x, box.y, list->w - MARK_WIDTH - 14, box.h}, row->text);
    describe_mute(canvas, false);
}

static void draw_caption(Ui *ui, Box *list, const char *caption) {
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, cut_top(list, 30), caption);
    cut_top(list, 2);
}

static Row row_of(const Menu *menu, int index, bool is_customised) {
    const NewGame *game = &menu->new_game;
    const HmStart *start = game->starts.items[index].start;
    Row row = {start->name, start->text, .is_chosen = start == menu->chosen_start, .index = index};
    if (start->sort == HM_PRESET) {
        row.is_chosen = !menu->chosen_start && start == game->preset && !is_customised;
        return row;
    }
    HmStartResult result = hm_start_result(menu->results, start);
    row.is_done = result.best_turns > 0;
    row.is_locked = !row.is_done && hm_scenario_is_locked(menu->results, start);
    row.number = start->number;
    if (row.is_locked)
        snprintf(row.result, sizeof row.result, "Locked");
    else if (row.is_done && start->sort != HM_LESSON)
        snprintf(row.result, sizeof row.result, "Done in %d turn%s", result.best_turns,
                 result.best_turns > 1 ? "s" : "");
    else if (result.was_tried)
        snprintf(row.result, sizeof row.result, "%s", row.is_done ? "Done" : "Tried");
    return row;
}

/* With no caption, the rows go on from those above. */
static void draw_starts(Menu *menu, Box *list, HmStartSort sort, const char *caption) {
    const NewGame *game = &menu->new_game;
    bool is_customised = sort == HM_PRESET && new_game_is_customised(game);
    int shown = 0;
    for (int i = 0; i < game->starts.count; i++) {
        if (game->starts.items[i].start->sort != sort) continue;
        if (shown++ == 0 && caption) draw_caption(menu->stage->ui, list, caption);
        Row row = row_of(menu, i, is_customised);
        if (sort == HM_CHALLENGE) row.number = shown;
        draw_row(menu, list, &row);
    }
    if (shown > 0 && caption) cut_top(list, GAP);
}

static void draw_campaigns(Menu *menu, Box *list) {
    const GameStarts *starts = &menu->new_game.starts;
    for (int i = 0; i < starts->count; i++) {
        const HmStart *start = starts->items[i].start;
        if (start->sort != HM_SCENARIO) continue;
        if (start->number == 1) {
            HmText caption = {0};
            hm_text_format(&caption, "Campaign: %s", start->campaign);
            draw_caption(menu->stage->ui, list, hm_text_string(&caption));
            hm_text_free(&caption);
        }
        Row row = row_of(menu, i, false);
        draw_row(menu, list, &row);
        if (start->number == start->of) cut_top(list, GAP);
    }
}

/* For choices that are no preset's. */
static void draw_own_choices(Menu *menu, Box *list) {
    const NewGame *game = &menu->new_game;
    bool is_customised = new_game_is_customised(game);
    if (game->preset && !is_customised) return;
    int people = 0;
    for (int i = 0; i < game->players; i++) people += game->kinds[i] == HM_HUMAN;
    char text[64];
    snprintf(text, sizeof text, "%d %s and %d %s.", people, people == 1 ? "person" : "people", game->players - people,
             game->players - people == 1 ? "bot" : "bots");
    draw_row(menu, list,
             &(Row){is_customised ? "Your own choices" : "Standard game", text, .is_chosen = !menu->chosen_start,
                    .index = OWN_CHOICES});
}

static void choose_level(void *target, int level) {
    Menu *menu = target;
    new_game_set_bot_level(&menu->new_game, level);
    menu->chosen_start = NULL;
}

static void draw_options(Menu *menu, Box *page) {
    static const char *const levels[] = {"Easy", "Normal", "Hard"};
    Ui *ui = menu->stage->ui;
    Box row = cut_top(page, ui_target(ui, 38));
    ui_segments(ui, (Box){row.x + 44, row.y, row.w - 44 - 104 - GAP, row.h}, levels, HM_COUNT(levels),
                (int)new_game_bot_level(&menu->new_game) - HM_BOT_EASY, (Action){choose_level, menu, HM_BOT_EASY});
    describe_name(ui->canvas, "Bots");
    describe_mute(ui->canvas, true);
    draw_text_in(ui->canvas, PEN_STRONG, cut_left(&row, 44), "Bots");
    describe_mute(ui->canvas, false);
    ui_button(ui, cut_right(&row, 104), "Customise", BUTTON_PLAIN, (Action){menu_turn_to, menu, PAGE_CUSTOMISE});
    ui_hint(ui, "Players, mods, the board's size and every setting");
}

/* The picture, and under it the goal or else what the game is about. */
static void draw_preview(Menu *menu, Box *page, double height) {
    Ui *ui = menu->stage->ui;
    const HmStart *start = menu->chosen_start;
    if (start)
        thumbnail_draw(&menu->start_picture, ui, cut_top(page, height), THEME_PAPER);
    else
        sample_draw(&menu->sample, menu->stage, &menu->new_game, cut_top(page, height));
    cut_top(page, 10);
    Pen pen = {FACE_REGULAR, 15, THEME_INK_SOFT, ALIGN_LEFT};
    HmText text = {0};
    if (start && start->sort != HM_LESSON)
        hm_text_format(&text, "Goal: %s", start->goal);
    else
        hm_text_add(&text, menu->new_game.rules->summary);
    /* Room for the summary, whatever is chosen, keeps the rows under the finger that chose. */
    double room = paragraph_size(ui->canvas, pen, page->w, menu->new_game.rules->summary).y;
    cut_top(page, fmax(room, draw_paragraph(ui->canvas, pen, *page, hm_text_string(&text)).y) + 10);
    hm_text_free(&text);
}

static void draw_choices(Menu *menu, Box *list, bool has_options) {
    draw_starts(menu, list, HM_LESSON, "Learn");
    draw_campaigns(menu, list);
    draw_caption(menu->stage->ui, list, "Ways to play");
    draw_own_choices(menu, list);
    draw_starts(menu, list, HM_PRESET, NULL);
    if (has_options) draw_options(menu, list);
    cut_top(list, has_options ? 2 * GAP : GAP);
    draw_starts(menu, list, HM_CHALLENGE, "Challenges");
}

static void draw_left_column(Menu *menu, Box column) {
    Ui *ui = menu->stage->ui;
    draw_preview(menu, &column, round(fmin(column.w * 0.9, column.h - 220)));
    menu_main_is_next(menu);
    ui_button(ui, cut_top(&column, PLAY_HEIGHT), "Play", BUTTON_MAIN, (Action){menu_play, menu, 0});
    cut_top(&column, 14);
    draw_options(menu, &column);
}

void menu_draw_game(Menu *menu, Box frame) {
    Ui *ui = menu->stage->ui;
    const NewGame *game = &menu->new_game;
    bool is_wide = frame.w >= TWO_COLUMNS, is_roomy = is_wide && frame.h >= TALL && game->rules;
    menu_draw_heading(menu, &frame, game->packages.items[game->ruleset].name, is_roomy ? NULL : "Play",
                      action_if(game->rules, (Action){menu_play, menu, 0}));
    if (!game->rules) return;
    if (is_wide) {
        Box column = cut_left(&frame, round(frame.w * (is_roomy ? 0.54 : 0.4)));
        cut_left(&frame, is_roomy ? COLUMN_GAP : 2 * GAP);
        if (is_roomy)
            draw_left_column(menu, column);
        else
            draw_preview(menu, &column, round(fmin(column.w * 0.7, column.h * 0.6)));
    } else if (frame.h >= TALL) {
        draw_preview(menu, &frame, round(fmin(frame.w * 0.56, frame.h * 0.28)));
    }
    Box list = ui_scroll_begin(ui, &menu->scroll, frame);
    draw_choices(menu, &list, !is_roomy);
    ui_scroll_end(ui, &menu->scroll, list);
}
