/* Finds what is in use on an endless board. */
#include "private/used_area.h"

#include <string.h>

#include "hexmoot/units.h"

static void mark(const HmBoard *board, HmHex hex, HmUse use, uint8_t *uses) {
    uses[hex] = (uint8_t)use;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex next = board->neighbours[hex][direction];
        if (next != HM_NO_HEX && !uses[next]) uses[next] = HM_USE_NEAR;
    }
}

void hm_find_uses(const HmState *state, uint8_t *uses) {
    const HmBoard *board = state->board;
    memset(uses, HM_USE_NONE, (size_t)board->size);
    for (HmHex hex = 0; hex < board->size; hex++)
        if (hm_first_unit_at(state, hex)) mark(board, hex, HM_USE_TAKEN, uses);
    for (int field = 0; field < state->rules->field_count; field++) {
        const HmField *declared = &state->rules->fields[field];
        for (int i = 0, length = declared->scope == HM_SCOPE_CELL ? hm_field_length(state, field) : 0; i < length; i++)
            if (hm_get(state, field, i) != declared->initial) mark(board, i % board->size, HM_USE_TAKEN, uses);
    }
    if (!memchr(uses, HM_USE_TAKEN, (size_t)board->size))
        mark(board, (board->rows / 2 - 1) * board->cols + board->cols / 2 - 1, HM_USE_NEAR, uses);
}

/* Columns or rows: how many, how long, and how far apart two of them, and two hexes of one, are in reading order. */
typedef struct {
    int count, length, apart, along;
} Lines;

static bool is_empty(Lines lines, int line, const uint8_t *uses) {
    for (int i = 0; i < lines.length; i++)
        if (uses[line % lines.count * lines.apart + i * lines.along]) return false;
    return true;
}

/* All but the longest run of empty lines, which may go over the edge. Returns how many. */
static int find_span(Lines lines, const uint8_t *uses, int *first) {
    int longest = 0;
    *first = 0;
    for (int line = 0, run = 0; line < 2 * lines.count; line++) {
        run = is_empty(lines, line, uses) ? run + 1 : 0;
        if (run <= longest) continue;
        longest = run;
        *first = (line + 1) % lines.count;
    }
    return lines.count - longest;
}

HmArea hm_used_area(const HmBoard *board, const uint8_t *uses) {
    HmArea area;
    area.cols = find_span((Lines){board->cols, board->rows, 1, board->cols}, uses, &area.col);
    area.rows = find_span((Lines){board->rows, board->cols, board->cols, 1}, uses, &area.row);
    return area;
}
