/* The host's sheet for one seat: its two links to copy, and the browser's as a QR code. */
#include <stdio.h>

#include "online/keys.h"
#include "window/online/hosting_links.h"

enum { QR_SIDE = 340, BUTTON_HEIGHT = 44, SIDE_BY_SIDE = 640 };
enum { FOR_BROWSER, FOR_PROGRAM };

#define QR_DARK 0x000000FFu
#define QR_LIGHT 0xFFFFFFFFu

bool hosting_show_links(Online *online, const HmMatch *match, int seat, HmError *error) {
    ShownLinks *links = &online->hosting->links;
    HmKeys keys;
    if (!hm_keys_read(online->hosting->path, &keys, error)) return false;
    *links = (ShownLinks){.seat = seat, .link = hm_keys_link(&keys, match, seat)};
    HmText text = {0};
    hm_web_link_format(&keys.server.web, &links->link, &text);
    links->code = hm_qr_code(hm_text_string(&text));
    hm_text_free(&text);
    online->sheet = SHEET_LINKS;
    return true;
}

static void copy(void *target, int kind) {
    Online *online = target;
    const HmLink *link = &online->hosting->links.link;
    HmText text = {0};
    if (kind == FOR_BROWSER)
        hm_web_link_format(&hm_server_facts(online->hosting->server)->web_url, link, &text);
    else
        hm_link_format(link, &text);
    const Clipboard *clipboard = &online->stage->ui->clipboard;
    if (clipboard->write) clipboard->write(hm_text_string(&text));
    hm_text_free(&text);
    notices_toast(online->stage->notices, kind == FOR_BROWSER ? "Copied the web link" : "Copied the Hexmoot link");
}

/* Each module is a whole number of pixels, and black on white whatever the theme. */
static void draw_code(Canvas *canvas, Box room, const HmQrCode *code) {
    int modules = code->size + 2 * HM_QR_MARGIN;
    double module = fmax(1, floor(fmin(room.w, room.h) * canvas->scale / modules)) / canvas->scale;
    Box all = box_around(box_centre(room), module * modules, module * modules);
    all.x = floor(all.x * canvas->scale) / canvas->scale;
    all.y = floor(all.y * canvas->scale) / canvas->scale;
    canvas_block(canvas, all, QR_LIGHT);
    for (int y = 0; y < modules; y++)
        for (int x = 0; x < modules; x++)
            if (hm_qr_code_is_dark(code, x - HM_QR_MARGIN, y - HM_QR_MARGIN))
                canvas_block(canvas, (Box){all.x + x * module, all.y + y * module, module, module}, QR_DARK);
}

static void draw_copy_button(Online *online, Box *page, const char *label, ButtonStyle style, int kind) {
    cut_top(page, GAP);
    Box row = cut_top(page, BUTTON_HEIGHT);
    ui_button(online->stage->ui, cut_left(&row, fmin(row.w, 220)), label, style, (Action){copy, online, kind});
    cut_top(page, 20);
}

static bool lets_browsers_play(const HmServerFacts *facts) { return facts->web_way != HM_WEB_OFF && facts->has_page; }

void hosting_describe_browsers(const HmServerFacts *facts, char *text, size_t size) {
    if (facts->web_way == HM_WEB_OFF)
        snprintf(text, size, "Browsers are not let in: that is a choice on the menu's Host page.");
    else if (!facts->has_page)
        snprintf(text, size, "Browsers cannot play yet: %s", facts->page_failure.message);
    else
        snprintf(text, size, "Browsers come in by %s.", hm_web_way_text(facts));
}

static void draw_choices(Online *online, Box *page) {
    Ui *ui = online->stage->ui;
    const HmServerFacts *facts = hm_server_facts(online->hosting->server);
    Pen soft = pen_coloured(PEN_BODY, THEME_INK_SOFT);
    bool has_web = lets_browsers_play(facts);
    char way[sizeof facts->page_failure.message + 64];
    hosting_describe_browsers(facts, way, sizeof way);
    draw_text_in(ui->canvas, PEN_STRONG, cut_top(page, 28), "In a browser, with nothing to install");
    if (has_web)
        ui_paragraph(ui, page, PEN_BODY,
                     facts->web_way == HM_WEB_LOOPBACK ? "For a phone, host the game for other computers too."
                                                       : "Point a phone's camera at the code, or send the link.");
    ui_paragraph(ui, page, soft, way);
    if (has_web)
        draw_copy_button(online, page, "Copy web link", BUTTON_MAIN, FOR_BROWSER);
    else
        cut_top(page, 20);
    draw_text_in(ui->canvas, PEN_STRONG, cut_top(page, 28), "In Hexmoot");
    ui_paragraph(ui, page, soft, "For its Join page. This is always encrypted.");
    draw_copy_button(online, page, "Copy Hexmoot link", has_web ? BUTTON_PLAIN : BUTTON_MAIN, FOR_PROGRAM);
}

void hosting_draw_links(Online *online) {
    Ui *ui = online->stage->ui;
    ShownLinks *links = &online->hosting->links;
    char heading[32] = "Invite spectators";
    if (links->seat) snprintf(heading, sizeof heading, "Invite player %d", links->seat);
    Box inside = online_draw_sheet(online, (Vec){860, QR_SIDE + 210}, heading, "Play");
    Box foot = cut_bottom(&inside, BUTTON_HEIGHT);
    ui_button(ui, cut_left(&foot, 150), "All the seats", BUTTON_PLAIN,
              (Action){online_show_sheet, online, SHEET_HOSTING});
    cut_bottom(&inside, GAP);

    Box page = ui_scroll_begin(ui, &links->scroll, inside);
    ui_paragraph(ui, &page, PEN_BODY,
                 links->seat ? "Each link is the key to the seat, so give it to this player alone."
                             : "Whoever has one of these links gets the public view.");
    cut_top(&page, 16);
    double bottom = page.y;
    if (lets_browsers_play(hm_server_facts(online->hosting->server))) {
        bool is_beside = page.w >= SIDE_BY_SIDE;
        Box room = is_beside ? cut_left(&page, QR_SIDE + 24) : cut_top(&page, fmin(page.w, QR_SIDE) + GAP);
        if (is_beside) room.w = room.h = QR_SIDE;
        draw_code(ui->canvas, room, &links->code);
        bottom = room.y + room.h;
    }
    draw_choices(online, &page);
    cut_top(&page, fmax(0, bottom - page.y));
    ui_scroll_end(ui, &links->scroll, page);
}
