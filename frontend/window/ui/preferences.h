/* How the player likes the window. */
#ifndef HEXMOOT_PREFERENCES_H
#define HEXMOOT_PREFERENCES_H

#include "draw/seat_art.h"

enum { SMALLEST_TEXT = -20, LARGEST_TEXT = 100, USUAL_VOLUME = 70 };

enum { SLOWEST = -1, FASTEST = 2, SPEEDS = FASTEST - SLOWEST + 1 };

/* Zeroed, they are the defaults. */
typedef struct {
    Vision vision;
    int text_growth; /* in percent of the usual size */
    int speed;       /* of animations, in doublings of the usual */
    bool reduces_motion;
    bool plots_by_clicks;
    bool skips_warnings;
    bool follows_action;
    bool hides_minimap;
    bool is_muted;
    int extra_volume; /* above the usual */
} Preferences;

/* From 0 to 100. */
static inline int preferred_volume(const Preferences *preferences) { return USUAL_VOLUME + preferences->extra_volume; }

/* From the slowest. */
extern const char *const speed_labels[SPEEDS];

static inline double preferred_speed(const Preferences *preferences) { return ldexp(1, preferences->speed); }

/* An action on Preferences: the next faster, and after the fastest the slowest. */
void preferences_cycle_speed(void *preferences, int unused);

/* What the file lacks, or has wrong, is the default. */
Preferences preferences_load(void);

/* Writes those that differ from `saved`, so that two windows do not undo each other's changes, and brings that up to
 * date, even if it fails. */
bool preferences_save(const Preferences *preferences, Preferences *saved, HmError *error);

#endif
