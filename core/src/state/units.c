/* Units' slots, and the lists of who stands on a hex or rides in a carrier. Both kinds of list are threaded through
 * the same column and kept in order of creation, so a state's history never shows in them. The exception is a
 * stack, whose order is also in a field: see private/stacks.h. */
#include "hexmoot/units.h"

#include <stdlib.h>

#include "private/place_state.h"
#include "private/stacks.h"

enum { FEWEST_WORTH_COMPACTING = 32 };

/* A place in a column that holds a unit. */
typedef struct {
    int column, index;
} Link;

static int32_t read_link(const HmState *state, Link link) { return state->columns[link.column].values[link.index]; }
static void write_link(HmState *state, Link link, HmUnit unit) { hm_column_set(state, link.column, link.index, unit); }

static Link link_of(const HmState *state, int column, HmUnit unit) { return (Link){column, hm_unit_slot(state, unit)}; }

static bool is_per_slot(const HmState *state, int column) {
    if (column < HM_ENGINE_COLUMNS) return column >= HM_COLUMN_UNIT_IN_SLOT && column <= HM_COLUMN_FIRST_CARGO;
    return state->rules->fields[column - HM_ENGINE_COLUMNS].scope == HM_SCOPE_UNIT;
}

HmUnit hm_unit_carrier(const HmState *state, HmUnit unit) {
    return read_link(state, link_of(state, HM_COLUMN_CARRIER, unit));
}

HmUnit hm_next_unit(const HmState *state, HmUnit unit) {
    return read_link(state, link_of(state, HM_COLUMN_NEXT_UNIT, unit));
}

HmUnit hm_first_cargo(const HmState *state, HmUnit carrier) {
    return read_link(state, link_of(state, HM_COLUMN_FIRST_CARGO, carrier));
}

HmUnit hm_first_unit_at(const HmState *state, HmHex hex) {
    return state->rules->has_units ? read_link(state, (Link){HM_COLUMN_FIRST_UNIT, hex}) : HM_NO_UNIT;
}

HmHex hm_unit_hex(const HmState *state, HmUnit unit) {
    while (hm_unit_carrier(state, unit)) unit = hm_unit_carrier(state, unit);
    return hm_unit_get(state, unit, state->rules->unit_at);
}

/* The link that points at the unit, or would, in the list where it belongs. False if it is off the board. */
static bool find_link(const HmState *state, HmUnit unit, Link *link) {
    HmUnit carrier = hm_unit_carrier(state, unit);
    HmHex hex = hm_unit_get(state, unit, state->rules->unit_at);
    if (!carrier && hex == HM_NO_HEX) return false;
    *link = carrier ? link_of(state, HM_COLUMN_FIRST_CARGO, carrier) : (Link){HM_COLUMN_FIRST_UNIT, hex};
    for (HmUnit other; (other = read_link(state, *link)) && other < unit;)
        *link = link_of(state, HM_COLUMN_NEXT_UNIT, other);
    return true;
}

static void relocate(HmState *state, HmUnit unit, HmHex hex, HmUnit carrier) {
    Link link;
    Link next = link_of(state, HM_COLUMN_NEXT_UNIT, unit);
    if (find_link(state, unit, &link)) write_link(state, link, read_link(state, next));
    write_link(state, next, HM_NO_UNIT);
    write_link(state, link_of(state, HM_COLUMN_CARRIER, unit), carrier);
    hm_set(state, state->rules->unit_at, hm_unit_slot(state, unit), hex);
    if (!find_link(state, unit, &link)) return;
    write_link(state, next, read_link(state, link));
    write_link(state, link, unit);
}

void hm_unit_lay(HmState *state, HmUnit unit, HmHex hex) { relocate(state, unit, hex, HM_NO_UNIT); }

static Link depth_of(const HmState *state, HmUnit unit) {
    return link_of(state, HM_ENGINE_COLUMNS + hm_private_rules(state->rules)->unit_depth, unit);
}

static void add_depth(HmState *state, HmUnit unit, int more) {
    write_link(state, depth_of(state, unit), read_link(state, depth_of(state, unit)) + more);
}

/* Takes a unit out of its stack, if it is in one, and off the board. */
static void unstack(HmState *state, HmUnit unit) {
    HmHex hex = hm_unit_get(state, unit, state->rules->unit_at);
    if (hex == HM_NO_HEX) return;
    Link link = {HM_COLUMN_FIRST_UNIT, hex};
    for (HmUnit below; (below = read_link(state, link)) && below != unit;
         link = link_of(state, HM_COLUMN_NEXT_UNIT, below))
        add_depth(state, below, -1);
    write_link(state, link, hm_next_unit(state, unit));
    write_link(state, link_of(state, HM_COLUMN_NEXT_UNIT, unit), HM_NO_UNIT);
    write_link(state, depth_of(state, unit), 0);
    hm_set(state, state->rules->unit_at, hm_unit_slot(state, unit), HM_NO_HEX);
}

static void stack(HmState *state, HmUnit unit, HmHex hex, int32_t depth) {
    unstack(state, unit);
    relocate(state, unit, HM_NO_HEX, HM_NO_UNIT);
    if (hex == HM_NO_HEX || state->failed) return;
    Link link = {HM_COLUMN_FIRST_UNIT, hex};
    HmUnit above;
    for (; (above = read_link(state, link)) && read_link(state, depth_of(state, above)) >= depth;
         link = link_of(state, HM_COLUMN_NEXT_UNIT, above))
        add_depth(state, above, 1);
    write_link(state, link_of(state, HM_COLUMN_NEXT_UNIT, unit), above);
    write_link(state, depth_of(state, unit), above ? read_link(state, depth_of(state, above)) + 1 : 0);
    write_link(state, link, unit);
    hm_set(state, state->rules->unit_at, hm_unit_slot(state, unit), hex);
}

void hm_unit_place(HmState *state, HmUnit unit, HmHex hex) {
    if (hm_has_stacks(state->rules))
        stack(state, unit, hex, 0);
    else
        relocate(state, unit, hex, HM_NO_UNIT);
}

void hm_unit_set_depth(HmState *state, HmUnit unit, int32_t depth) {
    HmHex hex = hm_unit_get(state, unit, state->rules->unit_at);
    if (hex != HM_NO_HEX) stack(state, unit, hex, depth);
}

HmUnit hm_foremost_unit(const HmState *state, HmPlaceId place) {
    HmUnit unit = hm_next_unit_on(state, place, HM_NO_UNIT);
    while (unit && hm_has_stacks(state->rules) && hm_next_unit(state, unit)) unit = hm_next_unit(state, unit);
    return unit;
}

typedef struct {
    int32_t depth;
    HmUnit unit;
} Layer;

static int compare_from_the_top(const void *a, const void *b) {
    const Layer *one = a, *other = b;
    return one->depth != other->depth ? (one->depth < other->depth ? -1 : 1) : other->unit - one->unit;
}

/* Each stack is built again from its top down. */
void hm_stacks_settle(HmState *state) {
    int count = hm_scalar(state, HM_UNIT_COUNT), found = 0;
    if (count == 0 || !hm_has_stacks(state->rules)) return;
    Layer *layers = malloc((size_t)count * sizeof *layers);
    state->failed |= !layers;
    for (int slot = 0; layers && slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (!unit) continue;
        HmHex hex = hm_get(state, state->rules->unit_at, slot);
        if (hex != HM_NO_HEX) {
            layers[found++] = (Layer){read_link(state, depth_of(state, unit)), unit};
            write_link(state, (Link){HM_COLUMN_FIRST_UNIT, hex}, HM_NO_UNIT);
        }
        write_link(state, depth_of(state, unit), 0);
    }
    if (found) qsort(layers, (size_t)found, sizeof *layers, compare_from_the_top);
    for (int i = 0; i < found; i++) {
        HmUnit unit = layers[i].unit;
        Link bottom = {HM_COLUMN_FIRST_UNIT, hm_unit_get(state, unit, state->rules->unit_at)};
        HmUnit above = read_link(state, bottom);
        if (above) add_depth(state, unit, read_link(state, depth_of(state, above)) + 1);
        write_link(state, link_of(state, HM_COLUMN_NEXT_UNIT, unit), above);
        write_link(state, bottom, unit);
    }
    free(layers);
}

static bool has_cargo_deeper_than(const HmState *state, HmUnit unit, int depth) {
    for (HmUnit inner = hm_first_cargo(state, unit); inner; inner = hm_next_unit(state, inner))
        if (depth == 0 || has_cargo_deeper_than(state, inner, depth - 1)) return true;
    return false;
}

bool hm_unit_load(HmState *state, HmUnit unit, HmUnit carrier, HmError *error) {
    int depth_left = HM_DEEPEST_CARGO;
    for (HmUnit outer = carrier; outer; outer = hm_unit_carrier(state, outer), depth_left--)
        if (outer == unit) return hm_refuse(error, "a unit cannot be put inside itself");
    if (depth_left < 0 || has_cargo_deeper_than(state, unit, depth_left))
        return hm_refuse(error, "units are nested past the limit of %d deep", HM_DEEPEST_CARGO);
    if (hm_has_stacks(state->rules)) unstack(state, unit);
    relocate(state, unit, HM_NO_HEX, carrier);
    return true;
}

bool hm_units_skip_to(HmState *state, int64_t count, HmError *error) {
    int ever = hm_scalar(state, HM_UNITS_EVER);
    if (count <= ever) return true;
    if (count > HM_MAX_UNITS_EVER) return hm_refuse(error, "past the limit of 16,777,215 units made in one game");
    if (!hm_column_reserve(state, HM_COLUMN_SLOT_OF_UNIT, (int)count + 1)) return hm_out_of_memory(error);
    for (int unit = ever + 1; unit <= count; unit++) hm_column_set(state, HM_COLUMN_SLOT_OF_UNIT, unit, 0);
    hm_set_scalar(state, HM_UNITS_EVER, (int32_t)count);
    return true;
}

static bool fill_slot(HmState *state, int slot, int kind) {
    for (int column = 0; column < state->column_count; column++) {
        if (!is_per_slot(state, column)) continue;
        if (!hm_column_reserve(state, column, slot + 1)) return false;
        int32_t value = 0;
        if (column >= HM_ENGINE_COLUMNS) {
            const HmField *field = &state->rules->fields[column - HM_ENGINE_COLUMNS];
            value = field->kind_values ? field->kind_values[kind] : field->initial;
        }
        hm_column_set(state, column, slot, value);
    }
    return true;
}

static bool make_room(HmState *state, int kind, HmError *error) {
    if (!state->rules->has_units) return hm_refuse(error, "%s has no units", state->rules->id);
    if (hm_scalar(state, HM_UNIT_COUNT) == HM_MAX_UNITS) return hm_refuse(error, "past the limit of 1,000,000 units");
    if (!fill_slot(state, hm_scalar(state, HM_UNIT_SLOTS), kind)) return hm_out_of_memory(error);
    return hm_units_skip_to(state, (int64_t)hm_scalar(state, HM_UNITS_EVER) + 1, error);
}

HmUnit hm_unit_add(HmState *state, int kind, int owner, HmError *error) {
    if (!make_room(state, kind, error)) return HM_NO_UNIT;
    HmUnit unit = hm_scalar(state, HM_UNITS_EVER);
    int slot = hm_scalar(state, HM_UNIT_SLOTS);
    hm_column_set(state, HM_COLUMN_SLOT_OF_UNIT, unit, slot + 1);
    hm_column_set(state, HM_COLUMN_UNIT_IN_SLOT, slot, unit);
    hm_set(state, state->rules->unit_owner, slot, owner);
    if (state->rules->unit_kind != HM_NO_FIELD) hm_set(state, state->rules->unit_kind, slot, kind);
    hm_set_scalar(state, HM_UNIT_SLOTS, slot + 1);
    hm_set_scalar(state, HM_UNIT_COUNT, hm_scalar(state, HM_UNIT_COUNT) + 1);
    if (!state->failed) return unit;
    hm_out_of_memory(error);
    return HM_NO_UNIT;
}

static void remove_empty(HmState *state, HmUnit unit) {
    hm_unit_place(state, unit, HM_NO_HEX);
    write_link(state, link_of(state, HM_COLUMN_UNIT_IN_SLOT, unit), HM_NO_UNIT);
    hm_column_set(state, HM_COLUMN_SLOT_OF_UNIT, unit, 0);
    hm_set_scalar(state, HM_UNIT_COUNT, hm_scalar(state, HM_UNIT_COUNT) - 1);
}

void hm_unit_remove(HmState *state, HmUnit unit) {
    for (HmUnit inner = unit; hm_unit_slot(state, unit) >= 0 && !state->failed;) {
        while (hm_first_cargo(state, inner)) inner = hm_first_cargo(state, inner);
        HmUnit carrier = hm_unit_carrier(state, inner);
        remove_empty(state, inner);
        inner = carrier;
    }
}

void hm_units_compact(HmState *state) {
    int slots = hm_scalar(state, HM_UNIT_SLOTS);
    int dead = slots - hm_scalar(state, HM_UNIT_COUNT);
    if (dead < FEWEST_WORTH_COMPACTING || dead < slots / 2) return;
    int kept = 0;
    for (int slot = 0; slot < slots; slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (!unit) continue;
        for (int column = 0; column < state->column_count; column++)
            if (is_per_slot(state, column)) hm_column_set(state, column, kept, state->columns[column].values[slot]);
        hm_column_set(state, HM_COLUMN_SLOT_OF_UNIT, unit, ++kept);
    }
    hm_set_scalar(state, HM_UNIT_SLOTS, kept);
}
