/* Short sounds as samples: the engine's own, which are synthesised, and a package's WAV files. Back ends are given only
 * samples, so a sound is the same everywhere, and no decoder but this one sees a stranger's file. */
#ifndef HEXMOOT_SOUND_SOUND_H
#define HEXMOOT_SOUND_SOUND_H

#include "private/event_look.h"

enum { HM_LONGEST_SOUND_SECONDS = 5, HM_LOWEST_SOUND_RATE = 8000, HM_HIGHEST_SOUND_RATE = 96000 };

/* One channel. Whoever has one frees its samples. */
typedef struct {
    int16_t *samples;
    int count; /* at least 1 */
    int rate;  /* samples in a second */
} HmSound;

/* `name` is not HM_SOUND_NONE. */
bool hm_sound_synthesise(HmSoundName name, HmSound *sound, HmError *error);

/* A refusal says what is wrong, and how to export the file instead. */
bool hm_sound_read_wav(const HmFile *file, HmSound *sound, HmError *error);

/* Reports each sound file of the set that cannot be played, by its package and name. */
void hm_find_sound_faults(const HmPackageSet *set, void (*report)(void *listener, const HmError *fault),
                          void *listener);

#endif
