/* What the play screen reads out of an event. */
#ifndef HEXMOOT_PLAY_EVENTS_H
#define HEXMOOT_PLAY_EVENTS_H

#include <string.h>

#include "hexmoot/panels.h"
#include "player/player.h"

static inline bool event_is(const HmEvent *event, const char *kind) { return strcmp(event->kind, kind) == 0; }

/* Whether it has a line in the seat's log. */
bool event_is_worth_telling(const HmEvent *event, int seat);

/* The event that ends at that cursor; or NULL if it has been undone, or the log made afresh. */
const HmEvent *event_before(const HmPlayer *player, int cursor);

/* Replaces `hexes` with those that it concerns, ascending: its own, its rows', and those that its sentence names. */
void event_hexes(const HmEvent *event, const HmState *view, HmInts *hexes);

/* Replaces `rows` with its arithmetic. */
void event_rows(const HmEvent *event, HmPanels *rows);

#endif
