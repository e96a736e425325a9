/* A simulation keeps no record, so a game that failed is played again, and a match follows it, one bot's task behind.
 * The match's file then ends just before the failure, with a note of what was attempted. */
#include "lab/failures.h"

#include <inttypes.h>
#include <string.h>

#include "hexmoot/attempt.h"
#include "hexmoot/files.h"
#include "lab/counts.h"
#include "lab/simulator.h"
#include "private/canonical.h"
#include "private/output.h"
#include "private/strings.h"
#include "user_files/saves.h"

typedef struct {
    HmGame *game;
    HmMatch *match;
    HmBotTask task; /* the latest */
    HmText steps;   /* those of that task, a line each: an order, or nothing for the end of a phase */

    bool stumbled; /* the match has failed to follow, and has a note of the step */
    HmError error;
} Follower;

static void catch_up(Follower *follower) {
    int seat = follower->task.seat;
    for (char *rest = follower->steps.chars; rest && *rest && !follower->stumbled;) {
        const char *order = hm_split(&rest, "\n");
        follower->stumbled = !(order[0] ? hm_match_submit_canonical(follower->match, seat, order, &follower->error)
                                        : hm_match_finish(follower->match, seat, &follower->error));
        if (follower->stumbled) hm_match_note_attempt(follower->match, seat, order[0] ? order : NULL, &(HmError){0});
    }
    hm_text_clear(&follower->steps);
}

static void on_task(void *listener, const HmBotTask *task) {
    Follower *follower = listener;
    catch_up(follower);
    follower->task = *task;
}

static void on_step(void *listener, int seat, const HmOrder *order) {
    Follower *follower = listener;
    const HmState *draft = order ? hm_game_draft(follower->game, seat, &(HmError){0}) : NULL;
    if (order) hm_order_format(draft ? draft : hm_game_state(follower->game), order, &follower->steps);
    hm_text_add(&follower->steps, "\n");
}

static void put_text(json_t *failure, const char *key, const char *text) {
    json_object_set_new(failure, key, json_string(text));
}

/* Whether it was a step that failed, or a bot's thought, shows only once the last steps are tried. So the file is saved
 * for the one case, and then saved again if it is the other. */
static bool save_ending(Follower *follower, const HmError *cause, const char *path, HmError *error) {
    if (!follower->stumbled && cause->kind == HM_ERROR_SCRIPT) {
        if (!hm_match_note_bot_attempt(follower->match, &follower->task, error) ||
            !hm_match_save(follower->match, path, false, error))
            return false;
        catch_up(follower);
        if (!follower->stumbled) return true;
    }
    catch_up(follower);
    return hm_match_save(follower->match, path, false, error);
}

static HmMatch *start_match(const HmSimulator *simulator, int64_t number, HmError *error) {
    const HmExperiment *experiment = simulator->experiment;
    HmSetup setup = hm_simulator_setup(simulator, number);
    HmPlayerKind players[HM_MAX_SEATS];
    int seats = hm_game_state(simulator->game)->seats;
    for (int seat = 1; seat <= seats; seat++)
        players[seat - 1] = experiment->players[hm_simulator_player(simulator, number, seat)].level;
    HmMatch *match = hm_match_new(experiment->loader, experiment->variants[simulator->variant].packages, &setup,
                                  players, seats, error);
    if (!match) hm_refuse(error, "it fails as it is set up, as does any game with --seed %" PRIu64, setup.seed);
    return match;
}

/* The only game that gives way is this one, from an earlier run. */
static bool check_replaceable(const HmSimulator *simulator, int64_t number, const char *path, HmError *error) {
    HmError ignored;
    HmMatch *old = hm_match_open(simulator->experiment->loader, path, HM_OPEN_START, &ignored);
    bool is_same = old && hm_match_setup(old)->seed == hm_simulator_setup(simulator, number).seed;
    hm_match_free(old);
    return hm_make_folders_above(path, error) &&
           hm_output_check(path, (HmOutputOptions){.replaces_game = is_same}, error);
}

static bool save_failure(HmSimulator *simulator, const char *path, json_t *failure, HmError *error) {
    if (simulator->seats_programs) return hm_refuse(error, "an outside program played in it");
    int64_t number = hm_count(failure, "game");
    Follower follower = {.game = simulator->game, .match = start_match(simulator, number, error)};
    if (!follower.match) return false;
    HmBotWatch watch = {.on_task = on_task, .on_step = on_step, .listener = &follower};
    HmError cause;
    bool fails_again = !hm_simulator_play(simulator, number, &watch, &cause);
    if (*simulator->stop) fails_again = false; /* not for its own reason */
    bool saved = fails_again
                     ? check_replaceable(simulator, number, path, error) && save_ending(&follower, &cause, path, error)
                     : hm_refuse(error, "it did not fail a second time: 'hexmoot check' looks for hidden state");
    if (fails_again) {
        const HmError *exact = follower.stumbled ? &follower.error : &cause;
        put_text(failure, "error", exact->message);
        put_text(failure, "detail", exact->detail);
    }
    hm_text_free(&follower.steps);
    hm_match_free(follower.match);
    return saved;
}

static void name_file(const HmExperiment *experiment, int variant, const char *folder, int64_t number, HmText *path) {
    hm_text_format(path, "%s/%s-%" PRIu64, folder, experiment->variants->packages->packages->id,
                   experiment->setup.seed);
    if (experiment->variant_count > 1) hm_text_format(path, "-variant-%d", variant + 1);
    hm_text_format(path, "-game-%" PRId64 HM_GAME_EXTENSION, number);
}

static void save_variant(const HmExperiment *experiment, int variant, const char *folder, const _Atomic bool *stop,
                         json_t *failures) {
    HmSimulator simulator;
    HmError error;
    bool opened = hm_simulator_open(&simulator, experiment, variant, NULL, &error);
    simulator.stop = stop;
    size_t index;
    json_t *failure;
    json_array_foreach(failures, index, failure) {
        HmText path = {0};
        name_file(experiment, variant, folder, hm_count(failure, "game"), &path);
        bool saved = opened && !*stop && save_failure(&simulator, hm_text_string(&path), failure, &error);
        if (!saved && *stop) hm_refuse(&error, "the run was stopped");
        put_text(failure, saved ? "file" : "unsaved", saved ? hm_text_string(&path) : error.message);
        hm_text_free(&path);
    }
    hm_simulator_close(&simulator);
}

void hm_save_failures(const HmExperiment *experiment, HmLoader careful, const char *folder, const _Atomic bool *stop,
                      json_t *results) {
    HmExperiment again = *experiment;
    again.loader = careful;
    for (int i = 0; i < experiment->variant_count; i++) {
        json_t *failures = json_object_get(json_array_get(json_object_get(results, "variants"), i), "failures");
        if (json_array_size(failures) > 0) save_variant(&again, i, folder, stop, failures);
    }
}
