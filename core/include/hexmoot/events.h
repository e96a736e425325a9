/* What happened, for whoever listens. Events are not state: rules cannot read them, and a game without a log makes
 * none. They fall into beats: those of one beat happen at once, and are animated together. */
#ifndef HEXMOOT_EVENTS_H
#define HEXMOOT_EVENTS_H

#include "hexmoot/state.h"

#define HM_EVERYBODY (~(HmSeats)0)

enum { HM_MAX_EVENT_ROWS = 256 };

/* A line of an event's explanation, such as one term of a battle's sum. No text is NULL. */
typedef struct {
    const char *text;
    const char *value; /* set to the right */
    int seat;          /* whose colour marks it, or HM_NOBODY */
    HmHex at;          /* a hex that had a part in it, or HM_NO_HEX */
    bool bold;
} HmEventRow;

/* The engine makes "turn", "order", "undo", "roll", "shuffle" and "result". A window animates "move" and "battle",
 * whoever makes them. Rules may add any other kind. */
typedef struct {
    const char *kind;
    const char *text; /* a sentence for the log, or "" */
    HmSeats audience; /* the referee hears everything; under fog, only those who see its hexes hear it */
    int turn, beat;
    int seat;       /* who did it or won it, or HM_NOBODY */
    HmHex from, at; /* or HM_NO_HEX */
    int32_t amount; /* the strength that moves, the number rolled; of an "order", 1 if its kind is `narrated` */
    bool given;     /* a roll or shuffle came from outside, not from the game's dice */
    bool undone;    /* its order was taken back, so it reaches nobody any more */
    int row_count;
    const HmEventRow *rows;
} HmEvent;

/* The referee's state as a beat ended. */
typedef struct {
    int beat;
    HmState *state;
} HmFrame;

/* A zeroed log is ready. */
struct HmLog {
    HmEvent *events;
    int count, capacity;
    int beat;
    HmArena texts;

    bool keeps_frames; /* for the latest step only */
    HmFrame *frames;
    int frame_count, frame_capacity;
};

/* Forgets the events, and the frames. */
void hm_log_clear(HmLog *log);
void hm_log_drop_frames(HmLog *log);
void hm_log_free(HmLog *log);

/* An event for everybody, with no text, seat or hexes. */
HmEvent hm_event(const char *kind);

/* Copies the event, its strings and its rows to the state's log, if it has one, filling in the turn and beat. */
void hm_emit(HmState *state, HmEvent event);

/* Ends the beat. */
void hm_beat(HmState *state);

static inline bool hm_event_reaches(const HmEvent *event, int viewer) {
    return !event->undone && (viewer == HM_REFEREE || (event->audience & hm_seat_bit(viewer)));
}

#endif
