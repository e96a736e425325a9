/* What can come next in an order, as candidates for a network. */
#ifndef HEXMOOT_LEARN_NEXT_WORDS_H
#define HEXMOOT_LEARN_NEXT_WORDS_H

#include "learn/scan.h"
#include "play/judge.h"

/* A set of starts of orders: a kind, with its first value or HM_WHOLE_KIND. Two starts may share a bit, but seldom. */
enum { HM_WHOLE_KIND = -1, HM_START_BITS = 1 << 15 };

typedef struct {
    uint8_t bits[HM_START_BITS / 8];
    int count;
} HmStarts;

void hm_starts_add(HmStarts *starts, int kind, int32_t value);
void hm_starts_clear(HmStarts *starts);

typedef struct {
    HmScan *scan; /* of the judge's draft */
    HmJudge *judge;
    HmRandom *random;
    int breadth; /* of more values than this, so many are picked at random */
    bool may_decline;
    const HmStarts *left_out[2]; /* either may be NULL */
} HmListing;

/* Where the seat can decide against an order: as it picks the second value, if there has to be one. So it has seen
 * what the piece could do. */
static inline int hm_decline_position(const HmOrderKind *kind) {
    return kind->arg_count > 1 && !kind->args[1].optional;
}

/* Both give HM_NO if there are none. A value is legal where it stands, but may lead to no whole order. Orders that
 * would resign, cancel, or replace one that is waiting are left out. */
HmVerdict hm_list_kinds(const HmListing *listing, HmCandidates *candidates);
HmVerdict hm_list_next_words(const HmListing *listing, HmOrder *order, HmCandidates *candidates);

#endif
