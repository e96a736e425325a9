/* Dijkstra's search, with a ring of buckets for a queue since prices are small whole numbers. Its notes are as long as
 * the board, but only the part that the budget can reach is cleared and used. */
#include "hexmoot/paths.h"

#include <string.h>

#include "hexmoot/units.h"
#include "private/wrap.h"

enum { IN_ZONE = 1, STOPS = 2, GOAL = 4, ON_BEST_PATH = 8 };

/* Dearer than any step, so that barred ways need no test of their own. */
enum { NO_WAY = 1 << 20 };

/* The `left` of a hex that cannot be entered: no way into it is ever better. */
enum { CLOSED = INT32_MAX };

typedef struct {
    int32_t left; /* 0 until it is reached; then 1 more than what is left of the budget */
    uint8_t ways; /* a bit for each direction in which a cheapest path steps into it */
    uint8_t flags;
} Note;

/* A field's column, and what each value adds to the search's sums. */
typedef struct {
    const int32_t *values, *prices;
    int32_t index_mask; /* 0 where there is no field */
} Lookup;

/* Few movements price more than one field of a kind, so the first is looked up without a loop. */
typedef struct {
    Lookup first;
    Lookup *more;
    int more_count;
} Lookups;

typedef struct {
    HmHex hex;
    int32_t next; /* in its bucket; entry 0 is none */
} Entry;

typedef struct {
    int first_col, last_col, first_row, last_row;
} Window;

typedef struct {
    const HmState *state;
    const HmMovement *movement;
    HmHex (*neighbours)[HM_DIRECTIONS];
    Lookups cells, sides, roads;
    bool has_more;
    int32_t cost, cheapest, dearest; /* of an unpriced hex; and bounds on the price of any step */
    Window window;
    Note *notes; /* HM_NO_HEX has one too */
    Entry *entries;
    int32_t entry_count;
    int32_t *buckets; /* by `left`, wrapped */
    int32_t ring_mask;
    int32_t full; /* a start's `left` */
} Search;

bool hm_is_occupied(const HmState *state, HmHex hex, const HmFilter *units) {
    for (HmUnit unit = hm_first_unit_at(state, hex); unit; unit = hm_next_unit(state, unit))
        if (hm_filter_passes(state, units, hm_unit_slot(state, unit))) return true;
    return false;
}

bool hm_is_in_zone(const HmState *state, HmHex hex, const HmFilter *units) {
    if (!state->rules->has_units) return false;
    const HmHex *neighbours = state->board->neighbours[hex];
    const HmUnit *first_units = state->columns[HM_COLUMN_FIRST_UNIT].values;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++)
        if (neighbours[direction] != HM_NO_HEX && first_units[neighbours[direction]] &&
            hm_is_occupied(state, neighbours[direction], units))
            return true;
    return false;
}

static inline int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t most(int32_t a, int32_t b) { return a > b ? a : b; }

static inline int32_t look_up(const Lookup *lookup, int index) {
    return lookup->prices[lookup->values[index & lookup->index_mask]];
}

/* How much a search has to ask about each step. A plain one has no `step`, no `never` and no `more`; and a uniform one
 * has no priced field either. */
typedef enum { UNIFORM, PLAIN, GENERAL } Detail;

/* NO_WAY or more if it is barred. */
__attribute__((always_inline)) static inline int32_t step_price(const Search *search, HmHex to, int32_t side,
                                                                Detail detail) {
    if (detail == UNIFORM) return search->cost;
    int32_t price = look_up(&search->cells.first, to), extra = look_up(&search->sides.first, side);
    int32_t by_road = look_up(&search->roads.first, side);
    if (detail == GENERAL) {
        for (int i = 0; i < search->cells.more_count; i++) price = most(price, look_up(&search->cells.more[i], to));
        for (int i = 0; i < search->sides.more_count; i++) extra += look_up(&search->sides.more[i], side);
        for (int i = 0; i < search->roads.more_count; i++)
            by_road = least(by_road, look_up(&search->roads.more[i], side));
    }
    price += (search->cost & -(price == 0)) + extra;
    int32_t follows_road = -(by_road < NO_WAY);
    return (by_road & follows_road) | (price & ~follows_road);
}

/* Notes a way into a hex, if something is `left` and no better way is known. */
static inline void arrive(Search *search, HmHex hex, int32_t left, unsigned way) {
    Note *note = &search->notes[hex];
    if (left == note->left) note->ways |= (uint8_t)way;
    if (left <= note->left) return;
    int32_t *bucket = &search->buckets[left & search->ring_mask];
    search->entries[++search->entry_count] = (Entry){hex, *bucket};
    *bucket = search->entry_count;
    note->ways = (uint8_t)way;
    note->left = left;
}

/* Tries each step out of a hex whose cost is final. */
__attribute__((always_inline)) static inline void step_out(Search *search, HmHex from, int32_t left, Detail detail) {
    const HmMovement *movement = search->movement;
    unsigned flags = search->notes[from].flags;
    if (left != search->full && (flags & (IN_ZONE | STOPS))) return;
    bool is_gated =
        detail == GENERAL && movement->never_from && hm_filter_passes(search->state, movement->never_from, from);
    const HmHex *neighbours = search->neighbours[from];
#pragma GCC unroll 6
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex to = neighbours[direction];
        if (search->notes[to].left >= left || (flags & search->notes[to].flags & IN_ZONE)) continue;
        if (is_gated && hm_filter_passes(search->state, movement->never_to, to)) continue;
        int32_t side = (direction < HM_SIDES_PER_HEX ? from : to) * HM_SIDES_PER_HEX + direction % HM_SIDES_PER_HEX;
        int32_t price = step_price(search, to, side, detail);
        if (detail == GENERAL && movement->step && price < NO_WAY) {
            price = movement->step(movement->context, from, to, least(price, HM_MAX_PRICE));
            if (price == HM_BARRED) continue;
        }
        if (price < NO_WAY) arrive(search, to, left - least(price, HM_MAX_PRICE), 1U << direction);
    }
}

/* Settles hexes, cheapest first, until a goal is among them. Appends each, with its cost, to `pairs` unless NULL.
 * Returns the goal's `left`, or 0. It works on a copy of the search, which can stay in registers. */
__attribute__((always_inline)) static inline int32_t settle(Search search, HmInts *pairs, Detail detail) {
    int32_t taken = 0, goal_left = 0;
    for (int32_t left = search.full; taken < search.entry_count && !goal_left; left--) {
        int32_t *bucket = &search.buckets[left & search.ring_mask];
        for (int32_t entry = *bucket; entry; entry = search.entries[entry].next, taken++) {
            HmHex hex = search.entries[entry].hex;
            if (search.notes[hex].left != left) continue;
            if (pairs) {
                hm_ints_push(pairs, hex);
                hm_ints_push(pairs, search.full - left);
            }
            if (search.notes[hex].flags & GOAL) goal_left = left;
            if (left > search.cheapest) step_out(&search, hex, left, detail);
        }
        *bucket = 0;
    }
    return goal_left;
}

static int32_t spread(const Search *search, HmInts *pairs) {
    if (search->has_more || search->movement->step || search->movement->never_from)
        return settle(*search, pairs, GENERAL);
    if (search->cells.first.index_mask || search->sides.first.index_mask || search->roads.first.index_mask)
        return settle(*search, pairs, PLAIN);
    return settle(*search, pairs, UNIFORM);
}

/* `unpriced` is what a value without a price counts as. Widens the search's bounds to these prices. */
static bool prepare_lookup(Search *search, HmPrices given, int32_t unpriced, Lookup *lookup) {
    HmRules *rules = search->state->rules;
    const HmField *field = &rules->fields[given.field];
    int count = field->type == HM_TYPE_BOOL ? 2 : field->choices.count;
    int32_t *prices = hm_arena_take(&rules->scratch, (size_t)count, sizeof *prices), dearest = 0;
    for (int value = 0; prices && value < count; value++) {
        int32_t price = given.by_value[value];
        prices[value] = price == HM_BARRED ? NO_WAY : price == HM_UNPRICED ? unpriced : price;
        if (price > 0) search->cheapest = least(search->cheapest, price);
        dearest = most(dearest, price);
    }
    search->dearest = least(search->dearest + dearest, HM_MAX_PRICE);
    *lookup = (Lookup){hm_values(search->state, given.field), prices, -1};
    return prices != NULL;
}

static bool prepare_lookups(Search *search, HmTariff tariff, const int32_t *unpriced, Lookups *lookups) {
    static const int32_t no_value = 0;
    *lookups = (Lookups){.first = {&no_value, unpriced, 0}};
    if (tariff.count == 0) return true;
    lookups->more_count = tariff.count - 1;
    lookups->more = hm_arena_take(&search->state->rules->scratch, (size_t)tariff.count, sizeof(Lookup));
    search->has_more |= tariff.count > 1;
    bool ok = lookups->more != NULL;
    for (int i = 0; ok && i < tariff.count; i++)
        ok = prepare_lookup(search, tariff.items[i], *unpriced, i == 0 ? &lookups->first : &lookups->more[i - 1]);
    return ok;
}

static bool prepare_prices(Search *search) {
    static const int32_t nothing = 0, no_road = NO_WAY;
    const HmMovement *movement = search->movement;
    search->cost = movement->cost == HM_BARRED ? NO_WAY : movement->cost;
    search->cheapest = movement->step ? 1 : least(search->cost, HM_MAX_PRICE);
    search->dearest = movement->step ? HM_MAX_PRICE : most(movement->cost, 1);
    return prepare_lookups(search, movement->cells, &nothing, &search->cells) &&
           prepare_lookups(search, movement->sides, &nothing, &search->sides) &&
           prepare_lookups(search, movement->roads, &no_road, &search->roads);
}

/* In every layout, a step changes the row and the column by 1 at most. */
static Window window_around(const HmBoard *board, const HmInts *starts, int32_t steps) {
    Window window = {board->cols, -1, board->rows, -1};
    for (int i = 0; i < starts->count; i++) {
        int col = starts->items[i] % board->cols, row = starts->items[i] / board->cols;
        window.first_col = least(window.first_col, most(col - steps, 0));
        window.last_col = most(window.last_col, least(col + steps, board->cols - 1));
        window.first_row = least(window.first_row, most(row - steps, 0));
        window.last_row = most(window.last_row, least(row + steps, board->rows - 1));
    }
    if (!board->wrap) return window;
    if (hm_wraps_across(board) && (window.first_col == 0 || window.last_col == board->cols - 1))
        window = (Window){0, board->cols - 1, window.first_row, window.last_row};
    if (hm_wraps_down(board) && (window.first_row == 0 || window.last_row == board->rows - 1))
        window = (Window){window.first_col, window.last_col, 0, board->rows - 1};
    return window;
}

static bool in_window(const Search *search, HmHex hex) {
    int col = hex % search->state->board->cols, row = hex / search->state->board->cols;
    Window window = search->window;
    return col >= window.first_col && col <= window.last_col && row >= window.first_row && row <= window.last_row;
}

static void flag(const Search *search, const HmInts *hexes, uint8_t flags) {
    for (int i = 0; i < hexes->count; i++)
        if (in_window(search, hexes->items[i])) search->notes[hexes->items[i]].flags |= flags;
}

static bool take_memory(Search *search) {
    enum { SHORTEST_GAP = 16 }; /* between the window's rows, that is worth skipping */
    const HmBoard *board = search->state->board;
    HmArena *scratch = &search->state->rules->scratch;
    Window window = search->window;
    size_t cols = (size_t)most(window.last_col - window.first_col + 1, 0);
    size_t rows = (size_t)most(window.last_row - window.first_row + 1, 0);
    while (search->ring_mask < search->dearest) search->ring_mask = 2 * search->ring_mask + 1;
    search->buckets = hm_arena_take_zeroed(scratch, (size_t)search->ring_mask + 1, sizeof *search->buckets);
    search->entries = hm_arena_take(scratch, 2 + cols * rows * HM_DIRECTIONS, sizeof *search->entries);
    Note *notes = hm_arena_take(scratch, (size_t)board->size + 1, sizeof *notes);
    if (!search->buckets || !search->entries || !notes) return false;
    search->notes = notes + 1;
    search->notes[HM_NO_HEX] = (Note){.left = CLOSED};
    bool is_wide = rows > 0 && (size_t)board->cols - cols < SHORTEST_GAP;
    if (is_wide) memset(&search->notes[window.first_row * board->cols], 0, rows * (size_t)board->cols * sizeof *notes);
    for (int row = window.first_row; !is_wide && row <= window.last_row; row++)
        memset(&search->notes[row * board->cols + window.first_col], 0, cols * sizeof *notes);
    return true;
}

static void close_hex(const Search *search, HmHex hex) { search->notes[hex].left = CLOSED; }

static inline void note_unit(const Search *search, int slot, HmHex hex) {
    const HmMovement *movement = search->movement;
    const HmFilter *blockers = movement->blockers, *controllers = movement->controllers;
    bool blocks = blockers && hm_filter_passes(search->state, blockers, slot);
    if (blocks) close_hex(search, hex);
    if (controllers == blockers ? !blocks : !controllers || !hm_filter_passes(search->state, controllers, slot)) return;
    for (int direction = 0; direction < HM_DIRECTIONS; direction++)
        search->notes[search->neighbours[hex][direction]].flags |= IN_ZONE;
}

/* Goes through all the units, or through the window, whichever is shorter. Notes outside the window are never read. */
static void note_units(const Search *search) {
    const HmState *state = search->state;
    if (!state->rules->has_units || (!search->movement->blockers && !search->movement->controllers)) return;
    Window window = search->window;
    int slots = hm_scalar(state, HM_UNIT_SLOTS);
    if (slots <= (window.last_col - window.first_col + 1) * (window.last_row - window.first_row + 1) / 4) {
        const HmHex *places = hm_values(state, state->rules->unit_at);
        for (int slot = 0; slot < slots; slot++)
            if (places[slot] != HM_NO_HEX) note_unit(search, slot, places[slot]);
        return;
    }
    const HmUnit *first_units = state->columns[HM_COLUMN_FIRST_UNIT].values;
    for (int row = window.first_row; row <= window.last_row; row++) {
        HmHex row_start = row * state->board->cols;
        for (HmHex hex = row_start + window.first_col; hex <= row_start + window.last_col; hex++)
            for (HmUnit unit = first_units[hex]; unit; unit = hm_next_unit(state, unit))
                note_unit(search, hm_unit_slot(state, unit), hex);
    }
}

static bool begin(Search *search, const HmInts *starts) {
    const HmState *state = search->state;
    const HmMovement *movement = search->movement;
    if (!prepare_prices(search)) return false;
    search->full = most(least(movement->budget, HM_NO_BUDGET), 0) + 1;
    search->window = window_around(state->board, starts, search->full / search->cheapest + 1);
    if (!take_memory(search)) return false;
    search->neighbours = state->board->neighbours;
    note_units(search);
    for (int i = 0; i < movement->barred.count; i++) close_hex(search, movement->barred.items[i]);
    flag(search, &movement->stops, STOPS);
    for (int i = 0; i < starts->count; i++) search->notes[starts->items[i]].left = 0;
    for (int i = 0; i < starts->count; i++) arrive(search, starts->items[i], search->full, 0);
    return true;
}

bool hm_reach(const HmState *state, const HmMovement *movement, const HmInts *starts, HmInts *pairs, HmError *error) {
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Search search = {.state = state, .movement = movement};
    bool begun = begin(&search, starts);
    if (begun) spread(&search, pairs);
    hm_arena_release(&state->rules->scratch, mark);
    return (begun && !pairs->failed) || hm_out_of_memory(error);
}

static HmHex came_from(const HmBoard *board, HmHex hex, int direction) {
    return board->neighbours[hex][(direction + HM_DIRECTIONS / 2) % HM_DIRECTIONS];
}

/* Flags every hex that lies on a cheapest path to a nearest goal. The search is over, so its entries are free. */
static void flag_best_paths(const Search *search, const HmInts *goals, int32_t goal_left) {
    Entry *stack = search->entries;
    int count = 0;
    for (int i = 0; i < goals->count; i++) {
        Note *note = &search->notes[goals->items[i]];
        if (!in_window(search, goals->items[i]) || note->left != goal_left) continue;
        if (!(note->flags & ON_BEST_PATH)) stack[count++].hex = goals->items[i];
        note->flags |= ON_BEST_PATH;
    }
    while (count > 0) {
        HmHex hex = stack[--count].hex;
        for (unsigned ways = search->notes[hex].ways; ways; ways &= ways - 1) {
            HmHex before = came_from(search->state->board, hex, __builtin_ctz(ways));
            if (!(search->notes[before].flags & ON_BEST_PATH)) stack[count++].hex = before;
            search->notes[before].flags |= ON_BEST_PATH;
        }
    }
}

static HmHex next_on_best_path(const Search *search, HmHex hex) {
    for (int direction = 0;; direction++) {
        HmHex next = search->state->board->neighbours[hex][direction];
        if (next == HM_NO_HEX) continue;
        const Note *note = &search->notes[next];
        if ((note->flags & ON_BEST_PATH) && (note->ways >> direction & 1)) return next;
    }
}

bool hm_path(const HmState *state, const HmMovement *movement, HmHex from, const HmInts *goals, HmInts *path,
             int32_t *cost, HmError *error) {
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    Search search = {.state = state, .movement = movement};
    bool begun = begin(&search, &(HmInts){.items = &from, .count = 1});
    if (begun) flag(&search, goals, GOAL);
    int32_t goal_left = begun ? spread(&search, NULL) : 0;
    *cost = goal_left ? search.full - goal_left : HM_BARRED;
    if (goal_left) {
        flag_best_paths(&search, goals, goal_left);
        for (HmHex hex = from; search.notes[hex].left != goal_left; hm_ints_push(path, hex))
            hex = next_on_best_path(&search, hex);
    }
    hm_arena_release(&state->rules->scratch, mark);
    return (begun && !path->failed) || hm_out_of_memory(error);
}
