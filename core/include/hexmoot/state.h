/* A game's whole state: columns of int32_t, and nothing else. Every write goes through hm_column_set, which
 * journals it, so any stretch of play can be taken back at the cost of what it changed. */
#ifndef HEXMOOT_STATE_H
#define HEXMOOT_STATE_H

#include "hexmoot/board.h"
#include "hexmoot/rules.h"

/* The engine's own numbers, held in the first column. */
typedef enum {
    HM_TURN,          /* from 1 */
    HM_PHASE,         /* an index into the rules' phases */
    HM_ACTIVE,        /* the seat whose go it is in an in-turn phase, else 0 */
    HM_STEP,          /* the place in the rules' `sequence`, else 0 */
    HM_STAGE,         /* 0 while the phase takes orders; else where a decision has held the engine up */
    HM_MUST_ACT,      /* HmSeats */
    HM_MAY_ACT,       /* HmSeats */
    HM_ENDED,         /* HmSeats that have ended a sealed phase */
    HM_ORDERS_GIVEN,  /* in this go */
    HM_OVER,          /* the game has a result */
    HM_WINNERS,       /* HmSeats; none in a draw */
    HM_RESULT_DETAIL, /* a name */
    HM_SEED_LOW,
    HM_SEED_HIGH,
    HM_DRAWS_LOW, /* how many numbers the dice have drawn */
    HM_DRAWS_HIGH,
    HM_UNITS_EVER,  /* the highest unit so far */
    HM_GIVEN_ORDER, /* the seats for the next shuffle, up to the first 0 */
    HM_GIVEN_ORDER_LAST = HM_GIVEN_ORDER + HM_MAX_SEATS - 1,

    /* The rest is bookkeeping: no part of a hash or a snapshot. */
    HM_UNIT_SLOTS,
    HM_UNIT_COUNT,
    HM_NAMES_USED,
    HM_WAITING_USED,
    HM_GIVEN_DICE_USED,
    HM_GIVEN_DICE_NEXT,
    HM_DECISION_COUNT,
    HM_PEOPLE_USED,
    HM_ENDING,   /* a script has asked to end the phase */
    HM_REVEALED, /* this step has rolled dice or shown a secret, so it cannot be undone */
    HM_LISTS_USED,
    HM_GUESSED, /* this is a bot's guess, or a rehearsal, that was made from a view */
    HM_SCALARS,
} HmScalar;

/* The stages, these columns, the journal's entries and the hm_column_ functions are the engine's own. They are here
 * only for the inline functions below, and may change in any version: use hm_get, hm_set and hm_scalar. */
enum { HM_LAST_STAGE = 6 };

enum {
    HM_COLUMN_SCALARS,
    HM_COLUMN_NAMES,
    HM_COLUMN_WAITING,
    HM_COLUMN_WAITING_INDEX,
    HM_COLUMN_GIVEN_DICE,
    HM_COLUMN_DECISIONS,
    HM_COLUMN_PEOPLE,
    HM_COLUMN_SLOT_OF_UNIT,
    HM_COLUMN_UNIT_IN_SLOT,
    HM_COLUMN_CARRIER,
    HM_COLUMN_NEXT_UNIT,
    HM_COLUMN_FIRST_CARGO,
    HM_COLUMN_FIRST_UNIT,
    HM_COLUMN_LISTS,
    HM_ENGINE_COLUMNS, /* field N is column HM_ENGINE_COLUMNS + N */
};

typedef struct {
    int32_t *values;
    int capacity;
    uint8_t *hidden; /* in a view, 1 where the viewer does not know the value (it holds the default); or NULL */
} HmColumn;

typedef struct {
    int32_t column, index, old;
} HmChange;

typedef struct {
    HmChange *changes;
    int count, capacity;
    bool on;
} HmJournal;

typedef struct HmLog HmLog;
typedef struct HmEdgeCache HmEdgeCache;

struct HmState {
    HmRules *rules;
    HmBoard *board; /* NULL until one is chosen */
    int seats;
    int32_t scalars[HM_SCALARS]; /* the values of HM_COLUMN_SCALARS, kept here since every step uses them */
    HmColumn *columns;
    int column_count; /* so that a state can be freed after its rules */
    HmJournal journal;
    bool failed; /* memory ran out and a write was lost; the step has to be taken back */

    int viewer;      /* HM_REFEREE, or whose view this is: other seats' waiting orders do not show */
    uint8_t *unseen; /* in a view, 1 at each hex out of sight; or NULL */
    int replacing;   /* a waiting order that does not show while its replacement is judged; or 0 */

    /* During set-up: the player's own choice of board, which overrides the rules'. */
    int wanted_cols, wanted_rows;
    bool has_map;
    bool setting_up; /* the rules' set-up is running, so the board can still change */

    HmLog *log; /* where events go; NULL if nobody listens */

    HmEdgeCache *edge_cache; /* see region.h; never copied */
};

/* A state with every default, at turn 1, without a board. */
HmState *hm_state_new(HmRules *rules, int seats, HmError *error);
void hm_state_free(HmState *state);

/* Back to every default, keeping the board and the memory. Empties the journal. */
void hm_state_reset(HmState *state);

/* Retains `board`, and gives every cell and side its default. Not journalled: for set-up and loading, before any
 * unit is made. */
bool hm_state_use_board(HmState *state, HmBoard *board, HmError *error);

/* Makes `to` equal `from`, which has the same rules and seats. Empties `to`'s journal and keeps its log. */
bool hm_state_copy(HmState *to, const HmState *from, HmError *error);
HmState *hm_state_clone(const HmState *state, HmError *error);

/* How many indexes a field's column has just now, holes and dead units' slots included. */
int hm_field_length(const HmState *state, int field);

/* Whether an index of the column stands for something: not a hole, a side without two hexes, or a dead unit. */
bool hm_field_has_index(const HmState *state, int field, int index);

/* The default, which for a unit can depend on its kind. */
int32_t hm_field_default(const HmState *state, int field, int index);

/* How many hexes have a value from `min` to `max` in a cell field that is not per seat. A vector pass. */
int hm_count_hexes(const HmState *state, int field, int32_t min, int32_t max);

/* The bytes that a copy moves. */
size_t hm_state_bytes(const HmState *state);

/* The engine's own. False if memory has run out. */
bool hm_journal_grow(HmState *state);
bool hm_column_reserve(HmState *state, int column, int length);

__attribute__((always_inline)) static inline void hm_column_set(HmState *state, int column, int index, int32_t value) {
    int32_t *place = column == HM_COLUMN_SCALARS ? &state->scalars[index] : &state->columns[column].values[index];
    HmJournal *journal = &state->journal;
    if (journal->on && *place != value) {
        if (journal->count == journal->capacity && !hm_journal_grow(state)) return;
        journal->changes[journal->count++] = (HmChange){column, index, *place};
    }
    *place = value;
}

static inline const int32_t *hm_values(const HmState *state, int field) {
    return state->columns[HM_ENGINE_COLUMNS + field].values;
}

static inline int32_t hm_get(const HmState *state, int field, int index) { return hm_values(state, field)[index]; }

/* Any field but a pile, or a unit's `at`, which hm_unit_place sets. */
static inline void hm_set(HmState *state, int field, int index, int32_t value) {
    hm_column_set(state, HM_ENGINE_COLUMNS + field, index, value);
}

static inline bool hm_is_hidden(const HmState *state, int field, int index) {
    const uint8_t *hidden = state->columns[HM_ENGINE_COLUMNS + field].hidden;
    return hidden && hidden[index];
}

static inline int32_t hm_scalar(const HmState *state, HmScalar scalar) { return state->scalars[scalar]; }

__attribute__((always_inline)) static inline void hm_set_scalar(HmState *state, HmScalar scalar, int32_t value) {
    hm_column_set(state, HM_COLUMN_SCALARS, (int)scalar, value);
}

/* Takes back every write since the journal's `count` was `mark`. */
void hm_state_rollback(HmState *state, int mark);

/* For services that work on whole columns: write to `values` freely, then close, which journals the differences.
 * With the journal off, neither call costs anything. */
typedef struct {
    int field;
    int32_t *values;
    const int32_t *before;
} HmBulkWrite;

/* Takes from the rules' scratch arena. */
bool hm_bulk_open(HmState *state, int field, HmBulkWrite *write, HmError *error);
void hm_bulk_close(HmState *state, const HmBulkWrite *write);

/* The text of a `name` value; 0 is "". The pointer lasts until the next name is added. */
const char *hm_state_name(const HmState *state, int32_t name);
bool hm_state_add_name(HmState *state, const char *text, int32_t *name, HmError *error);

static inline bool hm_is_out(const HmState *state, int seat) { return hm_get(state, state->rules->player_out, seat); }

/* The same seat, or two that have the same `team` other than 0. */
bool hm_allied(const HmState *state, int a, int b);
HmSeats hm_seats_in_play(const HmState *state);

/* Ends the game. The first result stands. */
bool hm_state_finish(HmState *state, HmSeats winners, const char *detail, HmError *error);

/* Covers all that the state's viewer knows, with fields and enum values by name. */
uint64_t hm_state_hash(const HmState *state);

#endif
