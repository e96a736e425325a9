/* Going on under other rules: with the game in play, or from its start. */
#include "match/author/reload.h"

#include "hexmoot/reload.h"
#include "match/author/history.h"
#include "private/voice.h"
#include "private/weights_check.h"

bool hm_match_step_reload(HmMatchStep *step, HmRules *rules, HmError *error) {
    HmMatch *match = step->match;
    if (!rules || rules == hm_match_rules(match)) return rules;
    if (!hm_check_weights(rules, step->current->roster.players + 1, HM_MAX_SEATS, error)) return false;
    json_t *revived = NULL;
    hm_voice_set(rules, HM_VOICE_USUAL);
    if (!hm_migrate_reviving(step->current, &match->reloads, rules, &revived, error)) return false;
    hm_voice_set(rules, HM_VOICE_IDLE);
    step->wants_snapshot = true;
    json_t *line =
        json_pack("{ss so so*}", "kind", "reload", "packages", hm_package_digests(rules->packages), "revived", revived);
    if (hm_match_step_write_packages(step, rules->packages, error)) return hm_match_step_write(step, line, NULL, error);
    json_decref(line);
    return false;
}

bool hm_match_reload(HmMatch *match, HmPackageSet *packages, HmText *notes, HmError *error) {
    HmMatchStep step;
    bool ok = hm_match_step_begin_noting(&step, match, notes, error) &&
              hm_match_step_reload(&step, hm_match_load_rules(match, packages, error), error);
    return hm_match_step_finish_noting(&step, ok, error);
}

bool hm_match_restart(HmMatch *match, HmPackageSet *packages, const char *map, const char *path, HmError *error) {
    const HmMatchState *current = &match->replay.current;
    HmText latest = {0};
    HmSetup setup;
    HmMatch *fresh = NULL;
    if (hm_match_check_playable(match, error) && hm_match_latest_setup(match, map, &latest, &setup, error)) {
        setup.players = hm_game_state(hm_match_game(match))->seats;
        fresh =
            hm_match_new(current->source.loader, packages, &setup, current->roster.players + 1, setup.players, error);
    }
    hm_text_free(&latest);
    bool ok = fresh && (!path || hm_match_save(fresh, path, true, error));
    if (ok) hm_match_exchange(match, fresh);
    hm_match_free(fresh);
    return ok;
}
