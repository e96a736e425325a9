/* The inside of a game in play, shared by the files of this folder. */
#ifndef HEXMOOT_PLAY_H
#define HEXMOOT_PLAY_H

#include "hexmoot/game.h"
#include "state/memory.h"

/* HM_STAGE: what the engine does next. A decision can hold it up between any two. */
typedef enum {
    HM_STAGE_OPEN,       /* waits for orders */
    HM_STAGE_CLOSING,    /* resolves the phase */
    HM_STAGE_CLOSED,     /* enters the next phase, or ends the turn */
    HM_STAGE_TURN_ENDED, /* starts the next turn */
    HM_STAGE_SET_UP,     /* starts turn 1 */
    HM_STAGE_NEW_TURN,   /* enters the turn's first phase */
    HM_STAGE_ENTERED,    /* finds who acts */
} HmStage;

_Static_assert((int)HM_STAGE_ENTERED == HM_LAST_STAGE, "snapshots check the stage against HM_LAST_STAGE");

typedef struct {
    int seat;
    int journal_mark, first_event;
} HmUndoPoint;

/* What the seats know beyond their views. Only bots use it, and whoever takes their steps keeps it up to date. */
typedef struct {
    HmMemory seats[HM_MAX_SEATS + 1];
    bool began_as_usual; /* with the rules' own set-up, and no position or map */
} HmMemories;

struct HmGame {
    HmState *state;
    bool is_guess; /* a bot's, in which an order may well be impossible */

    /* In random play, the next order to be drawn nearly always shows that there is no stalemate, or that a go is not
     * idle. */
    bool defers_checks, owes_check;
    HmSeats probed;     /* those whose cards may have decided, during an order, whether they are asked a decision */
    int waited_in_turn; /* while the engine runs on by itself: the turn in which it began to */

    HmState *drafts[HM_MAX_SEATS + 1];
    HmSeats fresh_drafts;
    HmSeats marked_drafts; /* the others were made for a game that nobody watches: see hm_view_fill_unmarked */
    HmState *spare;        /* a draft without one waiting order; or a view to compare with */
    int spare_without;     /* that order's id in the state, or 0 if `spare` is not such a draft */

    HmUndoPoint *undo_points;
    int undo_count, undo_capacity;
    const char *undo_barrier; /* why nothing before the first point can be undone, or NULL */

    HmInts stack;      /* candidates, for every level of a search */
    HmOrder last_list; /* the last legal order that a search of a repeated argument found */
    HmInts witnesses;  /* under fog: for each hex, the seats that saw it as the step began or ended */

    HmMemories memories;

    HmSeats resigned; /* a match keeps these with its snapshots */
};

/* An initialiser clears the struct in stores that straddle its members, and reading those back at once is slow. */
static inline void hm_call_start(HmCall *call, HmHook hook, HmState *state, int seat, const HmOrder *order) {
    call->hook = hook;
    call->state = state;
    call->seat = seat;
    call->order = order;
    call->has_subject = false;
    call->subject = 0;
    call->text = NULL;
    call->focus = NULL;
}

/* game.c */

typedef struct {
    bool (*run)(HmState *state, const void *data, HmError *error);
    const void *data;
} HmAfterSetUp;

/* As hm_game_begin, with something to do between the rules' set-up and the first turn. */
bool hm_game_begin_with(HmGame *game, HmAfterSetUp after, HmError *error);

/* remember.c */

typedef enum { HM_BEFORE_STEP, HM_AFTER_ORDER } HmLookTime;

/* Adds the seat's view to its memory, unless it has orders waiting. */
bool hm_game_remember(HmGame *game, int seat, HmLookTime time, HmError *error);
void hm_memories_clear(HmMemories *memories);
void hm_memories_move(HmMemories *to, HmMemories *from);

/* drafts.c */

static inline void hm_drafts_expire(HmGame *game) {
    game->fresh_drafts = 0;
    game->spare_without = 0;
}

/* As hm_game_draft, within a step. Without a journal or a log, it may be unmarked. */
HmState *hm_draft_of(HmGame *game, int seat, HmError *error);

/* The seat's draft as if that waiting order had not been given. Refuses if a later order depends on it. */
HmState *hm_draft_without(HmGame *game, int seat, int id, HmError *error);

/* Leaves a legal order waiting, in the state and in its seat's draft. */
bool hm_draft_add_order(HmGame *game, const HmOrder *order, HmError *error);

/* Takes the seat's last order back, from both. */
void hm_draft_undo_order(HmGame *game, int seat);

/* Whether the seat now sees something that its draft, made before the step, hides. */
bool hm_draft_is_outgrown(HmGame *game, int seat, bool *outgrown, HmError *error);

/* flow.c */

/* After a hook that may change the game: heeds a request to end the phase. */
bool hm_flow_heed(HmState *state, HmError *error);

/* Runs such a hook, if there is one. */
static inline bool hm_flow_run(HmState *state, HmHook hook, int seat, const HmOrder *order, HmError *error) {
    if (!hook) return true;
    HmCall call;
    hm_call_start(&call, hook, state, seat, order);
    if (!state->rules->script->run(state->rules->script_self, &call, error)) return false;
    return !(state->failed | hm_scalar(state, HM_ENDING)) || hm_flow_heed(state, error);
}

/* Where no script and no listener has a say between two goes, the stages come to no more than this. It is most of the
 * engine's work in a game of one order a go. False if it does not apply, and then nothing has changed. */
static inline bool hm_flow_pass_go(HmState *state, const HmPhase *phase) {
    if (state->log || !phase->has_bare_goes) return false;
    if (hm_scalar(state, HM_OVER) || hm_scalar(state, HM_DECISION_COUNT) ||
        hm_scalar(state, HM_STAGE) != HM_STAGE_OPEN || hm_scalar(state, HM_ORDERS_GIVEN) < phase->order_limit)
        return false;
    bool ends_turn = hm_scalar(state, HM_ACTIVE) == state->seats;
    int next = ends_turn ? 1 : hm_scalar(state, HM_ACTIVE) + 1;
    if (hm_is_out(state, next)) return false;
    if (ends_turn) {
        if (!state->rules->has_bare_turns || hm_scalar(state, HM_TURN) == INT32_MAX) return false;
        hm_set_scalar(state, HM_TURN, hm_scalar(state, HM_TURN) + 1);
    }
    hm_set_scalar(state, HM_ACTIVE, next);
    hm_set_scalar(state, HM_MUST_ACT, (int32_t)hm_seat_bit(next));
    hm_set_scalar(state, HM_ORDERS_GIVEN, 0);
    return true;
}

/* Runs the rules' `stalemate` hook if a go in turn is open in which no seat could give an order, and runs on. */
bool hm_flow_check_stalemate(HmGame *game, HmError *error);

/* Makes the check that `defers_checks` has put off, if there is one. */
bool hm_flow_make_owed_check(HmGame *game, HmError *error);

/* Runs on until somebody has to act or the game is over. */
bool hm_flow_settle(HmGame *game, HmError *error);

/* Opens a phase without its start-of-phase effects. */
bool hm_flow_jump(HmGame *game, int phase, int active, HmError *error);

/* sequence.c */

typedef struct {
    int phase, seat, step; /* phase -1: before the turn's first, or after its last */
} HmPlace;

/* The next phase or go where the rules have no `sequence`, even if it is to be skipped. */
static inline HmPlace hm_place_after(const HmState *state, HmPlace place) {
    if (place.seat && place.seat < state->seats) return (HmPlace){place.phase, place.seat + 1, place.step};
    if (++place.phase >= state->rules->phase_count) return (HmPlace){.phase = -1};
    place.seat = state->rules->phases[place.phase].mode == HM_MODE_IN_TURN;
    return place;
}

/* Whether it is skipped whatever its phase's `when` says. */
static inline bool hm_place_is_void(const HmState *state, const HmPlace *place) {
    return state->rules->phases[place->phase].mode == HM_MODE_DECISION ||
           (place->seat && hm_is_out(state, place->seat));
}

/* Moves on to the next phase or go of this turn that is not skipped. */
bool hm_sequence_next(HmGame *game, HmPlace *place, HmError *error);

/* Fills in the `step` of a phase and seat. A partner stands for the seat whose go it shares. */
bool hm_sequence_locate(HmGame *game, HmPlace *place, HmError *error);

/* step.c */

typedef struct {
    int journal_mark, first_event, first_frame;
    HmArenaMark texts; /* of the log */
    bool saw_start;    /* the game's `witnesses` hold who saw what as it began */
} HmStep;

typedef enum {
    HM_STEP_OPEN,  /* things happen that seats may witness */
    HM_STEP_BLIND, /* nothing does, or there was nothing to see before it */
} HmStepKind;

/* Pass the outcome of the step's work to `finish`, which takes it all back unless that is true. */
bool hm_step_start(HmGame *game, HmStep *step, HmStepKind kind, HmError *error);
bool hm_step_finish(HmGame *game, const HmStep *step, bool ok, HmError *error);

/* After a step: keep it for the seat to undo; or put it, and all before it, beyond undoing. */
void hm_undo_keep(HmGame *game, const HmStep *step, int seat);
void hm_undo_bar(HmGame *game, const char *reason);

/* resign.c */

/* Within a step: runs on until the game waits for no seat that has resigned. */
bool hm_pass_over_resigned(HmGame *game, HmError *error);

/* followers.c */

/* Puts the seat out, and any ally who is then left without a go to act in. */
bool hm_put_out_with_followers(HmState *state, int seat, HmError *error);

/* judge.c */

bool hm_check_seat(const HmState *state, int seat, HmError *error);
bool hm_check_can_act(const HmState *state, int seat, HmError *error);

/* legal.c */

bool hm_legal_any(HmGame *game, int seat, bool *any, HmError *error);

#endif
