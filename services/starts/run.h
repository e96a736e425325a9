/* A lesson, a challenge or a scenario in play: its steps, its goal and its scripted seats. */
#ifndef HEXMOOT_STARTS_RUN_H
#define HEXMOOT_STARTS_RUN_H

#include "host/host.h"
#include "player/player.h"
#include "private/starts.h"

typedef enum { HM_GOAL_OPEN, HM_GOAL_MET, HM_GOAL_MISSED } HmGoalState;

typedef struct {
    int step;       /* from 0; `step_count` once they are all done */
    uint32_t given; /* a bit for each of that step's orders */
} HmLessonPlace;

typedef struct {
    HmStarts *starts;
    const HmStart *start;
    HmMatch *match; /* the caller frees it */
    int first_turn;
    int turns_used; /* up to the player's last move */
    HmGoalState goal;

    HmLessonPlace place;
    HmInts earlier; /* the place before each move, for undo */
    int nudges;     /* how many wrong moves have been refused */
    bool has_skipped;
    HmError skipped; /* why an order that a step wanted could not be given */

    int64_t judged; /* the match's version when it was last judged, or -1 */
} HmStartRun;

/* Makes the match too. */
HmStartRun *hm_start_run_new(const HmHost *host, HmStarts *starts, const HmStart *start, HmError *error);
void hm_start_run_free(HmStartRun *run);

/* The same, with the start filling in what `setup` leaves open. It takes over the set-up's JSON. */
HmStartRun *hm_start_run_new_from(const HmHost *host, HmStarts *starts, const HmStart *start, HmSetup setup,
                                  HmError *error);

/* For a match that began on turn 1 as that start, and is past its steps. NULL if memory has run out. */
HmStartRun *hm_start_run_resume(HmStarts *starts, const HmStart *start, HmMatch *match);

/* Moves the steps on, and judges the goal. Call it after each step of the match; it is quick if there was none. */
bool hm_start_run_judge(HmStartRun *run, HmError *error);

static inline const HmState *hm_start_run_state(const HmStartRun *run) {
    return hm_game_state(hm_match_game(run->match));
}

/* The turn of the run, from 1. */
static inline int hm_start_run_turn(const HmStartRun *run) {
    return hm_scalar(hm_start_run_state(run), HM_TURN) - run->first_turn + 1;
}

/* Whether the goal can no longer be worked for: the game is over, the player is out, or the turns have run out. */
bool hm_start_run_is_spent(const HmStartRun *run);

/* steps.c. The step in hand, or NULL. */
const HmLessonStep *hm_lesson_step(const HmStartRun *run);

/* Goes on from a step that is only read. */
void hm_lesson_next(HmStartRun *run);

/* Whether the step in hand waits for nothing but the end of the phase. */
bool hm_lesson_wants_end(const HmStartRun *run);

/* A bit for each of its orders that it waits for now. */
uint32_t hm_lesson_wanted(const HmStartRun *run);

/* Passes the steps that are done, and any order that has become impossible. */
bool hm_lesson_move_on(HmStartRun *run, HmError *error);

/* The player's way into the game, which refuses with a nudge what the step in hand does not want. */
HmPlayer *hm_start_run_player(HmStartRun *run, HmError *error);

/* scripts.c. A scripted seat that the game is waiting for, or HM_NOBODY. */
int hm_scripted_seat(const HmStartRun *run);

/* It gives its orders, and ends its phase. */
bool hm_scripted_seat_play(HmStartRun *run, int seat, HmError *error);

/* Ends a seat's phase or, if it may not, gives one order at random: the same in every release. */
bool hm_start_run_pass(HmStartRun *run, int seat, HmError *error);

#endif
