/* The plotter's state machine. The order is given once, when the move is done. */
#include "window/controls/plotter.h"

#include "draw/value_hex.h"
#include "private/wrap.h"

void plotter_free(Plotter *plotter) {
    hm_ints_free(&plotter->next.values);
    hm_ints_free(&plotter->beyond);
}

static int steps(const Plotter *plotter) { return plotter->order.count - 1; }

/* The hex after that many steps. */
static HmHex hex_after(const Plotter *plotter, int step) {
    return step ? plotter->order.values[step] : plotter->origin;
}

HmHex plotter_end(const Plotter *plotter) { return hex_after(plotter, steps(plotter)); }

/* How many steps first bring the path to a hex, or -1. */
static int steps_to(const Plotter *plotter, HmHex hex) {
    for (int step = 0; step <= steps(plotter); step++)
        if (hex_after(plotter, step) == hex) return step;
    return -1;
}

static bool can_step(const Plotter *plotter, HmHex hex) {
    return plotter->order.count < HM_MAX_ORDER_VALUES && sorted_has(&plotter->next.values, hex);
}

static void look_ahead(Plotter *plotter) {
    HmOrder *order = &plotter->order;
    controller_next(plotter->controller, order, &plotter->next);
    plotter->beyond.count = 0;
    if (plotter->stage != PLOT_DRAGGING || order->count == HM_MAX_ORDER_VALUES) return;
    HmLegal further = {0};
    for (int i = 0; i < plotter->next.values.count; i++) {
        order->values[order->count++] = plotter->next.values.items[i];
        controller_next(plotter->controller, order, &further);
        order->count--;
        hm_ints_append(&plotter->beyond, further.values.items, further.values.count);
    }
    hm_ints_free(&further.values);
    hm_ints_sort_unique(&plotter->beyond);
}

static void add_step(Plotter *plotter, HmHex hex) {
    plotter->order.values[plotter->order.count++] = hex;
    plotter->changed = true;
    look_ahead(plotter);
}

static void cut_to(Plotter *plotter, int step) {
    plotter->changed |= step != steps(plotter);
    plotter->order.count = step + 1;
    look_ahead(plotter);
}

static bool find_waiting(Plotter *plotter, Start start, HmWaiting *waiting) {
    const HmState *view = controller_view(plotter->controller);
    *waiting = (HmWaiting){0};
    if (!view || view->rules->orders[start.kind].key != 1) return false;
    while (hm_waiting_next(view, waiting))
        if (waiting->seat == view->viewer && waiting->kind == start.kind && waiting->values[0] == start.value)
            return true;
    return false;
}

/* Where there is a choice, as in a stack of units, it is for the composer to ask. */
static bool only_start(Plotter *plotter, HmHex hex, Start *start) {
    controller_sync(plotter->controller);
    const HmState *view = controller_view(plotter->controller);
    Start starts[MOST_STARTS];
    if (!view) return false;
    uint64_t kinds = 0;
    int count = controller_starts_at(plotter->controller, plotted_kinds(view->rules), hex, starts);
    for (int i = 0; i < count; i++) kinds |= kind_bit(starts[i].kind);
    if (controller_starts_at(plotter->controller, kinds_meant(view->rules, kinds), hex, starts) != 1) return false;
    *start = starts[0];
    return true;
}

static bool select_origin(Plotter *plotter, HmHex hex, PlotStage stage) {
    Start start;
    if (!only_start(plotter, hex, &start)) return false;
    HmWaiting waiting;
    plotter->reopened = find_waiting(plotter, start, &waiting) ? waiting.id : 0;
    if (plotter->reopened && stage == PLOT_STEPPING) {
        hm_waiting_order(&waiting, &plotter->order);
    } else {
        hm_order_start(&plotter->order, start.kind, plotter->controller->seat);
        plotter->order.values[plotter->order.count++] = start.value;
    }
    plotter->stage = stage;
    plotter->origin = hex;
    plotter->tentative = HM_NO_HEX;
    plotter->changed = false;
    look_ahead(plotter);
    if (steps(plotter) > 0 && plotter->next.values.count == 0) plotter->stage = PLOT_FULL;
    return true;
}

static bool erase(Plotter *plotter, Start start) {
    HmWaiting waiting;
    return find_waiting(plotter, start, &waiting) && controller_cancel(plotter->controller, &waiting);
}

bool plotter_erase_at(Plotter *plotter, HmHex hex) {
    Start start;
    return only_start(plotter, hex, &start) && erase(plotter, start);
}

void plotter_abandon(Plotter *plotter) { plotter->stage = PLOT_IDLE; }

bool plotter_finish(Plotter *plotter) {
    if (plotter->stage == PLOT_IDLE) return true;
    plotter_abandon(plotter);
    if (!plotter->changed) return true;
    if (steps(plotter) > 0) return controller_submit(plotter->controller, &plotter->order);
    erase(plotter, (Start){plotter->order.kind, plotter->order.values[0]});
    return true;
}

void plotter_refresh(Plotter *plotter) {
    if (plotter->stage == PLOT_IDLE) return;
    if (plotter->controller->kinds & kind_bit(plotter->order.kind)) {
        look_ahead(plotter);
        if (plotter->next.complete || plotter->next.values.count > 0) return;
    }
    plotter_abandon(plotter);
}

bool plotter_press(Plotter *plotter, HmHex hex) { return select_origin(plotter, hex, PLOT_DRAGGING); }

/* A pointer can skip hexes between two reports, so the path walks after it. */
static bool step_towards(Plotter *plotter, const HmBoard *board, HmHex hex) {
    HmHex best = HM_NO_HEX;
    HmPoint goal = hm_hex_centre(board, hex);
    double nearest = 0;
    for (int i = 0; i < plotter->next.values.count; i++) {
        HmHex step = plotter->next.values.items[i];
        if (hm_hex_distance(board, step, hex) >= hm_hex_distance(board, plotter_end(plotter), hex)) continue;
        HmPoint at = hm_wrap_nearest(board, hm_hex_centre(board, step), goal);
        double distance = (at.x - goal.x) * (at.x - goal.x) + (at.y - goal.y) * (at.y - goal.y);
        if (best != HM_NO_HEX && distance >= nearest) continue;
        best = step;
        nearest = distance;
    }
    if (!can_step(plotter, best)) return false;
    add_step(plotter, best);
    return true;
}

/* With no steps to spare, the last arrow swings round to the pointer. */
static void swing_last_step(Plotter *plotter, HmHex hex) {
    HmHex end = plotter_end(plotter);
    cut_to(plotter, steps(plotter) - 1);
    add_step(plotter, can_step(plotter, hex) ? hex : end);
}

void plotter_drag(Plotter *plotter, HmHex hex) {
    const HmState *view = plotter->stage == PLOT_DRAGGING ? controller_view(plotter->controller) : NULL;
    if (!view || hex == HM_NO_HEX || hex == plotter_end(plotter)) return;
    if (steps(plotter) > 0 && hex == hex_after(plotter, steps(plotter) - 1)) {
        cut_to(plotter, steps(plotter) - 1);
    } else if (can_step(plotter, hex)) {
        add_step(plotter, hex);
    } else if (steps_to(plotter, hex) >= 0) {
        cut_to(plotter, steps_to(plotter, hex));
    } else if (steps(plotter) > 0 && plotter->next.values.count == 0) {
        swing_last_step(plotter, hex);
    } else {
        while (step_towards(plotter, view->board, hex)) continue;
    }
}

bool plotter_release(Plotter *plotter) {
    if (plotter->stage != PLOT_DRAGGING) return true;
    bool dragged = plotter->changed;
    plotter_finish(plotter);
    return dragged;
}

/* A click that means nothing to the path. Another origin takes over; anywhere else, an untouched path is let go. */
static void click_elsewhere(Plotter *plotter, HmHex hex) {
    Start start;
    if (hex != plotter->origin && only_start(plotter, hex, &start)) {
        if (plotter_finish(plotter)) select_origin(plotter, hex, PLOT_STEPPING);
    } else if (plotter->changed) {
        controller_explain(plotter->controller, &plotter->order, hex, HM_NO_UNIT);
    } else {
        plotter_abandon(plotter);
    }
}

static void go_on_or_finish(Plotter *plotter) {
    plotter->stage = PLOT_STEPPING;
    plotter->tentative = HM_NO_HEX;
    if (steps(plotter) == 0 || plotter->next.values.count == 0) plotter_finish(plotter);
}

static void click_while_stepping(Plotter *plotter, HmHex hex) {
    HmHex tentative = plotter->tentative;
    plotter->tentative = HM_NO_HEX;
    if (hex == plotter->origin && plotter->reopened) {
        plotter->stage = PLOT_EDITING;
    } else if (can_step(plotter, hex) && hex == tentative) {
        add_step(plotter, hex);
        go_on_or_finish(plotter);
    } else if (can_step(plotter, hex)) {
        plotter->tentative = hex;
    } else if (tentative != HM_NO_HEX) {
        return;
    } else if (hex == plotter_end(plotter)) {
        plotter_finish(plotter);
    } else {
        click_elsewhere(plotter, hex);
    }
}

static void click_while_editing(Plotter *plotter, HmHex hex) {
    if (steps_to(plotter, hex) < 0) {
        click_elsewhere(plotter, hex);
        return;
    }
    cut_to(plotter, steps_to(plotter, hex));
    go_on_or_finish(plotter);
}

bool plotter_click(Plotter *plotter, HmHex hex) {
    switch (plotter->stage) {
    case PLOT_IDLE: return select_origin(plotter, hex, PLOT_STEPPING);
    case PLOT_DRAGGING: break;
    case PLOT_STEPPING:
    case PLOT_FULL: click_while_stepping(plotter, hex); break;
    case PLOT_EDITING: click_while_editing(plotter, hex); break;
    }
    return true;
}

bool plotter_choose(Plotter *plotter, HmHex hex) {
    if (plotter->stage == PLOT_STEPPING && can_step(plotter, hex)) plotter->tentative = hex;
    return plotter_click(plotter, hex);
}

bool plotter_back(Plotter *plotter) {
    if (plotter->stage == PLOT_IDLE || plotter->stage == PLOT_DRAGGING || steps(plotter) == 0) return false;
    plotter->stage = PLOT_STEPPING;
    plotter->tentative = HM_NO_HEX;
    cut_to(plotter, steps(plotter) - 1);
    return true;
}

bool plotter_escape(Plotter *plotter) {
    if (plotter->stage == PLOT_IDLE) return false;
    const HmState *view = controller_view(plotter->controller);
    bool can_be_replotted = view && hm_current_phase(view)->mode == HM_MODE_SEALED;
    if (plotter->tentative != HM_NO_HEX)
        plotter->tentative = HM_NO_HEX;
    else if (plotter->stage != PLOT_DRAGGING && can_be_replotted)
        plotter_finish(plotter);
    else
        plotter_abandon(plotter);
    return true;
}

Mark plotter_mark(const Plotter *plotter, HmHex hex) {
    if (plotter->stage == PLOT_IDLE) return MARK_NONE;
    if (hex == plotter->origin) return MARK_SELECTED;
    if (plotter->stage == PLOT_EDITING) return steps_to(plotter, hex) > 0 ? MARK_STEP : MARK_NONE;
    if (can_step(plotter, hex)) return MARK_STEP;
    return hex != plotter_end(plotter) && sorted_has(&plotter->beyond, hex) ? MARK_BEYOND : MARK_NONE;
}

void plotted_origins(const HmState *view, HmInts *origins) {
    origins->count = 0;
    for (HmWaiting waiting = {0}; hm_waiting_next(view, &waiting);) {
        const HmOrderKind *kind = &view->rules->orders[waiting.kind];
        if (kind_is_plotted(kind)) hm_ints_push(origins, value_hex(view, &kind->args[0], waiting.values[0]));
    }
    hm_ints_sort_unique(origins);
}
