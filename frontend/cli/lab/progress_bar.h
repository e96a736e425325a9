/* A progress bar on standard error, drawn by a thread of its own so that the games pay nothing for it. */
#ifndef HEXMOOT_CLI_LAB_PROGRESS_BAR_H
#define HEXMOOT_CLI_LAB_PROGRESS_BAR_H

#include "lab/run.h"
#include "platform/thread.h"
#include "platform/wakeup.h"

typedef struct {
    HmProgressListener listener;
    const HmProgress *progress;
    double start;
    bool is_shown;
    HmThread thread;
    HmWakeup ended;
} HmProgressBar;

/* The listener that draws `bar`; or NULL, since it shows only on a terminal. */
const HmProgressListener *hm_progress_bar_listener(HmProgressBar *bar);

/* The line alone, for other work: `share` of it has been done in so many seconds. */
void hm_progress_bar_draw(double share, double seconds, const char *counts);
void hm_progress_bar_erase(void);

#endif
