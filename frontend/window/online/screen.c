/* What a game on a server adds to the play screen, and the screen before it has come. */
#include <ctype.h>
#include <stdio.h>

#include "window/online/parts.h"
#include "window/play/end_screen.h"

static void draw_connecting(Online *online) {
    const Stage *stage = online->stage;
    Ui *ui = stage->ui;
    const char *why;
    bool has_failed = hm_client_connection(online->client, &why) == HM_DISCONNECTED;
    char words[600];
    snprintf(words, sizeof words, "%s", has_failed ? why : hm_address_text(&online->memory.link.address).text);
    if (has_failed) words[0] = (char)toupper((unsigned char)words[0]);

    canvas_block(ui->canvas, ui->canvas->bounds, THEME_TABLE);
    Box column = box_around(box_centre(ui->canvas->bounds), fmin(560, ui->canvas->bounds.w - 32), 220);
    ui_paragraph(ui, &column, (Pen){FACE_BOLD, 30, THEME_WHITE, ALIGN_CENTRE},
                 has_failed ? "That game cannot be joined" : "Joining…");
    cut_top(&column, 16);
    ui_paragraph(ui, &column, (Pen){FACE_REGULAR, 17, THEME_TABLE_INK, ALIGN_CENTRE}, words);
    cut_top(&column, 24);
    Box row = box_around(box_centre(cut_top(&column, 44)), has_failed && !online->has_no_menu ? 300 : 146, 44);
    if (!online->has_no_menu)
        ui_button(ui, cut_left(&row, 146), has_failed ? "Back" : "Cancel", BUTTON_DARK,
                  (Action){stage->go_to_menu, stage->window, 0});
    if (has_failed)
        ui_button(ui, cut_right(&row, 146), "Try again", BUTTON_PLAIN, (Action){online_connect_again, online, 0});
}

Box online_draw_sheet(Online *online, Vec size, const char *heading, const char *close_label) {
    Ui *ui = online->stage->ui;
    Box window = ui->canvas->bounds;
    Action close = {online_show_sheet, online, SHEET_NONE};
    Box card = box_around(box_centre(window), fmin(size.x, window.w - 48), fmin(size.y, window.h - 48));
    card = ui_dialog(ui, card, (Vec){32, 24}, close_label, close);
    Box top = cut_top(&card, 40);
    if (!ui->is_compact) ui_button(ui, cut_right(&top, 130), close_label, BUTTON_MAIN, close);
    draw_text_in(ui->canvas, (Pen){FACE_BOLD, 24, THEME_INK, ALIGN_LEFT}, top, heading);
    cut_top(&card, 12);
    return card;
}

static void draw_missed_lines(Online *online, Box *page) {
    Ui *ui = online->stage->ui;
    const Facts *facts = &online->play.facts;
    int count = 0;
    while (facts_log_line(facts, count) && facts_log_line(facts, count)->turn >= online->left_at_turn) count++;
    for (int age = count - 1, turn = 0; age >= 0; age--) {
        const LogLine *line = facts_log_line(facts, age);
        char caption[32];
        snprintf(caption, sizeof caption, "%s %d", online_view(online)->rules->looks.turn_label, line->turn);
        if (line->turn != turn) draw_text_in(ui->canvas, PEN_CAPTION, box_inset(cut_top(page, 34), 0, 6), caption);
        turn = line->turn;
        Box row = *page, dot = cut_left(&row, 18);
        draw_seat_dot(ui->canvas, ui->preferences.vision, line->seat, (Vec){dot.x + 5, dot.y + 10}, 4.5,
                      line->seat ? looks_seat_colour(&online->play.looks, line->seat) : THEME_RULE);
        cut_top(page, draw_paragraph(ui->canvas, PEN_BODY, row, line->text).y + 4);
    }
}

static void draw_catching_up(Online *online) {
    Ui *ui = online->stage->ui;
    int turn = hm_scalar(online_view(online), HM_TURN);
    char summary[96];
    if (turn == online->left_at_turn)
        snprintf(summary, sizeof summary, "It is still turn %d.", turn);
    else
        snprintf(summary, sizeof summary, "You left in turn %d, and it is now turn %d.", online->left_at_turn, turn);
    Box measure = {0, 0, 540, 1e6}, clip = ui_begin_measuring(ui);
    draw_missed_lines(online, &measure);
    ui_end_measuring(ui, clip);

    Box inside = online_draw_sheet(online, (Vec){620, 136 + measure.y}, "While you were away", "Go on");
    ui_paragraph(ui, &inside, pen_coloured(PEN_BODY, THEME_INK_SOFT), summary);
    Box page = ui_scroll_begin(ui, &online->sheet_scroll, inside);
    draw_missed_lines(online, &page);
    ui_scroll_end(ui, &online->sheet_scroll, page);
}

static void reopen(void *target, int unused) {
    (void)unused;
    Online *online = target;
    HmError error;
    if (!hm_client_reopen(online->client, &error)) notices_report(online->stage->notices, &error);
}

static void toggle_ending(void *target, int unused) {
    (void)unused;
    Online *online = target;
    online->hides_ending = !online->hides_ending;
}

static int64_t standing_at(void *standings, int point, int seat) {
    return json_integer_value(json_array_get(json_array_get(standings, (size_t)point), (size_t)seat - 1));
}

static bool is_over(const Online *online) {
    const Play *play = &online->play;
    return play->looks.view && !play->is_animating && !play_is_busy(play) && hm_scalar(play->looks.view, HM_OVER);
}

static void draw_ending(Online *online) {
    Action toggle = {toggle_ending, online, 0};
    json_t *standings = online_replica(online)->standings;
    ui_button(online->stage->ui, online->play.layout.end_button, "Results", BUTTON_MAIN, toggle);
    Ending ending = {(int)json_array_size(standings), standing_at, standings, .close = toggle};
    if (!online->hides_ending) end_screen_draw(&online->play, &ending);
}

static const char *message(const Online *online) {
    const HmReplica *replica = online_replica(online);
    HmConnectionState connection = hm_client_connection(online->client, NULL);
    if (connection == HM_DISCONNECTED) return "You are no longer in this game";
    if (connection == HM_RECONNECTING && hm_client_unanswered_steps(online->client))
        return "The connection has dropped. Your steps are sent once it is back";
    if (hm_client_is_sending(online->client)) return "Sending your step…";
    if (connection == HM_RECONNECTING) return "The connection has dropped. It will come back by itself";
    return replica->seats[replica->seat].away ? "The host has marked you as away, so the game does not wait for you"
                                              : NULL;
}

static void draw_play(Online *online) {
    Play *play = &online->play;
    Ui *ui = online->stage->ui;
    bool is_ready = hm_replica_is_ready(online_replica(online)) && !play->is_animating;
    play->owner.message = message(online);
    play->owner.replaces_end_button = is_ready || is_over(online) || !online_replica(online)->seat;
    play_draw(play);
    if (!play->looks.view) return;
    if (is_over(online)) {
        draw_ending(online);
    } else if (is_ready) {
        ui_button(ui, play->layout.end_button, "Change my orders", BUTTON_PLAIN, (Action){reopen, online, 0});
        ui_hint(ui, "The others will wait until you are ready again");
    } else if (!online_replica(online)->seat) {
        draw_text_in(ui->canvas, pen_aligned(PEN_NOTE, ALIGN_CENTRE), play->layout.end_button, "You are watching");
    }
}

static void draw_beside_players(Online *online) {
    Canvas *canvas = online->stage->ui->canvas;
    Box whole = canvas->bounds;
    Box side = cut_right(&canvas->bounds, players_panel_width(online, whole));
    draw_play(online);
    canvas->bounds = whole;
    players_panel_draw(online, side);
}

static bool shows_guest_sheet(const Online *online) {
    return online->sheet == SHEET_WELCOME || online->sheet == SHEET_GUEST_MENU;
}

/* A page is closed without warning, so it keeps note of what it has shown. */
static void remember_what_is_shown(Online *online) {
    if (online->memory.heard != online_replica(online)->heard || online->memory.chat_time != chat_time_read(online))
        online_remember(online);
}

void online_draw(Online *online) {
    if (!online->is_seated) {
        draw_connecting(online);
        return;
    }
    if (online->stage->ui->is_compact) {
        players_panel_join_drawer(online);
        draw_play(online);
    } else {
        draw_beside_players(online);
    }
    if (online->sheet == SHEET_HOSTING || online->sheet == SHEET_LINKS) hosting_draw_sheet(online);
    if (online->sheet == SHEET_CATCHING_UP) draw_catching_up(online);
    if (shows_guest_sheet(online))
        guest_sheet_draw(online);
    else
        play_draw_overlays(&online->play);
    if (online->has_no_menu) remember_what_is_shown(online);
}

void online_key(Online *online, int key) {
    const Stage *stage = online->stage;
    bool is_covered = online->play.shows_guide || online->play.sheets.is_open || online->play.leaving.sheet;
    if (!online->is_seated) {
        if (key == KEY_ESCAPE && !online->has_no_menu) stage->go_to_menu(stage->window, 0);
    } else if (shows_guest_sheet(online)) {
        if (key == KEY_ESCAPE || key == KEY_ENTER) action_run(online->name_input.submit);
    } else if (!is_covered && online->sheet) {
        if (key == KEY_ESCAPE || key == KEY_ENTER) online->sheet = SHEET_NONE;
    } else if (!is_covered && is_over(online) && !online->hides_ending && key == KEY_ESCAPE) {
        online->hides_ending = true;
    } else if (!is_covered && key == 't') {
        chat_focus(online);
    } else {
        play_key(&online->play, key);
    }
}
