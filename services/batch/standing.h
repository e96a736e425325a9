/* A seat's standing orders: who is on the way to where, and its rally points. They are no part of the game, and only
 * say which ordinary orders to give.
 *
 * An order given by hand overrules a standing one, which is dropped as the go ends. Undoing that order before then
 * brings it back. */
#ifndef HEXMOOT_BATCH_STANDING_H
#define HEXMOOT_BATCH_STANDING_H

#include "batch/moves.h"
#include "batch/selection.h"

enum { HM_MOST_STANDING = 4000 };

typedef struct {
    HmMover mover; /* `at` is where its last move ends, even if that is still sealed; or where the rally point is */
    HmHex goal;
    bool is_rally; /* new units on or beside it set out; where there are no units, so does the hex, in every go */
    HmHex from;    /* where it began this go, once it has moved; or HM_NO_HEX */
    int closest;   /* see hm_move_towards */
    int turn;      /* in which it was given, or last moved */
    bool is_due;   /* it has yet to be tried in this go */
    bool is_held;  /* that was undone */
    bool is_overruled;

    /* Within one batch. */
    bool is_called;
    bool is_blocked; /* it has been tried, and nothing beside it has moved since */
    bool is_stuck;   /* though it could have gone another way */
    bool is_moving;  /* the game has yet to show its move */
} HmStandingOrder;

/* Tells one go from the next. */
typedef struct {
    int32_t turn, phase, step, active;
} HmGoId;

/* A zeroed one is empty. */
typedef struct {
    HmStandingOrder *items;
    int count, capacity;
    HmGoId go;
    bool is_sealed; /* that go */
    HmUnit newest;  /* that rally points have been shown */
} HmStandingOrders;

void hm_standing_free(HmStandingOrders *standing);
bool hm_standing_copy(HmStandingOrders *to, const HmStandingOrders *from);

/* Call after every step. Says whether another go has begun. */
bool hm_standing_follow(HmStandingOrders *standing, HmProbe *probe, bool calls_new_units);

static inline bool hm_standing_holds(const HmStandingOrder *order) {
    return !order->is_overruled && order->mover.at != order->goal;
}

/* Whether it holds, and is shown in the selection or has a sealed move that starts there. */
bool hm_standing_is_in(const HmStandingOrders *standing, const HmStandingOrder *order, const HmSelection *selection);

/* HM_NO_HEX if the hex is no rally point. */
HmHex hm_rally_goal(const HmStandingOrders *standing, HmHex hex);

/* Whether it is the seat's land, or has one of its buildings. */
bool hm_can_rally(HmProbe *probe, HmHex hex);

/* Whether it is the seat's, and no building. */
bool hm_can_travel(HmProbe *probe, HmUnit unit);

/* These replace what standing orders the selection had, and call those that can set out. */
void hm_standing_send(HmStandingOrders *standing, HmProbe *probe, const HmSelection *selection, HmHex goal);
void hm_standing_rally(HmStandingOrders *standing, HmProbe *probe, const HmSelection *selection, HmHex goal);

/* Drops those in the selection, or all if it is NULL. */
void hm_standing_stop(HmStandingOrders *standing, const HmSelection *selection);

/* Says which are to move in the batch that begins. */
typedef enum { HM_CALL_NONE, HM_CALL_DUE, HM_CALL_HELD } HmWhoMoves;

void hm_standing_call(HmStandingOrders *standing, HmWhoMoves call);

/* How many of those could move now. */
int hm_standing_count_ready(const HmStandingOrders *standing, HmProbe *probe, HmWhoMoves call);

/* The next move of those that are called, nearest to its goal first, which is taken as given. Once there is none,
 * whoever has got no nearer since an earlier turn has arrived. */
bool hm_standing_next(HmStandingOrders *standing, HmProbe *probe, HmOrder *move);

#endif
