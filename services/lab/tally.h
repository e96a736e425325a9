/* What one thread's games of one variant come to. Its size does not depend on how many there are. */
#ifndef HEXMOOT_TALLY_H
#define HEXMOOT_TALLY_H

#include "lab/heat.h"
#include "lab/simulator.h"

enum {
    HM_MOST_FAILURES = 10,     /* that are kept, of the lowest numbers; all are counted */
    HM_LONGEST_LENGTH = 65535, /* a game of more turns is tallied as this long */

    /* What can come true in a game: a draw, a win for seat N, or a win for a contestant. */
    HM_DRAWN = 0,
    HM_CONTESTANT_WON = HM_MAX_SEATS + 1,
    HM_RESULTS = HM_CONTESTANT_WON + HM_MAX_SEATS,
};

typedef struct {
    bool finished;
    uint64_t results; /* a bit for each */
    int turns;
} HmOutcome;

typedef struct {
    int contestants[HM_MAX_SEATS]; /* for each of the experiment's players, the first that has its name */
    int64_t games, failed, turns;
    int64_t results[HM_RESULTS];
    int64_t orders[HM_MAX_ORDER_KINDS], games_with[HM_MAX_ORDER_KINDS];
    int64_t *lengths; /* games, by their turns */
    int longest, length_capacity;
    json_t *endings, *failures;
    HmHeat *heat;       /* or NULL */
    uint64_t signature; /* over each game's number and final state, modulo 2^64 */

    /* Against the first variant, in the games that both have finished. */
    struct {
        int64_t games, turns, turns_squared;
        int64_t gained[HM_RESULTS], lost[HM_RESULTS];
    } paired;
} HmTally;

/* For a simulator that has just been opened. Close the tally whatever happens. */
bool hm_tally_open(HmTally *tally, const HmSimulator *simulator, HmError *error);
void hm_tally_close(HmTally *tally);

/* Counts the game that the simulator has just finished. */
bool hm_tally_add(HmTally *tally, const HmSimulator *simulator, int64_t number, const HmBotWatch *watch,
                  HmOutcome *outcome, HmError *error);

/* Numbers have to come in rising order. */
bool hm_tally_add_failure(HmTally *tally, const HmSimulator *simulator, int64_t number, const HmError *failure,
                          HmError *error);
void hm_tally_pair(HmTally *tally, HmOutcome first, HmOutcome own);

/* A variant's part of the results: see results.h. */
json_t *hm_tally_to_json(const HmTally *tally, const HmSimulator *simulator);

#endif
