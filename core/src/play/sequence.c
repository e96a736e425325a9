/* The order of phases and goes within a turn. */
#include "play/play.h"

static bool is_played(HmState *state, const HmPlace *place, bool *played, HmError *error) {
    const HmRules *rules = state->rules;
    const HmPhase *phase = &rules->phases[place->phase];
    *played = !hm_place_is_void(state, place);
    if (!*played || !phase->when) return true;
    HmCall call = {.hook = phase->when, .state = state, .seat = place->seat ? place->seat : HM_REFEREE};
    return rules->script->test(rules->script_self, &call, played, error);
}

/* Leaves the rules' own sequence on the game's stack, from `base`. */
static bool push_sequence(HmGame *game, HmError *error) {
    const HmRules *rules = game->state->rules;
    HmCall call = {.hook = rules->sequence, .state = game->state, .seat = HM_REFEREE};
    if (!rules->script->sequence(rules->script_self, &call, &game->stack, error)) return false;
    if (!game->stack.failed) return true;
    game->stack.failed = false;
    return hm_out_of_memory(error);
}

static HmPlace place_at(const HmInts *stack, int base, int step) {
    int at = base + 2 * step;
    return step >= 0 && at < stack->count ? (HmPlace){stack->items[at], stack->items[at + 1], step}
                                          : (HmPlace){.phase = -1};
}

/* The step that a place has, or, if the rules have changed since, the first that fits it; or -1. */
static int step_of(const HmInts *stack, int base, const HmPlace *place) {
    int found = -1;
    for (int step = (stack->count - base) / 2 - 1; step >= 0 && found != place->step; step--) {
        HmPlace other = place_at(stack, base, step);
        if (other.phase == place->phase && other.seat == place->seat) found = step;
    }
    return found;
}

bool hm_sequence_next(HmGame *game, HmPlace *place, HmError *error) {
    HmState *state = game->state;
    bool is_custom = state->rules->sequence != 0;
    int base = game->stack.count;
    bool ok = !is_custom || push_sequence(game, error);
    if (ok && is_custom) {
        int step = place->phase < 0 ? -1 : step_of(&game->stack, base, place);
        if (step >= 0 || place->phase < 0) place->step = step;
    }
    for (bool played = false; ok && !played;) {
        *place = is_custom ? place_at(&game->stack, base, place->step + 1) : hm_place_after(state, *place);
        if (place->phase < 0) break;
        ok = is_played(state, place, &played, error);
    }
    game->stack.count = base;
    return ok;
}

/* Changes a partner who has no go for the seat in whose go it acts. */
static bool find_leader(HmState *state, HmPlace *place, HmError *error) {
    const HmRules *rules = state->rules;
    HmHook seats = rules->phases[place->phase].seats;
    bool has_go = true;
    if (place->seat && seats && !is_played(state, place, &has_go, error)) return false;
    for (HmPlace other = {place->phase, 1, 0}; !has_go && other.seat <= state->seats; other.seat++) {
        HmSeats must = 0;
        HmSeats may = 0;
        HmCall call = {.hook = seats, .state = state, .seat = other.seat};
        if (!is_played(state, &other, &has_go, error)) return false;
        if (has_go && !rules->script->seats(rules->script_self, &call, &must, &may, error)) return false;
        has_go = (must & hm_seat_bit(place->seat)) != 0;
        if (has_go) place->seat = other.seat;
    }
    return true;
}

bool hm_sequence_locate(HmGame *game, HmPlace *place, HmError *error) {
    const HmRules *rules = game->state->rules;
    place->step = 0;
    if (!find_leader(game->state, place, error)) return false;
    if (!rules->sequence) return true;
    int base = game->stack.count;
    bool ok = push_sequence(game, error);
    if (ok) place->step = step_of(&game->stack, base, place);
    game->stack.count = base;
    if (!ok || place->step >= 0) return ok;
    hm_refuse(error, "this game's turn has no phase '%s'", rules->phases[place->phase].name);
    return place->seat && hm_error_append(error, " for player %d", place->seat);
}
