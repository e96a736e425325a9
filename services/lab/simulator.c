/* Plays a game between bots as fast as the engine goes: no journal, no events and no text. */
#include "lab/simulator.h"

#include "hexmoot/dice.h"
#include "lab/program_game.h"
#include "private/weights_check.h"

typedef enum { FOR_DICE, FOR_BOTS } Purpose;

/* If scripts fail to set up so many games in a row, the fault is taken to be that of the rules as a whole. */
enum { SET_UPS_TRIED = 8 };

static uint64_t seed_of(const HmExperiment *experiment, int64_t number, Purpose purpose) {
    return hm_siphash(experiment->setup.seed, purpose, (uint64_t)number) & INT64_MAX;
}

HmSetup hm_simulator_setup(const HmSimulator *simulator, int64_t number) {
    HmSetup setup = simulator->experiment->setup;
    setup.seed = seed_of(simulator->experiment, number, FOR_DICE);
    setup.settings = simulator->settings;
    return setup;
}

int hm_simulator_player(const HmSimulator *simulator, int64_t number, int seat) {
    const HmExperiment *experiment = simulator->experiment;
    if (!experiment->rotates) return seat - 1;
    int seats = hm_game_state(simulator->game)->seats;
    return (int)((seats + seat - 1 - (number - 1) % seats) % seats);
}

bool hm_simulator_open(HmSimulator *simulator, const HmExperiment *experiment, int variant, HmRules *rules,
                       HmError *error) {
    const HmVariant *chosen = &experiment->variants[variant];
    *simulator = (HmSimulator){experiment, variant, rules, .borrows_rules = rules != NULL,
                               .settings = json_deep_copy(chosen->settings)};
    if (chosen->settings && !simulator->settings) return hm_out_of_memory(error);
    if (!rules) simulator->rules = experiment->loader.load(experiment->loader.options, chosen->packages, error);
    for (int number = 1; simulator->rules && !simulator->game && number <= SET_UPS_TRIED; number++) {
        HmSetup setup = hm_simulator_setup(simulator, number);
        simulator->game = hm_game_start(simulator->rules, &setup, NULL, error);
        if (!simulator->game && error->kind != HM_ERROR_SCRIPT) break;
    }
    if (!simulator->game) return false;
    for (int i = 0; i < hm_game_state(simulator->game)->seats; i++) {
        const HmContestant *player = &experiment->players[i];
        if (!player->ignores_weights && !hm_check_weights(simulator->rules, &player->level, 1, error)) return false;
        simulator->seats_programs |= player->command != NULL;
    }
    if (!simulator->seats_programs) hm_game_play_recklessly(simulator->game); /* a program may undo */
    return true;
}

void hm_simulator_close(HmSimulator *simulator) {
    hm_game_free(simulator->game);
    if (simulator->rules && !simulator->borrows_rules) hm_rules_free(simulator->rules);
    json_decref(simulator->settings);
}

bool hm_simulator_play(HmSimulator *simulator, int64_t number, HmBotWatch *watch, HmError *error) {
    HmSetup setup = hm_simulator_setup(simulator, number);
    HmPlayOut play = {.seed = seed_of(simulator->experiment, number, FOR_BOTS),
                      .last_turn = simulator->experiment->max_turns,
                      .stop = simulator->stop};
    for (int seat = hm_game_state(simulator->game)->seats; seat > 0; seat--) {
        const HmContestant *player = &simulator->experiment->players[hm_simulator_player(simulator, number, seat)];
        play.players[seat - 1] = player->level;
        if (player->ignores_hooks) play.ignores_hooks |= hm_seat_bit(seat);
        if (player->ignores_weights) play.ignores_weights |= hm_seat_bit(seat);
    }
    bool played = simulator->seats_programs ? hm_play_with_programs(simulator, number, &play, watch, error)
                                            : hm_game_restart(simulator->game, &setup, error) &&
                                                  hm_bot_play_out(simulator->game, &play, watch, error);
    if (!played) return false;
    return hm_scalar(hm_game_state(simulator->game), HM_OVER) ||
           hm_refuse(error, "it has not ended after %d turns: give the rules a turn limit, or raise --max-turns",
                     play.last_turn);
}
