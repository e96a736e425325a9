#include "player/gains.h"

#include "hexmoot/look.h"

bool hm_holdings_count(HmState *state, int seat, HmHoldings *holdings, HmError *error) {
    const HmRules *rules = state->rules;
    *holdings = (HmHoldings){.winners = (HmSeats)hm_scalar(state, HM_WINNERS)};
    /* Where units roam, a hex's owner may be mere bookkeeping, and the standing says what counts. */
    bool counts_hexes = !rules->has_units || !rules->looks.standing;
    for (HmHex hex = 0; counts_hexes && hex < state->board->size; hex++)
        holdings->hexes[hm_get(state, rules->cell_owner, hex)]++;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(state, slot)) holdings->units[hm_get(state, rules->unit_owner, slot)]++;
    for (int each = 1; each <= state->seats; each++)
        if (hm_is_out(state, each)) holdings->out |= hm_seat_bit(each);
    return !rules->looks.standing || hm_look_standing(state, seat, &holdings->standing, error);
}

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t rise(int64_t from, int64_t to) { return to - least(from, to); }

HmGains hm_gains_between(const HmState *view, const HmHoldings *before, const HmHoldings *after) {
    HmGains gains = {.standing = rise(before->standing, after->standing)};
    for (int seat = 1; seat <= view->seats; seat++) {
        bool is_own = seat == view->viewer;
        if (!is_own && hm_allied(view, seat, view->viewer)) continue;
        const HmHoldings *less = is_own ? before : after, *more = is_own ? after : before;
        gains.hexes[seat] = (int)rise(less->hexes[seat], more->hexes[seat]);
        gains.units[seat] = (int)rise(less->units[seat], more->units[seat]);
        if (view->rules->has_secrets) continue;
        if (is_own) gains.winners = after->winners & ~before->winners & hm_seat_bit(seat);
        if (!is_own) gains.out |= after->out & ~before->out & hm_seat_bit(seat);
    }
    return gains;
}

void hm_gains_keep_least(HmGains *gains, const HmGains *other) {
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++) {
        gains->hexes[seat] = (int)least(gains->hexes[seat], other->hexes[seat]);
        gains->units[seat] = (int)least(gains->units[seat], other->units[seat]);
    }
    gains->standing = least(gains->standing, other->standing);
    gains->out &= other->out;
    gains->winners &= other->winners;
}

static void add_counts(HmText *text, int hexes, int units) {
    if (hexes) hm_text_format(text, " %d %s", hexes, hexes == 1 ? "hex" : "hexes");
    if (units) hm_text_format(text, "%s %d %s", hexes ? " and" : "", units, units == 1 ? "unit" : "units");
}

static void describe_own(const HmState *view, const HmGains *gains, HmText *text) {
    int hexes = gains->hexes[view->viewer], units = gains->units[view->viewer];
    if (hexes || units) hm_text_add(text, "you gain");
    add_counts(text, hexes, units);
    if (!gains->standing || gains->standing == hexes || gains->standing == units) return;
    const char *label = view->rules->looks.standing_label;
    if (hexes || units)
        hm_text_format(text, " (%s +%lld)", label, (long long)gains->standing);
    else
        hm_text_format(text, "you add %lld to your %s", (long long)gains->standing, label);
}

bool hm_gains_describe(HmState *view, const HmGains *gains, HmText *text, HmError *error) {
    if (gains->winners) {
        hm_text_add(text, "you win the game");
        return true;
    }
    size_t start = text->length;
    describe_own(view, gains, text);
    HmSeats losers = gains->out;
    for (int seat = 1; seat <= view->seats; seat++)
        if (seat != view->viewer && (gains->hexes[seat] || gains->units[seat])) losers |= hm_seat_bit(seat);
    HmText name = {0};
    bool ok = true;
    for (int seat = 1; ok && seat <= view->seats; seat++) {
        if (!(losers & hm_seat_bit(seat))) continue;
        losers &= ~hm_seat_bit(seat);
        bool is_out = gains->out & hm_seat_bit(seat);
        ok = hm_look_seat_name(view, seat, &name, error);
        hm_text_format(text, "%s%s %s",
                       text->length == start ? ""
                       : losers              ? ", "
                                             : ", and ",
                       hm_text_string(&name), is_out ? "is out" : "loses");
        if (!is_out) add_counts(text, gains->hexes[seat], gains->units[seat]);
    }
    hm_text_free(&name);
    return ok;
}
