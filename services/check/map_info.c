#include "check/map_info.h"

#include <string.h>

#include "hexmoot/utf8.h"
#include "new_game/map_choice.h"

static HmRules *load(HmHost *host, const char *package, const char *default_rules, HmError *error) {
    int subject = 0;
    HmPackageSet *packages = hm_library_gather_for(&host->library, package, NULL, default_rules, &subject, error);
    HmRules *rules = packages ? hm_lua_load(&host->lua, packages, error) : NULL;
    hm_package_set_release(packages);
    return rules;
}

bool hm_map_info_read(HmHost *host, const char *path, const char *package, const char *default_rules, HmMapInfo *info,
                      HmError *error) {
    HmText map = {0}, *notes = &info->notes;
    bool ok = hm_read_map(path, &map, error) && hm_map_measure(map.chars, path, &info->facts, notes, error);
    if (ok && package) {
        HmRules *rules = load(host, package, default_rules, error);
        hm_text_clear(notes); /* a review has the same warnings, and more */
        ok = rules && hm_map_review(rules, rules->max_players, map.chars, path, notes, error);
        hm_rules_free(rules);
    }
    if (notes->chars) hm_utf8_copy(notes->chars, notes->length + 1, notes->chars);
    hm_text_free(&map);
    return ok;
}

json_t *hm_map_info_to_json(const HmMapInfo *info) {
    const HmMapFacts *facts = &info->facts;
    json_t *lines = json_array();
    for (const char *line = hm_text_string(&info->notes); *line;) {
        size_t length = strcspn(line, "\n");
        json_array_append_new(lines, json_stringn(line, length));
        line += length + (line[length] == '\n');
    }
    return json_pack("{si si si si ss so}", "cells", facts->cells, "adjacent_pairs", facts->adjacent_pairs, "cols",
                     facts->cols, "rows", facts->rows, "layout", hm_layout_names[facts->layout], "notes", lines);
}
