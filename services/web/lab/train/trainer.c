/* A page has no threads to train on, so there is never a trainer. */
#include "lab/train/trainer.h"

bool hm_trainer_is_available(void) { return false; }

HmTrainer *hm_trainer_start(const HmTrainerPlan *plan, HmError *error) {
    (void)plan;
    hm_refuse(error, "a page cannot train bots: use 'hexmoot train'");
    return NULL;
}

HmTrainerStatus hm_trainer_status(HmTrainer *trainer) {
    (void)trainer;
    return (HmTrainerStatus){.stage = HM_TRAINER_DONE};
}

void hm_trainer_stop(HmTrainer *trainer) { (void)trainer; }

json_t *hm_trainer_report(HmTrainer *trainer, HmError *error) {
    (void)trainer;
    hm_trainer_start(NULL, error);
    return NULL;
}

void hm_trainer_free(HmTrainer *trainer) { (void)trainer; }
