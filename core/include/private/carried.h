/* What one game hands on to the next, as in a campaign. See `carried` in docs/game-file.md. */
#ifndef HEXMOOT_PRIVATE_CARRIED_H
#define HEXMOOT_PRIVATE_CARRIED_H

#include "hexmoot/json.h"

/* Whether its values mean the same in another game. */
bool hm_field_can_be_carried(const HmRules *rules, int field);

/* All such fields of the seat's `units`, of the seat as `player`, and of the `game`. NULL if memory has run out. */
json_t *hm_carried_take(const HmState *state, int seat, HmError *error);

/* After the rules' set-up. `carried` has any of those members, the `seat`, and hexes to `arrive` on. */
bool hm_carried_lay(HmState *state, const json_t *carried, HmError *error);

#endif
