/* Runs a training in the background, and writes its mod. Only freeing a trainer waits for anything. */
#ifndef HEXMOOT_LAB_TRAIN_TRAINER_H
#define HEXMOOT_LAB_TRAIN_TRAINER_H

#include "host/host.h"
#include "lab/train/curve.h"
#include "private/training.h"

/* Under this rating bots have learnt too little for their findings to mean much. */
enum { HM_LEAST_TELLING_RATING = 100 };

/* All is copied or retained, except the host. */
typedef struct {
    const HmHost *host;
    HmPackageSet *packages;
    const HmSetup *setups;
    int setup_count;
    uint64_t seed;
    int64_t games; /* to play; or 0, to go by `seconds` */
    double seconds;
    double save_seconds; /* between saves; with 0, it saves only at the end */
    int threads;
    const char *folder;
    const char *from; /* a weights file, or the folder or id of a package that has one; or NULL */
} HmTrainerPlan;

typedef enum { HM_TRAINER_PREPARING, HM_TRAINER_PLAYING, HM_TRAINER_FINISHING, HM_TRAINER_DONE } HmTrainerStage;

typedef struct {
    HmTrainerStage stage;
    double seconds, share; /* of play so far; and that, or the games, as a share of the plan's */
    HmTrainingProgress progress;
    HmCurve curve;
} HmTrainerStatus;

typedef struct HmTrainer HmTrainer;

/* Not in a page. */
bool hm_trainer_is_available(void);

HmTrainer *hm_trainer_start(const HmTrainerPlan *plan, HmError *error);

HmTrainerStatus hm_trainer_status(HmTrainer *trainer);

/* Ends the play early. What has been learnt is saved and reported as usual. */
void hm_trainer_stop(HmTrainer *trainer);

/* Once it is done: the report, which lasts as long as the trainer (docs/training.md has its members); or NULL. */
json_t *hm_trainer_report(HmTrainer *trainer, HmError *error);

/* Stops it, and waits until it has saved. Takes NULL. */
void hm_trainer_free(HmTrainer *trainer);

#endif
