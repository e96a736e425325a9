/* The lines of an author: reloads, edited maps, the console and edits by hand. */
#include "hexmoot/json.h"
#include "match/replay/console_call.h"
#include "match/replay/runners.h"
#include "match/state/migration.h"
#include "play/intervene.h"
#include "store/change.h"
#include "store/position.h"
#include "store/values.h"

bool hm_run_reload_line(HmMatchState *current, const json_t *line, HmError *error) {
    if (current->source.substitute) return true;
    HmRules *rules = hm_rules_source_for_line(&current->source, current->rules, line, error);
    return hm_migrate(current, rules, json_object_get(line, "revived"), error);
}

/* Changes the game from outside its rules, and then checks the waiting orders again. */
static bool intervene(HmMatchState *current, HmIntervention *intervention, HmError *error) {
    if (!hm_game_intervene(current->game, intervention, error)) return false;
    const HmState *state = hm_game_state(current->game);
    if (!intervention->changed || !hm_waiting_next(state, &(HmWaiting){0})) return true;
    json_t *snapshot = hm_snapshot_take(state, error);
    HmGame *game = snapshot ? hm_snapshot_restore(current->rules, snapshot, current->notes, error) : NULL;
    json_decref(snapshot);
    current->diverged |= !game;
    return hm_match_state_adopt(current, current->rules, game);
}

bool hm_map_line_lay(HmState *state, void *line, HmError *error) {
    HmLaying laying = {.state = state};
    const char *name;
    json_t *fields;
    json_object_foreach(json_object_get(line, "cells"), name, fields) {
        if (!hm_lay_cell(&laying, name, fields, error)) return false;
    }
    json_object_foreach(json_object_get(line, "corners"), name, fields) {
        if (!hm_lay_corner(&laying, name, fields, error)) return false;
    }
    json_object_foreach(json_object_get(line, "sides"), name, fields) {
        if (!hm_lay_sides(&laying, name, fields, error)) return false;
    }
    return true;
}

bool hm_run_map_line(HmMatchState *current, const json_t *line, HmError *error) {
    HmIntervention intervention = {hm_map_line_lay, (void *)line, .announcement = "The map was edited"};
    return intervene(current, &intervention, error);
}

bool hm_run_console_line(HmMatchState *current, const json_t *line, HmError *error) {
    const char *code = hm_json_text(json_object_get(line, "code"));
    const char *variables = hm_json_text(json_object_get(line, "variables"));
    if (!code) return hm_json_unexpected(json_object_get(line, "code"), "a line of code", error);
    HmConsoleCall call;
    HmIntervention intervention = {hm_console_call_run, &call, .announcement = "The game was changed by hand"};
    bool ok = hm_console_call_open(&call, current->rules, variables ? variables : "", code, error) &&
              intervene(current, &intervention, error);
    return hm_console_call_close(&call, NULL, ok);
}

static bool make_changes(HmState *state, void *changes, HmError *error) {
    if (!json_is_array((json_t *)changes)) return hm_json_unexpected(changes, "a list of changes", error);
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (!hm_change_make(state, json_array_get(changes, i), error)) return false;
    return true;
}

bool hm_run_edit_line(HmMatchState *current, const json_t *line, HmError *error) {
    HmIntervention intervention = {make_changes, json_object_get(line, "changes"),
                                   .announcement = "The game was changed by hand"};
    return intervene(current, &intervention, error);
}
