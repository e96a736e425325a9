/* What happens on each hex, over many games. Games on a board of another size than the first's are left out. */
#ifndef HEXMOOT_HEAT_H
#define HEXMOOT_HEAT_H

#include "hexmoot/match.h"

enum { HM_MOST_HEAT_CELLS = 10000 };

typedef struct HmHeat HmHeat;

/* For games on a board of that state's size. NULL if memory has run out. */
HmHeat *hm_heat_new(const HmState *state);
void hm_heat_free(HmHeat *heat);

/* Before a game, with the state that it will be played in: makes `watch` note its orders. */
void hm_heat_watch(HmHeat *heat, const HmState *state, HmBotWatch *watch);

/* Counts that game, once it is over. */
void hm_heat_add(HmHeat *heat);

json_t *hm_heat_to_json(const HmHeat *heat);

#endif
