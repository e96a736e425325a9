/* A match at this screen: who sits at the play screen, the bots' thread, the workshop, and replays. This is the
 * only part of the window that holds an HmMatch in play. */
#ifndef HEXMOOT_SESSION_H
#define HEXMOOT_SESSION_H

#include "bots/bot_worker.h"
#include "window/challenge/challenge.h"
#include "window/play/play.h"
#include "window/session/replay.h"
#include "window/stage/stage.h"
#include "window/stage/turn.h"
#include "window/workshop/workshop.h"

typedef struct {
    const Stage *stage;
    HmMatch *match;
    const HmRules *rules; /* those that the animations were recorded under */
    HmPlayer *players[HM_MAX_SEATS + 1];
    Play play;
    AnimationQueue animations[HM_MAX_SEATS + 1]; /* of the humans, or else of the public */
    HmSeats watchers;                            /* the seats that have animations */
    bool curtain_is_down;
    bool hides_ending;
    bool watches_on; /* the player is out, and has let the bots go on */

    HmBotWorker *bots;
    bool bots_are_stuck; /* one has failed; they try again after a reload, or once the error is dismissed */
    Workshop *workshop;  /* NULL where the game is not ours to change */

    bool is_replay;
    Replay replay;
    Challenge challenge; /* its `run` is NULL unless this is a lesson or a challenge */
} Session;

/* Takes the match over, even if it fails. A replay's match was opened with HM_OPEN_START. */
Session *session_new(const Stage *stage, HmMatch *match, bool is_replay, HmError *error);
void session_free(Session *session);

/* The same for a lesson or a challenge. It takes over the run, and the run's match. */
Session *session_new_run(const Stage *stage, HmStartRun *run, HmError *error);

/* Keeps to one seat of a match that writes to no file. Nobody else moves, and the phase cannot be ended. */
void session_plot_by_post(Session *session, int seat);

/* Lets bots, reloads and replays move on. Call it after every event, and before every frame. */
void session_update(Session *session);
void session_draw(Session *session);
void session_key(Session *session, int key);
Turn session_turn(const Session *session);

#endif
