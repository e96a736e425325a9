/* Reloads, which pass the game through a snapshot to other rules. What one drops is remembered until the next step of
 * any other kind, so that a misspelt name or a half-written file loses nothing: the reload that mends it carries the
 * lost fields and orders in its line, as `revived`. */
#include <string.h>

#include "match/authoring.h"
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

/* Leaves `rules` with the caller. */
static HmGame *migrate(HmMatch *match, HmRules *rules, const json_t *revived, HmError *error) {
    json_t *chosen = follow_renames(match->chosen, rules);
    json_t *snapshot = hm_snapshot_take(hm_game_state(match->game), error);
    bool ok = snapshot && ((chosen && revive(snapshot, revived, json_object_update)) || hm_out_of_memory(error));
    HmGame *game = ok ? hm_snapshot_migrate(rules, snapshot, chosen, match->notes, error) : NULL;
    json_decref(game ? match->chosen : chosen);
    json_decref(game ? match->before_reload : snapshot);
    if (!game) return NULL;
    match->chosen = chosen;
    match->before_reload = snapshot;
    return game;
}

bool hm_match_switch_rules(HmMatch *match, HmRules *rules, HmError *error) {
    return rules && hm_match_adopt(match, rules, migrate(match, rules, NULL, error));
}

bool hm_match_run_reload(HmMatch *match, const json_t *line, HmError *error) {
    if (match->substitute) return true;
    HmRules *rules = hm_match_rules_of(match, line, error);
    return rules && hm_match_adopt(match, rules, migrate(match, rules, json_object_get(line, "revived"), error));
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
static json_t *find_lost(const HmMatch *match, const json_t *earlier, const HmRules *rules) {
    json_t *lost = json_object(), *fields = json_object();
    for (HmScope scope = 0; earlier && scope < HM_SCOPES; scope++) {
        json_t *columns = lost_columns(earlier, match->rules, rules, scope);
        if (json_object_size(columns)) json_object_set(fields, hm_scope_names[scope], columns);
        json_decref(columns);
    }
    if (json_object_size(fields)) json_object_set(lost, "fields", fields);
    json_decref(fields);

    size_t waiting = 0;
    for (HmWaiting order = {0}; hm_waiting_next(hm_game_state(match->game), &order);) waiting++;
    json_t *orders = json_object_get(earlier, "orders");
    if (json_array_size(orders) > waiting) json_object_set(lost, "orders", orders);
    if (json_object_size(lost)) return lost;
    json_decref(lost);
    return NULL;
}

/* What has been lost is offered, but never stands in the way. */
static HmGame *migrate_reviving(HmMatch *match, HmRules *rules, json_t **revived, HmError *error) {
    json_t *earlier = match->reloaded_at == match->version ? json_incref(match->before_reload) : NULL;
    size_t noted = match->notes ? match->notes->length : 0;
    *revived = find_lost(match, earlier, rules);
    HmGame *game = migrate(match, rules, *revived, error);
    if (!game && *revived && error->kind != HM_ERROR_SYSTEM) {
        json_decref(*revived);
        *revived = NULL;
        if (match->notes) hm_record_cut(match->notes, noted);
        game = migrate(match, rules, NULL, error);
    }
    if (game) revive(match->before_reload, earlier, json_object_update_missing);
    if (game && match->notes && json_object_get(*revived, "fields"))
        hm_text_add(match->notes, "fields that had just gone are back, with their values\n");
    json_decref(earlier);
    return game;
}

bool hm_match_step_reload(HmMatchStep *step, HmRules *rules, HmError *error) {
    HmMatch *match = step->match;
    if (!rules || rules == match->rules) return rules;
    json_t *revived = NULL;
    if (!hm_match_adopt(match, rules, migrate_reviving(match, rules, &revived, error))) return false;
    hm_match_changed(match);
    step->wants_snapshot = true;
    json_t *line =
        json_pack("{ss so so*}", "kind", "reload", "packages", hm_packages_write(rules->packages), "revived", revived);
    match->reloaded_at = match->version;
    if (hm_match_step_write_packages(step, rules->packages, error)) return hm_match_step_write(step, line, NULL, error);
    json_decref(line);
    return false;
}

bool hm_match_step_begin_noting(HmMatchStep *step, HmMatch *match, HmText *notes, HmError *error) {
    bool ok = hm_match_step_begin(step, match, error);
    match->notes = notes;
    step->noted = notes ? notes->length : 0;
    return ok;
}

bool hm_match_step_finish_noting(HmMatchStep *step, bool ok, HmError *error) {
    HmText *notes = step->match->notes;
    step->match->notes = NULL;
    ok = hm_match_step_finish(step, ok, error);
    if (!ok && notes) hm_record_cut(notes, step->noted);
    return ok;
}

bool hm_match_reload(HmMatch *match, HmPackageSet *packages, HmText *notes, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_noting(&step, match, notes, error) &&
              hm_match_step_reload(&step, hm_match_load_rules(match, packages, error), error);
    return hm_match_step_finish_noting(&step, ok, error);
}
