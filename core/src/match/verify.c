/* Runs a game file twice, side by side: as it was played, and under other rules. */
#include "hexmoot/attempt.h"
#include "match/match.h"
#include "match/open.h"
#include "store/compare.h"

static bool compare(const HmMatch *played, const HmMatch *retried, int turn, const char *when, HmError *error) {
    return hm_states_agree(hm_game_state(hm_match_game(played)), hm_game_state(hm_match_game(retried)), error) ||
           hm_error_prefix(error, "%s: turn %d differs from the record%s: ", played->path, turn, when);
}

static bool run_side_by_side(HmMatch *played, HmMatch *retried, HmError *error) {
    int turn = hm_match_progress(played);
    if (!compare(played, retried, turn, " as it is set up", error)) return false;
    for (HmLine place; hm_record_next(&played->record, played->replay.read, &place);) {
        if (!hm_replay_run_to(&played->replay, place.end, error) ||
            !hm_replay_run_to(&retried->replay, place.end, error))
            return false;
        if (hm_record_line_is(&played->record, place, "rewind")) turn = hm_match_progress(played);
        if (hm_match_progress(played) == turn && hm_match_progress(retried) == turn) continue;
        if (!compare(played, retried, turn, "", error)) return false;
        turn = hm_match_progress(played);
    }
    return compare(played, retried, turn, "", error);
}

bool hm_match_verify_under(HmLoader loader, const char *path, HmPackageSet *packages, HmError *error) {
    HmMatch *played = hm_match_open(loader, path, HM_OPEN_START, error);
    HmMatch *retried = played ? hm_match_open_under(loader, path, packages, error) : NULL;
    bool ok = retried && run_side_by_side(played, retried, error) && hm_match_repeat_attempt(retried, error);
    hm_match_free(played);
    hm_match_free(retried);
    return ok;
}
