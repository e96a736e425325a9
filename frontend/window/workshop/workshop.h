/* An author's tools around the play screen: hot reload, a console, an inspector, an edit mode, a profiler and the
 * training of bots. They work on the match itself, so a game that runs elsewhere has no workshop: every function takes
 * NULL, and then adds nothing. */
#ifndef HEXMOOT_WORKSHOP_H
#define HEXMOOT_WORKSHOP_H

#include "host/host.h"
#include "window/play/play.h"

typedef struct Workshop Workshop;

/* All is borrowed. */
typedef struct {
    HmHost *host;
    HmMatch *match;
    Play *play;
    void (*wake)(void *listener); /* called on another thread, with NULL, when a file has been saved */
    Action jumped;                /* the rules or the game have been replaced: all views of them have to go */
} WorkshopOwner;

/* NULL if memory has run out. */
Workshop *workshop_new(WorkshopOwner owner);

/* Edits that are still in hand go into the game. */
void workshop_free(Workshop *workshop);

/* Reloads what has been saved. Call it after every event. */
void workshop_update(Workshop *workshop);

/* The error that has just been shown is a bot's. */
void workshop_note_bot_failure(Workshop *workshop);

/* In edit mode, bots and hand-overs have to wait. */
bool workshop_holds_game(const Workshop *workshop);

/* Draws the edit mode; or else has `play_screen` draw, in the room that the docks leave. That should call
 * workshop_draw_tools after play_draw. */
void workshop_draw(Workshop *workshop, Action play_screen);
void workshop_draw_tools(Workshop *workshop);

/* Whether the key was for the workshop. */
bool workshop_key(Workshop *workshop, int key);

#endif
