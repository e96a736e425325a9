/* The strength allocator. It sorts nothing. Hexes are counted into cohorts, by owner and era, which shows where each
 * player's adding or taking runs out. Whole cohorts before that point gain or are emptied in one pass, and only the
 * cohort in which it runs out is looked at hex by hex. */
#include "hexmoot/strength.h"

#include <string.h>

#include "base/passes.h"
#include "march/land.h"

enum { MOST_ERA_BITS = 8, HEXES_PER_COHORT = 2, DIGIT_BITS = 4, DIGITS = 1 << DIGIT_BITS, FATES_A_MASK = 64 };

/* A cohort's strength, and its counts of hexes, in a vector so that one store adds a hex to it. */
typedef int64_t Cohort __attribute__((vector_size(2 * sizeof(int64_t)), aligned(sizeof(int64_t))));

static Cohort cohort_of_one(int32_t strength, bool has_room) {
    return (Cohort){strength, 1 + ((int64_t)has_room << 32)};
}
static int64_t strength_in(Cohort cohort) { return cohort[0]; }
static int hexes_in(Cohort cohort) { return (int)(cohort[1] & INT32_MAX); }
static int hexes_with_room_in(Cohort cohort) { return (int)(cohort[1] >> 32); }

/* What is still to be done for one player. */
typedef struct {
    int64_t amount;
    bool adds, from_newest;
    int hexes, age_bits; /* of the cohort in which it runs out: how many, and the bits in which their ages may differ */
} Quota;

typedef struct {
    const HmStrengthPolicy *policy;
    const int32_t *owner, *since;
    int32_t *strength;
    int32_t cap;
    int size, seats;

    HmEras eras;
    Cohort *cohorts;
    uint8_t *cohort_fates;
    uint16_t *cohort_of;
    uint8_t *fate_of; /* with a mask's worth to spare */
    HmHex *undecided;
    Quota quotas[HM_MAX_SEATS + 1];
} Allocator;

typedef struct {
    HmHex *hexes; /* in reading order */
    int count;
} Hexes;

/* As many eras as the board can fill, since each costs a little even when it is empty. */
static HmEras choose_eras(const Allocator *allocator) {
    HmRange ages = hm_pass_range(allocator->since, allocator->size);
    uint32_t span = (uint32_t)ages.high - (uint32_t)ages.low;
    int cohorts_each = allocator->size / (allocator->seats * HEXES_PER_COHORT);
    HmEras eras = {.newest = ages.high, .bits = 2};
    while (eras.bits < MOST_ERA_BITS && cohorts_each >> (eras.bits + 1) && span >> eras.bits) eras.bits++;
    while (span >> eras.shift >> (eras.bits - 1)) eras.shift++;
    return eras;
}

static bool take_memory(Allocator *allocator, HmArena *scratch) {
    size_t cohorts = (size_t)(allocator->seats + 1) << allocator->eras.bits;
    allocator->cohorts = hm_arena_take_zeroed(scratch, cohorts, sizeof(Cohort));
    allocator->cohort_fates = hm_arena_take_zeroed(scratch, cohorts, sizeof(uint8_t));
    allocator->cohort_of = hm_arena_take(scratch, (size_t)allocator->size, sizeof(uint16_t));
    allocator->fate_of = hm_arena_take(scratch, (size_t)allocator->size + FATES_A_MASK, sizeof(uint8_t));
    allocator->undecided = hm_arena_take(scratch, (size_t)allocator->size, sizeof(HmHex));
    return allocator->cohorts && allocator->cohort_fates && allocator->cohort_of && allocator->fate_of &&
           allocator->undecided;
}

static void count_cohorts(const Allocator *allocator) {
    const uint16_t *cohort_of = allocator->cohort_of;
    const int32_t *strength = allocator->strength;
    Cohort *cohorts = allocator->cohorts;
    int32_t cap = allocator->cap;
    int size = allocator->size;
    hm_pass_cohorts(allocator->cohort_of, allocator->owner, allocator->since, allocator->eras, size);
#pragma GCC unroll 4
    for (HmHex hex = 0; hex < size; hex++) cohorts[cohort_of[hex]] += cohort_of_one(strength[hex], strength[hex] < cap);
}

/* Decides the fate of each of a player's cohorts, and leaves in the quota what the undecided one has to give. */
static void decide_cohorts(Allocator *allocator, int seat) {
    int eras = 1 << allocator->eras.bits;
    int first = seat * eras;
    const Cohort *cohorts = allocator->cohorts + first;
    uint8_t *fates = allocator->cohort_fates + first;
    Cohort all = {0};
    for (int era = 0; era < eras; era++) all += cohorts[era];
    int64_t shortfall = hexes_in(all) - strength_in(all);

    Quota quota = {.adds = shortfall > 0, .amount = shortfall > 0 ? shortfall : -shortfall};
    quota.from_newest = quota.adds ? !allocator->policy->adds_to_oldest : allocator->policy->takes_from_newest;
    for (int i = 0; i < eras && quota.amount > 0; i++) {
        int era = quota.from_newest ? i : eras - 1 - i;
        int64_t share = quota.adds ? hexes_with_room_in(cohorts[era]) : strength_in(cohorts[era]);
        if (share > quota.amount) {
            fates[era] = HM_FATE_UNDECIDED;
            quota.hexes = hexes_in(cohorts[era]);
            quota.age_bits = era < eras / 2 ? 0 : allocator->eras.shift;
            break;
        }
        fates[era] = quota.adds ? HM_FATE_ADD : HM_FATE_EMPTY;
        quota.amount -= share;
    }
    allocator->quotas[seat] = quota;
}

static void apply_fates(const Allocator *allocator) {
    const uint16_t *cohort_of = allocator->cohort_of;
    const uint8_t *cohort_fates = allocator->cohort_fates;
    uint8_t *fate_of = allocator->fate_of;
    int size = allocator->size;
#pragma GCC unroll 4
    for (HmHex hex = 0; hex < size; hex++) fate_of[hex] = cohort_fates[cohort_of[hex]];
    memset(fate_of + size, HM_FATE_KEEP, FATES_A_MASK);
    hm_pass_fates(allocator->strength, fate_of, allocator->cap, size);
}

/* A bit for each undecided fate among those from `fates` on. Multiplying gathers a bit from each of eight bytes. */
static uint64_t undecided_mask(const uint8_t *fates) {
    uint64_t mask = 0;
#pragma GCC unroll 8
    for (int first = 0; first < FATES_A_MASK; first += 8) {
        uint64_t eight;
        memcpy(&eight, fates + first, sizeof eight);
        if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) eight = __builtin_bswap64(eight);
        mask |= ((eight / HM_FATE_UNDECIDED & 0x0101010101010101U) * 0x0102040810204080U >> 56) << first;
    }
    return mask;
}

/* The most that one hex can do towards a quota. */
static int32_t share_of(const Allocator *allocator, const Quota *quota, HmHex hex) {
    return quota->adds ? allocator->strength[hex] < allocator->cap : allocator->strength[hex];
}

static void spend(const Allocator *allocator, Quota *quota, HmHex hex, int32_t amount) {
    allocator->strength[hex] += quota->adds ? amount : -amount;
    quota->amount -= amount;
}

/* The digit of a hex's age that starts at `bit`, counted from the end at which the quota starts. */
static uint32_t digit_of(const Allocator *allocator, const Quota *quota, HmHex hex, int bit) {
    uint32_t age = (uint32_t)allocator->eras.newest - (uint32_t)allocator->since[hex];
    return (age ^ (uint32_t)hm_mask(!quota->from_newest)) >> bit & (DIGITS - 1);
}

/* Splits a cohort by one digit of its ages, spends the parts that the quota covers, and gives the one in which it runs
 * out. */
static inline Hexes narrow(const Allocator *allocator, Quota *quota, Hexes cohort, int bit) {
    int64_t shares[DIGITS] = {0};
    for (int i = 0; i < cohort.count; i++)
        shares[digit_of(allocator, quota, cohort.hexes[i], bit)] += share_of(allocator, quota, cohort.hexes[i]);
    uint32_t last = 0;
    int64_t total = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        total += shares[digit];
        last += total <= quota->amount;
    }
    Hexes part = {cohort.hexes, 0};
    for (int i = 0; i < cohort.count; i++) {
        HmHex hex = cohort.hexes[i];
        uint32_t digit = digit_of(allocator, quota, hex, bit);
        spend(allocator, quota, hex, share_of(allocator, quota, hex) & hm_mask(digit < last));
        part.hexes[part.count] = hex;
        part.count += digit == last;
    }
    return part;
}

/* Narrows a player's undecided cohort down to one age, within which reading order decides. */
static void finish_cohort(const Allocator *allocator, Quota quota, Hexes cohort) {
    for (int bit = quota.age_bits; bit > 0 && cohort.count > 1;) {
        bit = hm_larger(bit - DIGIT_BITS, 0);
        cohort = narrow(allocator, &quota, cohort, bit);
    }
    for (int i = 0; i < cohort.count && quota.amount > 0; i++) {
        HmHex hex = cohort.hexes[quota.from_newest ? cohort.count - 1 - i : i];
        int32_t share = share_of(allocator, &quota, hex);
        spend(allocator, &quota, hex, share < quota.amount ? share : (int32_t)quota.amount);
    }
}

/* Shares out the undecided hexes among their owners, in reading order, and finishes each player's. */
static void finish_cohorts(const Allocator *allocator) {
    HmHex *ends[HM_MAX_SEATS + 1];
    HmHex *room = allocator->undecided;
    for (int seat = 1; seat <= allocator->seats; seat++) {
        ends[seat] = room;
        room += allocator->quotas[seat].hexes;
    }
    for (HmHex first = 0; first < allocator->size; first += FATES_A_MASK) {
        for (uint64_t mask = undecided_mask(allocator->fate_of + first); mask; mask &= mask - 1) {
            HmHex hex = first + __builtin_ctzll(mask);
            *ends[allocator->owner[hex]]++ = hex;
        }
    }
    for (int seat = 1; seat <= allocator->seats; seat++) {
        Quota quota = allocator->quotas[seat];
        finish_cohort(allocator, quota, (Hexes){ends[seat] - quota.hexes, quota.hexes});
    }
}

static bool allocate(Allocator *allocator, HmArena *scratch) {
    allocator->eras = choose_eras(allocator);
    if (!take_memory(allocator, scratch)) return false;

    hm_pass_cap(allocator->strength, allocator->owner, allocator->cap, allocator->size);
    count_cohorts(allocator);
    for (int seat = 1; seat <= allocator->seats; seat++) decide_cohorts(allocator, seat);
    apply_fates(allocator);
    finish_cohorts(allocator);
    return true;
}

bool hm_strength_allocate(HmState *state, const HmStrengthPolicy *policy, HmError *error) {
    if (!hm_land_check(state, policy->fields, error)) return false;
    if (policy->cap < 1) return hm_refuse(error, "the cap on strength has to be at least 1, not %d", policy->cap);

    HmArena *scratch = &state->rules->scratch;
    HmArenaMark mark = hm_arena_mark(scratch);
    HmBulkWrite strength;
    bool ok = hm_bulk_open(state, policy->fields.strength, &strength, error);
    if (ok) {
        Allocator allocator = {
            .policy = policy,
            .owner = hm_values(state, policy->fields.owner),
            .since = hm_values(state, policy->fields.since),
            .strength = strength.values,
            .cap = hm_smaller(policy->cap, state->rules->fields[policy->fields.strength].max),
            .size = state->board->size,
            .seats = state->seats,
        };
        ok = allocate(&allocator, scratch) || hm_out_of_memory(error);
        hm_bulk_close(state, &strength);
    }
    hm_arena_release(scratch, mark);
    return ok;
}
