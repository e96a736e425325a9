/* The host's sheet: links, absences, hand-overs and deadlines. Like the referee's commands, it writes to the game's
 * files, and the server follows. */
#include <stdio.h>

#include "hexmoot/referee.h"
#include "online/keys.h"
#include "private/pause.h"
#include "text/times.h"
#include "window/online/hosting_links.h"

enum { ROW = 48, BUTTON = 96 };

/* An action's value is its task, and a seat or a choice. */
typedef enum { INVITE = 1, REVOKE, HAND_OVER, TOGGLE_AWAY, TOGGLE_BOT, ALLOW, ADVANCE, PAUSE } Task;

static int task_value(Task task, int subject) { return (int)task * 32 + subject; }

static const char *const allowance_names[] = {"As the rules say", "No limit", "2 minutes", "1 day", "3 days"};
static const int64_t allowances[] = {HM_USUAL_DEADLINE, HM_NO_DEADLINE, 120, 86400, 3 * 86400};

static bool show_new_links(Online *online, HmMatch *match, int seat, HmError *error) {
    notices_toast(online->stage->notices, "The old links no longer work. These are the new ones");
    return hosting_show_links(online, match, seat, error);
}

/* The go in hand gets the whole of its new time. */
static bool allow(HmMatch *match, int64_t seconds, HmError *error) {
    return hm_match_set_allowance(match, seconds, error) &&
           (seconds <= 0 || hm_match_set_deadline(match, hm_now() + seconds, error));
}

static bool carry_out(Online *online, HmMatch *match, Task task, int seat, HmError *error) {
    HmSeatChange change = {.newcomer = task == HAND_OVER,
                           .sets_player = task == TOGGLE_BOT,
                           .player = hm_match_player(match, seat) == HM_HUMAN ? HM_BOT_NORMAL : HM_HUMAN,
                           .sets_away = task == TOGGLE_AWAY,
                           .away = !(hm_match_away(match) & hm_seat_bit(seat))};
    switch (task) {
    case INVITE: return hosting_show_links(online, match, seat, error);
    case REVOKE:
        return hm_keys_revoke(online->hosting->path, seat, error) && show_new_links(online, match, seat, error);
    case HAND_OVER:
        return hm_match_change_seat(match, seat, &change, error) && show_new_links(online, match, seat, error);
    case ALLOW: return allow(match, allowances[seat], error);
    case ADVANCE: return hm_match_advance(match, true, NULL, error);
    case PAUSE: return hm_match_set_paused(match, seat, error);
    default: return hm_match_change_seat(match, seat, &change, error);
    }
}

static void run_task(void *target, int value) {
    Online *online = target;
    const Stage *stage = online->stage;
    HmError error;
    online->hosting->doubted = 0;
    HmMatch *match = hm_match_open(stage->host->loader, online->hosting->path, HM_OPEN_QUICK, &error);
    if (match) hm_match_set_clock(match, hm_system_clock());
    if (!match || !hm_match_attach(match, &error) || !carry_out(online, match, (Task)(value / 32), value % 32, &error))
        notices_report(stage->notices, &error);
    if (match) online->hosting->allowance = hm_match_allowance(match);
    hm_match_free(match);
}

static void doubt(void *target, int value) { ((Online *)target)->hosting->doubted = value; }

/* One that cannot be taken back takes two clicks. */
static void draw_task(Online *online, Box box, const char *label, int value, bool is_grave, const char *hint) {
    Ui *ui = online->stage->ui;
    bool is_doubted = online->hosting->doubted == value;
    ButtonStyle style = is_doubted ? BUTTON_CHOSEN : value / 32 == INVITE ? BUTTON_MAIN : BUTTON_PLAIN;
    ui_button(ui, box_inset(box, 3, (box.h - ui_target(ui, 34)) / 2), is_doubted ? "Sure?" : label, style,
              (Action){is_grave && !is_doubted ? doubt : run_task, online, value});
    ui_hint(ui, hint);
}

void hosting_draw_pause(Online *online, Box box) {
    Ui *ui = online->stage->ui;
    bool is_paused = online_replica(online)->is_paused;
    ui_button(ui, box, is_paused ? "Resume" : "Pause", is_paused ? BUTTON_ACCENT : BUTTON_PLAIN,
              (Action){run_task, online, task_value(PAUSE, !is_paused)});
    ui_hint(ui, is_paused ? "Start the clock again" : "Stop the clock, keeping the time left");
}

static void draw_link_tasks(Online *online, Box *row, int seat) {
    draw_task(online, cut_right(row, BUTTON + 8), "Invite", task_value(INVITE, seat), false,
              "Shows the links to copy, and a QR code");
    draw_task(online, cut_right(row, BUTTON), "Revoke", task_value(REVOKE, seat), true,
              "The links stop working, and there are new ones");
}

/* On a narrow page, the buttons go under the name. */
static void draw_seat(Online *online, Box *page, int seat) {
    const HmPresence *presence = &online_replica(online)->seats[seat];
    Box row = cut_top(page, ROW), tasks = row;
    if (row.w >= 7 * BUTTON) {
        tasks = cut_right(&row, 5 * BUTTON + 8);
        cut_right(&row, 12);
    } else if (seat != online_replica(online)->seat) {
        tasks = cut_top(page, ROW);
    }
    players_panel_draw_seat(online, row, seat);
    if (seat == online_replica(online)->seat) return;
    if (presence->player != HM_HUMAN) {
        draw_task(online, cut_left(&tasks, BUTTON), "Human", task_value(TOGGLE_BOT, seat), false,
                  "Give the seat a link");
        return;
    }
    draw_link_tasks(online, &tasks, seat);
    if (tasks.w < 3 * BUTTON) tasks = cut_top(page, ROW);
    draw_task(online, cut_right(&tasks, BUTTON), "Hand over", task_value(HAND_OVER, seat), true,
              "To a newcomer, with a new link: the old name and sealed orders go");
    draw_task(online, cut_right(&tasks, BUTTON), presence->away ? "Back" : "Away", task_value(TOGGLE_AWAY, seat), false,
              "A seat that is away is neither waited for nor timed out");
    draw_task(online, cut_right(&tasks, BUTTON), "Bot", task_value(TOGGLE_BOT, seat), true, "Let a bot play the seat");
}

static void draw_time(Online *online, Box *page) {
    Ui *ui = online->stage->ui;
    draw_text_in(ui->canvas, PEN_CAPTION, box_inset(cut_top(page, 40), 0, 8), "Time for each go");
    Box row = cut_top(page, ui_target(ui, 36)), choices = row;
    bool is_stacked = row.w < 4 * BUTTON;
    if (is_stacked) row = cut_top(page, ROW + GAP);
    draw_task(online, cut_right(&row, 2 * BUTTON - 40), "End this go now", task_value(ADVANCE, 0), true,
              "Whoever is still thinking gets the rules' time-out");
    cut_right(&row, 16);
    int chosen = HM_COUNT(allowances) - 1;
    while (chosen >= 0 && allowances[chosen] != online->hosting->allowance) chosen--;
    ui_segments(ui, is_stacked ? choices : row, allowance_names, HM_COUNT(allowance_names), chosen,
                (Action){run_task, online, task_value(ALLOW, 0)});
}

static void draw_seats(Online *online) {
    Ui *ui = online->stage->ui;
    const HmServerFacts *facts = hm_server_facts(online->hosting->server);
    int seats = online_view(online)->seats;
    char where[512], browsers[sizeof facts->page_failure.message + 64];
    hosting_describe_browsers(facts, browsers, sizeof browsers);
    if (facts->is_loopback)
        snprintf(where, sizeof where, "Only this computer can join: the game is at %s.",
                 hm_address_text(&facts->listening).text);
    else
        snprintf(where, sizeof where, "Other computers can join, if they can reach port %d of this one.",
                 facts->listening.port);
    Box inside = online_draw_sheet(online, (Vec){860, 280 + ROW * (seats + 1)}, "Invite the players", "Play");
    Box page = ui_scroll_begin(ui, &online->hosting->scroll, inside);
    ui_paragraph(ui, &page, PEN_BODY, where);
    ui_paragraph(ui, &page, PEN_BODY, browsers);
    ui_paragraph(ui, &page, pen_coloured(PEN_BODY, THEME_INK_SOFT),
                 "The others can play only while you have the game open. Open it again, and the same links work.");
    cut_top(&page, 12);

    for (int seat = 1; seat <= seats; seat++) draw_seat(online, &page, seat);
    Box row = cut_top(&page, ROW);
    if (online_replica(online)->seat)
        draw_link_tasks(online, &row, HM_PUBLIC);
    else
        draw_task(online, cut_right(&row, BUTTON + 8), "Invite", task_value(INVITE, HM_PUBLIC), false, "");
    cut_left(&row, row.w > 2 * BUTTON ? 32 : 0);
    draw_text_in(ui->canvas, PEN_STRONG, row, "Spectators");
    draw_time(online, &page);
    ui_scroll_end(ui, &online->hosting->scroll, page);
}

void hosting_draw_sheet(Online *online) { (online->sheet == SHEET_LINKS ? hosting_draw_links : draw_seats)(online); }
