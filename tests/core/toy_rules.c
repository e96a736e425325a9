/* The toy game's rules. */
#include <stdlib.h>

#include "core/toy.h"
#include "hexmoot/dice.h"
#include "hexmoot/units.h"

enum { SET_UP = 1, PAY, CLAIM, RECRUIT, DISBAND, BOARD, ROLL, CHALLENGE, SIGHT, LIMIT, REFUSE };
enum { PLAN, ACT, ANSWER };

static int field(const HmState *state, HmScope scope, const char *name) {
    return hm_rules_field(state->rules, scope, name, NULL);
}

static int32_t income(const HmState *state) {
    int setting = field(state, HM_SCOPE_SETTING, "income");
    return hm_get(state, setting >= 0 ? setting : field(state, HM_SCOPE_SETTING, "wage"), 0);
}

static bool set_up(HmState *state, HmError *error) {
    if (state->has_map) return true;
    HmBoard *board = hm_board_new(HM_LAYOUT_COLUMNS, state->wanted_cols ? state->wanted_cols : 4,
                                  state->wanted_rows ? state->wanted_rows : 3, NULL, error);
    bool ok = board && hm_state_use_board(state, board, error);
    hm_board_release(board);
    return ok;
}

static bool pay(HmState *state, int bonus, HmError *error) {
    int bank = field(state, HM_SCOPE_PLAYER, "bank");
    for (int seat = 1; seat <= state->seats; seat++)
        hm_set(state, bank, seat, hm_get(state, bank, seat) % 100000 + income(state) + bonus);
    return hm_scalar(state, HM_TURN) < hm_get(state, field(state, HM_SCOPE_SETTING, "limit"), 0) ||
           hm_state_finish(state, 0, "time is up", error);
}

static bool claim(HmState *state, int seat, HmHex hex, HmError *error) {
    int32_t roll = 0;
    int strength = field(state, HM_SCOPE_CELL, "strength");
    if (!hm_dice_roll(state, 6, &roll, error)) return false;
    hm_set(state, state->rules->cell_owner, hex, seat);
    hm_set(state, field(state, HM_SCOPE_CELL, "target"), (seat - 1) * state->board->size + hex, 1);
    if (strength >= 0) hm_set(state, strength, hex, roll);
    return true;
}

static bool recruit(HmState *state, const HmOrder *order, HmError *error) {
    HmUnit unit = hm_unit_add(state, order->count > 1 ? order->values[1] : 0, order->seat, error);
    if (!unit) return false;
    hm_unit_place(state, unit, order->values[0]);
    hm_set(state, field(state, HM_SCOPE_CELL, "guard"), order->values[0], unit);
    return true;
}

static bool move_units(HmState *state, HmHook hook, const int32_t *hexes, HmError *error) {
    HmUnit unit = hm_first_unit_at(state, hexes[0]);
    if (unit && hook == DISBAND) hm_unit_remove(state, unit);
    if (!unit || hook == DISBAND) return true;
    HmUnit carrier = hm_first_unit_at(state, hexes[1]);
    return !carrier || carrier == unit || hm_unit_load(state, unit, carrier, error);
}

int toy_drift_turn;

static bool run(void *edits, const HmCall *call, HmError *error) {
    HmState *state = call->state;
    int32_t roll = 0;
    int turn = hm_scalar(state, HM_TURN);
    switch (call->hook) {
    case SET_UP: return set_up(state, error);
    case PAY: return pay(state, turn == toy_drift_turn || (strstr(edits, "bonus") && turn >= 3), error);
    case CLAIM: return claim(state, call->seat, call->order->values[0], error);
    case RECRUIT: return recruit(state, call->order, error);
    case ROLL: return hm_dice_roll(state, 6, &roll, error);
    case CHALLENGE:
        return hm_decision_push(state, (HmDecision){ANSWER, call->seat % state->seats + 1, .subject = 7}, error);
    default: return move_units(state, call->hook, call->order->values, error);
    }
}

static bool check(void *edits, const HmCall *call, HmError *error) {
    (void)edits;
    return call->order->values[0] != 0 || hm_refuse(error, "A1 is sacred");
}

static bool sight(void *edits, const HmCall *call, const HmArg *arg, HmInts *hexes, HmError *error) {
    (void)edits, (void)arg, (void)error;
    const HmState *state = call->state;
    bool fog = hm_get(state, field(state, HM_SCOPE_SETTING, "fog"), 0);
    for (HmHex hex = 0; hex < state->board->size; hex++)
        if (hm_board_has(state->board, hex) && (!fog || hex / state->board->cols + 1 == call->seat))
            hm_ints_push(hexes, hex);
    return true;
}

static bool limit(void *edits, const HmCall *call, int setting, int32_t *answer, HmError *error) {
    (void)edits, (void)setting, (void)error;
    *answer = 100 * income(call->state);
    return true;
}

static void do_nothing(void *edits) { (void)edits; }

static const HmScript script = {
    .begin_step = do_nothing, .run = run, .check = check, .values = sight, .setting = limit, .destroy = do_nothing};

static const char *terrains[] = {"plain", "forest", "water"};
static const char *kinds[] = {"troop", "truck"};
static const char *paces[] = {"slow", "fast"};
static const int32_t kind_hp[] = {3, 8};

static const HmField fields[] = {
    {"owner", .scope = HM_SCOPE_CELL, .type = HM_TYPE_SEAT},
    {"strength", .scope = HM_SCOPE_CELL, .max = 99, .visibility = HM_VISIBLE_SIGHT},
    {"terrain", .scope = HM_SCOPE_CELL, .type = HM_TYPE_ENUM, .choices = {terrains, 3}},
    {"label", .scope = HM_SCOPE_CELL, .type = HM_TYPE_NAME},
    {"target", .scope = HM_SCOPE_CELL, .type = HM_TYPE_BOOL, .per_seat = true, .visibility = HM_VISIBLE_OWNER},
    {"guard", .scope = HM_SCOPE_CELL, .type = HM_TYPE_UNIT},
    {"road", .scope = HM_SCOPE_SIDE, .type = HM_TYPE_BOOL},
    {"owner", .scope = HM_SCOPE_UNIT, .type = HM_TYPE_SEAT},
    {"at", .scope = HM_SCOPE_UNIT, .type = HM_TYPE_HEX, .initial = HM_NO_HEX, .visibility = HM_VISIBLE_SIGHT},
    {"kind", .scope = HM_SCOPE_UNIT, .type = HM_TYPE_ENUM, .choices = {kinds, 2}},
    {"hp", .scope = HM_SCOPE_UNIT, .kind_values = kind_hp, .max = 99, .visibility = HM_VISIBLE_OWNER},
    {"out", .scope = HM_SCOPE_PLAYER, .type = HM_TYPE_BOOL},
    {"bank", .scope = HM_SCOPE_PLAYER, .min = -99, .max = 999999, .visibility = HM_VISIBLE_OWNER},
    {"capital", .scope = HM_SCOPE_GAME, .type = HM_TYPE_HEX, .initial = HM_NO_HEX},
    {"income", .scope = HM_SCOPE_SETTING, .initial = 2, .min = 1, .max = 9},
    {"fog", .scope = HM_SCOPE_SETTING, .type = HM_TYPE_BOOL},
    {"pace", .scope = HM_SCOPE_SETTING, .type = HM_TYPE_ENUM, .choices = {paces, 2}},
    {"limit", .scope = HM_SCOPE_SETTING, .initial_hook = LIMIT, .min = 1, .max = 900},
};

#define ARG(...)                                                                                                       \
    { .help = "", .from = -1, .min = {0, HM_NO_FIELD, 0}, .max = {INT32_MAX, HM_NO_FIELD, 0}, __VA_ARGS__ }

static const HmArg empty_hex[] = {ARG(.name = "hex", .owner = HM_OWNER_NOBODY)};
static const HmArg two_hexes[] = {ARG(.name = "hex"), ARG(.name = "other")};
static const HmArg hex_and_kind[] = {
    ARG(.name = "hex"), ARG(.name = "kind", .type = HM_ARG_CHOICE, .optional = true, .choices = {kinds, 2})};

static const HmOrderKind orders[] = {
    {"claim", "", "", empty_hex, 1, .key = 1, .cancels = -1, .apply = CLAIM},
    {"recruit", "", "", hex_and_kind, 2, .key = -1, .cancels = -1, .apply = RECRUIT},
    {"disband", "", "", two_hexes, 1, .key = -1, .cancels = -1, .apply = DISBAND},
    {"board", "", "", two_hexes, 2, .key = -1, .cancels = -1, .apply = BOARD},
    {"roll", "", "", .key = -1, .cancels = -1, .apply = ROLL},
    {"challenge", "", "", .key = -1, .cancels = -1, .apply = CHALLENGE},
    {"yield", "", "", .key = -1, .cancels = -1},
};

static const HmPhase phases[] = {
    [PLAN] = {"plan", "", "", "", HM_MODE_SEALED, .order_kinds = 1},
    [ACT] = {"act", "", "", "", HM_MODE_IN_TURN, .order_kinds = 62},
    [ANSWER] = {"answer", "", "", "", HM_MODE_DECISION, .order_kinds = 64},
};

static HmField *find(HmRules *rules, HmScope scope, const char *name) {
    return &rules->fields[hm_rules_field(rules, scope, name, NULL)];
}

static void edit(HmRules *rules, const char *edits) {
    static const char *shuffled[] = {"water", "woods", "plain"};
    static const char *former[] = {"", "forest", ""};
    static const int32_t kind_fuel[] = {0, 5};
    HmField *strength = find(rules, HM_SCOPE_CELL, "strength");
    HmField *terrain = find(rules, HM_SCOPE_CELL, "terrain");
    HmField *pay_setting = find(rules, HM_SCOPE_SETTING, "income");
    if (strstr(edits, "power")) strength->name = "power", strength->was = "strength";
    if (strstr(edits, "weak")) strength->max = 4;
    if (strstr(edits, "boolean")) strength->type = HM_TYPE_BOOL;
    if (strstr(edits, "dry")) terrain->choices.count = 2;
    if (strstr(edits, "woods")) {
        terrain->choices.names = shuffled;
        terrain->former_choices = (HmChoices){former, 3};
        terrain->initial = 2;
    }
    if (strstr(edits, "fuel"))
        *find(rules, HM_SCOPE_UNIT, "hp") =
            (HmField){"fuel", .scope = HM_SCOPE_UNIT, .kind_values = kind_fuel, .max = 9};
    if (strstr(edits, "rich")) pay_setting->initial = 5, find(rules, HM_SCOPE_SETTING, "pace")->initial = 1;
    if (strstr(edits, "wage")) pay_setting->name = "wage";
    if (strstr(edits, "was-income")) pay_setting->was = "income";
    if (strstr(edits, "plot")) rules->phases[PLAN].name = "plot";
    if (strstr(edits, "sacred")) rules->orders[0].check = REFUSE;
    if (strstr(edits, "quick")) rules->phases[ACT].order_limit = 1;
}

static void *copy(HmRules *rules, const void *from, size_t size) {
    return memcpy(hm_arena_take(&rules->memory, 1, size), from, size);
}

static HmRules *load(const void *options, HmPackageSet *packages, HmError *error) {
    (void)options;
    const HmFile *edits = hm_package_set_file(packages, "edits");
    if (!edits || strstr(edits->bytes, "broken")) {
        hm_fail(error, HM_ERROR_SCRIPT, "toy/edits:1: broken");
        return NULL;
    }
    HmRules *rules = hm_rules_new(packages);
    rules->id = "toy", rules->name = "Toy", rules->summary = "";
    rules->min_players = 2, rules->max_players = 4, rules->default_players = 2;
    rules->fields = copy(rules, fields, sizeof fields), rules->field_count = HM_COUNT(fields);
    rules->orders = copy(rules, orders, sizeof orders), rules->order_count = HM_COUNT(orders);
    rules->phases = copy(rules, phases, sizeof phases), rules->phase_count = HM_COUNT(phases);
    rules->handlers[HM_ON_SETUP] = SET_UP, rules->handlers[HM_ON_TURN_END] = PAY, rules->sight = SIGHT;
    rules->script = &script, rules->script_self = edits->bytes;
    edit(rules, edits->bytes);
    if (!hm_rules_finish(rules, error)) abort(); /* this also runs outside Check */
    return rules;
}

const HmLoader toy_loader = {load, NULL};
