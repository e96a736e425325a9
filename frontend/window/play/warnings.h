/* The rules' warnings. The first try at ending a go shows them, if there are any, and the next goes ahead. */
#ifndef HEXMOOT_PLAY_WARNINGS_H
#define HEXMOOT_PLAY_WARNINGS_H

#include "private/warnings.h"

#define WARNING_COLOUR 0xFFB224FFU
#define WARNING_PAPER 0xFFE9B8FFU

/* A zeroed one is ready. */
typedef struct {
    HmWarnings list; /* those that show, kept up to date as more orders are given */
    HmText message;  /* in place of the prompt */
    bool were_shown; /* in this go */
} Warnings;

#endif
