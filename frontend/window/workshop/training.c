/* Trains bots in the background on the game's own set-up, and then adds their mod to the game. */
#include "hexmoot/files.h"
#include "platform/path.h"
#include "platform/thread.h"
#include "window/workshop/parts.h"

static const double SHOWN_POLL_SECONDS = 0.25, HIDDEN_POLL_SECONDS = 1;

void training_toggle(void *target, int unused) {
    Workshop *workshop = target;
    if (!hm_trainer_is_available()) return;
    if (workshop->profiler.is_open) profiler_toggle(workshop, unused);
    workshop->training.is_open = !workshop->training.is_open;
}

void training_forget(Training *training) {
    hm_trainer_free(training->trainer);
    json_decref(training->report);
    hm_text_free(&training->failure);
    hm_text_free(&training->folder);
    training->trainer = NULL;
    training->report = NULL;
    training->status = (HmTrainerStatus){0};
}

/* The folder of the weights to go on from: those trained here before, or else those that the game's bots use. */
static const char *earlier_folder(const char *folder, const HmPackageSet *packages) {
    HmText path = {0};
    const char *found = NULL;
    for (int i = packages->count; i >= 0 && !found; i--) {
        const char *candidate = i == packages->count ? folder : packages->packages[i].origin;
        hm_text_clear(&path);
        hm_text_format(&path, "%s/" HM_WEIGHTS_FILE, candidate);
        if (candidate[0] && hm_fs_exists(hm_text_string(&path))) found = candidate;
    }
    hm_text_free(&path);
    return found;
}

static bool start(Workshop *workshop, HmError *error) {
    Training *training = &workshop->training;
    const HmMatch *match = workshop->owner.match;
    const HmRules *rules = hm_match_rules(match);
    if (!hm_user_folder(HM_USER_DATA, "trained bots", &training->folder, error)) return false;
    hm_text_format(&training->folder, "/mods/%s-trained", rules->id);
    if (training->folder.failed) return hm_out_of_memory(error);
    HmSetup setup = *hm_match_setup(match);
    setup.players = hm_game_state(hm_match_game(match))->seats;
    int spare_cores = hm_processor_count() - 1;
    HmTrainerPlan plan = {
        .host = workshop->owner.host,
        .packages = rules->packages,
        .setups = &setup,
        .setup_count = 1,
        .seed = setup.seed,
        .seconds = 60.0 * training_minutes(training->length),
        .threads = spare_cores > 1 ? spare_cores : 1,
        .folder = training->folder.chars,
        .from = training->starts_afresh ? NULL : earlier_folder(training->folder.chars, rules->packages),
    };
    training->trainer = hm_trainer_start(&plan, error);
    return training->trainer != NULL;
}

void training_start(void *target, int unused) {
    (void)unused;
    Workshop *workshop = target;
    HmError error;
    training_forget(&workshop->training);
    if (!start(workshop, &error)) hm_text_add(&workshop->training.failure, error.message);
}

void training_stop(void *target, int unused) {
    (void)unused;
    const Training *training = &((Workshop *)target)->training;
    if (training->trainer) hm_trainer_stop(training->trainer);
}

static void finish(Workshop *workshop) {
    Training *training = &workshop->training;
    HmError error;
    training->report = json_incref(hm_trainer_report(training->trainer, &error));
    hm_trainer_free(training->trainer);
    training->trainer = NULL;
    training->scroll.offset = 0;
    if (training->report) {
        const char *id = json_string_value(json_object_get(training->report, "mod"));
        training->is_in_use = reloading_add_mod(workshop, id, training->folder.chars);
        training->starts_afresh = false;
    } else {
        hm_text_add(&training->failure, error.message);
    }
    if (!training->is_open)
        notices_toast(workshop->notices, training->report ? "The bots are trained: F9 shows what they found"
                                                          : "The training failed: F9 shows why");
    ui_redraw(workshop->ui);
}

void training_update(Workshop *workshop) {
    Training *training = &workshop->training;
    if (!training->trainer) return;
    training->status = hm_trainer_status(training->trainer);
    if (training->status.stage == HM_TRAINER_DONE)
        finish(workshop);
    else
        ui_redraw_at(workshop->ui, workshop->ui->now + (training->is_open ? SHOWN_POLL_SECONDS : HIDDEN_POLL_SECONDS));
}
