/* A condition is tried on a word's worth of values at a time, which compilers turn into vector instructions. */
#include "private/flags.h"

#include <string.h>

#include "base/vector.h"

enum { WORD = HM_FLAGS_A_WORD, MASK_BITS = 64, SHORT_LIST = 4 };

/* A list of small values, such as seats or choices, as bits; or else 0. */
static uint64_t mask_of(const HmCondition *condition) {
    uint64_t mask = 0;
    for (int i = 0; i < condition->allowed_count; i++) {
        if ((uint32_t)condition->allowed[i] >= MASK_BITS) return 0;
        mask |= (uint64_t)1 << condition->allowed[i];
    }
    return mask;
}

static int word_count(HmFlags flags) { return (flags.count + WORD - 1) / WORD; }

void hm_flags_set_all(HmFlags flags) {
    memset(flags.words, UINT8_MAX, (size_t)flags.count / WORD * sizeof *flags.words);
    flags.words[flags.count / WORD] = (1U << flags.count % WORD) - 1;
}

static void clear_unless(HmFlags flags, int index, bool passes) {
    flags.words[index / WORD] &= ~((uint32_t)!passes << index % WORD);
}

static void clear_unlisted(HmFlags flags, const int32_t *values, const HmCondition *condition) {
    uint64_t mask = mask_of(condition);
    for (int first = 0; first < flags.count; first += WORD) {
        for (uint32_t left = flags.words[first / WORD]; left; left &= left - 1) {
            int i = first + __builtin_ctz(left);
            bool is_in_mask = (uint32_t)values[i] < MASK_BITS && mask >> values[i] & 1;
            clear_unless(flags, i, mask ? is_in_mask : hm_condition_met(condition, values[i]));
        }
    }
}

typedef struct {
    int32_t of[SHORT_LIST];
} Operands;

typedef bool Test(int32_t value, Operands operands);

static inline bool is_equal(int32_t value, Operands to) { return value == to.of[0]; }
static inline bool is_either(int32_t value, Operands two) { return (value == two.of[0]) | (value == two.of[1]); }
static inline bool is_between(int32_t value, Operands ends) { return (value >= ends.of[0]) & (value <= ends.of[1]); }

static inline bool is_listed(int32_t value, Operands list) {
    return (value == list.of[0]) | (value == list.of[1]) | (value == list.of[2]) | (value == list.of[3]);
}

#define EIGHT_BITS(first)                                                                                              \
    1U << (first), 2U << (first), 4U << (first), 8U << (first), 16U << (first), 32U << (first), 64U << (first),        \
        128U << (first)

/* The bits come from a table, since plain x86-64 cannot shift each lane by its own amount. */
__attribute__((always_inline)) static inline uint32_t test_word(const int32_t *values, Test *test, Operands with) {
    static const uint32_t bits[WORD] = {EIGHT_BITS(0), EIGHT_BITS(8), EIGHT_BITS(16), EIGHT_BITS(24)};
    uint32_t word = 0;
#pragma GCC unroll 8
    for (int i = 0; i < WORD; i++) word |= bits[i] & -(uint32_t)test(values[i], with);
    return word;
}

/* A last word that is not full is read from further back, so that it overlaps the one before. */
__attribute__((always_inline)) static inline void pass(HmFlags flags, const int32_t *values, Test *test,
                                                       Operands with) {
    if (flags.count < WORD) {
        uint32_t word = 0;
        for (int i = flags.count - 1; i >= 0; i--) word = 2 * word + test(values[i], with);
        flags.words[0] &= word;
        return;
    }
    for (int first = 0, last = flags.count - WORD; first < flags.count; first += WORD) {
        int start = first < last ? first : last;
        *flags.words++ &= test_word(values + start, test, with) >> (first - start);
    }
}

VECTOR_PASS void hm_flags_clear_failing(HmFlags flags, const int32_t *values, const HmCondition *condition) {
    Operands with = {{condition->min, condition->max}};
    if (condition->allowed_count > SHORT_LIST) {
        clear_unlisted(flags, values, condition);
    } else if (condition->allowed_count == 2) {
        pass(flags, values, is_either, (Operands){{condition->allowed[0], condition->allowed[1]}});
    } else if (condition->allowed) {
        for (int i = 0; i < SHORT_LIST; i++) with.of[i] = condition->allowed[i < condition->allowed_count ? i : 0];
        pass(flags, values, is_listed, with);
    } else if (condition->min == condition->max) {
        pass(flags, values, is_equal, with);
    } else {
        pass(flags, values, is_between, with);
    }
}

/* Holes are bytes of 0 or 1. Multiplying gathers a bit from each of eight. */
void hm_flags_clear_holes(HmFlags flags, const uint8_t *holes) {
    int hex = 0;
    for (uint64_t eight; hex + 8 <= flags.count; hex += 8) {
        memcpy(&eight, holes + hex, sizeof eight);
        if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) eight = __builtin_bswap64(eight);
        flags.words[hex / WORD] &= ~((uint32_t)(eight * 0x0102040810204080U >> 56) << hex % WORD);
    }
    for (; hex < flags.count; hex++) clear_unless(flags, hex, !holes[hex]);
}

VECTOR_PASS int hm_flags_count(HmFlags flags) {
    int count = 0;
    for (int i = 0; i < word_count(flags); i++) count += __builtin_popcount(flags.words[i]);
    return count;
}

void hm_flags_list(HmFlags flags, HmInts *found) {
    if (!hm_ints_reserve(found, flags.count + 1)) return;
    int32_t *next = found->items + found->count;
    for (int i = 0; i < word_count(flags); i++)
        for (uint32_t left = flags.words[i]; left; left &= left - 1) *next++ = i * WORD + __builtin_ctz(left);
    found->count = (int)(next - found->items);
}
