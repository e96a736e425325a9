/* Where a match gets its rules. */
#include "match/state/rules_source.h"
#include "private/voice.h"

static bool packages_equal(const HmPackageSet *a, const HmPackageSet *b) {
    if (a->count != b->count) return false;
    for (int i = 0; a != b && i < a->count; i++)
        if (hm_package_digest(&a->packages[i]) != hm_package_digest(&b->packages[i])) return false;
    return true;
}

HmRules *hm_rules_source_load(const HmRulesSource *source, HmRules *in_use, HmPackageSet *packages, HmError *error) {
    if (in_use && packages_equal(in_use->packages, packages)) return in_use;
    HmRules *rules = source->loader.load(source->loader.options, packages, error);
    if (rules) hm_voice_set(rules, HM_VOICE_IDLE);
    return rules;
}

static bool have_digests(const HmRules *rules, const json_t *digests) {
    json_t *own = rules ? hm_package_digests(rules->packages) : NULL;
    bool equal = json_equal(own, digests);
    json_decref(own);
    return equal;
}

HmRules *hm_rules_source_for_line(const HmRulesSource *source, HmRules *in_use, const json_t *line, HmError *error) {
    const json_t *digests = json_object_get(line, "packages");
    if (source->substitute) return hm_rules_source_load(source, in_use, source->substitute, error);
    if (have_digests(in_use, digests)) return in_use;
    HmPackageSet *packages = hm_package_store_load(&source->store, digests, error);
    HmRules *rules = packages ? hm_rules_source_load(source, in_use, packages, error) : NULL;
    hm_package_set_release(packages);
    return rules;
}
