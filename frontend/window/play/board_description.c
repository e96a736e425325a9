/* Describes the hexes around the cursor, and does what a screen reader asks of them. */
#include "window/play/batch_parts.h"
#include "window/play/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/value_hex.h"
#include "window/ui/access.h"

enum { KNOWN_HEXES = DESCRIBED_SIDE * DESCRIBED_SIDE + MOST_LISTED_HEXES };

/* A node's part is one of these plus PART_KINDS times its hex. */
typedef enum { PART_LIST = 1, PART_LISTED_HEX, PART_HEX, PART_LEAP, PART_FINISH, PART_KINDS } PartKind;

void board_description_free(BoardDescription *description) {
    for (int i = 0; description->known && i < KNOWN_HEXES; i++) hm_text_free(&description->known[i].text);
    free(description->known);
    hm_ints_free(&description->choices);
}

void board_description_forget(BoardDescription *description) {
    for (int i = 0; description->known && i < KNOWN_HEXES; i++) description->known[i].is_known = false;
}

static void visit(void *target, int part) {
    Play *play = target;
    PartKind kind = part % PART_KINDS;
    if (kind == PART_HEX || kind == PART_LISTED_HEX) cursor_move_to(play, part / PART_KINDS);
    play->description.list_has_focus = kind != PART_HEX;
}

/* With no unit pointed at, a stack offers its units in the order's card. */
static void choose(void *target, int part) {
    Play *play = target;
    PartKind kind = part % PART_KINDS;
    play->description.was_activated = true;
    if (kind == PART_FINISH) plotter_finish(&play->plotter);
    if (kind != PART_FINISH && kind != PART_LIST && cursor_move_to(play, part / PART_KINDS) && kind != PART_LEAP) {
        play->composer.pointed = HM_NO_UNIT;
        play_press_cursor(play, false);
    }
    play->description.list_has_focus = kind != PART_HEX && kind != PART_LEAP;
}

static Node *add_part(Node *node, PartKind kind, HmHex hex, unsigned states) {
    if (!node) return NULL;
    node->part = hex * PART_KINDS + (int)kind;
    node->states = NODE_FOCUSABLE | states;
    return node;
}

/* The tooltip, on one line. An animation shows many views, so the rules are not asked about those. */
static const char *contents(Play *play, HmHex hex, int place) {
    BoardDescription *description = &play->description;
    if (!description->known) description->known = calloc(KNOWN_HEXES, sizeof *description->known);
    if (!description->known) return "";
    HmText *text = &description->known[place].text;
    bool is_same = description->known[place].hex == hex && text->length > 0;
    if (is_same && (description->known[place].is_known || play->is_animating)) return text->chars;

    HmText lines = {0};
    play_describe_hex(play, hex, &lines);
    hm_text_clear(text);
    for (const char *line = hm_text_string(&lines); *line; line += strspn(line, "\n")) {
        int length = (int)strcspn(line, "\n");
        hm_text_format(text, "%s%.*s", text->length > 0 ? ", " : "", length, line);
        line += length;
    }
    hm_text_free(&lines);
    description->known[place].hex = hex;
    description->known[place].is_known = true;
    return hm_text_string(text);
}

static const char *standing(const Play *play, HmHex hex) {
    bool is_selected = plotter_mark(&play->plotter, hex) == MARK_SELECTED ||
                       hm_selection_has(&play->batches.selector.selection, hex) ||
                       (play->composer.stage != COMPOSE_IDLE && hex == play->composer.anchor);
    if (sorted_has(&play->description.choices, hex))
        return is_selected ? ", selected, can be chosen" : ", can be chosen";
    return is_selected ? ", selected" : sorted_has(&play->done, hex) ? ", has an order" : "";
}

static void describe_hex(Play *play, PartKind kind, HmHex hex, int place) {
    Vec centre = camera_hex_centre(&play->camera, play_view(play)->board, hex);
    double size = play->camera.radius * (hm_is_side_or_corner(hex) ? 0.5 : 1.5);
    Box box = box_around(centre, size, size);
    bool is_current = kind == PART_HEX && hex == play->cursor && !play->description.list_has_focus;
    Node *node = add_part(describe(play->ui->canvas, ROLE_BUTTON, box, contents(play, hex, place)), kind, hex,
                          is_current ? NODE_CURRENT : 0);
    if (!node) return;
    if (kind == PART_HEX) hm_text_add(&node->name, standing(play, hex));
    if (is_current && !play->is_animating) play_describe_refusal(play, hex, &node->help);
}

/* Those from the cursor on, if there are too many. */
static void describe_choices(Play *play) {
    Canvas *canvas = play->ui->canvas;
    const HmInts *choices = &play->description.choices;
    int first = 0;
    while (first + MOST_LISTED_HEXES < choices->count && choices->items[first + MOST_LISTED_HEXES / 2] < play->cursor)
        first++;
    add_part(describe_open(canvas, ROLE_GROUP, "Hexes to choose"), PART_LIST, 0,
             play->description.list_has_focus ? NODE_CURRENT : 0);
    if (play->plotter.stage != PLOT_IDLE)
        add_part(describe(canvas, ROLE_BUTTON, (Box){0}, "Finish the path"), PART_FINISH, 0, 0);
    for (int i = 0; i < MOST_LISTED_HEXES && first + i < choices->count; i++)
        describe_hex(play, PART_LISTED_HEX, choices->items[first + i], KNOWN_HEXES - 1 - i);
    describe_close(canvas);
}

/* The first of DESCRIBED_SIDE rows or columns, out of `length`, that lie around `middle`. */
static int first_around(int middle, int length) {
    int first = middle - DESCRIBED_SIDE / 2;
    return (int)fmax(0, fmin(first, length - DESCRIBED_SIDE));
}

/* A button for the hex that is nearest to `middle` among those past one side of what is described. */
static void describe_leap(Play *play, HmHex middle, int across, int down, const char *name) {
    const HmBoard *board = play_view(play)->board;
    int col = middle % board->cols, row = middle / board->cols;
    int first = across ? first_around(col, board->cols) : first_around(row, board->rows);
    int length = across ? board->cols : board->rows, breadth = across ? board->rows : board->cols;
    for (int line = across + down > 0 ? first + DESCRIBED_SIDE : first - 1; line >= 0 && line < length;
         line += across + down) {
        for (int lane = 0; lane < 2 * breadth; lane++) {
            int aside = lane % 2 ? (lane + 1) / 2 : -lane / 2;
            HmHex hex = across ? hm_board_at(board, line, row + aside) : hm_board_at(board, col + aside, line);
            if (hex == HM_NO_HEX) continue;
            add_part(describe(play->ui->canvas, ROLE_BUTTON, (Box){0}, name), PART_LEAP, hex, 0);
            return;
        }
    }
}

static void describe_hexes(Play *play) {
    const HmBoard *board = play_view(play)->board;
    bool has_cursor = play->ui->keyboard.is_steering && hm_board_has(board, play->cursor);
    HmHex middle = has_cursor ? play->cursor : camera_hex_at(&play->camera, board, box_centre(play->camera.frame));
    if (middle == HM_NO_HEX) middle = board->rows / 2 * board->cols + board->cols / 2;
    describe_leap(play, middle, 0, -1, "More hexes above");
    describe_leap(play, middle, -1, 0, "More hexes to the left");
    describe_leap(play, middle, 1, 0, "More hexes to the right");
    describe_leap(play, middle, 0, 1, "More hexes below");
    int left = first_around(middle % board->cols, board->cols), top = first_around(middle / board->cols, board->rows);
    for (int row = top; row < top + DESCRIBED_SIDE; row++) {
        for (int col = left; col < left + DESCRIBED_SIDE; col++) {
            HmHex hex = hm_board_at(board, col, row);
            int place = row % DESCRIBED_SIDE * DESCRIBED_SIDE + col % DESCRIBED_SIDE;
            if (hex != HM_NO_HEX) describe_hex(play, PART_HEX, hex, place);
        }
    }
}

void play_describe_board(Play *play, Box frame) {
    if (!is_describing(play->ui->canvas)) return;
    play->description.choices.count = 0;
    if (!play->is_animating) cursor_list_choices(play, &play->description.choices);
    ui_describe_board(play->ui, frame, (Action){visit, play, 0}, (Action){choose, play, 0});
    describe_choices(play);
    describe_hexes(play);
    describe_close(play->ui->canvas);
    describe_help(play->ui->canvas, "Arrows move, N goes to the next hex that can be chosen, and Space chooses it. "
                                    "Enter confirms an order, or else ends your go. K lists all keys.");
}
