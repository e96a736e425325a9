/* `hexmoot profile`: bots play, and the time is accounted for. */
#include "lab/profile/profile.h"

#include <stdio.h>
#include <string.h>

#include "cli/game_options.h"
#include "cli/lab/profile_table.h"
#include "platform/process.h"

static const double DEFAULT_SECONDS = 3;

static _Atomic bool stopping;

/* Nothing stops rules that are still loading, and there is nothing to report by then. */
static HmRules *load_and_catch_stops(const void *data, HmPackageSet *packages, HmError *error) {
    const HmLoader *loader = data;
    HmRules *rules = loader->load(loader->options, packages, error);
    hm_stop_catch(&stopping);
    return rules;
}

static bool profile(const HmInvocation *call, const HmExperiment *experiment, HmError *error) {
    call->host->stop = &stopping;
    json_t *report =
        hm_profile_experiment(experiment, hm_has_option(call, "games") ? 0 : DEFAULT_SECONDS, &stopping, error);
    bool done = report && !error->kind;
    if (report && hm_has_option(call, "json")) {
        done &= hm_print_json(report, error);
    } else if (report) {
        hm_print_profile(report);
        json_decref(report);
    }
    if (fflush(stdout) == 0) hm_stop_obey(); /* so that a script that runs this stops too */
    return done;
}

static bool run(HmInvocation *call, HmError *error) {
    HmSeating seating;
    HmContestant players[HM_MAX_SEATS];
    HmNewGame game = {0};
    bool done = hm_read_contestants(call, &seating, players, error) &&
                hm_read_new_game(call, call->operands[0], &seating, &game, error);
    if (done) {
        HmExperiment experiment = {
            .loader = {load_and_catch_stops, &call->host->unchecked_loader},
            .setup = game.setup,
            .variants = {{.packages = game.packages, .settings = game.setup.settings}},
            .variant_count = 1,
            .games = hm_option_number(call, "games", INT64_MAX),
            .max_turns = (int)hm_option_number(call, "max-turns", HM_DEFAULT_MAX_TURNS),
        };
        memcpy(experiment.players, players, sizeof experiment.players);
        done = profile(call, &experiment, error);
    }
    hm_new_game_free(&game);
    return done;
}

const HmCommand hm_profile_command = {
    .name = "profile",
    .operands = {"RULES"},
    .summary = "Show where the rules spend their time, and what would make them faster",
    .description = "Bots play for a few seconds. The time, calls and allocations are shown by order,\n"
                   "by hook and by line of Lua, with advice. Ctrl-C prints what is known so far.",
    .examples = "hexmoot profile ./mygame\n"
                "hexmoot profile ./mygame --seats bot\n"
                "hexmoot profile " HEXMOOT_DEFAULT_RULES " --mod ./mymod --games 20 --seed 1 --json",
    .options =
        (const HmOption[]){
            {"games", "N", "Play so many, however long that takes", .min = 1, .max = 1000000000000},
            {.name = "seats", "KIND,...", "random, easy, bot or hard: each seat's, or all\n(default: random)"},
            {"max-turns", "N", "A longer game fails (default 10000)", .min = 1, .max = INT32_MAX},
            {.name = "json", .help = "Print every figure, as JSON"},
            {0},
        },
    .shared = {&hm_game_options},
    .run = run,
};
