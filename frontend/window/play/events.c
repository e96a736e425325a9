/* Reads events. */
#include "window/play/events.h"

#include <ctype.h>
#include <stdio.h>

#include "hexmoot/utf8.h"

enum { LONGEST_ROW = 200, MOST_BYTES_SEARCHED = 4096 };

/* Turns have headings of their own, the seat's sealed orders a list, and narrated orders better words. */
bool event_is_worth_telling(const HmEvent *event, int seat) {
    if (!event->text[0] || event_is(event, "turn")) return false;
    HmSeats own = seat == HM_REFEREE ? 0 : hm_seat_bit(seat);
    return !event_is(event, "order") || (!event->amount && (event->audience & ~own));
}

const HmEvent *event_before(const HmPlayer *player, int cursor) {
    int next = cursor - 1;
    const HmEvent *event = next >= 0 ? hm_player_next_event(player, &next) : NULL;
    return next == cursor ? event : NULL;
}

static void add_hex(HmInts *hexes, const HmBoard *board, HmHex hex) {
    if (hm_board_has(board, hex)) hm_ints_push(hexes, hex);
}

/* Only as the engine writes a hex: `0303` could be an amount. */
static void add_named_hexes(HmInts *hexes, const HmBoard *board, const char *text) {
    for (const char *start = text; *text && text - start < MOST_BYTES_SEARCHED;) {
        size_t length = 0;
        while (isalnum((unsigned char)text[length])) length++;
        HmHex hex;
        HmError ignored;
        bool may_be_hex = length > 1 && isupper((unsigned char)text[0]) && isdigit((unsigned char)text[length - 1]);
        if (may_be_hex && hm_hex_parse(board, text, length, &hex, &ignored)) add_hex(hexes, board, hex);
        text += length ? length : 1;
    }
}

/* A unit's name, such as B34, can look like a hex's. */
void event_hexes(const HmEvent *event, const HmState *view, HmInts *hexes) {
    hexes->count = 0;
    add_hex(hexes, view->board, event->from);
    add_hex(hexes, view->board, event->at);
    for (int i = 0; i < event->row_count; i++) add_hex(hexes, view->board, event->rows[i].at);
    if (view->rules->unit_name == HM_NO_FIELD) add_named_hexes(hexes, view->board, event->text);
    hm_ints_sort_unique(hexes);
}

/* The indent is an em space, which wrapping leaves alone. */
static const char *keep(HmArena *memory, const char *text, bool is_indented) {
    char *copy = hm_arena_take(memory, LONGEST_ROW, 1);
    if (!copy) return "";
    int start = snprintf(copy, LONGEST_ROW, "%s", is_indented ? "\u2003 " : "");
    hm_utf8_copy(copy + start, (size_t)(LONGEST_ROW - start), text);
    return copy;
}

/* The terms under a seat's total are indented, and a row with no value is a remark. */
void event_rows(const HmEvent *event, HmPanels *rows) {
    hm_panels_clear(rows);
    if (event->row_count == 0 || !hm_grow(&rows->rows, &rows->capacity, event->row_count, sizeof *rows->rows)) return;
    bool is_under_total = false;
    for (const HmEventRow *row = event->rows; row < event->rows + event->row_count; row++) {
        HmItem item = hm_item_blank();
        if (row->bold) is_under_total = row->seat != HM_NOBODY;
        bool is_term = is_under_total && row->seat == HM_NOBODY && row->value[0];
        item.text = keep(&rows->memory, row->text, is_term);
        item.value = keep(&rows->memory, row->value, false);
        item.seat = row->seat;
        item.bold = row->bold;
        item.italic = !row->bold && !row->value[0];
        rows->rows[rows->count++] = (HmPanelRow){.item = item};
    }
}
