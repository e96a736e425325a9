#include "starts/results.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "private/strings.h"
#include "user_files/preferences.h"

enum { KEY_BYTES = 256 };

static const HmValuesFile RESULTS = {HM_USER_DATA, "results"};

static void write_key(const HmStart *start, char key[KEY_BYTES]) {
    (void)snprintf(key, KEY_BYTES, "%s/%s", start->package, start->id);
    for (char *letter = key; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
}

json_t *hm_start_results_read(void) { return hm_values_read(RESULTS); }

HmStartResult hm_start_result(const json_t *results, const HmStart *start) {
    char key[KEY_BYTES];
    write_key(start, key);
    const char *value = hm_preference(results, key);
    int64_t turns = 0;
    bool is_number = hm_read_number(value, strlen(value), &turns) && turns <= INT32_MAX;
    return (HmStartResult){value[0] != '\0', is_number ? (int)turns : 0};
}

bool hm_start_result_note(const HmStart *start, int turns, HmError *error) {
    json_t *results = hm_start_results_read();
    HmStartResult known = hm_start_result(results, start);
    json_decref(results);
    bool is_better = turns > 0 && (known.best_turns == 0 || turns < known.best_turns);
    if (known.was_tried && !is_better) return true;
    char key[KEY_BYTES];
    write_key(start, key);
    json_t *change = json_pack("{so}", key, turns > 0 ? json_sprintf("%d", turns) : json_string("tried"));
    bool written = change ? hm_values_write(RESULTS, change, NULL, error) : hm_out_of_memory(error);
    json_decref(change);
    return written;
}

const HmStart *hm_opening_lesson(const HmStarts *starts, const json_t *results) {
    for (int i = 0; i < starts->count; i++) {
        const HmStart *start = &starts->items[i];
        if (start->sort == HM_LESSON && strcmp(start->package, starts->packages->packages[0].id) == 0)
            return hm_start_result(results, start).was_tried ? NULL : start;
    }
    return NULL;
}
