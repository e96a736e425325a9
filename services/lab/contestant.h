/* Who plays a seat in a simulation. Results are tallied by its name, so two that are alike count as one. */
#ifndef HEXMOOT_CONTESTANT_H
#define HEXMOOT_CONTESTANT_H

#include "hexmoot/bot.h"

typedef struct {
    HmPlayerKind level;
    bool ignores_hooks, ignores_weights;
} HmContestant;

typedef struct {
    char text[48];
} HmContestantName;

/* Reads a level and any handicaps, such as "bot" or "hard:no-hooks:no-weights". It changes `text`. */
bool hm_contestant_parse(char *text, HmContestant *contestant, HmError *error);

/* The same for all that play alike, however they were written. */
HmContestantName hm_contestant_name(const HmContestant *contestant);

/* The level that such a name starts with, or HM_HUMAN if it has none. */
HmPlayerKind hm_contestant_level(const char *name);

#endif
