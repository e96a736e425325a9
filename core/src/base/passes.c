#include "base/passes.h"

#include "base/vector.h"

VECTOR_PASS HmRange hm_pass_range(const int32_t *values, int size) {
    int32_t low = INT32_MAX;
    int32_t high = INT32_MIN;
    for (int hex = 0; hex < size; hex++) {
        low = values[hex] < low ? values[hex] : low;
        high = values[hex] > high ? values[hex] : high;
    }
    return (HmRange){low, high};
}

VECTOR_PASS int hm_pass_count(const int32_t *values, HmRange range, int size) {
    int count = 0;
    for (int hex = 0; hex < size; hex++) count += (values[hex] >= range.low) & (values[hex] <= range.high);
    return count;
}

VECTOR_PASS int hm_pass_count_around(const int32_t *values, const uint8_t *holes, HmRange range, int size) {
    int count = 0;
    for (int hex = 0; hex < size; hex++)
        count += (values[hex] >= range.low) & (values[hex] <= range.high) & !holes[hex];
    return count;
}

VECTOR_PASS void hm_pass_cap(int32_t *restrict strength, const int32_t *restrict owner, int32_t cap, int size) {
    for (int hex = 0; hex < size; hex++) {
        int32_t held = strength[hex];
        int32_t capped = held > cap ? cap : held;
        capped = capped < 0 ? 0 : capped;
        int32_t owned = -(owner[hex] != 0);
        strength[hex] = (capped & owned) | (held & ~owned);
    }
}

VECTOR_PASS void hm_pass_cohorts(uint16_t *restrict cohorts, const int32_t *restrict owner,
                                 const int32_t *restrict since, HmEras eras, int size) {
    for (int hex = 0; hex < size; hex++) {
        uint32_t back = (uint32_t)eras.newest - (uint32_t)since[hex];
        uint32_t coarse = (back >> eras.shift) + (1U << (eras.bits - 1));
        uint32_t era = back < coarse ? back : coarse;
        cohorts[hex] = (uint16_t)((uint32_t)owner[hex] << eras.bits | era);
    }
}

VECTOR_PASS void hm_pass_fates(int32_t *restrict strength, const uint8_t *restrict fates, int32_t cap, int size) {
    for (int hex = 0; hex < size; hex++) {
        int32_t gain = (fates[hex] == HM_FATE_ADD) & (strength[hex] < cap);
        strength[hex] = (strength[hex] + gain) & -(fates[hex] != HM_FATE_EMPTY);
    }
}

VECTOR_PASS void hm_pass_occupy(HmOutcomes *restrict outcomes, int32_t *restrict strength,
                                const HmMarcher *restrict marchers, const int32_t *restrict hexes, HmOccupation terms,
                                int size) {
    /* A loop of its own, or clang would leave the next one unvectorised. */
    for (int i = 0; i < size; i++) {
        outcomes->owner[i] = terms.owner[hexes[i]];
        outcomes->strength[i] = terms.strength[hexes[i]];
    }
    for (int i = 0; i < size; i++) {
        int32_t owner = outcomes->owner[i];
        int32_t fights = -(outcomes->strength[i] >= 0) & -(owner != 0);
        int32_t garrison = outcomes->strength[i] & fights;
        int32_t peace = -(owner == marchers[i].seat) | -(strength[i] == 0);
        int32_t taken = ~peace & -(strength[i] > garrison);
        int32_t held = peace | -(strength[i] < garrison);
        int32_t alive = strength[i] & (peace | taken);
        int32_t onward = (alive - terms.leave) & -(alive > terms.leave) & -(marchers[i].length > terms.tick);

        outcomes->owner[i] = (owner & held) | (marchers[i].seat & taken);
        outcomes->held[i] = held;
        outcomes->since[i] = terms.now & taken;
        outcomes->kept[i] = held & fights;
        outcomes->strength[i] = alive - onward;
        strength[i] = onward;
    }
}
