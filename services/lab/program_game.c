#include "lab/program_game.h"

#include "hexmoot/random.h"
#include "lab/program.h"
#include "private/stuck.h"

static bool play_bot(HmGame *game, const HmPlayOut *play, int seat, HmRandom *seeds, HmBotWatch *watch,
                     HmError *error) {
    HmBotTask task = {.level = play->players[seat - 1],
                      .seat = seat,
                      .seed = hm_random_next(seeds),
                      .stop = play->stop,
                      .ignores_hooks = play->ignores_hooks & hm_seat_bit(seat),
                      .ignores_weights = play->ignores_weights & hm_seat_bit(seat)};
    return hm_bot_play(game, &task, watch, error);
}

static bool play_turns(HmGame *game, const HmPlayOut *play, HmProgram **programs, HmBotWatch *watch, HmError *error) {
    const HmState *state = hm_game_state(game);
    HmRandom seeds = {play->seed};
    HmStuckWatch stuck = {0};
    bool ok = true;
    while (ok && !hm_scalar(state, HM_OVER) && hm_scalar(state, HM_TURN) <= play->last_turn) {
        HmSeats awaited = hm_first_to_act(state);
        if (!awaited)
            return hm_refuse(error, "turn %d never ends: phase '%s' waits for nobody", hm_scalar(state, HM_TURN),
                             hm_current_phase(state)->name);
        int seat = __builtin_ctz(awaited);
        ok = hm_stuck_watch_count(&stuck, game, seat, HM_STEPS_IN_A_THOUGHT, error) &&
             (programs[seat] ? hm_program_play(programs[seat], error)
                             : play_bot(game, play, seat, &seeds, watch, error));
    }
    return ok;
}

static bool start_programs(HmSimulator *simulator, int64_t number, HmProgram **programs, HmError *error) {
    const HmExperiment *experiment = simulator->experiment;
    for (int seat = 1; seat <= hm_game_state(simulator->game)->seats; seat++) {
        const HmContestant *player = &experiment->players[hm_simulator_player(simulator, number, seat)];
        if (!player->command) continue;
        programs[seat] =
            hm_program_start(player, simulator->game, seat, experiment->go_seconds, simulator->stop, error);
        if (!programs[seat]) return false;
    }
    return true;
}

bool hm_play_with_programs(HmSimulator *simulator, int64_t number, const HmPlayOut *play, HmBotWatch *watch,
                           HmError *error) {
    HmSetup setup = hm_simulator_setup(simulator, number);
    HmState *state = hm_game_state(simulator->game);
    HmProgram *programs[HM_MAX_SEATS + 1] = {0};
    HmLog log = {0};
    state->log = &log;
    bool ok = hm_game_restart(simulator->game, &setup, error) && start_programs(simulator, number, programs, error) &&
              play_turns(simulator->game, play, programs, watch, error);
    for (int seat = 1; seat <= HM_MAX_SEATS; seat++) {
        if (!programs[seat]) continue;
        simulator->has_broken_program |= hm_program_is_broken(programs[seat]);
        hm_program_finish(programs[seat], watch);
    }
    state->log = NULL;
    hm_log_free(&log);
    return ok;
}
