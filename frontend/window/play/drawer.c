/* Moves the drawer, and draws its tabs and pages. */
#include <stdio.h>

#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#define SLIDE_SECONDS 0.05 /* in which it goes two thirds of the way */

enum { GRIP_HEIGHT = DRAWER_TABS_HEIGHT - FINGER_TARGET, HIGHEST_HALF = 280 };

double drawer_half_height(double room) { return fmin(HIGHEST_HALF, room * 0.55); }

static double stop_height(const Drawer *drawer, DrawerStop stop) {
    return stop == DRAWER_FULL ? drawer->room : stop == DRAWER_HALF ? drawer_half_height(drawer->room) : 0;
}

void drawer_open(Drawer *drawer, DrawerTab tab) {
    drawer->tab = tab;
    if (tab == DRAWER_CHAT)
        drawer->stop = DRAWER_FULL;
    else if (drawer->stop == DRAWER_CLOSED)
        drawer->stop = DRAWER_HALF;
}

void drawer_pick(void *target, int tab) {
    Play *play = target;
    Drawer *drawer = &play->drawer;
    if ((int)drawer->tab != tab) play->sidebar_scroll.offset = 0;
    if ((int)drawer->tab == tab && drawer->stop != DRAWER_CLOSED)
        drawer->stop = DRAWER_CLOSED;
    else
        drawer_open(drawer, tab);
    drawer->moved_at = play->ui->now;
}

void drawer_lower(Play *play, DrawerStop stop) {
    if (play->drawer.stop <= stop) return;
    play->drawer.stop = stop;
    play->drawer.moved_at = play->ui->now;
}

bool drawer_is_moving(const Play *play) {
    const Drawer *drawer = &play->drawer;
    return play->ui->is_compact && !play->ui->is_landscape &&
           fabs(drawer->height - stop_height(drawer, drawer->stop)) >= 1;
}

/* Let go, it carries on to the next stop. */
static bool handle_pull(void *target, const PointerEvent *event) {
    Play *play = target;
    Drawer *drawer = &play->drawer;
    if (event->kind == POINTER_DRAG && event->moved.y != 0) {
        drawer->is_held = true;
        drawer->pull = -event->moved.y;
        drawer->height = clamp(drawer->height + drawer->pull, 0, drawer->room);
        return true;
    }
    if (event->kind != POINTER_RELEASE || !drawer->is_held) return false;
    bool rises = drawer->pull > 0;
    double past_half = (drawer->height - stop_height(drawer, DRAWER_HALF)) * (rises ? 1 : -1);
    drawer->stop = past_half < FINGER_TARGET ? DRAWER_HALF : rises ? DRAWER_FULL : DRAWER_CLOSED;
    drawer->is_held = false;
    drawer->moved_at = play->ui->now;
    return true;
}

void drawer_slide(Play *play, double room) {
    Ui *ui = play->ui;
    Drawer *drawer = &play->drawer;
    drawer->room = fmax(0, room);
    double goal = stop_height(drawer, ui->is_landscape ? DRAWER_FULL : drawer->stop);
    double left = (drawer->height - goal) * exp((drawer->moved_at - ui->now) / SLIDE_SECONDS);
    drawer->moved_at = ui->now;
    if (drawer->is_held && ui->is_pressed && !ui->is_landscape) return;
    if (fabs(left) < 1 || ui->is_landscape || ui->preferences.reduces_motion) left = 0;
    drawer->height = fmin(goal + left, drawer->room);
    if (left != 0) ui_redraw(ui);
}

static void draw_badge(Canvas *canvas, Box tab, int count) {
    Vec at = {fmin(box_centre(tab).x + 26, tab.x + tab.w - 7), tab.y + 11};
    char text[16];
    snprintf(text, sizeof text, "%d", count > 99 ? 99 : count);
    draw_disc(canvas, at, 9, THEME_ALERT);
    draw_text(canvas, (Pen){FACE_BOLD, 11, THEME_WHITE, ALIGN_CENTRE}, at, text);
}

static void draw_tabs(Play *play, Box row) {
    static const char *const labels[] = {"Game", "Players", "Log", "Chat", "More"};
    Ui *ui = play->ui;
    const DrawerExtras *extras = &play->owner.drawer;
    ui_begin_list(ui, row, handle_pull, play);
    if (!ui->is_landscape)
        draw_round_box(ui->canvas, box_around(box_centre(cut_top(&row, GRIP_HEIGHT)), 36, 4), 2, THEME_INK_FAINT);
    double width = row.w / (HM_COUNT(labels) - !extras->draw_chat);
    for (int tab = 0; tab < HM_COUNT(labels); tab++) {
        if (tab == DRAWER_CHAT && !extras->draw_chat) continue;
        Box box = cut_left(&row, width);
        bool is_shown = (int)play->drawer.tab == tab && play->drawer.height > 0;
        bool is_touched = ui_clickable(ui, box, (Action){drawer_pick, play, tab});
        ui_allow_double_click(ui);
        describe_state(ui->canvas, is_shown ? NODE_ON : 0);
        Pen pen = {FACE_MEDIUM, 14, is_shown || is_touched ? THEME_ACCENT : THEME_INK, ALIGN_CENTRE};
        draw_text_in(ui->canvas, pen, box, labels[tab]);
        if (tab == DRAWER_CHAT && extras->unread > 0) draw_badge(ui->canvas, box, extras->unread);
        canvas_block(ui->canvas, cut_bottom(&box, is_shown ? 3 : 1), is_shown ? THEME_ACCENT : THEME_WELL);
    }
    ui_end_list(ui);
}

static void draw_game(Play *play, Box *box) {
    double top = box->y;
    sidebar_draw_kinds(play, box);
    batch_draw_tools(play, box);
    journal_draw_waiting(play, box);
    sidebar_draw_panels(play, box);
    if (journal_is_new(play) || box->y == top) journal_draw_welcome(play, box);
    sheets_draw_chips(play, box);
}

static void draw_players(Play *play, Box *box) {
    const DrawerExtras *extras = &play->owner.drawer;
    if (extras->draw_players) extras->draw_players(extras->target, box);
    play_draw_caption(play, box, play_view(play)->rules->looks.standing_label);
    for (int seat = 1; seat <= play_view(play)->seats; seat++) {
        play_draw_seat(play, cut_top(box, FINGER_TARGET), seat);
        cut_top(box, 6);
    }
}

static void draw_log(Play *play, Box *box) {
    summary_draw(play, box);
    if (play->facts.log_count == 0) ui_paragraph(play->ui, box, PEN_NOTE, "Nothing has happened yet.");
    journal_draw_log(play, box);
}

static void draw_more(Play *play, Box *box) {
    Ui *ui = play->ui;
    const struct {
        const char *label;
        Action action;
    } buttons[] = {
        {"Rules", {play_toggle_guide, play, 0}}, {"Preferences", ui->show_preferences}, {"Menu", play->owner.leave}};
    for (int i = 0; i < HM_COUNT(buttons); i++) {
        ui_button(ui, cut_top(box, FINGER_TARGET), buttons[i].label, BUTTON_PLAIN, buttons[i].action);
        cut_top(box, 6);
    }
    if (leaving_is_possible(play)) {
        ui_button(ui, cut_top(box, FINGER_TARGET), "Resign, or offer a draw", BUTTON_PLAIN,
                  (Action){leaving_show, play, LEAVING_CHOOSING});
        cut_top(box, 6);
    }
    if (plotted_kinds(play_view(play)->rules) && play->controller.seat != HM_PUBLIC)
        play_draw_plotting_switch(play, cut_top(box, FINGER_TARGET));
}

static void draw_page(Play *play, Box frame) {
    static void (*const pages[])(Play *, Box *) = {draw_game, draw_players, draw_log, NULL, draw_more};
    const DrawerExtras *extras = &play->owner.drawer;
    if (play->drawer.tab == DRAWER_CHAT) {
        extras->draw_chat(extras->target, frame);
        return;
    }
    play->sidebar_scroll.overflow = 0;
    Box box = ui_scroll_begin(play->ui, &play->sidebar_scroll, frame);
    cut_top(&box, 10);
    pages[play->drawer.tab](play, &box);
    ui_scroll_end(play->ui, &play->sidebar_scroll, box);
}

void drawer_draw(Play *play, Box *room) {
    Ui *ui = play->ui;
    Box page = cut_bottom(room, play->drawer.height), tabs = cut_bottom(room, play->layout.tabs.h);
    Box whole = {tabs.x, tabs.y, tabs.w, tabs.h + page.h}, clip = canvas_clip(ui->canvas, whole);
    draw_round_box(ui->canvas, (Box){whole.x, whole.y, whole.w, whole.h + 20}, ui->is_landscape ? 0 : 16, THEME_CARD);
    ui_block(ui, whole);
    draw_tabs(play, tabs);
    if (page.h > 0 || play->drawer.stop != DRAWER_CLOSED) draw_page(play, box_inset(page, 16, 0));
    ui->canvas->clip = clip;
}
