/* A lesson, challenge or scenario on the play screen: a task card with the step or goal, lit hexes, and the outcome. */
#ifndef HEXMOOT_CHALLENGE_H
#define HEXMOOT_CHALLENGE_H

#include "starts/results.h"
#include "starts/run.h"
#include "window/play/play.h"
#include "window/stage/stage.h"

typedef struct {
    const Stage *stage;
    Play *play;
    HmStartRun *run;
    bool is_stuck; /* one of its scripts has failed */
    int nudges;    /* those that have been shown */
    bool is_noted; /* its result has been */

    /* What is on screen waits for the other seats, and for animations. */
    int step, turn;
    bool is_current; /* it has caught up */
    bool is_news;    /* it has yet to be read out, and brought into sight */
    bool shows_hint;
    Scroll scroll;

    double outcome_at; /* when the outcome comes up; 0 while the goal is open */
    bool hides_outcome;
    int earlier_best; /* in turns; or 0 */
} Challenge;

/* Takes the run over, and takes the play screen's task card. It must not move afterwards. */
void challenge_begin(Challenge *challenge, const Stage *stage, Play *play, HmStartRun *run);
void challenge_free(Challenge *challenge);

/* Judges the game, and lets a scripted seat have its go. Says whether the game is waiting for a bot. */
bool challenge_update(Challenge *challenge);

/* Call the first before `play_draw`, and the second after it. */
void challenge_lay_out(Challenge *challenge);
void challenge_draw(Challenge *challenge);

/* Whether it took the key. */
bool challenge_key(Challenge *challenge, int key);

#endif
