/* Hands in a file of one seat's orders, and says what became of them. */
#ifndef HEXMOOT_REFEREE_SUBMISSION_H
#define HEXMOOT_REFEREE_SUBMISSION_H

#include <jansson.h>

#include "hexmoot/referee.h"
#include "input/order_file.h"
#include "referee/markup.h"

/* Set all down to `supply`, and zero the rest. Free it whatever happens. */
typedef struct {
    HmMatch *match;
    int seat;
    bool keeps_open; /* the seat's phase does not end after the last order */
    HmSupply supply;

    json_t *remarks; /* each has a "line", which is 0 for the whole file, a "kind" and a "reason" */
    HmText messages; /* the same for people to read, a line each */
    int notes;       /* remarks that are not refusals, kept or not */

    HmOrderFile file;
    char name[256];
    bool is_sealed;  /* it has replaced the seat's sealed orders */
    int first_event; /* in the match's log */
    size_t replaced; /* how many orders the seat had waiting */
} HmSubmission;

/* "-" is standard input. */
bool hm_submission_read(HmSubmission *submission, const char *path, HmError *error);

/* Stores all of the orders, or none. */
bool hm_submission_hand_in(HmSubmission *submission, HmError *error);
void hm_submission_free(HmSubmission *submission);

/* Once it has been handed in: the orders that wait, and the events that the seat may know of. */
bool hm_submission_write(const HmSubmission *submission, HmMarkup *markup, HmError *error);
json_t *hm_submission_json(const HmSubmission *submission);

#endif
