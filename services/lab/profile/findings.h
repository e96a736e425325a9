/* What profiled games have shown, and the report that is made of it. */
#ifndef HEXMOOT_LAB_FINDINGS_H
#define HEXMOOT_LAB_FINDINGS_H

#include <jansson.h>

#include "lab/profile/refusals.h"
#include "private/profiler.h"

typedef struct {
    const HmRules *rules;
    const HmProfile *counts; /* with lines */
    const HmProfile *times;  /* of the same play without lines, which is more exact; or else `counts` again */
    const HmRefusals *refusals;
    const int64_t *orders; /* how many of each kind were given */
    int board_size;
    bool has_thinking_bots;
    bool has_listeners; /* so events were wanted */
} HmFindings;

/* In all; and how many orders were given. */
double hm_findings_seconds(const HmFindings *findings);
int64_t hm_findings_orders(const HmFindings *findings);

/* An object with `orders`, `seconds`, `engine_seconds`, `by_order`, `by_hook`, `by_line` and `advice`, as
 * docs/commands.md describes them; or NULL if memory runs out. */
json_t *hm_findings_report(const HmFindings *findings);

/* Its `advice`, the weightiest first. `lines` is its `by_line`. */
json_t *hm_findings_advice(const HmFindings *findings, const json_t *lines);

/* Sorts a list of objects by their `seconds`, the most first, keeping the order of equals. */
bool hm_sort_by_seconds(json_t *list);

#endif
