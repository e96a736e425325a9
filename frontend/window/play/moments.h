/* What the events that the screen has caught up with look and sound like: banners for the great ones, and sounds. A
 * banner holds up no order, but the end screen and a change of seat wait for it. */
#ifndef HEXMOOT_MOMENTS_H
#define HEXMOOT_MOMENTS_H

#include "window/play/animations.h"
#include "window/ui/ui.h"

enum { MOST_BANNERS = 4, MOST_SOUNDS_DUE = 4 };

/* What a banner shows if the rules give it no icon. */
typedef enum { EMBLEM_STAR, EMBLEM_CROWN, EMBLEM_FLAG } Emblem;

typedef struct {
    HmEventLook look; /* without its event */
    Emblem emblem;
    int seat;  /* whose colour it wears */
    double at; /* when it is due; for the first, once `is_up`, when it came up */
    HmHex hex; /* that it is about, and keeps clear of; or HM_NO_HEX */
} Banner;

typedef struct {
    HmSoundChoice sound;
    double at;
} DueSound;

/* A zeroed one is ready. It holds the rules' files, so zero it when they are replaced. */
typedef struct {
    Banner banners[MOST_BANNERS];
    int banner_count;
    bool is_up, is_announced; /* the first banner */
    bool is_low;              /* it lies below the middle of the board */

    DueSound sounds[MOST_SOUNDS_DUE];
    int sound_count;
    DueSound last_played;

    bool has_listened;
    bool was_animating;
    int64_t serial; /* the Play's `shown_serial` when it last listened */

    bool is_waiting; /* for other seats */
    double waiting_since;
} Moments;

static inline bool moments_are_showing(const Moments *moments) { return moments->banner_count > 0; }

/* How long a banner stays. */
double banner_seconds(const Banner *banner);

#endif
