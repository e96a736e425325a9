/* The engine in WebAssembly, under Node.js, and the weight of the page. scripts/bench builds them first. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "bench/bench.h"

enum { ROUNDS = 3 };

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / 1e6;
}

/* Runs a command in the checkout, and gives the number that it prints. */
static double number_from(const char *command) {
    char line[512], printed[64] = "";
    snprintf(line, sizeof line, "cd \"$HEXMOOT_CHECKOUT\" && %s", command);
    setenv("HEXMOOT_CHECKOUT", TEST_SOURCE_DIR, 1);
    FILE *output = popen(line, "r"); /* NOLINT(cert-env33-c): the commands are this file's own */
    bool ok = output && fgets(printed, sizeof printed, output);
    if (output && pclose(output) != 0) ok = false;
    bench_need(ok || hm_refuse(&bench_error, "this failed: %s", command));
    return strtod(printed, NULL);
}

static double seconds_to_simulate(const char *engine, const char *ruleset, int games) {
    char command[256];
    snprintf(command, sizeof command, "%s sim %s random %d >/dev/null && echo 1", engine, ruleset, games);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double before = children_seconds();
        number_from(command);
        best = fmin(best, children_seconds() - before);
    }
    return best;
}

/* Starting up and compiling are left out, by taking away the time of a shorter run. */
static double seconds_once_warm(const char *engine, const char *ruleset, int games) {
    return seconds_to_simulate(engine, ruleset, games + games / 4) - seconds_to_simulate(engine, ruleset, games / 4);
}

BENCH(wasm, "random games in WebAssembly") {
    static const struct {
        const char *ruleset;
        int games;
    } RUNS[] = {{"connect", 60000}, {"surge", 2500},   {"hexagistan", 80},
                {"hexland", 120},   {"powerdisk", 16}, {"wargame", 1000}};
    for (int i = 0; i < HM_COUNT(RUNS); i++) {
        double native = seconds_once_warm("build-bench/tests/web/engine/engine", RUNS[i].ruleset, RUNS[i].games);
        double wasm = seconds_once_warm("node tests/web/engine/run.js", RUNS[i].ruleset, RUNS[i].games);
        bench_at_most(wasm / native, 2.5, "times the native processor time in %s", RUNS[i].ruleset);
    }
}

BENCH(page, "the page with every game") {
    number_from("find build-web/page -name '*.wasm' | grep -c .");
    double bytes = number_from("find -L build-web/page rules mods -type f -exec gzip -c {} + | wc -c");
    bench_at_most(bytes / 1e6, 2, "MB, with each file gzipped");
}
