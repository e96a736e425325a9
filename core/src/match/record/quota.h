/* How much each seat's requests may add to the record in a turn, so that none can fill the game file. */
#ifndef HEXMOOT_MATCH_RECORD_QUOTA_H
#define HEXMOOT_MATCH_RECORD_QUOTA_H

#include "hexmoot/buffer.h"
#include "hexmoot/limits.h"

/* A zeroed one is ready. */
typedef struct {
    int turn, rewinds; /* when counting began */
    size_t spent[HM_MAX_SEATS + 1];
} HmQuotas;

/* A seat's quota on a board of that size, in bytes. */
size_t hm_quota_size(int hex_count);

/* Starts counting afresh after a new turn or a rewind. The first call counts what the record holds already. */
void hm_quotas_renew(HmQuotas *quotas, const HmText *record, int turn, int rewinds);

#endif
