/* Restores a snapshot's units and fields, matching fields and enum values to the rules' by name. */
#include "store/snapshot.h"

#include <stdio.h>
#include <string.h>

#include "hexmoot/units.h"
#include "hexmoot/view.h"
#include "private/fog.h"
#include "private/piles.h"
#include "private/place_state.h"
#include "private/stacks.h"
#include "store/migrate.h"
#include "store/runs.h"
#include "store/settings.h"
#include "store/values.h"

enum { VANISHED = -1 };

/* One field's column on its way in. */
typedef struct {
    const HmRestoring *restoring;
    int field;
    const HmField *declared;
    const json_t *stored; /* NULL if the field is new */
    HmInts values, indexes;
    HmInts table; /* for an enum or a name: the value of each stored name, or VANISHED */
    bool is_retyped;
    bool has_migrated; /* the rules have turned `old` into `now` */
    int32_t old, now;
} Column;

static const json_t *stored_fields(const HmRestoring *restoring, HmScope scope) {
    return json_object_get(json_object_get(restoring->snapshot, "fields"), hm_scope_names[scope]);
}

/* The name under which the snapshot has a field, or NULL. */
static const char *stored_name(const HmRestoring *restoring, const HmField *field) {
    const json_t *fields = stored_fields(restoring, field->scope);
    if (json_object_get(fields, field->name)) return field->name;
    return field->was && json_object_get(fields, field->was) ? field->was : NULL;
}

static Column open_column(const HmRestoring *restoring, int field) {
    const HmField *declared = &restoring->state->rules->fields[field];
    const char *name = stored_name(restoring, declared);
    const json_t *stored = name ? json_object_get(stored_fields(restoring, declared->scope), name) : NULL;
    return (Column){.restoring = restoring, .field = field, .declared = declared, .stored = stored};
}

/* Frees the column, and names its field in the message if it failed. */
static bool close_column(Column *column, bool ok) {
    HmError *error = column->restoring->error;
    if (column->values.failed || column->indexes.failed || column->table.failed) ok = hm_out_of_memory(error);
    hm_ints_free(&column->values);
    hm_ints_free(&column->indexes);
    hm_ints_free(&column->table);
    return ok ||
           hm_error_prefix(error, "%s field '%s': ", hm_scope_names[column->declared->scope], column->declared->name);
}

static bool check_type(Column *column) {
    const char *was = hm_json_text(json_object_get(column->stored, "type"));
    bool was_per_seat = json_is_true(json_object_get(column->stored, "per_seat"));
    const char *now = hm_type_names[column->declared->type];
    if (!was) return hm_refuse(column->restoring->error, "it has no type");
    if (strcmp(was, now) == 0 && was_per_seat == column->declared->per_seat) return true;
    column->is_retyped = was_per_seat == column->declared->per_seat && column->restoring->chosen &&
                         column->declared->type != HM_TYPE_PILE;
    if (column->is_retyped) return true;
    return hm_refuse(column->restoring->error, "its type has changed from %.20s%s to %s%s (give it a new name)", was,
                     was_per_seat ? " per seat" : "", now, column->declared->per_seat ? " per seat" : "");
}

static int32_t find_choice(const HmField *field, const char *name) {
    int choice = hm_choice_find(&field->choices, name, strlen(name));
    if (choice < 0 && *name) choice = hm_choice_find(&field->former_choices, name, strlen(name));
    return choice < 0 ? VANISHED : choice;
}

static bool read_table(Column *column) {
    const HmRestoring *restoring = column->restoring;
    const json_t *names = json_object_get(column->stored, "names");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = hm_json_text(json_array_get(names, i));
        if (!name) return hm_json_unexpected(json_array_get(names, i), "a name", restoring->error);
        int32_t value = 0;
        if (column->declared->type == HM_TYPE_ENUM || column->declared->type == HM_TYPE_PILE)
            value = find_choice(column->declared, name);
        else if (!hm_state_add_name(restoring->state, name, &value, restoring->error))
            return false;
        hm_ints_push(&column->table, value);
    }
    return true;
}

static bool read_column(Column *column, int count) {
    return check_type(column) && (column->is_retyped || read_table(column)) &&
           hm_runs_read(json_object_get(column->stored, "values"), count, &column->values, column->restoring->error);
}

static bool look_up(const Column *column, int32_t *value) {
    HmError *error = column->restoring->error;
    if (*value < 0 || *value >= column->table.count) return hm_refuse(error, "%d is not in its table of names", *value);
    const char *name = json_string_value(json_array_get(json_object_get(column->stored, "names"), (size_t)*value));
    *value = column->table.items[*value];
    return column->declared->type == HM_TYPE_NAME || *value != VANISHED ||
           hm_refuse(error, "'%.60s' is in use, but the rules no longer have it", name) ||
           (column->field == column->restoring->state->rules->unit_kind &&
            hm_error_append(error, ": if it has a new name, give that kind `was = \"%.60s\"`", name));
}

/* Turns a stored value into the state's, and checks it. */
static bool translate(const Column *column, int32_t *value) {
    const HmState *state = column->restoring->state;
    HmError *error = column->restoring->error;
    switch (column->declared->type) {
    case HM_TYPE_ENUM:
    case HM_TYPE_NAME: return look_up(column, value);
    case HM_TYPE_SEAT: return (*value >= 0 && *value <= state->seats) || hm_refuse(error, "%d is not a seat", *value);
    case HM_TYPE_HEX:
        return hm_field_takes_place(state, column->declared, *value) || hm_refuse(error, "%d is not a hex", *value);
    case HM_TYPE_UNIT:
        return *value == HM_NO_UNIT || hm_unit_slot(state, *value) >= 0 || hm_refuse(error, "%d is not a unit", *value);
    default: return hm_field_accepts(column->declared, *value, error);
    }
}

static bool migrate(Column *column, int32_t value) {
    const char *type = hm_json_text(json_object_get(column->stored, "type"));
    const char *name = hm_json_text(json_array_get(json_object_get(column->stored, "names"), (size_t)value));
    char number[16];
    (void)snprintf(number, sizeof number, "%d", value);
    if (column->is_retyped)
        hm_refuse(column->restoring->error, "its type has changed from %.20s to %s", type,
                  hm_type_names[column->declared->type]);
    column->old = value;
    column->has_migrated = hm_migrate_value(column->restoring, column->field, type, name ? name : number, &column->now);
    return column->has_migrated;
}

/* What does not translate is left to the rules. */
static bool carry_over(Column *column, int32_t *value) {
    int32_t stored = *value;
    bool is_known = column->has_migrated && column->old == stored;
    if (!is_known && !column->is_retyped && translate(column, value)) return true;
    if (hm_field_is_fog_copy(column->declared)) {
        *value = column->declared->initial;
        return true;
    }
    if (!is_known && !migrate(column, stored)) return false;
    *value = column->now;
    return true;
}

static bool restore_hidden(Column *column) {
    const HmRestoring *restoring = column->restoring;
    const json_t *hidden = json_object_get(column->stored, "hidden");
    if (!hidden) return true;
    if (restoring->state->viewer == HM_REFEREE) return hm_refuse(restoring->error, "only a view has hidden values");
    if (column->field == restoring->state->rules->unit_at)
        return hm_refuse(restoring->error, "a unit whose place is hidden is not in a view");
    if (!hm_runs_read(hidden, column->indexes.count, &column->values, restoring->error)) return false;
    for (int i = 0; i < column->indexes.count; i++)
        if (column->values.items[i] &&
            !hm_view_hide(restoring->state, column->field, column->indexes.items[i], restoring->error))
            return false;
    return true;
}

static bool translate_card(const Column *column, int32_t *card) {
    if (*card == HM_UNSEEN_CARD)
        return column->restoring->state->viewer != HM_REFEREE ||
               hm_refuse(column->restoring->error, "only a view has hidden cards");
    return !(column->table.count || column->declared->choices.count) || look_up(column, card);
}

/* The column's values are the piles' sizes. */
static bool restore_piles(const Column *column) {
    HmState *state = column->restoring->state;
    HmError *error = column->restoring->error;
    int total = 0;
    for (int index = 0; index < column->values.count; index++) {
        int32_t size = column->values.items[index];
        if (size < 0 || size > (hm_field_has_index(state, column->field, index) ? HM_MAX_PILE : 0))
            return hm_refuse(error, "a pile cannot have %d cards", size);
        total += size;
    }
    HmInts cards = {0};
    bool ok = hm_runs_read(json_object_get(column->stored, "cards"), total, &cards, error);
    for (int i = 0; ok && i < total; i++) ok = translate_card(column, &cards.items[i]);
    for (int index = 0, at = 0; ok && at < total; at += column->values.items[index++])
        ok = hm_pile_set(state, column->field, index, cards.items + at, column->values.items[index], error);
    hm_ints_free(&cards);
    return ok;
}

/* Rules that gain or lose corners in a reload do the same with the last half of a side column. */
static int stored_length(const Column *column) {
    const HmRestoring *restoring = column->restoring;
    if (column->declared->scope != HM_SCOPE_SIDE) return column->indexes.count;
    bool had_places = json_object_size(stored_fields(restoring, HM_SCOPE_CORNER)) > 0;
    return restoring->state->board->size * (had_places ? HM_DIRECTIONS : HM_SIDES_PER_HEX);
}

/* Backwards, so that each unit goes to the head of its stack, however tall that is. */
static bool restore_column(Column *column) {
    HmState *state = column->restoring->state;
    hm_snapshot_indexes(state, column->field, &column->indexes);
    if (!read_column(column, stored_length(column))) return false;
    if (column->values.count < column->indexes.count) column->indexes.count = column->values.count;
    if (column->declared->type == HM_TYPE_PILE) return restore_piles(column);
    for (int i = column->indexes.count - 1; i >= 0; i--) {
        int index = column->indexes.items[i];
        int32_t value = column->values.items[i];
        if (!hm_field_has_index(state, column->field, index)) continue;
        if (!carry_over(column, &value)) return false;
        if (column->field == state->rules->unit_at)
            hm_unit_lay(state, hm_unit_in_slot(state, index), value);
        else
            hm_set(state, column->field, index, value);
    }
    return restore_hidden(column);
}

/* Units are made with their kinds, so that a new field gets each kind's default. */
static bool read_kinds(const HmRestoring *restoring, int count, HmInts *kinds) {
    int field = restoring->state->rules->unit_kind;
    if (field == HM_NO_FIELD) return true;
    Column column = open_column(restoring, field);
    bool ok = !column.stored || read_column(&column, count);
    for (int i = 0; ok && i < count; i++) {
        int32_t kind = column.stored ? column.values.items[i] : column.declared->initial;
        ok = !column.stored || carry_over(&column, &kind);
        hm_ints_push(kinds, kind);
    }
    return close_column(&column, ok) && (!kinds->failed || hm_out_of_memory(restoring->error));
}

static bool add_units(const HmRestoring *restoring, const HmInts *steps, const HmInts *kinds) {
    HmState *state = restoring->state;
    HmError *error = restoring->error;
    if (steps->count && !state->rules->has_units)
        return hm_refuse(error, "units are in play, but the rules no longer have any");
    for (int i = 0; i < steps->count; i++) {
        if (steps->items[i] < 1) return hm_refuse(error, "the units are out of order");
        if (!hm_units_skip_to(state, (int64_t)hm_scalar(state, HM_UNITS_EVER) + steps->items[i] - 1, error) ||
            !hm_unit_add(state, kinds->count ? kinds->items[i] : 0, HM_NOBODY, error))
            return false;
    }
    return true;
}

static bool restore_units(const HmRestoring *restoring, const json_t *units) {
    HmError *error = restoring->error;
    HmInts steps = {0};
    HmInts kinds = {0};
    int32_t ever = 0;
    bool ok = (hm_json_read_int(json_object_get(units, "ever"), 0, HM_MAX_UNITS_EVER, &ever, error) &&
               hm_runs_read_up_to(json_object_get(units, "steps"), HM_MAX_UNITS, &steps, error)) ||
              hm_error_at(error, "units");
    ok = ok && read_kinds(restoring, steps.count, &kinds) && add_units(restoring, &steps, &kinds) &&
         hm_units_skip_to(restoring->state, ever, error);
    hm_ints_free(&steps);
    hm_ints_free(&kinds);
    return ok;
}

static bool restore_cargo(const HmRestoring *restoring, const json_t *units) {
    HmState *state = restoring->state;
    HmError *error = restoring->error;
    HmInts carriers = {0};
    bool ok = hm_runs_read(json_object_get(units, "carriers"), hm_scalar(state, HM_UNIT_SLOTS), &carriers, error);
    for (int slot = carriers.count - 1; ok && slot >= 0; slot--) {
        HmUnit carrier = carriers.items[slot];
        if (carrier == HM_NO_UNIT) continue;
        ok = hm_unit_slot(state, carrier) >= 0 ? hm_unit_load(state, hm_unit_in_slot(state, slot), carrier, error)
                                               : hm_refuse(error, "%d is not a unit", carrier);
    }
    hm_ints_free(&carriers);
    return ok || hm_error_at(error, "units.carriers");
}

static bool follows_default(const HmRestoring *restoring, const HmField *field) {
    return field->scope == HM_SCOPE_SETTING && restoring->chosen && !json_object_get(restoring->chosen, field->name);
}

static bool restore_columns(const HmRestoring *restoring) {
    const HmRules *rules = restoring->state->rules;
    HmInts restored = {0};
    bool ok = true;
    for (int field = 0; ok && field < rules->field_count; field++) {
        Column column = open_column(restoring, field);
        if (!column.stored || follows_default(restoring, column.declared)) continue;
        ok = close_column(&column, restore_column(&column));
        hm_ints_push(&restored, field);
    }
    ok = ok && (!restored.failed || hm_out_of_memory(restoring->error)) &&
         hm_settings_derive(restoring->state, &restored, restoring->error);
    hm_ints_free(&restored);
    return ok;
}

static void note_new_default(const HmRestoring *restoring, int field) {
    const HmState *state = restoring->state;
    Column column = open_column(restoring, field);
    bool readable = read_column(&column, 1) && !column.is_retyped && translate(&column, &column.values.items[0]);
    json_t *before = readable ? hm_value_write(state, column.declared, column.values.items[0]) : NULL;
    json_t *now = hm_value_write(state, column.declared, hm_get(state, field, 0));
    char text[2 * HM_MAX_NAME_BYTES + 3];
    size_t length = json_dumpb(now, text, sizeof text, JSON_ENCODE_ANY);
    if (!json_equal(before, now) && length <= sizeof text)
        hm_text_format(restoring->notes, "setting '%s' is now %.*s\n", column.declared->name, (int)length, text);
    json_decref(before);
    json_decref(now);
    close_column(&column, true);
}

static void note_field(const HmRestoring *restoring, int field) {
    const HmField *declared = &restoring->state->rules->fields[field];
    const char *scope = hm_scope_names[declared->scope];
    const char *noun = declared->scope == HM_SCOPE_SETTING ? "" : " field";
    const char *name = stored_name(restoring, declared);
    if (hm_field_is_fog_copy(declared)) return;
    if (!name) hm_text_format(restoring->notes, "new %s%s '%s'\n", scope, noun, declared->name);
    if (name && name != declared->name)
        hm_text_format(restoring->notes, "%s%s '%s' is now called '%s'\n", scope, noun, name, declared->name);
    if (name && follows_default(restoring, declared)) note_new_default(restoring, field);
}

static bool is_kept(const HmRestoring *restoring, HmScope scope, const char *name) {
    const HmRules *rules = restoring->state->rules;
    for (int field = 0; field < rules->field_count; field++) {
        const char *stored = rules->fields[field].scope == scope ? stored_name(restoring, &rules->fields[field]) : NULL;
        if (stored && strcmp(stored, name) == 0) return true;
    }
    return false;
}

/* A field that goes as one of its type comes may well have been renamed. */
static void note_likely_rename(const HmRestoring *restoring, HmScope scope, const char *name, const json_t *stored) {
    const HmRules *rules = restoring->state->rules;
    const char *type = hm_json_text(json_object_get(stored, "type"));
    for (const HmField *field = rules->fields; type && field < rules->fields + rules->field_count; field++) {
        if (field->scope != scope || stored_name(restoring, field) || strcmp(hm_type_names[field->type], type) != 0)
            continue;
        hm_text_format(restoring->notes, "if '%s' is its new name, add `was = \"%s\"` now, and the values come back\n",
                       field->name, name);
        return;
    }
}

static void note_changes(const HmRestoring *restoring) {
    for (int field = 0; field < restoring->state->rules->field_count; field++) note_field(restoring, field);
    for (HmScope scope = 0; scope < HM_SCOPES; scope++) {
        const char *name;
        json_t *stored;
        json_object_foreach((json_t *)stored_fields(restoring, scope), name, stored) {
            if (is_kept(restoring, scope, name) || hm_field_is_fog_copy(&(HmField){.name = name})) continue;
            hm_text_format(restoring->notes, "%s%s '%s' is gone\n", hm_scope_names[scope],
                           scope == HM_SCOPE_SETTING ? "" : " field", name);
            if (scope != HM_SCOPE_SETTING) note_likely_rename(restoring, scope, name, stored);
        }
    }
}

bool hm_snapshot_restore_fields(const HmRestoring *restoring) {
    const json_t *units = json_object_get(restoring->snapshot, "units");
    for (HmScope scope = 0; scope <= HM_SCOPE_SETTING; scope++)
        if (!json_is_object(stored_fields(restoring, scope)))
            return hm_refuse(restoring->error, "the snapshot has no %s fields", hm_scope_names[scope]);
    if (!restore_units(restoring, units) || !restore_columns(restoring) || !restore_cargo(restoring, units))
        return false;
    hm_stacks_settle(restoring->state);
    if (restoring->notes) note_changes(restoring);
    return true;
}
