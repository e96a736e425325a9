/* Takes a seat's survivors out of one game, and finds them places in another. */
#include "private/carried.h"

#include <string.h>

#include "private/stacks.h"
#include "store/pile_values.h"
#include "store/position.h"
#include "store/values.h"

bool hm_field_can_be_carried(const HmRules *rules, int field) {
    HmType type = rules->fields[field].type;
    return type != HM_TYPE_HEX && type != HM_TYPE_UNIT && field != rules->unit_owner && field != rules->player_out &&
           !hm_is_depth_field((HmRules *)rules, field);
}

static json_t *take_value(const HmState *state, int field, int index) {
    const HmField *declared = &state->rules->fields[field];
    if (declared->type == HM_TYPE_PILE) return hm_pile_write(state, field, index);
    return hm_value_write(state, declared, hm_get(state, field, index));
}

static json_t *take_fields(const HmState *state, HmScope scope, int index) {
    const HmRules *rules = state->rules;
    json_t *fields = json_object();
    for (int field = 0; field < rules->field_count; field++)
        if (rules->fields[field].scope == scope && hm_field_can_be_carried(rules, field))
            hm_json_put(&fields, rules->fields[field].name, take_value(state, field, index));
    return fields;
}

static bool is_seats(const HmState *state, int slot, int seat) {
    return hm_unit_in_slot(state, slot) && hm_get(state, state->rules->unit_owner, slot) == seat;
}

json_t *hm_carried_take(const HmState *state, int seat, HmError *error) {
    json_t *carried = json_object(), *units = json_array();
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (is_seats(state, slot, seat)) hm_json_push(&units, take_fields(state, HM_SCOPE_UNIT, slot));
    hm_json_put(&carried, "units", units);
    hm_json_put(&carried, "player", take_fields(state, HM_SCOPE_PLAYER, seat));
    hm_json_put(&carried, "game", take_fields(state, HM_SCOPE_GAME, 0));
    if (!carried) hm_out_of_memory(error);
    return carried;
}

typedef struct {
    HmState *state;
    int seat;
    HmInts stand_ins; /* the seat's units from the set-up; HM_NO_UNIT once a survivor has taken one's place */
    HmInts entries;   /* where the others arrive */
    HmError *error;
} Arriving;

static bool lay_fields(const Arriving *arriving, HmScope scope, int index, const json_t *fields) {
    const HmRules *rules = arriving->state->rules;
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)fields, name, value) {
        int field = hm_rules_field(rules, scope, name, arriving->error);
        if (field < 0) return false;
        if (!hm_field_can_be_carried(rules, field)) return hm_refuse(arriving->error, "'%s' cannot be carried", name);
    }
    return hm_lay_fields(&(HmLaying){.state = arriving->state}, scope, index, fields, arriving->error);
}

static HmUnit take_stand_in(Arriving *arriving, int kind) {
    int field = arriving->state->rules->unit_kind;
    for (int i = 0; i < arriving->stand_ins.count; i++) {
        HmUnit unit = arriving->stand_ins.items[i];
        if (!unit || (field != HM_NO_FIELD && hm_unit_get(arriving->state, unit, field) != kind)) continue;
        arriving->stand_ins.items[i] = HM_NO_UNIT;
        return unit;
    }
    return HM_NO_UNIT;
}

static HmHex free_entry(const Arriving *arriving) {
    for (int i = 0; i < arriving->entries.count; i++)
        if (!hm_first_unit_at(arriving->state, arriving->entries.items[i])) return arriving->entries.items[i];
    return HM_NO_HEX;
}

static bool arrive(Arriving *arriving, const json_t *fields) {
    HmState *state = arriving->state;
    int field = state->rules->unit_kind;
    if (!state->rules->has_units) return hm_refuse(arriving->error, "the rules have no units");
    const json_t *named = field == HM_NO_FIELD ? NULL : hm_json_member(fields, "kind");
    int32_t kind = 0;
    if (named && !hm_value_read(state, &state->rules->fields[field], named, 0, &kind, arriving->error)) return false;
    HmUnit unit = take_stand_in(arriving, kind);
    if (!unit) {
        HmHex hex = free_entry(arriving);
        if (hex == HM_NO_HEX) return true;
        unit = hm_unit_add(state, kind, arriving->seat, arriving->error);
        if (!unit) return false;
        hm_unit_place(state, unit, hex);
    }
    return lay_fields(arriving, HM_SCOPE_UNIT, hm_unit_slot(state, unit), fields);
}

static bool find_places(Arriving *arriving, const json_t *entries) {
    const HmState *state = arriving->state;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (is_seats(state, slot, arriving->seat)) hm_ints_push(&arriving->stand_ins, hm_unit_in_slot(state, slot));
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *name = hm_json_text(entry);
        HmHex hex = 0;
        if (!(name ? hm_hex_parse(state->board, name, strlen(name), &hex, arriving->error)
                   : hm_json_unexpected(entry, "a hex such as \"C3\"", arriving->error)))
            return hm_error_at(arriving->error, "arrive");
        hm_ints_push(&arriving->entries, hex);
    }
    return (!arriving->stand_ins.failed && !arriving->entries.failed) || hm_out_of_memory(arriving->error);
}

bool hm_carried_lay(HmState *state, const json_t *carried, HmError *error) {
    Arriving arriving = {state, .error = error};
    const json_t *units = hm_json_member(carried, "units");
    bool ok = (hm_json_read_int(hm_json_member(carried, "seat"), 1, state->seats, &arriving.seat, error) ||
               hm_error_at(error, "seat")) &&
              find_places(&arriving, hm_json_member(carried, "arrive"));
    for (size_t i = 0; ok && i < json_array_size(units); i++)
        ok = arrive(&arriving, json_array_get(units, i)) || hm_error_at_index(error, i) || hm_error_at(error, "units");
    ok = ok && lay_fields(&arriving, HM_SCOPE_PLAYER, arriving.seat, hm_json_member(carried, "player")) &&
         lay_fields(&arriving, HM_SCOPE_GAME, 0, hm_json_member(carried, "game"));
    hm_ints_free(&arriving.stand_ins);
    hm_ints_free(&arriving.entries);
    return ok || hm_error_prefix(error, "what is carried over: ");
}
