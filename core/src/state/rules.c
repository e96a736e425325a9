/* Declared rules: finding their parts by name, and deriving what the engine needs to know about them. */
#include "hexmoot/rules.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/utf8.h"
#include "private/rules.h"
#include "private/strings.h"

const char *const hm_scope_names[HM_SCOPES] = {"cell", "side", "unit", "player", "game", "setting", "corner"};
const char *const hm_type_names[HM_TYPES] = {"int", "bool", "enum", "name", "seat", "hex", "unit", "pile"};

HmRules *hm_rules_new(HmPackageSet *packages) {
    HmPrivateRules *whole = calloc(1, sizeof *whole);
    if (!whole) return NULL;
    HmRules *rules = &whole->rules;
    rules->packages = hm_package_set_retain(packages);
    rules->looks.turn_label = "Turn";
    return rules;
}

void hm_rules_free(HmRules *rules) {
    if (!rules) return;
    if (rules->script) rules->script->destroy(rules->script_self);
    hm_package_set_release(rules->packages);
    hm_arena_free(&rules->memory);
    hm_arena_free(&rules->scratch);
    if (hm_private_rules(rules)->weights) hm_private_rules(rules)->free_weights(hm_private_rules(rules)->weights);
    hm_ints_free(&hm_private_rules(rules)->warned);
    hm_text_free(&hm_private_rules(rules)->tried.typed);
    hm_text_free(&hm_private_rules(rules)->tried.canonical);
    hm_text_free(&hm_private_rules(rules)->last_map.file);
    hm_state_free(hm_private_rules(rules)->last_map.state);
    free(rules);
}

int hm_choice_find(const HmChoices *choices, const char *word, size_t length) {
    for (int i = 0; i < choices->count; i++)
        if (hm_word_is(word, length, choices->names[i])) return i;
    return -1;
}

int hm_rules_field(const HmRules *rules, HmScope scope, const char *name, HmError *error) {
    for (int i = 0; i < rules->field_count; i++)
        if (rules->fields[i].scope == scope && hm_casecmp(rules->fields[i].name, name) == 0) return i;
    if (!error) return HM_NO_FIELD;

    HmHint hint = {.wrong = name};
    for (int i = 0; i < rules->field_count; i++)
        if (rules->fields[i].scope == scope) hm_hint_offer(&hint, rules->fields[i].name);
    hm_refuse(error, "no %s%s '%.60s' in %s", hm_scope_names[scope], scope == HM_SCOPE_SETTING ? "" : " field", name,
              rules->id);
    hm_hint_append(&hint, error);
    return HM_NO_FIELD;
}

/* Scripts name phases and orders all the time, and nearly always as they were declared. */
static inline bool is_named(const char *declared, const char *name) {
    return (*declared | ' ') == (*name | ' ') && (strcmp(declared, name) == 0 || hm_casecmp(declared, name) == 0);
}

static const char *phase_name(const HmRules *rules, int index) { return rules->phases[index].name; }
static const char *order_name(const HmRules *rules, int index) { return rules->orders[index].name; }

static inline int find_named(const HmRules *rules, const char *what, const char *(*name_at)(const HmRules *, int),
                             int count, const char *name, HmError *error) {
    for (int i = 0; i < count; i++)
        if (is_named(name_at(rules, i), name)) return i;
    if (!error) return -1;

    HmHint hint = {.wrong = name};
    for (int i = 0; i < count; i++) hm_hint_offer(&hint, name_at(rules, i));
    hm_refuse(error, "no %s '%.60s' in %s", what, name, rules->id);
    hm_hint_append(&hint, error);
    return -1;
}

int hm_rules_phase(const HmRules *rules, const char *name, HmError *error) {
    return find_named(rules, "phase", phase_name, rules->phase_count, name, error);
}

int hm_rules_order(const HmRules *rules, const char *name, HmError *error) {
    return find_named(rules, "order", order_name, rules->order_count, name, error);
}

bool hm_field_accepts(const HmField *field, int64_t value, HmError *error) {
    int32_t min = field->type == HM_TYPE_INT ? field->min : 0;
    int32_t max = field->max;
    if (field->type == HM_TYPE_BOOL) max = 1;
    if (field->type == HM_TYPE_ENUM) max = field->choices.count - 1;
    if (value >= min && value <= max) return true;
    return hm_refuse(error, "%s must be from %d to %d, not %lld", field->name, min, max, (long long)value);
}

static bool comes_before(const HmField *a, const HmField *b) {
    return a->scope != b->scope ? a->scope < b->scope : strcmp(a->name, b->name) < 0;
}

static bool sort_fields(HmRules *rules) {
    int *sorted = hm_arena_take(&rules->memory, (size_t)rules->field_count, sizeof *sorted);
    if (!sorted) return false;
    for (int field = 0; field < rules->field_count; field++) {
        int place = field;
        for (; place > 0 && comes_before(&rules->fields[field], &rules->fields[sorted[place - 1]]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = field;
    }
    rules->fields_by_name = sorted;
    return true;
}

static void find_engine_fields(HmRules *rules) {
    rules->cell_owner = hm_rules_field(rules, HM_SCOPE_CELL, "owner", NULL);
    rules->player_out = hm_rules_field(rules, HM_SCOPE_PLAYER, "out", NULL);
    rules->player_team = hm_rules_field(rules, HM_SCOPE_PLAYER, "team", NULL);
    rules->unit_owner = hm_rules_field(rules, HM_SCOPE_UNIT, "owner", NULL);
    rules->unit_at = hm_rules_field(rules, HM_SCOPE_UNIT, "at", NULL);
    rules->unit_kind = hm_rules_field(rules, HM_SCOPE_UNIT, "kind", NULL);
    rules->unit_name =
        rules->unit_naming ? hm_rules_field(rules, HM_SCOPE_UNIT, rules->unit_naming, NULL) : HM_NO_FIELD;
    rules->has_units = rules->unit_owner != HM_NO_FIELD && rules->unit_at != HM_NO_FIELD;
}

static void find_place_fields(HmRules *rules) {
    HmPlaceRules *places = &hm_private_rules(rules)->places;
    places->corner_owner = hm_rules_field(rules, HM_SCOPE_CORNER, "owner", NULL);
    places->exist = places->corner_owner != HM_NO_FIELD;
    places->side_owner = places->exist ? hm_rules_field(rules, HM_SCOPE_SIDE, "owner", NULL) : HM_NO_FIELD;
    places->unit_place = places->exist ? hm_rules_field(rules, HM_SCOPE_UNIT, "place", NULL) : HM_NO_FIELD;
}

static bool is_plain(const HmOrderKind *kind) {
    for (int i = 0; i < kind->arg_count; i++)
        if (kind->args[i].type == HM_ARG_CHOICE || kind->args[i].type == HM_ARG_BUNDLE ||
            hm_arg_takes_many(&kind->args[i]))
            return false;
    return true;
}

static const HmArg *sole_hex_of(const HmRules *rules, const HmPhase *phase) {
    uint64_t kinds = phase->order_kinds;
    if (!kinds || (kinds & (kinds - 1)) || rules->has_secrets) return NULL;
    const HmOrderKind *kind = &rules->orders[__builtin_ctzll(kinds)];
    if (kind->arg_count != 1 || kind->available || kind->check || kind->resigns) return NULL;
    const HmArg *arg = kind->args;
    return arg->type == HM_ARG_HEX && !arg->values && !arg->check && !arg->optional && !arg->repeated ? arg : NULL;
}

/* What a simulation would otherwise work out at every order. */
static void find_shortcuts(HmRules *rules) {
    for (int index = 0; index < rules->order_count; index++) {
        HmOrderKind *kind = &rules->orders[index];
        kind->is_plain = is_plain(kind);
        hm_private_rules(rules)->drawn_kinds |= (uint64_t)(!kind->resigns && kind->cancels < 0) << index;
    }
    for (HmPhase *phase = rules->phases; phase < rules->phases + rules->phase_count; phase++) {
        bool has_hooks = rules->sequence || phase->when || phase->enter || phase->seats || phase->resolve;
        phase->has_bare_goes = phase->mode == HM_MODE_IN_TURN && phase->order_limit && !phase->skip_idle && !has_hooks;
        phase->sole_hex = sole_hex_of(rules, phase);
    }
    rules->has_bare_turns = rules->phase_count == 1 && !rules->has_units && !rules->handlers[HM_ON_TURN_END] &&
                            !rules->handlers[HM_ON_TURN_START];
}

bool hm_rules_finish(HmRules *rules, HmError *error) {
    find_engine_fields(rules);
    find_place_fields(rules);
    if (rules->cell_owner == HM_NO_FIELD || rules->player_out == HM_NO_FIELD)
        return hm_fail(error, HM_ERROR_SCRIPT, "%s needs the cell field 'owner' and the player field 'out'", rules->id);

    rules->has_secrets = rules->sight != 0;
    for (int i = 0; i < rules->field_count; i++) {
        rules->has_sides |= rules->fields[i].scope == HM_SCOPE_SIDE;
        rules->has_piles |= rules->fields[i].type == HM_TYPE_PILE;
        rules->has_secrets |= rules->fields[i].visibility > HM_VISIBLE_SIGHT;
    }
    for (HmPhase *phase = rules->phases; phase < rules->phases + rules->phase_count; phase++)
        for (int kind = 0; kind < rules->order_count && phase->mode == HM_MODE_SEALED; kind++)
            phase->has_plans |= (phase->order_kinds >> kind & 1) && rules->orders[kind].plan;
    HmPrivateRules *whole = hm_private_rules(rules);
    whole->has_work_after_steps = whole->stalemate || whole->fog.remembers;
    find_shortcuts(rules);
    return sort_fields(rules) || hm_out_of_memory(error);
}
