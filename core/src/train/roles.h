/* How a seat plays in training. Against itself alone the learner would never meet a hoarder or a rush, nor see what a
 * whole army that heads one way is worth, and it could forget how to beat what it once played. So in most games every
 * other seat goes to a past self, or bends the learner's choices to a simple strategy for a while. */
#ifndef HEXMOOT_TRAIN_ROLES_H
#define HEXMOOT_TRAIN_ROLES_H

#include "hexmoot/order.h"
#include "hexmoot/random.h"
#include "learn/net.h"

typedef enum {
    HM_STYLE_LEARNER,
    HM_STYLE_PAST,
    HM_STYLE_RANDOM,
    HM_STYLE_GREEDY,     /* takes the likeliest, and leaves nothing idle */
    HM_STYLE_BUILDER,    /* opens with buildings at random, which pay too slowly for the learner to try them all */
    HM_STYLE_HOARDER,    /* does nothing */
    HM_STYLE_SPECIALIST, /* shuns some kinds of order, and has one favourite of each choice */
    HM_STYLE_RUSHER,     /* a specialist whose pieces all head for one thing */
} HmStyle;

typedef struct {
    HmStyle style;
    int first_turn, last_turn; /* outside which the seat is the learner's */
    uint64_t shunned;          /* a bit for each kind of order */
    int favourite;             /* modulo the number of choices; or -1 */
    int goal;                  /* a plane */
} HmRole;

/* For a game that usually lasts `turns`. */
HmRole hm_role_draw(const HmRules *rules, const HmModel *model, int turns, HmRandom *random);

/* Bends the scores of what can follow the start of an order. */
void hm_role_bias(const HmRole *role, const HmRules *rules, const HmModel *model, const HmOrder *start,
                  HmCandidates *candidates);

#endif
