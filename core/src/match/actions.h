/* What people and bots do, as parts of a larger step. */
#ifndef HEXMOOT_MATCH_ACTIONS_H
#define HEXMOOT_MATCH_ACTIONS_H

#include "match/step.h"
#include "private/leaving.h"

/* Whether the text is that one word, and the rules have no order of the name. */
bool hm_match_is_command(const HmMatch *match, const char *typed, const char *command);

bool hm_match_step_order(HmMatchStep *step, int seat, const char *typed, HmError *error);

/* The same for canonical text, and for an order that has been read. */
bool hm_match_step_order_canonical(HmMatchStep *step, int seat, const char *text, HmError *error);
bool hm_match_step_give(HmMatchStep *step, const HmOrder *order, HmError *error);

bool hm_match_step_play_bot(HmMatchStep *step, int seat, HmPlayerKind level, HmError *error);

/* leave.c */
bool hm_match_step_leave(HmMatchStep *step, int seat, HmLeaving leaving, HmError *error);

#endif
