/* The ticks of the march resolver: see `run_tick` and `occupy` for the steps. Each is a loop over marchers, never over
 * the board, and works on a copy of the resolver, which stays in registers. Stores are what they cost. */
#include "hexmoot/events.h"
#include "hexmoot/order.h"
#include "march/resolver.h"

/* On a large board, how many marchers ahead a loop asks for each thing. A rival is one that starts a few rows on. */
enum { STAMP_AHEAD = 48, PATH_AHEAD = 128, MARCHER_AHEAD = 256, LAND_AHEAD = HM_MARCHER_BLOCK, RIVAL_AHEAD = 1536 };

/* The marchers take all of their hexes' strength. */
static void set_out(const HmResolver *resolver) {
    const HmResolver r = *resolver;
    for (int i = 0; i < r.marchers.count; i++) r.strength[r.marchers.hex[i]] = 0;
}

/* Moves a marcher on, and chains it to those that entered the same hex. Gives the one before it. */
static inline int32_t enter_hex(const HmResolver *resolver, ptrdiff_t marcher) {
    const HmMarchers *marchers = &resolver->marchers;
    HmHex hex = marchers->who[marcher].path[resolver->tick - 1];
    int32_t earlier = hm_last_in(resolver, hex);
    marchers->hex[marcher] = hex;
    marchers->earlier[marcher] = earlier;
    resolver->stamps[hex] = resolver->first_stamp + (int32_t)marcher;
    return earlier;
}

/* The highest number goes first, so that a chain starts at its lowest, and `arrivals` is a stack with the lowest on
 * top. */
static void step_forward(HmResolver *resolver) {
    const HmResolver r = *resolver;
    int32_t least_earlier = r.policy->attrition ? INT32_MIN : 0;
    size_t arrivals = 0;
    ptrdiff_t i = r.marchers.count - 1;
    for (bool is_large = hm_march_is_large(&r); is_large && i >= MARCHER_AHEAD; i--) {
        const HmMarcher *marcher = &r.marchers.who[i];
        __builtin_prefetch(marcher - MARCHER_AHEAD);
        __builtin_prefetch(&marcher[-PATH_AHEAD].path[r.tick - 1]);
        __builtin_prefetch(&r.stamps[marcher[-STAMP_AHEAD].path[r.tick - 1]]);
        r.arrivals[arrivals] = (int32_t)i;
        arrivals += enter_hex(&r, i) >= least_earlier;
    }
#pragma GCC unroll 2
    for (; i >= 0; i--) {
        r.arrivals[arrivals] = (int32_t)i;
        arrivals += enter_hex(&r, i) >= least_earlier;
    }
    resolver->arrival_count = (int)arrivals;
}

typedef struct {
    int first, count;
} Block;

/* By now a marcher faces at most its hex's owner. */
static void decide_outcomes(const HmResolver *resolver, Block block, HmOutcomes *outcomes) {
    const HmMarchers *marchers = &resolver->marchers;
    HmOccupation terms = {resolver->owner, resolver->strength, resolver->policy->leave, resolver->now, resolver->tick};
    hm_pass_occupy(outcomes, marchers->strength + block.first, marchers->who + block.first, marchers->hex + block.first,
                   terms, block.count);
}

/* Unless it is inlined, GCC sees a function without effect and drops its calls. */
__attribute__((always_inline)) static inline void prefetch_for_later_blocks(const HmResolver *resolver, int marcher) {
    const HmMarchers *marchers = &resolver->marchers;
    int rival = hm_smaller(marcher + RIVAL_AHEAD, marchers->count);
    __builtin_prefetch(marchers->who + rival);
    __builtin_prefetch(marchers->earlier + rival);
    __builtin_prefetch(marchers->strength + rival);
    HmHex hex = marchers->hex[marcher + LAND_AHEAD];
    __builtin_prefetch(resolver->owner + hex);
    __builtin_prefetch(resolver->strength + hex);
    __builtin_prefetch(resolver->since + hex);
}

/* Strength is added to what is there, since several marchers of a hex's owner may each leave some. */
static inline void write_outcome(const HmResolver *r, HmHex hex, const HmOutcomes *outcomes, int i) {
    r->owner[hex] = outcomes->owner[i];
    r->strength[hex] = hm_strength_sum(r->strength[hex] & outcomes->kept[i], outcomes->strength[i], r->most);
    r->since[hex] = (r->since[hex] & outcomes->held[i]) | outcomes->since[i];
}

static void write_outcomes(const HmResolver *resolver, Block block, const HmOutcomes *outcomes) {
    const HmResolver r = *resolver;
    const HmHex *hexes = r.marchers.hex + block.first;
    if (hm_march_is_large(&r) && block.first + block.count + LAND_AHEAD <= r.marchers.count) {
        for (int i = 0; i < block.count; i++) {
            prefetch_for_later_blocks(&r, block.first + i);
            write_outcome(&r, hexes[i], outcomes, i);
        }
        return;
    }
#pragma GCC unroll 2
    for (int i = 0; i < block.count; i++) write_outcome(&r, hexes[i], outcomes, i);
}

/* Moves those that go on up behind the `going` of earlier blocks, and counts them all. */
static size_t drop_ended(const HmResolver *resolver, Block block, size_t going) {
    const HmMarchers marchers = resolver->marchers;
#pragma GCC unroll 2
    for (int i = block.first; i < block.first + block.count; i++) {
        HmMarcher marcher = marchers.who[i];
        int32_t strength = marchers.strength[i];
        marchers.who[going] = marcher;
        marchers.strength[going] = strength;
        going += strength != 0;
    }
    return going;
}

/* Takes a block of marchers at a time through the rest of the tick, while their hexes are in the cache. */
static void occupy(HmResolver *resolver) {
    int count = resolver->marchers.count;
    size_t going = 0;
    for (int first = 0; first < count; first += HM_MARCHER_BLOCK) {
        Block block = {first, hm_smaller(count - first, HM_MARCHER_BLOCK)};
        HmOutcomes outcomes;
        hm_march_settle_arrivals(resolver, first + block.count);
        decide_outcomes(resolver, block, &outcomes);
        write_outcomes(resolver, block, &outcomes);
        going = drop_ended(resolver, block, going);
    }
    resolver->marchers.count = (int)going;
    resolver->first_stamp += count;
}

static bool run_tick(HmResolver *resolver, HmError *error) {
    bool logs = resolver->state->log;
    resolver->tick++;
    resolver->now++;
    if (logs) hm_march_tell_steps(resolver);
    step_forward(resolver);
    if ((logs || resolver->policy->battle) && !hm_march_fight_battles(resolver, error)) return false;
    occupy(resolver);
    if (logs) hm_march_tell_positions(resolver);
    return true;
}

/* A hook's writes to the three columns were journalled with half-way values. Closing the columns covers them. */
static void drop_hook_writes(HmJournal *journal, int mark, HmLandFields fields) {
    int kept = mark;
    for (int i = mark; i < journal->count; i++) {
        int field = journal->changes[i].column - HM_ENGINE_COLUMNS;
        if (field != fields.owner && field != fields.strength && field != fields.since)
            journal->changes[kept++] = journal->changes[i];
    }
    journal->count = kept;
}

static bool run_ticks(HmResolver *resolver, HmError *error) {
    HmState *state = resolver->state;
    HmLandFields fields = resolver->policy->fields;
    HmBulkWrite owner;
    HmBulkWrite strength;
    HmBulkWrite since;
    if (!hm_bulk_open(state, fields.owner, &owner, error) || !hm_bulk_open(state, fields.strength, &strength, error) ||
        !hm_bulk_open(state, fields.since, &since, error))
        return false;

    int mark = state->journal.count;
    bool ok = true;
    set_out(resolver);
    /* Or those who see no marcher could tell from the beats whether there was one. */
    if (resolver->marchers.count == 0) hm_beat(state);
    while (ok && resolver->marchers.count > 0) ok = run_tick(resolver, error);

    drop_hook_writes(&state->journal, mark, fields);
    hm_bulk_close(state, &owner);
    hm_bulk_close(state, &strength);
    hm_bulk_close(state, &since);
    return ok;
}

bool hm_march_resolve(HmState *state, const HmMarchPolicy *policy, const HmMarch *marches, int count, HmError *error) {
    HmLandFields fields = policy->fields;
    if (!hm_land_check(state, fields, error)) return false;
    if (policy->leave < 0) return hm_refuse(error, "a step has to leave 0 or more behind, not %d", policy->leave);
    if (count == 0) return true;

    HmResolver resolver = {
        .state = state,
        .policy = policy,
        .owner = state->columns[HM_ENGINE_COLUMNS + fields.owner].values,
        .strength = state->columns[HM_ENGINE_COLUMNS + fields.strength].values,
        .since = state->columns[HM_ENGINE_COLUMNS + fields.since].values,
        .most = state->rules->fields[fields.strength].max,
    };
    HmArenaMark mark = hm_arena_mark(&state->rules->scratch);
    bool ok = hm_march_muster(&resolver, marches, count, error) &&
              hm_land_make_room_for_ages(state, fields.since, resolver.longest, &resolver.now, error) &&
              run_ticks(&resolver, error);
    hm_arena_release(&state->rules->scratch, mark);
    return ok;
}

static bool is_march(const HmOrderKind *kind) {
    return kind->arg_count == 2 && kind->args[0].type == HM_ARG_HEX && !kind->args[0].optional &&
           (kind->args[1].type == HM_ARG_PATH || kind->args[1].type == HM_ARG_HEX);
}

bool hm_march_resolve_orders(HmState *state, const HmMarchPolicy *policy, int kind, HmError *error) {
    if (!is_march(&state->rules->orders[kind]))
        return hm_refuse(error, "'%s' orders cannot march: their arguments have to be a hex and a path",
                         state->rules->orders[kind].name);
    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    HmMarch *marches = hm_arena_take(scratch, (size_t)hm_waiting_bound(state), sizeof *marches);
    if (!marches) return hm_out_of_memory(error);
    int count = 0;
    for (HmWaiting order = {0}; hm_waiting_next(state, &order);)
        if (order.kind == kind)
            marches[count++] = (HmMarch){order.values + 1, order.count - 1, order.values[0], order.seat};
    bool ok = hm_march_resolve(state, policy, marches, count, error);
    hm_arena_release(scratch, mark);
    return ok;
}
