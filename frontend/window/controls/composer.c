/* The composer's state machine. */
#include "window/controls/composer.h"

#include "draw/directions.h"
#include "draw/value_hex.h"

void composer_free(Composer *composer) {
    hm_ints_free(&composer->next.values);
    hm_ints_free(&composer->options);
    hm_ints_free(&composer->barred);
    hm_ints_free(&composer->targets);
}

void composer_abandon(Composer *composer) {
    composer->stage = COMPOSE_IDLE;
    composer->options.count = composer->barred.count = composer->targets.count = composer->branch_count = 0;
    composer->bundles.count = 0;
}

uint64_t composer_clickable_kinds(const HmRules *rules) {
    uint64_t kinds = 0;
    for (int kind = 0; kind < rules->order_count; kind++)
        if (rules->orders[kind].cancels < 0) kinds |= kind_bit(kind);
    return kinds;
}

static void branch_order(const Composer *composer, const Branch *branch, HmOrder *order) {
    hm_order_start(order, branch->kind, composer->controller->seat);
    for (int i = 0; i < branch->count; i++) order->values[order->count++] = branch->values[i];
}

static void append(HmOrder *order, int32_t value) {
    if (order->count < HM_MAX_ORDER_VALUES) order->values[order->count++] = value;
}

/* Sorts what can come next into hexes to click and options to pick. */
static void offer(Composer *composer, const HmState *view, const HmLegal *next) {
    for (int i = 0; i < next->values.count && next->arg->type != HM_ARG_NUMBER && !arg_is_bundled(next->arg); i++) {
        HmHex hex = next_value_hex(view, &composer->order, next->values.items[i]);
        if (hex != HM_NO_HEX)
            hm_ints_push(&composer->targets, hex);
        else if (composer->stage == COMPOSE_ORDER)
            hm_ints_push(&composer->options, next->values.items[i]);
    }
}

static void find_barred(Composer *composer) {
    const HmArg *arg = composer->next.arg;
    HmInts *barred = &composer->barred;
    if (!arg || arg_is_on_board(arg) || arg->type == HM_ARG_NUMBER || arg->directions || arg->repeated ||
        arg_is_bundled(arg))
        return;
    HmError error;
    controller_check(composer->controller,
                     hm_player_candidates(composer->controller->player, &composer->order, barred, &error), &error);
    int kept = 0;
    for (int i = 0; i < barred->count; i++)
        if (!sorted_has(&composer->next.values, barred->items[i])) barred->items[kept++] = barred->items[i];
    barred->count = kept;
}

static void look_ahead(Composer *composer) {
    const HmState *view = controller_view(composer->controller);
    composer->options.count = composer->barred.count = composer->targets.count = 0;
    if (!view) {
        composer_abandon(composer);
        return;
    }
    for (int i = 0; i < (composer->stage == COMPOSE_ORDER ? 1 : composer->branch_count); i++) {
        if (composer->stage == COMPOSE_BRANCHES) {
            if (composer->branches[i].count > 1) continue;
            branch_order(composer, &composer->branches[i], &composer->order);
        }
        controller_next(composer->controller, &composer->order, &composer->next);
        offer(composer, view, &composer->next);
    }
    hm_ints_sort_unique(&composer->targets);
    if (composer->stage == COMPOSE_ORDER) find_barred(composer);
}

static void give(Composer *composer) {
    controller_submit(composer->controller, &composer->order);
    composer_abandon(composer);
}

/* Whether just one number can come next, and leaving it out would not be a different order. */
static bool number_is_forced(const Composer *composer) {
    const HmLegal *next = &composer->next;
    return composer_wants_number(composer) && next->values.items[0] == next->values.items[next->values.count - 1] &&
           !next->arg->repeated && (!next->complete || next->arg->has_default);
}

static bool card_is_forced(const Composer *composer) {
    return composer->next.values.count > 0 && arg_is_one_card(composer->next.arg) && !composer->next.complete;
}

/* Goes on from `order`. If `deliberate`, the player has asked for just this, so a finished order is given at once. */
static void settle(Composer *composer, bool deliberate) {
    composer->stage = COMPOSE_ORDER;
    look_ahead(composer);
    while (deliberate && (number_is_forced(composer) || card_is_forced(composer))) {
        append(&composer->order, composer->next.values.items[0]);
        look_ahead(composer);
    }
    bundles_begin(&composer->bundles, composer->controller, &composer->order);
    if (composer_wants_number(composer)) {
        composer->typed = 0;
        composer->number = composer->next.values.items[0];
        if (composer->next.arg->has_default) composer_set_number(composer, composer->next.arg->default_value);
    }
    const HmState *view = controller_view(composer->controller);
    if (!view) return;
    const HmOrderKind *kind = &view->rules->orders[composer->order.kind];
    if (composer->next.values.count > 0 && !(kind->is_eager && composer->next.complete)) return;
    if (!composer->next.complete) {
        HmError error;
        controller_check(composer->controller,
                         hm_player_explain(composer->controller->player, &composer->order, &error), &error);
        composer_abandon(composer);
    } else if (deliberate && !kind->confirms && (!kind->resigns || kind->is_eager)) {
        give(composer);
    }
}

static void start_kind(Composer *composer, int kind, bool deliberate) {
    controller_sync(composer->controller);
    composer->anchor = HM_NO_HEX;
    hm_order_start(&composer->order, kind, composer->controller->seat);
    settle(composer, deliberate);
}

void composer_choose_kind(Composer *composer, int kind) { start_kind(composer, kind, true); }

void composer_take_text(Composer *composer, const char *text) {
    controller_sync(composer->controller);
    HmOrder order;
    HmError why_not;
    if (!controller_check(composer->controller, controller_read(composer->controller, text, &order, &why_not),
                          &why_not))
        return;
    composer->anchor = HM_NO_HEX;
    hm_order_copy(&composer->order, &order);
    settle(composer, true);
}

static bool names_unit(const HmRules *rules, int kind, int position) {
    return hm_order_arg(&rules->orders[kind], position)->type == HM_ARG_UNIT;
}

/* If some branches end in the unit that is pointed at, drops those that end in another. Returns how many are left. */
static int narrow_to_pointed(const Composer *composer, const HmRules *rules, Branch *branches, int count) {
    int kept = 0, last = count > 0 ? branches[0].count - 1 : 0;
    bool is_offered = false;
    for (int i = 0; i < count; i++)
        is_offered |= names_unit(rules, branches[i].kind, last) && branches[i].values[last] == composer->pointed;
    for (int i = 0; i < count; i++)
        if (!is_offered || !names_unit(rules, branches[i].kind, last) || branches[i].values[last] == composer->pointed)
            branches[kept++] = branches[i];
    return kept;
}

static uint64_t kinds_of(const Branch *branches, int count) {
    uint64_t kinds = 0;
    for (int i = 0; i < count; i++) kinds |= kind_bit(branches[i].kind);
    return kinds;
}

/* Drops the branches of other kinds. Returns how many are left. */
static int narrow_to_kinds(Branch *branches, int count, uint64_t kinds) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kinds & kind_bit(branches[i].kind)) branches[kept++] = branches[i];
    return kept;
}

static void follow_branch(Composer *composer, Branch branch, bool deliberate) {
    branch_order(composer, &branch, &composer->order);
    settle(composer, deliberate);
    if (!branch.count)
        bundles_change(&composer->bundles, composer->controller, &composer->order, 0, branch.values[0], 1);
}

static void open_branches(Composer *composer, const Branch *branches, int count, bool deliberate) {
    if (count == 1) {
        follow_branch(composer, branches[0], deliberate);
        return;
    }
    for (int i = 0; i < count; i++) composer->branches[i] = branches[i];
    composer->branch_count = count;
    composer->bundles.count = 0;
    composer->stage = COMPOSE_BRANCHES;
    look_ahead(composer);
}

void composer_start(Composer *composer, const Branch *branches, int count) {
    composer->anchor = HM_NO_HEX;
    open_branches(composer, branches, count, false);
}

static bool start_at(Composer *composer, const HmState *view, HmHex hex) {
    uint64_t kinds = composer_clickable_kinds(view->rules) & hm_current_phase(view)->order_kinds;
    Start starts[MOST_STARTS];
    Branch branches[MOST_STARTS];
    int count = controller_starts_at(composer->controller, kinds, hex, starts);
    if (count == 0) return false;
    for (int i = 0; i < count; i++) branches[i] = (Branch){starts[i].kind, 1, {starts[i].value}};
    count = narrow_to_pointed(composer, view->rules, branches, count);

    /* One click is a whole order only where it could have meant nothing else, or the rules say that it means that. */
    uint64_t on_board = 0, meant = kinds_meant(view->rules, kinds_of(branches, count));
    for (int kind = 0; kind < view->rules->order_count; kind++)
        if (arg_is_on_board(hm_order_arg(&view->rules->orders[kind], 0))) on_board |= kinds & kind_bit(kind);
    bool is_clear = !(meant & (meant - 1)) && kinds_meant(view->rules, on_board) == meant;
    if (!(meant & (meant - 1)) && view->rules->orders[__builtin_ctzll(meant)].arg_count == 1)
        count = narrow_to_kinds(branches, count, meant);
    composer->anchor = hex;
    open_branches(composer, branches, count, is_clear);
    return true;
}

static bool was_considered(Composer *composer, const HmState *view, const HmOrder *start, HmHex hex) {
    HmInts values = {0};
    HmError error;
    bool found = false;
    hm_player_candidates(composer->controller->player, start, &values, &error);
    for (int i = 0; i < values.count && !found; i++) found = next_value_hex(view, start, values.items[i]) == hex;
    hm_ints_free(&values);
    return found;
}

/* Gives the reason of the order that was likeliest meant: one that considered the hex, or else the first. */
static void explain_start(Composer *composer, const HmState *view, HmHex hex) {
    uint64_t kinds = composer_clickable_kinds(view->rules) & hm_current_phase(view)->order_kinds;
    if (!(hm_can_act(view) & hm_seat_bit(composer->controller->seat))) return;
    for (int round = 0; round < 2; round++) {
        for (int kind = 0; kind < view->rules->order_count; kind++) {
            HmOrder order;
            hm_order_start(&order, kind, composer->controller->seat);
            if (!(kinds & kind_bit(kind)) || (round == 0 && !was_considered(composer, view, &order, hex))) continue;
            if (controller_explain(composer->controller, &order, hex, composer->pointed)) return;
        }
    }
}

/* The open branches that a click on the hex carries on, each with its new value. */
static int branches_through(Composer *composer, const HmState *view, HmHex hex, Branch through[MOST_STARTS]) {
    int count = 0;
    HmLegal next = {0};
    for (int b = 0; b < composer->branch_count; b++) {
        const Branch *branch = &composer->branches[b];
        HmOrder order;
        branch_order(composer, branch, &order);
        controller_next(composer->controller, &order, &next);
        for (int i = 0; branch->count > 0 && i < next.values.count && count < MOST_STARTS; i++) {
            if (next_value_hex(view, &order, next.values.items[i]) != hex) continue;
            through[count++] = (Branch){branch->kind, 2, {branch->values[0], next.values.items[i]}};
            if (next.arg->directions) break;
        }
    }
    hm_ints_free(&next.values);
    count = narrow_to_pointed(composer, view->rules, through, count);
    return narrow_to_kinds(through, count, kinds_meant(view->rules, kinds_of(through, count)));
}

static void values_at(const Composer *composer, const HmState *view, HmHex hex, HmInts *values) {
    values->count = 0;
    for (int i = 0; i < composer->next.values.count; i++)
        if (next_value_hex(view, &composer->order, composer->next.values.items[i]) == hex)
            hm_ints_push(values, composer->next.values.items[i]);
    if (values->count > 1 && composer->next.arg->directions) values->count = 1;
    if (values->count > 1 && composer->next.arg->type == HM_ARG_UNIT && sorted_has(values, composer->pointed)) {
        values->items[0] = composer->pointed;
        values->count = 1;
    }
}

static void click_target(Composer *composer, const HmState *view, HmHex hex) {
    composer->anchor = hex;
    if (composer->stage == COMPOSE_BRANCHES) {
        Branch through[MOST_STARTS];
        open_branches(composer, through, branches_through(composer, view, hex, through), true);
        return;
    }
    values_at(composer, view, hex, &composer->options);
    if (composer->options.count == 1) composer_pick(composer, 0);
}

bool composer_picks_units(const Composer *composer) {
    const HmState *view = composer->stage == COMPOSE_ORDER ? controller_view(composer->controller) : NULL;
    const HmArg *arg = view ? hm_order_arg(&view->rules->orders[composer->order.kind], composer->order.count) : NULL;
    return arg && arg->repeated && arg->type == HM_ARG_UNIT;
}

void composer_add_all(Composer *composer) {
    while (composer_picks_units(composer) && composer->next.values.count > 0 &&
           composer->order.count < HM_MAX_ORDER_VALUES) {
        append(&composer->order, composer->next.values.items[0]);
        settle(composer, false);
    }
}

/* Takes the clicked unit out of the list that is being picked, if it is in it. */
static bool unpick(Composer *composer, const HmState *view, HmHex hex) {
    HmOrder *order = &composer->order;
    if (!composer_picks_units(composer)) return false;
    bool could_add = sorted_has(&composer->targets, hex);
    for (int i = order->count - 1; i >= view->rules->orders[order->kind].arg_count - 1; i--) {
        if (hm_unit_whereabouts(view, order->values[i]) != hex) continue;
        if (order->values[i] != composer->pointed && (could_add || composer->pointed != HM_NO_UNIT)) continue;
        for (order->count--; i < order->count; i++) order->values[i] = order->values[i + 1];
        composer->anchor = HM_NO_HEX;
        settle(composer, false);
        return true;
    }
    return false;
}

void composer_units(const Composer *composer, HmInts *units) {
    const HmState *view = controller_view(composer->controller);
    units->count = 0;
    for (int i = 0; view && composer->stage == COMPOSE_ORDER && i < composer->order.count; i++)
        if (names_unit(view->rules, composer->order.kind, i)) hm_ints_push(units, composer->order.values[i]);
    for (int i = 0; view && composer->stage == COMPOSE_BRANCHES && i < composer->branch_count; i++)
        if (names_unit(view->rules, composer->branches[i].kind, 0))
            hm_ints_push(units, composer->branches[i].values[0]);
    hm_ints_sort_unique(units);
}

/* Another unit of the stack that the order began at. */
static bool points_at_another(const Composer *composer) {
    HmInts units = {0};
    composer_units(composer, &units);
    bool is_other =
        composer->pointed != HM_NO_UNIT && units.count > 0 && (units.count > 1 || units.items[0] != composer->pointed);
    hm_ints_free(&units);
    return is_other;
}

/* Only an order that began with a click, and has gone no further, gives way to another. */
static bool is_fickle(const Composer *composer) {
    return composer->stage == COMPOSE_BRANCHES || (composer->anchor != HM_NO_HEX && composer->order.count == 1);
}

static bool click_elsewhere(Composer *composer, const HmState *view, HmHex hex) {
    bool fickle = is_fickle(composer);
    if (fickle && start_at(composer, view, hex)) return true;
    if (composer->stage == COMPOSE_BRANCHES) branch_order(composer, &composer->branches[0], &composer->order);
    if (!controller_explain(composer->controller, &composer->order, hex, composer->pointed) && fickle)
        composer_abandon(composer);
    return false;
}

bool composer_click(Composer *composer, HmHex hex) {
    controller_sync(composer->controller);
    const HmState *view = controller_view(composer->controller);
    if (!view) return false;
    if (composer->stage == COMPOSE_IDLE) {
        if (start_at(composer, view, hex)) return true;
        explain_start(composer, view, hex);
        return false;
    }
    if (unpick(composer, view, hex)) return true;
    bool is_target = sorted_has(&composer->targets, hex);
    bool again = hex != HM_NO_HEX && hex == composer->anchor && !(is_fickle(composer) && points_at_another(composer));
    if (again && composer_can_confirm(composer) && !(is_target && composer->next.arg->type == HM_ARG_UNIT)) {
        if (!view->rules->orders[composer->order.kind].confirms) composer_confirm(composer);
    } else if (is_target) {
        click_target(composer, view, hex);
    } else if (again || hex == HM_NO_HEX) {
        composer_abandon(composer);
    } else {
        return click_elsewhere(composer, view, hex);
    }
    return true;
}

bool composer_click_order(Composer *composer, HmHex hex, HmOrder *order) {
    const HmState *view = controller_view(composer->controller);
    if (!view || !sorted_has(&composer->targets, hex)) return false;
    if (composer->stage == COMPOSE_BRANCHES) {
        Branch through[MOST_STARTS];
        if (branches_through(composer, view, hex, through) != 1) return false;
        branch_order(composer, &through[0], order);
        return true;
    }
    HmInts values = {0};
    values_at(composer, view, hex, &values);
    bool single = values.count == 1;
    hm_order_copy(order, &composer->order);
    if (single) append(order, values.items[0]);
    hm_ints_free(&values);
    return single;
}

int composer_option_count(const Composer *composer) {
    return composer->stage == COMPOSE_BRANCHES ? composer->branch_count : composer->options.count;
}

void composer_option_order(const Composer *composer, int option, HmOrder *order) {
    if (composer->stage == COMPOSE_BRANCHES) {
        branch_order(composer, &composer->branches[option], order);
        return;
    }
    hm_order_copy(order, &composer->order);
    append(order, composer->options.items[option]);
}

void composer_pick(Composer *composer, int option) {
    if (option < 0 || option >= composer_option_count(composer)) return;
    if (composer->stage == COMPOSE_BRANCHES) {
        follow_branch(composer, composer->branches[option], true);
        return;
    }
    HmOrder picked;
    composer_option_order(composer, option, &picked);
    hm_order_copy(&composer->order, &picked);
    settle(composer, true);
}

void composer_set_number(Composer *composer, int64_t number) {
    if (!composer_wants_number(composer)) return;
    composer->typed = 0;
    const int32_t *bounds = composer->next.values.items;
    int last = composer->next.values.count - 2, run = 0;
    while (run < last && number > bounds[run + 1]) run += 2;
    if (number < bounds[run] && run > 0 && number < composer->number) run -= 2;
    composer->number = number < bounds[run]       ? bounds[run]
                       : number > bounds[run + 1] ? bounds[run + 1]
                                                  : (int32_t)number;
}

void composer_type_digit(Composer *composer, int digit) {
    if (!composer_wants_number(composer)) return;
    int64_t typed = composer->typed * 10 + digit;
    if (typed > composer->next.values.items[composer->next.values.count - 1]) typed = digit;
    composer_set_number(composer, typed);
    composer->typed = typed;
}

void composer_current_order(const Composer *composer, HmOrder *order) {
    hm_order_copy(order, &composer->order);
    const HmState *view = composer->bundles.count ? controller_view(composer->controller) : NULL;
    if (view) bundles_append(&composer->bundles, view->rules, order);
    bool list_is_done = composer->next.complete && composer->next.arg && composer->next.arg->repeated;
    if (composer_wants_number(composer) && !list_is_done) append(order, composer->number);
}

bool composer_can_confirm(const Composer *composer) {
    if (composer->bundles.count) return composer->bundles.are_legal;
    return composer->stage == COMPOSE_ORDER && (composer->next.complete || composer_wants_number(composer));
}

void composer_confirm(Composer *composer) {
    if (!composer_can_confirm(composer)) return;
    HmOrder confirmed;
    composer_current_order(composer, &confirmed);
    if (confirmed.count > composer->order.count) {
        int offered = composer->order.count + composer->bundles.count;
        hm_order_copy(&composer->order, &confirmed);
        settle(composer, true);
        bool has_more = composer->next.values.count > 0 && confirmed.count >= offered;
        if (composer->stage != COMPOSE_ORDER || has_more) return;
    }
    give(composer);
}

void composer_take_number(Composer *composer) {
    if (!composer_wants_number(composer)) return;
    append(&composer->order, composer->number);
    settle(composer, true);
}

void composer_back(Composer *composer) {
    if (composer->stage != COMPOSE_ORDER || composer->order.count == 0) {
        composer_abandon(composer);
        return;
    }
    composer->order.count--;
    composer->anchor = HM_NO_HEX;
    settle(composer, false);
}

static bool is_still_legal(Composer *composer) {
    int kind = composer->stage == COMPOSE_ORDER ? composer->order.kind : composer->branches[0].kind;
    if (!(composer->controller->kinds & kind_bit(kind))) return false;
    look_ahead(composer);
    composer_set_number(composer, composer->number);
    bundles_judge(&composer->bundles, composer->controller, &composer->order);
    if (composer->stage == COMPOSE_ORDER) return composer->next.complete || composer->next.values.count > 0;
    HmError why_not;
    for (int i = 0; i < composer->branch_count; i++) {
        branch_order(composer, &composer->branches[i], &composer->order);
        if (!hm_player_explain(composer->controller->player, &composer->order, &why_not)) return false;
    }
    return true;
}

/* A question that takes one kind of order has it put in hand, with its first value if only one would do. */
static void begin_decision(Composer *composer) {
    const HmState *view = controller_view(composer->controller);
    uint64_t kinds = composer->controller->kinds;
    if (!view || hm_current_phase(view)->mode != HM_MODE_DECISION || !kinds || (kinds & (kinds - 1))) return;
    start_kind(composer, __builtin_ctzll(kinds), false);
    if (composer->stage != COMPOSE_ORDER || composer->next.values.count != 1 || composer->next.complete) return;
    append(&composer->order, composer->next.values.items[0]);
    settle(composer, false);
}

void composer_refresh(Composer *composer) {
    if (composer->stage != COMPOSE_IDLE && !is_still_legal(composer)) composer_abandon(composer);
    if (composer->stage == COMPOSE_IDLE) begin_decision(composer);
}
