#include "starts/campaign.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "hexmoot/files.h"
#include "new_game/from_start.h"
#include "platform/file.h"
#include "private/carried.h"
#include "private/json_read.h"
#include "private/match_origin.h"
#include "starts/results.h"

bool hm_scenario_is_locked(const json_t *results, const HmStart *start) {
    const HmStart *before = hm_scenario_before(start);
    return before && hm_start_result(results, before).best_turns == 0;
}

static bool check_names(const HmRules *rules, HmScope scope, HmWords names, HmError *error) {
    for (int i = 0; i < names.count; i++) {
        int field = hm_rules_field(rules, scope, names.items[i], error);
        if (field >= 0 && !hm_field_can_be_carried(rules, field))
            hm_refuse(error, "'%s' would mean nothing in another game", names.items[i]);
        else if (field >= 0)
            continue;
        return hm_error_prefix(error, "carry: ");
    }
    return true;
}

static json_t *pick(const json_t *fields, HmWords names) {
    json_t *picked = json_object();
    for (int i = 0; i < names.count; i++)
        json_object_set(picked, names.items[i], json_object_get(fields, names.items[i]));
    return picked;
}

static json_t *pick_units(const json_t *units, const HmCarry *carry) {
    json_t *picked = json_array();
    for (size_t i = 0; carry->takes_units && i < json_array_size(units); i++) {
        json_t *unit = pick(json_array_get(units, i), carry->units);
        json_object_set(unit, "kind", json_object_get(json_array_get(units, i), "kind"));
        json_array_append_new(picked, unit);
    }
    return picked;
}

static json_t *carry_in(const HmRules *rules, const HmStart *start, const json_t *survivors, HmError *error) {
    const HmCarry *carry = &start->carry;
    if (!check_names(rules, HM_SCOPE_UNIT, carry->units, error) ||
        !check_names(rules, HM_SCOPE_PLAYER, carry->player, error) ||
        !check_names(rules, HM_SCOPE_GAME, carry->game, error))
        return NULL;
    json_t *entries = json_array();
    for (int i = 0; i < start->arrive.count; i++) json_array_append_new(entries, json_string(start->arrive.items[i]));
    json_t *carried =
        json_pack("{ss ss si so so so so}", "package", start->package, "scenario", start->id, "seat", start->seat,
                  "arrive", entries, "units", pick_units(json_object_get(survivors, "units"), carry), "player",
                  pick(json_object_get(survivors, "player"), carry->player), "game",
                  pick(json_object_get(survivors, "game"), carry->game));
    if (!carried) hm_out_of_memory(error);
    return carried;
}

HmStartRun *hm_scenario_run_new(const HmHost *host, HmStarts *starts, const HmStart *start, const json_t *survivors,
                                uint64_t seed, HmError *error) {
    HmSetup setup = {.seed = seed, .carried = carry_in(starts->rules, start, survivors, error)};
    if (setup.carried) return hm_start_run_new_from(host, starts, start, setup, error);
    hm_start_blame(start, error);
    return NULL;
}

static bool find_file(const HmStart *start, HmText *path, HmError *error) {
    if (!hm_user_folder(HM_USER_DATA, "campaigns", path, error)) return false;
    size_t folder = path->length;
    hm_text_format(path, "/campaigns/%s/%s.json", start->package, start->id);
    if (path->failed) return hm_out_of_memory(error);
    for (char *letter = path->chars + folder; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    return true;
}

/* Without a file, there are none. */
static bool read_survivors(const HmStart *won, json_t **survivors, HmError *error) {
    HmText path = {0};
    FILE *file = find_file(won, &path, error) ? hm_fs_open_stream(path.chars) : NULL;
    json_error_t problem;
    *survivors = file ? hm_json_parse_stream(file, 0, &problem) : NULL;
    bool ok = !file || *survivors ||
              hm_refuse(error, "%s is damaged: win '%s' again, or delete the file to go on without its survivors",
                        path.chars, won->name);
    if (file) fclose(file);
    hm_text_free(&path);
    return ok;
}

HmStartRun *hm_scenario_begin(const HmHost *host, HmStarts *starts, const HmStart *start, HmError *error) {
    const HmStart *before = hm_scenario_before(start);
    json_t *survivors = NULL;
    uint64_t seed = 0;
    if (!hm_system_seed(&seed, error) || (before && !read_survivors(before, &survivors, error))) return NULL;
    HmStartRun *run = hm_scenario_run_new(host, starts, start, survivors, seed, error);
    json_decref(survivors);
    return run;
}

static bool has_its_seats(const HmStart *start, const HmMatch *match) {
    int seats = hm_game_state(hm_match_game(match))->seats;
    for (int seat = 1; seat <= seats; seat++)
        if (hm_match_player(match, seat) != start->kinds[seat - 1]) return false;
    return start->sort == HM_SCENARIO && start->seat <= seats;
}

HmStartRun *hm_scenario_resume(const HmHost *host, HmMatch *match) {
    const json_t *carried = hm_match_setup(match)->carried;
    const char *package = json_string_value(json_object_get(carried, "package"));
    const char *id = json_string_value(json_object_get(carried, "scenario"));
    if (!package || !id || hm_scalar(hm_game_state(hm_match_game(match)), HM_OVER)) return NULL;
    HmError ignored;
    HmStarts *starts = hm_starts_of_package(host, hm_match_rules(match)->packages, package, &ignored);
    const HmStart *start = starts ? hm_starts_find(starts, package, id, &ignored) : NULL;
    HmStartRun *run = start && has_its_seats(start, match) ? hm_start_run_resume(starts, start, match) : NULL;
    hm_starts_free(starts);
    return run;
}

bool hm_scenario_note_win(const HmStartRun *run, HmError *error) {
    json_t *survivors = hm_carried_take(hm_start_run_state(run), run->start->seat, error);
    char *text = survivors ? json_dumps(survivors, JSON_INDENT(1)) : NULL;
    HmText path = {0};
    bool ok = (text || hm_out_of_memory(error)) && find_file(run->start, &path, error) &&
              hm_make_folders_above(path.chars, error) && hm_file_replace(path.chars, text, strlen(text), error);
    hm_text_free(&path);
    free(text);
    json_decref(survivors);
    return ok;
}
