/* Who plays a seat in a simulation. Results are tallied by its name, so two that are alike count as one. */
#ifndef HEXMOOT_CONTESTANT_H
#define HEXMOOT_CONTESTANT_H

#include "hexmoot/bot.h"

enum { HM_LONGEST_PROGRAM_NAME = 32 };

typedef struct {
    HmPlayerKind level; /* HM_HUMAN for an outside program */
    bool ignores_hooks, ignores_weights;
    char name[HM_LONGEST_PROGRAM_NAME + 1]; /* a program's, with its command line; or else "" and NULL */
    const char *command;
} HmContestant;

typedef struct {
    char text[64];
} HmContestantName;

/* Reads a level and any handicaps, such as "bot" or "hard:no-hooks:no-weights". It changes `text`. */
bool hm_contestant_parse(char *text, HmContestant *contestant, HmError *error);

/* Reads "NAME=COMMAND", which has to outlast the contestant. */
bool hm_contestant_parse_program(const char *text, HmContestant *contestant, HmError *error);

/* The same for all that play alike, however they were written. */
HmContestantName hm_contestant_name(const HmContestant *contestant);

/* The level that such a name starts with, or HM_HUMAN if it has none. */
HmPlayerKind hm_contestant_level(const char *name);

#endif
