/* A replay's timeline: the positions that its game went through, to move among at will and to play on from. */
#ifndef HEXMOOT_PRIVATE_TIMELINE_H
#define HEXMOOT_PRIVATE_TIMELINE_H

#include "hexmoot/match.h"

typedef struct {
    size_t end;      /* in the record, of the step that led to it */
    size_t snapshot; /* the last one before that; or 0 */
    int moves;       /* how many have been made */
    int turn;        /* the number of turns that are over, from the timeline's start */
} HmPosition;

/* The start, and the position after each move that no rewind has taken back. Sealed orders are no move. */
typedef struct {
    HmPosition *positions; /* at least one */
    int count, capacity;

    int64_t (*standings)[HM_MAX_SEATS]; /* as hm_match_standing has them at the end of the game */
    int points;
} HmTimeline;

/* Runs the whole record of a match that has just been opened with HM_OPEN_START, and leaves the match as it is. The
 * timeline ends before a step that fails. Free it whatever happens. */
bool hm_timeline_read(HmTimeline *timeline, const HmMatch *match, HmError *error);
void hm_timeline_free(HmTimeline *timeline);

/* The last position that the match has reached. */
int hm_timeline_place(const HmTimeline *timeline, const HmMatch *match);

/* Puts the match there. Its log then has the last few turns at least, and it may have no history of standings.
 * `finished` is as for hm_match_replay_step. */
bool hm_timeline_seek(const HmTimeline *timeline, HmMatch *match, int position, bool *finished, HmError *error);

/* A match without a file, whose record is a replay's as far as that has run. */
HmMatch *hm_match_branch(const HmMatch *replay, HmError *error);

#endif
