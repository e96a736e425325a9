/* What the latest episode came to, for one seat: what to mark on the board, what it gained and lost, and the events
 * that matter most to it. All of it is worked out from the seat's views and events, whatever the ruleset. */
#ifndef HEXMOOT_RECAP_H
#define HEXMOOT_RECAP_H

#include "hexmoot/look.h"
#include "window/play/episodes.h"

enum { MOST_CASUALTIES_SHOWN = 12, MOST_KEY_EVENTS = 4 };

/* In the order in which they are told. */
typedef enum {
    CHANGE_UNITS_LOST,
    CHANGE_HEXES_LOST,
    CHANGE_HEXES_GAINED,
    CHANGE_UNITS_GAINED,
    CHANGE_UNITS_DESTROYED, /* of the seat's enemies */
    CHANGES,
} ChangeKind;

typedef struct {
    int count;
    HmInts hexes; /* where, ascending */
} Change;

typedef struct {
    HmHex from, to;
    int seat;
    bool is_strike; /* nothing moved along it */
} Trail;

/* A zeroed one is empty. */
typedef struct {
    bool exists;
    bool has_views; /* rather than only events, as in a game that was over when it was opened */
    bool is_running, is_one_turn, went_out;
    int first_event, end_event; /* cursors */
    int64_t version;
    int turn; /* in which it ended */

    Trail *trails;
    int trail_count, trail_capacity;
    HmInts battles; /* hexes, ascending */

    Change changes[CHANGES];
    HmUnitLook casualties[MOST_CASUALTIES_SHOWN]; /* the first of the units lost */
    int64_t standing_before[HM_MAX_SEATS + 1], standing_after[HM_MAX_SEATS + 1];
    int key_events[MOST_KEY_EVENTS]; /* cursors just past them, the weightiest first */
    int key_event_count;
} Recap;

void recap_free(Recap *recap);

/* Brings it up to date, and says whether it is a different one. `view` is the seat's present one. */
bool recap_read(Recap *recap, const Episodes *episodes, const HmPlayer *player, HmState *view);

/* recap_changes.c and recap_events.c, for recap_read. The second needs the first's work. */
void recap_count_changes(Recap *recap, const Episode *episode, const HmPlayer *player);
void recap_choose_events(Recap *recap, const HmPlayer *player, HmState *start);

/* Whether the viewer owns the hex, and it wears their colour: rules may keep owners only for their own reckoning. */
bool is_viewers_land(HmState *view, HmHex hex);

/* The next of its events at or after `*cursor`, which starts at `first_event`; or NULL. */
const HmEvent *recap_next_event(const Recap *recap, const HmPlayer *player, int *cursor);

#endif
