/* Keeps findings without repeats, and writes them out. */
#include "check/findings.h"

#include <string.h>

#include "hexmoot/utf8.h"

const char *const hm_finding_names[HM_FINDING_KINDS] = {"error",       "hidden state", "differs", "no end",
                                                        "never legal", "picture",      "sound",   "file name"};

/* Two script errors at one line are taken for one mistake. */
static bool is_same(const HmError *a, const HmError *b) {
    size_t length = a->kind == HM_ERROR_SCRIPT ? strcspn(a->message, " ") + 1 : sizeof a->message;
    return strncmp(a->message, b->message, length) == 0;
}

void hm_findings_add(HmFindings *findings, HmFindingKind kind, const HmError *error, const char *when) {
    for (int i = 0; i < findings->count; i++)
        if (findings->items[i].kind == kind && is_same(&findings->items[i].error, error)) return;
    if (findings->count == HM_MOST_FINDINGS) return;
    HmFinding *finding = &findings->items[findings->count++];
    *finding = (HmFinding){.kind = kind, .error = *error};
    hm_utf8_copy(finding->when, sizeof finding->when, when);
}

bool hm_findings_have(const HmFindings *findings, HmFindingKind kind) {
    for (int i = 0; i < findings->count; i++)
        if (findings->items[i].kind == kind) return true;
    return false;
}

json_t *hm_findings_to_json(const HmFindings *findings) {
    json_t *list = json_array();
    for (int i = 0; i < findings->count; i++) {
        const HmFinding *finding = &findings->items[i];
        json_array_append_new(list, json_pack("{ss ss ss ss}", "kind", hm_finding_names[finding->kind], "message",
                                              finding->error.message, "detail", finding->error.detail, "when",
                                              finding->when));
    }
    return list;
}
