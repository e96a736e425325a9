/* Globals: inputs that describe the whole game as one seat sees it, such as "lead in gold". They are derived from the
 * fields of players and of the game, the settings and the phases. */
#ifndef HEXMOOT_LEARN_GLOBALS_H
#define HEXMOOT_LEARN_GLOBALS_H

#include "learn/planes.h"

enum { HM_MOST_GLOBALS = 112 };

typedef struct {
    int source, field, choice;
    const char *name;
} HmGlobal;

typedef struct {
    HmGlobal items[HM_MOST_GLOBALS];
    int count, width; /* the second is rounded up to whole chunks */
} HmGlobals;

/* False if memory has run out. */
bool hm_globals_list(HmGlobals *globals, const HmRules *rules, HmArena *memory);

/* `standings` has one for each seat, or is NULL. */
void hm_globals_read(const HmGlobals *globals, const HmState *state, const HmRelations *relations,
                     const int64_t *standings, int16_t *inputs);

/* Any number as an input, and how far `own` is ahead, from -HM_INPUT_ONE to HM_INPUT_ONE. */
int16_t hm_number_input(int64_t number);
int16_t hm_lead_input(int64_t own, int64_t rival);

#endif
