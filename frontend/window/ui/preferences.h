/* How the player likes the window. */
#ifndef HEXMOOT_PREFERENCES_H
#define HEXMOOT_PREFERENCES_H

#include "draw/seat_art.h"

enum { SMALLEST_TEXT = -20, LARGEST_TEXT = 100 };

/* Zeroed, they are the defaults. */
typedef struct {
    Vision vision;
    int text_growth; /* in percent of the usual size */
    bool reduces_motion;
    bool plots_by_clicks;
} Preferences;

/* What the file lacks, or has wrong, is the default. */
Preferences preferences_load(void);

/* Writes those that differ from `saved`, so that two windows do not undo each other's changes, and brings that up to
 * date, even if it fails. */
bool preferences_save(const Preferences *preferences, Preferences *saved, HmError *error);

#endif
