/* What a match was started from. */
#include "match/state/stored_setup.h"

#include <string.h>

#include "match/record/record.h"
#include "private/rules.h"
#include "store/values.h"

enum { MAP_READER = 2 }; /* release 0.1.0 wrote none */

json_t *hm_setup_line(const HmSetup *setup) {
    json_t *line = json_pack("{ss si sI}", "kind", "setup", "players", setup->players, "seed", (json_int_t)setup->seed);
    hm_json_put(&line, "map_reader", json_integer(MAP_READER));
    if (setup->settings) hm_json_put(&line, "settings", json_deep_copy(setup->settings));
    if (setup->cols || setup->rows) hm_json_put(&line, "size", json_pack("[ii]", setup->cols, setup->rows));
    if (setup->map) hm_json_put(&line, "map", hm_bytes_write(setup->map, strlen(setup->map)));
    if (setup->map && setup->map_name)
        hm_json_put(&line, "map_name", hm_bytes_write(setup->map_name, strlen(setup->map_name)));
    if (setup->position) hm_json_put(&line, "position", json_deep_copy(setup->position));
    if (setup->carried) hm_json_put(&line, "carried", json_deep_copy(setup->carried));
    return line;
}

static bool read_int(const json_t *json, int *value, HmError *error) {
    return !json || hm_json_read_int(json, INT32_MIN, INT32_MAX, value, error);
}

static bool read_text(const json_t *json, HmText *store, const char **text, HmError *error) {
    if (!json) return true;
    if (!hm_bytes_read(json, store, error)) return false;
    *text = hm_text_string(store);
    return true;
}

bool hm_stored_setup_read(HmStoredSetup *stored, const json_t *line, HmError *error) {
    if (stored->line) return true;
    const json_t *seed = json_object_get(line, "seed");
    const json_t *size = json_object_get(line, "size");
    if (!json_is_integer(seed)) return hm_json_unexpected(seed, "a seed", error);
    HmSetup setup = {.seed = (uint64_t)json_integer_value(seed),
                     .settings = json_object_get(line, "settings"),
                     .position = json_object_get(line, "position"),
                     .carried = json_object_get(line, "carried")};
    if (!read_int(json_object_get(line, "players"), &setup.players, error) ||
        !read_int(json_array_get(size, 0), &setup.cols, error) ||
        !read_int(json_array_get(size, 1), &setup.rows, error) ||
        !read_text(json_object_get(line, "map"), &stored->map, &setup.map, error) ||
        !read_text(json_object_get(line, "map_name"), &stored->map_name, &setup.map_name, error))
        return false;
    stored->values = setup;
    stored->line = json_incref((json_t *)line);
    return true;
}

void hm_stored_setup_choose_reader(const HmStoredSetup *stored, HmRules *rules) {
    hm_private_rules(rules)->reads_legacy_maps = stored && !json_object_get(stored->line, "map_reader");
}

HmGame *hm_stored_setup_start(const HmStoredSetup *stored, HmRules *rules, const HmSetup *setup, HmLog *log,
                              HmError *error) {
    hm_stored_setup_choose_reader(stored, rules);
    HmGame *game = hm_game_start(rules, setup, log, error);
    hm_stored_setup_choose_reader(NULL, rules);
    return game;
}

void hm_stored_setup_set_chosen(HmStoredSetup *stored, json_t *chosen) {
    json_decref(stored->chosen);
    stored->chosen = chosen;
}

static void note_chosen(HmStoredSetup *stored, const HmRules *rules, json_t *settings) {
    const char *name;
    json_t *value;
    json_object_foreach(settings, name, value) {
        int field = hm_rules_field(rules, HM_SCOPE_SETTING, name, NULL);
        if (field >= 0 && !json_is_null(value)) hm_json_put(&stored->chosen, rules->fields[field].name, json_true());
    }
}

bool hm_stored_setup_find_chosen(HmStoredSetup *stored, const HmRules *rules, HmError *error) {
    hm_stored_setup_set_chosen(stored, json_object());
    note_chosen(stored, rules, stored->values.settings);
    note_chosen(stored, rules, hm_json_member(stored->values.position, "settings"));
    return stored->chosen || hm_out_of_memory(error);
}

void hm_stored_setup_free(HmStoredSetup *stored) {
    json_decref(stored->line);
    json_decref(stored->chosen);
    hm_text_free(&stored->map);
    hm_text_free(&stored->map_name);
}
