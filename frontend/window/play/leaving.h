/* Resigning and draws: the flag beside Menu, the sheet that it opens, and the banner of an offer. */
#ifndef HEXMOOT_PLAY_LEAVING_H
#define HEXMOOT_PLAY_LEAVING_H

#include <stdbool.h>

/* A zeroed one is ready. */
typedef struct {
    enum { LEAVING_CLOSED, LEAVING_CHOOSING, LEAVING_CONFIRMING } sheet;
    int heard;     /* the place in the log up to which news has been told */
    bool is_asked; /* the banner is up */
    double asked_at;
} Leaving;

#endif
