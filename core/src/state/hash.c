/* The state's hash. It goes by names, never by the order of declaration or by slots, so it survives saving, loading
 * and reloading. Stored games hold these hashes: a change here is a change of the game file's format. */
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "hexmoot/dice.h"
#include "hexmoot/order.h"
#include "hexmoot/units.h"
#include "private/bundles.h"
#include "private/decisions.h"
#include "private/piles.h"

enum { CHUNK = 512 };

/* Values are hashed a chunk at a time, each chunk seeded with the hash so far. */
typedef struct {
    uint64_t hash;
    int count;
    int32_t chunk[CHUNK];
} Hasher;

static void flush(Hasher *hasher) {
    hasher->hash = XXH3_64bits_withSeed(hasher->chunk, (size_t)hasher->count * sizeof(int32_t), hasher->hash);
    hasher->count = 0;
}

static void add(Hasher *hasher, int32_t value) {
    if (hasher->count == CHUNK) flush(hasher);
    hasher->chunk[hasher->count++] = value;
}

static void add_all(Hasher *hasher, const int32_t *values, int count) {
    for (int done = 0, taken; done < count; done += taken) {
        if (hasher->count == CHUNK) flush(hasher);
        taken = count - done < CHUNK - hasher->count ? count - done : CHUNK - hasher->count;
        memcpy(hasher->chunk + hasher->count, values + done, (size_t)taken * sizeof *values);
        hasher->count += taken;
    }
}

static int32_t code_of(const char *name) { return (int32_t)(uint32_t)XXH3_64bits(name, strlen(name)); }

/* A unit's number tells how many were made before it, so a view's hash goes by its hex. */
static int32_t code_of_unit(const HmState *state, HmUnit unit) {
    if (hm_unit_slot(state, unit) < 0) return 0;
    return state->viewer == HM_REFEREE ? unit : hm_unit_hex(state, unit) + 2;
}

static int32_t code_of_value(const HmState *state, const HmField *field, int32_t value) {
    switch (field->type) {
    case HM_TYPE_ENUM: return code_of(field->choices.names[value]);
    case HM_TYPE_NAME: return code_of(hm_state_name(state, value));
    case HM_TYPE_UNIT: return code_of_unit(state, value);
    default: return value;
    }
}

static void add_cards(Hasher *hasher, const HmField *field, HmPile pile) {
    for (int i = 0; i < pile.size; i++) {
        int32_t card = pile.cards[i];
        add(hasher, field->choices.count && card != HM_UNSEEN_CARD ? code_of(field->choices.names[card]) : card);
    }
}

static void add_field(Hasher *hasher, const HmState *state, int index) {
    const HmField *field = &state->rules->fields[index];
    const HmColumn *column = &state->columns[HM_ENGINE_COLUMNS + index];
    int length = hm_field_length(state, index);
    add(hasher, code_of(field->name));
    bool as_stored = field->type != HM_TYPE_ENUM && field->type != HM_TYPE_NAME && field->type != HM_TYPE_UNIT;
    if (as_stored && field->scope == HM_SCOPE_CELL && length && !state->board->holes && !column->hidden) {
        add_all(hasher, column->values, length);
        return;
    }
    for (int i = 0; i < length; i++) {
        if (!hm_field_has_index(state, index, i)) continue;
        add(hasher, hm_is_hidden(state, index, i) ? INT32_MIN : code_of_value(state, field, column->values[i]));
    }
    for (int i = 0; field->type == HM_TYPE_PILE && i < length; i++) add_cards(hasher, field, hm_pile(state, index, i));
}

static void add_progress(Hasher *hasher, const HmState *state) {
    static const HmScalar plain[] = {HM_TURN,    HM_ACTIVE, HM_STEP,         HM_STAGE, HM_MUST_ACT,
                                     HM_MAY_ACT, HM_ENDED,  HM_ORDERS_GIVEN, HM_OVER,  HM_WINNERS};
    for (int i = 0; i < HM_COUNT(plain); i++) add(hasher, hm_scalar(state, plain[i]));
    add(hasher, code_of(state->rules->phases[hm_scalar(state, HM_PHASE)].name));
    add(hasher, code_of(hm_state_name(state, hm_scalar(state, HM_RESULT_DETAIL))));
    for (int i = 0; i < hm_scalar(state, HM_DECISION_COUNT); i++) {
        HmDecision decision = hm_decision_at(state, i);
        const int32_t parts[] = {code_of(state->rules->phases[decision.phase].name), decision.seat, decision.subject};
        add_all(hasher, parts, HM_COUNT(parts));
        if (decision.others) add(hasher, decision.others);
        if (decision.details) add(hasher, code_of(hm_decision_details(state, decision)));
    }
}

static void add_secrets(Hasher *hasher, const HmState *state) {
    for (HmScalar scalar = HM_SEED_LOW; scalar <= HM_UNITS_EVER; scalar++) add(hasher, hm_scalar(state, scalar));
    int count;
    const int32_t *given = hm_dice_given(state, &count);
    add(hasher, count);
    add_all(hasher, given, count);
    int32_t order[HM_MAX_SEATS];
    add_all(hasher, order, hm_dice_given_order(state, order));
}

static void add_layout(Hasher *hasher, const HmState *state) {
    const HmBoard *board = state->board;
    add(hasher, state->seats);
    if (!board) return;
    const int32_t shape[] = {(int32_t)board->layout, board->cols, board->rows};
    add_all(hasher, shape, HM_COUNT(shape));
    if (board->wrap) add(hasher, -(int32_t)board->wrap);
    for (HmHex hex = 0; board->holes && hex < board->size; hex++)
        if (board->holes[hex]) add(hasher, hex);
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (!unit) continue;
        add(hasher, code_of_unit(state, unit));
        add(hasher, code_of_unit(state, hm_unit_carrier(state, unit)));
    }
}

static int32_t code_of_bundle(const HmArg *arg, int32_t value) {
    HmBundle bundle;
    uint32_t code = 0;
    hm_bundle_of(arg, value, &bundle);
    for (int i = 0; i < arg->choices.count; i++)
        code += (uint32_t)bundle.counts[i] * (uint32_t)code_of(arg->choices.names[i]);
    return (int32_t)code;
}

static void add_order(Hasher *hasher, const HmState *state, const HmWaiting *waiting) {
    const HmOrderKind *kind = &state->rules->orders[waiting->kind];
    const int32_t header[] = {waiting->seat, code_of(kind->name), waiting->count};
    add_all(hasher, header, HM_COUNT(header));
    for (int i = 0; i < waiting->count; i++) {
        const HmArg *arg = hm_order_arg(kind, i);
        int32_t value = waiting->values[i];
        if (arg->type == HM_ARG_CHOICE) value = code_of(arg->choices.names[value]);
        if (arg->type == HM_ARG_BUNDLE) value = code_of_bundle(arg, value);
        if (arg->type == HM_ARG_UNIT) value = code_of_unit(state, value);
        add(hasher, value);
    }
}

uint64_t hm_state_hash(const HmState *state) {
    Hasher hasher;
    hasher.hash = 0;
    hasher.count = 0;
    add_progress(&hasher, state);
    if (state->viewer == HM_REFEREE) add_secrets(&hasher, state);
    add_layout(&hasher, state);
    for (int i = 0; i < state->rules->field_count; i++) add_field(&hasher, state, state->rules->fields_by_name[i]);
    for (int seat = 1; seat <= state->seats; seat++) /* a seat at a time: who ordered first does not matter */
        for (HmWaiting waiting = {0}; hm_waiting_next(state, &waiting);)
            if (waiting.seat == seat) add_order(&hasher, state, &waiting);
    flush(&hasher);
    return hasher.hash;
}
