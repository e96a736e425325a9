/* Dealing the hidden values of hexes, sides, players and the game. */
#include <string.h>

#include "bot/deal.h"
#include "private/place_state.h"

bool hm_deal_suits(const HmState *world, int field, int32_t value) {
    switch (world->rules->fields[field].type) {
    case HM_TYPE_HEX: return hm_field_takes_place(world, &world->rules->fields[field], value);
    case HM_TYPE_NAME:
    case HM_TYPE_UNIT: return false; /* such a number means something only in its own state */
    default: return value != HM_NEVER_SEEN;
    }
}

bool hm_deal_varies(const HmDeal *deal, int field, int index) {
    for (int i = 0; i < deal->start_count; i++)
        if (hm_field_length(deal->starts[i], field) != hm_field_length(deal->start, field) ||
            hm_get(deal->starts[i], field, index) != hm_get(deal->start, field, index))
            return true;
    return false;
}

static int32_t value_at_start(const HmDeal *deal, int field, int index) {
    if (!deal->start || (hm_is_declared_secret(deal->view->rules, field) && !hm_deal_varies(deal, field, index)))
        return HM_NEVER_SEEN;
    return hm_get(deal->start, field, index);
}

static void deal_field(const HmDeal *deal, HmState *world, int field) {
    const int32_t *remembered = hm_memory_values(deal->memory, deal->view, field);
    for (int i = 0, length = hm_field_length(world, field); remembered && i < length; i++) {
        if (!hm_is_hidden(deal->view, field, i)) continue;
        int32_t value = remembered[i] != HM_NEVER_SEEN ? remembered[i] : value_at_start(deal, field, i);
        if (hm_deal_suits(world, field, value)) hm_set(world, field, i, value);
    }
}

static bool holds_land(const HmState *state, int seat) {
    return hm_count_hexes(state, state->rules->cell_owner, seat, seat) > 0;
}

/* Rules often put out a seat that has no land, and then every plan would seem to win. */
static void leave_some_land(const HmDeal *deal, HmState *world, int seat) {
    int owner = world->rules->cell_owner, candidates = 0;
    if (holds_land(world, seat) || !holds_land(deal->start ? deal->start : world, deal->view->viewer)) return;
    HmHex chosen = HM_NO_HEX;
    for (HmHex hex = 0; hex < world->board->size; hex++)
        if (hm_is_hidden(deal->view, owner, hex) && hm_get(world, owner, hex) == HM_NOBODY &&
            hm_random_below(deal->random, ++candidates) == 0)
            chosen = hex;
    if (chosen != HM_NO_HEX) hm_set(world, owner, chosen, seat);
}

void hm_deal_values(const HmDeal *deal, HmState *world) {
    for (int field = 0; field < world->rules->field_count; field++) deal_field(deal, world, field);
    for (int seat = 1; seat <= world->seats && hm_field_can_hide(world->rules, world->rules->cell_owner); seat++)
        if (!hm_is_out(world, seat) && !hm_allied(world, deal->view->viewer, seat)) leave_some_land(deal, world, seat);
}

static uint64_t bit_of(int32_t value) { return (uint64_t)1 << (value & 63); }

void hm_mark_open_ground(const HmDeal *deal, const HmState *world, uint8_t *open) {
    const int32_t *occupied = hm_memory_occupied(deal->memory, deal->view);
    int size = world->board->size;
    memset(open, 1, (size_t)size);
    for (int field = 0; field < world->rules->field_count; field++) {
        const HmField *declared = &world->rules->fields[field];
        bool is_terrain = declared->type == HM_TYPE_ENUM || declared->type == HM_TYPE_BOOL;
        if (declared->scope != HM_SCOPE_CELL || declared->per_seat || !is_terrain) continue;
        uint64_t stood_on = 0;
        for (HmHex hex = 0; hex < size; hex++) {
            if (occupied[hex] != HM_NEVER_SEEN) stood_on |= bit_of(hm_get(world, field, hex));
        }
        for (HmHex hex = 0; stood_on && hex < size; hex++)
            if (!(stood_on & bit_of(hm_get(world, field, hex)))) open[hex] = 0;
    }
}
