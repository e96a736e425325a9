/* Where a match gets its rules. Each function gives back `in_use`, which may be NULL, if those are from the same
 * packages; and otherwise new rules, which the caller owns. */
#ifndef HEXMOOT_MATCH_STATE_RULES_SOURCE_H
#define HEXMOOT_MATCH_STATE_RULES_SOURCE_H

#include "hexmoot/match.h"
#include "match/record/package_store.h"

typedef struct {
    HmLoader loader;
    HmPackageStore store;
    HmPackageSet *substitute; /* borrowed: used instead of the recorded packages, with no hash checked; or NULL */
} HmRulesSource;

HmRules *hm_rules_source_load(const HmRulesSource *source, HmRules *in_use, HmPackageSet *packages, HmError *error);

/* The rules for a line's `packages`. */
HmRules *hm_rules_source_for_line(const HmRulesSource *source, HmRules *in_use, const json_t *line, HmError *error);

#endif
