/* How an event is shown and heard: the rules' `event` look. */
#ifndef HEXMOOT_PRIVATE_EVENT_LOOK_H
#define HEXMOOT_PRIVATE_EVENT_LOOK_H

#include "hexmoot/events.h"

/* The engine's own sounds. Where too many come at once, the later in this list are kept. */
typedef enum {
    HM_SOUND_NONE,
    HM_SOUND_ORDER,
    HM_SOUND_MOVE,
    HM_SOUND_ROLL,
    HM_SOUND_COINS,
    HM_SOUND_BUILD,
    HM_SOUND_BATTLE,
    HM_SOUND_CAPTURE,
    HM_SOUND_LOSS,
    HM_SOUND_BELL,
    HM_SOUND_STORM,
    HM_SOUND_FALL,
    HM_SOUND_DEFEAT,
    HM_SOUND_VICTORY,
    HM_SOUND_NAMES,
} HmSoundName;

/* By HmSoundName, and ending with NULL. */
extern const char *const hm_sound_names[HM_SOUND_NAMES + 1];

/* One of the engine's, or a file of the rules', which takes its place. Zeroed, it is silence. */
typedef struct {
    HmSoundName name;
    const HmFile *file;
} HmSoundChoice;

typedef struct HmEventLook {
    const HmEvent *event; /* that it is about */
    HmSoundChoice sound;
    char title[96]; /* of its banner; with "" it has none */
    char text[240];
    const HmFile *icon; /* or NULL */
} HmEventLook;

/* No banner, and the sound that is named as its kind is, if there is one. */
HmEventLook hm_plain_event_look(const HmEvent *event);

/* Lets the rules change a look. A failure leaves it as it was. */
bool hm_look_event(HmState *view, HmEventLook *look, HmError *error);

bool hm_is_sound_file_name(const char *name);

#endif
