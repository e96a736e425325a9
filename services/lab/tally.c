/* Adds up outcomes. */
#include "lab/tally.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "hexmoot/dice.h"
#include "lab/counts.h"

static int first_alike(const HmContestant *players, int index) {
    HmContestantName name = hm_contestant_name(&players[index]);
    int first = 0;
    while (strcmp(hm_contestant_name(&players[first]).text, name.text) != 0) first++;
    return first;
}

bool hm_tally_open(HmTally *tally, const HmSimulator *simulator, HmError *error) {
    const HmState *state = hm_game_state(simulator->game);
    bool maps_heat = simulator->experiment->maps_heat && state->board->size <= HM_MOST_HEAT_CELLS;
    *tally =
        (HmTally){.endings = json_object(), .failures = json_array(), .heat = maps_heat ? hm_heat_new(state) : NULL};
    for (int i = 0; i < state->seats; i++) tally->contestants[i] = first_alike(simulator->experiment->players, i);
    return (tally->endings && tally->failures && (tally->heat || !maps_heat)) || hm_out_of_memory(error);
}

void hm_tally_close(HmTally *tally) {
    free(tally->lengths);
    json_decref(tally->endings);
    json_decref(tally->failures);
    hm_heat_free(tally->heat);
}

static HmOutcome outcome_of(const HmTally *tally, const HmSimulator *simulator, int64_t number) {
    const HmState *state = hm_game_state(simulator->game);
    HmSeats winners = (HmSeats)hm_scalar(state, HM_WINNERS);
    int turns = hm_scalar(state, HM_TURN);
    HmOutcome outcome = {true, winners ? winners : 1U << HM_DRAWN,
                         turns < HM_LONGEST_LENGTH ? turns : HM_LONGEST_LENGTH};
    for (; winners; winners &= winners - 1) {
        int contestant = tally->contestants[hm_simulator_player(simulator, number, __builtin_ctz(winners))];
        outcome.results |= UINT64_C(1) << (HM_CONTESTANT_WON + contestant);
    }
    return outcome;
}

static void count_results(int64_t *counts, uint64_t results) {
    for (; results; results &= results - 1) counts[__builtin_ctzll(results)]++;
}

static bool count_length(HmTally *tally, int turns) {
    if (!hm_grow(&tally->lengths, &tally->length_capacity, turns + 1, sizeof *tally->lengths)) return false;
    tally->lengths[turns]++;
    if (turns > tally->longest) tally->longest = turns;
    return true;
}

static bool count_ending(HmTally *tally, const HmState *state) {
    char text[HM_MAX_NAME_BYTES + sizeof "draw: "];
    const char *ending = hm_state_name(state, hm_scalar(state, HM_RESULT_DETAIL));
    if (!hm_scalar(state, HM_WINNERS)) {
        bool says_more = ending[0] && strcmp(ending, "draw") != 0;
        snprintf(text, sizeof text, "draw%s%s", says_more ? ": " : "", says_more ? ending : "");
        ending = text;
    } else if (!ending[0]) {
        ending = "win";
    }
    json_t *count = json_object_get(tally->endings, ending);

    if (count) return json_integer_set(count, json_integer_value(count) + 1) == 0;
    if (json_object_size(tally->endings) >= 2 * HM_MOST_ENDINGS) {
        json_t *pruned = hm_endings_pruned(tally->endings);
        json_decref(tally->endings);
        tally->endings = pruned;
    }
    return json_object_set_new(tally->endings, ending, json_integer(1)) == 0;
}

bool hm_tally_add(HmTally *tally, const HmSimulator *simulator, int64_t number, const HmBotWatch *watch,
                  HmOutcome *outcome, HmError *error) {
    const HmState *state = hm_game_state(simulator->game);
    *outcome = outcome_of(tally, simulator, number);
    tally->games++;
    tally->turns += outcome->turns;
    tally->signature += hm_siphash((uint64_t)number, 0, hm_state_hash(state));
    count_results(tally->results, outcome->results);
    for (int kind = 0; kind < simulator->rules->order_count; kind++) {
        tally->orders[kind] += watch->orders[kind];
        tally->games_with[kind] += watch->orders[kind] > 0;
    }
    if (tally->heat) hm_heat_add(tally->heat);
    return (count_length(tally, outcome->turns) && count_ending(tally, state)) || hm_out_of_memory(error);
}

bool hm_tally_add_failure(HmTally *tally, const HmSimulator *simulator, int64_t number, const HmError *failure,
                          HmError *error) {
    if (++tally->failed > HM_MOST_FAILURES) return true;
    hm_push(&tally->failures,
            json_pack("{sI sI ss}", "game", (json_int_t)number, "seed",
                      (json_int_t)hm_simulator_setup(simulator, number).seed, "error", failure->message));
    return tally->failures || hm_out_of_memory(error);
}

void hm_tally_pair(HmTally *tally, HmOutcome first, HmOutcome own) {
    if (!first.finished || !own.finished) return;
    int64_t longer = own.turns - first.turns;
    tally->paired.games++;
    tally->paired.turns += longer;
    tally->paired.turns_squared += longer * longer;
    count_results(tally->paired.gained, own.results & ~first.results);
    count_results(tally->paired.lost, first.results & ~own.results);
}

static json_t *results_to_json(const HmTally *tally, const int64_t *results, const HmSimulator *simulator) {
    int seats = hm_game_state(simulator->game)->seats;
    json_t *bots = json_object();
    for (int i = 0; i < seats; i++) {
        hm_put(&bots, hm_contestant_name(&simulator->experiment->players[i]).text,
               json_integer(results[HM_CONTESTANT_WON + tally->contestants[i]]));
    }
    return json_pack("{so sI so}", "wins", hm_counts_list(results + 1, seats), "draws", (json_int_t)results[HM_DRAWN],
                     "bot_wins", bots);
}

static json_t *paired_to_json(const HmTally *tally, const HmSimulator *simulator) {
    return json_pack("{sI so so sI sI}", "games", (json_int_t)tally->paired.games, "gained",
                     results_to_json(tally, tally->paired.gained, simulator), "lost",
                     results_to_json(tally, tally->paired.lost, simulator), "turns", (json_int_t)tally->paired.turns,
                     "turns_squared", (json_int_t)tally->paired.turns_squared);
}

static void put_orders(json_t **counts, const HmTally *tally, const HmRules *rules) {
    json_t *use = json_object();
    int64_t orders = 0;
    for (int kind = 0; kind < rules->order_count; kind++) {
        orders += tally->orders[kind];
        hm_put(&use, rules->orders[kind].name,
               json_pack("{sI sI}", "given", (json_int_t)tally->orders[kind], "games",
                         (json_int_t)tally->games_with[kind]));
    }
    hm_put(counts, "orders", json_integer(orders));
    hm_put(counts, "order_use", use);
}

json_t *hm_tally_to_json(const HmTally *tally, const HmSimulator *simulator) {
    json_t *counts = results_to_json(tally, tally->results, simulator);
    hm_put(&counts, "games", json_integer(tally->games));
    hm_put(&counts, "failed", json_integer(tally->failed));
    hm_put(&counts, "turns", json_integer(tally->turns));
    hm_put(&counts, "lengths", hm_counts_list(tally->lengths, tally->games ? tally->longest + 1 : 0));
    hm_put(&counts, "endings", hm_endings_pruned(tally->endings));
    put_orders(&counts, tally, simulator->rules);
    if (simulator->variant > 0) hm_put(&counts, "paired", paired_to_json(tally, simulator));
    if (tally->heat) hm_put(&counts, "heat", hm_heat_to_json(tally->heat));
    return json_pack("{so so sO}", "counts", counts, "signature", json_sprintf("%016" PRIx64, tally->signature),
                     "failures", tally->failures);
}
