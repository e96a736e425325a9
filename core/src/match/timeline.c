/* Lists a record's positions by a second replay, and reaches them from its snapshots. */
#include "private/timeline.h"

#include <stdlib.h>

#include "match/match.h"

enum { TURNS_IN_LOG = 3 };

typedef struct {
    HmTimeline *timeline;
    HmReplay ahead;
    size_t snapshot;
    int first_turn;
} Reading;

/* A rewind brings the count of moves down, and takes the place of the position that it goes back to. */
static bool note_position(Reading *reading, HmError *error) {
    HmTimeline *timeline = reading->timeline;
    const HmMatchState *current = &reading->ahead.current;
    if (timeline->count == 0) reading->first_turn = hm_match_state_progress(current);
    while (timeline->count > 0 && timeline->positions[timeline->count - 1].moves >= current->moves.count)
        timeline->count--;
    if (!hm_grow(&timeline->positions, &timeline->capacity, timeline->count + 1, sizeof *timeline->positions))
        return hm_out_of_memory(error);
    int turn = hm_match_state_progress(current) - reading->first_turn;
    timeline->positions[timeline->count++] =
        (HmPosition){reading->ahead.read, reading->snapshot, current->moves.count, turn > 0 ? turn : 0};
    return true;
}

static bool run_step(Reading *reading, HmError *error) {
    HmReplay *ahead = &reading->ahead;
    size_t start = ahead->read, end = hm_record_step_end(ahead->record, start);
    if (!hm_replay_run_to(ahead, end, error)) return false;
    for (HmLine line = {.end = start}; hm_record_next(ahead->record, line.end, &line) && line.start < end;)
        if (hm_record_line_is(ahead->record, line, "snapshot")) reading->snapshot = line.start;
    return true;
}

static bool list_positions(Reading *reading, HmError *error) {
    const HmMatchState *current = &reading->ahead.current;
    for (HmLine next; hm_record_next(reading->ahead.record, reading->ahead.read, &next);) {
        int moves = current->moves.count;
        if (!run_step(reading, error)) return reading->timeline->count > 0 && error->kind != HM_ERROR_SYSTEM;
        bool is_new = current->started && (reading->timeline->count == 0 || current->moves.count != moves);
        if (is_new && !note_position(reading, error)) return false;
    }
    return reading->timeline->count > 0 || hm_refuse(error, "the game has no set-up");
}

bool hm_timeline_read(HmTimeline *timeline, const HmMatch *match, HmError *error) {
    *timeline = (HmTimeline){0};
    Reading reading = {.timeline = timeline};
    bool ok =
        hm_replay_init(&reading.ahead, match->replay.current.source.loader, &match->record, HM_OPEN_HISTORY, error) &&
        hm_replay_rerun(&reading.ahead, 0, error) && list_positions(&reading, error);
    HmStandings *standings = &reading.ahead.current.standings;
    timeline->standings = standings->points;
    timeline->points = standings->count;
    *standings = (HmStandings){0};
    hm_replay_free(&reading.ahead);
    return ok;
}

void hm_timeline_free(HmTimeline *timeline) {
    free(timeline->positions);
    free(timeline->standings);
    *timeline = (HmTimeline){0};
}

int hm_timeline_place(const HmTimeline *timeline, const HmMatch *match) {
    int low = 0, high = timeline->count - 1;
    while (low < high) {
        int middle = low + (high - low + 1) / 2;
        if (timeline->positions[middle].end <= match->replay.read)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static size_t origin_for(const HmTimeline *timeline, int position) {
    int turn = timeline->positions[position].turn - TURNS_IN_LOG;
    while (position > 0 && timeline->positions[position].turn > turn) position--;
    return timeline->positions[position].snapshot;
}

/* A snapshot that cannot be restored only makes it slower. */
static bool run_afresh(HmReplay *replay, size_t origin, size_t end, HmError *error) {
    replay->origin = origin;
    if (origin && hm_replay_rerun(replay, end, error)) return true;
    replay->origin = 0;
    return hm_replay_rerun(replay, end, error);
}

bool hm_timeline_seek(const HmTimeline *timeline, HmMatch *match, int position, bool *finished, HmError *error) {
    HmReplay *replay = &match->replay;
    if (replay->mode != HM_OPEN_START) return hm_refuse(error, "the game was not opened as a replay");
    size_t end = timeline->positions[position].end, origin = origin_for(timeline, position);
    HmLog *log = hm_match_log(match);
    bool keeps_frames = log->keeps_frames, is_on_the_way = origin <= replay->read && replay->read < end;
    log->keeps_frames = false;
    hm_log_drop_frames(log);
    bool ok = is_on_the_way ? hm_replay_run_to(replay, end, error) : run_afresh(replay, origin, end, error);
    log->keeps_frames = keeps_frames;
    HmLine next;
    *finished = !hm_record_next(&match->record, replay->read, &next);
    return ok;
}

HmMatch *hm_match_branch(const HmMatch *replay, HmError *error) {
    HmMatch *match = hm_match_empty(replay->replay.current.source.loader, HM_OPEN_HISTORY, error);
    if (!match) return NULL;
    hm_text_append(&match->record, replay->record.chars, replay->replay.read);
    hm_record_trim(&match->record, 0);
    bool ok =
        match->record.failed ? hm_out_of_memory(error) : hm_replay_rerun(&match->replay, match->record.length, error);
    if (ok && (match->replay.current.started || hm_refuse(error, "the game has not been set up yet"))) return match;
    hm_match_free(match);
    return NULL;
}
