/* What a seat has yet to watch: the beats of recent steps, each with the seat's view as it ended. The queue keeps its
 * own copies, so that at a shared screen every player can watch the same turn in their own time. It holds views of the
 * game's rules: once those are replaced, it can only be freed. */
#ifndef HEXMOOT_ANIMATIONS_H
#define HEXMOOT_ANIMATIONS_H

#include "player/player.h"

typedef enum { CUE_MOVE, CUE_BATTLE, CUE_MARCHING, CUE_ROLL } CueKind;

/* An event that is animated. */
typedef struct {
    CueKind kind;
    int beat, seat;
    HmHex from, at;
    int32_t amount;
    int cursor; /* just past it, in the seat's events */
} Cue;

typedef struct {
    HmState *after;
    Cue *cues;
    int cue_count;
} Animation;

typedef struct Episodes Episodes;

/* A zeroed one is ready. */
typedef struct {
    HmState *before; /* the view that the first animation starts from; or, with no animations, the latest */
    Animation *items;
    int count, capacity;
    HmInts fresh; /* the hexes that changed hands in the last small step that somebody else took */

    Episodes *episodes; /* what there is to look back on; or NULL */
    bool is_repeat;     /* it is playing one of those again */

    int cursor;        /* in the seat's events */
    int heard;         /* the same, as far as banners and sounds have come */
    HmSeats heard_out; /* the seats that were out by then */
    int64_t version;
    int64_t serial; /* changes whenever `before` or the first animation does */
} AnimationQueue;

void animations_free(AnimationQueue *animations);

/* Call after every step. The first call only notes where the game stands. */
void animations_record(AnimationQueue *animations, const HmPlayer *player);

/* The same, without recording episodes. */
void animations_record_steps(AnimationQueue *animations, const HmPlayer *player);

void animations_add_copy(AnimationQueue *animations, const Animation *animation);

/* The view that the last animation ends on; or NULL before anything is recorded. */
static inline HmState *animations_last_view(const AnimationQueue *animations) {
    return animations->count ? animations->items[animations->count - 1].after : animations->before;
}

/* Drops the first animation, or all of them. */
void animations_advance(AnimationQueue *animations);
void animations_skip(AnimationQueue *animations);

static inline bool animations_are_playing(const AnimationQueue *animations) { return animations->count > 0; }

/* Takes all that has happened for heard, so that it has no banners or sounds. */
void animations_hear_all(AnimationQueue *animations, const HmPlayer *player);

HmSeats seats_that_are_out(const HmState *view);

/* Replaces `moved` with the units that stand on one hex in `before` and on another in `after`, ascending. */
void units_that_moved(const HmState *before, const HmState *after, HmInts *moved);

#endif
