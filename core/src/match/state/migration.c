/* Passes a match's game to other rules, and brings back what the reloads just before have dropped. */
#include "match/state/migration.h"

#include "store/snapshot.h"
#include "store/values.h"

static json_t *follow_renames(json_t *chosen, const HmRules *rules) {
    json_t *names = json_copy(chosen);
    for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++)
        if (field->scope == HM_SCOPE_SETTING && field->was && json_object_get(chosen, field->was))
            hm_json_put(&names, field->name, json_true());
    return names;
}

static json_t *columns_of(const json_t *snapshot, HmScope scope) {
    return json_object_get(json_object_get(snapshot, "fields"), hm_scope_names[scope]);
}

/* Merges the columns into `snapshot`, and replaces its orders. False if memory gave out. */
static bool revive(json_t *snapshot, const json_t *revived, int (*merge)(json_t *into, json_t *from)) {
    for (HmScope scope = 0; scope < HM_SCOPES; scope++) {
        json_t *into = columns_of(snapshot, scope), *from = columns_of(revived, scope);
        if (json_is_object(into) && json_is_object(from) && merge(into, from) != 0) return false;
    }
    json_t *orders = json_object_get(revived, "orders");
    return !orders || json_object_set(snapshot, "orders", orders) == 0;
}

/* Leaves `rules` with the caller. If it succeeds, it replaces `*before` with a snapshot of the old game. */
static HmGame *migrate(HmMatchState *current, HmRules *rules, const json_t *revived, json_t **before, HmError *error) {
    json_t *chosen = follow_renames(current->setup.chosen, rules);
    json_t *snapshot = hm_snapshot_take(hm_game_state(current->game), error);
    bool ok = snapshot && ((chosen && revive(snapshot, revived, json_object_update)) || hm_out_of_memory(error));
    HmGame *game = ok ? hm_snapshot_migrate(rules, snapshot, chosen, current->notes, error) : NULL;
    json_decref(game ? current->setup.chosen : chosen);
    json_decref(game ? *before : snapshot);
    if (!game) return NULL;
    current->setup.chosen = chosen;
    *before = snapshot;
    return game;
}

bool hm_migrate(HmMatchState *current, HmRules *rules, const json_t *revived, HmError *error) {
    json_t *before = NULL;
    bool ok = rules && hm_match_state_adopt(current, rules, migrate(current, rules, revived, &before, error));
    json_decref(before);
    return ok;
}

/* The name of the column of `earlier` that a field should get its values from, or NULL if the game has them. A field
 * that has only now said what it was called has not. */
static const char *lost_name(const json_t *earlier, const HmRules *old, const HmField *field) {
    int same = hm_rules_field(old, field->scope, field->name, NULL);
    bool was_has_gone = field->was && hm_rules_field(old, field->scope, field->was, NULL) < 0;
    if (same >= 0) return was_has_gone && !old->fields[same].was ? field->was : NULL;
    if (field->was && !was_has_gone) return NULL;
    return json_object_get(columns_of(earlier, field->scope), field->name) ? field->name : field->was;
}

static json_t *lost_columns(const json_t *earlier, const HmRules *old, const HmRules *rules, HmScope scope) {
    json_t *columns = json_object();
    for (const HmField *field = rules->fields; field < rules->fields + rules->field_count; field++) {
        const char *name = field->scope == scope ? lost_name(earlier, old, field) : NULL;
        if (name) json_object_set(columns, field->name, json_object_get(columns_of(earlier, scope), name));
    }
    return columns;
}

/* What `earlier` has that the game has lost and `rules` could use; or NULL. */
static json_t *find_lost(const HmMatchState *current, const json_t *earlier, const HmRules *rules) {
    json_t *lost = json_object(), *fields = json_object();
    for (HmScope scope = 0; earlier && scope < HM_SCOPES; scope++) {
        json_t *columns = lost_columns(earlier, current->rules, rules, scope);
        if (json_object_size(columns)) json_object_set(fields, hm_scope_names[scope], columns);
        json_decref(columns);
    }
    if (json_object_size(fields)) json_object_set(lost, "fields", fields);
    json_decref(fields);

    size_t waiting = 0;
    for (HmWaiting order = {0}; hm_waiting_next(hm_game_state(current->game), &order);) waiting++;
    json_t *orders = json_object_get(earlier, "orders");
    if (json_array_size(orders) > waiting) json_object_set(lost, "orders", orders);
    if (json_object_size(lost)) return lost;
    json_decref(lost);
    return NULL;
}

/* What has been lost is offered, but never stands in the way. */
static HmGame *migrate_reviving(HmMatchState *current, HmReloadMemory *memory, HmRules *rules, json_t **revived,
                                HmError *error) {
    json_t *earlier = memory->version == current->version ? json_incref(memory->snapshot) : NULL;
    size_t noted = current->notes ? current->notes->length : 0;
    *revived = find_lost(current, earlier, rules);
    HmGame *game = migrate(current, rules, *revived, &memory->snapshot, error);
    if (!game && *revived && error->kind != HM_ERROR_SYSTEM) {
        json_decref(*revived);
        *revived = NULL;
        if (current->notes) hm_record_cut(current->notes, noted);
        game = migrate(current, rules, NULL, &memory->snapshot, error);
    }
    if (game) revive(memory->snapshot, earlier, json_object_update_missing);
    if (game && current->notes && json_object_get(*revived, "fields"))
        hm_text_add(current->notes, "fields that had just gone are back, with their values\n");
    json_decref(earlier);
    return game;
}

bool hm_migrate_reviving(HmMatchState *current, HmReloadMemory *memory, HmRules *rules, json_t **revived,
                         HmError *error) {
    if (!hm_match_state_adopt(current, rules, migrate_reviving(current, memory, rules, revived, error))) return false;
    hm_match_state_changed(current);
    memory->version = current->version;
    return true;
}

void hm_reload_memory_free(HmReloadMemory *memory) { json_decref(memory->snapshot); }
