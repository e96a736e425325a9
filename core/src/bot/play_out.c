/* Whole games between bots. Where all play at random, this is the engine's hottest loop. */
#include <limits.h>

#include "bot/steps.h"
#include "play/idle.h"
#include "play/streak.h"
#include "private/rules.h"
#include "private/script_guard.h"

enum { MOVES_BETWEEN_CHECKS = 64 };

static bool all_play_at_random(const HmPlayOut *play, int seats) {
    for (int i = 0; i < seats; i++)
        if (play->players[i] != HM_BOT_RANDOM) return false;
    return true;
}

/* A move is a step or a streak if `at_random`, and else a bot's whole go. */
__attribute__((always_inline)) static inline bool move(HmGame *game, const HmPlayOut *play, bool at_random, int seat,
                                                       HmRandom *random, HmBotWatch *watch, HmError *error) {
    if (!at_random) {
        HmBotTask task = {.level = play->players[seat - 1],
                          .seat = seat,
                          .seed = hm_random_next(random),
                          .stop = play->stop,
                          .ignores_hooks = play->ignores_hooks & hm_seat_bit(seat),
                          .ignores_weights = play->ignores_weights & hm_seat_bit(seat)};
        return hm_bot_play(game, &task, watch, error);
    }
    if (hm_current_phase(game->state)->sole_hex && !watch->on_task && !watch->on_step) {
        HmStreak streak = {.last_turn = play->last_turn, .most_orders = INT_MAX, .stop = play->stop};
        bool ok = hm_play_streak(game, random, &streak, error);
        watch->orders[streak.kind] += streak.count;
        if (!ok || streak.count) return ok;
    }
    HmPick pick;
    bool just_ends = hm_idle_go_just_ends(game->state);
    HmRandom stream = just_ends ? hm_stream_for_go(*random, game->state) : *random;
    if (just_ends) game->owes_check = false;
    if (watch->on_task)
        watch->on_task(watch->listener, &(HmBotTask){.level = HM_BOT_RANDOM, .seat = seat, .seed = stream.state});
    bool ok = hm_bot_step(game, &stream, seat, &pick, watch, error);
    if (!just_ends || pick == HM_PICK_ORDER) *random = stream;
    return ok;
}

/* Now and then during a long turn. */
__attribute__((noinline)) static bool check_progress(HmGame *game, const HmPlayOut *play, HmStuckWatch *stuck,
                                                     int steps, HmError *error) {
    const HmState *state = hm_game_state(game);
    HmSeats awaited = hm_first_to_act(state);
    if (!awaited)
        return hm_refuse(error, "turn %d never ends: phase '%s' waits for nobody", hm_scalar(state, HM_TURN),
                         hm_current_phase(state)->name);
    return hm_bot_may_go_on(play->stop, error) &&
           hm_stuck_watch_count(stuck, game, __builtin_ctz(awaited), steps, error);
}

__attribute__((always_inline)) static inline bool play_turns(HmGame *game, const HmPlayOut *play, bool at_random,
                                                             HmRandom random, HmBotWatch *watch, HmError *error) {
    const HmState *state = hm_game_state(game);
    HmStuckWatch stuck = {0};
    for (int turn = 0, moves = 0; !hm_scalar(state, HM_OVER); moves++) {
        if (turn != hm_scalar(state, HM_TURN)) {
            turn = hm_scalar(state, HM_TURN);
            moves = 0;
            if (turn > play->last_turn) return true;
            if (!hm_bot_may_go_on(play->stop, error)) return false;
        }
        HmSeats awaited = hm_to_act(state);
        if (awaited & (awaited - 1)) awaited = hm_first_to_act(state);
        if (!awaited || moves == MOVES_BETWEEN_CHECKS) {
            if (!check_progress(game, play, &stuck, at_random ? moves : moves * HM_STEPS_IN_A_THOUGHT, error))
                return false;
            moves = 0;
        }
        if (!move(game, play, at_random, __builtin_ctz(awaited), &random, watch, error)) return false;
    }
    return true;
}

static bool play_out(HmGame *game, const HmPlayOut *play, HmBotWatch *watch, HmError *error) {
    HmRandom seeds = {play->seed};
    if (!all_play_at_random(play, hm_game_state(game)->seats))
        return play_turns(game, play, false, seeds, watch, error);
    game->defers_checks = !watch->on_task && !watch->on_step && !game->state->log && !game->state->journal.on &&
                          !hm_private_rules(game->state->rules)->fog.remembers;
    bool ok = play_turns(game, play, true, (HmRandom){hm_random_next(&seeds)}, watch, error);
    game->defers_checks = false;
    ok = ok && hm_flow_make_owed_check(game, error);
    game->owes_check = false;
    return ok;
}

bool hm_bot_play_out(HmGame *game, const HmPlayOut *play, HmBotWatch *watch, HmError *error) {
    hm_scripts_hold(game->state->rules);
    bool ok = play_out(game, play, watch, error);
    hm_scripts_release(game->state->rules);
    return ok;
}
