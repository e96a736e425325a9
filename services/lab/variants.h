/* Makes an experiment's variants from a game, and from changes as a person writes them. */
#ifndef HEXMOOT_LAB_VARIANTS_H
#define HEXMOOT_LAB_VARIANTS_H

#include "lab/experiment.h"
#include "new_game/new_game.h"

typedef struct {
    const HmLibrary *library;
    const char *rules;       /* the game's, as they were named */
    const char *const *mods; /* the same */
    int mod_count;
    const HmNewGame *game;
    HmExperiment *experiment; /* gets the variants: free them whatever happens */
    bool is_miswritten;       /* set by a failure that lies in the text itself */
} HmVariantBuilder;

/* The game as it is; and then any number of comparisons, each "MOD,NAME=VALUE,...". */
bool hm_variants_add_baseline(HmVariantBuilder *builder, HmError *error);
bool hm_variants_add_comparison(HmVariantBuilder *builder, const char *text, HmError *error);

/* Or, in place of those, a variant for each value of a setting: "NAME=1,2,4" or "NAME=2..10:2". */
bool hm_variants_add_sweep(HmVariantBuilder *builder, const char *text, HmError *error);

void hm_variants_free(HmExperiment *experiment);

#endif
