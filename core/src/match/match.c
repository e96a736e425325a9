/* A match's life, and what can be read from it. */
#include "match/match.h"
#include "private/match_origin.h"

#include <assert.h>
#include <stdlib.h>

HmMatch *hm_match_empty(HmLoader loader, HmOpenMode mode, HmError *error) {
    HmMatch *match = calloc(1, sizeof *match);
    if (match ? hm_replay_init(&match->replay, loader, &match->record, mode, error) : hm_out_of_memory(error))
        return match;
    hm_match_free(match);
    return NULL;
}

void hm_match_free(HmMatch *match) {
    if (!match) return;
    hm_replay_free(&match->replay);
    hm_reload_memory_free(&match->reloads);
    hm_text_free(&match->record);
    hm_checksum_free(&match->checksum);
    free(match->path);
    free(match);
}

void hm_match_set_path(HmMatch *match, char *path) {
    free(match->path);
    match->replay.path = match->path = path;
}

void hm_match_exchange(HmMatch *match, HmMatch *fresh) {
    HmMatch old = *match;
    *match = *fresh;
    *fresh = old;
    match->clock = old.clock;
    match->replay.current.version = old.replay.current.version + 1;
    match->replay.current.log.keeps_frames = old.replay.current.log.keeps_frames;
    hm_replay_relocate(&match->replay, &match->record);
    hm_replay_relocate(&fresh->replay, &fresh->record);
}

bool hm_match_check_playable(const HmMatch *match, HmError *error) {
    return match->replay.mode != HM_OPEN_START || hm_refuse(error, "this is a replay: open the game to play on");
}

HmRules *hm_match_load_rules(HmMatch *match, HmPackageSet *packages, HmError *error) {
    return hm_rules_source_load(&match->replay.current.source, hm_match_rules(match), packages, error);
}

bool hm_match_check_seat(const HmMatch *match, int seat, HmError *error) {
    return hm_match_state_check_seat(&match->replay.current, seat, error);
}

HmSeats hm_match_bots(const HmMatch *match) { return hm_match_state_bots(&match->replay.current); }
int hm_match_progress(const HmMatch *match) { return hm_match_state_progress(&match->replay.current); }
HmGame *hm_match_game(const HmMatch *match) { return match->replay.current.game; }
HmRules *hm_match_rules(const HmMatch *match) { return match->replay.current.rules; }
const HmSetup *hm_match_setup(const HmMatch *match) { return &match->replay.current.setup.values; }
HmLog *hm_match_log(HmMatch *match) { return &match->replay.current.log; }
const char *hm_match_path(const HmMatch *match) { return match->attached ? match->path : NULL; }
const char *hm_match_origin(const HmMatch *match) { return match->path; }
int64_t hm_match_version(const HmMatch *match) { return match->replay.current.version; }
int hm_match_moves(const HmMatch *match) { return match->replay.current.moves.count; }
int hm_match_last_played_turn(const HmMatch *match) { return match->replay.current.moves.last_turn; }

HmPlayerKind hm_match_player(const HmMatch *match, int seat) {
    return seat >= 1 && seat <= HM_MAX_SEATS ? match->replay.current.roster.players[seat] : HM_HUMAN;
}

int hm_match_standing_points(const HmMatch *match) { return match->replay.current.standings.count; }

int64_t hm_match_standing(const HmMatch *match, int point, int seat) {
    assert(point >= 0 && point < match->replay.current.standings.count && seat >= 1 && seat <= HM_MAX_SEATS);
    return match->replay.current.standings.points[point][seat - 1];
}
