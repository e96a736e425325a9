/* `hexmoot sim`: bots play many games, and the results are counted. */
#include <stdlib.h>

#include "cli/game_options.h"
#include "cli/lab/progress_bar.h"
#include "cli/lab/report.h"
#include "lab/failures.h"
#include "lab/run.h"
#include "lab/shards.h"
#include "lab/variants.h"
#include "platform/process.h"
#include "platform/thread.h"

enum { DEFAULT_GAMES = 100 };

static _Atomic bool stopping;
static _Thread_local bool is_first_thread;

/* Nothing stops rules that are still loading. But the first thread loads them all before any game is played, when there
 * is nothing to report; and the others only load the same again. */
static HmRules *load_unless_stopped(const void *data, HmPackageSet *packages, HmError *error) {
    const HmLoader *loader = data;
    if (!is_first_thread) return loader->load(loader->options, packages, error);
    hm_stop_release();
    hm_stop_obey();
    HmRules *rules = loader->load(loader->options, packages, error);
    hm_stop_catch(&stopping);
    return rules;
}

static bool read_shard(HmInvocation *call, HmExperiment *experiment, HmError *error) {
    const char *text = hm_option_text(call, "shard");
    return !text || hm_read_shard(text, &experiment->shard, &experiment->shards) ||
           hm_refuse(error, "--shard takes I/N with I from 1 to N, such as 1/4, not '%s'", text) || hm_misuse(call);
}

static bool add_variants(HmInvocation *call, HmVariantBuilder *builder, HmError *error) {
    int cursor = 0;
    const char *sweep = hm_option_next(call, "sweep", &cursor);
    if (sweep && (hm_option_next(call, "sweep", &cursor) || hm_has_option(call, "compare")))
        return hm_refuse(error, "a run has one --sweep, or any number of --compare") || hm_misuse(call);
    if (sweep) return hm_variants_add_sweep(builder, sweep, error);
    bool ok = hm_variants_add_baseline(builder, error);
    cursor = 0;
    for (const char *changes; ok && (changes = hm_option_next(call, "compare", &cursor));)
        ok = hm_variants_add_comparison(builder, changes, error);
    return ok;
}

static bool read_variants(HmInvocation *call, const HmNewGame *game, HmExperiment *experiment, HmError *error) {
    HmVariantBuilder builder = {
        .library = &call->host->library, .rules = call->operands[0], .game = game, .experiment = experiment};
    const char **mods = hm_option_list(call, "mod", &builder.mod_count);
    builder.mods = mods;
    bool ok = mods ? add_variants(call, &builder, error) : hm_out_of_memory(error);
    free(mods);
    return builder.is_miswritten ? hm_misuse(call) : ok;
}

static bool simulate(const HmInvocation *call, const HmExperiment *experiment, HmError *error) {
    if (experiment->shards > 1 && !hm_has_option(call, "seed")) {
        fputs("hexmoot: note: shards add up to one run only if they are all given the same --seed\n", stderr);
    }
    is_first_thread = true;
    hm_stop_catch(&stopping);
    call->host->stop = &stopping;
    int threads = (int)hm_option_number(call, "threads", hm_processor_count());
    HmProgressBar bar;
    json_t *results = hm_run_experiment(experiment, threads, &stopping, hm_progress_bar_listener(&bar), error);
    if (!results) hm_stop_obey();
    if (!results) return false;
    const char *folder = hm_option_text(call, "failures");
    hm_save_failures(experiment, call->host->loader, folder ? folder : "failed-games", &stopping, results);
    bool done = hm_report_results(call, results, error);
    json_decref(results);
    if (fflush(stdout) == 0) hm_stop_obey(); /* so that a script that runs this stops too */
    return done;
}

static bool run(HmInvocation *call, HmError *error) {
    HmExperiment experiment = {
        .loader = {load_unless_stopped, &call->host->unchecked_loader},
        .rotates = hm_has_option(call, "rotate"),
        .maps_heat = hm_has_option(call, "heat-map") || hm_has_option(call, "html"),
        .games = hm_option_number(call, "games", DEFAULT_GAMES),
        .shard = 1,
        .shards = 1,
        .max_turns = (int)hm_option_number(call, "max-turns", HM_DEFAULT_MAX_TURNS),
        .go_seconds = (double)hm_option_number(call, "go-seconds", HM_DEFAULT_GO_SECONDS),
    };
    HmSeating seating;
    HmNewGame game = {0};
    bool done =
        read_shard(call, &experiment, error) && hm_read_contestants(call, &seating, experiment.players, error) &&
        hm_check_report_options(call, error) && hm_read_new_game(call, call->operands[0], &seating, &game, error) &&
        read_variants(call, &game, &experiment, error);
    if (done) {
        experiment.setup = game.setup;
        done = simulate(call, &experiment, error);
    }
    hm_variants_free(&experiment);
    hm_new_game_free(&game);
    return done;
}

const HmCommand hm_sim_command = {
    .name = "sim",
    .operands = {"RULES"},
    .summary = "Let bots play many games, to see what is fair and what a change does",
    .description = "Bots play each other, on every core. Ctrl-C prints what is known so far. Given a\n"
                   "--seed, the results are the same on any number of threads, and 'hexmoot merge'\n"
                   "adds shards up to the whole.",
    .examples = "hexmoot sim " HEXMOOT_DEFAULT_RULES " --games 1000 --html report.html\n"
                "hexmoot sim " HEXMOOT_DEFAULT_RULES " --games 100 --seats bot,random --rotate --json\n"
                "hexmoot sim " HEXMOOT_DEFAULT_RULES " --games 1000 --compare ./mymod\n"
                "hexmoot sim " HEXMOOT_DEFAULT_RULES " --games 100000 --seed 7 --shard 2/8 --json",
    .options =
        (const HmOption[]){
            {"games", "N", "How many of each variant, in all shards\ntogether (default 100)", .min = 1,
             .max = 1000000000000},
            {.name = "seats",
             "KIND,...",
             "random, easy, bot or hard: each seat's, or all\n(default: random). Add :no-hooks or :no-weights\nto take "
             "that help away"},
            {.name = "program",
             "NAME=COMMAND",
             "An outside player for --seats to name, which talks\nas to 'join --pipe'; may be repeated"},
            {"go-seconds", "N", "The most that it may take for a go (default 60)", .min = 1, .max = INT32_MAX},
            {.name = "rotate", .help = "The bots move one seat on with each game"},
            {.name = "compare",
             "MOD|SETTING",
             "Play the same seeds with a mod or NAME=VALUE too;\njoin changes with commas; may be repeated"},
            {.name = "sweep", "NAME=VALUES", "Play them with each value: 1,2,4 or 2..10:2"},
            {"threads", "N", "How many play at once (default: one a core)", .min = 1, .max = 4096},
            {.name = "shard", "I/N", "Play only every Nth game, from game I"},
            {.name = "heat-map", .help = "Count by hex too, as --html does"},
            {"max-turns", "N", "A longer game fails (default 10000)", .min = 1, .max = INT32_MAX},
            {.name = "failures", "FOLDER", "For games that fail (default: failed-games)"},
            {0},
        },
    .shared = {&hm_sim_report_options, &hm_game_options},
    .run = run,
};
