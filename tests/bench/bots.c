/* How long bots think. Easy bots play each ruleset's default game, and in a few of its turns, early and late, every
 * level is timed on each go of the first seat in play. The figures are seconds, so they have no target. */
#include <math.h>

#include "bench/bench.h"
#include "hexmoot/bot.h"
#include "hexmoot/setup.h"
#include "host/host.h"

static const int TIMED_TURNS[] = {1, 3, 10, 40};

typedef struct {
    HmGame *game;
    HmBotTask task;
} Go;

static void play_go(void *data) {
    Go *go = data;
    bench_need(hm_bot_play(go->game, &go->task, NULL, &bench_error));
}

static void time_levels(const HmState *state, int seat, double slowest[HM_PLAYER_KINDS]) {
    for (HmPlayerKind level = HM_BOT_EASY; level <= HM_BOT_HARD; level++) {
        HmState *copy = hm_state_clone(state, &bench_error);
        Go go = {copy ? hm_game_new(copy, &bench_error) : NULL, {.level = level, .seat = seat, .seed = 1}};
        bench_need(go.game);
        slowest[level] = fmax(slowest[level], bench_once((BenchTask){NULL, play_go, &go}));
        hm_game_free(go.game);
    }
}

static void time_game(HmRules *rules, double slowest[HM_PLAYER_KINDS]) {
    Go go = {hm_game_start(rules, &(HmSetup){.seed = 1}, NULL, &bench_error), {.level = HM_BOT_EASY}};
    bench_need(go.game);
    const HmState *state = hm_game_state(go.game);
    for (int i = 0; i < HM_COUNT(TIMED_TURNS); i++) {
        for (; !hm_scalar(state, HM_OVER) && hm_scalar(state, HM_TURN) <= TIMED_TURNS[i]; go.task.seed++) {
            go.task.seat = __builtin_ctz(hm_first_to_act(state));
            if (hm_scalar(state, HM_TURN) == TIMED_TURNS[i] && go.task.seat == __builtin_ctz(hm_seats_in_play(state)))
                time_levels(state, go.task.seat, slowest);
            play_go(&go);
        }
    }
    hm_game_free(go.game);
}

static void time_ruleset(const HmHost *host, const char *id) {
    HmPackageSet *packages = hm_library_gather(&host->library, id, NULL, 0, &bench_error);
    HmRules *rules =
        packages ? host->unchecked_loader.load(host->unchecked_loader.options, packages, &bench_error) : NULL;
    bench_need(rules);
    double slowest[HM_PLAYER_KINDS] = {0};
    time_game(rules, slowest);
    bench_note(slowest[HM_BOT_NORMAL], "seconds for bot in %s (easy %.2f, hard %.2f)", id, slowest[HM_BOT_EASY],
               slowest[HM_BOT_HARD]);
    hm_rules_free(rules);
    hm_package_set_release(packages);
}

BENCH(bots, "the slowest go of each level, in default games") {
    static const char *const RULESETS[] = {"connect",   "surge",   "hexagistan", "hexland",
                                           "powerdisk", "wargame", "mistmarch"};
    HmHost *host = hm_host_new(&bench_error);
    bench_need(host);
    for (int i = 0; i < HM_COUNT(RULESETS); i++) time_ruleset(host, RULESETS[i]);
    hm_host_free(host);
}
