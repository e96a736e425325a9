/* Dealing units. Each one that the seat has seen is paired with the most alike in the start, which supplies what has
 * never been seen of it. Those left over in the start have yet to be found. A unit's number is never used for the
 * pairing, since the order in which the rules make units could give away their hidden kinds. */
#include <stdio.h>
#include <stdlib.h>

#include "bot/deal.h"
#include "private/stacks.h"

enum {
    STEPS_A_TURN = 3, /* that an unseen unit is taken to make, at most */
    PLACES_TRIED = 48,
    PLACES_COMPARED = 3,
    OLDEST_NEWS = 8,         /* turns, after which a hex is as good as never seen */
    MOST_PAIRINGS = 1 << 20, /* to weigh in one deal: past that, the start is left out */
    NO_SLOT = -1,
};

typedef struct {
    const HmDeal *deal;
    const HmRules *rules;
    HmState *world;
    const HmState *start; /* or NULL */
    bool is_fixed;        /* the set-up always gives the same units */
    const uint8_t *open;
    HmInts *leads;
    int sighting_count;
    int *twins;    /* for each sighting, its slot in the start, or NO_SLOT */
    bool *paired;  /* for each slot of the start */
    HmUnit *dealt; /* for each sighting, its unit in the world, or HM_NO_UNIT */
} Dealer;

/* What is known of a unit: either part may be missing. */
typedef struct {
    const HmSighting *sighting;
    int twin;
} Source;

static const HmSighting *sighting_at(const Dealer *dealer, int index) {
    return hm_memory_sighting(dealer->deal->memory, dealer->deal->view, index);
}

/* Of such a field the start gives no value, or for kinds and owners only how many there are of each. */
static bool is_withheld(const Dealer *dealer, int field) {
    return dealer->is_fixed && hm_is_declared_secret(dealer->rules, field);
}

static int32_t value_of(const Dealer *dealer, Source source, int field) {
    if (field == HM_NO_FIELD) return HM_NEVER_SEEN;
    if (source.sighting && source.sighting->values[field] != HM_NEVER_SEEN) return source.sighting->values[field];
    bool is_told =
        field == dealer->rules->unit_kind || field == dealer->rules->unit_owner || !is_withheld(dealer, field);
    return source.twin != NO_SLOT && is_told ? hm_get(dealer->start, field, source.twin) : HM_NEVER_SEEN;
}

static bool is_rival(const Dealer *dealer, int seat) {
    return seat >= HM_NOBODY && !hm_allied(dealer->world, dealer->deal->view->viewer, seat) &&
           (seat == HM_NOBODY || !hm_is_out(dealer->world, seat));
}

static bool could_be(const Dealer *dealer, const HmSighting *sighting, int slot, int field) {
    int32_t seen = value_of(dealer, (Source){sighting, NO_SLOT}, field);
    return seen == HM_NEVER_SEEN || seen == hm_get(dealer->start, field, slot);
}

static bool hides_places(const Dealer *dealer) {
    const HmRules *rules = dealer->rules;
    return is_withheld(dealer, rules->unit_at) || is_withheld(dealer, rules->unit_kind) ||
           is_withheld(dealer, rules->unit_owner);
}

/* The nearest unit of the start that it could be. */
static int find_twin(const Dealer *dealer, const HmSighting *sighting) {
    const HmRules *rules = dealer->rules;
    int twin = NO_SLOT, nearest = INT32_MAX, equals = 0;
    for (int slot = 0; slot < hm_scalar(dealer->start, HM_UNIT_SLOTS); slot++) {
        if (dealer->paired[slot] || !hm_unit_in_slot(dealer->start, slot) ||
            !could_be(dealer, sighting, slot, rules->unit_owner) || !could_be(dealer, sighting, slot, rules->unit_kind))
            continue;
        HmHex from = hm_get(dealer->start, rules->unit_at, slot), to = sighting->values[rules->unit_at];
        int distance = from < 0 || to < 0 ? INT16_MAX * (from != to) : hm_hex_distance(dealer->world->board, from, to);
        if (hides_places(dealer)) distance = 0;
        if (distance < nearest) equals = 0;
        if (distance > nearest || hm_random_below(dealer->deal->random, ++equals) != 0) continue;
        nearest = distance;
        twin = slot;
    }
    return twin;
}

/* Those whose kind is known choose first. */
static void pair_up(const Dealer *dealer) {
    for (int i = 0; i < dealer->sighting_count; i++) dealer->twins[i] = NO_SLOT;
    for (int pass = 0; pass < 2 && dealer->start; pass++) {
        for (int i = 0; i < dealer->sighting_count; i++) {
            const HmSighting *sighting = sighting_at(dealer, i);
            bool is_known = value_of(dealer, (Source){sighting, NO_SLOT}, dealer->rules->unit_kind) != HM_NEVER_SEEN;
            if (is_known == pass) continue;
            dealer->twins[i] = find_twin(dealer, sighting);
            if (dealer->twins[i] != NO_SLOT) dealer->paired[dealer->twins[i]] = true;
        }
    }
}

/* Sets the fields that the view does not give. The kind comes first, since the others' defaults follow it. */
static void fill_in(const Dealer *dealer, Source source, HmUnit unit) {
    const HmRules *rules = dealer->rules;
    const HmState *view = dealer->deal->view;
    int slot = hm_unit_slot(dealer->world, unit), shown = hm_unit_slot(view, unit);
    for (int i = -1; i < rules->field_count; i++) {
        int field = i < 0 ? rules->unit_kind : i;
        if (field == HM_NO_FIELD || field == rules->unit_at || rules->fields[field].scope != HM_SCOPE_UNIT) continue;
        if (hm_is_depth_field(view->rules, field) || (shown >= 0 && !hm_is_hidden(view, field, shown))) continue;
        int32_t value = value_of(dealer, source, field);
        hm_set(dealer->world, field, slot,
               hm_deal_suits(dealer->world, field, value) ? value : hm_field_default(dealer->world, field, slot));
    }
}

static bool hides_by_sight(const Dealer *dealer) {
    return dealer->rules->fields[dealer->rules->unit_at].visibility == HM_VISIBLE_SIGHT;
}

static bool could_hide_at(const Dealer *dealer, HmHex hex) {
    const HmState *view = dealer->deal->view;
    return hm_board_has(view->board, hex) && (!hides_by_sight(dealer) || (view->unseen && view->unseen[hex]));
}

static int turns_unseen(const Dealer *dealer, HmHex hex) {
    int32_t seen = hm_memory_turns_seen(dealer->deal->memory)[hex], turn = hm_scalar(dealer->world, HM_TURN);
    if (seen == HM_IN_SIGHT) return 0;
    return seen < turn - OLDEST_NEWS ? OLDEST_NEWS : turn - seen;
}

/* A hex that a unit could have reached unseen, the nearer and the longer out of sight the likelier; or HM_NO_HEX. */
static HmHex wander(const Dealer *dealer, HmHex from, int turns) {
    const HmBoard *board = dealer->world->board;
    HmRandom *random = dealer->deal->random;
    int across = board->cols + board->rows, reach = turns < across / STEPS_A_TURN ? STEPS_A_TURN * (turns + 1) : across;
    HmHex best = HM_NO_HEX;
    int best_cost = INT32_MAX;
    for (int tries = 1, found = 0; tries <= PLACES_TRIED && found < PLACES_COMPARED; tries++) {
        int radius = 1 + reach * tries / PLACES_TRIED;
        HmAxial axial = hm_hex_axial(board, from);
        axial.q += hm_random_below(random, 2 * radius + 1) - radius;
        axial.r += hm_random_below(random, 2 * radius + 1) - radius;
        HmHex hex = hm_hex_from_axial(board, axial);
        if (!could_hide_at(dealer, hex) || !dealer->open[hex] || hm_first_unit_at(dealer->world, hex)) continue;
        found++;
        int cost = hm_hex_distance(board, from, hex) - turns_unseen(dealer, hex);
        if (cost >= best_cost) continue;
        best_cost = cost;
        best = hex;
    }
    return best;
}

/* The same for a unit of whose place nothing is known. */
static HmHex anywhere(const Dealer *dealer) {
    HmHex chosen = HM_NO_HEX;
    for (int hex = 0, weights = 0; hex < dealer->world->board->size; hex++) {
        if (!could_hide_at(dealer, hex) || !dealer->open[hex] || hm_first_unit_at(dealer->world, hex)) continue;
        int weight = 1 + turns_unseen(dealer, hex);
        weights += weight;
        if (hm_random_below(dealer->deal->random, weights) < weight) chosen = hex;
    }
    return chosen;
}

/* For a unit that was at `last` in that turn, 0 being the start; HM_NO_HEX if there is nowhere that it could be. */
static HmHex choose_place(const Dealer *dealer, HmHex last, int turn, int owner) {
    int32_t seen = hm_memory_turns_seen(dealer->deal->memory)[last];
    bool may_be_there = could_hide_at(dealer, last) && (!hides_by_sight(dealer) || seen <= turn);
    if (may_be_there && owner != HM_NOBODY) hm_ints_push(dealer->leads, last);
    int turns = hm_scalar(dealer->world, HM_TURN) - (turn ? turn : 1);
    bool stays = dealer->deal->is_likeliest || turns == 0 || hm_random_below(dealer->deal->random, 2) == 0;
    HmUnit there = hm_first_unit_at(dealer->world, last);
    bool is_free = !there || hm_unit_get(dealer->world, there, dealer->rules->unit_owner) == owner;
    if (may_be_there && is_free && stays) return last;
    HmHex hex = wander(dealer, last, turns);
    return hex == HM_NO_HEX && may_be_there && is_free ? last : hex;
}

/* Where orders call units by name, the rules count on each having one of its own. */
static bool give_name(const Dealer *dealer, HmUnit unit) {
    if (dealer->rules->unit_name == HM_NO_FIELD) return true;
    char text[32];
    int32_t name = 0;
    snprintf(text, sizeof text, "unseen%d", hm_scalar(dealer->world, HM_UNIT_COUNT));
    if (!hm_state_add_name(dealer->world, text, &name, dealer->deal->error)) return false;
    hm_set(dealer->world, dealer->rules->unit_name, hm_unit_slot(dealer->world, unit), name);
    return true;
}

static HmUnit add_at(const Dealer *dealer, int kind, int owner, HmHex hex) {
    HmUnit unit = hm_unit_add(dealer->world, kind, owner, dealer->deal->error);
    if (unit) hm_unit_place(dealer->world, unit, hex);
    return unit;
}

/* `*unit` is HM_NO_UNIT if it cannot be in the game. Cargo is left off the board. */
static bool add_unseen(const Dealer *dealer, Source source, HmUnit *unit) {
    int owner = value_of(dealer, source, dealer->rules->unit_owner);
    HmHex last = value_of(dealer, source, dealer->rules->unit_at), hex = HM_NO_HEX;
    *unit = HM_NO_UNIT;
    if (!is_rival(dealer, owner)) return true;
    if (!source.sighting && hides_places(dealer))
        hex = anywhere(dealer);
    else if (last >= 0)
        hex = choose_place(dealer, last, source.sighting ? source.sighting->turn : 0, owner);
    if (last != HM_NO_HEX && hex == HM_NO_HEX) return true;
    *unit = add_at(dealer, 0, owner, hex);
    if (*unit) fill_in(dealer, source, *unit);
    return *unit && give_name(dealer, *unit);
}

static void load_cargo(const Dealer *dealer, int index) {
    HmUnit carrier = sighting_at(dealer, index)->carrier, unit = dealer->dealt[index];
    if (!carrier || !unit || hm_unit_slot(dealer->deal->view, unit) >= 0) return;
    HmError ignored;
    for (int i = 0; i < dealer->sighting_count; i++)
        if (sighting_at(dealer, i)->unit == carrier && hm_unit_slot(dealer->world, dealer->dealt[i]) >= 0 &&
            hm_unit_load(dealer->world, unit, dealer->dealt[i], &ignored))
            return;
    hm_unit_remove(dealer->world, unit);
}

static bool deal_sightings(const Dealer *dealer) {
    for (int i = 0; i < dealer->sighting_count; i++) {
        Source source = {sighting_at(dealer, i), dealer->twins[i]};
        if (hm_unit_slot(dealer->deal->view, source.sighting->unit) >= 0) {
            dealer->dealt[i] = source.sighting->unit;
            fill_in(dealer, source, dealer->dealt[i]);
        } else if (!source.sighting->is_gone && !add_unseen(dealer, source, &dealer->dealt[i])) {
            return false;
        }
    }
    for (int i = 0; i < dealer->sighting_count; i++) load_cargo(dealer, i);
    return true;
}

static bool deal_rest_of_start(const Dealer *dealer) {
    for (int slot = 0; dealer->start && slot < hm_scalar(dealer->start, HM_UNIT_SLOTS); slot++) {
        HmUnit unit = hm_unit_in_slot(dealer->start, slot);
        if (unit && !dealer->paired[slot] && !hm_unit_carrier(dealer->start, unit) &&
            !add_unseen(dealer, (Source){NULL, slot}, &unit))
            return false;
    }
    return true;
}

static int first_slot_of(const HmState *state, int seat) {
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(state, slot) && hm_get(state, state->rules->unit_owner, slot) == seat) return slot;
    return NO_SLOT;
}

/* Rules often put out a seat that has no units, and then every plan would seem to win. So it gets one like its first
 * in the start, or else like the bot's own. */
static bool leave_a_unit(const Dealer *dealer, int seat) {
    const HmState *model = dealer->start ? dealer->start : dealer->world;
    int slot = first_slot_of(model, dealer->start ? seat : dealer->deal->view->viewer);
    if (slot == NO_SLOT || first_slot_of(dealer->world, seat) != NO_SLOT) return true;
    HmHex chosen = anywhere(dealer);
    if (chosen == HM_NO_HEX) return true;
    int kind = dealer->rules->unit_kind == HM_NO_FIELD ? 0 : hm_get(model, dealer->rules->unit_kind, slot);
    HmUnit unit = add_at(dealer, kind, seat, chosen);
    return unit && give_name(dealer, unit);
}

static bool deal_all(const Dealer *dealer) {
    pair_up(dealer);
    if (!deal_sightings(dealer)) return false;
    if (!hm_field_can_hide(dealer->rules, dealer->rules->unit_at)) return true;
    bool ok = deal_rest_of_start(dealer);
    for (int seat = 1; ok && seat <= dealer->world->seats; seat++)
        ok = !is_rival(dealer, seat) || leave_a_unit(dealer, seat);
    return ok;
}

static bool units_vary(const HmDeal *deal) {
    const HmRules *rules = deal->view->rules;
    for (int field = 0; deal->start && field < rules->field_count; field++)
        for (int slot = 0; rules->fields[field].scope == HM_SCOPE_UNIT && slot < hm_field_length(deal->start, field);
             slot++)
            if (hm_deal_varies(deal, field, slot)) return true;
    return false;
}

bool hm_rules_hide_units(const HmRules *rules) {
    for (int field = 0; rules->has_units && field < rules->field_count; field++)
        if (rules->fields[field].scope == HM_SCOPE_UNIT && hm_field_can_hide(rules, field)) return true;
    return false;
}

bool hm_deal_units(const HmDeal *deal, HmState *world, const uint8_t *open, HmInts *leads) {
    if (!hm_rules_hide_units(world->rules)) return true;
    int count = hm_memory_sighting_count(deal->memory, deal->view);
    int slots = deal->start ? hm_scalar(deal->start, HM_UNIT_SLOTS) : 0;
    Dealer dealer = {.deal = deal,
                     .rules = world->rules,
                     .world = world,
                     .start = (int64_t)count * slots <= MOST_PAIRINGS ? deal->start : NULL,
                     .is_fixed = !units_vary(deal),
                     .open = open,
                     .leads = leads,
                     .sighting_count = count,
                     .twins = calloc((size_t)count + 1, sizeof(int)),
                     .paired = calloc((size_t)slots + 1, sizeof(bool)),
                     .dealt = calloc((size_t)count + 1, sizeof(HmUnit))};
    bool ok = dealer.twins && dealer.paired && dealer.dealt ? deal_all(&dealer) : hm_out_of_memory(deal->error);
    free(dealer.twins);
    free(dealer.paired);
    free(dealer.dealt);
    return ok && (!(leads->failed || world->failed) || hm_out_of_memory(deal->error));
}
