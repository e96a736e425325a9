/* The ways into a match. */
#include "window/stage/stage.h"

#include "hexmoot/dice.h"
#include "new_game/from_start.h"
#include "online/keys.h"
#include "starts/campaign.h"
#include "user_files/saves.h"

void stage_open(const Stage *stage, const char *path, bool as_replay) {
    if (!as_replay && hm_keys_exist(path)) {
        stage->host_again(stage, path);
        return;
    }
    HmError error;
    HmMatch *match = hm_match_open(stage->host->loader, path, as_replay ? HM_OPEN_START : HM_OPEN_HISTORY, &error);
    if (match && (as_replay || hm_match_attach(match, &error))) {
        if (!as_replay) hm_saves_remember(path);
        HmStartRun *scenario = as_replay ? NULL : hm_scenario_resume(stage->host, match);
        if (scenario)
            stage->go_to_run(stage->window, scenario);
        else
            stage->go_to_match(stage->window, match, as_replay);
        return;
    }
    if (match) hm_match_free(match);
    notices_error(stage->notices, "That game cannot be opened", &error);
}

void stage_start(const Stage *stage, HmPackageSet *packages, HmSetup setup, const HmPlayerKind *players) {
    HmError error;
    HmMatch *match = NULL;
    if (hm_system_seed(&setup.seed, &error))
        match = hm_match_new(stage->host->loader, packages, &setup, players,
                             setup.players ? setup.players : HM_MAX_SEATS, &error);
    if (!match) {
        notices_error(stage->notices, "That game cannot be started", &error);
        return;
    }
    stage_save_and_show(stage, match);
}

static void start_saving(const Stage *stage, HmMatch *match) {
    HmError error;
    if (!hm_saves_start(match, &error)) notices_error(stage->notices, "This game is not being saved", &error);
}

void stage_save_and_show(const Stage *stage, HmMatch *match) {
    notices_dismiss(stage->notices);
    start_saving(stage, match);
    stage->go_to_match(stage->window, match, false);
}

static bool play_preset(const Stage *stage, HmStarts *starts, const HmStart *preset, HmError *error) {
    HmNewGame game = {0};
    bool is_ready = hm_new_game_from_start(stage->host, starts, preset, &game, error);
    if (is_ready) stage_start(stage, game.packages, game.setup, game.kinds);
    hm_new_game_free(&game);
    return is_ready;
}

static bool play_run(const Stage *stage, HmStarts *starts, const HmStart *start, HmError *error) {
    bool is_scenario = start->sort == HM_SCENARIO;
    HmStartRun *run = (is_scenario ? hm_scenario_begin : hm_start_run_new)(stage->host, starts, start, error);
    if (!run) return false;
    notices_dismiss(stage->notices);
    if (is_scenario) start_saving(stage, run->match);
    stage->go_to_run(stage->window, run);
    return true;
}

void stage_play_start(const Stage *stage, HmPackageSet *packages, const char *package, const char *id) {
    HmError error;
    HmStarts *starts = hm_starts_of_package(stage->host, packages, package, &error);
    const HmStart *start = starts ? hm_starts_find(starts, package, id, &error) : NULL;
    if (!start || !(start->sort == HM_PRESET ? play_preset : play_run)(stage, starts, start, &error))
        notices_error(stage->notices, "That game cannot be started", &error);
    hm_starts_free(starts);
}
