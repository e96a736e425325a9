/* Making one number of many, such as a file's size and times. */
#ifndef HEXMOOT_COMMON_STAMP_H
#define HEXMOOT_COMMON_STAMP_H

#include <stdint.h>

static inline uint64_t hm_stamp_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

#endif
