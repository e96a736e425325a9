/* A progress bar on standard error, drawn by a thread of its own so that the games pay nothing for it. */
#ifndef HEXMOOT_PROGRESS_H
#define HEXMOOT_PROGRESS_H

#include "platform/thread.h"
#include "platform/wakeup.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t games;
    _Atomic int64_t played, failed;

    double start;
    bool is_shown;
    HmThread thread;
    HmWakeup ended;
} HmProgress;

/* It shows only on a terminal. */
void hm_progress_start(HmProgress *progress, int64_t games);

/* Wipes the bar, and gives the seconds since the start. */
double hm_progress_end(HmProgress *progress);

#endif
