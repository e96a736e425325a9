/* Telling moves from other orders, and steering them. */
#include "batch/moves.h"

#include "batch/detour.h"

enum { MOST_TRIALS = 3 };

static bool has_shape_of_move(const HmOrderKind *kind) {
    HmOrderShape shape;
    return hm_order_shape(kind, &shape) && shape.first_place == 0 && shape.second_place == 1 &&
           shape.length == (shape.number < 0 ? 2 : 3) && kind->args[1].type != HM_ARG_UNIT &&
           kind->args[1].owner != HM_OWNER_ENEMY;
}

/* A move that takes a number moves as much as it can. */
static bool complete(HmProbe *probe, HmOrder *order) {
    HmLegal next = {0};
    hm_probe_next(probe, order, &next);
    bool takes_number = next.values.count > 0 && next.arg->type == HM_ARG_NUMBER;
    if (takes_number) order->values[order->count++] = next.values.items[next.values.count - 1];
    hm_ints_free(&next.values);
    return takes_number || next.complete;
}

static bool has_carried(const HmState *before, const HmState *after, HmHex from, HmHex to, int seat) {
    const HmRules *rules = before->rules;
    for (HmUnit unit = hm_unit_on(before, from); unit != HM_NO_UNIT; unit = hm_next_unit(before, unit))
        if (hm_unit_slot(after, unit) >= 0 && hm_unit_get(after, unit, rules->unit_at) == to) return true;
    if (rules->has_units || hm_holder_of_hex(after, to) != seat) return false;
    for (int field = 0; field < rules->field_count; field++)
        if (rules->fields[field].scope == HM_SCOPE_CELL && !rules->fields[field].per_seat &&
            hm_get(before, field, from) != hm_get(after, field, from))
            return true;
    return false;
}

static bool carries_in_trial(HmProbe *probe, const HmOrder *start, int32_t place) {
    HmOrder order;
    hm_order_copy(&order, start);
    HmHex from = hm_last_place(probe->view, order.kind, order.values, 1);
    HmHex to = hm_place_after(probe->view, &order, place);
    order.count++;
    HmGame *game = from != HM_NO_HEX && to != HM_NO_HEX && complete(probe, &order) ? hm_probe_copy_game(probe) : NULL;
    if (!game) return false;
    bool carries = hm_game_submit(game, &order, &(HmError){0}) &&
                   has_carried(probe->view, hm_game_state(game), from, to, probe->seat);
    hm_game_free(game);
    return carries;
}

static bool is_free_of_enemies(const HmProbe *probe, HmHex hex) {
    int holder = hm_holder_of_hex(probe->view, hex);
    return holder == HM_NOBODY || hm_is_on_side(probe->view, probe->seat, holder);
}

static bool shows_move(HmProbe *probe, const HmOrder *start, const HmLegal *places) {
    const HmArg *arg = places->arg;
    if (arg->type == HM_ARG_PATH && hm_current_phase(probe->view)->mode == HM_MODE_IN_TURN) return true;
    for (int i = 0; i < places->values.count; i++) {
        int32_t place = places->values.items[i];
        if (hm_current_phase(probe->view)->mode == HM_MODE_SEALED
                ? arg->type != HM_ARG_HEX || is_free_of_enemies(probe, place)
                : i < MOST_TRIALS && carries_in_trial(probe, start, place))
            return true;
    }
    return false;
}

/* Whether a start of one value is that of a move that can be made. */
static bool starts_move(HmProbe *probe, const HmOrder *start) {
    uint64_t bit = (uint64_t)1 << start->kind;
    if ((probe->known_kinds & ~probe->moving_kinds & bit) ||
        !has_shape_of_move(&probe->view->rules->orders[start->kind]))
        return false;
    HmLegal places = {0};
    hm_probe_next(probe, start, &places);
    bool has_places = places.values.count > 0;
    if (has_places && !(probe->known_kinds & bit)) {
        probe->known_kinds |= bit;
        if (shows_move(probe, start, &places)) probe->moving_kinds |= bit;
    }
    hm_ints_free(&places.values);
    return has_places && (probe->moving_kinds & bit);
}

bool hm_is_move(HmProbe *probe, const HmOrder *order) {
    HmOrder start;
    hm_order_start(&start, order->kind, order->seat);
    start.values[start.count++] = order->values[0];
    return starts_move(probe, &start);
}

bool hm_move_start(HmProbe *probe, HmMover mover, HmOrder *order) {
    const HmRules *rules = probe->view->rules;
    for (int kind = 0; kind < rules->order_count; kind++) {
        if (!(hm_current_phase(probe->view)->order_kinds >> kind & 1) || rules->orders[kind].arg_count == 0) continue;
        bool names_unit = rules->orders[kind].args[0].type == HM_ARG_UNIT;
        hm_order_start(order, kind, probe->seat);
        order->values[order->count++] = names_unit ? mover.unit : mover.at;
        if ((!names_unit || mover.unit != HM_NO_UNIT) && starts_move(probe, order)) return true;
    }
    return false;
}

/* Steps count first, and then the crow's flight. */
static double remoteness(const HmBoard *board, HmHex hex, HmHex goal) {
    HmPoint a = hm_hex_centre(board, hex), b = hm_hex_centre(board, goal);
    double square = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
    return hm_hex_distance(board, hex, goal) + square / (square + 1);
}

static bool takes_place(const HmState *view, const HmOrder *order) {
    return order->count == 1 ||
           (view->rules->orders[order->kind].args[1].type == HM_ARG_PATH && order->count < HM_MAX_ORDER_VALUES);
}

/* Adds the place that is nearest to the goal, if it is fewer than `steps` from it. */
static bool add_nearest_place(HmProbe *probe, HmOrder *order, HmHex goal, int steps) {
    HmLegal next = {0};
    if (takes_place(probe->view, order)) hm_probe_next(probe, order, &next);
    double least = steps;
    int best = -1;
    for (int i = 0; i < next.values.count; i++) {
        HmHex hex = hm_place_after(probe->view, order, next.values.items[i]);
        double way = hex == HM_NO_HEX ? least : remoteness(probe->view->board, hex, goal);
        if (way > least - 1e-12) continue;
        least = way;
        best = i;
    }
    if (best >= 0) order->values[order->count++] = next.values.items[best];
    hm_ints_free(&next.values);
    return best >= 0;
}

static int steps_left(const HmProbe *probe, const HmOrder *order, HmHex goal) {
    return hm_hex_distance(probe->view->board, hm_last_place(probe->view, order->kind, order->values, order->count),
                           goal);
}

static void head_straight(HmProbe *probe, HmOrder *order, HmHex goal) {
    while (add_nearest_place(probe, order, goal, steps_left(probe, order, goal))) continue;
}

static bool is_held_up_by_units(const HmProbe *probe, HmMover mover, HmHex goal) {
    const HmState *view = probe->view;
    int kind = view->rules->unit_kind, distance = hm_hex_distance(view->board, mover.at, goal);
    for (int direction = 0; direction < HM_DIRECTIONS; direction++) {
        HmHex hex = view->board->neighbours[mover.at][direction];
        HmUnit other = hex == HM_NO_HEX ? HM_NO_UNIT : hm_unit_on(view, hex);
        if (other == HM_NO_UNIT || hm_hex_distance(view->board, hex, goal) >= distance) continue;
        if (!is_free_of_enemies(probe, hex) || kind == HM_NO_FIELD ||
            hm_unit_get(view, other, kind) == hm_unit_get(view, mover.unit, kind))
            return true;
    }
    return false;
}

/* Leaves the order as it was if there is no way round. */
static void go_round(HmProbe *probe, HmMover mover, HmHex goal, int closest, HmOrder *order) {
    HmOrder round;
    HmInts route = {0};
    hm_order_copy(&round, order);
    round.count = 1;
    hm_find_detour(probe, mover.unit, &round, goal, closest, &route);
    for (int i = 0; i < route.count && add_nearest_place(probe, &round, route.items[i], 1); i++) continue;
    hm_ints_free(&route);
    if (round.count == 1) return;
    head_straight(probe, &round, goal);
    hm_order_copy(order, &round);
}

bool hm_move_towards(HmProbe *probe, HmMover mover, HmHex goal, bool has_moved, int *closest, HmOrder *order) {
    int distance = steps_left(probe, order, goal);
    head_straight(probe, order, goal);
    bool may_go_round = mover.unit != HM_NO_UNIT && *closest > 1 && (!has_moved || distance > *closest);
    if (may_go_round && steps_left(probe, order, goal) >= *closest && !is_held_up_by_units(probe, mover, goal))
        go_round(probe, mover, goal, *closest, order);
    int left = steps_left(probe, order, goal);
    if (order->count == 1 || !complete(probe, order)) return false;
    if (left < *closest) *closest = left;
    return true;
}
