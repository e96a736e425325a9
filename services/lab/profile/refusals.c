/* Each thing about an argument that a filter can test is a trait, with a count of verdicts for each of its values. */
#include "lab/profile/refusals.h"

#include <stdio.h>
#include <stdlib.h>

#include "hexmoot/order.h"
#include "hexmoot/units.h"
#include "hexmoot/utf8.h"

enum { BINS = 64, LAST_BIN = BINS - 1, NO_BIN = -1 };

typedef enum { DISTANCE, NUMBER, OWNER, OCCUPIED, FIELD } TraitKind;
enum { NOBODYS = 1 << 0, OWN = 1 << 1, ALLYS = 1 << 2, ENEMYS = 1 << 3 }; /* the bins of OWNER, as masks */

typedef struct {
    TraitKind kind;
    const HmArg *arg;
    int position;      /* of the argument in its order */
    int source;        /* the position that a distance counts from, or a field */
    uint64_t accepted; /* a bit for each bin */
    int64_t refused[BINS];
} Trait;

struct HmCheckTally {
    bool is_open;
    Trait *traits;
    int trait_count, trait_capacity;
    int64_t steps, step, refused_in_step, refused_in_vain;
    bool accepted_in_step;
};

static bool is_place(const HmArg *arg) { return arg->type == HM_ARG_HEX || arg->type == HM_ARG_UNIT; }

static bool add_trait(HmCheckTally *tally, TraitKind kind, const HmOrderKind *order, int position, int source) {
    if (!hm_grow(&tally->traits, &tally->trait_capacity, tally->trait_count + 1, sizeof(Trait))) return false;
    tally->traits[tally->trait_count++] =
        (Trait){.kind = kind, .arg = &order->args[position], .position = position, .source = source};
    return true;
}

static bool suits_filter(const HmField *field, HmScope scope) {
    return field->scope == scope && !field->per_seat &&
           (field->type == HM_TYPE_INT || field->type == HM_TYPE_BOOL ||
            (field->type == HM_TYPE_ENUM && field->choices.count <= LAST_BIN));
}

static bool add_traits(HmCheckTally *tally, const HmRules *rules, const HmOrderKind *order, int position) {
    const HmArg *arg = &order->args[position];
    if (hm_arg_takes_many(arg)) return true;
    if (arg->type == HM_ARG_NUMBER) return add_trait(tally, NUMBER, order, position, 0);
    if (!is_place(arg)) return true;

    int from = arg->from;
    for (int i = position - 1; i >= 0 && from < 0; i--)
        if (is_place(&order->args[i])) from = i;
    bool ok = (from < 0 || add_trait(tally, DISTANCE, order, position, from)) &&
              add_trait(tally, OWNER, order, position, 0) &&
              (arg->type != HM_ARG_HEX || !rules->has_units || add_trait(tally, OCCUPIED, order, position, 0));
    for (int i = 0; ok && i < rules->field_count; i++)
        if (suits_filter(&rules->fields[i], arg->type == HM_ARG_HEX ? HM_SCOPE_CELL : HM_SCOPE_UNIT))
            ok = add_trait(tally, FIELD, order, position, i);
    return ok;
}

/* The order's own check is about all its arguments. */
static bool open_tally(HmCheckTally *tally, const HmCall *call) {
    const HmRules *rules = call->state->rules;
    const HmOrderKind *order = &rules->orders[call->order->kind];
    tally->is_open = true;
    for (int i = 0; i < order->arg_count; i++)
        if ((order->check == call->hook || order->args[i].check == call->hook) && !add_traits(tally, rules, order, i))
            return false;
    return true;
}

static HmHex hex_at(const HmCall *call, int position) {
    int32_t value = call->order->values[position];
    if (call->state->rules->orders[call->order->kind].args[position].type == HM_ARG_HEX) return value;
    return hm_unit_slot(call->state, value) < 0 ? HM_NO_HEX : hm_unit_hex(call->state, value);
}

/* Bin 0 holds all that is below zero, and the last all that is too large for the others. */
static int bin_of_number(int32_t number) {
    if (number < 0) return 0;
    return number < LAST_BIN ? number + 1 : LAST_BIN;
}

static int bin_of_owner(const HmCall *call, int owner) {
    if (owner == HM_NOBODY) return __builtin_ctz(NOBODYS);
    if (owner == call->seat) return __builtin_ctz(OWN);
    return __builtin_ctz(hm_allied(call->state, call->seat, owner) ? ALLYS : ENEMYS);
}

static int bin_of_distance(const HmCall *call, const Trait *trait) {
    HmHex from = hex_at(call, trait->source), to = hex_at(call, trait->position);
    if (from == HM_NO_HEX || to == HM_NO_HEX) return LAST_BIN;
    return bin_of_number(hm_hex_distance(call->state->board, from, to));
}

static int bin_of(const HmCall *call, const Trait *trait) {
    if (trait->position >= call->order->count) return NO_BIN;
    const HmState *state = call->state;
    int32_t value = call->order->values[trait->position];
    if (trait->kind == NUMBER) return bin_of_number(value);
    bool is_unit = trait->arg->type == HM_ARG_UNIT;
    int index = is_unit ? hm_unit_slot(state, value) : value;
    if (index < 0) return NO_BIN;
    switch (trait->kind) {
    case DISTANCE: return bin_of_distance(call, trait);
    case OWNER:
        return bin_of_owner(call, hm_get(state, is_unit ? state->rules->unit_owner : state->rules->cell_owner, index));
    case OCCUPIED: return hm_first_unit_at(state, value) != HM_NO_UNIT;
    default: return bin_of_number(hm_get(state, trait->source, index));
    }
}

static int64_t refused_in_vain(const HmCheckTally *tally) {
    return tally->refused_in_vain + (tally->accepted_in_step ? 0 : tally->refused_in_step);
}

static void count_in_step(HmCheckTally *tally, int64_t step, bool accepted) {
    if (tally->step != step) {
        tally->refused_in_vain = refused_in_vain(tally);
        tally->steps++;
        tally->step = step;
        tally->refused_in_step = 0;
        tally->accepted_in_step = false;
    }
    tally->accepted_in_step |= accepted;
    tally->refused_in_step += !accepted;
}

void hm_refusals_note(HmRefusals *refusals, const HmCall *call, bool accepted) {
    if (!call->order || refusals->failed) return;
    refusals->failed = !hm_grow(&refusals->checks, &refusals->capacity, call->hook + 1, sizeof(HmCheckTally)) ||
                       (!refusals->checks[call->hook].is_open && !open_tally(&refusals->checks[call->hook], call));
    if (refusals->failed) return;
    HmCheckTally *tally = &refusals->checks[call->hook];
    count_in_step(tally, refusals->step, accepted);
    for (int i = 0; i < tally->trait_count; i++) {
        Trait *trait = &tally->traits[i];
        int bin = bin_of(call, trait);
        if (bin == NO_BIN) continue;
        if (accepted) trait->accepted |= (uint64_t)1 << bin;
        trait->refused[bin] += !accepted;
    }
}

void hm_refusals_free(HmRefusals *refusals) {
    for (int i = 0; i < refusals->capacity; i++) free(refusals->checks[i].traits);
    free(refusals->checks);
}

int64_t hm_refusals_steps(const HmRefusals *refusals, HmHook check) {
    return check < refusals->capacity ? refusals->checks[check].steps : 0;
}

int64_t hm_refusals_in_vain(const HmRefusals *refusals, HmHook check) {
    return check < refusals->capacity ? refused_in_vain(&refusals->checks[check]) : 0;
}

static int64_t refused_outside(const Trait *trait, uint64_t bins) {
    int64_t sum = 0;
    for (int bin = 0; bin < BINS; bin++)
        if (!(bins >> bin & 1)) sum += trait->refused[bin];
    return sum;
}

/* Each of these writes a filter, and returns the bins that pass it. */

static uint64_t write_range(const Trait *trait, HmText *text) {
    int first = __builtin_ctzll(trait->accepted), last = LAST_BIN - __builtin_clzll(trait->accepted);
    uint64_t from_first = UINT64_MAX << first, to_last = UINT64_MAX >> (LAST_BIN - last);
    bool needs_max = refused_outside(trait, to_last) > 0;
    bool needs_min = refused_outside(trait, from_first) > 0;
    if (trait->kind == DISTANCE) /* the least is 1 unless it is given */
        needs_min = first == bin_of_number(0) || (needs_min && first > bin_of_number(1));
    if (needs_min) hm_text_format(text, "min = %d%s", first - 1, needs_max ? ", " : "");
    if (needs_max) hm_text_format(text, "max = %d", last - 1);
    return needs_min || needs_max ? from_first & to_last : UINT64_MAX;
}

static uint64_t write_owner(const Trait *trait, HmText *text) {
    static const struct {
        uint64_t bins;
        const char *name;
    } filters[] = {{NOBODYS, "hm.NOBODY"},
                   {OWN, "\"own\""},
                   {ENEMYS, "\"enemy\""},
                   {OWN | ALLYS, "\"team\""},
                   {NOBODYS | ENEMYS, "\"other\""}};
    for (int i = 0; i < HM_COUNT(filters); i++) {
        if (trait->accepted & ~filters[i].bins) continue;
        hm_text_format(text, "owner = %s", filters[i].name);
        return filters[i].bins;
    }
    return UINT64_MAX;
}

static uint64_t write_choices(const Trait *trait, const HmField *field, HmText *text) {
    const char *separator = "";
    for (int i = 0; i < field->choices.count; i++) {
        if (!(trait->accepted >> bin_of_number(i) & 1)) continue;
        hm_text_format(text, "%s\"%s\"", separator, field->choices.names[i]);
        separator = ", ";
    }
    return trait->accepted;
}

static uint64_t write_condition(const Trait *trait, const HmField *field, HmText *text) {
    uint64_t bins = trait->accepted;
    hm_text_format(text, "where = { %s = ", field->name);
    if (field->type == HM_TYPE_BOOL) {
        hm_text_add(text, bins >> bin_of_number(true) & 1 ? "true" : "false");
    } else {
        hm_text_add(text, "{ ");
        bins = field->type == HM_TYPE_ENUM ? write_choices(trait, field, text) : write_range(trait, text);
        hm_text_add(text, " }");
    }
    hm_text_add(text, " }");
    return bins;
}

static uint64_t write_filter(const Trait *trait, const HmRules *rules, HmText *text) {
    switch (trait->kind) {
    case OWNER: return write_owner(trait, text);
    case OCCUPIED: hm_text_add(text, "empty = true"); return trait->accepted | 1;
    case FIELD: return write_condition(trait, &rules->fields[trait->source], text);
    default: return write_range(trait, text);
    }
}

HmFilterOffer hm_refusals_best_filter(const HmRefusals *refusals, const HmRules *rules, HmHook check) {
    HmFilterOffer best = {0};
    HmText text = {0};
    for (int i = 0; check < refusals->capacity && i < refusals->checks[check].trait_count; i++) {
        const Trait *trait = &refusals->checks[check].traits[i];
        hm_text_clear(&text);
        int64_t spared = trait->accepted ? refused_outside(trait, write_filter(trait, rules, &text)) : 0;
        if (spared <= best.spared || text.failed || text.length >= sizeof best.text) continue;
        best = (HmFilterOffer){.arg = trait->arg, .spared = spared};
        hm_utf8_copy(best.text, sizeof best.text, hm_text_string(&text));
    }
    hm_text_free(&text);
    return best;
}
