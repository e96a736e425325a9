/* What both order controls work from: a seat, where its orders can start, and the last thing that went wrong.
 * Nothing in this folder draws or reads input, so tests drive it directly. */
#ifndef HEXMOOT_CONTROLLER_H
#define HEXMOOT_CONTROLLER_H

#include "hexmoot/units.h"
#include "player/player.h"

enum { MOST_VERDICTS = 64 };

/* Whether an order, or the start of one, is legal. */
typedef struct {
    uint64_t text_hash;
    bool is_legal;
} Verdict;

/* Zero it, and call controller_sit. */
typedef struct {
    HmPlayer *player; /* borrowed */
    int seat;
    bool has_trouble; /* a refusal or a failure, for the screen to show and clear */
    HmError trouble;

    /* Asked before an order is given, which it is not if this says so; or NULL. */
    bool (*holds_back)(void *holder, const HmOrder *order);
    void *holder;

    bool synced;
    int64_t version;
    uint64_t kinds;                     /* those that are possible now */
    HmLegal firsts[HM_MAX_ORDER_KINDS]; /* for each of them, its first values */
    Verdict verdicts[MOST_VERDICTS];    /* those of controller_allows */
    int verdict_count;
} Controller;

/* The first value of an order. */
typedef struct {
    int kind;
    int32_t value;
} Start;

enum { MOST_STARTS = 64 };

void controller_sit(Controller *controller, HmPlayer *player);
void controller_free(Controller *controller);

/* NULL if a script fails. */
HmState *controller_view(Controller *controller);

/* Catches up with the game, and says whether it had moved on. */
bool controller_sync(Controller *controller);

/* Keeps `error` as the trouble, unless `succeeded`, which it returns. */
bool controller_check(Controller *controller, bool succeeded, const HmError *error);

/* After a failure, nothing can follow. */
void controller_next(Controller *controller, const HmOrder *start, HmLegal *legal);
bool controller_submit(Controller *controller, const HmOrder *order);

/* Reads an order or the start of one, and says whether it is legal now. `why_not` is never the trouble. */
bool controller_read(Controller *controller, const char *text, HmOrder *order, HmError *why_not);

/* The same answer, remembered until the game moves on. */
bool controller_allows(Controller *controller, const char *text);

/* Appends the seat's waiting orders, a line each, as a referee takes them. Returns how many. */
int controller_write_waiting(Controller *controller, HmText *text);

/* The ways to start an order, of one of `kinds`, with this hex or a unit on it. Returns how many. */
int controller_starts_at(Controller *controller, uint64_t kinds, HmHex hex, Start starts[MOST_STARTS]);

/* Of the kinds that one click could mean, those that it does: the ones of the highest `click_priority`. */
uint64_t kinds_meant(HmRules *rules, uint64_t kinds);

/* Makes the trouble the reason why a click on `hex` cannot follow `start`. False if there is none to give.
 * Where a unit is wanted, it speaks of `unit`, or else of the first there. */
bool controller_explain(Controller *controller, const HmOrder *start, HmHex hex, HmUnit unit);

/* The same, into `why_not`. */
bool controller_objects(Controller *controller, const HmOrder *start, HmHex hex, HmUnit unit, HmError *why_not);

/* The kind that erases a waiting order of this kind, or -1. */
int controller_canceller(const HmRules *rules, int kind);

/* Without such a kind, it takes back orders as far as that one and gives the later ones again. One of those that has
 * become illegal is lost, and is the trouble. */
bool controller_can_cancel(const Controller *controller, const HmState *view, int kind);
bool controller_cancel(Controller *controller, const HmWaiting *waiting);

/* Erases the last waiting order that starts at the hex. */
bool controller_cancel_at(Controller *controller, HmHex hex);

/* Whether a kind takes a hex or unit and then a path from it, which is what the plotter is for. */
bool kind_is_plotted(const HmOrderKind *kind);
uint64_t plotted_kinds(const HmRules *rules);

static inline uint64_t kind_bit(int kind) { return (uint64_t)1 << kind; }

#endif
