/* Plays a package at random, and finds what is wrong with it. */
#ifndef HEXMOOT_CHECK_CHECK_H
#define HEXMOOT_CHECK_CHECK_H

#include "check/findings.h"
#include "new_game/new_game.h"

typedef struct {
    const HmHost *host;
    const char *id;        /* of the package that is checked */
    const HmNewGame *game; /* which has that package; games vary whatever its set-up leaves open */
    int games, max_turns;

    /* The words, as for hm_child_start, that make this program print the trace of the same plan. A process that starts
     * afresh lays Lua's tables out differently, and its games still have to go the same way. */
    char *const *trace_command;

    void (*warn)(void *listener, const char *lines); /* of what is no mistake */
    void *listener;
} HmCheckPlan;

/* A zeroed one is ready. */
typedef struct {
    HmFindings findings;
    int played, ended;
    int64_t orders;
} HmCheckReport;

/* Puts a mod first among the mods of a game of its ruleset. */
bool hm_check_add_mod(const HmHost *host, const HmPackage *mod, HmNewGame *game, HmError *error);

/* Fails only if the check itself cannot be made: the package's faults are findings. */
bool hm_check_run(const HmCheckPlan *plan, HmCheckReport *report, HmError *error);

/* Only plays, and gives a line for each turn: "GAME TURN HASH". False if the rules do not load: the report says why. */
bool hm_check_trace(const HmCheckPlan *plan, HmText *trace, HmCheckReport *report);

/* What `hexmoot check --json` prints. NULL if memory has run out. */
json_t *hm_check_report_to_json(const HmCheckReport *report, const char *id);

#endif
