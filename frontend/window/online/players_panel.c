/* The column beside the play screen: the connection, the deadline, the players, and the chat. */
#include <stdio.h>
#include <string.h>

#include "text/times.h"
#include "window/online/parts.h"

enum { FOLDED_WIDTH = 46, ROOMY_WINDOW = 1180, SEAT_ROW = 40, HOUR = 3600 };

#define COLOUR_WARNING 0xD98A1FFFU

static bool is_open(const Online *online, Box window) {
    return online->players_panel.fold == PLAYERS_PANEL_AUTOMATIC ? window.w >= ROOMY_WINDOW
                                                                 : online->players_panel.fold == PLAYERS_PANEL_OPEN;
}

double players_panel_width(const Online *online, Box window) {
    return is_open(online, window) ? PLAYERS_PANEL_WIDTH : FOLDED_WIDTH;
}

static void fold(void *target, int how) { ((Online *)target)->players_panel.fold = how; }

static HmColour connection_colour(const Online *online) {
    HmConnectionState connection = hm_client_connection(online->client, NULL);
    return connection == HM_CONNECTED ? THEME_ACCENT : connection == HM_DISCONNECTED ? THEME_ALERT : COLOUR_WARNING;
}

static const char *const connection_words[] = {"Connecting…", "Connected", "Reconnecting…", "Disconnected"};

static void draw_connection(Online *online, Box *box) {
    Ui *ui = online->stage->ui;
    const char *why;
    HmConnectionState connection = hm_client_connection(online->client, &why);
    Box row = cut_top(box, ui_target(ui, 34));
    if (!ui->is_compact) {
        ui_sign_button(ui, box_inset(cut_right(&row, 30), 0, 2), SIGN_RIGHT, BUTTON_QUIET,
                       (Action){fold, online, PLAYERS_PANEL_FOLDED});
        ui_hint(ui, "Fold the players and the chat away");
    }
    if (online->hosting) {
        ui_button(ui, cut_right(&row, 84), "Invite", BUTTON_PLAIN, (Action){online_show_sheet, online, SHEET_HOSTING});
        ui_hint(ui, "Links, absences and deadlines");
    }
    draw_disc(ui->canvas, box_centre(cut_left(&row, 12)), 5, connection_colour(online));
    cut_left(&row, GAP);
    draw_text_in(ui->canvas, PEN_STRONG, row,
                 online->hosting && connection == HM_CONNECTED ? "Hosting" : connection_words[connection]);
    if (connection != HM_CONNECTED) ui_paragraph(ui, box, pen_coloured(PEN_NOTE, THEME_ALERT), why);
    cut_top(box, GAP);
}

/* Returns the seconds that are left, and asks for a frame when the words will have changed. */
static int64_t describe_deadline(Online *online, char *text, size_t size) {
    Ui *ui = online->stage->ui;
    const HmReplica *replica = online_replica(online);
    int64_t left = replica->is_paused ? replica->seconds_kept : replica->deadline - hm_now();
    const char *before = replica->is_paused ? "Paused: " : "", *after = replica->is_paused ? "" : " left";
    if (left >= HOUR)
        snprintf(text, size, "%s%.30s%s", before, hm_span_text(left).text, after);
    else if (left > 0)
        snprintf(text, size, "%s%d:%02d left", before, (int)left / 60, (int)left % 60);
    else
        snprintf(text, size, "%s", replica->is_paused ? "Clock paused" : "Time is up");
    if (!replica->is_paused) ui_redraw_at(ui, ui->now + (left >= HOUR ? 30 : 1));
    return left;
}

static bool has_clock(const Online *online) {
    const HmReplica *replica = online_replica(online);
    return replica->deadline || (replica->is_paused && !hm_scalar(online_view(online), HM_OVER));
}

static void draw_deadline(Online *online, Box *box) {
    Ui *ui = online->stage->ui;
    int64_t due = online_replica(online)->deadline;
    if (!has_clock(online)) return;
    char text[96];
    int64_t left = describe_deadline(online, text, sizeof text);
    Box row = cut_top(box, online->hosting ? ui_target(ui, 32) : 32);
    if (online->hosting) {
        hosting_draw_pause(online, cut_right(&row, 80));
        cut_right(&row, 6);
    }
    draw_round_box(ui->canvas, row, CORNER, THEME_WELL);
    ui_block(ui, row);
    ui_hint(ui, due ? hm_moment_text(due).text : "The host has paused the clock. You can still play");
    draw_text_in(ui->canvas, (Pen){FACE_MEDIUM, 14, due && left < 30 ? THEME_ALERT : THEME_INK, ALIGN_CENTRE}, row,
                 text);
    cut_top(box, GAP);
}

void players_panel_draw_seat(Online *online, Box row, int seat) {
    static const char *const bots[HM_PLAYER_KINDS] = {NULL, "random bot", "easy bot", "bot", "hard bot"};
    Canvas *canvas = online->stage->ui->canvas;
    const HmReplica *replica = online_replica(online);
    const HmPresence *presence = &replica->seats[seat];
    bool is_here = presence->connected || presence->player != HM_HUMAN;
    HmColour colour = looks_seat_colour(&online->play.looks, seat);
    Hexagon badge = {.centre = box_centre(cut_left(&row, 22)), .radius = 11};
    if (is_here)
        draw_hexagon(canvas, badge, colour);
    else
        draw_hexagon_frame(canvas, badge, 2.5, colour);
    if (online->play.looks.vision.symbols)
        draw_seat_symbol(canvas, seat, badge.centre, 4.5, is_here ? colour_ink(colour) : THEME_INK);
    cut_left(&row, 10);

    const char *side = online->play.facts.names[seat], *person = hm_person_name(online_view(online), seat);
    const char *who = seat == replica->seat ? "you" : is_here ? "connected" : "not connected";
    char text[256];
    bool has_two_names = person[0] && strcmp(person, side) != 0;
    snprintf(text, sizeof text, "%s%s%s", has_two_names ? person : "", has_two_names ? " · " : "",
             bots[presence->player] ? bots[presence->player] : who);
    row = box_inset(row, 0, (row.h - 34) / 2);
    Box top = cut_top(&row, 18);
    const char *activity = hm_replica_activity(replica, seat);
    HmColour ink = strcmp(activity, "ready") == 0 ? THEME_ACCENT : THEME_INK_SOFT;
    Pen pen = {strcmp(activity, "thinking") == 0 ? FACE_BOLD : FACE_MEDIUM, 12, ink, ALIGN_RIGHT};
    if (strcmp(activity, "waiting") != 0) cut_right(&top, draw_text_in(canvas, pen, top, activity) + GAP);
    draw_text_in(canvas, PEN_STRONG, top, side);
    draw_text_in(canvas, (Pen){FACE_REGULAR, 12, THEME_INK_SOFT, ALIGN_LEFT}, row, text);
}

static void address_chat(void *target, int seat) {
    Online *online = target;
    online->players_panel.to = online->players_panel.to == seat ? 0 : seat;
    chat_focus(online);
}

static void draw_seat_rows(Online *online, Box *list) {
    Ui *ui = online->stage->ui;
    const HmReplica *replica = online_replica(online);
    for (int seat = 1; seat <= online_view(online)->seats; seat++) {
        Box row = cut_top(list, ui_target(ui, SEAT_ROW));
        bool can_hear = replica->seat && seat != replica->seat && replica->seats[seat].player == HM_HUMAN;
        bool is_touched = can_hear && ui_clickable(ui, row, (Action){address_chat, online, seat});
        if (can_hear) ui_hint(ui, "Write to this player alone");
        if (is_touched || online->players_panel.to == seat) draw_round_box(ui->canvas, row, CORNER, THEME_WELL);
        players_panel_draw_seat(online, box_inset(row, 6, 0), seat);
    }
}

static void draw_spectators(Online *online, Box *box) {
    int count = online_replica(online)->spectators;
    char text[48];
    snprintf(text, sizeof text, "%d watching", count);
    if (count) draw_text_in(online->stage->ui->canvas, PEN_NOTE, cut_top(box, 24), text);
}

static void draw_seats(Online *online, Box *box) {
    Ui *ui = online->stage->ui;
    Box frame = box_inset(cut_top(box, fmin(online_view(online)->seats * SEAT_ROW, box->h * 0.56)), -6, 0);
    Box list = ui_scroll_begin(ui, &online->players_panel.seats_scroll, frame);
    draw_seat_rows(online, &list);
    ui_scroll_end(ui, &online->players_panel.seats_scroll, list);
    draw_spectators(online, box);
}

static void draw_players_in_drawer(void *online, Box *box) {
    draw_connection(online, box);
    draw_deadline(online, box);
    draw_seat_rows(online, box);
    draw_spectators(online, box);
    cut_top(box, GAP);
}

static void draw_chat_in_drawer(void *target, Box box) {
    Online *online = target;
    online->players_panel.is_shown = true;
    cut_bottom(&box, GAP);
    chat_draw(online, box);
}

void players_panel_join_drawer(Online *online) {
    PlayOwner *owner = &online->play.owner;
    const HmReplica *replica = online_replica(online);
    HmConnectionState connection = hm_client_connection(online->client, NULL);
    online->players_panel.is_shown = false;
    /* A tablet's keyboard can make the window compact in mid-sentence. */
    if (online->stage->ui->focus == &online->players_panel.input) drawer_open(&online->play.drawer, DRAWER_CHAT);
    owner->drawer = (DrawerExtras){online, draw_players_in_drawer, draw_chat_in_drawer,
                                   (int)(replica->chat_count - online->players_panel.read)};
    snprintf(owner->status, sizeof owner->status, "%s", connection == HM_CONNECTED ? "" : connection_words[connection]);
    if (connection == HM_CONNECTED && has_clock(online)) describe_deadline(online, owner->status, sizeof owner->status);
}

static void draw_folded(Online *online, Box box) {
    Ui *ui = online->stage->ui;
    box = box_inset(box, 7, 11);
    ui_sign_button(ui, cut_top(&box, 34), SIGN_LEFT, BUTTON_PLAIN, (Action){fold, online, PLAYERS_PANEL_OPEN});
    ui_hint(ui, "Players and chat (T)");
    draw_disc(ui->canvas, box_centre(cut_top(&box, 36)), 5, connection_colour(online));
    int64_t unread = online_replica(online)->chat_count - online->players_panel.read;
    if (unread <= 0) return;
    char count[24];
    snprintf(count, sizeof count, "%d", unread > 99 ? 99 : (int)unread);
    Vec centre = box_centre(cut_top(&box, 28));
    draw_disc(ui->canvas, centre, 12, THEME_ALERT);
    draw_text(ui->canvas, (Pen){FACE_BOLD, 12, THEME_WHITE, ALIGN_CENTRE}, centre, count);
}

void players_panel_draw(Online *online, Box box) {
    Ui *ui = online->stage->ui;
    canvas_block(ui->canvas, box, THEME_CARD);
    canvas_block(ui->canvas, (Box){box.x, box.y, 1, box.h}, THEME_RULE);
    ui_block(ui, box);
    online->players_panel.is_shown = box.w >= PLAYERS_PANEL_WIDTH;
    if (!online->players_panel.is_shown) {
        draw_folded(online, box);
        return;
    }
    box = box_inset(box, 16, 11);
    draw_connection(online, &box);
    draw_deadline(online, &box);
    draw_seats(online, &box);
    cut_top(&box, GAP);
    canvas_block(ui->canvas, cut_top(&box, 1), THEME_RULE);
    chat_draw(online, box);
}
