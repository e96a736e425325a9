/* Keeps standing orders in step with the game, and turns them into moves. */
#include "batch/standing.h"

#include <stdlib.h>
#include <string.h>

#include "hexmoot/look.h"

void hm_standing_free(HmStandingOrders *standing) {
    free(standing->items);
    *standing = (HmStandingOrders){0};
}

bool hm_standing_copy(HmStandingOrders *to, const HmStandingOrders *from) {
    HmStandingOrders copy = *from;
    copy.items = to->items;
    copy.capacity = to->capacity;
    if (!hm_grow(&copy.items, &copy.capacity, from->count + 1, sizeof *copy.items)) return false;
    if (from->count > 0) memcpy(copy.items, from->items, from->count * sizeof *copy.items);
    *to = copy;
    return true;
}

/* An order is dropped by clearing its goal, and then this. */
static void close_gaps(HmStandingOrders *standing) {
    int kept = 0;
    for (int i = 0; i < standing->count; i++)
        if (standing->items[i].goal != HM_NO_HEX) standing->items[kept++] = standing->items[i];
    standing->count = kept;
}

static HmHex start_of(const HmStandingOrders *standing, const HmStandingOrder *order) {
    return standing->is_sealed && order->from != HM_NO_HEX ? order->from : order->mover.at;
}

bool hm_standing_is_in(const HmStandingOrders *standing, const HmStandingOrder *order, const HmSelection *selection) {
    return hm_standing_holds(order) &&
           (hm_selection_has(selection, order->mover.at) || hm_selection_has(selection, start_of(standing, order)));
}

static HmStandingOrder *find(const HmStandingOrders *standing, HmMover mover, bool is_rally) {
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        if (order->is_rally == is_rally && order->goal != HM_NO_HEX && order->mover.unit == mover.unit &&
            (mover.unit != HM_NO_UNIT || start_of(standing, order) == mover.at))
            return order;
    }
    return NULL;
}

HmHex hm_rally_goal(const HmStandingOrders *standing, HmHex hex) {
    const HmStandingOrder *rally = find(standing, (HmMover){HM_NO_UNIT, hex}, true);
    return rally ? rally->goal : HM_NO_HEX;
}

static HmStandingOrder *put(HmStandingOrders *standing, HmProbe *probe, HmMover mover, HmHex goal, bool is_rally) {
    HmStandingOrder *order = find(standing, mover, is_rally);
    if (!order && (standing->count == HM_MOST_STANDING ||
                   !hm_probe_check_memory(
                       probe, hm_grow(&standing->items, &standing->capacity, standing->count + 1, sizeof *order))))
        return NULL;
    if (!order) order = &standing->items[standing->count++];
    *order = (HmStandingOrder){.mover = mover,
                               .goal = goal,
                               .is_rally = is_rally,
                               .from = HM_NO_HEX,
                               .closest = hm_hex_distance(probe->view->board, mover.at, goal),
                               .turn = hm_scalar(probe->view, HM_TURN),
                               .is_due = !is_rally,
                               .is_called = !is_rally};
    return order;
}

static bool is_own_unit(const HmProbe *probe, HmUnit unit) {
    return hm_is_on_side(probe->view, probe->seat, hm_owner_of_unit(probe->view, unit));
}

static bool is_own_land(const HmProbe *probe, HmHex hex) {
    return hm_is_on_side(probe->view, probe->seat, hm_get(probe->view, probe->view->rules->cell_owner, hex));
}

static bool is_building(HmProbe *probe, HmUnit unit) {
    HmUnitLook look;
    return hm_look_unit(probe->view, unit, &look, &(HmError){0}) && look.shape == HM_SHAPE_BUILDING;
}

bool hm_can_travel(HmProbe *probe, HmUnit unit) { return is_own_unit(probe, unit) && !is_building(probe, unit); }

bool hm_can_rally(HmProbe *probe, HmHex hex) {
    for (HmUnit unit = hm_unit_on(probe->view, hex); unit != HM_NO_UNIT; unit = hm_next_unit(probe->view, unit))
        if (is_own_unit(probe, unit) && is_building(probe, unit)) return true;
    return is_own_land(probe, hex);
}

/* Where it is, if the seat still has it on the board; or HM_NO_HEX. */
static HmHex whereabouts(const HmProbe *probe, HmMover mover) {
    if (mover.unit == HM_NO_UNIT) return is_own_land(probe, mover.at) ? mover.at : HM_NO_HEX;
    return is_own_unit(probe, mover.unit) ? hm_unit_get(probe->view, mover.unit, probe->view->rules->unit_at)
                                          : HM_NO_HEX;
}

/* Where the seat's sealed order for it ends; or HM_NO_HEX. */
static HmHex sealed_destination(const HmProbe *probe, HmUnit unit, HmHex start) {
    for (HmWaiting waiting = {0}; hm_waiting_next(probe->view, &waiting);) {
        const HmArg *first = hm_order_arg(&probe->view->rules->orders[waiting.kind], 0);
        if (waiting.seat != probe->seat || waiting.count < 2) continue;
        if ((first->type == HM_ARG_UNIT && waiting.values[0] == unit) ||
            (first->type == HM_ARG_HEX && waiting.values[0] == start))
            return hm_last_place(probe->view, waiting.kind, waiting.values, waiting.count);
    }
    return HM_NO_HEX;
}

/* A sealed order that cannot be replaced becomes the first stage of the way. */
static void send_unit(HmStandingOrders *standing, HmProbe *probe, HmUnit unit, HmHex goal) {
    HmOrder start;
    HmMover mover = {unit, hm_unit_hex(probe->view, unit)};
    HmHex sealed = sealed_destination(probe, unit, mover.at);
    HmStandingOrder *order = put(standing, probe, mover, goal, false);
    if (!order || sealed == HM_NO_HEX || hm_move_start(probe, mover, &start)) return;
    order->from = mover.at;
    order->mover.at = sealed;
}

static void send_land(HmStandingOrders *standing, HmProbe *probe, HmHex hex, HmHex goal) {
    HmOrder start;
    HmMover mover = {HM_NO_UNIT, hex};
    if (!probe->view->rules->has_units && hm_move_start(probe, mover, &start)) put(standing, probe, mover, goal, false);
}

void hm_standing_send(HmStandingOrders *standing, HmProbe *probe, const HmSelection *selection, HmHex goal) {
    for (int i = 0; i < selection->units.count; i++) {
        HmUnit unit = selection->units.items[i];
        if (hm_can_travel(probe, unit)) send_unit(standing, probe, unit, goal);
    }
    for (int i = 0; i < selection->bare.count; i++) send_land(standing, probe, selection->bare.items[i], goal);
}

void hm_standing_rally(HmStandingOrders *standing, HmProbe *probe, const HmSelection *selection, HmHex goal) {
    for (int i = 0; i < selection->hexes.count; i++) {
        HmHex hex = selection->hexes.items[i];
        if (!hm_can_rally(probe, hex)) continue;
        put(standing, probe, (HmMover){HM_NO_UNIT, hex}, goal, true);
        send_land(standing, probe, hex, goal);
    }
}

void hm_standing_stop(HmStandingOrders *standing, const HmSelection *selection) {
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        if (!selection || hm_standing_is_in(standing, order, selection)) order->goal = HM_NO_HEX;
    }
    close_gaps(standing);
}

/* The rules may have stopped a move short. */
static void note_end_of_move(HmStandingOrder *order, const HmProbe *probe) {
    HmHex hex = whereabouts(probe, order->mover);
    order->is_called &= hex == order->mover.at;
    if (hex != HM_NO_HEX) order->mover.at = hex;
    order->is_moving = false;
}

static void note_overruling(const HmStandingOrders *standing, HmStandingOrder *order, const HmProbe *probe) {
    if (order->is_rally || order->is_called) return;
    if (!standing->is_sealed)
        order->is_overruled = whereabouts(probe, order->mover) != order->mover.at;
    else if (hm_takes_batches(probe->view, probe->seat))
        order->is_overruled = sealed_destination(probe, order->mover.unit, start_of(standing, order)) !=
                              (order->from == HM_NO_HEX ? HM_NO_HEX : order->mover.at);
}

static void begin_go(HmStandingOrders *standing, HmProbe *probe) {
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        HmHex hex = order->is_rally ? order->mover.at : whereabouts(probe, order->mover);
        bool is_lost = order->is_rally ? !hm_can_rally(probe, hex) : hex == HM_NO_HEX;
        if (is_lost || order->is_overruled || hex == order->goal) order->goal = HM_NO_HEX;
        order->mover.at = hex;
        order->from = HM_NO_HEX;
        order->is_due = !order->is_rally;
        order->is_held = false;
    }
    for (int i = 0; i < standing->count && !probe->view->rules->has_units; i++) {
        HmStandingOrder copy = standing->items[i];
        if (copy.goal == HM_NO_HEX) continue;
        const HmStandingOrder *first = find(standing, copy.mover, false);
        if (copy.is_rally && !first) put(standing, probe, copy.mover, copy.goal, false);
        if (!copy.is_rally && first != &standing->items[i]) standing->items[i].goal = HM_NO_HEX; /* they have met */
    }
    close_gaps(standing);
    hm_standing_call(standing, HM_CALL_NONE);
}

static HmHex goal_for_new_unit(const HmStandingOrders *standing, const HmBoard *board, HmHex hex) {
    HmHex goal = hm_rally_goal(standing, hex);
    for (int direction = 0; direction < HM_DIRECTIONS && goal == HM_NO_HEX; direction++)
        goal = hm_rally_goal(standing, board->neighbours[hex][direction]);
    return goal;
}

/* A unit that sealed orders have only planned may come out as another. */
static void send_new_units(HmStandingOrders *standing, HmProbe *probe, bool calls) {
    const HmState *view = probe->view;
    if (!view->rules->has_units || hm_waiting_next(view, &(HmWaiting){0})) return;
    for (int slot = 0; standing->count > 0 && slot < hm_scalar(view, HM_UNIT_SLOTS); slot++) {
        HmMover mover = {hm_unit_in_slot(view, slot), HM_NO_HEX};
        if (mover.unit > standing->newest) mover.at = whereabouts(probe, mover);
        HmHex goal = mover.at == HM_NO_HEX ? HM_NO_HEX : goal_for_new_unit(standing, view->board, mover.at);
        if (goal == HM_NO_HEX || is_building(probe, mover.unit)) continue;
        HmStandingOrder *order = put(standing, probe, mover, goal, false);
        if (order) order->is_called = calls;
    }
    standing->newest = hm_scalar(view, HM_UNITS_EVER);
}

/* They may have come from a file, and the game may have been rewound or edited. */
static void drop_misfits(HmStandingOrders *standing, const HmState *view) {
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        if (hm_scalar(view, HM_TURN) < standing->go.turn || !hm_board_has(view->board, order->mover.at) ||
            !hm_board_has(view->board, order->goal) ||
            (order->from != HM_NO_HEX && !hm_board_has(view->board, order->from)) || order->mover.unit < 0)
            order->goal = HM_NO_HEX;
    }
    close_gaps(standing);
}

bool hm_standing_follow(HmStandingOrders *standing, HmProbe *probe, bool calls_new_units) {
    const HmState *view = probe->view;
    drop_misfits(standing, view);
    for (int i = 0; i < standing->count; i++)
        if (standing->items[i].is_moving) note_end_of_move(&standing->items[i], probe);
    HmGoId go = {hm_scalar(view, HM_TURN), hm_scalar(view, HM_PHASE), hm_scalar(view, HM_STEP),
                 hm_scalar(view, HM_ACTIVE)};
    bool is_new_go = memcmp(&go, &standing->go, sizeof go) != 0;
    standing->go = go;
    standing->is_sealed = go.phase >= 0 && view->rules->phases[go.phase].mode == HM_MODE_SEALED;
    if (is_new_go) begin_go(standing, probe);
    for (int i = 0; i < standing->count; i++) note_overruling(standing, &standing->items[i], probe);
    send_new_units(standing, probe, calls_new_units && !is_new_go);
    return is_new_go;
}

static bool may_move(const HmStandingOrders *standing, const HmStandingOrder *order) {
    bool moves_once = standing->is_sealed || order->mover.unit == HM_NO_UNIT;
    return !order->is_rally && hm_standing_holds(order) && !(moves_once && order->from != HM_NO_HEX);
}

static bool answers(const HmStandingOrders *standing, const HmStandingOrder *order, HmWhoMoves call) {
    return may_move(standing, order) && (call == HM_CALL_DUE ? order->is_due : call == HM_CALL_HELD && order->is_held);
}

int hm_standing_count_ready(const HmStandingOrders *standing, HmProbe *probe, HmWhoMoves call) {
    HmOrder start;
    int count = 0;
    for (int i = 0; i < standing->count; i++)
        count += answers(standing, &standing->items[i], call) && hm_move_start(probe, standing->items[i].mover, &start);
    return count;
}

static HmStandingOrder *nearest_called(HmStandingOrders *standing, const HmBoard *board) {
    HmStandingOrder *nearest = NULL;
    int least = 0;
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        if (!order->is_called || order->is_blocked) continue;
        int distance = hm_hex_distance(board, order->mover.at, order->goal);
        if (nearest && distance >= least) continue;
        nearest = order;
        least = distance;
    }
    return nearest;
}

/* Whoever was blocked beside a hex that is being left tries again. */
static void note_move(HmStandingOrders *standing, HmStandingOrder *mover, const HmState *view, const HmOrder *move) {
    for (int i = 0; i < standing->count; i++)
        standing->items[i].is_blocked &= hm_hex_distance(view->board, standing->items[i].mover.at, mover->mover.at) > 1;
    if (mover->from == HM_NO_HEX) mover->from = mover->mover.at;
    mover->mover.at = hm_last_place(view, move->kind, move->values, move->count);
    mover->turn = hm_scalar(view, HM_TURN);
    mover->is_moving = !standing->is_sealed;
}

bool hm_standing_next(HmStandingOrders *standing, HmProbe *probe, HmOrder *move) {
    for (HmStandingOrder *order; (order = nearest_called(standing, probe->view->board));) {
        order->is_due = order->is_held = false;
        order->is_called = may_move(standing, order);
        bool can_start = order->is_called && hm_move_start(probe, order->mover, move);
        if (can_start &&
            hm_move_towards(probe, order->mover, order->goal, order->from != HM_NO_HEX, &order->closest, move)) {
            note_move(standing, order, probe->view, move);
            return true;
        }
        order->is_blocked = true;
        order->is_stuck = can_start;
    }
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        if (order->is_called && order->is_stuck && order->turn < hm_scalar(probe->view, HM_TURN))
            order->goal = HM_NO_HEX;
    }
    close_gaps(standing);
    return false;
}

void hm_standing_call(HmStandingOrders *standing, HmWhoMoves call) {
    for (int i = 0; i < standing->count; i++) {
        HmStandingOrder *order = &standing->items[i];
        order->is_called = answers(standing, order, call);
        order->is_blocked = order->is_stuck = false;
    }
}
