/* What `hexmoot check` has found. */
#ifndef HEXMOOT_CHECK_FINDINGS_H
#define HEXMOOT_CHECK_FINDINGS_H

#include <jansson.h>

#include "hexmoot/error.h"

typedef enum {
    HM_FOUND_ERROR,
    HM_FOUND_HIDDEN_STATE,
    HM_FOUND_DIFFERENCE,
    HM_FOUND_NO_END,
    HM_FOUND_NEVER_LEGAL,
    HM_FOUND_PICTURE,
    HM_FOUND_SOUND,
    HM_FOUND_FILE_NAME,
    HM_FINDING_KINDS,
} HmFindingKind;

extern const char *const hm_finding_names[HM_FINDING_KINDS];

enum { HM_MOST_FINDINGS = 16 };

typedef struct {
    HmFindingKind kind;
    HmError error;
    char when[320]; /* how to see it again; may be empty */
} HmFinding;

/* A zeroed one is ready. */
typedef struct {
    HmFinding items[HM_MOST_FINDINGS];
    int count;
} HmFindings;

/* Drops one that is there already, or is one too many. */
void hm_findings_add(HmFindings *findings, HmFindingKind kind, const HmError *error, const char *when);
bool hm_findings_have(const HmFindings *findings, HmFindingKind kind);

json_t *hm_findings_to_json(const HmFindings *findings);

#endif
