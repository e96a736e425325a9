/* Starts a match, and writes the first lines of its record. */
#include "match/state/checkpoint.h"
#include "match/step.h"
#include "private/voice.h"
#include "private/weights_check.h"
#include "store/values.h"

/* The first line is a step by itself, so that every version of the format starts alike. */
static bool write_start(HmMatch *match, HmError *error) {
    HmMatchState *current = &match->replay.current;
    hm_text_format(&match->record, "{\"kind\":\"hexmoot\",\"format\":%d}\n", HM_FORMAT_VERSION);
    HmMatchStep step = {.match = match, .current = current, .start = match->record.length};
    if (!hm_match_step_write_packages(&step, current->rules->packages, error)) return false;
    json_t *line = json_copy(current->setup.line);
    hm_json_put(&line, "packages", hm_package_digests(current->rules->packages));
    hm_roster_put_players(&current->roster, hm_game_state(current->game)->seats, &line);
    hm_json_put(&line, "hash", hm_hash_json(current->game));
    return hm_match_step_write(&step, line, NULL, error) && hm_match_step_finish(&step, true, error);
}

static bool set_up(HmMatchState *current, HmRules *rules, HmError *error) {
    if (rules) hm_voice_set(rules, HM_VOICE_USUAL);
    if (!hm_match_state_start(current, rules, error)) return false;
    hm_voice_set(current->rules, HM_VOICE_IDLE);
    return true;
}

HmMatch *hm_match_new(HmLoader loader, HmPackageSet *packages, const HmSetup *setup, const HmPlayerKind *players,
                      int player_count, HmError *error) {
    HmMatch *match = hm_match_empty(loader, HM_OPEN_HISTORY, error);
    if (!match) return NULL;
    HmMatchState *current = &match->replay.current;
    json_t *line = hm_setup_line(setup);
    bool ok = (line ? hm_stored_setup_read(&current->setup, line, error) : hm_out_of_memory(error)) &&
              set_up(current, hm_match_load_rules(match, packages, error), error);
    json_decref(line);
    for (int i = 0; ok && i < player_count && i < hm_game_state(hm_match_game(match))->seats; i++)
        current->roster.players[i + 1] = players[i];
    ok = ok && hm_check_weights(current->rules, current->roster.players + 1, HM_MAX_SEATS, error);
    if (!ok || !write_start(match, error)) {
        hm_match_free(match);
        return NULL;
    }
    current->standings.kept = true;
    hm_match_state_changed(current);
    return match;
}
