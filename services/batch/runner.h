/* Batches: many ordinary orders from one wish of the player's. Each order is worked out from the seat's view once the
 * one before has taken effect, so a batch copes with dice and fog, and the game cannot tell it from orders given by
 * hand. Nothing here waits: online, hm_runner_update goes on whenever the server has answered. */
#ifndef HEXMOOT_BATCH_RUNNER_H
#define HEXMOOT_BATCH_RUNNER_H

#include "batch/repeat.h"

typedef enum {
    HM_BATCH_REPEAT,  /* `pattern`, over `selection` */
    HM_BATCH_SEND,    /* `selection`, to `goal` */
    HM_BATCH_RALLY,   /* the same, for what is yet to come */
    HM_BATCH_STOP,    /* the standing orders of `selection`, or all if it is NULL */
    HM_BATCH_MOVE_ON, /* those that `call` names */
    HM_BATCH_LIST,    /* `orders`: canonical text, a line each */
    HM_BATCH_UNDO,    /* see hm_runner_undo */
} HmBatchKind;

typedef struct {
    HmBatchKind kind;
    const HmSelection *selection;
    HmPattern pattern;
    HmHex goal;
    HmWhoMoves call;
    const char *orders;
    bool joins_last; /* if that was the last thing done, one undo takes back both */
} HmBatch;

/* What a batch has done. */
typedef struct {
    HmBatchKind kind;
    int given;
    bool is_in_same_go;        /* it has not ended the go */
    int undoable;              /* the last so many: an earlier one rolled dice, or revealed something */
    uint64_t before, after;    /* fingerprints of the seat's view */
    HmStandingOrders standing; /* as they were before */
} HmBatchRecord;

/* Zero it, and call hm_runner_sit. */
typedef struct {
    HmProbe probe;
    HmStandingOrders *standing;
    void (*listen)(void *listener, const HmState *view, const HmOrder *order); /* before each order; or NULL */
    void *listener;

    bool is_running;
    bool has_finished;     /* for the caller to clear, once it has told of `current` */
    HmBatchRecord current; /* of an undo: `undoable` orders of `given` have been taken back */
    HmRepeat repeat;
    HmText list;
    size_t listed; /* how much of that has been given */
    int left_to_undo;
    bool holds_back;  /* the undo is of moving on */
    bool awaits_step; /* whose effect the version has yet to show */
    int64_t version;

    HmBatchRecord *records; /* of this go */
    int record_count, record_capacity;
} HmRunner;

/* Both are borrowed. Call it again when the rules have been replaced. */
void hm_runner_sit(HmRunner *runner, HmPlayer *player, HmStandingOrders *standing);
void hm_runner_free(HmRunner *runner);

/* Call after every step, and whenever a server has answered. A failure stops the batch, and what it has given stands.
 */
bool hm_runner_update(HmRunner *runner, HmError *error);

/* Begins, and goes as far as it can without waiting. */
bool hm_runner_start(HmRunner *runner, const HmBatch *batch, HmError *error);

/* Whether the last thing done was a batch that can be taken back; and doing so, in the same way. */
bool hm_runner_can_undo(HmRunner *runner);
bool hm_runner_undo(HmRunner *runner, HmError *error);

/* How many of those standing orders could move now. */
int hm_runner_count_ready(HmRunner *runner, HmWhoMoves call);

/* Tries a batch on a copy of what the seat knows, with made-up dice. */
void hm_runner_rehearse(HmRunner *runner, const HmBatch *batch,
                        void (*listen)(void *listener, const HmState *view, const HmOrder *order), void *listener);

#endif
