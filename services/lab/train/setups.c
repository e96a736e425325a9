/* Each sweep turns every set-up so far into the variants that `sim` would make of it. */
#include "lab/train/setups.h"

#include <stdlib.h>
#include <string.h>

#include "lab/variants.h"
#include "private/strings.h"

enum { MOST_SETUPS = 256 };

static bool add_setup(HmSetups *setups, HmSetup setup, HmError *error) {
    if (setups->count == MOST_SETUPS) {
        setups->is_miswritten = true;
        return hm_refuse(error, "the sweeps are past the limit of %d combinations", MOST_SETUPS);
    }
    if (!hm_grow(&setups->items, &setups->capacity, setups->count + 1, sizeof setup)) return hm_out_of_memory(error);
    json_incref(setup.settings);
    setups->items[setups->count++] = setup;
    return true;
}

/* A variant's label is NAME=VALUE. */
static bool add_variant(HmSetups *setups, HmSetup setup, const HmVariant *variant, HmError *error) {
    static const char PLAYERS[] = "players=";
    if (hm_ncasecmp(variant->label, PLAYERS, strlen(PLAYERS)) != 0) {
        setup.settings = variant->settings;
        return add_setup(setups, setup, error);
    }
    const char *value = variant->label + strlen(PLAYERS);
    int64_t players = 0;
    if (!hm_read_number(value, strlen(value), &players) || players < 1 || players > INT32_MAX) {
        setups->is_miswritten = true;
        return hm_refuse(error, "--sweep takes numbers of players, such as players=2..4, not '%s'", value);
    }
    setup.players = (int)players;
    return add_setup(setups, setup, error);
}

static bool add_sweep(HmSetups *setups, const HmNewGame *game, const char *sweep, HmError *error) {
    HmExperiment experiment = {0};
    HmVariantBuilder builder = {.game = game, .experiment = &experiment};
    bool ok = hm_variants_add_sweep(&builder, sweep, error);
    setups->is_miswritten = builder.is_miswritten;
    for (int i = 0; ok && i < experiment.variant_count; i++)
        ok = add_variant(setups, game->setup, &experiment.variants[i], error);
    hm_variants_free(&experiment);
    return ok;
}

bool hm_setups_sweep(const HmNewGame *game, const char *const *sweeps, int sweep_count, HmSetups *setups,
                     HmError *error) {
    bool ok = add_setup(setups, game->setup, error);
    for (int sweep = 0; ok && sweep < sweep_count; sweep++) {
        HmSetups before = *setups;
        *setups = (HmSetups){0};
        for (int i = 0; ok && i < before.count; i++)
            ok = add_sweep(setups, &(HmNewGame){.packages = game->packages, .setup = before.items[i]}, sweeps[sweep],
                           error);
        hm_setups_free(&before);
    }
    return ok;
}

void hm_setups_free(HmSetups *setups) {
    for (int i = 0; i < setups->count; i++) json_decref(setups->items[i].settings);
    free(setups->items);
}
