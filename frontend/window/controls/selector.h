/* The control for many orders at once: select hexes, and then say what they are to do. It also looks after the seat's
 * standing orders. What a batch comes to is worked out in services/batch. */
#ifndef HEXMOOT_SELECTOR_H
#define HEXMOOT_SELECTOR_H

#include "batch/runner.h"
#include "batch/standing_file.h"
#include "draw/order_art.h"
#include "window/controls/controller.h"

typedef enum {
    SELECT_OFF,
    SELECT_HEXES,
    SELECT_DETAILS, /* of a repeated order: its choices, its number, or just a confirmation */
    SELECT_GOAL,    /* of a move or a rally point */
} SelectStage;

/* What the selection can be told to do. */
typedef struct {
    struct {
        int kind;
        int count; /* of the orders that it would come to; 0 if that depends on a choice */
    } repeats[HM_MAX_ORDER_KINDS];
    int repeat_count;
    int movers;                 /* that could move now */
    int travellers;             /* units that could be sent, now or later */
    int rally_points, standing; /* hexes that could be the first, and orders that could be stopped */
} Offers;

/* What a batch would do. */
typedef struct {
    HmBatch batch;
    bool is_current;
    int count;
    HmOrder first;
    int number_at;       /* the position of the orders' number, or -1 */
    bool numbers_differ; /* from one order to another */
    Leg *legs;
    int leg_count, leg_capacity;
} Rehearsed;

/* Zero it and set `controller`. */
typedef struct {
    Controller *controller;
    HmStandingFile file;
    HmRunner runner;
    int64_t version; /* of the seat, when `due` was counted */
    int due;         /* standing orders that are waiting to move on in this go */

    SelectStage stage;
    HmSelection selection;
    bool is_spent; /* it has been given orders, so selecting starts afresh */
    Offers offers;
    bool has_offers;
    Rehearsed rehearsed;

    HmBatch batch; /* that is being put together */
    int asked;     /* the position of the choice or number that it lacks, or -1 */
    HmLegal options;
    HmOrder sample;      /* its first order, up to the choice */
    int32_t least, most; /* of `number` */
    int32_t number;      /* as it is shown: the orders' own or, where they differ, how far each is above its least */
    bool is_margin;      /* the second */
    int64_t typed;
} Selector;

/* Call it once the controller is seated, and when the rules have been replaced. */
void selector_sit(Selector *selector);
void selector_free(Selector *selector);

/* Call it after every step and answer from a server. Given `may_order`, it gives the sealed orders that are due. */
void selector_update(Selector *selector, bool may_order);

static inline HmStandingOrders *selector_standing(const Selector *selector) { return selector->runner.standing; }

/* Whether the phase has orders that can be given in batches; and whether the seat can give them now. */
bool phase_has_batches(const HmState *view);
bool selector_is_possible(Selector *selector);

/* These begin selecting, if need be. */
void selector_begin(Selector *selector);
void selector_toggle(Selector *selector, HmHex hex);
void selector_add_area(Selector *selector, const HmInts *hexes);
void selector_add_alike(Selector *selector);

/* Back to selecting, or else out of it. */
void selector_back(Selector *selector);
void selector_abandon(Selector *selector);

const Offers *selector_offers(Selector *selector);

/* Lasts until the next call. */
const Rehearsed *selector_rehearse(Selector *selector, HmBatch batch);

/* A batch of that kind for the selection; `order_kind` is for one that repeats. */
HmBatch selector_batch(const Selector *selector, HmBatchKind kind, int order_kind);

/* Takes it in hand. One that leaves nothing to ask is given at once. */
void selector_choose(Selector *selector, HmBatch batch);
void selector_aim(Selector *selector, HmHex goal);
void selector_pick(Selector *selector, int32_t value);

bool selector_wants_number(const Selector *selector);
void selector_set_number(Selector *selector, int64_t number);
void selector_type_digit(Selector *selector, int digit);

bool selector_can_confirm(const Selector *selector);
void selector_confirm(Selector *selector);

/* Any batch, whatever is in hand. False after trouble. */
bool selector_give(Selector *selector, HmBatch batch);

/* Cancels the standing orders at a hex. False if it has none. */
bool selector_stop_at(Selector *selector, HmHex hex);

/* False if the last thing done was no batch. */
bool selector_undo(Selector *selector);

/* Whether an order, which has its first value, is a move that could go on over several turns. */
bool selector_can_send(Selector *selector, const HmOrder *order);

/* Sends just the hex or unit that such an order begins with. */
void selector_send_one(Selector *selector, const HmOrder *order, HmHex goal);

#endif
