/* Dice and an order of seats that a referee supplies for one step. */
#ifndef HEXMOOT_MATCH_REFEREE_SUPPLY_H
#define HEXMOOT_MATCH_REFEREE_SUPPLY_H

#include "match/step.h"

bool hm_match_step_supply(HmMatchStep *step, const HmSupply *supply, HmError *error);

/* Drops the rolls that are left over. Refuses a step that used none of them, or did not use the order. */
bool hm_match_step_end_supply(HmMatchStep *step, const HmSupply *supply, HmError *error);

#endif
