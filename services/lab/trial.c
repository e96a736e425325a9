/* Plays a game between bots as fast as the engine goes: no journal, no events and no text. */
#include "lab/trial.h"

#include "hexmoot/dice.h"

typedef enum { FOR_DICE, FOR_BOTS } Purpose;

/* If scripts fail to set up so many games in a row, the fault is taken to be that of the rules as a whole. */
enum { SET_UPS_TRIED = 8 };

static uint64_t seed_of(const HmExperiment *experiment, int64_t number, Purpose purpose) {
    return hm_siphash(experiment->setup.seed, purpose, (uint64_t)number) & INT64_MAX;
}

HmSetup hm_bench_setup(const HmBench *bench, int64_t number) {
    HmSetup setup = bench->experiment->setup;
    setup.seed = seed_of(bench->experiment, number, FOR_DICE);
    setup.settings = bench->settings;
    return setup;
}

HmPlayerKind hm_bench_player(const HmBench *bench, int64_t number, int seat) {
    const HmExperiment *experiment = bench->experiment;
    if (!experiment->rotates) return experiment->players[seat - 1];
    int seats = hm_game_state(bench->game)->seats;
    return experiment->players[(seats + seat - 1 - (number - 1) % seats) % seats];
}

bool hm_bench_open(HmBench *bench, const HmExperiment *experiment, int variant, HmRules *rules, HmError *error) {
    const HmVariant *chosen = &experiment->variants[variant];
    *bench = (HmBench){experiment, variant, rules, .borrows_rules = rules != NULL,
                       .settings = json_deep_copy(chosen->settings)};
    if (chosen->settings && !bench->settings) return hm_out_of_memory(error);
    if (!rules) bench->rules = experiment->loader.load(experiment->loader.options, chosen->packages, error);
    for (int number = 1; bench->rules && !bench->game && number <= SET_UPS_TRIED; number++) {
        HmSetup setup = hm_bench_setup(bench, number);
        bench->game = hm_game_start(bench->rules, &setup, NULL, error);
        if (!bench->game && error->kind != HM_ERROR_SCRIPT) break;
    }
    if (bench->game) hm_game_play_recklessly(bench->game);
    return bench->game != NULL;
}

void hm_bench_close(HmBench *bench) {
    hm_game_free(bench->game);
    if (bench->rules && !bench->borrows_rules) hm_rules_free(bench->rules);
    json_decref(bench->settings);
}

bool hm_bench_play(HmBench *bench, int64_t number, HmBotWatch *watch, HmError *error) {
    HmSetup setup = hm_bench_setup(bench, number);
    HmPlayOut play = {.seed = seed_of(bench->experiment, number, FOR_BOTS),
                      .last_turn = bench->experiment->max_turns,
                      .stop = bench->stop};
    for (int seat = hm_game_state(bench->game)->seats; seat > 0; seat--)
        play.players[seat - 1] = hm_bench_player(bench, number, seat);
    if (!hm_game_restart(bench->game, &setup, error) || !hm_bot_play_out(bench->game, &play, watch, error))
        return false;
    return hm_scalar(hm_game_state(bench->game), HM_OVER) ||
           hm_refuse(error, "it has not ended after %d turns: give the rules a turn limit, or raise --max-turns",
                     play.last_turn);
}
