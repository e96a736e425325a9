/* `hexmoot sim` on one thread, and on two. This one is by the clock, so it needs an idle machine. */
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "lab/run.h"
#include "platform/thread.h"

enum { GAMES = 150000, ROUNDS = 3 };

typedef struct {
    double seconds;
    char signature[64];
} Sim;

static FILE *start(int games, int threads) {
    char command[1024];
    (void)snprintf(command, sizeof command,
                   "'%s' sim connect --seed 1 --seats random,random --games %d --threads %d --json", TEST_PROGRAM,
                   games, threads);
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): the command is made of constants
    bench_need(output || hm_refuse(&bench_error, "cannot run %s", command));
    return output;
}

/* Keeps the shortest time. */
static void finish(FILE *output, Sim *sim) {
    json_t *report = json_loadf(output, 0, NULL);
    double seconds = 0;
    const char *signature = "";
    bool ok = pclose(output) == 0 && json_unpack(report, "{sFss}", "seconds", &seconds, "signature", &signature) == 0;
    bench_need(ok || hm_refuse(&bench_error, "no report from hexmoot sim"));
    sim->seconds = fmin(sim->seconds, seconds);
    (void)snprintf(sim->signature, sizeof sim->signature, "%s", signature);
    json_decref(report);
}

/* What the machine allows: virtual cores may be two halves of one. */
static double seconds_in_two_programs(void) {
    Sim halves[] = {{.seconds = INFINITY}, {.seconds = INFINITY}};
    FILE *outputs[] = {start(GAMES / 2, 1), start(GAMES / 2, 1)};
    for (int i = 0; i < HM_COUNT(halves); i++) finish(outputs[i], &halves[i]);
    return 2 / (1 / halves[0].seconds + 1 / halves[1].seconds);
}

BENCH(threads, "random games of Connect on two threads") {
    if (hm_processor_count() < 2) {
        bench_note(1, "core here, so two threads cannot be measured");
        return;
    }
    Sim one = {.seconds = INFINITY};
    Sim two = {.seconds = INFINITY};
    double apart = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        finish(start(GAMES, 1), &one);
        finish(start(GAMES, 2), &two);
        apart = fmin(apart, seconds_in_two_programs());
        bench_need(strcmp(one.signature, two.signature) == 0 ||
                   hm_refuse(&bench_error, "the signature depends on the number of threads"));
    }
    bench_at_least(one.seconds / two.seconds, 1.8, "times as fast on two threads as on one, with the same signature");
    bench_note(one.seconds / apart, "times as fast in two programs that share nothing");
}
