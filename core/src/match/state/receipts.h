/* Which requests from the network have been run, so that one that is sent again is not run twice. */
#ifndef HEXMOOT_MATCH_STATE_RECEIPTS_H
#define HEXMOOT_MATCH_STATE_RECEIPTS_H

#include <jansson.h>
#include <stdint.h>

#include "hexmoot/error.h"
#include "hexmoot/limits.h"

enum { HM_RECEIPTS = 8 };

/* The last request that a sender has had run. */
typedef struct {
    int64_t sender, serial;
} HmReceipt;

/* A zeroed one is ready. */
typedef struct {
    HmReceipt kept[HM_MAX_SEATS + 1][HM_RECEIPTS]; /* of each seat's latest senders */
} HmReceipts;

/* Whether that request, or a later one of its sender, has been run. */
bool hm_receipts_cover(const HmReceipts *receipts, int seat, HmReceipt receipt);

/* Making a `receipt` line, and taking one in. */
json_t *hm_receipt_line(int seat, HmReceipt receipt);
bool hm_receipts_add(HmReceipts *receipts, int seats, const json_t *line, HmError *error);

/* As a member of a JSON object: see hm_json_put. Reading adds to those that are there. */
void hm_receipts_put(const HmReceipts *receipts, int seats, json_t **object);
bool hm_receipts_read(HmReceipts *receipts, int seats, const json_t *object, HmError *error);

#endif
