/* What to simulate. Threads share it, and none changes it. */
#ifndef HEXMOOT_EXPERIMENT_H
#define HEXMOOT_EXPERIMENT_H

#include "hexmoot/match.h"
#include "lab/contestant.h"

enum { HM_MOST_VARIANTS = 32, HM_DEFAULT_MAX_TURNS = 10000, HM_DEFAULT_GO_SECONDS = 60 };

/* One version of the game. Game N of every variant has the same seeds. */
typedef struct {
    char label[128];
    HmPackageSet *packages;
    json_t *settings; /* or NULL */
} HmVariant;

typedef struct {
    HmLoader loader;
    HmSetup setup;                        /* its seed is the run's; its settings are not used */
    HmVariant variants[HM_MOST_VARIANTS]; /* the others are compared with the first */
    int variant_count;
    bool is_sweep;                      /* the variants are values of one setting */
    HmContestant players[HM_MAX_SEATS]; /* seat 1 first */
    bool rotates;                       /* the players move one seat on with each game */
    bool maps_heat;
    int64_t games;     /* of each variant, in all shards together; they count from 1 */
    int shard, shards; /* shard I of N plays games I, I + N, I + 2N... */
    int max_turns;     /* a game that outlasts this fails */
    double go_seconds; /* the longest that an outside program may take over a go */
} HmExperiment;

#endif
