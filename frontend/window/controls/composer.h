/* The control for every order that is not plotted, built from the declarations alone. An order is put together a
 * value at a time: hexes and units by clicks on the board, and all else from a list of options or as a number.
 * Wherever this takes or gives a hex, rules with places may have a side or a corner.
 *
 * A click can start several orders at once, say a unit's `move` and its `attack`. They stay open side by side as
 * branches, until a further click or a pick leaves only one. The rules' `click_priority` settles a click that would
 * finish or carry on several. */
#ifndef HEXMOOT_COMPOSER_H
#define HEXMOOT_COMPOSER_H

#include "window/controls/bundles.h"
#include "window/controls/controller.h"

typedef enum {
    COMPOSE_IDLE,
    COMPOSE_BRANCHES, /* several orders are open */
    COMPOSE_ORDER,    /* one is */
} ComposeStage;

typedef struct {
    int kind, count;
    int32_t values[2]; /* with a count of 0, the first is a choice for the bundle that the order starts with */
} Branch;

/* Zero it and set `controller`. */
typedef struct {
    Controller *controller;
    ComposeStage stage;
    Branch branches[MOST_STARTS];
    int branch_count;
    HmOrder order;
    HmLegal next;
    HmInts options;  /* values of `next.arg` to pick from a list */
    HmInts barred;   /* and those that the list shows greyed */
    HmInts targets;  /* the hexes on which a click goes on, ascending */
    HmHex anchor;    /* the hex last clicked, or HM_NO_HEX */
    HmUnit pointed;  /* the unit of a stack that a click means, or HM_NO_UNIT; for the screen to set */
    int32_t number;  /* when `next.arg` is one */
    int64_t typed;   /* the digits so far */
    Bundles bundles; /* when `next.arg` is one */
} Composer;

void composer_free(Composer *composer);

/* Starts an order of one kind, as from the bar. One that leaves nothing to choose is given at once. */
void composer_choose_kind(Composer *composer, int kind);

/* Opens orders that something other than a hex has started. None is given without a further step. */
void composer_start(Composer *composer, const Branch *branches, int count);

/* Gives the order that `text` spells, or takes the start of one in hand. */
void composer_take_text(Composer *composer, const char *text);

/* Starts the orders that begin at the hex, or goes on with it. A click that is not legal leaves its reason at the
 * controller. False if it did nothing else. */
bool composer_click(Composer *composer, HmHex hex);

/* The list to pick from: branches, or values. */
int composer_option_count(const Composer *composer);
void composer_pick(Composer *composer, int option);

/* The order as it would stand after that pick, or that click. False if the click would not single one out. */
void composer_option_order(const Composer *composer, int option, HmOrder *order);
bool composer_click_order(Composer *composer, HmHex hex, HmOrder *order);

/* The order as confirming would leave it. */
void composer_current_order(const Composer *composer, HmOrder *order);

/* It leaves nothing to choose, or to tell: the order is that card's. */
static inline bool arg_is_one_card(const HmArg *arg) {
    return arg->type == HM_ARG_CHOICE && arg->pile_cards && arg->choices.count == 1 && !arg->repeated;
}

static inline bool composer_wants_number(const Composer *composer) {
    return composer->stage == COMPOSE_ORDER && composer->next.values.count > 0 && composer->next.arg &&
           composer->next.arg->type == HM_ARG_NUMBER;
}

/* Moves to the nearest legal number, leaning the way that it was moved. */
void composer_set_number(Composer *composer, int64_t number);

/* Digits spell a number until it would be too large, and then start another. */
void composer_type_digit(Composer *composer, int digit);

/* Adds the number to the order. */
void composer_take_number(Composer *composer);

/* Takes the number or the bundles that are wanted, or else gives an order that could still have more. */
bool composer_can_confirm(const Composer *composer);
void composer_confirm(Composer *composer);

/* Whether a list of units is being picked. A click on one that is in it takes it out again. */
bool composer_picks_units(const Composer *composer);
void composer_add_all(Composer *composer);

/* Replaces `units` with those that the order or the branches name, ascending. */
void composer_units(const Composer *composer, HmInts *units);

/* Takes back the last value. */
void composer_back(Composer *composer);
void composer_abandon(Composer *composer);

/* Call when the game has moved on. An order that is no longer legal is dropped, and a decision's is begun. */
void composer_refresh(Composer *composer);

/* The kinds that a click on the board may start. */
uint64_t composer_clickable_kinds(const HmRules *rules);

#endif
