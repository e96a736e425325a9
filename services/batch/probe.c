/* Questions to a seat, and what an order's declaration says of its places. */
#include "batch/probe.h"

#include "player/rehearsal.h"
#include "private/order_places.h"

bool hm_probe_check(HmProbe *probe, bool succeeded, const HmError *error) {
    if (!succeeded && !probe->has_failed) {
        probe->has_failed = true;
        probe->error = *error;
    }
    return succeeded;
}

bool hm_probe_check_memory(HmProbe *probe, bool succeeded) {
    if (succeeded) return true;
    HmError error;
    return hm_probe_check(probe, hm_out_of_memory(&error), &error);
}

bool hm_probe_look(HmProbe *probe) {
    HmError error;
    probe->seat = hm_player_seat(probe->player);
    probe->view = hm_player_view(probe->player, &error);
    return hm_probe_check(probe, probe->view != NULL, &error) && !probe->has_failed;
}

void hm_probe_next(HmProbe *probe, const HmOrder *start, HmLegal *legal) {
    HmError error;
    if (!probe->has_failed && hm_probe_check(probe, hm_player_legal_next(probe->player, start, legal, &error), &error))
        return;
    legal->values.count = 0;
    legal->complete = false;
}

bool hm_probe_allows(HmProbe *probe, const HmOrder *start) {
    HmError why_not;
    if (probe->has_failed) return false;
    if (hm_player_explain(probe->player, start, &why_not)) return true;
    hm_probe_check(probe, why_not.kind == HM_ERROR_INPUT, &why_not);
    return false;
}

bool hm_probe_is_complete(HmProbe *probe, const HmOrder *order) {
    HmLegal legal = {0};
    hm_probe_next(probe, order, &legal);
    hm_ints_free(&legal.values);
    return legal.complete;
}

HmGame *hm_probe_copy_game(HmProbe *probe) {
    HmError error;
    HmGame *game = hm_rehearsal_new(probe->player, &error);
    hm_probe_check(probe, game != NULL, &error);
    return game;
}

bool hm_takes_batches(const HmState *view, int seat) {
    const HmPhase *phase = hm_current_phase(view);
    return seat > HM_PUBLIC && (hm_can_act(view) & hm_seat_bit(seat)) && phase->mode != HM_MODE_DECISION &&
           phase->order_limit != 1;
}

static bool is_place(const HmArg *arg) {
    return arg->type == HM_ARG_HEX || arg->type == HM_ARG_UNIT || arg->type == HM_ARG_PATH || arg->directions;
}

bool hm_order_shape(const HmOrderKind *kind, HmOrderShape *shape) {
    *shape = (HmOrderShape){-1, -1, -1, 0};
    if (kind->resigns || kind->cancels >= 0) return false;
    for (; shape->length < kind->arg_count; shape->length++) {
        const HmArg *arg = &kind->args[shape->length];
        int *position = arg->type == HM_ARG_NUMBER ? &shape->number
                        : !is_place(arg)           ? NULL
                        : shape->first_place < 0   ? &shape->first_place
                                                   : &shape->second_place;
        if (arg->repeated || (position && *position >= 0)) return arg->optional && shape->first_place >= 0;
        if (position == &shape->first_place && (arg->type == HM_ARG_PATH || arg->directions)) return false;
        if (position) *position = shape->length;
    }
    return shape->first_place >= 0;
}

HmHex hm_last_place(const HmState *view, int kind, const int32_t *values, int count) {
    HmHex last = HM_NO_HEX;
    for (int i = 0; i < count; i++) {
        const HmArg *arg = hm_order_arg(&view->rules->orders[kind], i);
        if (is_place(arg)) last = hm_value_hex(view, arg, values[i], last);
    }
    return last;
}

HmHex hm_place_after(const HmState *view, HmOrder *order, int32_t value) {
    order->values[order->count] = value;
    return hm_last_place(view, order->kind, order->values, order->count + 1);
}

int hm_owner_of_unit(const HmState *view, HmUnit unit) {
    return hm_unit_slot(view, unit) < 0 ? HM_NOBODY : hm_unit_get(view, unit, view->rules->unit_owner);
}

int hm_holder_of_hex(const HmState *view, HmHex hex) {
    HmUnit unit = hm_unit_on(view, hex);
    return unit != HM_NO_UNIT ? hm_owner_of_unit(view, unit) : hm_get(view, view->rules->cell_owner, hex);
}
