/* One walk over the state reports every amount, and serves both to fill planes and to find which occur. */
#include "learn/planes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learn/kernels.h"
#include "private/fog.h"
#include "private/order_places.h"
#include "private/place_state.h"

enum { NAME_SIZE = 256, FARTHEST_FACED = 6 };

static const char *const OWNERS[HM_RELATIONS] = {"own", "enemy", "unowned"};
static const char *const SEATS[HM_RELATIONS] = {"own seat", "an enemy", "nobody"};
static const char *const FIXED_NAMES[HM_FIXED_PLANES] = {
    "own hexes",        "enemy hexes",           "unowned hexes",      "own units",
    "enemy units",      "unowned units",         "own orders' starts", "own orders' routes",
    "own orders' ends", "the edge of the board", "unseen hexes"};

HmRelations hm_relations(const HmState *state, int seat) {
    HmRelations relations = {.seat = seat, .of = {HM_OF_NOBODY}};
    for (int other = 1; other <= state->seats; other++)
        relations.of[other] = hm_allied(state, seat, other) ? HM_OF_OWN : HM_OF_ENEMY;
    return relations;
}

/* How many groups of HM_RELATIONS planes a field has. */
static int groups_of(const HmRules *rules, int index) {
    const HmField *field = &rules->fields[index];
    bool is_placed = hm_scope_is_on_map(field->scope);
    bool is_engines = index == rules->cell_owner || index == rules->unit_owner || index == rules->unit_at;
    if (!is_placed || is_engines || hm_field_is_fog_copy(field) || field->type == HM_TYPE_NAME) return 0;
    if (field->type != HM_TYPE_ENUM) return 1;
    return field->choices.count < HM_MOST_PLANE_CHOICES ? field->choices.count : HM_MOST_PLANE_CHOICES;
}

static bool is_facing(const HmField *field) {
    return field->scope == HM_SCOPE_UNIT && field->type == HM_TYPE_INT && field->min == 1 &&
           field->max == HM_DIRECTIONS && strcmp(field->name, "facing") == 0;
}

static const char *name_plane(const HmField *field, int group, HmRelation relation, HmArena *memory) {
    char name[NAME_SIZE];
    const char *things = field->scope == HM_SCOPE_UNIT   ? "units"
                         : field->scope == HM_SCOPE_CELL ? "hexes"
                         : field->scope == HM_SCOPE_SIDE ? "sides"
                                                         : "corners";
    const char *choice = field->type == HM_TYPE_ENUM ? field->choices.names[group] : "";
    if (field->type == HM_TYPE_SEAT || field->per_seat)
        snprintf(name, sizeof name, "%s with %s%s%s for %s", things, field->name, *choice ? " " : "", choice,
                 SEATS[relation]);
    else if (is_facing(field))
        snprintf(name, sizeof name, "%s units' facing away from the foe", OWNERS[relation]);
    else if (field->type == HM_TYPE_INT)
        snprintf(name, sizeof name, "%s %s' %s", OWNERS[relation], things, field->name);
    else
        snprintf(name, sizeof name, "%s %s with %s%s%s", OWNERS[relation], things, field->name, *choice ? " " : "",
                 choice);
    return hm_arena_copy_string(memory, name);
}

bool hm_planes_list(HmPlanes *planes, const HmRules *rules, HmArena *memory) {
    *planes = (HmPlanes){.possible_count = HM_FIXED_PLANES, .width = HM_CHUNK, .facing = -1};
    for (int field = 0; field < rules->field_count; field++)
        planes->possible_count += HM_RELATIONS * groups_of(rules, field);
    planes->names = hm_arena_take(memory, (size_t)planes->possible_count, sizeof *planes->names);
    planes->place = hm_arena_take(memory, (size_t)planes->possible_count, sizeof *planes->place);
    planes->first_of_field = hm_arena_take(memory, (size_t)rules->field_count, sizeof *planes->first_of_field);
    planes->is_used = hm_arena_take_zeroed(memory, (size_t)rules->field_count, sizeof *planes->is_used);
    if (!planes->names || !planes->place || !planes->first_of_field || !planes->is_used) return false;

    int next = 0;
    for (; next < HM_FIXED_PLANES; next++) planes->names[next] = FIXED_NAMES[next];
    for (int field = 0; field < rules->field_count; field++) {
        int count = HM_RELATIONS * groups_of(rules, field);
        planes->first_of_field[field] = count ? next : HM_NO_PLANE;
        if (is_facing(&rules->fields[field])) planes->facing = field;
        for (int i = 0; i < count; i++, next++) {
            planes->names[next] = name_plane(&rules->fields[field], i / HM_RELATIONS, i % HM_RELATIONS, memory);
            if (!planes->names[next]) return false;
        }
    }
    for (int i = 0; i < next; i++) planes->place[i] = HM_NO_PLANE;
    return true;
}

static bool is_own(int possible) {
    if (possible < HM_FIXED_PLANES) return possible == HM_PLANE_HEXES || possible == HM_PLANE_UNITS;
    return (possible - HM_FIXED_PLANES) % HM_RELATIONS == HM_OF_OWN;
}

void hm_planes_use(HmPlanes *planes, const HmRules *rules, int possible) {
    if (planes->count == HM_MOST_PLANES || planes->place[possible] != HM_NO_PLANE) return;
    planes->place[possible] = planes->count;
    planes->used[planes->count++] = possible;
    planes->width = (planes->count + HM_CHUNK - 1) & -HM_CHUNK;
    for (int i = 0; i < planes->count; i++)
        planes->twin[i] = is_own(planes->used[i]) ? planes->place[planes->used[i] + HM_OF_ENEMY] : HM_NO_PLANE;
    for (int field = 0; field < rules->field_count; field++) {
        int first = planes->first_of_field[field];
        planes->is_used[field] |=
            first != HM_NO_PLANE && possible >= first && possible < first + HM_RELATIONS * groups_of(rules, field);
    }
}

typedef struct {
    const HmPlanes *planes;
    const HmState *state;
    const HmRelations *relations;
    int16_t *amounts;
    int32_t *totals; /* or NULL */
    bool *found;     /* if not NULL, it is set in place of those two */
} Walk;

#define ALWAYS_INLINE __attribute__((always_inline)) static inline

ALWAYS_INLINE void report(const Walk *walk, HmHex hex, int possible, int32_t amount) {
    if (walk->found) {
        walk->found[possible] = true;
        return;
    }
    int plane = walk->planes->place[possible];
    if (plane == HM_NO_PLANE) return;
    if (amount > HM_MOST_ON_A_HEX) amount = HM_MOST_ON_A_HEX;
    if (walk->totals) walk->totals[plane] += amount;
    if (hex == HM_NO_HEX || !walk->amounts) return;
    int16_t *sum = &walk->amounts[hex * walk->planes->width + plane];
    *sum = (int16_t)(*sum + amount < HM_MOST_ON_A_HEX ? *sum + amount : HM_MOST_ON_A_HEX);
}

/* The value of which a field's planes say nothing: most hexes have it. */
static int32_t blank_of(const HmRules *rules, int index) {
    const HmField *field = &rules->fields[index];
    if (field->type == HM_TYPE_HEX) return HM_NO_HEX;
    return field->type != HM_TYPE_ENUM ? 0 : field->scope == HM_SCOPE_UNIT ? -1 : field->initial;
}

ALWAYS_INLINE void report_value(const Walk *walk, HmHex hex, int field, int32_t value, int owner) {
    int first = walk->planes->first_of_field[field], relation = walk->relations->of[owner];
    switch (walk->state->rules->fields[field].type) {
    case HM_TYPE_INT:
        if (value > 0) report(walk, hex, first + relation, value);
        break;
    case HM_TYPE_ENUM:
        if (value < HM_MOST_PLANE_CHOICES) report(walk, hex, first + value * HM_RELATIONS + relation, 1);
        break;
    case HM_TYPE_SEAT: report(walk, hex, first + walk->relations->of[value], 1); break;
    default: report(walk, hex, first + relation, 1);
    }
}

ALWAYS_INLINE bool skips(const Walk *walk, int field) {
    return walk->found ? walk->planes->first_of_field[field] == HM_NO_PLANE : !walk->planes->is_used[field];
}

/* What is on a side or a corner counts on each of its hexes. */
ALWAYS_INLINE void walk_place(const Walk *walk, HmPlaceId place, int field, int32_t value) {
    if (!hm_board_has_place(walk->state->board, place)) return;
    HmAround hexes = hm_places_around(walk->state->board, place, HM_SCOPE_CELL);
    for (int i = 0; i < hexes.count; i++)
        report_value(walk, hexes.items[i], field, value, hm_place_owner(walk->state, place));
}

ALWAYS_INLINE void walk_field(const Walk *walk, int index) {
    const HmState *state = walk->state;
    const HmField *field = &state->rules->fields[index];
    const int32_t *values = hm_values(state, index), *owners = hm_values(state, state->rules->cell_owner);
    int32_t blank = blank_of(state->rules, index);
    int size = state->board->size;
    for (int i = 0, length = hm_field_length(state, index); i < length; i++) {
        if (values[i] == blank) continue;
        HmHex hex = field->per_seat ? i % size : i, other;
        if (field->scope == HM_SCOPE_CELL) {
            if (hm_board_has(state->board, hex))
                report_value(walk, hex, index, values[i], field->per_seat ? i / size + 1 : owners[hex]);
        } else if (hm_has_places(state->rules)) {
            walk_place(walk, hm_place_of(field->scope, i), index, values[i]);
        } else if (hm_side_hexes(state->board, i, &hex, &other)) {
            report_value(walk, hex, index, values[i], HM_NOBODY);
            report_value(walk, other, index, values[i], HM_NOBODY);
        }
    }
}

static HmHex nearest_foe(const HmState *state, HmHex hex, int owner) {
    HmHex nearest = HM_NO_HEX;
    for (int slot = 0, least = FARTHEST_FACED + 1; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmHex at = hm_unit_in_slot(state, slot) ? hm_get(state, state->rules->unit_at, slot) : HM_NO_HEX;
        int other = hm_get(state, state->rules->unit_owner, slot);
        if (at == HM_NO_HEX || other == HM_NOBODY || hm_allied(state, owner, other)) continue;
        int distance = hm_hex_distance(state->board, hex, at);
        if (distance >= least) continue;
        least = distance;
        nearest = at;
    }
    return nearest;
}

/* In sixths of a circle. What a unit faces matters, and the point of the compass does not. */
static int turn_from_foe(const HmState *state, int slot, int facing) {
    const HmBoard *board = state->board;
    HmHex hex = hm_get(state, state->rules->unit_at, slot);
    int owner = hm_get(state, state->rules->unit_owner, slot), least = HM_DIRECTIONS / 2;
    HmHex foe = hex == HM_NO_HEX || owner == HM_NOBODY ? HM_NO_HEX : nearest_foe(state, hex, owner);
    if (foe == HM_NO_HEX || foe == hex) return 0;
    for (int way = 0, distance = hm_hex_distance(board, hex, foe); way < HM_DIRECTIONS; way++) {
        HmHex next = board->neighbours[hex][way];
        int turn = abs(way + 1 - facing);
        if (turn > HM_DIRECTIONS / 2) turn = HM_DIRECTIONS - turn;
        if (turn < least && next != HM_NO_HEX && hm_hex_distance(board, next, foe) < distance) least = turn;
    }
    return least;
}

ALWAYS_INLINE void walk_unit(const Walk *walk, int slot, HmHex hex) {
    const HmRules *rules = walk->state->rules;
    int owner = hm_get(walk->state, rules->unit_owner, slot);
    report(walk, hex, HM_PLANE_UNITS + walk->relations->of[owner], 1);
    for (int field = 0; field < rules->field_count; field++) {
        if (skips(walk, field) || rules->fields[field].scope != HM_SCOPE_UNIT) continue;
        int32_t value = hm_get(walk->state, field, slot);
        if (field == walk->planes->facing) value = turn_from_foe(walk->state, slot, value);
        if (value != blank_of(rules, field)) report_value(walk, hex, field, value, owner);
    }
}

ALWAYS_INLINE void walk_hexes(const Walk *walk) {
    const HmBoard *board = walk->state->board;
    const int32_t *owners = hm_values(walk->state, walk->state->rules->cell_owner);
    for (HmHex hex = 0; hex < board->size; hex++) {
        if (!hm_board_has(board, hex)) continue;
        const HmHex *around = board->neighbours[hex];
        report(walk, hex, HM_PLANE_HEXES + walk->relations->of[owners[hex]], 1);
        if ((around[0] | around[1] | around[2] | around[3] | around[4] | around[5]) < 0)
            report(walk, hex, HM_PLANE_EDGE, 1);
        if (walk->state->unseen && walk->state->unseen[hex]) report(walk, hex, HM_PLANE_UNSEEN, 1);
    }
}

ALWAYS_INLINE void walk_orders(const Walk *walk) {
    const HmState *state = walk->state;
    for (HmWaiting order = {0}; hm_waiting_next(state, &order);) {
        if (order.seat != walk->relations->seat) continue;
        HmHex last = HM_NO_HEX;
        for (int i = 0, places = 0; i < order.count; i++) {
            HmHex hex = hm_value_hex(state, hm_order_arg(&state->rules->orders[order.kind], i), order.values[i], last);
            if (hex == HM_NO_HEX) continue;
            report(walk, hex, places++ ? HM_PLANE_ORDER_PATHS : HM_PLANE_ORDER_STARTS, 1);
            last = hex;
        }
        if (last != HM_NO_HEX) report(walk, last, HM_PLANE_ORDER_ENDS, 1);
    }
}

ALWAYS_INLINE void walk_state(const Walk *walk) {
    const HmState *state = walk->state;
    walk_hexes(walk);
    walk_orders(walk);
    for (int field = 0; field < state->rules->field_count; field++)
        if (!skips(walk, field) && state->rules->fields[field].scope != HM_SCOPE_UNIT) walk_field(walk, field);
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(state, slot);
        if (unit != HM_NO_UNIT) walk_unit(walk, slot, hm_unit_hex(state, unit));
    }
}

void hm_planes_fill(const HmPlanes *planes, const HmState *state, const HmRelations *relations, int16_t *amounts,
                    int32_t *totals) {
    walk_state(&(Walk){planes, state, relations, amounts, totals, NULL});
}

void hm_planes_add_unit(const HmPlanes *planes, const HmState *state, const HmRelations *relations, HmUnit unit,
                        int16_t *row) {
    walk_unit(&(Walk){planes, state, relations, row, NULL, NULL}, hm_unit_slot(state, unit), 0);
}

void hm_planes_find(const HmPlanes *planes, const HmState *state, int seat, bool *found) {
    HmRelations relations = hm_relations(state, seat);
    walk_state(&(Walk){planes, state, &relations, NULL, NULL, found});
}
