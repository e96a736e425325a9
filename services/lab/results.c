/* Describes an experiment, and adds up the parts of its results. */
#include "lab/results.h"

#include <inttypes.h>
#include <stdlib.h>

#include "hexmoot/dice.h"
#include "hexmoot/look.h"
#include "lab/tally.h"

static json_t *hash_to_json(uint64_t hash) { return json_sprintf("%016" PRIx64, hash); }

static json_t *describe_packages(const HmPackageSet *set) {
    json_t *packages = json_array();
    for (const HmPackage *package = set->packages; package < set->packages + set->count; package++) {
        hm_push(&packages, json_pack("{ss ss so}", "id", package->id, "version", package->version, "digest",
                                     hash_to_json(hm_package_digest(package))));
    }
    return packages;
}

/* A seat that the rules do not name, or fail to, has the name "". */
static json_t *describe_seats(HmState *state) {
    json_t *seats = json_array();
    for (int seat = 1; seat <= state->seats; seat++) {
        HmText name = {0};
        HmError ignored;
        bool is_named = state->rules->looks.seat_name && hm_look_seat_name(state, seat, &name, &ignored);
        hm_push(&seats, json_pack("{ss so}", "name", is_named ? hm_text_string(&name) : "", "colour",
                                  json_sprintf("#%06x", hm_look_seat_colour(state->rules, seat, HM_PUBLIC) >> 8)));
        hm_text_free(&name);
    }
    return seats;
}

/* `start`, the hash of the first game as it begins, stands for the map and all else that sets a game up. */
static json_t *describe_variant(const HmSimulator *simulator) {
    const HmVariant *variant = &simulator->experiment->variants[simulator->variant];
    HmState *state = hm_game_state(simulator->game);
    const HmBoard *board = state->board;
    return json_pack("{ss so so? so so s{ss si si}}", "label", variant->label, "packages",
                     describe_packages(variant->packages), "settings", json_deep_copy(variant->settings), "start",
                     hash_to_json(hm_state_hash(state)), "seats", describe_seats(state), "board", "layout",
                     hm_layout_names[board->layout], "cols", board->cols, "rows", board->rows);
}

static json_t *describe_programs(const HmContestant *players, int seats) {
    json_t *programs = json_object();
    for (const HmContestant *player = players; player < players + seats; player++)
        if (player->command) hm_put(&programs, player->name, json_string(player->command));
    return programs;
}

json_t *hm_design_of(const HmSimulator *simulators, HmError *error) {
    const HmExperiment *experiment = simulators->experiment;
    json_t *seats = json_array();
    for (int i = 0; i < hm_game_state(simulators->game)->seats; i++)
        hm_push(&seats, json_string(hm_contestant_name(&experiment->players[i]).text));
    json_t *variants = json_array();
    for (int i = 0; i < experiment->variant_count; i++) hm_push(&variants, describe_variant(&simulators[i]));

    json_t *design = json_pack("{ss ss ss}", "program", HEXMOOT_VERSION_TEXT, "rules",
                               experiment->variants->packages->packages->id, "name", simulators->rules->name);
    hm_put(&design, "seed", json_sprintf("%" PRIu64, experiment->setup.seed)); /* as text, it survives any JSON tool */
    hm_put(&design, "games", json_integer(experiment->games));
    hm_put(&design, "seats", seats);
    if (simulators->seats_programs)
        hm_put(&design, "programs", describe_programs(experiment->players, hm_game_state(simulators->game)->seats));
    hm_put(&design, "rotate", json_boolean(experiment->rotates));
    hm_put(&design, "max_turns", json_integer(experiment->max_turns));
    hm_put(&design, "heat_map", json_boolean(experiment->maps_heat));
    hm_put(&design, "sweep", json_boolean(experiment->is_sweep));
    hm_put(&design, "variants", variants);
    if (!design) hm_out_of_memory(error);
    return design;
}

static bool add_failures(json_t *failures, const json_t *more) {
    size_t index;
    json_t *failure;
    json_array_foreach(more, index, failure) {
        size_t at = 0;
        while (at < json_array_size(failures) &&
               hm_count(json_array_get(failures, at), "game") < hm_count(failure, "game"))
            at++;
        if (json_array_insert(failures, at, failure) != 0) return false;
        json_array_remove(failures, HM_MOST_FAILURES);
    }
    return true;
}

static uint64_t signature_of(const json_t *variant) { return strtoull(hm_text_of(variant, "signature"), NULL, 16); }

static bool add_variant(json_t *variant, const json_t *more) {
    json_t *counts = json_object_get(variant, "counts");
    return hm_counts_add(counts, json_object_get(more, "counts")) &&
           json_object_set_new(counts, "endings", hm_endings_pruned(json_object_get(counts, "endings"))) == 0 &&
           json_object_set_new(variant, "signature", hash_to_json(signature_of(variant) + signature_of(more))) == 0 &&
           add_failures(json_object_get(variant, "failures"), json_object_get(more, "failures"));
}

bool hm_results_add(json_t *variants, const json_t *more, HmError *error) {
    for (size_t i = 0; i < json_array_size(variants); i++) {
        if (!add_variant(json_array_get(variants, i), json_array_get(more, i))) return hm_out_of_memory(error);
    }
    return true;
}

static int hash_bytes(const char *bytes, size_t size, void *data) {
    uint64_t *hash = data;
    for (size_t i = 0; i < size; i++) *hash = hm_siphash(*hash, 0, (unsigned char)bytes[i]);
    return 0;
}

static bool hash_member(const json_t *object, const char *key, uint64_t *hash) {
    const json_t *member = json_object_get(object, key);
    return !member ||
           json_dump_callback(member, hash_bytes, hash, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY) == 0;
}

json_t *hm_results_check(const json_t *results) {
    uint64_t hash = 0;
    bool ok = hash_member(results, "design", &hash) && hash_member(results, "shard", &hash) &&
              hash_member(results, "interrupted", &hash);
    size_t index;
    json_t *variant;
    json_array_foreach(json_object_get(results, "variants"), index, variant) {
        ok = ok && hash_member(variant, "counts", &hash) && hash_member(variant, "signature", &hash);
    }
    return ok ? hash_to_json(hash) : NULL;
}
