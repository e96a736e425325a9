/* Random games on one thread, played as `hexmoot sim` plays them. */
#include <malloc.h>
#include <math.h>

#include "bench/bench.h"
#include "bench/plain_connect.h"
#include "host/host.h"
#include "lab/tally.h"

typedef struct {
    HmHost *host;
    HmExperiment experiment;
    HmSimulator simulator;
    HmTally tally;
    int games;      /* in a run */
    int64_t orders; /* in the last run */
} Simulation;

static void open_simulation(Simulation *simulation, const char *ruleset, const char *mod, int games) {
    *simulation = (Simulation){.host = hm_host_new(&bench_error), .games = games};
    bench_need(simulation->host);
    HmExperiment *experiment = &simulation->experiment;
    *experiment = (HmExperiment){
        .loader = simulation->host->unchecked_loader, .shard = 1, .shards = 1, .max_turns = 10000, .variant_count = 1};
    experiment->setup = (HmSetup){.players = 2, .seed = 1};
    experiment->players[0].level = experiment->players[1].level = HM_BOT_RANDOM;
    experiment->variants->packages =
        hm_library_gather(&simulation->host->library, ruleset, &mod, mod != NULL, &bench_error);
    bench_need(experiment->variants->packages &&
               hm_simulator_open(&simulation->simulator, experiment, 0, NULL, &bench_error) &&
               hm_tally_open(&simulation->tally, &simulation->simulator, &bench_error));
}

static void close_simulation(Simulation *simulation) {
    hm_tally_close(&simulation->tally);
    hm_simulator_close(&simulation->simulator);
    hm_package_set_release(simulation->experiment.variants->packages);
    hm_host_free(simulation->host);
}

static void play_in_engine(void *data) {
    Simulation *simulation = data;
    simulation->orders = 0;
    for (int number = 1; number <= simulation->games; number++) {
        HmOutcome outcome;
        HmBotWatch watch = {0};
        bench_need(hm_simulator_play(&simulation->simulator, number, &watch, &bench_error) &&
                   hm_tally_add(&simulation->tally, &simulation->simulator, number, &watch, &outcome, &bench_error));
        for (int kind = 0; kind < simulation->simulator.rules->order_count; kind++)
            simulation->orders += watch.orders[kind];
    }
}

/* Enough that the processor cannot learn a run's branches by heart. */
enum { CONNECT_GAMES = 3000 };

static void play_plainly(void *stones) {
    HmRandom random = {1};
    *(int64_t *)stones = 0;
    for (int game = 0; game < CONNECT_GAMES; game++) plain_connect_play(&random, stones);
}

static double heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static void compare_with_plain_c(Simulation *simulation, double target) {
    int64_t stones = 0;
    BenchPair seconds =
        bench_pair((BenchTask){NULL, play_in_engine, simulation}, (BenchTask){NULL, play_plainly, &stones});
    bench_need(fabs((double)simulation->orders / (double)stones - 1) < 0.01 ||
               hm_refuse(&bench_error, "the baseline's games are of another length than the engine's"));
    double engine_rate = (double)simulation->orders / seconds.first;
    bench_at_most((double)stones / seconds.second / engine_rate, target, "times the cost of an order in plain C");
    bench_note(engine_rate / 1e6, "million orders a second");
}

BENCH(ordinary, "random games of Connect with a check, a handler and a second order") {
    Simulation simulation;
    open_simulation(&simulation, "connect", TEST_SOURCE_DIR "/tests/bench/ordinary_connect", CONNECT_GAMES);
    compare_with_plain_c(&simulation, 10);
    close_simulation(&simulation);
}

BENCH(connect, "random games of Connect at size 11") {
    Simulation simulation;
    open_simulation(&simulation, "connect", NULL, CONNECT_GAMES);
    compare_with_plain_c(&simulation, 5);

    double before = heap_bytes();
    simulation.games *= 20;
    play_in_engine(&simulation);
    bench_at_most(heap_bytes() / before, 1.25, "times the memory after %d more games", simulation.games);
    close_simulation(&simulation);
}

BENCH(orders, "random games of two players in the other rulesets") {
    static const char *const RULESETS[] = {"surge", "hexagistan", "hexland", "powerdisk", "wargame", "mistmarch"};
    for (int i = 0; i < HM_COUNT(RULESETS); i++) {
        Simulation simulation;
        open_simulation(&simulation, RULESETS[i], NULL, 10);
        double seconds = bench_seconds((BenchTask){NULL, play_in_engine, &simulation});
        bench_note((double)simulation.orders / seconds / 1e3, "thousand orders a second in %s", RULESETS[i]);
        close_simulation(&simulation);
    }
}
