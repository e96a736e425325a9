/* Snapshot lines, from which a match can go on without running what came before. */
#include "match/internal.h"
#include "store/snapshot.h"
#include "store/values.h"

void hm_match_put_snapshot(const HmMatch *match, json_t **line, HmError *error) {
    const HmState *state = hm_game_state(match->game);
    json_t *actions = json_array();
    for (int seat = 1; seat <= state->seats; seat++) hm_json_push(&actions, json_integer(match->actions[seat]));
    hm_json_put(line, "hash", hm_match_hash(match));
    hm_json_put(line, "packages", hm_packages_write(match->rules->packages));
    hm_json_put(line, "seats", hm_match_players_write(match));
    hm_json_put(line, "actions", actions);
    hm_json_put(line, "chosen", json_incref(match->chosen));
    hm_json_put(line, "desk", hm_desk_write(&match->desk, state->seats));
    hm_json_put(line, "state", hm_snapshot_take(state, error));
}

bool hm_match_step_write_snapshot(HmMatchStep *step, HmError *error) {
    json_t *line = json_pack("{ss}", "kind", "snapshot");
    hm_match_put_snapshot(step->match, &line, error);
    return hm_match_step_write(step, line, NULL, error) &&
           hm_record_seal(&step->match->record, step->start, &step->match->checksum, error);
}

/* Refuses a snapshot that does not come back as the state that it was taken of. */
static HmGame *restore_exactly(HmRules *rules, const json_t *line, HmError *error) {
    HmGame *game = hm_snapshot_restore(rules, json_object_get(line, "state"), NULL, error);
    if (game && hm_game_state(game)->viewer != HM_REFEREE)
        hm_refuse(error, "it is only a view");
    else if (game && hm_check_hash(game, line, error))
        return game;
    if (game) hm_game_free(game);
    hm_error_prefix(error, "the snapshot is damaged: ");
    return NULL;
}

bool hm_match_restore(HmMatch *match, const json_t *line, HmError *error) {
    json_t *chosen = json_object_get(line, "chosen");
    if (!json_is_object(chosen)) return hm_json_unexpected(chosen, "the chosen settings", error);
    HmRules *rules = hm_match_rules_of(match, line, error);
    if (!rules) return false;
    HmGame *game = match->substitute ? hm_snapshot_migrate(rules, json_object_get(line, "state"), chosen, NULL, error)
                                     : restore_exactly(rules, line, error);
    if (!hm_match_adopt(match, rules, game)) return false;
    json_decref(match->chosen);
    match->chosen = json_incref(chosen);
    for (int seat = 1; seat <= hm_game_state(match->game)->seats; seat++)
        if (!hm_json_read_int(json_array_get(json_object_get(line, "actions"), (size_t)seat - 1), 0, INT32_MAX,
                              &match->actions[seat], error))
            return hm_error_at(error, "actions");
    HmStandings *standings = &match->standings;
    if (hm_match_progress(match) - standings->first_turn > standings->count) standings->count = 0; /* it skips turns */
    hm_match_changed(match);
    return hm_desk_read(&match->desk, json_object_get(line, "desk"), hm_game_state(match->game)->seats, error) &&
           hm_match_players_read(match, json_object_get(line, "seats"), error);
}

bool hm_match_run_snapshot(HmMatch *match, const json_t *line, HmError *error) {
    if (match->substitute) return true;
    if (!hm_check_hash(match->game, line, error)) return false;
    if (match->mode != HM_OPEN_VERIFY) return true;
    HmGame *game = restore_exactly(match->rules, line, error);
    if (game) hm_game_free(game);
    return game;
}
