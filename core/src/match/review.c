/* Moves about in a match that is a replay: a step at a time, or to a turn. */
#include "match/match.h"
#include "match/record/search.h"

static bool check_replay(const HmMatch *match, HmError *error) {
    return match->replay.mode == HM_OPEN_START || hm_refuse(error, "the game was not opened as a replay");
}

bool hm_match_replay_step(HmMatch *match, bool *finished, HmError *error) {
    hm_log_drop_frames(hm_match_log(match));
    if (!check_replay(match, error) ||
        !hm_replay_run_to(&match->replay, hm_record_step_end(&match->record, match->replay.read), error))
        return false;
    HmLine next;
    *finished = !hm_record_next(&match->record, match->replay.read, &next);
    return true;
}

bool hm_match_replay_to(HmMatch *match, int turn, HmError *error) {
    if (!check_replay(match, error)) return false;
    size_t end = hm_record_find_turn(&match->record, turn);
    bool keeps_frames = hm_match_log(match)->keeps_frames;
    hm_match_log(match)->keeps_frames = false;
    hm_log_drop_frames(hm_match_log(match));
    bool ok = end && end < match->replay.read ? hm_replay_rerun(&match->replay, end, error)
                                              : hm_replay_run_to(&match->replay, end, error);
    hm_match_log(match)->keeps_frames = keeps_frames;
    if (!ok) return false;
    int reached = hm_scalar(hm_game_state(hm_match_game(match)), HM_TURN);
    if (reached < turn) return hm_refuse(error, "the game has not reached turn %d: its last is turn %d", turn, reached);
    return turn >= match->replay.current.standings.first_turn || reached == turn ||
           hm_refuse(error, "the game has no turn %d: its first is turn %d", turn, reached);
}

bool hm_match_review_turn(HmMatch *match, int turn, int *first_event, HmError *error) {
    int last = hm_match_last_played_turn(match);
    if (match->attached) return hm_refuse(error, "a game that is being played cannot be a replay too");
    if (turn > last && !last) return hm_refuse(error, "turn %d has not been played: no turn has yet", turn);
    if (turn > last) return hm_refuse(error, "turn %d has not been played: the last that has is turn %d", turn, last);
    size_t start = hm_record_find_turn(&match->record, turn);
    size_t end = turn == last ? match->record.length : hm_record_find_turn(&match->record, turn + 1);
    match->replay.mode = HM_OPEN_START;
    match->replay.origin = hm_record_find_snapshot(&match->record, start);
    if (!hm_replay_rerun(&match->replay, start, error)) return false;
    *first_event = turn ? hm_match_log(match)->count : 0;
    return hm_replay_run_to(&match->replay, end, error);
}
