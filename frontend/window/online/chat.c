/* The chat: its lines, the box to type in, and a toast for what comes while it is folded away. */
#include <stdio.h>
#include <time.h>

#include "draw/description.h"
#include "online/protocol.h"
#include "platform/clock.h"
#include "window/online/parts.h"

enum { MOST_LINES_SHOWN = 200, DAY = 86400 };

static int64_t number_of(const json_t *line, const char *key) { return json_integer_value(json_object_get(line, key)); }

/* 0 is the latest. */
static const json_t *line_at(const Online *online, int64_t age) {
    const json_t *lines = online_replica(online)->chat;
    return json_array_get(lines, json_array_size(lines) - 1 - (size_t)age);
}

static const char *name_in(const Online *online, const json_t *line, bool of_sender, HmFormerName *former) {
    const char *name = hm_chat_former_name(line, of_sender ? "from_former" : "to_former", former);
    return name ? name : online->play.facts.names[number_of(line, of_sender ? "from" : "to")];
}

static void send_line(void *target, int unused) {
    (void)unused;
    Online *online = target;
    PlayersPanel *players_panel = &online->players_panel;
    HmError error;
    if (!players_panel->input.text[0])
        online->stage->ui->focus = NULL;
    else if (hm_client_chat(online->client, players_panel->to, players_panel->input.text, &error))
        text_input_set(&players_panel->input, "");
    else
        notices_report(online->stage->notices, &error);
}

void chat_begin(Online *online) {
    PlayersPanel *players_panel = &online->players_panel;
    players_panel->input.submit = (Action){send_line, online, 0};
    players_panel->read = players_panel->told = online_replica(online)->chat_count;
    for (int64_t age = 0; number_of(line_at(online, age), "time") > online->memory.chat_time; age++)
        players_panel->read--;
}

int64_t chat_time_read(const Online *online) {
    return number_of(line_at(online, online_replica(online)->chat_count - online->players_panel.read), "time");
}

/* A toast is read out too, so a screen reader hears each line once either way. */
static void tell_line(Online *online, int64_t age, bool as_toast) {
    char words[HM_MAX_CHAT_BYTES + 128];
    const json_t *line = line_at(online, age);
    HmFormerName sender;
    bool is_to_viewer = number_of(line, "to") && number_of(line, "to") == online_replica(online)->seat;
    snprintf(words, sizeof words, "%s%s: %s", name_in(online, line, true, &sender), is_to_viewer ? " to you" : "",
             hm_message_text(line, "text"));
    if (as_toast)
        notices_toast(online->stage->notices, words);
    else
        announce(online->stage->ui->canvas, words, false);
}

void chat_announce(Online *online) {
    PlayersPanel *players_panel = &online->players_panel;
    int64_t count = online_replica(online)->chat_count;
    for (int64_t age = count - players_panel->told - 1; age >= 0; age--)
        if (line_at(online, age)) tell_line(online, age, age == 0 && !players_panel->is_shown);
    players_panel->told = count;
}

void chat_focus(Online *online) {
    online->players_panel.fold = PLAYERS_PANEL_OPEN;
    drawer_open(&online->play.drawer, DRAWER_CHAT);
    online->stage->ui->focus = &online->players_panel.input;
}

static void draw_line_of_chat(Online *online, Box *list, const json_t *line) {
    Ui *ui = online->stage->ui;
    const HmReplica *replica = online_replica(online);
    int from = (int)number_of(line, "from"), to = (int)number_of(line, "to");
    time_t moment = (time_t)number_of(line, "time");
    char who[256], when[32] = "";
    struct tm local;
    if (hm_calendar_local(moment, &local) && time(NULL) - moment < DAY / 2)
        strftime(when, sizeof when, "%H:%M", &local);
    if (hm_calendar_local(moment, &local) && !when[0]) strftime(when, sizeof when, "%d %b, %H:%M", &local);
    HmFormerName sender, receiver;
    snprintf(who, sizeof who, "%s%s%s", name_in(online, line, true, &sender), to ? " to " : "",
             !to                   ? ""
             : to == replica->seat ? "you"
                                   : name_in(online, line, false, &receiver));

    Box head = cut_top(list, 20);
    draw_seat_dot(ui->canvas, ui->preferences.vision, from, box_centre(cut_left(&head, 9)), 4.5,
                  from ? looks_seat_colour(&online->play.looks, from) : THEME_RULE);
    cut_left(&head, 6);
    cut_right(&head, draw_text_in(ui->canvas, (Pen){FACE_REGULAR, 11, THEME_INK_SOFT, ALIGN_RIGHT}, head, when) + 6);
    draw_text_in(ui->canvas, pen_coloured(PEN_CAPTION, to ? THEME_ACCENT : THEME_INK_SOFT), head, who);
    ui_paragraph(ui, list, PEN_BODY, hm_message_text(line, "text"));
    cut_top(list, GAP);
}

static void draw_lines(Online *online, Box *list) {
    for (int64_t age = MOST_LINES_SHOWN - 1; age >= 0; age--)
        if (line_at(online, age)) draw_line_of_chat(online, list, line_at(online, age));
}

static void draw_history(Online *online, Box frame) {
    Ui *ui = online->stage->ui;
    PlayersPanel *players_panel = &online->players_panel;
    if (players_panel->read != online_replica(online)->chat_count) ui_redraw(ui); /* for the count of the unread */
    players_panel->read = online_replica(online)->chat_count;
    bool has_resized = frame.h != players_panel->scroll.frame.h;
    Box list = ui_scroll_begin(ui, &players_panel->scroll, frame);
    draw_lines(online, &list);
    if (!players_panel->read)
        ui_paragraph(ui, &list, PEN_NOTE,
                     !online_replica(online)->seat ? "The players do not see what spectators write."
                     : ui->is_compact              ? "To write to one player alone, pick them under Players."
                                                   : "Press T to chat. Click a player to write to them alone.");
    ui_scroll_end(ui, &players_panel->scroll, list);
    if (players_panel->scrolled_for == players_panel->read && !has_resized) return;
    players_panel->scrolled_for = players_panel->read;
    scroll_by(&players_panel->scroll, players_panel->scroll.content_height);
    ui_redraw(ui);
}

static void address_all(void *target, int unused) {
    (void)unused;
    ((Online *)target)->players_panel.to = 0;
    chat_focus(target);
}

void chat_draw(Online *online, Box box) {
    Ui *ui = online->stage->ui;
    PlayersPanel *players_panel = &online->players_panel;
    ui_text_input(ui, cut_bottom(&box, ui_target(ui, 36)), &players_panel->input,
                  !online_replica(online)->seat ? "Write to the spectators"
                  : players_panel->to           ? "Write in private"
                                                : "Write to everybody");
    if (players_panel->to) {
        char to[96];
        snprintf(to, sizeof to, "To %s alone", online->play.facts.names[players_panel->to]);
        Box row = box_inset(cut_bottom(&box, ui_target(ui, 24) + 6), 0, 3);
        ui_sign_button(ui, cut_right(&row, row.h), SIGN_CROSS, BUTTON_QUIET, (Action){address_all, online, 0});
        ui_hint(ui, "Write to everybody");
        draw_text_in(ui->canvas, pen_coloured(PEN_CAPTION, THEME_ACCENT), row, to);
    }
    draw_history(online, box_inset(box, 0, GAP));
}
