/* Learns what the values that each check refuses have in common, so as to name a filter that would refuse them without
 * a call into Lua. A zeroed tally is ready. */
#ifndef HEXMOOT_LAB_REFUSALS_H
#define HEXMOOT_LAB_REFUSALS_H

#include "hexmoot/rules.h"

typedef struct HmCheckTally HmCheckTally;

typedef struct {
    HmCheckTally *checks; /* by hook */
    int capacity;
    int64_t step; /* the caller counts it up as each step begins */
    bool failed;  /* memory ran out */
} HmRefusals;

void hm_refusals_note(HmRefusals *refusals, const HmCall *call, bool accepted);
void hm_refusals_free(HmRefusals *refusals);

typedef struct {
    const HmArg *arg;
    char text[256]; /* as the author would write it: `max = 3` */
    int64_t spared; /* refusals; 0 if there is no such filter */
} HmFilterOffer;

/* Of the filters that pass all that the check has accepted, the one that would have spared it the most calls. */
HmFilterOffer hm_refusals_best_filter(const HmRefusals *refusals, const HmRules *rules, HmHook check);

/* The steps in which it was asked; and its refusals in those in which it accepted nothing. */
int64_t hm_refusals_steps(const HmRefusals *refusals, HmHook check);
int64_t hm_refusals_in_vain(const HmRefusals *refusals, HmHook check);

#endif
