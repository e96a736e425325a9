/* Chooses an export's layers and tiles. */
#include "tiled/palette.h"

#include <stdlib.h>

/* A number field with more values than this is written as objects instead. */
enum { MOST_NUMBERS = 64 };

static void add(Palette *palette, Swatch swatch) {
    palette->failed |= !hm_grow(&palette->swatches, &palette->capacity, palette->count + 1, sizeof swatch);
    if (!palette->failed) palette->swatches[palette->count++] = swatch;
}

static void gather_numbers(const HmState *state, int field, HmInts *values) {
    for (HmHex hex = 0; hex < state->board->size && values->count <= MOST_NUMBERS; hex++) {
        int32_t value = hm_get(state, field, hex);
        if (hm_board_has(state->board, hex) && !hm_ints_contain(values, value)) hm_ints_push(values, value);
    }
    if (values->count > MOST_NUMBERS) values->count = 0;
    hm_ints_sort_unique(values);
}

static void gather_values(const HmState *state, int field, HmInts *values) {
    const HmField *declared = &state->rules->fields[field];
    int count = 0;
    if (declared->type == HM_TYPE_INT) gather_numbers(state, field, values);
    if (declared->type == HM_TYPE_BOOL) count = 2;
    if (declared->type == HM_TYPE_SEAT) count = state->seats + 1;
    if (declared->type == HM_TYPE_ENUM) count = declared->choices.count;
    for (int value = 0; value < count; value++) hm_ints_push(values, value);
}

/* Above the ground, a hex without a tile has the default. */
static void add_layer(Palette *palette, int field, SwatchSort sort) {
    int before = palette->count;
    HmInts values = {0};
    gather_values(palette->state, field, &values);
    for (int i = 0; i < values.count; i++) {
        if (sort == SWATCH_GROUND || values.items[i] != palette->state->rules->fields[field].initial)
            add(palette, (Swatch){sort, field, values.items[i], 0});
    }
    if (palette->count > before) hm_ints_push(&palette->layers, field);
    palette->failed |= values.failed;
    hm_ints_free(&values);
}

static bool is_paintable(const HmField *field) { return field->scope == HM_SCOPE_CELL && !field->per_seat; }

static int add_ground(Palette *palette) {
    const HmRules *rules = palette->state->rules;
    for (int field = 0; field < rules->field_count; field++) {
        if (!is_paintable(&rules->fields[field]) || rules->fields[field].type != HM_TYPE_ENUM) continue;
        add_layer(palette, field, SWATCH_GROUND);
        return field;
    }
    add(palette, (Swatch){SWATCH_GROUND, HM_NO_FIELD, 0, 0});
    hm_ints_push(&palette->layers, HM_NO_FIELD);
    return HM_NO_FIELD;
}

bool palette_gather(Palette *palette, const HmState *state, HmError *error) {
    const HmRules *rules = state->rules;
    *palette = (Palette){.state = state};
    int ground = add_ground(palette);
    for (int field = 0; field < rules->field_count; field++) {
        if (field != ground && is_paintable(&rules->fields[field])) add_layer(palette, field, SWATCH_VALUE);
    }
    for (int seat = 1; seat <= state->seats; seat++) add(palette, (Swatch){SWATCH_START, HM_NO_FIELD, 0, seat});
    int kinds = rules->unit_kind == HM_NO_FIELD ? rules->has_units : rules->fields[rules->unit_kind].choices.count;
    for (int i = 1; i <= state->seats + 1; i++) {
        for (int kind = 0; kind < kinds; kind++)
            add(palette, (Swatch){SWATCH_UNIT, rules->unit_kind, kind, i % (state->seats + 1)});
    }
    return (!palette->failed && !palette->layers.failed) || hm_out_of_memory(error);
}

void palette_free(Palette *palette) {
    hm_ints_free(&palette->layers);
    free(palette->swatches);
}

int palette_gid(const Palette *palette, Swatch swatch) {
    for (int i = 0; i < palette->count; i++) {
        const Swatch *own = &palette->swatches[i];
        if (own->sort == swatch.sort && own->field == swatch.field && own->value == swatch.value &&
            own->seat == swatch.seat)
            return i + 1;
    }
    return 0;
}
