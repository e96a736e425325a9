/* How a session's files reach each other. */
#ifndef HEXMOOT_SESSION_PARTS_H
#define HEXMOOT_SESSION_PARTS_H

#include "window/session/session.h"

/* session.c. Record after every step, and forget before the rules or the log are replaced. */
void session_record(Session *session);
void session_forget_views(Session *session);

/* replay.c. Free a replay even if it fails to start. */
bool replay_start(Session *session, HmError *error);
void replay_free(Replay *replay);
void replay_update(Session *session);
void replay_pause(Session *session); /* at the position that was last asked for */
bool replay_key(Session *session, int key);
int replay_place(const Session *session);
const char *replay_status(Session *session);

/* Actions, whose target is the session. A direction is 1 or -1. */
void replay_toggle(void *target, int unused);
void replay_step(void *target, int direction);
void replay_skip_turn(void *target, int direction);
void replay_seek(void *target, int position);

/* replay_bar.c: the timeline, in the prompt's place, and the buttons, in that of the one that ends a go. */
double replay_bar_height(const Ui *ui);
void replay_draw_bar(Session *session);

/* play_on.c. The first two are actions. */
void play_on_ask(void *target, int asks);
void play_on_start(void *target, int unused);
void play_on_draw(Session *session);

/* When the only player goes out, the bots wait, so that the board still shows how it happened. */
bool session_rests_on_defeat(const Session *session);

#endif
