/* The march resolver and the strength allocator: against plain Lua, and as the board grows. */
#include <stdio.h>

#include "bench/bench.h"
#include "bench/plain_surge.h"

/* Small boards are timed in batches of different positions, so that the processor cannot learn one by heart. */
enum { SEATS = 8, LARGEST_BATCH = 16, HEXES_PER_BATCH = 16000 };

typedef struct {
    Land lands[LARGEST_BATCH];
    HmState *starts[LARGEST_BATCH];
    int count;
    PlainSurge *plain;
} Batch;

static Batch new_batch(int cols, int rows) {
    Batch batch = {.count = cols * rows < HEXES_PER_BATCH ? HEXES_PER_BATCH / (cols * rows) : 1};
    HmRandom random = {1};
    for (int i = 0; i < batch.count; i++) {
        batch.lands[i] = land_new(cols, rows, SEATS);
        land_crowd(&batch.lands[i], &random);
        batch.starts[i] = hm_state_clone(batch.lands[i].state, &bench_error);
        bench_need(batch.starts[i]);
    }
    return batch;
}

static void free_batch(Batch *batch) {
    for (int i = 0; i < batch->count; i++) {
        hm_state_free(batch->starts[i]);
        land_free(&batch->lands[i]);
    }
}

static void reset(void *data) {
    Batch *batch = data;
    for (int i = 0; i < batch->count; i++)
        bench_need(hm_state_copy(batch->lands[i].state, batch->starts[i], &bench_error));
}

static void play(void *data) {
    Batch *batch = data;
    for (int i = 0; i < batch->count; i++) land_play(&batch->lands[i], LAND_CAP, false);
}

static void reset_in_lua(void *data) {
    Batch *batch = data;
    reset(batch);
    for (int i = 0; i < batch->count; i++) plain_surge_load(batch->plain, i, &batch->lands[i]);
    plain_surge_collect(batch->plain);
}

static void play_in_lua(void *data) {
    Batch *batch = data;
    for (int i = 0; i < batch->count; i++) plain_surge_play(batch->plain, i, LAND_CAP, false);
}

/* Without a target, it only notes the figure. */
static void compare_with_lua(int cols, int rows, double target) {
    Batch batch = new_batch(cols, rows);
    batch.plain = plain_surge_new();
    BenchPair seconds = bench_pair((BenchTask){reset_in_lua, play_in_lua, &batch}, (BenchTask){reset, play, &batch});
    double lua = seconds.first;
    double core = seconds.second;
    for (int i = 0; i < batch.count; i++)
        bench_need(plain_surge_compare(batch.plain, i, batch.lands[i].state) == HM_NO_HEX ||
                   hm_refuse(&bench_error, "the core and plain Lua disagree"));
    double nanoseconds = 1e9 / (batch.count * cols * rows);
    char what[128];
    snprintf(what, sizeof what, "times as fast as plain Lua at %d hexes: %.1f against %.0f ns a hex", cols * rows,
             core * nanoseconds, lua * nanoseconds);
    if (target > 0)
        bench_at_least(lua / core, target, "%s", what);
    else
        bench_note(lua / core, "%s", what);
    plain_surge_free(batch.plain);
    free_batch(&batch);
}

BENCH(march, "marches and allocation on a crowded board") {
    compare_with_lua(40, 25, 40);
    compare_with_lua(400, 250, 40);
    compare_with_lua(125, 80, 0); /* where plain Lua does best: its tables of ages are full, and it fits the cache */
}

static int count_steps(const Batch *batch) {
    int steps = 0;
    for (int i = 0; i < batch->count; i++) steps += batch->lands[i].step_count;
    return steps;
}

BENCH(growth, "the cost of a marching step as the board grows") {
    Batch small = new_batch(40, 25);
    Batch large = new_batch(1000, 1000);
    BenchPair seconds = bench_pair((BenchTask){reset, play, &small}, (BenchTask){reset, play, &large});
    double small_step = seconds.first / count_steps(&small);
    double large_step = seconds.second / count_steps(&large);
    bench_at_most(large_step / small_step, 3, "times as much at 1000000 hexes as at 1000: %.1f against %.1f ns",
                  large_step * 1e9, small_step * 1e9);
    bench_at_most((double)bench_allocations((BenchTask){reset, play, &large}), 0, "heap allocations at 1000000 hexes");
    free_batch(&small);
    free_batch(&large);
}
