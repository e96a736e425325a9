/* The two ways to plot a path: by dragging, and by clicking. They serve any order that takes a hex or unit and then a
 * path. docs/playing.md has the table of clicks. */
#ifndef HEXMOOT_PLOTTER_H
#define HEXMOOT_PLOTTER_H

#include "window/controls/controller.h"

typedef enum {
    PLOT_IDLE,
    PLOT_DRAGGING,
    PLOT_STEPPING, /* by clicks; there may be a tentative step */
    PLOT_FULL,     /* a path that cannot grow has been reopened */
    PLOT_EDITING,  /* the path is green: a click cuts or erases it */
} PlotStage;

/* Zero it and set `controller`. */
typedef struct {
    Controller *controller;
    PlotStage stage;
    HmOrder order; /* the origin, and the confirmed steps */
    HmHex origin;
    HmHex tentative; /* or HM_NO_HEX */
    int reopened;    /* the id of the waiting order that this one replaces, or 0 */
    bool changed;    /* since it was opened */
    HmLegal next;    /* the steps that can follow */
    HmInts beyond;   /* while dragging: the hexes one step further */
} Plotter;

void plotter_free(Plotter *plotter);

/* Dragging. `press` says whether a path starts there. `release` is false if the pointer never left the origin. */
bool plotter_press(Plotter *plotter, HmHex hex);
void plotter_drag(Plotter *plotter, HmHex hex);
bool plotter_release(Plotter *plotter);

/* Clicking. False if the click was not the plotter's. */
bool plotter_click(Plotter *plotter, HmHex hex);

/* A click that needs no second one to confirm its step. */
bool plotter_choose(Plotter *plotter, HmHex hex);

/* Takes back the last step. False if there is none. */
bool plotter_back(Plotter *plotter);

/* Drops a tentative step, or else lets go of the selection. False if there was neither. */
bool plotter_escape(Plotter *plotter);

/* Gives the order as far as it is confirmed. False if it is refused. */
bool plotter_finish(Plotter *plotter);
void plotter_abandon(Plotter *plotter);

/* Call when the game has moved on. A path that is no longer legal is dropped. */
void plotter_refresh(Plotter *plotter);

/* The last confirmed hex. */
HmHex plotter_end(const Plotter *plotter);

typedef enum { MARK_NONE, MARK_SELECTED, MARK_STEP, MARK_BEYOND } Mark;

/* Yellow, green or orange. */
Mark plotter_mark(const Plotter *plotter, HmHex hex);

/* The origins of the view's waiting paths, ascending: they are grey. */
void plotted_origins(const HmState *view, HmInts *origins);

/* Erases the waiting path that starts at a hex. False if there is none. */
bool plotter_erase_at(Plotter *plotter, HmHex hex);

#endif
