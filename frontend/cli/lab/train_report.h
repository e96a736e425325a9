/* What `train` prints: its progress on standard error, and its report on standard output. */
#ifndef HEXMOOT_CLI_LAB_TRAIN_REPORT_H
#define HEXMOOT_CLI_LAB_TRAIN_REPORT_H

#include "cli/command.h"
#include "lab/train/trainer.h"

/* Starts zeroed. */
typedef struct {
    double next; /* when to print again, in seconds of play */
    bool is_live;
} HmTrainingDisplay;

/* Call it often. It redraws one line on a terminal, and elsewhere adds a line ever more seldom. */
void hm_show_training(HmTrainingDisplay *display, const HmTrainerStatus *status);
void hm_hide_training(const HmTrainingDisplay *display);

bool hm_report_training(const HmInvocation *call, json_t *report, HmError *error);

#endif
