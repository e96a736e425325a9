/* Whether an order is legal, and if not, why. */
#include "play/judge.h"

#include "private/place_state.h"
#include "private/rules.h"
#include "state/waiting.h"

/* HM_NO, with the reason worded only if somebody will read it. */
#define BECAUSE(judge, ...) ((judge)->explains ? (hm_refuse((judge)->error, __VA_ARGS__), HM_NO) : HM_NO)

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static HmVerdict verdict_of_failure(const HmJudge *judge) {
    return judge->error->kind == HM_ERROR_INPUT ? HM_NO : HM_BROKEN;
}

bool hm_check_seat(const HmState *state, int seat, HmError *error) {
    return (seat >= 1 && seat <= state->seats) ||
           hm_refuse(error, "there is no player %d: this game has 1 to %d", seat, state->seats);
}

bool hm_check_can_act(const HmState *state, int seat, HmError *error) {
    if (!hm_check_seat(state, seat, error)) return false;
    if (hm_can_act(state) & hm_seat_bit(seat)) return true;
    if (hm_scalar(state, HM_OVER)) return hm_refuse(error, "the game is over");
    if (hm_is_out(state, seat)) return hm_refuse(error, "player %d is out of the game", seat);
    if ((HmSeats)hm_scalar(state, HM_ENDED) & hm_seat_bit(seat))
        return hm_refuse(error, "player %d has already ended this phase", seat);
    hm_refuse(error, "it is not player %d's go", seat);
    HmSeats waiting = hm_to_act(state);
    return waiting && hm_error_append(error, ": the game is waiting for player %d", __builtin_ctz(waiting));
}

void hm_judge_warn_of_search(const HmJudge *judge) {
    if (judge->has_list || judge->game->is_guess) return;
    HmError advice;
    hm_list_advice(judge->given_up, "gave up, so the order counts as impossible", &advice);
    hm_rules_warn(judge->draft->rules, &advice);
}

static HmCall call_of(const HmJudge *judge, HmHook hook, const HmOrder *order) {
    return (HmCall){.hook = hook, .state = judge->view, .seat = judge->seat, .order = order};
}

/* When time runs out in a search of many calls, the last is to blame only if it fails again on a fresh clock. Says
 * whether to make it again. */
static bool restarts_clock(const HmJudge *judge) {
    if (!judge->list_kind || !hm_error_is_time_out(judge->error)) return false;
    hm_rules_begin_step(judge->view->rules);
    return true;
}

static HmVerdict blame_search(HmJudge *judge) {
    hm_list_advice(judge->list_kind, "needs more than the scripts' time limit", judge->error);
    judge->error->kind = HM_ERROR_SCRIPT;
    return HM_BROKEN;
}

HmVerdict hm_judge_failed_check(HmJudge *judge, const HmCall *call) {
    const HmRules *rules = judge->view->rules;
    if (!restarts_clock(judge)) return verdict_of_failure(judge);
    bool returns = rules->script->check(rules->script_self, call, judge->error) || verdict_of_failure(judge) == HM_NO;
    return returns ? blame_search(judge) : HM_BROKEN;
}

static HmVerdict judge_limits(HmJudge *judge, int index) {
    const HmOrderKind *kind = &judge->view->rules->orders[index];
    int limit = judge->phase->order_limit;
    if (kind->limit && hm_waiting_count(judge->view, judge->seat, index) >= kind->limit)
        return BECAUSE(judge, "only %d '%s' order%s a turn: take one back first", kind->limit, kind->name,
                       plural(kind->limit));
    if (limit && hm_waiting_count(judge->view, judge->seat, -1) >= limit)
        return BECAUSE(judge, "only %d order%s a turn: take one back first", limit, plural(limit));
    return HM_YES;
}

static void focus_on_whole_draft(HmJudge *judge) {
    judge->view = judge->draft;
    judge->draft->replacing = 0;
}

/* Whether the seat can use the kind at all. */
static HmVerdict judge_kind(HmJudge *judge, int kind) {
    const HmRules *rules = judge->draft->rules;
    focus_on_whole_draft(judge);
    if (!(judge->phase->order_kinds >> kind & 1)) {
        if (!judge->explains) return HM_NO;
        hm_refuse(judge->error, "'%s' is not an order of the phase '%s'", rules->orders[kind].name, judge->phase->name);
        hm_order_suggest_kinds(judge->draft, judge->error);
        return HM_NO;
    }
    bool adds_an_order = judge->phase->mode == HM_MODE_SEALED && hm_order_key_length(rules, kind) < 0;
    HmVerdict verdict = adds_an_order ? judge_limits(judge, kind) : HM_YES;
    return verdict == HM_YES ? hm_judge_check(judge, rules->orders[kind].available, NULL) : verdict;
}

HmVerdict hm_judge_focus_fully(HmJudge *judge, const HmOrder *order) {
    const HmRules *rules = judge->draft->rules;
    int key = hm_order_key_length(rules, order->kind);
    focus_on_whole_draft(judge);
    if (key < 0 || order->count < key) return HM_YES;

    int displaced = hm_waiting_displaced(judge->draft, order);
    int cancels = rules->orders[order->kind].cancels;
    if (!displaced && cancels < 0) return judge_limits(judge, order->kind);
    if (!displaced) return BECAUSE(judge, "you have no such '%s' order waiting", rules->orders[cancels].name);
    if (!judge->phase->has_plans) {
        judge->draft->replacing = displaced;
        return HM_YES;
    }
    HmState *without =
        hm_draft_without(judge->game, judge->seat, hm_waiting_displaced(judge->game->state, order), judge->error);
    if (!without) return verdict_of_failure(judge);
    judge->view = without;
    return HM_YES;
}

static const HmArg *source_of(const HmJudge *judge, const HmOrder *order, const HmArg *arg) {
    return &judge->view->rules->orders[order->kind].args[arg->from];
}

static int32_t whole_number(double number) {
    if (number >= INT32_MAX) return INT32_MAX;
    return number > INT32_MIN ? (int32_t)number : INT32_MIN;
}

static bool work_out_bound(HmJudge *judge, const HmOrder *order, const HmArg *arg, const HmBound *bound,
                           int32_t *value) {
    const HmState *view = judge->view;
    if (bound->field != HM_NO_FIELD) {
        int32_t source = order->values[arg->from];
        bool of_unit = source_of(judge, order, arg)->type == HM_ARG_UNIT;
        *value = hm_get(view, bound->field, of_unit ? hm_unit_slot(view, source) : hm_place_index(source));
    } else {
        double answer;
        HmCall call = call_of(judge, bound->hook, order);
        const HmRules *rules = view->rules;
        if (!rules->script->number(rules->script_self, &call, &answer, judge->error)) {
            if (restarts_clock(judge) && rules->script->number(rules->script_self, &call, &answer, judge->error))
                blame_search(judge);
            return false;
        }
        *value = whole_number(answer);
    }
    return true;
}

static inline bool read_bound(HmJudge *judge, const HmOrder *order, const HmArg *arg, const HmBound *bound,
                              int32_t *value) {
    *value = bound->constant;
    return (bound->field == HM_NO_FIELD && !bound->hook) || work_out_bound(judge, order, arg, bound, value);
}

static HmVerdict refuse_off_hexes(HmJudge *judge, const HmArg *arg, HmUnit unit) {
    return BECAUSE(judge, "%s is not on %s", hm_phrase_for(judge->view, arg, unit).text,
                   hm_unit_whereabouts(judge->view, unit) == HM_NO_PLACE ? "the board" : "a hex");
}

static HmVerdict find_origin(HmJudge *judge, const HmOrder *order, HmSlot *slot) {
    const HmArg *source = source_of(judge, order, slot->arg);
    int32_t value = order->values[slot->arg->from];
    if (source->type == HM_ARG_UNIT && hm_unit_slot(judge->view, value) < 0) return BECAUSE(judge, "that unit is gone");
    slot->origin = source->type == HM_ARG_UNIT ? hm_unit_hex(judge->view, value) : value;
    if (slot->origin != HM_NO_HEX || slot->arg->type == HM_ARG_NUMBER) return HM_YES;
    return refuse_off_hexes(judge, source, value);
}

HmVerdict hm_judge_slot_fully(HmJudge *judge, const HmOrder *order, HmSlot *slot) {
    const HmOrderKind *kind = &judge->view->rules->orders[order->kind];
    const HmArg *arg = slot->arg;
    if (!arg) return BECAUSE(judge, "'%s' has too many words", kind->name);
    HmVerdict verdict = arg->from >= 0 ? find_origin(judge, order, slot) : HM_YES;
    if (verdict != HM_YES) return verdict;
    if (!read_bound(judge, order, arg, &arg->min, &slot->min) || !read_bound(judge, order, arg, &arg->max, &slot->max))
        return HM_BROKEN;
    if (arg->type != HM_ARG_PATH) return HM_YES;

    int steps = order->count - (kind->arg_count - 1);
    if (steps >= slot->max)
        return BECAUSE(judge, "a path from %s can have at most %d step%s",
                       hm_hex_name(judge->view->board, slot->origin).text, slot->max, plural(slot->max));
    if (steps > 0) slot->origin = order->values[order->count - 1];
    return HM_YES;
}

static void push_hexes(const HmJudge *judge, const HmSlot *slot, HmInts *stack) {
    const HmState *view = judge->view;
    if (slot->arg->type == HM_ARG_PATH) {
        const HmHex *around = view->board->neighbours[slot->origin];
        for (int direction = 0; direction < HM_DIRECTIONS; direction++)
            if (around[direction] != HM_NO_HEX) hm_ints_push(stack, around[direction]);
    } else if (slot->origin != HM_NO_HEX) {
        hm_hexes_around(view->board, slot->origin, slot->min, slot->max, stack);
    } else {
        hm_push_passing_hexes(view, slot->arg, judge->seat, stack);
    }
}

static void push_everything(const HmJudge *judge, const HmSlot *slot, HmInts *stack) {
    const HmState *view = judge->view;
    switch (slot->arg->type) {
    case HM_ARG_UNIT: hm_push_passing_units(view, slot->arg, judge->seat, stack); break;
    case HM_ARG_SIDE:
    case HM_ARG_CORNER: hm_push_passing_places(view, slot->arg, judge->seat, stack); break;
    case HM_ARG_CHOICE:
        for (int choice = 0; choice < slot->arg->choices.count; choice++) hm_ints_push(stack, choice);
        break;
    case HM_ARG_PLAYER:
        for (int seat = 1; seat <= view->seats; seat++) hm_ints_push(stack, seat);
        break;
    default: push_hexes(judge, slot, stack);
    }
}

HmVerdict hm_judge_candidates(HmJudge *judge, const HmOrder *order, const HmSlot *slot) {
    const HmRules *rules = judge->view->rules;
    HmInts *stack = &judge->game->stack;
    if (slot->shortlist || slot->arg->values) {
        HmCall call = call_of(judge, slot->shortlist ? slot->shortlist : slot->arg->values, order);
        if (!rules->script->values(rules->script_self, &call, slot->arg, stack, judge->error)) {
            bool returns = restarts_clock(judge) &&
                           rules->script->values(rules->script_self, &call, slot->arg, stack, judge->error);
            return returns ? blame_search(judge) : HM_BROKEN;
        }
    } else if (slot->arg->type == HM_ARG_BUNDLE) {
        hm_push_bundles(judge, order, slot);
    } else {
        push_everything(judge, slot, stack);
    }
    if (!stack->failed) return HM_YES;
    stack->failed = hm_out_of_memory(judge->error);
    return HM_BROKEN;
}

static HmVerdict judge_distance(HmJudge *judge, const HmSlot *slot, int32_t value) {
    const HmState *view = judge->view;
    if (slot->arg->type == HM_ARG_PATH) {
        if (hm_hex_direction(view->board, slot->origin, value) >= 0) return HM_YES;
        return BECAUSE(judge, "%s is not next to %s", hm_hex_name(view->board, value).text,
                       hm_hex_name(view->board, slot->origin).text);
    }
    HmHex hex = slot->arg->type == HM_ARG_UNIT ? hm_unit_hex(view, value) : value;
    if (hex == HM_NO_HEX) return refuse_off_hexes(judge, slot->arg, value);
    int distance = hm_hex_distance(view->board, slot->origin, hex);
    if (distance >= slot->min && distance <= slot->max) return HM_YES;
    if (slot->min == 1 && slot->max == 1)
        return BECAUSE(judge, "%s is not next to %s", hm_phrase_for(view, slot->arg, value).text,
                       hm_hex_name(view->board, slot->origin).text);
    return BECAUSE(judge, "%s is %d from %s, and has to be at %s %d", hm_phrase_for(view, slot->arg, value).text,
                   distance, hm_hex_name(view->board, slot->origin).text, distance < slot->min ? "least" : "most",
                   distance < slot->min ? slot->min : slot->max);
}

static HmVerdict judge_bounds(HmJudge *judge, const HmSlot *slot, int32_t value) {
    if (slot->arg->type != HM_ARG_NUMBER)
        return slot->origin == HM_NO_HEX ? HM_YES : judge_distance(judge, slot, value);
    if (value < slot->min) return BECAUSE(judge, "%s must be at least %d, not %d", slot->arg->name, slot->min, value);
    if (value > slot->max) return BECAUSE(judge, "%s can be at most %d, not %d", slot->arg->name, slot->max, value);
    return HM_YES;
}

static bool is_named_twice(const HmJudge *judge, const HmOrder *order, const HmSlot *slot, int32_t value) {
    if (!hm_arg_is_set(slot->arg)) return false;
    for (int i = judge->view->rules->orders[order->kind].arg_count - 1; i < slot->position; i++)
        if (order->values[i] == value) return true;
    return false;
}

static HmVerdict judge_value(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value, HmHook check) {
    const HmArg *arg = slot->arg;
    if (!hm_filters_pass(judge->view, arg, judge->seat, value)) {
        if (judge->explains) hm_filters_explain(judge->view, arg, judge->seat, value, judge->error);
        return HM_NO;
    }
    if (is_named_twice(judge, order, slot, value))
        return BECAUSE(judge, "%s is named twice", hm_phrase_for(judge->view, arg, value).text);
    if ((arg->pile_cards || arg->type == HM_ARG_BUNDLE) && hm_judge_cards(judge, order, slot, value) == HM_NO)
        return HM_NO;
    order->values[order->count++] = value;
    /* The script's reason comes first where a bound is only a number: it can say why the number is what it is. */
    HmVerdict verdict = arg->type == HM_ARG_NUMBER ? HM_YES : judge_bounds(judge, slot, value);
    if (verdict == HM_YES) verdict = hm_judge_check(judge, check, order);
    if (verdict == HM_YES && arg->type == HM_ARG_NUMBER) verdict = judge_bounds(judge, slot, value);
    order->count--;
    return verdict;
}

HmVerdict hm_judge_candidate_fully(HmJudge *judge, HmOrder *order, const HmSlot *slot, int32_t value) {
    return judge_value(judge, order, slot, value, slot->arg->is_exact && !slot->shortlist ? 0 : slot->arg->check);
}

static HmVerdict explain_unlisted(HmJudge *judge, const HmSlot *slot, int32_t value, const HmInts *listed) {
    enum { MOST_SHOWN = 8 };
    HmHint hint = {.wrong = "", .cut = false};
    for (int i = 0; i < listed->count && hint.count < MOST_SHOWN; i++)
        if (hm_filters_pass(judge->view, slot->arg, judge->seat, listed->items[i]))
            hm_hint_offer(&hint, hm_word_for(judge->view, slot->arg, listed->items[i]).text);
    hint.cut |= listed->count > MOST_SHOWN;
    hm_refuse(judge->error, "%s is not possible as '%s'", hm_phrase_for(judge->view, slot->arg, value).text,
              slot->arg->name);
    hm_hint_append(&hint, judge->error);
    return HM_NO;
}

static HmVerdict judge_listed(HmJudge *judge, const HmOrder *order, const HmSlot *slot, int32_t value) {
    HmInts *stack = &judge->game->stack;
    int base = stack->count;
    HmVerdict verdict = hm_judge_candidates(judge, order, slot);
    HmInts listed = {0};
    if (stack->count > base) listed = (HmInts){.items = stack->items + base, .count = stack->count - base};
    if (verdict == HM_YES && !hm_ints_contain(&listed, value))
        verdict = judge->explains ? explain_unlisted(judge, slot, value, &listed) : HM_NO;
    stack->count = base;
    return verdict;
}

HmVerdict hm_judge_append(HmJudge *judge, HmOrder *order, int32_t value) {
    HmSlot slot;
    HmVerdict verdict = hm_judge_slot(judge, order, &slot);
    if (verdict == HM_YES) verdict = judge_value(judge, order, &slot, value, slot.arg->check);
    if (verdict == HM_YES && slot.arg->values && !slot.arg->is_exact)
        verdict = judge_listed(judge, order, &slot, value);
    if (verdict != HM_YES) return verdict;
    order->count++;
    return hm_judge_focus(judge, order);
}

HmVerdict hm_judge_start_fully(HmJudge *judge, const HmOrder *order) {
    HmOrder so_far;
    hm_order_start(&so_far, order->kind, order->seat);
    HmVerdict verdict = judge_kind(judge, order->kind);
    if (verdict == HM_YES) verdict = hm_judge_focus(judge, &so_far);
    for (int i = 0; i < order->count && verdict == HM_YES; i++)
        verdict = hm_judge_append(judge, &so_far, order->values[i]);
    return verdict;
}

static HmVerdict judge_path_length(HmJudge *judge, const HmOrder *order, const HmArg *path, int steps) {
    int32_t fewest;
    if (!read_bound(judge, order, path, &path->min, &fewest)) return HM_BROKEN;
    return steps >= fewest ? HM_YES : BECAUSE(judge, "the path needs at least %d step%s", fewest, plural(fewest));
}

HmVerdict hm_judge_whole_fully(HmJudge *judge, const HmOrder *order) {
    const HmOrderKind *kind = &judge->view->rules->orders[order->kind];
    if (order->count < kind->arg_count && !kind->args[order->count].optional) {
        hm_refuse(judge->error, "the order lacks its '%s'", kind->args[order->count].name);
        hm_order_refuse_with_syntax(kind, judge->error);
        return HM_NO;
    }
    int last = kind->arg_count - 1;
    if (last >= 0 && order->count > last && kind->args[last].type == HM_ARG_PATH) {
        HmVerdict verdict = judge_path_length(judge, order, &kind->args[last], order->count - last);
        if (verdict != HM_YES) return verdict;
    }
    return hm_judge_check(judge, kind->check, order);
}

HmVerdict hm_judge_end(HmJudge *judge) {
    const HmState *state = judge->game->state;
    const HmPhase *phase = judge->phase;
    int active = hm_scalar(state, HM_ACTIVE);
    focus_on_whole_draft(judge);
    if (phase->mode == HM_MODE_IN_TURN && judge->seat != active) {
        if (!(hm_to_act(state) & hm_seat_bit(judge->seat))) return HM_YES;
        return BECAUSE(judge, "this go is for player %d to end", active);
    }
    if (phase->can_end) return hm_judge_check(judge, phase->can_end, NULL);
    if (!hm_phase_needs_order(state, phase)) return HM_YES;

    bool explains = judge->explains;
    judge->explains = false;
    HmVerdict any = hm_search_any(judge);
    judge->explains = explains;
    if (any != HM_YES) return any == HM_NO ? HM_YES : HM_BROKEN;
    if (explains) hm_refuse(judge->error, "you have to give an order first");
    if (explains) hm_order_suggest_kinds(state, judge->error);
    return HM_NO;
}
