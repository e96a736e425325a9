/* What an author's steps look up in a match's record. */
#include "match/author/history.h"

#include <string.h>

#include "hexmoot/reload.h"
#include "match/match.h"
#include "match/record/search.h"

bool hm_match_was_played(const HmMatch *match) {
    static const char *const idle[] = {"hexmoot", "package", "setup", "snapshot", "reload", "map", NULL};
    static const char *const actions[] = {"order", "end", NULL};
    const HmText *record = &match->record;
    for (HmLine place = {0}; hm_record_next(record, place.end, &place);) {
        if (hm_record_line_is_any(record, place, idle)) continue;
        if (!hm_record_line_is_any(record, place, actions) ||
            hm_match_player(match, hm_record_number(record, place, "seat")) == HM_HUMAN)
            return true;
    }
    return false;
}

bool hm_match_latest_setup(const HmMatch *match, const char *map, HmText *store, HmSetup *setup, HmError *error) {
    *setup = *hm_match_setup(match);
    if (map && setup->map) setup->map = map;
    bool ok = true;
    for (HmLine place = {0}; ok && !map && setup->map && hm_record_next(&match->record, place.end, &place);) {
        if (!hm_record_line_is(&match->record, place, "map")) continue;
        json_t *line = hm_record_parse(&match->record, place, error);
        const json_t *text = json_object_get(line, "map");
        ok = line && (!text || hm_bytes_read(text, store, error));
        if (ok && text) setup->map = hm_text_string(store);
        json_decref(line);
    }
    return ok;
}

bool hm_match_has_map(const HmMatch *match, const char *map) {
    HmText latest = {0};
    HmSetup setup;
    HmError ignored;
    bool same = hm_match_latest_setup(match, NULL, &latest, &setup, &ignored) && setup.map && !strcmp(setup.map, map);
    hm_text_free(&latest);
    return same;
}
