/* Carries edits of maps into a game in play. It sets the game up twice, with the old files and with the new, and takes
 * what differs; but only in places that differ in a map itself, since an edit may also shift what set-up
 * places at random. The result is a `map` line, in the form of a position. */
#include <stdlib.h>
#include <string.h>

#include "hexmoot/reload.h"
#include "match/author/history.h"
#include "match/author/reload.h"
#include "match/replay/runners.h"
#include "private/place_state.h"
#include "store/compare.h"
#include "store/position.h"
#include "store/values.h"

typedef struct {
    HmRules *rules;
    HmSetup setup;
    HmGame *start;
} Version;

typedef struct {
    Version old, now;
    uint8_t *edited[HM_SCOPES]; /* by hex, by side and by corner */
} Remap;

static bool is_on_the_board(const HmField *field) {
    return hm_scope_is_place(field->scope) && !field->per_seat && field->type != HM_TYPE_UNIT;
}

/* NULL unless the file is a map of this board. */
static HmState *lay_alone(const Version *version, const char *bytes, size_t size, const char *name) {
    const HmState *start = hm_game_state(version->start);
    HmError ignored;
    HmState *state = hm_state_new(version->rules, start->seats, &ignored);
    if (state && hm_map_lay(state, bytes, size, name, &ignored) && hm_boards_equal(state->board, start->board))
        return state;
    hm_state_free(state);
    return NULL;
}

/* A Tiled map can change through its tilesets, while its own bytes stay the same. */
static void mark_edits(Remap *remap, const HmFile *was, const HmFile *is) {
    bool same = was->size == is->size && memcmp(was->bytes, is->bytes, is->size) == 0;
    if (same && !strstr(is->bytes, "hexagonal")) return;
    HmState *old = lay_alone(&remap->old, was->bytes, was->size, was->name);
    HmState *now = old ? lay_alone(&remap->now, is->bytes, is->size, is->name) : NULL;
    for (int field = 0; now && field < now->rules->field_count; field++) {
        const HmField *declared = &now->rules->fields[field];
        HmFieldPair pair;
        if (!is_on_the_board(declared) || !hm_fields_pair(old, now, field, &pair)) continue;
        for (int index = 0, length = hm_field_length(now, field); index < length; index++)
            remap->edited[declared->scope][index] |= !hm_values_agree(&pair, index, index);
    }
    hm_state_free(old);
    hm_state_free(now);
}

static HmFile own_map(const HmSetup *setup) {
    return (HmFile){(char *)(setup->map_name ? setup->map_name : "map"), (char *)setup->map, strlen(setup->map)};
}

static void mark_all_edits(Remap *remap) {
    if (remap->now.setup.map) {
        HmFile was = own_map(&remap->old.setup), is = own_map(&remap->now.setup);
        mark_edits(remap, &was, &is);
        return;
    }
    const HmPackageSet *old = remap->old.rules->packages, *now = remap->now.rules->packages;
    for (const HmPackage *package = now->packages; package < now->packages + now->count; package++) {
        for (const HmFile *file = package->files; file < package->files + package->file_count; file++) {
            const HmFile *was = hm_package_set_file(old, file->name);
            if (was && file == hm_package_set_file(now, file->name)) mark_edits(remap, was, file);
        }
    }
}

static void put_change(json_t *places, const HmState *state, int field, int index) {
    const HmField *declared = &state->rules->fields[field];
    HmPlaceName name = hm_place_name(state->board, hm_place_of(declared->scope, index));
    if (!json_object_get(places, name.text)) json_object_set_new(places, name.text, json_object());
    json_object_set_new(json_object_get(places, name.text), declared->name,
                        hm_value_write(state, declared, hm_get(state, field, index)));
}

static json_t *changes_in(const Remap *remap, HmScope scope) {
    const HmState *old = hm_game_state(remap->old.start), *now = hm_game_state(remap->now.start);
    json_t *places = json_object();
    for (int field = 0; field < now->rules->field_count; field++) {
        HmFieldPair pair;
        const HmField *declared = &now->rules->fields[field];
        if (declared->scope != scope || !is_on_the_board(declared) || !hm_fields_pair(old, now, field, &pair)) continue;
        for (int index = 0, length = hm_field_length(now, field); index < length; index++)
            if (remap->edited[scope][index] && hm_field_has_index(now, field, index) &&
                !hm_values_agree(&pair, index, index))
                put_change(places, now, field, index);
    }
    return places;
}

static void note_changes(const Remap *remap, json_t *line, HmText *notes) {
    static const char *const parts[][3] = {
        {"cells", "hex", "hexes"}, {"sides", "side", "sides"}, {"corners", "corner", "corners"}};
    bool any = false;
    for (int i = 0; i < HM_COUNT(parts); i++) {
        size_t count = json_object_size(json_object_get(line, parts[i][0]));
        if (count)
            hm_text_format(notes, "%s%zu %s", any ? " and " : "the map's edit is in the game: ", count,
                           parts[i][count == 1 ? 1 : 2]);
        any |= count > 0;
    }
    if (any) hm_text_add(notes, "\n");

    /* What still differs once the old start has had the changes is what they leave out. */
    HmError left;
    HmState *old = hm_game_state(remap->old.start);
    if (!hm_map_line_lay(old, line, &left) || !hm_states_agree(old, hm_game_state(remap->now.start), &left))
        hm_text_format(notes, "a restart would show more: %s\n", left.message);
}

static json_t *map_line(Remap *remap, HmText *notes) {
    size_t size = (size_t)hm_game_state(remap->now.start)->board->size;
    uint8_t *marks = calloc(size, 1 + 2 * HM_DIRECTIONS);
    if (!marks) return NULL;
    remap->edited[HM_SCOPE_CELL] = marks;
    remap->edited[HM_SCOPE_SIDE] = marks + size;
    remap->edited[HM_SCOPE_CORNER] = marks + size * (1 + HM_DIRECTIONS);
    mark_all_edits(remap);
    json_t *line = json_pack("{ss so so}", "kind", "map", "cells", changes_in(remap, HM_SCOPE_CELL), "sides",
                             changes_in(remap, HM_SCOPE_SIDE));
    if (hm_has_places(remap->now.rules)) hm_json_put(&line, "corners", changes_in(remap, HM_SCOPE_CORNER));
    const char *map = remap->now.setup.map;
    if (map && strcmp(map, remap->old.setup.map) != 0) hm_json_put(&line, "map", hm_bytes_write(map, strlen(map)));
    if (line && notes) note_changes(remap, line, notes);
    free(marks);
    return line;
}

/* `*line` stays NULL if the game starts as it did. */
static bool compare_starts(HmMatch *match, Remap *remap, json_t **line, HmRemap *outcome, HmError *error) {
    HmError ignored;
    remap->now.start = hm_game_start(remap->now.rules, &remap->now.setup, NULL, error);
    if (!remap->now.start) return false;
    remap->old.start = hm_game_start(remap->old.rules, &remap->old.setup, NULL, &ignored);
    const HmState *old = remap->old.start ? hm_game_state(remap->old.start) : NULL;
    const HmState *now = hm_game_state(remap->now.start);
    if (old && hm_states_agree(old, now, &ignored)) return true;
    if (!hm_boards_equal(now->board, hm_game_state(hm_match_game(match))->board))
        *outcome = HM_REMAP_RESHAPED;
    else if (!hm_match_was_played(match))
        *outcome = HM_REMAP_UNPLAYED;
    if (*outcome != HM_REMAP_DONE || !old || !hm_boards_equal(old->board, now->board)) return true;
    *line = map_line(remap, match->replay.current.notes);
    return *line || hm_out_of_memory(error);
}

static void choose_reader(const Remap *remap, const HmStoredSetup *setup) {
    hm_stored_setup_choose_reader(setup, remap->old.rules);
    hm_stored_setup_choose_reader(setup, remap->now.rules);
}

static bool reload_with_maps(HmMatchStep *step, Remap *remap, HmRemap *outcome, HmError *error) {
    HmMatch *match = step->match;
    json_t *line = NULL;
    choose_reader(remap, &match->replay.current.setup);
    bool ok = compare_starts(match, remap, &line, outcome, error);
    choose_reader(remap, NULL);
    hm_game_free(remap->old.start);
    hm_game_free(remap->now.start);
    if (!ok || *outcome != HM_REMAP_DONE) {
        if (remap->now.rules != hm_match_rules(match)) hm_rules_free(remap->now.rules);
        return ok;
    }
    ok = hm_match_step_reload(step, remap->now.rules, error) &&
         (!line || hm_match_step_do(step, json_incref(line), error));
    json_decref(line);
    return ok;
}

bool hm_match_reload_with_maps(HmMatch *match, HmPackageSet *packages, const char *map, HmText *notes, HmRemap *outcome,
                               HmError *error) {
    HmText latest = {0};
    Remap remap = {0};
    HmMatchStep step;
    *outcome = HM_REMAP_DONE;
    bool ok = hm_match_step_begin_noting(&step, match, notes, error) &&
              hm_match_latest_setup(match, NULL, &latest, &remap.old.setup, error);
    remap.old.rules = hm_match_rules(match);
    remap.now = (Version){ok ? hm_match_load_rules(match, packages, error) : NULL, remap.old.setup, NULL};
    if (map && remap.now.setup.map) remap.now.setup.map = map;
    ok = remap.now.rules && reload_with_maps(&step, &remap, outcome, error);
    hm_text_free(&latest);
    return hm_match_step_finish_noting(&step, ok, error);
}
