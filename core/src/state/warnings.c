/* Telling the author of the rules, once, of a fault that has not stopped the game. */
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "private/rules.h"

enum { MOST_WARNINGS = 16 };

int32_t hm_warning_key(const char *message) {
    size_t first_word = strcspn(message, " ");
    const char *place = strstr(message, ".lua:");
    bool has_place = place && place < message + first_word;
    return (int32_t)(XXH3_64bits(message, has_place ? first_word : strlen(message)) & INT32_MAX);
}

void hm_rules_warn(HmRules *rules, const HmError *warning) {
    HmPrivateRules *own = hm_private_rules(rules);
    int32_t key = hm_warning_key(warning->message);
    if (!own->warn || own->warned.count == MOST_WARNINGS || hm_ints_contain(&own->warned, key)) return;
    hm_ints_push(&own->warned, key);
    own->warn(own->warn_listener, warning);
}

bool hm_error_is_time_out(const HmError *error) {
    return error->kind == HM_ERROR_SCRIPT && strstr(error->message, "ran past its time limit");
}

bool hm_error_is_limit(const HmError *error) {
    return error->kind == HM_ERROR_SCRIPT &&
           (strstr(error->message, "time limit") || strstr(error->message, "MiB of memory"));
}
