/* The ticks of the march resolver: see `run_tick` for the steps. Each is a loop over the marchers, never over the
 * board, and works on a copy of the resolver, which stays in registers. */
#include "hexmoot/events.h"
#include "hexmoot/order.h"
#include "march/resolver.h"

/* The marchers take all of their hexes' strength. */
static void set_out(const HmResolver *resolver) {
    const HmResolver r = *resolver;
    int far = hm_look_ahead_until(&r, r.marcher_count);
    for (int i = 1; i <= r.marcher_count; i++) {
        if (i <= far) hm_prefetch_hex(&r, *hm_route_ahead(&r, i));
        HmHex from = r.routes[r.marchers[i].place];
        r.strength[from] = 0;
        r.last_in[from] = HM_NO_MARCHER;
    }
}

/* Each marcher moves on, and is chained to those that entered the same hex. */
static void step_forward(HmResolver *resolver) {
    const HmResolver r = *resolver;
    bool attrition = r.policy->attrition;
    HmArrival *arrival = r.arrivals;
    int far = hm_look_ahead_until(&r, r.marcher_count);
    for (int i = 1; i <= r.marcher_count; i++) {
        if (i <= far) __builtin_prefetch(&r.last_in[hm_route_ahead(&r, i)[1]]);
        HmMarcher *marcher = &r.marchers[i];
        HmHex hex = r.routes[++marcher->place];
        int32_t earlier = r.last_in[hex];
        marcher->earlier = earlier;
        r.last_in[hex] = i;
        *arrival = (HmArrival){hex, i};
        arrival += (earlier != HM_NO_MARCHER) | attrition;
    }
    resolver->arrival_count = (int)(arrival - r.arrivals);
}

/* By now a marcher faces at most its hex's owner: the stronger has the hex, and a tie leaves it to nobody. A marcher
 * that has won leaves its share behind and goes on or, if it cannot, joins the hex's strength. */
static void occupy(const HmResolver *resolver) {
    const HmResolver r = *resolver;
    int32_t leave = r.policy->leave;
    int far = hm_look_ahead_until(&r, r.marcher_count);
    for (int i = 1; i <= r.marcher_count; i++) {
        if (i <= far) hm_prefetch_hex(&r, *hm_route_ahead(&r, i));
        HmMarcher marcher = r.marchers[i];
        HmHex hex = r.routes[marcher.place];
        int32_t owner = r.owner[hex];
        int32_t garrison = hm_larger(r.strength[hex], 0) & hm_mask(owner != HM_NOBODY);
        int32_t at_home = hm_mask(owner == marcher.seat);
        int32_t taken = ~at_home & hm_mask(marcher.strength > garrison);
        int32_t held = at_home | hm_mask(marcher.strength < garrison);
        int32_t alive = marcher.strength & (at_home | taken);
        int32_t onward = hm_larger(alive - leave, 0) & hm_mask(r.routes[marcher.place + 1] != HM_NO_HEX);

        r.owner[hex] = (owner & held) | (marcher.seat & taken);
        r.since[hex] = (r.since[hex] & held) | (r.now & taken);
        r.strength[hex] = hm_strength_sum(garrison & held, alive - onward, r.most);
        r.last_in[hex] = HM_NO_MARCHER;
        r.marchers[i].strength = onward;
    }
}

/* This is a loop of its own because stores to places that are known late would hold up the loads of `occupy`. */
static void drop_ended(HmResolver *resolver) {
    const HmResolver r = *resolver;
    HmMarcher *going = r.marchers + 1;
    for (int i = 1; i <= r.marcher_count; i++) {
        HmMarcher marcher = r.marchers[i];
        *going = marcher;
        going += marcher.strength > 0;
    }
    resolver->marcher_count = (int)(going - r.marchers) - 1;
}

static bool run_tick(HmResolver *resolver, HmError *error) {
    resolver->now++;
    step_forward(resolver);
    if (resolver->state->log) hm_march_tell_steps(resolver);
    if (!hm_march_fight_battles(resolver, error)) return false;
    occupy(resolver);
    drop_ended(resolver);
    if (resolver->state->log) hm_march_tell_positions(resolver);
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
    if (resolver->marcher_count == 0) hm_beat(state);
    while (ok && resolver->marcher_count > 0) ok = run_tick(resolver, error);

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
