#include "setup/map_cache.h"

#include <string.h>

#include "private/rules.h"

enum { MOST_BYTES_KEPT = 1 << 20 };

bool hm_map_cache_suits(const HmState *state) {
    return !state->journal.on && hm_scalar(state, HM_UNITS_EVER) == 0 && hm_scalar(state, HM_NAMES_USED) == 1 &&
           !state->wanted_cols && !hm_private_rules(state->rules)->reads_legacy_maps;
}

const HmState *hm_map_cache_find(const HmState *state, const char *bytes, size_t size, const char *name) {
    const HmPrivateRules *rules = hm_private_rules(state->rules);
    const HmState *kept = rules->last_map.state;
    const HmText *file = &rules->last_map.file;
    if (!kept || kept->seats != state->seats || file->length != size + strlen(name) + 1) return NULL;
    return strcmp(file->chars, name) == 0 && memcmp(file->chars + file->length - size, bytes, size) == 0 ? kept : NULL;
}

void hm_map_cache_keep(const HmState *state, const char *bytes, size_t size, const char *name) {
    if (size + hm_state_bytes(state) > MOST_BYTES_KEPT) return;
    HmPrivateRules *rules = hm_private_rules(state->rules);
    HmError ignored;
    hm_state_free(rules->last_map.state);
    hm_text_free(&rules->last_map.file);
    hm_text_append(&rules->last_map.file, name, strlen(name) + 1);
    hm_text_append(&rules->last_map.file, bytes, size);
    rules->last_map.state = rules->last_map.file.failed ? NULL : hm_state_clone(state, &ignored);
}
