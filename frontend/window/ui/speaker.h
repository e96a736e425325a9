/* Sound: all that the window asks of a back end for it. This is part of ui.h. */
#ifndef HEXMOOT_SPEAKER_H
#define HEXMOOT_SPEAKER_H

#include "sound/sound.h"

typedef struct Ui Ui;

/* Zeroed where there is none. `play` borrows the sound, never waits, and is silent if it cannot play. `gain` is up
 * to 1.
 */
typedef struct {
    void (*play)(void *context, const HmSound *sound, double gain);
    void *context;
} Speaker;

/* At the player's volume. A file that cannot be read is silent: `hexmoot check` says why. */
void ui_play_sound(const Ui *ui, HmSoundChoice choice);

#endif
