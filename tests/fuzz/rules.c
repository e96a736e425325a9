/* Rules that are loaded once for all inputs, and the way past a game file's hashes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "hexmoot/library.h"
#include "match/record/record.h"

#define SAMPLER TEST_SOURCE_DIR "/tests/fuzz/sampler"

enum { MOST_LOADED = 16 };

bool fuzz_forging;

static struct {
    const char *id;
    HmRules *rules;
} loaded[MOST_LOADED];

static HmRules *load(const char *id) {
    static const char *const mod = SAMPLER "_mod";
    static const HmLuaOptions options = {.memory_limit = 32 << 20};
    bool is_sampler = strncmp(id, "sampler", strlen("sampler")) == 0;
    char folder[HM_PATH_BYTES];
    snprintf(folder, sizeof folder, "%s/rules/%s", TEST_SOURCE_DIR, id);
    HmPackageSet *packages = hm_library_gather(&(HmLibrary){0}, is_sampler ? SAMPLER : folder, &mod,
                                               strcmp(id, "sampler_mod") == 0, &fuzz_error);
    FUZZ_CHECK(packages);
    HmRules *rules = hm_lua_load(&options, packages, &fuzz_error);
    FUZZ_CHECK(rules);
    hm_package_set_release(packages);
    return rules;
}

HmRules *fuzz_rules(const char *id) {
    int i = 0;
    while (i < MOST_LOADED && loaded[i].id && strcmp(loaded[i].id, id) != 0) i++;
    FUZZ_CHECK(i < MOST_LOADED);
    if (!loaded[i].id) loaded[i].rules = load(id);
    loaded[i].id = id;
    return loaded[i].rules;
}

static uint64_t digest_of(uint64_t major_version) { return 0xD0 + major_version; }

static HmRules *find_sampler(const void *options, HmPackageSet *packages, HmError *error) {
    (void)options;
    bool is_known = packages->count <= 2;
    for (int i = 0; i < packages->count; i++)
        is_known &= hm_package_digest(&packages->packages[i]) == digest_of((uint64_t)i + 1);
    if (is_known) return fuzz_rules(packages->count == 1 ? "sampler" : "sampler_mod");
    hm_refuse(error, "these are not the sampler's packages");
    return NULL;
}

HmLoader fuzz_loader(void) { return (HmLoader){find_sampler, NULL}; }

HmMatch *fuzz_match(void) {
    HmMatch *match = hm_match_new(fuzz_loader(), fuzz_rules("sampler")->packages, &(HmSetup){.players = 2, .seed = 1},
                                  NULL, 0, &fuzz_error);
    FUZZ_CHECK(match);
    return match;
}

__typeof__(hm_rules_free) __wrap_hm_rules_free, __real_hm_rules_free;
__typeof__(hm_package_digest) __wrap_hm_package_digest;
__typeof__(hm_state_hash) __wrap_hm_state_hash, __real_hm_state_hash;
__typeof__(hm_record_is_intact) __wrap_hm_record_is_intact, __real_hm_record_is_intact;

void __wrap_hm_rules_free(HmRules *rules) {
    for (int i = 0; i < MOST_LOADED; i++)
        if (loaded[i].rules == rules) return;
    __real_hm_rules_free(rules);
}

uint64_t __wrap_hm_package_digest(const HmPackage *package) { return digest_of(strtoull(package->version, NULL, 10)); }

uint64_t __wrap_hm_state_hash(const HmState *state) {
    uint64_t hash = __real_hm_state_hash(state);
    return fuzz_forging ? 0 : hash;
}

bool __wrap_hm_record_is_intact(const HmText *record, HmLine last) {
    return __real_hm_record_is_intact(record, last) || fuzz_forging;
}
