/* The menu's pages for hosting a game and for joining one. */
#include <stdio.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/utf8.h"
#include "window/menu/menu.h"
#include "window/online/online.h"

enum { FIELD_ROW = 46, LABEL_WIDTH = 130 };

#define USUAL_PORT "7755"

void menu_enter_online(Menu *menu) {
    OnlinePages *pages = &menu->online;
    hm_joined_read(&pages->joined);
    if (!pages->name.text[0]) text_input_set(&pages->name, pages->joined.name);
}

void menu_seat_guest(Menu *menu) {
    NewGame *game = &menu->new_game;
    int humans = 0;
    for (int seat = 0; seat < game->players; seat++) humans += game->kinds[seat] == HM_HUMAN;
    if (menu->page == PAGE_HOST && humans < 2) game->kinds[0] = game->kinds[1] = HM_HUMAN;
}

void menu_turn_online(Menu *menu) {
    NewGame *game = &menu->new_game;
    HmError error;
    if (menu->page == PAGE_HOST && !game->rules && game->ruleset >= 0)
        menu_report_loading(menu, new_game_choose_ruleset(game, game->ruleset, &error), &error);
    menu_seat_guest(menu);
    if (menu->page == PAGE_JOIN) menu->stage->ui->focus = &menu->online.link;
    menu->online.saved_path[0] = '\0';
}

/* On a narrow page the label goes above its field. */
static Box draw_label(Ui *ui, Box *page, const char *label) {
    bool is_above = ui->is_compact && page->w < 480;
    if (is_above) draw_text_in(ui->canvas, PEN_STRONG, cut_top(page, 24), label);
    Box row = box_inset(cut_top(page, ui_target(ui, FIELD_ROW - GAP) + GAP), 0, 4);
    if (!is_above) draw_text_in(ui->canvas, PEN_STRONG, cut_left(&row, LABEL_WIDTH), label);
    return row;
}

static void draw_name(Menu *menu, Box *page) {
    Box row = draw_label(menu->stage->ui, page, "Your name");
    ui_text_input(menu->stage->ui, cut_left(&row, fmin(280, row.w)), &menu->online.name, "What the others call you");
    describe_name(menu->stage->ui->canvas, "Your name");
}

static bool read_network(const OnlinePages *pages, HmServerOptions *options, HmError *error) {
    if (!pages->is_public) return true;
    options->web.allows_plain_http = pages->allows_plain_http;
    HmText listen = {0};
    HmText address = {0};
    hm_text_add(&listen, "0.0.0.0:");
    hm_tidy_words(&listen, pages->port.text[0] ? pages->port.text : USUAL_PORT);
    hm_tidy_words(&address, pages->address.text);
    bool ok = hm_address_parse(hm_text_string(&listen), &options->listen, error) &&
              (!address.length || hm_address_parse(address.chars, &options->announce, error));
    hm_text_free(&listen);
    hm_text_free(&address);
    return ok;
}

static bool create_game(Menu *menu, HmText *path, HmError *error) {
    const NewGame *game = &menu->new_game;
    HmHost *host = menu->stage->host;
    HmError unheeded;
    new_game_remember(game, &unheeded);
    HmSetup setup = new_game_setup(game);
    HmPackageSet *packages = hm_library_reread(&host->library, game->rules->packages, error);
    HmMatch *match = NULL;
    if (packages && hm_system_seed(&setup.seed, error))
        match = hm_match_new(host->loader, packages, &setup, game->kinds, setup.players, error);
    bool ok = match && hm_saves_fresh_path(game->rules->id, path, error) && hm_match_create(match, path->chars, error);
    hm_match_free(match);
    hm_package_set_release(packages);
    json_decref(setup.settings);
    return ok;
}

void menu_host(void *target, int unused) {
    (void)unused;
    Menu *menu = target;
    OnlinePages *pages = &menu->online;
    if (!pages->saved_path[0] && !menu->new_game.rules) return;
    HmServerOptions options = {0};
    HmText path = {0};
    HmError error;
    hm_text_add(&path, pages->saved_path);
    if (read_network(pages, &options, &error) && (path.length || create_game(menu, &path, &error)))
        online_host(menu->stage, hm_text_string(&path), options, pages->name.text);
    else
        notices_error(menu->stage->notices, "That game cannot be hosted", &error);
    hm_text_free(&path);
}

void menu_host_saved(void *target, int index) {
    Menu *menu = target;
    snprintf(menu->online.saved_path, sizeof menu->online.saved_path, "%s", menu->saved.items[index].path);
    menu->page = PAGE_HOST;
}

static void toggle(void *flag, int unused) {
    (void)unused;
    *(bool *)flag = !*(bool *)flag;
}

static void draw_browsers(Ui *ui, OnlinePages *pages, Box *page) {
    cut_top(page, GAP);
    ui_checkbox(ui, draw_label(ui, page, "Phones"), "Browsers too, unencrypted", pages->allows_plain_http,
                (Action){toggle, &pages->allows_plain_http, 0});
    ui_paragraph(ui, page, PEN_NOTE,
                 "This is plain HTTP, for a home network: whoever can watch the network can read the game and take a "
                 "seat. For HTTPS, use hexmoot serve.");
}

void menu_draw_network(Menu *menu, Box *page) {
    Ui *ui = menu->stage->ui;
    OnlinePages *pages = &menu->online;
    draw_name(menu, page);
    ui_checkbox(ui, draw_label(ui, page, "Who can join"),
                ui->is_compact ? "Other computers too" : "Other computers too, not only this one", pages->is_public,
                (Action){toggle, &pages->is_public, 0});
    if (pages->is_public) {
        Box row = draw_label(ui, page, "Address, port");
        ui_text_input(ui, cut_right(&row, 90), &pages->port, USUAL_PORT);
        cut_right(&row, GAP);
        ui_text_input(ui, row, &pages->address, "This computer's, on the local network");
        ui_paragraph(
            ui, page, PEN_NOTE,
            "Across the internet, have your router forward the port to this computer, and give its public address.");
        draw_browsers(ui, pages, page);
    }
    cut_top(page, 18);
}

void menu_draw_host_saved(Menu *menu, Box page) {
    Ui *ui = menu->stage->ui;
    char name[256];
    hm_utf8_copy(name, sizeof name, strrchr(menu->online.saved_path, '/') + 1);
    menu_draw_heading(menu, &page, "Host a saved game", "Start hosting", (Action){menu_host, menu, 0});
    page = ui_scroll_begin(ui, &menu->scroll, page);
    draw_text_in(ui->canvas, PEN_BODY, draw_label(ui, &page, "Game"), name);
    menu_draw_network(menu, &page);
    ui_scroll_end(ui, &menu->scroll, page);
}

void menu_join(void *target, int unused) {
    (void)unused;
    Menu *menu = target;
    HmLink link;
    HmError error;
    if (hm_link_parse(menu->online.link.text, &link, &error))
        online_join(menu->stage, &link, menu->online.name.text);
    else
        notices_report(menu->stage->notices, &error);
}

static void paste_link(void *target, int unused) {
    (void)unused;
    Menu *menu = target;
    const Clipboard *clipboard = &menu->stage->ui->clipboard;
    HmText text = {0};
    if (clipboard->read) clipboard->read(&text);
    text_input_select_all(&menu->online.link);
    text_input_type(&menu->online.link, hm_text_string(&text));
    hm_text_free(&text);
}

static void rejoin(void *target, int index) {
    const Menu *menu = target;
    online_join(menu->stage, &menu->online.joined.games[index].link, "");
}

static void forget(void *target, int index) {
    HmJoined *joined = &((Menu *)target)->online.joined;
    hm_joined_forget(&joined->games[index].link);
    hm_joined_read(joined);
}

static void draw_joined_game(Menu *menu, Box row, int index) {
    Ui *ui = menu->stage->ui;
    const HmJoinedGame *game = &menu->online.joined.games[index];
    draw_round_box(ui->canvas, row, CARD_CORNER, THEME_CARD);
    row = box_inset(row, 16, 12);
    double width = ui->is_compact ? 60 : 84, margin = ui->is_compact ? -2 : 3;
    ui_button(ui, box_inset(cut_right(&row, width), 0, margin), "Rejoin", BUTTON_MAIN, (Action){rejoin, menu, index});
    cut_right(&row, GAP);
    ui_button(ui, box_inset(cut_right(&row, width), 0, margin), "Forget", BUTTON_QUIET, (Action){forget, menu, index});
    ui_hint(ui, "To come back, you will need the link again");
    char where[320];
    snprintf(where, sizeof where, "Turn %d when you left  ·  %s", game->turn,
             hm_address_text(&game->link.address).text);
    draw_text_in(ui->canvas, PEN_STRONG, cut_top(&row, row.h / 2), game->title);
    draw_text_in(ui->canvas, PEN_NOTE, row, where);
}

void menu_draw_join(Menu *menu, Box page) {
    Ui *ui = menu->stage->ui;
    OnlinePages *pages = &menu->online;
    Action join = action_if(pages->link.text[0], (Action){menu_join, menu, 0});
    menu_draw_heading(menu, &page, "Join a game", "Join", join);
    page = ui_scroll_begin(ui, &menu->scroll, page);
    ui_paragraph(ui, &page, (Pen){FACE_REGULAR, 15, THEME_INK_SOFT, ALIGN_LEFT},
                 "The host's link is all that you need: the rules and any mods come with the game.");
    cut_top(&page, 12);
    Box row = draw_label(ui, &page, "Invitation link");
    ui_button(ui, cut_right(&row, 84), "Paste", BUTTON_PLAIN, (Action){paste_link, menu, 0});
    cut_right(&row, GAP);
    ui_text_input(ui, row, &pages->link, "hexmoot://…");
    draw_name(menu, &page);
    cut_top(&page, 20);

    for (int i = 0, shown = 0; i < pages->joined.count; i++) {
        if (pages->joined.games[i].is_own) continue;
        if (shown++ == 0)
            draw_text_in(ui->canvas, (Pen){FACE_BOLD, 16, THEME_INK, ALIGN_LEFT}, cut_top(&page, 38), "Your games");
        draw_joined_game(menu, cut_top(&page, 64), i);
        cut_top(&page, GAP);
    }
    ui_scroll_end(ui, &menu->scroll, page);
}
