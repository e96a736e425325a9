/* Tells the formats of map files apart, and lays a map out or measures it. */
#include "hexmoot/map.h"

#include <string.h>

#include "hexmoot/setup.h"
#include "hexmoot/utf8.h"
#include "private/json_read.h"
#include "private/rules.h"
#include "setup/map_cache.h"
#include "state/copy.h"
#include "store/position.h"
#include "store/text_map.h"
#include "store/values.h"
#include "tiled/tiled.h"

static bool read_packaged(const void *packages, const char *path, HmText *bytes, HmError *error) {
    const HmFile *file = hm_package_set_file(packages, path);
    if (!file) return hm_refuse(error, "the package has no file %s", path);
    hm_text_append(bytes, file->bytes, file->size);
    return true;
}

static bool import_map(const char *bytes, size_t size, const char *path, HmMapFiles files, bool is_legacy, HmText *map,
                       HmError *error) {
    if (size > HM_MAX_REQUEST_BYTES) return hm_refuse(error, "%s: a map file is past the limit of 64 MiB", path);
    hm_text_clear(map);
    hm_text_add(map, "");
    hm_utf8_from_file(map, bytes, size);
    if (map->failed) return hm_out_of_memory(error);
    if (strlen(map->chars) != map->length) return hm_refuse(error, "%s: this is not a map: it is not text", path);
    return !hm_tiled_is_document(map->chars) || hm_tiled_digest(map, path, files, is_legacy, error);
}

bool hm_map_import(const char *bytes, size_t size, const char *path, HmMapFiles files, HmText *map, HmError *error) {
    return import_map(bytes, size, path, files, false, map, error);
}

static bool lay_json(HmState *state, const char *text, const char *name, bool only_board, HmError *error) {
    json_error_t problem;
    json_t *position = hm_json_parse_string(text, 0, &problem);
    if (!position) return hm_refuse(error, "%s:%d: this is not JSON: %s", name, problem.line, problem.text);
    bool ok = hm_position_check(position, error);
    const char *part;
    json_t *value;
    void *next;
    json_object_foreach_safe(position, next, part, value) {
        if (only_board && !hm_word_is(part, strlen(part), "board")) json_object_del(position, part);
    }
    ok = ok && hm_position_lay_map(state, position, error);
    json_decref(position);
    return ok || hm_error_prefix(error, "%s: ", name);
}

/* The formats that people type. */
static bool lay_typed(HmState *state, const char *map, const char *name, bool only_board, HmError *error) {
    const char *at = map;
    const char *first = "";
    hm_next_word(&at, &first);
    if (*first == '{') return lay_json(state, map, name, only_board, error);
    HmText copy = {0};
    hm_text_add(&copy, map);
    bool ok = copy.failed ? hm_out_of_memory(error) : hm_text_map_lay(state, copy.chars, name, only_board, error);
    hm_text_free(&copy);
    return ok;
}

static bool lay(HmState *state, const char *map, const char *name, HmText *notes, HmError *error) {
    bool ok =
        hm_map_is_tiled(map) ? hm_tiled_lay(state, map, name, notes, error) : lay_typed(state, map, name, false, error);
    return ok && (!state->failed || hm_out_of_memory(error));
}

bool hm_map_lay(HmState *state, const char *bytes, size_t size, const char *name, HmError *error) {
    bool is_new = name && hm_map_cache_suits(state);
    const HmState *kept = is_new ? hm_map_cache_find(state, bytes, size, name) : NULL;
    if (kept) return hm_state_copy_map(state, kept, error);
    HmText map = {0};
    HmText notes = {0};
    HmMapFiles files = {read_packaged, state->rules->packages};
    bool ok = import_map(bytes, size, name, files, hm_private_rules(state->rules)->reads_legacy_maps, &map, error) &&
              lay(state, map.chars, name, &notes, error);
    if (ok && is_new) hm_map_cache_keep(state, bytes, size, name);
    hm_text_free(&map);
    hm_text_free(&notes);
    return ok;
}

bool hm_map_review(HmRules *rules, int seats, const char *map, const char *name, HmText *notes, HmError *error) {
    HmState *state = hm_state_new(rules, seats, error);
    if (!state) return false;
    state->journal.on = false;
    bool ok = lay(state, map, name, notes, error);
    hm_state_free(state);
    return ok;
}

/* Rules without a field: enough for a state to hold a board. */
static HmBoard *read_typed_board(const char *map, const char *name, HmError *error) {
    HmRules no_rules = {0};
    HmState *state = hm_state_new(&no_rules, 1, error);
    if (!state) return NULL;
    HmBoard *board = lay_typed(state, map, name, true, error) ? hm_board_retain(state->board) : NULL;
    hm_state_free(state);
    return board;
}

bool hm_map_measure(const char *map, const char *name, HmMapFacts *facts, HmText *notes, HmError *error) {
    *facts = (HmMapFacts){0};
    HmBoard *board = NULL;
    if (!hm_map_is_tiled(map)) {
        board = read_typed_board(map, name, error);
        if (!board) return false;
    } else if (!hm_tiled_board(map, name, &board, notes, error)) {
        return false;
    }
    if (!board) return true;
    *facts = (HmMapFacts){board->layout, board->cols, board->rows, board->hex_count, 0};
    for (HmHex hex = 0; hex < board->size; hex++)
        for (int direction = 0; direction < HM_SIDES_PER_HEX && hm_board_has(board, hex); direction++)
            facts->adjacent_pairs += board->neighbours[hex][direction] != HM_NO_HEX;
    hm_board_release(board);
    return true;
}

int hm_map_players(const char *map) {
    json_t *json = hm_json_parse_string(map, 0, NULL);
    const json_t *players = hm_json_member(json, "players");
    json_int_t count = json_is_array(players) ? (json_int_t)json_array_size(players) : json_integer_value(players);
    json_decref(json);
    return count > 0 && count <= HM_MAX_SEATS ? (int)count : 0;
}
