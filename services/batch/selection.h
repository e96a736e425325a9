/* The hexes that a batch is for. Selecting a hex selects the units on it, and the selection goes where they go. */
#ifndef HEXMOOT_BATCH_SELECTION_H
#define HEXMOOT_BATCH_SELECTION_H

#include "batch/probe.h"

enum { HM_MOST_SELECTED = 1000 }; /* hexes; any more are left out */

/* A zeroed one is empty. The lists are ascending. */
typedef struct {
    HmInts units;
    HmInts bare;  /* hexes that held no unit */
    HmInts hexes; /* those, and where the units are */
} HmSelection;

void hm_selection_free(HmSelection *selection);
void hm_selection_clear(HmSelection *selection);

/* Call when the game has moved on. */
void hm_selection_follow(HmSelection *selection, const HmState *view);

bool hm_selection_has(const HmSelection *selection, HmHex hex);
void hm_selection_toggle(HmSelection *selection, const HmState *view, HmHex hex);

/* Adds those of the hexes that have somebody's unit; failing that, those that somebody holds; or else all. */
void hm_selection_add_area(HmSelection *selection, const HmState *view, const HmInts *hexes);

/* Adds every hex that is like a selected one: with a unit of the same kind and owner, or else with the same owner and
 * the same value in each field that is a choice. With nothing selected, it adds the seat's units, or else its land. */
void hm_selection_add_alike(HmSelection *selection, const HmState *view, int seat);

/* What stands for it in an argument: its units, or its hexes. */
static inline const HmInts *hm_selection_values(const HmSelection *selection, const HmArg *arg) {
    return arg->type == HM_ARG_UNIT ? &selection->units : &selection->hexes;
}

#endif
