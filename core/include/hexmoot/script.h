/* The whole contract between the core and a scripting language. The core knows a script function only as a hook,
 * and calls it through the entry that matches its shape. Every entry returns false with an HM_ERROR_SCRIPT if the
 * script fails; the core then takes the step back. No entry lets a script's error unwind through its caller. */
#ifndef HEXMOOT_SCRIPT_H
#define HEXMOOT_SCRIPT_H

#include "hexmoot/buffer.h"

typedef int32_t HmHook; /* 0: there is none */

typedef struct HmState HmState;
typedef struct HmOrder HmOrder;
typedef struct HmCellLook HmCellLook;
typedef struct HmUnitLook HmUnitLook;
typedef struct HmSideLook HmSideLook;
typedef struct HmPanels HmPanels;
typedef struct HmMarks HmMarks;
typedef struct HmFocus HmFocus;

/* One call: `hook(game, seat, the order's arguments so far..., text, subject, focus...)`, less the absent parts. */
typedef struct {
    HmHook hook;
    HmState *state;
    int seat;             /* 0: the public; HM_REFEREE: no seat is passed */
    const HmOrder *order; /* or NULL */
    bool has_subject;
    int32_t subject;      /* a hex, side, unit or seat */
    const char *text;     /* or NULL */
    const HmFocus *focus; /* or NULL */
} HmCall;

typedef struct HmArg HmArg;

/* Gives the seat and the one value of the next call, or false when there is none. It calls no script. */
typedef bool HmNextCall(void *data, int *seat, int32_t *value);

typedef struct {
    /* Restarts the clock of the time limit. */
    void (*begin_step)(void *self);

    /* These two may change the state. A plan changes a draft, and can neither roll dice nor be heard. */
    bool (*run)(void *self, const HmCall *call, HmError *error);
    bool (*plan)(void *self, const HmCall *call, HmError *error);

    /* As `run` for each call that `next` gives, each a step of its own, until one fails. May be NULL. */
    bool (*run_each)(void *self, const HmCall *call, HmNextCall *next, void *data, HmError *error);

    /* As `run`, with an answer as `text` gives. */
    bool (*run_for_text)(void *self, const HmCall *call, HmText *answer, HmError *error);

    /* The rest only read it. `check` gives the script's reason as an HM_ERROR_INPUT. */
    bool (*check)(void *self, const HmCall *call, HmError *error);
    bool (*test)(void *self, const HmCall *call, bool *answer, HmError *error);
    bool (*number)(void *self, const HmCall *call, double *answer, HmError *error);
    bool (*text)(void *self, const HmCall *call, HmText *answer, HmError *error);
    bool (*lines)(void *self, const HmCall *call, HmText *answer, HmError *error); /* a list, a line each */

    /* Appends a list of values of the type of `arg`. */
    bool (*values)(void *self, const HmCall *call, const HmArg *arg, HmInts *answer, HmError *error);

    /* The seats that must act, and those that may, as masks. */
    bool (*seats)(void *self, const HmCall *call, uint32_t *must, uint32_t *may, HmError *error);

    /* Appends a turn's steps: a phase's index and a seat (0 unless it is in turn) for each. */
    bool (*sequence)(void *self, const HmCall *call, HmInts *steps, HmError *error);

    /* The default of a setting that depends on the others. */
    bool (*setting)(void *self, const HmCall *call, int field, int32_t *answer, HmError *error);

    /* Each look arrives holding the default, and the script changes what it likes. */
    bool (*cell_look)(void *self, const HmCall *call, HmCellLook *look, HmError *error);
    bool (*unit_look)(void *self, const HmCall *call, HmUnitLook *look, HmError *error);
    bool (*side_look)(void *self, const HmCall *call, HmSideLook *look, HmError *error);

    /* These add to what is there. */
    bool (*marks)(void *self, const HmCall *call, HmMarks *marks, HmError *error);
    bool (*panels)(void *self, const HmCall *call, HmPanels *panels, HmError *error);
    bool (*rows)(void *self, const HmCall *call, HmPanels *rows, HmError *error);
    bool (*option)(void *self, const HmCall *call, HmPanels *rows, HmError *error);

    void (*destroy)(void *self);

    /* Appends a list of orders to `words`, each as its kind, how many values it has, and those. One that is text goes
     * to `texts` as a line, and its words are -1 and that line's length. May be NULL, if `lines` does instead. */
    bool (*orders)(void *self, const HmCall *call, HmInts *words, HmText *texts, HmError *error);
} HmScript;

#endif
