/* The selector's state machine. */
#include "window/controls/selector.h"

#include <stdlib.h>
#include <string.h>

static HmProbe *probe_of(Selector *selector) {
    return hm_probe_look(&selector->runner.probe) ? &selector->runner.probe : NULL;
}

static void forget_offers(Selector *selector) { selector->has_offers = selector->rehearsed.is_current = false; }

void selector_abandon(Selector *selector) {
    selector->stage = SELECT_OFF;
    selector->is_spent = false;
    hm_selection_clear(&selector->selection);
    forget_offers(selector);
}

void selector_sit(Selector *selector) {
    const Controller *controller = selector->controller;
    hm_runner_sit(&selector->runner, controller->player, &selector->file.seats[controller->seat]);
    selector_abandon(selector);
    selector->version = -1;
    selector->due = 0;
}

void selector_free(Selector *selector) {
    hm_runner_free(&selector->runner);
    hm_standing_file_free(&selector->file);
    hm_selection_free(&selector->selection);
    hm_ints_free(&selector->options.values);
    free(selector->rehearsed.legs);
}

bool phase_has_batches(const HmState *view) {
    const HmPhase *phase = hm_current_phase(view);
    HmOrderShape shape;
    if (hm_scalar(view, HM_OVER) || phase->mode == HM_MODE_DECISION || phase->order_limit == 1) return false;
    for (int kind = 0; kind < view->rules->order_count; kind++)
        if ((phase->order_kinds & kind_bit(kind)) && hm_order_shape(&view->rules->orders[kind], &shape)) return true;
    return false;
}

bool selector_is_possible(Selector *selector) {
    const HmState *view = controller_view(selector->controller);
    return view && hm_takes_batches(view, selector->controller->seat) && phase_has_batches(view);
}

bool selector_give(Selector *selector, HmBatch batch) {
    HmError error;
    selector->version = -1;
    return controller_check(selector->controller, hm_runner_start(&selector->runner, &batch, &error), &error);
}

bool selector_undo(Selector *selector) {
    HmError error;
    if (!selector->runner.is_running && !hm_runner_can_undo(&selector->runner)) return false;
    controller_check(selector->controller, hm_runner_undo(&selector->runner, &error), &error);
    selector->version = -1;
    return true;
}

static void follow_game(Selector *selector) {
    HmError error;
    const HmState *view = controller_view(selector->controller);
    selector->version = hm_player_version(selector->controller->player);
    selector->due = hm_runner_count_ready(&selector->runner, HM_CALL_DUE);
    if (view) hm_selection_follow(&selector->selection, view);
    forget_offers(selector);
    if (!selector_is_possible(selector)) selector_abandon(selector);
    controller_check(selector->controller, hm_standing_file_save(&selector->file, &error), &error);
}

void selector_update(Selector *selector, bool may_order) {
    const HmPlayer *player = selector->controller->player;
    HmGoId go = selector_standing(selector)->go;
    HmError error;
    if (selector->controller->seat == HM_PUBLIC) return;
    controller_check(selector->controller, hm_runner_update(&selector->runner, &error), &error);
    if (memcmp(&go, &selector_standing(selector)->go, sizeof go) != 0) selector_abandon(selector);
    if (selector->runner.is_running || hm_player_is_sending(player)) return;
    if (selector->version != hm_player_version(player)) follow_game(selector);
    if (!may_order || selector->due == 0 || !selector_standing(selector)->is_sealed) return;
    selector_give(selector, (HmBatch){.kind = HM_BATCH_MOVE_ON, .call = HM_CALL_DUE});
    follow_game(selector);
    selector->due = 0;
}

void selector_begin(Selector *selector) {
    if (selector_is_possible(selector)) selector->stage = SELECT_HEXES;
}

/* NULL if nothing can be selected now. */
static const HmState *change_selection(Selector *selector, bool starts_afresh) {
    selector_begin(selector);
    if (starts_afresh) hm_selection_clear(&selector->selection);
    selector->is_spent = false;
    forget_offers(selector);
    return selector->stage == SELECT_HEXES ? controller_view(selector->controller) : NULL;
}

void selector_toggle(Selector *selector, HmHex hex) {
    const HmState *view = change_selection(selector, selector->is_spent);
    if (view) hm_selection_toggle(&selector->selection, view, hex);
}

void selector_add_area(Selector *selector, const HmInts *hexes) {
    const HmState *view = change_selection(selector, selector->is_spent);
    if (view) hm_selection_add_area(&selector->selection, view, hexes);
}

void selector_add_alike(Selector *selector) {
    const HmState *view = change_selection(selector, false);
    if (view) hm_selection_add_alike(&selector->selection, view, selector->controller->seat);
}

void selector_back(Selector *selector) {
    if (selector->stage > SELECT_HEXES)
        selector->stage = SELECT_HEXES;
    else
        selector_abandon(selector);
}

HmBatch selector_batch(const Selector *selector, HmBatchKind kind, int order_kind) {
    return (HmBatch){
        .kind = kind, .selection = &selector->selection, .pattern = hm_pattern(order_kind), .goal = HM_NO_HEX};
}

static void note_order(void *listener, const HmState *view, const HmOrder *order) {
    Rehearsed *rehearsed = listener;
    const HmOrderKind *kind = &view->rules->orders[order->kind];
    HmOrderShape shape;
    if (rehearsed->first.count == 0) {
        hm_order_copy(&rehearsed->first, order);
        rehearsed->number_at = hm_order_shape(kind, &shape) ? shape.number : -1;
    }
    int at = order->kind == rehearsed->first.kind ? rehearsed->number_at : -1;
    rehearsed->count += order->kind == rehearsed->first.kind;
    rehearsed->numbers_differ |= at >= 0 && order->values[at] != rehearsed->first.values[at];
    if (hm_grow(&rehearsed->legs, &rehearsed->leg_capacity, rehearsed->leg_count + HM_MAX_ORDER_VALUES, sizeof(Leg)))
        rehearsed->leg_count +=
            order_legs(view, kind, order->values, order->count, rehearsed->legs + rehearsed->leg_count);
}

const Rehearsed *selector_rehearse(Selector *selector, HmBatch batch) {
    Rehearsed *rehearsed = &selector->rehearsed;
    if (rehearsed->is_current && rehearsed->batch.kind == batch.kind && rehearsed->batch.goal == batch.goal &&
        rehearsed->batch.call == batch.call &&
        memcmp(&rehearsed->batch.pattern, &batch.pattern, sizeof batch.pattern) == 0)
        return rehearsed;
    rehearsed->batch = batch;
    rehearsed->is_current = true;
    rehearsed->numbers_differ = false;
    rehearsed->count = rehearsed->first.count = rehearsed->leg_count = 0;
    hm_runner_rehearse(&selector->runner, &batch, note_order, rehearsed);
    return rehearsed;
}

/* The position of the first choice that has yet to be picked, or else that of the number; or -1. */
static int open_position(const HmRules *rules, const HmPattern *pattern) {
    HmOrderShape shape;
    hm_order_shape(&rules->orders[pattern->kind], &shape);
    for (int i = 0; i < shape.length; i++)
        if (i != shape.first_place && i != shape.second_place && i != shape.number && pattern->picks[i] == HM_UNPICKED)
            return i;
    return shape.number;
}

static void offer_repeat(Selector *selector, HmProbe *probe, int kind) {
    const HmRules *rules = probe->view->rules;
    HmOrderShape shape;
    if (!hm_order_shape(&rules->orders[kind], &shape) || (probe->moving_kinds & kind_bit(kind))) return;
    HmBatch batch = selector_batch(selector, HM_BATCH_REPEAT, kind);
    const Rehearsed *rehearsed = selector_rehearse(selector, batch);
    if (rehearsed->count == 0 || rehearsed->first.kind != kind || hm_is_move(probe, &rehearsed->first)) return;
    Offers *offers = &selector->offers;
    offers->repeats[offers->repeat_count].kind = kind;
    offers->repeats[offers->repeat_count++].count =
        open_position(rules, &batch.pattern) == shape.number ? rehearsed->count : 0;
}

static void count_movers(Selector *selector, HmProbe *probe) {
    const HmSelection *selection = &selector->selection;
    Offers *offers = &selector->offers;
    HmOrder start;
    for (int i = 0; i < selection->units.count; i++) {
        HmUnit unit = selection->units.items[i];
        offers->movers += hm_move_start(probe, (HmMover){unit, hm_unit_hex(probe->view, unit)}, &start);
        offers->travellers += hm_can_travel(probe, unit);
    }
    for (int i = 0; i < selection->bare.count && !probe->view->rules->has_units; i++)
        offers->movers += hm_move_start(probe, (HmMover){HM_NO_UNIT, selection->bare.items[i]}, &start);
    bool has_moves = probe->view->rules->has_units || probe->moving_kinds;
    for (int i = 0; i < selection->hexes.count && has_moves; i++)
        offers->rally_points += hm_can_rally(probe, selection->hexes.items[i]);
}

static int count_standing(const HmStandingOrders *standing, const HmSelection *selection) {
    int count = 0;
    for (int i = 0; i < standing->count; i++) count += hm_standing_is_in(standing, &standing->items[i], selection);
    return count;
}

const Offers *selector_offers(Selector *selector) {
    if (selector->has_offers) return &selector->offers;
    HmProbe *probe = selector->runner.is_running ? NULL : probe_of(selector);
    selector->offers = (Offers){0};
    selector->has_offers = probe != NULL;
    if (!probe || selector->selection.hexes.count == 0) return &selector->offers;
    controller_sync(selector->controller);
    count_movers(selector, probe);
    for (int kind = 0; kind < probe->view->rules->order_count; kind++)
        if (selector->controller->kinds & kind_bit(kind)) offer_repeat(selector, probe, kind);
    selector->offers.standing = count_standing(selector_standing(selector), &selector->selection);
    return &selector->offers;
}

/* What has moved in turn may still have something to do, so it stays selected. */
static void give(Selector *selector) {
    selector_give(selector, selector->batch);
    selector->stage = SELECT_HEXES;
    selector->is_spent = true;
    if (selector->batch.kind == HM_BATCH_SEND && selector_standing(selector)->is_sealed)
        hm_selection_clear(&selector->selection);
    forget_offers(selector);
}

/* The highest margin, up to `limit`, at which the batch still comes to `count` orders. */
static int32_t most_for_all(Selector *selector, int count, int32_t limit) {
    HmBatch batch = selector->batch;
    int32_t low = 0, high = limit;
    while (low < high) {
        int32_t margin = high - (high - low) / 2;
        batch.pattern.picks[selector->asked] = margin;
        if (selector_rehearse(selector, batch)->count >= count)
            low = margin;
        else
            high = margin - 1;
    }
    return low;
}

static void ask_number(Selector *selector, const Rehearsed *least) {
    const HmInts *runs = &selector->options.values;
    int64_t span = (int64_t)runs->items[runs->count - 1] - runs->items[0];
    selector->is_margin = least->numbers_differ;
    selector->least = selector->is_margin ? 0 : runs->items[0];
    selector->most = selector->least + most_for_all(selector, least->count, span > INT32_MAX ? INT32_MAX : span);
    selector_set_number(selector, selector->least);
}

static void ask_details(Selector *selector) {
    const HmRules *rules = hm_player_rules(selector->controller->player);
    const Rehearsed *rehearsed = selector_rehearse(selector, selector->batch);
    selector->asked = rehearsed->count > 0 ? open_position(rules, &selector->batch.pattern) : -1;
    if (selector->asked < 0 && (rehearsed->count == 0 || !rules->orders[selector->batch.pattern.kind].confirms)) {
        give(selector);
        return;
    }
    selector->stage = SELECT_DETAILS;
    if (selector->asked < 0) return;
    hm_order_copy(&selector->sample, &rehearsed->first);
    selector->sample.count = selector->asked;
    controller_next(selector->controller, &selector->sample, &selector->options);
    if (selector->options.values.count == 0) selector->stage = SELECT_HEXES;
    if (selector_wants_number(selector)) ask_number(selector, rehearsed);
}

void selector_choose(Selector *selector, HmBatch batch) {
    selector->batch = batch;
    if (batch.kind == HM_BATCH_REPEAT)
        ask_details(selector);
    else if (batch.kind == HM_BATCH_STOP)
        give(selector);
    else
        selector->stage = SELECT_GOAL;
}

void selector_aim(Selector *selector, HmHex goal) {
    if (selector->stage != SELECT_GOAL || goal == HM_NO_HEX) return;
    selector->batch.goal = goal;
    give(selector);
}

void selector_pick(Selector *selector, int32_t value) {
    if (selector->stage != SELECT_DETAILS || selector->asked < 0) return;
    selector->batch.pattern.picks[selector->asked] = value;
    ask_details(selector);
}

bool selector_wants_number(const Selector *selector) {
    return selector->stage == SELECT_DETAILS && selector->asked >= 0 && selector->options.arg->type == HM_ARG_NUMBER;
}

void selector_set_number(Selector *selector, int64_t number) {
    if (!selector_wants_number(selector)) return;
    selector->typed = 0;
    selector->number = number < selector->least ? selector->least : number > selector->most ? selector->most : number;
    selector->batch.pattern.picks[selector->asked] = selector->number - selector->least;
}

void selector_type_digit(Selector *selector, int digit) {
    int64_t typed = selector->typed * 10 + digit;
    if (typed > selector->most) typed = digit;
    selector_set_number(selector, typed);
    selector->typed = typed;
}

bool selector_can_confirm(const Selector *selector) {
    return selector->stage == SELECT_DETAILS && (selector->asked < 0 || selector_wants_number(selector));
}

void selector_confirm(Selector *selector) {
    if (selector_can_confirm(selector)) give(selector);
}

bool selector_stop_at(Selector *selector, HmHex hex) {
    HmSelection one = {.hexes = {.items = &hex, .count = 1}};
    if (count_standing(selector_standing(selector), &one) == 0) return false;
    selector_give(selector, (HmBatch){.kind = HM_BATCH_STOP, .selection = &one});
    return true;
}

bool selector_can_send(Selector *selector, const HmOrder *order) {
    HmProbe *probe = selector_is_possible(selector) ? probe_of(selector) : NULL;
    return probe && hm_is_move(probe, order);
}

void selector_send_one(Selector *selector, const HmOrder *order, HmHex goal) {
    const HmState *view = controller_view(selector->controller);
    if (!view) return;
    const HmArg *arg = &view->rules->orders[order->kind].args[0];
    HmSelection one = {0};
    if (arg->type == HM_ARG_UNIT)
        hm_ints_push(&one.units, order->values[0]);
    else
        hm_selection_toggle(&one, view, order->values[0]);
    selector_give(selector, (HmBatch){.kind = HM_BATCH_SEND, .selection = &one, .goal = goal});
    hm_selection_free(&one);
}
