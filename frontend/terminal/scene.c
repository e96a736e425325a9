/* Lays out a position from top to bottom. */
#include "terminal/scene.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "private/script_guard.h"
#include "terminal/faces.h"
#include "terminal/map.h"
#include "terminal/places.h"

static void write_chip(HmPage *page, const HmState *view, int seat) {
    HmInk ink = hm_ink_on(hm_look_seat_colour(view->rules, seat, view->viewer));
    if (page->coloured) hm_page_put(page, ink, ' ');
    hm_page_put(page, ink, (uint32_t)hm_seat_mark(seat));
    if (page->coloured) hm_page_put(page, ink, ' ');
}

/* A name that fails is reported with the standings; here the default will do. */
void hm_write_seat(HmPage *page, HmState *view, int seat) {
    HmError ignored;
    HmText name = {0};
    hm_look_seat_name(view, seat, &name, &ignored);
    HmInk ink = {.colour = hm_look_seat_colour(view->rules, seat, view->viewer), .bold = true};
    hm_page_write(page, ink, hm_text_string(&name));
    hm_text_free(&name);
}

static void write_heading(HmPage *page, const HmState *view) {
    const char *turn = view->rules->looks.turn_label;
    hm_page_format(page, HM_BOLD, "%s, %c%s %d", view->rules->name, tolower((unsigned char)turn[0]), turn + 1,
                   hm_scalar(view, HM_TURN));
    hm_page_format(page, HM_BOLD, ": %s\n", hm_scalar(view, HM_OVER) ? "game over" : hm_current_phase(view)->label);
}

static bool write_standings(HmPage *page, HmState *view, HmError *error) {
    HmText entry = {0};
    bool sound = true;
    hm_page_format(page, HM_BOLD, "%s:", view->rules->looks.standing_label);
    for (int seat = 1; seat <= view->seats && sound; seat++) {
        int64_t standing = 0;
        sound = hm_look_seat_name(view, seat, &entry, error) && hm_look_standing(view, seat, &standing, error);
        if (hm_is_out(view, seat)) {
            hm_text_add(&entry, ": out");
        } else {
            hm_text_format(&entry, ": %" PRId64, standing);
        }
        hm_page_make_room(page, 2, 4 + hm_string_width(hm_text_string(&entry), entry.length));
        write_chip(page, view, seat);
        hm_page_format(page, (HmInk){.bold = seat == view->viewer}, " %s", hm_text_string(&entry));
    }
    hm_page_finish_line(page);
    hm_text_free(&entry);
    return sound;
}

static int widest_line(const char *text) {
    int widest = 0;
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (hm_string_width(text, length) > widest) widest = hm_string_width(text, length);
    }
    return widest;
}

/* A line for each row, in which every cell is named after its column. */
static void write_table_as_list(HmPage *page, const HmPanelRow *table) {
    int indent = page->indent;
    page->indent += 2;
    for (int i = table->columns; i < table->part_count; i++) {
        const char *heading = table->parts[i % table->columns].text, *cell = table->parts[i].text;
        bool is_first = i % table->columns == 0;
        if (is_first) hm_page_finish_line(page);
        if (!cell[0]) continue;
        hm_page_make_room(page, 1, hm_string_width(heading, strlen(heading)) + hm_string_width(cell, strlen(cell)) + 2);
        if (heading[0]) hm_page_format(page, HM_FAINT, "%s=", heading);
        hm_page_format(page, (HmInk){.bold = is_first}, "%s%s", cell, (i + 1) % table->columns ? ";" : "");
    }
    page->indent = indent;
}

void hm_write_row(HmPage *page, const HmPanelRow *row) {
    HmText text = {0};
    hm_panel_row_text(row, &text);
    bool has_body = row->style == HM_ROW_TABLE && row->part_count > row->columns;
    if (has_body && page->is_terminal && widest_line(hm_text_string(&text)) > page->width) {
        if (row->item.text[0]) hm_page_write(page, HM_PLAIN, row->item.text);
        write_table_as_list(page, row);
    } else {
        hm_page_write(page, HM_PLAIN, hm_text_string(&text));
    }
    hm_page_break(page);
    hm_text_free(&text);
}

static void write_panel_row(HmPage *page, const HmState *view, const HmPanelRow *row, bool follows_row) {
    const HmItem *item = &row->item;
    HmText text = {0};
    hm_panel_row_text(row, &text);
    if (row->style == HM_ROW_TITLE) {
        hm_page_finish_line(page);
        if (text.length > 0) hm_page_format(page, HM_BOLD, "%s:", hm_text_string(&text));
    } else if (row->style == HM_ROW_TABLE || row->style == HM_ROW_TREE) {
        hm_page_finish_line(page);
        hm_write_row(page, row);
    } else {
        if (follows_row && page->column > 0) hm_page_put(page, HM_FAINT, ';');
        hm_page_make_room(page, 1, 6 + hm_string_width(hm_text_string(&text), text.length));
        if (item->seat != HM_NOBODY) {
            write_chip(page, view, item->seat);
            hm_page_put(page, HM_PLAIN, ' ');
        }
        HmInk ink = {.bold = item->bold || item->current, .faint = item->italic};
        hm_page_format(page, ink, "%s%s", item->current ? "> " : "", hm_text_string(&text));
    }
    hm_text_free(&text);
}

static bool write_panels(HmPage *page, HmState *view, HmError *error) {
    HmPanels panels = {0};
    bool sound = hm_look_panels(view, &panels, error);
    for (int i = 0; i < panels.count; i++) {
        write_panel_row(page, view, &panels.rows[i], i > 0 && panels.rows[i - 1].style != HM_ROW_TITLE);
    }
    hm_page_finish_line(page);
    hm_panels_free(&panels);
    return sound;
}

static bool write_result(HmPage *page, HmState *view, HmError *error) {
    HmText result = {0};
    bool sound = hm_look_result(view, &result, error);
    if (result.length > 0) hm_page_format(page, HM_BOLD, "\n%s\n", hm_text_string(&result));
    hm_text_free(&result);
    return sound;
}

bool hm_write_scene(HmPage *page, HmState *view, HmHex focus, HmError *error) {
    hm_looks_begin(view->rules);
    write_heading(page, view);
    bool sound = hm_write_map(page, view, focus, error);
    page->indent = 2;
    sound = hm_write_places(page, view, error) && sound;
    sound = write_standings(page, view, error) && sound;
    sound = write_panels(page, view, error) && sound;
    page->indent = 0;
    sound = write_result(page, view, error) && sound;
    hm_looks_end(view->rules);
    return sound;
}

static void write_orders_of(HmPage *page, HmState *view, int seat) {
    HmText text = {0};
    int count = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);) {
        if (waiting.seat != seat) continue;
        if (count++ == 0) {
            hm_page_write(page, HM_BOLD, "Orders of ");
            hm_write_seat(page, view, seat);
        }
        HmOrder order;
        hm_waiting_order(&waiting, &order);
        hm_text_clear(&text);
        hm_order_format(view, &order, &text);
        hm_page_put(page, HM_PLAIN, count == 1 ? ':' : ';');
        hm_page_make_room(page, 1, (int)text.length + 1);
        hm_page_write(page, HM_PLAIN, hm_text_string(&text));
    }
    hm_page_finish_line(page);
    hm_text_free(&text);
}

void hm_write_waiting_orders(HmPage *page, HmState *view) {
    page->indent = 2;
    for (int seat = 1; seat <= view->seats; seat++) write_orders_of(page, view, seat);
    page->indent = 0;
}

/* The present turn's number, and the result, are left to the scene. */
static bool is_told(const HmEvent *event, int turn) {
    bool is_heading = strcmp(event->kind, "turn") == 0 && event->turn == turn;
    return event->text[0] && !is_heading && strcmp(event->kind, "result") != 0;
}

int hm_write_events(HmPage *page, const HmPlayer *player, int *cursor, int most) {
    int end = hm_player_log_end(player), ahead = *cursor, count = 0;
    const HmEvent *event = hm_player_previous_event(player, &(int){end});
    int turn = event ? event->turn : 0;
    while ((event = hm_player_next_event(player, &ahead))) count += is_told(event, turn);
    if (count > most) hm_page_format(page, HM_FAINT, "  (%d earlier events)\n", count - most);
    page->indent = 4;
    for (int left = count; (event = hm_player_next_event(player, cursor));)
        if (is_told(event, turn) && left-- <= most) hm_page_format(page, HM_PLAIN, "  %s\n", event->text);
    page->indent = 0;
    *cursor = end;
    return count;
}
