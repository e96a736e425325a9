/* The march resolver's working state, shared by its parts: muster.c lines the marchers up, march.c runs the ticks,
 * battles.c settles the hexes that need a full count, and report.c and arithmetic.c tell the log. */
#ifndef HEXMOOT_MARCH_RESOLVER_H
#define HEXMOOT_MARCH_RESOLVER_H

#include "base/passes.h"
#include "hexmoot/events.h"
#include "hexmoot/march.h"
#include "march/land.h"

enum { HM_NO_RIVAL = -1 };

/* Those still on their way, in columns. */
typedef struct {
    int count;
    HmMarcher *who;
    int32_t *strength;
    HmHex *hex;       /* where it started; then, until it goes on or is dropped, where it has just stepped to */
    int32_t *earlier; /* the marcher that entered the same hex before it in this tick, or less than 0 */
} HmMarchers;

typedef struct {
    HmHex hex;
    int32_t leader;
    int32_t best, second; /* what the leader and the runner-up count for, or HM_NO_RIVAL */
} HmVerdict;

typedef struct {
    HmState *state;
    const HmMarchPolicy *policy;
    int32_t *owner, *strength, *since;
    int32_t most; /* the strength field's max */
    int32_t now;  /* the age of a hex gained in this tick */
    int longest;  /* no march takes more ticks */
    int tick;     /* how many steps each marcher has taken */

    HmMarchers marchers;
    int32_t *stamps;     /* for each hex, `first_stamp` plus the last marcher to enter it */
    int32_t first_stamp; /* above all the stamps of earlier ticks, which therefore need no clearing */
    int32_t *arrivals;   /* marchers that call for a full count: any but the first into a hex; under attrition, all */
    int arrival_count;
    HmVerdict *verdicts;
    int first_step_event; /* in the log, which has this tick's step of each marcher in turn */
} HmResolver;

/* A large board does not fit in the cache, so its marches are sorted, and loops ask early for what they will need. */
static inline bool hm_march_is_large(const HmResolver *resolver) { return resolver->state->board->size > 1 << 14; }

/* The last marcher to enter a hex in this tick, or less than 0. */
static inline int hm_last_in(const HmResolver *resolver, HmHex hex) {
    return resolver->stamps[hex] - resolver->first_stamp;
}

/* Checks the marches, takes the resolver's memory from the scratch arena, and makes a marcher of each march that
 * happens. It changes nothing in the state. */
bool hm_march_muster(HmResolver *resolver, const HmMarch *marches, int count, HmError *error);

/* The two ways to settle hexes by a full count. Afterwards each marcher there is on its own land, or has no strength.
 * The first, for a hook or a log, settles every hex that was entered, and leaves no `arrivals`. The second settles
 * those of the arrivals that are numbered below `end`. */
bool hm_march_fight_battles(HmResolver *resolver, HmError *error);
void hm_march_settle_arrivals(HmResolver *resolver, int end);

/* For the log: the steps about to be taken; a battle; and where the marchers stand, which ends the beat. */
void hm_march_tell_steps(HmResolver *resolver);
bool hm_march_tell_battle(const HmResolver *resolver, const HmBattle *battle, const HmVerdict *verdict, HmError *error);
void hm_march_tell_positions(const HmResolver *resolver);

/* Gives a battle's event its rows, which lie in the scratch arena. */
bool hm_march_explain_battle(const HmResolver *resolver, const HmBattle *battle, const HmVerdict *verdict,
                             HmEvent *event, HmError *error);

#endif
