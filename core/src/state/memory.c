/* A memory's words are a signature of what they were made for, the turn of the last view, two columns about hexes, a
 * column for each field that is kept, and then the sightings. What stays in sight, unchanged, changes no column. */
#include "state/memory.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "private/fog.h"
#include "private/places.h"

enum { SIGNATURE, LAST_TURN, FIRST_COLUMN, HEX_COLUMNS = 2 };

bool hm_field_can_hide(const HmRules *rules, int field) {
    const HmField *declared = &rules->fields[field];
    if (declared->type == HM_TYPE_PILE) return false;
    if (declared->visibility == HM_VISIBLE_SIGHT) return rules->sight && hm_scope_is_on_map(declared->scope);
    return declared->visibility != HM_VISIBLE_ALL;
}

bool hm_memory_matters(const HmRules *rules) {
    bool matters = rules->sight != 0;
    for (const HmField *field = rules->fields; rules->has_secrets && field < rules->fields + rules->field_count;
         field++)
        matters |= field->visibility == HM_VISIBLE_HOOK ||
                   (field->visibility == HM_VISIBLE_OWNER && hm_scope_is_on_map(field->scope) && !field->per_seat);
    return matters;
}

static uint32_t sign_name(const char *name, uint32_t signature) { return XXH32(name, strlen(name), signature); }

static int32_t signature_of(const HmState *view) {
    const int32_t shape[] = {view->seats, view->board->cols, view->board->rows, view->rules->sight != 0};
    uint32_t signature = XXH32(shape, sizeof shape, 0);
    for (const HmField *field = view->rules->fields; field < view->rules->fields + view->rules->field_count; field++) {
        const int32_t kind[] = {(int32_t)field->scope, (int32_t)field->type, (int32_t)field->visibility,
                                field->per_seat,       field->min,           field->max};
        signature = sign_name(field->name, XXH32(kind, sizeof kind, signature));
        for (int i = 0; i < field->choices.count; i++) signature = sign_name(field->choices.names[i], signature);
    }
    return (int32_t)signature;
}

static bool has_column(const HmRules *rules, int field) {
    const HmField *declared = &rules->fields[field];
    return declared->scope != HM_SCOPE_UNIT && declared->type != HM_TYPE_NAME && hm_field_can_hide(rules, field) &&
           !hm_field_is_fog_copy(declared);
}

/* Where the field's column starts; for the count of fields, where the sightings do. */
static int start_of(const HmState *view, int field) {
    int start = FIRST_COLUMN + HEX_COLUMNS * view->board->size;
    for (int earlier = 0; earlier < field; earlier++)
        if (has_column(view->rules, earlier)) start += hm_field_length(view, earlier);
    return start;
}

static int words_in_sighting(const HmRules *rules) {
    return (int)(sizeof(HmSighting) / sizeof(int32_t)) + rules->field_count;
}

const int32_t *hm_memory_turns_seen(const HmMemory *memory) { return memory->words.items + FIRST_COLUMN; }

const int32_t *hm_memory_occupied(const HmMemory *memory, const HmState *view) {
    return hm_memory_turns_seen(memory) + view->board->size;
}

const int32_t *hm_memory_values(const HmMemory *memory, const HmState *view, int field) {
    return has_column(view->rules, field) ? memory->words.items + start_of(view, field) : NULL;
}

int hm_memory_sighting_count(const HmMemory *memory, const HmState *view) {
    return (memory->words.count - start_of(view, view->rules->field_count)) / words_in_sighting(view->rules);
}

const HmSighting *hm_memory_sighting(const HmMemory *memory, const HmState *view, int index) {
    int start = start_of(view, view->rules->field_count) + index * words_in_sighting(view->rules);
    return (const HmSighting *)(memory->words.items + start);
}

static bool sees(const HmState *view, HmHex hex) { return hex != HM_NO_HEX && !(view->unseen && view->unseen[hex]); }

static void note_columns(int32_t *words, const HmState *view) {
    int32_t *seen = words + FIRST_COLUMN, *occupied = seen + view->board->size;
    for (HmHex hex = 0; hex < view->board->size; hex++) {
        if (sees(view, hex))
            seen[hex] = HM_IN_SIGHT;
        else if (seen[hex] == HM_IN_SIGHT)
            seen[hex] = words[LAST_TURN];
        if (hm_first_unit_at(view, hex)) occupied[hex] = true;
    }
    words[LAST_TURN] = hm_scalar(view, HM_TURN);
    for (int field = 0; field < view->rules->field_count; field++) {
        if (!has_column(view->rules, field)) continue;
        int32_t *values = words + start_of(view, field);
        for (int i = 0, length = hm_field_length(view, field); i < length; i++)
            if (!hm_is_hidden(view, field, i)) values[i] = hm_get(view, field, i);
    }
}

static void note_unit(HmSighting *sighting, const HmState *view, int slot) {
    sighting->unit = hm_unit_in_slot(view, slot);
    sighting->carrier = hm_unit_carrier(view, sighting->unit);
    sighting->turn = hm_scalar(view, HM_TURN);
    sighting->is_gone = false;
    for (int field = 0; field < view->rules->field_count; field++) {
        const HmField *declared = &view->rules->fields[field];
        if (declared->scope == HM_SCOPE_UNIT && declared->type != HM_TYPE_NAME && !hm_is_hidden(view, field, slot))
            sighting->values[field] = hm_get(view, field, slot);
    }
}

static bool sees_all_round(const HmState *view, HmHex hex) {
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex next = view->board->neighbours[hex][direction];
        if (next != HM_NO_HEX && !sees(view, next)) return false;
    }
    return true;
}

static bool touches_own_unit(const HmState *view, HmHex hex) {
    for (int direction = -1; direction < HM_DIRECTIONS; direction++) {
        HmHex next = direction < 0 ? hex : view->board->neighbours[hex][direction];
        HmUnit unit = next == HM_NO_HEX ? HM_NO_UNIT : hm_first_unit_at(view, next);
        if (unit && hm_allied(view, view->viewer, hm_unit_get(view, unit, view->rules->unit_owner))) return true;
    }
    return false;
}

/* A view does not say why a unit has left it. One that vanishes in plain sight is taken to be lost, if it has had no
 * chance to move, or was in contact. `was` is the memory before this view. */
static bool seems_lost(const HmSighting *sighting, const HmState *view, const int32_t *was, bool after_own_order) {
    const HmRules *rules = view->rules;
    HmHex hex = sighting->values[rules->unit_at];
    if (!hm_field_can_hide(rules, rules->unit_at) || hm_allied(view, view->viewer, sighting->values[rules->unit_owner]))
        return true;
    if (!sees(view, hex) || was[FIRST_COLUMN + hex] != HM_IN_SIGHT || sighting->turn != was[LAST_TURN]) return false;
    if (rules->fields[rules->unit_at].visibility != HM_VISIBLE_SIGHT)
        return after_own_order && touches_own_unit(view, hex);
    return after_own_order || (sees_all_round(view, hex) && touches_own_unit(view, hex));
}

/* Appends `count` words, from `old` unless that is NULL. NULL if memory has run out. */
static int32_t *extend(HmInts *words, const int32_t *old, int count) {
    if (!hm_ints_reserve(words, count)) return NULL;
    int32_t *added = words->items + words->count;
    words->count += count;
    for (int i = 0; i < count; i++) added[i] = old ? old[i] : HM_NEVER_SEEN;
    return added;
}

/* Merges the old sightings, from `old` to `end`, with the view's units. */
static void note_units(HmInts *words, const HmState *view, const int32_t *old, const int32_t *end, const int32_t *was,
                       bool after_own_order) {
    int size = words_in_sighting(view->rules), slots = hm_scalar(view, HM_UNIT_SLOTS);
    for (int slot = 0; slot <= slots; slot++) {
        HmUnit unit = slot < slots ? hm_unit_in_slot(view, slot) : INT32_MAX;
        if (!unit) continue;
        for (; old != end && *old < unit; old += size) {
            HmSighting *missing = (HmSighting *)extend(words, old, size);
            if (missing && !missing->is_gone) missing->is_gone = seems_lost(missing, view, was, after_own_order);
        }
        if (slot == slots) return;
        bool is_known = old != end && *old == unit;
        HmSighting *sighting = (HmSighting *)extend(words, is_known ? old : NULL, size);
        if (sighting) note_unit(sighting, view, slot);
        if (is_known) old += size;
    }
}

bool hm_memory_observe(HmMemory *memory, const HmState *view, bool after_own_order, HmError *error) {
    const HmInts *was = &memory->words;
    int columns = start_of(view, view->rules->field_count);
    int32_t signature = signature_of(view);
    bool fits = was->count >= columns && was->items[SIGNATURE] == signature &&
                (was->count - columns) % words_in_sighting(view->rules) == 0;
    HmInts words = {0};
    if (extend(&words, fits ? was->items : NULL, columns)) {
        words.items[SIGNATURE] = signature;
        note_columns(words.items, view);
        if (fits)
            note_units(&words, view, was->items + columns, was->items + was->count, was->items, after_own_order);
        else
            note_units(&words, view, NULL, NULL, NULL, false);
    }
    bool ok = !words.failed;
    hm_ints_free(ok ? &memory->words : &words);
    if (ok) memory->words = words;
    return ok || hm_out_of_memory(error);
}
