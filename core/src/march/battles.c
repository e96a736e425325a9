/* The full count of a hex: any number of contenders, the battle hook, and the verdict. With a hook, all of a tick's
 * verdicts are reached before any is carried out, so that no battle sees the outcome of another. */
#include "march/resolver.h"

/* In place of a marcher's `earlier`, once its hex has been settled. */
enum { SETTLED = INT32_MIN };

typedef struct {
    int32_t of_seat[HM_MAX_SEATS + 1];
} Totals;

/* Keeps track of the highest two, as the total of a seat appears or grows. */
static inline void rank(HmVerdict *verdict, int32_t seat, int32_t total) {
    int32_t beaten = hm_pick(seat == verdict->leader, HM_NO_RIVAL, hm_smaller(total, verdict->best));
    verdict->second = hm_larger(verdict->second, beaten);
    verdict->leader = hm_pick(total > verdict->best, seat, verdict->leader);
    verdict->best = hm_larger(verdict->best, total);
}

/* The contenders are the hex's owner, even at strength 0, and every seat in the chain from `last_in`. */
static inline HmVerdict count(const HmResolver *resolver, HmHex hex, int last_in, Totals *totals) {
    int32_t owner = resolver->owner[hex];
    int32_t garrison = hm_larger(resolver->strength[hex], 0);
    HmVerdict verdict = {hex, owner, hm_pick(owner != HM_NOBODY, garrison, HM_NO_RIVAL), HM_NO_RIVAL};
    *totals = (Totals){0};
    totals->of_seat[owner] = garrison;
    const HmMarchers *marchers = &resolver->marchers;
    for (int i = last_in; i >= 0; i = marchers->earlier[i]) {
        int32_t *total = &totals->of_seat[marchers->who[i].seat];
        *total = hm_strength_sum(*total, marchers->strength[i], resolver->most);
        rank(&verdict, marchers->who[i].seat, *total);
    }
    return verdict;
}

/* Lets the hook say what each contender counts for, and tells the log. */
static bool review(const HmResolver *resolver, const Totals *totals, HmVerdict *verdict, HmError *error) {
    const HmMarchPolicy *policy = resolver->policy;
    HmBattle battle = {.hex = verdict->hex};
    for (int seat = 1; seat <= resolver->state->seats; seat++) {
        int32_t total = totals->of_seat[seat];
        bool defending = seat == resolver->owner[battle.hex];
        if (total > 0 || defending) battle.contenders[battle.count++] = (HmContender){seat, defending, total, total};
    }
    if (policy->battle && !policy->battle(policy->context, &battle, error)) return false;

    *verdict = (HmVerdict){battle.hex, HM_NOBODY, HM_NO_RIVAL, HM_NO_RIVAL};
    for (int i = 0; i < battle.count; i++) {
        HmContender *contender = &battle.contenders[i];
        contender->counts = hm_larger(contender->counts, 0);
        rank(verdict, contender->seat, contender->counts);
    }
    return !resolver->state->log || hm_march_tell_battle(resolver, &battle, verdict, error);
}

static bool judge_in_reading_order(const HmResolver *resolver, int *verdict_count, HmError *error) {
    HmHex first = resolver->state->board->size;
    HmHex last = 0;
    for (int i = 0; i < resolver->marchers.count; i++) {
        first = hm_smaller(first, resolver->marchers.hex[i]);
        last = hm_larger(last, resolver->marchers.hex[i]);
    }
    for (HmHex hex = first; hex <= last; hex++) {
        if (hm_last_in(resolver, hex) < 0) continue;
        Totals totals;
        HmVerdict verdict = count(resolver, hex, hm_last_in(resolver, hex), &totals);
        if (verdict.second != HM_NO_RIVAL && !review(resolver, &totals, &verdict, error)) return false;
        resolver->verdicts[(*verdict_count)++] = verdict;
    }
    return true;
}

static inline int32_t pool(const HmResolver *resolver, int last_in, int32_t seat, int32_t strength) {
    const HmMarchers *marchers = &resolver->marchers;
    for (int i = last_in; i >= 0; i = marchers->earlier[i])
        if (marchers->who[i].seat == seat) strength = hm_strength_sum(strength, marchers->strength[i], resolver->most);
    return strength;
}

/* Ends the marches of a chain, but for those of one seat, and takes the chain apart. */
static inline void stop_others(const HmMarchers *marchers, int last_in, int32_t seat) {
    for (int i = last_in, earlier; i >= 0; i = earlier) {
        earlier = marchers->earlier[i];
        marchers->earlier[i] = SETTLED;
        marchers->strength[i] &= hm_mask(marchers->who[i].seat == seat);
    }
}

/* The highest total takes or keeps the hex, and a tie leaves it to nobody. The others' marches end. Under attrition a
 * winner that had a rival pools its marchers in the hex, and keeps no more than the margin that it won by. */
static inline void carry_out(const HmResolver *resolver, HmVerdict verdict, int last_in) {
    HmHex hex = verdict.hex;
    bool won = verdict.best > verdict.second;
    int32_t winner = hm_pick(won, verdict.leader, HM_NOBODY);
    bool held = won & (winner == resolver->owner[hex]);
    bool worn = resolver->policy->attrition && verdict.second != HM_NO_RIVAL;
    int32_t strength = hm_pick(held, hm_larger(resolver->strength[hex], 0), 0);
    if (worn) strength = hm_smaller(pool(resolver, last_in, winner, strength), verdict.best - verdict.second);
    stop_others(&resolver->marchers, last_in, worn ? HM_NOBODY : winner);
    resolver->strength[hex] = strength;
    resolver->since[hex] = hm_pick(held, resolver->since[hex], hm_pick(won, resolver->now, 0));
    resolver->owner[hex] = winner;
}

void hm_march_settle_arrivals(HmResolver *resolver, int end) {
    const HmResolver r = *resolver;
    int left = r.arrival_count;
    for (; left > 0 && r.arrivals[left - 1] < end; left--) {
        int marcher = r.arrivals[left - 1];
        Totals totals;
        if (r.marchers.earlier[marcher] != SETTLED)
            carry_out(&r, count(&r, r.marchers.hex[marcher], marcher, &totals), marcher);
    }
    resolver->arrival_count = left;
}

bool hm_march_fight_battles(HmResolver *resolver, HmError *error) {
    int verdict_count = 0;
    if (!judge_in_reading_order(resolver, &verdict_count, error)) return false;
    for (const HmVerdict *verdict = resolver->verdicts; verdict < resolver->verdicts + verdict_count; verdict++)
        carry_out(resolver, *verdict, hm_last_in(resolver, verdict->hex));
    resolver->arrival_count = 0;
    return true;
}
