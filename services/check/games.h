/* The random games of `hexmoot check`. They depend only on the rules and the set-up, not on whether they are examined.
 */
#ifndef HEXMOOT_CHECK_GAMES_H
#define HEXMOOT_CHECK_GAMES_H

#include "check/findings.h"
#include "hexmoot/setup.h"

typedef struct {
    HmRules *rules;
    HmSetup setup; /* where it leaves the players or a setting open, games vary them */
    int games, max_turns;
    bool examines; /* with events, looks, bots, and an eye on hidden state and on what is legal */
    void (*warn)(void *listener, const char *lines);
    void *listener;

    HmFindings *findings;
    HmText trace; /* a line for each turn: "GAME TURN HASH" */
    int played, ended;
    int64_t orders;
    uint64_t legal_kinds; /* those that have been legal at some point */
} HmCheck;

void hm_check_play_games(HmCheck *check);

#endif
