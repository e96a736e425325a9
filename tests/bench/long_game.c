/* A turn must not cost more as the game grows longer. */
#include <math.h>

#include "bench/bench.h"
#include "bench/saved_games.h"

enum { EARLY = 100, LATE = 6000, TURNS_TIMED = 20, ROUNDS = 20 };

static int turn_of(HmMatch *match) { return hm_scalar(hm_game_state(hm_match_game(match)), HM_TURN); }

static void pass_until(HmMatch *match, int turn) {
    while (turn_of(match) < turn)
        bench_need(hm_match_end(match, __builtin_ctz(hm_to_act(hm_game_state(hm_match_game(match)))), &bench_error));
}

static void pass_turns(void *match) { pass_until(match, turn_of(match) + TURNS_TIMED); }

static HmMatch *match_at(int turn) {
    HmSetup setup = {.players = 3, .seed = 1, .settings = json_pack("{si}", "turn_limit", 1000000)};
    HmMatch *match = bench_new_match(TEST_SOURCE_DIR "/rules/hexland", setup);
    pass_until(match, turn);
    return match;
}

BENCH(long_game, "a recorded game, as the pipe, terminal, window and server play it: Hexland, 3 players") {
    HmMatch *young = match_at(EARLY), *old = match_at(LATE);
    double early = INFINITY, late = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        early = fmin(early, bench_once((BenchTask){.run = pass_turns, .data = young}) / TURNS_TIMED);
        late = fmin(late, bench_once((BenchTask){.run = pass_turns, .data = old}) / TURNS_TIMED);
    }
    bench_at_most(late / early, 1.3, "times as much for a turn after %d turns as after %d: %.2f against %.2f ms", LATE,
                  EARLY, late * 1e3, early * 1e3);
    hm_match_free(young);
    hm_match_free(old);
}
