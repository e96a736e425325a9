/* Counts what each seat's requests have added to the record. */
#include "match/record/quota.h"

#include "match/record/search.h"

enum { LEAST_QUOTA = 1 << 20, QUOTA_A_HEX = 256, LARGEST_QUOTA = 32 << 20 }; /* bytes */

size_t hm_quota_size(int hex_count) {
    size_t size = LEAST_QUOTA + (size_t)hex_count * QUOTA_A_HEX;
    return size < LARGEST_QUOTA ? size : LARGEST_QUOTA;
}

/* A step with a receipt was a seat's. It is charged to the turn in which it began. */
static void count_step(HmQuotas *quotas, const HmText *record, size_t start, size_t end) {
    int new_turn = 0;
    for (HmLine place = {.end = start}; hm_record_next(record, place.end, &place) && place.start < end;) {
        if (hm_record_line_is(record, place, "receipt")) {
            int seat = hm_record_number(record, place, "seat");
            if (seat <= HM_MAX_SEATS) quotas->spent[seat] += end - start;
        } else if (hm_record_line_is(record, place, "hash")) {
            int next = hm_record_number(record, place, "turn") + 1;
            if (next > quotas->turn) new_turn = next;
        } else if (hm_record_line_is(record, place, "rewind")) {
            new_turn = hm_record_number(record, place, "turn");
        }
    }
    if (new_turn) *quotas = (HmQuotas){.turn = new_turn};
}

/* What was spent before this match was opened, so that restarting a server renews nothing. */
static void count_record(HmQuotas *quotas, const HmText *record, int turn, int rewinds) {
    *quotas = (HmQuotas){0};
    for (HmLine first = {0}; hm_record_next(record, first.end, &first);) {
        first.end = hm_record_step_end(record, first.start);
        count_step(quotas, record, first.start, first.end);
    }
    if (quotas->turn < turn) quotas->turn = turn;
    quotas->rewinds = rewinds;
}

/* A turn that is undone and reached again is not new, or a seat could renew its own quota. */
void hm_quotas_renew(HmQuotas *quotas, const HmText *record, int turn, int rewinds) {
    if (!quotas->turn) count_record(quotas, record, turn, rewinds);
    if (turn > quotas->turn || rewinds != quotas->rewinds) *quotas = (HmQuotas){.turn = turn, .rewinds = rewinds};
}
