/* `hexmoot train`: bots learn a game by playing it. */
#include <stdlib.h>

#include "cli/game_options.h"
#include "cli/lab/train_report.h"
#include "lab/train/setups.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/thread.h"

enum { DEFAULT_SECONDS = 120, SAVE_SECONDS = 10 };
static const double POLL_SECONDS = 0.02;

static _Atomic bool stopping;

/* Until play has begun there is nothing to save, so Ctrl-C is left to end the program. */
static void follow(HmTrainer *trainer) {
    HmTrainingDisplay display = {0};
    while (hm_trainer_status(trainer).stage == HM_TRAINER_PREPARING) hm_clock_sleep(POLL_SECONDS / 10);
    hm_stop_catch(&stopping);
    for (HmTrainerStatus status; (status = hm_trainer_status(trainer)).stage != HM_TRAINER_DONE;) {
        if (stopping) hm_trainer_stop(trainer);
        hm_show_training(&display, &status);
        hm_clock_sleep(POLL_SECONDS);
    }
    hm_hide_training(&display);
}

static bool train(const HmInvocation *call, const HmNewGame *game, const HmSetups *setups, HmError *error) {
    HmTrainerPlan plan = {
        .host = call->host,
        .packages = game->packages,
        .setups = setups->items,
        .setup_count = setups->count,
        .seed = game->setup.seed,
        .games = hm_option_number(call, "games", 0),
        .seconds = (double)hm_option_number(call, "seconds", DEFAULT_SECONDS),
        .save_seconds = SAVE_SECONDS,
        .threads = (int)hm_option_number(call, "threads", hm_processor_count()),
        .folder = hm_option_text(call, "output"),
        .from = hm_option_text(call, "from"),
    };
    HmTrainer *trainer = hm_trainer_start(&plan, error);
    if (!trainer) return false;
    follow(trainer);
    json_t *report = hm_trainer_report(trainer, error);
    bool done = report && hm_report_training(call, report, error);
    hm_trainer_free(trainer);
    if (done && fflush(stdout) == 0) hm_stop_obey(); /* so that a script that runs this stops too */
    return done;
}

static bool read_setups(HmInvocation *call, const HmNewGame *game, HmSetups *setups, HmError *error) {
    int count = 0;
    const char **sweeps = hm_option_list(call, "sweep", &count);
    bool ok = sweeps ? hm_setups_sweep(game, sweeps, count, setups, error) : hm_out_of_memory(error);
    free(sweeps);
    return setups->is_miswritten ? hm_misuse(call) : ok;
}

static bool run(HmInvocation *call, HmError *error) {
    if (!hm_has_option(call, "output"))
        return hm_refuse(error, "name the folder of the mod to write, such as -o trained") || hm_misuse(call);
    if (hm_has_option(call, "seconds") && hm_has_option(call, "games"))
        return hm_refuse(error, "give --seconds or --games, not both") || hm_misuse(call);
    HmNewGame game = {0};
    HmSetups setups = {0};
    bool done = hm_read_new_game(call, call->operands[0], &(HmSeating){0}, &game, error) &&
                read_setups(call, &game, &setups, error) && train(call, &game, &setups, error);
    hm_setups_free(&setups);
    hm_new_game_free(&game);
    return done;
}

const HmCommand hm_train_command = {
    .name = "train",
    .operands = {"RULES"},
    .summary = "Let bots learn a game by playing it, and say what they found to matter",
    .description = "Bots play themselves, on every core, and what they learn is written as a small mod.\n"
                   "With --mod FOLDER, every bot uses it in place of any help from the rules. Ctrl-C\n"
                   "saves and reports, and --from goes on from there.",
    .examples = "hexmoot train ./mygame -o trained\n"
                "hexmoot train ./mygame -o trained --from trained --seconds 600\n"
                "hexmoot train " HEXMOOT_DEFAULT_RULES " -o trained --sweep players=2..4",
    .options =
        (const HmOption[]){
            {.name = "output", "FOLDER", "The mod to write: new, empty, or trained before", .letter = 'o'},
            {"seconds", "N", "How long to train (default 120)", .min = 1, .max = INT32_MAX},
            {"games", "N", "Or how many games to play", .min = 1, .max = 1000000000000},
            {.name = "from", "PACKAGE|FILE", "Go on from its weights (default: from nothing)"},
            {.name = "sweep",
             "NAME=VALUES",
             "Train with each value of a setting, or of\n'players': 1,2,4 or 2..10:2; may be repeated"},
            {"threads", "N", "How many play at once (default: one a core)", .min = 1, .max = 4096},
            {.name = "json", .help = "Print the report as JSON"},
            {0},
        },
    .shared = {&hm_game_options},
    .run = run,
};
