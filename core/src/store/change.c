/* Changes by hand, written and read:
 *
 *     {"set": "terrain", "cell": "C3", "to": "forest"}      likewise "side", "corner", "unit", "player" and "game"
 *     {"add": "tank", "owner": 1, "at": "C3"}
 *     {"remove": 12}
 */
#include "store/change.h"

#include <string.h>

#include "hexmoot/value_text.h"
#include "play/play.h"
#include "private/place_state.h"
#include "private/stacks.h"
#include "store/pile_values.h"
#include "store/position.h"
#include "store/values.h"

static json_t *write_subject(const HmState *state, HmScope scope, int index) {
    const HmBoard *board = state->board;
    switch (scope) {
    case HM_SCOPE_CELL: return json_string(hm_hex_name(board, index % board->size).text);
    case HM_SCOPE_SIDE:
    case HM_SCOPE_CORNER: return json_string(hm_place_name(board, hm_place_of(scope, index)).text);
    case HM_SCOPE_UNIT: return json_integer(hm_unit_in_slot(state, index));
    default: return json_integer(index);
    }
}

json_t *hm_change_field(const HmState *state, int field, int index, const char *value) {
    const HmField *declared = &state->rules->fields[field];
    json_t *change = json_pack("{ss so ss}", "set", declared->name, hm_scope_names[declared->scope],
                               write_subject(state, declared->scope, index), "to", value);
    if (declared->per_seat) hm_json_put(&change, "seat", json_integer(index / state->board->size + 1));
    return change;
}

json_t *hm_change_add_unit(const HmState *state, int kind, int owner, HmHex hex) {
    const HmRules *rules = state->rules;
    const char *name = rules->unit_kind == HM_NO_FIELD ? "unit" : rules->fields[rules->unit_kind].choices.names[kind];
    return json_pack("{ss si ss}", "add", name, "owner", owner, "at", hm_place_name(state->board, hex).text);
}

json_t *hm_change_remove_unit(HmUnit unit) { return json_pack("{si}", "remove", unit); }

static bool read_hex(const HmState *state, const json_t *json, HmHex *hex, HmError *error) {
    const char *name = hm_json_text(json);
    return name ? hm_hex_parse(state->board, name, strlen(name), hex, error) : hm_json_unexpected(json, "a hex", error);
}

static bool read_place(const HmState *state, const json_t *json, HmPlaceId *place, HmError *error) {
    const char *name = hm_json_text(json);
    if (!name || !hm_has_places(state->rules)) return read_hex(state, json, place, error);
    return hm_place_parse(state->board, name, strlen(name), place, error);
}

static bool read_side_or_corner(const HmState *state, HmScope scope, const json_t *json, int32_t *index,
                                HmError *error) {
    const char *name = hm_json_text(json);
    if (!name)
        return hm_json_unexpected(
            json, scope == HM_SCOPE_SIDE ? "a side such as \"C3-C4\"" : "a corner such as \"C3/NE\"", error);
    return hm_read_place_index(state, scope, name, strlen(name), index, error);
}

static bool read_slot(const HmState *state, const json_t *json, int32_t *slot, HmError *error) {
    HmUnit unit = HM_NO_UNIT;
    if (!hm_json_read_int(json, 1, INT32_MAX, &unit, error)) return false;
    *slot = hm_unit_slot(state, unit);
    return *slot >= 0 || hm_refuse(error, "there is no unit %d", unit);
}

static bool read_index(const HmState *state, const HmField *field, const json_t *change, int32_t *index,
                       HmError *error) {
    const json_t *subject = json_object_get(change, hm_scope_names[field->scope]);
    int32_t seat = 1;
    switch (field->scope) {
    case HM_SCOPE_CELL:
        if (field->per_seat && !hm_json_read_int(json_object_get(change, "seat"), 1, state->seats, &seat, error))
            return false;
        if (!read_hex(state, subject, index, error)) return false;
        *index += (seat - 1) * state->board->size;
        return true;
    case HM_SCOPE_SIDE:
    case HM_SCOPE_CORNER: return read_side_or_corner(state, field->scope, subject, index, error);
    case HM_SCOPE_UNIT: return read_slot(state, subject, index, error);
    case HM_SCOPE_PLAYER: return hm_json_read_int(subject, 1, state->seats, index, error);
    case HM_SCOPE_GAME: return true;
    default: return hm_refuse(error, "a setting cannot change during a game: edit its default, or start again");
    }
}

/* A unit that was put there by hand is like one in a position: the rules may want to name it, or object to it. */
static bool let_rules_inspect(HmState *state, HmError *error) {
    return hm_flow_run(state, state->rules->handlers[HM_ON_POSITION], HM_REFEREE, NULL, error);
}

static bool set_field(HmState *state, const json_t *change, HmError *error) {
    const HmRules *rules = state->rules;
    const char *name = hm_json_text(json_object_get(change, "set")), *to = hm_json_text(json_object_get(change, "to"));
    HmScope scope = 0;
    while (scope < HM_SCOPES && !json_object_get(change, hm_scope_names[scope])) scope++;
    if (!name || !to || scope == HM_SCOPES) return hm_refuse(error, "a change needs a field, a subject and a value");
    int field = hm_rules_field(rules, scope, name, error);
    int32_t index = 0, value = 0;
    if (field < 0 || !read_index(state, &rules->fields[field], change, &index, error)) return false;
    if (strcmp(hm_field_text(state, field, index).text, to) == 0) return true;
    if (rules->fields[field].type == HM_TYPE_PILE)
        return hm_pile_read(state, field, index, json_object_get(change, "to"), error);
    if (!hm_value_parse(state, field, to, &value, error)) return false;
    if (field == rules->unit_at || (field == hm_place_rules(rules)->unit_place && value != HM_NO_PLACE))
        hm_unit_put(state, hm_unit_in_slot(state, index), value);
    else if (hm_is_depth_field(state->rules, field))
        hm_unit_set_depth(state, hm_unit_in_slot(state, index), value);
    else
        hm_set(state, field, index, value);
    return scope != HM_SCOPE_UNIT || let_rules_inspect(state, error);
}

static bool add_unit(HmState *state, const json_t *change, HmError *error) {
    const HmRules *rules = state->rules;
    int32_t kind = 0, owner = HM_NOBODY;
    HmPlaceId place = 0;
    if (!rules->has_units) return hm_refuse(error, "the rules have no units");
    if (rules->unit_kind != HM_NO_FIELD &&
        !hm_value_read(state, &rules->fields[rules->unit_kind], json_object_get(change, "add"), 0, &kind, error))
        return false;
    if (!hm_json_read_int(json_object_get(change, "owner"), HM_NOBODY, state->seats, &owner, error) ||
        !read_place(state, json_object_get(change, "at"), &place, error))
        return false;
    HmUnit unit = hm_unit_add(state, kind, owner, error);
    if (unit) hm_unit_put(state, unit, place);
    return unit && let_rules_inspect(state, error);
}

static bool remove_unit(HmState *state, const json_t *change, HmError *error) {
    int32_t slot = 0;
    if (!read_slot(state, json_object_get(change, "remove"), &slot, error)) return false;
    hm_unit_remove(state, hm_unit_in_slot(state, slot));
    return true;
}

bool hm_change_make(HmState *state, const json_t *change, HmError *error) {
    hm_rules_begin_step(state->rules);
    bool ok = json_object_get(change, "add")      ? add_unit(state, change, error)
              : json_object_get(change, "remove") ? remove_unit(state, change, error)
                                                  : set_field(state, change, error);
    return ok && (!state->failed || hm_out_of_memory(error));
}
