#include "learn/next_words.h"

#include <string.h>

#include "learn/kernels.h"
#include "private/bundles.h"
#include "private/order_places.h"
#include "private/piles.h"
#include "private/place_state.h"
#include "state/waiting.h"

enum { LONGEST_LIST = 64, SMALL_NUMBERS = 4, YES = HM_INPUT_ONE * 3 / 4 };

static uint32_t bit_of(int kind, int32_t value) {
    return ((uint32_t)kind * 2503 + (uint32_t)value + 1) % HM_START_BITS;
}

void hm_starts_add(HmStarts *starts, int kind, int32_t value) {
    starts->bits[bit_of(kind, value) / 8] |= (uint8_t)(1U << bit_of(kind, value) % 8);
    starts->count++;
}

void hm_starts_clear(HmStarts *starts) {
    if (starts->count) memset(starts, 0, sizeof *starts);
}

/* Of an order with at least its kind. */
static bool is_left_out(const HmListing *listing, const HmOrder *order) {
    const HmJudge *judge = listing->judge;
    uint32_t bit = bit_of(order->kind, order->count ? order->values[0] : HM_WHOLE_KIND);
    for (int i = 0; i < HM_COUNT(listing->left_out) && order->count <= 1; i++)
        if (listing->left_out[i] && listing->left_out[i]->bits[bit / 8] >> bit % 8 & 1) return true;
    return judge->phase->mode == HM_MODE_SEALED && judge->draft->rules->orders[order->kind].key == order->count &&
           hm_waiting_displaced(judge->draft, order);
}

static HmVerdict out_of_memory(const HmListing *listing) {
    hm_out_of_memory(listing->judge->error);
    return HM_BROKEN;
}

HmVerdict hm_list_kinds(const HmListing *listing, HmCandidates *candidates) {
    HmJudge *judge = listing->judge;
    const HmRules *rules = judge->draft->rules;
    HmOrder order;
    if (!hm_candidates_open(listing->scan, HM_NET_KINDS, rules->order_count, candidates)) return out_of_memory(listing);
    for (uint64_t kinds = judge->phase->order_kinds; kinds; kinds &= kinds - 1) {
        int kind = __builtin_ctzll(kinds);
        hm_order_start(&order, kind, judge->seat);
        if (rules->orders[kind].resigns || rules->orders[kind].cancels >= 0 || is_left_out(listing, &order)) continue;
        hm_candidates_add(candidates, HM_TAG_CHOICES + kind, kind)->inputs = NULL;
    }
    return candidates->count ? HM_YES : HM_NO;
}

/* What an order's values so far say about the board. */
typedef struct {
    const HmListing *listing;
    const HmModel *model;
    const HmState *state;
    const HmOrder *order;
    HmSpot first, last;
    int count;
    HmHex hexes[LONGEST_LIST + HM_MAX_ARGS];
    int16_t at_last[HM_MOST_PLANES];
    int32_t amounts[HM_MOST_PLANES]; /* at all of them */
} Places;

/* An order that replaces a waiting one may name a unit which that one's plan has taken out of the scanned draft. */
static HmSpot spot_of(const Places *places, const HmArg *arg, int32_t value) {
    bool is_unit = arg->type == HM_ARG_UNIT && hm_unit_slot(places->state, value) >= 0;
    return (HmSpot){hm_value_hex(places->state, arg, value, places->last.hex), is_unit ? value : HM_NO_UNIT};
}

static bool is_somewhere(HmSpot spot) { return spot.hex != HM_NO_HEX || spot.unit != HM_NO_UNIT; }

static bool names_hex(const Places *places, HmHex hex) {
    for (int i = 0; i < places->count; i++)
        if (places->hexes[i] == hex) return true;
    return false;
}

static void find_places(Places *places, const HmListing *listing, const HmOrder *order) {
    const HmScan *scan = listing->scan;
    const HmSpot nowhere = {HM_NO_HEX, HM_NO_UNIT};
    *places = (Places){listing, scan->model, scan->state, order, .first = nowhere, .last = nowhere};
    for (int i = 0; i < order->count && places->count < HM_COUNT(places->hexes); i++) {
        HmSpot spot = spot_of(places, hm_order_arg(&scan->state->rules->orders[order->kind], i), order->values[i]);
        if (!is_somewhere(spot)) continue;
        hm_scan_amounts(scan, spot, places->at_last);
        if (spot.unit || !names_hex(places, spot.hex))
            for (int plane = 0; plane < scan->model->planes.width; plane++)
                places->amounts[plane] += places->at_last[plane];
        if (!places->count) places->first = spot;
        places->last = spot;
        places->hexes[places->count++] = spot.hex;
    }
}

static int distance(const Places *places, HmHex from, HmHex to) {
    return from == HM_NO_HEX || to == HM_NO_HEX ? 0 : hm_hex_distance(places->state->board, from, to);
}

static void push_within(HmInts *stack, const HmSlot *slot, int64_t number) {
    if (number >= slot->min && number <= slot->max) hm_ints_push(stack, (int32_t)number);
}

/* Of a range: the small numbers, a ladder to the largest, and those that just match something at the last place. */
static void push_numbers(const Places *places, const HmSlot *slot, HmInts *stack) {
    int base = stack->count, reach = distance(places, places->first.hex, places->last.hex);
    for (int64_t step = 0; step <= (int64_t)slot->max - slot->min; step += step < SMALL_NUMBERS ? 1
                                                                           : step < 64          ? step / 2
                                                                                                : step * 3)
        push_within(stack, slot, slot->min + step);
    for (int quarters = 1; quarters <= 4; quarters++) push_within(stack, slot, (int64_t)slot->max * quarters / 4);
    for (int plane = 0; plane < places->model->planes.count; plane++)
        for (int i = 0; i < 4 && places->at_last[plane]; i++)
            push_within(stack, slot, places->at_last[plane] + i % 2 + i / 2 * reach);
    if (stack->failed || stack->count == base) return;
    HmInts pushed = {stack->items + base, stack->count - base, stack->count - base, false};
    hm_ints_sort_unique(&pushed);
    stack->count = base + pushed.count;
}

/* Highest where the number is just enough. */
static int16_t sufficiency(int64_t excess) {
    return (int16_t)(excess < 0 ? -HM_INPUT_ONE / 2 : YES - 6 * (excess < 4 ? excess : 4));
}

static void describe_number(const Places *places, const HmSlot *slot, HmCandidate *candidate) {
    int width = places->model->planes.width, reach = distance(places, places->first.hex, places->last.hex);
    int16_t *extras = hm_extras_of(places->model, candidate);
    int64_t number = candidate->value;
    for (int plane = 0; plane < width; plane++) {
        if (!places->at_last[plane]) continue;
        candidate->inputs[HM_HERE * width + plane] = sufficiency(number - places->at_last[plane]);
        candidate->inputs[HM_ADJACENT * width + plane] = sufficiency(number - reach - places->at_last[plane]);
    }
    extras[HM_EXTRA_NUMBER] = hm_number_input(number);
    extras[HM_EXTRA_SHARE] = (int16_t)(HM_INPUT_ONE * (number - slot->min) / ((int64_t)slot->max - slot->min + 1));
    extras[HM_EXTRA_LEAST] = number == slot->min ? YES : 0;
    extras[HM_EXTRA_MOST] = number == slot->max ? YES : 0;
}

static void describe_player(const Places *places, HmCandidate *candidate) {
    const HmState *state = places->state;
    const int32_t *owners = hm_values(state, state->rules->cell_owner);
    const HmRelations *relations = &places->listing->scan->relations;
    int64_t holdings[HM_MAX_SEATS + 1] = {0};
    for (HmHex hex = 0; hex < state->board->size; hex++) holdings[owners[hex]]++;
    for (int slot = 0; slot < hm_scalar(state, HM_UNIT_SLOTS); slot++)
        if (hm_unit_in_slot(state, slot)) holdings[hm_get(state, state->rules->unit_owner, slot)]++;
    int16_t *extras = hm_extras_of(places->model, candidate);
    extras[HM_EXTRA_ALLY] = relations->of[candidate->value] == HM_OF_OWN ? YES : 0;
    extras[HM_EXTRA_MIGHT] = hm_lead_input(holdings[candidate->value], holdings[relations->seat]);
}

/* How many cards of a choice the seat has. One that comes from no pile, as what an offer asks for does, is looked for
 * in the pile of another argument of the order. */
static int cards_held(const Places *places, const HmSlot *slot, int choice) {
    const HmState *state = places->state;
    const HmOrderKind *kind = &state->rules->orders[places->order->kind];
    if (slot->arg->pile_cards) return hm_cards_left(state, places->order, slot->position, choice);
    const char *name = slot->arg->choices.names[choice];
    for (const HmArg *arg = kind->args; arg < kind->args + kind->arg_count; arg++) {
        int found = arg->pile_cards ? hm_choice_find(&arg->choices, name, strlen(name)) : -1;
        if (found < 0) continue;
        HmPile pile = hm_pile(state, arg->pile, hm_pile_index(state->rules, arg->pile, places->order->seat));
        return hm_pile_count(pile, arg->pile_cards[found]);
    }
    return 0;
}

/* Its size, how many of its kinds the seat would have beside it, and of how many kinds it would have no others. */
static void describe_bundle(const Places *places, const HmSlot *slot, HmCandidate *candidate) {
    int16_t *extras = hm_extras_of(places->model, candidate);
    int kinds = 0, spare = 0, lacking = 0;
    HmBundle bundle;
    hm_bundle_of(slot->arg, candidate->value, &bundle);
    for (int choice = 0; choice < slot->arg->choices.count; choice++) {
        if (!bundle.counts[choice]) continue;
        kinds++;
        int others = cards_held(places, slot, choice) - (slot->arg->pile_cards ? bundle.counts[choice] : 0);
        spare += others;
        lacking += !others;
    }
    extras[HM_EXTRA_NUMBER] = hm_number_input(bundle.size);
    extras[HM_EXTRA_LENGTH] = hm_number_input(kinds);
    extras[HM_EXTRA_SHARE] = hm_number_input(kinds ? spare / kinds : 0);
    extras[HM_EXTRA_STEPS_LEFT] = hm_number_input(lacking);
    extras[HM_EXTRA_LEAST] = bundle.size == slot->min ? YES : 0;
    extras[HM_EXTRA_MOST] = bundle.size == slot->max ? YES : 0;
}

/* A side or a corner is described by the sum of what is on its hexes, in place of what is on the first. */
static void describe_between(const Places *places, HmCandidate *candidate) {
    HmAround hexes = hm_places_around(places->state->board, candidate->value, HM_SCOPE_CELL);
    int width = places->model->planes.width;
    int16_t sums[HM_MOST_PLANES] = {0}, amounts[HM_MOST_PLANES];
    for (int i = 0; i < hexes.count; i++) {
        hm_scan_amounts(places->listing->scan, (HmSpot){hexes.items[i], HM_NO_UNIT}, amounts);
        for (int plane = 0; plane < width; plane++) sums[plane] = (int16_t)(sums[plane] + amounts[plane]);
    }
    hm_kernel_sizes(candidate->inputs + HM_HERE * width, sums, width);
}

static void describe_value(const Places *places, const HmSlot *slot, HmCandidate *candidate) {
    const HmArg *arg = slot->arg;
    HmSpot spot = spot_of(places, arg, candidate->value);
    int16_t *extras = hm_extras_of(places->model, candidate);
    if (is_somewhere(spot)) {
        HmHex before = arg->type == HM_ARG_UNIT && arg->repeated ? HM_NO_HEX : places->last.hex;
        hm_scan_describe(places->listing->scan, spot, before, places->count ? places->amounts : NULL, candidate);
        if (hm_arg_is_side_or_corner(arg)) describe_between(places, candidate);
        extras[HM_EXTRA_STEP] = hm_number_input(distance(places, places->last.hex, spot.hex));
        extras[HM_EXTRA_REACH] = hm_number_input(distance(places, places->first.hex, spot.hex));
        extras[HM_EXTRA_REVISIT] = names_hex(places, spot.hex) ? YES : 0;
    } else {
        memset(candidate->inputs, 0, (size_t)places->model->candidate_width * sizeof *candidate->inputs);
    }
    if (arg->type == HM_ARG_NUMBER) describe_number(places, slot, candidate);
    if (arg->type == HM_ARG_BUNDLE) describe_bundle(places, slot, candidate);
    if (arg->type == HM_ARG_CHOICE && places->state->rules->has_piles)
        extras[HM_EXTRA_SHARE] = hm_number_input(cards_held(places, slot, candidate->value));
    if (arg->type == HM_ARG_PLAYER) describe_player(places, candidate);
    int listed = places->order->count + 1 - places->state->rules->orders[places->order->kind].arg_count;
    if (hm_arg_takes_many(arg)) extras[HM_EXTRA_LENGTH] = hm_number_input(listed);
    if (arg->type == HM_ARG_PATH) extras[HM_EXTRA_STEPS_LEFT] = hm_number_input((int64_t)slot->max - listed - 1);
}

static int commonest_choice(const HmArg *arg, int32_t value) {
    HmBundle bundle;
    int commonest = 0;
    hm_bundle_of(arg, value, &bundle);
    for (int choice = 1; choice < arg->choices.count; choice++)
        if (bundle.counts[choice] > bundle.counts[commonest]) commonest = choice;
    return commonest;
}

/* The order holds the value as its last. */
static int tag_of(const HmNet *net, const HmOrderKind *kind, const HmOrder *order, const HmArg *arg) {
    if (net->choice_arg < 0) return HM_TAG_VALUE;
    int32_t choice = order->values[arg->type == HM_ARG_CHOICE && !arg->directions ? order->count - 1 : net->choice_arg];
    if (kind->args[net->choice_arg].type == HM_ARG_BUNDLE)
        choice = commonest_choice(&kind->args[net->choice_arg], choice);
    return HM_TAG_CHOICES + choice % (net->tag_count - HM_TAG_CHOICES);
}

/* Draws values from the top of the game's stack, down to `base`, and adds those that are legal. */
static HmVerdict add_values(const Places *places, HmOrder *order, const HmSlot *slot, int base,
                            HmCandidates *candidates) {
    const HmListing *listing = places->listing;
    HmInts *stack = &listing->judge->game->stack;
    while (stack->count > base && candidates->count < listing->breadth) {
        int32_t *drawn = &stack->items[base + hm_random_below(listing->random, stack->count - base)], value = *drawn;
        *drawn = stack->items[--stack->count];
        order->values[order->count++] = value;
        bool is_wanted = !is_left_out(listing, order);
        int tag =
            tag_of(&places->model->nets[candidates->net], &places->state->rules->orders[order->kind], order, slot->arg);
        order->count--;
        HmVerdict verdict = is_wanted ? hm_judge_candidate(listing->judge, order, slot, value) : HM_NO;
        if (verdict == HM_BROKEN) return HM_BROKEN;
        if (verdict == HM_YES) describe_value(places, slot, hm_candidates_add(candidates, tag, value));
    }
    return HM_YES;
}

/* Pushes the values that might come next. */
static HmVerdict push_values(const Places *places, HmSlot *slot) {
    HmJudge *judge = places->listing->judge;
    const HmOrder *order = places->order;
    if (order->count >= LONGEST_LIST || !hm_order_arg(&places->state->rules->orders[order->kind], order->count))
        return HM_NO;
    HmVerdict verdict = hm_judge_slot(judge, order, slot);
    if (verdict != HM_YES) return verdict;
    if (!hm_slot_is_range(slot)) return hm_judge_candidates(judge, order, slot);
    push_numbers(places, slot, &judge->game->stack);
    if (!judge->game->stack.failed) return HM_YES;
    judge->game->stack.failed = false;
    return out_of_memory(places->listing);
}

/* Stopping and declining are described as staying at the last place. */
static void add_ending(const Places *places, HmTag tag, HmCandidates *candidates) {
    HmCandidate *candidate = hm_candidates_add(candidates, tag, 0);
    static const int32_t NOTHING[HM_MOST_PLANES];
    if (places->count)
        hm_scan_describe(places->listing->scan, places->last, HM_NO_HEX, NOTHING, candidate);
    else
        candidate->inputs = NULL;
}

HmVerdict hm_list_next_words(const HmListing *listing, HmOrder *order, HmCandidates *candidates) {
    HmInts *stack = &listing->judge->game->stack;
    const HmOrderKind *kind = &listing->scan->state->rules->orders[order->kind];
    int base = stack->count, last_arg = kind->arg_count ? kind->arg_count - 1 : 0;
    int net = listing->scan->model->first_net[order->kind] + (order->count < last_arg ? order->count : last_arg);
    Places places;
    HmSlot slot;
    find_places(&places, listing, order);
    HmVerdict verdict = push_values(&places, &slot);
    int most = stack->count - base < listing->breadth ? stack->count - base : listing->breadth;
    if (verdict != HM_BROKEN && !hm_candidates_open(listing->scan, net, most + 2, candidates))
        verdict = out_of_memory(listing);
    if (verdict == HM_YES) verdict = add_values(&places, order, &slot, base, candidates);
    stack->count = base;
    if (verdict != HM_BROKEN) verdict = hm_judge_whole(listing->judge, order);
    if (verdict == HM_BROKEN) return HM_BROKEN;
    if (verdict == HM_YES) add_ending(&places, HM_TAG_STOP, candidates);
    if (!candidates->count) return HM_NO;
    if (listing->may_decline && order->count == hm_decline_position(kind))
        add_ending(&places, HM_TAG_DECLINE, candidates);
    if (places.count) hm_scan_origin(listing->scan, places.first, candidates->context);
    return HM_YES;
}
