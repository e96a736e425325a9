/* Saves a state as a position that people can read and edit: a line for each part, cell, side, unit and player. */
#include <string.h>

#include "hexmoot/edit.h"
#include "hexmoot/json.h"
#include "private/output.h"
#include "store/values.h"

static void drop_default(json_t *fields, const HmField *field, const json_t *usual) {
    const json_t *value = json_object_get(fields, field->name);
    bool is_usual = field->per_seat || json_equal(value, usual);
    for (size_t seat = 0; seat < json_array_size(value); seat++)
        is_usual &= json_equal(json_array_get(value, seat), usual);
    if (is_usual) json_object_del(fields, field->name);
}

static void drop_defaults(json_t *places, const HmState *state, HmScope scope) {
    const HmRules *rules = state->rules;
    const char *name;
    json_t *fields;
    void *next;
    for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++) {
        if (field->scope != scope) continue;
        json_t *usual = hm_value_write(state, field, field->initial);
        json_object_foreach(places, name, fields) drop_default(fields, field, usual);
        json_decref(usual);
    }
    json_object_foreach_safe(places, next, name, fields) {
        if (json_object_size(fields) == 0) json_object_del(places, name);
    }
}

/* So that what was left alone follows the rules as they are edited. A unit keeps what says which it is. */
static void drop_own_defaults(json_t *fields, const HmState *state, HmScope scope) {
    const HmRules *rules = state->rules;
    const char *name = scope == HM_SCOPE_UNIT ? hm_json_text(json_object_get(fields, "kind")) : NULL;
    int kind = -1;
    if (name && rules->unit_kind != HM_NO_FIELD)
        kind = hm_choice_find(&rules->fields[rules->unit_kind].choices, name, strlen(name));
    for (int index = 0; index < rules->field_count; index++) {
        const HmField *field = &rules->fields[index];
        if (field->scope != scope || field->initial_hook || index == rules->unit_kind || index == rules->unit_owner)
            continue;
        json_t *usual =
            hm_value_write(state, field, field->kind_values && kind >= 0 ? field->kind_values[kind] : field->initial);
        drop_default(fields, field, usual);
        json_decref(usual);
    }
}

static json_t *position_of(const HmState *state, HmError *error) {
    static const char *const unwanted[] = {"hash", "to_act", "orders", "result"};
    json_t *position = hm_state_to_json(state, error);
    for (int i = 0; i < HM_COUNT(unwanted); i++) json_object_del(position, unwanted[i]);
    drop_defaults(json_object_get(position, "cells"), state, HM_SCOPE_CELL);
    drop_defaults(json_object_get(position, "sides"), state, HM_SCOPE_SIDE);
    drop_defaults(json_object_get(position, "corners"), state, HM_SCOPE_CORNER);
    drop_own_defaults(json_object_get(position, "settings"), state, HM_SCOPE_SETTING);
    const json_t *units = json_object_get(position, "units");
    for (size_t i = 0; i < json_array_size(units); i++)
        drop_own_defaults(json_array_get(units, i), state, HM_SCOPE_UNIT);
    return position;
}

/* Keys are the names of parts, hexes and sides, which need no escapes. */
static void lay_out(HmText *text, json_t *json, int depth) {
    bool is_list = json_is_array(json);
    json_t *first = is_list ? json_array_get(json, 0) : json_object_iter_value(json_object_iter(json));
    if (depth > 1 || (depth == 1 && !json_is_object(first))) {
        hm_text_add_json(text, json, 0);
        return;
    }
    hm_text_add(text, is_list ? "[" : "{");
    void *member = json_object_iter(json);
    for (size_t i = 0; member || i < json_array_size(json); i++, member = json_object_iter_next(json, member)) {
        hm_text_format(text, "%s\n%*s", i ? "," : "", 2 * depth + 2, "");
        if (member) hm_text_format(text, "\"%s\": ", json_object_iter_key(member));
        lay_out(text, member ? json_object_iter_value(member) : json_array_get(json, i), depth + 1);
    }
    hm_text_format(text, "\n%*s%s", 2 * depth, "", is_list ? "]" : "}");
}

bool hm_position_save(const HmState *state, const char *path, bool replaces, HmError *error) {
    json_t *position = position_of(state, error);
    HmGame *trial = position ? hm_game_start(state->rules, &(HmSetup){.position = position}, NULL, error) : NULL;
    HmText text = {0};
    if (trial) lay_out(&text, position, 0);
    hm_text_add(&text, "\n");
    HmOutputOptions options = {.is_private = true, .is_new = !replaces};
    bool ok = trial && (!text.failed || hm_out_of_memory(error)) &&
              hm_output_write(path, text.chars, text.length, options, error);
    hm_text_free(&text);
    hm_game_free(trial);
    json_decref(position);
    return ok;
}
